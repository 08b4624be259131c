// Plays the plans that anyone would try first against the computer, through the API.
//
//     node scripts/cheap-wins.js [GAMES] [LEVEL] [A PATTERN FOR THE PLANS' NAMES]

import { availableParallelism } from "node:os";
import { call, createGame, playToTheEnd, succeeds } from "../tests/support/client.js";
import { Server } from "../tests/support/server.js";
import { plans as sieges } from "./plans/louisbourg.js";
import { plans as others } from "./plans/others.js";

const [games = 100, level = "strong", pattern = ""] = process.argv.slice(2);
const server = await Server.start();

async function firstLegal(seat, { prompt }, orders) {
  for (const text of orders) {
    const { answer } = await seat.try("POST", "seat/preview", { step: prompt.step, text });
    if (answer) return text;
  }
  return prompt.default;
}

async function wins({ scenario, options, side, plan }, chart, seed) {
  const seat = await createGame(server, {
    scenario,
    options,
    side,
    opponent: "computer",
    level,
    seed,
  });
  const choose = (view) => {
    const order = plan(view, chart);
    return Array.isArray(order) ? firstLegal(seat, view, order) : order;
  };
  return (await playToTheEnd(seat, choose)).outcome.winner === side;
}

for (const each of [...sieges, ...others]) {
  const name = [each.scenario, ...Object.values(each.options ?? {}), each.side, each.name].join(
    ", ",
  );
  if (!new RegExp(pattern).test(name)) continue;
  const { chart } = await succeeds(call(server, "GET", `scenarios/${each.scenario}`));
  let [next, won] = [0, 0];
  const playOn = async () => {
    while (next < games) if (await wins(each, chart, `plans/${next++}`)) won++;
  };
  await Promise.all(Array.from({ length: availableParallelism() + 1 }, playOn));
  console.log(`${name.padEnd(60)} wins ${won} of ${games}`);
}
await server.stop();
