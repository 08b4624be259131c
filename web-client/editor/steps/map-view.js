import { fill, svg } from "../../shell/kit/dom.js";
import { MapFrame } from "../../shell/board-kit/map-frame.js";
import { courseOf, drawPlan, pinned, toStack } from "./map-drawing.js";
import { distance } from "../draft/plan.js";

/** @import {Children} from "../../shell/kit/dom.js" */
/** @import {ScreenPoint} from "../../shell/board-kit/picking.js" */
/** @import {Draft} from "../draft/draft.js" */
/** @import {Finding} from "../forms/judge.js" */
/** @import {Step} from "./step.js" */
/** @import {Drag, Hit, Point} from "../draft/types.js" */

/** In pixels: how near is on a place, and on a route, and how far a press may wander and be a tap. */
const [placeReach, routeReach, wobble] = [20, 12, 8];
/** Pixels between places, below which the fine print is left out. */
const roomForFinePrint = 44;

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
 * Follows a press until it is let go.
 * @param {PointerEvent} press
 * @param {{move: (point: ScreenPoint) => void, end: (point: ScreenPoint | null, dragged: boolean) => void}} on The point is null if it was broken off.
 */
export function followPress(press, { move, end }) {
  const following = new AbortController();
  let dragged = false;
  /** @param {PointerEvent} event */
  const heed = ({ type, pointerId, clientX: x, clientY: y }) => {
    if (pointerId !== press.pointerId) return;
    if (type === "pointermove") {
      dragged ||= Math.hypot(x - press.clientX, y - press.clientY) > wobble;
      return dragged ? move({ x, y }) : undefined;
    }
    following.abort();
    end(type === "pointerup" ? { x, y } : null, dragged);
  };
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]))
    window.addEventListener(type, heed, { signal: following.signal });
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
  #plan = svg("g");
  #flags = svg("g");
  #marks = svg("g");
  #sketch = svg("g");
  /** @type {Point} Of all that is shown, in the file's units. */
  #corner = [0, 0];
  #scale = 1;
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
        this.#plan,
        this.#flags,
        this.#marks,
        this.#sketch,
      ),
    );
    this.#frame = new MapFrame(
      this.#drawing,
      { width: 1, height: 1 },
      {
        comfortable: 0,
        margin: 40,
        scaled: (scale) => this.#rescale(scale),
        tap: (point) => step().tap?.(this.hitAt(point)),
      },
    );
    this.element = this.#frame.element;
    this.#world.addEventListener("pointerdown", (event) => this.#press(event));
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
    fill(this.#plan, drawPlan(this.#draft));
    const margin = Math.max(width, height) * 0.03;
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

  /** @param {Finding[]} findings */
  flag(findings) {
    const flags = [...findings].reverse().flatMap(({ path, isProblem }) => {
      const [, list, index] = /^(places|routes)\[(\d+)\]/.exec(path) ?? [];
      const point =
        list === "routes"
          ? courseOf(this.#draft, Number(index))[0]
          : this.#draft.plan.points[Number(index)];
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

  /** @param {Point[]} points */
  bringIntoView(points) {
    const [left, top] = this.#corner;
    this.#frame.follow(
      String(++this.#occasions),
      points.map(([x, y]) => [x - left, y - top]),
      false,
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
    return {
      point: [Math.round(x), Math.round(y)],
      place: this.placeAt(point),
      route: nearest(
        plan.ends.map((_, route) => toRoute(courseOf(this.#draft, route))),
        routeReach / this.#scale,
      ),
    };
  }

  /**
   * @param {Point} point
   * @returns {number} Or -1.
   */
  placeAt(point) {
    const { plan, file } = this.#draft;
    const cell = file.map?.grid ? 0.72 * Math.hypot(...plan.step) : 0;
    return nearest(
      plan.points.map((each) => distance(point, each)),
      Math.max(cell, placeReach / this.#scale),
    );
  }

  /** @param {Point} point */
  stackAt(point) {
    const { plan } = this.#draft;
    return plan.stacks.find(({ place, side }) =>
      [0, 1].every(
        (axis) =>
          Math.abs((point[axis] - plan.points[place][axis]) * this.#scale - toStack[side][axis]) <
          14,
      ),
    );
  }

  /** @param {number} scale */
  #rescale(scale) {
    this.#scale = scale;
    this.#drawing.style.setProperty("--pixel", String(1 / scale));
    this.#drawing.classList.toggle(
      "crowded",
      Math.hypot(...this.#draft.plan.step) * scale < roomForFinePrint,
    );
  }

  /** @param {PointerEvent} event */
  #press(event) {
    finishTyping();
    if (!event.isPrimary || event.button !== 0) return;
    const start = this.hitAt({ x: event.clientX, y: event.clientY });
    const /** @type {Drag | undefined} */ drag = this.#step().grab?.(start);
    if (!drag) return;
    event.stopPropagation();
    followPress(event, {
      move: (point) => drag.move(this.hitAt(point)),
      end: (point, dragged) => {
        this.sketch(null);
        if (point && dragged) drag.drop(this.hitAt(point));
        else if (point) this.#step().tap?.(start);
      },
    });
  }
}
