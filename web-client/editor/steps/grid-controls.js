// The controls for a grid's shape, size and numbering.

import { choice, group } from "../../shell/board-kit/board-parts.js";
import { reasonOf } from "../../shell/kit/api.js";
import { button, counted, fill, h } from "../../shell/kit/dom.js";
import { callButton, complaintBox, confirmFirst } from "../../shell/kit/widgets.js";
import { findingsBox, labelled, menu, numberIn } from "../forms/controls.js";
import {
  cellsUnderPlaces,
  changeGrid,
  layGrid,
  putPlacesOnTheGrid,
  removeGrid,
} from "../draft/grid.js";
import { keepAsAGrid } from "../draft/listed-cells.js";
import { wordOf } from "../draft/plan.js";
import { gridIn } from "../draft/reading.js";
import { trimmedPaint } from "../draft/terrain.js";

/** @import {Draft} from "../draft/draft.js" */
/** @import {Item} from "../draft/types.js" */
/** @import {Fitting} from "./fitting.js" */
/** @import {Editor} from "./step.js" */

/** @typedef {[string | number | undefined, string][]} Options Each a value and its label. The first is the usual one. */

/** @type {[string, string][]} */
const shapes = [
  ["hex-columns", "Hexes in columns"],
  ["hex-rows", "Hexes in rows"],
  ["squares", "Squares"],
];

/** @type {Record<string, Options>} */
const numberings = {
  order: [
    [undefined, "across the map"],
    ["down", "down the map"],
  ],
  from: [
    [undefined, "top left"],
    ["top-right", "top right"],
    ["bottom-left", "bottom left"],
    ["bottom-right", "bottom right"],
  ],
  slant: [
    [undefined, "run straight"],
    [1, "slant back"],
    [-1, "slant forward"],
  ],
  after_aa: [
    [undefined, "AB, AC"],
    ["BB", "BB, CC"],
  ],
};

/** Each takes effect when the server has numbered the cells, and goes back if it will not. */
class GridForm {
  complaint = complaintBox();
  #editor;
  #changed;

  /**
   * @param {Editor} editor
   * @param {() => void} changed
   */
  constructor(editor, changed) {
    this.#editor = editor;
    this.#changed = changed;
  }

  /** @param {string} path Such as "rows" or "numbering.first". */
  #valueAt(path) {
    return this.#editor.draft.get(["grid", ...path.split(".")]);
  }

  /**
   * @param {string} path
   * @param {unknown} value
   * @returns {Promise<boolean>} Whether it was taken.
   */
  async #set(path, value) {
    const [key, inner] = path.split(".");
    const fieldsFor = (/** @type {Item} */ grid) => ({
      [key]: inner ? JSON.parse(JSON.stringify({ ...grid[key], [inner]: value })) : value,
    });
    try {
      await changeGrid(this.#editor.draft, fieldsFor);
      fill(this.complaint);
      this.#changed();
      return true;
    } catch (error) {
      fill(this.complaint, reasonOf(error)).scrollIntoView({ block: "nearest" });
      return false;
    }
  }

  /**
   * @param {string} label
   * @param {string} path
   * @param {{usual?: string, help?: string}} [words] One with no usual value is a number.
   */
  box(label, path, { usual, help } = {}) {
    const onchange = async () => {
      const typed = input.value.trim();
      const isTaken = await this.#set(path, usual ? typed || undefined : numberIn(typed));
      if (!isTaken) input.value = this.#valueAt(path) ?? "";
    };
    const input = h("input", {
      ...{ "data-path": `grid.${path}`, "data-key": `grid.${path}`, autocomplete: "off" },
      ...{ value: this.#valueAt(path), placeholder: usual, inputmode: !usual && "numeric" },
      onchange,
    });
    return labelled(label, input, help);
  }

  /**
   * @param {string} label
   * @param {string} path
   * @param {Options} options
   * @param {string} [help]
   */
  list(label, path, options, help) {
    const plain = (/** @type {unknown} */ value) => wordOf(value) || String(value);
    const chosen = () =>
      Math.max(
        0,
        options.findIndex(([value]) => plain(value) === plain(this.#valueAt(path))),
      );
    const select = menu({ "data-key": `grid.${path}` }, options, chosen(), async (value) => {
      if (!(await this.#set(path, value))) select.selectedIndex = chosen();
      else if (path === "shape") this.#editor.redraw();
    });
    return labelled(label, select, help);
  }
}

/** @param {Draft} draft */
function offerOfAGrid(draft) {
  if (draft.file.map?.grid && draft.file.places.length > 3) {
    return [
      h("h2", {}, "The grid"),
      h(
        "p",
        { class: "hint" },
        "This file lists each of its cells and steps. As a grid it plays the same, and can be fitted, numbered and painted with costs.",
      ),
      callButton("Keep it as a grid", () => keepAsAGrid(draft)),
    ];
  }
  const buttons = shapes.map(([shape, label]) =>
    callButton(label, () => layGrid(draft, shape), { class: "choice", "data-key": "grid.shape" }),
  );
  return [
    h("h2", {}, "A grid"),
    h("p", { class: "hint" }, "Only if your map has hexes or squares. Each cell becomes a place."),
    group("Lay", buttons),
  ];
}

/**
 * @param {Draft} draft
 * @param {Fitting} fitting
 */
function fittingControls(draft, fitting) {
  const { lattice, places } = draft.plan;
  if (!lattice) return [];
  const { corners } = draft.file.grid;
  const loose = cellsUnderPlaces(draft.plan).size;
  const trimmed = trimmedPaint(draft.file.grid, lattice);
  /** @type {(label: string, edit: () => void) => HTMLElement} */
  const act = (label, edit) => button(label, () => draft.change(edit), { class: "choice" });
  return [
    h(
      "p",
      { class: "hint" },
      `${counted(lattice.count, "cell")}, ${places.numberOf(0)} to ${places.numberOf(lattice.count - 1)}. `,
      fitting.isWanted &&
        "Drag each mark to the middle of its printed cell. The one at the top right is for a picture that is not quite straight.",
    ),
    fitting.isWanted &&
      group(
        "Close in on",
        lattice.cornerCells.map((cell, mark) =>
          choice(places.numberOf(cell), `mark-${mark}`, fitting.picked === mark, () =>
            fitting.pick(mark),
          ),
        ),
      ),
    fitting.picked >= 0 &&
      h("p", { class: "hint" }, "Tap where that mark belongs, or move it with the arrow keys."),
    h(
      "div",
      { class: "row" },
      loose > 0 &&
        act(`Put ${counted(loose, "place")} on the grid`, () => putPlacesOnTheGrid(draft)),
      corners?.length > 2 && act("Straighten it", () => corners.pop()),
      corners &&
        callButton(
          "Make the cells regular",
          () => changeGrid(draft, () => ({ corners: undefined })).then(fitting.redraw),
          { class: "choice" },
        ),
      trimmed && act("Rub out the paint beyond it", () => draft.put(["grid", "terrain"], trimmed)),
    ),
  ];
}

/**
 * @param {Editor} editor
 * @param {Fitting} fitting
 */
export function gridControls(editor, fitting) {
  const { draft } = editor;
  if (!gridIn(draft.file)) return offerOfAGrid(draft);
  const fit = h("div", {}, fittingControls(draft, fitting));
  const form = new GridForm(editor, () => fill(fit, fittingControls(draft, fitting)));
  const shape = draft.plan.lattice?.layout.shape;
  const /** @type {Options} */ staggers = [
      [undefined, "2nd, 4th, 6th"],
      ["odd", "1st, 3rd, 5th"],
    ];
  const remove = () =>
    confirmFirst(
      "Take the grid away?",
      "Its paint goes with it. Cells that have a name, a route or a counter stay as places. Undo brings it back.",
      "Take it away",
      async () => draft.change(() => removeGrid(draft)),
    );
  return [
    h("h2", {}, "The grid"),
    h(
      "div",
      { class: "fields" },
      form.box("Columns", "columns"),
      form.box("Rows", "rows"),
      form.list("Shape", "shape", shapes),
      shape !== "squares" &&
        form.list(shape === "hex-rows" ? "Rows set in" : "Lower columns", "stagger", staggers),
      form.box("First cell’s number", "numbering.first", {
        usual: "A1",
        help: "As printed: 0101, A1, 1.1 or 1",
      }),
      form.list("Its first part counts", "numbering.order", numberings.order),
    ),
    form.complaint,
    fit,
    findingsBox(["grid"]),
    h(
      "details",
      {},
      h("summary", {}, "Other ways of numbering"),
      h(
        "div",
        { class: "fields" },
        form.list("The first cell is at the", "numbering.from", numberings.from),
        shape !== "squares" && form.list("Like numbers", "numbering.slant", numberings.slant),
        form.list("After Z and AA come", "numbering.after_aa", numberings.after_aa),
        form.box("Letters left out", "numbering.skips", { usual: "none", help: "Such as IO" }),
      ),
    ),
    h("div", { class: "row" }, button("Take the grid away", remove, { class: "choice" })),
  ];
}
