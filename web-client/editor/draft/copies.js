// A draft as this browser keeps it, and as a home does.

import { readShelf } from "../../shell/player/draft-shelf.js";
import { looseDraft } from "../../shell/player/memory.js";
import { digestOf, versionOf } from "./versions.js";

/** @import {Shelved} from "../../shell/player/draft-shelf.js" */
/** @import {KeptDraft} from "../../shell/player/memory.js" */
/** @import {Draft, Snapshot} from "./draft.js" */

/** @typedef {{kept: KeptDraft, picture: string, past?: Snapshot[], future?: Snapshot[]}} Copy */

/** Characters of files and of other pictures that are kept for Undo through a reload, and for Redo. */
const roomForUndos = 8_000_000;

/** @type {Map<string, string>} The last few, since a picture takes some milliseconds. */
const pictureIds = new Map();

/** @param {string} picture */
export function idOfPicture(picture) {
  if (pictureIds.size > 8) pictureIds.clear();
  const id = pictureIds.get(picture) ?? (picture && digestOf(picture));
  pictureIds.set(picture, id);
  return id;
}

/** @param {Draft} draft */
export function keptWithPictureId({ kept, picture }) {
  return { ...kept, pictureId: idOfPicture(picture) };
}

/**
 * @param {Draft} draft
 * @returns {[Shelved, Map<string, string>]}
 */
export function forTheShelf(draft) {
  const pictures = new Map([[idOfPicture(draft.picture), draft.picture]]);
  const latest = (/** @type {Snapshot[]} */ snapshots) => {
    const some = [];
    let room = roomForUndos;
    for (const { text, picture } of [...snapshots].reverse()) {
      const pictureId = idOfPicture(picture);
      room -= text.length + (pictures.has(pictureId) ? 0 : picture.length);
      if (room < 0) break;
      pictures.set(pictureId, picture);
      some.unshift({ text, pictureId });
    }
    return some;
  };
  const record = {
    kept: structuredClone(keptWithPictureId(draft)),
    past: latest(draft.past),
    future: latest(draft.future),
  };
  return [record, pictures];
}

/**
 * Earlier releases kept no pictures with their undos, so those of another shape would not fit this one.
 * @param {KeptDraft} kept
 * @param {string} picture
 */
function releasedUndos({ undos = [], file }, picture) {
  const sizeOf = (/** @type {any} */ { map }) => `${map?.width} ${map?.height}`;
  const /** @type {boolean[]} */ misfits = undos.map(
      (/** @type {string} */ text) => Boolean(picture) && sizeOf(JSON.parse(text)) !== sizeOf(file),
    );
  return undos
    .slice(misfits.lastIndexOf(true) + 1)
    .map((/** @type {string} */ text) => ({ text, picture }));
}

/**
 * What is on the shelf, and then any later change that a closing page had no time to put there.
 * @param {string} id
 * @returns {Promise<Copy[]>}
 */
export async function copiesInBrowser(id) {
  const loose = looseDraft(id);
  const { record, pictures } = await readShelf(id).catch(() => ({
    record: undefined,
    pictures: new Map([["", ""]]),
  }));
  const pictureOf = (/** @type {Record<string, any>} */ { pictureId = "released" }) =>
    pictures.get(pictureId);
  const whole = (/** @type {Shelved["past"]} */ some) =>
    some.map((each) => ({ text: each.text, picture: pictureOf(each) ?? "" }));
  const /** @type {Copy[]} */ copies = [];
  if (record)
    copies.push({
      kept: record.kept,
      picture: pictureOf(record.kept) ?? "",
      past: whole(record.past),
      future: whole(record.future),
    });
  if (!loose) return copies;
  const picture = pictureOf(loose) ?? copies[0]?.picture ?? "";
  // If its picture never got to the shelf, the map keeps the shape of the one that did.
  if (record && picture && pictureOf(loose) === undefined) {
    const { width, height } = record.kept.file.map ?? {};
    loose.file.map = { ...loose.file.map, width, height };
  }
  return [
    ...copies,
    {
      kept: { ...loose, version: versionOf(loose), undos: undefined },
      picture,
      past: releasedUndos(loose, picture),
    },
  ];
}
