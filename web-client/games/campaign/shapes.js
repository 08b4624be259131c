// The server describes the map and the symbols as shapes, for the mail as for this board.

import { svg } from "../../shell/kit/dom.js";

/** @import {Shape, Spot} from "./types.js" */

/** @param {number | undefined} colour */
export function paint(colour) {
  return colour === undefined ? "none" : `#${colour.toString(16).padStart(6, "0")}`;
}

/** @param {Spot} spot */
const at = ({ x, y }) => `${x} ${y}`;
/** @type {(one: Spot, other: Spot) => string} */
const halfway = (one, other) => at({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

/** @param {Spot} spot */
export function movedTo(spot) {
  return `translate(${at(spot)})`;
}

/** @param {Spot[]} points */
export function lineThrough(points) {
  return `M${points.map(at).join("L")}`;
}

/**
 * @param {Shape} shape
 * @param {Spot} origin
 */
function pathOf({ outline, points: own }, origin) {
  const points = own.map(({ x, y }) => ({ x: x + origin.x, y: y + origin.y }));
  if (outline === "ellipse") {
    const [{ x, y }, radii] = [points[0], own[1]];
    const half = (/** @type {number} */ way) => `a${at(radii)} 0 1 0 ${2 * way * radii.x} 0`;
    return `M${x - radii.x} ${y}${half(1)}${half(-1)}Z`;
  }
  const last = points.length - 1;
  if (outline === "polygon") return `${lineThrough(points)}Z`;
  if (outline === "blob") {
    const bends = points.map(
      (point, i) => `Q${at(point)} ${halfway(point, points[i === last ? 0 : i + 1])}`,
    );
    return `M${halfway(points[last], points[0])}${bends.join("")}Z`;
  }
  if (outline === "line" || points.length < 3) return lineThrough(points);
  const bends = points
    .slice(1, last)
    .map(
      (point, i) =>
        `Q${at(point)} ${i + 2 === last ? at(points[last]) : halfway(point, points[i + 2])}`,
    );
  return `M${at(points[0])}${bends.join("")}`;
}

/** @param {Shape} shape */
function styleOf({ fill, stroke, width, dashed, sheer }) {
  return {
    fill: paint(fill),
    "fill-opacity": sheer && 0.35,
    stroke: paint(stroke),
    "stroke-width": width,
    "stroke-dasharray": dashed && 2.5 * width,
  };
}

/**
 * @param {Shape} shape
 * @param {Spot} origin
 */
function drawText(shape, origin) {
  const { size, bold, italic, text, points } = shape;
  const lettering = {
    x: origin.x + points[0].x,
    y: origin.y + points[0].y + 0.35 * size,
    "font-size": size,
    "font-weight": bold && "bold",
    "font-style": italic && "italic",
    "paint-order": "stroke",
  };
  return svg("text", { ...styleOf(shape), ...lettering }, text);
}

/** So many lines of one kind, such as a large map's roads, are drawn as one. */
const mostInAPath = 100;

/**
 * Draws the shapes about each of the origins, in few elements.
 * @param {Shape[]} shapes
 * @param {Spot[]} [origins]
 */
export function drawShapes(shapes, origins = [{ x: 0, y: 0 }]) {
  /** @type {Shape[][]} */
  const runs = [];
  const kindOf = (/** @type {Shape} */ { fill, stroke, width, dashed }) =>
    fill === undefined && `${stroke} ${width} ${dashed}`;
  for (const shape of shapes) {
    const run = runs.at(-1);
    const kind = kindOf(shape);
    if (run && kind && kind === kindOf(run[0]) && run.length < mostInAPath) run.push(shape);
    else runs.push([shape]);
  }
  return runs.flatMap(
    /** @returns {Element[]} */ (run) => {
      if (run[0].outline === "text") return origins.map((origin) => drawText(run[0], origin));
      const d = origins.flatMap((origin) => run.map((shape) => pathOf(shape, origin))).join("");
      return [svg("path", { ...styleOf(run[0]), d })];
    },
  );
}
