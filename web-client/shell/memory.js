// What this browser remembers. A browser may refuse to, or forget, so a seat also has its link.

/** @import {Seated} from "../protocol/schema.js" */

/**
 * Whether the player's home has a seat or a campaign. It is "orphaned" if it was in a home that this
 * browser has left, and "refused" if no home will take it. One that is yet to be offered has none.
 * @typedef {"taken" | "orphaned" | "refused"} Homing
 */

/** @typedef {Seated & {opened: number, title?: string, homing?: Homing}} KeptSeat */

/**
 * A campaign on the server, whose key this browser has.
 * @typedef {{scenario: string, key: string, title: string, made: number, onTrial?: boolean, isEarlier?: boolean, homing?: Homing}} KeptCampaign
 */

/**
 * A campaign that is being made, less its picture. The editor keeps more with it.
 * @typedef {{id: string, changed: number, file: Record<string, any>, stored?: {scenario: string, changed: number}} & Record<string, any>} KeptDraft
 */

const seatPrefix = "sealed-orders.seat.";
const deskPrefix = "sealed-orders.desk.";
const seenPrefix = "sealed-orders.seen.";
const campaignPrefix = "sealed-orders.campaign.";
const draftPrefix = "sealed-orders.draft.";
const armiesPrefix = "sealed-orders.armies.";
const deviceKey = "sealed-orders.device";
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

/**
 * What tells a seat from the others in its game.
 * @param {{side: string | null, member?: number | null}} seat
 */
export function placeOf({ side, member }) {
  return member ? `${side}~${member}` : side;
}

/** @param {{game: string, side: string, member?: number | null}} seat */
function keyOf(seat) {
  return `${seatPrefix}${seat.game}.${placeOf(seat)}`;
}

/**
 * @param {string} key
 * @returns {any}
 */
function read(key) {
  return ifAllowed(() => JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined);
}

/**
 * @param {string} prefix
 * @returns {any[]}
 */
function readAll(prefix) {
  const keys = ifAllowed(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(prefix)).flatMap((key) => read(key) ?? []);
}

/**
 * @param {string} key
 * @param {unknown} value Null or "" forgets it.
 * @returns {boolean} Whether the browser would.
 */
function write(key, value) {
  const store = () => {
    if (value) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
    return true;
  };
  return ifAllowed(store) ?? false;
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
  return readAll(seatPrefix).sort((a, b) => b.opened - a.opened);
}

/**
 * Keeps the seat, and gives the address of its page. That has no token in it if it can be helped,
 * so that a player who copies the address bar gives nothing away.
 * @param {Seated & Partial<KeptSeat>} seat
 */
export function keepSeat(seat) {
  const old = keptSeat(seat);
  const same = old?.token === seat.token ? old : undefined;
  const invite = seat.invite ?? same?.invite;
  write(keyOf(seat), { ...same, ...seat, invite, invites: undefined, opened: Date.now() });
  return keptSeat(seat)?.token === seat.token
    ? `#/game/${seat.game}/${placeOf(seat)}`
    : `#/seat/${seat.token}`;
}

/**
 * The same, for a seat that has just been taken, whose link is yet to be offered for keeping.
 * @param {Seated} seat
 */
export function keepNewSeat(seat) {
  if (!keptSeat(seat)) new SeatMemory(seat).set("link", "new");
  if (keptDevice().isErased) keepDevice({});
  return keepSeat(seat);
}

/**
 * @param {Seated} seat Nothing changes if the browser has had another token for it since.
 * @param {Homing | undefined} homing
 */
export function markSeat(seat, homing) {
  const kept = keptSeat(seat);
  if (kept?.token === seat.token) write(keyOf(seat), { ...kept, homing });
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

  /** @param {{game: string, side: string | null, member?: number | null}} seat */
  constructor(seat) {
    this.#prefix = `${deskPrefix}${seat.game}.${placeOf(seat)}.`;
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
    this.#meanwhile.set(name, value);
    write(this.#prefix + name, value);
  }

  clear() {
    for (const key of ifAllowed(() => Object.keys(localStorage)) ?? [])
      if (key.startsWith(this.#prefix)) localStorage.removeItem(key);
  }
}

/** @type {Map<string, KeptCampaign | null>} For a browser that keeps nothing. */
const campaignsMeanwhile = new Map();

/**
 * @param {string} scenario
 * @returns {KeptCampaign | undefined}
 */
export function keptCampaign(scenario) {
  return read(campaignPrefix + scenario) ?? campaignsMeanwhile.get(scenario) ?? undefined;
}

/** @returns {KeptCampaign[]} The newest first. */
export function keptCampaigns() {
  return readAll(campaignPrefix).sort((a, b) => b.made - a.made);
}

/**
 * @param {string} scenario
 * @param {KeptCampaign | null} campaign Null forgets it.
 */
export function keepCampaign(scenario, campaign) {
  const isKept = write(campaignPrefix + scenario, campaign);
  if (!isKept || !campaign) campaignsMeanwhile.set(scenario, campaign);
  return isKept;
}

/**
 * @param {string} id
 * @returns {KeptDraft | undefined}
 */
export function keptDraft(id) {
  return read(draftPrefix + id);
}

/** @returns {KeptDraft[]} The last changed first. */
export function keptDrafts() {
  return readAll(draftPrefix).sort((a, b) => b.changed - a.changed);
}

/**
 * @param {string} id
 * @param {KeptDraft | null} draft Null forgets it.
 */
export function keepDraft(id, draft) {
  return write(draftPrefix + id, draft);
}

/**
 * The player's own regiments for a built-in scenario.
 * @param {string} scenario
 * @returns {KeptDraft | undefined}
 */
export function keptArmies(scenario) {
  return read(armiesPrefix + scenario);
}

/**
 * @param {string} scenario
 * @param {KeptDraft} armies
 */
export function keepArmies(scenario, armies) {
  return write(armiesPrefix + scenario, armies);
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

/**
 * @typedef {object} KeptDevice
 * @property {string} [key] It opens the player's home.
 * @property {boolean} [wantsPush]
 * @property {boolean} [isErased] No player is made until the next game is.
 * @property {boolean} [wasRevoked] The home page has yet to say so.
 */

/** @returns {KeptDevice} */
export function keptDevice() {
  return read(deviceKey) ?? {};
}

/** @param {KeptDevice} device */
export function keepDevice(device) {
  return write(deviceKey, device);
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
