// What this browser remembers. A browser may refuse to, or forget, so a seat also has its link.

/** @import {Seated} from "./types.js" */

/** @typedef {Seated & {opened: number}} KeptSeat */

const seatPrefix = "sealed-orders.seat.";
const nameKey = "sealed-orders.name";
const passphraseKey = "sealed-orders.passphrase";

/**
 * @template T
 * @param {() => T} use
 * @returns {T | undefined}
 */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {{game: string, side: string}} seat */
function keyOf({ game, side }) {
  return `${seatPrefix}${game}.${side}`;
}

/**
 * @param {string} key
 * @returns {KeptSeat | undefined}
 */
function read(key) {
  return ifAllowed(() => JSON.parse(localStorage[key]));
}

/** @param {{game: string, side: string}} seat */
export function keptSeat(seat) {
  return read(keyOf(seat));
}

/** The last opened first. */
export function keptSeats() {
  const keys = ifAllowed(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(seatPrefix))
    .flatMap((key) => read(key) ?? [])
    .sort((a, b) => b.opened - a.opened);
}

/**
 * Keeps the seat, and gives the address of its page. That has no token in it if it can be helped,
 * so that a player who copies the address bar gives nothing away.
 * @param {Seated} seat
 */
export function keepSeat(seat) {
  const old = keptSeat(seat);
  const invite = seat.invite ?? (old?.token === seat.token ? old.invite : undefined);
  ifAllowed(() =>
    localStorage.setItem(keyOf(seat), JSON.stringify({ ...seat, invite, opened: Date.now() })),
  );
  return keptSeat(seat)?.token === seat.token
    ? `#/game/${seat.game}/${seat.side}`
    : `#/seat/${seat.token}`;
}

/** @param {{game: string, side: string}} seat */
export function forgetSeat(seat) {
  ifAllowed(() => localStorage.removeItem(keyOf(seat)));
}

export function keptName() {
  return ifAllowed(() => localStorage.getItem(nameKey)) ?? "";
}

/** @param {string} name */
export function keepName(name) {
  ifAllowed(() => localStorage.setItem(nameKey, name));
}

export function keptPassphrase() {
  return ifAllowed(() => localStorage.getItem(passphraseKey)) ?? "";
}

/** @param {string} passphrase */
export function keepPassphrase(passphrase) {
  ifAllowed(() => localStorage.setItem(passphraseKey, passphrase));
}
