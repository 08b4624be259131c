// Version 2 of the campaign's rules, and what a player is warned of, through the real routes.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { startCampaign, storedCampaign } from "../support/campaigns.js";
import { assertRefused, play, startGame } from "../support/client.js";
import { mailingServerForSuite } from "../support/fixtures.js";
import { replyTo } from "../support/mail-programs.js";
import { counterIn, fords, recruit, rule, tryOrder, umpiredCampaign } from "../support/people.js";

async function preview(seat, text) {
  const { prompt } = await seat.view();
  return seat.post("preview", { step: prompt.step, text });
}

/** The Militia hold Mill Ford, a march from the Yeomanry. */
function heldFord(rules) {
  const file = fords(rules);
  file.counters.find(({ name }) => name === "Militia").at = "Mill Ford";
  return file;
}

describe("a campaign", () => {
  const server = mailingServerForSuite();
  const quick = { options: { battles: "quick" } };

  async function atTheFord(request) {
    const seats = await startCampaign(server, storedCampaign("two-fords"), request);
    await play(
      seats,
      "red: hold",
      "blue: deploy Militia at Mill Ford",
      "red: move Yeomanry to Mill Ford",
      "blue: move Colonel Voss to Holt Wood",
      "blue: stand",
    );
    return seats;
  }

  it("of an old file lets nobody retreat through the defender", async () => {
    const { red } = await atTheFord();
    await assertRefused(
      tryOrder(red, "retreat from Mill Ford to Holt"),
      422,
      "illegal_order",
      /go back the way they came, from Mill Ford to Long Acre/,
    );
    await red.order("retreat");
    const view = await red.view();
    assert.deepEqual([view.rules_version, counterIn(view, "yeomanry").place], [2, "long-acre"]);
  });

  it("that began under version 1 keeps it", async () => {
    const { red } = await atTheFord({ rules_version: 1 });
    await server.restart();
    await red.order("retreat from Mill Ford to Holt");
    assert.equal((await red.view()).outcome.code, "capital");
  });

  it("shows supply with no attrition", async () => {
    const { red } = await startCampaign(server, fords({ attrition: 0, supply_range: 1 }));
    assert.deepEqual((await red.view()).board.supplied, { red: ["ashby", "long-acre"] });
  });

  it("seals a standing order with the reveal, and shows the enemy what any other would", async () => {
    const start = () => startCampaign(server, heldFord(), { seed: "twins", ...quick });
    const [standing, plain] = [await start(), await start()];
    await play(
      standing,
      "red: move Yeomanry to Mill Ford; on contact retreat for Horse",
      "blue: hold",
    );
    await play(plain, "red: move Yeomanry to Mill Ford", "blue: hold", "red: stand");
    await server.restart();
    assert.equal((await standing.red.view()).sealed, "retreat from mill-ford");
    const seenBy = async ({ blue }) => ({ ...(await blue.view()), game: null, scenario: null });
    assert.deepEqual(await seenBy(standing), await seenBy(plain));
    const { step } = (await standing.red.view()).prompt;
    await standing.red.post("unseal", { id: "u", step });
    const { prompt, log } = await standing.red.view();
    assert.doesNotMatch(log.at(-1).text, /no longer/);
    await standing.red.order(prompt.default);
    await standing.blue.order("stand");
    assert.equal(counterIn(await standing.red.view(), "yeomanry").place, "long-acre");
  });

  it("settles a contact between two standing orders before the ack", async () => {
    const seats = await startCampaign(server, heldFord(), quick);
    await play(
      seats,
      "red: move Yeomanry to Mill Ford; on contact retreat",
      "blue: on contact stand",
    );
    assert.equal((await seats.blue.view()).board.turn, 2);
  });

  it("takes a standing order for some counters by mail", async () => {
    const { red, blue } = await startCampaign(server, heldFord(), quick);
    const inbox = await server.post.subscribe(red, "horse@club.test");
    await server.post.deliver(
      replyTo(
        inbox.latest,
        "Move the Yeomanry to Mill Ford.\nOn contact, retreat for the Yeomanry.",
      ),
    );
    assert.match((await inbox.next()).text, /have\s+Yeomanry\s+retreat\s+on\s+contact/);
    await blue.order("hold");
    const { sealed, prompt } = await red.view();
    assert.deepEqual(
      [sealed, prompt.in_force],
      [
        "retreat from mill-ford",
        [{ words: "On contact, retreat for Yeomanry.", cancel: "on contact ask for yeomanry" }],
      ],
    );
  });

  it("lets a member give his own counters a standing order, and replace what it seals", async () => {
    const { red, blue } = await umpiredCampaign(server, heldFord());
    const hal = await recruit(red, "Hal", ["Horse"]);
    await assertRefused(
      tryOrder(hal, "on contact stand for Guards"),
      422,
      "illegal_order",
      /teammate/,
    );
    await hal.order("move all to Mill Ford; on contact retreat for all");
    for (const seat of [red, blue]) await seat.order("hold");
    const { awaited, team } = await hal.view();
    assert.deepEqual(
      [awaited, team[0].sealed_words],
      [false, "Retreat from Mill Ford to Long Acre."],
    );
    await hal.order("stand");
    assert.deepEqual((await blue.view()).sealed_by, ["red"]);
    await blue.order("retreat");
    assert.equal((await red.view()).board.owners["mill-ford"], "red");
  });

  it("awaits only the teammates who have no standing order", async () => {
    const file = heldFord();
    Object.assign(
      file.counters.find(({ name }) => name === "Hussars"),
      { at: "Ashby", arrives: 1 },
    );
    const { red, blue } = await umpiredCampaign(server, file);
    const hal = await recruit(red, "Hal", ["Horse"]);
    await hal.order("move all to Mill Ford; on contact retreat for all");
    for (const seat of [red, blue]) await seat.order("hold");
    assert.deepEqual(
      (await hal.view()).team.map(({ awaited }) => awaited),
      [true, false],
    );
    await red.order("stand at Ashby");
    await blue.order("stand");
    assert.equal(counterIn(await red.view(), "yeomanry").place, "long-acre");
  });

  it("warns the umpire of a figure or a ruling that ends the game", async () => {
    const file = heldFord();
    file.counters = file.counters.filter(({ name }) => ["Guards", "Militia"].includes(name));
    const seats = await umpiredCampaign(server, file, { options: { battles: "tabletop" } });
    const { umpire } = seats;
    const ending = async (text) => (await umpire.post("ruling/preview", { text })).ending;
    assert.match(await ending("remove Guards"), /the Red side will have no troops left/);
    assert.match(await ending("put Guards at Holt"), /the Blue side will have lost Holt/);
    assert.ok(!(await ending("give Holt to Red\ngive Holt to Blue")));
    await rule(umpire, "put Guards at Long Acre");
    await play(seats, "red: move Guards to Mill Ford", "blue: hold", "red: stand", "blue: stand");
    assert.match((await preview(umpire, "winner blue; losses Guards 24")).ending, /no troops/);
    assert.ok(!(await preview(umpire, "winner blue; losses Guards 2")).ending);
  });

  it("says that a general goes alone, and warns of an empty capital", async () => {
    const seats = await startGame(server, { scenario: "valley", side: "confederate" });
    await play(seats, "confederate: hold", "union: hold");
    const { notes, instead } = await preview(seats.confederate, "Ewell to Luray");
    assert.match(notes[0], /^Ewell goes alone/);
    assert.match(
      (await preview(seats.confederate, instead[0].text)).words,
      /^March Ewell’s Division from .* to Luray/,
    );
    const { red } = await startCampaign(server, fords());
    assert.deepEqual((await preview(red, "move all to Mill Ford")).warnings, [
      "This leaves no troops at Ashby, your capital.",
    ]);
  });

  it("warns the last of a team to leave the capital", async () => {
    const file = fords();
    file.counters.find(({ name }) => name === "Rifles").group = "Horse";
    const { red } = await startCampaign(server, file);
    const hal = await recruit(red, "Hal", ["Horse"]);
    assert.ok(!(await preview(hal, "move Rifles to Long Acre")).warnings?.length);
    await red.order("move Guards to Long Acre");
    assert.match(
      (await preview(hal, "move Rifles to Long Acre")).warnings[0],
      /no troops at Ashby/,
    );
  });

  it("tells in the open of a march that has not arrived, and of one that a ruling ends", async () => {
    const seats = await umpiredCampaign(server);
    await play(seats, "red: move Wagons to Cattle Ford", "blue: hold");
    const { log } = await seats.red.view();
    assert.equal(log.find(({ text }) => /had not yet reached/.test(text)).kind, "event");
    await rule(seats.umpire, "put Wagons at Ashby");
    assert.match((await seats.red.view()).log.at(-1).text, /ends the march of Wagons/);
  });
});
