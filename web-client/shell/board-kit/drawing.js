// Pen strokes for period maps, shared by the games' boards.

import { svg } from "../kit/dom.js";

/** @import {Children} from "../kit/dom.js" */

/** @typedef {[number, number]} Point */

/**
 * The same scatter on every screen.
 * @param {number} seed
 */
export function steadyRandom(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/**
 * A closed, rounded outline through the points, roughened as if by a surveyor's pen.
 * @param {Point[]} points
 * @param {number} roughness
 */
export function outline(points, roughness) {
  const random = steadyRandom(points.length * 7919);
  const fine = points.flatMap(([x, y], index) => {
    const [nextX, nextY] = points[(index + 1) % points.length];
    const steps = Math.min(12, Math.ceil(Math.hypot(nextX - x, nextY - y) / 13));
    return Array.from({ length: steps }, (_, step) => [
      x + ((nextX - x) * step) / steps + (random() - 0.5) * roughness,
      y + ((nextY - y) * step) / steps + (random() - 0.5) * roughness,
    ]);
  });
  /** @param {number} index */
  const halfway = (index) =>
    fine[index].map((value, axis) =>
      ((value + fine[(index + 1) % fine.length][axis]) / 2).toFixed(1),
    );
  return `M${halfway(fine.length - 1)}${fine.map((point, index) => `Q${point.map((value) => value.toFixed(1))} ${halfway(index)}`).join("")}Z`;
}

/**
 * Land, with the engraver's lines that follow a coast out to sea.
 * @param {string} coast
 */
export function landWithWaterLines(coast) {
  const rings = [58, 36, 20, 9].flatMap((width) => [
    svg("path", { d: coast, class: "water-line", "stroke-width": width + 1.6 }),
    svg("path", { d: coast, class: "water-gap", "stroke-width": width }),
  ]);
  return svg("g", {}, rings, svg("path", { d: coast, class: "land" }));
}

/**
 * A sea with a ruled edge, beyond which nothing that is on it shows.
 * @param {{width: number, height: number}} extent
 * @param {...Children} shapes
 */
export function neatline({ width, height }, ...shapes) {
  return svg(
    "g",
    {},
    svg("svg", { width, height }, svg("rect", { class: "open-sea", width, height }), ...shapes),
    svg("rect", { class: "neatline", width, height }),
  );
}

/**
 * One small symbol, strewn over ellipses.
 * @param {string} symbol Path data, drawn from the symbol's foot with relative commands.
 * @param {number[][]} areas Each is x, y, the two radii and a count.
 * @param {string} kind The class of the path.
 */
export function strewn(symbol, areas, kind) {
  const random = steadyRandom(symbol.length * 104729);
  const feet = areas.flatMap(([x, y, across, down, count]) =>
    Array.from({ length: count }, (_, index) => {
      // A sunflower spiral fills the ellipse evenly, and the jitter hides it.
      const reach = Math.sqrt((index + 0.5) / count);
      const angle = index * 2.39996;
      return [
        x + Math.cos(angle) * reach * across + random() * 12 - 6,
        y + Math.sin(angle) * reach * down + random() * 10 - 5,
      ];
    }),
  );
  return svg("path", {
    class: kind,
    d: feet.map(([x, y]) => `M${x.toFixed(0)} ${y.toFixed(0)}${symbol}`).join(""),
  });
}

/**
 * A hill, as rings of short strokes down its slope.
 * @param {number[]} hill x, y and the two radii.
 */
export function hachures([x, y, across, down]) {
  const random = steadyRandom(Math.round(x * 31 + y));
  const strokes = [0.5, 0.78].flatMap((inner) => {
    const count = Math.round(across * inner * 1.05);
    return Array.from({ length: count }, (_, index) => {
      const angle = (index / count) * 2 * Math.PI;
      const wobble = 1 + 0.08 * Math.sin(3 * angle + x);
      /** @param {number} reach */
      const at = (reach) =>
        `${(x + Math.cos(angle) * across * reach * wobble).toFixed(1)} ${(y + Math.sin(angle) * down * reach * wobble).toFixed(1)}`;
      return `M${at(inner)}L${at(inner + 0.15 + random() * 0.09)}`;
    });
  });
  return svg("path", { class: "hachures", d: strokes.join("") });
}

/** @param {Point} centre */
export function compassRose([x, y]) {
  const points = [45, 135, 225, 315, 0, 90, 180, 270].map((angle) => {
    const length = angle % 90 === 0 ? 48 : 30;
    return svg(
      "g",
      { transform: `rotate(${angle})` },
      svg("path", { class: "ink-fill", d: `M0 0L7 -7L0 ${-length}Z` }),
      svg("path", { class: "paper-fill", d: `M0 0L-7 -7L0 ${-length}Z` }),
    );
  });
  return svg(
    "g",
    { transform: `translate(${x} ${y})` },
    svg("circle", { class: "ink", r: 34 }),
    svg("circle", { class: "ink", r: 38 }),
    points,
    svg("text", { class: "compass-north", y: -54 }, "N"),
  );
}

/** @param {Point} place */
export function shipAtAnchor([x, y]) {
  return svg(
    "g",
    { transform: `translate(${x} ${y})` },
    svg("path", {
      class: "ink",
      d: "M-8 -3V-30M6 -3V-36M19 -5L31 -13M-22 8q5 3 10 0t10 0t10 0t10 0",
    }),
    svg("path", {
      class: "paper-fill",
      d: "M-15 -26h14q3 8 0 17h-14q3 -9 0 -17zM-1 -32h15q3 11 0 23h-15q3 -12 0 -23z",
    }),
    svg("path", { class: "ink-fill", d: "M-22 -8h7l2 4h28l7 -3l-6 12h-33zM6 -36l9 -2l-9 -3z" }),
  );
}

/**
 * @param {Point} centre
 * @param {string[]} lines The first is the title.
 */
export function cartouche([x, y], [title, ...rest]) {
  /** @type {(w: number, h: number) => string} */
  const frame = (w, h) =>
    `M${10 - w} ${-h}H${w - 10}q0 10 10 10V${h - 10}q-10 0 -10 10H${10 - w}q0 -10 -10 -10V${10 - h}q10 0 10 -10Z`;
  return svg(
    "g",
    { class: "cartouche", transform: `translate(${x} ${y})` },
    svg("path", { class: "paper-fill", d: frame(150, 54) }),
    svg("path", { class: "ink", d: frame(144, 48) }),
    svg("text", { class: "title", y: -10 }, title),
    rest.map((line, index) => svg("text", { y: 14 + index * 19 }, line)),
  );
}

/**
 * A D6 that shows `roll`, 22 units wide.
 * @param {Point} centre
 * @param {number} roll
 * @param {string} [kind] A further class.
 */
export function die([x, y], roll, kind = "") {
  const pairs = [
    [-1, -1],
    [-1, 1],
    [-1, 0],
  ].slice(0, Math.floor(roll / 2));
  const spots = [...pairs, ...pairs.map(([a, b]) => [-a, -b]), ...(roll % 2 ? [[0, 0]] : [])];
  return svg(
    "g",
    { class: `die ${kind}`, transform: `translate(${x} ${y})` },
    svg("rect", { x: -11, y: -11, width: 22, height: 22, rx: 4 }),
    spots.map(([a, b]) => svg("circle", { cx: a * 5.6, cy: b * 5.6, r: 2.2 })),
  );
}

/**
 * A line through the points, with a head at its end.
 * @param {Point[]} points
 * @param {string} kind
 * @param {number} [short] How far before the last point it stops.
 */
export function pointer(points, kind, short = 0) {
  const [[fromX, fromY], [toX, toY]] = points.slice(-2);
  const angle = Math.atan2(toY - fromY, toX - fromX);
  /** @param {number} back */
  const before = (back) => [toX - Math.cos(angle) * back, toY - Math.sin(angle) * back];
  return svg(
    "g",
    { class: `pointer ${kind}` },
    svg("path", { class: "shaft", d: `M${[...points.slice(0, -1), before(short + 8)].join("L")}` }),
    svg("path", {
      class: "head",
      d: "M0 0l-12 -7v14z",
      transform: `translate(${before(short)}) rotate(${(angle * 180) / Math.PI})`,
    }),
  );
}

/** Path data for a round-headed tree, for `strewn`. */
export const broadleaf =
  "m-1 0v-4c-7 1 -10 -5 -6 -9c-2 -6 4 -10 7 -7c5 -4 10 2 8 6c5 4 1 11 -7 10v4z";

/** Path data for crossed swords, about 30 units wide. */
export const crossedSwords =
  "M-13 -14l4 1l16 17l3 -3l2 2l-3 3l5 5l-3 3l-5 -5l-3 3l-2 -2l3 -3l-16 -17zM13 -14l-4 1l-16 17l-3 -3l-2 2l3 3l-5 5l3 3l5 -5l3 3l2 -2l-3 -3l16 -17z";

/**
 * The point that is `distance` along the way from one to the other.
 * @param {Point} from
 * @param {Point} to
 * @param {number} distance
 * @returns {Point}
 */
export function towards([x, y], [toX, toY], distance) {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** @param {Point} centre */
export function gunSmoke([x, y]) {
  const puffs = [
    [0, 0, 9],
    [-8, 3, 6],
    [8, 2, 7],
  ];
  return svg(
    "g",
    { class: "smoke" },
    puffs.map(([across, down, r]) => svg("circle", { cx: x + across, cy: y + down, r })),
  );
}
