// Taking a seat for a second person at this screen, when a game is made or by its invite.

import { deliver, randomText } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { keepName, keepNewSeat } from "./memory.js";
import { newcomerForm } from "./newcomer.js";
import { tickBox } from "../kit/options-form.js";
import {
  addPerson,
  beginSharing,
  everybody,
  isSameName,
  personCalled,
  present,
  sittersAt,
} from "./people.js";
import { readHome } from "./player.js";
import { cover } from "./screen.js";
import { actingFor, isShared, isVisit } from "./storage.js";

/** @import {Seated, View} from "../../protocol/schema.js" */

/**
 * @param {string} invite
 * @param {string} name
 * @param {string} claim
 * @returns {Promise<Seated & {name: string}>}
 */
export async function takeSeat(invite, name, claim) {
  const seated = await deliver("join", { invite, name, entropy: randomText(), claim });
  return { ...seated, invite, name };
}

/**
 * @param {{id: string}} person
 * @param {Seated & {title?: string}} seat
 * @returns {string} Its address.
 */
export function seatPerson({ id }, seat) {
  return actingFor(id, () => keepNewSeat(seat));
}

/**
 * If the opponent is at this screen and has yet to accept, it is passed on at the old game.
 * @param {View} old
 * @param {Seated} seated In the new game.
 */
export function goToRematch({ game, side, rematch }, seated) {
  const address = keepNewSeat(seated);
  const isHere = sittersAt(game).some(
    ({ seat }) => ![side, "umpire"].includes(seat.side) && !seat.member,
  );
  if (isHere && !rematch && isShared() && !isVisit()) cover();
  else location.hash = address;
}

/**
 * The game's maker, as a person at a shared screen. A club's tablet may have been somebody else's
 * until now, whose home must not get the seat.
 * @param {string} name
 * @param {string | undefined} owner The name of the browser's player.
 */
function makerCalled(name, owner) {
  const isStranger = !isShared() && owner && owner !== "Player" && !isSameName(owner, name);
  beginSharing(isStranger ? owner : name);
  if (!isStranger) return /** @type {{id: string}} */ (present());
  keepName(owner);
  return addPerson(name);
}

/** @param {() => void} changed */
export function sharingChoice(changed) {
  const others = everybody().filter(({ id }) => id !== present()?.id);
  const friend = newcomerForm("Your friend’s name", others);
  const show = () => (friend.element.hidden = !box.checked);
  const box = h("input", {
    type: "checkbox",
    checked: Boolean(history.state?.together),
    onchange: () => {
      history.replaceState({ ...history.state, together: box.checked }, "");
      show();
      changed();
    },
  });
  show();
  const claim = randomText();
  /**
   * @param {string} name The maker's.
   * @param {() => Promise<Seated & {title: string}>} create
   */
  const begin = async (name, create) => {
    const guest = friend.choice(name);
    const owner = (await readHome())?.name;
    const own = await create();
    const other = await takeSeat(own.invite ?? "", guest.name, claim);
    const address = seatPerson(makerCalled(name, owner), own);
    seatPerson(personCalled(guest.name) ?? guest.add(), { ...other, title: own.title });
    location.hash = address;
    cover();
  };
  const help = "You pass it to and fro, and each seals behind a cover.";
  return {
    element: h(
      "div",
      {},
      tickBox(box, "My friend is here: share this screen", help),
      friend.element,
    ),
    isChosen: () => box.checked,
    begin,
  };
}
