// Maps that are hard to letter, and a measure of what covers what on one.

import { seededRandom } from "./fixtures.js";

const syllables = "ash by brook castle don ford ham ington Mill over ster upon Wood wick".split(
  " ",
);

function nameMaker(random) {
  const used = new Set();
  return function fresh() {
    const parts = Array.from(
      { length: 2 + Math.floor(random() * 3) },
      () => syllables[Math.floor(random() * syllables.length)],
    );
    const name = parts
      .join("")
      .toLowerCase()
      .replace(/^./, (first) => first.toUpperCase());
    return used.has(name) ? fresh() : (used.add(name), name);
  };
}

function armies(places, size) {
  return ["Red", "Blue"].flatMap((side, n) =>
    Array.from({ length: size }, (_, each) => ({
      side,
      name: `${side} brigade ${each + 1}`,
      kind: ["infantry", "cavalry", "artillery"][each % 3],
      strength: 8 + each,
      speed: 2 + (each % 3),
      sight: 2,
      at: places[n][each % places[n].length],
    })),
  );
}

/** Places with long names in clumps, some almost on top of each other. */
export function scatteredCampaign(seed, count = 45) {
  const random = seededRandom(seed);
  const name = nameMaker(random);
  const places = [];
  while (places.length < count) {
    const near = random() < 0.25 && places.at(-1)?.point;
    const point = [0, 1].map((axis) =>
      Math.round(near ? near[axis] + 5 + random() * 25 : random() * [1000, 700][axis]),
    );
    places.push({ name: name(), point, points: Number(random() < 0.25) });
  }
  places.sort((one, other) => one.point[0] - other.point[0]);
  const apart = (one, other) =>
    Math.hypot(one.point[0] - other.point[0], one.point[1] - other.point[1]);
  const routes = places.flatMap((place, n) =>
    places
      .slice(0, n)
      .sort((one, other) => apart(place, one) - apart(place, other))
      .slice(0, 2)
      .map((other) => ({ between: [place.name, other.name], cost: 1 + Number(random() < 0.3) })),
  );
  const names = places.map((place) => place.name);
  return {
    title: `Scattered ${seed}`,
    turns: 20,
    sides: [
      { name: "Red", depots: [names[0]] },
      { name: "Blue", depots: [names.at(-1)] },
    ],
    places,
    routes,
    counters: armies([names.slice(0, 8), names.slice(-8)], 12),
  };
}

export const cellAt = (column, row) =>
  [column, row].map((each) => String(each).padStart(2, "0")).join("");

/** A painted grid with towns. Each army has a wing at the top and one at the bottom, near the enemy's. */
export function paintedGrid(columns, rows, shape = "hex-columns") {
  const random = seededRandom(columns);
  const name = nameMaker(random);
  const middle = Math.floor(columns / 2);
  const wings = (side) =>
    [2, rows - 4].flatMap((top) =>
      [0, 1, 2, 3].map((n) => [middle + side * (2 + (n % 2)), top + n]),
    );
  const towns = Array.from({ length: Math.ceil((columns * rows) / 60) }, (_, n) => [
    1 + ((n * 37 + 3) % columns),
    1 + ((n * 23 + 5) % rows),
  ]);
  const signAt = (column, row) => {
    const isAt = ([x, y]) => x === column && y === row;
    if (towns.some(isAt)) return "t";
    if ([...wings(-1), ...wings(1)].some(isAt)) return ".";
    const height = Math.sin(column / 2.3) + Math.cos(row / 1.9 + column / 7) + random() * 0.8;
    return height > 2.45
      ? "#"
      : height > 2
        ? "m"
        : height > 1.4
          ? "h"
          : height < -1.4
            ? "~"
            : height < -1.1
              ? "s"
              : height < -0.4
                ? "w"
                : ".";
  };
  const line = (length, item) => Array.from({ length }, (_, n) => item(n + 1));
  const cells = (some) => some.map((cell) => cellAt(...cell));
  return {
    format: 2,
    title: `A grid of ${columns * rows}`,
    turns: 20,
    grid: {
      ...{ shape, columns, rows, numbering: { first: "0101" } },
      terrain: line(rows, (row) => line(columns, (column) => signAt(column, row)).join("")),
      costs: { wood: 2, hill: 2, marsh: 3, mountain: 3 },
    },
    sides: [{ name: "Red" }, { name: "Blue" }],
    places: [...new Set(cells(towns))].map((cell, n) => ({ cell, name: name(), points: n % 3 })),
    counters: armies([cells(wings(-1)), cells(wings(1))], 12),
  };
}

/** Both sides take the computer's advice until the turn has come, and then the first seals its marches. */
export async function playUpTo(turn, seats) {
  for (;;) {
    for (const seat of seats) {
      const { board, prompt, outcome } = await seat.view();
      if (outcome) return;
      if (prompt) await seat.order((await seat.get("suggestion")).text);
      if (seat === seats[0] && board.turn >= turn && board.stage === "marches") return;
    }
  }
}

/**
 * In the browser: what lies on what in a drawing, by the room that each thing really takes.
 * @param {SVGSVGElement} map
 */
export function measureOverlaps(map) {
  const things = (selector, kind) =>
    [...map.querySelectorAll(selector)].map((element) => {
      const { left, right, top, height } = element.getBoundingClientRect();
      // A line of text has room above and below its letters.
      const size = element.getAttribute("font-size") * element.getScreenCTM().a;
      const spare = kind === "name" ? (height - size) / 2 : 0;
      const words = element.getAttribute("data-at") ?? element.textContent;
      return {
        what: `${kind} ${words}`,
        kind,
        left,
        right,
        top: top + spare,
        bottom: top + height - spare,
      };
    });
  const solid = [
    ...things(".names text", "name"),
    ...things(".stack", "stack"),
    ...things(".milestone, .swords", "tag"),
  ];
  const meet = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  const overlaps = solid.flatMap((one, n) =>
    solid.slice(0, n).flatMap((other) => (meet(one, other) ? `${one.what} / ${other.what}` : [])),
  );
  const under = ({ x, y }) =>
    solid.filter((each) => x > each.left && x < each.right && y > each.top && y < each.bottom);
  const pointsOn = (path) =>
    Array.from({ length: 41 }, (_, n) =>
      new DOMPoint(
        path.getPointAtLength((n / 40) * path.getTotalLength()).x,
        path.getPointAtLength((n / 40) * path.getTotalLength()).y,
      ).matrixTransform(path.getScreenCTM()),
    );
  const [shafts, heads] = [".course .shaft", ".tip .head"].map((selector) => [
    ...map.querySelectorAll(selector),
  ]);
  // A march may go through a place where troops stand, or where they are fighting.
  for (const { what, kind } of shafts.flatMap(pointsOn).flatMap(under))
    if (kind === "name" || what.startsWith("tag turn")) overlaps.push(`arrow / ${what}`);
  const isHidden = (head) => pointsOn(head).filter((point) => under(point).length > 0).length > 20;
  const count = (kind) => solid.filter((each) => each.kind === kind).length;
  return {
    overlaps: [...new Set(overlaps)],
    hiddenHeads: heads.filter(isHidden).length,
    ...{ names: count("name"), stacks: count("stack"), tags: count("tag"), arrows: heads.length },
  };
}
