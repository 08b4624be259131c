// A campaign's map on paper: one sheet, and for a map that cannot be read on one, as many as it needs.

import { Chart } from "../../games/campaign/chart.js";
import { drawGround, viewBoxOf } from "../../games/campaign/ground.js";
import { Lettering } from "../../games/campaign/names.js";
import { drawOwners } from "../../games/campaign/places.js";
import { boxAt } from "../../games/campaign/placing.js";
import { fill, h, svg } from "../../shell/kit/dom.js";
import { labelled } from "../forms/controls.js";

/** @import {Box} from "../../games/campaign/types.js" */
/** @import {Scenario} from "../../shell/kit/types.js" */

/** The room on an A4 or a Letter sheet, in pixels of 1/96 inch. */
const paper = { short: 660, long: 900 };
/** Print can be read at a smaller size than a screen can. */
const sharpness = 1.35;
/** Pixels to a unit. At the second, a cell takes one of the printed counters. */
const enlargements = { "to read": 0.3, "to put the counters on": 0.66 };
/** Each sheet repeats this many units of the next, so that every place is whole on one of them. */
const overlap = 300;

/**
 * @param {Scenario} scenario
 * @param {Chart} chart
 * @param {Box} window
 * @param {number} scale
 */
function sheetOf(scenario, chart, window, scale) {
  const lettering = new Lettering(chart, scale * sharpness, window);
  // A number has only one spot, and a name can go round it. One that is under a sign is not missed.
  const places = [...lettering.places].sort(
    (one, other) => Number(other.numbered) - Number(one.numbered),
  );
  const nameless = places.filter(
    (place) => !lettering.name(place) && !(place.numbered && lettering.placer.numberSize),
  );
  lettering.legends();
  const { isFar } = lettering.placer;
  const owners = lettering.places.map(({ id, owner }) => /** @type {const} */ ([id, owner]));
  const map = svg(
    "svg",
    { viewBox: viewBoxOf(window), role: "img", "aria-label": "The map" },
    drawGround(scenario, window, isFar),
    drawOwners(chart, owners),
    lettering.element,
  );
  return { map, isReadable: nameless.length === 0 };
}

/** @type {(chart: Chart, room: {x: number, y: number}, scale: number) => {window: Box, title: string}[]} */
function windowsOn({ sheet: { size: whole } }, room, scale) {
  const [across, down] = /** @type {const} */ (["x", "y"]).map((axis) => {
    const size = room[axis] / scale;
    const length = Math.max(1, Math.ceil((whole[axis] - overlap) / (size - overlap)));
    return Array.from({ length }, (_, n) => size / 2 + n * (size - overlap));
  });
  return down.flatMap((y, row) =>
    across.map((x, column) => ({
      window: boxAt({ x, y }, room.x / scale, room.y / scale),
      title: `row ${row + 1} of ${down.length}, column ${column + 1} of ${across.length}`,
    })),
  );
}

/** @param {Scenario} scenario */
export function printedMap(scenario) {
  const chart = new Chart(scenario);
  const { x, y } = chart.sheet.size;
  const room = x > y ? { x: paper.long, y: paper.short } : { x: paper.short, y: paper.long };
  const whole = sheetOf(scenario, chart, chart.sheet, Math.min(room.x / x, room.y / y));
  const element = h("section", { class: x > y ? "printed-map wide" : "printed-map" }, whole.map);
  if (whole.isReadable) return element;

  const parts = h("div");
  /** @param {number} scale */
  const enlarge = (scale) =>
    fill(
      parts,
      (scale ? windowsOn(chart, room, scale) : []).map(({ window, title }) =>
        h(
          "figure",
          {},
          h("figcaption", {}, `${scenario.title}: ${title}`),
          sheetOf(scenario, chart, window, scale).map,
        ),
      ),
    );
  const sizes = Object.entries(enlargements).filter(
    ([, scale]) => windowsOn(chart, room, scale).length > 1,
  );
  const choice = h(
    "select",
    { onchange: ({ target }) => enlarge(Number(target.value)) },
    sizes.map(([purpose, scale]) =>
      h(
        "option",
        { value: scale },
        `${windowsOn(chart, room, scale).length} more sheets, ${purpose}`,
      ),
    ),
    h("option", { value: 0 }, "No more sheets"),
  );
  enlarge(Number(choice.value));
  element.prepend(
    h(
      "div",
      { class: "row unprinted" },
      labelled("Not every name fits on one sheet. Print", choice),
    ),
  );
  element.append(parts);
  return element;
}
