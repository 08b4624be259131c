import { fill, h } from "../kit/dom.js";

/** @import {LogLine, View} from "../../protocol/schema.js" */

/** @param {LogLine["weight"]} weight */
export function isBadNews(weight) {
  return weight === "setback" || weight === "disaster";
}

/** The line that the server has put at the head of the news, and how many more there are. */
export class Headline {
  element = h("span", { class: "lead" });
  /** @type {LogLine[]} */
  #lines = [];

  /**
   * @param {View} view
   * @param {boolean} whole It has the whole log, and not just what is new.
   */
  show({ log, news }, whole) {
    this.#lines = whole ? log : this.#lines.concat(log);
    // There is none after an order that nothing came of, or in a game from before news was ranked.
    const lead = news?.line
      ? this.#lines.find(({ n }) => n === news.line)
      : this.#lines.filter(isTold).at(-1);
    this.element.classList.toggle("bad", isBadNews(news?.weight));
    fill(
      this.element,
      h(
        "span",
        { class: "first" },
        lead?.kind === "ruling" && h("strong", {}, "Ruling: "),
        lead?.text ?? "Reports will appear here.",
      ),
      Boolean(news?.more) && h("small", { class: "more" }, ` and ${news?.more} more`),
    );
  }
}

/** @param {LogLine} line */
function isTold({ kind, weight }) {
  return weight !== "none" && !["chat", "detail", "heading"].includes(kind);
}
