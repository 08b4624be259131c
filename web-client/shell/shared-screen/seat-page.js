// From the address of a seat's page to a token that opens it.

import { call, isRefused } from "../kit/api.js";
import { tablePage } from "./company.js";
import { amendSeat, keptSeat, placeOf, visitedSeat } from "../player/memory.js";
import { present, sittersAt } from "../player/people.js";
import { isYetToComeHome, openFromHome, openOtherSeats, pageOf, takeIn } from "../player/player.js";
import { cover } from "../player/screen.js";
import { noSeatPage } from "../seat/seat-link.js";

/** @import {View} from "../../protocol/schema.js" */
/** @import {KeptSeat} from "../player/memory.js" */
/** @import {Page} from "../kit/types.js" */

/**
 * The page is given the device's own token, so that it closes if the device is revoked.
 * @param {KeptSeat} seat
 */
async function keptSeatPage(seat) {
  /** @type {View} */
  const view = await call("GET", "seat", { token: seat.token });
  amendSeat(seat, { name: view.name ?? undefined, opened: Date.now() });
  if (isYetToComeHome(seat)) await takeIn(view.name ?? undefined);
  return tablePage(keptSeat(seat)?.token ?? seat.token, view);
}

/** @param {number} number */
export async function visitedSeatPage(number) {
  const seat = visitedSeat(number);
  return seat && keptSeatPage(seat);
}

/**
 * A seat by its token in this browser, or else by way of the player's home.
 * @param {string} game
 * @param {string} side With a member's number.
 * @returns {Promise<Page | null>} Null if the address is to be looked at again.
 */
export async function seatPage(game, side) {
  const kept = keptSeat({ game, side });
  let refusal;
  try {
    if (kept) return await keptSeatPage(kept);
  } catch (error) {
    if (!isRefused(error, "unauthorized")) throw error;
    refusal = error;
  }
  const isAnothers = sittersAt(game).some(
    ({ person, seat }) => person.id !== present()?.id && placeOf(seat) === side,
  );
  if (isAnothers) {
    cover();
    return null;
  }
  const seated = await openFromHome(pageOf({ game, side }));
  if (seated?.invite) {
    history.replaceState(null, "", `#/join/${seated.invite}`);
    return null;
  }
  if (!seated?.token) return refusal ? Promise.reject(refusal) : noSeatPage(game, side);
  if (await openOtherSeats(seated)) return null;
  return tablePage(seated.token, await call("GET", "seat", { token: seated.token }));
}
