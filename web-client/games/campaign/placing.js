// Where the things on a map go, so that none covers another. It is the server's routine for the mail,
// line for line: server/games/campaign/drawing/placing.hpp says what each part is for, and
// tests/games/campaign/placing.json holds the two to the same answers.

/** @import {Box, Spot} from "./types.js" */

/**
 * @typedef {{place: Box, piles: number, isOnAGrid: boolean}} Stack
 * @typedef {{box: Box, magnify: number, isAway: boolean}} Stand
 */

export const pileSize = { x: 84, y: 64 };
export const toCounter = { x: 0, y: 5 };

// prettier-ignore
const waysRound = [
  [0, 1], [0.5, 1], [-0.5, 1], [1, 0], [-1, 0], [1, 0.5], [-1, 0.5], [0, -1],
  [0.5, -1], [-0.5, -1], [1, -0.5], [-1, -0.5], [1, 1], [-1, 1], [1, -1], [-1, -1],
];
const mostInACell = 1.3;
const roomInACell = 128;
const mostAway = 24;
const leastMagnify = 0.4;

/** @type {(middle: Spot, x?: number, y?: number) => Box} */
export const boxAt = (middle, x = 0, y = x) => ({ middle, size: { x, y } });

/** @type {(one: Box, other: Box) => boolean} */
export const meets = (one, other) =>
  2 * Math.abs(one.middle.x - other.middle.x) < one.size.x + other.size.x - 1 &&
  2 * Math.abs(one.middle.y - other.middle.y) < one.size.y + other.size.y - 1;

/** @type {(one: Box, other: Box) => boolean} */
export const holds = (one, other) =>
  2 * Math.abs(one.middle.x - other.middle.x) <= one.size.x - other.size.x &&
  2 * Math.abs(one.middle.y - other.middle.y) <= one.size.y - other.size.y;

/** @type {(one: Spot, other: Spot) => number} */
export const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @type {(from: Spot, to: Spot, share: number) => Spot} */
export const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** @type {(beside: Box, size: Spot, across: number, down: number, ring: number) => Box} */
const nextTo = (beside, size, across, down, ring) => ({
  middle: {
    x: beside.middle.x + across * ((beside.size.x + size.x) * 0.5 + size.x * ring),
    y: beside.middle.y + down * ((beside.size.y + size.y) * 0.5 + size.y * ring),
  },
  size,
});

/** @type {(stack: Stack, magnify: number) => Spot} */
const sizeOf = ({ piles }, magnify) => ({
  x: pileSize.x * piles * magnify,
  y: pileSize.y * magnify,
});

/** @type {(box: Box, towards: Spot, beyond: number) => Spot} */
function outOf({ middle, size }, towards, beyond) {
  const toEdge = Math.min(
    size.x / 2 / (Math.abs(towards.x - middle.x) + 1e-9),
    size.y / 2 / (Math.abs(towards.y - middle.y) + 1e-9),
  );
  return between(middle, towards, Math.min(0.6, toEdge + beyond / (apart(middle, towards) + 1e-9)));
}

export class Placer {
  #sheet;
  #scale;
  /** @type {Map<number, {box: Box, isFirm: boolean}[]>} */
  #taken = new Map();

  /**
   * @param {Box} sheet
   * @param {number} scale The reader's pixels to a unit.
   */
  constructor(sheet, scale) {
    this.#sheet = sheet;
    this.#scale = scale;
    this.nameSize = Math.max(20, 12 / scale);
    this.numberSize = scale < 0.28 ? null : Math.min(Math.max(10.5 / scale, 20), 30);
    this.arrowWeight = Math.max(1, 0.2 / scale);
    this.isFar = scale < 0.1;
    this.usualMagnify = Math.max(Math.min(Math.max(0.62 / scale, 1), 1.6), 0.3 / scale);
  }

  /** @param {Stack} stack */
  seatOf(stack) {
    return stack.isOnAGrid && !this.isFar
      ? this.#inItsCell(stack, this.usualMagnify).box
      : stack.place;
  }

  /** @param {Box} box */
  keepClear(box) {
    if (box.size.x * this.#scale >= 3) this.#take(box, false);
  }

  /**
   * @param {Box} from
   * @param {Spot[]} by
   * @param {Box} to
   * @param {boolean} isOnAGrid
   */
  arrow(from, by, to, isOnAGrid) {
    const width = 17 * this.arrowWeight;
    const tail = outOf(from, by[0] ?? to.middle, 0);
    const head = outOf(to, by.at(-1) ?? from.middle, width);
    const hasShaft = by.length > 0 || apart(tail, from.middle) + 1 < apart(head, from.middle);
    const line = [hasShaft ? tail : between(head, from.middle, 0.01), ...by, head];
    for (let leg = 1; leg < line.length; leg++) {
      const steps = Math.ceil((apart(line[leg], line[leg - 1]) / width) * 2) + 1;
      for (let step = 0; step <= steps; step++)
        this.#take(boxAt(between(line[leg - 1], line[leg], step / steps), width), false);
    }
    this.#take(boxAt(head, width * 2.2), !isOnAGrid);
    return line;
  }

  /** @param {Stack[]} stacks */
  stand(stacks) {
    const before = this.#taken;
    for (let magnify = this.usualMagnify; ; magnify *= 0.8) {
      this.#taken = new Map([...before].map(([square, taken]) => [square, [...taken]]));
      const stands = this.#standAt(stacks, magnify, magnify < leastMagnify);
      if (stands) return stands;
    }
  }

  /** @param {Box} box */
  claim(box) {
    if (!this.#isFree(box, true)) return false;
    this.#take(box, true);
    return true;
  }

  /**
   * @param {Box} beside
   * @param {Spot} size
   */
  label(beside, size) {
    for (const [across, down] of waysRound) {
      const box = nextTo(beside, size, across, down, 0);
      if (this.claim(box)) return box.middle;
    }
    return null;
  }

  /** @param {Box} box */
  #squaresOf({ middle, size }) {
    const square = (/** @type {number} */ at) => Math.floor((at * this.#scale) / 60);
    const squares = [];
    for (let x = square(middle.x - size.x / 2); x <= square(middle.x + size.x / 2); x++) {
      for (let y = square(middle.y - size.y / 2); y <= square(middle.y + size.y / 2); y++)
        squares.push(x * 0x8000 + y);
    }
    return squares;
  }

  /** @type {(box: Box, isFirm: boolean) => void} */
  #take = (box, isFirm) => {
    for (const square of this.#squaresOf(box)) {
      if (!this.#taken.has(square)) this.#taken.set(square, []);
      this.#taken.get(square)?.push({ box, isFirm });
    }
  };

  /** @type {(box: Box, ofEverything: boolean) => boolean} */
  #isFree = (box, ofEverything) =>
    holds(this.#sheet, box) &&
    !this.#squaresOf(box).some((square) =>
      this.#taken
        .get(square)
        ?.some((each) => (each.isFirm || ofEverything) && meets(each.box, box)),
    );

  /** @type {(stack: Stack, magnify: number) => Stand} */
  #inItsCell = (stack, magnify) => {
    const { x, y } = stack.place.middle;
    const fitted = this.isFar
      ? magnify
      : Math.min(magnify, mostInACell, roomInACell / sizeOf(stack, 1).x);
    const box = { middle: { x, y: this.isFar ? y : y - 6 }, size: sizeOf(stack, fitted) };
    return { box, magnify: fitted, isAway: false };
  };

  /** @type {(stack: Stack, magnify: number, pass: number) => Stand | null} */
  #lookRound = (stack, usual, pass) => {
    const inCell = stack.isOnAGrid ? this.#inItsCell(stack, usual) : null;
    if (inCell && pass === 0) return this.#isFree(inCell.box, false) ? inCell : null;
    const magnify = inCell?.magnify ?? usual;
    for (let ring = 0; ring <= 2 * pass * (pass - 1); ring++) {
      for (const [across, down] of waysRound) {
        const box = nextTo(stack.place, sizeOf(stack, magnify), across, -down, ring);
        if (this.#isFree(box, pass < 2))
          return { box, magnify, isAway: stack.isOnAGrid || ring > 0 };
        if (pass === 0) return null;
      }
    }
    return null;
  };

  /** @type {(stacks: Stack[], magnify: number, isLastTry: boolean) => Stand[] | null} */
  #standAt = (stacks, magnify, isLastTry) => {
    /** @type {(Stand | null)[]} */
    const found = stacks.map(() => null);
    for (const pass of [0, 1, 2]) {
      stacks.forEach((stack, each) => {
        if (found[each]) return;
        const stand = (found[each] = this.#lookRound(stack, magnify, pass));
        if (stand) this.#take(stand.box, true);
      });
    }
    const isGood = !found.includes(null) && found.filter((each) => each?.isAway).length <= mostAway;
    if (!isGood && !isLastTry) return null;
    return found.map((stand, each) => stand ?? this.#inItsCell(stacks[each], magnify));
  };
}
