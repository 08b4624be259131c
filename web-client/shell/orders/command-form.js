import { capitalised, h } from "../kit/dom.js";
import { callButton, complaintBox } from "../kit/widgets.js";

/** @import {Choice, Field} from "../../protocol/schema.js" */
/** @import {Scenario} from "../kit/types.js" */

/**
 * One line of order text.
 * @param {Choice} choice
 * @param {string[]} values In the order of the fields. An empty one is left out.
 */
function writeCommand(choice, values) {
  const parts = (choice.fields ?? []).map(
    ({ lead }, index) => values[index] && [lead, values[index]],
  );
  return [choice.verb, ...parts.flat()].filter(Boolean).join(" ");
}

/**
 * @param {Field} field
 * @param {Scenario} scenario
 * @param {string} label
 */
function fieldInput(field, scenario, label) {
  if (field.kind === "number") {
    return h("input", {
      type: "number",
      inputmode: "numeric",
      min: field.min,
      max: field.max,
      "aria-label": label,
    });
  }
  if (["point", "several_of", "name"].includes(field.kind) || field.any)
    return h("input", { "aria-label": label });
  return h(
    "select",
    { "aria-label": label },
    field.optional && h("option", { value: "" }, `any ${field.of ?? field.kind}`),
    (field.options ?? []).map((id) => h("option", { value: id }, scenario.names[id] ?? id)),
  );
}

/**
 * Controls for one form of command, made from the prompt's description of it.
 * @param {Choice} choice
 * @param {Scenario} scenario
 * @param {(line: string) => Promise<void>} add
 */
export function commandForm(choice, scenario, add) {
  const fields = choice.fields ?? [];
  const inputs = fields.map((field) =>
    fieldInput(field, scenario, `${choice.verb}: ${field.name}`),
  );
  const complaint = complaintBox();
  const submit = async () => {
    const unfit = inputs.findIndex(
      (input, index) => !input.validity.valid || (!input.value && !fields[index].optional),
    );
    if (unfit < 0)
      return add(
        writeCommand(
          choice,
          inputs.map(({ value }) => value),
        ),
      );
    const { name, kind, min, max } = fields[unfit];
    inputs[unfit].focus();
    throw new Error(
      kind === "number" ? `Give a whole number from ${min} to ${max}.` : `Give the ${name}.`,
    );
  };
  return h(
    "div",
    { class: "command-form" },
    capitalised(choice.verb),
    fields.map(({ lead, name, kind }, index) =>
      h("span", {}, lead && `${lead} `, inputs[index], kind === "number" && ` ${name}`),
    ),
    callButton("Add", submit, { "aria-label": `Add “${choice.verb}” to the order` }, complaint),
    complaint,
  );
}
