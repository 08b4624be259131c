import { reasonOf, Refusal } from "../kit/api.js";
import { fill, h } from "../kit/dom.js";

/** @import {SeatApi} from "../kit/api.js" */
/** @import {SeatMemory} from "../player/memory.js" */

/** @typedef {{text: string, version: string}} Saved */

const saveDelay = 600;

/**
 * Two changes to the same notes, joined line by line. A line goes only if one of them took it out.
 * @param {string} base
 * @param {string} mine
 * @param {string} theirs
 */
function joined(base, mine, theirs) {
  const [old, own, other] = [base, mine, theirs].map((text) => text.split("\n"));
  return [
    ...other.filter((line) => own.includes(line) || !old.includes(line)),
    ...own.filter((line) => !old.includes(line) && !other.includes(line)),
  ].join("\n");
}

/** A seat's private notes. The server has them, and this browser keeps what it has yet to save. */
export class Notes {
  #state = h("small", { role: "status" }, "Your opponent cannot see these.");
  #text = h("textarea", { "aria-label": "Private notes", maxlength: 10_000, disabled: true });
  element = h("div", { class: "notes" }, this.#text, this.#state);
  #api;
  #memory;
  /** @type {Saved | null} What the text on screen was made from. */
  #base = null;
  /** @type {string | null} The last text that was sent, which may have arrived unacknowledged. */
  #sent = null;
  #timer = 0;
  #busy = false;
  #closed = false;

  /**
   * @param {SeatApi} api
   * @param {SeatMemory} memory
   */
  constructor(api, memory) {
    this.#api = api;
    this.#memory = memory;
    this.#text.addEventListener("input", () => {
      this.#keep();
      fill(this.#state, "Saving…");
      this.#syncAfter(saveDelay);
    });
    const unsaved = memory.get("notes");
    if (!unsaved) return;
    ({ base: this.#base, sent: this.#sent, text: this.#text.value } = unsaved);
    this.#text.disabled = false;
    this.sync();
  }

  /** Takes in what other devices have written, and saves what this one has. */
  async sync() {
    if (this.#busy) return this.#syncAfter(saveDelay);
    this.#busy = true;
    try {
      const { version, hadNews } = this.#takeIn(await this.#api.get("notes"));
      if (!this.#isUnsaved) return void (this.#sent !== null && fill(this.#state, "Saved."));
      const text = (this.#sent = this.#text.value);
      this.#keep();
      this.#base = {
        text,
        version: (await this.#api.send("PUT", "notes", { text, version })).version,
      };
      const news = hadNews ? " They now include what you wrote on another device." : "";
      if (!this.#isUnsaved) fill(this.#state, `Saved.${news}`);
    } catch (error) {
      fill(
        this.#state,
        `${this.#isUnsaved ? "Kept here, but not saved yet. " : ""}${reasonOf(error)}`,
      );
      if (error instanceof Refusal && (error.willPass || error.code === "stale_step"))
        this.#syncAfter(3 * saveDelay);
    } finally {
      this.#busy = false;
      if (!this.#closed) this.#keep();
    }
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
    if (this.#isUnsaved) this.sync();
  }

  get #isUnsaved() {
    return this.#base !== null && this.#text.value !== this.#base.text;
  }

  /** @param {Saved} saved */
  #takeIn(saved) {
    const base = this.#base?.text ?? "";
    const hadNews = saved.text !== base && saved.text !== this.#sent;
    if (hadNews)
      this.#text.value = this.#isUnsaved ? joined(base, this.#text.value, saved.text) : saved.text;
    this.#base = saved;
    this.#text.disabled = false;
    return { version: saved.version, hadNews };
  }

  #keep() {
    const unsaved = { base: this.#base, sent: this.#sent, text: this.#text.value };
    this.#memory.set("notes", this.#isUnsaved ? unsaved : null);
  }

  /** @param {number} delay */
  #syncAfter(delay) {
    clearTimeout(this.#timer);
    if (!this.#closed) this.#timer = window.setTimeout(() => this.sync(), delay);
  }
}
