import { counted, h } from "../kit/dom.js";
import { isBadNews } from "./news.js";

/** @import {LogLine} from "../../protocol/schema.js" */

/**
 * What a run of lines that is folded away is called, by their kind.
 * @type {Record<string, (count: number) => string>}
 */
const folds = {
  detail: (count) => (count === 1 ? "The dice" : `Roll by roll, ${count} lines`),
  table: (count) => `At the table, ${counted(count, "line")}`,
};

/**
 * Adds a line, and folds away each run of blow-by-blow, or of comings and goings that are no news.
 * @param {Element} holder
 * @param {LogLine} line
 */
function addLine(holder, { n, kind, text, weight, reveal, back_to: backTo }) {
  const element = h(
    kind === "heading" ? "h3" : "p",
    {
      class: `line ${kind} ${isBadNews(weight) ? "bad" : ""}`,
      "data-line": n,
      "data-reveal": reveal,
      "data-back-to": backTo,
    },
    kind === "ruling" && h("strong", {}, "Ruling: "),
    text,
  );
  if (kind !== "detail" && !(kind === "table" && weight === "none")) return holder.append(element);
  if (!holder.lastElementChild?.matches(`details.${kind}`))
    holder.append(h("details", { class: kind }, h("summary")));
  const fold = holder.children[holder.children.length - 1];
  fold.append(element);
  fold.children[0].textContent = folds[kind](fold.children.length - 1);
}

/** @param {LogLine[]} lines */
export function drawLines(lines) {
  const holder = h("div");
  for (const line of lines) addLine(holder, line);
  return [...holder.children];
}

/** The umpire's reports, with the newest turn on top, where a returning player looks first. */
export class Log {
  element = h("div", { class: "log", role: "log", "aria-label": "Reports", tabindex: 0 });
  #last = 0;

  /** @param {LogLine[]} lines Any that it has already are passed over. */
  add(lines) {
    const fresh = lines.filter((line) => (line.n ?? 0) > this.#last && line.kind !== "chat");
    for (const line of fresh) {
      if (line.back_to !== undefined) this.#strikeOut(line.back_to);
      if (line.kind === "heading" || !this.element.firstChild) this.element.prepend(h("section"));
      addLine(this.element.children[0], line);
    }
    if (fresh.length > 0) this.element.scrollTop = 0;
    this.#last = Math.max(this.#last, lines.at(-1)?.n ?? 0);
  }

  /** @param {number} number That of a line, which is brought into view with no other scrolling. */
  bringUp(number) {
    const line = this.element.querySelector(`[data-line="${number}"]`)?.getBoundingClientRect();
    const { top, bottom } = this.element.getBoundingClientRect();
    if (line && line.bottom > bottom)
      this.element.scrollTop += Math.min(line.bottom - bottom, line.top - top);
  }

  /** @param {number} reveals How many still stand. */
  #strikeOut(reveals) {
    for (const line of this.element.querySelectorAll("[data-reveal]:not(.void)")) {
      if (Number(line.getAttribute("data-reveal")) <= reveals) continue;
      line.classList.add("void");
      line.replaceChildren(h("s", {}, line.textContent), h("small", {}, " Taken back."));
    }
  }

  /** @param {LogLine[]} lines The whole log, in place of all that it has. */
  restart(lines) {
    this.element.replaceChildren();
    this.#last = 0;
    this.add(lines);
  }
}
