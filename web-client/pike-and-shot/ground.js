// The table: its squares, hills, woods, enclosures and earthworks.

import { svg } from "../shell/kit/dom.js";
import { broadleaf, hachures, steadyRandom } from "../shell/board-kit/drawing.js";
import { cellOf, grid, squareAt } from "../shell/board-kit/grid.js";

/** @import {Battle} from "../protocol/pike-and-shot.js" */

const cell = 64;
const margin = 22;
const columns = 12;
const rows = 10;
const table = grid({ columns, rows, side: cell, margin });
export const { centreOf, tile, extent } = table;

/**
 * @param {string} square
 * @param {() => number} random
 */
function drawWood(square, random) {
  const [x, y] = centreOf(square);
  const feet = [
    [-17, -8],
    [3, -11],
    [20, -6],
    [-8, 9],
    [12, 11],
    [-19, 27],
    [1, 29],
    [20, 28],
  ];
  return feet.map(([across, down]) =>
    svg("path", {
      class: random() < 0.4 ? "tree dark" : "tree",
      d: `M${x + across + random() * 5 - 2} ${y + down + random() * 3 - 1}${broadleaf}`,
    }),
  );
}

/** @param {string} square */
function drawEnclosure(square) {
  const [x, y] = centreOf(square);
  const across = cellOf(square)[0] % 2 === 0;
  const furrows = [-18, -9, 0, 9, 18].map((offset) =>
    across ? `M${x - 23} ${y + offset}h46` : `M${x + offset} ${y - 23}v46`,
  );
  return [
    svg("path", { class: "furrows", d: furrows.join("") }),
    tile(square, { class: "hedge", rx: 4 }, 3.5),
  ];
}

/**
 * One hill for each run of hill squares in a row.
 * @param {string} signs
 * @param {number} row
 */
function drawHills(signs, row) {
  return [...signs.matchAll(/\^+/g)].flatMap(({ index = 0, 0: run }) => {
    const [left, y] = centreOf(squareAt(index, row));
    const [x, across, down] = [
      left + ((run.length - 1) * cell) / 2,
      (run.length * cell) / 2,
      cell / 2,
    ];
    return [
      svg("ellipse", { class: "hilltop", cx: x, cy: y, rx: across * 0.62, ry: down * 0.55 }),
      hachures([x, y, across, down]),
    ];
  });
}

/** @param {Battle} battle */
export function drawGround({ ground }) {
  const random = steadyRandom(1643);
  /** @type {Record<string, string>} */
  const kinds = { ".": "open", "^": "hill", "*": "wood", "#": "enclosure" };
  const squares = ground.rows.flatMap((signs, row) =>
    [...signs].map((sign, column) => ({ square: squareAt(column, row), kind: kinds[sign] })),
  );
  const tufts = squares
    .filter(({ kind }) => kind === "open" && random() < 0.45)
    .map(({ square }) => {
      const [x, y] = centreOf(square).map((middle) => Math.round(middle + random() * 40 - 20));
      return `M${x} ${y}l-3 -5M${x + 2} ${y}v-7M${x + 4} ${y}l3 -5`;
    });
  return svg(
    "g",
    { "aria-hidden": true },
    squares.map(({ square, kind }) =>
      tile(square, { class: `square ${kind}`, "fill-opacity": (0.8 + random() * 0.2).toFixed(2) }),
    ),
    svg("path", { class: "tufts", d: tufts.join("") }),
    ground.rows.flatMap(drawHills),
    squares.flatMap(({ square, kind }) =>
      kind === "wood"
        ? drawWood(square, random)
        : kind === "enclosure"
          ? drawEnclosure(square)
          : [],
    ),
    svg("rect", { class: "ink", x: margin, y: margin, width: columns * cell, height: rows * cell }),
    table.coOrdinates(),
  );
}

/**
 * A parapet with a redan, along the edge of the square that is nearest the attacker.
 * @param {Battle} battle
 * @param {string} square
 */
export function drawEarthworks(battle, square) {
  const turn = battle.attacker === battle.armies[0].side ? 180 : 0;
  return svg(
    "g",
    { class: "earthworks", transform: `translate(${centreOf(square)}) rotate(${turn})` },
    drawParapet(),
  );
}

export function drawParapet() {
  const parapet = "M-32 -29h20l12 -7l12 7h20";
  return [
    svg("path", {
      class: "stakes",
      d: "M-28 -31v-8M-20 -31v-8M-11 -32l-3 -7M0 -37v-7M11 -32l3 -7M20 -31v-8M28 -31v-8",
    }),
    svg("path", { class: "bank", d: parapet }),
    svg("path", { class: "crest", d: parapet }),
  ];
}
