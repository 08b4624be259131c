// A man as a figure and in words, and what he can reach and see.

import { capitalised, svg } from "../../shell/kit/dom.js";
import { pathThrough } from "./table.js";

/** @import {Man, PlannedMan, Spot} from "../../protocol/lexington.js" */
/** @import {Muster} from "./types.js" */

/** @type {Record<string, number>} */
const chevrons = { run: 2, walk: 1, crawl: 1 };
const wounds = { none: "", minor: "wounded", bad: "badly wounded", dead: "dead" };

/** @param {Muster} muster */
export function surname({ name }) {
  return name.slice(name.lastIndexOf(" ") + 1);
}

/** @param {Muster} muster */
export function sideOf({ troops }) {
  return troops === "militia" ? "rebel" : "crown";
}

/**
 * Two letters for each man, which nobody else on his side has.
 * @param {Muster[]} men
 */
export function initialsOf(men) {
  const taken = new Set();
  return men.map((muster) => {
    const [first, ...rest] = surname(muster);
    const second = rest.find((letter) => !taken.has(sideOf(muster) + first + letter));
    taken.add(sideOf(muster) + first + second);
    return first + second;
  });
}

/**
 * Where to draw men, a little apart if they stand so close that one would hide another.
 * @param {(Spot | undefined)[]} spots
 * @param {number} room The distance to keep between them.
 */
export function shouldered(spots, room) {
  const passes = 24;
  const drawn = spots.map((spot) => spot && { ...spot });
  const present = drawn.flatMap((spot) => spot ?? []);
  for (let pass = 0; pass < passes; pass++) {
    for (const [index, one] of present.entries()) {
      for (const other of present.slice(0, index)) {
        const gap = Math.hypot(one.x - other.x, one.y - other.y);
        if (gap >= room) continue;
        const angle = gap > 0 ? Math.atan2(one.y - other.y, one.x - other.x) : index;
        const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => (part * (room - gap)) / 2);
        Object.assign(one, { x: one.x + x, y: one.y + y });
        Object.assign(other, { x: other.x - x, y: other.y - y });
      }
    }
  }
  return drawn;
}

/** @param {Muster} muster */
function leads({ rank }) {
  return rank === "captain" || rank === "sergeant";
}

/**
 * @param {Muster} muster
 * @param {Man} man
 */
export function manInWords(muster, { figure, value, wound, seen_on, holds_fire, out_of_earshot }) {
  /** @type {Record<string, string>} */
  const going = { run: "running", walk: "walking", crawl: "crawling" };
  const doing = figure?.fleeing
    ? "fleeing"
    : figure?.heading
      ? going[figure.gait]
      : figure?.gait === "crawl" && "lying down";
  const living = [
    doing,
    seen_on !== undefined && `last seen on move ${seen_on}`,
    holds_fire && "holding his fire",
    out_of_earshot && "out of earshot",
  ];
  return [
    `${capitalised(muster.rank)} ${muster.name}`,
    value === 2 && !leads(muster) && "the Strong Man",
    wounds[wound],
    ...(wound === "dead" ? [] : living),
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * About the origin. Chevrons show his direction: two at a run, one at a walk and a hollow one at a crawl.
 * @param {Man} man
 */
export function drawStride({ figure, wound }) {
  if (!figure?.heading || wound === "dead") return null;
  const { heading, gait } = figure;
  const marks = Array.from(
    { length: chevrons[gait] },
    (_, index) => `M${17 + index * 9} -10l11 10l-11 10l3 -10z`,
  );
  return svg("path", {
    class: `stride ${gait}`,
    d: marks.join(""),
    transform: `rotate(${(Math.atan2(heading.y, heading.x) * 180) / Math.PI})`,
  });
}

/**
 * About the origin.
 * @param {Muster} muster
 * @param {Man} man
 * @param {string} initials
 */
export function drawFigure(muster, { figure, value, wound, holds_fire, out_of_earshot }, initials) {
  if (!figure) return [];
  if (wound === "dead") return [svg("path", { class: "body", d: "M-9 -9l18 18M9 -9l-18 18" })];
  const { gait, fleeing } = figure;
  return [
    svg("circle", { class: "grip", r: 19 }),
    svg("rect", {
      class: leads(muster) ? "coat leader" : "coat",
      x: -16,
      y: gait === "crawl" ? -11 : -16,
      width: 32,
      height: gait === "crawl" ? 22 : 32,
      rx: gait === "crawl" ? 5 : 16,
    }),
    svg("text", { class: "initials", y: 5.5 }, initials),
    value === 2 &&
      !leads(muster) &&
      svg("path", { class: "star", d: "M0 -25l3 6l6 1l-5 4l2 6l-6 -3l-6 3l2 -6l-5 -4l6 -1z" }),
    (wound === "bad" ? [-12, 12] : wound === "minor" ? [12] : []).map((cx) =>
      svg("circle", { class: "wound", cx, cy: 13, r: 5.5 }),
    ),
    holds_fire && svg("path", { class: "holding", d: "M-15 -21a7 7 0 1 0 0.01 0M-20 -9l10 -10" }),
    (fleeing || out_of_earshot) &&
      svg("text", { class: "toll", x: 17, y: -11 }, fleeing ? "!" : "?"),
  ].flat();
}

/**
 * The outline of the ground that he sees. Its rays go to points spaced round a square.
 * @param {PlannedMan} man
 */
export function sightOf({ at, sight }) {
  const alongASide = sight.length / 4;
  const ends = sight.map((centimetres, ray) => {
    const angle =
      Math.atan2(-1, (2 * (ray % alongASide)) / alongASide - 1) +
      (Math.floor(ray / alongASide) * Math.PI) / 2;
    return {
      x: Math.round(at.x + Math.cos(angle) * centimetres * 10),
      y: Math.round(at.y + Math.sin(angle) * centimetres * 10),
    };
  });
  return `${pathThrough(ends)}z`;
}

/**
 * His way, with a dot where this move will leave him.
 * @param {Pick<PlannedMan, "way" | "stop">} man
 */
export function drawWay({ way, stop }) {
  return (
    way.length > 1 &&
    svg(
      "g",
      { class: "way" },
      svg("path", { d: pathThrough(way) }),
      svg("circle", { cx: stop.x, cy: stop.y, r: 8 }),
    )
  );
}
