// A game on a screen that is not, or may not be, the player's own: the strip that says so, and the
// cover that comes down after sealing.

import { ordersSent } from "../kit/api.js";
import { keepingOffer } from "./arrival.js";
import { button, fill, h } from "../kit/dom.js";
import { SeatMemory } from "../player/memory.js";
import { present, sittersAt } from "../player/people.js";
import { cover, endVisit } from "../player/screen.js";
import { isShared, isVisit } from "../player/storage.js";
import { opponentOf } from "../kit/words.js";

/** @import {View} from "../../protocol/schema.js" */
/** @import {Page} from "../kit/types.js" */

/** It is empty for somebody who has the browser to themselves. */
export function screenBar() {
  const bar = h("div", { class: "screen-bar" });
  if (isVisit())
    return fill(bar, h("span", {}, "Just this once: nothing is kept"), button("Finish", endVisit));
  if (!isShared()) return bar;
  return fill(
    bar,
    h("span", {}, h("bdi", {}, present()?.name), " is at the screen"),
    button("Cover it", cover),
  );
}

/**
 * Whether the seat has done its part. A turn's battle sheets are one part, however many they are.
 * @param {View} before
 * @param {View} view
 */
function hasHandedIn(before, view) {
  if (before.awaited && !view.awaited) return true;
  if (before.sheet) return !view.sheet;
  return Boolean(before.awaited) && before.prompt?.step !== view.prompt?.step;
}

/** @param {View} view */
function wantsCover(view) {
  const isAlone = opponentOf(view)?.computer && sittersAt(view.game).length < 2;
  return view.side !== null && isShared() && !isVisit() && !isAlone;
}

/**
 * A board acts a reveal out as it passes from one view to the next. The reveal came behind the cover,
 * so the page begins from the view that the player left, until its socket brings the new one.
 * @param {View} view
 * @param {SeatMemory} memory
 * @returns {View}
 */
function viewToBeginFrom(view, memory) {
  const left = memory.get("left");
  if (left) memory.set("left", null);
  const isBehind =
    left?.edition === import.meta.url && left.view.prompt?.step !== view.prompt?.step;
  const likesMotion = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  return isBehind && likesMotion ? { ...left.view, log: view.log } : view;
}

/**
 * @param {string} token A seat's or a spectator's.
 * @param {View} first
 * @returns {Promise<Page>}
 */
export async function tablePage(token, first) {
  const { openTable } = await import("../game/game-page.js");
  const memory = new SeatMemory(first);
  const earlier = viewToBeginFrom(first, memory);
  let last = first;
  const handOn = () => {
    if (!wantsCover(last)) return;
    if (!last.sheet) memory.set("left", { edition: import.meta.url, view: { ...last, log: [] } });
    cover();
  };
  /** @param {View} view */
  const show = (view) => {
    if (view === earlier) return;
    if (hasHandedIn(last, view)) handOn();
    last = view;
  };
  const bar = screenBar();
  if (!bar.hasChildNodes()) keepingOffer(bar, token, first);
  const page = await openTable(token, earlier, { bar, show });
  // An order that takes the place of another leaves the seat as it was.
  const sent = () => last.sheet || handOn();
  ordersSent.addEventListener("sealed", sent);
  return {
    element: page.element,
    shown: () => page.shown?.(),
    close() {
      ordersSent.removeEventListener("sealed", sent);
      page.close?.();
    },
  };
}
