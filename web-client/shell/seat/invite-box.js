// The link to an empty commander's seat, which can be withdrawn and made again, or its game cancelled.

import { call, isRefused, reasonOf } from "../kit/api.js";
import { fill, h } from "../kit/dom.js";
import { amendSeat, forgetSeat, keptSeat } from "../player/memory.js";
import { isVisit } from "../player/storage.js";
import { callButton, confirmFirst, linkBox } from "../kit/widgets.js";

/** @import {Sitting} from "./sitting.js" */

/** @type {Map<string, Promise<string>>} By token and side, so that a link stays as it was shown. */
const shown = new Map();

/**
 * @param {Sitting} sitting
 * @param {string} side
 */
function pathFor({ view }, side) {
  return view.umpiring ? `invite?side=${encodeURIComponent(side)}` : "invite";
}

/**
 * @param {Sitting} sitting
 * @param {string} side
 * @returns {Promise<string>}
 */
async function makeInvite(sitting, side) {
  const { api, view } = sitting;
  const made = await api.send("POST", pathFor(sitting, side));
  if (view.umpiring) return made.invites[side];
  amendSeat({ game: view.game, side: view.side ?? "", token: api.token }, { invite: made.invite });
  return made.invite;
}

/**
 * The one that this browser kept, unless it has been withdrawn from another.
 * @param {Sitting} sitting
 * @param {string} side
 */
async function findInvite(sitting, side) {
  const { game, side: own, umpiring } = sitting.view;
  const kept = !umpiring && keptSeat({ game, side: own ?? "" })?.invite;
  try {
    if (kept) return await call("GET", "invite", { token: kept }).then(() => kept);
  } catch (error) {
    if (!isRefused(error, "unauthorized", "invite_used")) throw error;
  }
  return makeInvite(sitting, side);
}

/**
 * @param {Sitting} sitting
 * @param {string} side
 */
export function forgetInvite(sitting, side) {
  shown.delete(`${sitting.api.token} ${side}`);
}

/**
 * @param {Sitting} sitting
 * @param {string} side The empty one.
 * @param {{label: string, advice: HTMLElement, forOthers?: boolean}} words The advice goes with a link that works.
 */
export function inviteBox(sitting, side, { label, advice, forOthers }) {
  const { api, view } = sitting;
  const key = `${api.token} ${side}`;
  if (view.uninvited?.includes(side)) {
    shown.delete(key);
    const inviteAgain = async () => await shown.set(key, makeInvite(sitting, side)).get(key);
    return h(
      "p",
      {},
      "No invite to this seat works now. ",
      callButton("Make a new invite", inviteAgain),
    );
  }
  const invite = shown.get(key) ?? findInvite(sitting, side);
  shown.set(key, invite);
  const box = h("div");
  // A challenge on the club's page is withdrawn by cancelling the game.
  const withdraw = callButton(
    "Withdraw the invite",
    () => api.send("DELETE", pathFor(sitting, side)),
    { class: "plain" },
  );
  invite
    .then(async (token) =>
      fill(
        box,
        await linkBox(label, `#/join/${token}`, forOthers),
        !isVisit() &&
          h("p", {}, h("a", { href: `#/join/${token}` }, "They are here: share this screen")),
        (Boolean(view.umpiring) || !view.listed) && h("p", {}, withdraw),
      ),
    )
    .catch((error) => {
      shown.delete(key);
      fill(box, h("p", { class: "complaint" }, reasonOf(error)));
    });
  return h("div", {}, advice, box);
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
