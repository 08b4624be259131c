// Format 1 had no grid: it listed every cell and every step, and had cells drawn round them.

import { cellsUnderPlaces, putOnCells, requireFormat2, tryGrid } from "./grid.js";
import { Lattice } from "./lattice.js";
import { distance, isYes, listIn, Plan, wordOf } from "./plan.js";
import { paintCells, usualEffects } from "./terrain.js";

/** @import {Draft} from "./draft.js" */
/** @import {Shape} from "./lattice.js" */
/** @import {Item, Point} from "./types.js" */

/**
 * The grid that the places of such a file lie on.
 * @param {Draft} draft
 */
function gridUnder({ file, plan: { points, step } }) {
  const isLevel = Math.round(Math.atan2(step[1], step[0]) / (Math.PI / 6)) % 2 === 0;
  const /** @type {Shape} */ shape =
      wordOf(file.map.grid) !== "hex" ? "squares" : isLevel ? "hex-rows" : "hex-columns";
  const [across, down] = [0, 1].map((axis) => {
    const along = points.map((point) => point[axis]);
    const [least, span] = [Math.min(...along), Math.max(...along) - Math.min(...along)];
    const leans = shape === (axis === 0 ? "hex-rows" : "hex-columns");
    const pitch = Math.hypot(...step) * (leans || shape === "squares" ? 1 : Math.sqrt(3) / 2);
    const steps = leans ? Math.round((2 * span) / pitch) / 2 : Math.round(span / pitch);
    return { least, pitch: span / steps || pitch, count: Math.max(2, Math.floor(steps) + 1) };
  });
  const fits = [false, true].map((isOdd) => {
    const layout = { shape, isOdd, columns: across.count, rows: down.count };
    const unplaced = new Lattice(layout, [
      [0, 0],
      [1, 1],
    ]);
    const corners = [0, unplaced.count - 1].map((cell) => {
      const [columns, rows] = unplaced.stepsTo(cell);
      const point = [across.least + columns * across.pitch, down.least + rows * down.pitch];
      return /** @type {Point} */ (point.map(Math.round));
    });
    const lattice = new Lattice(layout, corners);
    const miss = (/** @type {Point} */ point) =>
      distance(point, lattice.middle(lattice.cellAt(point)));
    const error = points.reduce((sum, point) => sum + miss(point), 0);
    return { error, stagger: isOdd ? "odd" : "even", corners };
  });
  const { stagger, corners } = fits[fits[1].error < fits[0].error ? 1 : 0];
  return { shape, stagger, columns: across.count, rows: down.count, corners };
}

/**
 * Leaves listed only the routes that differ from the grid's steps, and closes any step that it lacked.
 * @param {Item} file
 * @param {Plan} plan
 */
function dropPlainSteps(file, { lattice, places, ends, areNeighbours }) {
  const joined = new Set();
  file.routes = file.routes.filter((/** @type {Item} */ route, /** @type {number} */ index) => {
    const [one, other] = [...ends[index]].sort((a, b) => a - b);
    if (!areNeighbours(one, other)) return true;
    const terrains = [places.paint[one], places.paint[other]];
    const isWet = terrains.includes("water");
    const isForShips = route.for ? String(route.for) === "ship" : wordOf(route.kind) === "water";
    if (!route.kind || isWet === isForShips) joined.add(`${one} ${other}`);
    if (route.kind) return true;
    const usualCost = Math.max(...terrains.map((terrain) => file.grid.costs[terrain] ?? 1));
    const isUsual = isWet ? isForShips : !route.for;
    if (isUsual && !route.only && Number(route.cost ?? 1) === usualCost) return false;
    route.cost ??= 1;
    if (isWet) route.for ??= ["infantry", "cavalry", "artillery"];
    return true;
  });
  const isOpen = (/** @type {number} */ cell) => places.paint[cell] !== "impassable";
  for (const cell of [...places.paint.keys()].filter(isOpen)) {
    for (const next of lattice?.neighbours(cell) ?? []) {
      if (next > cell && isOpen(next) && !joined.has(`${cell} ${next}`))
        file.routes.push({ between: [places.end(cell), places.end(next)], closed: true });
    }
  }
}

/**
 * @param {Item} file
 * @param {Plan} plan
 */
function dropPlainPlaces(file, { places }) {
  file.places = file.places.filter((/** @type {Item} */ item, /** @type {number} */ entry) => {
    const cell = places.listed[entry];
    if (!places.isCell(cell)) return true;
    item.hides = isYes(item.hides);
    if (item.hides === listIn(file.grid.hides).includes(places.paint[cell])) delete item.hides;
    if (!item.id && String(item.name) === item.cell) delete item.name;
    return Object.keys(item).length > 1;
  });
}

/**
 * It plays as it did, and can then be fitted and painted as any grid can.
 * @param {Draft} draft
 */
export async function keepAsAGrid(draft) {
  requireFormat2(draft);
  const costs = { ...usualEffects.costs, ...draft.kept.costs };
  const grid = { ...gridUnder(draft), costs, hides: [...usualEffects.hides] };
  await tryGrid(draft, grid);
  const { plan, reading } = draft;
  draft.change((file) => {
    file.map = { ...file.map, width: Math.round(plan.size[0]), height: Math.round(plan.size[1]) };
    delete file.map.grid;
    file.grid = grid;
    const laid = new Plan(file, reading);
    const cells = cellsUnderPlaces(laid);
    putOnCells(file, laid, cells);
    const used = new Set(cells.values());
    const holes = [...laid.places.paint.keys()].filter((cell) => !used.has(cell));
    paintCells(
      grid,
      /** @type {Lattice} */ (laid.lattice),
      holes.map((cell) => [cell, "impassable"]),
    );
    dropPlainSteps(file, new Plan(file, reading));
    dropPlainPlaces(file, new Plan(file, reading));
  });
}
