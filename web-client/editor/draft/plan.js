/** @import {Item, Point} from "./types.js" */

// The map is drawn before the server has answered, so `folded`, `spellingOf` and `Index` must read
// names as server/engine/names.cpp does. tests/wire/editors-names.test.js holds them to it.

const typeset = "‘’ʼˈˋ−ˍ⁄∕∶‹〈›〉∖˄ˆ‸⌃∣∼“”„«»•";
const typed = "''''`-_//:<<>>\\^^^^|~      ";

/** @param {unknown} name */
function folded(name) {
  // By way of capitals, so that ß is ss. The dotless ı has none of its own.
  return String(name ?? "")
    .normalize("NFKD")
    .replace(
      /[^ı]/gu,
      (each) => typed[typeset.indexOf(each)] ?? each.toLowerCase().toUpperCase().toLowerCase(),
    )
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, "")
    .replace(/[\p{Z}\p{Cc}]/gu, " ")
    .replace(/\p{Pd}/gu, "-")
    .replace(/\p{Pc}/gu, "_")
    .trim();
}

/**
 * What is left of a name without its case, accents, spaces and idle marks. Numbers stay apart.
 * @param {unknown} name
 */
export function spellingOf(name) {
  const words = folded(name).match(/(?:(?:^|[ ,])[-.])?\d+(?:\.\d+)*|[^-_ '`".:!%()[\]*]/g) ?? [];
  return words
    .map((word) => word.trim().replace(/[&+]/, ","))
    .reduce((all, word) => all + (/\d$/.test(all) && /^[-.\d]/.test(word) ? " " : "") + word, "");
}

/** @param {Item} item */
function idOf({ id, name }) {
  if (id && /^[\w.\-\P{ASCII}]+$/u.test(id)) return folded(id);
  const words = folded(id || name)
    .replaceAll("'", "")
    .match(/[a-z\d\P{ASCII}]+/gu);
  return words?.join("-") ?? "";
}

/**
 * A field that may have one value or a list of them.
 * @param {any} value
 * @returns {any[]}
 */
export function listIn(value) {
  return value === "" ? [] : [value ?? []].flat();
}

/** @param {Item | undefined} item */
export function nameOf(item) {
  return String(item?.name || item?.id || "");
}

/**
 * @param {unknown} value
 * @returns {Point | undefined}
 */
export function pointIn(value) {
  const [x, y] = Array.isArray(value) ? value.map(Number) : [];
  return Number.isFinite(x) && Number.isFinite(y) ? [x, y] : undefined;
}

/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** Places or sides, and the references to them. */
export class Index {
  #items;
  /** @type {Map<string, number>} */
  #byId = new Map();
  /** @type {Map<string, number>} It has -1 for one that several share. */
  #bySpelling = new Map();

  /** @param {Item[]} items */
  constructor(items) {
    this.#items = items;
    for (const [index, item] of items.entries()) {
      const id = idOf(item);
      if (!id || this.#byId.has(id)) continue;
      this.#byId.set(id, index);
      for (const spelling of new Set([item.name, id].map(spellingOf)))
        this.#bySpelling.set(spelling, this.#bySpelling.has(spelling) ? -1 : index);
    }
    this.#bySpelling.delete("");
  }

  /**
   * @param {unknown} reference
   * @returns {number} Or -1.
   */
  find(reference) {
    return this.#byId.get(folded(reference)) ?? this.#bySpelling.get(spellingOf(reference)) ?? -1;
  }

  /** @param {unknown} name */
  isTaken(name) {
    return this.#bySpelling.has(spellingOf(name));
  }

  /**
   * Its name, if that leads back to it.
   * @param {number} index
   */
  reference(index) {
    const item = this.#items[index];
    const isShared = this.#bySpelling.get(spellingOf(item.name)) !== index;
    return isShared && item.id ? String(item.id) : nameOf(item);
  }
}

const usualSize = /** @type {Point} */ ([1500, 1000]);
const usualColours = ["#a02020", "#22448f"];

/** Where everything in a file is, for drawing it. It passes over whatever makes no sense. */
export class Plan {
  #file;
  places;
  sides;
  /** @type {Point} */
  size;
  /** @type {Point[]} Places that have none stand in a ring. */
  points;
  /** @type {number[][]} The places at the ends of each route. */
  ends;
  /** @type {Point | undefined} */
  #step;

  /** @param {Item} file */
  constructor(file) {
    const /** @type {Item[]} */ places = file.places ?? [];
    this.#file = file;
    this.places = new Index(places);
    this.sides = new Index(file.sides ?? []);
    const given = places.map(({ point }) => pointIn(point));
    const extent = (/** @type {number} */ axis) =>
      1.1 * Math.max(0, ...given.map((point) => point?.[axis] ?? 0)) || usualSize[axis];
    const [width, height] = [Number(file.map?.width), Number(file.map?.height)];
    this.size = width > 0 && height > 0 ? [width, height] : [extent(0), extent(1)];
    this.points = given.map((point, index) => {
      const angle = (2 * Math.PI * index) / places.length;
      return (
        point ?? [
          Math.round(this.size[0] * (0.5 - 0.4 * Math.cos(angle))),
          Math.round(this.size[1] * (0.5 - 0.4 * Math.sin(angle))),
        ]
      );
    });
    this.ends = (file.routes ?? []).map((/** @type {Item} */ { between }) =>
      listIn(between).map((end) => this.places.find(end)),
    );
  }

  /** The usual way from a place to its nearest neighbour. */
  get step() {
    const steps = () =>
      this.points
        .slice(0, 40)
        .map((own) =>
          this.points
            .filter((other) => distance(own, other) > 0)
            .map((other) => /** @type {Point} */ ([other[0] - own[0], other[1] - own[1]]))
            .reduce(
              (least, each) => (Math.hypot(...each) < Math.hypot(...least) ? each : least),
              this.size,
            ),
        )
        .sort((one, other) => Math.hypot(...one) - Math.hypot(...other));
    return (this.#step ??= steps()[Math.min(this.points.length, 40) >> 1] ?? this.size);
  }

  /** @param {number} side */
  colourOf(side) {
    const { colour, color = colour, name } = this.#file.sides[side];
    const byName = ["red", "blue"].indexOf(spellingOf(name));
    return typeof color === "string" && CSS.supports("color", color)
      ? color
      : usualColours[byName < 0 ? side : byName];
  }

  /**
   * @param {number} place
   * @returns {number[]}
   */
  routesAt(place) {
    return [...this.ends.keys()].filter((route) => this.ends[route].includes(place));
  }

  /**
   * The counters of each side that begin at each place.
   * @returns {{place: number, side: number, counters: number[]}[]}
   */
  get stacks() {
    const stacks = new Map();
    for (const [index, counter] of this.#file.counters.entries()) {
      const [place, side] = [
        this.places.find(listIn(counter.at)[0]),
        this.sides.find(counter.side),
      ];
      if (place < 0 || side < 0) continue;
      const key = `${place} ${side}`;
      if (!stacks.has(key)) stacks.set(key, { place, side, counters: [] });
      stacks.get(key).counters.push(index);
    }
    return [...stacks.values()];
  }
}
