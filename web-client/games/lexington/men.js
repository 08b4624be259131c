// A man as a figure and in words, and what he can reach and see.

import { capitalised, svg } from "../../shell/dom.js";
import { pathThrough } from "./table.js";

/** @import {Man, Muster, PlannedMan} from "./types.js" */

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
 * @param {Muster} muster
 * @param {Man} man
 */
export function drawFigure(muster, { figure, value, wound, out_of_earshot }) {
  if (!figure) return [];
  if (wound === "dead") return [svg("path", { class: "body", d: "M-9 -9l18 18M9 -9l-18 18" })];
  const { heading, gait, fleeing } = figure;
  const marks = Array.from(
    { length: chevrons[gait] },
    (_, index) => `M${17 + index * 9} -10l11 10l-11 10l3 -10z`,
  );
  return [
    heading &&
      svg("path", {
        class: `stride ${gait}`,
        d: marks.join(""),
        transform: `rotate(${(Math.atan2(heading.y, heading.x) * 180) / Math.PI})`,
      }),
    svg("rect", {
      class: leads(muster) ? "coat leader" : "coat",
      x: -16,
      y: gait === "crawl" ? -11 : -16,
      width: 32,
      height: gait === "crawl" ? 22 : 32,
      rx: gait === "crawl" ? 5 : 16,
    }),
    svg("text", { class: "initials", y: 5.5 }, surname(muster).slice(0, 2)),
    value === 2 &&
      !leads(muster) &&
      svg("path", { class: "star", d: "M0 -25l3 6l6 1l-5 4l2 6l-6 -3l-6 3l2 -6l-5 -4l6 -1z" }),
    (wound === "bad" ? [-12, 12] : wound === "minor" ? [12] : []).map((cx) =>
      svg("circle", { class: "wound", cx, cy: 13, r: 5.5 }),
    ),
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
 * @param {PlannedMan} man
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
