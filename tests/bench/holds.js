// The costliest requests that the limits allow, and what each does to somebody else's game.

import { once } from "node:events";
import { request as send } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { gunzipSync } from "node:zlib";
import { createGame, play, playToTheEnd, startGame } from "../support/client.js";
import { chatter, fetchRaw, longMontrose } from "../support/long-games.js";
import { Server } from "../support/server.js";
import { networkCpuOf, percentile } from "./gauges.js";

const repeats = 9;
const bodyBytes = 63_000;

const filled = (piece) =>
  piece.repeat(Math.floor(bodyBytes / Buffer.byteLength(JSON.stringify(piece).slice(1, -1))));
const keys = (count, value) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`k${index}`, value]));

/** The answer is thrown away unparsed, so that this process leaves the cores to the server. */
async function fire(server, method, path, token, body) {
  const request = send(`${server.url}/api/v1/${path}`, {
    method,
    headers: { Authorization: `Bearer ${token}` },
  });
  const [response] = await once(request.end(JSON.stringify(body)), "response");
  await once(response.resume(), "end");
}

async function lexingtonUnderWay(server) {
  const seats = await startGame(server, { scenario: "lexington", side: "crown" });
  await play(seats, "crown: hold", "rebel: hold");
  return seats.crown;
}

async function costlyRequests(server, wordy, long) {
  const crown = await lexingtonUnderWay(server);
  const runners = (await crown.view()).prompt.choices.find(({ verb }) => verb === "run");
  const men = runners.fields[0].options;
  const post = (path, body, token) => () => fire(server, "POST", path, token, body);
  const get = (path, seat) => () => fire(server, "GET", path, seat.token);
  const preview = (text) => post("seat/preview", { step: 2, text }, crown.token);
  const game = { scenario: "lexington", side: "crown", name: "A", opponent: "invite" };
  const quickBattle = async () => {
    const options = { battles: "quick", length: "battle" };
    const seats = await startGame(server, { scenario: "lincolnshire", side: "royalist", options });
    await seats.royalist.order("hold");
    const order = post("seat/order", { id: "a", step: 1, text: "hold" }, seats.parliament.token);
    return () => order().then(() => pause(150));
  };
  return {
    "21,000 empty objects": post("join", { a: Array(21_000).fill({}) }),
    "6,000 unknown fields": post("games", { ...keys(6000, 0), ...game }),
    "6,000 unknown options": post("games", { ...game, options: keys(6000, 0) }),
    "a name of 63 KB": post("games", { ...game, name: filled("é") }),
    "a new game": post("games", game),
    "an order of «": preview(filled("«")),
    "the most of ﷺ that is read, which folds to 18 letters": preview("ﷺ".repeat(2000)),
    "an order of line breaks": preview(filled("\n")),
    "an order of semicolons": preview(filled(" ;")),
    "an order of one long list": preview(`halt ${filled(`${men[0]} `)}`),
    "the longest list that is read": preview(`halt ${`${men[0]} `.repeat(1400)}`),
    "an order of 200 commands": preview("Hold fire all\n".repeat(200)),
    "every man across the table": preview(men.map((man) => `Run ${man} to 179,119`).join("\n")),
    "a quick battle": { prepare: quickBattle },
    "a view with 5 MB of chat": get("seat", wordy),
    "a history of 10 MB, not compressed": get("seat/history", long),
    "its record": get("seat/record", long),
  };
}

async function measureRequests(server, requests) {
  const { token } = await createGame(server);
  const results = [];
  const each = async (request, measure) => {
    const values = [];
    for (let count = 0; count < repeats; count++)
      values.push(await measure(request.prepare ? await request.prepare() : request));
    return percentile(values, 50);
  };
  for (const [name, request] of Object.entries(requests)) {
    const cpu = await each(request, async (make) => {
      const before = networkCpuOf(server);
      await make();
      await pause(5);
      return (networkCpuOf(server) - before) / 1000;
    });
    const bystander = new Worker(new URL("bystander.js", import.meta.url), {
      workerData: { url: server.url, token },
    });
    const longestWait = async () => {
      bystander.postMessage(null);
      return (await once(bystander, "message"))[0];
    };
    while ((await longestWait()) === 0) await pause(20);
    const wait = await each(request, async (make) => {
      await longestWait();
      await make();
      await pause(5);
      return longestWait();
    });
    await bystander.terminate();
    results.push({ name, cpu, wait });
  }
  return results;
}

async function costOfSince(server, seat) {
  const lines = (await seat.view()).log.length;
  const count = 500;
  const before = networkCpuOf(server);
  for (let done = 0; done < count; done++)
    await fire(server, "GET", `seat?since=${lines - 1}`, seat.token);
  return [lines, (networkCpuOf(server) - before) / count];
}

/** The largest of its histories, when one side follows the computer's advice or only holds. */
async function longestHistory(server, name, request, seats) {
  for (const advised of [true, false]) {
    for (const seed of ["long", "longer", "longest"]) {
      const seat = await createGame(server, { ...request, opponent: "computer", seed });
      const advice = async () => (await seat.get("suggestion")).text;
      await playToTheEnd(seat, advised ? advice : undefined);
      seats.push(seat);
    }
  }
  let longest = { packed: 0 };
  for (const seat of seats) {
    for (const as of [seat.side, "umpire"]) {
      const { body } = await fetchRaw(seat, `seat/history?as=${as}`, { "Accept-Encoding": "gzip" });
      if (body.length < longest.packed) continue;
      const plain = gunzipSync(body);
      longest = { name, packed: body.length, plain: plain.length, frames: JSON.parse(plain).total };
    }
  }
  return longest;
}

export async function measureHolds() {
  const server = await Server.start({ flags: ["--no-rate-limits", "--backup-every", "never"] });
  const [terse, wordy] = [(await startGame(server)).french, (await startGame(server)).french];
  await chatter(terse, 49, () => "x".repeat(1000));
  await chatter(wordy, 4999, () => "x".repeat(1000));
  const long = await longMontrose(server);
  const requests = await measureRequests(server, await costlyRequests(server, wordy, long));
  const since = [await costOfSince(server, terse), await costOfSince(server, wordy)];
  const histories = [];
  for (const [name, scenario, side, options] of [
    ["Louisbourg", "louisbourg", "french"],
    ["Lincolnshire", "lincolnshire", "royalist"],
    ["Montrose", "montrose", "royalist"],
    ["The Sea War", "sea-war", "british", { spots: "7" }],
    ["Lexington", "lexington", "crown", { mission: "patrol" }],
  ])
    histories.push(
      await longestHistory(
        server,
        name,
        { scenario, side, options },
        scenario === "montrose" ? [long] : [],
      ),
    );
  await server.stop();
  return { requests, since, histories };
}
