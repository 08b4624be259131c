import { reasonOf } from "../../shell/kit/api.js";
import { button, counted, fill, h } from "../../shell/kit/dom.js";
import { complaintBox, confirmFirst } from "../../shell/kit/widgets.js";
import { control, fileButton, findingsBox, form, labelled, menu } from "../forms/controls.js";
import * as fields from "../forms/fields.js";
import { cellsOf, layGrid } from "../draft/grid.js";

/** @import {Draft} from "../draft/draft.js" */
/** @import {GridWish} from "../draft/grid.js" */
/** @import {Editor, Step} from "./step.js" */

/** In pixels. It is enough to zoom in on, and comes to about a megabyte. */
const longestSide = 2400;

/** @param {Blob} original */
async function shrink(original) {
  const bitmap = await createImageBitmap(original).catch(() => {
    throw new Error(
      "This browser cannot read that as a picture. Save it as a JPEG or a PNG, or take a screenshot of it.",
    );
  });
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const canvas = h("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" }).fillRect(
    0,
    0,
    width,
    height,
  );
  pen.drawImage(bitmap, 0, 0, width, height);
  return { url: canvas.toDataURL("image/jpeg", 0.85), shape: height / width };
}

/**
 * The map keeps its width, so that its places stay where they were.
 * @param {Draft} draft
 * @param {Blob} original
 */
export async function takePicture(draft, original) {
  const { url, shape } = await shrink(original);
  const width = Math.round(draft.plan.size[0]);
  draft.change((file) => {
    file.map = { ...file.map, width, height: Math.max(1, Math.round(width * shape)) };
    draft.picture = url;
  });
}

/** @param {Draft} draft */
function pictureControls(draft) {
  const complaint = complaintBox();
  const take = (/** @type {File} */ file) =>
    takePicture(draft, file).catch((error) => fill(complaint, reasonOf(error)));
  return [
    h("h2", {}, "The picture"),
    h(
      "p",
      { class: "hint" },
      "Drop a scan or a photograph of your map here. With none, a period map is drawn from your places.",
    ),
    h(
      "div",
      { class: "row" },
      fileButton(draft.picture ? "Change the picture" : "Choose a picture", "image/*", take, {
        class: !draft.picture && "primary",
      }),
      draft.picture && button("Take it away", () => draft.change(() => (draft.picture = ""))),
    ),
    complaint,
  ];
}

/**
 * @param {Draft} draft
 * @param {number} side
 */
function sideControls(draft, side) {
  const path = ["sides", side, draft.get(["sides", side, "color"]) ? "color" : "colour"];
  // A canvas gives any colour back as the control wants it.
  const pen = /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d"));
  pen.fillStyle = draft.plan.colourOf(side);
  const colour = h("input", {
    type: "color",
    value: pen.fillStyle,
    onchange: (event) => draft.change(() => draft.put(path, event.target.value), { shown: true }),
  });
  const ordinal = side === 0 ? "First" : "Second";
  return [
    labelled(
      `${ordinal} side`,
      control(draft, ["sides", side], { key: "name", label: "", type: "text" }),
    ),
    labelled(`${ordinal} side’s colour`, colour),
  ];
}

/** @param {Draft} draft */
function gridControls(draft) {
  const /** @type {GridWish} */ wish = (draft.kept.grid ??= {
      shape: "rows",
      across: 12,
      margins: [0, 0, 0, 0],
    });
  const count = h("span", { class: "hint" });
  const recount = () => fill(count, counted(cellsOf(draft.plan.size, wish).cells.length, "cell"));
  /** @type {(label: string, value: number, bounds: number[], set: (value: number) => void) => HTMLElement} */
  const number = (label, value, [min, max], set) => {
    const oninput = (/** @type {any} */ { target }) => {
      set(Math.min(max, Math.max(min, Number(target.value))));
      recount();
    };
    return labelled(label, h("input", { type: "number", step: "any", value, min, max, oninput }));
  };
  const /** @type {[string, string][]} */ shapes = [
      ["rows", "Hexes in rows"],
      ["columns", "Hexes in columns"],
      ["squares", "Squares"],
    ];
  const lay = async () => {
    draft.remember({ holes: [] });
    draft.change((file) => layGrid(file, wish));
  };
  const isBare =
    draft.file.places.every((/** @type {object} */ place) => Object.keys(place).length <= 2) &&
    draft.file.map?.grid;
  const ask = () =>
    draft.file.places.length === 0 || isBare
      ? lay()
      : confirmFirst(
          "Replace the places?",
          "The grid takes the place of all the places and routes that you have. Undo brings them back.",
          "Lay the grid",
          lay,
        );
  recount();
  return h(
    "details",
    { open: Boolean(draft.file.map?.grid) },
    h("summary", {}, "Lay a grid of hexes or squares"),
    h(
      "div",
      { class: "fields" },
      labelled(
        "Shape",
        menu(
          {},
          shapes,
          shapes.findIndex(([shape]) => shape === wish.shape),
          (shape) => {
            wish.shape = shape;
            recount();
          },
        ),
      ),
      number("Cells across", wish.across, [2, 50], (value) => (wish.across = Math.round(value))),
      ["Left", "Top", "Right", "Bottom"].map((edge, index) =>
        number(
          `${edge} margin, %`,
          wish.margins[index],
          [0, 90],
          (value) => (wish.margins[index] = value),
        ),
      ),
    ),
    h("div", { class: "row" }, button("Lay the grid", ask, { "data-key": "lay" }), count),
  );
}

/**
 * @param {Editor} editor
 * @returns {Step}
 */
export function mapStep({ draft }) {
  return {
    title: "Map",
    owns: /^(title|turns|summary|format|map(\.(?!features).*)?|sides(\[\d\]\.(name|id|colou?r))?)$/,
    panel: () => [
      ...pictureControls(draft),
      h("h2", {}, "The campaign"),
      form(draft, [], fields.campaign),
      h("div", { class: "fields" }, sideControls(draft, 0), sideControls(draft, 1)),
      findingsBox(
        ["title"],
        ["turns"],
        ["summary"],
        ["format"],
        ["map"],
        ...[0, 1].flatMap((side) =>
          ["name", "id", "colour", "color"].map((key) => ["sides", side, key]),
        ),
      ),
      gridControls(draft),
      h(
        "details",
        {},
        h("summary", {}, "Size and ids"),
        form(draft, ["map"], fields.sheet),
        h(
          "div",
          { class: "fields" },
          [0, 1].map((side) =>
            labelled(`Id of side ${side + 1}`, control(draft, ["sides", side], fields.id)),
          ),
        ),
      ),
    ],
  };
}
