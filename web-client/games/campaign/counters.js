// Counters and piles of them, about their own middles.

import { counted, svg } from "../../shell/kit/dom.js";
import { drawShapes, paint } from "./shapes.js";

/** @import {Children} from "../../shell/kit/dom.js" */
/** @import {Counter, Kind, Sighting} from "../../protocol/campaign.js" */
/** @import {Chart} from "./chart.js" */

/** @typedef {{side: string, name: string, kind: Kind, strength: number}} Faced A counter that can be read. */

/** @param {{strength: number}[]} counters */
export function strengthOf(counters) {
  return counters.reduce((sum, { strength }) => sum + strength, 0);
}

/** @param {Pick<Counter, "kind" | "quality" | "strength">} counter */
export function kindInWords({ kind, quality, strength }) {
  if (kind === "leader" || kind === "decoy") return kind;
  return kind === "ship" ? `${quality} ship of ${strength}` : `${strength} ${quality} ${kind}`;
}

/**
 * What the war of movement has to say of a counter.
 * @param {Counter} counter
 */
export function conditionOf(counter) {
  const { rations, hungry, tired, inside, aboard, moves_on, bonus, carries, no_support } = counter;
  return [
    hungry ? "hungry" : rations !== undefined && `rations ${rations}`,
    tired && "tired",
    inside && "inside the fort",
    aboard && "aboard",
    moves_on && `marches on a die of ${moves_on}+`,
    bonus !== undefined && `${bonus < 0 ? "−" : "+"}${Math.abs(bonus)}% in battle`,
    carries && `carries ${carries}`,
    no_support && "no support",
  ].filter(Boolean);
}

/** @param {Sighting} sighting */
export function sightingInWords({ count, kinds, strength, inside }) {
  const each = Object.entries(kinds ?? {}).map(([kind, number]) =>
    counted(number, kind, /y$/.test(kind) && kind !== "decoy" ? kind : `${kind}s`),
  );
  return [
    counted(count, "counter"),
    inside && (inside === count ? " inside the fort" : `, ${inside} of them inside the fort`),
    kinds && ` (${each.join(", ")})`,
    strength ? `, about ${strength} strong` : "",
  ]
    .filter(Boolean)
    .join("");
}

/**
 * @param {Chart} chart
 * @param {string} side
 * @param {number} count
 * @param {...Children} face
 */
function pile(chart, side, count, ...face) {
  const { x: width, y: height } = chart.data.counter_size;
  const { colour, ink } = chart.side(side);
  const cards = [2, 1, 0]
    .filter((depth) => depth < count)
    .map((depth) =>
      svg("rect", {
        class: depth === 0 ? "card grip" : "card",
        x: 4 * depth - width / 2,
        y: -4 * depth - height / 2,
        width,
        height,
        rx: 5,
        fill: paint(colour),
      }),
    );
  return svg("g", { class: "pile", fill: paint(ink) }, cards, ...face);
}

/** @param {string | number} text */
function figures(text) {
  return svg("text", { class: String(text).length > 4 ? "figures long" : "figures", y: 21 }, text);
}

/**
 * A round tag on a pile's corner.
 * @param {string | number} text
 * @param {"count" | "hungry" | "rations" | "tired"} kind
 */
export function tag(text, kind) {
  return svg(
    "g",
    {
      class: `tag ${kind}`,
      transform: `translate(${kind === "count" ? 29 : -29} ${kind === "tired" ? 20 : -24})`,
    },
    svg("circle", { r: 12 }),
    svg("text", { y: 6, "font-size": String(text).length > 2 ? 12 : 17 }, text),
  );
}

/** Along the foot of a pile that is inside a fort. */
export function battlements() {
  return svg("path", { class: "battlements", d: `M-36 33v-11${"h8v5h8v-5".repeat(4)}h8v11z` });
}

/**
 * The strongest lies on top, and shows the strength of them all.
 * @param {Chart} chart
 * @param {Faced[]} counters
 */
export function faceUp(chart, counters) {
  const rank = (/** @type {Faced} */ { strength, kind }) =>
    strength || (kind === "leader" ? 0.5 : 0);
  const { side, kind } = counters.reduce((top, each) => (rank(each) > rank(top) ? each : top));
  return pile(
    chart,
    side,
    counters.length,
    svg(
      "g",
      { transform: strengthOf(counters) ? null : "translate(0 9)" },
      drawShapes(chart.side(side).symbols[kind]),
    ),
    figures(strengthOf(counters) || ""),
    counters.length > 1 && tag(counters.length, "count"),
  );
}

/**
 * @param {Chart} chart
 * @param {Pick<Sighting, "side" | "count" | "strength">} sighting
 */
export function faceDown(chart, { side, count, strength }) {
  const ink = paint(chart.side(side).ink);
  const lift = strength === null ? 0 : -9;
  const back = `M0 ${lift - 13}l15 13l-15 13l-15 -13zM0 ${lift - 5}l6 5l-6 5l-6 -5z`;
  return pile(
    chart,
    side,
    count,
    svg("path", { class: "back", d: back, stroke: ink }),
    strength !== null && figures(strength ? `~${strength}` : 0),
    tag(count, "count"),
  );
}

/**
 * Where the enemy was, and when.
 * @param {Chart} chart
 * @param {Pick<Sighting, "side" | "count" | "turn">} sighting
 */
export function remembered(chart, { side, count, turn }) {
  const { x: width, y: height } = chart.data.counter_size;
  return svg(
    "g",
    { class: "memory" },
    svg("rect", {
      class: "grip",
      x: -width / 2,
      y: -height / 2,
      width,
      height,
      rx: 5,
      stroke: paint(chart.side(side).pen),
    }),
    svg("text", { y: -2, "font-size": 23 }, `×${count}`),
    svg("text", { y: 18, "font-size": 15 }, `turn ${turn}`),
  );
}
