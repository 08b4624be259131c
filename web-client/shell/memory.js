// What this browser remembers. A browser may refuse to, or forget, so a seat also has its link.

/** @import {Seated} from "../protocol/schema.js" */

/** @typedef {Seated & {opened: number}} KeptSeat */

const seatPrefix = "sealed-orders.seat.";
const deskPrefix = "sealed-orders.desk.";
const seenPrefix = "sealed-orders.seen.";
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
 * @returns {any}
 */
function read(key) {
  return ifAllowed(() => JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined);
}

/**
 * @param {{game: string, side: string}} seat
 * @returns {KeptSeat | undefined}
 */
export function keptSeat(seat) {
  return read(keyOf(seat));
}

/** @returns {KeptSeat[]} The last opened first. */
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

/**
 * The same, for a seat that has just been taken, whose link is yet to be offered for keeping.
 * @param {Seated} seat
 */
export function keepNewSeat(seat) {
  if (!keptSeat(seat)) new SeatMemory(seat).set("link", "new");
  return keepSeat(seat);
}

/** @param {{game: string, side: string}} seat */
export function forgetSeat(seat) {
  ifAllowed(() => localStorage.removeItem(keyOf(seat)));
  new SeatMemory(seat).clear();
}

/** What a player has entered in one game and the server does not have yet, and the like. */
export class SeatMemory {
  #prefix;
  /** @type {Map<string, unknown>} For a browser that keeps nothing. */
  #meanwhile = new Map();

  /** @param {{game: string, side: string | null}} seat */
  constructor({ game, side }) {
    this.#prefix = `${deskPrefix}${game}.${side}.`;
  }

  /**
   * @param {string} name
   * @returns {any}
   */
  get(name) {
    return read(this.#prefix + name) ?? this.#meanwhile.get(name);
  }

  /**
   * @param {string} name
   * @param {unknown} value Null or "" forgets it.
   */
  set(name, value) {
    const key = this.#prefix + name;
    this.#meanwhile.set(name, value);
    ifAllowed(() =>
      value ? localStorage.setItem(key, JSON.stringify(value)) : localStorage.removeItem(key),
    );
  }

  clear() {
    for (const key of ifAllowed(() => Object.keys(localStorage)) ?? [])
      if (key.startsWith(this.#prefix)) localStorage.removeItem(key);
  }
}

const seenMeanwhile = new Set();

/** @param {string} id That of a hint or a briefing. */
export function hasSeen(id) {
  return seenMeanwhile.has(id) || Boolean(read(seenPrefix + id));
}

/** @param {string} id */
export function markSeen(id) {
  seenMeanwhile.add(id);
  ifAllowed(() => localStorage.setItem(seenPrefix + id, "true"));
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
