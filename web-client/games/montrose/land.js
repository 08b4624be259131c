// The Highlands: the coast, the mountains and the names of the low ground.

import { svg } from "../../shell/kit/dom.js";
import {
  compassRose,
  landWithWaterLines,
  neatline,
  shipAtAnchor,
  steadyRandom,
} from "../../shell/board-kit/drawing.js";
import { grid, squareAt } from "../../shell/board-kit/grid.js";

/** @import {Chart} from "./types.js" */

const border = 34;
const ground = grid({ columns: 10, rows: 9, side: 100, margin: border });
export const { centreOf, tile } = ground;
export const extent = { width: ground.extent.width + 24, height: ground.extent.height + 8 };

/** @param {Chart} chart */
export function squaresOf(chart) {
  return chart.map.rows.flatMap((signs, row) =>
    [...signs].flatMap((sign, column) =>
      sign === "~" ? [] : { square: squareAt(column, row), mountain: sign === "^" },
    ),
  );
}

/**
 * @param {Chart} chart
 * @param {string} square
 */
export function placeName(chart, square) {
  return chart.map.names[square] ?? `the mountains at ${square.toUpperCase()}`;
}

/**
 * Hills in profile, shaded on the east as the old engravers did.
 * @param {string} square
 * @param {() => number} random
 */
function drawPeaks(square, random) {
  const [x, y] = centreOf(square);
  return [
    [-20, -12],
    [20, -6],
    [-2, 16],
    [-24, 40],
    [22, 41],
  ].flatMap(([across, down]) => {
    const [width, height] = [20 + random() * 7, 24 + random() * 12].map(Math.round);
    const foot = `M${x + across - width + Math.round(random() * 6 - 3)} ${y + down}`;
    const up = `l${width * 0.6} ${-height * 0.7}l${width * 0.4} ${-height * 0.3}`;
    return [
      svg("path", { class: "peak", d: `${foot}${up}L${x + across + width} ${y + down}` }),
      svg("path", {
        class: "peak-shade",
        d: `${foot}m${width} ${-height}L${x + across + width} ${y + down}h${-width * 0.75}l-5 ${-height * 0.5}z`,
      }),
    ];
  });
}

/**
 * A name of several words takes two lines, so that it keeps to its square.
 * @param {number} x
 * @param {number} y
 * @param {string} name
 */
function hamletName(x, y, name) {
  const lines = name.length > 10 ? name.split(/ (?=\S+$)/) : [name];
  return svg(
    "g",
    { class: "hamlet" },
    lines.map((line, index) => svg("text", { x, y, dy: `${index + 1 - lines.length}em` }, line)),
  );
}

/** @param {Chart} chart */
export function drawLand(chart) {
  const random = steadyRandom(1644);
  const coast = chart.coast.shores
    .map((shore) => `M${shore.map((value) => value + border).join(" ")}Z`)
    .join("");
  const squares = squaresOf(chart);
  /** @type {(kind: string, x: number, y: number, text: string, turn?: number) => Element} */
  const label = (kind, x, y, text, turn = 0) =>
    svg("text", { class: kind, transform: `translate(${x} ${y}) rotate(${turn})` }, text);
  const firths = chart.map.firths.map((pair) => {
    const [[x, y], [, below]] = pair.map(centreOf);
    return svg("path", { class: "firth", d: `M${x - 48} ${(y + below) / 2}h96` });
  });
  return svg(
    "g",
    { "aria-hidden": true },
    neatline(extent, landWithWaterLines(coast)),
    squares.map(({ square, mountain }) =>
      tile(square, { class: mountain ? "square high" : "square" }),
    ),
    squares.flatMap(({ square, mountain }) => (mountain ? drawPeaks(square, random) : [])),
    firths,
    squares.map(({ square, mountain }) => {
      const [x, y] = centreOf(square);
      return (
        !mountain &&
        !chart.map.towns.includes(square) &&
        hamletName(x, y + 43, placeName(chart, square))
      );
    }),
    ground.coOrdinates(),
    label("water-name", 975, 745, "The German Sea", -52),
    compassRose([1000, 858]),
    shipAtAnchor([900, 880]),
    label("credit", 790, 52, chart.coast.credit),
  );
}
