import { svg } from "../../shell/kit/dom.js";
import { drawShape, paint } from "./shapes.js";

/** @import {Scenario} from "../../shell/kit/types.js" */
/** @import {ChartData} from "./types.js" */

/**
 * All of the map that never changes.
 * @param {Scenario} scenario
 */
export function drawGround({ chart, picture }) {
  const { size, ground, shapes, backdrop } = /** @type {ChartData} */ (chart).ground;
  const [corner, opposite] = backdrop;
  return svg(
    "g",
    { "aria-hidden": true, "stroke-linecap": "round" },
    svg("rect", { width: size.x, height: size.y, fill: paint(ground) }),
    picture &&
      svg("image", {
        href: picture,
        ...corner,
        width: opposite.x - corner.x,
        height: opposite.y - corner.y,
        preserveAspectRatio: "none",
      }),
    shapes.map(drawShape),
  );
}

/**
 * The middle of the map, for the front page.
 * @param {Scenario} scenario
 */
export function drawCover(scenario) {
  const { ground, places, to_name } = /** @type {ChartData} */ (scenario.chart);
  const { x, y } = ground.size;
  const [width, height] = [Math.min(x, 760), Math.min(y, 560)];
  const names = places
    .filter(({ matters }) => matters)
    .map(({ name, point }) =>
      svg(
        "text",
        { x: point.x, y: point.y + to_name.y + 12, "font-size": 28, fill: "#4a3a28" },
        name,
      ),
    );
  return svg(
    "svg",
    {
      class: "cover",
      viewBox: [(x - width) / 2, (y - height) / 2, width, height].join(" "),
      preserveAspectRatio: "xMidYMid slice",
      "aria-hidden": true,
    },
    drawGround(scenario),
    names,
  );
}
