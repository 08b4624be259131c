import { Plan } from "./plan.js";
import { Reading } from "./reading.js";

/** @import {KeptDraft} from "../../shell/player/memory.js" */
/** @import {Item, Path} from "./types.js" */

/** @typedef {{text: string, picture: string}} Snapshot */

const mostUndos = 200;

/**
 * A file that is being changed. Whatever is not touched stays just as it was written. It fires
 * "change", with `detail` true if the controls already show the change.
 */
export class Draft extends EventTarget {
  /** The file, and what the editor remembers with it. */
  kept;
  /** As a data URL, or "". */
  picture;
  /** What the server has made of it. */
  reading = new Reading();
  /** @type {Snapshot[]} For Undo, with the latest last. */
  past = [];
  /** @type {Snapshot[]} For Redo. */
  future = [];
  #store;
  /** @type {Plan | null} */
  #plan = null;

  /**
   * @param {KeptDraft} kept
   * @param {string} picture
   * @param {(draft: Draft, isSlight: boolean) => unknown} store
   */
  constructor(kept, picture, store) {
    super();
    this.kept = kept;
    this.picture = picture;
    this.#store = store;
    this.reading.addEventListener("change", () => (this.#plan = null));
  }

  /** @returns {Item} Less the picture. */
  get file() {
    return this.kept.file;
  }

  get plan() {
    return (this.#plan ??= new Plan(this.file, this.reading));
  }

  /** @returns {Item} */
  get whole() {
    const { file, picture } = this;
    return picture ? { ...file, map: { ...file.map, picture } } : file;
  }

  get canUndo() {
    return this.past.length > 0;
  }

  get canRedo() {
    return this.future.length > 0;
  }

  /**
   * @param {Path} path
   * @returns {any}
   */
  get(path) {
    return path.reduce((part, key) => part?.[key], /** @type {any} */ (this.file));
  }

  /**
   * For use within a `change`.
   * @param {Path} path
   * @param {unknown} value Undefined takes the field out.
   */
  put(path, value) {
    if (value === undefined && this.get(path) === undefined) return;
    const owner = path.slice(0, -1).reduce((part, key) => (part[key] ??= {}), this.file);
    const key = path[path.length - 1];
    if (value === undefined) delete owner[key];
    else owner[key] = value;
  }

  /**
   * @param {(file: Item) => void} edit It may also set the `picture`.
   * @param {{shown?: boolean, carriesOn?: boolean}} [how] One that carries on is undone with the one before.
   */
  change(edit, { shown = false, carriesOn = false } = {}) {
    const before = this.#snapshot();
    edit(this.file);
    this.#plan = null;
    const after = this.#snapshot();
    if (after.text === before.text && after.picture === before.picture) return false;
    if (!carriesOn) this.past = [...this.past.slice(-mostUndos), before];
    this.future = [];
    this.#changed(shown);
    return true;
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @param {Item} facts What the editor is to remember, which is not in the file. */
  remember(facts) {
    Object.assign(this.kept, facts);
    this.#store(this, false);
  }

  /** @param {Item} facts The same, of those that only this browser need know. */
  rememberHere(facts) {
    Object.assign(this.kept, facts);
    this.#store(this, true);
  }

  /**
   * Takes up what another tab or device has made of it.
   * @param {KeptDraft} kept
   * @param {string} picture
   */
  adopt(kept, picture) {
    const before = this.#snapshot();
    const { step, trial } = this.kept;
    if (before.text === JSON.stringify(kept.file) && before.picture === picture) {
      // The controls on the page go on referring to this file's objects.
      this.kept = { trial, ...kept, step, file: this.file };
      return;
    }
    Object.assign(this, {
      kept: { ...kept, step },
      picture,
      past: [...this.past, before],
      future: [],
    });
    this.#plan = null;
    this.dispatchEvent(new CustomEvent("change"));
  }

  #snapshot() {
    return { text: JSON.stringify(this.file), picture: this.picture };
  }

  /**
   * @param {Snapshot[]} from
   * @param {Snapshot[]} to
   */
  #travel(from, to) {
    const snapshot = from.pop();
    if (!snapshot) return;
    to.push(this.#snapshot());
    this.kept.file = JSON.parse(snapshot.text);
    this.picture = snapshot.picture;
    this.#plan = null;
    this.#changed(false);
  }

  /** @param {boolean} shown */
  #changed(shown) {
    this.remember({ changed: Math.max(Date.now(), this.kept.changed + 1) });
    this.dispatchEvent(new CustomEvent("change", { detail: shown }));
  }
}
