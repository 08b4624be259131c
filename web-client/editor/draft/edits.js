// Changes that reach into several parts of a file. Each is for use within a Draft's `change`, while
// its `plan` is still of the file as it was.

import { counted } from "../../shell/kit/dom.js";
import { listIn, nameOf, Plan } from "./plan.js";
import { handleOf } from "./reading.js";
import { rewriteInEvents } from "./sentences.js";

/** @import {Draft} from "./draft.js" */
/** @import {Item, Point} from "./types.js" */

/** The fields of each list that refer to places, and to sides. */
const referring = {
  places: { routes: ["between"], counters: ["at"], sides: ["depots", "capital"] },
  sides: { places: ["owner"], routes: ["only"], counters: ["side"] },
};

/**
 * @param {Item} file
 * @param {"places" | "sides"} list
 * @param {(reference: unknown, key: string) => unknown} rewrite Undefined takes the reference out, unless it is in an event, where it is left to be mended.
 */
export function rewriteReferences(file, list, rewrite) {
  const inAnEvent = (/** @type {string} */ name) => String(rewrite(name, "events") ?? name);
  const isKnown = (/** @type {string} */ name) =>
    inAnEvent(name) !== name ||
    file.places.some((/** @type {Item} */ each) => nameOf(each) === name);
  rewriteInEvents(file, list === "places" ? "place" : "side", inAnEvent, isKnown);
  for (const [other, keys] of Object.entries(referring[list])) {
    for (const item of file[other]) {
      for (const key of keys.filter((each) => listIn(item[each]).length > 0)) {
        const rewritten = listIn(item[key]).flatMap((reference) => rewrite(reference, key) ?? []);
        if (rewritten.length === 0) delete item[key];
        else item[key] = Array.isArray(item[key]) ? rewritten : rewritten[0];
      }
    }
  }
}

/**
 * Has whatever referred to these places refer to them as they now are.
 * @param {Draft} draft
 * @param {Plan} before
 * @param {(place: number) => number} moved Its index now, or -1 to leave its references alone.
 */
export function followPlaces({ file, reading }, before, moved) {
  const { places } = new Plan(file, reading);
  rewriteReferences(file, "places", (reference, key) => {
    const old = before.places.find(reference);
    const place = old < 0 ? -1 : moved(old);
    if (place < 0) return reference;
    return key === "between" ? places.end(place) : places.reference(place);
  });
}

/**
 * @param {Item[]} items
 * @param {string} name
 */
function isTaken(items, name) {
  const same = (/** @type {unknown} */ text) => String(text).toLowerCase() === name.toLowerCase();
  return items.some((item) => same(item.name) || same(item.id));
}

/**
 * "Place 4", or the first such that is free.
 * @param {Item[]} items
 * @param {(number: number) => string} named
 */
function freshName(items, named) {
  let number = items.length + 1;
  while (isTaken(items, named(number))) number++;
  return named(number);
}

/**
 * Changes a name or an id, and all that refers to it. One that is no longer its own is given an id,
 * so that its routes and counters are not taken for another's.
 * @param {Draft} draft
 * @param {"places" | "sides"} list
 * @param {number} entry
 * @param {"name" | "id"} key
 * @param {string | undefined} text
 */
export function rename({ file, reading }, list, entry, key, text) {
  const before = new Plan(file, reading)[list];
  const [item, index] = [file[list][entry], before.listed[entry]];
  const others = file[list].filter((/** @type {Item} */ other) => other !== item);
  if (text === undefined) delete item[key];
  else item[key] = text;
  const handle = handleOf(item);
  const isAnotherCell = before.isCell(before.find(handle)) && before.find(handle) !== index;
  if (handle ? isTaken(others, handle) || isAnotherCell : !before.isCell(index)) {
    const stem = (text ?? list.slice(0, -1)).toLowerCase().replace(/\s+/g, "-");
    item.id = freshName(others, (number) => `${stem}-${number}`);
  }
  const after = new Plan(file, reading)[list];
  rewriteReferences(file, list, (reference, field) => {
    const each = before.find(reference);
    if (each < 0 || (each !== index && after.nameOf(each) !== nameOf(item))) return reference;
    return field === "between" ? after.end(each) : after.reference(each);
  });
}

/**
 * Whatever was only laid out for show stays where it is shown.
 * @param {Draft} draft
 */
export function pinPlaces({ file, plan }) {
  const { points, size, places, lattice } = plan;
  places.listed.forEach((place, entry) => {
    if (!places.isCell(place)) file.places[entry].point = points[place];
  });
  if (lattice)
    file.grid.corners ??= [0, lattice.count - 1].map((cell) => points[cell].map(Math.round));
  file.map = { ...file.map, width: Math.round(size[0]), height: Math.round(size[1]) };
}

/**
 * @param {Draft} draft
 * @param {Point} point
 */
export function addPlace(draft, point) {
  pinPlaces(draft);
  const { places } = draft.file;
  places.push({ name: freshName(places, (number) => `Place ${number}`), point });
}

/**
 * Has a route go by way of a place. The two parts cost what the whole did, if that can be shared.
 * @param {Draft} draft
 * @param {number} route
 * @param {number} place
 */
export function divideRoute({ file, plan }, route, place) {
  const whole = file.routes[route];
  const [from, to] = listIn(whole.between);
  const half = Number(whole.cost) / 2;
  const parts = [
    {
      ...whole,
      between: [from, plan.places.end(place)],
      ...(half >= 1 && { cost: Math.ceil(half) }),
    },
    {
      ...whole,
      between: [plan.places.end(place), to],
      ...(half >= 1 && { cost: Math.floor(half) }),
    },
  ];
  file.routes.splice(route, 1, ...structuredClone(parts));
}

/**
 * @param {Draft} draft
 * @param {number} place
 * @returns {string[]} A sentence for each thing that would go with it.
 */
export function lossesWith({ file, plan }, place) {
  const isHere = (/** @type {unknown} */ reference) => plan.places.find(reference) === place;
  const routes = plan.routesAt(place).length;
  const /** @type {unknown[][]} */ starts = file.counters
      .map((/** @type {Item} */ { at }) => listIn(at))
      .filter((/** @type {unknown[]} */ at) => at.some(isHere));
  const stranded = starts.filter((at) => at.every(isHere)).length;
  const choosers = starts.length - stranded;
  return [
    routes > 0 && `${counted(routes, "route")} went with it.`,
    ...file.sides.flatMap((/** @type {Item} */ side) => [
      isHere(side.capital) && `${nameOf(side)} now has no capital.`,
      listIn(side.depots).some(isHere) && `${nameOf(side)} has lost a depot.`,
    ]),
    stranded > 0 && `${counted(stranded, "counter has", "counters have")} nowhere to begin.`,
    choosers > 0 && `${counted(choosers, "counter has", "counters have")} one choice fewer.`,
  ].filter(Boolean);
}

/**
 * With its routes. A cell loses only what was listed of it, and goes by its number again.
 * @param {Draft} draft
 * @param {number} place
 */
export function removePlace(draft, place) {
  const { file, plan } = draft;
  const entry = plan.places.entryOf(place);
  if (entry >= 0) file.places.splice(entry, 1);
  const isCell = plan.places.isCell(place);
  if (!isCell)
    file.routes = file.routes.filter(
      (/** @type {Item} */ _, /** @type {number} */ route) => !plan.ends[route].includes(place),
    );
  rewriteReferences(file, "places", (reference) =>
    plan.places.find(reference) !== place ? reference : plan.places.numberOf(place) || undefined,
  );
}

/**
 * On a grid it goes to the cell that is there, with its counters, and leaves its old cell's roads.
 * @param {Draft} draft
 * @param {number} place One that is listed.
 * @param {Point} point
 * @param {number} cell Or -1.
 */
export function movePlace(draft, place, point, cell) {
  const { file, plan } = draft;
  const item = /** @type {Item} */ (plan.places.itemAt(place));
  const wasOnACell = plan.places.isCell(place);
  if (cell < 0) {
    pinPlaces(draft);
    item.point = point;
    return;
  }
  delete item.point;
  item.cell = plan.places.numberOf(cell);
  const name = new Plan(file, draft.reading).places.reference(cell);
  rewriteReferences(file, "places", (reference, key) => {
    if (plan.places.find(reference) !== place) return reference;
    return key !== "between" ? name : plan.places.numberOf(wasOnACell ? place : cell);
  });
}
