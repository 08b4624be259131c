import { h } from "./dom.js";

/** @import {LogLine} from "../protocol/schema.js" */

/**
 * Lines in order, with each run of blow-by-blow folded away.
 * @param {LogLine[]} lines
 */
export function drawLines(lines) {
  /** @type {HTMLElement[]} */
  const drawn = [];
  for (const line of lines) {
    const element = h(
      line.kind === "heading" ? "h3" : "p",
      { class: `line ${line.kind}`, "data-reveal": line.reveal, "data-back-to": line.back_to },
      line.text,
    );
    if (line.kind !== "detail") {
      drawn.push(element);
      continue;
    }
    if (!(drawn.at(-1) instanceof HTMLDetailsElement)) drawn.push(h("details", {}, h("summary")));
    const fold = drawn[drawn.length - 1];
    fold.append(element);
    const count = fold.children.length - 1;
    fold.children[0].textContent = count === 1 ? "The dice" : `Roll by roll, ${count} lines`;
  }
  return drawn;
}

/** The umpire's reports, with the newest turn on top, where a returning player looks first. */
export class Log {
  element = h("div", { class: "log", role: "log", "aria-label": "Reports", tabindex: 0 });
  #last = 0;

  /** @param {LogLine[]} lines Any that it has already are passed over. */
  add(lines) {
    const fresh = lines.filter((line) => (line.n ?? 0) > this.#last && line.kind !== "chat");
    for (const element of drawLines(fresh)) {
      if (element.dataset.backTo) this.#strikeOut(Number(element.dataset.backTo));
      if (element instanceof HTMLHeadingElement || !this.element.firstChild)
        this.element.prepend(h("section"));
      this.element.children[0].append(element);
      this.element.scrollTop = 0;
    }
    this.#last = Math.max(this.#last, lines.at(-1)?.n ?? 0);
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
