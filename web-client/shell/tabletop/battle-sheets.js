import { button, fill, h, keepingFocus } from "../kit/dom.js";
import { PreviewBox, sendUnlessEnding, warningsIn } from "../orders/preview-box.js";
import { takeOrder } from "../player/order-in-hand.js";
import { ResultDraft } from "./result-draft.js";
import { adviceOn } from "./sheet-advice.js";
import {
  asksForLosses,
  questionsOn,
  readFigures,
  unitAskedAbout,
  verdictKey,
} from "./sheet-figures.js";
import { SheetPaper } from "./sheet-paper.js";
import { callButton, complaintBox, confirmFirst } from "../kit/widgets.js";
import { opponentOf } from "../kit/words.js";

/** @import {SeatApi} from "../kit/api.js" */
/** @import {SeatMemory} from "../player/memory.js" */
/** @import {Sheet, View} from "../../protocol/schema.js" */
/** @import {Board} from "../board-kit/contract.js" */
/** @import {Scenario} from "../kit/types.js" */

/** @typedef {{draft: ResultDraft, paper: SheetPaper}} Battle */

/** @param {Sheet} sheet */
function identityOf({ title, notes, forces }) {
  return JSON.stringify([title, notes, forces]);
}

/** @param {ResultDraft} draft */
function stateOf({ isAgreed, wantsAnswer, sheet }) {
  if (isAgreed) return "agreed";
  if (!sheet.entry) return "to fight";
  return wantsAnswer ? "to confirm" : "entered";
}

/** The battles that wait to be fought on the table, and the entering and confirming of their results. */
export class BattleSheets {
  /** The sheets, shown in place of the map. One is on screen at a time, and all are printed. */
  element = h("div", {
    class: "battle-sheets",
    tabindex: 0,
    role: "group",
    "aria-label": "Battle sheet",
  });
  /** What to do next, shown in place of the order panel. */
  panel = h("div", { class: "order" });
  bar = h("div", { class: "bar" });
  #api;
  #scenario;
  #board;
  #memory;
  /** @type {View | null} */
  #view = null;
  /** @type {Map<string, Battle>} */
  #battles = new Map();
  #chosen = "";
  /** The sheet whose result is on its way to the server. */
  #sent = "";
  #advised = "";
  #words = new PreviewBox();
  #complaint = complaintBox();
  #others = h("span", { class: "buttons" });
  #enter = callButton("", () => this.#enterResult(), { class: "primary seal" }, this.#complaint);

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
  }

  /** @param {View} view */
  show(view) {
    if (view.status === "suspended") return;
    this.#view = view;
    const old = this.#battles;
    const brought = view.sheet ? takeOrder(view) : null;
    const sheets = [...view.sheets, ...view.agreed_sheets].sort((one, other) =>
      one.title.localeCompare(other.title),
    );
    this.#battles = new Map(
      sheets.map((sheet) => [
        identityOf(sheet),
        old.get(identityOf(sheet)) ?? this.#open(view, sheet, brought),
      ]),
    );
    for (const sheet of sheets) {
      const battle = this.#battles.get(identityOf(sheet));
      battle?.draft.follow(view, sheet);
      battle?.paper.showPlayers(view, sheet);
    }
    for (const [identity, { draft }] of old) if (!this.#battles.has(identity)) draft.close();
    if (String([...old.keys()]) !== String([...this.#battles.keys()])) {
      fill(
        this.element,
        [...this.#battles.values()].map(({ paper }) => paper.element),
      );
      const buttons = h("div", { class: "buttons" }, this.#others, this.#enter);
      fill(this.bar, view.side && view.sheet && [this.#words.element, this.#complaint, buttons]);
    }
    const isDone =
      this.#sent === this.#chosen && !this.#battles.get(this.#chosen)?.draft.wantsAnswer;
    if (isDone || !this.#battles.has(this.#chosen)) this.#chooseNext();
    this.#draw();
  }

  close() {
    for (const { draft } of this.#battles.values()) draft.close();
  }

  /**
   * @param {View} view
   * @param {Sheet} sheet
   * @param {string | null} brought A result that came in the seat's link.
   * @returns {Battle}
   */
  #open(view, sheet, brought) {
    const figures = readFigures(questionsOn(sheet), brought ?? "");
    const kept = figures[verdictKey]
      ? figures
      : (this.#memory.get("results")?.[identityOf(sheet)] ?? {});
    const draft = new ResultDraft(this.#api, view, sheet, kept, () => this.#draw());
    const diagram = sheet.diagram === null ? undefined : this.#board.diagram?.(sheet.diagram);
    const paper = new SheetPaper(this.#scenario, view, sheet, diagram, (key, answer) =>
      draft.answer(key, answer),
    );
    return { draft, paper };
  }

  #chooseNext() {
    const next = [...this.#battles].find(([, { draft }]) => draft.wantsAnswer)?.[0];
    this.#sent = "";
    this.#chosen =
      next ?? (this.#battles.has(this.#chosen) ? this.#chosen : [...this.#battles.keys()][0]);
    this.element.scrollTop = 0;
  }

  #draw() {
    const changes = [...this.#battles].map(([identity, { draft }]) => [identity, draft.changes]);
    this.#memory.set("results", changes.length > 0 ? Object.fromEntries(changes) : null);
    for (const [identity, { draft, paper }] of this.#battles) {
      paper.element.classList.toggle("chosen", identity === this.#chosen);
      paper.show(draft.figures, draft.marks, draft.isOpen);
    }
    const draft = this.#battles.get(this.#chosen)?.draft;
    const view = this.#view;
    if (!draft || !view) return void fill(this.panel);
    const advised = JSON.stringify([
      this.#chosen,
      view.prompt?.step,
      view.sheets.map(({ entry }) => entry),
      view.agreed_sheets.length,
    ]);
    if (advised !== this.#advised) this.#battles.get(this.#chosen)?.paper.showFirstChange();
    if (advised !== this.#advised || !this.panel.hasChildNodes())
      keepingFocus(() => fill(this.panel, this.#advice(view, draft)));
    this.#advised = advised;
    this.#drawBar(draft);
  }

  /** @param {ResultDraft} draft */
  #drawBar({ understood, fault, theirs, isOpen, isAgreed, isChanged, figures, marks, sheet }) {
    const differs = Object.values(marks).some((mark) => mark && mark.kind !== "changed");
    const isSettled = isAgreed && !isChanged;
    const waiting = !isOpen && !isAgreed && sheet.entry && !sheet.entry.quick ? sheet.entry : null;
    this.#words.show(
      understood,
      (understood ?? waiting) && h("p", {}, (understood ?? waiting)?.words),
      isOpen &&
        !figures[verdictKey] &&
        !fault &&
        h(
          "small",
          {},
          `Tick how the battle ended${asksForLosses(sheet) ? ", and fill in any losses" : ""}.`,
        ),
    );
    // The box that is marked may be out of sight.
    const unit = fault?.key && unitAskedAbout(sheet, fault.key);
    fill(this.#complaint, unit && `${unit.name}: `, fault?.text);
    this.#enter.disabled = !understood || isSettled;
    fill(
      this.#enter,
      isSettled
        ? "Agreed"
        : waiting
          ? "Entered"
          : !theirs || this.#view?.umpiring
            ? "Enter this result"
            : differs
              ? "Send my changes"
              : "Confirm",
    );
    const drop = () => this.#battles.get(this.#chosen)?.draft.dropChanges();
    const decline = this.#view?.umpiring ? null : "Decline";
    const label = !theirs ? waiting && "Withdraw" : differs ? "Undo mine" : decline;
    if (this.#others.textContent === (label ?? "")) return;
    fill(
      this.#others,
      label && (theirs && differs ? button(label, drop) : this.#withdrawButton(label)),
    );
  }

  /** @param {string} label */
  #withdrawButton(label) {
    const withdraw = () => {
      const sheet = this.#battles.get(this.#chosen)?.draft.sheet;
      return this.#api.command("withdraw", { text: sheet?.entry?.text, battle: sheet?.id });
    };
    return callButton(label, withdraw, {}, this.#complaint);
  }

  /**
   * It is refused if anything has been entered for this battle but what is on screen now.
   * @param {ResultDraft} draft
   * @param {string} text
   */
  #sender({ sheet }, text) {
    const order = { step: this.#view?.prompt?.step, text, answers: sheet.entry?.text ?? "" };
    return () => {
      this.#sent = identityOf(sheet);
      return this.#api.command("order", order);
    };
  }

  /** Confirming sends the figures on screen, which count because they are the same as the opponent's. */
  async #enterResult() {
    const draft = this.#battles.get(this.#chosen)?.draft;
    if (!draft?.understood) return;
    await sendUnlessEnding(
      draft.understood,
      `If it does, it cannot be mended. The result is: ${draft.understood.words}`,
      "Yes, that is the result",
      this.#sender(draft, draft.understood.text),
    );
  }

  /**
   * @param {View} view
   * @param {ResultDraft} draft
   */
  async #askForQuickBattle(view, draft) {
    const { id, entry } = draft.sheet;
    const text = id ? `quick battle at ${id}` : "quick battle";
    const send = this.#sender(draft, text);
    const preview = await this.#api.send("POST", "preview", { step: view.prompt?.step, text });
    const opponent = opponentOf(view);
    const needsConsent = opponent && !opponent.computer && !entry?.quick;
    confirmFirst(
      "Let the dice settle it?",
      [
        ...warningsIn(preview),
        `The server fights this battle, and the figures on the sheet are not used.${needsConsent ? " Your opponent must agree first." : ""}`,
      ],
      "Quick battle",
      send,
    );
  }

  #tabs() {
    const tabs = [...this.#battles].map(([identity, { draft }]) => {
      const choose = () => {
        this.#chosen = identity;
        this.#draw();
      };
      const { title } = draft.sheet;
      return button(
        [title.replace(/^The battle at |, turn \d+$/g, ""), h("small", {}, stateOf(draft))],
        choose,
        {
          class: "choice",
          "aria-pressed": identity === this.#chosen,
          "data-key": `sheet-${title}`,
        },
      );
    });
    return (
      tabs.length > 1 &&
      h("div", { class: "choices sheet-tabs", role: "group", "aria-label": "Battles" }, tabs)
    );
  }

  /**
   * @param {View} view
   * @param {ResultDraft} draft
   */
  #advice(view, draft) {
    const [title, ...rest] = adviceOn(this.#scenario, view, draft, {
      quick: (label, attributes) =>
        callButton(label, () => this.#askForQuickBattle(view, draft), attributes),
      withdraw: (label) => this.#withdrawButton(label),
    });
    return [this.#tabs(), h("h2", { "data-step": view.prompt?.step }, title), ...rest];
  }
}
