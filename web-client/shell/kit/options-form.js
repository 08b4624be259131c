import { fill, h } from "./dom.js";

/** @import {OptionSpec} from "../../protocol/schema.js" */

/**
 * @param {HTMLInputElement} box
 * @param {string} label
 * @param {string} help
 */
export function tickBox(box, label, help) {
  return h(
    "label",
    { class: "listing" },
    box,
    h("span", {}, h("strong", {}, label), h("small", {}, help)),
  );
}

/**
 * @param {OptionSpec} spec
 * @param {string | undefined} entered
 * @param {boolean} twoPeople
 * @param {Map<OptionSpec, HTMLInputElement | HTMLSelectElement>} inputs Its own is added.
 */
function control(spec, entered, twoPeople, inputs) {
  const { choices, min, max } = spec;
  if (!choices) {
    const input = h("input", { type: "number", inputmode: "numeric", min, max, value: entered });
    inputs.set(spec, input);
    if (spec.group) return h("label", { class: "number" }, spec.label, input);
    Object.assign(input, {
      id: `option-${spec.id}`,
      value: entered ?? (spec.default_by ? "" : spec.default),
    });
    return h("div", { class: "option" }, h("label", { for: input.id }, spec.label), input);
  }
  const usual = (twoPeople && spec.default_for_two) || spec.default;
  const help = h("small", { id: `help-${spec.id}` });
  const explain = () => fill(help, choices.find(({ id }) => id === select.value)?.help);
  const select = h(
    "select",
    { id: `option-${spec.id}`, "aria-describedby": help.id, onchange: explain },
    choices.map(({ id, label }) => h("option", { value: id, selected: id === usual }, label)),
  );
  select.value = entered ?? select.value;
  inputs.set(spec, select);
  explain();
  return h("div", { class: "option" }, h("label", { for: select.id }, spec.label), select, help);
}

/**
 * The controls for any game's options.
 * @param {OptionSpec[]} specs
 * @param {boolean} twoPeople
 * @returns {{element: HTMLElement, chosen: () => Record<string, string>, check: () => void, choose: (option: string, value: string) => void, leaveOutGroups: (out: boolean) => void}}
 * `check` throws if a number is wrong, and marks its box. The groups are the printed regiments' figures.
 */
export function optionsForm(specs, twoPeople) {
  /** @type {Map<OptionSpec, HTMLInputElement | HTMLSelectElement>} */
  const inputs = new Map();
  // They are kept with this visit to the page, so that a reload does not quietly change the game.
  const entered = history.state?.options ?? {};
  const chosen = () =>
    Object.fromEntries(
      [...inputs]
        .filter(([, input]) => input.value !== "" && !input.closest("[hidden]"))
        .map(([spec, input]) => [spec.id, input.value]),
    );

  /** A number that is left blank takes its default, which may follow another option. */
  const showDefaults = () => {
    for (const [{ default_by: by, default: fixed }, input] of inputs) {
      if (input instanceof HTMLInputElement)
        input.placeholder = String(by ? by.values[chosen()[by.option]] : fixed);
    }
  };

  /** @param {string | undefined} group */
  const controlsOf = (group) =>
    specs
      .filter((spec) => spec.group === group)
      .map((spec) => control(spec, entered[spec.id], twoPeople, inputs));
  const groups = [...new Set(specs.flatMap(({ group }) => group ?? []))];
  const element = h(
    "div",
    {
      onchange: () => {
        showDefaults();
        history.replaceState({ ...history.state, options: chosen() }, "");
      },
    },
    h("div", { class: "options" }, controlsOf(undefined)),
    groups.map((group) =>
      h("details", {}, h("summary", {}, group), h("div", { class: "numbers" }, controlsOf(group))),
    ),
  );
  const check = () => {
    for (const [{ label, min, max }, input] of inputs) {
      input.setAttribute("aria-invalid", String(!input.validity.valid));
      if (input.validity.valid || input.closest("[hidden]")) continue;
      input.closest("details")?.setAttribute("open", "");
      input.after(complaint);
      fill(complaint, `Give a whole number from ${min} to ${max}.`);
      input.focus();
      throw new Error(`${label}: give a whole number from ${min} to ${max}.`);
    }
    complaint.remove();
  };
  const complaint = h("small", { class: "complaint" });
  showDefaults();
  const leaveOutGroups = (/** @type {boolean} */ out) => {
    for (const group of element.querySelectorAll("details")) group.hidden = out;
  };
  const choose = (/** @type {string} */ option, /** @type {string} */ value) => {
    for (const [spec, input] of inputs) {
      if (spec.id !== option) continue;
      input.value = value;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    }
  };
  return { element, chosen, check, choose, leaveOutGroups };
}
