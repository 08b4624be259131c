import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { describe, it } from "node:test";
import {
  assertRefused,
  call,
  createGame,
  play,
  playToTheEnd,
  Socket,
  startGame,
  succeeds,
} from "../support/client.js";
import { serverForTest } from "../support/fixtures.js";
import { eventually, root, runCommand } from "../support/server.js";

const limit = (server, setting) =>
  execFileSync("prlimit", ["--pid", String(server.child.pid), setting]);
const health = async (server) => (await fetch(`${server.url}/healthz`)).status;

async function sealOver(socket, text) {
  const { step } = socket.view.prompt;
  assert.equal((await socket.ask({ type: "order", id: String(step), step, text })).type, "ack");
}

describe("faults", () => {
  it("a disk that takes no more gives unavailable, loses nothing and heals", async (t) => {
    const server = await serverForTest(t);
    const seats = await startGame(server);
    await play(seats, "french: hold", "american: land flat-point");
    const watching = await seats.american.connect();
    limit(server, "--fsize=1024:");
    const order = { id: "again", step: 2, text: "hold" };
    await assertRefused(seats.french.try("POST", "seat/order", order), 503, "unavailable");
    assert.deepEqual(
      [await health(server), runCommand(["health", "--data", server.data]).status],
      [503, 1],
    );
    assert.equal((await seats.american.view()).sealed, "land flat-point");
    assert.equal(watching.frames.length, 1);

    limit(server, "--fsize=unlimited:");
    await eventually(async () => (await health(server)) === 200);
    await seats.french.post("order", order);
    await watching.until(() => watching.view.board.turn === 2);
    await server.kill();
    await server.start();
    assert.equal((await seats.french.view()).board.beach, "flat-point");
  });

  it("running out of descriptors leaves games playing, and passes", async (t) => {
    const server = await serverForTest(t);
    const french = await (await startGame(server)).french.connect();
    limit(server, "--nofile=40:");
    const crowd = Array.from({ length: 60 }, () =>
      connect(server.port, "127.0.0.1").on("error", () => {}),
    );
    await eventually(() => /could not be accepted/.test(server.log));
    await sealOver(french, "hold");
    await french.until(() => french.view.board.turn === 1);
    for (const socket of crowd) socket.destroy();
    assert.equal((await (await createGame(server)).connect()).view.status, "inviting");
  });

  it("a client that never reads is dropped, and nobody else notices", async (t) => {
    const server = await serverForTest(t);
    const deaf = await (await createGame(server)).connect();
    deaf.raw.pause();
    const others = Object.values(await startGame(server)).map((seat) => playToTheEnd(seat));
    const message = JSON.stringify({ type: "x".repeat(100), id: "y".repeat(128) });
    let dropped = false;
    await eventually(async () => {
      for (let count = 0; count < 5000; count++) deaf.raw.send(message);
      await new Promise((done) =>
        deaf.raw.send(message, (error) => done((dropped = Boolean(error)))),
      );
      return dropped;
    }, "the socket to be dropped");
    for (const { outcome } of await Promise.all(others)) assert.ok(outcome);
  });
});

describe("limits", { concurrency: true }, () => {
  it("refuse a flood of messages, games or thinking at once, and only for that address", async (t) => {
    const server = await serverForTest(t, { flags: ["--trusted-proxy", "127.0.0.1"] });
    const from = (address) => ({ headers: { "X-Forwarded-For": address } });
    const { token } = (await startGame(server)).french;
    const [flooder, bystander] = await Promise.all(
      ["192.0.2.1", "192.0.2.2"].map((address) => Socket.open(server, from(address))),
    );
    for (const socket of [flooder, bystander]) socket.send({ type: "hello", token });
    await bystander.until(() => bystander.view);
    for (let count = 0; count < 5000; count++) flooder.raw.send('{"type":"ping"}');
    await flooder.closed();
    assert.equal(flooder.messages.at(-1).code, "rate_limited");
    await sealOver(bystander, "hold");

    const body = { scenario: "louisbourg", side: "french", name: "A", opponent: "invite" };
    const create = (address) => call(server, "POST", "games", { body, ...from(address) });
    for (let count = 0; count < 240; count++) await succeeds(create("192.0.2.3"));
    const more = await Promise.all(Array.from({ length: 10 }, () => create("192.0.2.3")));
    assert.ok(more.some(({ error }) => /many games/.test(error?.message)));
    await succeeds(create("192.0.2.4"));

    const recall = (address) => call(server, "GET", "seat/history", { token, ...from(address) });
    const answers = await Promise.all(Array.from({ length: 150 }, () => recall("192.0.2.5")));
    assert.ok(answers.some(({ error }) => /much to think about/.test(error?.message)));
    await succeeds(recall("192.0.2.6"));
  });

  it("refuse a connection for which there would be no descriptor", async (t) => {
    const server = await serverForTest(t, { wrapper: ["prlimit", "--nofile=80"] });
    const crowd = await Promise.all(Array.from({ length: 48 }, () => Socket.open(server)));
    await assertRefused(call(server, "GET", "server"), 429, "rate_limited", /all the connections/);
    for (const socket of crowd) socket.raw.close();
  });

  it("end a socket that says no hello, and a request that never ends", async (t) => {
    const server = await serverForTest(t);
    const slow = connect(server.port, "127.0.0.1").resume();
    slow.write("GET /healthz HTTP/1.1\r\n");
    const mute = await Socket.open(server);
    await Promise.all([mute.closed(), once(slow, "close")]);
    assert.match(mute.messages[0].message, /No hello/);
  });

  it("are in the docs as they are in the header", () => {
    const numbers = (text) =>
      text
        .replace(/(?<=\d)[',](?=\d{3})/g, "")
        .match(/\d+/g)
        .join(" ");
    const read = (file, pattern) =>
      [...readFileSync(join(root, file), "utf8").matchAll(pattern)].map(
        ([, name, value]) => `${name}: ${numbers(value)}`,
      );
    const declared = read("protocol/limits.hpp", /^inline constexpr \S+ (?!\w+byte\b)(\w+)(.*);/gm);
    assert.ok(declared.length > 20);
    assert.deepEqual(read("docs/limits.md", /^\| `(\w+)` \|([^|]*)\|/gm), declared);
  });
});
