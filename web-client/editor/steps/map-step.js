import { reasonOf } from "../../shell/kit/api.js";
import { button, fill, h } from "../../shell/kit/dom.js";
import { complaintBox } from "../../shell/kit/widgets.js";
import { control, fileButton, findingsBox, form, labelled } from "../forms/controls.js";
import * as fields from "../forms/fields.js";
import { gridIn } from "../draft/reading.js";
import { Fitting } from "./fitting.js";
import { gridControls } from "./grid-controls.js";
import { shrink } from "../draft/pictures.js";

/** @import {Draft} from "../draft/draft.js" */
/** @import {Editor, Step} from "./step.js" */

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
  // With none of its own, a side's colour follows its name.
  const follow = () => {
    if (!colour.isConnected) draft.reading.removeEventListener("change", follow);
    else if (!draft.get(path)) colour.value = draft.plan.colourOf(side);
  };
  draft.reading.addEventListener("change", follow);
  const ordinal = side === 0 ? "First" : "Second";
  return [
    labelled(
      `${ordinal} side`,
      control(draft, ["sides", side], { key: "name", label: "", type: "text" }),
    ),
    labelled(`${ordinal} side’s colour`, colour),
  ];
}

/**
 * @param {Editor} editor
 * @returns {Step}
 */
export function mapStep(editor) {
  const { draft } = editor;
  const fitting = new Fitting(editor);
  // A grid that another tab laid, or that an undo brought back, has no cells until it is read.
  let lacksCells = false;
  const note = () => (lacksCells = Boolean(gridIn(draft.file)) && !draft.plan.lattice);
  note();
  draft.addEventListener("change", note);
  draft.reading.addEventListener("change", () => lacksCells && !note() && editor.redraw());
  return {
    title: "Map",
    owns: /^(title|turns|summary|format|set_aside|map(\.(?!features).*)?|grid(\.(?!costs).*)?|sides(\[\d\]\.(name|id|colou?r))?)$/,
    marks: () => fitting.marks(),
    grab: (hit) => fitting.grab(hit),
    tap: (hit) => fitting.tap(hit),
    key: (event) => fitting.key(event),
    panel: () => [
      ...pictureControls(draft),
      ...gridControls(editor, fitting),
      h("h2", {}, "The campaign"),
      form(draft, [], fields.campaign),
      h("div", { class: "fields" }, sideControls(draft, 0), sideControls(draft, 1)),
      findingsBox(
        ["title"],
        ["turns"],
        ["summary"],
        ["format"],
        ["set_aside"],
        ["map"],
        ...[0, 1].flatMap((side) =>
          ["name", "id", "colour", "color"].map((key) => ["sides", side, key]),
        ),
      ),
      h(
        "details",
        {},
        h("summary", {}, "Size and ids"),
        form(
          draft,
          ["map"],
          draft.file.map?.grid ? [...fields.sheet, fields.cellsDrawn] : fields.sheet,
        ),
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
