import { choice } from "../../shell/board-kit/board-parts.js";
import { button, counted, h } from "../../shell/kit/dom.js";
import { Brush } from "./brush.js";
import { placePicker } from "../forms/controls.js";
import { addPlace, divideRoute, lossesWith, movePlace, removePlace } from "../draft/edits.js";
import { courseOf, line, ring } from "./map-drawing.js";
import { placeCard, routeCard } from "./place-cards.js";
import { distance } from "../draft/plan.js";
import { RouteLayer } from "./route-layer.js";
import { sceneryTool } from "./scenery.js";

/** @import {Editor, Step} from "./step.js" */
/** @import {Drag, Hit, Point} from "../draft/types.js" */

/** @typedef {"Places" | "Routes" | "Move" | "Paint" | "Scenery"} ToolName */

/**
 * @typedef {object} Picked
 * @property {number} place
 * @property {number} route
 * @property {number[]} step The ends of a grid's step, which need not be listed.
 * @property {number} beside The route that a new place was put on.
 */

/** @type {Picked} */
const nothing = { place: -1, route: -1, step: [], beside: -1 };

/** @type {Record<string, string[]>} Without cells, and with them. */
const advice = {
  Places: [
    "Click the map to add a place, and type its name. Drag from one place to another to join them. Click a place to change it or its routes.",
    "Click a cell to name it, or to give it an owner or points. Use Paint for terrain, and Lay routes for roads.",
  ],
  Move: [
    "Drag a place to where it belongs. Click a place or a route to change it.",
    "Drag a name to another cell. Click a cell or a road to change it.",
  ],
};

/** @implements {Step} */
export class PlacesStep {
  title = "Places";
  owns = /^(places|routes|map\.features|grid\.costs)/;
  #editor;
  #draft;
  /** @type {ToolName} */
  #tool = "Places";
  /** @type {Partial<Record<ToolName, Pick<Step, "panel" | "tap" | "grab" | "marks" | "select">>>} */
  #otherTools;
  #picked = nothing;
  /** What was last removed, and the file that it left, so that it is told only while that is so. */
  #removal = { words: "", file: "" };

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    this.#draft = editor.draft;
    this.#otherTools = {
      Routes: new RouteLayer(editor),
      Paint: new Brush(editor),
      Scenery: sceneryTool(editor),
    };
  }

  get #hasCells() {
    return Boolean(this.#draft.plan.lattice || this.#draft.file.map?.grid);
  }

  /** The route that is picked, which is -1 for a step that is not listed, and its ends. */
  get #route() {
    const { plan } = this.#draft;
    const { route, step } = this.#picked;
    return step.length > 0 && plan.areNeighbours(step[0], step[1])
      ? { route: plan.routesBetween(step[0], step[1])[0] ?? -1, ends: step }
      : { route, ends: plan.ends[route] };
  }

  tools() {
    const labels = {
      Places: this.#hasCells ? "Name cells" : "Add places",
      Routes: "Lay routes",
      Move: "Pick",
      Paint: "Paint",
      Scenery: "Scenery",
    };
    return Object.entries(labels).map(([name, label]) =>
      choice(label, `tool-${name}`, name === this.#tool, () => {
        this.#tool = /** @type {ToolName} */ (name);
        this.#otherTools.Routes?.select?.("");
        this.#pick({});
      }),
    );
  }

  panel() {
    const other = this.#otherTools[this.#tool];
    if (other) return other.panel();
    const { file, plan } = this.#draft;
    const picking = {
      pickPlace: (/** @type {number} */ place) => this.#show({ place }),
      pickRoute: (/** @type {number} */ route, /** @type {number[]} */ step = []) =>
        this.#show({ route, step }),
      join: this.#join,
      remove: this.#remove,
    };
    const [{ place }, { route, ends }] = [this.#picked, this.#route];
    const count = counted(plan.places.all.length, "place");
    return [
      this.#removalNotice(),
      h("p", { class: "hint" }, advice[this.#tool][Number(this.#hasCells)]),
      this.#offerToDivide(),
      plan.points[place] && placeCard(this.#draft, place, picking),
      ends && routeCard(this.#draft, route, ends, picking),
      h(
        "div",
        { class: "row" },
        button("Add a place", () => this.#add(this.#roomiestPoint()), { "data-key": "add-place" }),
        plan.points.length > 0 && placePicker(this.#draft, "Go to a place", picking.pickPlace),
      ),
      h(
        "p",
        { class: "hint" },
        plan.lattice ? `${count}.` : `${count} and ${counted(file.routes.length, "route")}.`,
      ),
    ];
  }

  marks() {
    const other = this.#otherTools[this.#tool];
    if (other) return other.marks?.();
    const { points } = this.#draft.plan;
    const course = (this.#route.ends ?? []).map((end) => points[end]);
    const point = points[this.#picked.place];
    return [point && ring(point), course.every(Boolean) && line(course, "chosen")];
  }

  /** @param {string} path */
  select(path) {
    const [, list, index] = /^(places|routes)\[(\d+)\]/.exec(path) ?? [];
    this.#tool = path.startsWith("map") ? "Scenery" : path.startsWith("grid") ? "Paint" : "Places";
    this.#otherTools[this.#tool]?.select?.(path);
    if (list === "places") this.#show({ place: this.#draft.plan.places.listed[Number(index)] });
    if (list === "routes") this.#show({ route: Number(index) });
  }

  /**
   * Backspace is for mending a name, so it removes nothing.
   * @param {KeyboardEvent} event
   */
  key({ key, ctrlKey, metaKey, altKey }) {
    if (key === "Delete") this.#remove();
    if (key === "Escape") this.#pick({});
    if (/^[\p{L}\p{N}]$/u.test(key) && !ctrlKey && !metaKey && !altKey) this.#askForName();
  }

  /** @param {Hit} hit */
  tap(hit) {
    const other = this.#otherTools[this.#tool];
    if (other) return other.tap?.(hit);
    const { point, place, route } = hit;
    const { size, places, points } = this.#draft.plan;
    const isOnTheSheet = [0, 1].every((axis) => point[axis] >= 0 && point[axis] <= size[axis]);
    const isBetweenCells =
      places.isCell(place) && distance(point, points[place]) > this.#draft.plan.step[0] / 3;
    if (this.#tool === "Move" && route >= 0 && (place < 0 || isBetweenCells)) this.#pick({ route });
    else if (place >= 0) {
      const isAgain = place === this.#picked.place;
      this.#pick(isAgain ? this.#picked : { place });
      if (this.#tool === "Places" && isAgain) this.#askForName();
    } else if (this.#tool === "Places" && isOnTheSheet && !this.#hasCells) this.#add(point, route);
    else this.#pick({});
  }

  /**
   * @param {Hit} hit
   * @returns {Drag | undefined}
   */
  grab(hit) {
    const other = this.#otherTools[this.#tool];
    if (other) return other.grab?.(hit);
    const { map } = this.#editor;
    const { places, points } = this.#draft.plan;
    const from = hit.place;
    // On a grid every point is a place, so a drag must be left to move the map.
    if (!places.itemAt(from) || (this.#hasCells && this.#tool !== "Move")) return undefined;
    if (this.#tool === "Move")
      return { move: ({ point }) => map.sketch(ring(point)), drop: (to) => this.#move(from, to) };
    return {
      move: ({ point, place }) =>
        map.sketch([
          line([points[from], points[place] ?? point], "chosen"),
          place >= 0 && ring(points[place]),
        ]),
      drop: ({ place }) => place >= 0 && this.#join(from, place),
    };
  }

  /** @param {Partial<Picked>} picked */
  #pick(picked) {
    this.#picked = { ...nothing, ...picked };
    this.#editor.redraw();
  }

  /** @param {Partial<Picked>} picked */
  #show(picked) {
    this.#pick(picked);
    const { points, lattice } = this.#draft.plan;
    const shown = (this.#route.ends ?? [this.#picked.place]).map((place) => points[place]);
    this.#editor.map.bringIntoView(shown.filter(Boolean), Boolean(lattice));
  }

  /**
   * @param {Point} point
   * @param {number} [beside]
   */
  #add(point, beside = -1) {
    this.#picked = { ...nothing, place: this.#draft.plan.points.length, beside };
    this.#draft.change(() => addPlace(this.#draft, point));
    this.#askForName();
  }

  #offerToDivide() {
    const { place, beside } = this.#picked;
    const { places, ends } = this.#draft.plan;
    if (courseOf(this.#draft, beside).length === 0 || !places.itemAt(place)) return null;
    const [from, to] = ends[beside].map((end) => places.nameOf(end));
    const divide = () => {
      this.#picked = { ...nothing, place };
      this.#draft.change(() => divideRoute(this.#draft, beside, place));
    };
    return h("p", {}, button(`Put it on the route from ${from} to ${to}`, divide));
  }

  /** If the picked place has yet to be given one. */
  #askForName() {
    const name = document.querySelector('.picked [data-path^="places"][data-path$=".name"]');
    if (!(name instanceof HTMLInputElement) || !/^(Place \d+)?$/.test(name.value)) return;
    name.focus();
    name.select();
  }

  /** @returns {Point} As far from the places as can be, for one that is added with no pointer. */
  #roomiestPoint() {
    const { size, points, lattice } = this.#draft.plan;
    const edge = lattice ? 0.3 : 1;
    const share = (/** @type {number} */ step, /** @type {number} */ steps) =>
      (edge + step) / (steps - 1 + 2 * edge);
    const spots = Array.from({ length: 63 }, (_, n) => {
      const spot = [size[0] * share(n % 9, 9), size[1] * share(Math.floor(n / 9), 7)];
      const point = /** @type {Point} */ (spot.map(Math.round));
      return { point, room: Math.min(...points.map((each) => distance(each, point))) };
    });
    return spots.reduce((best, spot) => (spot.room > best.room ? spot : best)).point;
  }

  /**
   * @param {number} place
   * @param {Hit} hit
   */
  #move(place, { point }) {
    const { places, lattice } = this.#draft.plan;
    const cell = lattice?.cellAt(point) ?? -1;
    const isBarred = cell >= 0 && (places.itemAt(cell) || places.paint[cell] === "impassable");
    if (isBarred || (cell < 0 && places.isCell(place))) return;
    this.#picked = { ...nothing, place: cell < 0 ? place : cell };
    this.#draft.change(() => movePlace(this.#draft, place, point, cell));
  }

  /** @type {(one: number, other: number) => void} */
  #join = (one, other) => {
    const { plan, file } = this.#draft;
    if (one === other) return;
    if (plan.areNeighbours(one, other)) return this.#pick({ step: [one, other] });
    const [route = file.routes.length] = plan.routesBetween(one, other);
    const between = [one, other].map((end) => plan.places.end(end));
    this.#draft.change(
      () => (file.routes[route] ??= { between, ...(plan.lattice && { kind: "road" }) }),
    );
    this.#pick({ route });
  };

  #remove = () => {
    const draft = this.#draft;
    const { places } = draft.plan;
    const [{ place }, { route, ends }] = [this.#picked, this.#route];
    if (!places.itemAt(place) && !draft.file.routes[route]) return;
    const words = ends
      ? [
          `What was listed between ${ends.map((end) => places.nameOf(end)).join(" and ")} is removed.`,
        ]
      : places.isCell(place)
        ? [`The cell ${places.numberOf(place)} is cleared. Its roads and counters stay.`]
        : [`${places.nameOf(place)} is removed.`, ...lossesWith(draft, place)];
    draft.change((file) => (ends ? file.routes.splice(route, 1) : removePlace(draft, place)), {
      shown: true,
    });
    this.#removal = { words: words.join(" "), file: JSON.stringify(draft.file) };
    this.#pick({});
  };

  #removalNotice() {
    const { words, file } = this.#removal;
    if (!words || file !== JSON.stringify(this.#draft.file)) return null;
    const back = button("Put it back", () => this.#draft.undo(), { class: "choice" });
    return h("p", { class: "notice", role: "status" }, `${words} `, back);
  }
}
