// The same armies on a map of 600 places and on one of 6,000.

import { hexCampaign, upload, withEveryEvent, withEveryRule } from "../support/campaigns.js";
import { createGame, playToTheEnd, startGame } from "../support/client.js";
import { ours } from "./contenders.js";
import { cpuOf } from "./gauges.js";
import { play } from "./load.js";
import { recordScript, seedOf } from "./scripts.js";

export const wars = [30, 200].flatMap((counters) => [
  { name: `600 hexes, ${counters} counters a side`, columns: 30, rows: 20, counters },
  { name: "600, with every rule", columns: 30, rows: 20, counters, more: withEveryRule },
  { name: "600, with 200 events", columns: 30, rows: 20, counters, more: withEveryEvent },
  { name: "6,000, with the same war in the middle", counters },
  { name: "6,000, with the war spread over all of it", counters, spread: 3 },
]);

/** In microseconds, over every order of one game. */
async function previewCost(server, request, turns) {
  const seats = Object.values(await startGame(server, { ...request, seed: seedOf(0) }));
  const repeats = 5;
  let [cpu, count] = [0, 0];
  for (const { orders } of turns) {
    const given = [...orders.entries()].filter(([, order]) => order);
    const before = cpuOf(server);
    for (const [index, order] of given) {
      for (let tries = 0; tries < repeats; tries++) await seats[index].post("preview", order);
    }
    cpu += cpuOf(server) - before;
    count += repeats * given.length;
    for (const [index, { text }] of given) await seats[index].order(text);
  }
  return cpu / count;
}

/** In milliseconds of CPU, the most from one of a passive player's prompts to the next. */
async function slowestAnswer(server, request, level) {
  const seat = await createGame(server, { ...request, opponent: "computer", level });
  let [last, most] = [cpuOf(server), 0];
  await playToTheEnd(seat, ({ prompt }) => {
    const now = cpuOf(server);
    [last, most] = [now, Math.max(most, now - last)];
    return prompt.default;
  });
  return most / 1000;
}

export async function measureMap(server, war) {
  const file = hexCampaign(war);
  const { scenario, key } = await upload(server, war.more?.(file) ?? file);
  const request = { scenario, campaign_key: key, side: "red", options: { battles: "quick" } };
  const scripts = await Promise.all([0, 1].map((script) => recordScript(server, script, request)));
  const result = await play({ ...ours, request }, server, scripts, { games: 20 });
  result.preview = await previewCost(server, request, scripts[0]);
  for (const level of ["easy", "normal", "strong"])
    result[level] = await slowestAnswer(server, request, level);
  return result;
}
