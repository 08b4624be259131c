// An invitation. Opening it changes nothing: only the button joins.

import { call, fetchScenarioOf, isRefused, randomText } from "../kit/api.js";
import { seatsHere } from "./arrival.js";
import { h } from "../kit/dom.js";
import { keepNewSeat, keepSeat, keptSeats } from "../player/memory.js";
import { nameField, newcomerForm } from "../player/newcomer.js";
import { armiesTable, hasOwnArmies } from "../kit/own-armies.js";
import { beginSharing, everybody, present } from "../player/people.js";
import { ownerName } from "../player/player.js";
import { rulebookButton } from "../kit/rulebook.js";
import { cover } from "../player/screen.js";
import { seatPerson, takeSeat } from "../player/sitting-together.js";
import { callButton, complaintBox, plainPage } from "../kit/widgets.js";
import { diceProof, listed, sideName, termsList } from "../kit/words.js";

/** @import {Invitation} from "../../protocol/schema.js" */
/** @import {Page, Scenario} from "../kit/types.js" */

/** @typedef {{element: HTMLElement, input: HTMLElement, join: () => Promise<void>}} Joiner */

/**
 * @param {Scenario} scenario
 * @param {Invitation} invitation
 */
function lede(scenario, { players, side, umpire, role, paired, under_way, groups = [] }) {
  const joinsTeam = role === "member";
  const host = joinsTeam ? players[side]?.name : (umpire ?? Object.values(players)[0]?.name);
  const post = joinsTeam ? "join" : under_way ? "take over" : "command";
  return h(
    "p",
    { class: "lede" },
    host && (joinsTeam || !paired) ? [h("bdi", {}, host), " invites you"] : "You have been paired,",
    ` to ${post} the ${sideName(scenario, side)} side`,
    groups.length > 0 && `, and command ${listed(groups)}`,
    under_way ? ". The game has begun." : ".",
  );
}

/**
 * @param {Scenario} scenario
 * @param {Invitation} invitation
 */
function changedArmies(scenario, invitation) {
  return h(
    "section",
    { class: "notice" },
    h("strong", {}, "The host has changed the armies. You would play with these."),
    armiesTable(scenario, invitation),
  );
}

/**
 * @param {(name: string) => ReturnType<typeof takeSeat>} take
 * @returns {Joiner}
 */
function joinerAlone(take) {
  const name = nameField();
  return { ...name, join: async () => location.replace(keepNewSeat(await take(name.take()))) };
}

/**
 * The person at the screen has a seat in the game, so this one is for somebody else.
 * @param {(name: string) => ReturnType<typeof takeSeat>} take
 * @param {string} ownName
 * @param {string[]} seated The ids of those here who have a seat.
 * @returns {Joiner}
 */
function joinerBeside(take, ownName, seated) {
  const free = everybody().filter(({ id }) => !seated.includes(id));
  const form = newcomerForm("Their name", free);
  const join = async () => {
    const chosen = form.choice(ownName);
    const seat = await take(chosen.name);
    beginSharing(ownName);
    history.replaceState(null, "", seatPerson(chosen.add(), seat));
    cover();
  };
  const notice = h(
    "p",
    { class: "notice" },
    h("bdi", {}, ownName),
    " has a seat in this game on this screen already. Send the invite on, or take the seat for somebody who is here. " +
      "You then share the screen, and each seals behind a cover.",
  );
  return { element: h("div", {}, notice, form.element), input: form.input, join };
}

/**
 * @param {string} invite
 * @param {string} game
 * @param {string} title
 */
async function joinerFor(invite, game, title) {
  const claim = randomText();
  const take = async (/** @type {string} */ name) => ({
    ...(await takeSeat(invite, name, claim)),
    title,
  });
  const here = await seatsHere(game);
  const own = here.find(({ person }) => person.id === present()?.id);
  if (!own) return joinerAlone(take);
  const seated = here.map(({ person }) => person.id);
  return joinerBeside(take, own.seat.name ?? (await ownerName()), seated);
}

/**
 * @param {string} invite
 * @returns {Promise<Page | null>} Null if the address is now that of the seat which it gave.
 */
export async function joinPage(invite) {
  /** @type {Invitation} */
  let invitation;
  try {
    invitation = await call("GET", "invite", { token: invite });
  } catch (error) {
    // People keep the invite and come back to it. If it seated this browser, it leads to the game.
    const seat = keptSeats().find((kept) => kept.invite === invite);
    if (!seat || !isRefused(error, "invite_used")) throw error;
    history.replaceState(null, "", keepSeat(seat));
    return null;
  }
  const scenario = await fetchScenarioOf(invitation, invite);
  const joiner = await joinerFor(invite, invitation.game, scenario.title);
  const complaint = complaintBox();
  const join = callButton("Take the seat", joiner.join, { class: "primary" }, complaint);
  joiner.input.addEventListener("keydown", (event) => event.key === "Enter" && join.click());
  const isPairing = invitation.paired && !invitation.under_way;
  const element = plainPage(
    scenario.title,
    lede(scenario, invitation),
    isPairing &&
      h("p", { class: "hint" }, "To decline a pairing, use the ⋯ beside it in your list of games."),
    h("p", {}, scenario.side_details.find(({ id }) => id === invitation.side)?.briefing),
    hasOwnArmies(invitation) && changedArmies(scenario, invitation),
    termsList(scenario, { ...invitation, own_armies: false }),
    h("details", {}, h("summary", {}, "How you can check the dice"), diceProof(invitation)),
    joiner.element,
    complaint,
    h("div", { class: "row" }, join, rulebookButton(scenario, invitation)),
  );
  return { element };
}
