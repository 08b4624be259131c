// The open sea, the wind, and what is drawn on the water.

import { svg } from "../../shell/kit/dom.js";
import { die, gunSmoke, pointer, steadyRandom, towards } from "../../shell/board-kit/drawing.js";
import { grid, squareAt } from "../../shell/board-kit/grid.js";
import { angleOf, drawHull, headings, particulars } from "./ships.js";

/** @import {Action, Broadside, PlannedShip, Ship} from "../../protocol/sea-war.js" */
/** @import {Navies} from "./types.js" */

const [columns, rows] = [14, 11];
const sea = grid({ columns, rows, side: 60, margin: 22 });
export const { centreOf, tile, extent } = sea;

export function drawWater() {
  const random = steadyRandom(1805);
  const squares = Array.from({ length: columns * rows }, (_, index) =>
    squareAt(index % columns, Math.floor(index / columns)),
  );
  const waves = squares
    .filter(() => random() < 0.4)
    .map(
      (square) =>
        `M${centreOf(square).map((middle) => Math.round(middle + random() * 30 - 22))}q4 -5 8 0t8 0`,
    );
  return svg(
    "g",
    { "aria-hidden": true },
    squares.map((square) =>
      tile(square, { class: "water", "fill-opacity": (0.85 + random() * 0.15).toFixed(2) }),
    ),
    svg("path", { class: "waves", d: waves.join("") }),
    svg("path", { class: "home british", d: `M22 22v${rows * 60}` }),
    svg("path", { class: "home french", d: `M${22 + columns * 60} 22v${rows * 60}` }),
    sea.coOrdinates(),
  );
}

/**
 * The wind, with how many squares a ship makes on each heading.
 * @param {string} wind
 * @param {number[]} speeds From head to wind round to running.
 */
export function drawRose(wind, speeds) {
  const numbers = headings.map((heading, index) => {
    const turns = Math.abs(index - headings.indexOf(wind));
    const angle = (angleOf(heading) * Math.PI) / 180;
    return svg(
      "text",
      { x: Math.sin(angle) * 36, y: 5.5 - Math.cos(angle) * 36 },
      speeds[Math.min(turns, 8 - turns)] || "×",
    );
  });
  return [
    svg("circle", { class: "paper-fill", r: 47 }),
    svg("circle", { class: "ink", r: 25 }),
    svg("path", {
      class: "ink",
      d: "M0 -25v50M-25 0h50M-18 -18l36 36M18 -18l-36 36",
      opacity: 0.3,
    }),
    svg("path", {
      class: "vane",
      d: "M0 25l-11 -18h7v-19l-6 -12l10 5l10 -5l-6 12v19h7z",
      transform: `rotate(${angleOf(wind)})`,
    }),
    ...numbers,
  ];
}

/**
 * Her name, and a bar for the boxes that she has left.
 * @param {Navies} navies
 * @param {Ship} ship
 */
export function drawTally(navies, ship) {
  const { name, rating } = particulars(navies, ship.id);
  const state =
    ship.fate === "captured"
      ? "captured"
      : ship.grappled
        ? "grappled"
        : ship.fouled
          ? "fouled"
          : ship.fleeing && "fleeing";
  const width = 12 + rating.boxes * 1.6;
  return [
    svg("rect", { class: "boxes", x: -width / 2, y: 24, width, height: 5 }),
    svg("rect", {
      class: "boxes left",
      x: -width / 2,
      y: 24,
      width: (width * ship.boxes) / rating.boxes,
      height: 5,
    }),
    // A name keeps to its own square.
    svg(
      "text",
      {
        class: "ship-name whole",
        y: 21,
        ...(name.length > 8 && { textLength: 56, lengthAdjust: "spacingAndGlyphs" }),
      },
      name,
    ),
    svg("text", { class: "ship-name short", y: 21 }, name.slice(0, 3)),
    state && svg("g", { transform: "translate(-18 -18) scale(0.5)" }, drawPlight(state)),
  ];
}

const plights = {
  captured: "M-9 13v-26h20l-5 7l5 7h-20",
  grappled: "M0 -14v26M-11 2q1 10 11 10t11 -10M-5 -8h10",
  fouled: "M-10 -10l20 20M10 -10l-20 20",
  fleeing: "M0 -10l-10 10l10 10M11 -10l-10 10l10 10",
};

/** @param {keyof typeof plights} state */
export function drawPlight(state) {
  return svg(
    "g",
    { class: "plight" },
    svg("circle", { r: 21 }),
    svg("path", { d: plights[state] }),
  );
}

/**
 * @param {Navies} navies
 * @param {PlannedShip} planned
 * @param {string | null} side
 */
export function drawTrack(navies, { id, track, heading, escapes }, side) {
  const end = centreOf(track[track.length - 1]);
  const points = track.map(centreOf);
  if (escapes)
    return pointer(
      [...points, [end[0] + (side === "british" ? -45 : 45), end[1]]],
      `course ${side}`,
    );
  return svg(
    "g",
    { class: `course ${side}` },
    svg("path", { class: "line", d: `M${points.join("L")}` }),
    svg(
      "g",
      { class: "intended", transform: `translate(${end}) rotate(${angleOf(heading)})` },
      drawHull(particulars(navies, id).size, false),
    ),
  );
}

/**
 * @param {Action} action
 * @param {Broadside} broadside
 * @param {boolean} live It is being acted out, and so has its smoke and dice.
 */
export function drawBroadside(action, { ship, target, rolls, needs }, live) {
  const [from, to] = [ship, target].map((id) =>
    centreOf(action.ships.find((each) => each.id === id)?.square ?? "a1"),
  );
  const [x, y] = towards(from, to, 30);
  return [
    pointer([towards(from, to, 14), to], "shot", 14),
    live && gunSmoke(towards(from, to, 20)),
    live &&
      svg(
        "g",
        { transform: `translate(${x} ${y - 20}) scale(0.75)` },
        rolls.map((roll, index) =>
          die([(index - (rolls.length - 1) / 2) * 24, 0], roll, roll >= needs ? "hit" : ""),
        ),
      ),
  ];
}
