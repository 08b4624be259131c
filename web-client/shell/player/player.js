// The player whom this browser is a device of. Nobody signs up: the first seat or campaign makes one.

import { call, isRefused, Refusal } from "../kit/api.js";
import {
  amendSeat,
  forgetSeat,
  keepCampaign,
  keepDevice,
  keepDraftCard,
  keepName,
  keepSeat,
  keptCampaign,
  keptCampaigns,
  keptDevice,
  keptDrafts,
  keptName,
  keptSeat,
  keptSeats,
  placeOf,
} from "./memory.js";
import { forgetDraftsAtHome } from "./draft-shelf.js";
import { glance, renamePresent } from "./people.js";
import { isShared, isVisit } from "./storage.js";

/** @import {Home, HomeGame, Opened} from "../../protocol/schema.js" */
/** @import {Held, KeptCampaign, KeptSeat} from "./memory.js" */

/** Such as "Firefox on Android". */
function deviceLabel() {
  /** @param {Record<string, string>} names By the first mark that the browser's description has. */
  const among = (names) =>
    Object.entries(names).find(([mark]) => navigator.userAgent.includes(mark))?.[1];
  const browser = matchMedia("(display-mode: standalone)").matches
    ? "The app"
    : among({
        Edg: "Edge",
        Firefox: "Firefox",
        FxiOS: "Firefox",
        Chrome: "Chrome",
        CriOS: "Chrome",
        Safari: "Safari",
      });
  const system = among({
    iPhone: "an iPhone",
    iPad: "an iPad",
    Android: "Android",
    Windows: "Windows",
    CrOS: "a Chromebook",
    Mac: "a Mac",
    Linux: "Linux",
  });
  return `${browser ?? "A browser"}${system ? ` on ${system}` : ""}${isShared() ? ", shared" : ""}`;
}

/** Whether nobody has made this browser their own, by playing, linking or making a campaign here. */
export function isNobodys() {
  const isOwned = [...keptSeats(), ...keptCampaigns()].some(({ homing }) => homing !== "unasked");
  return !isShared() && !isOwned && !keptDevice().key && keptDrafts().length === 0;
}

/** What to call the person whose browser it is. */
export async function ownerName() {
  const names = [(await readHome())?.name, keptName(), ...keptSeats().map(({ name }) => name)];
  return names.find((name) => name && name !== "Player") ?? "Player";
}

/**
 * Calls a route below /me.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export function callHome(method, path, body) {
  return call(method, `me${path}`, { token: keptDevice().key, body });
}

/**
 * The tokens are kept, since they may still work: a server that is restored from a backup can have
 * the games and not the player.
 * @param {import("./memory.js").KeptDevice} why
 */
function leaveHome(why) {
  keepDevice(why);
  for (const card of keptDrafts())
    if (card.atHome) keepDraftCard(card.id, { ...card, atHome: null });
  for (const seat of keptSeats())
    if (seat.homing === "taken") amendSeat(seat, { homing: "orphaned" });
  for (const each of keptCampaigns())
    if (each.homing === "taken") keepCampaign(each.scenario, { ...each, homing: "orphaned" });
}

/**
 * @param {boolean} [putAway] List the games that are put away, in place of the others.
 * @returns {Promise<Home | null>} Null if this browser has no player.
 */
export async function readHome(putAway = false) {
  const { key } = keptDevice();
  if (!key) return null;
  try {
    return await callHome("GET", putAway ? "?put_away=1" : "");
  } catch (error) {
    if (!isRefused(error, "unauthorized")) throw error;
    // Another tab may have been given a new key meanwhile.
    if (keptDevice().key !== key) return readHome(putAway);
    if (/** @type {Refusal} */ (error).reason === "revoked") await forgetDraftsAtHome();
    leaveHome({ wasRevoked: true });
    return null;
  }
}

/**
 * @param {string} name
 * @returns {Promise<string>} The key of the new player's first device.
 */
export async function makePlayer(name) {
  return (await call("POST", "players", { body: { name, label: deviceLabel() } })).key;
}

/**
 * Makes a player, unless there is one.
 * @param {string} [name]
 */
export async function becomePlayer(name) {
  if (keptDevice().key) return;
  if (isVisit() || !keepDevice(keptDevice()))
    throw new Refusal(
      "forbidden",
      "This browser is set to keep nothing, so it cannot have a home.",
    );
  const key = await makePlayer(keptName() || name || "Player");
  if (!keptDevice().key) keepDevice({ ...keptDevice(), key, isErased: false, isGuest: false });
}

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<"taken" | "refused">}
 */
async function offer(path, body) {
  try {
    await callHome("POST", path, body);
    return "taken";
  } catch (error) {
    // It may be the device's own key that was refused.
    if (isRefused(error, "unauthorized", "not_found") && (await readHome())) return "refused";
    throw error;
  }
}

/** @param {Held} held */
function isHomeless({ homing }) {
  return !homing || homing === "orphaned";
}

/** @param {Held} held */
function isBorrowed({ homing, isOwn }) {
  return homing === "taken" && !isOwn;
}

/** @param {Held} held */
export function isYetToComeHome(held) {
  return isHomeless(held) || isBorrowed(held);
}

/** @param {string} [name] */
async function offerAll(name) {
  const seats = keptSeats().filter(isHomeless);
  const campaigns = keptCampaigns().filter((each) => isHomeless(each) && !each.onTrial);
  const { isErased, isGuest } = keptDevice();
  if (isErased || isGuest || isVisit() || seats.length + campaigns.length === 0) return;
  await becomePlayer(name ?? seats[0]?.name);
  for (const seat of seats) {
    const homing = await offer("/seats", { token: seat.token });
    if (homing === "refused" && seat.homing && keptSeat(seat)?.token === seat.token)
      forgetSeat(seat);
    else amendSeat(seat, { homing, isOwn: false });
  }
  for (const { scenario, key } of campaigns) {
    const homing = await offer("/campaigns", { scenario, key });
    const kept = keptCampaign(scenario);
    const isGone = !kept || (homing === "refused" && kept.homing);
    keepCampaign(scenario, isGone ? null : { ...kept, homing, isOwn: false });
  }
}

/**
 * @param {KeptSeat} seat
 * @param {HomeGame[]} games All that the home has.
 */
async function exchangeSeat(seat, games) {
  const entry = games.find((each) => pageOf(each) === pageOf(seat));
  if (entry) {
    const { token } = await callHome("POST", `/games/${entry.id}`);
    if (token) amendSeat(seat, { token, isOwn: true });
  } else if (await glance(seat)) amendSeat(seat, { homing: "unasked" });
  else forgetSeat(seat);
}

/**
 * @param {KeptCampaign} campaign
 * @param {Home} home
 */
async function exchangeCampaign({ scenario }, home) {
  const isAtHome = home.campaigns.some((each) => each.scenario === scenario);
  /** @type {Held} */
  const change = isAtHome
    ? { ...(await callHome("POST", `/campaigns/${scenario}`)), isOwn: true }
    : { homing: "unasked" };
  const kept = keptCampaign(scenario);
  if (kept) keepCampaign(scenario, { ...kept, ...change });
}

/** A link or a key that was made elsewhere would outlive this device, so its own takes that place. */
async function exchangeAll() {
  const [seats, campaigns] = [keptSeats().filter(isBorrowed), keptCampaigns().filter(isBorrowed)];
  const home = seats.length + campaigns.length > 0 && (await readHome());
  if (!home) return;
  const putAway = home.put_away > 0 ? await readHome(true) : null;
  for (const seat of seats) await exchangeSeat(seat, [...home.games, ...(putAway?.games ?? [])]);
  for (const campaign of campaigns) await exchangeCampaign(campaign, home);
}

let takingIn = Promise.resolve();

/**
 * Brings into the home what this browser has and the home has not. What fails is tried next time.
 * @param {string} [name] For the player, if one has to be made.
 */
export function takeIn(name) {
  return (takingIn = takingIn.then(() => offerAll(name).finally(exchangeAll)).catch(() => {}));
}

/**
 * The home, with all that this browser has.
 * @param {boolean} [putAway]
 */
export async function fetchHome(putAway) {
  await takeIn();
  const hadKey = Boolean(keptDevice().key);
  const home = await readHome(putAway);
  if (home || !hadKey) return home;
  await takeIn();
  return readHome(putAway);
}

/** @param {{game: string, side: string, member?: number | null}} seat */
export function pageOf(seat) {
  return `#/game/${seat.game}/${placeOf(seat)}`;
}

/**
 * Gets this device a token of its own, or for a pairing an invite.
 * @param {HomeGame} game
 * @returns {Promise<Opened>}
 */
async function open({ id, title, name }) {
  const seated = await callHome("POST", `/games/${id}`);
  if (seated.token) keepSeat({ ...seated, title, name, homing: "taken", isOwn: true });
  return seated;
}

/**
 * @param {string} page The address of a game's page.
 * @returns {Promise<Opened | null>} Null if the player has no such seat.
 */
export async function openFromHome(page) {
  for (const putAway of [false, true]) {
    const game = (await readHome(putAway))?.games.find((each) => pageOf(each) === page);
    if (game) return open(game);
  }
  return null;
}

/**
 * Opens the other seats that the home has in an unfinished game, so that each can be given to its person.
 * @param {Opened} seat
 * @returns {Promise<boolean>} Whether it had any.
 */
export async function openOtherSeats(seat) {
  const others = ((await readHome())?.games ?? []).filter(
    (each) =>
      each.game === seat.game && pageOf(each) !== pageOf(seat) && !each.outcome && !each.invited,
  );
  for (const game of others) await open(game);
  return others.length > 0;
}

/**
 * The key to a campaign that the player made on any device.
 * @param {string} scenario
 * @returns {Promise<string | undefined>}
 */
export async function keyToCampaign(scenario) {
  if (keptCampaign(scenario)) return keptCampaign(scenario)?.key;
  const own = (await readHome())?.campaigns.find((each) => each.scenario === scenario);
  if (!own) return undefined;
  const { key } = await callHome("POST", `/campaigns/${scenario}`);
  keepCampaign(scenario, {
    scenario,
    key,
    title: own.title,
    made: Date.parse(own.at),
    homing: "taken",
    isOwn: true,
  });
  return key;
}

/**
 * Makes this browser a device of the player who gave the code. Its own games come along.
 * @param {string} code
 */
export async function linkDevice(code) {
  if (!keepDevice(keptDevice()))
    throw new Error(
      "This browser is set to keep nothing, so it cannot be linked. Is this a private window?",
    );
  await takingIn;
  const { key: former, wantsPush } = keptDevice();
  const { key } = await call("POST", "devices", { body: { code, former, label: deviceLabel() } });
  keepDevice({ key, wantsPush });
  const home = await readHome();
  if (home && home.name !== "Player") renamePresent(home.name);
}

/** Once the device in hand is revoked, it is as if nobody had played on it. */
export function forgetHome() {
  forgetDraftsAtHome();
  keepDevice({});
  keepName("");
  for (const seat of keptSeats()) if (seat.homing) forgetSeat(seat);
  for (const { scenario, homing } of keptCampaigns()) if (homing) keepCampaign(scenario, null);
}

/** This browser keeps a link to each campaign, and to each game that is not put away. */
export async function erasePlayer() {
  const home = await fetchHome();
  for (const game of home?.games ?? []) if (!game.invited) await open(game);
  for (const { scenario } of home?.campaigns ?? []) await keyToCampaign(scenario);
  await callHome("DELETE", "");
  leaveHome({ isErased: true });
}
