// What every game's board builds its status strip and its controls from.

import { button, h, svg } from "../kit/dom.js";

/** @import {Children} from "../kit/dom.js" */
/** @import {Choice, Prompt} from "../../protocol/schema.js" */
/** @import {Hint} from "./contract.js" */

/**
 * @param {Children} label
 * @param {...Children} value
 */
export function statusItem(label, ...value) {
  return h("div", { class: "status-item" }, h("small", {}, label), h("span", {}, ...value));
}

/**
 * The turn in words, and as a row of boxes if there are few enough.
 * @param {number} turn It is 0 before the first.
 * @param {number} turns
 */
export function turnTrack(turn, turns) {
  const boxes = Array.from({ length: turns > 24 ? 0 : turns }, (_, index) =>
    h("li", { class: index + 1 < turn ? "past" : index + 1 === turn ? "now" : null }, index + 1),
  );
  return [
    statusItem("Turn", turn ? `${turn} of ${turns}` : "Set-up"),
    h("ol", { class: "turn-track", "aria-hidden": true }, boxes),
  ];
}

/**
 * A labelled row of buttons, or nothing if there are none.
 * @param {string} label
 * @param {(HTMLElement | false | undefined)[]} buttons
 */
export function group(label, buttons) {
  return (
    buttons.some(Boolean) &&
    h(
      "div",
      { class: "choices", role: "group", "aria-label": label },
      h("span", {}, label),
      buttons,
    )
  );
}

/**
 * @param {Children} label
 * @param {string} key Keeps the focus on it when the controls are drawn again.
 * @param {boolean} pressed
 * @param {() => void} action
 */
export function choice(label, key, pressed, action) {
  return button(label, action, { class: "choice", "aria-pressed": pressed, "data-key": key });
}

/**
 * A list that acts as soon as something is picked from it.
 * @param {string} label
 * @param {HTMLOptionElement[]} options
 * @param {(value: string) => void} picked
 */
export function pickingList(label, options, picked) {
  const list = h(
    "select",
    { "aria-label": label, "data-key": label },
    h("option", { value: "" }, `${label}…`),
    options,
  );
  // An arrow key changes a closed list at once, so with a keyboard it is Enter that picks.
  let byKey = false;
  list.addEventListener("pointerdown", () => (byKey = false));
  list.addEventListener("keydown", ({ key }) => {
    byKey = key !== "Enter";
    if (!byKey && list.value) picked(list.value);
  });
  list.addEventListener("change", () => !byKey && list.value && picked(list.value));
  return list;
}

/**
 * A line of the map's key.
 * @param {string} kind The classes that the shapes are drawn under on the map.
 * @param {number} size The width of the symbol in the map's units, about the origin.
 * @param {string} words
 * @param {...Children} shapes
 */
export function keyEntry(kind, size, words, ...shapes) {
  const viewBox = [-size / 2, -size / 2, size, size].join(" ");
  return { symbol: svg("svg", { class: kind, viewBox, "aria-hidden": true }, ...shapes), words };
}

/**
 * Adds to a list what it lacks, or if it has them all takes them out.
 * @param {string[]} list
 * @param {...string} items
 */
export function toggled(list, ...items) {
  return items.every((item) => list.includes(item))
    ? list.filter((item) => !items.includes(item))
    : [...new Set([...list, ...items])];
}

/**
 * @param {string} game
 * @param {Record<string, string | false | undefined>} texts By id, the most pressing first.
 * @returns {Hint[]}
 */
export function hintsThatApply(game, texts) {
  return Object.entries(texts).flatMap(([id, text]) => (text ? { id: `${game}.${id}`, text } : []));
}

/** @param {Children} text */
export function hint(text) {
  return h("p", { class: "hint" }, text);
}

/**
 * @param {Choice | undefined} form
 * @param {string} name
 */
export function optionsOf(form, name) {
  return form?.fields?.find((field) => field.name === name)?.options ?? [];
}

/**
 * The form of a verb that is on offer, for a subject if its first field names one.
 * @param {Prompt | null} prompt
 * @param {string} verb
 * @param {string} [subject]
 */
export function formOf(prompt, verb, subject) {
  return prompt?.choices.find(
    (form) => form.verb === verb && (!subject || form.fields?.[0].options?.includes(subject)),
  );
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
