// A draft's file is kept with the browser's other memories. Its picture is too large for that.

import { randomText } from "../../shell/kit/api.js";
import { keepDraft, keptDraft } from "../../shell/player/memory.js";
import { Draft } from "./draft.js";

/** @import {KeptDraft} from "../../shell/player/memory.js" */
/** @import {Item} from "./types.js" */

/**
 * @param {(pictures: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>}
 */
function withPictures(ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("sealed-orders");
    opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const work = opening.result.transaction("pictures", "readwrite");
      const request = ask(work.objectStore("pictures"));
      work.oncomplete = () => resolve(request.result);
      work.onabort = reject;
      opening.result.close();
    };
  });
}

/**
 * @param {string} id
 * @returns {Promise<string>}
 */
async function pictureOf(id) {
  return (await withPictures((pictures) => pictures.get(id)).catch(() => "")) ?? "";
}

/** @type {Map<string, Draft>} Those opened since the page was loaded, so that undo outlives a visit elsewhere. */
const opened = new Map();
/** @type {WeakMap<Draft, {picture: string, isLost: boolean}>} */
const lastStored = new WeakMap();

/** @param {Draft} draft */
function store(draft) {
  const { kept, picture } = draft;
  if (lastStored.get(draft)?.picture !== picture) {
    const attempt = { picture, isLost: false };
    lastStored.set(draft, attempt);
    withPictures((pictures) => pictures.put(picture, kept.id)).catch(
      () => (attempt.isLost = picture !== ""),
    );
  }
  return keepDraft(kept.id, kept) && !lastStored.get(draft)?.isLost;
}

/**
 * @param {KeptDraft} kept
 * @param {string} picture
 */
function open(kept, picture) {
  const draft = new Draft(kept, picture, store);
  opened.set(kept.id, draft);
  return draft;
}

/** @param {Item} whole A file, with any picture. */
export function beginDraft(whole) {
  const file = structuredClone(whole);
  const picture = typeof file.map?.picture === "string" ? file.map.picture : "";
  if (picture) delete file.map.picture;
  const draft = open({ id: randomText().slice(0, 12), changed: Date.now(), file }, picture);
  draft.remember({});
  return draft;
}

/**
 * Brings an open draft up to date, if another tab has changed it.
 * @param {string} id
 */
export async function findDraft(id) {
  const [draft, kept] = [opened.get(id), keptDraft(id)];
  if (!kept || (draft && kept.changed <= draft.kept.changed)) return draft;
  const picture = await pictureOf(id);
  const found = draft ?? open(kept, picture);
  lastStored.set(found, { picture, isLost: false });
  draft?.adopt(kept, picture);
  return found;
}

/** @param {string} id */
export async function discardDraft(id) {
  keepDraft(id, null);
  opened.delete(id);
  await withPictures((pictures) => pictures.delete(id)).catch(() => {});
}
