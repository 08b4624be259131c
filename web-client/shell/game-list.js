// The player's games, on the front page.

import { call, isRefused } from "./api.js";
import { button, fill, h } from "./dom.js";
import { forgetSeat, keptSeats } from "./memory.js";
import { callHome, openFromHome, pageOf } from "./player.js";
import { callButton, confirmFirst, fieldRow, openDialog } from "./widgets.js";
import { listed, localDay, localTime } from "./words.js";

/** @import {Home, HomeGame} from "../protocol/schema.js" */
/** @import {KeptSeat} from "./memory.js" */
/** @typedef {() => Promise<void>} Refresh */

/** @param {HomeGame} game */
function stateOf({ status, side, outcome, invited, your_turn, opponents }) {
  if (invited) return "Paired: accept";
  if (status === "suspended") return "Set aside";
  if (outcome?.winner === null) return "Drawn";
  if (outcome && side === "umpire") return "Finished";
  if (outcome) return outcome.winner === side ? "You won" : "You lost";
  if (your_turn) return "Your turn";
  if (side === "umpire") return status === "inviting" ? "Waiting for the players" : "Under way";
  if (status === "playing") return "Waiting for the others";
  return opponents.length > 0 ? "Waiting to begin" : "Waiting for an opponent";
}

/**
 * Such as "French against Ben".
 * @param {HomeGame} game
 */
export function postIn({ side, side_name, opponents }) {
  if (opponents.length === 0) return side_name;
  return `${side_name} ${side === "umpire" ? "for" : "against"} ${listed(opponents)}`;
}

/**
 * Cancels a game that nobody has joined, once the player has said yes.
 * @param {() => Promise<string | undefined>} token The seat's.
 * @param {{game: string, side: string}} seat
 * @param {() => unknown} cancelled
 */
export function askToCancel(token, seat, cancelled) {
  confirmFirst(
    "Delete this game?",
    "Nobody has joined it. It is deleted, and its invite stops working.",
    "Delete the game",
    async () => {
      await call("DELETE", "seat", { token: await token() });
      forgetSeat(seat);
      await cancelled();
    },
  );
}

/**
 * @param {HomeGame} game
 * @param {Refresh} refresh
 */
function askToForget(game, refresh) {
  const warning = game.invited
    ? "It leaves your list, and the other player is told."
    : "It stays on the server, with its deadlines, but leaves the list on all your devices. Only its seat link can open it again.";
  confirmFirst(
    game.invited ? "Decline this pairing?" : "Forget this game?",
    warning,
    game.invited ? "Decline it" : "Forget it",
    async () => {
      await callHome("DELETE", `/games/${game.id}`).catch((error) => {
        if (!isRefused(error, "not_found")) throw error;
      });
      forgetSeat(game);
      await refresh();
    },
  );
}

/**
 * @param {HomeGame} game
 * @param {Refresh} refresh
 */
function openChoices(game, refresh) {
  const change = async (/** @type {object} */ body) => {
    await callHome("PUT", `/games/${game.id}`, body);
    await refresh();
    dialog.close();
  };
  /** @type {(label: string, ask: () => void) => HTMLElement} */
  const asking = (label, ask) =>
    button(label, () => {
      dialog.close();
      ask();
    });
  const token = async () => (await openFromHome(pageOf(game)))?.token;
  const isNamed = game.title !== game.scenario_title;
  const dialog = openDialog(
    game.title,
    fieldRow(
      "Your own name for this game",
      { value: isNamed ? game.title : "", maxlength: 80 },
      "Name it",
      (title) => change({ title }),
    ),
    h("p", { class: "hint" }, "It is on your list and in your notices. Nobody else sees it."),
    h(
      "div",
      { class: "menu" },
      isNamed && callButton(`Call it ${game.scenario_title} again`, () => change({ title: "" })),
      game.outcome &&
        callButton(game.put_away ? "Bring it back" : "Put it away", () =>
          change({ put_away: !game.put_away }),
        ),
      game.can_cancel && asking("Cancel this game", () => askToCancel(token, game, refresh)),
      !game.can_cancel &&
        asking(game.invited ? "Decline this pairing" : "Forget this game", () =>
          askToForget(game, refresh),
        ),
    ),
  );
}

/**
 * @param {HomeGame} game
 * @param {Refresh} refresh
 */
function gameRow(game, refresh) {
  const { title, scenario_title, turn, deadline, outcome, your_turn } = game;
  const progress = [
    title !== scenario_title && scenario_title,
    turn && !outcome && `Turn ${turn}`,
    deadline && `${your_turn ? "Due" : "Next deadline"} ${localTime(deadline)}`,
    `Begun ${localDay(game.at)}`,
  ];
  return h(
    "li",
    {},
    h(
      "a",
      { href: pageOf(game) },
      h(
        "span",
        {},
        h("strong", {}, title),
        h("small", { class: "post" }, postIn(game)),
        h("small", {}, progress.filter(Boolean).join(" · ")),
      ),
      h("span", { class: your_turn ? "badge due" : "badge" }, stateOf(game)),
    ),
    button("⋯", () => openChoices(game, refresh), {
      class: "close",
      "aria-label": `Name or put away ${title}`,
      "data-key": `game ${game.id}`,
    }),
  );
}

/**
 * For a seat that only this browser knows of.
 * @param {KeptSeat} seat
 * @param {Refresh} refresh
 */
function homelessRow(seat, refresh) {
  const forget = async () => {
    forgetSeat(seat);
    await refresh();
  };
  const warning =
    "It stays on the server, but this browser can open it again only with its seat link.";
  return h(
    "li",
    {},
    h(
      "a",
      { href: pageOf(seat) },
      h("strong", {}, seat.title ?? `Game ${seat.game}`),
      h(
        "span",
        { class: "badge" },
        seat.homing === "refused" ? "The link no longer works" : "In this browser only",
      ),
    ),
    button("×", () => confirmFirst("Forget this game?", warning, "Forget it", forget), {
      class: "close",
      "aria-label": "Forget this game",
    }),
  );
}

/**
 * @param {HTMLElement} element
 * @param {Home | null} home
 * @param {boolean} isPutAway Whether its games are those that are put away.
 * @param {Refresh} refresh
 */
export function fillGameList(element, home, isPutAway, refresh) {
  const games = home?.games ?? [];
  const homeless = keptSeats().filter(
    (seat) =>
      !isPutAway && seat.homing !== "taken" && !games.some((game) => pageOf(game) === pageOf(seat)),
  );
  const rows = [
    ...games.map((game) => gameRow(game, refresh)),
    ...homeless.map((seat) => homelessRow(seat, refresh)),
  ];
  const putAway = isPutAway ? 0 : (home?.put_away ?? 0);
  fill(
    element,
    !isPutAway && rows.length + putAway > 0 && h("h2", {}, "Your games"),
    rows.length > 0 ? h("ul", {}, rows) : isPutAway && h("p", {}, "You have no games put away."),
    putAway > 0 && h("p", {}, h("a", { href: "#/put-away" }, `Games put away (${putAway})`)),
  );
}
