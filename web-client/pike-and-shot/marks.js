// What is drawn over the table: what has happened, what is planned, and what may be picked.

import { formOf, optionsOf } from "../shell/board-kit/board-parts.js";
import { lit, svg } from "../shell/kit/dom.js";
import { die, gunSmoke, pointer, towards } from "../shell/board-kit/drawing.js";
import { centreOf, tile } from "./ground.js";

/** @import {Point} from "../shell/board-kit/drawing.js" */
/** @import {Picker} from "./picker.js" */
/** @import {Battle, Deed, Unit} from "../protocol/pike-and-shot.js" */

/**
 * @param {string[]} squares The attacker's, and the target's.
 * @param {string} kind
 */
function attackArrow(squares, kind) {
  const [from, to] = squares.map(centreOf);
  return pointer([towards(from, to, 16), to], kind, 16);
}

/**
 * @param {Battle} battle
 * @param {Deed} deed
 */
export function drawTrail(battle, { act, unit, path }) {
  const moved = (act === "move" || act === "retreat") && path.length > 1;
  return moved && pointer(path.map(centreOf), `trail ${act} ${battle.units[unit].side}`, 26);
}

/**
 * @param {Battle} battle
 * @param {Deed} deed
 * @param {boolean} live It is being acted out, and so has room for all its dice.
 */
export function drawDeed(battle, { act, unit, path, roll = 0, hit, lost }, live) {
  const [from, to] = path.map(centreOf);
  const side = battle.units[unit].side;
  /** @type {Point} */
  const corner = [from[0] + 22, from[1] + 20];
  if (act === "fire" && (live || hit)) {
    return [
      attackArrow(path, `fire ${side}`),
      live && gunSmoke(towards(from, to, 34)),
      die([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], roll, hit ? "hit" : ""),
    ];
  }
  if (act === "charge") return [live && attackArrow(path, "charge")];
  if (act === "loss") {
    const toll = svg(
      "text",
      { class: "toll", x: from[0] - (live ? 0 : 20), y: from[1] + (live ? 8 : 30) },
      `−${lost}`,
    );
    return [toll, live && die(corner, roll)];
  }
  return live && roll > 0 ? [die(corner, roll, hit ? "hit" : "")] : [];
}

/**
 * @param {Battle} battle
 * @param {Unit[]} units As they will stand.
 * @param {string | null} side
 * @param {Picker} picker
 */
export function drawPlan(battle, units, side, picker) {
  const own = units.flatMap((unit, index) => {
    const planned = unit.side === side && picker.planned(unit.id);
    return planned && unit.square
      ? [{ unit, planned, square: unit.square, start: battle.units[index].square }]
      : [];
  });
  const paths = own.flatMap(({ planned, square, start }) =>
    start && start !== square && battle.phase === "sheet"
      ? pointer(
          [start, ...(planned.path?.at(-1) === square ? planned.path : [square])].map(centreOf),
          `planned ${side}`,
          24,
        )
      : [],
  );
  const attacks = own.flatMap(({ unit, planned, square }) => {
    const target = units.find(
      (enemy) => enemy.side !== side && enemy.id === planned.target,
    )?.square;
    const ordered = Boolean(picker.entry(unit.id).target);
    return target
      ? attackArrow(
          [square, target],
          planned.charges ? "charge" : `fire ${side} ${ordered ? "" : "at-will"}`,
        )
      : [];
  });
  return { paths, attacks };
}

/**
 * The squares that the selected unit can go to, or where earthworks can be dug.
 * @param {Unit[]} units As they will stand.
 * @param {Picker} picker
 */
export function drawReach(units, picker) {
  const squares = picker.digging
    ? optionsOf(formOf(picker.prompt, "dig"), "square")
    : picker.reach.filter((square) => !units.some((unit) => unit.square === square));
  return squares.map((square) => {
    const label = `${picker.digging ? "Dig at" : "Go to"} ${square.toUpperCase()}`;
    const action = () => (picker.digging ? picker.dig(square) : picker.moveTo(square));
    const kind = picker.digging && picker.earthworks.has(square) ? "reach chosen" : "reach";
    return tile(
      square,
      { class: kind, rx: 5, "data-key": `square-${square}`, ...lit(label, action) },
      3,
    );
  });
}

/**
 * A ring on each enemy that the selected unit could attack, with the chance of hitting it.
 * @param {Unit[]} units
 * @param {string | null} side
 * @param {Picker} picker
 */
export function drawOpenings(units, side, picker) {
  const openings = picker.planned(picker.selected)?.openings ?? [];
  return units.flatMap((enemy) => {
    const ways = openings.filter(
      ({ target, hit }) => enemy.side !== side && target === enemy.id && hit,
    );
    if (!enemy.square || ways.length === 0) return [];
    const { hit } = ways.find(({ verb }) => verb === picker.entry(picker.selected).verb) ?? ways[0];
    return svg(
      "g",
      { class: "opening", transform: `translate(${centreOf(enemy.square)})` },
      svg("circle", { r: 33 }),
      svg("rect", { x: -21, y: 22, width: 42, height: 20, rx: 10 }),
      svg("text", { y: 37.5 }, `${hit?.percent}%`),
    );
  });
}
