// A game whose host has put other regiments, or other figures, in place of the printed ones.

import { h } from "./dom.js";

/** @import {Scenario, Terms} from "./types.js" */

/**
 * Each side's leaders and regiments, with the figures that this game gives them.
 * @param {Partial<Scenario>} scenario That of this game, and not the printed one.
 * @param {Terms} terms
 */
export function armiesTable({ chart, side_details: sides = [] }, { options }) {
  const { counters = [] } = /** @type {{counters?: Record<string, string>[]}} */ (chart ?? {});
  const army = (/** @type {string} */ own) =>
    counters
      .filter(({ side, kind }) => side === own && kind !== "decoy")
      .map(({ id, name, kind }) =>
        kind === "leader" ? name : `${name} (${options[`figures.${id}`]})`,
      )
      .join(", ");
  return h(
    "dl",
    { class: "terms" },
    sides.flatMap(({ id, name }) => [h("dt", {}, name), h("dd", {}, army(id))]),
  );
}

/**
 * @param {Partial<Scenario>} scenario
 * @param {Terms} terms
 * @param {boolean} [isOpen] The armies are shown without being asked for.
 */
export function ownArmiesNotice(scenario, terms, isOpen = false) {
  return h(
    "details",
    { class: "notice own-armies", open: isOpen },
    h("summary", {}, "This game has its own armies, in place of the printed ones described here."),
    armiesTable(scenario, terms),
  );
}
