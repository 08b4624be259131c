// No act of a team's may stop the game, or leave somebody awaited with nothing that he can order.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { describe, it } from "node:test";
import { assertRefused, startGame, succeeds } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import {
  counterIn,
  fords,
  logOf,
  recruit,
  rule,
  tryOrder,
  umpiredCampaign,
} from "../support/people.js";

/** Red has a general, in a group of his own. */
function withAGeneral(rules) {
  const file = fords(rules);
  file.counters.push({ side: "Red", name: "Duke", kind: "leader", group: "Staff", at: "Ashby" });
  return file;
}

async function preview(seat, text) {
  return seat.post("preview", { step: (await seat.view()).prompt.step, text });
}

describe("a team’s parts", () => {
  const server = serverForSuite();

  for (const rules_version of [1, 2]) {
    describe(`in version ${rules_version}`, () => {
      const start = (file) => umpiredCampaign(server, file, { rules_version });
      const valley = () => startGame(server, { scenario: "valley", side: "union", rules_version });

      it("take a member’s deployment of a group, some of which has no choice", async () => {
        const { union } = await valley();
        const member = await recruit(union, "Frémont", ["Mountain Department"]);
        const { words } = await member.order("deploy Mountain Department at Franklin");
        assert.match(words, /^Deploy .* at Franklin/);
        assert.equal((await member.view()).sealed_words, words);
      });

      it("keep a sealed deployment when a teammate joins", async () => {
        const { union } = await valley();
        await union.order("deploy all at Franklin");
        await recruit(union, "Frémont", ["Mountain Department"]);
        const { status, sealed_by } = await union.view();
        assert.deepEqual([status, sealed_by], ["playing", ["union"]]);
      });

      it("return the commander’s march when its leader’s player orders otherwise", async () => {
        const { red } = await start(withAGeneral({ leaders_needed: true }));
        const sam = await recruit(red, "Sam", ["Staff"]);
        await red.order("move Guards and Duke to Long Acre");
        assert.match((await preview(sam, "hold")).notes[0], /undoes some.*without a leader/);
        await sam.order("hold");
        const { awaited, returned } = await red.view();
        assert.equal(awaited, true);
        assert.match(returned.reason, /Guards cannot march without a leader/);
      });

      it("leave the side sealed if he had sealed for the absent", async () => {
        const file = withAGeneral({ leaders_needed: true });
        file.counters.push({ side: "Red", name: "Earl", kind: "leader", at: "Long Acre" });
        const { red, blue } = await start(file);
        const sam = await recruit(red, "Sam", ["Staff"]);
        const order = "move Guards, Duke to Long Acre; move Yeomanry, Earl to Mill Ford";
        await succeeds(tryOrder(red, order, { for_absent: true }));
        await sam.order("hold");
        assert.match(logOf(await red.view()), /no longer counts. Guards cannot march/);
        await blue.order("hold");
        const view = await red.view();
        assert.deepEqual(
          ["guards", "yeomanry"].map((id) => counterIn(view, id).place),
          ["ashby", "mill-ford"],
        );
      });

      it("suggest no march once a teammate has used them up", async () => {
        const { red } = await start(fords({ marches: 1 }));
        const fay = await recruit(red, "Fay", ["First Brigade"]);
        assert.match((await fay.get("suggestion")).text, /^move/);
        await red.order("move Yeomanry to Mill Ford");
        assert.equal((await fay.get("suggestion")).text, "hold");
      });

      it("let a member break his seal, whatever the commander had ordered in his place", async () => {
        const { red } = await start(fords({ marches: 1 }));
        const fay = await recruit(red, "Fay", ["First Brigade"]);
        const hal = await recruit(red, "Hal", ["Horse"]);
        await red.order("move Guards to Long Acre");
        await fay.order("hold");
        await hal.order("move Yeomanry to Mill Ford");
        await fay.post("unseal", { id: "u", step: 1 });
        await assertRefused(tryOrder(fay, "move Guards to Long Acre"), 422, "illegal_order");
        await fay.order("hold");
      });

      it("never stop a game that a team plays at random", async () => {
        for (let seed = 1; seed <= Number(process.env.TEAM_GAMES ?? 2); seed++) {
          const file = withAGeneral({ leaders_needed: seed % 2 === 0, marches: 1 + (seed % 3) });
          file.counters.find(({ name }) => name === "Rifles").at = ["Ashby", "Long Acre"];
          file.counters.find(({ name }) => name === "Militia").at = "Mill Ford";
          await playAtRandom(await start(file), seed);
        }
      });
    });
  }

  it("are not logged when nobody else could replace them", async () => {
    const { red } = await umpiredCampaign(server);
    const fay = await recruit(red, "Fay", ["First Brigade"]);
    await recruit(red, "Hal", ["Horse"]);
    for (const seat of [fay, red]) await seat.order("hold");
    assert.doesNotMatch(logOf(await red.view()), /seals/);
    const aide = await recruit(red, "Ida");
    const { news } = await red.view();
    await aide.order("hold");
    const view = await red.view();
    assert.deepEqual(
      [view.log.at(-1).text, view.news],
      ["Ida seals a part of the side’s order.", news],
    );
  });

  for (const groups of [undefined, ["First Brigade"]]) {
    it(`are said to be changed by a ruling that moves their counters: ${groups}`, async () => {
      const { red, umpire } = await umpiredCampaign(server);
      const fay = await recruit(red, "Fay", groups);
      await fay.order("move Guards to Mill Ford");
      await rule(umpire, "set Rifles to 11");
      assert.doesNotMatch(logOf(await fay.view()), /The ruling changes/);
      await rule(umpire, "put Guards at Cattle Ford");
      const { kind, text } = (await fay.view()).log.at(-1);
      assert.equal(kind, "ruling");
      assert.match(
        text,
        /^The ruling changes .* from Ashby .* now: “March Guards from Cattle Ford/,
      );
    });
  }
});

/** Red’s team orders, unseals, changes and is ruled on, in any order. */
async function playAtRandom({ red, blue, umpire }, seed) {
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const pick = (list) => list[below(list.length)];
  const groups = ["First Brigade", "Horse", "Staff"];
  const counters = ["Guards", "Rifles", "Yeomanry", "Wagons", "Duke"];
  const places = ["Ashby", "Long Acre", "Mill Ford", "Cattle Ford"];
  const who = () => pick([...counters, ...groups, "all", "all", `${pick(counters)}, Duke`]);
  const line = () =>
    pick(
      {
        deployment: [`deploy ${who()} at ${pick(places.slice(0, 2))}`],
        marches: [`halt ${who()}`, ...[1, 2, 3].map(() => `move ${who()} to ${pick(places)}`)],
        contacts: ["stand", "retreat"],
      }[stage].concat(`on contact ${pick(["stand", "retreat", "ask"])} for ${who()}`),
    );
  let stage = "deployment";
  let members = [];
  const anybody = () => pick([red, ...members]);
  const order = () => tryOrder(anybody(), below(2) ? line() : `${line()}\n${line()}`);
  const acts = [
    ...[order, order, order, order],
    () => tryOrder(red, line(), { for_absent: true }),
    async () => {
      const seat = anybody();
      return tryOrder(seat, (await seat.view()).prompt?.default ?? "hold");
    },
    async () => {
      const step = (await red.view()).prompt?.step ?? 1;
      const result = await anybody().try("POST", "seat/unseal", { id: randomUUID(), step });
      assert.notEqual(result.error?.code, "illegal_order");
      return result;
    },
    async () => {
      const taken = (await red.view()).team?.flatMap((each) => each.groups ?? []) ?? [];
      const free = groups.filter((name) => !taken.includes(name.toLowerCase().replace(" ", "-")));
      if (members.length < 4) members.push(await recruit(red, "Member", free.slice(0, 1)));
    },
    () => red.try("PUT", `seat/team/${anybody().member}`, { groups: [pick(groups)] }),
    () => {
      const leaver = below(3) === 0 && pick(members);
      members = members.filter((each) => each !== leaver);
      return leaver && red.try("DELETE", `seat/team/${leaver.member}`);
    },
    () => {
      const text = `put ${pick(counters)} at ${pick(places)}`;
      return umpire.try("POST", "seat/ruling", { id: randomUUID(), text });
    },
    () => umpire.try("POST", "seat/clock", { action: "play_default", side: pick(["red", "blue"]) }),
    () => tryOrder(blue, "hold"),
  ];
  for (let count = 0; count < 100 && stage !== "over"; count++) {
    const result = await pick(acts)();
    assert.ok(!(result?.status >= 500), JSON.stringify(result));
    assert.doesNotMatch(result?.error?.message ?? "", /fault/);
    const views = await Promise.all([red, ...members].map((seat) => seat.view()));
    assert.notEqual(views[0].status, "suspended");
    assert.equal(
      views.some(({ awaited }) => awaited),
      views[0].waiting_for.includes("red"),
    );
    for (const [index, seat] of [red, ...members].entries()) {
      if (!views[index].awaited) continue;
      await preview(seat, views[index].prompt.default);
      if (below(4) === 0) await seat.get("suggestion");
    }
    stage = views[0].board.stage;
  }
}
