// A unit as a counter, and in words.

import { capitalised, svg } from "../shell/kit/dom.js";

/** @import {Unit} from "../protocol/pike-and-shot.js" */

/** @type {Record<string, number>} */
const angles = { north: 0, east: 90, south: 180, west: 270 };

const horseHead = "M-9 12c0 -6 5 -8 6 -13l-6 3l-3 1l-3 -4l7 -9l1 -5l3 3l2 -4l2 4c9 2 12 12 11 24z";
const musket = "M-16 9l4 5l7 -8l1 -3l20 -15l-1 -2l-22 15l-3 1z";

/**
 * Each is a filled shape and a stroked one.
 * @type {Record<string, [string, string]>}
 */
const emblems = {
  horse: [horseHead, ""],
  foot: [
    [-11, -4, 3, 10].map((x) => `M${x + 2} -17l2.2 7h-5.4z`).join("") + "M-15 6h28v6h-28z",
    [-11, -4, 3, 10].map((x) => `M${x + 1.5} -11l-2 18`).join(""),
  ],
  shot: [musket, "M5 -3v15M2 -6l3 3l3 -3"],
  dragoons: [musket, "M-7 -12c-7 9 -3 22 7 22s14 -13 7 -22"],
  highlanders: [
    "M-3 -7a9.5 9.5 0 1 0 0.01 0zM-3 0a2.5 2.5 0 1 1 -0.01 0zM13 -16l1 4l-7 9l-3 -3z",
    "M-10 9l-4 4",
  ],
  gun: [
    "M-11 -1l24 -11l3 5l-24 12zM-6 3l-11 8l2 2l12 -6z",
    "M0 -1a6.5 6.5 0 1 0 0.01 0zM0 -1v13M-6.5 5.5h13",
  ],
};

/** @param {string} arm */
export function emblemOf(arm) {
  const [solid, strokes] = emblems[arm];
  return [svg("path", { class: "solid", d: solid }), svg("path", { class: "strokes", d: strokes })];
}

/** @param {Unit} unit */
export function labelOf(unit) {
  return capitalised(unit.id.replace("-", " "));
}

/** @param {Unit} unit */
export function profileInWords({ profile, strength, troops }) {
  return [
    capitalised(profile.quality),
    `strength ${strength} of ${profile.strength}`,
    `move ${profile.move}`,
    profile.range > 0 && `range ${profile.range}`,
    profile.pikes && "pikes",
    profile.leader && `under ${troops.leader} (${profile.leader})`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param {Unit} unit */
export function whereabouts(unit) {
  if (unit.strength === 0) return "destroyed";
  if (unit.square)
    return `at ${unit.square.toUpperCase()} facing ${unit.facing}${unit.hidden ? ", hidden" : ""}`;
  if (!unit.hidden) return "in reserve";
  return `hidden in a wood${unit.last_seen ? `, last seen at ${unit.last_seen.toUpperCase()}` : ""}`;
}

/**
 * The counter, about the origin. Its point is its front, and its emblem stays upright.
 * @param {Unit} unit
 */
export function drawCounter(unit) {
  const { arm, quality, strength, pikes } = unit.profile;
  const pips = Array.from({ length: strength }, (_, index) =>
    svg("circle", {
      class: index < unit.strength ? "pip" : "pip lost",
      cx: (index - (strength - 1) / 2) * 9,
      cy: 17.5,
      r: 3.4,
    }),
  );
  return [
    svg("path", {
      class: `plate ${quality}`,
      d: "M-24 -23h14l10 -8l10 8h14v47h-48z",
      transform: `rotate(${angles[unit.facing]})`,
    }),
    svg(
      "g",
      {
        class: "emblem",
        transform: `translate(2 -3) scale(${arm === "gun" && unit.profile.move > 0 ? 0.8 : 1})`,
      },
      emblemOf(arm === "foot" && !pikes ? "shot" : arm),
    ),
    ...pips,
    svg("circle", { class: "badge", cx: -20, cy: -19, r: 9 }),
    svg("text", { class: "number", x: -20, y: -14 }, unit.id.split("-")[1]),
    unit.commander && svg("path", { class: "standard", d: "M21 -6v-27h17l-5 6l5 6h-15v15z" }),
    unit.stands && svg("path", { class: "standard", d: "M-29 8h12v7q0 6 -6 8q-6 -2 -6 -8z" }),
  ];
}
