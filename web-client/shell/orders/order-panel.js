import { formOf } from "../board-kit/board-parts.js";
import { UnsealedWarning } from "../seat/clock-card.js";
import { button, fileUrl, fill, h, keepingFocus } from "../kit/dom.js";
import { takeOrder } from "../player/order-in-hand.js";
import { OrderDraft } from "./order-draft.js";
import { PreviewBox, sendUnlessEnding, warningsIn } from "./preview-box.js";
import { standingOrders } from "./standing-orders.js";
import { typingHelp } from "./typing-help.js";
import { callButton, complaintBox, confirmFirst, dismissible, shortened } from "../kit/widgets.js";
import { enemyInWords } from "../kit/words.js";

/** @import {SeatApi} from "../kit/api.js" */
/** @import {SeatMemory} from "../player/memory.js" */
/** @import {Entry} from "./order-draft.js" */
/** @import {Prompt, Understood, View} from "../../protocol/schema.js" */
/** @import {Board} from "../board-kit/contract.js" */
/** @import {Scenario} from "../kit/types.js" */

/**
 * An unsealed order, as this browser keeps it.
 * @typedef {object} KeptOrder
 * @property {number} step
 * @property {Entry} entry
 * @property {string} edition That of the client, since another may not read the board's picks.
 * @property {string} text
 * @property {string} words
 * @property {string | null} instead The sealed order that it was to replace, in words.
 * @property {string | null} sent Its text, once Seal has been pressed.
 */

const edition = import.meta.url;

/** @param {Board} board */
function nextIn({ controls }) {
  const next = controls.querySelector("[data-next]");
  return { next, key: next?.getAttribute("data-next") };
}

/** Builds an order, has the server put it into words, and seals it. */
export class OrderPanel {
  /** What became of an order that was overtaken. It outlasts the turn. */
  notice = h("div");
  element = h("div", { class: "order" });
  /** The order in words, and Seal, which is always in the same place. */
  bar = h("div", { class: "bar" });
  #api;
  #scenario;
  #board;
  #memory;
  #redraw;
  #draft;
  /** @type {View | null} Null when nothing is asked. */
  #view = null;
  /** The player is writing an order to take the place of a sealed one. */
  #revising = false;
  /** @type {KeptOrder | null} */
  #kept;
  /** @type {string | null} */
  #sent = null;
  /** @type {ReturnType<typeof standingOrders>} */
  #standing = null;
  /** @type {string | null | undefined} */
  #nextChoice;
  /** A pick is waiting to be put into words. */
  #hasPicked = false;

  #words = new PreviewBox();
  #instead = h("div", { class: "instead" });
  #unsealed = new UnsealedWarning();
  #complaint = complaintBox();
  #presence = h("p", { class: "presence" });
  #text = h("textarea", {
    "aria-label": "Order text",
    rows: 3,
    spellcheck: "false",
    autocapitalize: "off",
    oninput: () => this.#draft.type(this.#text.value),
  });
  #undo = button("Undo", () => this.#draft.undo());
  #hold = button("Hold", () => this.#draft.hold(), {
    class: "choice",
    title: "Give no new orders",
  });
  #seal = callButton(
    "",
    () => this.#sealOrder(),
    { class: "primary seal", "data-key": "seal" },
    this.#complaint,
  );

  /**
   * @param {SeatApi} api
   * @param {Scenario} scenario
   * @param {Board} board
   * @param {SeatMemory} memory
   * @param {() => void} redraw Shows the board again, since `picking` has changed.
   */
  constructor(api, scenario, board, memory, redraw) {
    this.#api = api;
    this.#scenario = scenario;
    this.#board = board;
    this.#memory = memory;
    this.#redraw = redraw;
    this.#draft = new OrderDraft(api, board, () => this.#draftChanged());
    this.#kept = memory.get("order") ?? null;
    // Controls that are already there when one is pressed must not move under the finger.
    board.controls.addEventListener("click", () => (this.#nextChoice = nextIn(board).key), true);
  }

  /** Whether the board should offer choices. */
  get picking() {
    return this.#view !== null && (this.#view.sealed === null || this.#revising);
  }

  /** @param {View} view */
  show(view) {
    const old = this.#view;
    const asked = (this.#view = view.prompt && !view.sheet ? view : null);
    const kept = this.#kept;
    if (kept && kept.step !== asked?.prompt?.step && view.status !== "suspended") {
      this.#keep(null);
      if (kept.sent === null && !view.outcome) this.#tellOvertaken(kept);
    }
    if (asked) fill(this.#presence, presenceOf(this.#scenario, asked));
    if (old?.returned && !asked?.returned) fill(this.notice);
    if (asked?.returned && asked.returned.words !== old?.returned?.words)
      this.#tell(
        `Your order was returned. ${asked.returned.reason} It was: “${asked.returned.words}”`,
      );
    if (old?.prompt?.step !== asked?.prompt?.step) this.#beginStep();
    else if (old && old.sealed !== view.sealed) this.#sealChanged(old.sealed);
    // A ruling or a teammate's part changes what an order means, within one step.
    else if (old && asked && circumstancesOf(old) !== circumstancesOf(asked)) this.#reconsider();
    this.#warnIfUnsealed();
  }

  /**
   * Seals the side with what is on screen, and waits for no teammate.
   * @param {string} consequence
   */
  async sealForTheAbsent(consequence) {
    const view = this.#view;
    const understood = await this.#draft.orDefault();
    if (view) await this.#sealShown(view, understood, consequence);
  }

  /** The board's part of the order has changed. */
  picked() {
    this.#draft.picked();
    this.#hasPicked = true;
    requestAnimationFrame(() => this.#showNextChoice());
  }

  /** On a phone the controls that a pick brings up may be below the fold. */
  #showNextChoice() {
    const { next, key } = nextIn(this.#board);
    if (key !== this.#nextChoice) next?.scrollIntoView({ block: "nearest" });
    // The order's words are yet to come, and will take some of the room.
    this.#nextChoice = this.#draft.isBeingJudged && key !== this.#nextChoice ? null : key;
  }

  close() {
    this.#draft.close();
    this.#unsealed.show(null);
  }

  #beginStep() {
    const sealed = this.#view?.sealed ?? null;
    const kept = this.#view && (sealed === null || this.#kept?.sent !== sealed) ? this.#kept : null;
    this.#sent = null;
    const brought = this.#view && takeOrder(this.#view);
    const isInHand = kept !== null || (brought !== null && brought !== sealed);
    this.#start(sealed ?? (this.#view?.returned?.text || null), isInHand && sealed !== null);
    if (brought !== null && brought !== sealed) return this.#draft.replace(brought);
    if (!kept || (this.#view?.returned && kept.sent !== null)) return;
    const typed = kept.text || null;
    this.#draft.resume(
      kept.edition === edition ? kept.entry : { ...kept.entry, picks: null, typed },
    );
  }

  #reconsider() {
    if (!this.picking) this.#draw();
    this.#redraw();
    this.#draft.judgeAgain();
  }

  /** @param {string | null} before */
  #sealChanged(before) {
    const sealed = this.#view?.sealed ?? null;
    const inHand = this.#kept !== null && this.#draft.understood?.text !== sealed;
    // An order that has been unsealed stays on the desk.
    const unsealed = this.#view?.returned ? this.#view.returned.text || null : before;
    if (!inHand) return this.#start(sealed ?? unsealed, false);
    if (sealed !== null && sealed !== this.#sent) {
      this.#tell(
        `This has been sealed ${this.#view?.sealer ? `by ${this.#view.sealer}` : "from another device or by mail"}: “${this.#view?.sealed_words}” It stands unless you seal another.`,
      );
    }
    this.#revising = sealed !== null;
    this.#draw();
    this.#draftChanged();
  }

  /**
   * @param {string | null} text
   * @param {boolean} revising
   */
  #start(text, revising) {
    this.#revising = revising;
    this.#board.adopt([]);
    this.#draw();
    this.#draft.begin(this.#view?.prompt ?? null, text);
  }

  /** @param {KeptOrder | null} kept */
  #keep(kept) {
    this.#kept = kept;
    this.#memory.set("order", kept);
  }

  /** @param {string} text */
  #tell(text) {
    fill(this.notice, dismissible("overtaken", text));
    this.notice.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeptOrder} kept */
  #tellOvertaken({ instead, words }) {
    this.#tell(
      instead
        ? `The turn was played while you were changing your order, so the sealed one was carried out: “${instead}”`
        : `The game moved on before the order that you began here was sealed${words ? `: “${words}”` : "."}`,
    );
  }

  #draftChanged() {
    const view = this.#view;
    if (!view?.prompt) return;
    const { entry, text, shown, understood, complaint, canUndo } = this.#draft;
    const step = view.prompt.step;
    if (this.picking && (canUndo || entry.typed || this.#revising)) {
      const sent = understood?.text === this.#sent ? this.#sent : null;
      const words = shown?.words ?? "";
      this.#keep({ step, entry, edition, text, words, instead: view.sealed_words, sent });
    } else if (this.#kept) {
      this.#keep(null);
    }
    if (this.#text.value !== text) this.#text.value = text;
    this.#seal.disabled = !understood || !this.picking;
    this.#undo.disabled = !canUndo;
    this.#hold.setAttribute("aria-pressed", String(entry.holds));
    this.#standing?.draw();
    fill(this.#complaint, complaint);
    const words = this.picking ? shown?.words : view.sealed_words;
    this.#words.show(
      shown,
      words && h("p", {}, words),
      shown?.notes.map((note) => h("small", {}, note)),
      !words && !complaint && !text && h("small", {}, this.#nothingYet(view.prompt)),
    );
    if (this.#hasPicked && !this.#draft.isBeingJudged) {
      this.#hasPicked = false;
      requestAnimationFrame(() => this.#showNextChoice());
    }
    this.#offerInstead((this.picking && understood?.instead) || []);
    this.#warnIfUnsealed();
  }

  /** @param {NonNullable<Understood["instead"]>} others */
  #offerInstead(others) {
    fill(
      this.#instead,
      others.map(({ label, text }) =>
        button(label, () => this.#draft.replace(text), { class: "choice" }),
      ),
    );
  }

  #warnIfUnsealed() {
    const isReady = this.#view?.sealed === null && this.#draft.shown !== null;
    this.#unsealed.show(isReady ? this.#view : null);
  }

  /** @param {Prompt} prompt */
  #nothingYet(prompt) {
    return `Nothing is ordered yet.${formOf(prompt, "hold") ? " To give no new orders, press Hold and then Seal." : ""}`;
  }

  async #sealOrder() {
    const [view, understood] = [this.#view, this.#draft.understood];
    if (view && understood) await this.#sealShown(view, understood);
  }

  /**
   * Every button that seals comes this way. It asks first, once, about whatever needs asking.
   * @param {View} view As the player saw it.
   * @param {Understood} understood
   * @param {string} [forAbsent] What it means that the side is sealed without its absent members.
   */
  async #sealShown(view, understood, forAbsent) {
    // If it has been changed meanwhile, the refusal shows the change, and a second press replaces that.
    let seen = view;
    const send = () =>
      this.#send(seen, understood, Boolean(forAbsent)).finally(() => (seen = this.#view ?? seen));
    const words = `Your order: “${understood.words}”`;
    const replaces =
      view.sealer &&
      view.sealed !== understood.text &&
      `${view.sealer} has sealed this: “${view.sealed_words}” Yours would take its place, and the team is told.`;
    if (!forAbsent && !replaces) return sendUnlessEnding(understood, words, "Yes, seal it", send);
    confirmFirst(
      forAbsent ? "Seal for the absent?" : `Replace the order of ${view.sealer}?`,
      [...warningsIn(understood), [forAbsent, replaces, words].filter(Boolean).join(" ")],
      forAbsent ? "Seal the side" : "Replace it",
      send,
    );
  }

  /**
   * @param {View} view As the player saw it.
   * @param {Understood} understood
   * @param {boolean} forAbsent
   */
  async #send(view, { step, text }, forAbsent) {
    const isAwaited = view.waiting_for.includes(view.side ?? "");
    const forTeam = view.team && {
      replaces: view.sealed ?? "",
      for_absent: forAbsent || (isAwaited ? false : undefined),
    };
    this.#sent = text;
    this.#draftChanged();
    const kept = this.#kept;
    fill(this.notice);
    try {
      await this.#api.command("order", { step, text, ...forTeam });
    } catch (error) {
      this.#sent = null;
      if (this.#view?.prompt?.step !== step) return void (kept && this.#tellOvertaken(kept));
      this.#draftChanged();
      throw error;
    }
    // The same order sealed again changes no view.
    if (this.#view?.prompt?.step === step && this.#revising && text === this.#view.sealed)
      this.#start(text, false);
  }

  #draw() {
    const view = this.#view;
    const prompt = view?.prompt;
    this.#standing = this.#nextChoice = null;
    this.#words.shorten();
    this.#redraw();
    keepingFocus(() => {
      fill(this.element, prompt && (this.picking ? this.#desk(prompt) : this.#envelope()));
      fill(
        this.bar,
        prompt && [
          this.#unsealed.element,
          this.#words.element,
          this.#instead,
          this.#complaint,
          h("div", { class: "buttons" }, this.#buttons(view, prompt)),
        ],
      );
    });
  }

  /**
   * @param {View} view
   * @param {Prompt} prompt
   */
  #buttons(view, prompt) {
    const label = this.#revising ? ["Seal", " this instead"] : ["Seal", " the order"];
    fill(
      this.#seal,
      h("img", { src: fileUrl("seal.svg"), alt: "" }),
      this.picking ? shortened(label[0], label[1]) : "Sealed",
    );
    if (!this.picking) {
      const unseal = () => this.#api.command("unseal", { step: prompt.step });
      const title = "Withdraw the order. Your opponent sees that you are not ready.";
      return [
        button("Change it", () => this.#start(this.#view?.sealed ?? null, true)),
        callButton("Break the seal", unseal, { title }, this.#complaint),
        this.#seal,
      ];
    }
    const suggest = () => this.#draft.suggest();
    return [
      this.#undo,
      formOf(prompt, "hold") && this.#hold,
      this.#revising
        ? button("Keep the old", () => this.#start(this.#view?.sealed ?? null, false))
        : view.options.suggestions === "on" && callButton("Suggest", suggest, {}, this.#complaint),
      this.#seal,
    ];
  }

  #envelope() {
    return [
      h(
        "div",
        { class: "envelope" },
        h("img", { src: fileUrl("seal.svg"), alt: "" }),
        h(
          "div",
          {},
          h(
            "h2",
            {},
            this.#view?.sealer ? `Sealed by ${this.#view.sealer}` : "Your order is sealed",
          ),
          this.#presence,
        ),
      ),
    ];
  }

  /** @param {Prompt} prompt */
  #desk(prompt) {
    this.#standing = standingOrders({
      api: this.#api,
      scenario: this.#scenario,
      prompt,
      draft: this.#draft,
    });
    return [
      h("h2", { "data-step": prompt.step }, prompt.title),
      this.#board.controls,
      this.#presence,
      this.#standing?.element,
      typingHelp(this.#api, this.#scenario, prompt, this.#text),
    ];
  }
}

/** @param {View} view */
function circumstancesOf({ umpire, team, board, sealer }) {
  return umpire || team
    ? JSON.stringify([board, sealer, team?.map(({ sealed_words }) => sealed_words)])
    : "";
}

/**
 * @param {Scenario} scenario
 * @param {View} view
 */
function presenceOf(scenario, view) {
  const isOpponent = (/** @type {string} */ side) => side !== view.side;
  const name = enemyInWords(scenario, view);
  if (view.waiting_for.some(isOpponent)) return `${name} has not sealed yet.`;
  return view.sealed_by.some(isOpponent) && `${name} has sealed an order.`;
}
