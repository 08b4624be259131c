import { reasonOf, Refusal } from "../kit/api.js";
import {
  answerInWords,
  comeToTheSame,
  questionsOn,
  readFigures,
  tidied,
  verdictKey,
  writeFigures,
} from "./sheet-figures.js";

/** @import {SeatApi} from "../kit/api.js" */
/** @import {Figures} from "./sheet-figures.js" */
/** @import {Mark} from "./sheet-paper.js" */
/** @import {Sheet, Understood, View} from "../../protocol/schema.js" */

const typingPause = 150;
const retryPause = 1500;
/** Figures that change by themselves cannot be confirmed by a press that was already on its way. */
const pauseToNotice = 800;

/** @param {View} view */
function circumstancesOf({ board, sheets, agreed_sheets }) {
  return JSON.stringify([board, [...sheets, ...agreed_sheets].map(({ entry }) => entry?.text)]);
}

/**
 * One battle's result as the player has it on screen: whatever was last entered, with the player's
 * own changes laid over it. So neither player's figures wipe the other's.
 */
export class ResultDraft {
  /** @type {Understood | null} Null unless the figures as they are now have been found legal. */
  understood = null;
  /** @type {{key?: string, text: string} | null} What is wrong, and with which answer. */
  fault = null;
  /** @type {Figures} */
  changes;
  sheet;
  #view;
  #questions;
  #api;
  #changed;
  #asked = 0;
  #timer = 0;

  /**
   * @param {SeatApi} api
   * @param {View} view
   * @param {Sheet} sheet
   * @param {Figures} changes Those that this browser had kept.
   * @param {() => void} changed
   */
  constructor(api, view, sheet, changes, changed) {
    this.#api = api;
    this.#view = view;
    this.sheet = sheet;
    this.changes = changes;
    this.#changed = changed;
    this.#questions = questionsOn(sheet);
    this.#judge(0);
  }

  /** The opponent's figures, if they are waiting to be confirmed. */
  get theirs() {
    const { entry } = this.sheet;
    return entry && !entry.quick && !this.isAgreed && entry.by !== this.#view.side ? entry : null;
  }

  /** Whether the player can enter anything for this battle now. */
  get isOpen() {
    const { prompt, side, umpiring } = this.#view;
    const by = this.sheet.entry?.by;
    return (
      prompt !== null && (by !== "umpire" || Boolean(umpiring)) && (this.isAgreed || by !== side)
    );
  }

  /** Both sides have given it, and it waits for the turn's other battles. */
  get isAgreed() {
    return this.#view.agreed_sheets.includes(this.sheet);
  }

  get wantsAnswer() {
    return this.isOpen && !this.isAgreed;
  }

  /** The player's own figures make it another result than the one that was entered. */
  get isChanged() {
    const entered = this.#entered;
    return Object.entries(this.changes).some(
      ([key, answer]) => !comeToTheSame(answer, entered[key]),
    );
  }

  /** @returns {Figures} */
  get figures() {
    return { ...this.#entered, ...this.changes };
  }

  /** @returns {Record<string, Mark | undefined>} */
  get marks() {
    const { entry, earlier } = this.sheet;
    const [entered, figures] = [this.#entered, this.figures];
    const before =
      entry && !entry.quick && earlier ? readFigures(this.#questions, earlier.text) : entered;
    /** @type {Record<string, Mark | undefined>} */
    const marks = {};
    for (const question of this.#questions) {
      const { key } = question;
      if (this.fault?.key === key) {
        marks[key] = { kind: "wrong", text: this.fault.text };
      } else if (this.theirs && !comeToTheSame(figures[key], entered[key])) {
        const name = this.theirs.name ?? this.#view.players[this.theirs.by]?.name;
        const text = entered[key]
          ? `${name} has: ${answerInWords(question, entered[key])}`
          : "You add this";
        marks[key] = { kind: "differs", text };
      } else if (!comeToTheSame(before[key], entered[key])) {
        const text = before[key]
          ? `Changed from: ${answerInWords(question, before[key])}`
          : "Added";
        marks[key] = { kind: "changed", text };
      }
    }
    return marks;
  }

  /**
   * @param {View} view
   * @param {Sheet} sheet
   */
  follow(view, sheet) {
    const isNew =
      view.prompt?.step !== this.#view.prompt?.step || sheet.entry?.text !== this.sheet.entry?.text;
    // An umpire's result counts at once, so nobody's figures may slip in under those in hand.
    if (isNew && view.umpiring && Object.keys(this.changes).length > 0) {
      const { figures } = this;
      this.changes = Object.fromEntries(
        this.#questions.map(({ key }) => [key, figures[key] ?? ""]),
      );
    }
    // Whether it ends the game may hang on the turn's other battles, or on a ruling.
    const mayMeanMore = circumstancesOf(view) !== circumstancesOf(this.#view);
    this.#view = view;
    this.sheet = sheet;
    if (isNew || mayMeanMore) this.#judge(this.theirs ? pauseToNotice : 0);
  }

  /**
   * @param {string} key
   * @param {string} answer
   */
  answer(key, answer) {
    this.changes = { ...this.changes, [key]: answer };
    this.#judge(typingPause, key);
    this.#changed();
  }

  dropChanges() {
    this.changes = {};
    this.#judge(0);
    this.#changed();
  }

  close() {
    clearTimeout(this.#timer);
    this.#asked++;
  }

  get #entered() {
    const { entry, earlier } = this.sheet;
    return readFigures(this.#questions, (entry && !entry.quick ? entry : earlier)?.text);
  }

  /**
   * @param {number} pause
   * @param {string} [typing] The key of an answer that is to be left as it is typed.
   */
  #judge(pause, typing) {
    this.close();
    // A change that the entry has caught up with is one no longer, and must not hide a later correction.
    const entered = this.#entered;
    this.changes = Object.fromEntries(
      Object.entries(this.changes).filter(
        ([key, answer]) => key === typing || tidied(answer) !== entered[key],
      ),
    );
    this.understood = this.fault = null;
    this.#timer = window.setTimeout(() => this.#ask(), pause);
  }

  async #ask() {
    const [asked, figures, step] = [this.#asked, this.figures, this.#view.prompt?.step];
    if (!this.isOpen) return;
    const lines = writeFigures(this.#questions, figures);
    const unfit = this.#questions.find(
      ({ key, most }) =>
        most !== undefined && !(/^\d*$/.test(tidied(figures[key])) && Number(figures[key]) <= most),
    );
    if (unfit) {
      this.fault = { key: unfit.key, text: `Give a whole number from 0 to ${unfit.most}.` };
    } else if (figures[verdictKey]) {
      const text = lines.map(({ line }) => line).join("\n");
      const answer = await this.#api
        .send("POST", "preview", { step, text })
        .catch((error) => error);
      if (asked !== this.#asked) return;
      if (answer instanceof Refusal) {
        this.fault = { key: lines[(answer.line ?? 0) - 1]?.key, text: answer.reason };
        if (answer.willPass) this.#timer = window.setTimeout(() => this.#ask(), retryPause);
      } else if (answer instanceof Error) {
        this.fault = { text: reasonOf(answer) };
      } else {
        [this.understood, this.fault] = [answer, null];
      }
    }
    this.#changed();
  }
}
