// Changes that reach into several parts of a file. Each is for use within a Draft's `change`.

import { Index, listIn, nameOf, Plan, spellingOf } from "./plan.js";

/** @import {Item, Point} from "./types.js" */

/** The fields of each list that refer to places, and to sides. */
const referring = {
  places: { routes: ["between"], counters: ["at"], sides: ["depots", "capital"] },
  sides: { places: ["owner"], routes: ["only"], counters: ["side"] },
};

/**
 * @param {Item} file
 * @param {"places" | "sides"} list
 * @param {(reference: unknown) => unknown} rewrite Undefined takes the reference out.
 */
function rewriteReferences(file, list, rewrite) {
  for (const [other, keys] of Object.entries(referring[list])) {
    for (const item of file[other]) {
      for (const key of keys.filter((each) => listIn(item[each]).length > 0)) {
        const rewritten = listIn(item[key]).flatMap((reference) => rewrite(reference) ?? []);
        if (rewritten.length === 0) delete item[key];
        else item[key] = Array.isArray(item[key]) ? rewritten : rewritten[0];
      }
    }
  }
}

/**
 * "Place 4", or the first such that is free.
 * @param {Item[]} items
 * @param {string} stem
 */
function freshName(items, stem) {
  const index = new Index(items);
  let number = items.length + 1;
  while (index.isTaken(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

/**
 * Changes a name or an id, and all that refers to it. One that is no longer its own is given an id,
 * so that its routes and counters are not taken for another's.
 * @param {Item} file
 * @param {"places" | "sides"} list
 * @param {number} index
 * @param {"name" | "id"} key
 * @param {string | undefined} text
 */
export function rename(file, list, index, key, text) {
  const before = new Index(file[list]);
  const item = file[list][index];
  const others = file[list].filter((/** @type {Item} */ other) => other !== item);
  const isFree = (/** @type {unknown} */ name) =>
    spellingOf(name) !== "" && !new Index(others).isTaken(name);
  if (text === undefined) delete item[key];
  else item[key] = text;
  if (!isFree(item.id ?? item.name))
    item.id = freshName(others, String(text ?? list.slice(0, -1)))
      .toLowerCase()
      .replace(/\s+/g, "-");
  const after = new Index(file[list]);
  const references = file[list].map((/** @type {Item} */ _, /** @type {number} */ each) =>
    each === index || spellingOf(nameOf(file[list][each])) === spellingOf(item.name)
      ? after.reference(each)
      : null,
  );
  rewriteReferences(file, list, (reference) => references[before.find(reference)] ?? reference);
}

/**
 * Those that were only laid out for show stay where they are shown.
 * @param {Item} file
 */
export function pinPlaces(file) {
  const { points, size } = new Plan(file);
  points.forEach((point, index) => (file.places[index].point = point));
  file.map = { ...file.map, width: Math.round(size[0]), height: Math.round(size[1]) };
}

/**
 * @param {Item} file
 * @param {Point} point
 */
export function addPlace(file, point) {
  pinPlaces(file);
  file.places.push({ name: freshName(file.places, "Place"), point });
}

/**
 * With their routes.
 * @param {Item} file
 * @param {(place: number) => boolean} goes
 */
export function removePlaces(file, goes) {
  const { places, ends } = new Plan(file);
  const isGone = (/** @type {number} */ place) => place >= 0 && goes(place);
  file.routes = file.routes.filter(
    (/** @type {Item} */ _, /** @type {number} */ route) => !ends[route].some(isGone),
  );
  rewriteReferences(file, "places", (reference) =>
    isGone(places.find(reference)) ? undefined : reference,
  );
  file.places = file.places.filter(
    (/** @type {Item} */ _, /** @type {number} */ place) => !goes(place),
  );
}
