import { fill, h, svg } from "../../shell/kit/dom.js";
import { MapFrame } from "../../shell/board-kit/map-frame.js";
import { CellDrawing } from "./cell-drawing.js";
import { listedPlaces } from "../forms/controls.js";
import { courseOf, drawGround, drawLettering, pinned, toStack } from "./map-drawing.js";
import { distance, nameOf } from "../draft/plan.js";

/** @import {Children} from "../../shell/kit/dom.js" */
/** @import {ScreenPoint} from "../../shell/board-kit/picking.js" */
/** @import {Draft} from "../draft/draft.js" */
/** @import {Finding} from "../forms/judge.js" */
/** @import {Lattice} from "../draft/lattice.js" */
/** @import {Step} from "./step.js" */
/** @import {Drag, Hit, Point} from "../draft/types.js" */

/** In pixels: how near is on a place, and on a route, and how far a press may wander and be a tap. */
const [placeReach, routeReach, wobble] = [20, 12, 8];
/** Pixels between places, and between cells, below which the fine print is left out. */
const [roomForFinePrint, roomForANumber] = [44, 28];
/** A map with more places is slid about as a picture, and has labels only where it is looked at. */
const mostOnALightMap = 300;

/**
 * @param {number[]} distances
 * @param {number} reach
 */
function nearest(distances, reach) {
  const least = Math.min(...distances);
  return least <= reach ? distances.indexOf(least) : -1;
}

/** Whatever is being typed counts before anything else is done. */
export function finishTyping() {
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement) focused.blur();
}

/**
 * Follows a press until it is let go. A second finger breaks it off, so that two can move the map.
 * @param {PointerEvent} press
 * @param {{move: (point: ScreenPoint) => void, end: (point: ScreenPoint | null, dragged: boolean) => void}} on The point is null if it was broken off.
 */
export function followPress(press, { move, end }) {
  const following = new AbortController();
  let dragged = false;
  /** @param {PointerEvent} event */
  const heed = (event) => {
    const { type, pointerId, clientX: x, clientY: y } = event;
    if ((pointerId === press.pointerId) === (type === "pointerdown")) return;
    if (type === "pointermove") {
      event.stopPropagation();
      dragged ||= Math.hypot(x - press.clientX, y - press.clientY) > wobble;
      return dragged ? move({ x, y }) : undefined;
    }
    following.abort();
    end(type === "pointerup" ? { x, y } : null, dragged);
  };
  for (const type of /** @type {const} */ ([
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
  ]))
    window.addEventListener(type, heed, { signal: following.signal, capture: true });
}

/** The draft's map, on which the step in hand is told of taps and drags. */
export class MapView {
  element;
  #draft;
  #step;
  #frame;
  #drawing = svg("svg", { class: "map", role: "img", "aria-label": "The campaign’s map" });
  #world = svg("g");
  #sheet = svg("rect", { class: "sheet" });
  #picture = svg("image", { preserveAspectRatio: "none" });
  #cells = new CellDrawing();
  #numbers = svg("g", { class: "settled numbers" });
  #ground = svg("g", { class: "settled" });
  #labels = svg("g", { class: "settled" });
  #flags = svg("g", { class: "settled" });
  #marks = svg("g", { class: "settled" });
  #names = h("datalist", { id: listedPlaces });
  #sketch = svg("g");
  /** @type {Point} Of all that is shown, in the file's units. */
  #corner = [0, 0];
  /** Pixels to a unit. */
  scale = 1;
  /** The click that ends a drag is no tap. */
  #wasDragged = false;
  #shownPicture = "";
  #occasions = 0;

  /**
   * @param {Draft} draft
   * @param {() => Step} step
   */
  constructor(draft, step) {
    this.#draft = draft;
    this.#step = step;
    fill(
      this.#drawing,
      fill(
        this.#world,
        this.#sheet,
        this.#picture,
        this.#cells.element,
        this.#numbers,
        this.#ground,
        this.#labels,
        this.#flags,
        this.#marks,
        this.#sketch,
      ),
    );
    const closeness = () =>
      draft.plan.points.length > 1 ? 48 / Math.hypot(...draft.plan.step) : 0;
    this.#frame = new MapFrame(
      this.#drawing,
      { width: 1, height: 1 },
      {
        get comfortable() {
          return closeness();
        },
        get heavy() {
          return draft.plan.points.length > mostOnALightMap;
        },
        margin: 40,
        scaled: (scale) => this.#rescale(scale),
        tap: (point) => this.#wasDragged || step().tap?.(this.hitAt(point)),
      },
    );
    this.element = this.#frame.element;
    this.element.append(this.#names);
    this.#drawing.addEventListener("pointerdown", (event) => this.#press(event));
    draft.reading.addEventListener("change", () => {
      if (!this.element.isConnected) return;
      this.draw();
      this.mark(step().marks?.());
    });
    // A press would take the focus from the name that is to be typed next.
    this.#drawing.addEventListener("mousedown", (event) => event.preventDefault());
  }

  draw() {
    const { plan, picture } = this.#draft;
    const [width, height] = plan.size;
    for (const part of [this.#sheet, this.#picture]) {
      part.setAttribute("width", String(width));
      part.setAttribute("height", String(height));
    }
    // Only a picture that is in the file is ever shown.
    if (picture !== this.#shownPicture && /^data:image\//i.test(picture))
      this.#picture.setAttribute("href", picture);
    else if (picture !== this.#shownPicture) this.#picture.removeAttribute("href");
    this.#shownPicture = picture;
    this.#drawing.classList.toggle("pictured", picture !== "");
    this.#drawing.classList.toggle("heavy", this.#isHeavy);
    this.#cells.draw(plan.lattice, plan.places.paint);
    fill(this.#ground, drawGround(this.#draft));
    if (!this.#isHeavy) this.#drawLabels();
    fill(
      this.#names,
      plan.places.listed
        .filter((place) => nameOf(plan.places.itemAt(place)))
        .map((place) => h("option", { value: plan.places.reference(place) })),
    );
    const margin = Math.max(width, height) * (plan.lattice ? 0.05 : 0.03);
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
      const along = [0, plan.size[axis], ...plan.points.map((point) => point[axis])];
      return [Math.min(...along) - margin, Math.max(...along) + margin];
    });
    this.#corner = [left, top];
    this.#world.setAttribute("transform", `translate(${-left} ${-top})`);
    this.#frame.resize({ width: right - left, height: bottom - top });
  }

  /** @param {Children} marks */
  mark(marks) {
    fill(this.#marks, marks);
  }

  /** @param {Children} sketch What a drag in hand would do. */
  sketch(sketch) {
    fill(this.#sketch, sketch);
  }

  /** @param {Lattice} [lattice] Where a drag in hand would put the cells, or none once it is over. */
  tryLattice(lattice) {
    this.#drawing.classList.toggle("fitting", Boolean(lattice));
    const shown = lattice ?? this.#draft.plan.lattice;
    if (shown) this.#cells.place(shown);
  }

  /** @param {Finding[]} findings */
  flag(findings) {
    const flags = [...findings].reverse().flatMap(({ path, isProblem }) => {
      const [, list, index] = /^(places|routes)\[(\d+)\]/.exec(path) ?? [];
      const point =
        list === "routes"
          ? courseOf(this.#draft, Number(index))[0]
          : this.#draft.plan.points[this.#draft.plan.places.listed[Number(index)]];
      const flag = svg(
        "g",
        { class: isProblem ? "flag problem" : "flag", transform: "translate(17 2)" },
        svg("circle", { r: 7 }),
        svg("text", { y: 4 }, "!"),
      );
      return point ? [pinned(point, flag)] : [];
    });
    fill(this.#flags, flags);
  }

  /**
   * @param {Point[]} points
   * @param {boolean} [closer] It zooms in until each place can be read.
   */
  bringIntoView(points, closer = false) {
    const [left, top] = this.#corner;
    this.#frame.follow(
      String(++this.#occasions),
      points.map(([x, y]) => [x - left, y - top]),
      closer,
    );
  }

  /**
   * @param {ScreenPoint} screen
   * @returns {Hit}
   */
  hitAt(screen) {
    const { plan } = this.#draft;
    const { x, y } = new DOMPoint(screen.x, screen.y).matrixTransform(
      this.#world.getScreenCTM()?.inverse(),
    );
    const /** @type {Point} */ point = [x, y];
    const toRoute = (/** @type {Point[]} */ [from, to]) => {
      if (!from) return Infinity;
      const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
      const share = Math.min(
        1,
        Math.max(0, ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1)),
      );
      return distance(point, [from[0] + share * dx, from[1] + share * dy]);
    };
    const routeThere = () =>
      nearest(
        plan.ends.map((_, route) => toRoute(courseOf(this.#draft, route))),
        routeReach / this.scale,
      );
    return {
      point: [Math.round(x), Math.round(y)],
      place: this.placeAt(point),
      get route() {
        return routeThere();
      },
    };
  }

  /**
   * @param {Point} point
   * @returns {number} Or -1.
   */
  placeAt(point) {
    const { plan, file } = this.#draft;
    const { places, points, lattice } = plan;
    const cell = lattice?.cellAt(point) ?? -1;
    const loose = places.listed.filter((place) => !places.isCell(place));
    const listedCell = file.map?.grid && !lattice ? 0.72 * Math.hypot(...plan.step) : 0;
    const found = nearest(
      loose.map((place) => distance(point, points[place])),
      Math.max(listedCell, (cell < 0 ? placeReach : placeReach / 2) / this.scale),
    );
    return loose[found] ?? cell;
  }

  /** @param {Point} point */
  stackAt(point) {
    const { plan } = this.#draft;
    return plan.stacks.find((stack) =>
      toStack(this.#draft, stack).every(
        (offset, axis) =>
          Math.abs((point[axis] - plan.points[stack.place][axis]) / this.#labelPixel - offset) < 15,
      ),
    );
  }

  get #isHeavy() {
    return this.#draft.plan.points.length > mostOnALightMap;
  }

  get #isCrowded() {
    const { step, lattice } = this.#draft.plan;
    return Math.hypot(...step) * this.scale < (lattice ? roomForANumber : roomForFinePrint);
  }

  /** The size of a pixel of a label. On a large map seen from afar, labels are smaller. */
  get #labelPixel() {
    const room = Math.hypot(...this.#draft.plan.step) * this.scale;
    return (this.#isHeavy ? Math.min(1, 0.5 + room / 50) : 1) / this.scale;
  }

  #drawLabels() {
    const { x, y, width, height } = this.#drawing.viewBox.baseVal;
    const [left, top] = [x + this.#corner[0], y + this.#corner[1]];
    const spare = 60 / this.scale;
    const isInView = (/** @type {Point} */ point) =>
      Math.abs(point[0] - left - width / 2) < width / 2 + spare &&
      Math.abs(point[1] - top - height / 2) < height / 2 + spare;
    const { numbers, labels } = drawLettering(
      this.#draft,
      this.#isHeavy
        ? { isShown: isInView, withNumbers: !this.#isCrowded, pixel: this.#labelPixel }
        : { isShown: () => true, withNumbers: true, pixel: 0 },
    );
    fill(this.#numbers, numbers);
    fill(this.#labels, labels);
  }

  /** @param {number} scale */
  #rescale(scale) {
    this.scale = scale;
    this.#drawing.style.setProperty("--pixel", String(1 / scale));
    this.#labels.style.setProperty("--pixel", String(this.#labelPixel));
    this.#drawing.classList.toggle("crowded", this.#isCrowded);
    if (this.#isHeavy) this.#drawLabels();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    finishTyping();
    this.#wasDragged = false;
    if (!event.isPrimary || event.button !== 0) return;
    const start = this.hitAt({ x: event.clientX, y: event.clientY });
    const /** @type {Drag | undefined} */ drag = this.#step().grab?.(start);
    if (!drag) return;
    followPress(event, {
      move: (point) => drag.move(this.hitAt(point)),
      end: (point, dragged) => {
        this.#wasDragged = dragged;
        this.sketch(null);
        this.tryLattice();
        if (point && dragged) drag.drop(this.hitAt(point));
      },
    });
  }
}
