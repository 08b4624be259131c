// The battle's part of the order panel.

import { choice, formOf, group, hint, optionsOf } from "../shell/board-kit/board-parts.js";
import { capitalised, h } from "../shell/kit/dom.js";
import { labelOf, profileInWords } from "./units.js";

/** @import {Picker} from "./picker.js" */
/** @import {Battle, Opening, Unit} from "../protocol/pike-and-shot.js" */

/**
 * @param {Unit} enemy
 * @param {Opening} opening
 */
function openingInWords(enemy, { verb, hit, risk }) {
  /** @type {(chance: Opening["hit"], what: string, whose?: string) => string | undefined} */
  const odds = (chance, what, whose = "") =>
    chance && `${chance.percent}% ${what}${chance.factors && ` (${whose}${chance.factors})`}`;
  return [
    `${capitalised(verb)}${verb === "charge" ? "" : " at"} ${labelOf(enemy)}`,
    h(
      "small",
      {},
      [
        odds(hit, "to hit", risk && "on its die: ") ?? "not in its line of fire now",
        odds(risk, "to be hit"),
      ]
        .filter(Boolean)
        .join(", "),
    ),
  ];
}

/**
 * @param {Battle} battle
 * @param {Unit} unit
 * @param {Picker} picker
 */
function attacksOf(battle, unit, picker) {
  const entry = picker.entry(unit.id);
  const openings = picker.planned(unit.id)?.openings ?? [];
  // A gun may be aimed at anybody, by a click on the table. Here are those that it could hit now.
  return openings
    .filter(({ hit, target }) => hit || target === entry.target)
    .flatMap((opening) => {
      const { verb, target } = opening;
      const enemy = battle.units.find(({ side, id }) => side !== unit.side && id === target);
      const chosen = entry.verb === verb && entry.target === target;
      return enemy
        ? choice(openingInWords(enemy, opening), `${verb}-${target}`, chosen, () =>
            picker.attack(verb, target),
          )
        : [];
    });
}

/**
 * @param {Battle} battle
 * @param {Unit} unit
 * @param {Picker} picker
 */
function unitCard(battle, unit, picker) {
  const entry = picker.entry(unit.id);
  const planned = picker.planned(unit.id);
  /** @param {string} verb */
  const offered = (verb) => formOf(picker.prompt, verb, unit.id);
  const attacks = attacksOf(battle, unit, picker);
  /** @type {(one: Unit, other: Unit) => boolean} */
  const reaches = (one, other) => picker.reachOf(one.id).includes(other.square ?? "");
  const neighbours = battle.units.filter(
    (other) =>
      other.side === unit.side &&
      other.square !== unit.square &&
      reaches(unit, other) &&
      reaches(other, unit),
  );
  const stands = entry.stands ?? unit.stands ?? false;
  /** @param {boolean} wanted */
  const standingOrder = (wanted) => () =>
    picker.edit(() => (entry.stands = wanted === Boolean(unit.stands) ? undefined : wanted));
  return h(
    "div",
    { class: "unit-card" },
    hint([
      picker.reach.length > 0
        ? "Pick a lit square to go there. "
        : entry.square && "Pick it again for another square. ",
      unit.profile.arm === "gun"
        ? "Pick an enemy to aim at it in secret."
        : attacks.length > 0 && "Pick a ringed enemy to attack it.",
    ]),
    h("div", { class: "attacks" }, attacks),
    group(
      "Face",
      optionsOf(offered("face"), "facing").map((facing) =>
        choice(
          capitalised(facing),
          `face-${facing}`,
          (planned?.facing ?? unit.facing) === facing,
          () => picker.edit(() => (entry.facing = facing)),
        ),
      ),
    ),
    group(
      "Change places",
      neighbours.map((other) =>
        choice(
          `Swap with ${labelOf(other)}`,
          `swap-${other.id}`,
          entry.square === other.square && picker.entry(other.id).square === unit.square,
          () => picker.swap(unit, other),
        ),
      ),
    ),
    offered("stand") &&
      group("When hit", [
        choice("Give ground", "give-ground", !stands, standingOrder(false)),
        choice("Stand fast", "stand", stands, standingOrder(true)),
      ]),
    group("Also", [
      offered("lead") &&
        choice("Commander rides here", "lead", Boolean(planned?.commander), () =>
          picker.edit(
            () => (picker.lead = picker.lead === unit.id || unit.commander ? "" : unit.id),
          ),
        ),
      choice("Cancel its orders", "cancel", false, () => picker.cancel(unit)),
    ]),
    h(
      "p",
      {},
      h("strong", {}, `${labelOf(unit)}: ${unit.troops.name}. `),
      `${profileInWords(unit)}.`,
    ),
  );
}

/**
 * @param {Battle} battle
 * @param {Picker} picker
 */
function armyOrders(battle, picker) {
  const { prompt } = picker;
  /** @type {(label: string, by?: number) => HTMLElement} */
  const advance = (label, by) => {
    const chosen = picker.advances.some((each) => each.by === by);
    const units = optionsOf(formOf(prompt, "advance"), "units");
    return choice(label, `advance-${by}`, chosen, () =>
      picker.edit(() => (picker.advances = chosen ? [] : [{ units, by }])),
    );
  };
  const quick = battle.mode === "quick";
  const handed = picker.delegate !== null;
  return [
    group("The whole army", [
      formOf(prompt, "advance") && advance("Advance 1", 1),
      formOf(prompt, "advance") && advance("Advance in full"),
      formOf(prompt, "dig") &&
        choice("Site the earthworks", "dig", picker.digging, () => picker.toggleDigging()),
      choice("Clear its orders", "clear", false, () => picker.edit(() => picker.clear())),
      !quick &&
        formOf(prompt, "delegate") &&
        choice("Let the computer fight", "delegate", handed, () =>
          picker.edit(() => (picker.delegate = handed ? null : "")),
        ),
    ]),
    (quick || handed) &&
      group(
        "Your general is",
        optionsOf(formOf(prompt, "delegate"), "temper").map((temper) =>
          choice(capitalised(temper), temper, picker.delegate === temper, () =>
            picker.edit(() => (picker.delegate = temper)),
          ),
        ),
      ),
  ];
}

/**
 * @param {Battle} battle
 * @param {string | null} side
 * @param {Picker} picker
 */
export function drawControls(battle, side, picker) {
  const own = battle.units.filter((unit) => unit.side === side && unit.square);
  const selected = own.find(({ id }) => id === picker.selected);
  const advice =
    battle.phase === "sheet"
      ? "Pick a unit, here or on the table. Those with no orders fire at the nearest enemy."
      : `Pick a unit to ${formOf(picker.prompt, "place") ? "post your dragoons, " : ""}${formOf(picker.prompt, "aim") ? "aim a gun, " : ""}place your commander, or hold to leave the set-up as it is.`;
  return [
    h(
      "div",
      { class: "choices roster", role: "group", "aria-label": "Your units" },
      own.map((unit) => {
        const chip = choice(labelOf(unit), `chip-${unit.id}`, unit === selected, () =>
          picker.select(unit.id),
        );
        chip.classList.toggle("ordered", picker.hasOrders(unit.id));
        return chip;
      }),
    ),
    selected
      ? unitCard(battle, selected, picker)
      : hint(picker.digging ? "Pick squares to dig. The rest go along your line." : advice),
    ...armyOrders(battle, picker),
  ];
}
