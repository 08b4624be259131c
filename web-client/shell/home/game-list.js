// The player's games, on the front page.

import { isRefused } from "../kit/api.js";
import { button, h } from "../kit/dom.js";
import { alertsOf, entryOf, postIn, progressOf, stateOf } from "../player/game-entries.js";
import { askToCancel } from "../seat/invite-box.js";
import { amendSeat, forgetSeat, keptDevice, keptSeats } from "../player/memory.js";
import { callHome, openFromHome, pageOf } from "../player/player.js";
import { callButton, confirmFirst, fieldRow, openDialog } from "../kit/widgets.js";

/** @import {Home, HomeGame} from "../../protocol/schema.js" */
/** @import {Entry} from "../player/game-entries.js" */
/** @import {KeptSeat} from "../player/memory.js" */
/** @typedef {() => Promise<void>} Refresh */

/**
 * @typedef {object} Row
 * @property {string} page
 * @property {string} game
 * @property {string} title
 * @property {string} post
 * @property {string[]} details
 * @property {string[]} alerts
 * @property {string} state
 * @property {boolean} isDue
 * @property {() => void} choose Opens what can be done with it.
 */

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
 * @param {Entry} entry
 * @param {() => void} choose
 * @returns {Row}
 */
function rowOf(entry, choose) {
  return {
    page: pageOf(entry),
    game: entry.game,
    title: entry.title,
    post: `${entry.name ? `${entry.name}’s seat: ` : ""}${postIn(entry)}`,
    details: progressOf(entry),
    alerts: alertsOf(entry),
    state: stateOf(entry),
    isDue: entry.your_turn && !entry.declined?.length,
    choose,
  };
}

/**
 * @param {KeptSeat} seat One that only this browser knows of.
 * @param {Refresh} refresh
 */
function openHomelessChoices(seat, refresh) {
  const adopt = async () => {
    amendSeat(seat, { homing: undefined });
    await refresh();
    dialog.close();
  };
  const forget = async () => {
    forgetSeat(seat);
    await refresh();
    dialog.close();
  };
  const { isGuest, isErased } = keptDevice();
  const canAdopt = seat.homing === "unasked" && !isGuest && !isErased;
  const dialog = openDialog(
    seat.title ?? "This game",
    h(
      "p",
      {},
      "It is in this browser only. If you forget it, it stays on the server, but opens only by its seat link.",
    ),
    h(
      "div",
      { class: "menu" },
      canAdopt && callButton("It is mine: add it to my games", adopt),
      callButton("Forget this game", forget),
    ),
  );
}

/**
 * @param {KeptSeat} seat
 * @param {Refresh} refresh
 * @returns {Promise<Row>}
 */
async function homelessRow(seat, refresh) {
  const entry = seat.homing === "refused" ? null : await entryOf(seat).catch(() => undefined);
  const choose = () => openHomelessChoices(seat, refresh);
  const known = entry && rowOf({ ...entry, member: seat.member }, choose);
  if (known) return { ...known, details: [...known.details, "In this browser only"] };
  return {
    ...{ page: pageOf(seat), game: seat.game, details: [], alerts: [], isDue: false, choose },
    title: seat.title ?? `Game ${seat.game}`,
    post: seat.name ? `${seat.name}’s seat` : "",
    state: entry === null ? "The link no longer works" : "In this browser only",
  };
}

/**
 * @param {Row} row
 * @param {Row[]} rows Those that would look the same are told apart by the start of their games' ids.
 */
function drawRow(row, rows) {
  const { page, game, title, post, details, alerts, state, isDue, choose } = row;
  const looks = (/** @type {Row} */ each) => String([each.title, each.post, each.details]);
  const hasTwin = rows.some((other) => other !== row && looks(other) === looks(row));
  return h(
    "li",
    {},
    h(
      "a",
      { href: page },
      h(
        "span",
        {},
        h("strong", {}, title),
        h("small", { class: "post" }, post),
        alerts.map((line) => h("small", { class: "warning" }, line)),
        h("small", {}, [...details, ...(hasTwin ? [`Game ${game.slice(0, 4)}`] : [])].join(" · ")),
      ),
      h("span", { class: isDue ? "badge due" : "badge" }, state),
    ),
    button("⋯", choose, {
      class: "close",
      "aria-label": `Choices for ${title}`,
      "data-key": `game ${page}`,
    }),
  );
}

/**
 * @param {Home | null} home
 * @param {boolean} isPutAway Whether its games are those that are put away.
 * @param {Refresh} refresh
 */
export async function gameList(home, isPutAway, refresh) {
  const games = home?.games ?? [];
  const homeless = keptSeats().filter(
    (seat) =>
      !isPutAway && seat.homing !== "taken" && !games.some((game) => pageOf(game) === pageOf(seat)),
  );
  const urgency = (/** @type {Row} */ row) => (row.isDue ? 0 : row.alerts.length > 0 ? 1 : 2);
  const rows = [
    ...games.map((game) => rowOf(game, () => openChoices(game, refresh))),
    ...(await Promise.all(homeless.map((seat) => homelessRow(seat, refresh)))),
  ].sort((one, other) => urgency(one) - urgency(other));
  const putAway = isPutAway ? 0 : (home?.put_away ?? 0);
  const items = rows.map((row) => drawRow(row, rows));
  return {
    due: rows.filter(({ isDue }) => isDue).length,
    parts: [
      !isPutAway && rows.length + putAway > 0 && h("h2", {}, "Your games"),
      rows.length > 0 ? h("ul", {}, items) : isPutAway && h("p", {}, "You have no games put away."),
      putAway > 0 && h("p", {}, h("a", { href: "#/put-away" }, `Games put away (${putAway})`)),
    ],
  };
}
