// Starting points for the war of movement, fitted to the speeds and strengths of the armies.

import { choice } from "../../shell/board-kit/board-parts.js";
import { h } from "../../shell/kit/dom.js";
import { middleOf, troopsNumbers } from "../draft/victory.js";
import { warOfMovement } from "../forms/fields.js";

/** @import {Draft} from "../draft/draft.js" */

/** @typedef {{name: string, words: string, rules: Record<string, number | string>}} Period */

/** A period says all of these, if only by leaving them out. */
const keys = ["attrition", "supply_range", ...warOfMovement.map(({ key }) => key)].filter(
  (key) => key !== "replacements",
);

/**
 * @param {Draft} draft
 * @returns {Period[]}
 */
function periodsFor(draft) {
  const usual = (/** @type {string} */ key) => middleOf(troopsNumbers(draft, key)) ?? 1;
  const speed = usual("speed");
  const half = Math.ceil(speed / 2);
  const always = { forced_march: half, detachments: Math.ceil(usual("strength") / 5) };
  const magazines = { ...always, attrition: "5%", hungry_speed: -half, supply_range: 3 * speed };
  return [
    { name: "Plain", words: "Armies march and fight, with none of these rules.", rules: {} },
    {
      name: "Ancient and medieval",
      words:
        "Armies carry their food and camp behind a ditch, and they melt away when the food is gone.",
      rules: { ...always, rations: 4, attrition: "10%", supply_range: 2 * speed, digging: 1 },
    },
    {
      name: "Pike and shot",
      words:
        "Armies are soon hungry away from their garrisons, and dig great lines when they stop.",
      rules: {
        ...always,
        rations: 2,
        attrition: "10%",
        supply_range: 2 * speed,
        new_depots: 1,
        digging: 3,
      },
    },
    {
      name: "Horse and musket",
      words:
        "Armies are tied to their magazines, build more as they advance, and throw up redoubts.",
      rules: { ...magazines, rations: 3, new_depots: 2, digging: 2 },
    },
    {
      name: "Napoleonic",
      words:
        "Corps march apart, live for days on what they carry, and hurry to the sound of the guns.",
      rules: { ...magazines, rations: 5, new_depots: 1, digging: 1, support: half },
    },
    {
      name: "Rifle and railway",
      words: "Long lines of supply feed armies that entrench at once, and support each other.",
      rules: {
        ...magazines,
        rations: 3,
        supply_range: 5 * speed,
        new_depots: 3,
        digging: 3,
        support: half,
      },
    },
  ];
}

/** @param {Draft} draft */
export function periodChoices(draft) {
  const buttons = periodsFor(draft).map(({ name, words, rules }) =>
    choice(
      [h("strong", {}, name), h("small", {}, words)],
      `period-${name}`,
      keys.every((key) => draft.get(["rules", key]) === rules[key]),
      () => draft.change(() => keys.forEach((key) => draft.put(["rules", key], rules[key]))),
    ),
  );
  return h("div", { class: "periods", role: "group", "aria-label": "A starting point" }, buttons);
}
