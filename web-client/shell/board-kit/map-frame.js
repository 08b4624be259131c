import { prefersStillness } from "./board-parts.js";
import { button, h, svg } from "../kit/dom.js";
import { watchGestures } from "./gestures.js";
import { pickAt } from "./picking.js";

/** @import {Point} from "./drawing.js" */
/** @import {Ground, ScreenPoint} from "./picking.js" */

/**
 * @typedef {object} FrameOptions
 * @property {number} comfortable Pixels to a unit at which a finger can pick, and the lettering be read.
 * @property {number} margin In units, to be kept in view round whatever is followed.
 * @property {(pixelsPerUnit: number) => void} [scaled]
 * @property {Ground} [ground]
 * @property {(point: ScreenPoint) => void} [tap] For a drawing that works out for itself what a tap is on.
 * @property {boolean} [heavy] It is too slow to draw afresh in each frame, so its last picture is slid about instead.
 */

/** Pixels at the right that are kept for the buttons, so that they need cover nothing. */
const gutter = 40;
const notch = 1.4;
const glideTime = 300;
/** How long a heavy drawing must rest before it is drawn afresh. */
const restTime = 200;

/** A window on a drawing, which can be dragged, pinched, wheeled and keyed, and follows the action. */
export class MapFrame {
  element;
  #drawing;
  #size;
  #options;
  /** The middle of the window in the drawing's units, and its scale, or 0 to show the whole. */
  #eye = { x: 0, y: 0, scale: 0 };
  #followed = "";
  /** @type {{points: Point[], closer: boolean} | null} Kept in view until the player moves the map. */
  #subject = null;
  #glide = 0;
  /** @type {{left: number, top: number, scale: number} | null} As it was last drawn. */
  #drawn = null;
  #redraw = 0;

  /**
   * @param {SVGSVGElement} drawing
   * @param {{width: number, height: number}} size Its extent in its own units.
   * @param {FrameOptions} options
   */
  constructor(drawing, size, options) {
    this.#drawing = drawing;
    this.#size = size;
    this.#options = options;
    const corners = svg("path", { d: "M1 6V1h5M10 1h5v5M15 10v5h-5M6 15H1v-5" });
    this.element = h(
      "div",
      { class: "map-frame" },
      drawing,
      h(
        "div",
        { class: "zoom" },
        button("+", () => this.#zoom(notch), { "aria-label": "Zoom in" }),
        button("−", () => this.#zoom(1 / notch), { "aria-label": "Zoom out" }),
        button(svg("svg", { viewBox: "0 0 16 16" }, corners), () => this.#zoom(0), {
          "aria-label": "Show the whole map",
        }),
      ),
    );
    drawing.classList.toggle("heavy", Boolean(options.heavy));
    watchGestures(this.element, drawing, {
      pan: (dx, dy) => this.#pan(dx, dy),
      zoom: (factor, point) => this.#zoom(factor, point),
      tap: (point, byFinger) => {
        if (drawing.style.transform) this.#look(this.#eye);
        if (options.tap) options.tap(point);
        else pickAt(drawing, point, byFinger, options.ground);
      },
    });
    new ResizeObserver(() => this.#look(this.#eyeOnSubject())).observe(this.element);
  }

  /** @param {{width: number, height: number}} size */
  resize(size) {
    this.#size = size;
    this.#look(this.#eye);
  }

  /**
   * Brings points into view, once for each new `occasion`. It moves no more than it must.
   * @param {string} occasion
   * @param {Point[]} points
   * @param {boolean} [closer] On a small screen it also zooms in, as far as they allow.
   */
  follow(occasion, points, closer = true) {
    if (occasion === this.#followed) return;
    this.#followed = occasion;
    if (points.length === 0) return;
    this.#subject = { points, closer };
    const [from, to] = [this.#settled(this.#eye), this.#settled(this.#eyeOnSubject())];
    if (prefersStillness() || !this.#isShown) return this.#look(this.#eyeOnSubject());
    const start = performance.now();
    const step = () => {
      const share = Math.min(1, (performance.now() - start) / glideTime);
      /** @param {"x" | "y" | "scale"} part */
      const between = (part) => from[part] + (to[part] - from[part]) * share * (2 - share);
      this.#look({ x: between("x"), y: between("y"), scale: between("scale") }, share < 1);
      if (share < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  get #room() {
    return { width: this.element.clientWidth - gutter, height: this.element.clientHeight };
  }

  get #isShown() {
    return this.#room.width > 0 && this.#room.height > 0;
  }

  /** @param {{width: number, height: number}} size */
  #scaleToFit({ width, height }) {
    return Math.min(this.#room.width / width, this.#room.height / height);
  }

  /**
   * The nearest view that keeps to the drawing.
   * @param {{x: number, y: number, scale: number}} eye
   */
  #settled(eye) {
    const least = this.#scaleToFit(this.#size);
    const most = Math.max(5 * least, 2.5 * this.#options.comfortable);
    const scale = Math.min(most, Math.max(least, eye.scale));
    /** @type {(at: number, seen: number, whole: number) => number} */
    const within = (at, seen, whole) =>
      seen >= whole ? whole / 2 : Math.min(Math.max(at, seen / 2), whole - seen / 2);
    return {
      x: within(eye.x, this.#room.width / scale, this.#size.width),
      y: within(eye.y, this.#room.height / scale, this.#size.height),
      scale,
    };
  }

  #eyeOnSubject() {
    if (!this.#subject || !this.#isShown) return this.#eye;
    const { points, closer } = this.#subject;
    const { comfortable, margin } = this.#options;
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
      const along = points.map((point) => point[axis]);
      return [Math.min(...along) - margin, Math.max(...along) + margin];
    });
    const now = this.#settled(this.#eye);
    const scale = Math.min(
      Math.max(now.scale, closer ? comfortable : 0),
      this.#scaleToFit({ width: right - left, height: bottom - top }),
    );
    /** @type {(at: number, seen: number, low: number, high: number) => number} */
    const showing = (at, seen, low, high) =>
      scale === now.scale
        ? Math.min(Math.max(at, high - seen / 2), low + seen / 2)
        : (low + high) / 2;
    return {
      x: showing(now.x, this.#room.width / scale, left, right),
      y: showing(now.y, this.#room.height / scale, top, bottom),
      scale,
    };
  }

  /**
   * @param {{x: number, y: number, scale: number}} eye
   * @param {boolean} [inPassing] More moves are likely to follow.
   */
  #look(eye, inPassing = false) {
    cancelAnimationFrame(this.#glide);
    clearTimeout(this.#redraw);
    if (!this.#isShown) return;
    const { x, y, scale } = this.#settled(eye);
    const zoomed = scale > this.#scaleToFit(this.#size) * 1.001;
    this.#eye = { x, y, scale: zoomed ? scale : 0 };
    const [width, height] = [this.#room.width / scale, this.#room.height / scale];
    const [left, top, drawn] = [x - width / 2, y - height / 2, this.#drawn];
    this.element.classList.toggle("zoomed", zoomed);
    if (inPassing && this.#options.heavy && drawn) {
      const shift = `${(drawn.left - left) * scale}px, ${(drawn.top - top) * scale}px`;
      this.#drawing.style.transform = `translate(${shift}) scale(${scale / drawn.scale})`;
      this.#redraw = window.setTimeout(() => this.#look(this.#eye), restTime);
      return;
    }
    this.#drawn = { left, top, scale };
    this.#drawing.style.transform = "";
    this.#drawing.setAttribute("viewBox", [left, top, width + gutter / scale, height].join(" "));
    this.#options.scaled?.(scale);
  }

  /** @type {(dx: number, dy: number) => void} */
  #pan = (dx, dy) => {
    const { x, y, scale } = this.#settled(this.#eye);
    this.#subject = null;
    this.#look({ x: x - dx / scale, y: y - dy / scale, scale }, true);
  };

  /**
   * @param {number} factor
   * @param {ScreenPoint} [point] What is under it stays there.
   */
  #zoom(factor, point) {
    const before = this.#settled(this.#eye);
    const { scale } = this.#settled({ ...before, scale: before.scale * factor });
    const box = this.element.getBoundingClientRect();
    const shift = point ? 1 / before.scale - 1 / scale : 0;
    this.#subject = null;
    this.#look(
      {
        x: before.x + ((point?.x ?? 0) - box.x - this.#room.width / 2) * shift,
        y: before.y + ((point?.y ?? 0) - box.y - this.#room.height / 2) * shift,
        scale,
      },
      true,
    );
  }
}
