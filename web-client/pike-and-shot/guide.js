import { formOf, hintsThatApply, keyEntry } from "../shell/board-kit/board-parts.js";
import { svg } from "../shell/kit/dom.js";
import { pointer } from "../shell/board-kit/drawing.js";
import { drawParapet } from "./ground.js";
import { drawCounter } from "./units.js";

/** @import {Children} from "../shell/kit/dom.js" */
/** @import {KeyEntry} from "../shell/board-kit/contract.js" */
/** @import {Picker} from "./picker.js" */
/** @import {Battle, Unit} from "../protocol/pike-and-shot.js" */

/** @param {string} side */
export function drawKey(side) {
  /** @type {(words: string, ...shapes: Children[]) => KeyEntry} */
  const entry = (words, ...shapes) => keyEntry("field", 78, words, ...shapes);
  /** @type {(arm: Unit["profile"]["arm"], more?: Partial<Unit>) => Element} */
  const unit = (arm, more) =>
    svg(
      "g",
      { class: `unit ${side}` },
      drawCounter({
        side,
        id: `${arm}-1`,
        troops: { name: "" },
        profile: { arm, quality: "average", strength: 3, move: 1, range: 0, pikes: true },
        strength: 2,
        facing: "north",
        ...more,
      }),
    );
  /** @param {string} kind */
  const square = (kind) => svg("rect", { class: kind, x: -30, y: -30, width: 60, height: 60 });
  /** @param {string} kind */
  const arrow = (kind) =>
    pointer(
      [
        [-30, 0],
        [32, 0],
      ],
      kind,
    );
  return [
    entry(
      "Foot with pikes. A unit’s point is its front, and its pips are its strength.",
      unit("foot"),
    ),
    entry("Musketeers with no pikes.", unit("shot")),
    entry("Horse. The flag is your commander.", unit("horse", { commander: true })),
    entry("Dragoons. The shield is an order to stand fast.", unit("dragoons", { stands: true })),
    entry("Highlanders.", unit("highlanders")),
    entry("A gun.", unit("gun")),
    entry("A square that the picked unit can go to.", square("square"), square("reach")),
    entry("Fire.", arrow(`fire ${side}`)),
    entry("A charge.", arrow("charge")),
    entry("A hill.", square("square hill")),
    entry("A wood, which can hide a unit.", square("square wood")),
    entry("A hedged enclosure.", square("square enclosure"), square("hedge")),
    entry(
      "Earthworks.",
      svg("g", { class: "earthworks", transform: "translate(0 32)" }, drawParapet()),
    ),
  ];
}

/**
 * @param {Battle} battle
 * @param {string | null} side
 * @param {Picker} picker
 */
export function hintsFor(battle, side, picker) {
  const hidden = battle.units.some((unit) => unit.side !== side && unit.hidden);
  return hintsThatApply("pike-and-shot", {
    charge:
      formOf(picker.prompt, "charge") &&
      "The enemy is within reach. Pick a unit to see its odds, and then a ringed enemy to attack it.",
    hidden: hidden && "An enemy unit is hiding in a wood. Any “?” marks where it was last seen.",
    move:
      battle.phase === "sheet" &&
      "Every unit can have an order each turn. “Advance”, below the units, moves the whole line.",
  });
}
