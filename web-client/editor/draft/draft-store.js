// The drafts of the person at this browser, wherever they are.

import { isRefused, randomText } from "../../shell/kit/api.js";
import { forgetDraft } from "../../shell/player/draft-shelf.js";
import { keptDevice, keptDraft, keptDrafts } from "../../shell/player/memory.js";
import { callHome } from "../../shell/player/player.js";
import { copiesInBrowser } from "./copies.js";
import { fetchFromHome } from "./home-link.js";
import { Keeper, keepers } from "./keeper.js";

/** @import {Home} from "../../protocol/schema.js" */
/** @import {Item} from "./types.js" */

/** How long a draft that is in this browser waits for a later one from its home, before it is shown. */
const patience = 3000;

/** @param {Item} whole A file, with any picture. */
export function beginDraft(whole) {
  const file = structuredClone(whole);
  const picture = typeof file.map?.picture === "string" ? file.map.picture : "";
  if (picture) delete file.map.picture;
  const keeper = new Keeper({
    kept: { id: randomText().slice(0, 12), changed: Date.now(), version: {}, file },
    picture,
  });
  keeper.save();
  return keeper.draft;
}

/** @param {string} id */
async function openInBrowser(id) {
  await keepers.get(id)?.refresh();
  const [first, later] = keepers.has(id) ? [] : await copiesInBrowser(id);
  if (!first || keepers.has(id)) return keepers.get(id);
  const keeper = new Keeper(first);
  if (later) await keeper.meet(later);
  if (later) keeper.draft.kept.step = later.kept.step;
  await keeper.save();
  return keeper;
}

/** @param {string} id */
async function openFromHome(id) {
  const there = await fetchFromHome(id).catch((error) => {
    if (!isRefused(error, "unauthorized")) throw error;
  });
  if (!there?.copy || keepers.has(id)) return keepers.get(id);
  const keeper = new Keeper(there.copy);
  keeper.home.heard(there);
  await keeper.save();
  return keeper;
}

/**
 * The latest that there is of it.
 * @param {string} id
 */
export async function findDraft(id) {
  const keeper = await openInBrowser(id);
  if (!keeper) return openFromHome(id);
  await Promise.race([keeper.home.exchange(), new Promise((done) => setTimeout(done, patience))]);
  return keeper.isGone ? undefined : keeper;
}

/**
 * Brings together each draft in this browser and its copy at the home, where they differ.
 * @param {Home | null} home
 */
export async function sendDraftsHome(home) {
  for (const { id, revision } of keptDrafts()) {
    const isTheSame =
      revision === "" || home?.drafts?.some((each) => each.id === id && each.revision === revision);
    if (isTheSame && (revision === "" || keptDraft(id)?.atHome?.revision === revision)) continue;
    await (await openInBrowser(id).catch(() => undefined))?.home.exchange();
  }
}

/** @param {Home | null} home It is about to be erased. */
export async function takeDraftsFromHome(home) {
  for (const { id } of home?.drafts ?? []) {
    const keeper = await findDraft(id);
    await keeper?.home.exchange();
    if (keeper && (keeper.isUnshelved || !keeper.home.hasIt))
      throw new Error(
        "This browser could not take a copy of each of your drafts. Download them and throw them away first.",
      );
  }
}

/**
 * From the home too, and so from every device.
 * @param {string} id
 */
export async function discardDraft(id) {
  await keepers.get(id)?.home.settled();
  if (keptDevice().key) await callHome("DELETE", `/drafts/${id}`);
  await (keepers.get(id)?.forget() ?? forgetDraft(id));
}
