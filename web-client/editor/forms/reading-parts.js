// What the server made of a sheet, drawn as questions and a table.

import { h } from "../../shell/kit/dom.js";
import { listIn } from "../draft/plan.js";
import { menu } from "./controls.js";

/** @import {Reading, SheetQuestion, Spreadsheet} from "../../protocol/schema.js" */
/** @import {Field} from "./controls.js" */

/**
 * @typedef {object} Desk Where the answers go.
 * @property {Record<string, string>} answers
 * @property {(id: string, value: string) => void} answer Has the sheet read again.
 */

/** @type {Record<string, string | undefined>} */
const marks = { open: "?", guessed: "guess" };

/** @param {SheetQuestion | undefined} question */
function markOf(question) {
  const mark = marks[question?.standing ?? ""];
  return mark && h("span", { class: "mark" }, mark);
}

/**
 * @param {SheetQuestion} question
 * @param {Desk} desk
 */
function answerBox({ id, text, standing, answer, choices, takes }, desk) {
  const attributes = { "aria-label": text, "data-key": `answer-${id}` };
  if (takes !== "choice") {
    return h("input", {
      ...attributes,
      inputmode: takes === "number" && "numeric",
      autocomplete: "off",
      value: desk.answers[id] ?? (standing === "open" ? "" : answer),
      // What is being typed must outlive the drawing of an earlier answer.
      oninput: ({ target }) => (desk.answers[id] = target.value),
      onchange: ({ target }) => desk.answer(id, target.value),
    });
  }
  const /** @type {[string, string][]} */ options = choices.map(({ value, label }) => [
      value,
      label,
    ]);
  if (standing === "open") options.unshift(["", "Choose…"]);
  const chosen = standing === "open" ? 0 : options.findIndex(([value]) => value === answer);
  return menu(attributes, options, chosen, (value) => desk.answer(id, value));
}

/**
 * @param {SheetQuestion[]} questions
 * @param {Reading} reading
 * @param {Desk} desk
 */
export function questionList(questions, { rows }, desk) {
  const most = 60;
  const item = (/** @type {SheetQuestion} */ question) => {
    const numbers = rows
      .filter(({ asked }) => Object.values(asked).includes(question.id))
      .map(({ index }) => index + 1);
    const where =
      numbers.length > 4
        ? `${numbers.length} rows`
        : `row${numbers.length > 1 ? "s" : ""} ${numbers.join(", ")}`;
    return h(
      "li",
      { class: question.standing },
      h(
        "label",
        {},
        h("span", {}, question.text, numbers.length > 0 && h("small", {}, ` (${where})`)),
        answerBox(question, desk),
      ),
    );
  };
  return h(
    "ul",
    { class: "questions" },
    questions.slice(0, most).map(item),
    questions.length > most &&
      h("li", {}, `And ${questions.length - most} more. Has a column the wrong meaning?`),
  );
}

/** The army, in the sheet's own rows and columns. A field that has no column there is given one. */
export class ReadingTable {
  #sheet;
  #reading;
  #desk;
  #questions;
  #fields;

  /**
   * @param {Spreadsheet} sheet
   * @param {Reading} reading
   * @param {Field[]} fields
   * @param {Desk} desk
   */
  constructor(sheet, reading, fields, desk) {
    this.#sheet = sheet;
    this.#reading = reading;
    this.#desk = desk;
    this.#fields = fields;
    this.#questions = new Map(reading.questions.map((each) => [each.id, each]));
  }

  draw() {
    const { columns, rows } = this.#reading;
    const added = this.#fields.filter(
      ({ key }) =>
        !columns.some(({ field }) => field === key) &&
        rows.some(({ counter, asked }) => key in counter || key in asked),
    );
    const headings = [
      h("th", { scope: "col" }, "Row"),
      ...columns.map((column) => this.#heading(column)),
      ...added.map(({ label }) => h("th", { scope: "col" }, label)),
    ];
    return h(
      "div",
      { class: "army-table reading", "data-scrolls": "reading" },
      h(
        "table",
        {},
        h("thead", {}, h("tr", {}, headings)),
        h(
          "tbody",
          {},
          rows.map((row) => this.#row(row, added)),
        ),
      ),
    );
  }

  /** @param {Reading["columns"][number]} column */
  #heading({ letter, heading }) {
    const question = /** @type {SheetQuestion} */ (this.#questions.get(`column/${letter}`));
    const box = answerBox(question, this.#desk);
    box.setAttribute("aria-label", `Meaning of column ${letter}`);
    box.setAttribute("data-key", `meaning-${letter}`);
    return h(
      "th",
      { scope: "col", class: question.standing },
      h("div", {}, heading || `Column ${letter}`, markOf(question)),
      box,
    );
  }

  /**
   * @param {Reading["rows"][number]} row
   * @param {Field[]} added
   */
  #row(row, added) {
    const { columns, roles } = this.#reading;
    const id = `row/${row.index + 1}`;
    const question = this.#questions.get(id);
    const role = menu(
      { "aria-label": `Meaning of row ${row.index + 1}`, "data-key": `meaning-${id}` },
      roles.map(({ value, label }) => [value, label]),
      roles.findIndex(({ value }) => value === row.role),
      (value) => this.#desk.answer(id, value),
    );
    const written = this.#sheet.rows?.[row.index] ?? [];
    const cells =
      row.role === "counter"
        ? [
            ...columns.map(({ index, field }) => this.#cell(row, field, written[index])),
            ...added.map(({ key }) => this.#cell(row, key)),
          ]
        : h(
            "td",
            { colspan: columns.length + added.length, class: question?.standing },
            written.filter((cell) => cell.trim()).join(" · "),
            markOf(question),
          );
    return h(
      "tr",
      { class: `is-${row.role}` },
      h("th", { scope: "row" }, h("span", {}, row.index + 1), role),
      cells,
    );
  }

  /**
   * What was read, and under it what was written, if that is not the same.
   * @param {Reading["rows"][number]} row
   * @param {string} key
   * @param {string} [written]
   */
  #cell({ counter, asked }, key, written = "") {
    const field = this.#fields.find((each) => each.key === key);
    if (!field) return h("td", { class: !key && "passed-over" }, written);
    const question = this.#questions.get(asked[key]);
    const value = counter[key] ?? (key === "kind" ? field.usual : "");
    const read = value === true ? "yes" : listIn(value).join(" or ");
    const plain = (/** @type {string} */ text) => text.toLowerCase().replace(/\s+/g, " ").trim();
    return h(
      "td",
      { class: question?.standing, title: question?.text },
      read,
      markOf(question),
      plain(written) !== plain(read) && written && h("small", {}, written),
    );
  }
}
