// Makes the playthroughs that hold later releases to a version of a game's rules. Run it once, when
// that version is settled. It overwrites nothing, and takes three minutes, since deadlines must pass.
//
//     build/find-playthroughs SCENARIO GAMES | node scripts/store-playthroughs.js SCENARIO

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { call, startGame, succeeds } from "../tests/support/client.js";
import { root, Server } from "../tests/support/server.js";

const scenario = process.argv[2];
const scripts = JSON.parse(readFileSync(0, "utf8"));
const server = await Server.start();
const { sides } = await succeeds(call(server, "GET", `scenarios/${scenario}`));

const start = (seed, options) => startGame(server, { scenario, side: sides[0], seed, options });

async function viewWhen(seat, check, interval = 5) {
  for (; ; await pause(interval)) {
    const view = await seat.view();
    if (check(view)) return view;
  }
}

/** Nobody is awaited while the computer fights a battle for both. */
const atRest = (seat) => viewWhen(seat, (view) => view.outcome || view.waiting_for.length > 0);

async function agree(seats, offer) {
  for (const side of sides) await seats[side].post("offer", { offer, agree: true });
}

async function follow({ seed, options, acts }, index) {
  const seats = await start(seed, options);
  for (const { side, order, mend, withdraw } of acts) {
    if (mend) {
      await agree(seats, "mend");
    } else if (withdraw) {
      await seats[side].post("withdraw");
    } else {
      await viewWhen(seats[side], (view) => view.waiting_for.includes(side));
      await seats[side].order(order);
    }
  }
  if (!(await atRest(seats[sides[0]])).outcome) await seats[sides[index % 2]].post("resign");
  return seats;
}

/** The second side has a default played, and then claims the game. */
async function waitForTheFirstSide() {
  const seats = await start("late", { deadline: "1m" });
  const [late, waiting] = sides;
  const seat = seats[waiting];
  const until = async (check) => {
    for (let view; (view = await atRest(seat)).waiting_for.includes(waiting);)
      await seat.order(view.prompt.default);
    await viewWhen(seat, (view) => check(view.clocks[late]), 1000);
  };
  await until((clock) => clock.late);
  await seat.post("clock", { action: "play_default" });
  await until((clock) => clock.forfeit?.open);
  await seat.post("clock", { action: "claim" });
  return seats;
}

async function missAStrictDeadline() {
  const seats = await start("strict", { deadline: "1m", strict: "on" });
  const seat = seats[sides[0]];
  await viewWhen(seat, ({ log }) => log.some(({ text }) => /default order/.test(text)), 1000);
  await atRest(seat);
  await agree(seats, "draw");
  return seats;
}

/** Every key that a board has had, as a tree. A digest covers no others, so a board may gain some. */
const shape = {};

/** The same with its keys sorted, which are also added to `known`. */
function sorted(value, known) {
  if (Array.isArray(value)) return `[${value.map((item) => sorted(item, known))}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const member = (key) => `${JSON.stringify(key)}:${sorted(value[key], (known[key] ??= {}))}`;
  return `{${Object.keys(value).sort().map(member)}}`;
}

/** A digest of each board in turn that differs from the one before. */
function digestsOf(frames) {
  return frames
    .map(({ board }) => createHash("sha256").update(sorted(board, shape)).digest("hex"))
    .filter((digest, index, all) => digest !== all[index - 1])
    .map((digest) => digest.slice(0, 4))
    .join(" ");
}

const games = await Promise.all([
  ...scripts.map(follow),
  waitForTheFirstSide(),
  missAStrictDeadline(),
]);
const files = new Map();
let version;
for (const [index, { [sides[0]]: seat }] of games.entries()) {
  const record = await seat.get("record");
  const boards = {};
  for (const viewer of [...sides, "spectator", "umpire"])
    boards[viewer] = digestsOf((await seat.get(`history?as=${viewer}`)).frames);
  files.set(`${String(index + 1).padStart(2, "0")}-${record.outcome.code}`, { record, boards });
  version = record.rules_version;
}
await server.stop();

const folder = join(root, `tests/stored/playthroughs/${scenario}-${version}`);
mkdirSync(folder);
for (const [name, content] of files.set("shape", shape))
  writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(content)}\n`);
