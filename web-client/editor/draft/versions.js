// Which of two copies of a draft is the later. Clocks cannot say, so each copy counts the changes
// that each loaded page has made to it.

import { randomText } from "../../shell/kit/api.js";

/** @import {KeptDraft} from "../../shell/player/memory.js" */

const thisPage = randomText().slice(0, 8);
let changesHere = 0;

/**
 * @param {KeptDraft} kept Earlier releases kept only the time.
 * @returns {Record<string, number>}
 */
export function versionOf(kept) {
  return kept.version ?? { released: kept.changed };
}

/**
 * Whether one has every change that the other has.
 * @type {(one: KeptDraft, other: KeptDraft) => boolean}
 */
export function covers(one, other) {
  return Object.entries(versionOf(other)).every(([page, count]) => versionOf(one)[page] >= count);
}

/** @param {...KeptDraft} copies The version that comes after them all. */
export function versionAfter(...copies) {
  const /** @type {Record<string, number>} */ version = {};
  for (const [page, count] of copies.flatMap((each) => Object.entries(versionOf(each))))
    version[page] = Math.max(count, version[page] ?? 0);
  return { ...version, [thisPage]: ++changesHere };
}

/**
 * A short name for a text. A plain-http host has no `crypto.subtle`, and nobody gains by a clash.
 * @param {string} text
 */
export function digestOf(text) {
  let [one, other] = [text.length, 0];
  for (let at = 0; at < text.length; at++) {
    one = Math.imul(one ^ text.charCodeAt(at), 0x01000193);
    other = Math.imul(other + (one >>> 13), 0x2c1b3c6d) ^ (other >>> 15);
  }
  return [one, other].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

/** @param {KeptDraft} kept It has none until it is first changed. */
export function revisionOf(kept) {
  const counts = Object.entries(versionOf(kept)).sort();
  return counts.length > 0 ? digestOf(counts.join()) : "";
}
