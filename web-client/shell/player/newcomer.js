// Asking who somebody is: the player, or another person at the same screen.

import { h } from "../kit/dom.js";
import { keepName, keptName } from "./memory.js";
import { tickBox } from "../kit/options-form.js";
import { addPerson, isSameName, personCalled } from "./people.js";

/** @import {Person} from "./storage.js" */

/** @param {string} [fallback] The name of a player who gives none. */
export function nameField(fallback) {
  const input = h("input", {
    value: keptName(),
    maxlength: 40,
    autocomplete: "nickname",
    placeholder: fallback,
  });
  const take = () => {
    const name = input.value.trim();
    keepName(name);
    const given = name || fallback;
    if (given) return given;
    input.focus();
    throw new Error("Give a name for the others to know you by.");
  };
  return { element: h("label", { class: "name" }, "Your name", input), input, take };
}

/**
 * @param {string} label For the name's field.
 * @param {Person[]} known Those here who may be chosen instead.
 */
export function newcomerForm(label, known) {
  const input = h("input", { maxlength: 40, autocomplete: "off" });
  const guest = h("input", { type: "checkbox" });
  const details = h(
    "div",
    {},
    h("label", { class: "name" }, label, input),
    tickBox(
      guest,
      "Only a guest",
      "The server makes no player, and the games stay on this screen.",
    ),
  );
  const select = h(
    "select",
    { onchange: () => (details.hidden = select.value !== "new") },
    h("option", { value: "new" }, "Somebody new"),
    known.map(({ name }, index) => h("option", { value: index }, name)),
  );

  /**
   * Throws if the name will not do. Nobody is added until `add` is called.
   * @param {string} [ownName] That of whoever is asking, who may not be on the list yet.
   * @returns {{name: string, add: () => Person}}
   */
  const choice = (ownName) => {
    const chosen = known[Number(select.value)];
    if (chosen) return { name: chosen.name, add: () => chosen };
    const name = input.value.trim();
    if (name && !personCalled(name) && !isSameName(name, ownName))
      return { name, add: () => addPerson(name, guest.checked) };
    input.focus();
    throw new Error(
      name
        ? `Somebody at this screen is called ${name} already. Add an initial, to tell the two apart.`
        : "Give a name for the others to know them by.",
    );
  };
  const who = known.length > 0 && h("label", { class: "name" }, "Who is it?", select);
  return { element: h("div", {}, who, details), input, choice };
}
