import { formOf, hintsThatApply, keyEntry } from "../../shell/board-kit/board-parts.js";
import { svg } from "../../shell/kit/dom.js";
import { crossedSwords } from "../../shell/board-kit/drawing.js";
import { drawBanner, drawTown } from "./pieces.js";

/** @import {Children} from "../../shell/kit/dom.js" */
/** @import {Prompt} from "../../protocol/schema.js" */
/** @import {KeyEntry} from "../../shell/board-kit/contract.js" */
/** @import {Campaign} from "../../protocol/montrose.js" */
/** @import {Chart} from "./types.js" */

/** @param {Chart} chart */
export function drawKey(chart) {
  /** @type {(words: string, ...shapes: Children[]) => KeyEntry} */
  const entry = (words, ...shapes) => keyEntry("highlands", 110, words, ...shapes);
  /** @type {(id: string, note: string, remembered?: boolean) => Element} */
  const banner = (id, note, remembered) =>
    svg(
      "g",
      { transform: "translate(0 12)" },
      drawBanner(chart, { id, square: chart.map.start, note, remembered }, false, false),
    );
  /** @param {string} kind */
  const square = (kind) => svg("rect", { class: kind, x: -44, y: -44, width: 88, height: 88 });
  const [{ id: covenanter }] = chart.commanders;
  return [
    entry("Montrose, and the bases in his army.", banner("montrose", "14")),
    entry("A Covenant army.", banner(covenanter, "12")),
    entry("In the hunt, where an army was last seen.", banner(covenanter, "turn 3", true)),
    entry("In the hunt, ground that your scouts cannot see.", square("square"), square("haze")),
    entry("A town. It turns red once Montrose has taken it.", drawTown("covenant", true)),
    entry(
      "Mountains, which only Montrose can enter.",
      square("square high"),
      svg("path", { class: "peak", d: "M-30 22L0 -24L30 22" }),
    ),
    entry("A square that you can march to.", square("reach")),
    entry(
      "The Firth of Tay, which cannot be crossed.",
      svg("path", { class: "firth", d: "M-44 0h88" }),
    ),
    entry(
      "An old battlefield, in its winner’s colour.",
      svg("path", { class: "old-field royalist", d: crossedSwords, transform: "scale(2)" }),
    ),
  ];
}

/**
 * @param {Campaign} campaign
 * @param {Prompt | null} prompt
 */
export function hintsFor({ hunt, montrose, sightings }, prompt) {
  return hintsThatApply("montrose", {
    contact:
      sightings.some(({ in_sight }) => in_sight) &&
      "Your scouts have found the enemy. Both sides march at once, so he may not be there when you arrive.",
    mountains:
      Boolean(montrose?.route.length) &&
      "Nobody can follow you into the mountains, but you must leave by the way that you came.",
    pikes:
      formOf(prompt, "take pikes") &&
      "You can now give your foot pikes. They stand better against horse, but are slower, and it is for good.",
    cards:
      !hunt &&
      "A card is drawn each turn. After you march, every Covenant army takes a step towards you.",
  });
}
