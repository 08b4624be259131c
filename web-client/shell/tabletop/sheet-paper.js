// A battle sheet as it looks, on screen and on one printed page.

import { randomText } from "../kit/api.js";
import { button, fill, h } from "../kit/dom.js";
import { questionsIn, verdictKey } from "./sheet-figures.js";
import { listed, sideName } from "../kit/words.js";

/** @import {Figures, Question} from "./sheet-figures.js" */
/** @import {Sheet, SheetForce, SheetUnit, View} from "../../protocol/schema.js" */
/** @import {Scenario} from "../kit/types.js" */

/** @typedef {{kind: "changed" | "differs" | "wrong", text: string}} Mark */

export class SheetPaper {
  element;
  /** @type {Map<string, {holder: HTMLElement, inputs: HTMLInputElement[], note: HTMLElement}>} */
  #questions = new Map();
  /** @type {Map<string, HTMLElement>} By side. */
  #players = new Map();
  #answered;

  /**
   * @param {Scenario} scenario
   * @param {View} view
   * @param {Sheet} sheet
   * @param {Element | undefined} diagram
   * @param {(key: string, answer: string) => void} answered
   */
  constructor(scenario, view, sheet, diagram, answered) {
    this.#answered = answered;
    const notes = sheet.notes.flatMap(({ label, text }) => [h("dt", {}, label), h("dd", {}, text)]);
    this.element = h(
      "article",
      { class: "battle-sheet", "aria-label": sheet.title },
      h(
        "header",
        {},
        h("div", {}, h("small", {}, scenario.title), h("h2", {}, sheet.title)),
        button("Print", () => window.print()),
      ),
      h(
        "fieldset",
        {},
        h("legend", {}, "How it ended"),
        questionsIn(verdictKey, sheet.verdicts).map((question) => this.#question(question, "")),
      ),
      h(
        "div",
        { class: "forces" },
        sheet.forces.map((force) => this.#force(scenario, force)),
      ),
      h("div", { class: "setting" }, h("dl", { class: "terms" }, notes), diagram),
    );
    const rows = sheet.forces.map(({ leaders, units }) => leaders.length + units.length);
    this.element.style.setProperty("--rows", String(Math.max(...rows)));
    this.showPlayers(view, sheet);
  }

  /**
   * @param {View} view
   * @param {Sheet} sheet
   */
  showPlayers({ players }, { played_by: playedBy }) {
    for (const [side, element] of this.#players)
      fill(element, `Played by ${listed(playedBy?.[side] ?? [players[side]?.name ?? ""])}.`);
  }

  /**
   * @param {Figures} figures
   * @param {Record<string, Mark | undefined>} marks By the key of their question.
   * @param {boolean} open The player may write on it.
   */
  show(figures, marks, open) {
    for (const [key, { holder, inputs, note }] of this.#questions) {
      const mark = marks[key];
      holder.className = `question ${mark?.kind ?? ""}`;
      fill(note, mark?.text);
      for (const input of inputs) {
        input.disabled = !open;
        input.setAttribute("aria-invalid", String(mark?.kind === "wrong"));
        if (input.type !== "text") input.checked = figures[key] === input.value;
        else if (input.value !== figures[key]) input.value = figures[key];
      }
    }
  }

  /** Scrolls to what the opponent has changed, unless the player is writing a figure. */
  showFirstChange() {
    if (this.element.querySelector("[type=text]:enabled:focus")) return;
    requestAnimationFrame(() =>
      this.element.querySelector(".changed")?.scrollIntoView({ block: "nearest" }),
    );
  }

  /**
   * @param {Scenario} scenario
   * @param {SheetForce} force
   */
  #force(scenario, force) {
    const players = h("span");
    this.#players.set(force.side, players);
    /** @param {SheetUnit} unit */
    const row = ({ id, name, kind, note, strength, blanks }) =>
      h(
        "tr",
        {},
        h(
          "th",
          { scope: "row" },
          name,
          " ",
          h("small", {}, [kind, note].filter(Boolean).join(", ")),
        ),
        h("td", {}, strength || ""),
        h(
          "td",
          {},
          questionsIn(id, blanks).map((question) => this.#question(question, `${name}: `)),
        ),
      );
    const titles = [
      "Unit",
      "Strength",
      force.units.some(({ blanks }) => blanks.length > 0) ? "Result" : "",
    ];
    return h(
      "section",
      {},
      h("h3", {}, `${sideName(scenario, force.side)}, ${force.role}`),
      h("p", {}, force.command && `Under ${force.command}. `, players),
      h(
        "table",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            titles.map((title) => h("th", { scope: "col" }, title)),
          ),
        ),
        h("tbody", {}, [...force.leaders, ...force.units].map(row)),
      ),
    );
  }

  /**
   * @param {Question} question
   * @param {string} whose
   */
  #question({ key, blanks, most }, whose) {
    const note = h("small", { id: `note-${randomText()}` });
    const inputs = blanks.map(({ label, line }) => {
      const input = h("input", {
        ...(most === undefined
          ? { type: key === verdictKey ? "radio" : "checkbox", name: note.id, value: line }
          : { type: "text", inputmode: "numeric", autocomplete: "off" }),
        "aria-label": whose + label,
        "aria-describedby": note.id,
        oninput: () => this.#answered(key, most !== undefined || input.checked ? input.value : ""),
      });
      return input;
    });
    const labels = blanks.map(({ label }, index) =>
      h("label", {}, most === undefined ? [inputs[index], label] : [label, inputs[index]]),
    );
    const holder = h("div", { class: "question" }, labels, note);
    this.#questions.set(key, { holder, inputs, note });
    return holder;
  }
}
