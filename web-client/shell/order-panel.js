import { reasonOf } from "./api.js";
import { commandForm } from "./command-form.js";
import { button, capitalised, fileUrl, fill, h, keepingFocus } from "./dom.js";
import { callButton, complaintBox } from "./widgets.js";
import { opponentOf } from "./words.js";

/** @import {SeatApi} from "./api.js" */
/** @import {Board, Prompt, Scenario, Understood, View} from "./types.js" */

const typingPause = 300;

/** Builds an order, has the server put it into words, and seals it. */
export class OrderPanel {
  element = h("div", { class: "order" });
  #api;
  #scenario;
  #board;
  #redraw;
  /** @type {View | null} */
  #view = null;
  /** The player is writing an order to take the place of a sealed one. */
  #revising = false;
  /** @type {string[]} */
  #standingLines = [];
  /** @type {Understood | null} */
  #understood = null;
  /** Counts previews, so that a late answer cannot overwrite a newer one. */
  #previews = 0;
  #typingTimer = 0;
  #words = h("p", { class: "order-words", role: "status" });
  #complaint = complaintBox();
  #presence = h("p", { class: "presence" });
  #text = h("textarea", {
    "aria-label": "Order text",
    rows: 3,
    spellcheck: "false",
    autocapitalize: "off",
  });
  #seal = callButton("", () => this.#sealOrder(), { class: "primary seal" }, this.#complaint);

  /**
   * @param {SeatApi} api
   * @param {Scenario} scenario
   * @param {Board} board
   * @param {() => void} redraw Shows the board again, since `picking` has changed.
   */
  constructor(api, scenario, board, redraw) {
    this.#api = api;
    this.#scenario = scenario;
    this.#board = board;
    this.#redraw = redraw;
    this.#text.addEventListener("input", () => {
      this.#forgetPreview();
      this.#typingTimer = window.setTimeout(
        () => this.#preview(this.#text.value, true),
        typingPause,
      );
    });
  }

  /** Whether the board should offer choices. */
  get picking() {
    return Boolean(this.#view?.prompt) && (this.#view?.sealed === null || this.#revising);
  }

  /** @param {View | null} view Null when this panel has nothing to ask. */
  show(view) {
    const old = this.#view;
    this.#view = view;
    if (view) {
      const opponent = opponentOf(view);
      const sealed = view.waiting_for.every((side) => side === view.side);
      const both =
        view.waiting_for.length === 2 ||
        (old?.prompt?.step === view.prompt?.step && this.#presence.hasChildNodes());
      fill(
        this.#presence,
        !sealed
          ? `${opponent?.name} has not sealed yet.`
          : both && `${opponent?.name} has sealed an order.`,
      );
    }
    if (old?.prompt?.step === view?.prompt?.step && old?.sealed === view?.sealed) return;
    this.#revising = false;
    // An order that has been unsealed stays on the desk.
    this.#startFrom(
      view?.sealed ?? (old?.prompt?.step === view?.prompt?.step ? old?.sealed : null),
    );
  }

  /** The board's part of the order has changed. */
  picked() {
    const text = [this.#board.text(), ...this.#standingLines].filter(Boolean).join("\n");
    this.#text.value = text;
    this.#preview(text, false);
  }

  /** @param {string | null | undefined} text */
  #startFrom(text) {
    this.#standingLines = [];
    this.#board.adopt([]);
    this.#draw();
    this.#redraw();
    if (!text) return this.picked();
    this.#text.value = text;
    this.#preview(text, true);
  }

  #forgetPreview() {
    clearTimeout(this.#typingTimer);
    this.#previews++;
    this.#understood = null;
    this.#seal.disabled = true;
  }

  /**
   * @param {string} text
   * @param {boolean} adopt The text did not come from the board, which should now show it.
   */
  async #preview(text, adopt) {
    this.#forgetPreview();
    const number = this.#previews;
    const prompt = this.#view?.prompt;
    /** @type {Understood | null} */
    let understood = null;
    let complaint = "";
    if (prompt && text.trim()) {
      try {
        understood = await this.#api.send("POST", "preview", { step: prompt.step, text });
      } catch (error) {
        // Somebody who clicked has no use for a line number.
        complaint = adopt ? reasonOf(error) : reasonOf(error).replace(/^Line \d+, “.*?”: /, "");
      }
    }
    if (number !== this.#previews) return;
    this.#understood = understood;
    this.#seal.disabled = !understood;
    fill(this.#words, understood?.words);
    fill(this.#complaint, complaint);
    if (prompt && understood && adopt) this.#adopt(prompt, understood);
    if (understood) this.#board.previewed?.(understood.plan);
  }

  /**
   * @param {Prompt} prompt
   * @param {Understood} understood
   */
  #adopt(prompt, { text, commands }) {
    const standing = commands.map(({ verb }) =>
      prompt.choices.some((choice) => choice.standing && choice.verb === verb),
    );
    this.#standingLines = text.split("\n").filter((_, index) => standing[index]);
    this.#board.adopt(commands.filter((_, index) => !standing[index]));
  }

  async #sealOrder() {
    if (!this.#understood) return;
    const { step, text } = this.#understood;
    await this.#api.command("order", { step, text });
    // The same order sealed again changes no view.
    if (this.#revising && text === this.#view?.sealed) this.#revise(false);
  }

  async #suggest() {
    this.#forgetPreview();
    const number = this.#previews;
    const { text } = await this.#api.get("suggestion");
    if (number !== this.#previews) return;
    this.#text.value = [text, ...this.#standingLines].join("\n");
    await this.#preview(this.#text.value, true);
  }

  /** @param {boolean} revising */
  #revise(revising) {
    this.#revising = revising;
    this.#startFrom(this.#view?.sealed);
  }

  #draw() {
    const view = this.#view;
    const prompt = view?.prompt;
    if (!view || !prompt) return void fill(this.element);
    keepingFocus(() =>
      fill(this.element, this.picking ? this.#desk(view, prompt) : this.#envelope(view, prompt)),
    );
  }

  /**
   * @param {View} view
   * @param {Prompt} prompt
   */
  #envelope(view, prompt) {
    return [
      h(
        "div",
        { class: "envelope" },
        h("img", { src: fileUrl("seal.svg"), alt: "" }),
        h("div", {}, h("h2", {}, "Your order is sealed"), h("p", {}, view.sealed_words)),
      ),
      this.#presence,
      this.#complaint,
      h(
        "div",
        { class: "row" },
        button("Change it", () => this.#revise(true), { "data-key": "seal" }),
        callButton(
          "Break the seal",
          () => this.#api.command("unseal", { step: prompt.step }),
          { title: "Withdraw the order. Your opponent sees that you are not ready." },
          this.#complaint,
        ),
      ),
    ];
  }

  /**
   * @param {View} view
   * @param {Prompt} prompt
   */
  #desk(view, prompt) {
    fill(
      this.#seal,
      h("img", { src: fileUrl("seal.svg"), alt: "" }),
      this.#revising ? "Seal this instead" : "Seal the order",
    );
    this.#seal.dataset.key = "seal";
    return [
      h("h2", { "data-step": prompt.step }, prompt.title),
      this.#board.controls,
      h(
        "div",
        { class: "sealing" },
        this.#words,
        this.#complaint,
        h(
          "div",
          { class: "row" },
          this.#seal,
          this.#revising && button("Keep the sealed one", () => this.#revise(false)),
          view.options.suggestions === "on" &&
            callButton("Suggest an order", () => this.#suggest(), {}, this.#complaint),
        ),
      ),
      this.#presence,
      this.#standingOrders(prompt),
      this.#typing(prompt),
    ];
  }

  /** @param {Prompt} prompt */
  #standingOrders(prompt) {
    const choices = prompt.choices.filter(({ standing }) => standing);
    if (choices.length === 0) return null;
    /** @param {string[]} lines */
    const setLines = (lines) => {
      this.#standingLines = lines;
      this.picked();
    };
    const inForce = h("ul");
    return h(
      "details",
      {
        ontoggle: () =>
          fill(
            inForce,
            this.#board.standingOrders?.().map((words) => h("li", {}, words)),
          ),
      },
      h("summary", {}, "Standing orders"),
      inForce,
      choices.map((choice) =>
        commandForm(choice, this.#scenario, (line) => setLines([...this.#standingLines, line])),
      ),
      h(
        "p",
        { class: "hint" },
        "A change is sealed with this order, and lasts until you change it again. ",
        button("Undo changes", () => setLines([]), { class: "plain" }),
      ),
    );
  }

  /** @param {Prompt} prompt */
  #typing(prompt) {
    const help = this.#scenario.verbs.flatMap(({ verb, help: meaning, example }) => {
      const reason = prompt.withheld.find((each) => each.verb === verb)?.reason;
      if (reason) return [h("dt", {}, capitalised(verb)), h("dd", {}, `Not now. ${reason}`)];
      const offered = prompt.choices.some((choice) => choice.verb === verb);
      return offered ? [h("dt", {}, h("code", {}, example)), h("dd", {}, meaning)] : [];
    });
    return h(
      "details",
      {},
      h("summary", {}, "Type the order"),
      this.#text,
      h("dl", { class: "verbs" }, help),
    );
  }
}
