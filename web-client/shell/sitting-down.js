// What this browser does about a seat that is opened in it.

import { keepSeat, markSeat } from "./memory.js";
import { takeIn } from "./player.js";

/** @import {View} from "../protocol/schema.js" */
/** @import {Onlooker, Scenario} from "./types.js" */

/**
 * It is awaited before anything of the game is drawn.
 * @param {{token: string, view: View, scenario: Scenario}} opened
 * @param {boolean} isFromLink If so, it goes back into the player's home though it was forgotten.
 * @returns {Promise<Onlooker>}
 */
export async function sitDown({ token, view, scenario }, isFromLink) {
  if (!view.side) return {};
  const { game, side, member } = view;
  const seat = { game, side, member, token, title: scenario.title };
  history.replaceState(history.state, "", keepSeat(seat));
  if (isFromLink) markSeat(seat, undefined);
  takeIn(view.name ?? undefined);
  return {};
}
