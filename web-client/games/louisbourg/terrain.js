import { svg } from "../../shell/kit/dom.js";
import {
  cartouche,
  compassRose,
  hachures,
  landWithWaterLines,
  outline,
  shipAtAnchor,
  strewn,
} from "../../shell/board-kit/drawing.js";

/** @import {Chart} from "./chart.js" */

const spruce = "v-4h-7l5-7h-3l5-11l5 11h-3l5 7h-7";
const bog = "h20m-15 3h11m-6-3v-7m-3 7l-3-5m9 5l3-5";

/**
 * Two uneven coats of green under a wood.
 * @param {number[]} wood x, y and the two radii.
 */
function woodWash([x, y, across, down]) {
  return [14, 38].map((margin) => {
    /** @type {import("../../shell/board-kit/drawing.js").Point[]} */
    const edge = Array.from({ length: 18 }, (_, index) => {
      const angle = (index * Math.PI) / 9;
      const swell = 1 + 0.1 * Math.sin(5 * angle + x + margin);
      return [
        x + Math.cos(angle) * (across + margin) * swell,
        y - 8 + Math.sin(angle) * (down + margin) * swell,
      ];
    });
    return svg("path", { class: "wood-wash", d: outline(edge, 12) });
  });
}

/** The town's blocks, inside a ditch and a line of bastions that face the land. */
function fortress() {
  const walls =
    "M-62 -62l-24 -4l-8 24l16 6l2 14l-20 4l-8 22l26 10l10 14l-12 16l8 22l26 -6l18 6l4 18l26 6l12 -20l20 -4l14 12l22 -12l-6 -22l14 -26l14 -10l-8 -22l-16 0l-20 -34l-44 -8l-40 4z";
  const blocks = [-40, -18, 4, 26].flatMap((y, row) =>
    [-52, -28, -4, 20, 44]
      .filter((_, column) => row > 0 || column < 4)
      .map((x) => `M${x + row * 2} ${y}h18v15h-18z`),
  );
  return [
    svg("path", { class: "ditch", d: walls }),
    svg("path", { class: "walls", d: walls }),
    svg("path", { class: "buildings", d: blocks.join("") }),
  ];
}

/** @type {Record<string, (() => SVGElement[]) | undefined>} */
const features = {
  fortress,
  battery: () => [svg("path", { class: "walls", d: "M-44 52l6 -9l34 8l38 -14l8 8l-44 17z" })],
  village: () => [
    svg("path", {
      class: "buildings",
      d: "M-62 6v-9l7 -6l7 6v9zM-46 -8v-9l7 -6l7 6v9zM44 -14v-9l7 -6l7 6v9z",
    }),
  ],
  lighthouse: () => [
    svg("path", { class: "paper-fill", d: "M62 44l3 -34h10l3 34zM64 10v-8l6 -5l6 5v8z" }),
    svg("path", { class: "ink", d: "M58 4h-9M82 4h9M60 -3l-7 -6M80 -3l7 -6M64 22h12M63 33h14" }),
  ],
};

/**
 * Everything on the map that never changes.
 * @param {Chart} chart
 */
export function drawTerrain(chart) {
  const { map } = chart;
  const routes = chart.routes.map(({ between: [from, to], boat }) => {
    const [start, bend, end] = chart.course(from, to);
    const d = `M${start}Q${bend} ${end}`;
    return boat
      ? svg("path", { class: "boat-route", d })
      : svg("g", {}, svg("path", { class: "path-edge", d }), svg("path", { class: "path", d }));
  });
  return svg(
    "g",
    { "aria-hidden": true },
    landWithWaterLines(
      map.coasts.map((coast) => outline(coast, coast.length > 10 ? 7 : 3)).join(""),
    ),
    map.spruce.flatMap(woodWash),
    map.hills.map(hachures),
    strewn(bog, map.bog, "bog"),
    strewn(spruce, map.spruce, "spruce"),
    routes,
    Object.values(map.places).map(({ point, feature }) =>
      svg("g", { transform: `translate(${point})` }, features[feature ?? ""]?.()),
    ),
    map.waters.map(({ name, point: [x, y], size }) =>
      svg("text", { class: "water-name", x, y, "font-size": size }, name),
    ),
    map.ships.map(shipAtAnchor),
    compassRose(map.compass),
    cartouche(map.cartouche, map.title),
  );
}
