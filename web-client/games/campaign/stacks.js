import { counted, pressable, svg } from "../../shell/kit/dom.js";
import { grouped } from "./chart.js";
import {
  battlements,
  faceDown,
  faceUp,
  remembered,
  sightingInWords,
  strengthOf,
  tag,
} from "./counters.js";

/** @import {Counter, Situation} from "../../protocol/campaign.js" */
/** @import {Chart} from "./chart.js" */
/** @import {Picker} from "./picker.js" */

/** @typedef {{place: string, side: string, words: string, title: string, shapes: (Element | false)[], classes: string[]}} Stack */
/** @typedef {{element: Element, title: string}} Pile One side's stack, drawn about the middle of its top counter. */

/**
 * What a player would call some counters: by their group, their leader or their strongest.
 * @param {Situation} board
 * @param {Counter[]} counters
 */
export function titleOf(board, counters) {
  const [{ side, group }] = counters;
  if (counters.length === 1) return counters[0].name;
  const shared =
    counters.every((each) => each.group === group) &&
    board.groups.find((each) => each.side === side && each.id === group);
  if (shared) return shared.name;
  const chief =
    counters.find(({ kind }) => kind === "leader") ??
    counters.reduce((top, each) => (each.strength > top.strength ? each : top));
  return `${chief.name} +${counters.length - 1}`;
}

/**
 * @param {Situation} board
 * @param {Counter} counter
 */
export function isCutOff(board, { side, place = "", strength, inside }) {
  return (
    strength > 0 &&
    board.turn > 0 &&
    Object.hasOwn(board.supplied, side) &&
    (inside || !board.supplied[side].includes(place))
  );
}

/**
 * @param {Chart} chart
 * @param {Situation} board
 * @param {Picker} picker
 * @returns {Stack[]}
 */
function ownStacks(chart, board, picker) {
  const stacks = grouped(board.counters, (counter) => `${counter.side} ${picker.placeOf(counter)}`);
  return [...stacks.values()].map((counters) => {
    const [place, title] = [picker.placeOf(counters[0]), titleOf(board, counters)];
    const cutOff = counters.some((counter) => isCutOff(board, counter));
    const [hungry, tired, inside] = /** @type {const} */ (["hungry", "tired", "inside"]).map(
      (state) => counters.some((counter) => counter[state]),
    );
    const food = Math.min(...counters.map(({ rations }) => rations ?? Infinity));
    const hasFood = food < Infinity && !hungry && Object.hasOwn(board.supplied, counters[0].side);
    const facts = [
      `${counted(counters.length, "counter")}, strength ${strengthOf(counters)}`,
      cutOff && "out of supply",
      hasFood ? `rations ${food}` : hungry && "hungry",
      tired && "tired",
      inside && "inside the fort",
    ];
    return {
      place,
      side: counters[0].side,
      words: `${title}: ${facts.filter(Boolean).join(", ")}`,
      title,
      shapes: [
        faceUp(chart, counters),
        inside && battlements(),
        hasFood
          ? tag(food, cutOff ? "hungry" : "rations")
          : (cutOff || hungry) && tag("!", "hungry"),
        tired && tag("z", "tired"),
      ],
      classes: ["own"],
    };
  });
}

/**
 * A stack whose every counter has just been turned over stays face up.
 * @param {Chart} chart
 * @param {Situation} board
 * @returns {Stack[]}
 */
function enemyStacks(chart, board) {
  const shown = grouped(
    board.met.filter(({ turn, lost }) => turn === board.turn && !lost),
    ({ side, place }) => `${side} ${place}`,
  );
  return board.enemy.map((sighting) => {
    const { place, side, count, in_sight, turn } = sighting;
    const known = shown.get(`${side} ${place}`) ?? [];
    const isFaceUp = in_sight && known.length === count;
    return {
      place,
      side,
      words: `${chart.side(side).name}, ${sightingInWords(sighting)}${in_sight ? "" : `, on turn ${turn}`}`,
      title: isFaceUp && count === 1 ? known[0].name : "",
      shapes: [
        isFaceUp
          ? faceUp(chart, known)
          : in_sight
            ? faceDown(chart, sighting)
            : remembered(chart, sighting),
        in_sight && Boolean(sighting.inside) && battlements(),
      ],
      classes: ["enemy", in_sight ? "" : board.turn - turn > 3 ? "stale old" : "stale"],
    };
  });
}

/**
 * @param {Chart} chart
 * @param {Situation} board
 * @param {Picker} picker
 * @param {(place: string) => void} tapped
 * @returns {Map<string, Pile[]>} By place, from the top of the map down.
 */
export function drawStacks(chart, board, picker, tapped) {
  const isSecond = (/** @type {Stack} */ { side }) => Number(side !== chart.data.sides[0].id);
  const stacks = [...enemyStacks(chart, board), ...ownStacks(chart, board, picker)].sort(
    (one, other) =>
      chart.place(one.place).point.y - chart.place(other.place).point.y ||
      isSecond(one) - isSecond(other),
  );
  const piles = stacks.map(({ place, side, words, title, shapes, classes }) => {
    const attributes = {
      class: ["stack", ...classes].join(" "),
      "data-key": `${side === picker.side ? "stack" : "enemy"}-${place}`,
      "data-at": `${side} ${place}`,
      ...pressable(`At ${chart.name(place)}, ${words}`, () => tapped(place)),
    };
    return { place, title, element: svg("g", attributes, shapes) };
  });
  return grouped(piles, ({ place }) => place);
}
