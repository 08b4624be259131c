import { hintsThatApply, keyEntry } from "../../shell/board-kit/board-parts.js";
import { svg } from "../../shell/kit/dom.js";
import { swords, unseenEnd } from "./arrows.js";
import { cannon, faceUp, pile } from "./counters.js";
import { drawAnchor, drawShield, drawSite } from "./places.js";

/** @import {Children} from "../../shell/kit/dom.js" */
/** @import {KeyEntry} from "../../shell/board-kit/contract.js" */
/** @import {Chart} from "./chart.js" */
/** @import {Table} from "./picker.js" */

/**
 * @param {Chart} chart
 * @param {string} side
 */
export function drawKey(chart, side) {
  const enemy = chart.scenario.sides.find((each) => each !== side) ?? side;
  /** @type {(words: string, ...shapes: Children[]) => KeyEntry} */
  const entry = (words, ...shapes) => keyEntry("louisbourg", 60, words, ...shapes);
  /** @param {string} kind */
  const counter = (kind) => {
    const info = chart.counters.find((each) => each.side === side && each.kind === kind);
    return info && faceUp(chart, info, 12);
  };
  /** @param {string} kind */
  const route = (kind) => svg("path", { class: kind, d: "M-26 0h52" });
  return [
    entry("A regiment, with its figures. It moves only with a leader.", counter("regiment")),
    entry("A leader, with his rank.", counter("leader")),
    entry("A decoy. Face down, it looks like any other counter.", counter("decoy")),
    entry("Enemy counters, face down, and how many.", pile(chart, enemy, 3)),
    entry("A place, under the flag of the side that holds it.", drawShield(chart.livery(side))),
    entry("A path.", route("path-edge"), route("path")),
    entry("A boat route.", route("boat-route")),
    entry("A beach. Once landed on, it is the American base of supply.", drawAnchor(false)),
    entry(
      "A fixed gun, which the Americans can capture.",
      svg("path", { class: "cannon", d: cannon }),
    ),
    entry("A site for a siege gallery.", drawSite(false)),
    entry("A gallery, with its gun.", drawSite(true)),
    entry("A contact, or a battle.", swords()),
    entry(
      "Counters that came from out of sight, or went out of it.",
      svg("g", { class: chart.livery(enemy) }, unseenEnd("+2")),
    ),
  ];
}

/** @param {Table} table */
export function hintsFor({ siege, picker }) {
  /** @param {string} verb */
  const offered = (verb) => picker.offers(verb).length > 0;
  const cutOff = siege.places.some(
    ({ cut_off, owner, stacks }) =>
      cut_off && owner === picker.side && stacks?.some(({ side }) => side === owner),
  );
  return hintsThatApply("louisbourg", {
    contact:
      offered("stand") &&
      "Contact! Neither side has seen the other’s counters yet, so a stack of decoys can stand as a bluff.",
    supply:
      cutOff &&
      "Some of your counters have no line of friendly places back to your base. Regiments there lose figures every turn until you reopen it.",
    assault:
      offered("assault") && "You can now storm the fortress. If the wall is carried, you have won.",
    gallery:
      offered("gallery") &&
      "You can try for a siege gallery. It takes your whole turn, and may fail.",
    move:
      offered("move") &&
      "You give one order a turn, and the enemy’s is carried out at the same moment.",
  });
}
