import { reasonOf } from "../kit/api.js";
import { button, fill, h } from "../kit/dom.js";
import { drawLines } from "./log.js";
import { complaintBox } from "../kit/widgets.js";
import { isYourTurn } from "../kit/words.js";

/** @import {SeatApi} from "../kit/api.js" */
/** @import {Frame, View} from "../../protocol/schema.js" */
/** @import {Board} from "../board-kit/contract.js" */
/** @import {Scenario} from "../kit/types.js" */

/**
 * Steps through a game: with one's own eyes during play, and with anybody's after the end. It has a
 * board of its own, so that the order on the live one is left as it is.
 */
export class Replay {
  board;
  element = h("section", { class: "replay" });
  bar = h("div", { class: "bar" });
  #api;
  #scenario;
  #view;
  /** @type {Frame[]} */
  #frames = [];
  /** The event that the player last stepped to, which a change of eyes keeps to. */
  #event = 0;
  #loads = 0;
  #title = h("h2");
  #lines = h("div", { class: "log", role: "status", tabindex: 0 });
  #count = h("small");
  #news = h("p", { class: "notice", role: "status", hidden: true });
  #complaint = complaintBox();
  #slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": "Moment of the game",
    oninput: () => this.#step(0),
  });
  #eyes = h("select", { "aria-label": "Seen by", onchange: () => this.#reload() });

  /**
   * @param {SeatApi} api
   * @param {Scenario} scenario
   * @param {Board} board
   * @param {View} view
   * @param {() => void} leave
   */
  constructor(api, scenario, board, view, leave) {
    this.board = board;
    this.#api = api;
    this.#scenario = scenario;
    this.#view = view;
    fill(
      this.#eyes,
      h("option", { value: "umpire" }, "With the fog lifted"),
      scenario.side_details.map(({ id, name }) =>
        h(
          "option",
          { value: id, selected: !view.outcome && id === view.side },
          `As the ${name} side saw it`,
        ),
      ),
    );
    fill(
      this.element,
      h("div", { class: "row spread" }, this.#title, this.#eyes),
      this.#news,
      this.#complaint,
      this.#lines,
    );
    fill(
      this.bar,
      h(
        "div",
        { class: "stepper" },
        button("◀", () => this.#step(-1), { "aria-label": "Earlier" }),
        this.#slider,
        button("▶", () => this.#step(1), { "aria-label": "Later" }),
      ),
      h(
        "div",
        { class: "row spread" },
        this.#count,
        button("Back to the game", leave, { class: "primary" }),
      ),
    );
  }

  /** A finished game opens at its start, and any other at its last moment. */
  async open() {
    await this.#load();
    this.#go(this.#view.outcome ? 0 : this.#frames.length - 1);
  }

  /** @param {View} view The live one. */
  follow(view) {
    const movedOn =
      JSON.stringify([view.board, view.outcome]) !==
      JSON.stringify([this.#view.board, this.#view.outcome]);
    this.#view = view;
    if (!movedOn) return;
    this.#news.hidden = false;
    const state = view.outcome ? ", and is over" : isYourTurn(view) ? ", and it is your turn" : "";
    fill(this.#news, `The game has moved on${state}.`);
    this.#reload();
  }

  get #seesAll() {
    return Boolean(this.#view.outcome ?? this.#view.umpiring);
  }

  get #viewer() {
    return this.#seesAll ? this.#eyes.value : (this.#view.side ?? "spectator");
  }

  async #load() {
    const load = ++this.#loads;
    const { frames } = await this.#api.get(`history?as=${this.#viewer}`);
    if (load !== this.#loads) return;
    this.#frames = frames;
    this.#slider.max = String(frames.length - 1);
    this.#eyes.hidden = !this.#seesAll;
    fill(this.#title, this.#view.outcome ? "Replay" : "The game so far");
  }

  async #reload() {
    fill(this.#complaint);
    await this.#load().catch((error) => fill(this.#complaint, reasonOf(error)));
    const sofar = this.#frames.filter(({ event }) => event !== null && event <= this.#event);
    if (this.#event) this.#go(sofar.length - 1);
    else this.#step(0);
  }

  /** @param {number} by */
  #step(by) {
    this.#event = this.#go(this.#slider.valueAsNumber + by).event ?? 0;
  }

  /** @param {number} wanted */
  #go(wanted) {
    const index = Math.min(Math.max(wanted, 0), this.#frames.length - 1);
    const frame = this.#frames[index];
    this.#slider.valueAsNumber = index;
    fill(this.#count, `${index + 1} of ${this.#frames.length}`);
    fill(this.#lines, drawLines(frame.log));
    const side = this.#scenario.sides.includes(this.#viewer) ? this.#viewer : null;
    this.board.show({ board: frame.board, side, prompt: null, sealed: false });
    return frame;
  }
}
