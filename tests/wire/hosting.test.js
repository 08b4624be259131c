import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import {
  assertRefused,
  createGame,
  play,
  playToTheEnd,
  Seat,
  startGame,
} from "../support/client.js";
import { serverForTest } from "../support/fixtures.js";
import {
  binary,
  eventually,
  launch,
  root,
  runCommand,
  Server,
  temporaryFolder,
} from "../support/server.js";

function succeeds(server, ...args) {
  const { status, stdout, stderr } = runCommand([...args, "--data", server.data]);
  assert.equal(status, 0, stderr);
  return stdout;
}

function fails(server, args, complaint) {
  const { status, stderr } = runCommand([...args, "--data", server.data]);
  assert.equal(status, 1, stderr);
  assert.match(stderr, complaint);
}

const serve = ["serve", "--listen", "127.0.0.1:0"];
const newFile = (name) => join(temporaryFolder(), name);
const turnOf = async (seat) => (await seat.view()).board.turn;

async function gameAtTurnTwo(server) {
  const seats = await startGame(server);
  await play(seats, "french: hold", "french: hold", "american: land flat-point");
  return seats;
}

describe("backups", () => {
  it("are whole though games are being played, and restore over what a crash left", async (t) => {
    const server = await serverForTest(t);
    const seats = await gameAtTurnTwo(server);
    await seats.american.order("move all to green-hill");
    const file = newFile("copy.db");
    const backup = launch(binary, ["backup", file, "--data", server.data]);
    while (backup.exitCode === null)
      await Promise.all(Object.values(await startGame(server)).map((seat) => playToTheEnd(seat)));
    assert.deepEqual(
      [backup.exitCode, statSync(file).mode & 0o777, readdirSync(join(file, ".."))],
      [0, 0o600, ["copy.db"]],
    );
    await seats.french.order("hold");
    fails(server, ["restore", file], /Stop it before you restore/);
    await server.kill();
    assert.ok(statSync(join(server.data, "games.db-wal")).size > 0);

    const [, replaced] = succeeds(server, "restore", file).match(/kept as (.*)\.$/m);
    await server.start();
    assert.equal((await seats.american.view()).sealed, "move all from flat-point to green-hill");
    for (const { game } of JSON.parse(succeeds(server, "list", "--json")))
      succeeds(server, "export", game);
    await server.stop();
    succeeds(server, "restore", replaced);
    await server.start();
    assert.equal(await turnOf(seats.french), 3);
  });

  it("leave the old database or the new when a restore is killed", async (t) => {
    const server = await serverForTest(t, { flags: ["--backup-every", "never"] });
    const seats = await gameAtTurnTwo(server);
    const file = newFile("copy.db");
    succeeds(server, "backup", file);
    for (let delay = 0, finished = false; !finished; delay = delay * 1.15 + 3) {
      await play(seats, "french: hold", "american: hold");
      const before = await turnOf(seats.french);
      await server.kill();
      const restore = launch(binary, ["restore", file, "--data", server.data]);
      const exited = once(restore, "exit");
      await pause(delay);
      restore.kill("SIGKILL");
      finished = (await exited)[0] === 0;
      await server.start();
      assert.ok([2, finished ? 2 : before].includes(await turnOf(seats.french)));
      if (before < 19) continue;
      await server.stop();
      succeeds(server, "restore", file);
      await server.start();
    }
  });

  it("overwrite only an earlier backup, and restore nothing that is not one", async (t) => {
    const server = await serverForTest(t);
    const seats = await gameAtTurnTwo(server);
    const [file, letter] = [newFile("copy.db"), newFile("letter.txt")];
    writeFileSync(letter, "Dear Sir,\n".repeat(100));
    succeeds(server, "backup", file);
    succeeds(server, "backup", file);
    for (const precious of [letter, join(server.data, "games.db"), server.data])
      fails(server, ["backup", precious], /not an earlier backup/);
    fails({ data: temporaryFolder() }, ["backup", file], /no database/);
    await server.stop();
    writeFileSync(file, readFileSync(file).fill(7, 8192, 40_000));
    fails(server, ["restore", file], /damaged|malformed/);
    fails(server, ["restore", letter], /not a database/);
    fails(server, ["restore", `${letter}.missing`], /no database/);
    await server.start();
    assert.equal(await turnOf(seats.french), 2);
  });

  it("are made on a schedule, and only the oldest scheduled ones are removed", async (t) => {
    const server = await serverForTest(t, { flags: ["--backup-every", "never"] });
    await createGame(server);
    await server.stop();
    const folder = join(server.data, "backups");
    mkdirSync(folder);
    const old = ["mine.db", "scheduled-20200101T000000Z.db", "scheduled-20200102T000000Z.db"];
    for (const name of old) {
      writeFileSync(join(folder, name), "");
      utimesSync(join(folder, name), 1e9, 1e9);
    }
    server.flags = ["--backup-every", "6 hours", "--backup-keep", "2"];
    await server.start();
    await eventually(() => !existsSync(join(folder, old[1])));
    const [mine, kept, made, ...others] = readdirSync(folder).sort();
    assert.deepEqual([mine, kept, others], [old[0], old[2], []]);
    const elsewhere = { data: temporaryFolder() };
    succeeds(elsewhere, "restore", join(folder, made));
    assert.match(succeeds(elsewhere, "list"), /louisbourg +inviting .* american: Abigail/);
  });
});

describe("a database", () => {
  it("is refused untouched if it is damaged, too new or in use, and a restore mends it", async (t) => {
    const server = await serverForTest(t);
    const seats = await gameAtTurnTwo(server);
    const copy = newFile("copy.db");
    succeeds(server, "backup", copy);
    fails(server, serve, /Another Sealed Orders is using/);
    await server.stop();
    const file = join(server.data, "games.db");
    const whole = readFileSync(file);
    for (const [bytes, complaint] of [
      [Buffer.from(whole).fill(99, 63, 64), /newer Sealed Orders/],
      [whole.subarray(0, whole.length / 2), /damaged.*restore/],
      [Buffer.from(whole).fill(7, 0, 100), /damaged.*restore/],
      [Buffer.from(whole).fill(7, 8192, 40_000), /damaged.*restore/],
    ]) {
      writeFileSync(file, bytes);
      fails(server, serve, complaint);
      assert.ok(readFileSync(file).equals(bytes));
    }
    succeeds(server, "restore", copy);
    await server.start();
    assert.equal(await turnOf(seats.french), 2);
  });
});

describe("the host", () => {
  for (const running of [true, false]) {
    it(`exports, relinks and deletes games while the server is ${running ? "running" : "stopped"}`, async (t) => {
      const data = join(temporaryFolder(), "a long name ".repeat(12));
      const server = await serverForTest(t, { data });
      const [over, playing] = [await gameAtTurnTwo(server), await gameAtTurnTwo(server)];
      await over.french.post("resign");
      await playing.french.order("move karrer, beaubassin to grand-battery");
      const record = await over.french.get("record");
      const sockets = await Promise.all([over.french.connect(), playing.french.connect()]);
      if (!running) await server.kill();

      assert.equal(runCommand(["health", "--data", data]).status, running ? 0 : 1);
      assert.deepEqual(JSON.parse(succeeds(server, "export", over.french.game)), record);
      assert.doesNotMatch(succeeds(server, "export", playing.french.game), /karrer|secret/i);
      const link = succeeds(server, "link", playing.french.game, "French").trim();
      succeeds(server, "delete", over.french.game);
      fails(server, ["delete", over.french.game], /There is no game/);
      fails(server, ["link", playing.french.game, "english"], /american or french/);
      assert.deepEqual(
        JSON.parse(succeeds(server, "list", "--json")).map(({ game }) => game),
        [playing.french.game],
      );

      if (!running) await server.start();
      for (const socket of sockets) await socket.closed();
      for (const seat of [over.french, playing.french])
        await assertRefused(seat.try("GET", "seat"), 401, "unauthorized");
      assert.match(
        (await new Seat(server, { token: link.split("/").at(-1) }).view()).sealed,
        /karrer/,
      );
      assert.match((await playing.american.view()).log.at(-1).text, /host has made a new link/);
    });
  }

  it("gets metrics only by asking for them", async (t) => {
    const scrape = (server, token) =>
      fetch(`${server.url}/metrics`, { headers: { Authorization: `Bearer ${token}` } });
    assert.equal((await scrape(await serverForTest(t), "m")).status, 404);
    const server = await serverForTest(t, { env: { SEALED_ORDERS_METRICS_TOKEN: "m" } });
    await gameAtTurnTwo(server);
    assert.equal((await scrape(server, "wrong")).status, 401);
    const text = await (await scrape(server, "m")).text();
    assert.match(text, /^sealed_orders_games\{status="playing"\} 1$/m);
    assert.match(
      text,
      /^(# HELP \w+ .+\n# TYPE \w+ (gauge|counter)\n(\w+(\{.*\})? [\d.e-]+\n)+)+$/,
    );
  });

  it("is told what is wrong with a flag, and no password is echoed", () => {
    for (const [flags, complaint] of [
      [["--smtp-url", "smtp://127.0.0.1:1"], /both --smtp-url and --mail-from/],
      [
        ["--smtp-url", "http://u:hunter2@127.0.0.1:1", "--mail-from", "a@b.test"],
        /takes a URL such as smtps:/,
      ],
      [["--smtp-url", "smtp://127.0.0.1:1", "--mail-from", "nobody"], /not a mail address/],
      [["--imap-url", "imap://127.0.0.1:1"], /only if mail is sent/],
      [["--trusted-proxy", "nginx"], /IP address or a range/],
      [["--backup-every", "often"], /6h or 1d/],
    ]) {
      const { status, stderr } = runCommand([...serve, "--data", temporaryFolder(), ...flags]);
      assert.equal(status, 2);
      assert.match(stderr, complaint);
      assert.doesNotMatch(stderr, /hunter2/);
    }
  });
});

describe("the installed program", () => {
  const build = join(root, "build");
  const ways = {
    "cmake --install": (folder) =>
      execFileSync("cmake", ["--install", build, "--prefix", join(folder, "usr")]),
    "the Debian package"(folder) {
      execFileSync("cpack", ["--config", join(build, "CPackConfig.cmake"), "-B", folder]);
      const deb = join(
        folder,
        readdirSync(folder).find((name) => name.endsWith(".deb")),
      );
      execFileSync("dpkg-deb", ["--extract", deb, folder]);
      for (const file of ["usr/lib/systemd/system/sealed-orders.service", "etc/sealed-orders.conf"])
        assert.ok(existsSync(join(folder, file)), file);
    },
  };
  for (const [way, install] of Object.entries(ways)) {
    it(`serves a game from any folder, after ${way}`, async () => {
      const folder = temporaryFolder();
      install(folder);
      const server = await Server.start({
        program: join(folder, "usr/bin/sealed-orders"),
        wrapper: ["env", "--chdir", "/"],
      });
      assert.equal(await turnOf((await gameAtTurnTwo(server)).french), 2);
      for (const path of ["", "games/louisbourg/board.js", "rules/louisbourg.html"])
        assert.equal((await fetch(`${server.url}/${path}`)).status, 200);
      await server.stop();
    });
  }
});
