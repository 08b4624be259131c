import assert from "node:assert/strict";
import { once } from "node:events";
import { rmSync, statfsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { spawnSync } from "node:child_process";
import { assertRefused, call, playToTheEnd, Socket, startGame } from "../support/client.js";
import { serverForTest } from "../support/fixtures.js";
import { capsMemory, binary, eventually, launch, temporaryFolder } from "../support/server.js";

const health = async (server) => (await fetch(`${server.url}/healthz`)).status;

/** A disk of its own, which only a program that is run behind its `wrapper` has at `data`. */
async function smallDisk(t, megabytes) {
  const data = temporaryFolder();
  const mount = `mount -t tmpfs -o size=${megabytes}m none "$0" && echo && exec sleep infinity`;
  const holder = launch("unshare", ["--map-root-user", "--mount", "sh", "-c", mount, data]);
  t.after(() => holder.kill());
  const [first] = await Promise.race([once(holder.stdout, "data"), once(holder.stderr, "data")]);
  assert.equal(String(first), "\n", "this test needs user namespaces");
  const wrapper = ["nsenter", "-t", String(holder.pid), "-U", "-m", "--preserve-credentials"];
  const outside = `/proc/${holder.pid}/root${data}`;
  const fill = () => {
    const { bavail, bsize } = statfsSync(outside);
    writeFileSync(join(outside, "ballast"), Buffer.alloc(bavail * bsize));
  };
  const run = (...args) =>
    spawnSync(wrapper[0], [...wrapper.slice(1), binary, ...args, "--data", data], {
      encoding: "utf8",
    });
  return { data, wrapper, outside, fill, run };
}

/** Writes about as much as an order does, many times over, and gives the first refusal. */
async function talkUntilRefused(seat) {
  for (let line = 0; line < 5000; line++) {
    const { error } = await seat.try("POST", "seat/chat", { text: "😀".repeat(1000) });
    if (error) return error;
  }
}

describe("a small disk", () => {
  it("is used up by data and not by the log, says that it is full, and can be cleared", async (t) => {
    const disk = await smallDisk(t, 8);
    const server = await serverForTest(t, disk);
    const [kept, wordy] = [await startGame(server), await startGame(server)];
    let refusal;
    const talkers = [];
    while (!refusal) {
      talkers.push((await startGame(server)).french);
      for (let line = 0; line < 100 && !refusal; line++)
        refusal = (await talkers.at(-1).try("POST", "seat/chat", { text: "😀".repeat(1000) }))
          .error;
    }
    assert.match(refusal.message, /disk is full/);
    assert.ok(statSync(join(disk.outside, "games.db")).size > 6e6);
    assert.match((await talkUntilRefused(wordy.french)).message, /disk is full/);
    assert.equal(await health(server), 503);
    assert.match(disk.run("health").stderr, /disk is full/);

    for (const { game } of talkers.slice(0, 2)) assert.equal(disk.run("delete", game).status, 0);
    await eventually(async () => (await health(server)) === 200);
    await Promise.all(Object.values(kept).map((seat) => playToTheEnd(seat)));
  });

  it("that something else has filled can be listed, backed up and served from, and heals", async (t) => {
    const disk = await smallDisk(t, 8);
    const server = await serverForTest(t, disk);
    const { french } = await startGame(server);
    await french.order("hold");
    await server.stop();
    disk.fill();
    assert.match(disk.run("list").stdout, new RegExp(french.game));
    assert.equal(disk.run("backup", join(temporaryFolder(), "copy.db")).status, 0);
    assert.match(disk.run("backup", join(disk.data, "copy.db")).stderr, /disk is full/);
    await server.start();
    assert.equal((await french.view()).board.turn, 1);
    assert.match((await talkUntilRefused(french)).message, /disk is full/);
    assert.equal(await health(server), 503);
    rmSync(join(disk.outside, "ballast"));
    await eventually(async () => (await health(server)) === 200);
    await french.order("hold");
  });
});

describe("a cap on memory", () => {
  /** Each leaves a message half sent, which the server must hold. */
  async function crowdUntilRefused(server) {
    const crowd = [];
    while (crowd.length < 3000) {
      const socket = await Socket.open(server).catch(() => null);
      if (!socket) return crowd;
      crowd.push(socket);
      await new Promise((sent) => socket.raw.send(" ".repeat(60_000), { fin: false }, sent));
    }
    assert.fail("nobody was refused");
  }

  for (const [cap, options] of Object.entries({
    ulimit: { wrapper: ["prlimit", `--data=${48 << 20}`] },
    "--memory-limit": { flags: ["--no-rate-limits", "--memory-limit", "48MB"] },
  })) {
    it(`set by ${cap} turns newcomers away, while games go on`, capsMemory, async (t) => {
      const server = await serverForTest(t, options);
      const seats = await startGame(server);
      const playing = await seats.french.connect();
      const crowd = await crowdUntilRefused(server);
      const body = { scenario: "louisbourg", side: "french", name: "A", opponent: "invite" };
      const created = call(server, "POST", "games", { body });
      await assertRefused(created, 503, "unavailable", /short of memory/);
      const answer = await playing.ask({ type: "order", id: "1", step: 1, text: "hold" });
      assert.equal(answer.type, "ack");
      for (const socket of crowd) socket.raw.terminate();
      await eventually(async () => (await call(server, "POST", "games", { body })).answer);
      await Promise.all(Object.values(seats).map((seat) => playToTheEnd(seat)));
    });
  }
});
