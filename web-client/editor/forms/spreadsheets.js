// Armies to and from a spreadsheet. The server reads it.

import { call } from "../../shell/kit/api.js";
import { download, h } from "../../shell/kit/dom.js";
import { callButton, openDialog } from "../../shell/kit/widgets.js";
import { listIn } from "../draft/plan.js";
import { ReadingDialog, troubleWithSheet } from "./reading-dialog.js";

/** @import {ArmyTable} from "./army-table.js" */
/** @import {Item} from "../draft/types.js" */

/** Those that the server cannot read are let through, so that it can say what to do. */
export const sheetEndings = [".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".csv", ".tsv", ".txt"];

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
export function downloadArmies({ draft, columns, folded = [] }) {
  const /** @type {Item[]} */ counters = draft.file.counters;
  const keys = columns
    .filter(
      (field) =>
        (field.key !== "id" && !folded.includes(field)) ||
        counters.some((each) => each[field.key] !== undefined),
    )
    .map(({ key }) => key);
  const headings = keys.map((key) =>
    key === "at" ? "Location" : key[0].toUpperCase() + key.slice(1).replace("_", " "),
  );
  // A blank kind would be read back by the counter's name.
  const kind = columns.find(({ key }) => key === "kind")?.usual;
  const /** @type {Item[]} */ whole = counters.map((counter) => ({ kind, ...counter }));
  const rows = [headings, ...whole.map((counter) => keys.map((key) => cellOf(counter[key])))];
  // Excel takes it for UTF-8 only if it has a byte-order mark.
  download("armies.csv", "text/csv", `\ufeff${rows.map((row) => `${row.join(",")}\r\n`).join("")}`);
}

/**
 * @param {ArmyTable} table
 * @param {Blob} file
 * @param {() => void} [whenOpened]
 */
export async function readSpreadsheet(table, file, whenOpened) {
  try {
    const { sheets } = await call("POST", "campaigns/sheets", { body: file });
    whenOpened?.();
    new ReadingDialog(table, sheets);
  } catch (error) {
    openDialog(
      "The spreadsheet could not be read",
      h("p", {}, troubleWithSheet(error)),
      h("p", {}, "Nothing was changed."),
    );
  }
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
