// The drafts of the person at this browser, whole. They are too large for its local storage, which
// has only a card for each. Every call fails in a browser that keeps nothing.

import { keepDraftCard, keepLooseDraft, keptDrafts } from "./memory.js";
import { pageOwner } from "./storage.js";

/** @import {KeptDraft} from "./memory.js" */

/**
 * @typedef {object} Shelved
 * @property {KeptDraft} kept
 * @property {{text: string, pictureId: string}[]} past
 * @property {{text: string, pictureId: string}[]} future
 * @typedef {{record: Shelved | undefined, pictures: Map<string, string>}} Shelf
 */

/** @type {Promise<IDBDatabase> | null} */
let database = null;

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("sealed-orders");
    opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
    opening.onerror = reject;
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
  });
}

/**
 * All of it is done or none, and no other tab comes between.
 * @template T
 * @param {(store: IDBObjectStore) => Promise<T>} work It may wait only for the store.
 * @returns {Promise<T>}
 */
async function inOneGo(work) {
  const begin = async () =>
    (await (database ??= openDatabase())).transaction("pictures", "readwrite");
  // The browser closes the connection when it clears a site's data, and Safari at other times.
  const transaction = await begin().catch(() => ((database = null), begin()));
  const ended = new Promise((resolve, reject) =>
    Object.assign(transaction, { oncomplete: resolve, onabort: reject }),
  );
  const done = work(transaction.objectStore("pictures")).catch((error) => {
    transaction.abort();
    throw error;
  });
  return (await Promise.all([done, ended]))[0];
}

/**
 * @param {IDBRequest} request
 * @returns {Promise<any>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) =>
    Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
  );
}

/** @type {(id: string, ...more: any[]) => any[]} A draft's record has no more, and each picture its id. */
const keyFor = (id, ...more) => [pageOwner() ?? "", id, ...more];
const picturesOf = (/** @type {string} */ id) => IDBKeyRange.bound(keyFor(id, ""), keyFor(id, []));

/**
 * @param {string} id
 * @returns {Promise<Shelf>} The picture of a draft from an earlier release has the id "released".
 */
export function readShelf(id) {
  return inOneGo(async (store) => {
    const requests = [
      store.get(keyFor(id)),
      store.getAllKeys(picturesOf(id)),
      store.getAll(picturesOf(id)),
      store.get(id),
    ];
    const [record, keys, pictures, released] = await Promise.all(requests.map(answerTo));
    const /** @type {Map<string, string>} */ byId = new Map([
        ["", ""],
        ["released", released ?? ""],
      ]);
    for (const [index, key] of keys.entries()) byId.set(key.at(-1), pictures[index]);
    return { record, pictures: byId };
  });
}

/**
 * @param {Shelved} record
 * @param {Map<string, string>} pictures All that it needs.
 * @param {(there: KeptDraft) => boolean} mayReplace
 * @returns {Promise<boolean>} False if it may not.
 */
export function shelve(record, pictures, mayReplace) {
  const { id } = record.kept;
  return inOneGo(async (store) => {
    const [there, keys] = await Promise.all(
      [store.get(keyFor(id)), store.getAllKeys(picturesOf(id))].map(answerTo),
    );
    if (there && !mayReplace(there.kept)) return false;
    const /** @type {string[]} */ present = keys.map((/** @type {string[]} */ key) => key.at(-1));
    for (const each of present) if (!pictures.has(each)) store.delete(keyFor(id, each));
    for (const [each, picture] of pictures)
      if (!present.includes(each)) store.put(picture, keyFor(id, each));
    store.put(record, keyFor(id));
    store.delete(id);
    return true;
  });
}

/**
 * From this browser alone.
 * @param {string} id
 */
export async function forgetDraft(id) {
  keepDraftCard(id, null);
  keepLooseDraft(id, null);
  await inOneGo(async (store) => {
    for (const key of [id, keyFor(id), picturesOf(id)]) store.delete(key);
  }).catch(() => {});
}

/** For a device that is revoked. Work that is nowhere else stays. */
export async function forgetDraftsAtHome() {
  const safe = keptDrafts().filter(
    ({ revision, atHome }) => atHome && atHome.revision === revision,
  );
  await Promise.all(safe.map(({ id }) => forgetDraft(id)));
}
