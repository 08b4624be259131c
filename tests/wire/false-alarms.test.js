import assert from "node:assert/strict";
import { it } from "node:test";
import { play } from "../support/client.js";
import { serverForTest } from "../support/fixtures.js";
import { rule, umpiredGame } from "../support/people.js";

it("does not foretell the end for a capital that its garrison takes back", async (t) => {
  const seats = await umpiredGame(await serverForTest(t), { scenario: "salt-war" });
  const endingOf = async (seat) =>
    (await seat.post("preview", { step: (await seat.view()).prompt.step, text: "hold" })).ending;
  const text = "give Aldern to Vessen";
  assert.match((await seats.umpire.post("ruling/preview", { text })).ending, /may then end/);
  await rule(seats.umpire, text);
  await play(seats, "aldern: hold", "vessen: hold");
  assert.equal(await endingOf(seats.aldern), null);
  await play(seats, "aldern: hold", "vessen: hold");
  assert.equal((await seats.vessen.view()).status, "playing");
  assert.equal(await endingOf(seats.vessen), null);
});
