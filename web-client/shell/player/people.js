// The people who share this browser. Each is a player with a device's key of their own, or a guest.

import { call, isRefused, noLines, randomText } from "../kit/api.js";
import { keepDevice, keepName, keptSeats } from "./memory.js";
import { actingFor, clearOwn, isShared, keepPeople, keptPeople, pageOwner } from "./storage.js";

/** @import {View} from "../../protocol/schema.js" */
/** @import {KeptSeat} from "./memory.js" */
/** @import {Person} from "./storage.js" */

/** @typedef {{person: Person, seat: KeptSeat}} Sitter */

/** The service worker cannot read the storage, but can see whether a cache has this name. */
const markForWorker = "shared-screen";

export function everybody() {
  return keptPeople().people;
}

/** The person whose page this is. */
export function present() {
  return everybody().find(({ id }) => id === pageOwner());
}

/**
 * @param {string | null | undefined} one
 * @param {string | null | undefined} other
 */
export function isSameName(one, other) {
  return Boolean(one && other && one.localeCompare(other, "en", { sensitivity: "accent" }) === 0);
}

/** @param {string} name */
export function personCalled(name) {
  return everybody().find((each) => isSameName(each.name, name));
}

/**
 * The name, with a number if somebody else here has it.
 * @param {string} name
 * @param {string} id
 */
function distinct(name, id) {
  for (let number = 1; ; number++) {
    const tried = number === 1 ? name : `${name} ${number}`;
    if ((personCalled(tried)?.id ?? id) === id) return tried;
  }
}

/** Notices that are on show were written for one reader. */
async function tellWorker() {
  if (!isShared()) return caches.delete(markForWorker);
  await caches.open(markForWorker);
  for (const worker of await navigator.serviceWorker.getRegistrations())
    for (const notice of await worker.getNotifications()) notice.close();
}

/** @param {Parameters<typeof keepPeople>[0]} kept */
function change(kept) {
  const wasShared = isShared();
  if (!keepPeople(kept))
    throw new Error(
      "This browser is set to keep nothing, so it cannot be shared. Is this a private window?",
    );
  // A site at a plain http address has no worker.
  if (isShared() !== wasShared) tellWorker().catch(() => {});
}

/** @param {string} name That of the person whose browser it has been until now. */
export function beginSharing(name) {
  if (!isShared()) change({ people: [{ ...everybody()[0], name }], isShared: true });
}

/** For the only person who is left. */
export function endSharing() {
  if (everybody().length === 1) change({ people: everybody(), isShared: false });
}

/**
 * @param {string} name
 * @param {boolean} [isGuest]
 * @returns {Person}
 */
export function addPerson(name, isGuest = false) {
  const id = randomText().slice(0, 8);
  const person = { id, name: distinct(name, id) };
  change({ people: [...everybody(), person], isShared: true });
  actingFor(id, () => {
    keepName(name);
    keepDevice({ isGuest });
  });
  return person;
}

/** @param {string} name */
export function renamePresent(name) {
  keepName(name);
  if (!isShared()) return;
  const renamed = (/** @type {Person} */ each) =>
    each.id === pageOwner() ? { ...each, name: distinct(name, each.id) } : each;
  change({ people: everybody().map(renamed), isShared: true });
}

/** With all that the browser kept for them. */
export function removePresent() {
  clearOwn();
  const people = everybody().filter(({ id }) => id !== pageOwner());
  change(people.length > 0 ? { people, isShared: true } : null);
}

/**
 * @param {string} game
 * @returns {Sitter[]}
 */
export function sittersAt(game) {
  return everybody().flatMap((person) =>
    actingFor(person.id, keptSeats)
      .filter((seat) => seat.game === game && seat.homing !== "refused")
      .map((seat) => ({ person, seat })),
  );
}

/**
 * How a seat's game stands, without its log.
 * @param {{token: string}} seat
 * @returns {Promise<View | null>} Null if the token no longer works.
 */
export function glance({ token }) {
  return call("GET", `seat?since=${noLines}`, { token }).catch((error) => {
    if (isRefused(error, "unauthorized", "not_found")) return null;
    throw error;
  });
}
