import { h } from "../../shell/kit/dom.js";
import { labelled, menu } from "../forms/controls.js";
import { routeKinds } from "../forms/fields.js";
import { line, ring } from "./map-drawing.js";
import { isYes, wordOf } from "../draft/plan.js";

/** @import {Editor} from "./step.js" */
/** @import {Drag, Hit, Item} from "../draft/types.js" */

/** @type {[string, string][]} */
const forAGrid = [
  ["closed", "a bar, which nobody crosses"],
  ["nothing", "nothing: rub out"],
];

/** Lays routes from place to place, or on a grid through each cell on the way. */
export class RouteLayer {
  #editor;
  #draft;
  #kind = "road";
  #last = -1;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    this.#draft = editor.draft;
  }

  panel() {
    const { lattice } = this.#draft.plan;
    const kinds = [
      ...routeKinds.map((kind) => /** @type {[string, string]} */ ([kind, kind])),
      ...(lattice ? forAGrid : []),
    ];
    if (!kinds.some(([kind]) => kind === this.#kind)) this.#kind = "road";
    const chosen = kinds.findIndex(([kind]) => kind === this.#kind);
    return [
      labelled(
        "Lay",
        menu({}, kinds, chosen, (kind) => (this.#kind = kind)),
      ),
      h(
        "p",
        { class: "hint" },
        lattice
          ? "Tap cells one after another, and it runs straight between them. Tap the last again to stop. A road costs 1, whatever it crosses."
          : "Click places one after another to join them. Click the last again, or away from them, to stop.",
      ),
    ];
  }

  marks() {
    const point = this.#draft.plan.points[this.#last];
    return point && ring(point);
  }

  /** Forgets where the last route ended. */
  select() {
    this.#last = -1;
  }

  /** @param {Hit} hit */
  tap({ place }) {
    const from = this.#draft.plan.points[this.#last] ? this.#last : -1;
    this.#last = place === from ? -1 : place;
    if (from >= 0 && this.#last >= 0) this.#lay(from, place);
    this.#editor.remark();
  }

  /**
   * @param {Hit} hit
   * @returns {Drag | undefined} On a grid every point is a place, so a drag is left to move the map.
   */
  grab({ place: from }) {
    const { plan, file } = this.#draft;
    if (from < 0 || plan.places.isCell(from) || file.map?.grid) return undefined;
    return {
      move: ({ point, place }) =>
        this.#editor.map.sketch(line([plan.points[from], plan.points[place] ?? point], "chosen")),
      drop: ({ place }) => place >= 0 && place !== from && this.#lay(from, place),
    };
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #lay(from, to) {
    const { lattice, places } = this.#draft.plan;
    const way =
      lattice && places.isCell(from) && places.isCell(to) ? lattice.line(from, to) : [from, to];
    const steps = way
      .slice(1)
      .map((place, index) => [way[index], place])
      .filter((ends) => ends.every((end) => places.paint[end] !== "impassable"));
    this.#draft.change((file) => {
      const /** @type {Item[]} */ routes = file.routes;
      const gone = new Set(steps.flatMap(([one, other]) => this.#layStep(routes, one, other)));
      file.routes = routes.filter((route) => !gone.has(route));
    });
  }

  /**
   * A route that is there already keeps whatever was typed for it.
   * @param {Item[]} routes
   * @param {number} one
   * @param {number} other
   * @returns {Item[]} Those that are to go.
   */
  #layStep(routes, one, other) {
    const { plan, file } = this.#draft;
    const [kind, between] = [this.#kind, [one, other].map((end) => plan.places.end(end))];
    const there = plan.routesBetween(one, other).map((route) => routes[route]);
    if (kind === "nothing") return there;
    if (kind === "closed") {
      if (plan.areNeighbours(one, other) && !there.some((route) => isYes(route.closed)))
        routes.push({ between, closed: true });
      return [];
    }
    const hasCells = Boolean(plan.lattice || file.map?.grid);
    // A waterway may run beside a road. With no cells, so may any route of another kind.
    const isSame = (/** @type {Item} */ route) =>
      hasCells
        ? (wordOf(route.kind) === "water") === (kind === "water") && !isYes(route.closed)
        : (wordOf(route.kind) || "road") === kind;
    const route = there.find(isSame) ?? routes[routes.push({ between }) - 1];
    if (hasCells || kind !== "road") route.kind = kind;
    return [];
  }
}
