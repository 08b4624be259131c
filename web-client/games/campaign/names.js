// The writing on a map, each piece of it where there is room.

import { svg } from "../../shell/kit/dom.js";
import { apart, between, boxAt, holds, meets, Placer } from "./placing.js";
import { lineThrough, paint } from "./shapes.js";

/** @import {Chart} from "./chart.js" */
/** @import {Stand} from "./placing.js" */
/** @import {Box, Place, Spot} from "./types.js" */

/** @typedef {{words: string, kind: string, size: number, style?: "bold" | "italic", colour?: string}} Writing */

/** @type {CanvasRenderingContext2D | null} */
let ruler = null;
let [typeface, rulersFont] = ["", ""];
/** @type {Map<string, number>} In ems. */
const widths = new Map();

/** @param {Writing} writing */
function roomFor({ words, kind, size, style }) {
  const key = `${style} ${words}`;
  if (!widths.has(key) && (ruler ??= document.createElement("canvas").getContext("2d"))) {
    typeface ||= getComputedStyle(document.body).fontFamily;
    const font = `${style ?? ""} 100px ${typeface}`;
    if (font !== rulersFont) ruler.font = rulersFont = font;
    widths.set(key, ruler.measureText(words).width / 100);
  }
  return { x: ((widths.get(key) ?? 0) + 0.4) * size, y: (kind === "number" ? 1 : 1.15) * size };
}

/** @type {(writing: Writing, middle: Spot) => SVGTextElement} */
const written = ({ words, kind, size, style, colour = "#2b2118" }, { x, y }) =>
  svg(
    "text",
    {
      class: kind,
      x,
      y: y + 0.35 * size,
      fill: colour,
      "font-size": size,
      "font-weight": style === "bold" && style,
      "font-style": style === "italic" && style,
      "stroke-width": size / 4,
    },
    words,
  );

/** @param {Place} place */
export const signOf = ({ point, radius }) => boxAt(point, 2 * radius);

/** One arranging of a map, or of a window on it. */
export class Lettering {
  threads = svg("g", { stroke: "#2b2118", fill: "#2b2118" });
  element = svg(
    "g",
    {
      class: "names",
      "aria-hidden": true,
      stroke: "#f8f1dee6",
      "stroke-linejoin": "round",
      "paint-order": "stroke",
      "text-anchor": "middle",
    },
    this.threads,
  );
  placer;
  /** Those in the window, with the most important first. */
  places;
  #data;
  #window;

  /**
   * @param {Chart} chart
   * @param {number} scale Pixels to a unit.
   * @param {Box} window
   * @param {Box} [sheet] What the writing must keep within, if that is more than the window.
   */
  constructor(chart, scale, window, sheet = window) {
    this.#data = chart.data;
    this.#window = window;
    this.placer = new Placer(sheet, scale);
    this.places = chart.ranked.filter((place) => holds(window, signOf(place)));
    for (const place of this.places) if (!place.numbered) this.placer.keepClear(signOf(place));
    for (const box of chart.data.kept_clear) if (meets(window, box)) this.placer.keepClear(box);
  }

  /** @type {(middle: Spot, writing: Writing) => boolean} */
  writeAt = (middle, writing) => {
    const isFree = this.placer.claim({ middle, size: roomFor(writing) });
    if (isFree) this.element.append(written(writing, middle));
    return isFree;
  };

  /** @type {(beside: Box, writing: Writing) => boolean} */
  writeBeside = (beside, writing) => {
    const middle = this.placer.label(beside, roomFor(writing));
    if (middle) this.element.append(written(writing, middle));
    return middle !== null;
  };

  /**
   * Returns whether there was room.
   * @param {Place} place
   * @param {Stand} [stand] Of any stack that is there.
   * @param {Box} [sign]
   * @param {boolean} [isNeeded] An order is about it.
   */
  name(place, stand, sign = signOf(place), isNeeded = false) {
    const { name: words, point, numbered, cell, matters } = place;
    const { numberSize, nameSize, isFar } = this.placer;
    const foot = { x: point.x, y: point.y + this.#data.to_number.y };
    if (numbered && numberSize) {
      if (this.writeAt(foot, { words, kind: "number", size: numberSize, colour: "#6b5b45" }))
        return true;
    }
    const isWanted = stand || matters || isNeeded;
    if (!isWanted && (numbered || isFar)) return false;
    /** @type {Writing} */
    const writing = { words, kind: "name", size: nameSize, style: matters ? "bold" : undefined };
    if (!(stand && cell) && !isFar && this.writeBeside(sign, writing)) return true;
    if (stand && this.writeBeside(stand.box, writing)) return true;
    return Boolean(isWanted) && this.#writeOnAThread(place, writing);
  }

  /**
   * Ties something to the place that it is of.
   * @param {Place} place
   * @param {Spot} end
   */
  thread({ point, radius }, end) {
    const width = this.placer.nameSize / 12;
    const start = between(point, end, radius / (apart(point, end) + 1));
    this.threads.append(svg("path", { d: lineThrough([start, end]), "stroke-width": width }));
    if (this.placer.isFar)
      this.threads.append(svg("circle", { cx: point.x, cy: point.y, r: 2 * width }));
  }

  /**
   * From afar a place's own sign cannot be seen, and in a crowd there is no room beside it.
   * @param {Place} named
   * @param {Writing} writing
   */
  #writeOnAThread(named, writing) {
    const place = named.point;
    const size = roomFor(writing);
    for (const ems of [1.5, 4.5, 8]) {
      const middle = this.placer.label(boxAt(place, ems * writing.size), size);
      if (!middle) continue;
      const [x, y] = /** @type {const} */ (["x", "y"]).map((axis) =>
        Math.min(
          Math.max(place[axis], middle[axis] - size[axis] / 2),
          middle[axis] + size[axis] / 2,
        ),
      );
      this.thread(named, { x, y });
      this.placer.keepClear(boxAt(place, writing.size / 2));
      this.element.append(written(writing, middle));
      return true;
    }
    return false;
  }

  /** The names of the scenery. */
  legends() {
    for (const { text: words = "", size: own, fill, points } of this.#data.legends) {
      const size = Math.max(own, 0.85 * this.placer.nameSize);
      /** @type {Writing} */
      const writing = { words, kind: "legend", size, style: "italic", colour: paint(fill) };
      if (holds(this.#window, boxAt(points[0])) && !this.writeAt(points[0], writing))
        this.writeBeside(boxAt(points[0]), writing);
    }
  }
}
