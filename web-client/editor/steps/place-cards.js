// The controls for the place or the route that is picked.

import { group } from "../../shell/board-kit/board-parts.js";
import { button, fill, h } from "../../shell/kit/dom.js";
import { paintPlaces } from "./brush.js";
import {
  control,
  findingsBox,
  fold,
  form,
  hasAny,
  labelled,
  menu,
  numberIn,
  placePicker,
  wordList,
} from "../forms/controls.js";
import { pinPlaces } from "../draft/edits.js";
import * as fields from "../forms/fields.js";
import { listIn } from "../draft/plan.js";

/** @import {Draft} from "../draft/draft.js" */
/** @import {Item, Path} from "../draft/types.js" */

/**
 * @typedef {object} Picking
 * @property {(place: number) => void} pickPlace
 * @property {(route: number, ends?: number[]) => void} pickRoute A step that is not listed has only its ends.
 * @property {(one: number, other: number) => void} join
 * @property {() => void} remove
 */

/**
 * @param {Draft} draft
 * @param {number} place
 * @param {0 | 1} axis
 */
function coordinate(draft, place, axis) {
  const path = ["places", draft.plan.places.entryOf(place), "point", axis];
  /** @param {string} typed */
  const move = (typed) =>
    draft.change(
      () => {
        pinPlaces(draft);
        draft.put(path, numberIn(typed.trim()) ?? 0);
      },
      { shown: true },
    );
  const input = h("input", {
    value: draft.plan.points[place][axis],
    inputmode: "numeric",
    onchange: ({ target }) => move(target.value),
  });
  return labelled(axis === 0 ? "From the left" : "From the top", input);
}

/**
 * @param {Draft} draft
 * @param {number} place
 * @param {Picking} picking
 */
function routeButtons(draft, place, { pickRoute, join }) {
  const { file, plan } = draft;
  const { places, lattice, ends } = plan;
  /** @type {(name: string, pick: () => void) => HTMLElement} */
  const to = (name, pick) =>
    button(name, pick, { class: "choice", "aria-label": `The route to ${name}` });
  const routes = plan.routesAt(place);
  const listed = routes.map((route) => {
    const far = ends[route].findIndex((end) => end !== place);
    const name = places.nameOf(ends[route][far]) || String(listIn(file.routes[route].between)[far]);
    return to(name, () => pickRoute(route));
  });
  const steps = (lattice && places.isCell(place) ? lattice.neighbours(place) : [])
    .filter((next) => places.paint[next] !== "impassable")
    .filter((next) => !routes.some((route) => ends[route].includes(next)))
    .sort((one, other) => one - other)
    .map((next) => to(places.nameOf(next), () => pickRoute(-1, [place, next])));
  return group("Routes to", [
    ...listed,
    ...steps,
    placePicker(draft, "Join it to", (other) => join(place, other)),
  ]);
}

/**
 * @param {Draft} draft
 * @param {number} cell
 */
function terrainMenu(draft, cell) {
  const paints = [...fields.terrains, "impassable"];
  const why = h("small", { role: "status" });
  const chosen = () => paints.indexOf(draft.plan.places.paint[cell]);
  const options = paints.map((paint) => /** @type {[string, string]} */ ([paint, paint]));
  const select = menu({ "data-key": "cell-terrain" }, options, chosen(), (paint) => {
    draft.change(() => fill(why, paintPlaces(draft, [cell], paint)));
    select.selectedIndex = chosen();
  });
  const field = labelled(`Terrain of ${draft.plan.places.numberOf(cell)}`, select);
  field.append(why);
  return field;
}

/**
 * @param {Draft} draft
 * @param {Path} path
 * @param {Item} [blank]
 */
function means(draft, path, blank = undefined) {
  const own = fields.meansOfAPlace;
  return fold("Fort, forage and income", hasAny(draft, path, own), form(draft, path, own, blank));
}

/**
 * A cell is listed in the file once something is typed for it.
 * @param {Draft} draft
 * @param {number} cell
 * @param {Picking} picking
 */
function cellParts(draft, cell, picking) {
  const { places } = draft.plan;
  if (places.paint[cell] === "impassable" && !places.itemAt(cell))
    return [terrainMenu(draft, cell)];
  const [item, number] = [places.itemAt(cell), places.numberOf(cell)];
  const path = ["places", item ? places.entryOf(cell) : draft.file.places.length];
  const own = fields.place
    .filter(({ key }) => !["terrain", "hides"].includes(key) || item?.[key] !== undefined)
    .map((field) => (field.key === "name" ? { ...field, usual: number } : field));
  return [
    form(draft, path, own, { cell: number }),
    terrainMenu(draft, cell),
    means(draft, path, { cell: number }),
    routeButtons(draft, cell, picking),
    findingsBox(path),
    button("Clear this cell", picking.remove),
  ];
}

/**
 * @param {Draft} draft
 * @param {number} place
 * @param {Picking} picking
 */
function placeParts(draft, place, picking) {
  const path = ["places", draft.plan.places.entryOf(place)];
  const cell = draft.get([...path, "cell"]) !== undefined && fields.cell;
  return [
    form(draft, path, cell ? [cell, ...fields.place] : fields.place),
    means(draft, path),
    routeButtons(draft, place, picking),
    findingsBox(path),
    h(
      "details",
      {},
      h("summary", {}, "Position and id"),
      h(
        "div",
        { class: "fields" },
        coordinate(draft, place, 0),
        coordinate(draft, place, 1),
        labelled("Id", control(draft, path, fields.id)),
      ),
    ),
    button("Remove this place", picking.remove),
  ];
}

/**
 * @param {Draft} draft
 * @param {number} place
 * @param {Picking} picking
 */
export function placeCard(draft, place, picking) {
  const parts = draft.plan.places.isCell(place) ? cellParts : placeParts;
  return h(
    "section",
    { class: "picked", "aria-label": "The picked place" },
    parts(draft, place, picking),
  );
}

/**
 * A step is listed in the file once something is typed for it.
 * @param {Draft} draft
 * @param {number} route Or -1 for a step that is not.
 * @param {number[]} ends
 * @param {Picking} picking
 */
export function routeCard(draft, route, ends, { pickPlace, remove }) {
  const { places, areNeighbours } = draft.plan;
  const path = ["routes", route < 0 ? draft.file.routes.length : route];
  const /** @type {Item} */ item = draft.get(path) ?? {
      between: ends.map((end) => places.end(end)),
    };
  const endButtons = listIn(item.between).map((reference, end) => {
    /** @param {number} other */
    const mend = (other) =>
      draft.change(() => draft.put([...path, "between", end], draft.plan.places.end(other)));
    return ends[end] < 0
      ? placePicker(draft, `In place of “${reference}”`, mend)
      : button(places.nameOf(ends[end]), () => pickPlace(ends[end]), { class: "choice" });
  });
  const isStep = areNeighbours(ends[0], ends[1]);
  const own = isStep ? fields.step : item.closed ? [...fields.route, fields.closed] : fields.route;
  return h(
    "section",
    { class: "picked", "aria-label": "The picked route" },
    group("The route between", endButtons),
    form(draft, path, own, item),
    wordList(draft, [...path, "for"], "Only for", fields.troops, item),
    h(
      "p",
      { class: "hint" },
      "With none picked, water is for ships and the rest is for the others.",
    ),
    findingsBox(path),
    button(isStep ? "Make it an ordinary step" : "Remove this route", remove),
  );
}
