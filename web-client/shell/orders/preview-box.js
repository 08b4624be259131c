import { fill, h } from "../kit/dom.js";
import { confirmFirst } from "../kit/widgets.js";

/** @import {Children} from "../kit/dom.js" */

/** @typedef {{ending?: string | null, warnings?: string[], doubts?: string[]}} Warned A preview, of an order, a result or a ruling. */

/** @param {Warned | null | undefined} preview */
export function warningsIn(preview) {
  return [
    ...(preview?.ending ? [h("strong", { class: "warning ending" }, preview.ending)] : []),
    ...[...(preview?.doubts ?? []), ...(preview?.warnings ?? [])].map((text) =>
      h("strong", { class: "warning" }, text),
    ),
  ];
}

/** What the button below it would do. The warnings come first, and are never cut short. */
export class PreviewBox {
  element = h("div", { class: "order-words", role: "status" });
  #warnings = h("div", { class: "warnings" });
  #said = h("div", { class: "said", tabindex: 0 });

  constructor() {
    fill(this.element, this.#warnings, this.#said);
    this.#said.addEventListener("click", () => this.#said.classList.toggle("whole"));
  }

  /**
   * @param {Warned | null | undefined} preview
   * @param {...Children} words
   */
  show(preview, ...words) {
    fill(this.#warnings, warningsIn(preview));
    fill(this.#said, ...words);
  }

  shorten() {
    this.#said.classList.remove("whole");
  }
}

/**
 * Sends at once, unless it ends the game or may, which takes a second press.
 * @param {Warned} preview
 * @param {string} words What is being sent.
 * @param {string} label
 * @param {() => Promise<unknown>} send
 */
export async function sendUnlessEnding(preview, words, label, send) {
  if (preview.ending) confirmFirst("End the game?", [...warningsIn(preview), words], label, send);
  else await send();
}
