// What each person is told to do next about a battle that is on the table.

import { hint } from "../board-kit/board-parts.js";
import { h } from "../kit/dom.js";
import { asksForLosses } from "./sheet-figures.js";
import { enemyInWords, opponentOf } from "../kit/words.js";

/** @import {Attributes, Child} from "../kit/dom.js" */
/** @import {ResultDraft} from "./result-draft.js" */
/** @import {View} from "../../protocol/schema.js" */
/** @import {Scenario} from "../kit/types.js" */

/**
 * @typedef {object} Buttons
 * @property {(label: string, attributes?: Attributes) => HTMLElement} quick Asks for a quick battle.
 * @property {(label: string) => HTMLElement} withdraw Sets aside what has been entered.
 */

/** @param {Buttons} buttons */
function quickInstead({ quick }) {
  return quick("A quick battle instead…", { class: "plain" });
}

/** @param {ResultDraft} draft */
function onceAgreed({ sheet: { entry }, isOpen }) {
  const title =
    entry?.by === "umpire" ? "The umpire has entered this result" : "This result is agreed";
  return [
    entry?.quick ? "The dice will settle this one" : title,
    hint(
      `It counts together with the others.${isOpen ? " Until then you can still change it." : ""}`,
    ),
  ];
}

/**
 * @param {View} view
 * @param {ResultDraft} draft
 * @param {Buttons} buttons
 */
function forTheUmpire(view, { sheet: { entry } }, buttons) {
  const deed = entry?.quick ? "proposes a quick battle" : "has entered a result";
  return [
    entry ? `${entry.name ?? view.players[entry.by]?.name} ${deed}` : "A battle is on the table",
    hint("The players can agree on its result. One that you enter counts at once."),
    quickInstead(buttons),
  ];
}

/**
 * @param {View} view
 * @param {ResultDraft} draft
 * @param {Buttons} buttons
 */
function onOwnEntry(view, { sheet: { entry } }, buttons) {
  const isOwn = !view.team || entry?.name === view.name;
  const who = isOwn ? "You have" : `${entry?.name ?? "Your side"} has`;
  const enemy = view.team || view.umpire ? "the other side" : opponentOf(view)?.name;
  return entry?.quick
    ? [`${who} proposed a quick battle`, h("p", {}, buttons.withdraw("Withdraw"))]
    : [
        `${who} entered a result`,
        hint(`It counts when ${enemy} confirms it. To change it, withdraw it.`),
      ];
}

/**
 * @param {string} enemy
 * @param {ResultDraft} draft
 * @param {Buttons} buttons
 */
function onTheirEntry(enemy, { sheet }, { quick, withdraw }) {
  if (sheet.entry?.quick)
    return [
      `${enemy} proposes a quick battle`,
      h("p", { class: "row" }, quick("Agree"), withdraw("Decline")),
    ];
  const choice = asksForLosses(sheet) ? "Add your own losses or correct" : "Correct";
  return [
    `${enemy} has ${sheet.earlier ? "changed the" : "entered a"} result`,
    hint(
      `${sheet.earlier ? "The changes are marked. " : ""}${choice} the sheet, or confirm it as it is.`,
    ),
  ];
}

/**
 * @param {Scenario} scenario
 * @param {View} view
 * @param {ResultDraft} draft
 * @param {Buttons} buttons
 * @returns {Child[]} A title, and then whatever goes under it.
 */
export function adviceOn(scenario, view, draft, buttons) {
  const { sheet } = draft;
  if (!view.side)
    return ["A battle is being fought on the table", sheet.entry && h("p", {}, sheet.entry.words)];
  if (draft.isAgreed) return onceAgreed(draft);
  if (view.umpiring) return forTheUmpire(view, draft, buttons);
  if (sheet.entry?.by === view.side) return onOwnEntry(view, draft, buttons);
  if (sheet.entry) return onTheirEntry(enemyInWords(scenario, view), draft, buttons);
  const next = opponentOf(view)?.computer
    ? "Then enter the result."
    : `Either of you can enter the result, ${asksForLosses(sheet) ? "or each your own losses, " : ""}and it counts once you agree.`;
  return [
    "Fight this battle on your table",
    h("p", { class: "hint if-tall" }, `The campaign waits for as long as you need. ${next}`),
    quickInstead(buttons),
  ];
}
