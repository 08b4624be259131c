// Laying a grid, and changing it. The server numbers the cells, so each change waits for it.

import { followPlaces, pinPlaces, rewriteReferences } from "./edits.js";
import { listIn, Plan, wordOf } from "./plan.js";
import { gridIn } from "./reading.js";
import { paintCells, signs, usualEffects } from "./terrain.js";

/** @import {Draft} from "./draft.js" */
/** @import {Lattice} from "./lattice.js" */
/** @import {Item} from "./types.js" */

/** @type {WeakMap<Draft, Promise<unknown>>} */
const lastChange = new WeakMap();

/**
 * Throws the server's first objection to it.
 * @param {Draft} draft
 * @param {Item} grid
 * @param {Item} [map]
 */
export async function tryGrid({ file, reading }, grid, map = file.map) {
  const trial = { format: 2, map: { width: map?.width, height: map?.height }, grid };
  const { problems } = await reading.check(trial);
  const objection = problems.find(({ path }) => path.startsWith("grid"));
  const plan = new Plan(trial, reading);
  if (!plan.lattice) throw new Error(objection?.message ?? "That grid cannot be laid.");
  return plan;
}

/**
 * Each cell keeps its paint, its roads and all that is on it, whatever it is now numbered.
 * @param {Draft} draft
 * @param {Item} fields
 * @param {Plan} after A plan of the new grid alone.
 */
function refit(draft, fields, after) {
  const { file, plan } = draft;
  const [from, to] = [plan.lattice, /** @type {Lattice} */ (after.lattice)];
  const moved = (/** @type {number} */ place) =>
    from && plan.places.isCell(place) ? to.cellIn(from.positionOf(place)) : -1;
  const cut = [...plan.inUse].find((place) => plan.places.isCell(place) && moved(place) < 0);
  if (cut !== undefined)
    throw new Error(
      `That would cut off ${plan.places.nameOf(cut)}, which has a name, a route or a counter. Move or clear that first.`,
    );
  draft.change(
    () => {
      for (const [key, value] of Object.entries(fields)) draft.put(["grid", key], value);
      plan.places.listed.forEach((place, entry) => {
        if (moved(place) >= 0) file.places[entry].cell = after.places.numberOf(moved(place));
      });
      followPlaces(draft, plan, (place) =>
        after.places.numberOf(moved(place)) === plan.places.numberOf(place) ? -1 : moved(place),
      );
    },
    { shown: true },
  );
}

/**
 * One at a time, in the order that they were asked for.
 * @param {Draft} draft
 * @param {(grid: Item) => Item} fieldsFor What is to be different. Undefined takes a field out.
 */
export function changeGrid(draft, fieldsFor) {
  const change = async () => {
    const grid = gridIn(draft.file);
    if (!grid) return;
    const fields = fieldsFor(grid);
    refit(draft, fields, await tryGrid(draft, { ...grid, ...fields }));
  };
  const done = (lastChange.get(draft) ?? Promise.resolve()).then(change, change);
  lastChange.set(draft, done);
  return done;
}

/** @param {Draft} draft */
export function requireFormat2({ file }) {
  if (Number(file.format) !== 2)
    throw new Error("The server has not yet read this file, so it cannot have a grid.");
}

/**
 * The places that there are stay as they are.
 * @param {Draft} draft
 * @param {string} shape
 */
export async function layGrid(draft, shape) {
  requireFormat2(draft);
  const { file, plan, picture } = draft;
  const columns = 12;
  const rows = Math.max(2, Math.min(40, Math.round((columns * plan.size[1]) / plan.size[0])));
  const grid = { shape, columns, rows, ...structuredClone(usualEffects) };
  // With nothing else on it, the sheet is whatever size the grid needs.
  const isBare = !picture && file.places.length + listIn(file.map?.features).length === 0;
  const [width, height] = isBare ? [] : plan.size.map(Math.round);
  await tryGrid(draft, grid, { width, height });
  draft.change(() => {
    draft.put(["map", "width"], width);
    draft.put(["map", "height"], height);
    draft.put(["grid"], grid);
  });
}

/**
 * Each listed place that is not on a cell, with the free cell that it lies in.
 * @param {Plan} plan
 * @returns {Map<number, number>}
 */
export function cellsUnderPlaces({ lattice, places, points }) {
  const taken = new Set(places.listed);
  const cells = new Map();
  for (const place of places.listed.filter((each) => !places.isCell(each))) {
    const cell = lattice?.cellAt(points[place]) ?? -1;
    if (cell < 0 || taken.has(cell) || places.paint[cell] === "impassable") continue;
    taken.add(cell);
    cells.set(place, cell);
  }
  return cells;
}

/**
 * Their terrain becomes the grid's paint. For use within a `change`.
 * @param {Item} file
 * @param {Plan} plan
 * @param {Map<number, number>} cells By place.
 */
export function putOnCells(file, { places, lattice }, cells) {
  const /** @type {[number, string][]} */ paint = [];
  for (const [place, cell] of cells) {
    const item = /** @type {Item} */ (places.itemAt(place));
    item.cell = places.numberOf(cell);
    delete item.point;
    if (!Object.hasOwn(signs, wordOf(item.terrain))) continue;
    paint.push([cell, wordOf(item.terrain)]);
    delete item.terrain;
  }
  paintCells(file.grid, /** @type {Lattice} */ (lattice), paint);
  rewriteReferences(file, "places", (reference, key) => {
    const cell = key === "between" ? cells.get(places.find(reference)) : undefined;
    return cell === undefined ? reference : places.numberOf(cell);
  });
}

/**
 * Their routes were drawn as roads, and stay so. For use within a `change`.
 * @param {Draft} draft
 */
export function putPlacesOnTheGrid({ file, plan }) {
  const cells = cellsUnderPlaces(plan);
  plan.ends.forEach((ends, route) => {
    if (ends.some((end) => cells.has(end))) file.routes[route].kind ??= "road";
  });
  putOnCells(file, plan, cells);
}

/**
 * Each cell that is in use stays as a place. For use within a `change`.
 * @param {Draft} draft
 */
export function removeGrid(draft) {
  const { file, plan } = draft;
  const { places, points } = plan;
  pinPlaces(draft);
  for (const cell of [...plan.inUse].filter((place) => places.isCell(place))) {
    const item = places.itemAt(cell) ?? file.places[file.places.push({}) - 1];
    delete item.cell;
    Object.assign(item, { name: places.nameOf(cell), point: points[cell].map(Math.round) });
    if (!["open", "impassable"].includes(places.paint[cell])) item.terrain ??= places.paint[cell];
  }
  rewriteReferences(file, "places", (reference) => {
    const place = places.find(reference);
    return places.isCell(place) ? places.reference(place) : reference;
  });
  file.routes = file.routes.filter((/** @type {Item} */ route) => !route.closed);
  delete file.grid;
}
