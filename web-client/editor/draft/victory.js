// A campaign in which nothing is worth points is nearly always drawn.

import { counted } from "../../shell/kit/dom.js";
import { distance, listIn } from "./plan.js";

/** @import {Draft} from "./draft.js" */
/** @import {Item, Point} from "./types.js" */

const pointsForAPlace = 5;
/** For the fighting, once the armies have met. */
const turnsToSpare = 6;

/** @param {number[]} numbers */
export const middleOf = (numbers) =>
  [...numbers].sort((one, other) => one - other)[numbers.length >> 1];

/** @type {(draft: Draft, key: string) => number[]} */
export const troopsNumbers = ({ file }, key) =>
  file.counters
    .filter((/** @type {Item} */ each) => each.strength > 1)
    .map((/** @type {Item} */ each) => Number(each[key]) || 1);

/**
 * @param {Draft} draft
 * @returns {Point[]} The middle of each army that is on the map.
 */
function campsOf({ plan }) {
  return [0, 1].flatMap((side) => {
    const points = plan.stacks
      .filter((each) => each.side === side)
      .map(({ place }) => plan.points[place]);
    const along = (/** @type {number} */ axis) => middleOf(points.map((point) => point[axis]));
    return points.length > 0 ? [/** @type {Point} */ ([along(0), along(1)])] : [];
  });
}

/** @param {Draft} draft Whether its armies are ready, and have nothing to win but each other's ruin. */
export function lacksAnAim(draft) {
  const { places, sides, rules } = draft.file;
  return (
    campsOf(draft).length === 2 &&
    !rules?.losses_a_point &&
    !listIn(draft.file.events).some((event) => event.public) &&
    !places.some((/** @type {Item} */ place) => place.points > 0) &&
    !sides.some((/** @type {Item} */ side) => side.capital)
  );
}

/**
 * On a grid with few towns, three cells across the ground between the armies.
 * @param {Draft} draft
 */
function cellsToFightFor(draft) {
  const { places, points, lattice } = draft.plan;
  if (!lattice || places.listed.length >= 3) return [];
  const [[x, y], [farX, farY]] = campsOf(draft);
  const isLand = (/** @type {number} */ place) =>
    places.isCell(place) && places.paint[place] !== "water";
  const land = places.all.filter(isLand);
  const nearest = [-0.2, 0, 0.2].map((aside) => {
    const /** @type {Point} */ spot = [
        (x + farX) / 2 + aside * (farY - y),
        (y + farY) / 2 - aside * (farX - x),
      ];
    return land.reduce(
      (best, each) => (distance(points[each], spot) < distance(points[best], spot) ? each : best),
      land[0],
    );
  });
  return [...new Set(nearest)].filter((cell) => cell !== undefined && !places.itemAt(cell));
}

/** @param {Draft} draft Roughly, for both to march to the middle and fight there. */
function turnsNeeded(draft) {
  const [one, other] = campsOf(draft);
  const steps = distance(one, other) / Math.hypot(...draft.plan.step);
  return Math.min(
    200,
    Math.ceil((0.7 * steps) / (middleOf(troopsNumbers(draft, "speed")) ?? 1)) + turnsToSpare,
  );
}

/**
 * The rulebook is public, so the worth of losses tells only whether men or figures are counted.
 * @param {Draft} draft
 * @param {boolean} mayLengthen Its turns are not of its author's choosing.
 * @returns {string} What was done, in words.
 */
export function giveAnAim(draft, mayLengthen) {
  const cells = cellsToFightFor(draft).map((cell) => ({ cell: draft.plan.places.numberOf(cell) }));
  const losses =
    10 **
    Math.max(0, Math.floor(Math.log10((middleOf(troopsNumbers(draft, "strength")) ?? 1) / 3)));
  const turns = mayLengthen && turnsNeeded(draft) > draft.file.turns && turnsNeeded(draft);
  draft.change((file) => {
    file.places.push(...cells);
    for (const place of file.places) place.points = pointsForAPlace;
    draft.put(["rules", "losses_a_point"], losses);
    if (turns) file.turns = turns;
  });
  const prizes =
    cells.length > 0
      ? draft.plan.places.listed.map((each) => draft.plan.places.nameOf(each)).join(", ")
      : "";
  return [
    `So that somebody wins, ${prizes ? `each of ${prizes}` : "each place"} is now worth ${counted(pointsForAPlace, "point")},`,
    `and ${losses > 1 ? `every ${losses}` : "each point"} of the enemy’s strength that is lost is worth 1.`,
    turns ? `It now has ${turns} turns, so that the armies can meet.` : "",
    "You can change any of that, or undo it.",
  ].join(" ");
}
