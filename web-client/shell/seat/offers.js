// What one side proposes and the other answers: a draw, a pause, a rewind, or mending a result.

import { h } from "../kit/dom.js";
import { callButton, confirmFirst } from "../kit/widgets.js";
import { opponentOf } from "../kit/words.js";

/** @import {Sitting} from "./sitting.js" */
/** @import {View} from "../../protocol/schema.js" */

/** @type {Record<string, string>} */
const offersInWords = {
  draw: "a draw",
  mend: "mending the last battle’s result",
  pause: "a pause",
  rewind: "a rewind",
};

/** @param {View} view */
function whereItGoesBack({ rewind_to: decision }) {
  return decision ? `The game goes back to before ${decision}. ` : "";
}

/** @param {Sitting} sitting */
export function askToRewind({ api, view }) {
  const isAlone = opponentOf(view)?.computer;
  confirmFirst(
    "Take back your last decision?",
    `The game goes back to before your own last order or result, however many reveals have followed it. ${isAlone ? "You" : "If your opponent agrees, you both"} order again with fresh dice. Nobody can unsee what was revealed.`,
    isAlone ? "Take it back" : "Propose it",
    () => api.command("offer", { offer: "rewind", agree: true }),
  );
}

/** @param {Sitting} sitting */
export function askToDraw({ api, view }) {
  const isOffered = Boolean(view.offers.draw);
  confirmFirst(
    isOffered ? "Agree to a draw?" : "Offer a draw?",
    `${isOffered ? "The" : "If your opponent agrees, the"} game ends at once, and nobody wins. That cannot be undone.`,
    isOffered ? "Draw the game" : "Offer it",
    () => api.command("offer", { offer: "draw", agree: true }),
  );
}

/**
 * @param {Sitting} sitting
 * @param {string} offer
 * @param {string} by
 */
function offerCard(sitting, offer, by) {
  const { api, view } = sitting;
  const commands = view.role === "commander";
  const own = by === view.side;
  const answer = (/** @type {boolean} */ agree) => () => api.command("offer", { offer, agree });
  return h(
    "div",
    { class: "card offer" },
    h(
      "p",
      {},
      own && commands ? "You have proposed" : `${view.players[by]?.name} proposes`,
      ` ${offersInWords[offer] ?? offer}. `,
      offer === "rewind" && whereItGoesBack(view),
    ),
    commands &&
      h(
        "div",
        { class: "row" },
        !own &&
          callButton("Agree", offer === "draw" ? async () => askToDraw(sitting) : answer(true)),
        callButton(own ? "Withdraw" : "Decline", answer(false)),
      ),
  );
}

/** @param {Sitting} sitting */
export function offerCards(sitting) {
  const { api, view } = sitting;
  // While a turn's battles are on the table, one that is agreed is mended on its own sheet.
  const canMend =
    view.role === "commander" && view.can_mend && !view.offers.mend && view.sheets.length < 2;
  return [
    ...Object.entries(view.offers).map(([offer, by]) => offerCard(sitting, offer, by)),
    canMend &&
      h(
        "div",
        { class: "card offer" },
        h("p", {}, "Was the battle’s result mistyped?"),
        callButton("Mend it", () => api.command("offer", { offer: "mend", agree: true })),
      ),
  ];
}
