import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { startGame } from "../support/client.js";
import { mailingServerForSuite } from "../support/fixtures.js";
import { programs, replyTo } from "../support/mail-programs.js";

/** By game: the side, its options, and for each turn a reply, what it seals, and whether it takes a yes. */
const games = {
  louisbourg: [
    "american",
    {},
    ["Thanks! Here's my move:\nWe'll land at Flat Point, please.", "land flat-point"],
    [
      "Sorry for the delay. Could you move Vaughan and Hale's up to Green Hill? If we meet the enemy, stand.",
      "move vaughan, hale from flat-point to green-hill\non contact stand",
    ],
    [
      "Pepperrell takes Waldo's to Gren Hill. The guns can wait.",
      "move pepperrell, waldo from flat-point to green-hill",
      "yes",
    ],
  ],
  lincolnshire: [
    "parliament",
    { length: "battle" },
    ["Evening. Gun 1 should aim at their Foot 1, I think.", "aim gun-1 at foot-1"],
    ["Foot 1 and 2 advance one square. Have a good weekend!", "advance foot-1, foot-2 by 1"],
    ["Horse 1 faces east, and Foot 1 is to stand fast.", "face horse-1 east\nstand foot-1"],
  ],
  montrose: [
    "royalist",
    { battles: "quick" },
    ["No moves this turn, thanks.", "hold"],
    ["Right, let's head down to Pitlochry.", "march to f6"],
    ["Back to Blair Castle please. I don't trust Argyll.", "march to e6", "Yes, that's right."],
  ],
  "sea-war": [
    "british",
    {},
    ["Morning! We will fight, of course.", "fight"],
    ["Victory heaves to. Lovely day for it.", "heave to victory"],
    ["Steady as she goes, thanks.", "hold"],
  ],
  lexington: [
    "crown",
    {},
    ["Ross is my strong man. Fingers crossed!", "strong man ross"],
    [
      "I'd like the Rangers to crawl to the West Wall and hold their fire.",
      "crawl rangers to west-wall\nhold fire rangers",
    ],
    ["Redcoats to the barn, please.", "run redcoats to barn", "yes please"],
  ],
  valley: [
    "confederate",
    { battles: "quick" },
    ["Nothing to change, so I'll pass.", "hold"],
    [
      "Hi, please move Jackson and the Stonewall Brigade to Staunton. I want Ewell's Division to go to Gordonsville.",
      "move stonewall-brigade, jackson to staunton\nmove ewells-division to gordonsville",
    ],
    ["I think I'll send Ashby to Port Republic.", "move ashbys-cavalry to port-republic"],
  ],
};

describe("three turns by mail, in chatty English", { concurrency: true }, () => {
  const server = mailingServerForSuite();
  const mailers = Object.values(programs);
  const sorted = (text) => text.split(/,? |\n/).sort();

  Object.entries(games).forEach(([scenario, [side, options, ...turns]], number) => {
    it(scenario, async () => {
      const seats = await startGame(server, { scenario, side, options, seed: "post" });
      const other = Object.values(seats).find((seat) => seat !== seats[side]);
      const letOtherHold = async () => {
        for (let view; !(await seats[side].view()).awaited; await other.order(view.prompt.default))
          view = await other.view();
      };
      await letOtherHold();
      const inbox = await server.post.subscribe(seats[side], `${scenario}@club.test`);
      const answer = async (text, turn) => {
        const mailer = mailers[(number + turn) % mailers.length];
        await server.post.deliver(replyTo(inbox.latest, text, mailer));
        return (await inbox.next()).text;
      };
      for (const [turn, [text, order, yes]] of turns.entries()) {
        let receipt = await answer(text, turn);
        if (yes) {
          assert.match(receipt, /Is this what you mean/);
          assert.equal((await seats[side].view()).sealed, null);
          receipt = await answer(yes, turn + 1);
        }
        assert.match(receipt, /Your order is sealed/);
        const sealed = [...receipt.matchAll(/^ {2}→ (.*)/gm)].map(([, line]) => line).join("\n");
        assert.deepEqual(sorted(sealed), sorted(order));
        if (turn === turns.length - 1) break;
        await letOtherHold();
        await inbox.next();
      }
    });
  });
});
