// What changes about the places: their owners, the fog, and which of their names there is room for.

import { svg } from "../../shell/kit/dom.js";
import { crossedSwords } from "../../shell/board-kit/drawing.js";
import { movedTo, paint } from "./shapes.js";

/** @import {Situation} from "../../protocol/campaign.js" */
/** @import {Chart} from "./chart.js" */

/**
 * @param {Chart} chart
 * @param {string} id
 * @param {string} kind
 * @param {number} radius
 * @param {string} [stroke]
 */
export function ring(chart, id, kind, radius, stroke) {
  const { x, y } = chart.place(id).point;
  return svg("circle", { class: kind, cx: x, cy: y, r: radius, stroke });
}

/**
 * @param {Chart} chart
 * @param {Situation} board
 */
export function drawOwners(chart, board) {
  return Object.entries(board.owners).flatMap(([id, owner]) =>
    owner
      ? ring(chart, id, "owner", chart.place(id).matters ? 18 : 11, paint(chart.side(owner).colour))
      : [],
  );
}

let hazes = 0;

/**
 * A wash over all but the places that are in sight.
 * @param {Chart} chart
 * @param {Situation} board
 */
export function drawHaze(chart, board) {
  const { places, ground } = chart.data;
  if (board.turn === 0 || board.watched.length === places.length) return [];
  const id = `haze-${++hazes}`;
  const whole = { width: ground.size.x, height: ground.size.y };
  const stops = [svg("stop", { offset: 0.6 }), svg("stop", { offset: 1, "stop-opacity": 0 })];
  const clearings = board.watched.map((place) => ring(chart, place, "clearing", 118));
  return [
    svg("radialGradient", { id: `${id}-edge` }, stops),
    svg(
      "mask",
      { id },
      svg("rect", { ...whole, fill: "#fff" }),
      svg("g", { fill: `url(#${id}-edge)` }, clearings),
    ),
    svg("rect", { ...whole, class: "haze", mask: `url(#${id})` }),
  ];
}

/**
 * @param {string} colour
 * @param {string} [kind]
 */
export function swords(colour, kind = "") {
  return svg(
    "g",
    { class: `swords ${kind}` },
    svg("circle", { r: 17, fill: colour }),
    svg("path", { d: crossedSwords }),
  );
}

/**
 * The contacts in hand, and the battles of the turn just past.
 * @param {Chart} chart
 * @param {Situation} board
 */
export function drawFighting(chart, board) {
  /** @type {(place: string, sign: Element) => Element} */
  const at = (place, sign) =>
    svg(
      "g",
      { transform: movedTo(chart.place(place).point) },
      svg("g", { class: "upright" }, sign),
    );
  return [
    ...board.marks
      .filter(({ deed }) => deed === "won" || deed === "undecided")
      .map(({ side, places }) =>
        at(places[0], swords(side ? paint(chart.side(side).colour) : "#665742", "past")),
      ),
    ...board.contacts.map(({ place }) => at(place, swords("#9c1f1b", "now"))),
  ];
}

/** The places' names. On a small scale the less important make room for the more. */
export class Names {
  element = svg("g", { class: "names", "aria-hidden": true });
  #chart;
  #labels;
  #arranged = "";

  /** @param {Chart} chart */
  constructor(chart) {
    this.#chart = chart;
    const { places, grid, to_name } = chart.data;
    this.#labels = places.map((place) => {
      const kind = place.matters ? "great" : grid && /\d/.test(place.name) ? "cell" : "small";
      const text = svg("text", { class: kind, y: to_name.y + 6 }, place.name);
      const holder = svg(
        "g",
        { transform: movedTo(place.point), "data-key": `place-${place.id}` },
        svg("circle", { class: "grip", r: 12 }),
        text,
      );
      this.element.append(holder);
      return { place, kind, text };
    });
  }

  /**
   * @param {number} scale Pixels to a unit.
   * @param {Set<string>} occupied
   */
  arrange(scale, occupied) {
    const size = Math.max(20, Math.round(12.5 / scale / 2) * 2);
    const identity = `${size} ${[...occupied]}`;
    if (identity === this.#arranged) return;
    this.#arranged = identity;
    /** @param {{place: {id: string, points: number}, kind: string}} label */
    const rank = ({ place, kind }) =>
      (kind === "great" ? 2 + place.points : kind === "small" ? 0.5 : 0) +
      Number(occupied.has(place.id));
    /** @type {{x: number, y: number, half: number}[]} */
    const taken = [];
    for (const { place, kind, text } of [...this.#labels].sort(
      (one, other) => rank(other) - rank(one),
    )) {
      const own = {
        ...place.point,
        half: (place.name.length * size * (kind === "great" ? 0.55 : 0.46)) / 2,
      };
      const isCrowded = taken.some(
        ({ x, y, half }) =>
          Math.abs(y - own.y) < size * 1.05 && Math.abs(x - own.x) < half + own.half + size,
      );
      const isShown =
        !isCrowded && (kind !== "cell" || size < 32) && (kind === "great" || size < 48);
      text.style.display = isShown ? "" : "none";
      if (isShown) taken.push(own);
    }
    this.element.style.setProperty("--size", `${size}px`);
    this.element.style.setProperty(
      "--drop",
      `${Math.max(0, size * 0.8 + 20 - this.#chart.data.to_name.y - 6)}px`,
    );
  }
}
