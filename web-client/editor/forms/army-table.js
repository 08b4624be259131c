import { button, h } from "../../shell/kit/dom.js";
import { control, fileButton, findingsBox } from "./controls.js";
import { sideOf } from "./enlisting.js";
import { nameOf } from "../draft/plan.js";
import { askForCells, downloadArmies, readSpreadsheet, sheetEndings } from "./spreadsheets.js";

/** @import {Field} from "./controls.js" */
/** @import {Draft} from "../draft/draft.js" */
/** @import {Item} from "../draft/types.js" */

/**
 * @typedef {object} ArmyTable
 * @property {Draft} draft Its file has `counters`.
 * @property {Field[]} columns
 * @property {Field[]} [folded] Those of them that are shown only if some counter has one.
 * @property {() => Item[]} sides
 * @property {string[]} [kinds] A game's own words for them.
 * @property {string[]} [qualities] Likewise.
 * @property {(counter: number) => HTMLElement} [handle] Begins each row.
 */

/** @param {ArmyTable} table */
export function columnsShown({ draft, columns, folded = [] }) {
  const /** @type {Item[]} */ counters = draft.file.counters;
  const isUsed = (/** @type {Field} */ { key }) => counters.some((each) => each[key] !== undefined);
  return columns.filter((field) => !folded.includes(field) || isUsed(field));
}

/**
 * @param {ArmyTable} table
 * @param {Field[]} columns
 * @param {number} index
 */
function rowsFor({ draft, handle }, columns, index) {
  const path = ["counters", index];
  const cells = columns.map((field) => {
    const list = field.type === "places" && "place-names";
    const isInAPool = list && draft.get([...path, "price"]) !== undefined;
    return h(
      "td",
      { class: `of-${field.key}` },
      control(draft, path, isInAPool ? { ...field, usual: "bought in play" } : field, {
        "aria-label": `${field.label} of counter ${index + 1}`,
        list,
      }),
    );
  });
  const remove = () => draft.change((file) => file.counters.splice(index, 1));
  // The second half of a double click would take the row that has moved up.
  const cross = button("×", (event) => event.detail < 2 && remove(), {
    class: "close",
    "aria-label": `Remove counter ${index + 1}`,
  });
  return [
    h("tr", {}, h("td", { class: "handle" }, handle?.(index), cross), cells),
    h("tr", { class: "remarks" }, h("td", { colspan: columns.length + 1 }, findingsBox(path))),
  ];
}

/**
 * After the last of its side.
 * @param {ArmyTable} table
 * @param {Item} side
 */
function addCounter(table, side) {
  const { draft } = table;
  const /** @type {Item[]} */ counters = draft.file.counters;
  const isOwn = counters.map((counter) => table.sides()[sideOf(table, counter)] === side);
  const index = isOwn.lastIndexOf(true) + 1 || counters.length;
  const { at } = isOwn[index - 1] ? counters[index - 1] : {};
  draft.change(() => counters.splice(index, 0, { side: side.id ?? side.name, ...(at && { at }) }));
  /** @type {HTMLElement | null} */ (
    document.querySelector(`[data-path="counters[${index}].name"]`)
  )?.focus();
}

/**
 * Several cells that are pasted anywhere are read as a spreadsheet.
 * @param {ArmyTable} table
 * @param {ClipboardEvent} event
 */
export function pasteCells(table, event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (
    !/[\r\n]/.test(text.trim()) ||
    /** @type {Element} */ (event.target).closest("dialog, textarea")
  )
    return;
  event.preventDefault();
  readSpreadsheet(table, new Blob([text]));
}

/** @param {ArmyTable} table */
export function drawArmyTable(table) {
  const { draft } = table;
  const columns = columnsShown(table);
  const /** @type {Item[]} */ counters = draft.file.counters;
  const headings = columns.map(({ label, help }) => h("th", { scope: "col", title: help }, label));
  return [
    h(
      "div",
      { class: "row" },
      fileButton(
        "Open a spreadsheet",
        `${sheetEndings},text/*`,
        (file) => readSpreadsheet(table, file),
        { class: counters.length === 0 && "primary" },
      ),
      button("Paste cells", () => askForCells(table)),
      counters.length > 0 && button("Download as CSV", () => downloadArmies(table)),
    ),
    counters.length > 0 &&
      h(
        "div",
        { class: "army-table", "data-scrolls": "armies" },
        h(
          "table",
          {},
          h("thead", {}, h("tr", {}, h("td"), headings)),
          h(
            "tbody",
            {},
            counters.flatMap((_, index) => rowsFor(table, columns, index)),
          ),
        ),
      ),
    h(
      "div",
      { class: "row" },
      table
        .sides()
        .map((side) => button(`Add a counter for ${nameOf(side)}`, () => addCounter(table, side))),
    ),
    findingsBox(["counters"]),
  ];
}
