// The real program, linked to a game that goes wrong on purpose: see tests/tools/faulty_catalogue.cpp.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, copyFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { assertRefused, createGame, play, playToTheEnd, startGame } from "../support/client.js";
import { serverForTest } from "../support/fixtures.js";
import { eventually, root, temporaryFolder } from "../support/server.js";

const program = join(root, "build/faulty-orders");

const causes = {
  bounds: "a failed bounds check",
  // Other processors give 0, and carry on.
  ...(process.arch === "x64" && { division: "a division by zero" }),
  loop: "an endless loop",
  hoard: "a use of memory without end",
  recursion: "a bad pointer or endless recursion",
  pointer: "a bad pointer or endless recursion",
};

const faulty = (fault, site, more) => ({
  scenario: "faulty",
  side: "red",
  options: { fault, site, ...more },
});
const host = (server, ...args) =>
  spawnSync(program, [...args, "--data", server.data], { encoding: "utf8" });
const listed = (server, { game }) =>
  JSON.parse(host(server, "list", "--json").stdout).find((each) => each.game === game);
const faultsMet = (server) => server.log.match(/is set aside/g)?.length ?? 0;
const trip = (seat) => seat.try("POST", "seat/order", { id: "trip", step: 1, text: "trip" });

/** Each sets off the fault, and gives a seat in that game. */
const sites = {
  async resolve(server, fault) {
    const { red, blue } = await startGame(server, faulty(fault, "resolve"));
    await blue.order("hold");
    await assertRefused(trip(red), 409, "game_suspended");
    return red;
  },
  async computer(server, fault) {
    const red = await createGame(server, { ...faulty(fault, "computer"), opponent: "computer" });
    await red.order("hold");
    return red;
  },
  async replay(server, fault) {
    const { red } = await startGame(server, faulty(fault, "replay"));
    await red.post("resign");
    await assertRefused(red.try("GET", "seat/history?as=umpire"), 409, "game_suspended");
    return red;
  },
};

describe("a fault in the rules", { concurrency: true }, () => {
  const more = { exception: "an exception" };
  for (const [site, faults] of Object.entries({
    resolve: { ...causes, ...more, chatter: "a turn that never ends" },
    computer: { ...causes, ...more },
    replay: causes,
  })) {
    it(`stops one game, and no restart meets it again: in ${site}`, async (t) => {
      const server = await serverForTest(t, { program });
      const bystanders = Object.values(await startGame(server));
      const sockets = await Promise.all(bystanders.map((seat) => seat.connect()));
      const stopped = [];
      for (const [fault, cause] of Object.entries(faults)) {
        const seat = await sites[site](server, fault);
        await eventually(async () => (await seat.view()).status === "suspended");
        await eventually(() => listed(server, seat).status === "suspended");
        assert.equal(listed(server, seat).fault, cause);
        stopped.push(seat);
      }
      await Promise.all(bystanders.map((seat) => playToTheEnd(seat)));
      for (const socket of sockets) await socket.until(() => socket.view.outcome);
      assert.doesNotMatch(server.log, /secret order/);

      await server.kill();
      await server.start();
      for (const seat of stopped) {
        assert.equal((await seat.view()).status, "suspended");
        await assertRefused(trip(seat), 409, "game_suspended");
        await assertRefused(seat.try("GET", "seat/history"), 409, "game_suspended");
      }
      assert.equal(faultsMet(server), stopped.length);
    });
  }

  it("is cleared by the host, with the sealed order kept and a whole new period", async (t) => {
    const server = await serverForTest(t, { program });
    const seats = await startGame(server, faulty("bounds", "resolve", { deadline: "1h" }));
    const { game } = seats.red;
    assert.match(host(server, "resume", game).stderr, /not set aside/);
    await seats.blue.order("hold");
    const watching = await seats.blue.connect();
    await assertRefused(trip(seats.red), 409, "game_suspended");
    await watching.until(() => watching.view.status === "suspended");
    assert.match(host(server, "list").stdout, /suspended.*set aside for a failed bounds check/);
    await seats.red.post("chat", { text: "I have told the host." });

    assert.equal(host(server, "resume", game).status, 0);
    await watching.until(() => watching.view.status === "playing");
    assert.equal(watching.view.sealed, "hold");
    assert.ok(Date.parse(watching.view.clocks.red.deadline) > Date.now() + 50 * 60_000);
    await assertRefused(trip(seats.red), 409, "game_suspended");
    await server.stop();
    assert.equal(host(server, "resume", game).status, 0);
    await server.start();
    await play(seats, "red: hold");
    assert.equal((await seats.blue.view()).prompt.step, 2);
  });

  it("is tried again by another build, once", async (t) => {
    const server = await serverForTest(t, { program });
    const [mended, broken] = [
      await sites.resolve(server, "bounds"),
      await sites.computer(server, "bounds"),
    ];
    await eventually(() => listed(server, broken).status === "suspended");
    server.program = join(temporaryFolder(), "upgraded");
    copyFileSync(program, server.program);
    appendFileSync(server.program, "another build");
    await server.restart();
    await eventually(() => faultsMet(server) === 3);
    await mended.order("hold");
    await eventually(() => listed(server, broken).status === "suspended");
    await server.restart();
    assert.equal((await broken.view()).status, "suspended");
    assert.equal(faultsMet(server), 3);
  });

  it("that is only an exception refuses an order or a replay, and the game goes on", async (t) => {
    const server = await serverForTest(t, { program });
    const { red } = await startGame(server, faulty("exception", "check"));
    await assertRefused(trip(red), 422, "illegal_order", /another way/);
    await red.order("hold");
    const finished = await sites.replay(server, "exception");
    assert.equal((await finished.view()).status, "over");
    assert.equal(faultsMet(server), 0);
  });
});
