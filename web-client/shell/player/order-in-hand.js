// An order that comes in a seat's link, as the button of a mailed read-back has it. It is kept in
// this tab until the seat's own page takes it, and nothing is sealed until the player presses Seal.

import { placeOf } from "./memory.js";
import { ifAllowed } from "./storage.js";

/** @import {View} from "../../protocol/schema.js" */

const key = "order in hand";

/** @param {View} view */
function momentOf({ game, side, member, prompt }) {
  return `${game} ${placeOf({ side, member })} ${prompt?.step}`;
}

/**
 * @param {View} view
 * @param {string} link It may end with the step that an order is for, and its text in hexadecimal.
 */
export function bringOrder(view, link) {
  const [, step, hex] = /^#\/seat\/\w+\/(\d+)\/((?:[0-9a-f]{2})+)/.exec(link) ?? [];
  if (!hex || Number(step) !== view.prompt?.step) return;
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  const brought = [momentOf(view), new TextDecoder().decode(bytes)];
  ifAllowed(() => sessionStorage.setItem(key, JSON.stringify(brought)));
}

/**
 * @param {View} view
 * @returns {string | null} Only once, and only for the seat and the step that it was brought for.
 */
export function takeOrder(view) {
  const [moment, text] = ifAllowed(() => JSON.parse(sessionStorage.getItem(key) ?? "[]")) ?? [];
  if (moment !== momentOf(view)) return null;
  ifAllowed(() => sessionStorage.removeItem(key));
  return text;
}
