import assert from "node:assert/strict";
import { once } from "node:events";
import { describe, it } from "node:test";
import { Socket, startGame } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";

describe("a socket", { concurrency: true }, () => {
  const server = serverForSuite();

  /** Makes the whole log about so many kilobytes long. */
  async function chatter(seat, kilobytes) {
    for (let said = 0; said < kilobytes; said += 4)
      await seat.post("chat", { text: "🂡".repeat(1000) });
  }

  it("is pinged, and is closed only if it gives no answer", async () => {
    const { american } = await startGame(server);
    const lively = await american.connect();
    const silent = await Socket.open(server, { autoPong: false });
    silent.send({ type: "hello", token: american.token });
    const pinged = once(silent.raw, "ping");
    await silent.closed();
    await pinged;
    assert.equal((await lively.ask({ type: "ping" })).type, "pong");
    lively.raw.close();
  });

  it("carries messages with each of a frame's three kinds of length", async () => {
    const { american } = await startGame(server);
    await chatter(american, 70);
    const socket = await american.connect();
    await socket.ask({ type: "ping" });
    await american.post("chat", { text: "Enough." });
    await socket.until(() => socket.frames.length === 3);
    const kindOf = (frame) =>
      [126, 65_536].filter((least) => Buffer.byteLength(frame) >= least).length;
    assert.deepEqual(socket.frames.map(kindOf), [2, 0, 1]);
    assert.deepEqual([...socket.messages[0].log, ...socket.view.log], (await american.view()).log);
    socket.raw.close();
  });

  it("gives a slow reader everything in order, and drops one that never reads", async () => {
    const { american, french } = await startGame(server);
    const [slow, deaf] = [await french.connect(), await french.connect()];
    slow.raw.pause();
    deaf.raw.pause();
    const said = 2000;
    for (let line = 0; line < said; line++) {
      if (line === 300) slow.raw.resume();
      await american.post("chat", { text: `${line} ${"🂡".repeat(990)}` });
    }
    await slow.until(() => slow.messages.length > said);
    const numbers = slow.messages.flatMap(({ log }) => log.map(({ n }) => n));
    assert.deepEqual(
      numbers,
      numbers.map((_, index) => index + 1),
    );
    deaf.raw.resume();
    await deaf.closed();
    assert.ok(deaf.messages.length < said);
    slow.raw.close();
  });
});
