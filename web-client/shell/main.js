import { call, isRefused, reasonOf, Refusal } from "./kit/api.js";
import { arrivalPage, visitPage } from "./shared-screen/arrival.js";
import { closeAll } from "./kit/back-button.js";
import { screenBar, tablePage } from "./shared-screen/company.js";
import { coverPage } from "./shared-screen/cover.js";
import { fill } from "./kit/dom.js";
import { homePage, putAwayPage } from "./home/home.js";
import { joinPage } from "./shared-screen/joining.js";
import { confirmPage, lostLinksPage, stopPage } from "./home/mail-pages.js";
import { newGamePage } from "./home/new-game.js";
import { lookAfterPush } from "./player/push.js";
import { rulebookPage } from "./kit/rulebook.js";
import {
  cover,
  isAnothersEntry,
  isCovered,
  isVisitorsEntry,
  reloadAt,
  reopen,
  signEntry,
  watchScreen,
} from "./player/screen.js";
import { seatPage, visitedSeatPage } from "./shared-screen/seat-page.js";
import { separateSeats } from "./player/separating.js";
import { isShared, isVisit } from "./player/storage.js";
import { followTappedNotices } from "./player/tapped-notice.js";
import { ignoreStraySecondClicks, troublePage } from "./kit/widgets.js";

/** @import {Page} from "./kit/types.js" */

/** The links that mean nothing without their last part. */
const needsMore = ["seat", "join", "watch", "report", "confirm", "stop", "campaign", "print"];

/**
 * A link pasted from a sentence may bring its full stop or bracket along.
 * @param {string} part
 */
function bare(part) {
  return part.replace(/(%[0-9a-f]{2}|\W)+$/i, "");
}

/** @param {string} token */
async function watchPage(token) {
  const view = await call("GET", "seat", { token });
  if (!view.side) return tablePage(token, view);
  history.replaceState(null, "", `#/seat/${token}`);
  return null;
}

/**
 * Tokens and invites ride in the fragment, which a browser sends to no server.
 * @param {string[]} parts Those of the fragment.
 * @returns {Promise<Page | null>} Null if the address, or who is at the screen, has been changed.
 */
async function pageFor([kind = "", first = "", second = ""]) {
  const token = bare(first);
  if (kind === "") return homePage();
  if (kind === "put-away") return putAwayPage();
  if (kind === "me") return (await import("./home/devices-page.js")).devicesPage();
  if (kind === "device") return (await import("./home/linking.js")).linkPage(token);
  if (kind === "club") return (await import("./home/club-page.js")).clubPage();
  if (kind === "report") return (await import("./game/report-page.js")).reportPage(token);
  if (kind === "new") return newGamePage(first, second);
  if (kind === "edit") return (await import("../editor/pages/lobby.js")).editingPage(token);
  if (kind === "campaign")
    return (await import("../editor/pages/campaign-page.js")).campaignPage(token, bare(second));
  if (kind === "print") return (await import("../editor/pages/print-page.js")).printPage(token);
  if (kind === "join") return joinPage(token);
  if (kind === "confirm") return confirmPage(token, bare(second) === "all");
  if (kind === "stop") return stopPage(token, bare(second) === "all");
  if (kind === "rules") return rulebookPage(first, Number(bare(second)));
  if (kind === "lost") return lostLinksPage();
  if (kind === "watch") return watchPage(token);
  if (kind === "visit") return (await visitedSeatPage(Number(first))) ?? visitPage();
  if (kind !== "game") throw new Refusal("not_found", "There is no such page.");
  return seatPage(first, bare(decodeURIComponent(second)));
}

/**
 * The page that the person at the screen may see, if anybody is.
 * @param {string[]} parts
 * @returns {Promise<Page | null>}
 */
async function allowedPage(parts) {
  const [kind, first = ""] = parts;
  if (needsMore.includes(kind) && !bare(first))
    throw new Refusal(
      "not_found",
      "Its end is missing. Copy the whole of the link, and try again.",
    );
  if (kind === "seat" && isVisit()) {
    reloadAt(location.hash);
    return visitPage();
  }
  await separateSeats();
  if (kind === "seat") return arrivalPage(bare(first), tablePage);
  const isForVisitors = ["visit", "report", "watch", "rules"].includes(kind);
  if (isVisit() ? !isForVisitors || isAnothersEntry() : isVisitorsEntry()) return visitPage();
  if (isCovered()) return coverPage(kind === "game" ? first : "");
  if (isAnothersEntry()) {
    cover();
    return null;
  }
  signEntry();
  return pageFor(parts);
}

/**
 * @param {unknown} error
 * @returns {Page}
 */
function failurePage(error) {
  const offline = !(error instanceof Refusal) || isRefused(error, "offline");
  const retry = offline ? window.setTimeout(reopen, 3000) : 0;
  const element = offline
    ? troublePage("Offline", "The server cannot be reached. This page keeps trying by itself.")
    : troublePage("That link does not work", reasonOf(error));
  if (!(error instanceof Refusal)) console.error(error);
  return { element, close: () => clearTimeout(retry) };
}

/** @type {Page | null} */
let current = null;
let visits = 0;

async function navigate() {
  const visit = ++visits;
  closeAll();
  current?.close?.();
  current = null;
  // What was on a borrowed screen goes at once, however long the next page takes.
  if (isShared() || isVisit()) fill(document.body);
  const page = await allowedPage(location.hash.split("/").slice(1)).catch(failurePage);
  if (visit !== visits) return page?.close?.();
  if (!page) return reopen();
  current = page;
  const hasOwnBar = page.element.matches(".screen-cover, .game") || isCovered();
  fill(document.body, !hasOwnBar && (isShared() || isVisit()) && screenBar(), page.element);
  window.scrollTo(0, 0);
  page.shown?.();
  lookAfterPush();
}

ignoreStraySecondClicks();
watchScreen(navigate);
followTappedNotices();
document.addEventListener("visibilitychange", () => document.hidden || lookAfterPush());
