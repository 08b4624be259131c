import { choice } from "../../shell/board-kit/board-parts.js";
import { button, counted, h, svg } from "../../shell/kit/dom.js";
import { brushTool } from "./brush.js";
import { labelled, menu, placePicker } from "../forms/controls.js";
import { addPlace, pinPlaces, removePlaces } from "../draft/edits.js";
import { routeKinds } from "../forms/fields.js";
import { courseOf, line, pinned } from "./map-drawing.js";
import { placeCard, routeCard } from "./place-cards.js";
import { distance, spellingOf } from "../draft/plan.js";
import { sceneryTool } from "./scenery.js";

/** @import {Editor, Step} from "./step.js" */
/** @import {Drag, Hit, Point} from "../draft/types.js" */

/** @typedef {"Places" | "Routes" | "Move" | "Paint" | "Scenery"} ToolName */

/** @type {Record<string, string>} */
const advice = {
  Places:
    "Click the map to add a place, and type its name. Drag from one place to another to join them. Click a place or a route to change it.",
  Routes:
    "Click places one after another to join them. Click the last again, or away from them, to stop.",
  Move: "Drag a place to where it belongs.",
};

/** @param {Point} point */
const ring = (point) => pinned(point, svg("circle", { class: "chosen", r: 15 }));

/** @implements {Step} */
export class PlacesStep {
  title = "Places";
  owns = /^(places|routes|map\.features)/;
  #editor;
  #draft;
  /** @type {ToolName} */
  #tool = "Places";
  /** @type {Partial<Record<ToolName, Pick<Step, "panel" | "tap" | "grab" | "marks" | "select">>>} */
  #otherTools;
  #picked = { places: -1, routes: -1 };
  /** What the Routes tool lays. */
  #kind = "road";

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    this.#draft = editor.draft;
    this.#otherTools = { Paint: brushTool(editor), Scenery: sceneryTool(editor) };
  }

  tools() {
    const /** @type {ToolName[]} */ names = ["Places", "Routes", "Move", "Paint", "Scenery"];
    return names.map((name) =>
      choice(
        name === "Places" ? "Add places" : name === "Routes" ? "Lay routes" : name,
        `tool-${name}`,
        name === this.#tool,
        () => {
          this.#tool = name;
          this.#pick("places", -1);
        },
      ),
    );
  }

  panel() {
    const other = this.#otherTools[this.#tool];
    if (other) return other.panel();
    const { file } = this.#draft;
    const picking = { pick: this.#show, join: this.#join, remove: this.#remove };
    const { places: place, routes: route } = this.#picked;
    const kinds = routeKinds.map((kind) => /** @type {[string, string]} */ ([kind, kind]));
    return [
      h(
        "p",
        { class: "hint" },
        file.map?.grid && this.#tool === "Places"
          ? "Click a cell to name it, or to give it an owner or points. Use Paint for terrain, and Lay routes for roads."
          : advice[this.#tool],
      ),
      this.#tool === "Routes" &&
        labelled(
          "Lay",
          menu({}, kinds, routeKinds.indexOf(this.#kind), (kind) => (this.#kind = kind)),
        ),
      file.places[place] && placeCard(this.#draft, place, picking),
      file.routes[route] && routeCard(this.#draft, route, picking),
      h(
        "div",
        { class: "row" },
        button("Add a place", () => this.#add(this.#roomiestPoint()), { "data-key": "add-place" }),
        file.places.length > 0 &&
          placePicker(this.#draft, "Go to a place", (each) => this.#show("places", each)),
      ),
      h(
        "p",
        { class: "hint" },
        `${counted(file.places.length, "place")} and ${counted(file.routes.length, "route")}.`,
      ),
    ];
  }

  marks() {
    const point = this.#draft.plan.points[this.#picked.places];
    return (
      this.#otherTools[this.#tool]?.marks?.() ?? [
        point && ring(point),
        line(courseOf(this.#draft, this.#picked.routes), "chosen"),
      ]
    );
  }

  /** @param {string} path */
  select(path) {
    const [, list, index] = /^(places|routes)\[(\d+)\]/.exec(path) ?? [];
    this.#tool = path.startsWith("map") ? "Scenery" : "Places";
    this.#otherTools[this.#tool]?.select?.(path);
    if (list === "places" || list === "routes") this.#show(list, Number(index));
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    if (key === "Delete" || key === "Backspace") this.#remove();
    if (key === "Escape") this.#pick("places", -1);
  }

  /** @param {Hit} hit */
  tap(hit) {
    const other = this.#otherTools[this.#tool];
    if (other) return other.tap?.(hit);
    const { point, place, route } = hit;
    const last = this.#picked.places;
    const [width, height] = this.#draft.plan.size;
    const isOnTheSheet = point[0] >= 0 && point[1] >= 0 && point[0] <= width && point[1] <= height;
    if (this.#tool === "Routes") {
      if (this.#draft.file.places[last] && place >= 0) this.#join(last, place);
      this.#pick("places", place === last ? -1 : place);
    } else if (place >= 0) {
      this.#pick("places", place);
      if (this.#tool === "Places" && place === last) this.#askForName(place);
    } else if (route >= 0) this.#pick("routes", route);
    else if (this.#tool === "Places" && isOnTheSheet) this.#add(point);
    else this.#pick("places", -1);
  }

  /**
   * @param {Hit} hit
   * @returns {Drag | undefined}
   */
  grab(hit) {
    const other = this.#otherTools[this.#tool];
    if (other) return other.grab?.(hit);
    const { map } = this.#editor;
    const { plan, file } = this.#draft;
    const from = hit.place;
    // On a grid every point is a place, so a drag must be left to move the map.
    if (from < 0 || (file.map?.grid && this.#tool !== "Move")) return undefined;
    if (this.#tool === "Move") {
      const drop = (/** @type {Hit} */ { point }) => {
        this.#picked = { places: from, routes: -1 };
        this.#draft.change(() => {
          pinPlaces(file);
          file.places[from].point = point;
        });
      };
      return { move: ({ point }) => map.sketch(ring(point)), drop };
    }
    return {
      move: ({ point, place }) =>
        map.sketch([
          line([plan.points[from], plan.points[place] ?? point], "chosen"),
          place >= 0 && ring(plan.points[place]),
        ]),
      drop: ({ place }) => place >= 0 && this.#join(from, place),
    };
  }

  /** @type {(list: "places" | "routes", index: number) => void} */
  #pick = (list, index) => {
    this.#picked = { places: -1, routes: -1, [list]: index };
    this.#editor.redraw();
  };

  /** @type {(list: "places" | "routes", index: number) => void} */
  #show = (list, index) => {
    this.#pick(list, index);
    this.#editor.map.bringIntoView(
      list === "places"
        ? this.#draft.plan.points.slice(index, index + 1)
        : courseOf(this.#draft, index),
    );
  };

  /** @param {Point} point */
  #add(point) {
    const place = this.#draft.file.places.length;
    this.#picked = { places: place, routes: -1 };
    this.#draft.change((file) => addPlace(file, point));
    this.#askForName(place);
  }

  /**
   * If it has yet to be given one. The second half of a double click comes here too.
   * @param {number} place
   */
  #askForName(place) {
    const name = document.querySelector(`[data-path="places[${place}].name"]`);
    if (!(name instanceof HTMLInputElement) || !/^Place \d+$/.test(name.value)) return;
    name.focus();
    name.select();
  }

  /** @returns {Point} As far from the places as can be, for one that is added with no pointer. */
  #roomiestPoint() {
    const { size, points } = this.#draft.plan;
    const spots = Array.from(
      { length: 63 },
      (_, n) =>
        /** @type {Point} */ ([
          Math.round((size[0] * (1 + (n % 9))) / 10),
          Math.round((size[1] * (1 + Math.floor(n / 9))) / 8),
        ]),
    );
    const room = (/** @type {Point} */ spot) =>
      Math.min(...points.map((point) => distance(point, spot)));
    return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
  }

  /** @type {(one: number, other: number) => void} */
  #join = (one, other) => {
    if (one === other) return;
    const { plan, file } = this.#draft;
    const isLaying = this.#tool === "Routes";
    const kind = isLaying && (file.map?.grid || this.#kind !== "road") ? this.#kind : undefined;
    // A second kind of route may run beside the first, as a river does beside a road.
    const isSame = (/** @type {number} */ route) =>
      plan.ends[route].includes(other) &&
      (!isLaying ||
        file.map?.grid ||
        (spellingOf(file.routes[route].kind) || "road") === this.#kind);
    const route = plan.routesAt(one).find(isSame) ?? file.routes.length;
    this.#draft.change(() => {
      file.routes[route] ??= { between: [one, other].map((end) => plan.places.reference(end)) };
      if (kind && file.routes[route].kind !== kind)
        file.routes[route] = { between: file.routes[route].between, kind };
    });
    if (!isLaying) this.#pick("routes", route);
  };

  #remove = () => {
    const { places: place, routes: route } = this.#picked;
    this.#picked = { places: -1, routes: -1 };
    this.#draft.change((file) => {
      if (route >= 0) file.routes.splice(route, 1);
      if (place >= 0) removePlaces(file, (each) => each === place);
    });
  };
}
