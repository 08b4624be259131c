// What stands on the map: towns, armies, old battlefields and Montrose's line of march.

import { pressable, svg } from "../../shell/kit/dom.js";
import { crossedSwords, pointer } from "../../shell/board-kit/drawing.js";
import { centreOf, placeName, squaresOf, tile } from "./land.js";

/** @import {Campaign, Regiment} from "../../protocol/montrose.js" */
/** @import {Chart} from "./types.js" */

/**
 * @param {Chart} chart
 * @param {string} id
 */
export function commanderName(chart, id) {
  return chart.commanders.find((each) => each.id === id)?.name ?? "Montrose";
}

/** @param {Regiment[]} regiments */
export function basesIn(regiments) {
  return regiments.reduce((sum, { bases }) => sum + bases, 0);
}

/**
 * @param {Chart} chart
 * @param {Campaign} campaign
 */
export function drawTowns(chart, campaign) {
  return chart.map.towns.map((square) => {
    const counts = chart.map.objectives.includes(square);
    return svg(
      "g",
      { class: "town", transform: `translate(${centreOf(square)})` },
      drawTown(campaign.taken.includes(square) ? "royalist" : "covenant", counts),
      svg("text", { class: counts ? "prize" : null, y: 43 }, placeName(chart, square)),
    );
  });
}

/**
 * @param {string} side
 * @param {boolean} counts It is one of the four.
 */
export function drawTown(side, counts) {
  return svg(
    "g",
    {
      class: `town ${side}`,
      transform: `translate(0 ${counts ? 2 : 8}) scale(${counts ? 1.15 : 0.75})`,
    },
    svg("path", {
      class: "walls",
      d: "M-26 18v-20h5v4h5v-4h5v6h4v-14l7 -16l7 16v14h4v-6h5v4h5v-4h5v20z",
    }),
    svg("path", { class: "gate", d: "M-4 18v-7a4 4 0 0 1 8 0v7z" }),
  );
}

/**
 * The road behind him, his way back from the mountains, and the fields where he has fought.
 * @param {Campaign} campaign
 */
export function drawTracks({ montrose, engagements }) {
  const fields = engagements.map(({ square, winner }) => {
    const [x, y] = centreOf(square);
    return svg("path", {
      class: `old-field ${winner ?? ""}`,
      d: crossedSwords,
      transform: `translate(${x + 32} ${y - 32}) scale(0.85)`,
    });
  });
  if (!montrose) return fields;
  const wayBack = [...montrose.route, montrose.square].reverse().map(centreOf);
  return [
    svg("path", { class: "trail", d: `M${montrose.trail.map(centreOf).join("L")}` }),
    wayBack.length > 1 && pointer(wayBack, "way-back", 12),
    ...fields,
  ];
}

/**
 * In the hunt, a haze over the ground that the viewer's scouts cannot see.
 * @param {Chart} chart
 * @param {Campaign} campaign
 */
export function drawHaze(chart, { watched }) {
  if (!watched) return [];
  return squaresOf(chart)
    .filter(({ square }) => !watched.includes(square))
    .map(({ square }) => tile(square, { class: "haze" }));
}

/**
 * @typedef {object} Banner
 * @property {string} id
 * @property {string} square
 * @property {string} [note] Its bases, or when it was seen.
 * @property {boolean} [remembered]
 */

/**
 * @param {Campaign} campaign
 * @returns {Banner[]}
 */
export function bannersOf({ sightings, armies, montrose }) {
  return [
    ...sightings.map(({ commander, square, turn, in_sight }) => ({
      id: commander,
      square,
      remembered: !in_sight,
      note: in_sight ? "?" : `turn ${Math.max(1, turn)}`,
    })),
    ...armies.map(({ commander, square, regiments }) => ({
      id: commander,
      square,
      note: String(basesIn(regiments)),
    })),
    ...(montrose
      ? [{ id: "montrose", square: montrose.square, note: String(basesIn(montrose.regiments)) }]
      : []),
  ];
}

/**
 * The King's cross or the Covenant's saltire, over the commander's name.
 * @param {Chart} chart
 * @param {Banner} banner
 * @param {boolean} selected
 * @param {(() => void) | false} press
 */
export function drawBanner(chart, { id, square, note, remembered }, selected, press) {
  const name = commanderName(chart, id);
  const royal = id === "montrose";
  const width = Math.max(64, name.length * 10.5 + 12);
  const label = `${name}, ${remembered ? `seen on ${note} ` : ""}at ${placeName(chart, square)}`;
  return svg(
    "g",
    {
      class: `banner-piece ${royal ? "royalist" : "covenant"} ${remembered ? "remembered" : ""} ${selected ? "selected" : ""}`,
      "data-key": `army-${id}`,
      ...(press ? pressable(label, press, name) : { role: "img", "aria-label": label }),
    },
    selected && svg("rect", { class: "glow", x: -47, y: -53, width: 94, height: 80, rx: 14 }),
    svg("path", { class: "pole", d: "M-27 4v-50" }),
    svg("path", { class: "cloth", d: "M-27 -44h52v36h-52z" }),
    svg("path", {
      class: "device",
      d: royal
        ? "M-21 -15h40l3 -21l-13 10l-10 -14l-10 14l-13 -10z"
        : "M-27 -44h6l46 32v4h-6l-46 -32zM25 -44v4l-46 32h-6v-4l46 -32z",
    }),
    svg("rect", { class: "scroll", x: -width / 2, y: -4, width, height: 24, rx: 3 }),
    svg("text", { y: 14 }, name),
    remembered
      ? svg("text", { class: "date", y: -20 }, note)
      : [
          svg("circle", { class: "scroll", cx: 29, cy: -32, r: 15 }),
          svg("text", { x: 29, y: -26 }, note),
        ],
  );
}
