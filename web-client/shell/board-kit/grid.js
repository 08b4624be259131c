import { svg } from "../kit/dom.js";

/** @import {Attributes} from "../kit/dom.js" */
/** @import {Point} from "./drawing.js" */

/**
 * The column and row of a square such as "c4", from 0.
 * @param {string} square
 * @returns {[number, number]}
 */
export function cellOf(square) {
  return [square.charCodeAt(0) - "a".charCodeAt(0), Number(square.slice(1)) - 1];
}

/**
 * @param {number} column
 * @param {number} row
 */
export function squareAt(column, row) {
  return `${String.fromCharCode("a".charCodeAt(0) + column)}${row + 1}`;
}

/**
 * Squares with their letters above and their numbers on the left, in a margin.
 * @param {{columns: number, rows: number, side: number, margin: number}} measures
 */
export function grid({ columns, rows, side, margin }) {
  /** @type {(square: string) => Point} */
  const centreOf = (square) => {
    const [column, row] = cellOf(square);
    return [margin + (column + 0.5) * side, margin + (row + 0.5) * side];
  };
  /** @type {(square: string, attributes: Attributes, inset?: number) => SVGElement} */
  const tile = (square, attributes, inset = 0) => {
    const [x, y] = centreOf(square).map((middle) => middle - side / 2 + inset);
    return svg("rect", { x, y, width: side - 2 * inset, height: side - 2 * inset, ...attributes });
  };
  /** @type {(x: number, y: number, text: string) => SVGElement} */
  const label = (x, y, text) =>
    svg("text", { class: "co-ordinate", x, y, "font-size": margin * 0.66 }, text);
  const coOrdinates = () => [
    ...Array.from({ length: columns }, (_, column) =>
      label(margin + (column + 0.5) * side, margin * 0.72, squareAt(column, 0)[0].toUpperCase()),
    ),
    ...Array.from({ length: rows }, (_, row) =>
      label(margin * 0.47, margin * 1.22 + (row + 0.5) * side, String(row + 1)),
    ),
  ];
  const extent = { width: columns * side + margin + 6, height: rows * side + margin + 6 };
  return { centreOf, tile, coOrdinates, extent };
}
