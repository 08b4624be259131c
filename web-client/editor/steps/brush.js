import { choice, group } from "../../shell/board-kit/board-parts.js";
import { h } from "../../shell/kit/dom.js";
import { labelled } from "../forms/controls.js";
import { removePlaces } from "../draft/edits.js";
import { terrains } from "../forms/fields.js";
import { fillHole, holesIn, reckonCosts, usualCosts } from "../draft/grid.js";
import { distance, nameOf, spellingOf } from "../draft/plan.js";

/** @import {Editor, Step} from "./step.js" */
/** @import {Hit, Item, Point} from "../draft/types.js" */

const costsOf = (/** @type {Editor["draft"]} */ draft) => ({ ...usualCosts, ...draft.kept.costs });

/**
 * @param {Editor} editor
 * @param {{terrain: string, hides: boolean}} brush
 * @param {Point} point
 * @param {boolean} carriesOn
 */
function paint({ draft, map }, brush, point, carriesOn) {
  const hole = holesIn(draft).find(
    (each) => distance(each.point, point) < Math.hypot(...draft.plan.step) / 2,
  );
  const under = map.placeAt(point);
  if (brush.terrain === "impassable" ? hole || under < 0 : !hole && under < 0) return false;
  const edit = (/** @type {Item} */ file) => {
    const place = hole ? fillHole(file, hole) : under;
    if (brush.terrain === "impassable") {
      draft.kept.holes = [
        ...holesIn(draft),
        { name: nameOf(file.places[place]), point: draft.plan.points[place] },
      ];
      return removePlaces(file, (each) => each === place);
    }
    draft.put(
      ["places", place, "terrain"],
      brush.terrain === "open" && file.map?.grid ? undefined : brush.terrain,
    );
    draft.put(["places", place, "hides"], brush.hides || undefined);
    reckonCosts(file, (each) => each === place, costsOf(draft));
  };
  return draft.change(edit, { carriesOn, shown: true });
}

/**
 * Paints terrain on places, and gives their routes its cost.
 * @param {Editor} editor
 * @returns {Pick<Step, "panel" | "tap" | "grab">}
 */
export function brushTool(editor) {
  const { draft, redraw } = editor;
  const brush = { terrain: "wood", hides: true };

  /** @param {HTMLInputElement} input */
  const setCost = (input) => {
    if (!input.reportValidity()) return;
    draft.remember({ costs: { ...draft.kept.costs, [brush.terrain]: input.valueAsNumber } });
    const isOfIt = (/** @type {number} */ place) =>
      (spellingOf(draft.file.places[place].terrain) || "open") === brush.terrain;
    draft.change((file) => reckonCosts(file, isOfIt, costsOf(draft)), { shown: true });
  };

  /** @param {string} terrain */
  const takeUp = (terrain) => {
    Object.assign(brush, { terrain, hides: terrain === "wood" });
    redraw();
  };

  return {
    tap: ({ point }) => paint(editor, brush, point, false),
    grab(start) {
      let [last, isBegun] = [start.point, false];
      // A quick stroke tells of only a few of the points that it passes.
      const move = (/** @type {Hit} */ { point }) => {
        const dabs = Math.ceil((3 * distance(last, point)) / Math.hypot(...draft.plan.step)) || 1;
        for (let dab = 0; dab <= dabs; dab++) {
          const [x, y] = [0, 1].map(
            (axis) => last[axis] + ((point[axis] - last[axis]) * dab) / dabs,
          );
          isBegun = paint(editor, brush, [x, y], isBegun) || isBegun;
        }
        last = point;
      };
      return start.place < 0 && holesIn(draft).length === 0 ? undefined : { move, drop: move };
    },
    panel: () => [
      h(
        "p",
        { class: "hint" },
        "Click or drag over places to paint them. A step costs as much as the worse of its two ends, unless it is a road. Only ships cross water.",
      ),
      group(
        "Paint",
        [...terrains, "impassable"].map((terrain) =>
          choice(terrain, `brush-${terrain}`, terrain === brush.terrain, () => takeUp(terrain)),
        ),
      ),
      brush.terrain !== "impassable" &&
        h(
          "div",
          { class: "fields" },
          labelled(
            `Cost of ${brush.terrain}`,
            h("input", {
              type: "number",
              min: 1,
              required: true,
              value: costsOf(draft)[brush.terrain] ?? 1,
              onchange: ({ target }) => setCost(target),
            }),
          ),
          labelled(
            "Hides counters",
            h("input", {
              type: "checkbox",
              checked: brush.hides,
              onchange: ({ target }) => (brush.hides = target.checked),
            }),
          ),
        ),
    ],
  };
}
