import { choice, formOf, group, hint, optionsOf } from "../../shell/board-kit/board-parts.js";
import { capitalised } from "../../shell/kit/dom.js";
import { placeName } from "./land.js";
import { commanderName } from "./pieces.js";

/** @import {Command, Prompt} from "../../protocol/schema.js" */
/** @import {Chart} from "./types.js" */

/** The marches that have been picked so far, by either side. */
export class Marches {
  /** @type {Prompt | null} */
  prompt = null;
  /** @type {Map<string, string[]>} The squares for each commander. */
  routes = new Map();
  #selected = "";
  #pikes = false;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  get #forms() {
    return this.prompt?.choices.filter(({ verb }) => verb === "march") ?? [];
  }

  /** The Covenant commanders who can be given a march. */
  get armies() {
    return this.#forms.flatMap((form) => optionsOf(form, "army"));
  }

  /** Of several armies none is selected at first, so that a tap on one is never a march to its square. */
  get selected() {
    return this.#selected || (this.armies.length > 1 ? "" : (this.armies[0] ?? "montrose"));
  }

  get #firstSteps() {
    const forms = this.#forms.filter(
      (form) => this.armies.length === 0 || optionsOf(form, "army").includes(this.selected),
    );
    return forms.flatMap((form) => optionsOf(form, "square"));
  }

  get #secondSteps() {
    const [first] = this.routes.get("montrose") ?? [];
    return first ? optionsOf(formOf(this.prompt, "march", first), "then") : [];
  }

  /** The squares that a click would send the selected army to. */
  get reach() {
    return [...new Set([...this.#firstSteps, ...this.#secondSteps])];
  }

  /** @param {() => void} change */
  #edit(change) {
    change();
    this.#changed();
  }

  /** @param {string} commander */
  select(commander) {
    this.#edit(() => (this.#selected = this.#selected === commander ? "" : commander));
  }

  /**
   * A square that is next to a forced march's first is its second. One that is picked again is dropped.
   * @param {string} square
   */
  pick(square) {
    const route = this.routes.get(this.selected) ?? [];
    const next = route.includes(square)
      ? route.slice(0, route.indexOf(square))
      : this.#secondSteps.includes(square)
        ? [route[0], square]
        : [square];
    this.#edit(() => {
      this.routes.set(this.selected, next);
      this.#selected = "";
    });
  }

  /** @param {Command[]} commands */
  adopt(commands) {
    this.routes.clear();
    this.#selected = "";
    this.#pikes = commands.some(({ verb }) => verb === "take pikes");
    for (const {
      arguments: { army, square, then },
    } of commands) {
      if (square?.ids)
        this.routes.set(army?.ids?.[0] ?? "montrose", [...square.ids, ...(then?.ids ?? [])]);
    }
  }

  picks() {
    return { routes: [...this.routes], selected: this.#selected, pikes: this.#pikes };
  }

  /** @param {ReturnType<Marches["picks"]>} picks */
  restore({ routes, selected, pikes }) {
    this.routes = new Map(routes);
    this.#selected = selected;
    this.#pikes = pikes;
  }

  text() {
    const lines = [...this.routes]
      .filter(([, route]) => route.length > 0)
      .map(([id, route]) => `march ${id === "montrose" ? "" : `${id} `}to ${route.join(" then ")}`);
    return [...lines, ...(this.#pikes ? ["take pikes"] : [])].join("\n");
  }

  /** @param {Chart} chart */
  controls(chart) {
    const route = this.routes.get(this.selected) ?? [];
    /** @type {(squares: string[], index: number) => HTMLElement[]} */
    const steps = (squares, index) =>
      squares.map((square) =>
        choice(
          capitalised(placeName(chart, square).replace("the ", "")),
          `step-${index}-${square}`,
          route[index] === square,
          () => this.pick(square),
        ),
      );
    return [
      this.#forms.length > 0 &&
        hint(
          this.armies.length > 0
            ? "Pick each army, and a square for it. The same square again cancels its march."
            : "Pick a square, here or on the map.",
        ),
      group(
        "Army",
        this.armies.map((id) =>
          choice(commanderName(chart, id), `pick-${id}`, id === this.selected, () =>
            this.select(id),
          ),
        ),
      ),
      group("March to", steps(this.#firstSteps, 0)),
      group("And on to", steps(this.#secondSteps, 1)),
      group("Also", [
        formOf(this.prompt, "take pikes") &&
          choice("Take pikes", "pikes", this.#pikes, () =>
            this.#edit(() => (this.#pikes = !this.#pikes)),
          ),
      ]),
    ];
  }
}
