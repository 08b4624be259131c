// The buttons for standing orders: for the whole side, and for the counters in hand.

import { choice, formOf, group, optionsOf } from "../../shell/board-kit/board-parts.js";
import { h } from "../../shell/kit/dom.js";
import { grouped } from "./chart.js";
import { orderLine } from "./extra-controls.js";
import { titleOf } from "./stacks.js";

/** @import {Prompt} from "../../protocol/schema.js" */
/** @import {Picker} from "./picker.js" */

/**
 * @param {Prompt | null} prompt
 * @param {string} label
 * @param {string} key
 * @param {(answer: string) => boolean} isChosen
 * @param {(answer: string) => void} choose
 */
function answerChoices(prompt, label, key, isChosen, choose) {
  return group(
    label,
    [
      ["Ask me", "ask"],
      ["Stand", "stand"],
      ["Retreat", "retreat"],
      ["Shelter", "shelter"],
    ]
      .filter(([, answer]) => optionsOf(formOf(prompt, "on contact"), "answer").includes(answer))
      .map(([words, answer]) =>
        choice(
          answer === "ask" ? words : [h("span", { class: "unseen" }, "Always "), words],
          `${key}-${answer}`,
          isChosen(answer),
          () => choose(answer),
        ),
      ),
  );
}

/** @param {Prompt | null} prompt */
function fieldForCounters(prompt) {
  return formOf(prompt, "on contact")?.fields?.find(({ name }) => name === "counters");
}

/**
 * @param {Picker} picker
 * @param {Prompt | null} prompt
 */
export function standingOrderForTheHeld(picker, prompt) {
  const { held } = picker;
  if (!fieldForCounters(prompt) || held.length === 0) return false;
  return answerChoices(
    prompt,
    "On contact",
    "these-on-contact",
    (answer) => held.every((each) => picker.standingOrderOf(each) === answer),
    (answer) => picker.setOnContactFor(held, answer),
  );
}

/**
 * The counters whose standing order is not the side’s, each with a way to end it.
 * @param {Picker} picker
 */
function exceptions(picker) {
  const { board, side, sidesStandingOrder } = picker;
  const apart = [...board.counters, ...board.coming].filter(
    (each) =>
      each.side === side && !each.anothers && picker.standingOrderOf(each) !== sidesStandingOrder,
  );
  const items = [...grouped(apart, (each) => picker.standingOrderOf(each))].map(
    ([answer, some]) => {
      const words = `${titleOf(board, some)}: ${answer === "ask" ? "ask me" : answer} on contact`;
      return orderLine(words, () => picker.setOnContactFor(some, sidesStandingOrder));
    },
  );
  return items.length > 0 && h("ul", { class: "lines", "aria-label": "Standing orders" }, items);
}

/**
 * @param {Picker} picker
 * @param {Prompt | null} prompt
 */
export function standingOrdersOfTheSide(picker, prompt) {
  const whom = fieldForCounters(prompt);
  const leads = formOf(prompt, "on contact") && (!whom || whom.optional);
  const apart = exceptions(picker);
  return [
    apart,
    Boolean(leads) &&
      answerChoices(
        prompt,
        picker.board.stage === "contacts" ? "At later contacts" : "At every contact",
        "on-contact",
        (answer) => !apart && answer === picker.sidesStandingOrder,
        (answer) => picker.setOnContact(answer),
      ),
  ];
}
