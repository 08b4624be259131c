// One person's part of the browser may hold several seats of a game: earlier releases kept everybody's
// together, and so may a home that this device is linked to. Each is given to a person of its own.

import { call, isRefused } from "../kit/api.js";
import { amendSeat, keepDevice, keepName, keptDevice, keptSeats, moveSeat } from "./memory.js";
import { addPerson, beginSharing, everybody, glance, isSameName, sittersAt } from "./people.js";
import { makePlayer, pageOf } from "./player.js";
import { actingFor, isVisit } from "./storage.js";

/** @import {Home} from "../../protocol/schema.js" */
/** @import {KeptSeat} from "./memory.js" */
/** @import {Person} from "./storage.js" */

/** @typedef {KeptSeat & {name: string}} Named */

/**
 * @template {KeptSeat} Seat
 * @param {Seat[]} seats
 * @returns {Seat[][]} The seats of each unfinished game that has more than one.
 */
function crowded(seats) {
  const live = seats.filter(({ homing, isOver }) => homing !== "refused" && !isOver);
  return [...new Set(live.map(({ game }) => game))]
    .map((game) => live.filter((seat) => seat.game === game))
    .filter((group) => group.length > 1);
}

/**
 * Finds out who plays each seat, and marks those that are finished or no longer work.
 * @param {string} id The holder's.
 * @returns {Promise<Named[]>}
 */
async function survey(id) {
  const seats = [];
  for (const seat of actingFor(id, keptSeats)) {
    const view = await glance(seat);
    const found = view && { name: view.name ?? "", isOver: view.outcome !== null };
    actingFor(id, () => amendSeat(seat, found ?? { homing: "refused" }));
    if (found) seats.push({ ...seat, ...found });
  }
  return seats;
}

/**
 * @param {string} id
 * @returns {Promise<Home | null>}
 */
async function homeOf(id) {
  const { key } = actingFor(id, keptDevice);
  if (!key) return null;
  return call("GET", "me", { token: key }).catch((error) => {
    if (isRefused(error, "unauthorized")) return null;
    throw error;
  });
}

/**
 * Makes it the person's own, at once: the token that they have dies with the old holder's device.
 * @param {Person} person
 * @param {Named} seat
 * @returns {Promise<Partial<KeptSeat>>}
 */
async function bringHome({ id }, seat) {
  const device = actingFor(id, keptDevice);
  const token = device.key ?? (await makePlayer(seat.name));
  actingFor(id, () => keepDevice({ ...device, key: token, isGuest: false }));
  await call("POST", "me/seats", { token, body: { token: seat.token } });
  const entry = (await homeOf(id))?.games.find((each) => pageOf(each) === pageOf(seat));
  const own = await call("POST", `me/games/${entry?.id}`, { token });
  return { token: own.token, homing: "taken", isOwn: true };
}

/**
 * The server is changed first, so that whatever is cut short is done again.
 * @param {Named} seat
 * @param {string} from
 * @param {Home | null} home That person's.
 */
async function giveAway(seat, from, home) {
  const seated = sittersAt(seat.game).map(({ person }) => person.id);
  const heir =
    everybody().find(({ id, name }) => !seated.includes(id) && isSameName(name, seat.name)) ??
    addPerson(seat.name);
  const entry = home?.games.find((each) => pageOf(each) === pageOf(seat));
  if (entry)
    await call("DELETE", `me/games/${entry.id}`, { token: actingFor(from, keptDevice).key });
  // If the new home will not have it now, it is offered again when its player comes.
  const own = await bringHome(heir, seat).catch(() => ({ homing: undefined, isOwn: false }));
  moveSeat(seat, from, heir.id, own);
}

/** @param {Person} holder */
async function separate({ id, name }) {
  const seats = (await survey(id)).sort((one, other) => one.opened - other.opened);
  const groups = crowded(seats);
  if (groups.length === 0) return;
  const home = await homeOf(id);
  const names = groups.flat().map((seat) => seat.name);
  const own = name || (home && home.name !== "Player" ? home.name : names[0]);
  const stays = (/** @type {Named[]} */ group) =>
    group.find((seat) => isSameName(seat.name, own)) ??
    (names.some((each) => isSameName(each, own)) || name ? null : group[0]);
  const kept = groups.flatMap((group) => stays(group) ?? []);
  const keeper = kept[0]?.name ?? own;
  const others = names.filter((each) => !isSameName(each, keeper));
  const leaves = (/** @type {Named} */ seat) =>
    !kept.includes(seat) &&
    (groups.flat().includes(seat) || others.some((each) => isSameName(each, seat.name)));
  beginSharing(keeper);
  actingFor(id, () => keepName(keeper));
  // The crowded games go last, since they are what brings this back after a failure.
  const leaving = seats.filter(leaves);
  const isCrowded = (/** @type {Named} */ seat) => Number(groups.flat().includes(seat));
  for (const seat of leaving.sort((one, other) => isCrowded(one) - isCrowded(other)))
    await giveAway(seat, id, home);
}

let working = Promise.resolve();

/** No page is shown until this has been done. It asks the server nothing unless there is work. */
export function separateSeats() {
  const work = async () => {
    for (const person of isVisit() ? [] : everybody())
      if (crowded(actingFor(person.id, keptSeats)).length > 0) await separate(person);
  };
  return (working = working.then(work, work));
}
