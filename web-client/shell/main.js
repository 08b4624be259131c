import { isRefused, reasonOf, Refusal } from "./api.js";
import { closeAll } from "./back-button.js";
import { fill } from "./dom.js";
import { homePage, putAwayPage } from "./home.js";
import { confirmPage, lostLinksPage, stopPage } from "./mail-pages.js";
import { keptSeat } from "./memory.js";
import { joinPage, newGamePage } from "./new-game.js";
import { openFromHome, pageOf } from "./player.js";
import { rulebookPage } from "./rulebook.js";
import { noSeatPage } from "./seat-link.js";
import { ignoreStraySecondClicks, plainPage, troublePage } from "./widgets.js";

/** @import {Page} from "./types.js" */

/**
 * @param {string} token
 * @param {boolean} [isFromLink]
 */
async function gamePage(token, isFromLink = false) {
  return (await import("./game-page.js")).gamePage(token, isFromLink);
}

/**
 * A seat by its token in this browser, or else by way of the player's home.
 * @param {string} game
 * @param {string} side
 */
async function seatPage(game, side) {
  const kept = keptSeat({ game, side });
  let refusal;
  try {
    if (kept) return await gamePage(kept.token);
  } catch (error) {
    if (!isRefused(error, "unauthorized")) throw error;
    refusal = error;
  }
  const seated = await openFromHome(pageOf({ game, side }));
  if (seated?.token) return gamePage(seated.token);
  if (seated?.invite) {
    location.replace(`#/join/${seated.invite}`);
    return { element: plainPage("Opening your game") };
  }
  if (refusal) throw refusal;
  return noSeatPage(game, side);
}

/**
 * Tokens and invites ride in the fragment, which a browser sends to no server.
 * @param {string} fragment
 * @returns {Promise<Page>}
 */
async function pageFor(fragment) {
  const [, kind = "", first = "", second = ""] = fragment.split("/");
  // A link pasted from a sentence may bring its full stop or bracket along.
  const bare = (/** @type {string} */ part) => part.replace(/(%[0-9a-f]{2}|\W)+$/i, "");
  const token = bare(first);
  if (kind === "") return homePage();
  if (kind === "put-away") return putAwayPage();
  if (kind === "me") return (await import("./devices-page.js")).devicesPage();
  if (kind === "device") return (await import("./linking.js")).linkPage(token);
  if (kind === "club") return (await import("./club-page.js")).clubPage();
  if (kind === "report") return (await import("./report-page.js")).reportPage(token);
  if (kind === "new") return newGamePage(first, second);
  if (kind === "edit") return (await import("../editor/lobby.js")).editingPage(token);
  if (kind === "campaign")
    return (await import("../editor/campaign-page.js")).campaignPage(token, bare(second));
  if (kind === "print") return (await import("../editor/print-page.js")).printPage(token);
  if (kind === "join") return joinPage(token);
  if (kind === "confirm") return confirmPage(token, bare(second) === "all");
  if (kind === "stop") return stopPage(token, bare(second) === "all");
  if (kind === "rules") return rulebookPage(first, Number(bare(second)));
  if (kind === "lost") return lostLinksPage();
  if (kind === "seat" || kind === "watch") return gamePage(token, true);
  if (kind !== "game") throw new Refusal("not_found", "There is no such page.");
  return seatPage(first, bare(decodeURIComponent(second)));
}

/** @type {Page | null} */
let current = null;
let visits = 0;

async function navigate() {
  const visit = ++visits;
  closeAll();
  current?.close?.();
  /** @type {Page} */
  const page = await pageFor(location.hash).catch((error) => {
    const offline = !(error instanceof Refusal) || error.code === "offline";
    const retry = offline ? window.setTimeout(navigate, 3000) : 0;
    const element = offline
      ? troublePage("Offline", "The server cannot be reached. This page keeps trying by itself.")
      : troublePage("That link does not work", reasonOf(error));
    if (!(error instanceof Refusal)) console.error(error);
    return { element, close: () => clearTimeout(retry) };
  });
  if (visit !== visits) return page.close?.();
  current = page;
  fill(document.body, page.element);
  window.scrollTo(0, 0);
  page.shown?.();
}

ignoreStraySecondClicks();
window.addEventListener("hashchange", navigate);
navigate();
