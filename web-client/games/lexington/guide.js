import { hintsThatApply, keyEntry } from "../../shell/board-kit/board-parts.js";
import { svg } from "../../shell/kit/dom.js";
import { drawFigure, drawStride, drawWay, sideOf } from "./men.js";

/** @import {Children} from "../../shell/kit/dom.js" */
/** @import {KeyEntry} from "../../shell/board-kit/contract.js" */
/** @import {Man, Skirmish} from "../../protocol/lexington.js" */
/** @import {Chart} from "./types.js" */

/**
 * @param {Chart} chart
 * @param {string} side
 */
export function drawKey(chart, side) {
  /** @type {(words: string, ...shapes: Children[]) => KeyEntry} */
  const entry = (words, ...shapes) => keyEntry("skirmish", 74, words, ...shapes);
  const [own] = chart.men.filter((man) => sideOf(man) === side);
  const at = { x: 0, y: 0 };
  /** @type {(more: Partial<Man>, rank?: string, kind?: string) => Element} */
  const figure = (more, rank = "private", kind = "") => {
    /** @type {Man} */
    const man = { id: "", wound: "none", figure: { at, gait: "walk" }, ...more };
    return svg(
      "g",
      { class: `man ${own.troops} ${kind}` },
      drawStride(man),
      drawFigure({ ...own, rank }, man, "Ab"),
    );
  };
  /** @param {string} kind */
  const patch = (kind) => svg("rect", { class: kind, x: -30, y: -30, width: 60, height: 60 });
  const [from, to] = [
    { x: -32, y: 0 },
    { x: 32, y: 0 },
  ];
  return [
    entry("A leader has a gold ring.", figure({}, "captain")),
    entry("Running. One chevron is a walk.", figure({ figure: { at, gait: "run", heading: to } })),
    entry("Crawling, or lying down.", figure({ figure: { at, gait: "crawl" } })),
    entry("The Strong Man.", figure({ value: 2 })),
    entry("Wounded. Two marks are a bad wound.", figure({ wound: "minor" })),
    entry("Holding his fire.", figure({ holds_fire: true })),
    entry("Out of earshot. A “!” is fleeing.", figure({ out_of_earshot: true })),
    entry("Where an enemy was last seen.", figure({}, "private", "ghost")),
    entry("Dead.", figure({ wound: "dead" })),
    entry("His way, and where this move will leave him.", drawWay({ way: [from, to], stop: at })),
    entry("His target.", svg("path", { class: "aim", d: "M-32 0h64" })),
    entry("Ground that your men cannot see.", patch("pasture"), patch("unseen")),
  ];
}

/**
 * @param {Chart} chart
 * @param {Skirmish} skirmish
 * @param {string | null} side
 */
export function hintsFor(chart, { turn, men }, side) {
  const inSight = men.some(
    (man, index) =>
      sideOf(chart.men[index]) !== side &&
      man.figure &&
      man.seen_on === undefined &&
      man.wound !== "dead",
  );
  return hintsThatApply("lexington", {
    earshot:
      men.some((man) => man.out_of_earshot) &&
      "A man marked “?” is out of earshot. He carries on, and takes no order until he is linked to a leader again.",
    contact:
      inSight &&
      "The enemy is in sight. Your men fire at the nearest by themselves, or you can pick men and then a target.",
    orders: turn > 0 && "A man keeps his last order until you give him another.",
  });
}
