// The campaign board: its squares, ladders, chutes and chits.

import { svg } from "../../shell/kit/dom.js";
import { crossedSwords } from "../../shell/board-kit/drawing.js";

/** @import {Point} from "../../shell/board-kit/drawing.js" */

/**
 * @typedef {{from: number, to: number, cause: string}} Jump
 * @typedef {{battles: {square: number, place: string}[], jumps: Jump[]}} Track
 */

const side = 120;
const across = 6;
const startHeight = 58;
/** The board is drawn this far in from its corner. */
export const rim = 8;

export class TrackDrawing {
  /**
   * @param {Track} track
   * @param {number} last The number of the last square.
   */
  constructor(track, last) {
    this.track = track;
    this.last = last;
    this.height = Math.ceil(last / across) * side;
    this.extent = { width: across * side + 2 * rim, height: this.height + startHeight + 2 * rim };
  }

  /**
   * The track winds upwards from the bottom left. Square 0 is below it.
   * @param {number} square
   * @returns {Point}
   */
  centreOf(square) {
    if (square === 0) return [side / 2, this.height + startHeight / 2];
    const row = Math.floor((square - 1) / across);
    const along = (square - 1) % across;
    return [
      ((row % 2 ? across - 1 - along : along) + 0.5) * side,
      this.height - (row + 0.5) * side,
    ];
  }

  /** @param {number} square */
  #square(square) {
    const battle = this.track.battles.find((each) => each.square === square);
    const jump = this.track.jumps.find(({ from }) => from === square);
    const kind = battle
      ? "battle"
      : jump
        ? jump.to > square
          ? "fortune"
          : "mishap"
        : square % 2
          ? "odd"
          : "even";
    return svg(
      "g",
      { class: `station ${kind}`, transform: `translate(${this.centreOf(square)})` },
      svg("rect", { x: -side / 2, y: -side / 2, width: side, height: side }),
      battle && svg("path", { d: crossedSwords, transform: "translate(0 -6) scale(1.9)" }),
    );
  }

  /** @param {number} square */
  #lettering(square) {
    const words = this.track.battles.find((each) => each.square === square)?.place;
    const cause = this.track.jumps.find(({ from }) => from === square)?.cause;
    return svg(
      "g",
      {
        class: words ? "lettering battle" : "lettering",
        transform: `translate(${this.centreOf(square)})`,
      },
      words && svg("rect", { x: -58, y: 32, width: 116, height: 24 }),
      svg("text", { class: "count", x: -42, y: -37 }, square),
      svg("text", { y: 49 }, words ?? cause),
    );
  }

  /** @param {Jump} jump */
  #jump({ from, to }) {
    const [[x, y], [toX, toY]] = [this.centreOf(from), this.centreOf(to)];
    const length = Math.hypot(toX - x, toY - y) - 8;
    const transform = `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`;
    if (to > from) {
      const rungs = Array.from(
        { length: Math.floor((length - 10) / 19) },
        (_, index) => `M${20 + index * 19} -11v22`,
      );
      const d = `${rungs.join("")}M8 -11H${length}M8 11H${length}`;
      return svg(
        "g",
        { class: "ladder", transform },
        svg("path", { d }),
        svg("path", { class: "face", d }),
      );
    }
    const d = `M6 0C${length * 0.35} -58 ${length * 0.6} 58 ${length - 14} 0`;
    return svg(
      "g",
      { class: "chute", transform },
      svg("path", { d }),
      svg("path", { class: "face", d }),
      svg("path", { class: "mouth", d: `M${length + 6} -9l-34 -9l15 34z` }),
    );
  }

  draw() {
    const squares = Array.from({ length: this.last }, (_, index) => index + 1);
    return [
      ...squares.map((square) => this.#square(square)),
      svg("rect", {
        class: "rim",
        x: -3,
        y: -3,
        width: across * side + 6,
        height: this.height + 6,
      }),
      ...this.track.jumps.filter(({ from }) => from <= this.last).map((jump) => this.#jump(jump)),
      ...squares.map((square) => this.#lettering(square)),
      svg(
        "text",
        { class: "legend", x: (across * side) / 2, y: this.height + 40 },
        "The County of Lincoln, 1643",
      ),
    ];
  }
}
