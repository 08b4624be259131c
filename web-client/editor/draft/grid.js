// Laying a grid of places over the map, and painting its costs. Each is for use within a Draft's `change`.

import { removePlaces } from "./edits.js";
import { distance, Plan, spellingOf } from "./plan.js";

/** @import {Draft} from "./draft.js" */
/** @import {Item, Point} from "./types.js" */

/**
 * @typedef {object} GridWish
 * @property {"rows" | "columns" | "squares"} shape Hexes may lie in rows or in columns.
 * @property {number} across
 * @property {number[]} margins Left, top, right and bottom, as percentages.
 */

/** @type {Record<string, number | undefined>} */
export const usualCosts = { wood: 2, hill: 2, marsh: 3, mountain: 3 };

/** @param {number} column */
function lettersOf(column) {
  const letter = (/** @type {number} */ number) => String.fromCharCode(65 + number);
  return column < 26 ? letter(column) : letter(Math.floor(column / 26) - 1) + letter(column % 26);
}

/**
 * @param {Point} size
 * @param {GridWish} wish
 */
export function cellsOf([width, height], { shape, across, margins }) {
  const [left, top, right, bottom] = margins.map(
    (share, edge) => (share / 100) * (edge % 2 ? height : width),
  );
  const [slim, long] = [Math.sqrt(3) / 2, 2 / Math.sqrt(3)];
  // In steps between neighbours: from one column or row to the next, and a cell's own extent.
  const [pitch, extent] =
    shape === "rows"
      ? [
          [1, slim],
          [1, long],
        ]
      : shape === "columns"
        ? [
            [slim, 1],
            [long, 1],
          ]
        : [
            [1, 1],
            [1, 1],
          ];
  const stagger = [shape === "rows" ? 0.5 : 0, shape === "columns" ? 0.5 : 0];
  const step = (width - left - right) / ((across - 1) * pitch[0] + extent[0] + stagger[0]);
  const down = Math.floor(
    ((height - top - bottom) / step - extent[1] - stagger[1]) / pitch[1] + 1.3,
  );
  const cells = Array.from({ length: step > 0 ? across * Math.min(down, 60) : 0 }, (_, index) => {
    const [column, row] = [index % across, Math.floor(index / across)];
    const x = left + step * (extent[0] / 2 + column * pitch[0] + (row % 2) * stagger[0]);
    const y = top + step * (extent[1] / 2 + row * pitch[1] + (column % 2) * stagger[1]);
    return {
      name: `${lettersOf(column)}${row + 1}`,
      point: /** @type {Point} */ ([Math.round(x), Math.round(y)]),
    };
  });
  return { cells, step };
}

/**
 * In place of whatever places there were.
 * @param {Item} file
 * @param {GridWish} wish
 */
export function layGrid(file, wish) {
  const { size } = new Plan(file);
  const { cells, step } = cellsOf(size, wish);
  const staying = new Set(cells.map(({ name }) => name));
  removePlaces(file, (place) => !staying.has(file.places[place].name));
  file.map = {
    ...file.map,
    width: Math.round(size[0]),
    height: Math.round(size[1]),
    grid: wish.shape === "squares" ? "square" : "hex",
  };
  file.places = cells;
  file.routes = cells.flatMap((cell, index) =>
    cells
      .slice(index + 1, index + wish.across + 2)
      .filter(({ point }) => distance(point, cell.point) < 1.2 * step)
      .map(({ name }) => ({ between: [cell.name, name] })),
  );
}

/**
 * The cells that were painted impassable, and so were taken out of the file.
 * @param {Draft} draft
 * @returns {{name: string, point: Point}[]}
 */
export function holesIn({ kept, plan, file }) {
  const near = Math.hypot(...plan.step) / 2;
  const holes = file.map?.grid ? (kept.holes ?? []) : [];
  return holes.filter((/** @type {Item} */ { point }) =>
    plan.points.every((each) => distance(each, point) > near),
  );
}

/**
 * @param {Item} file
 * @param {{name: string, point: Point}} hole
 */
export function fillHole(file, { name, point }) {
  const { points, places, step } = new Plan(file);
  points.forEach((each, place) => {
    if (distance(each, point) < 1.2 * Math.hypot(...step))
      file.routes.push({ between: [name, places.reference(place)] });
  });
  return file.places.push({ name, point }) - 1;
}

/**
 * A step costs as much as the worse of its two cells, and only ships can cross water. A route that
 * has a kind, such as a road, keeps its own cost.
 * @param {Item} file
 * @param {(place: number) => boolean} touched
 * @param {Record<string, number | undefined>} costs By terrain.
 */
export function reckonCosts(file, touched, costs) {
  new Plan(file).ends.forEach((ends, index) => {
    const route = file.routes[index];
    if (route.kind || ends.includes(-1) || !ends.some(touched)) return;
    const terrains = ends.map((end) => spellingOf(file.places[end].terrain) || "open");
    route.cost = Math.max(...terrains.map((terrain) => costs[terrain] ?? 1));
    if (route.cost === 1) delete route.cost;
    if (terrains.includes("water")) route.for = ["ship"];
    else if (String(route.for) === "ship") delete route.for;
  });
}
