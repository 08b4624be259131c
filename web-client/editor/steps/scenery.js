import { choice, group } from "../../shell/board-kit/board-parts.js";
import { button, h, svg } from "../../shell/kit/dom.js";
import { findingsBox, form, labelled } from "../forms/controls.js";
import * as fields from "../forms/fields.js";
import { line, pinned, pointsOf } from "./map-drawing.js";
import { listIn, nameOf } from "../draft/plan.js";

/** @import {Editor, Step} from "./step.js" */
/** @import {Item, Path} from "../draft/types.js" */

/**
 * @param {Editor["draft"]} draft
 * @param {Path} path
 * @param {Item} feature
 */
function pointsBox(draft, path, feature) {
  /** @param {string} typed */
  const retype = (typed) => {
    const points = typed
      .split(";")
      .filter((pair) => pair.trim())
      .map((pair) => pair.split(",").map(Number));
    draft.change(() => draft.put([...path, "points"], points), { shown: true });
  };
  return h(
    "textarea",
    { placeholder: "120, 45; 160, 80", onchange: ({ target }) => retype(target.value) },
    pointsOf(feature)
      .map((point) => point.join(", "))
      .join("; "),
  );
}

/**
 * Draws rivers, woods and the like, which are only for the look of the map.
 * @param {Editor} editor
 * @returns {Pick<Step, "panel" | "tap" | "marks" | "select">}
 */
export function sceneryTool({ draft, redraw }) {
  let picked = -1;
  /** @returns {Item[]} */
  const features = () => listIn(draft.get(["map", "features"]));
  const setFeatures = (/** @type {Item[]} */ list) =>
    draft.change(() => draft.put(["map", "features"], list.length > 0 ? list : undefined));

  /** @param {number} index */
  const pick = (index) => {
    picked = index;
    redraw();
  };

  /** @param {Item} feature */
  const card = (feature) => {
    const path = ["map", "features", picked];
    const remove = () => {
      picked = -1;
      setFeatures(features().filter((each) => each !== feature));
    };
    return h(
      "section",
      { class: "picked", "aria-label": "The picked scenery" },
      h("p", { class: "hint" }, "Click along it, or round it, on the map."),
      form(draft, path, fields.feature),
      labelled("Its points", pointsBox(draft, path, feature)),
      findingsBox(path),
      h(
        "div",
        { class: "row" },
        button("Done", () => pick(-1)),
        button("Remove it", remove),
      ),
    );
  };

  /** @param {string} kind */
  const begin = (kind) => {
    picked = features().length;
    setFeatures([...features(), { kind, points: [] }]);
  };

  return {
    select: (path) => (picked = Number(/\[(\d+)\]/.exec(path)?.[1] ?? -1)),
    tap({ point }) {
      const feature = features()[picked];
      if (feature) draft.change(() => (feature.points = [...pointsOf(feature), point]));
    },
    marks() {
      const points = pointsOf(features()[picked] ?? {});
      return [
        line(points, "chosen"),
        ...points.map((point) => pinned(point, svg("circle", { r: 3 }))),
      ];
    },
    panel: () => [
      h(
        "p",
        { class: "hint" },
        "Scenery is only for the look of a map that has no picture. It changes no rule.",
      ),
      group(
        "Draw",
        fields.featureKinds.map((kind) => button(kind, () => begin(kind), { class: "choice" })),
      ),
      features()[picked] && card(features()[picked]),
      group(
        "Change",
        features().map((feature, index) =>
          choice(
            nameOf(feature) || String(feature.kind),
            `feature-${index}`,
            index === picked,
            () => pick(index),
          ),
        ),
      ),
    ],
  };
}
