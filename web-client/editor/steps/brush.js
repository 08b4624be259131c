import { choice, group } from "../../shell/board-kit/board-parts.js";
import { counted, fill, h, svg } from "../../shell/kit/dom.js";
import { drawSomeCells } from "./cell-drawing.js";
import { control, findingsBox, labelled } from "../forms/controls.js";
import { terrains } from "../forms/fields.js";
import { pinned } from "./map-drawing.js";
import { distance, listIn, wordOf } from "../draft/plan.js";
import { paintCells } from "../draft/terrain.js";

/** @import {Draft} from "../draft/draft.js" */
/** @import {Editor} from "./step.js" */
/** @import {Drag, Hit, Point} from "../draft/types.js" */

/** How far each reaches, in steps. */
const sizes = { small: 0, medium: 1, large: 3 };

/**
 * For use within a `change`. It touches no route, so a cost that was typed stays.
 * @param {Draft} draft
 * @param {Iterable<number>} painted
 * @param {string} terrain
 * @returns {string} Why some were left as they were, if any were.
 */
export function paintPlaces(draft, painted, terrain) {
  const { places, lattice, inUse } = draft.plan;
  const isSpared = (/** @type {number} */ place) => terrain === "impassable" && inUse.has(place);
  const [spared, rest] = [true, false].map((kind) =>
    [...painted].filter((place) => isSpared(place) === kind),
  );
  for (const place of rest) {
    const item = places.itemAt(place);
    if (item && places.isCell(place)) delete item.terrain;
    if (!item || places.isCell(place)) continue;
    if (terrain === "wood") item.hides = true;
    else if (wordOf(item.terrain) === "wood") delete item.hides;
    item.terrain = terrain;
  }
  const cells = rest.filter((place) => places.isCell(place) && places.paint[place] !== terrain);
  if (lattice && cells.length > 0)
    paintCells(
      draft.file.grid,
      lattice,
      cells.map((cell) => [cell, terrain]),
    );
  if (spared.length === 0) return "";
  const others = spared.length > 1 ? ` and ${counted(spared.length - 1, "other")}` : "";
  return `A place with a name, a route or a counter cannot be impassable, so that left ${places.nameOf(spared[0])}${others}.`;
}

/** Paints terrain on cells and places. A stroke is one change, when it ends. */
export class Brush {
  #editor;
  #draft;
  #terrain = "wood";
  /** @type {keyof typeof sizes | "fill" | "move the map"} */
  #size = "small";
  #notice = h("p", { class: "complaint", role: "status" });

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    this.#draft = editor.draft;
  }

  /** @param {Hit} hit */
  tap({ place }) {
    if (this.#size !== "move the map") this.#paint(this.#under(place));
  }

  /**
   * @param {Hit} start
   * @returns {Drag | undefined}
   */
  grab(start) {
    if (start.place < 0 || !Object.hasOwn(sizes, this.#size)) return undefined;
    const { map } = this.#editor;
    const stroke = new Set();
    let last = start.point;
    // A quick stroke tells of only a few of the points that it passes.
    const extend = (/** @type {Hit} */ { point }) => {
      const dabs =
        Math.ceil((3 * distance(last, point)) / Math.hypot(...this.#draft.plan.step)) || 1;
      for (let dab = 0; dab <= dabs; dab++) {
        const spot = [0, 1].map((axis) => last[axis] + ((point[axis] - last[axis]) * dab) / dabs);
        for (const place of this.#under(map.placeAt(/** @type {Point} */ (spot))))
          stroke.add(place);
      }
      last = point;
      return stroke;
    };
    return {
      move: (hit) => map.sketch(this.#wetPaint([...extend(hit)])),
      drop: (hit) => this.#paint(extend(hit)),
    };
  }

  panel() {
    const { lattice } = this.#draft.plan;
    if (!lattice) this.#size = "small";
    if (!lattice && this.#terrain === "impassable") this.#terrain = "wood";
    const swatch = (/** @type {string} */ terrain) =>
      svg(
        "svg",
        { class: "swatch", viewBox: "0 0 2 2", "aria-hidden": true },
        svg("circle", { class: `cell ${terrain}`, cx: 1, cy: 1, r: 0.9 }),
      );
    /** @type {(key: string, names: string[], chosen: string, take: (name: any) => void) => HTMLElement[]} */
    const buttons = (key, names, chosen, take) =>
      names.map((name) =>
        choice([key === "paint" && swatch(name), name], `${key}-${name}`, name === chosen, () => {
          take(name);
          this.#editor.redraw();
        }),
      );
    /** @type {(label: string, choices: HTMLElement[]) => HTMLElement} On a phone it slides. */
    const row = (label, choices) =>
      h("div", { class: "palette", "data-scrolls": label }, group(label, choices));
    const paints = lattice ? [...terrains, "impassable"] : terrains;
    const brushes = lattice ? [...Object.keys(sizes), "fill", "move the map"] : [];
    return [
      row(
        "Paint",
        buttons("paint", paints, this.#terrain, (name) => (this.#terrain = name)),
      ),
      row(
        "Brush",
        buttons("brush", brushes, this.#size, (name) => (this.#size = name)),
      ),
      this.#notice,
      lattice && this.#terrain !== "impassable" && this.#effects(),
      findingsBox(["grid", "costs"]),
      h(
        "p",
        { class: "hint" },
        lattice
          ? "Tap or drag over cells to paint them. A step costs as much as the worse of its two cells, unless it has a road or a cost that you typed. Only ships cross water."
          : "Tap or drag over places to paint them. It changes how they are drawn, and a wood hides counters. With no grid, each route has its own cost.",
      ),
    ];
  }

  #effects() {
    const [draft, terrain] = [this.#draft, this.#terrain];
    const isIt = (/** @type {unknown} */ word) => wordOf(word).startsWith(terrain);
    const hiding = () => listIn(draft.file.grid.hides);
    const tick = h("input", { type: "checkbox", checked: hiding().some(isIt) });
    tick.addEventListener("change", () => {
      const list = [...hiding().filter((word) => !isIt(word)), ...(tick.checked ? [terrain] : [])];
      draft.change(() => draft.put(["grid", "hides"], list), { shown: true });
    });
    const cost = control(draft, ["grid", "costs"], {
      key: terrain,
      label: "",
      type: "number",
      usual: "1",
    });
    return h(
      "div",
      { class: "fields" },
      labelled(`Cost of ${terrain}`, cost),
      labelled("Hides counters", tick),
    );
  }

  /**
   * @param {number} place
   * @returns {Iterable<number>}
   */
  #under(place) {
    const { lattice, places } = this.#draft.plan;
    if (!lattice || !places.isCell(place)) return place < 0 ? [] : [place];
    if (this.#size === "move the map") return [];
    if (this.#size !== "fill") return lattice.around(place, sizes[this.#size]);
    const patch = new Set([place]);
    for (const cell of patch) {
      for (const next of lattice.neighbours(cell))
        if (places.paint[next] === places.paint[place]) patch.add(next);
    }
    return patch;
  }

  /** @param {number[]} stroke */
  #wetPaint(stroke) {
    const { lattice, places, points } = this.#draft.plan;
    const kind = `cell wet ${this.#terrain}`;
    const cells = stroke.filter((place) => places.isCell(place));
    return [
      lattice && drawSomeCells(lattice, cells, kind),
      ...stroke
        .filter((place) => !places.isCell(place))
        .map((place) => pinned(points[place], svg("circle", { class: kind, r: 15 }))),
    ];
  }

  /** @param {Iterable<number>} places */
  #paint(places) {
    const edit = () => fill(this.#notice, paintPlaces(this.#draft, places, this.#terrain));
    this.#draft.change(edit, { shown: true });
  }
}
