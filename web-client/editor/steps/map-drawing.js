// The draft's map as a working drawing. Marks keep their size on the screen as it is zoomed.

import { svg } from "../../shell/kit/dom.js";
import { isYes, listIn, nameOf, pointIn, wordOf } from "../draft/plan.js";

/** @import {Children} from "../../shell/kit/dom.js" */
/** @import {Draft} from "../draft/draft.js" */
/** @import {Item, Point} from "../draft/types.js" */

/** With more in view than this, none could be read. */
const mostLabels = 1500;

/**
 * From its place to a stack, in pixels. It sits in a cell, and above any other place.
 * @param {Draft} draft
 * @param {{place: number, side: number, isShared: boolean}} stack
 */
export function toStack({ plan }, { place, side, isShared }) {
  return [isShared ? 30 * side - 15 : 0, plan.places.isCell(place) ? 0 : -22];
}

/**
 * @param {Point} point
 * @param {...Children} children They are drawn in pixels, about the point.
 */
export function pinned(point, ...children) {
  return svg("g", { transform: `translate(${point})` }, svg("g", { class: "pinned" }, ...children));
}

/** @param {Point} point */
export function ring(point) {
  return pinned(point, svg("circle", { class: "chosen", r: 15 }));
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

/**
 * Round the places of a file that lists its cells, and has no grid.
 * @param {Draft} draft
 */
function drawListedCells({ file, plan }) {
  const corners = wordOf(file.map.grid) === "hex" ? 6 : 4;
  const half = Math.PI / corners;
  const notch = Math.PI / (corners === 6 ? 6 : 2);
  const turned = Math.round(Math.atan2(plan.step[1], plan.step[0]) / notch) * notch + half;
  const radius = Math.hypot(...plan.step) / 2 / Math.cos(half);
  return plan.points.map(([x, y], place) =>
    svg("polygon", {
      class: `cell listed ${wordOf(plan.places.itemAt(place)?.terrain)}`,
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
      line(points, `feature ${wordOf(feature.kind)}`),
      pinned(points[points.length >> 1], name),
    ];
  });
}

/**
 * @param {Draft} draft
 * @param {number} route
 * @returns {string} How it is drawn, or "" for a step that is only given a cost.
 */
function styleOf({ file, plan }, route) {
  const { kind, closed } = file.routes[route];
  const [one, other] = plan.ends[route];
  if (isYes(closed)) return "closed";
  const isStep = plan.lattice ? plan.areNeighbours(one, other) : file.map?.grid;
  return wordOf(kind) || (isStep ? "" : "road");
}

/**
 * Along the side between two cells.
 * @param {Point[]} course
 */
function barAcross([[x0, y0], [x1, y1]]) {
  const [x, y, dx, dy] = [(x0 + x1) / 2, (y0 + y1) / 2, 0.3 * (y1 - y0), 0.3 * (x0 - x1)];
  return `M${x - dx} ${y - dy}L${x + dx} ${y + dy}`;
}

/**
 * All of a kind are one shape, since there may be thousands.
 * @param {Draft} draft
 */
function drawRoutes(draft) {
  const /** @type {Map<string, string>} */ paths = new Map();
  for (const route of draft.plan.ends.keys()) {
    const course = courseOf(draft, route);
    const style = course.length > 0 && styleOf(draft, route);
    const path = style === "closed" ? barAcross(course) : `M${course.join("L")}`;
    if (style) paths.set(style, (paths.get(style) ?? "") + path);
  }
  return [
    svg("path", { class: "casing", d: [...paths.values()].join("") }),
    ...[...paths].map(([style, d]) => svg("path", { class: `route ${style}`, d })),
  ];
}

/**
 * @param {Draft} draft
 * @param {(point: Point) => boolean} isShown
 */
function drawCosts(draft, isShown) {
  const /** @type {Item[]} */ routes = draft.file.routes;
  const tags = routes.flatMap(({ cost }, route) => {
    const [from, to] = cost ? courseOf(draft, route) : [];
    if (!from || !isShown(from)) return [];
    const isBare = !styleOf(draft, route);
    if (Number(cost) === 1 && !(isBare && draft.plan.lattice)) return [];
    const /** @type {Point} */ middle = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    return [{ middle, cost, isBare }];
  });
  return (tags.length > mostLabels ? [] : tags).map(({ middle, cost, isBare }) =>
    pinned(
      middle,
      svg(
        "g",
        { class: isBare ? "cost fine" : "cost" },
        !isBare && svg("rect", { x: -9, y: -8, width: 18, height: 16, rx: 3 }),
        svg("text", { y: 4 }, String(cost)),
      ),
    ),
  );
}

/**
 * The places in view, with what is to be drawn of each. A plain one has only its number.
 * @param {Draft} draft
 * @param {(point: Point) => boolean} isShown
 */
function placesShown({ file, plan }, isShown) {
  const { places, points } = plan;
  const /** @type {Item[]} */ sides = file.sides;
  const capitals = sides.map(({ capital }) => places.find(capital));
  const depots = sides.map((side) => new Set(listIn(side.depots).map((each) => places.find(each))));
  return places.all
    .filter((index) => isShown(points[index]))
    .map((index) => {
      const item = places.itemAt(index) ?? {};
      const base = [0, 1].find((side) => capitals[side] === index || depots[side].has(index)) ?? -1;
      const owner = item.owner === undefined ? base : plan.sides.find(item.owner);
      const isNumbered = places.isCell(index)
        ? !nameOf(item)
        : file.map?.grid && /\d/.test(nameOf(item));
      return {
        item,
        point: points[index],
        name: (capitals.includes(index) ? "★ " : base >= 0 ? "▲ " : "") + places.nameOf(index),
        colour: owner < 0 ? "#4a3a28" : plan.colourOf(owner),
        isPlain: Boolean(isNumbered) && owner < 0 && !item.points,
      };
    });
}

/**
 * @param {ReturnType<typeof placesShown>} places
 * @param {number} pixel In the file's units. If it is not 0, a name that would cover another is left out.
 */
function drawPlaces(places, pixel) {
  if (places.length > mostLabels)
    return [svg("path", { class: "dots", d: places.map(({ point }) => `M${point}h0`).join("") })];
  const /** @type {typeof places} */ named = [];
  return places.map((place) => {
    const { item, point, name, colour } = place;
    const isCovered = named.some(
      (other) =>
        Math.abs(other.point[1] - point[1]) < 14 * pixel &&
        Math.abs(other.point[0] - point[0]) < 4 * (name.length + other.name.length) * pixel,
    );
    if (!isCovered) named.push(place);
    return pinned(
      point,
      svg("circle", { class: "place", r: 9, stroke: colour }),
      item.terrain && svg("circle", { class: `cell ${wordOf(item.terrain)}`, r: 7 }),
      Number(item.points) > 0 && svg("text", { class: "worth", y: 4 }, item.points),
      !isCovered && svg("text", { class: "name", y: 25 }, name),
    );
  });
}

/** @param {Draft} draft */
function drawStacks(draft) {
  const { plan } = draft;
  return plan.stacks.map(({ place, side, counters, isShared }) =>
    pinned(
      plan.points[place],
      svg(
        "g",
        { class: "starters", transform: `translate(${toStack(draft, { place, side, isShared })})` },
        svg("rect", { x: -14, y: -11, width: 28, height: 22, rx: 3, fill: plan.colourOf(side) }),
        svg("text", { y: 5 }, `×${counters.length}`),
      ),
    ),
  );
}

/**
 * What is the same however near one looks, but for a grid's cells.
 * @param {Draft} draft
 */
export function drawGround(draft) {
  const cells = draft.file.map?.grid && !draft.plan.lattice ? drawListedCells(draft) : [];
  return [...cells, ...drawFeatures(draft), ...drawRoutes(draft)];
}

/**
 * The numbers go under the roads, and the labels over them.
 * @param {Draft} draft
 * @param {{isShown: (point: Point) => boolean, withNumbers: boolean, pixel: number}} sight
 */
export function drawLettering(draft, { isShown, withNumbers, pixel }) {
  const places = placesShown(draft, isShown);
  const plain = withNumbers ? places.filter(({ isPlain }) => isPlain) : [];
  const others = places.filter(({ isPlain }) => !isPlain);
  return {
    numbers: plain.map(({ point, name }) =>
      pinned(point, svg("text", { class: "fine", y: 4 }, name)),
    ),
    labels: [...drawCosts(draft, isShown), ...drawPlaces(others, pixel), ...drawStacks(draft)],
  };
}
