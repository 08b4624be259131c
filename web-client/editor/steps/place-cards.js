// The controls for the place or the route that is picked.

import { group } from "../../shell/board-kit/board-parts.js";
import { button, h } from "../../shell/kit/dom.js";
import {
  control,
  findingsBox,
  form,
  labelled,
  numberIn,
  placePicker,
  wordList,
} from "../forms/controls.js";
import { pinPlaces } from "../draft/edits.js";
import * as fields from "../forms/fields.js";
import { listIn, nameOf } from "../draft/plan.js";

/** @import {Draft} from "../draft/draft.js" */

/**
 * @typedef {object} Picking
 * @property {(list: "places" | "routes", index: number) => void} pick
 * @property {(one: number, other: number) => void} join
 * @property {() => void} remove
 */

/**
 * @param {Draft} draft
 * @param {number} place
 * @param {0 | 1} axis
 */
function coordinate(draft, place, axis) {
  /** @param {string} typed */
  const move = (typed) =>
    draft.change(
      (file) => {
        pinPlaces(file);
        file.places[place].point[axis] = numberIn(typed.trim()) ?? 0;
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
export function placeCard(draft, place, { pick, join, remove }) {
  const { file, plan } = draft;
  const path = ["places", place];
  const routes = plan.routesAt(place).map((route) => {
    const far = plan.ends[route].findIndex((end) => end !== place);
    const name =
      nameOf(file.places[plan.ends[route][far]]) || String(listIn(file.routes[route].between)[far]);
    return button(name, () => pick("routes", route), {
      class: "choice",
      "aria-label": `The route to ${name}`,
    });
  });
  return h(
    "section",
    { class: "picked", "aria-label": "The picked place" },
    form(draft, path, fields.place),
    group("Routes to", [
      ...routes,
      placePicker(draft, "Join it to", (other) => join(place, other)),
    ]),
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
    button("Remove this place", remove),
  );
}

/**
 * @param {Draft} draft
 * @param {number} route
 * @param {Picking} picking
 */
export function routeCard(draft, route, { pick, remove }) {
  const path = ["routes", route];
  const ends = listIn(draft.file.routes[route].between).map((reference, end) => {
    const place = draft.plan.ends[route][end];
    /** @param {number} other */
    const mend = (other) =>
      draft.change(() => draft.put([...path, "between", end], draft.plan.places.reference(other)));
    return place < 0
      ? placePicker(draft, `In place of “${reference}”`, mend)
      : button(nameOf(draft.file.places[place]), () => pick("places", place), { class: "choice" });
  });
  return h(
    "section",
    { class: "picked", "aria-label": "The picked route" },
    group("The route between", ends),
    form(draft, path, fields.route),
    wordList(draft, [...path, "for"], "Only for", fields.troops),
    h(
      "p",
      { class: "hint" },
      "With none picked, water is for ships and the rest is for the others.",
    ),
    findingsBox(path),
    button("Remove this route", remove),
  );
}
