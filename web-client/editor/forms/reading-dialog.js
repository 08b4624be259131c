// Shows an author what was read from a spreadsheet, before any of it counts.

import { call, reasonOf, Refusal } from "../../shell/kit/api.js";
import { button, counted, fill, h } from "../../shell/kit/dom.js";
import { callButton, complaintBox, openDialog } from "../../shell/kit/widgets.js";
import { keepingPlace, labelled, menu } from "./controls.js";
import { enlist, sidesAtHand } from "./enlisting.js";
import { questionList, ReadingTable } from "./reading-parts.js";

/** @import {Reading, SheetQuestion, Spreadsheet} from "../../protocol/schema.js" */
/** @import {ArmyTable} from "./army-table.js" */

/** @param {unknown} error */
export function troubleWithSheet(error) {
  return (error instanceof Refusal && error.problems[0]?.message) || reasonOf(error);
}

/** @param {Reading} reading */
function countersIn({ rows }) {
  return rows.filter(({ role }) => role === "counter").map(({ counter }) => counter);
}

/** @param {Reading} reading */
function summaryOf(reading) {
  const counters = countersIn(reading);
  const shares = reading.sides
    .map(
      (name) => /** @type {const} */ ([name, counters.filter(({ side }) => side === name).length]),
    )
    .filter(([, count]) => count > 0)
    .map(([name, count]) => `${count} for ${name}`);
  return `${counted(counters.length, "counter")} read${shares.length > 0 ? ": " : ""}${shares.join(" and ")}.`;
}

export class ReadingDialog {
  /** @type {Record<string, string>} */
  answers = {};
  #table;
  #sheets;
  #chosen = 0;
  /** @type {Set<Spreadsheet>} */
  #added = new Set();
  /** @type {Map<string, string>} How each question first stood, so that it stays put once answered. */
  #firstStanding = new Map();
  /** @type {Promise<Reading | undefined>} For the latest answers. */
  #reading = Promise.resolve(undefined);
  #picker = h("div", { class: "row" });
  #body = h("div");
  #known = h("details", {}, h("summary", {}, "What else was decided"), h("div"));
  #status = h("span", { class: "hint", role: "status" });
  #complaint = complaintBox();
  #add = callButton("Add them", () => this.#take(false), {}, this.#complaint);
  #replace = callButton(
    "Replace the same side’s counters",
    () => this.#take(true),
    {},
    this.#complaint,
  );
  #another = callButton(
    "Add them, and read another sheet",
    () => this.#take(false, true),
    {},
    this.#complaint,
  );
  #dialog;

  /**
   * @param {ArmyTable} table
   * @param {Spreadsheet[]} sheets
   */
  constructor(table, sheets) {
    this.#table = table;
    this.#sheets = sheets;
    const cancel = button("Cancel", () => this.#dialog.close());
    this.#dialog = openDialog(
      "What was read",
      this.#picker,
      this.#body,
      h(
        "div",
        { class: "foot" },
        this.#complaint,
        h("div", { class: "row" }, this.#add, this.#another, this.#replace, cancel, this.#status),
      ),
    );
    this.#dialog.classList.add("sheet-reading");
    this.#turnTo(0);
  }

  /**
   * @param {string} id
   * @param {string} value
   */
  answer(id, value) {
    // Only a group or a note can be in two columns, so an earlier answer gives way.
    for (const [other, given] of Object.entries(this.answers)) {
      const isRival = [id, other].every((each) => each.startsWith("column/")) && given === value;
      if (isRival && !["group", "note", "nothing"].includes(value)) delete this.answers[other];
    }
    this.answers[id] = value;
    this.#read();
  }

  /** @param {number} chosen */
  #turnTo(chosen) {
    this.#chosen = chosen;
    // What a word means, or a gun is worth, holds for the whole workbook.
    const isOfASheet = /^(headings|side\/|(column|row|blanks|thousands|share)\/.*)$/;
    for (const id of Object.keys(this.answers)) if (isOfASheet.test(id)) delete this.answers[id];
    this.#firstStanding.clear();
    const /** @type {[number, string][]} */ names = this.#sheets.map((sheet, index) => [
        index,
        `${sheet.name}${this.#added.has(sheet) ? " (added)" : sheet.hidden ? " (hidden)" : ""}`,
      ]);
    fill(
      this.#picker,
      names.length > 1 &&
        labelled(
          "Sheet",
          menu({}, names, chosen, (index) => this.#turnTo(index)),
        ),
    );
    this.#another.hidden = this.#nextSheet() < 0;
    this.#replace.hidden = this.#table.draft.file.counters.length === 0;
    fill(this.#body, h("p", {}, "Reading…"));
    this.#read();
  }

  #nextSheet() {
    return this.#sheets.findIndex(
      (sheet, index) => index !== this.#chosen && !sheet.hidden && !this.#added.has(sheet),
    );
  }

  #read() {
    const { columns, kinds, qualities } = this.#table;
    const body = {
      sheet: this.#sheets[this.#chosen],
      answers: this.answers,
      sides: sidesAtHand(this.#table),
      fields: columns.map(({ key }) => key),
      kinds,
      qualities,
    };
    this.#dialog.setAttribute("aria-busy", "true");
    const /** @type {Promise<Reading | undefined>} */ reading = call("POST", "campaigns/reading", {
        body,
      })
        .catch((error) => {
          if (reading !== this.#reading) return;
          fill(this.#complaint, troubleWithSheet(error));
          if (this.#firstStanding.size === 0) fill(this.#body);
        })
        .then((read) => {
          if (reading !== this.#reading) return read;
          this.#dialog.removeAttribute("aria-busy");
          if (read) keepingPlace(this.#dialog, () => this.#draw(read));
          return read;
        });
    this.#reading = reading;
  }

  /** @param {Reading} reading */
  #draw(reading) {
    for (const { id, standing } of reading.questions)
      if (!this.#firstStanding.has(id) || standing === "open")
        this.#firstStanding.set(id, standing);
    const once = (/** @type {string[]} */ ...standings) =>
      reading.questions.filter(({ id }) => standings.includes(this.#firstStanding.get(id) ?? ""));
    const isInTheTable = (/** @type {SheetQuestion} */ { id }) => /^(row|column)\//.test(id);
    const list = (/** @type {SheetQuestion[]} */ some) => questionList(some, reading, this);
    const [questions, guesses] = [
      once("open"),
      once("guessed").filter((each) => !isInTheTable(each)),
    ];
    fill(
      /** @type {Element} */ (this.#known.lastChild),
      list(once("known", "answered").filter((each) => !isInTheTable(each))),
    );
    fill(
      this.#body,
      h("p", {}, h("strong", {}, summaryOf(reading)), " Nothing is changed until you add them."),
      questions.length > 0 && [h("h3", {}, "Questions"), list(questions)],
      guesses.length > 0 && [h("h3", {}, "Guesses"), list(guesses)],
      new ReadingTable(this.#sheets[this.#chosen], reading, this.#table.columns, this).draw(),
      this.#known,
    );
    const open = reading.questions.filter(({ standing }) => standing === "open").length;
    this.#add.classList.toggle("primary", open === 0);
    fill(
      this.#status,
      open > 0 && `${counted(open, "question")} unanswered: the table shows what will be added.`,
    );
    fill(this.#complaint);
  }

  /**
   * @param {boolean} replacing
   * @param {boolean} [goesOn]
   */
  async #take(replacing, goesOn = false) {
    if (!(await this.#reading)) this.#read();
    const reading = await this.#reading;
    if (!reading || !this.#dialog.open) return;
    if (countersIn(reading).length === 0)
      throw new Error("No row is a counter, so there are none to add.");
    enlist(this.#table, countersIn(reading), reading.sides, replacing);
    this.#added.add(this.#sheets[this.#chosen]);
    if (goesOn) this.#turnTo(this.#nextSheet());
    else this.#dialog.close();
  }
}
