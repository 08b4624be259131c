// Orders that outlast the turn: those in force, the changes in hand, and forms for more.

import { isRefused, Refusal } from "../kit/api.js";
import { hint } from "../board-kit/board-parts.js";
import { commandForm } from "./command-form.js";
import { button, capitalised, fill, h } from "../kit/dom.js";
import { callButton } from "../kit/widgets.js";

/** @import {SeatApi} from "../kit/api.js" */
/** @import {OrderDraft} from "./order-draft.js" */
/** @import {Prompt} from "../../protocol/schema.js" */
/** @import {Scenario} from "../kit/types.js" */

/**
 * @param {object} parts
 * @param {SeatApi} parts.api
 * @param {Scenario} parts.scenario
 * @param {Prompt} parts.prompt
 * @param {OrderDraft} parts.draft
 * @returns {{element: HTMLElement, draw: () => void} | null} Null if the prompt offers none.
 */
export function standingOrders({ api, scenario, prompt, draft }) {
  const choices = prompt.choices.filter(({ standing }) => standing);
  if (choices.length === 0) return null;
  const list = h("ul", { class: "standing" });
  let drawn = "";

  /** @param {string[]} lines */
  const preview = (lines) =>
    api.send("POST", "preview", { step: prompt.step, text: [prompt.default, ...lines].join("\n") });
  /**
   * A bad line is refused here, and never joins the order. A good one takes the place of any that
   * the server finds to mean nothing beside it.
   * @param {string} written
   */
  const add = async (written) => {
    const alone = await preview([written]).catch((error) => {
      throw error instanceof Refusal ? new Error(error.reason) : error;
    });
    const line = alone.text.split("\n").at(-1);
    const replaced = [line];
    for (const earlier of draft.entry.standing) {
      const both = await preview([earlier, line]).catch((error) => {
        if (!isRefused(error, "illegal_order")) throw error;
        return alone;
      });
      if (both.words === alone.words) replaced.push(earlier);
    }
    draft.setStanding([...draft.entry.standing.filter((each) => !replaced.includes(each)), line]);
  };
  /** @param {string} line */
  const inWords = (line) =>
    capitalised(line.replace(/[\w-]+/g, (word) => scenario.names[word] ?? word));

  const draw = () => {
    const { standing } = draft.entry;
    if (drawn === JSON.stringify(standing)) return;
    drawn = JSON.stringify(standing);
    /** @param {string} line */
    const remove = (line) =>
      button("Undo", () => draft.setStanding(standing.filter((each) => each !== line)), {
        "aria-label": `Undo “${inWords(line)}”`,
      });
    fill(
      list,
      prompt.in_force.map(({ words, cancel }) =>
        standing.includes(cancel)
          ? h("li", {}, h("s", {}, capitalised(words)), remove(cancel))
          : h(
              "li",
              {},
              h("span", {}, h("strong", {}, "In force: "), words),
              callButton("Cancel", () => add(cancel), { "aria-label": `Cancel “${words}”` }),
            ),
      ),
      standing
        .filter((line) => !prompt.in_force.some(({ cancel }) => cancel === line))
        .map((line) =>
          h("li", {}, h("span", {}, h("strong", {}, "New: "), inWords(line)), remove(line)),
        ),
    );
  };

  const element = h(
    "div",
    {},
    list,
    h(
      "details",
      {},
      h("summary", {}, "Standing orders"),
      choices.map((choice) => commandForm(choice, scenario, add)),
      hint("A change is sealed with this order, and lasts until you change it again."),
    ),
  );
  return { element, draw };
}
