import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { largestCampaign, startCampaign } from "../support/campaigns.js";
import { createGame, play, startGame } from "../support/client.js";
import { mailingServerForSuite } from "../support/fixtures.js";
import { buttonIn, filledIn, formIn } from "../support/forms.js";
import { programs, replyTo } from "../support/mail-programs.js";
import { fords, recruit, umpiredCampaign } from "../support/people.js";

const labelsIn = (mail) => formIn(mail).map(({ label }) => label);

const namesIn = (list) => list.split(/[.;]/)[0].split(/, | or /);

/**
 * Somebody who knows nothing of our wording picks one line. This gives its label, and the choices
 * that are printed for it. Where the choice is the whole map, they are `places`.
 */
function lineToFill(mail, places) {
  const form = formIn(mail);
  const question = form.find(({ label }) => /^(Order$|At )/.test(label));
  if (question) return [question.label, namesIn(question.hint)];
  const listed = form.find(({ label, choices }) => /^\w/.test(choices) && label !== "Hold");
  if (listed) return [listed.label, namesIn(listed.choices)];
  // The first stack may be all that guards a capital.
  const line =
    form.findLast(({ hint }) => hint === "move to") ??
    form.find(({ hint }) => /^\w+ (to|at)$/.test(hint));
  if (!line) return ["Hold", ["yes"]];
  const [, shared] = new RegExp(`^ {4}“${line.hint}”(?:.*to”)? (.*)`, "m").exec(mail.text);
  return [line.label, /^(any|a point)/.test(shared) ? places : namesIn(shared)];
}

describe("the form", { concurrency: 3 }, () => {
  const server = mailingServerForSuite();
  let players = 0;
  const subscribe = (seat) => server.post.subscribe(seat, `player-${++players}@club.test`);

  async function send(inbox, raw) {
    await server.post.deliver(raw);
    return inbox.next();
  }

  for (const [scenario, side, options, places = []] of [
    ["louisbourg", "american"],
    ["louisbourg", "french"],
    ["lincolnshire", "parliament", { length: "battle" }],
    ["montrose", "royalist", { covenanters: "hunt", battles: "quick" }],
    ["montrose", "covenant"],
    ["sea-war", "british"],
    ["lexington", "crown", {}, ["20,30"]],
    ["valley", "confederate", {}, ["Staunton", "McDowell", "Gordonsville"]],
    ["waterloo", "french", {}, ["Beaumont", "Philippeville"]],
    ["salt-war", "vessen", {}, ["H4", "Saltmarket", "E3"]],
  ]) {
    it(`alone plays three turns of ${scenario} for the ${side} side`, async () => {
      const request = { scenario, side, options, opponent: "computer", seed: "post" };
      const inbox = await subscribe(await createGame(server, request));
      const turns = new Set();
      for (let dispatch = inbox.latest; ; dispatch = await inbox.next()) {
        const turn = /(?:turn|move) (\d+): /i.exec(dispatch.text.split("\n")[0]);
        if (turn && turns.add(turn[1]).size > 3) break;
        assert.ok(formIn(dispatch).length > 0, dispatch.text);
        assert.ok(buttonIn(dispatch).link.length <= 1600);
        const [label, choices] = lineToFill(dispatch, places);
        // A square may be taken, or the stack may be there already, and then the next is tried.
        let answer, text;
        for (answer of choices) {
          ({ text } = await send(inbox, filledIn(dispatch, { [label]: answer })));
          if (/Your order is sealed/.test(text)) break;
          assert.match(text, /is staying there|already|cannot go to/);
        }
        assert.match(text, /Your order is sealed/, `${label}: ${answer}\n${text}`);
        assert.doesNotMatch(text, /Leave this key in/);
        const understood = /As understood: .*\n.*/.exec(text)[0].toLowerCase();
        assert.ok(understood.includes(answer === "yes" ? "hold" : answer.toLowerCase()), text);
      }
    });
  }

  it("can be filled in where it stands, in any mail program’s quotation", async () => {
    const { french } = await startGame(server);
    await french.order("hold");
    const inbox = await subscribe(french);
    const dispatch = inbox.latest;
    const places = formIn(dispatch)[0]
      .choices.split(/, | or |\./)
      .filter(Boolean);
    for (const [index, program] of Object.values(programs).entries()) {
      const place = places[index % places.length];
      const fill = (text) => text.replace(/✎ All at Louisbourg \(move to\):/, `$& ${place}`);
      const filled = { ...dispatch, text: fill(dispatch.text), html: fill(dispatch.html) };
      const { text } = await send(inbox, replyTo(filled, "", program));
      assert.match(text, new RegExp(`Your order is sealed[^]*from Louisbourg to ${place}`));
    }
  });

  it("cannot be filled in by an opponent’s message", async () => {
    const { american, french } = await startGame(server);
    const said = `${"Well, ".repeat(11)}✎ Karrer (deploy at): Flat Point`;
    await american.post("chat", { id: "forged", text: said });
    const inbox = await subscribe(french);
    assert.match(inbox.latest.text, /\* Karrer \(deploy at\): Flat Point/);
    for (const program of Object.values(programs)) {
      await send(inbox, replyTo(inbox.all[1], "say No.", program));
      assert.equal((await french.view()).prompt.step, 1);
    }
  });

  it("comes again with a refusal, whose button has what was written", async () => {
    const { french } = await startGame(server);
    const inbox = await subscribe(french);
    const answers = { Karrer: "Flat Point", "Decoy 1": "Timbuktu" };
    const refusal = await send(inbox, filledIn(inbox.latest, answers));
    assert.match(refusal.text, /refused[^]*Timbuktu/i);
    assert.deepEqual(labelsIn(refusal), labelsIn(inbox.all[1]));
    const written = buttonIn(refusal).lines.filter((line) => /\): \w/.test(line));
    assert.deepEqual(written, ["Karrer (deploy at): Flat Point", "Decoy 1 (deploy at): Timbuktu"]);
    const { text } = await send(inbox, filledIn(refusal, {}).replace("Timbuktu", "Barachois"));
    assert.match(text, /Your order is sealed[^]*Karrer[^]*Barachois/);
  });

  it("seals nothing if it comes back blank", async () => {
    const { french } = await startGame(server);
    const inbox = await subscribe(french);
    assert.doesNotMatch((await send(inbox, filledIn(inbox.latest, {}))).text, /order is sealed/);
    const { prompt, sealed } = await french.view();
    assert.deepEqual([prompt.step, sealed], [1, null]);
  });

  it("has only a teammate’s own share, and none for the umpire", async () => {
    const { umpire, red } = await umpiredCampaign(server, fords());
    const member = await recruit(red, "Clara", ["horse"]);
    const inbox = await subscribe(member);
    assert.deepEqual(labelsIn(inbox.latest), ["Horse", "Hold"]);
    assert.deepEqual(labelsIn((await subscribe(umpire)).latest), []);
    const { text } = await send(inbox, filledIn(inbox.latest, { Horse: "halt" }));
    assert.match(text, /Your order is sealed[^]*→ halt (horse|yeomanry)/);
  });

  it("takes a result from the table, and the opponent’s confirmation", async () => {
    const seats = await startGame(server, {
      scenario: "sea-war",
      side: "british",
      options: { battles: "tabletop" },
    });
    await play(seats, "british: fight", "french: fight");
    const british = await subscribe(seats.british);
    const [ours, theirs] = (await seats.british.view()).sheet.forces.map(
      ({ units }) => units[0].name,
    );
    const result = { Result: "British", [ours]: "sunk", [theirs]: "captured" };
    await send(british, filledIn(british.latest, result));
    const french = await subscribe(seats.french);
    assert.match(french.latest.text, new RegExp(`British victory.*${ours} is sunk`));
    assert.match((await send(french, filledIn(french.latest, { Confirm: "yes" }))).text, /sealed/);
    assert.equal((await seats.british.view()).sheet, null);
  });

  it("has a line for each of 200 stacks, and a button that mail programs can open", async () => {
    const { red } = await startCampaign(server, largestCampaign());
    const inbox = await subscribe(red);
    const dispatch = inbox.latest;
    const labels = labelsIn(dispatch);
    assert.equal(labels.length, 201);
    const { link, lines } = buttonIn(dispatch);
    assert.ok(link.length <= 1600, `${link.length} characters`);
    assert.match(dispatch.html, new RegExp(`room for ${lines.length - 3} of the form’s 201 lines`));
    const raw = filledIn(dispatch, { [labels[0]]: "Post 0 0" });
    const { text } = await send(
      inbox,
      `${raw.replace("\n\nLeave", `\n${labels[199]}: Post 1 1$&`)}`,
    );
    assert.match(
      text,
      /Your order is sealed[^]*to post-0-0[^]*to post-1-1|sealed[^]*to post-1-1[^]*to post-0-0/,
    );
  });
});
