// The order panel's buttons.

import { choice, formOf, group, hint, optionsOf } from "../../shell/board-kit/board-parts.js";
import { capitalised, counted, h } from "../../shell/kit/dom.js";
import { cellOf } from "../../shell/board-kit/grid.js";
import { particulars, shipInWords } from "./ships.js";

/** @import {Plots} from "./plots.js" */
/** @import {Action, Ship} from "../../protocol/sea-war.js" */
/** @import {Navies} from "./types.js" */

/**
 * The few enemies that lie nearest to a square. Any other can be picked at sea.
 * @param {Ship[]} enemies
 * @param {string} square
 */
function nearest(enemies, square) {
  const [column, row] = cellOf(square);
  /** @param {Ship} ship */
  const distance = (ship) =>
    Math.hypot(cellOf(ship.square)[0] - column, cellOf(ship.square)[1] - row);
  return enemies
    .filter((ship) => distance(ship) < 4)
    .sort((one, other) => distance(one) - distance(other));
}

/**
 * @param {(id: string) => string} name
 * @param {Ship} ship
 * @param {Plots} plots
 */
function fireChoices(name, ship, plots) {
  const marks = plots.planned(ship.id)?.marks ?? [];
  const { target } = plots.entry(ship.id);
  return group("Fire, if the enemy lies still, at", [
    ...marks.map(({ target: id, dice, needs, rake }) =>
      choice(
        `${name(id)}: ${counted(dice, "die", "dice")} at ${needs}+${rake === "none" ? "" : `, a ${rake} rake`}`,
        `fire-${id}`,
        target === id,
        () => plots.mark("target", id),
      ),
    ),
    target !== undefined &&
      !marks.some((mark) => mark.target === target) &&
      choice(`${name(target)}: no shot yet`, `fire-${target}`, true, () =>
        plots.mark("target", target),
      ),
  ]);
}

/**
 * @param {Navies} navies
 * @param {Action} action
 * @param {Ship} ship
 * @param {Plots} plots
 */
function drawCard(navies, action, ship, plots) {
  const entry = plots.entry(ship.id);
  const planned = plots.planned(ship.id);
  /** @param {string} id */
  const name = (id) => particulars(navies, id).name;
  const others = optionsOf(formOf(plots.prompt, "sail", ship.id), "squadron").filter(
    (id) => id !== ship.id,
  );
  /** @type {(label: string, key: string, ships: string[]) => HTMLElement} */
  const follower = (label, key, ships) =>
    choice(
      label,
      key,
      ships.every((id) => entry.squadron?.includes(id)),
      () => plots.follow(ships),
    );
  const end = entry.square ?? planned?.track.at(-1) ?? ship.square;
  /** @type {(label: string, verb: string) => HTMLElement | undefined} */
  const way = (label, verb) =>
    formOf(plots.prompt, verb, ship.id) &&
    choice(label, verb, plots.goes(ship, verb), () => plots.toggleWay([ship], verb));
  const enemies = action.ships.filter(({ side, fate }) => side !== ship.side && fate === "afloat");
  const boardable = new Set([
    ...nearest(enemies, end).map(({ id }) => id),
    ...(entry.boards ? [entry.boards] : []),
  ]);
  return h(
    "div",
    { class: "unit-card" },
    group(
      "Heading",
      (planned?.escapes ? [] : (planned?.headings ?? [])).map((heading) =>
        choice(heading.toUpperCase(), `heading-${heading}`, planned?.heading === heading, () =>
          plots.sail(end, heading),
        ),
      ),
    ),
    hint(
      plots.reach.length > 0
        ? "Pick a lit square to sail there."
        : `Pick an enemy to fire at or board${formOf(plots.prompt, "sail", ship.id) ? `, or ${name(ship.id)} again for another course` : ""}.`,
    ),
    entry.square &&
      others.length > 0 &&
      group("In line astern", [
        follower("All", "line", others),
        ...others.map((id) => follower(name(id), `line-${id}`, [id])),
      ]),
    fireChoices(name, ship, plots),
    group(
      "Boarders",
      [...boardable].map((id) =>
        choice(`Board ${name(id)}`, `board-${id}`, entry.boards === id, () =>
          plots.mark("boards", id),
        ),
      ),
    ),
    group("Or", [
      way("Heave to", "heave to"),
      way("Flee", "flee"),
      choice("Cancel her orders", "cancel", false, () => plots.cancel([ship])),
    ]),
    h("p", {}, `${shipInWords(navies, ship)}.`),
  );
}

/**
 * @param {Navies} navies
 * @param {Action} action
 * @param {string | null} side
 * @param {Plots} plots
 */
export function drawControls(navies, action, side, plots) {
  if (action.phase === "offer") {
    return group(
      "Answer",
      (plots.prompt?.choices ?? []).map(({ verb }) =>
        choice(
          verb === "delegate" ? "Let the computer fight" : capitalised(verb),
          verb,
          plots.answer === verb,
          () => plots.edit(() => (plots.answer = verb)),
        ),
      ),
    );
  }
  const own = action.ships.filter((ship) => ship.side === side && ship.fate === "afloat");
  const selected = own.find(({ id }) => id === plots.selected);
  const chips = own.map(({ id }) => {
    const chip = choice(particulars(navies, id).name, `chip-${id}`, id === plots.selected, () =>
      plots.select(id),
    );
    const { square, way, target, boards } = plots.entry(id);
    const follows = plots.planned(id)?.obeys === "sail";
    chip.classList.toggle("ordered", follows || Boolean(square ?? way ?? target ?? boards));
    return chip;
  });
  return [
    h("div", { class: "choices roster", role: "group", "aria-label": "Your ships" }, chips),
    selected
      ? drawCard(navies, action, selected, plots)
      : hint(
          "Pick a ship, here or at sea. Those with no orders hold their course, and fire when they can.",
        ),
    group("Fleet", [
      formOf(plots.prompt, "flee") &&
        choice(
          "All flee",
          "all-flee",
          own.every((ship) => plots.goes(ship, "flee")),
          () => plots.toggleWay(own, "flee"),
        ),
      choice("Cancel all orders", "clear", false, () => {
        plots.delegates = false;
        plots.cancel(own);
      }),
      choice("Let the computer fight", "delegate", plots.delegates, () =>
        plots.edit(() => (plots.delegates = !plots.delegates)),
      ),
    ]),
  ];
}
