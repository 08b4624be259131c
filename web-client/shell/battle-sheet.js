import { fieldInput, writeCommand } from "./command-form.js";
import { button, capitalised, fill, h } from "./dom.js";
import { callButton, complaintBox } from "./widgets.js";
import { opponentOf, sideName, stateOfPlay } from "./words.js";

/** @import {SeatApi} from "./api.js" */
/** @import {Board, Choice, Command, Prompt, Scenario, Sheet, SheetForce, SheetUnit, View} from "./types.js" */

/**
 * The sheet of a tabletop battle, which is also the form for its result. The form comes from the
 * prompt: a command whose first field is a unit gets a blank on that unit's row, and the other
 * commands that repeat are the verdicts.
 */
export class BattleSheet {
  /** The sheet, shown in place of the map. */
  element = h("article", { class: "battle-sheet", tabindex: 0, "aria-label": "Battle sheet" });
  /** What to do next, shown in place of the order panel. */
  panel = h("div", { class: "order" });
  #api;
  #scenario;
  #board;
  #drawn = "";
  /** @type {(() => string)[]} Each gives a line of the result, or nothing. */
  #blanks = [];
  /** @type {Command[]} */
  #entered = [];

  /**
   * @param {SeatApi} api
   * @param {Scenario} scenario
   * @param {Board} board
   */
  constructor(api, scenario, board) {
    this.#api = api;
    this.#scenario = scenario;
    this.#board = board;
  }

  /**
   * @param {View} view
   * @param {Sheet} sheet
   */
  show(view, sheet) {
    // Drawing it again would wipe what the player has filled in.
    const identity = JSON.stringify([sheet, view.prompt?.step, view.proposal?.text]);
    if (identity === this.#drawn) return;
    this.#drawn = identity;
    this.#blanks = [];
    this.#entered = view.proposal?.commands ?? [];
    const choices = view.prompt?.choices ?? [];
    fill(
      this.element,
      h(
        "header",
        {},
        h("div", {}, h("small", {}, this.#scenario.title), h("h2", {}, sheet.title)),
        button("Print", () => window.print()),
      ),
      h(
        "dl",
        { class: "terms" },
        sheet.notes.flatMap(({ label, text }) => [h("dt", {}, label), h("dd", {}, text)]),
      ),
      sheet.diagram !== null && this.#board.diagram?.(sheet.diagram),
      h(
        "div",
        { class: "forces" },
        sheet.forces.map((force) => this.#force(view, force, choices)),
      ),
      view.prompt && this.#resultForm(view, view.prompt, sheet),
    );
    fill(this.panel, this.#advice(view));
  }

  /**
   * @param {View} view
   * @param {SheetForce} force
   * @param {Choice[]} choices
   */
  #force(view, force, choices) {
    /** @param {SheetUnit} unit */
    const hasBlank = (unit) => choices.some((choice) => isAbout(choice, unit));
    /** @param {SheetUnit} unit */
    const row = (unit) =>
      h(
        "tr",
        {},
        h(
          "th",
          { scope: "row" },
          unit.name,
          h("small", {}, [unit.kind, unit.note].filter(Boolean).join(", ")),
        ),
        h("td", {}, unit.strength || ""),
        h(
          "td",
          {},
          choices
            .filter((choice) => isAbout(choice, unit))
            .map((choice) => this.#unitBlank(choice, unit)),
        ),
      );
    return h(
      "section",
      {},
      h("h3", {}, `${sideName(this.#scenario, force.side)}, ${force.role}`),
      h(
        "p",
        {},
        force.command && `Under ${force.command}. `,
        `Played by ${view.players[force.side]?.name}.`,
      ),
      h(
        "table",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            ["Unit", "Strength", force.units.some(hasBlank) ? "Result" : ""].map((title) =>
              h("th", { scope: "col" }, title),
            ),
          ),
        ),
        h("tbody", {}, [...force.leaders, ...force.units].map(row)),
      ),
    );
  }

  /**
   * What the other player entered for a command, as the values of its fields.
   * @param {Choice} choice
   * @param {string | undefined} first
   */
  #enteredFor(choice, first) {
    return this.#entered
      .filter(({ verb }) => verb === choice.verb)
      .map((command) =>
        (choice.fields ?? []).map(({ name }) =>
          String(command.arguments[name]?.ids?.[0] ?? command.arguments[name]?.number),
        ),
      )
      .find((values) => values[0] === first);
  }

  /**
   * @param {Choice} choice
   * @param {SheetUnit} unit
   */
  #unitBlank(choice, unit) {
    const label = `${unit.name}: ${choice.verb}`;
    const entered = this.#enteredFor(choice, unit.id);
    const field = choice.fields?.[1];
    if (!field) {
      const box = h("input", { type: "checkbox", checked: Boolean(entered), "aria-label": label });
      this.#blanks.push(() => (box.checked ? writeCommand(choice, [unit.id]) : ""));
      return h("label", {}, choice.verb, box);
    }
    const input = fieldInput(field, this.#scenario, label);
    if (entered) input.value = entered[1];
    this.#blanks.push(() => input.value && writeCommand(choice, [unit.id, input.value]));
    return h("label", {}, choice.verb, input);
  }

  /**
   * @param {Choice} choice
   * @param {string | undefined} option
   */
  #verdictBlank(choice, option) {
    const radio = h("input", {
      type: "radio",
      name: "verdict",
      checked: Boolean(this.#enteredFor(choice, option)),
    });
    this.#blanks.unshift(() => (radio.checked ? writeCommand(choice, option ? [option] : []) : ""));
    return h(
      "label",
      {},
      radio,
      capitalised(choice.verb),
      option && `: ${this.#scenario.names[option] ?? option}`,
    );
  }

  /**
   * @param {View} view
   * @param {Prompt} prompt
   * @param {Sheet} sheet
   */
  #resultForm(view, prompt, sheet) {
    const units = sheet.forces.flatMap((force) => [...force.leaders, ...force.units]);
    const verdicts = prompt.choices
      .filter((choice) => choice.repeats && !units.some((unit) => isAbout(choice, unit)))
      .flatMap((choice) =>
        (choice.fields?.[0].options ?? [undefined]).map((option) =>
          this.#verdictBlank(choice, option),
        ),
      );
    const complaint = complaintBox();
    const summary = h("div", { class: "summary" });
    const review = async () => {
      fill(summary);
      const text = this.#blanks
        .map((blank) => blank())
        .filter(Boolean)
        .join("\n");
      if (!verdicts.some((verdict) => verdict.querySelector(":checked")))
        throw new Error("Tick how the battle ended.");
      const { words } = await this.#api.send("POST", "preview", { step: prompt.step, text });
      const enter = () => this.#api.command("order", { step: prompt.step, text });
      fill(
        summary,
        h("p", { class: "order-words" }, words),
        callButton("Enter this result", enter, { class: "primary" }, complaint),
      );
    };
    this.element.oninput = () => fill(summary);
    return [
      h("fieldset", {}, h("legend", {}, "How it ended"), verdicts),
      h(
        "div",
        { class: "entry" },
        callButton(
          view.proposal ? "Review my correction" : "Review the result",
          review,
          {},
          complaint,
        ),
        complaint,
        summary,
      ),
    ];
  }

  /** @param {View} view */
  #advice(view) {
    const { prompt, proposal } = view;
    const complaint = complaintBox();
    const entered = proposal && h("p", { class: "order-words" }, proposal.words);
    if (!prompt) {
      return [
        h(
          "h2",
          {},
          proposal ? "A result has been entered" : "A battle is being fought on the table",
        ),
        entered,
        h("p", { class: "presence" }, `${stateOfPlay(this.#scenario, view)}.`),
      ];
    }
    /** @type {(label: string, text: string, kind?: string) => HTMLElement} */
    const answer = (label, text, kind) =>
      callButton(
        label,
        () => this.#api.command("order", { step: prompt.step, text }),
        { class: kind },
        complaint,
      );
    const opponent = opponentOf(view);
    const title = h("h2", { "data-step": prompt.step }, prompt.title);
    if (proposal) {
      return [
        title,
        h("p", {}, `${opponent?.name} has entered:`),
        entered,
        complaint,
        h("div", { class: "row" }, answer("Confirm", prompt.default, "primary")),
        h("p", { class: "hint" }, "If that is wrong, correct it on the battle sheet."),
      ];
    }
    return [
      title,
      h(
        "p",
        {},
        "The campaign waits for as long as you need. Print the sheet, fight the battle with your own rules, and fill in the result",
        opponent?.computer ? "." : ". It counts once your opponent confirms it.",
      ),
      complaint,
      h(
        "div",
        { class: "row" },
        answer(
          opponent?.computer ? "Roll a quick battle instead" : "Propose a quick battle instead",
          prompt.default,
        ),
      ),
    ];
  }
}

/**
 * @param {Choice} choice
 * @param {SheetUnit} unit
 */
function isAbout(choice, unit) {
  return choice.fields?.[0].options?.includes(unit.id) ?? false;
}
