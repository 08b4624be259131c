import { readFileSync } from "node:fs";
import { join } from "node:path";
import { call, startGame, succeeds } from "./client.js";
import { root } from "./server.js";

/** A fresh copy of one of the files in tests/stored/campaigns. */
export function storedCampaign(name, format = 1) {
  return JSON.parse(
    readFileSync(join(root, `tests/stored/campaigns/${name}-${format}.json`), "utf8"),
  );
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

/**
 * A war for nine towns, on 30 by 20 hexes in the middle of a grid that may be larger. With a
 * `spread`, its distances and speeds are that many times greater.
 */
export function hexCampaign({ columns = 100, rows = 60, counters = 30, spread = 1 } = {}) {
  const [left, top] = [(columns - 30 * spread) / 2, (rows - 20 * spread) / 2].map(
    (margin) => 2 * Math.floor(margin / 2),
  );
  const part = (count) => String(count + 1).padStart(2, "0");
  const cell = (x, y) => part(left + x * spread) + part(top + y * spread);
  const sign = (column, row) =>
    "....w..h...w.s....m."[Math.abs(7 * (column - left) ** 2 + 13 * (row - top) ** 3) % 19];
  const army = (side, x) =>
    Array.from({ length: counters }, (_, n) => ({
      side,
      name: `${side} regiment ${n}`,
      strength: 5 + (n % 20),
      kind: n % 5 === 0 ? "cavalry" : "infantry",
      speed: spread * (n % 5 === 0 ? 5 : 3),
      sight: 2,
      scout: n % 5 === 0,
      at: cell(x + (n % 3), 2 + (Math.floor(n / 3) % 16)),
    }));
  const towns = [2, 15, 27].flatMap((x) => [3, 10, 16].map((y) => cell(x, y)));
  return {
    format: 2,
    title: "The war of the hexes",
    turns: 15,
    rules: { attrition: 1, losses_a_point: 20 },
    grid: {
      ...{ shape: "hex-columns", columns, rows, numbering: { first: "0101" } },
      terrain: Array.from({ length: rows }, (_, row) =>
        Array.from({ length: columns }, (__, column) => sign(column, row)).join(""),
      ),
      costs: { wood: 2, hill: 2, marsh: 3, mountain: 3 },
      hides: ["wood"],
    },
    sides: [
      { name: "Red", depots: ["Town 1", "Town 2"] },
      { name: "Blue", depots: ["Town 8", "Town 9"] },
    ],
    places: towns.map((number, index) => ({ cell: number, name: `Town ${index + 1}`, points: 2 })),
    counters: [...army("red", 4), ...army("blue", 23)],
  };
}

/** The largest armies, of 200 counters a side, on 600 listed places. */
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
