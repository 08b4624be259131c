import { reasonOf, Refusal } from "../../shell/kit/api.js";
import { button, fill, h } from "../../shell/kit/dom.js";
import { bringUpToDate } from "../draft/format.js";
import { remediesFor } from "./slips.js";

/** @import {Draft} from "../draft/draft.js" */

/**
 * @typedef {object} Finding
 * @property {string} path
 * @property {string} message
 * @property {boolean} isProblem
 * @property {() => HTMLElement} [remedies] Buttons, for what no control can mend.
 */

const pause = 300;
const pauseAfterFailure = 3000;

/**
 * @param {Finding} finding
 * @param {Element} box Its `data-findings` lists parts of the file, such as "places[3]".
 */
function belongsIn({ path }, box) {
  const parts = (box.getAttribute("data-findings") ?? "").split(" ");
  return parts.some((part) => path === part || path.startsWith(`${part}.`));
}

/**
 * @param {Finding} finding
 * @param {HTMLElement} root
 */
export function hasABox(finding, root) {
  return [...root.querySelectorAll("[data-findings]")].some((box) => belongsIn(finding, box));
}

/**
 * @param {Finding[]} findings
 * @param {(path: string) => void} [goTo]
 */
export function findingsList(findings, goTo) {
  const most = 30;
  const items = findings
    .slice(0, most)
    .map(({ path, message, isProblem, remedies }) =>
      h(
        "li",
        { class: isProblem ? "problem" : "caution" },
        goTo && path ? button(message, () => goTo(path), { class: "plain" }) : message,
        remedies?.(),
      ),
    );
  return (
    items.length > 0 &&
    h(
      "ul",
      { class: "findings" },
      items,
      findings.length > most && h("li", {}, `And ${findings.length - most} more.`),
    )
  );
}

/** Asks the server what is wrong with a draft, whenever it changes. It fires "verdict". */
export class Judge extends EventTarget {
  /** @type {Finding[]} */
  findings = [];
  /** The findings are of the draft as it is now. */
  isCurrent = false;
  /** Why the server could not be asked. */
  trouble = "";
  #draft;
  #route;
  #timer = 0;
  #round = 0;

  /**
   * @param {Draft} draft
   * @param {string} [scenario] If the draft is only the armies for that.
   */
  constructor(draft, scenario) {
    super();
    this.#draft = draft;
    this.#route = `campaigns/check${scenario ? `?scenario=${scenario}` : ""}`;
    draft.addEventListener("change", this.#askSoon);
    this.#ask(this.#round);
  }

  close() {
    this.#draft.removeEventListener("change", this.#askSoon);
    clearTimeout(this.#timer);
    this.#round++;
  }

  /**
   * Marks each control that has a `data-path`, and fills each box that has `data-findings`.
   * @param {HTMLElement} root
   */
  annotate(root) {
    const faulty = new Set(
      this.findings.filter(({ isProblem }) => isProblem).map(({ path }) => path),
    );
    for (const control of root.querySelectorAll("[data-path]"))
      control.setAttribute(
        "aria-invalid",
        String(faulty.has(control.getAttribute("data-path") ?? "")),
      );
    for (const box of root.querySelectorAll("[data-findings]"))
      fill(box, findingsList(this.findings.filter((finding) => belongsIn(finding, box))));
  }

  #askSoon = () => this.#askAfter(pause);

  /** @param {number} delay */
  #askAfter(delay) {
    const round = ++this.#round;
    this.isCurrent = false;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#ask(round), delay);
  }

  /** @param {number} round */
  async #ask(round) {
    try {
      const findings = await this.#draft.reading.check(this.#draft.file, this.#route);
      if (round !== this.#round || bringUpToDate(this.#draft, findings)) return;
      const { problems, warnings } = findings;
      this.findings = [...problems, ...warnings].map(({ path, message, slip }, index) => ({
        path,
        message,
        isProblem: index < problems.length,
        remedies: slip && (() => remediesFor(slip, this.#draft)),
      }));
      this.isCurrent = true;
      this.trouble = "";
    } catch (error) {
      if (round !== this.#round) return;
      this.trouble = reasonOf(error);
      if (error instanceof Refusal && error.willPass) this.#askAfter(pauseAfterFailure);
    }
    this.dispatchEvent(new Event("verdict"));
  }
}
