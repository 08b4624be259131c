import { readFileSync } from "node:fs";
import { join } from "node:path";
import { call, startGame, succeeds } from "./client.js";
import { root } from "./server.js";

/** A fresh copy of one of the files in tests/stored/campaigns. */
export function storedCampaign(name) {
  return JSON.parse(readFileSync(join(root, `tests/stored/campaigns/${name}-1.json`), "utf8"));
}

export function upload(server, file, token) {
  return succeeds(call(server, "POST", "campaigns", { body: file, token }));
}

/** Both seats of a game of a file, by side, with what its upload gave. */
export async function startCampaign(server, file, request = {}) {
  const { scenario, key } = await upload(server, file);
  const side = file.sides[0].id ?? file.sides[0].name.toLowerCase();
  return {
    scenario,
    key,
    ...(await startGame(server, { scenario, campaign_key: key, side, ...request })),
  };
}

/** As large as a campaign can be: 600 places in a lattice, and 200 counters a side. */
export function largestCampaign() {
  const [columns, rows] = [30, 20];
  const name = (x, y) => `Post ${x} ${y}`;
  const cells = Array.from({ length: columns * rows }, (_, n) => [
    n % columns,
    Math.floor(n / columns),
  ]);
  const steps = (x, y) => [
    [x + 1, y],
    [x, y + 1],
    [x + (y % 2 ? 1 : -1), y + 1],
  ];
  const army = (side, left) =>
    Array.from({ length: 200 }, (_, n) => ({
      side,
      name: `${side} regiment ${n}`,
      strength: 5 + (n % 20),
      speed: 1 + (n % 3),
      scout: n % 7 === 0,
      at: name(left + (n % 10), Math.floor(n / 10)),
    }));
  return {
    title: "The largest",
    turns: 200,
    rules: { attrition: 1, losses_a_point: 20 },
    sides: [
      { name: "Red", depots: [name(0, 0)] },
      { name: "Blue", depots: [name(29, 19)] },
    ],
    places: cells.map(([x, y]) => ({
      name: name(x, y),
      point: [x * 100 + (y % 2) * 50, y * 87],
      points: (x * y) % 7 === 1 ? 1 : 0,
    })),
    routes: cells.flatMap(([x, y]) =>
      steps(x, y)
        .filter(([across, down]) => across >= 0 && across < columns && down < rows)
        .map((to) => ({ between: [name(x, y), name(...to)], cost: (x + y) % 3 === 0 ? 2 : 1 })),
    ),
    counters: [...army("red", 3), ...army("blue", 17)],
  };
}
