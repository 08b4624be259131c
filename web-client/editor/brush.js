import { choice, group } from "../shell/board-parts.js";
import { h } from "../shell/dom.js";
import { labelled } from "./controls.js";
import { removePlaces } from "./edits.js";
import { terrains } from "./fields.js";
import { reckonCosts, usualCosts } from "./grid.js";
import { spellingOf } from "./plan.js";

/** @import {Editor, Hit, Step} from "./types.js" */

/**
 * Paints terrain on places, and gives their routes its cost.
 * @param {Editor} editor
 * @returns {Pick<Step, "panel" | "tap" | "grab">}
 */
export function brushTool({ draft, redraw }) {
  const brush = { terrain: "wood", hides: true };
  const costs = () => ({ ...usualCosts, ...draft.kept.costs });

  /**
   * @param {Hit} hit
   * @param {boolean} carriesOn
   */
  const paint = ({ place }, carriesOn) =>
    place >= 0 &&
    draft.change(
      (file) => {
        if (brush.terrain === "impassable") return removePlaces(file, (each) => each === place);
        draft.put(
          ["places", place, "terrain"],
          brush.terrain === "open" && file.map?.grid ? undefined : brush.terrain,
        );
        draft.put(["places", place, "hides"], brush.hides || undefined);
        reckonCosts(file, (each) => each === place, costs());
      },
      { carriesOn, shown: true },
    );

  /** @param {HTMLInputElement} input */
  const setCost = (input) => {
    if (!input.reportValidity()) return;
    draft.remember({ costs: { ...draft.kept.costs, [brush.terrain]: input.valueAsNumber } });
    const isOfIt = (/** @type {number} */ place) =>
      (spellingOf(draft.file.places[place].terrain) || "open") === brush.terrain;
    draft.change((file) => reckonCosts(file, isOfIt, costs()), { shown: true });
  };

  /** @param {string} terrain */
  const takeUp = (terrain) => {
    Object.assign(brush, { terrain, hides: terrain === "wood" });
    redraw();
  };

  return {
    tap: (hit) => paint(hit, false),
    grab(start) {
      let isBegun = false;
      const move = (/** @type {Hit} */ hit) => {
        if (!isBegun) isBegun = paint(start, false);
        isBegun = paint(hit, isBegun) || isBegun;
      };
      return start.place < 0 ? undefined : { move, drop: move };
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
              value: costs()[brush.terrain] ?? 1,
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
