// The draft's map as a working drawing. Marks keep their size on the screen as it is zoomed.

import { svg } from "../../shell/kit/dom.js";
import { holesIn } from "../draft/grid.js";
import { listIn, nameOf, pointIn, spellingOf } from "../draft/plan.js";

/** @import {Children} from "../../shell/kit/dom.js" */
/** @import {Draft} from "../draft/draft.js" */
/** @import {Item, Point} from "../draft/types.js" */

/** From a place to a stack of each side, in pixels. */
export const toStack = [
  [-13, -24],
  [13, -24],
];

/**
 * @param {Point} point
 * @param {...Children} children They are drawn in pixels, about the point.
 */
export function pinned(point, ...children) {
  return svg("g", { transform: `translate(${point})` }, svg("g", { class: "pinned" }, ...children));
}

/**
 * @param {Point[]} points
 * @param {string} kind
 */
export function line(points, kind) {
  return svg("polyline", { class: kind, points: points.join(" ") });
}

/**
 * @param {Draft} draft
 * @param {number} route
 * @returns {Point[]} Nothing, if it has no two ends.
 */
export function courseOf({ plan }, route) {
  const ends = plan.ends[route] ?? [];
  return ends.length === 2 && !ends.includes(-1) ? ends.map((end) => plan.points[end]) : [];
}

/** @param {Item} feature */
export function pointsOf(feature) {
  return listIn(feature.points)
    .map(pointIn)
    .filter((point) => point !== undefined);
}

/** @param {Draft} draft */
function drawCells(draft) {
  const { file, plan } = draft;
  const corners = spellingOf(file.map.grid) === "hex" ? 6 : 4;
  const half = Math.PI / corners;
  const notch = Math.PI / (corners === 6 ? 6 : 2);
  const turned = Math.round(Math.atan2(plan.step[1], plan.step[0]) / notch) * notch + half;
  const radius = Math.hypot(...plan.step) / 2 / Math.cos(half);
  return [...plan.points, ...holesIn(draft).map(({ point }) => point)].map(([x, y], place) =>
    svg("polygon", {
      class: `cell ${file.places[place] ? spellingOf(file.places[place].terrain) : "impassable"}`,
      points: Array.from({ length: corners }, (_, n) => [
        x + radius * Math.cos(turned + 2 * half * n),
        y + radius * Math.sin(turned + 2 * half * n),
      ]).join(" "),
    }),
  );
}

/** @param {Draft} draft */
function drawFeatures({ file }) {
  return listIn(file.map?.features).flatMap((feature) => {
    const points = pointsOf(feature);
    if (points.length === 0) return [];
    const name = svg("text", { class: "feature-name" }, nameOf(feature));
    return [
      line(points, `feature ${spellingOf(feature.kind)}`),
      pinned(points[points.length >> 1], name),
    ];
  });
}

/** @param {Draft} draft */
function drawRoutes(draft) {
  const /** @type {Item[]} */ routes = draft.file.routes;
  const /** @type {Element[]} */ costs = [];
  const lines = routes.flatMap(({ kind, cost }, route) => {
    const course = courseOf(draft, route);
    if (course.length === 0) return [];
    const isDrawn = kind || !draft.file.map?.grid;
    const [[x0, y0], [x1, y1]] = course;
    if (cost && Number(cost) !== 1) {
      const tag = isDrawn && svg("rect", { x: -9, y: -8, width: 18, height: 16, rx: 3 });
      costs.push(
        pinned(
          [(x0 + x1) / 2, (y0 + y1) / 2],
          svg(
            "g",
            { class: isDrawn ? "cost" : "cost fine" },
            tag,
            svg("text", { y: 4 }, String(cost)),
          ),
        ),
      );
    }
    return isDrawn ? [line(course, "casing"), line(course, `route ${spellingOf(kind)}`)] : [];
  });
  return [...lines, ...costs];
}

/** @param {Draft} draft */
function drawPlaces({ file, plan }) {
  const /** @type {Item[]} */ sides = file.sides;
  const capitals = sides.map(({ capital }) => plan.places.find(capital));
  const depots = sides.map((side) => listIn(side.depots).map((depot) => plan.places.find(depot)));
  return plan.points.map((point, index) => {
    const place = file.places[index];
    const base =
      [0, 1].find((side) => capitals[side] === index || depots[side].includes(index)) ?? -1;
    const owner = place.owner === undefined ? base : plan.sides.find(place.owner);
    const isPlain = file.map?.grid && owner < 0 && !place.points && /\d/.test(nameOf(place));
    const sign = capitals.includes(index) ? "★ " : base >= 0 ? "▲ " : "";
    return pinned(
      point,
      !isPlain &&
        svg("circle", {
          class: "place",
          r: 9,
          stroke: owner < 0 ? "#4a3a28" : plan.colourOf(owner),
        }),
      Number(place.points) > 0 && svg("text", { class: "worth", y: 4 }, place.points),
      svg("text", { class: isPlain ? "fine" : "name", y: isPlain ? 4 : 25 }, sign + nameOf(place)),
    );
  });
}

/** @param {Draft} draft */
function drawStacks({ plan }) {
  return plan.stacks.map(({ place, side, counters }) =>
    pinned(
      plan.points[place],
      svg(
        "g",
        { class: "starters", transform: `translate(${toStack[side]})` },
        svg("rect", { x: -12, y: -11, width: 24, height: 22, rx: 3, fill: plan.colourOf(side) }),
        svg("text", { y: 5 }, counters.length),
      ),
    ),
  );
}

/** @param {Draft} draft */
export function drawPlan(draft) {
  const cells = draft.file.map?.grid ? drawCells(draft) : [];
  return [
    ...cells,
    ...drawFeatures(draft),
    ...drawRoutes(draft),
    ...drawPlaces(draft),
    ...drawStacks(draft),
  ];
}
