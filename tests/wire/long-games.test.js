import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { before, describe, it } from "node:test";
import { gunzipSync } from "node:zlib";
import { assertRefused, call, createGame, play, Socket, startGame } from "../support/client.js";
import { serverForSuite, serverForTest } from "../support/fixtures.js";
import { askUnread, chatter, fetchRaw, longMontrose, peakMemoryOf } from "../support/long-games.js";
import { capsMemory, runCommand, temporaryFolder } from "../support/server.js";

const times = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));

describe("a long history", () => {
  const server = serverForSuite();
  let seat, whole;
  before(async () => {
    seat = await longMontrose(server);
    await server.restart();
  });

  it("adds under 50 MB when thirty ask for it and none reads it", async () => {
    const atRest = peakMemoryOf(server);
    const sockets = await times(30, () => askUnread(seat, "seat/history"));
    await Promise.all(sockets.map((socket) => once(socket, "readable")));
    const added = peakMemoryOf(server) - atRest;
    for (const socket of sockets) socket.destroy();
    assert.ok(added < 50e6, `${added} bytes`);
  });

  it("is under 200 KB on the wire, and the same for a client that cannot unpack it", async () => {
    const packed = await fetchRaw(seat, "seat/history", { "Accept-Encoding": "gzip" });
    const plain = await fetchRaw(seat, "seat/history");
    assert.ok(plain.body.length > 5e6 && packed.body.length < 200e3, `${packed.body.length} bytes`);
    assert.ok(gunzipSync(packed.body).equals(plain.body));
    const old = await textOf(await askUnread(seat, "seat/history", "1.0"));
    assert.ok(old.split("\r\n\r\n")[1] === String(plain.body));
    whole = JSON.parse(plain.body);
  });

  it("comes in pages", async () => {
    const { total } = whole;
    assert.equal(total, whole.frames.length);
    for (const [from, count] of [
      [0, 3],
      [100, 2],
      [total - 1, 5],
      [total + 5, 5],
      [0, 0],
    ]) {
      const frames = whole.frames.slice(from, from + count);
      const page = await seat.get(`history?from=${from}&count=${count}`);
      assert.deepEqual(page, { as: "royalist", from, frames, total });
    }
    await assertRefused(seat.try("GET", "seat/history?from=-1"), 400, "bad_request", /“from”/);
  });

  it("is given, and the game goes on, under a cap of 64 MB", capsMemory, async () => {
    await server.stop();
    server.wrapper = ["prlimit", `--data=${64 << 20}`];
    await server.start();
    const answers = await times(3, () => fetchRaw(seat, "seat/history"));
    for (const { body } of answers) assert.equal(JSON.parse(body).total, whole.total);
    assert.equal((await seat.view()).status, "over");
  });
});

describe("a long log", () => {
  const server = serverForSuite();
  let seats;
  before(async () => {
    seats = await startGame(server);
    await chatter(seats.french, 5000, (n) => `${n} ${"long ".repeat(195)}`);
  });

  it("comes whole, though it is more than a socket may leave unread", async () => {
    const socket = await Socket.open(server);
    socket.send({ type: "hello", token: seats.american.token });
    assert.equal((await socket.ask({ type: "ping" })).type, "pong");
    assert.equal(socket.messages[0].type, "view");
    assert.ok(socket.frames[0].length > 5e6);
    assert.deepEqual(socket.view, await seats.american.view());
    assert.ok(socket.view.log.every(({ n }, index) => n === index + 1));
    socket.raw.close();
  });

  it("is given from any line, to each viewer", async () => {
    await play(seats, "french: hold", "american: land flat-point", "french: hold");
    for (const viewer of [seats.french, await seats.french.spectator()]) {
      const { log } = await viewer.view();
      for (const since of [1, 2, log.length - 200, log.length - 1, log.length, log.length + 1]) {
        if (since < 0) continue;
        const { answer } = await viewer.try("GET", `seat?since=${since}`);
        assert.deepEqual(answer.log, log.slice(since));
      }
    }
  });

  it("is not read before the line that is asked for", async () => {
    const last = (await seats.french.view()).log.at(-1);
    await server.stop();
    const spoil = "UPDATE reports SET lines = 'unreadable' WHERE number < 4900";
    execFileSync("sqlite3", [join(server.data, "games.db"), spoil]);
    await server.start();
    assert.deepEqual((await seats.french.connect(last.n - 1)).view.log, [last]);
  });

  it("ends a seat's chat, but not its offers or its answers to them", async () => {
    await assertRefused(seats.french.try("POST", "seat/chat", { text: "a" }), 413, "too_large");
    for (const agree of [true, false]) await seats.french.post("offer", { offer: "draw", agree });
    await seats.american.post("offer", { offer: "draw", agree: true });
    await seats.french.post("offer", { offer: "draw", agree: true });
    assert.equal(
      (await seats.french.try("GET", "seat?since=9999")).answer.outcome.code,
      "agreement",
    );
  });
});

describe("slow work", () => {
  it("has a limit on corrections, and the result can still be confirmed", async (t) => {
    const server = await serverForTest(t);
    const options = { battles: "tabletop", length: "battle" };
    const seats = await startGame(server, { scenario: "lincolnshire", side: "royalist", options });
    await play(seats, "royalist: hold", "parliament: hold");
    for (let round = 0; round < 50; round++)
      await play(seats, "royalist: winner royalist", "parliament: winner parliament");
    await play(seats, "royalist: winner royalist");
    const { step } = (await seats.parliament.view()).prompt;
    const order = { id: "more", step, text: "winner parliament" };
    await assertRefused(seats.parliament.try("POST", "seat/order", order), 413, "too_large");
    await play(seats, "parliament: confirm");
    assert.equal((await seats.royalist.view()).outcome.winner, "royalist");
  });

  // With one thread for it, the order of the answers is the order in which they were worked on.
  const oneThread = { wrapper: ["taskset", "-c", "0"], flags: ["--trusted-proxy", "127.0.0.1"] };

  it("is shared fairly, so that a computer answers ahead of another's thirty suggestions", async (t) => {
    const server = await serverForTest(t, oneThread);
    const { american, french } = await startGame(server);
    await french.order("hold");
    const greedy = { token: american.token, headers: { "X-Forwarded-For": "192.0.2.1" } };
    let answered = 0;
    const asking = Array.from({ length: 30 }, () =>
      call(server, "GET", "seat/suggestion", greedy).then(() => answered++),
    );
    await Promise.race(asking);
    const socket = await (await createGame(server, { opponent: "computer" })).connect();
    await socket.until(() => socket.view.prompt);
    assert.ok(answered < 25, `${answered} came first`);
    await Promise.all(asking);
  });

  it("is dropped for a caller who has hung up", async (t) => {
    const server = await serverForTest(t, oneThread);
    const { american, french } = await startGame(server);
    await french.order("hold");
    // Closing only its sending half lets the test hear what became of each.
    const answers = await times(30, async () =>
      textOf((await askUnread(american, "seat/suggestion")).end()),
    );
    assert.ok(answers.filter((answer) => /was dropped/.test(answer)).length > 15);
  });
});

// Work that grew as the square of these would not end within the tests' patience.
it("reads a long list of JSON objects in a time that grows only with its length", () => {
  const file = join(temporaryFolder(), "list.json");
  writeFileSync(file, `{"a":[${"{},".repeat(2_000_000)}{}]}`);
  assert.match(runCommand(["verify", file]).stdout, /This is not a record/);
});
