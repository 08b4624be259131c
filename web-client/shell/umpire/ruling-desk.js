import { randomText, reasonOf, Refusal } from "../kit/api.js";
import { button, fill, h } from "../kit/dom.js";
import { PreviewBox, sendUnlessEnding } from "../orders/preview-box.js";
import { callButton, complaintBox } from "../kit/widgets.js";
import { sideName } from "../kit/words.js";

/** @import {SeatApi} from "../kit/api.js" */
/** @import {SeatMemory} from "../player/memory.js" */
/** @import {RulingPreview} from "../../protocol/schema.js" */
/** @import {Board} from "../board-kit/contract.js" */
/** @import {Scenario} from "../kit/types.js" */

const typingPause = 300;

/** A ruling, from the board or typed: what it would do, who would be told, and the button that makes it. */
export class RulingDesk {
  element = h("div", { class: "order" });
  bar = h("div", { class: "bar" });
  #api;
  #scenario;
  #board;
  #memory;
  /** @type {RulingPreview | null} Null unless the text as it is now can be ruled. */
  #understood = null;
  /** One for each ruling, so that pressing again after a lost answer cannot make it twice. */
  #id = randomText();
  #asked = 0;
  #timer = 0;
  #text = h("textarea", {
    "aria-label": "Ruling text",
    rows: 2,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "award 2 to …",
    oninput: () => this.#change(this.#text.value, typingPause),
  });
  #words = new PreviewBox();
  #complaint = complaintBox();
  #make = callButton(
    "Make the ruling",
    () => this.#rule(),
    { class: "primary seal" },
    this.#complaint,
  );
  #buttons = h(
    "div",
    { class: "buttons" },
    button("Cancel", () => this.#clear()),
    this.#make,
  );

  /**
   * @param {SeatApi} api
   * @param {Scenario} scenario
   * @param {Board} board
   * @param {SeatMemory} memory
   */
  constructor(api, scenario, board, memory) {
    this.#api = api;
    this.#scenario = scenario;
    this.#board = board;
    this.#memory = memory;
    this.#text.value = memory.get("ruling") ?? "";
    const typed = h("details", {}, h("summary", {}, "Type a ruling"), this.#text);
    fill(this.element, h("h2", {}, "Rulings"), board.controls, typed);
  }

  /** @param {boolean} isOpen Rulings can be made now. What one would do may have changed. */
  show(isOpen) {
    this.element.hidden = this.bar.hidden = !isOpen;
    if (isOpen) this.#judge(0);
  }

  /** The board has a whole ruling, or has one no longer. */
  picked() {
    this.#change(this.#board.text(), 0);
  }

  close() {
    clearTimeout(this.#timer);
    this.#asked++;
  }

  /**
   * @param {string} text
   * @param {number} pause
   */
  #change(text, pause) {
    if (this.#text.value !== text) this.#text.value = text;
    this.#memory.set("ruling", text);
    this.#id = randomText();
    this.#understood = null;
    this.#judge(pause);
  }

  #clear() {
    this.#board.adopt([]);
    this.#change("", 0);
  }

  /** @param {number} pause */
  #judge(pause) {
    this.close();
    const [asked, text] = [this.#asked, this.#text.value.trim()];
    this.#make.disabled = !this.#understood;
    if (!text) return void fill(this.bar);
    this.#timer = window.setTimeout(async () => {
      const answer = await this.#api
        .send("POST", "ruling/preview", { text })
        .catch((error) => error);
      if (asked !== this.#asked) return;
      this.#understood = answer instanceof Error ? null : answer;
      this.#draw(
        answer instanceof Refusal ? answer.reason : answer instanceof Error ? reasonOf(answer) : "",
      );
    }, pause);
  }

  /** @param {string} complaint */
  #draw(complaint) {
    const ruled = this.#understood;
    const name = (/** @type {string} */ side) => sideName(this.#scenario, side);
    const told = this.#scenario.sides.map((side) => {
      const lines = ruled?.told[side]?.join(" ");
      const news = lines === ruled?.words ? "is told." : `is told: “${lines}”`;
      return h("small", {}, `${name(side)} ${lines ? news : "is told nothing."}`);
    });
    const warnings = Object.entries(ruled?.returned ?? {}).map(
      ([side, reason]) =>
        `The ${name(side)} side’s sealed order is returned, with the words “${reason}”`,
    );
    this.#words.show({ ...ruled, warnings }, ruled && [h("p", {}, ruled.words), ...told]);
    fill(this.#complaint, complaint);
    this.#make.disabled = !ruled;
    if (!this.bar.firstChild) fill(this.bar, this.#words.element, this.#complaint, this.#buttons);
    // The bar may have grown over the form that is being filled in.
    this.#board.controls.querySelector("[data-next]")?.scrollIntoView({ block: "nearest" });
  }

  async #rule() {
    if (!this.#understood) return;
    const id = this.#id;
    const { text } = this.#understood;
    const send = async () => {
      await this.#api.command("ruling", { id, text });
      if (id === this.#id) this.#clear();
    };
    // The game may have moved on since the preview that is on show. If that has only made the
    // ruling illegal, sending it says so, or finds that it was made and its answer lost.
    const now = await this.#api.send("POST", "ruling/preview", { text }).catch((error) => {
      if (error instanceof Refusal && error.willPass) throw error;
      return {};
    });
    await sendUnlessEnding(now, `The ruling is: ${now.words}`, "Yes, make the ruling", send);
  }
}
