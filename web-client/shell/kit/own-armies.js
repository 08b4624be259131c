// A game whose host has put other regiments, or other figures, in place of the printed ones.

import { h } from "./dom.js";

/** @import {Scenario, Terms} from "./types.js" */

const figuresOption = "figures.";

/** @param {Terms} terms Its options have a regiment's figures only if they are not the usual. */
export function hasOwnArmies({ own_armies: hasOwnRegiments, options }) {
  return hasOwnRegiments || Object.keys(options).some((id) => id.startsWith(figuresOption));
}

/**
 * Each side's leaders and regiments, with the figures that this game gives them.
 * @param {Partial<Scenario>} scenario That of this game, and not the printed one.
 * @param {Terms} terms
 */
export function armiesTable({ chart, side_details: sides = [], options: specs = [] }, { options }) {
  const { counters = [] } = /** @type {{counters?: Record<string, string>[]}} */ (chart ?? {});
  /** @param {string} regiment */
  const figuresOf = (regiment) => {
    const id = figuresOption + regiment;
    const usual = specs.find((spec) => spec.id === id)?.default_by;
    return options[id] ?? usual?.values[options[usual.option]];
  };
  const army = (/** @type {string} */ own) =>
    counters
      .filter(({ side, kind }) => side === own && kind !== "decoy")
      .map(({ id, name, kind }) => (kind === "leader" ? name : `${name} (${figuresOf(id)})`))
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
