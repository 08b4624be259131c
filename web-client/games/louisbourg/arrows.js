import { fileUrl, svg } from "../../shell/kit/dom.js";

/** @import {Point} from "../../shell/board-kit/drawing.js" */
/** @import {Mark} from "../../protocol/louisbourg.js" */
/** @import {Chart} from "./chart.js" */

/**
 * @param {Point[]} course
 * @param {number} t From 0 at its start to 1 at its end.
 * @returns {Point}
 */
export function along([start, bend, end], t) {
  /** @param {0 | 1} axis */
  const at = (axis) =>
    (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * bend[axis] + t ** 2 * end[axis];
  return [at(0), at(1)];
}

/**
 * A landing comes in from the sea.
 * @param {Chart} chart
 * @param {Mark} mark
 * @returns {Point[] | null} Null if one of its ends was out of sight.
 */
function courseOf(chart, { kind, from, to }) {
  const end = kind === "assault" ? chart.fortress : to;
  if (from && end) return chart.course(from, end);
  if (kind !== "landing") return null;
  const [x, y] = chart.map.places[end ?? ""].point;
  return [
    [x - 150, y + 110],
    [x - 125, y - 5],
    [x, y],
  ];
}

/**
 * A general's arrow, broad at the head, that keeps to the right of its road.
 * @param {Point[]} course
 */
function arrowShape(course) {
  const length = Math.hypot(course[2][0] - course[0][0], course[2][1] - course[0][1]);
  const [first, neck, tip] = [24 / length, 1 - 56 / length, 1 - 24 / length];
  /** @type {(t: number, aside: number) => Point} */
  const beside = (t, aside) => {
    const [x, y] = along(course, t);
    const [nextX, nextY] = along(course, t + 0.01);
    const step = Math.hypot(nextX - x, nextY - y);
    return [x - ((nextY - y) / step) * (aside + 7), y + ((nextX - x) / step) * (aside + 7)];
  };
  /** @param {number} sign */
  const flank = (sign) => [
    ...Array.from({ length: 11 }, (_, index) =>
      beside(first + ((neck - first) * index) / 10, sign * (3 + index * 0.5)),
    ),
    beside(neck - 4 / length, sign * 18),
  ];
  return {
    points: [...flank(1), beside(tip, 0), ...flank(-1).reverse()].join(" "),
    middle: beside((first + neck) / 2, 0),
  };
}

/**
 * A token that keeps its size when the map is seen from afar.
 * @param {string | null} kind
 * @param {Point} point
 * @param {SVGElement | null} token
 * @param {Point} [aside]
 */
export function upright(kind, point, token, aside) {
  const moved = svg("g", { transform: aside && `translate(${aside})` }, token);
  return svg(
    "g",
    { class: kind, transform: `translate(${point})` },
    svg("g", { class: "upright" }, moved),
  );
}

/**
 * @param {Chart} chart
 * @param {Mark} mark
 * @param {"revealed" | "planned" | "sealed"} state
 */
export function drawMark(chart, mark, state) {
  const kind = `arrow ${chart.livery(mark.side)} ${mark.kind} ${state}`;
  const course = mark.kind === "gallery" || mark.kind === "battle" ? null : courseOf(chart, mark);
  if (!course) {
    const { point } = chart.map.places[mark.to ?? mark.from ?? ""];
    const change = `${mark.to ? "+" : "−"}${mark.count ?? ""}`;
    const token =
      mark.kind === "battle" ? swords() : mark.kind === "gallery" ? spade() : unseenEnd(change);
    return upright(kind, point, state === "sealed" ? seal() : token, [
      -42,
      mark.kind === "battle" ? -22 : 0,
    ]);
  }
  const { points, middle } = arrowShape(course);
  const count =
    mark.count &&
    svg("g", { class: "count" }, svg("circle", { r: 11 }), svg("text", { y: 5.5 }, mark.count));
  return svg(
    "g",
    { class: kind },
    svg("polygon", { points }),
    upright(null, middle, state === "sealed" ? seal() : count || null),
  );
}

function seal() {
  return svg("image", { href: fileUrl("seal.svg"), x: -18, y: -18, width: 36, height: 36 });
}

/**
 * Nobody saw which way they came or went, so it points nowhere.
 * @param {string} change
 */
export function unseenEnd(change) {
  return svg("g", { class: "unseen-end" }, svg("circle", { r: 16 }), svg("text", { y: 6 }, change));
}

function spade() {
  return svg(
    "g",
    { class: "token" },
    svg("circle", { r: 15 }),
    svg("path", {
      class: "solid",
      d: "M-4 -11h8v2.5h-3v8.5h4v6l-5 5l-5 -5v-6h4v-8.5h-3z",
      transform: "rotate(35)",
    }),
  );
}

export function swords() {
  return svg(
    "g",
    { class: "token" },
    svg("circle", { r: 15 }),
    svg("path", { d: "M-8 -8l16 16M8 -8l-16 16M2 8l6 -6M-2 8l-6 -6" }),
  );
}
