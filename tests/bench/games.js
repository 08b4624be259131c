// Every game in its newest rules, a late reconnection to each, and a crowd against the computer.

import { storedCampaign, upload } from "../support/campaigns.js";
import { createGame, playToTheEnd, startGame } from "../support/client.js";
import { ours } from "./contenders.js";
import { cpuOf, percentile } from "./gauges.js";
import { play } from "./load.js";
import { recordScript, seedOf } from "./scripts.js";

/** Battles are fought move by move where they can be, and are quick elsewhere. */
async function requestsFor(server) {
  const { scenario, key } = await upload(server, storedCampaign("two-fords"));
  const [online, quick] = ["online", "quick"].map((battles) => ({ battles }));
  return {
    Louisbourg: { scenario: "louisbourg", side: "american" },
    Lincolnshire: { scenario: "lincolnshire", side: "parliament", options: online },
    Montrose: {
      scenario: "montrose",
      side: "royalist",
      options: { ...online, covenanters: "hunt" },
    },
    "The Sea War": { scenario: "sea-war", side: "british", options: online },
    Lexington: { scenario: "lexington", side: "crown" },
    "The Valley": { scenario: "valley", side: "union", options: quick },
    "An uploaded campaign": { scenario, campaign_key: key, side: "red", options: quick },
  };
}

/** A socket is opened just before the last turn, and is sent the whole log. */
async function reconnection(server, request, turns) {
  const seats = Object.values(await startGame(server, { ...request, seed: seedOf(0) }));
  for (const { orders } of turns.slice(0, -1))
    for (const [index, order] of orders.entries()) if (order) await seats[index].order(order.text);
  const waits = [];
  for (let tries = 0; tries < 50; tries++) {
    const began = performance.now();
    (await ours.connect(server, seats[0].token)).close();
    waits.push(performance.now() - began);
  }
  return { reconnect: percentile(waits, 50), whole: JSON.stringify(await seats[0].view()).length };
}

export async function measureGames(server) {
  const results = [];
  for (const [name, request] of Object.entries(await requestsFor(server))) {
    console.error(name);
    const scripts = await Promise.all(
      [0, 1].map((script) => recordScript(server, script, request)),
    );
    const load = await play({ ...ours, request }, server, scripts, { games: 100 });
    results.push({ name, ...load, ...(await reconnection(server, request, scripts[0])) });
  }
  return results;
}

/** Fifty people begin Louisbourg at once, and each answers the computer at once for five turns. */
export async function measureCrowd(server, level) {
  const waits = [];
  const [cpu, began] = [cpuOf(server), performance.now()];
  const playFive = async (_, number) => {
    const seat = await createGame(server, {
      side: "french",
      opponent: "computer",
      level,
      seed: seedOf(number),
    });
    let sealedAt = 0;
    await playToTheEnd(seat, async ({ prompt, board }) => {
      if (board.turn > 1) waits.push(performance.now() - sealedAt);
      if (board.turn > 5) await seat.post("resign");
      sealedAt = performance.now();
      return board.turn > 5 ? null : prompt.default;
    });
  };
  await Promise.all(Array.from({ length: 50 }, playFive));
  return {
    p50: percentile(waits, 50),
    most: percentile(waits, 100),
    rate: (1000 * waits.length) / (performance.now() - began),
    cpu: (cpuOf(server) - cpu) / waits.length / 1000,
  };
}
