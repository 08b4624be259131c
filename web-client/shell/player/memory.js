// What this browser remembers for the person at it. It may refuse to, or forget, so a seat also has its link.

import {
  actingFor,
  ifAllowed,
  isVisit,
  ownKeys,
  readCommon,
  readOwn,
  writeCommon,
  writeOwn,
} from "./storage.js";

/** @import {Seated} from "../../protocol/schema.js" */

/**
 * Whether the player's home has a seat or a campaign. It is "orphaned" if it was in a home that this
 * browser has left, "refused" if no home will take it, and "unasked" if it came by a link and the person
 * has not said that it is theirs. One that is yet to be offered has none.
 * @typedef {"taken" | "orphaned" | "refused" | "unasked"} Homing
 */

/**
 * `isOwn` says that the token or key was made for this device, and so ends if that is revoked.
 * @typedef {{homing?: Homing, isOwn?: boolean}} Held
 */

/** @typedef {Seated & Held & {opened: number, title?: string, name?: string, isOver?: boolean}} KeptSeat */

/**
 * A campaign on the server, whose key this browser has.
 * @typedef {{scenario: string, key: string, title: string, made: number, onTrial?: boolean, isEarlier?: boolean} & Held} KeptCampaign
 */

/**
 * A campaign that is being made, less its picture. The editor keeps more with it.
 * @typedef {{id: string, changed: number, file: Record<string, any>, stored?: {scenario: string, changed: number}} & Record<string, any>} KeptDraft
 */

/**
 * What is listed of a draft that is in this browser. One from an earlier release has no revision.
 * @typedef {object} DraftCard
 * @property {string} id
 * @property {string} title
 * @property {number} changed
 * @property {string} [finished] The campaign that was made of it, just as it is.
 * @property {string} [revision]
 * @property {{revision: string, pictureId: string} | null} [atHome]
 */

const seatPrefix = "seat.";
const deskPrefix = "desk.";
const seenPrefix = "seen.";
const campaignPrefix = "campaign.";
const draftPrefix = "draft.";
const cardPrefix = "card.";
const armiesPrefix = "armies.";
const deviceKey = "device";
const nameKey = "name";
const passphraseKey = "passphrase";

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
  return ifAllowed(() => JSON.parse(readOwn(key) ?? "null") ?? undefined);
}

/**
 * @param {string} prefix
 * @returns {any[]}
 */
function readAll(prefix) {
  return ownKeys(prefix).flatMap((key) => read(key) ?? []);
}

/**
 * @param {string} key
 * @param {unknown} value Null or "" forgets it.
 * @returns {boolean} Whether the browser would.
 */
function write(key, value) {
  return writeOwn(key, value ? JSON.stringify(value) : null);
}

/**
 * @param {{game: string, side: string, member?: number | null}} seat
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
 * A visit's address names no game, only which of the visit's seats it is.
 * @param {number} number
 * @returns {KeptSeat | undefined}
 */
export function visitedSeat(number) {
  return isVisit() ? readAll(seatPrefix)[number] : undefined;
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
  if (isVisit()) return `#/visit/${ownKeys(seatPrefix).indexOf(keyOf(seat))}`;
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
 * @param {Partial<KeptSeat>} change
 */
export function amendSeat(seat, change) {
  const kept = keptSeat(seat);
  if (kept?.token === seat.token) write(keyOf(seat), { ...kept, ...change });
}

/**
 * Gives a seat to another person at this browser, with whatever is unsent on its desk.
 * @param {KeptSeat} seat
 * @param {string} from
 * @param {string} to
 * @param {Partial<KeptSeat>} change
 */
export function moveSeat(seat, from, to, change) {
  for (const key of actingFor(from, () => ownKeys(deskOf(seat)))) {
    const text = actingFor(from, () => readOwn(key));
    actingFor(to, () => writeOwn(key, text));
  }
  if (!actingFor(to, () => write(keyOf(seat), { ...seat, ...change })))
    throw new Error("This browser’s storage is full.");
  actingFor(from, () => forgetSeat(seat));
}

/** @param {{game: string, side: string}} seat */
export function forgetSeat(seat) {
  write(keyOf(seat), null);
  new SeatMemory(seat).clear();
}

/** @param {{game: string, side: string | null, member?: number | null}} seat */
function deskOf(seat) {
  return `${deskPrefix}${seat.game}.${placeOf(seat)}.`;
}

/** What a player has entered in one game and the server does not have yet, and the like. */
export class SeatMemory {
  #prefix;
  /** @type {Map<string, unknown>} For a browser that keeps nothing. */
  #meanwhile = new Map();

  /** @param {{game: string, side: string | null, member?: number | null}} seat */
  constructor(seat) {
    this.#prefix = deskOf(seat);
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
    for (const key of ownKeys(this.#prefix)) write(key, null);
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
  campaignsMeanwhile.set(scenario, isKept ? null : campaign);
  return isKept;
}

/**
 * The key can be used until the page is closed, and is stored nowhere.
 * @param {KeptCampaign} campaign
 */
export function borrowCampaign(campaign) {
  write(campaignPrefix + campaign.scenario, null);
  campaignsMeanwhile.set(campaign.scenario, campaign);
}

/**
 * A draft that is yet to be put on the shelf. Earlier releases kept them all so.
 * @param {string} id
 * @returns {KeptDraft | undefined}
 */
export function looseDraft(id) {
  return read(draftPrefix + id);
}

/**
 * @param {string} id
 * @param {KeptDraft | null} draft Null forgets it.
 */
export function keepLooseDraft(id, draft) {
  return write(draftPrefix + id, draft);
}

/**
 * @param {KeptDraft} draft
 * @returns {DraftCard}
 */
export function cardFor({ id, file, changed, stored, finished }) {
  const isFinished = stored?.changed === changed && stored.scenario === finished;
  return {
    id,
    title: String(file.title ?? ""),
    changed,
    finished: isFinished ? finished : undefined,
  };
}

/**
 * @param {string} id
 * @returns {DraftCard | undefined}
 */
export function keptDraft(id) {
  const [card, loose] = [read(cardPrefix + id), looseDraft(id)];
  return loose ? { ...cardFor(loose), atHome: card?.atHome } : card;
}

/** @returns {DraftCard[]} The last changed first. */
export function keptDrafts() {
  const ids = [cardPrefix, draftPrefix].flatMap((prefix) =>
    ownKeys(prefix).map((key) => key.slice(prefix.length)),
  );
  return [...new Set(ids)]
    .flatMap((id) => keptDraft(id) ?? [])
    .sort((a, b) => b.changed - a.changed);
}

/**
 * @param {string} id
 * @param {DraftCard | null} card Null forgets it.
 */
export function keepDraftCard(id, card) {
  return write(cardPrefix + id, card);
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
  write(seenPrefix + id, true);
}

/**
 * @typedef {object} KeptDevice
 * @property {string} [key] It opens the player's home.
 * @property {boolean} [wantsPush]
 * @property {boolean} [isGuest] No player is made unless the person asks for one.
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
  return readOwn(nameKey) ?? "";
}

/** @param {string} name */
export function keepName(name) {
  writeOwn(nameKey, name);
}

export function keptPassphrase() {
  return readCommon(passphraseKey) ?? "";
}

/** @param {string} passphrase */
export function keepPassphrase(passphrase) {
  if (!isVisit()) writeCommon(passphraseKey, passphrase);
}
