// A ship from above, from the side and in words.

import { svg } from "../../shell/kit/dom.js";

/** @import {Ship} from "../../protocol/sea-war.js" */
/** @import {Navies} from "./types.js" */

export const headings = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
const rates = ["line", "frigate", "brig"];

/** @param {string} heading */
export function angleOf(heading) {
  return headings.indexOf(heading) * 45;
}

/**
 * @param {Navies} navies
 * @param {string} id
 */
export function particulars(navies, id) {
  const ship = navies.ships.find((each) => each.id === id) ?? navies.ships[0];
  const size = rates.indexOf(ship.rate);
  return { ...ship, size, rating: navies.rates[size] };
}

/** @param {Ship} ship */
export function plight({ fate, dead, grappled, fouled }) {
  if (fate !== "afloat") return fate;
  return dead ? "dead in the water" : grappled ? "grappled" : fouled ? "fouled" : "";
}

/**
 * @param {Navies} navies
 * @param {Ship} ship
 */
export function shipInWords(navies, ship) {
  const { name, rating } = particulars(navies, ship.id);
  const where = `at ${ship.square.toUpperCase()} heading ${ship.heading.toUpperCase()}`;
  return [name, rating.name, `${ship.boxes} of ${rating.boxes} boxes`, where, plight(ship)]
    .filter(Boolean)
    .join(", ");
}

/**
 * From above, with her bow to the north. A cripple has lost her masts.
 * @param {number} size 0 for a ship of the line, to 2 for a brig.
 * @param {boolean} dismasted
 */
export function drawHull(size, dismasted) {
  const half = [29, 25, 20][size];
  const beam = [11, 8, 7][size];
  /** @type {(length: number, width: number) => string} */
  const hull = (length, width) =>
    `M0 ${-length}Q${width} ${-length * 0.7} ${width} ${-length * 0.15}L${width * 0.72} ${length}h${-width * 1.44}L${-width} ${-length * 0.15}Q${-width} ${-length * 0.7} 0 ${-length}z`;
  const masts = (size === 2 ? [-0.3, 0.42] : [-0.42, 0.12, 0.64]).map((place) => place * half);
  const yard = beam + 7 - size;
  return [
    svg("path", { class: "spar", d: `M0 ${-half}v-7` }),
    svg("path", { class: "hull", d: hull(half, beam) }),
    svg("path", { class: "planks", d: hull(half - 5, beam - 4) }),
    dismasted
      ? svg("path", {
          class: "spar",
          d: `M${-yard} ${masts[0] + 8}L3 ${masts[0]}M-2 ${masts[1]}l${yard} 9`,
        })
      : svg("path", {
          class: "canvas",
          d: masts
            .map((y) => `M${-yard} ${y + 2}q${yard} -13 ${2 * yard} 0q${-yard} -3 ${-2 * yard} 0z`)
            .join(""),
        }),
  ];
}

/**
 * From the side, sailing east, about 60 units long.
 * @param {number} size
 */
export function drawProfile(size) {
  const masts = size === 2 ? [-8, 9] : [-15, 0, 14];
  const sails = masts.map((x, index) => {
    const tall = size === 2 || index === 1 ? 1 : 0.84;
    return `M${x - 6} -5q3 ${-6 * tall} 0 ${-12 * tall}h12q3 ${6 * tall} 0 ${12 * tall}zM${x - 5} ${-6 - 12 * tall}q2 -5 1 ${-10 * tall}h8q2 5 1 ${10 * tall}z`;
  });
  return svg(
    "g",
    { class: "profile", transform: `scale(${[1, 0.88, 0.74][size]})` },
    svg("path", { class: "spar", d: `${masts.map((x) => `M${x} 0v-31`).join("")}M22 -2l11 -7` }),
    svg("path", { class: "canvas", d: sails.join("") }),
    svg("path", {
      class: "hull",
      d: `M-26 ${size ? -3 : -6}h8l2 ${size ? 1 : 3}h40l-7 ${size ? 9 : 12}h-38z`,
    }),
    svg("path", { class: "ports", d: size ? "M-19 2h36" : "M-20 1h39M-19 5h35" }),
  );
}
