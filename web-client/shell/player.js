// The player whom this browser is a device of. Nobody signs up: the first seat or campaign makes one.

import { call, isRefused, Refusal } from "./api.js";
import {
  forgetSeat,
  keepCampaign,
  keepDevice,
  keepName,
  keepSeat,
  keptCampaign,
  keptCampaigns,
  keptDevice,
  keptName,
  keptSeat,
  keptSeats,
  markSeat,
  placeOf,
} from "./memory.js";

/** @import {Home, HomeGame, Opened} from "../protocol/schema.js" */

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
  return `${browser ?? "A browser"}${system ? ` on ${system}` : ""}`;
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
  for (const seat of keptSeats()) if (seat.homing === "taken") markSeat(seat, "orphaned");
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
    leaveHome({ wasRevoked: true });
    return null;
  }
}

/**
 * Makes a player, unless there is one.
 * @param {string} [name]
 */
export async function becomePlayer(name) {
  if (keptDevice().key) return;
  if (!keepDevice(keptDevice()))
    throw new Refusal(
      "forbidden",
      "This browser is set to keep nothing, so it cannot have a home.",
    );
  const body = { name: keptName() || name || "Player", label: deviceLabel() };
  const { key } = await call("POST", "players", { body });
  if (!keptDevice().key) keepDevice({ ...keptDevice(), key, isErased: false });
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

/** @param {string} [name] */
async function offerAll(name) {
  const isHomeless = (/** @type {{homing?: string}} */ { homing }) =>
    !homing || homing === "orphaned";
  const seats = keptSeats().filter(isHomeless);
  const campaigns = keptCampaigns().filter((each) => isHomeless(each) && !each.onTrial);
  if (keptDevice().isErased || seats.length + campaigns.length === 0) return;
  await becomePlayer(name);
  for (const seat of seats) {
    const homing = await offer("/seats", { token: seat.token });
    if (homing === "refused" && seat.homing && keptSeat(seat)?.token === seat.token)
      forgetSeat(seat);
    else markSeat(seat, homing);
  }
  for (const { scenario, key } of campaigns) {
    const homing = await offer("/campaigns", { scenario, key });
    const kept = keptCampaign(scenario);
    keepCampaign(
      scenario,
      kept && !(homing === "refused" && kept.homing) ? { ...kept, homing } : null,
    );
  }
}

let takingIn = Promise.resolve();

/**
 * Brings into the home what this browser has and the home has not. What fails is tried next time.
 * @param {string} [name] For the player, if one has to be made.
 */
export function takeIn(name) {
  return (takingIn = takingIn.then(() => offerAll(name)).catch(() => {}));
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
async function open({ id, title }) {
  const seated = await callHome("POST", `/games/${id}`);
  if (seated.token) keepSeat({ ...seated, title, homing: "taken" });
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
  if (home && home.name !== "Player") keepName(home.name);
}

/**
 * Revoking the device in hand leaves it as if nobody had played on it.
 * @param {import("../protocol/schema.js").Device} device
 */
export async function revokeDevice({ id, you }) {
  await callHome("DELETE", `/devices/${id}`);
  if (!you) return;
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
