import { formOf } from "../board-kit/board-parts.js";
import { capitalised, fill, h } from "../kit/dom.js";

/** @import {Examples, Prompt} from "../../protocol/schema.js" */
/** @import {SeatApi} from "../kit/api.js" */
/** @import {Scenario} from "../kit/types.js" */

/**
 * The box for an order's text, with the verbs on offer. Once it is opened, each has an example that is legal now.
 * @param {SeatApi} api
 * @param {Scenario} scenario
 * @param {Prompt} prompt
 * @param {HTMLElement} box
 */
export function typingHelp(api, scenario, prompt, box) {
  const list = h("dl", { class: "verbs" });
  /** @param {Examples["examples"]} examples */
  const draw = (examples) =>
    fill(
      list,
      scenario.verbs.flatMap(({ verb, help }) => {
        const reason = prompt.withheld.find((each) => each.verb === verb)?.reason;
        if (reason) return [h("dt", {}, capitalised(verb)), h("dd", {}, `Not now. ${reason}`)];
        const example = examples.find((each) => each.verb === verb)?.text;
        return formOf(prompt, verb)
          ? [h("dt", {}, example ? h("code", {}, example) : capitalised(verb)), h("dd", {}, help)]
          : [];
      }),
    );
  const ontoggle = async () => {
    if (!element.open || list.querySelector("code")) return;
    const /** @type {Examples | null} */ found = await api.get("examples").catch(() => null);
    if (found?.step === prompt.step) draw(found.examples);
  };
  const element = h("details", { ontoggle }, h("summary", {}, "Type the order"), box, draw([]));
  return /** @type {HTMLDetailsElement} */ (element);
}
