import { hint } from "./board-parts.js";
import { button, fill, h, keepingFocus } from "./dom.js";
import { ResultDraft } from "./result-draft.js";
import { unitAskedAbout, verdictKey } from "./sheet-figures.js";
import { SheetPaper } from "./sheet-paper.js";
import { callButton, complaintBox, confirmFirst } from "./widgets.js";
import { opponentOf } from "./words.js";

/** @import {SeatApi} from "./api.js" */
/** @import {SeatMemory} from "./memory.js" */
/** @import {Sheet, View} from "../protocol/schema.js" */
/** @import {Board, Scenario} from "./types.js" */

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
  #words = h("div", { class: "order-words", role: "status", tabindex: 0 });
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
    this.#words.addEventListener("click", () => this.#words.classList.toggle("whole"));
  }

  /** @param {View} view */
  show(view) {
    if (view.status === "suspended") return;
    this.#view = view;
    const old = this.#battles;
    const sheets = [...view.sheets, ...view.agreed_sheets].sort((one, other) =>
      one.title.localeCompare(other.title),
    );
    this.#battles = new Map(
      sheets.map((sheet) => [
        identityOf(sheet),
        old.get(identityOf(sheet)) ?? this.#open(view, sheet),
      ]),
    );
    for (const sheet of sheets) this.#battles.get(identityOf(sheet))?.draft.follow(view, sheet);
    for (const [identity, { draft }] of old) if (!this.#battles.has(identity)) draft.close();
    if (String([...old.keys()]) !== String([...this.#battles.keys()])) {
      fill(
        this.element,
        [...this.#battles.values()].map(({ paper }) => paper.element),
      );
      const buttons = h("div", { class: "buttons" }, this.#others, this.#enter);
      fill(this.bar, view.side && view.sheet && [this.#words, this.#complaint, buttons]);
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
   * @returns {Battle}
   */
  #open(view, sheet) {
    const kept = this.#memory.get("results")?.[identityOf(sheet)] ?? {};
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
  #drawBar({ understood, fault, theirs, isOpen, isAgreed, changes, figures, marks, sheet }) {
    const differs = Object.values(marks).some((mark) => mark && mark.kind !== "changed");
    const isSettled = isAgreed && Object.keys(changes).length === 0;
    const waiting = !isOpen && !isAgreed && sheet.entry && !sheet.entry.quick ? sheet.entry : null;
    fill(
      this.#words,
      understood?.ending && h("strong", { class: "warning" }, understood.ending),
      (understood ?? waiting) && h("p", {}, (understood ?? waiting)?.words),
      isOpen &&
        !figures[verdictKey] &&
        !fault &&
        h("small", {}, "Tick how the battle ended, and fill in any losses."),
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
    const { text, words, ending } = draft.understood;
    const send = this.#sender(draft, text);
    if (!ending) return void (await send());
    confirmFirst(
      "End the game?",
      `${ending} It cannot be mended afterwards. The result is: ${words}`,
      "Yes, that is the result",
      send,
    );
  }

  /**
   * @param {View} view
   * @param {ResultDraft} draft
   */
  #advice(view, draft) {
    const { entry, earlier } = draft.sheet;
    const opponent = opponentOf(view);
    const tabs = [...this.#battles].map(([identity, battle]) => {
      const choose = () => {
        this.#chosen = identity;
        this.#draw();
      };
      const { title } = battle.draft.sheet;
      const attributes = {
        class: "choice",
        "aria-pressed": identity === this.#chosen,
        "data-key": `sheet-${title}`,
      };
      return button(
        [title.replace(/^The battle at |, turn \d+$/g, ""), h("small", {}, stateOf(battle.draft))],
        choose,
        attributes,
      );
    });
    /** @type {(title: string, ...rest: import("./dom.js").Child[]) => import("./dom.js").Child[]} */
    const saying = (title, ...rest) => [
      tabs.length > 1 &&
        h("div", { class: "choices sheet-tabs", role: "group", "aria-label": "Battles" }, tabs),
      h("h2", { "data-step": view.prompt?.step }, title),
      ...rest,
    ];
    const askQuick = () =>
      confirmFirst(
        "Let the dice settle it?",
        `The server fights this battle, and the figures on the sheet are not used.${!opponent || opponent.computer || entry?.quick ? "" : " Your opponent must agree first."}`,
        "Quick battle",
        this.#sender(draft, draft.sheet.id ? `quick battle at ${draft.sheet.id}` : "quick battle"),
      );

    if (!view.side)
      return saying("A battle is being fought on the table", entry && h("p", {}, entry.words));
    if (view.umpiring && !draft.isAgreed) {
      const who = entry && view.players[entry.by]?.name;
      return saying(
        entry
          ? `${who} ${entry.quick ? "proposes a quick battle" : "has entered a result"}`
          : "A battle is on the table",
        hint("The players can agree on its result. One that you enter counts at once."),
        button("A quick battle instead…", askQuick, { class: "plain" }),
      );
    }
    if (draft.isAgreed) {
      return saying(
        entry?.quick
          ? "The dice will settle this one"
          : entry?.by === "umpire"
            ? "The umpire has entered this result"
            : "This result is agreed",
        hint(
          `It counts together with the others.${draft.isOpen ? " Until then you can still change it." : ""}`,
        ),
      );
    }
    if (entry?.by === view.side) {
      return entry.quick
        ? saying("You have proposed a quick battle", h("p", {}, this.#withdrawButton("Withdraw")))
        : saying(
            `${view.team ? "Your side has" : "You have"} entered a result`,
            hint(`It counts when ${opponent?.name} confirms it. To change it, withdraw it.`),
          );
    }
    if (entry?.quick) {
      const answers = [button("Agree", askQuick), this.#withdrawButton("Decline")];
      return saying(`${opponent?.name} proposes a quick battle`, h("p", { class: "row" }, answers));
    }
    if (entry) {
      return saying(
        `${opponent?.name} has ${earlier ? "changed the" : "entered a"} result`,
        hint(
          `${earlier ? "The changes are marked. " : ""}Add your own losses or correct the sheet, or confirm it as it is.`,
        ),
      );
    }
    return saying(
      "Fight this battle on your table",
      hint(
        `The campaign waits for as long as you need. ${opponent?.computer ? "Then enter the result." : "Either of you can enter the result, or each your own losses, and it counts once you agree."}`,
      ),
      button("A quick battle instead…", askQuick, { class: "plain" }),
    );
  }
}
