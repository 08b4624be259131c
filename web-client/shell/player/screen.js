// Who is at a shared screen. Nobody is, until they say "I am NAME", and only in the tab where they said it.

import {
  blankMemory,
  claimPage,
  ifAllowed,
  isShared,
  isVisit,
  keptPeople,
  pageOwner,
  readCommon,
  writeCommon,
} from "./storage.js";

const atScreen = "at-screen";
/** It carries "I am NAME" over the one load of the page that a change of person needs. */
const ticketKey = "sealed-orders.entering";
const timeToLoad = 30_000;
const timeUntouched = 10 * 60_000;
const timeOutOfSight = 60_000;
/** Pages that are the same for everybody. */
const anybodys = /^#\/(join|club|new|rules|lost)\b/;
const visitor = "visitor";

let hasEntered = false;
let isCoverUp = false;
let redraw = () => {};

export function isCovered() {
  return isShared() && !isVisit() && !(hasEntered && readCommon(atScreen) === pageOwner());
}

/** In this tab alone. */
function shut() {
  hasEntered = false;
  redraw();
}

/** In every tab. This one keeps its page, which must be fit for anybody. */
export function coverBehind() {
  writeCommon(atScreen, null);
  hasEntered = false;
  isCoverUp = isCovered();
}

export function cover() {
  coverBehind();
  redraw();
}

/** @param {string} address */
export function reloadAt(address) {
  history.replaceState(null, "", address);
  location.reload();
}

/**
 * Whether this entry in the browser's history was made by somebody else.
 * @param {string | null} [id]
 */
export function isAnothersEntry(id = isVisit() ? visitor : pageOwner()) {
  const maker = history.state?.person ?? id;
  return maker !== id && (isShared() || [maker, id].includes(visitor));
}

export function isVisitorsEntry() {
  return history.state?.person === visitor;
}

export function signEntry() {
  history.replaceState({ ...history.state, person: isVisit() ? visitor : pageOwner() }, "");
}

/**
 * "I am NAME".
 * @param {string} id
 * @param {string} [address] By default the page that was covered, unless it is somebody else's.
 */
export function enter(id, address) {
  const isOwn = !isAnothersEntry(id);
  const wanted = address ?? ((isOwn || anybodys.test(location.hash)) && location.hash);
  const state = isOwn && wanted === location.hash ? history.state : null;
  history.replaceState({ ...state, person: id }, "", wanted || "#/");
  writeCommon(atScreen, id);
  if (claimPage(id)) {
    hasEntered = true;
    return redraw();
  }
  ifAllowed(() => sessionStorage.setItem(ticketKey, JSON.stringify({ id, at: Date.now() })));
  location.reload();
}

function takeTicket() {
  const ticket = ifAllowed(() => JSON.parse(sessionStorage.getItem(ticketKey) ?? "null"));
  ifAllowed(() => sessionStorage.removeItem(ticketKey));
  hasEntered = Boolean(ticket && Date.now() - ticket.at < timeToLoad && claimPage(ticket.id));
  if (!hasEntered && !document.hidden) writeCommon(atScreen, null);
}

/** A screen that is put down is covered, and a game as soon as it is out of sight. */
function coverWhenLeft() {
  let touched = Date.now();
  let seen = Date.now();
  for (const type of ["pointerdown", "keydown", "wheel"])
    addEventListener(type, () => (touched = Date.now()), { capture: true, passive: true });
  const shutIf = (/** @type {boolean} */ isLeft) => isLeft && hasEntered && isShared() && shut();
  setInterval(() => shutIf(Date.now() - touched > timeUntouched), 5000);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) seen = Date.now();
    shutIf(location.hash.startsWith("#/game/") || Date.now() - seen > timeOutOfSight);
  });
  // The browser may keep the page as it is now, to show it again on Back.
  addEventListener("pagehide", () => (isVisit() ? endVisit() : shutIf(true)));
}

/** A page that has been closed may yet get an answer, and put up a title or a dialog. */
function keepCoverBare() {
  const plain = "Sealed Orders";
  const tidy = () => {
    if ((isShared() || isVisit()) && document.title !== plain) document.title = plain;
    if (isCovered()) for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  };
  const watcher = new MutationObserver(tidy);
  watcher.observe(document.head, { childList: true, subtree: true });
  watcher.observe(document.body, { childList: true });
}

function followOtherTabs() {
  const follow = () => {
    const { people, isShared: shared } = keptPeople();
    if (!shared && !isVisit() && people[0].id !== pageOwner()) reloadAt("#/");
    else if (isCovered() !== isCoverUp) shut();
  };
  addEventListener("storage", follow);
  addEventListener("pageshow", follow);
  document.addEventListener("visibilitychange", follow);
}

/**
 * The seat that is kept next is in this page's memory, and nowhere else.
 * @param {() => string} keep Gives its address.
 */
export function beginVisit(keep) {
  blankMemory();
  history.replaceState({ person: visitor }, "", keep());
  redraw();
}

export function endVisit() {
  blankMemory();
  redraw();
}

/** @param {() => void} draw Shows the page for the address, or the cover. */
export function watchScreen(draw) {
  redraw = () => {
    isCoverUp = isCovered();
    if (isCoverUp) hasEntered = false;
    draw();
  };
  takeTicket();
  coverWhenLeft();
  keepCoverBare();
  followOtherTabs();
  addEventListener("hashchange", () => redraw());
  redraw();
}

/** Draws the page again, for the same address. */
export function reopen() {
  redraw();
}
