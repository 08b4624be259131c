// ./run bench. docs/performance.md gives the method, and the figures that it last gave.

import { cpSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { temporaryFolder } from "../support/server.js";
import { boardgameIo, colyseus, otherBuild, ours } from "./contenders.js";
import { measureCrowd, measureGames } from "./games.js";
import { memoryOf, percentile, timeSyncs } from "./gauges.js";
import { measureHolds } from "./holds.js";
import { openGames, play, whileComputersThink } from "./load.js";
import { measureMap, wars } from "./maps.js";
import { weighPages } from "./pages.js";
import { figure, printTable } from "./report.js";
import { recordScript } from "./scripts.js";
import { stockFolder } from "./stock.js";
import { measureWorkbook, workbooks } from "./workbooks.js";

const usage = `./run bench [PART...] [--runs N] [--against BINARY]

  orders   CPU for each order and the wait for a reveal, at full load and at 500 orders a second
  games    the same for each game and a club's campaign, and a reconnection late in each
  maps     a turn, a preview and the computer's answer, on 600 places and on 6,000
  sheets   opening a small and a large workbook, and reading it again
  crowd    the wait for the computer, when 50 people play it at once
  players  memory for 10,000 connected players
  stored   1,000 stored games against 100,000, which take 5 GB in the temporary folder
  pages    bytes on the wire for a first page
  holds    how long the costliest requests hold up the network thread, and the longest histories

With no part named it runs them all. Each figure is the median of N runs, or of 3.
--against measures the CPU for an order beside another build of this server, and nothing else.`;

const contenders = [ours, boardgameIo, colyseus];
const fullLoad = { games: 200, sets: 2 };
const steadyLoad = { games: 100, sets: 2, rate: 500 };

/** Measures each subject in turn, again and again, and gives each one's medians. */
async function interleaved(subjects, runs, measure) {
  const results = subjects.map(() => []);
  for (let run = 1; run <= runs; run++) {
    for (const [index, subject] of subjects.entries()) {
      console.error(`Run ${run} of ${runs}: ${subject.name}`);
      results[index].push(await measure(subject));
    }
  }
  const median = (list, key) =>
    percentile(
      list.map((result) => result[key]),
      50,
    );
  const spread = (list, key) =>
    [0.1, 100].map((end) =>
      percentile(
        list.map((result) => result[key]),
        end,
      ),
    );
  return results.map((list, index) => ({
    name: subjects[index].name,
    spread: (key) => spread(list, key),
    ...Object.fromEntries(Object.keys(list[0]).map((key) => [key, median(list, key)])),
  }));
}

const range = (result, key) =>
  `${figure(result[key])} (${result.spread(key).map(figure).join("–")})`;

async function withServer(starting, use) {
  const server = await starting;
  const result = await use(server);
  await server.stop();
  return result;
}

function copyOf(folder) {
  const copy = temporaryFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

async function orders({ scripts, scriptsFile, runs }) {
  const results = await interleaved(contenders, runs, (contender) =>
    withServer(contender.start(scriptsFile), async (server) => {
      const load = (plan) => play(contender, server, scripts, plan);
      // Node compiles its hot code, and our log grows to its full size.
      await load({ games: 200 });
      const full = await load(fullLoad);
      const steady = await load(steadyLoad);
      const result = {
        ...full,
        steadyCpu: steady.cpu,
        steadyP50: steady.p50,
        steadyP99: steady.p99,
      };
      if (contender !== ours) return result;
      const busy = await whileComputersThink(server, () => load(steadyLoad));
      return {
        ...result,
        busyP50: busy.p50,
        busyP99: busy.p99,
        answers: busy.answers,
        sync: timeSyncs().p50,
      };
    }),
  );
  const [us] = results;
  printTable(
    [
      "At full load",
      "CPU per order, µs",
      "Orders a second",
      "Reveal p50, ms",
      "p99, ms",
      "A view, bytes",
    ],
    results.map((each) => [
      each.name,
      range(each, "cpu"),
      each.rate,
      each.p50,
      each.p99,
      each.view,
    ]),
  );
  printTable(
    ["At 500 orders a second", "CPU per order, µs", "Reveal p50, ms", "p99, ms"],
    [
      ...results.map((each) => [
        each.name,
        each.steadyCpu,
        each.steadyP50,
        range(each, "steadyP99"),
      ]),
      [`${us.name}, while the computer thinks`, "", us.busyP50, range(us, "busyP99")],
    ],
  );
  console.log(
    `A sync takes ${figure(us.sync)} ms. The computer gave ${us.answers} answers meanwhile.`,
  );
}

async function compareBuilds({ scripts, runs }, program) {
  const results = await interleaved([ours, otherBuild(program)], runs, (build) =>
    withServer(build.start(), async (server) => {
      const load = (plan) => play(build, server, scripts, plan);
      await load({ games: 200 });
      return { full: (await load(fullLoad)).cpu, steady: (await load(steadyLoad)).cpu };
    }),
  );
  printTable(
    ["CPU per order, µs", "At full load", "At 500 orders a second"],
    results.map((each) => [each.name, range(each, "full"), range(each, "steady")]),
  );
}

async function everyGame() {
  const results = await withServer(ours.start(), measureGames);
  printTable(
    [
      "At full load",
      "CPU per order, µs",
      "A view, bytes",
      "Reconnecting, ms",
      "With the whole log, KB",
    ],
    results.map(({ name, cpu, view, reconnect, whole }) => [
      name,
      cpu,
      view,
      reconnect,
      whole / 1e3,
    ]),
  );
}

async function maps({ runs }) {
  const results = await interleaved(wars, runs, (war) =>
    withServer(ours.start(), (server) => measureMap(server, war)),
  );
  const columns = {
    view: "A view, bytes",
    preview: "A preview, µs",
    easy: "Slowest answer when easy, ms",
    normal: "normal",
    strong: "strong",
  };
  printTable(
    ["Map and armies", "CPU per order, µs", ...Object.values(columns)],
    results.map((each) => [
      each.name,
      range(each, "cpu"),
      ...Object.keys(columns).map((key) => each[key]),
    ]),
  );
}

async function sheets({ runs }) {
  const results = await interleaved(workbooks, runs, (workbook) =>
    withServer(ours.start(), (server) => measureWorkbook(server, workbook)),
  );
  printTable(
    ["Workbook", "To open it, ms", "To read it, ms"],
    results.map((each) => [each.name, range(each, "opening"), range(each, "reading")]),
  );
}

async function crowd({ runs }) {
  const subjects = ["normal", "strong"].map((level) => ({ ...ours, name: level, level }));
  const results = await interleaved(subjects, runs, ({ start, level }) =>
    withServer(start(), (server) => measureCrowd(server, level)),
  );
  printTable(
    [
      "50 against the computer",
      "CPU per answer, ms",
      "Answers a second",
      "Wait p50, ms",
      "Longest, ms",
    ],
    results.map((each) => [each.name, range(each, "cpu"), each.rate, each.p50, each.most]),
  );
}

async function players({ scripts, scriptsFile, runs }) {
  const [count, turns, atOnce] = [10_000, 10, 200];
  const results = await interleaved(contenders, runs, (contender) =>
    withServer(contender.start(scriptsFile), async (server) => {
      const empty = memoryOf(server);
      const games = await openGames(contender, server, scripts, count / 2);
      for (let first = 0; first < games.length; first += atOnce) {
        await Promise.all(games.slice(first, first + atOnce).map((game) => game.playTurns(turns)));
      }
      const full = memoryOf(server);
      for (const game of games) game.close();
      return { empty: empty / 1e6, full: full / 1e6, each: (full - empty) / count / 1e3 };
    }),
  );
  printTable(
    ["10,000 players", "Empty, MB", "Full, MB", "Each player, KB"],
    results.map(({ name, empty, full, each }) => [name, empty, full, each]),
  );
}

async function stored({ scripts, runs }) {
  const stocks = [];
  for (const games of [1000, 100_000]) {
    console.error(`Storing ${games} games`);
    const data = await stockFolder(scripts, games);
    stocks.push({ name: figure(games), data, size: statSync(join(data, "games.db")).size / 1e6 });
  }
  const results = await interleaved(stocks, runs, async ({ data, size }) => {
    // Each run adds games, which would soon double the smaller stock.
    const copy = size < 1000 ? copyOf(data) : data;
    const began = performance.now();
    return withServer(ours.start(null, copy), async (server) => {
      const start = performance.now() - began;
      const idle = memoryOf(server) / 1e6;
      await play(ours, server, scripts, { games: 200 });
      const { cpu } = await play(ours, server, scripts, fullLoad);
      return { size, start, idle, busy: memoryOf(server) / 1e6, cpu };
    });
  });
  for (const { data } of stocks) rmSync(data, { recursive: true });
  const columns = {
    start: "Start-up, ms",
    idle: "Memory at start, MB",
    busy: "Under load, MB",
    cpu: "CPU per order, µs",
  };
  printTable(
    ["Stored games", "Database, MB", ...Object.values(columns)],
    results.map((each) => [each.name, each.size, ...Object.keys(columns).map((key) => each[key])]),
  );
}

async function pages() {
  const weights = await withServer(ours.start(), weighPages);
  printTable(
    ["Page", "First visit, KB", "Again, KB"],
    weights.map(({ title, first, again }) => [title, first / 1e3, again / 1e3]),
  );
}

async function holds() {
  const { requests, since, histories } = await measureHolds();
  printTable(
    ["Request", "Network thread, ms", "A bystander's wait, ms"],
    requests.map(({ name, cpu, wait }) => [name, cpu, wait]),
  );
  printTable(["Lines of log", "A view with since, µs"], since);
  printTable(
    ["History", "Frames", "Plain, KB", "On the wire, KB"],
    histories.map(({ name, frames, plain, packed }) => [name, frames, plain / 1e3, packed / 1e3]),
  );
}

function readArguments(parts) {
  const { values, positionals } = parseArgs({
    options: {
      runs: { type: "string", default: "3" },
      against: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
    allowPositionals: true,
  });
  if (values.help) {
    console.log(usage);
    process.exit(0);
  }
  const stranger = positionals.find((name) => !Object.hasOwn(parts, name));
  if (stranger) throw new Error(`There is no part “${stranger}”.`);
  if (!/^[1-9]\d?$/.test(values.runs)) throw new Error("--runs must be from 1 to 99.");
  return {
    runs: Number(values.runs),
    against: values.against,
    names: positionals.length ? positionals : Object.keys(parts),
  };
}

const parts = { orders, games: everyGame, maps, sheets, crowd, players, stored, pages, holds };
let plan;
try {
  plan = readArguments(parts);
} catch (error) {
  console.error(`${error.message}\n\n${usage}`);
  process.exit(2);
}
const minutesAllowed = 10 + 5 * plan.runs;
setTimeout(() => {
  throw new Error(`The benchmark is stopped, after ${minutesAllowed} minutes.`);
}, minutesAllowed * 60_000).unref();

console.log(
  `${cpus().length} × ${cpus()[0].model}, ${figure(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
);
console.error("Recording the games to play");
const scripts = await withServer(ours.start(), (server) =>
  Promise.all([0, 1, 2, 3, 4, 5].map((script) => recordScript(server, script))),
);
const scriptsFile = join(temporaryFolder(), "scripts.json");
writeFileSync(scriptsFile, JSON.stringify(scripts));
if (plan.against) await compareBuilds({ scripts, runs: plan.runs }, plan.against);
else for (const name of plan.names) await parts[name]({ scripts, scriptsFile, runs: plan.runs });
