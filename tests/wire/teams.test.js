import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { startCampaign } from "../support/campaigns.js";
import { assertRefused, call, createGame, startGame, succeeds } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import {
  accept,
  counterIn,
  fords,
  logOf,
  recruit,
  rule,
  tryOrder,
  umpiredCampaign,
} from "../support/people.js";

describe("teams", () => {
  const server = serverForSuite();

  /** Red's commander has the Wagons, Fay the First Brigade and Hal the Horse. */
  async function sharedOut(rules) {
    const seats = await umpiredCampaign(server, fords(rules));
    return {
      ...seats,
      fay: await recruit(seats.red, "Fay", ["First Brigade"]),
      hal: await recruit(seats.red, "Hal", ["horse"]),
    };
  }
  const isSealed = async ({ blue }) => (await blue.view()).sealed_by.includes("red");

  it("let any member seal in a fixed game, and say whose order would be replaced", async () => {
    const { french } = await startGame(server);
    await french.order("hold");
    const celeste = await recruit(french, "Céleste");
    await celeste.order("move all from louisbourg to white-point");
    await server.restart();
    const { sealer, sealed, prompt, team } = await french.view();
    assert.deepEqual([sealer, team.map(({ name }) => name)], ["Céleste", ["Benoît", "Céleste"]]);
    assert.equal(
      (await french.post("preview", { step: prompt.step, text: "hold" })).notes[0],
      "This replaces the order that Céleste sealed.",
    );
    await assertRefused(
      tryOrder(french, "hold", { replaces: "" }),
      409,
      "stale_step",
      /Céleste has just sealed/,
    );
    await succeeds(tryOrder(french, "hold", { replaces: sealed }));
    assert.match(
      logOf(await celeste.view()),
      /Benoît seals the side’s order, in place of what Céleste sealed/,
    );
    await assertRefused(
      french.try("POST", "seat/team", { groups: ["marines"] }),
      400,
      "bad_request",
      /no groups/,
    );
  });

  it("can be formed before the enemy has come, up to twelve members", async () => {
    const abigail = await createGame(server);
    const asa = await recruit(abigail, "Asa");
    for (let invited = 1; invited < 12; invited++) await abigail.post("team");
    await assertRefused(abigail.try("POST", "seat/team", {}), 413, "too_large", /12 members/);
    await accept(server, abigail.invite, "Benoît");
    assert.deepEqual([(await asa.view()).status, asa.side], ["playing", "american"]);
  });

  it("give each member their own counters, and seal the side when all the parts are in", async () => {
    const seats = await sharedOut();
    const { red, blue, fay, hal } = seats;
    await assertRefused(
      red.try("POST", "seat/team", { groups: ["Horse"] }),
      400,
      "bad_request",
      /given to Hal/,
    );
    await assertRefused(
      red.try("POST", "seat/team", { groups: ["Levy"] }),
      400,
      "bad_request",
      /no group called/,
    );
    await assertRefused(
      tryOrder(fay, "move Yeomanry to Mill Ford"),
      422,
      "illegal_order",
      /A teammate commands Yeomanry/,
    );
    await assertRefused(
      tryOrder(fay, "on contact stand"),
      422,
      "illegal_order",
      /only its commander/,
    );
    assert.match(
      (await fay.order("move all to Long Acre")).words,
      /^March First Brigade from Ashby/,
    );
    await red.order("move Wagons to Ashby");
    await server.restart();
    const { team, awaited } = await hal.view();
    assert.deepEqual([awaited, team.map((each) => each.awaited)], [true, [false, false, true]]);
    assert.deepEqual(team[1].plan.marches[0].path, ["ashby", "long-acre"]);
    assert.equal(await isSealed(seats), false);
    await hal.order("move Horse to Mill Ford");
    assert.equal(await isSealed(seats), true);
    await fay.post("unseal", { id: "u", step: 1 });
    assert.equal(await isSealed(seats), false);
    await fay.order("move Guards to Long Acre");
    await server.restart();
    await blue.order("hold");
    const view = await red.view();
    assert.deepEqual(
      ["guards", "rifles", "yeomanry", "wagons"].map((id) => counterIn(view, id).place),
      ["long-acre", "ashby", "mill-ford", "ashby"],
    );
    assert.equal(view.sealed, null);
  });

  it("let the commander seal for the absent, and a late part take the place of what he ordered", async () => {
    const seats = await sharedOut();
    const { red, blue, fay, hal } = seats;
    await assertRefused(tryOrder(fay, "hold", { for_absent: true }), 403, "forbidden");
    await fay.order("hold");
    await assertRefused(
      tryOrder(red, "move Guards to Long Acre"),
      422,
      "illegal_order",
      /teammate commands/,
    );
    await succeeds(tryOrder(red, "move all to Cattle Ford", { for_absent: true }));
    assert.equal(await isSealed(seats), true);
    await hal.order("move Yeomanry to Mill Ford");
    assert.match((await red.view()).sealed_words, /^March Wagons from/);
    await blue.order("hold");
    const view = await red.view();
    assert.deepEqual(
      [counterIn(view, "yeomanry").place, counterIn(view, "guards").place],
      ["mill-ford", "ashby"],
    );
  });

  it("share the side’s limit on marches", async () => {
    const { fay, hal } = await sharedOut({ marches: 1 });
    await fay.order("move all to Long Acre");
    await assertRefused(
      tryOrder(hal, "move all to Mill Ford"),
      422,
      "illegal_order",
      /teammates have sealed.*1 march/,
    );
  });

  it("leave a contact to whoever has every counter in it", async () => {
    const { red, blue, fay, hal, umpire } = await sharedOut();
    await rule(umpire, "put Militia at Mill Ford");
    await hal.order("move all to Mill Ford");
    for (const seat of [fay, red, blue]) await seat.order("hold");
    assert.deepEqual([(await fay.view()).prompt, (await red.view()).awaited], [null, false]);
    await assertRefused(tryOrder(fay, "stand", { step: 2 }), 409, "stale_step", /your command/);
    await hal.order("retreat from Mill Ford");
    await blue.order("stand");
    assert.equal(counterIn(await red.view(), "yeomanry").place, "long-acre");
  });

  it("keep the parts that are in when a default is played, and lose only one that a ruling spoils", async () => {
    const { red, blue, fay, hal, umpire } = await sharedOut();
    await fay.order("move Guards to Long Acre");
    await hal.order("move Yeomanry to Mill Ford");
    await rule(umpire, "remove Guards");
    assert.deepEqual(
      [(await fay.view()).sealed, (await hal.view()).sealed],
      [null, "move yeomanry to mill-ford"],
    );
    assert.match(logOf(await fay.view()), /that Fay sealed is returned.*no longer have Guards/);
    await umpire.post("clock", { action: "play_default", side: "red" });
    await blue.order("hold");
    assert.equal(counterIn(await red.view(), "yeomanry").place, "mill-ford");
  });

  it("are never sealed or unsealed by a change of members", async () => {
    const seats = await sharedOut();
    const { red, blue, fay, hal } = seats;
    await fay.order("move Guards to Long Acre");
    await red.order("move Wagons to Ashby");
    await succeeds(red.try("DELETE", `seat/team/${hal.member}`));
    assert.deepEqual([await isSealed(seats), (await red.view()).awaited], [false, true]);
    await red.order("move Yeomanry to Mill Ford");
    await succeeds(red.try("PUT", `seat/team/${fay.member}`, { groups: ["Horse"] }));
    await recruit(red, "Ida", ["First Brigade"]);
    await succeeds(fay.try("DELETE", `seat/team/${fay.member}`));
    assert.equal(await isSealed(seats), true);
    await blue.order("hold");
    const view = await red.view();
    assert.deepEqual(
      [counterIn(view, "yeomanry").place, counterIn(view, "guards").place],
      ["mill-ford", "long-acre"],
    );
  });

  it("give one seat for an invite that is asked for twice, and withdraw invites with a link that got out", async () => {
    const { red } = await startCampaign(server, fords());
    const [one, other] = [await red.post("team", { id: "t" }), await red.post("team", { id: "t" })];
    assert.equal(one.member, other.member);
    const { role, side } = await succeeds(call(server, "GET", "invite", { token: one.invite }));
    assert.deepEqual([role, side], ["member", "red"]);
    await red.post("link");
    await assertRefused(
      call(server, "POST", "join", { body: { invite: other.invite, name: "Eve" } }),
      401,
      "unauthorized",
      /withdrawn/,
    );
  });
});
