// What changes about the places: their owners, and the fog.

import { svg } from "../../shell/kit/dom.js";
import { crossedSwords } from "../../shell/board-kit/drawing.js";
import { grouped } from "./chart.js";
import { drawShapes, movedTo, paint } from "./shapes.js";

/** @import {Situation} from "../../protocol/campaign.js" */
/** @import {Chart} from "./chart.js" */

/**
 * @param {Chart} chart
 * @param {string} id
 * @param {string} kind
 * @param {number} radius
 */
export function ring(chart, id, kind, radius) {
  const { x, y } = chart.place(id).point;
  return svg("circle", { class: kind, cx: x, cy: y, r: radius });
}

/**
 * @param {Chart} chart
 * @param {(readonly [place: string, side: string | null])[]} owners
 */
export function drawOwners(chart, owners) {
  const owned = owners.flatMap(([id, owner]) => (owner ? { ...chart.place(id), owner } : []));
  return [
    ...grouped(owned, ({ owner, radius, numbered }) => `${owner} ${radius} ${numbered}`).values(),
  ].map((places) => {
    const [{ owner, radius, numbered }] = places;
    const points = [0, radius - 3].map((each) => ({ x: each, y: each }));
    return svg(
      "g",
      { class: numbered && "fine" },
      drawShapes(
        [{ outline: "ellipse", points, stroke: chart.side(owner).pen, width: 6, size: 0 }],
        places.map(({ point }) => point),
      ),
    );
  });
}

/** @param {number} level */
export function earthworks(level) {
  const corners = Array.from({ length: 8 + 2 * level }, (_, n) => {
    const [angle, radius] = [(n * Math.PI) / (4 + level), n % 2 ? 29 : 42];
    return `${radius * Math.sin(angle)},${-radius * Math.cos(angle)}`;
  });
  return svg("polygon", { class: "earthworks", points: corners.join(" ") });
}

export function brokenBridge() {
  const d = "M-15 -15L15 15M15 -15L-15 15";
  return svg("g", { class: "broken" }, svg("path", { class: "edge", d }), svg("path", { d }));
}

/**
 * Works that have been dug, depots that have been built, and bridges that are down.
 * @param {Chart} chart
 * @param {Situation} board
 */
export function drawMarksOfWar(chart, { works = {}, depots = {}, cut = [] }) {
  /** @type {(point: {x: number, y: number}, shape: Element) => Element} */
  const at = (point, shape) => svg("g", { transform: movedTo(point) }, shape);
  const isDown = (/** @type {string[]} */ ends) =>
    cut.some(([one, other]) => ends.includes(one) && ends.includes(other));
  return [
    ...Object.entries(works)
      .filter(([id, level]) => level > chart.place(id).works)
      .map(([id, level]) => at(chart.place(id).point, earthworks(level))),
    ...Object.entries(depots).map(([id, side]) => {
      const d = `M${side === chart.data.sides[0].id ? -40 : 40} -14l12 21h-24z`;
      return at(
        chart.place(id).point,
        svg("path", { class: "depot", d, fill: paint(chart.side(side).pen) }),
      );
    }),
    ...chart.data.routes.flatMap(({ between, bridge }) =>
      bridge && isDown(between) ? at(bridge, svg("g", { class: "upright" }, brokenBridge())) : [],
    ),
  ];
}

let hazes = 0;

/**
 * A wash over all but the places that are in sight.
 * @param {Chart} chart
 * @param {Situation} board
 */
export function drawHaze(chart, board) {
  const { places, ground } = chart.data;
  if (board.turn === 0 || board.watched.length === places.length) return [];
  const id = `haze-${++hazes}`;
  const whole = { width: ground.size.x, height: ground.size.y };
  const stops = [svg("stop", { offset: 0.6 }), svg("stop", { offset: 1, "stop-opacity": 0 })];
  const clearings = board.watched.map((place) => ring(chart, place, "clearing", 118));
  return [
    svg("radialGradient", { id: `${id}-edge` }, stops),
    svg(
      "mask",
      { id },
      svg("rect", { ...whole, fill: "#fff" }),
      svg("g", { fill: `url(#${id}-edge)` }, clearings),
    ),
    svg("rect", { ...whole, class: "haze", mask: `url(#${id})` }),
  ];
}

/**
 * @param {string} colour
 * @param {string} [kind]
 */
export function swords(colour, kind = "") {
  return svg(
    "g",
    { class: `swords ${kind}` },
    svg("circle", { r: 17, fill: colour }),
    svg("path", { d: crossedSwords }),
  );
}
