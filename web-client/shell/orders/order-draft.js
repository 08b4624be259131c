import { reasonOf, Refusal } from "../kit/api.js";
import { formOf } from "../board-kit/board-parts.js";

/** @import {SeatApi} from "../kit/api.js" */
/** @import {Prompt, Understood} from "../../protocol/schema.js" */
/** @import {Board} from "../board-kit/contract.js" */

/**
 * All that a player has put into an order, as plain data.
 * @typedef {object} Entry
 * @property {unknown} picks The board's part.
 * @property {string[]} standing Lines that change standing orders.
 * @property {string | null} typed Text that stands in place of the rest, until the board is touched.
 * @property {boolean} holds The player has chosen to give no orders.
 */

const typingPause = 300;
const retryPause = 1500;

/** The order in hand, with its undo, and what the server makes of it. */
export class OrderDraft {
  /** @type {Understood | null} Null unless the entry as it is now has been found legal. */
  understood = null;
  /** @type {Understood | null} The last that was, which stays on show while the next is judged. */
  shown = null;
  complaint = "";
  isBeingJudged = false;
  /** @type {Entry} */
  entry = { picks: null, standing: [], typed: null, holds: false };
  /** @type {Entry[]} */
  #past = [];
  /** @type {Prompt | null} */
  #prompt = null;
  /** Counts changes, so that a late answer cannot overwrite a newer one. */
  #changes = 0;
  #timer = 0;
  #api;
  #board;
  #changed;

  /**
   * @param {SeatApi} api
   * @param {Board} board
   * @param {() => void} changed
   */
  constructor(api, board, changed) {
    this.#api = api;
    this.#board = board;
    this.#changed = changed;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** Empty until the player has made a whole order, if only by choosing to hold. */
  get text() {
    const { standing, typed, holds } = this.entry;
    const main = this.#board.text() || (holds ? "hold" : "");
    return typed ?? (main && [main, ...standing].join("\n"));
  }

  /**
   * Starts afresh.
   * @param {Prompt | null} prompt
   * @param {string | null} [text] An order to start from.
   */
  begin(prompt, text = null) {
    this.#prompt = prompt;
    this.shown = null;
    this.complaint = "";
    this.#board.adopt([]);
    this.entry = { picks: this.#picks(), standing: [], typed: text, holds: false };
    this.#past = [];
    this.#judge();
  }

  /** @param {Entry} entry One that was kept from earlier. */
  resume(entry) {
    if (entry.picks) this.#board.restore(structuredClone(entry.picks));
    this.#edit(entry);
  }

  /** The board's part has changed. */
  picked() {
    this.#edit({ typed: null, holds: false });
  }

  hold() {
    const holds = !this.entry.holds;
    this.#board.adopt([]);
    this.#edit({ typed: null, holds });
  }

  /** @param {string[]} standing */
  setStanding(standing) {
    this.#edit({ typed: null, standing });
  }

  /** @param {string} typed */
  type(typed) {
    const begun = this.#past.length;
    const goesOn = this.entry.typed !== null && begun > 0;
    this.#edit({ typed }, typingPause);
    if (goesOn) this.#past.length = begun;
  }

  /** @param {string} typed A whole order, in place of the one in hand. */
  replace(typed) {
    this.#edit({ typed });
  }

  /**
   * What is on screen, as the server has it. If that is no whole order, it is the default.
   * @returns {Promise<Understood>}
   */
  async orDefault() {
    const text = this.text.trim() || [this.#prompt?.default, ...this.entry.standing].join("\n");
    return this.understood ?? this.#api.send("POST", "preview", { step: this.#prompt?.step, text });
  }

  async suggest() {
    const changes = this.#changes;
    const { text } = await this.#api.get("suggestion");
    if (changes === this.#changes) this.replace([text, ...this.entry.standing].join("\n"));
  }

  judgeAgain() {
    this.#judge();
  }

  undo() {
    this.entry = this.#past.pop() ?? this.entry;
    this.#board.restore(structuredClone(this.entry.picks));
    this.#judge();
  }

  close() {
    clearTimeout(this.#timer);
    this.#changes++;
  }

  #picks() {
    return structuredClone(this.#board.picks());
  }

  /**
   * @param {Partial<Entry>} change
   * @param {number} [pause]
   */
  #edit(change, pause = 0) {
    const before = this.entry;
    this.entry = { ...before, ...change, picks: this.#picks() };
    if (JSON.stringify(before) !== JSON.stringify(this.entry)) this.#past.push(before);
    this.#judge(pause);
  }

  /** @param {number} [pause] */
  #judge(pause = 0) {
    this.close();
    this.understood = null;
    this.isBeingJudged = true;
    this.#timer = window.setTimeout(() => this.#ask(), pause);
    this.#changed();
  }

  async #ask() {
    const [changes, prompt, order] = [this.#changes, this.#prompt, this.text.trim() && this.text];
    // A board that draws tracks and odds needs them before anything is ordered.
    const text = order || (this.#board.previewed && formOf(prompt, "hold") && "hold");
    /** @type {Understood | null} */
    let answer = null;
    let failure;
    try {
      if (prompt && text)
        answer = await this.#api.send("POST", "preview", {
          step: prompt.step,
          text,
          guess: this.entry.typed !== null,
        });
    } catch (error) {
      failure = error;
    }
    if (changes !== this.#changes) return;
    this.isBeingJudged = false;
    this.understood = this.shown = order ? answer : null;
    this.complaint = failure ? this.#inWords(failure) : "";
    if (failure instanceof Refusal && failure.willPass)
      this.#timer = window.setTimeout(() => this.#ask(), retryPause);
    if (prompt && this.understood && this.entry.typed !== null)
      this.#adopt(prompt, this.understood);
    if (answer) this.#board.previewed?.(answer.plan);
    this.#changed();
  }

  /** @param {unknown} failure */
  #inWords(failure) {
    if (!(failure instanceof Refusal)) return reasonOf(failure);
    if (failure.willPass) return "The umpire cannot be reached just now. Your order is kept.";
    // Somebody who clicked has no use for a line of text.
    return this.entry.typed === null ? failure.reason : failure.message;
  }

  /**
   * Has the board show what was typed.
   * @param {Prompt} prompt
   * @param {Understood} understood
   */
  #adopt(prompt, { text, commands, plan }) {
    const stands = commands.map(({ verb }) => formOf(prompt, verb)?.standing);
    const isPlainHold = (/** @type {(typeof commands)[number]} */ command) =>
      command.verb === "hold" && Object.keys(command.arguments).length === 0;
    const rest = commands.filter((command, index) => !stands[index] && !isPlainHold(command));
    this.#board.adopt(rest, plan);
    this.entry = {
      picks: this.#picks(),
      standing: text.split("\n").filter((_, index) => stands[index]),
      typed: this.entry.typed,
      holds: rest.length === 0,
    };
  }
}
