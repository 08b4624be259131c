// What a shared screen shows while nobody is at it. It has only what everybody in the room may know.

import { fetchScenario } from "../kit/api.js";
import { commonSheets } from "./cover-sheets.js";
import { button, fileUrl, fill, h } from "../kit/dom.js";
import { newcomerForm } from "../player/newcomer.js";
import { everybody, glance, sittersAt } from "../player/people.js";
import { pageOf } from "../player/player.js";
import { enter } from "../player/screen.js";
import { callButton, complaintBox, keepFresh } from "../kit/widgets.js";
import { listed, sideName } from "../kit/words.js";

/** @import {View} from "../../protocol/schema.js" */
/** @import {Children} from "../kit/dom.js" */
/** @import {Sitter} from "../player/people.js" */
/** @import {Page, Scenario} from "../kit/types.js" */

/** @typedef {Sitter & {view: View | null}} Place */

/** A tap that was meant for Seal, or for the page before, must not lift the cover. */
const timeToNotice = 700;

/**
 * @param {string} name
 * @param {() => void} action
 * @param {boolean} [isDue]
 */
function iAm(name, action, isDue = false) {
  const element = button(["I am ", h("bdi", {}, name)], action, {
    class: isDue ? "primary" : null,
    disabled: true,
  });
  setTimeout(() => (element.disabled = false), timeToNotice);
  return element;
}

/** @param {...Children} children */
export function coverFrame(...children) {
  return h(
    "main",
    { class: "screen-cover" },
    h("img", { src: fileUrl("seal.svg"), alt: "" }),
    ...children,
  );
}

function newcomerPart() {
  const form = newcomerForm("Your name", []);
  const complaint = complaintBox();
  /** @param {string} [address] */
  const arrive = async (address) => enter(form.choice().add().id, address);
  return h(
    "details",
    { class: "slip" },
    h("summary", {}, "Somebody new"),
    form.element,
    complaint,
    h(
      "div",
      { class: "row" },
      callButton("Begin", () => arrive(), { class: "primary" }, complaint),
      !location.hash.startsWith("#/device") &&
        callButton("I have games on another device", () => arrive("#/device"), {}, complaint),
    ),
  );
}

/** @returns {Page} */
function plainCover() {
  const names = everybody().map(({ id, name }) =>
    h(
      "li",
      {},
      iAm(name, () => enter(id)),
    ),
  );
  return {
    element: coverFrame(
      h("h1", {}, "Who is at the screen?"),
      h("p", {}, "Each of you has your own games here."),
      h("ul", {}, names),
      newcomerPart(),
    ),
  };
}

/** @param {Place} place */
function progressOf({ view }) {
  if (!view || view.status !== "playing" || view.umpiring) return "";
  if (view.sheet) return view.awaited ? "to enter or confirm the result" : "";
  if (view.awaited) return "to give an order";
  return view.sealed === null ? "" : "has sealed";
}

/**
 * @param {Scenario} scenario
 * @param {View} view Any seat's. Only what is public is read from it.
 * @param {NonNullable<View["outcome"]>} outcome
 * @param {Place[]} places
 */
function endingWords(scenario, { players, rematch }, { winner, reason }, places) {
  const proposer = rematch?.by.length === 1 && places.length > 1 && players[rematch.by[0]]?.name;
  return [
    winner ? `${players[winner]?.name} wins for the ${sideName(scenario, winner)} side` : "Drawn",
    proposer ? `${proposer} proposes a rematch, with sides swapped.` : reason,
  ];
}

/**
 * @param {Scenario} scenario
 * @param {View} view The same.
 * @param {Place[]} places
 * @returns {string[]} A heading, and a line to go under it.
 */
function stateInWords(scenario, view, places) {
  if (view.outcome) return endingWords(scenario, view, view.outcome, places);
  if (view.status === "suspended") return ["This game is set aside"];
  if (view.status === "inviting") return ["The game has yet to begin"];
  const due = places.filter((place) => place.view?.awaited).map(({ person }) => person.name);
  const away = view.waiting_for.map((side) => `the ${sideName(scenario, side)} side`);
  const heading =
    due.length > 0
      ? `Pass the screen to ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(due)}`
      : `Waiting for ${listed(away) || "the computer"}`;
  if (view.sheet) return [heading, "A battle is on the table."];
  const isRevealed = view.sealed_by.length === 0 && view.news_from > 0;
  return [heading, isRevealed ? "The orders are revealed. Read your reports in turn." : ""];
}

/**
 * @param {Scenario | null} scenario
 * @param {Place} place
 */
function placeRow(scenario, place) {
  const { person, seat, view } = place;
  const post = seat.side === "umpire" ? "Umpire" : scenario && sideName(scenario, seat.side);
  return h(
    "li",
    {},
    iAm(person.name, () => enter(person.id, pageOf(seat)), view?.awaited),
    h("small", {}, [post, progressOf(place)].filter(Boolean).join(": ")),
  );
}

/**
 * With no server, the cover still has the names.
 * @param {string} game
 * @returns {Promise<Place[]>}
 */
function placesAt(game) {
  const look = async (/** @type {Sitter} */ sitter) => ({
    ...sitter,
    view: await glance(sitter.seat).catch(() => null),
  });
  return Promise.all(sittersAt(game).map(look));
}

/**
 * @param {string} game
 * @returns {Promise<Page>}
 */
async function gameCover(game) {
  const [heading, names] = [h("div", { role: "status" }), h("ul")];
  const sheets = commonSheets();
  /** @type {Scenario | null} */
  let scenario = null;
  let drawn = "";
  const refresh = async () => {
    const places = await placesAt(game);
    const views = places.flatMap(({ view }) => view ?? []);
    const [view] = views;
    if (view) scenario ??= await fetchScenario(view.scenario, view.rules_version).catch(() => null);
    const [state, more] =
      scenario && view ? stateInWords(scenario, view, places) : ["Who is at the screen?"];
    if (scenario) sheets.show(scenario, views);
    const identity = JSON.stringify([state, more, places.map(progressOf)]);
    if (identity === drawn) return;
    drawn = identity;
    fill(heading, h("small", {}, scenario?.title), h("h1", {}, state), h("p", {}, more));
    fill(
      names,
      places.map((place) => placeRow(scenario, place)),
    );
  };
  await refresh();
  const others = h("p", {}, h("a", { href: "#/" }, "Somebody else, or another game"));
  return {
    element: coverFrame(heading, names, sheets.element, others),
    close: keepFresh(refresh, 5000),
  };
}

/** @param {string} game The one that is covered, or "". */
export function coverPage(game) {
  return sittersAt(game).length > 0 ? gameCover(game) : plainCover();
}
