// The Highlands: the coast, the mountains and the names of the low ground.

import { cellOf, squareAt } from "../../shell/board-parts.js";
import { svg } from "../../shell/dom.js";
import {
  compassRose,
  landWithWaterLines,
  shipAtAnchor,
  steadyRandom,
} from "../../shell/drawing.js";

/** @import {Point} from "../../shell/drawing.js" */
/** @import {Chart} from "./types.js" */

const side = 100;
const border = 34;
export const extent = { width: 10 * side + border + 30, height: 9 * side + border + 14 };

/**
 * @param {string} square
 * @returns {Point}
 */
export function centreOf(square) {
  const [column, row] = cellOf(square);
  return [border + (column + 0.5) * side, border + (row + 0.5) * side];
}

/**
 * @param {string} square
 * @param {import("../../shell/dom.js").Attributes} attributes
 * @param {number} [inset]
 */
export function tile(square, attributes, inset = 0) {
  const [x, y] = centreOf(square).map((middle) => middle - side / 2 + inset);
  return svg("rect", { x, y, width: side - 2 * inset, height: side - 2 * inset, ...attributes });
}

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
    landWithWaterLines(coast),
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
        label("hamlet", x, y + 41, placeName(chart, square))
      );
    }),
    [..."ABCDEFGHIJ"].map((letter, column) =>
      label("co-ordinate", centreOf(squareAt(column, 0))[0], 24, letter),
    ),
    chart.map.rows.map((_, row) =>
      label("co-ordinate", 17, centreOf(squareAt(0, row))[1] + 7, String(row + 1)),
    ),
    label("water-name", 975, 745, "The German Sea", -52),
    compassRose([1000, 858]),
    shipAtAnchor([900, 880]),
    label("credit", 790, 52, chart.coast.credit),
  );
}
