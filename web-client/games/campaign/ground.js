import { svg } from "../../shell/kit/dom.js";
import { Chart, grouped } from "./chart.js";
import { Lettering } from "./names.js";
import { boxAt, meets } from "./placing.js";
import { drawShapes, paint } from "./shapes.js";

/** @import {Scenario} from "../../shell/kit/types.js" */
/** @import {Box, ChartData, Shape, Stamp} from "./types.js" */

/** A browser passes over a path that is wholly out of sight, so a large map is drawn in patches. */
const patch = 1500;

/** @type {(stamp: Stamp, window: Box) => Element} */
function drawStamp({ shapes, at, fine }, window) {
  const patches = grouped(
    at.filter((point) => meets(window, boxAt(point, 300))),
    ({ x, y }) => `${Math.floor(x / patch)} ${Math.floor(y / patch)}`,
  );
  return svg(
    "g",
    { class: fine && "fine" },
    [...patches.values()].flatMap((points) => drawShapes(shapes, points)),
  );
}

/** @type {(shape: Shape, window: Box) => boolean} */
function reaches({ outline, points }, { middle, size }) {
  const corners = outline === "ellipse" ? [points[0]] : points;
  return /** @type {const} */ (["x", "y"]).every((axis) =>
    [1, -1].every((way) =>
      corners.some((point) => way * (point[axis] - middle[axis]) < size[axis] / 2 + 600),
    ),
  );
}

/**
 * All of the map that never changes or moves, as far as a window needs it.
 * @param {Scenario} scenario
 * @param {Box} window
 * @param {boolean} [isFar] It will never be looked at closely.
 */
export function drawGround({ chart, picture }, window, isFar = false) {
  const { cells, ground: sketch, signs } = /** @type {ChartData} */ (chart);
  const { size, ground, shapes, backdrop } = sketch;
  const [corner, opposite] = backdrop;
  const stamped = (/** @type {Stamp[]} */ stamps) =>
    stamps.filter(({ fine }) => !(fine && isFar)).map((stamp) => drawStamp(stamp, window));
  return svg(
    "g",
    { "aria-hidden": true, "stroke-linecap": "round", "text-anchor": "middle" },
    svg("rect", { width: size.x, height: size.y, fill: paint(ground) }),
    picture &&
      svg("image", {
        href: picture,
        ...corner,
        width: opposite.x - corner.x,
        height: opposite.y - corner.y,
        preserveAspectRatio: "none",
      }),
    stamped(cells),
    drawShapes(shapes.filter((shape) => reaches(shape, window))),
    stamped(signs),
  );
}

/** @param {Box} window */
export function viewBoxOf({ middle, size }) {
  return [middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y].join(" ");
}

/**
 * The map on a campaign's card: the whole of a picture or of a large map, or else its middle.
 * @param {Scenario} scenario
 */
export function drawCover(scenario) {
  const chart = new Chart(scenario);
  const { middle, size } = chart.sheet;
  const isWhole = scenario.picture || chart.isLarge;
  const window = isWhole
    ? chart.sheet
    : boxAt(middle, Math.min(size.x, 900), Math.min(size.y, 700));
  const lettering = new Lettering(chart, 330 / window.size.x, window);
  for (const place of lettering.places.filter(({ matters }) => matters).slice(0, 12))
    lettering.name(place);
  return svg(
    "svg",
    {
      class: "cover",
      viewBox: viewBoxOf(window),
      preserveAspectRatio: "xMidYMid slice",
      "aria-hidden": true,
    },
    drawGround(scenario, window, lettering.placer.isFar),
    lettering.element,
  );
}
