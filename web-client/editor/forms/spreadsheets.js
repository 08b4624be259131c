// Armies to and from a spreadsheet. The server reads it.

import { call, reasonOf, Refusal } from "../../shell/kit/api.js";
import { button, counted, download, h } from "../../shell/kit/dom.js";
import { callButton, openDialog } from "../../shell/kit/widgets.js";
import { labelled, menu, placesIn } from "./controls.js";
import { rename } from "../draft/edits.js";
import { findingsList } from "./judge.js";
import { listIn, nameOf, Plan, wordOf } from "../draft/plan.js";

/** @import {ArmyTable} from "./army-table.js" */
/** @import {Draft} from "../draft/draft.js" */
/** @import {Item} from "../draft/types.js" */

/**
 * A spreadsheet takes a cell that begins with one of a few signs for a formula, unless an
 * apostrophe comes first.
 * @param {unknown} value
 */
function cellOf(value) {
  const text = value === true ? "yes" : listIn(value || (value === 0 ? 0 : "")).join(" or ");
  const guarded = text.replace(/^(?=['\s]*[=+\-@])/, "'");
  return /[",;\s]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/** @param {ArmyTable} table */
export function downloadArmies({ draft, columns }) {
  const /** @type {Item[]} */ counters = draft.file.counters;
  const keys = columns
    .map(({ key }) => key)
    .filter((key) => key !== "id" || counters.some(({ id }) => id));
  const headings = keys.map((key) =>
    key === "at" ? "Location" : key[0].toUpperCase() + key.slice(1),
  );
  const rows = [headings, ...counters.map((counter) => keys.map((key) => cellOf(counter[key])))];
  // Excel takes it for UTF-8 only if it has a byte-order mark.
  download("armies.csv", "text/csv", `\ufeff${rows.map((row) => `${row.join(",")}\r\n`).join("")}`);
}

/**
 * A new campaign's Red and Blue take the names that the spreadsheet has for its sides.
 * @param {Draft} draft
 * @param {Item[]} counters
 */
function nameSidesAfter(draft, counters) {
  const { file, reading } = draft;
  for (const { side: name } of counters) {
    const sides = new Plan(file, reading).sides;
    const isSpare = (/** @type {Item} */ side, /** @type {number} */ index) =>
      ["red", "blue"].includes(wordOf(side.name)) &&
      !side.id &&
      ![...file.counters, ...counters].some((counter) => sides.find(counter.side) === index);
    const spare = name && sides.find(name) < 0 ? file.sides.findIndex(isSpare) : -1;
    if (spare >= 0) rename(draft, "sides", spare, "name", name);
  }
}

/**
 * @param {ArmyTable} table
 * @param {Item[]} rows
 * @param {string} side For those that name none.
 * @param {boolean} replacing Those of the same sides.
 */
function enlist({ draft, columns, sides }, rows, side, replacing) {
  const keys = columns.map(({ key }) => key);
  const counters = rows.map((row) => {
    const /** @type {Item} */ counter = { side, ...row };
    if (typeof counter.at === "string") counter.at = placesIn(draft, counter.at);
    return Object.fromEntries(Object.entries(counter).filter(([key]) => keys.includes(key)));
  });
  draft.change((file) => {
    if (file.sides) nameSidesAfter(draft, counters);
    const index = new Plan({ sides: sides() }, draft.reading).sides;
    const listed = new Set(counters.map((counter) => index.find(counter.side)));
    const staying = file.counters.filter(
      (/** @type {Item} */ counter) => !replacing || !listed.has(index.find(counter.side)),
    );
    file.counters = [...staying, ...counters];
  });
}

/**
 * @param {ArmyTable} table
 * @param {Blob} sheet
 * @param {() => void} [whenRead]
 */
export async function readSpreadsheet(table, sheet, whenRead) {
  const /** @type {(list: any[], isProblem: boolean) => HTMLElement | false} */ listOf = (
      list,
      isProblem,
    ) => findingsList(list.map((each) => ({ ...each, isProblem })));
  const query = table.qualities ? `?qualities=${table.qualities}` : "";
  const answer = await call("POST", `campaigns/counters${query}`, { body: sheet }).catch(
    (error) => {
      const problems = error instanceof Refusal && listOf(error.problems, true);
      openDialog(
        "The spreadsheet could not be read",
        problems || h("p", {}, reasonOf(error)),
        h("p", {}, "Nothing was changed."),
      );
    },
  );
  if (!answer) return;
  whenRead?.();
  const /** @type {Item[]} */ rows = answer.counters;
  const names = table.sides().map(nameOf);
  const lacksSides = rows.some((row) => !row.side);
  const hasCounters = table.draft.file.counters.length > 0;
  let side = names[0];
  if (!lacksSides && !hasCounters && answer.warnings.length === 0)
    return enlist(table, rows, side, false);
  const take = (/** @type {boolean} */ replacing) => () => {
    dialog.close();
    enlist(table, rows, side, replacing);
  };
  const dialog = openDialog(
    `${counted(rows.length, "counter")} read`,
    listOf(answer.warnings, false),
    lacksSides &&
      labelled(
        "Whose are they?",
        menu(
          {},
          names.map((name) => [name, name]),
          0,
          (name) => (side = name),
        ),
      ),
    h(
      "div",
      { class: "row" },
      button("Add them", take(false), { class: "primary" }),
      hasCounters && button("Replace the same side’s counters", take(true)),
      button("Cancel", () => dialog.close()),
    ),
  );
}

/** @param {ArmyTable} table */
export function askForCells(table) {
  const cells = h("textarea", {
    rows: 8,
    "aria-label": "The cells",
    placeholder: "Side\tUnit\tType\tFigures",
  });
  const read = () => readSpreadsheet(table, new Blob([cells.value]), () => dialog.close());
  const dialog = openDialog(
    "Paste from a spreadsheet",
    h(
      "p",
      {},
      "Copy the cells in your spreadsheet, with their row of headings, and paste them here.",
    ),
    cells,
    h("p", {}),
    callButton("Read them", read, { class: "primary" }),
  );
  cells.focus();
}
