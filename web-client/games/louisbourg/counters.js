import { capitalised, counted, svg } from "../../shell/kit/dom.js";

/** @import {Chart, CounterInfo} from "./chart.js" */

/** The width of a counter, which is drawn about its centre. */
export const counterSize = 40;

// The sides differ in shape and emblem as well as in colour.
const shapes = {
  besieger: "M-19 -19h38v38h-38z",
  garrison: "M-13 -19h26l6 6v26l-6 6h-26l-6 -6v-26z",
};

export const emblems = {
  besieger: "M0 -13l6 8h-3l6 7h-4l6 7h-9.5v4h-3v-4h-9.5l6 -7h-4l6 -7h-3z",
  garrison:
    "M0 -14c5 5 4 10 1.5 16c1 -8 10 -9 10 -3c0 3 -3 4 -4.5 3c1 -3 -3 -2 -3.5 1h2v2.5h-2.5c0 2 2 4 4 3.5c-1 2 -4 2 -5 0c0 2 -1 4 -2 5" +
    "c-1 -1 -2 -3 -2 -5c-1 2 -4 2 -5 0c2 0.5 4 -1.5 4 -3.5h-2.5v-2.5h2c-0.5 -3 -4.5 -4 -3.5 -1c-1.5 1 -4.5 0 -4.5 -3c0 -6 9 -5 10 3c-2.5 -6 -3.5 -11 1.5 -16z",
};

export const cannon = "M-11 -1l19 -7l2 4.5l-11 5.5zM-4 2l-8 6h4l6 -3zM0 -1.5a5 5 0 1 0 0.01 0z";

/**
 * @param {CounterInfo} info
 * @param {number | undefined} figures
 */
function symbolOf(info, figures) {
  if (info.kind === "decoy")
    return [
      svg("path", { class: "dashes", d: "M-12 -14h24v20h-24z" }),
      svg("text", { class: "figures", y: 2.5 }, "?"),
    ];
  if (info.kind === "leader") {
    return [
      svg("path", {
        class: "mark",
        d: "M-14 -2q6 -1 8 -8q6 -5 12 0q2 7 8 8q-8 0 -14 7q-6 -7 -14 -7z",
      }),
      svg("text", { class: "rank", y: 0 }, info.rank),
    ];
  }
  const regular = info.troops !== "militia";
  return [
    svg("path", {
      class: "line",
      d: `M-16 -11h14v13h-14z${regular ? "l14 13m0 -13l-14 13" : "m0 13l14 -13"}`,
    }),
    svg("text", { class: "figures", x: 8.5, y: 1.5 }, figures),
  ];
}

/**
 * @param {CounterInfo} info
 * @param {number | undefined} figures
 */
export function counterInWords(info, figures) {
  if (info.kind === "leader")
    return `${info.name}, leader ${info.rank}, ${capitalised(info.quality ?? "")}`;
  return info.kind === "decoy" ? info.name : `${info.name}, ${figures} ${info.troops}`;
}

/**
 * What fits on a counter. A club's own "23rd Foot" is "23rd", and "Marines 4" is "Mar. 4".
 * @param {Chart} chart
 * @param {CounterInfo} info
 */
function shortName({ map }, { id, kind, name }) {
  if (kind === "decoy") return "Decoy";
  if (Object.hasOwn(map.short_names, id)) return map.short_names[id];
  const words = name.replace(/^the /i, "").split(" ");
  const number = words.slice(1).find((word) => /^\d{1,2}$/.test(word));
  const letters = [...words[0].replace(/[’']s$/, "")];
  const room = number ? 4 : 6;
  const start =
    letters.length > room ? `${letters.slice(0, room - 1).join("")}.` : letters.join("");
  return number ? `${start} ${number}` : start;
}

/**
 * @param {Chart} chart
 * @param {CounterInfo} info
 * @param {number | undefined} figures
 */
export function faceUp(chart, info, figures) {
  const livery = chart.livery(info.side);
  return svg(
    "g",
    { class: `counter ${livery} ${info.kind}` },
    svg("title", {}, counterInWords(info, figures)),
    svg("path", { class: "edge", d: shapes[livery], transform: "translate(1.5 2)" }),
    svg("path", { class: "card", d: shapes[livery] }),
    symbolOf(info, figures),
    svg("text", { class: "name", y: 15 }, shortName(chart, info)),
  );
}

/**
 * A heap of counters with their number. The top one is a back, unless `top` is given.
 * @param {Chart} chart
 * @param {string} side
 * @param {number} count
 * @param {SVGElement} [top]
 */
export function pile(chart, side, count, top) {
  const livery = chart.livery(side);
  const below = Array.from({ length: Math.min(count, 4) }, (_, index) =>
    svg("path", {
      class: "edge",
      d: shapes[livery],
      transform: `translate(${1.5 + index * 2.5} ${2 + index * 2.5})`,
    }),
  );
  const back = [
    svg("title", {}, `${counted(count, `${chart.name(side)} counter`)}, face down`),
    svg("path", { class: "back", d: shapes[livery] }),
    svg("path", { class: "border", d: shapes[livery], transform: "scale(0.86)" }),
    svg("path", { class: "emblem", d: emblems[livery] }),
  ];
  return svg(
    "g",
    { class: `pile ${livery}` },
    below.reverse(),
    top ?? back,
    svg(
      "g",
      { class: "count", transform: "translate(19 -17)" },
      svg("circle", { r: 11 }),
      svg("text", { y: 5.5 }, count),
    ),
  );
}
