import { button, fill, h, loadStyles } from "../../shell/kit/dom.js";
import { keepArmies, keptArmies } from "../../shell/player/memory.js";
import { drawArmyTable, pasteCells } from "../forms/army-table.js";
import { keepingPlace } from "../forms/controls.js";
import { Draft } from "../draft/draft.js";
import { Judge } from "../forms/judge.js";

/** @import {Scenario} from "../../shell/kit/types.js" */
/** @import {ArmyTable} from "../forms/army-table.js" */

/**
 * The army table for a built-in scenario whose regiments are the players' own. The browser keeps them
 * for the next game.
 * @param {HTMLDetailsElement} element
 * @param {Scenario} scenario
 * @param {(inUse: boolean) => void} changed
 * @returns {Promise<() => object | undefined>} Gives the definition, unless they are the printed ones.
 */
export async function fillOwnArmies(element, { id, roster, side_details: sides }, changed) {
  await loadStyles("editor/editor.css");
  const { counters, kinds, qualities, help } = /** @type {NonNullable<typeof roster>} */ (roster);
  const printed = JSON.stringify({ counters });
  const draft = new Draft(
    keptArmies(id) ?? { id, changed: 0, file: JSON.parse(printed) },
    "",
    ({ kept }) => keepArmies(id, kept),
  );
  addEventListener("storage", () => {
    const kept = keptArmies(id);
    if (kept && kept.changed > draft.kept.changed) draft.adopt(kept, "");
  });
  const judge = new Judge(draft, id);
  /** @type {ArmyTable} */
  const table = {
    draft,
    kinds,
    qualities,
    sides: () => sides,
    columns: [
      { key: "side", label: "Side", type: sides.map((side) => side.id) },
      { key: "name", label: "Name", type: "text" },
      { key: "kind", label: "Kind", type: kinds, usual: kinds[0] },
      { key: "strength", label: "Strength", type: "number" },
      { key: "quality", label: "Quality", type: qualities },
    ],
  };
  const isInUse = () => JSON.stringify(draft.file) !== printed;
  const summary = h("summary");
  const body = h("div", { class: "panel", onpaste: (event) => pasteCells(table, event) });
  const undo = button("Undo", () => draft.undo());
  const restore = button("Use the printed armies", () =>
    draft.change((file) => Object.assign(file, JSON.parse(printed))),
  );
  /** @param {boolean} isShown */
  const draw = (isShown) => {
    fill(summary, "Your own regiments", isInUse() && h("strong", {}, " (in use)"));
    undo.disabled = !draft.canUndo;
    restore.disabled = !isInUse();
    changed(isInUse());
    if (isShown) return;
    keepingPlace(body, () => {
      fill(
        body,
        h(
          "p",
          { class: "hint" },
          `Put what is on your shelf in place of the printed armies. ${help} Both players see them.`,
        ),
        drawArmyTable(table),
      );
      judge.annotate(body);
    });
  };
  draft.addEventListener("change", (event) => draw(/** @type {CustomEvent} */ (event).detail));
  judge.addEventListener("verdict", () => judge.annotate(body));
  fill(element, summary, body, h("div", { class: "row" }, undo, restore));
  draw(false);
  return () => (isInUse() ? draft.file : undefined);
}
