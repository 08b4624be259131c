// A campaign as one file, on a disk or on the server.

import { call, Refusal } from "../../shell/kit/api.js";
import { download } from "../../shell/kit/dom.js";
import { keepCampaign, keptCampaign } from "../../shell/player/memory.js";
import { keyToCampaign } from "../../shell/player/player.js";

/** @import {Draft} from "./draft.js" */
/** @import {Item} from "./types.js" */

/** A longer list is not drawn, and the server is left to refuse it. */
const [mostPlaces, mostRoutes] = [6000, 20_000];

/** @param {unknown} value */
export const isItem = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Whether it has the parts that the editor needs in order to show it. Anything else can be mended there.
 * @param {any} file
 */
export function canBeShown(file) {
  if (!isItem(file) || ![file.map ?? {}, file.rules ?? {}].every(isItem)) return false;
  const lists = [
    file.sides,
    file.places,
    file.routes,
    file.counters,
    file.weather ?? [],
    file.map?.features ?? [],
  ];
  return (
    lists.every((list) => Array.isArray(list) && list.every(isItem)) &&
    lists.every((list) => list.length <= (list === file.routes ? mostRoutes : mostPlaces)) &&
    file.sides.length === 2
  );
}

/**
 * Throws a Refusal with the server's problems, if it cannot be shown.
 * @param {Blob} blob
 * @returns {Promise<Item>}
 */
export async function readFile(blob) {
  const { file: read } = await call("POST", "campaigns/open", { body: blob });
  const file = isItem(read)
    ? {
        ...read,
        places: read.places ?? [],
        routes: read.routes ?? [],
        counters: read.counters ?? [],
      }
    : null;
  if (canBeShown(file)) return file;
  const { problems } = await call("POST", "campaigns/check", { body: blob });
  throw new Refusal("invalid_campaign", "That is not a campaign’s file.", { problems });
}

/** @param {Item} file */
export function downloadFile(file) {
  const name =
    String(file.title ?? "")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "campaign";
  download(`${name}.json`, "application/json", `${JSON.stringify(file, null, 2)}\n`);
}

/**
 * @param {string} scenario
 * @returns {Promise<Item>}
 */
export function fetchFile(scenario) {
  return call("GET", `campaigns/${encodeURIComponent(scenario)}`, {
    token: keptCampaign(scenario)?.key,
  });
}

/**
 * Puts the draft on the server, unless it is there already. One that was only put there to be tried
 * gives way to it, and its games go on.
 * @param {Draft} draft
 * @param {string} passphrase
 * @param {boolean} onTrial
 */
export async function storeDraft(draft, passphrase, onTrial) {
  const { stored, changed } = draft.kept;
  // It may have been finished on another device.
  const last = stored && (await keyToCampaign(stored.scenario)) && keptCampaign(stored.scenario);
  if (last && stored.changed === changed) {
    keepCampaign(last.scenario, { ...last, onTrial: onTrial && last.onTrial });
    return last;
  }
  const { scenario, key } = await call("POST", "campaigns", {
    body: draft.whole,
    token: passphrase,
  });
  const campaign = { scenario, key, title: String(draft.file.title), made: Date.now(), onTrial };
  keepCampaign(scenario, campaign);
  draft.remember({ stored: { scenario, changed } });
  if (last && last.onTrial) await deleteCampaign(last.scenario).catch(() => {});
  return campaign;
}

/** @param {string} scenario */
export async function deleteCampaign(scenario) {
  await call("DELETE", `campaigns/${scenario}`, { token: keptCampaign(scenario)?.key });
  keepCampaign(scenario, null);
}
