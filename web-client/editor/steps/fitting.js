import { svg } from "../../shell/kit/dom.js";
import { Lattice } from "../draft/lattice.js";
import { pinPlaces } from "../draft/edits.js";
import { distance } from "../draft/plan.js";
import { pinned } from "./map-drawing.js";

/** @import {Editor} from "./step.js" */
/** @import {Drag, Hit, Point} from "../draft/types.js" */

/** In pixels. A mark is wide, so that a finger on its rim leaves its middle in view. */
const [radius, reach] = [22, 34];
/** @type {Record<string, Point | undefined>} */
const nudges = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The three marks by which a grid is fitted to a picture. Until it is moved, the third follows the others. */
export class Fitting {
  /** The mark that a tap or an arrow key moves, or -1. */
  picked = -1;
  redraw;
  #draft;
  #map;

  /** @param {Editor} editor */
  constructor({ draft, map, redraw }) {
    this.#draft = draft;
    this.#map = map;
    this.redraw = redraw;
  }

  /** Whether there is a grid, and anything to fit it to. */
  get isWanted() {
    const { plan, picture, file } = this.#draft;
    return Boolean(plan.lattice && (picture || file.grid.corners || file.map?.width));
  }

  /** @param {Lattice} [lattice] */
  marks(lattice = this.#draft.plan.lattice) {
    if (!this.isWanted) return [];
    const arms = `M${-radius} 0H-4M4 0H${radius}M0 ${-radius}V-4M0 4V${radius}`;
    return (lattice?.cornerCells ?? []).map((cell, mark) =>
      pinned(
        /** @type {Lattice} */ (lattice).middle(cell),
        svg(
          "g",
          { class: mark === this.picked ? "fit-mark in-hand" : "fit-mark" },
          svg("circle", { r: radius }),
          svg("path", { d: arms }),
          svg(
            "text",
            { x: mark === 0 ? 28 : -28, y: mark === 1 ? -28 : 38 },
            this.#draft.plan.places.numberOf(cell),
          ),
        ),
      ),
    );
  }

  /** @param {number} mark */
  pick(mark) {
    this.picked = mark === this.picked ? -1 : mark;
    this.redraw();
    if (this.picked >= 0) this.#map.bringIntoView([this.#points[mark]], true);
  }

  /** @param {Hit} hit */
  tap({ point }) {
    if (this.picked >= 0) this.#move(this.picked, point);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const nudge = nudges[event.key];
    if (this.picked < 0 || !this.#draft.plan.lattice) return;
    if (event.key === "Escape") this.pick(this.picked);
    if (!nudge || this.#map.element.contains(/** @type {Node} */ (event.target))) return;
    event.preventDefault();
    const [[x, y], stride] = [this.#points[this.picked], event.shiftKey ? 10 : 1];
    this.#move(this.picked, [x + nudge[0] * stride, y + nudge[1] * stride]);
  }

  /**
   * @param {Hit} hit
   * @returns {Drag | undefined}
   */
  grab({ point: start }) {
    const { lattice } = this.#draft.plan;
    const gaps = this.#points.map((point) => distance(point, start) * this.#map.scale);
    const mark = gaps.indexOf(Math.min(...gaps));
    if (!lattice || !this.isWanted || gaps[mark] > reach) return undefined;
    const [x, y] = this.#points[mark];
    /** @type {(hit: Hit) => Point} */
    const carried = ({ point }) => [x + point[0] - start[0], y + point[1] - start[1]];
    return {
      move: (hit) => {
        const tried = new Lattice(lattice.layout, this.#cornersWith(mark, carried(hit)));
        this.#map.tryLattice(tried);
        this.#map.sketch(this.marks(tried));
      },
      drop: (hit) => this.#move(mark, carried(hit)),
    };
  }

  get #points() {
    const { lattice, points } = this.#draft.plan;
    return (lattice?.cornerCells ?? []).map((cell) => points[cell]);
  }

  /**
   * @param {number} mark
   * @param {Point} point
   */
  #cornersWith(mark, point) {
    const isAskew = mark === 2 || this.#draft.file.grid.corners?.length > 2;
    return this.#points
      .map((each, index) => /** @type {Point} */ ((index === mark ? point : each).map(Math.round)))
      .slice(0, isAskew ? 3 : 2);
  }

  /**
   * @param {number} mark
   * @param {Point} point
   */
  #move(mark, point) {
    if (!this.isWanted) return;
    const corners = this.#cornersWith(mark, point);
    this.#draft.change(({ grid }) => {
      pinPlaces(this.#draft);
      grid.corners = corners;
    });
  }
}
