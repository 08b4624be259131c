// What teaches a first game: who you are, how you win, the map's key, and hints as they matter.

import { button, fill, h } from "../kit/dom.js";
import { hasSeen, markSeen } from "../player/memory.js";
import { hasOwnArmies, ownArmiesNotice } from "../kit/own-armies.js";
import { seatLinkOffer } from "../seat/seat-link.js";
import { rulebookButton } from "../kit/rulebook.js";
import { groupNames } from "../seat/team.js";
import { dismissible, openDialog } from "../kit/widgets.js";

/** @import {Sitting} from "../seat/sitting.js" */
/** @import {Board, Hint} from "../board-kit/contract.js" */

const allHints = "hints";

/**
 * What an umpire or a member has to do, which a player alone needs no telling.
 * @param {Sitting["view"]} view
 */
function postInWords({ umpiring, member, team = [], formations = [] }) {
  if (umpiring) {
    return h(
      "p",
      { class: "notice" },
      "The server keeps the books, so you need do nothing until something goes wrong. You see both armies and both sealed orders. You can write to one side in private, work the clocks, enter a result, rewind, or give away a seat.",
      umpiring.rulings && " To make a ruling, pick any place or stack on the map.",
    );
  }
  const groups = groupNames(team.find(({ you }) => you)?.groups ?? [], formations);
  return (
    Boolean(member) &&
    h(
      "p",
      { class: "notice" },
      groups
        ? `You command ${groups}, and seal an order for those counters alone.`
        : "You can seal an order in your commander’s place.",
      " Your team’s chat is hidden from the enemy.",
    )
  );
}

/**
 * @param {Sitting} sitting
 * @param {Board} board
 * @param {boolean} [unasked] It is the player's first screen, and so is kept short.
 */
export function openGuide(sitting, board, unasked = false) {
  const { scenario, view, memory } = sitting;
  const own = scenario.side_details.find(({ id }) => id === view.side);
  const goals = scenario.goals.filter(
    ({ side = view.side, when = {} }) =>
      side === view.side &&
      Object.entries(when).every(([option, value]) => view.options[option] === value),
  );
  const key = board.key().map(({ symbol, words }) => h("li", {}, symbol, h("span", {}, words)));
  const dialog = openDialog(
    view.umpiring
      ? "You are the umpire"
      : own
        ? `You ${view.member ? "are on" : "command"} the ${own.name} side`
        : scenario.title,
    postInWords(view),
    hasOwnArmies(view) && ownArmiesNotice(scenario, view),
    (board.briefing?.() || own?.briefing || scenario.summary)
      .split("\n")
      .map((line) => h("p", {}, line)),
    own && [
      h("h3", {}, "How you win"),
      h(
        "ul",
        { class: "goals" },
        goals.map(({ text }) => h("li", {}, text)),
      ),
    ],
    unasked && memory.get("link") === "new" && seatLinkOffer(sitting),
    h(
      "details",
      { open: !unasked },
      h("summary", {}, "Key to the map"),
      h("ul", { class: "key" }, key),
    ),
    h(
      "div",
      { class: "row foot" },
      button("To the map", () => dialog.close(), { class: "primary" }),
      rulebookButton(scenario, view),
    ),
  );
  return dialog;
}

/**
 * Opens the guide for a seat that has just been taken, or a side that this browser has never played.
 * @param {Sitting} sitting
 * @param {Board} board
 */
export function greet(sitting, board) {
  const { scenario, view, memory } = sitting;
  const briefing = `briefing.${scenario.id}.${view.side}${view.member ? ".member" : ""}`;
  if (!view.side || view.outcome || (hasSeen(briefing) && memory.get("link") !== "new")) return;
  openGuide(sitting, board, true).addEventListener("close", () => {
    markSeen(briefing);
    memory.set("link", null);
  });
}

/** One hint at a time, each until it is dismissed or its turn has been played. */
export class Hints {
  element = h("div");
  #shown = "";
  #last = { id: "", step: 0 };

  /**
   * @param {Hint[]} hints Those that apply now, the most pressing first.
   * @param {number} step
   */
  show(hints, step) {
    if (this.#last.id && step > this.#last.step) markSeen(`hint.${this.#last.id}`);
    const hint = hasSeen(allHints) ? undefined : hints.find(({ id }) => !hasSeen(`hint.${id}`));
    if (hint) this.#last = { id: hint.id, step };
    if ((hint?.id ?? "") === this.#shown) return;
    this.#shown = hint?.id ?? "";
    /** @param {string} seen */
    const dismiss = (seen) => {
      markSeen(seen);
      fill(this.element);
    };
    fill(
      this.element,
      hint &&
        dismissible(
          "tip",
          [hint.text, " ", button("No more hints", () => dismiss(allHints), { class: "plain" })],
          () => dismiss(`hint.${hint.id}`),
        ),
    );
  }
}
