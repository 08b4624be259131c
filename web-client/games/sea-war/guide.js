import { hintsThatApply, keyEntry } from "../../shell/board-kit/board-parts.js";
import { svg } from "../../shell/kit/dom.js";
import { drawHull } from "./ships.js";
import { drawPlight, drawRose } from "./water.js";

/** @import {Children} from "../../shell/kit/dom.js" */
/** @import {KeyEntry} from "../../shell/board-kit/contract.js" */
/** @import {Action} from "../../protocol/sea-war.js" */
/** @import {Navies} from "./types.js" */

/**
 * @param {Navies} navies
 * @param {string} side
 */
export function drawKey(navies, side) {
  /** @type {(words: string, ...shapes: Children[]) => KeyEntry} */
  const entry = (words, ...shapes) => keyEntry(`sea ${side}`, 76, words, ...shapes);
  /** @param {string} kind */
  const square = (kind) =>
    svg("rect", {
      class: kind,
      x: -28,
      y: -28,
      width: 56,
      height: 56,
      rx: kind === "reach" ? 26 : 0,
    });
  return [
    ...navies.rates.map(({ name, boxes }, size) =>
      entry(
        `A ${name}, of ${boxes} boxes. The bar under a ship shows what she has left.`,
        drawHull(size, false),
      ),
    ),
    entry("A ship that is dead in the water.", drawHull(0, true)),
    entry("Grappled to an enemy.", drawPlight("grappled")),
    entry("Fouled: she cannot move this turn.", drawPlight("fouled")),
    entry("She has struck her colours.", drawPlight("captured")),
    entry("She is fleeing, until you give her another move.", drawPlight("fleeing")),
    entry("A square that the picked ship can reach.", square("water"), square("reach")),
    entry("A square that her broadside will cover.", square("water"), square("arc")),
    keyEntry(
      "rose",
      96,
      "The wind, and the squares that a ship makes on each heading.",
      drawRose("w", navies.rates[0].speeds),
    ),
  ];
}

/**
 * @param {Action} action
 * @param {string | null} side
 */
export function hintsFor({ phase, ships, broadsides }, side) {
  const crippled = ships.some((ship) => ship.side !== side && ship.fate === "afloat" && ship.dead);
  return hintsThatApply("sea-war", {
    offer:
      phase === "offer" &&
      "Compare the points before you fight. Declining gives up this spot, but costs no ships.",
    board:
      crippled &&
      "An enemy is dead in the water. Sail next to her and board, and she may be your prize.",
    fire:
      broadsides.length > 0 &&
      "Guns fire from a ship’s sides. Cross an enemy’s bow or stern to rake her.",
    plot: phase === "plot" && "Both fleets move at once, so aim for where the enemy will be.",
  });
}
