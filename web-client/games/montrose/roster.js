// Beside the map: the card that has been drawn, and the armies base by base.

import { counted, h, svg } from "../../shell/kit/dom.js";
import { emblemOf } from "../../pike-and-shot/units.js";
import { basesIn, commanderName } from "./pieces.js";

/** @import {Campaign, Regiment, RoyalArmy} from "../../protocol/montrose.js" */
/** @import {Chart} from "./types.js" */

/**
 * A card's picture is an arm's emblem, or a drawing of its own.
 * @type {Record<string, string>}
 */
const pictures = {
  forced_march: "M-15 -10l9 10l-9 10h7l9 -10l-9 -10zM-1 -10l9 10l-9 10h7l9 -10l-9 -10z",
  rest: "M0 -13l-16 25h32zM0 -2l5 14h-10z",
  highlanders: "highlanders",
  gordons: "horse",
  desertion: "M-15 0l11 -10v6h18v8h-18v6z",
  lowland_foot: "foot",
  horse: "horse",
  maccolla: "highlanders",
  levy: "M-15 -11h5l25 18v4h-5l-25 -18zM15 -11v4l-25 18h-5v-4l25 -18z",
  blank: "M-9 8a6 6 0 0 1 -1 -12a8 8 0 0 1 15 -2a7 7 0 1 1 3 14z",
};

/**
 * @param {Chart} chart
 * @param {RoyalArmy} montrose
 */
export function drawCard(chart, { cards, deck }) {
  const drawn = cards.flatMap((id) => chart.cards.find(({ card }) => card === id) ?? []);
  const { card, title, text } = drawn[drawn.length - 1];
  const picture = pictures[card].startsWith("M")
    ? svg("path", { class: "solid", d: pictures[card] })
    : emblemOf(pictures[card]);
  return [
    h(
      "div",
      { class: `event-card ${card}` },
      h("h2", {}, title),
      svg("svg", { class: "emblem", viewBox: "-22 -20 44 38", "aria-hidden": true }, picture),
      h("p", {}, text),
    ),
    h(
      "details",
      {},
      h(
        "summary",
        {},
        drawn.length > 1 &&
          `Before it: ${drawn
            .slice(0, -1)
            .map((each) => `“${each.title}”`)
            .join(" and ")}. `,
        `${counted(
          deck.reduce((sum, count) => sum + count),
          "card",
        )} left`,
      ),
      chart.cards.map((each, index) => h("p", {}, `${deck[index]} × ${each.title}`)),
    ),
  ];
}

/** @param {Regiment} regiment */
function drawRegiment({ kind, title, grade, bases, pikes }) {
  return h(
    "li",
    {},
    h(
      "span",
      {},
      title,
      h("small", {}, kind === "guns" ? "" : ` ${grade}${pikes ? ", pikes" : ""}`),
    ),
    h(
      "span",
      {
        class: `bases ${kind}`,
        role: "img",
        "aria-label": counted(bases, kind === "guns" ? "gun" : "base"),
      },
      Array.from({ length: bases }, () => h("i")),
    ),
  );
}

/**
 * @param {Chart} chart
 * @param {Campaign} campaign
 */
export function drawRoster(chart, { montrose, armies }) {
  return [
    montrose &&
      h(
        "section",
        { class: "royalist" },
        h("h2", {}, "Montrose", h("small", {}, counted(basesIn(montrose.regiments), "base"))),
        h("ul", {}, montrose.regiments.map(drawRegiment)),
        !montrose.maccolla && h("small", {}, "MacColla is away in the west."),
      ),
    ...armies.map(({ commander, regiments }) =>
      h(
        "details",
        { class: "covenant", open: !montrose },
        h(
          "summary",
          {},
          h("strong", {}, commanderName(chart, commander)),
          `, ${chart.commanders.find(({ id }) => id === commander)?.rating}: ${counted(basesIn(regiments), "base")}`,
        ),
        h("ul", {}, regiments.map(drawRegiment)),
      ),
    ),
  ];
}
