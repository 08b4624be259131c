// Puts counters that were read from a spreadsheet into a draft.

import { rename } from "../draft/edits.js";
import { nameOf } from "../draft/plan.js";
import { placesIn } from "./controls.js";

/** @import {ArmyTable} from "./army-table.js" */
/** @import {Item} from "../draft/types.js" */

/**
 * @param {ArmyTable} table
 * @param {Item} counter
 * @returns {number} Or -1.
 */
export function sideOf({ draft, sides }, counter) {
  return draft.file.sides
    ? draft.plan.sides.find(counter.side)
    : sides().findIndex(({ id, name }) => [id, name].includes(counter.side));
}

/**
 * A new campaign's Red and Blue can take the names that a spreadsheet has for its sides.
 * @param {ArmyTable} table
 */
export function sidesAtHand(table) {
  const /** @type {Item[]} */ counters = table.draft.file.counters;
  return table.sides().map((side, index) => ({
    name: nameOf(side),
    spare:
      ["Red", "Blue"].includes(side.name) &&
      !side.id &&
      !counters.some((each) => sideOf(table, each) === index),
  }));
}

/**
 * @param {ArmyTable} table
 * @param {Item[]} rows
 * @param {string[]} names What the sides are to be called.
 * @param {boolean} replacing Those of the same sides.
 */
export function enlist(table, rows, names, replacing) {
  const { draft, columns, sides } = table;
  const listed = rows.map(({ side }) => names.indexOf(side));
  const /** @type {Item[]} */ present = draft.file.counters;
  const staying = present.filter((each) => !replacing || !listed.includes(sideOf(table, each)));
  const counters = rows.map((row, index) => {
    const /** @type {Item} */ counter = { ...row, side: sides()[listed[index]]?.id ?? row.side };
    if (typeof counter.at === "string") counter.at = placesIn(draft, counter.at);
    return Object.fromEntries(
      columns.filter(({ key }) => counter[key] !== undefined).map(({ key }) => [key, counter[key]]),
    );
  });
  draft.change((file) => {
    for (const [side, name] of names.entries())
      if (name !== nameOf(sides()[side])) rename(draft, "sides", side, "name", name);
    file.counters = [...staying, ...counters];
  });
  document
    .querySelector(`[data-path="counters[${staying.length}].name"]`)
    ?.scrollIntoView({ block: "center" });
}
