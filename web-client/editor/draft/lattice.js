// Where a grid's cells lie. It is the one thing about them that the editor works out for itself,
// since they must follow a mark as it is dragged. A cell is its position, counted row by row.

/** @import {Point} from "./types.js" */

/** @typedef {"hex-columns" | "hex-rows" | "squares"} Shape */

const slim = Math.sqrt(3) / 2;
/** In sixths of a step, from a cell's middle to each corner, with the first three sides its own. */
const outlines = {
  "hex-columns": "-2,3 -4,0 -2,-3 2,-3 4,0 2,3",
  "hex-rows": "3,-2 0,-4 -3,-2 -3,2 0,4 3,2",
  squares: "-3,3 -3,-3 3,-3 3,3",
};

/** @type {(one: Point, other: Point) => Point} */
const minus = (one, other) => [one[0] - other[0], one[1] - other[1]];
/** @type {(one: Point, other: Point) => number} */
const areaBetween = (one, other) => one[0] * other[1] - one[1] * other[0];
/** @type {(one: Point, share: number, other: Point, otherShare: number) => Point} */
const blend = (one, share, other, otherShare) => [
  one[0] * share + other[0] * otherShare,
  one[1] * share + other[1] * otherShare,
];

export class Lattice {
  /**
   * @param {{shape: Shape, isOdd: boolean, columns: number, rows: number}} layout
   * @param {Point[]} corners The middles of the top left, bottom right and perhaps top right cells.
   */
  constructor(layout, corners) {
    this.layout = layout;
    this.columns = layout.columns;
    this.count = layout.columns * layout.rows;
    /** The cells that those are. */
    this.cornerCells = [0, this.count - 1, this.columns - 1];
    const [first, last, third] = this.cornerCells.map((cell) => this.stepsTo(cell));
    const [toLast, toThird] = [minus(last, first), minus(third, first)];
    const diagonal = minus(corners[1], corners[0]);
    const /** @type {Point} */ top = corners[2]
        ? minus(corners[2], corners[0])
        : [(diagonal[0] * toThird[0]) / toLast[0], (diagonal[1] * toThird[1]) / toLast[1]];
    const share = 1 / areaBetween(toThird, toLast);
    this.across = blend(top, toLast[1] * share, diagonal, -toThird[1] * share);
    this.down = blend(diagonal, toThird[0] * share, top, -toLast[0] * share);
    this.origin = minus(corners[0], blend(this.across, first[0], this.down, first[1]));
    /** Roughly, from a cell to its neighbour. */
    this.width = Math.sqrt(Math.abs(areaBetween(this.across, this.down))) || 1;
    this.outline = outlines[layout.shape]
      .split(" ")
      .map((pair) => /** @type {Point} */ (pair.split(",").map(Number)));
  }

  /**
   * @param {number} cell
   * @returns {Point} Its column and its row, from 0.
   */
  positionOf(cell) {
    return [cell % this.columns, Math.floor(cell / this.columns)];
  }

  /**
   * @param {Point} position
   * @returns {number} Or -1.
   */
  cellIn([column, row]) {
    const isInside = column >= 0 && row >= 0 && column < this.columns && row < this.layout.rows;
    return isInside ? row * this.columns + column : -1;
  }

  /**
   * @param {number} cell
   * @returns {Point} In columns and rows from the origin.
   */
  stepsTo(cell) {
    const { shape, isOdd } = this.layout;
    const [column, row] = this.positionOf(cell);
    const lean = (/** @type {number} */ line) => ((line % 2 === 0) === isOdd ? 0.5 : 0);
    return [
      column + (shape === "hex-rows" ? lean(row) : 0),
      row + (shape === "hex-columns" ? lean(column) : 0),
    ];
  }

  /**
   * @param {number} cell
   * @returns {Point}
   */
  middle(cell) {
    const [columns, rows] = this.stepsTo(cell);
    return blend(this.origin, 1, blend(this.across, columns, this.down, rows), 1);
  }

  /**
   * In steps between neighbours, as if the cells were regular.
   * @param {Point} one
   * @param {Point} other
   */
  #apart(one, other) {
    const { shape } = this.layout;
    const [columns, rows] = minus(one, other);
    return Math.hypot(
      columns * (shape === "hex-columns" ? slim : 1),
      rows * (shape === "hex-rows" ? slim : 1),
    );
  }

  /**
   * @param {Point} steps
   * @param {number} reach
   * @returns {number[]} The nearest first.
   */
  #near(steps, reach) {
    const span = Math.ceil(reach / slim) + 1;
    const offsets = Array.from({ length: 2 * span + 1 }, (_, n) => n - span);
    const [column, row] = steps.map(Math.round);
    const away = (/** @type {number} */ cell) => this.#apart(this.stepsTo(cell), steps);
    return offsets
      .flatMap((down) => offsets.map((across) => this.cellIn([column + across, row + down])))
      .filter((cell) => cell >= 0 && away(cell) <= reach)
      .sort((one, other) => away(one) - away(other));
  }

  /**
   * @param {Point} point
   * @returns {number} Or -1.
   */
  cellAt(point) {
    const [offset, area] = [minus(point, this.origin), areaBetween(this.across, this.down)];
    const /** @type {Point} */ steps = [
        areaBetween(offset, this.down) / area,
        areaBetween(this.across, offset) / area,
      ];
    return this.#near(steps, this.layout.shape === "squares" ? 0.71 : 0.58)[0] ?? -1;
  }

  /**
   * @param {number} cell
   * @param {number} reach In steps.
   * @returns {number[]} With the cell itself first.
   */
  around(cell, reach) {
    return this.#near(this.stepsTo(cell), reach + 0.01);
  }

  /** @param {number} cell */
  neighbours(cell) {
    return this.around(cell, 1).slice(1);
  }

  /**
   * The straightest way, a neighbour at a time.
   * @param {number} from
   * @param {number} to
   * @returns {number[]} With both.
   */
  line(from, to) {
    const [start, end] = [this.stepsTo(from), this.stepsTo(to)];
    const left = (/** @type {number} */ cell) => this.#apart(this.stepsTo(cell), end);
    const astray = (/** @type {number} */ cell) =>
      Math.abs(areaBetween(minus(this.stepsTo(cell), start), minus(end, start)));
    const cells = [from];
    for (let cell = from; cell !== to; cells.push(cell)) {
      const here = left(cell);
      cell = this.neighbours(cell)
        .filter((next) => left(next) < here - 0.01)
        .reduce((best, next) => (astray(next) < astray(best) ? next : best));
    }
    return cells;
  }
}
