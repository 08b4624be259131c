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

/** @param {Shape} shape */
function pathOf({ outline, points }) {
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
export function drawShape(shape) {
  const { outline, points, width, size } = shape;
  const style = {
    fill: paint(shape.fill),
    stroke: paint(shape.stroke),
    "stroke-width": width,
    "stroke-dasharray": shape.dashed && 2.5 * width,
  };
  const [{ x, y }, radii] = points;
  if (outline === "ellipse")
    return svg("ellipse", { ...style, cx: x, cy: y, rx: radii.x, ry: radii.y });
  if (outline !== "text") return svg("path", { ...style, d: pathOf(shape) });
  const lettering = {
    "font-size": size,
    "font-weight": shape.bold && "bold",
    "font-style": shape.italic && "italic",
    "paint-order": "stroke",
  };
  return svg("text", { ...style, ...lettering, x, y: y + 0.35 * size }, shape.text);
}
