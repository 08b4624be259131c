import { Lattice } from "./lattice.js";
import { gridIn, handleOf } from "./reading.js";
import { paintIn } from "./terrain.js";

/** @import {Reading} from "./reading.js" */
/** @import {Item, Point} from "./types.js" */

/**
 * One of the format's own words, such as a kind of route, however it was typed.
 * @param {unknown} value
 */
export function wordOf(value) {
  return String(value ?? "")
    .toLowerCase()
    .replace(/[^a-z]/g, "");
}

/** @param {unknown} value */
export function isYes(value) {
  return /^(true|yes|1)$/i.test(String(value));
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

/**
 * Places or sides, and the references to them. Each has an index: a grid's cells come first, and
 * then the list. One that is listed on a cell has that cell's.
 */
class Index {
  #items;
  #numbers;
  #meanings;
  /** @type {Map<string, number>} */
  #byHandle = new Map();
  /** @type {Map<string, number>} It has -1 for one that several share. */
  #byName = new Map();
  /** @type {Map<number, number>} */
  #entries = new Map();
  /** @type {number[]} Of each item in the list. */
  listed;

  /**
   * @param {Item[]} items
   * @param {Map<string, string>} meanings
   * @param {string[]} numbers
   */
  constructor(items, meanings, numbers = []) {
    this.#items = items;
    this.#numbers = numbers;
    this.#meanings = meanings;
    numbers.forEach((number, cell) => this.#byHandle.set(number, cell));
    this.listed = items.map((item, entry) => {
      const cell = this.find(item.cell);
      const index = this.isCell(cell) && !this.#entries.has(cell) ? cell : numbers.length + entry;
      this.#entries.set(index, entry);
      if (handleOf(item) && !this.#byHandle.has(handleOf(item)))
        this.#byHandle.set(handleOf(item), index);
      if (nameOf(item)) this.#byName.set(nameOf(item), this.#byName.has(nameOf(item)) ? -1 : index);
      return index;
    });
  }

  /**
   * One that is not letter for letter is known once the server has read it.
   * @param {unknown} reference
   * @returns {number} Or -1.
   */
  find(reference) {
    const text = String(reference ?? "");
    return (
      this.#byHandle.get(text) ??
      this.#byHandle.get(this.#meanings.get(text) ?? "") ??
      this.#byName.get(text) ??
      -1
    );
  }

  /** @param {number} index */
  isCell(index) {
    return index >= 0 && index < this.#numbers.length;
  }

  /**
   * @param {number} index
   * @returns {number} Where it is in the list, or -1 for a cell that is not.
   */
  entryOf(index) {
    return this.#entries.get(index) ?? -1;
  }

  /**
   * @param {number} index
   * @returns {Item | undefined}
   */
  itemAt(index) {
    return this.#items[this.entryOf(index)];
  }

  /** @param {number} index */
  numberOf(index) {
    return this.#numbers[index] ?? "";
  }

  /** @param {number} index */
  nameOf(index) {
    return nameOf(this.itemAt(index)) || this.numberOf(index);
  }

  /**
   * Its name, if that leads back to it.
   * @param {number} index
   */
  reference(index) {
    const [name, id] = [this.nameOf(index), this.itemAt(index)?.id];
    const isShared = this.#byName.get(name) !== index || this.find(name) !== index;
    const isAnothersId = this.#byHandle.has(name.toLowerCase()) && name.toLowerCase() !== id;
    return id && (isShared || isAnothersId) ? String(id) : name;
  }

  /**
   * How a route refers to it. A road belongs to a cell, whatever that is called.
   * @param {number} index
   */
  end(index) {
    return this.numberOf(index) || this.reference(index);
  }
}

/** The places that are in play, besides. */
class Places extends Index {
  /** @type {string[]} The terrain of each cell, or "impassable". */
  paint = [];

  /** @returns {number[]} In the order that the server has them. */
  get all() {
    const cells = [...this.paint.keys()].filter((cell) => this.paint[cell] !== "impassable");
    return [...cells, ...this.listed.filter((index) => !this.isCell(index))];
  }
}

const usualSize = /** @type {Point} */ ([1500, 1000]);
const usualColours = ["#a02020", "#22448f"];

/**
 * @param {Item} file
 * @param {Reading} reading
 */
function latticeOf(file, reading) {
  const grid = gridIn(file);
  if (!grid || reading.numbersIn(file).length === 0) return undefined;
  const given = listIn(grid.corners)
    .map(pointIn)
    .filter((point) => point !== undefined);
  const shape = wordOf(grid.shape);
  return new Lattice(
    {
      shape: /^square/.test(shape) ? "squares" : /^hexrow/.test(shape) ? "hex-rows" : "hex-columns",
      isOdd: /^odd/.test(wordOf(grid.stagger)),
      columns: Number(grid.columns),
      rows: Number(grid.rows),
    },
    given.length > 1 ? given : (reading.usualCornersIn(file) ?? []),
  );
}

/** Where everything in a file is, for drawing it. It passes over whatever makes no sense. */
export class Plan {
  #file;
  #reading;
  /** Its grid, if it has one that the server has read. */
  lattice;
  places;
  sides;
  /** @type {Point} */
  size;
  /** @type {Point[]} By index. Places that have none stand in a ring. */
  points;
  /** @type {number[][]} The places at the ends of each listed route. */
  ends;
  /** @type {Point | undefined} */
  #step;

  /**
   * @param {Item} file
   * @param {Reading} reading
   */
  constructor(file, reading) {
    const /** @type {Item[]} */ listed = file.places ?? [];
    this.#file = file;
    this.#reading = reading;
    const lattice = (this.lattice = latticeOf(file, reading));
    this.places = new Places(listed, reading.meanings.places, reading.numbersIn(file));
    this.sides = new Index(file.sides ?? [], reading.meanings.sides);
    if (lattice) this.places.paint = paintIn(file.grid, lattice);
    const cells = Array.from({ length: lattice?.count ?? 0 }, (_, cell) => lattice?.middle(cell));
    const given = [
      ...cells,
      ...listed.map(({ point }, entry) => cells[this.places.listed[entry]] ?? pointIn(point)),
    ];
    const extent = (/** @type {number} */ axis) => {
      const farthest = Math.max(0, ...given.map((point) => point?.[axis] ?? 0));
      return (lattice ? farthest + 0.7 * lattice.width : 1.1 * farthest) || usualSize[axis];
    };
    const [width, height] = [Number(file.map?.width), Number(file.map?.height)];
    this.size = width > 0 && height > 0 ? [width, height] : [extent(0), extent(1)];
    this.points = given.map((point, index) => {
      const angle = (2 * Math.PI * (index - cells.length)) / listed.length;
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

  /**
   * Asks the server which place a name means, if it is not yet known.
   * @param {string} name
   */
  async lookUp(name) {
    const { format, grid, map, places } = this.#file;
    const sheet = { width: map?.width, height: map?.height };
    if (this.places.find(name) < 0)
      await this.#reading.check({ format, grid, map: sheet, places, counters: [{ at: name }] });
  }

  /** @returns {Point} The usual way from a place to its nearest neighbour. */
  get step() {
    if (this.lattice) return [this.lattice.width, 0];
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
    const { colour, color = colour } = this.#file.sides[side];
    return /^#[\da-f]{6}$/i.test(color)
      ? String(color)
      : (this.#reading.colours[side] ?? usualColours[side]);
  }

  /**
   * @param {number} place
   * @returns {number[]} Those that are listed.
   */
  routesAt(place) {
    return [...this.ends.keys()].filter((route) => this.ends[route].includes(place));
  }

  /** @type {(one: number, other: number) => number[]} */
  routesBetween = (one, other) =>
    this.routesAt(one).filter((route) => this.ends[route].includes(other));

  /** @type {(one: number, other: number) => boolean} Whether a grid has a step between them. */
  areNeighbours = (one, other) =>
    this.places.isCell(one) && Boolean(this.lattice?.neighbours(one).includes(other));

  /** @returns {Set<number>} The places that are listed, or that anything refers to. */
  get inUse() {
    const { sides, counters } = this.#file;
    const references = [
      ...sides.flatMap((/** @type {Item} */ side) => [side.capital, ...listIn(side.depots)]),
      ...counters.flatMap((/** @type {Item} */ counter) => listIn(counter.at)),
    ];
    const referred = [...this.ends.flat(), ...references.map((each) => this.places.find(each))];
    return new Set([...this.places.listed, ...referred.filter((place) => place >= 0)]);
  }

  /**
   * The counters of each side that begin at each place.
   * @returns {{place: number, side: number, counters: number[], isShared: boolean}[]}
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
    return [...stacks.values()].map((stack) => ({
      ...stack,
      isShared: stacks.has(`${stack.place} ${1 - stack.side}`),
    }));
  }
}
