import { isRefused, reasonOf, Refusal } from "../../shell/kit/api.js";
import { cardFor, keptDevice, keptDraft, keptPassphrase } from "../../shell/player/memory.js";
import { becomePlayer, callHome, readHome } from "../../shell/player/player.js";
import { idOfPicture } from "./copies.js";

/** @import {DraftCard} from "../../shell/player/memory.js" */
/** @import {Copy} from "./copies.js" */
/** @import {Keeper} from "./keeper.js" */

const pause = 1500;
const pauseAfterFailure = 10_000;
/** The server counts a large draft as an upload, and Finish must not find those all spent. */
const pauseForUploads = 120_000;
const largestSmallDraft = 900_000;

/**
 * @param {string} id
 * @param {string} [known] A revision that need not be sent.
 * @returns {Promise<{revision: string, copy?: Copy} | null>} The revision is "" if it was thrown away.
 */
export async function fetchFromHome(id, known = "") {
  if (!keptDevice().key) return null;
  try {
    const { revision, text, picture } = await callHome("GET", `/drafts/${id}?unless=${known}`);
    return {
      revision,
      copy: text ? { kept: { ...JSON.parse(text), id }, picture: picture ?? "" } : undefined,
    };
  } catch (error) {
    if (isRefused(error, "not_found")) return null;
    throw error;
  }
}

/** Between a draft in this browser and its copy at its author's home. */
export class HomeLink {
  /** @type {DraftCard["atHome"]} What the home had when this page last heard. */
  #known;
  /** Why the home has not got the last change. */
  trouble = "";
  needsPassphrase = false;
  #keeper;
  #timer = 0;
  #pause = pause;
  /** @type {{error: unknown, passphrase: string, until: number} | undefined} */
  #refusal;
  #work = Promise.resolve();

  /** @param {Keeper} keeper */
  constructor(keeper) {
    this.#keeper = keeper;
  }

  /** Another tab may have sent this very revision. */
  get known() {
    const listed = keptDraft(this.#keeper.id)?.atHome;
    return this.#known === undefined || (this.#known && listed?.revision === this.#keeper.revision)
      ? listed
      : this.#known;
  }

  get hasIt() {
    return this.known?.revision === this.#keeper.revision;
  }

  /** The same, whatever has become of its card. */
  get wasAtHome() {
    return this.#known?.revision === this.#keeper.revision;
  }

  /** @param {{revision: string, copy?: Copy}} there */
  heard({ revision, copy }) {
    this.#known = { revision, pictureId: idOfPicture((copy ?? this.#keeper.draft).picture) };
  }

  sendSoon(delay = this.#pause) {
    this.#timer ||= window.setTimeout(() => this.exchange(), delay);
  }

  /** Sends what the home lacks, or else takes what it has. What fails for now is tried again. */
  exchange() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    return (this.#work = this.#work.then(async () => {
      if (this.#keeper.isGone) return;
      const failure = await this.#exchange().catch((error) => error);
      this.trouble = failure ? reasonOf(failure) : "";
      this.needsPassphrase = isRefused(failure, "forbidden") && Boolean(keptDevice().key);
      if (failure instanceof Refusal && failure.willPass && !this.hasIt)
        this.sendSoon(pauseAfterFailure);
      // It finds out whether this device has been revoked.
      if (isRefused(failure, "unauthorized")) {
        await readHome().catch(() => {});
        await this.#keeper.refresh();
        this.#known = null;
      }
      await this.#keeper.save();
    }));
  }

  settled() {
    return this.#work;
  }

  async #exchange() {
    if (this.#keeper.revision === "") return;
    const { isGuest, isErased } = keptDevice();
    if (isGuest || isErased) {
      this.#known = null;
      throw new Error("You have no home on this server.");
    }
    await becomePlayer();
    if (this.hasIt) await this.#fetch();
    for (let tries = 0; !this.hasIt && !this.#keeper.isGone; tries++) {
      try {
        return await this.#send();
      } catch (error) {
        if (!isRefused(error, "stale_step") || tries > 2) throw error;
        await this.#fetch();
      }
    }
  }

  async #fetch() {
    const keeper = this.#keeper;
    const there = await fetchFromHome(keeper.id, this.hasIt ? keeper.revision : "");
    if (there?.revision === "" && this.hasIt) return keeper.forget();
    if (there?.copy) await keeper.meet(there.copy);
    if (there?.copy) this.heard(there);
    else this.#known = there?.revision ? this.known : null;
  }

  async #send() {
    const { known } = this;
    const { id, revision, draft } = this.#keeper;
    const { title, finished } = cardFor(draft.kept);
    const pictureId = idOfPicture(draft.picture);
    const text = JSON.stringify({ ...draft.kept, trial: undefined });
    const picture = known?.pictureId === pictureId ? undefined : draft.picture;
    const passphrase = keptPassphrase();
    if (this.#refusal?.passphrase === passphrase && Date.now() < this.#refusal.until)
      throw this.#refusal.error;
    this.#pause = text.length > largestSmallDraft ? pauseForUploads : pause;
    const body = { after: known?.revision, revision, title, finished, text, picture, passphrase };
    await callHome("POST", `/drafts/${id}`, body).catch((error) => {
      if (isRefused(error, "forbidden", "too_large"))
        this.#refusal = { error, passphrase, until: Date.now() + pauseForUploads };
      throw error;
    });
    this.#known = { revision, pictureId };
  }
}
