// The table: the road, the farm, the walls, the woods and the stream.

import { svg } from "../../shell/kit/dom.js";
import { broadleaf, steadyRandom } from "../../shell/board-kit/drawing.js";

/** @import {Attributes} from "../../shell/kit/dom.js" */
/** @import {Spot} from "../../protocol/lexington.js" */
/** @import {Box, Ground} from "./types.js" */

/** @param {Spot[]} spots */
export function pathThrough(spots) {
  return `M${spots.map(({ x, y }) => `${x} ${y}`).join("L")}`;
}

/**
 * @param {Box} box
 * @param {Attributes} attributes
 */
export function drawBox({ least, most }, attributes) {
  return svg("rect", {
    x: least.x,
    y: least.y,
    width: most.x - least.x,
    height: most.y - least.y,
    ...attributes,
  });
}

/**
 * @param {Spot[]} corners Clockwise.
 * @param {Spot} spot
 */
function encloses(corners, { x, y }) {
  return corners.every((from, index) => {
    const to = corners[(index + 1) % corners.length];
    return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x) > 1500;
  });
}

/** @param {Spot[]} corners */
function drawBuilding([least, , most]) {
  const [ridge, inset] = [(least.y + most.y) / 2, 18];
  return [
    drawBox({ least, most }, { class: "roof" }),
    svg("path", {
      class: "roof-shade",
      d: `M${least.x} ${most.y}L${least.x + inset} ${ridge}H${most.x - inset}L${most.x} ${most.y}z`,
    }),
    svg("path", {
      class: "ink",
      d: `M${least.x} ${least.y}L${least.x + inset} ${ridge}H${most.x - inset}L${most.x} ${least.y}`,
    }),
  ];
}

/** @param {Ground} ground */
export function drawTable({
  size,
  road,
  stream,
  bridge,
  woods,
  buildings,
  walls,
  farmyard,
  landmarks,
}) {
  const random = steadyRandom(1775);
  const [across, pitch] = [Math.ceil(size.x / 36), 36];
  const spots = Array.from({ length: across * Math.ceil(size.y / pitch) }, (_, index) => ({
    x: Math.round(
      ((index % across) + (Math.floor(index / across) % 2) / 2) * pitch + random() * 14,
    ),
    y: Math.round(Math.floor(index / across) * pitch + random() * 14),
  }));
  const trees = spots
    .filter((spot) => woods.some((wood) => encloses(wood, spot)))
    .map(({ x, y }) =>
      svg("path", {
        class: random() < 0.4 ? "tree dark" : "tree",
        d: `M0 0${broadleaf}`,
        transform: `translate(${x} ${y + 16}) scale(1.7)`,
      }),
    );
  const tufts = spots
    .filter(() => random() < 0.09)
    .map(({ x, y }) => `M${x} ${y}l-5 -8M${x + 3} ${y}v-11M${x + 6} ${y}l5 -8`);
  /** @type {(kind: string, line: Spot[]) => SVGElement} */
  const stroke = (kind, line) => svg("path", { class: kind, d: pathThrough(line) });
  return svg(
    "g",
    { "aria-hidden": true },
    drawBox({ least: { x: 0, y: 0 }, most: size }, { class: "pasture" }),
    svg("path", { class: "tufts", d: tufts.join("") }),
    drawBox(farmyard, { class: "farmyard" }),
    [stroke("bank", stream), stroke("stream", stream), stroke("verge", road), stroke("road", road)],
    svg("path", {
      class: "bridge",
      d: `M${bridge.x - 32} ${bridge.y - 22}h64v44h-64z${[-16, 0, 16].map((x) => `M${bridge.x + x} ${bridge.y - 22}v44`).join("")}`,
    }),
    woods.map((wood) => svg("path", { class: "wood", d: `${pathThrough(wood)}z` })),
    trees,
    walls.flatMap((wall) => [stroke("wall", wall), stroke("stones", wall)]),
    buildings.flatMap(drawBuilding),
    landmarks.map(({ name, at }) =>
      svg(
        "text",
        {
          class: "landmark",
          x: at.x,
          y: at.y + (name.endsWith("Wall") || name === "Bridge" ? -28 : 7),
        },
        name,
      ),
    ),
    svg("path", { class: "scale-bar", d: `M30 ${size.y - 44}v12h250v-12` }),
    svg("text", { class: "landmark", x: 155, y: size.y - 44 }, "25 cm"),
  );
}

/**
 * @param {Box} box
 * @param {Spot} spot
 */
export function isInside({ least, most }, { x, y }) {
  return least.x <= x && x <= most.x && least.y <= y && y <= most.y;
}
