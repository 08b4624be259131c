// Plays this build's suggestions against those of another, such as the last release's. Each game is
// a practice game in version 1 of the rules, and is played move for move on both servers.
//
//     node scripts/against-build.js BINARY SCENARIO [GAMES A SIDE] [OPTION=VALUE...]

import { Server } from "../tests/support/server.js";
import { cpuOf } from "../tests/bench/gauges.js";

const [program, scenario, games = 100, ...settings] = process.argv.slice(2);
const options = Object.fromEntries(settings.map((each) => each.split("=")));
const servers = await Promise.all([Server.start(), Server.start({ program })]);

/** An older build's answers do not fit today's schema, so they are not held to it. */
async function ask(server, path, token, body) {
  const response = await fetch(`${server.url}/api/v1/${path}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Gives a function that calls a route for a side. */
async function startGame(server, request) {
  const first = await ask(server, "games", "", { ...request, name: "A", opponent: "invite" });
  const second = await ask(server, "join", "", { invite: first.invite, name: "B" });
  return (side, path, body) =>
    ask(server, path, (side === first.side ? first : second).token, body);
}

const { sides } = await ask(servers[0], `scenarios/${scenario}`);
const answers = [0, 0];

async function weWin(ourSide, seed) {
  const request = { scenario, side: ourSide, seed, options, rules_version: 1 };
  const copies = await Promise.all(servers.map((server) => startGame(server, request)));
  for (;;) {
    for (const side of sides) {
      const thinker = side === ourSide ? 0 : 1;
      const looks = copies.map((call) => call(side, "seat?since=1000000"));
      const views = await Promise.all(looks);
      if (views[0].outcome) return views[0].outcome.winner === ourSide;
      if (views.some((view) => !view.prompt || view.sealed)) continue;
      const { text } = await copies[thinker](side, "seat/suggestion");
      answers[thinker]++;
      const order = { id: crypto.randomUUID(), step: views[0].prompt.step, text };
      await Promise.all(copies.map((call) => call(side, "seat/order", order)));
    }
  }
}

for (const side of sides) {
  let [next, wins] = [0, 0];
  const playOn = async () => {
    while (next < games) if (await weWin(side, `against ${next++}`)) wins++;
  };
  await Promise.all([playOn(), playOn(), playOn()]);
  console.log(`As ${side}, this build wins ${wins} of ${games}.`);
}
const costs = servers.map((server, at) => (cpuOf(server) / answers[at] / 1000).toFixed(1));
console.log(`Its CPU for each answer is ${costs[0]} ms, and the other's ${costs[1]} ms.`);
await Promise.all(servers.map((server) => server.stop()));
