import { forgetDraft, shelve } from "../../shell/player/draft-shelf.js";
import {
  cardFor,
  keepDraftCard,
  keepLooseDraft,
  keptDraft,
  looseDraft,
} from "../../shell/player/memory.js";
import { copiesInBrowser, forTheShelf, keptWithPictureId } from "./copies.js";
import { Draft } from "./draft.js";
import { HomeLink } from "./home-link.js";
import { covers, revisionOf, versionAfter, versionOf } from "./versions.js";

/** @import {Copy} from "./copies.js" */

/** @type {Map<string, Keeper>} Those opened since the page was loaded. */
export const keepers = new Map();

/**
 * Keeps one draft in the browser and at its author's home, and takes up what other tabs and devices
 * make of it. It fires "kept" when there is news of that, and "gone" if the draft is taken away.
 */
export class Keeper extends EventTarget {
  draft;
  home = new HomeLink(this);
  /** The id of a copy that was set aside, since it and this one were changed at the same time. */
  setAside = "";
  /** The browser would not keep the last change. */
  isUnshelved = false;
  isGone = false;
  #isListed = false;
  #isDue = false;
  #work = Promise.resolve();

  /** @param {Copy} copy */
  constructor({ kept, picture, past = [], future = [] }) {
    super();
    this.draft = Object.assign(new Draft(kept, picture, (_, isSlight) => this.#changed(isSlight)), {
      past,
      future,
    });
    keepers.set(kept.id, this);
  }

  get id() {
    return this.draft.kept.id;
  }

  get revision() {
    return revisionOf(this.draft.kept);
  }

  /** Closing the page would lose something. */
  get isAtRisk() {
    return this.isUnshelved && this.revision !== "" && !this.home.hasIt;
  }

  /** @param {boolean} isSlight It is not worth telling the others of. */
  #changed(isSlight) {
    if (this.isGone) return;
    if (!isSlight) {
      this.draft.kept.version = versionAfter(this.draft.kept);
      this.home.sendSoon();
    }
    // Only local storage can be written as the page closes.
    keepLooseDraft(this.id, keptWithPictureId(this.draft));
    this.save();
  }

  /** @param {() => Promise<void>} step */
  #inTurn(step) {
    return (this.#work = this.#work.then(() => (this.isGone ? undefined : step())));
  }

  /** Many changes that come while one is being saved are saved together. */
  save() {
    if (this.#isDue) return this.#work;
    this.#isDue = true;
    return this.#inTurn(async () => {
      this.#isDue = false;
      this.isUnshelved = await this.#shelve().then(
        () => false,
        () => true,
      );
      this.dispatchEvent(new Event("kept"));
    });
  }

  /** @returns {Promise<void>} */
  async #shelve() {
    const [record, pictures] = forTheShelf(this.draft);
    if (!(await shelve(record, pictures, (there) => covers(record.kept, there)))) {
      const [shelved] = await copiesInBrowser(this.id);
      if (!shelved) throw new Error("The shelf cannot be read.");
      await this.meet(shelved);
      return this.#shelve();
    }
    if (this.isGone) return;
    const card = {
      ...cardFor(record.kept),
      revision: revisionOf(record.kept),
      atHome: this.home.known,
    };
    const loose = looseDraft(this.id);
    // A full storage may have room for the card once the loose copy has gone.
    if (loose && covers(record.kept, loose)) keepLooseDraft(this.id, null);
    if (!keepDraftCard(this.id, card) && !keptDraft(this.id))
      throw new Error("The storage is full.");
    this.#isListed = true;
  }

  /**
   * Afterwards this copy has every change that the other has, or else that one is a draft of its own.
   * @param {Copy} other
   */
  async meet(other) {
    const { draft } = this;
    if (covers(draft.kept, other.kept)) return;
    if (covers(other.kept, draft.kept)) return draft.adopt(other.kept, other.picture);
    const isTheSame =
      other.picture === draft.picture &&
      JSON.stringify(other.kept.file) === JSON.stringify(draft.file);
    if (!isTheSame) await this.#setAside(other);
    draft.kept.version = versionAfter(draft.kept, other.kept);
    this.home.sendSoon();
  }

  /**
   * Its id comes from its revision, so two tabs that both do this make one draft.
   * @param {Copy} other
   */
  async #setAside({ kept, picture }) {
    const id = revisionOf(kept);
    const file = { ...kept.file, title: `${kept.file.title || "Untitled"} (other version)` };
    const aside =
      keepers.get(id) ??
      new Keeper({ kept: { id, changed: kept.changed, version: versionOf(kept), file }, picture });
    await aside.save();
    await aside.home.exchange();
    if (aside.isAtRisk)
      throw new Error("It was also changed elsewhere, and there is no room to keep both.");
    this.setAside = id;
  }

  /** Takes up what another tab has done. */
  refresh() {
    return this.#inTurn(async () => {
      if (this.#isListed && !keptDraft(this.id) && this.home.wasAtHome) return this.#end();
      const [shelved] = await copiesInBrowser(this.id);
      if (shelved) await this.meet(shelved).catch(() => {});
    });
  }

  #end() {
    this.isGone = true;
    keepers.delete(this.id);
    this.dispatchEvent(new Event("gone"));
  }

  /** From this browser alone. */
  async forget() {
    this.#end();
    await this.#work;
    await forgetDraft(this.id);
  }
}
