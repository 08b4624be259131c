// A campaign's own terms of victory, and how near each side seems to be.

import { button, capitalised, h } from "../../shell/kit/dom.js";
import { openDialog } from "../../shell/kit/widgets.js";
import { paint } from "./shapes.js";

/** @import {Situation, Term} from "../../protocol/campaign.js" */
/** @import {Chart} from "./chart.js" */

/**
 * @param {Chart} chart
 * @param {Situation} board
 * @param {Term["conditions"][number]} condition
 */
function conditionItem(chart, board, { words, holds, nearness, places }) {
  const owners = places.map((place) => {
    const owner = board.owners[place];
    return `${chart.name(place)}: ${owner ? chart.side(owner).name : "nobody’s"}`;
  });
  return h(
    "li",
    { class: holds && "met" },
    h("span", {}, capitalised(words), h("small", {}, owners.join(" · "))),
    h("strong", {}, nearness),
  );
}

/**
 * @param {Chart} chart
 * @param {Situation} board
 */
function showTerms(chart, board) {
  const terms = (board.terms ?? []).map(({ name, winner, words, conditions }) => {
    const term = h(
      "section",
      { class: "term" },
      h("h3", {}, name),
      h("p", {}, `${words}.`),
      h(
        "ul",
        {},
        conditions.map((condition) => conditionItem(chart, board, condition)),
      ),
    );
    if (winner) term.style.borderColor = paint(chart.side(winner).pen);
    return term;
  });
  openDialog(
    "Terms of victory",
    h(
      "div",
      { class: "victory-terms" },
      terms,
      h(
        "small",
        {},
        "They are judged when each turn ends, and shown here as far as you know.",
        Object.keys(board.score).length > 0 &&
          ` If none is met by the end of turn ${chart.data.turns}, the higher score wins.`,
      ),
    ),
  );
}

/**
 * It shows each count that a side is working towards.
 * @param {Chart} chart
 * @param {Situation} board
 */
export function termsButton(chart, board) {
  if (!board.terms) return null;
  const counts = chart.data.sides.map(({ id, name, colour, ink }) => {
    const count = board.terms
      ?.filter(({ winner }) => winner === id)
      .flatMap(({ conditions }) => conditions)
      .find(({ nearness }) => /^\d+ of \d+$/.test(nearness));
    if (!count) return null;
    const chip = h("span", { class: "score", title: name }, count.nearness.replace(" of ", "/"));
    Object.assign(chip.style, { background: paint(colour), color: paint(ink) });
    return chip;
  });
  return button(
    ["Terms ", ...counts.filter((count) => count !== null)],
    () => showTerms(chart, board),
    { "data-key": "terms" },
  );
}
