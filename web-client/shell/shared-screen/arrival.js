// A seat's link is opened. It may be in anybody's browser, so the seat joins no home unasked.

import { call, fetchScenarioOf } from "../kit/api.js";
import { coverFrame } from "./cover.js";
import { button, fill, h } from "../kit/dom.js";
import {
  amendSeat,
  forgetSeat,
  hasSeen,
  keepSeat,
  keptSeat,
  keptSeats,
  markSeen,
  placeOf,
} from "../player/memory.js";
import {
  addPerson,
  beginSharing,
  everybody,
  glance,
  isSameName,
  present,
  sittersAt,
} from "../player/people.js";
import { bringOrder } from "../player/order-in-hand.js";
import { isNobodys, ownerName, pageOf, readHome, takeIn } from "../player/player.js";
import { beginVisit, coverBehind, endVisit, enter, reloadAt, reopen } from "../player/screen.js";
import { actingFor, clearOwn, isShared, isVisit, ownKeys } from "../player/storage.js";
import { callButton, complaintBox } from "../kit/widgets.js";
import { sideName } from "../kit/words.js";

/** @import {View} from "../../protocol/schema.js" */
/** @import {Sitter} from "../player/people.js" */
/** @import {Person} from "../player/storage.js" */
/** @import {Page} from "../kit/types.js" */

/** @typedef {{game: string, side: string, member?: number, token: string, name: string, title?: string}} Arriving */

/** @param {Arriving} seat */
async function visitOnce(seat) {
  await takeIn();
  beginVisit(() => keepSeat(seat));
}

/**
 * In a browser that was nobody's, the game opens at once, and the question waits in a strip above it.
 * @param {HTMLElement} bar
 * @param {string} token
 * @param {View} view
 */
export function keepingOffer(bar, token, { game, side, member, name }) {
  const seat = side && { game, side, member, token, name: name ?? "" };
  const asked = `keeping.${game}.${side}`;
  if (!seat || keptSeat(seat)?.homing !== "unasked" || hasSeen(asked)) return;
  const keep = () => {
    amendSeat(keptSeat(seat) ?? seat, { homing: undefined });
    reopen();
  };
  const once = () => {
    const kept = { ...seat, token: keptSeat(seat)?.token ?? token };
    forgetSeat(seat);
    if (isNobodys() && ownKeys("seat.").length + ownKeys("armies.").length === 0) clearOwn();
    return visitOnce(kept);
  };
  const later = () => {
    markSeen(asked);
    fill(bar);
  };
  fill(
    bar,
    h("span", {}, "Your own device?"),
    button("Keep the game", keep),
    callButton("Just this once", once),
    button("×", later, { class: "close", "aria-label": "Decide later" }),
  );
}

/**
 * The seats in that game that this browser can open now.
 * @param {string} game
 * @returns {Promise<{person: Person, seat: {game: string, side: string, member?: number | null, name?: string}}[]>}
 */
export async function seatsHere(game) {
  const live = async (/** @type {Sitter} */ { person, seat }) => {
    const view = await glance(seat);
    return view ? [{ person, seat: { ...seat, name: view.name ?? undefined } }] : [];
  };
  const [home, ...kept] = await Promise.all([readHome(), ...sittersAt(game).map(live)]);
  const person = present();
  const atHome = (home?.games ?? []).filter((each) => each.game === game && !each.invited);
  return [...kept.flat(), ...(person ? atHome.map((seat) => ({ person, seat })) : [])];
}

/**
 * @param {Arriving} seat
 * @param {Person[]} free Those here who have no other seat in the game.
 * @param {string} owner The name of the person whose browser it is, if it is not shared yet.
 */
function choices(seat, free, owner) {
  const complaint = complaintBox();
  /** @type {(label: string, help: string, action: () => unknown, isLikely: boolean) => HTMLElement} */
  const choice = (label, help, action, isLikely) =>
    h(
      "li",
      {},
      callButton(label, async () => action(), { class: isLikely ? "primary" : null }, complaint),
      h("small", {}, help),
    );
  /** @param {Person} person */
  const giveTo = ({ id }) => {
    const address = actingFor(id, () => keepSeat({ ...seat, homing: undefined }));
    enter(id, address);
  };
  const share = () => {
    beginSharing(owner);
    giveTo(addPerson(seat.name));
  };
  const named = free.map((person) => ({ ...person, name: isShared() ? person.name : owner }));
  const isKnown = named.some(({ name }) => isSameName(name, seat.name));
  const isOpposed = free.length < everybody().length;
  const own = named.map((person) =>
    choice(
      `I am ${person.name}: add it to my games`,
      "It goes to that player’s devices, and to any mail address.",
      () => giveTo(person),
      isSameName(person.name, seat.name),
    ),
  );
  const others = [
    choice(
      "Just this once",
      "Nothing is kept here.",
      () => visitOnce(seat),
      !isKnown && !isOpposed,
    ),
    !isKnown &&
      choice(
        `I am ${seat.name}: share this screen`,
        "Each of you has your own games, behind a cover.",
        share,
        isOpposed,
      ),
  ];
  return [h("ul", {}, isKnown ? [...own, ...others] : [...others, ...own]), complaint];
}

/**
 * @param {string} token
 * @param {(token: string, view: View) => Promise<Page>} open For a browser that keeps nothing.
 * @returns {Promise<Page | null>} Null if the address is now that of the seat's own page.
 */
export async function arrivalPage(token, open) {
  const address = location.hash;
  /** @type {View} */
  const view = await call("GET", "seat", { token });
  const { game, side, member } = view;
  if (!side) return goTo(`#/watch/${token}`);
  bringOrder(view, address);
  const [scenario, here] = await Promise.all([fetchScenarioOf(view, token), seatsHere(game)]);
  if (location.hash !== address) return null;
  const seat = { game, side, member, token, name: view.name ?? "", title: scenario.title };
  if (here.some((each) => placeOf(each.seat) === placeOf(seat))) {
    if (isShared()) coverBehind();
    return goTo(pageOf(seat));
  }
  const isNamesake = (/** @type {{name?: string}} */ { name }) => isSameName(name, seat.name);
  if (here.length === 0 && isNobodys() && keptSeats().every(isNamesake)) {
    const page = keepSeat({ ...seat, homing: "unasked" });
    return page === pageOf(seat) ? goTo(page) : open(token, view);
  }
  const owner = isShared() ? "" : (here[0]?.seat.name ?? (await ownerName()));
  // Whoever has brought the link must not be one press of Back from the other seat.
  if (here.length > 0 && !view.outcome) beginSharing(owner);
  if (isShared()) coverBehind();
  const free = everybody().filter(({ id }) => !here.some(({ person }) => person.id === id));
  const post = view.umpiring ? "as the umpire" : `on the ${sideName(scenario, side)} side`;
  const element = coverFrame(
    h("small", {}, scenario.title),
    h("h1", {}, "This is ", h("bdi", {}, seat.name), `’s seat, ${post}`),
    h(
      "p",
      {},
      here.length > 0
        ? "This browser has another seat in the same game."
        : "It is not among the games in this browser.",
    ),
    ...choices(seat, free, owner),
  );
  // Whatever the answer is, and if there is none, Back must not lead to the link.
  return { element, shown: () => history.replaceState(null, "", "#/visit") };
}

/** @param {string} address */
function goTo(address) {
  history.replaceState(null, "", address);
  return null;
}

/** For any page but the game during a visit, and for the visit's own pages after it. */
export function visitPage() {
  const [seat] = isVisit() ? keptSeats() : [];
  const back = () => {
    location.hash = keepSeat(seat);
    reopen();
  };
  const parts = seat
    ? [
        h("h1", {}, "You are here just this once"),
        h("p", {}, "The rest of this browser is somebody else’s."),
        h(
          "ul",
          {},
          h("li", {}, button("Back to the game", back, { class: "primary" })),
          h("li", {}, button("Finish", endVisit)),
        ),
      ]
    : [
        h("h1", {}, "Nothing was kept"),
        h("p", {}, "Only the seat’s link opens that game again. You can hand the device back."),
        button("To the front page", () => reloadAt("#/")),
      ];
  return { element: coverFrame(parts) };
}
