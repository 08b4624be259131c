// Sixty people behind one router, with every limit on.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { describe, it } from "node:test";
import { assertRefused, call, createGame, Socket, startGame, succeeds } from "../support/client.js";
import { serverForTest } from "../support/fixtures.js";

const members = 60;
const times = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));
const newGame = { scenario: "lexington", side: "crown", name: "A", opponent: "invite" };
const create = (server, more) => call(server, "POST", "games", { body: { ...newGame, ...more } });

describe("a club night", () => {
  it("meets no limit in connecting, slipping, starting, asking for advice and looking back", async (t) => {
    const server = await serverForTest(t, { flags: ["--passphrase", "Vauban"] });
    const browsers = await times(members * 7, async () => {
      const socket = connect(server.port, "127.0.0.1");
      await once(socket, "connect");
      return socket;
    });
    t.after(() => browsers.forEach((socket) => socket.destroy()));
    await times(members, async () => {
      for (const path of ["server", "scenarios", "scenarios/lexington"])
        await succeeds(call(server, "GET", path));
      await assertRefused(create(server), 403, "forbidden", /takes a passphrase/);
      await assertRefused(create(server, { passphrase: "Vaubon" }), 403, "forbidden");
      await assertRefused(create(server, { passphrase: "vauban", side: "x" }), 400, "bad_request");
      const { crown } = await startGame(server, { ...newGame, passphrase: "vauban" });
      const socket = await crown.connect();
      await crown.order((await crown.get("suggestion")).text);
      await crown.get("history");
      await crown.post("resign");
      await crown.post("rematch");
      await socket.until(() => socket.view.rematch);
      socket.raw.close();
    });
  });

  it("is charged for rematches, and not for games that were refused", async (t) => {
    const server = await serverForTest(t, { flags: [] });
    for (let count = 0; count < 250; count++)
      await assertRefused(create(server, { scenario: "chess" }), 400, "bad_request");
    let seat = await createGame(server, { ...newGame, opponent: "computer" });
    for (let games = 1; ; games++) {
      await seat.post("resign");
      const { answer, error } = await seat.try("POST", "seat/rematch", {});
      if (error) {
        assert.match(error.message, /many games/);
        return assert.ok(games >= 240, `refused after ${games}`);
      }
      assert.ok(games < 300, "rematches have no limit");
      seat = Object.assign(seat, answer);
    }
  });

  it("slows a guesser of the passphrase, and says for how long", async (t) => {
    const server = await serverForTest(t, { flags: ["--passphrase", "Vauban"] });
    const guesses = await times(130, (index) => create(server, { passphrase: `guess ${index}` }));
    assert.ok(guesses.filter(({ status }) => status === 403).length >= 120);
    assert.ok(guesses.some(({ error }) => error.retry_after > 0));
  });

  it("does not feel one member's flood", async (t) => {
    const server = await serverForTest(t, { flags: [] });
    const [flooder, neighbour] = await times(2, async () => (await startGame(server)).french);
    const [noisy, quiet] = [await flooder.connect(), await neighbour.connect()];
    for (let count = 0; count < 5000; count++) noisy.raw.send('{"type":"ping"}');
    await noisy.closed();
    assert.ok(noisy.messages.at(-1).retry_after >= 1);
    const stranger = () => call(server, "GET", "seat", { token: "none" });
    while ((await times(50, stranger)).every(({ status }) => status !== 429));

    for (let count = 0; count < 100; count++)
      assert.equal((await quiet.ask({ type: "ping" })).type, "pong");
    const checks = await times(100, () => fetch(`${server.url}/healthz`));
    assert.ok(checks.every(({ ok }) => ok));
    const another = await Socket.open(server);
    another.send({ type: "hello", token: neighbour.token });
    await another.until(() => another.view);
  });
});
