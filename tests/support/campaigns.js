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

/** The same file with every rule of the war of movement, each where it will be used. */
export function withEveryRule(file) {
  const [places, counters] = [structuredClone(file.places), structuredClone(file.counters)];
  for (const place of places) Object.assign(place, { fort: 3, forage: 3, income: 4, works: 1 });
  counters.forEach((counter, n) => {
    counter.group = `Corps ${Math.floor(n / 10)}`;
    if (n % 10 === 1) Object.assign(counter, { kind: "leader", strength: 0, moves_on: 2 });
    if (n % 50 === 2) Object.assign(counter, { kind: "ship", carries: 40 });
    if (n % 10 === 3) Object.assign(counter, { price: 20, at: undefined });
  });
  const column = (offset) => String(file.grid.columns / 2 + offset).padStart(2, "0");
  const bridges = Array.from({ length: file.grid.rows }, (_, row) => ({
    between: [0, 1].map((offset) => column(offset) + String(row + 1).padStart(2, "0")),
    bridge: true,
  }));
  const rules = {
    ...{ ...file.rules, attrition: "5%", rations: 3, hungry_speed: -1, supply_range: 14 },
    ...{ new_depots: 3, forced_march: 1, digging: 2, detachments: 3, support: 2, replacements: 1 },
  };
  const calendar = { start: "1759-05-01", turn: "3d" };
  return { ...file, rules, calendar, places, counters, routes: bridges };
}

/** The same file with as many events as it can have, all of which are tried on every turn. */
export function withEveryEvent(file) {
  const events = Array.from({ length: 200 }, (_, n) => {
    const { side, name } = file.counters[(n * 7) % file.counters.length];
    const town = `Town ${1 + (n % 9)}`;
    return {
      ...{ name: `Omen ${n}`, chance: 5, repeats: true, tell: side, text: "A comet is seen." },
      when: [`${name} is on the map`, `not ${side} has troops at ${town}`, "not turn 200"],
      do: [
        `reinforce ${name} by 1d2`,
        n % 5 ? `show ${town} to ${side}` : `set works at ${town} to 1d3`,
      ],
    };
  });
  return { ...file, events };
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
