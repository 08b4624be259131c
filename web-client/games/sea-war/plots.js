import { choice, formOf, group, hint, optionsOf } from "../../shell/board-parts.js";
import { capitalised, counted, h } from "../../shell/dom.js";
import { particulars, shipInWords } from "./ships.js";

/** @import {Command, Prompt} from "../../shell/types.js" */
/** @import {Action, Navies, PlannedShip, Ship} from "./types.js" */

/** @typedef {{square?: string, heading?: string, squadron?: Set<string>, way?: string, target?: string, boards?: string}} Entry */

/** A fleet's orders as they have been picked so far, and the buttons that pick them. */
export class Plots {
  /** @type {Prompt | null} */
  prompt = null;
  /** @type {PlannedShip[]} What the server made of the last order that was legal. */
  plan = [];
  selected = "";
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  /** The answer to an offer of battle. */
  #answer = "";
  #delegates = false;
  #changed;

  /** @param {(edited: boolean) => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {string} ship */
  entry(ship) {
    const entry = this.#entries.get(ship) ?? {};
    this.#entries.set(ship, entry);
    return entry;
  }

  /** @param {string} ship */
  planned(ship) {
    return this.plan.find(({ id }) => id === ship);
  }

  get reach() {
    return this.selected ? optionsOf(formOf(this.prompt, "sail", this.selected), "square") : [];
  }

  /** @param {() => void} change */
  #edit(change) {
    change();
    this.#changed(true);
  }

  /** @param {string} ship */
  select(ship) {
    this.selected = this.selected === ship ? "" : ship;
    this.#changed(false);
  }

  /**
   * @param {string} square
   * @param {string} [heading]
   */
  sail(square, heading) {
    this.#edit(() => Object.assign(this.entry(this.selected), { square, heading, way: undefined }));
  }

  /**
   * Naming the same enemy again takes the order back.
   * @param {"target" | "boards"} what
   * @param {string} enemy
   */
  mark(what, enemy) {
    const entry = this.entry(this.selected);
    this.#edit(() => (entry[what] = entry[what] === enemy ? undefined : enemy));
  }

  /** @param {Command[]} commands */
  adopt(commands) {
    this.#entries.clear();
    this.plan = [];
    this.selected = "";
    this.#delegates = commands.some(({ verb }) => verb === "delegate");
    this.#answer = commands[0]?.verb ?? "";
    /** @param {Command} command */
    const breadth = ({ arguments: given }) => given.ships?.ids?.length ?? 1;
    // The lines that name the fewest ships come last, and so replace the others.
    const lines = [...commands].sort((one, other) => breadth(other) - breadth(one));
    for (const { verb, arguments: given } of lines) {
      const [ship = "", square, heading, target] = ["ship", "square", "heading", "target"].map(
        (name) => given[name]?.ids?.[0],
      );
      if (verb === "sail")
        Object.assign(this.entry(ship), {
          square,
          heading,
          way: undefined,
          squadron: new Set(given.squadron?.ids),
        });
      if (target) this.entry(ship)[verb === "fire" ? "target" : "boards"] = target;
      for (const each of given.ships?.ids ?? []) this.entry(each).way = verb;
    }
  }

  text() {
    if (formOf(this.prompt, "fight")) return this.#answer;
    const lines = [...this.#entries].flatMap(
      ([ship, { square, heading, squadron, way, target, boards }]) => [
        square &&
          `sail ${ship} to ${square}${heading ? ` heading ${heading}` : ""}${squadron?.size ? ` with ${[...squadron].join(", ")}` : ""}`,
        way && `${way} ${ship}`,
        target && `fire ${ship} at ${target}`,
        boards && `board ${boards} with ${ship}`,
      ],
    );
    return [...lines, this.#delegates && "delegate"].filter(Boolean).join("\n") || "hold";
  }

  /**
   * @param {string[]} ships
   * @param {string} way
   */
  #toggleWay(ships, way) {
    const on = ships.every((ship) => this.entry(ship).way === way);
    this.#edit(() =>
      ships.forEach((ship) =>
        Object.assign(this.entry(ship), { square: undefined, way: on ? undefined : way }),
      ),
    );
  }

  /**
   * @param {Navies} navies
   * @param {Ship} ship
   */
  #card(navies, ship) {
    const entry = this.entry(ship.id);
    const planned = this.planned(ship.id);
    /** @param {string} id */
    const name = (id) => particulars(navies, id).name;
    const others = optionsOf(formOf(this.prompt, "sail", ship.id), "squadron").filter(
      (id) => id !== ship.id,
    );
    const squadron = (entry.squadron ??= new Set());
    /** @param {string[]} ships */
    const follow = (ships) => () => {
      const all = ships.every((id) => squadron.has(id));
      this.#edit(() => ships.forEach((id) => (all ? squadron.delete(id) : squadron.add(id))));
    };
    const end = entry.square ?? planned?.track.at(-1) ?? ship.square;
    /** @type {(label: string, verb: string) => HTMLElement | undefined} */
    const way = (label, verb) =>
      formOf(this.prompt, verb, ship.id) &&
      choice(label, verb, entry.way === verb, () => this.#toggleWay([ship.id], verb));
    const { target } = entry;
    return h(
      "div",
      { class: "unit-card" },
      h("p", {}, `${shipInWords(navies, ship)}.`),
      hint([
        this.reach.length > 0 && "Pick a lit square to sail there. ",
        "Pick an enemy for her target. Her broadsides cover the red squares.",
      ]),
      group(
        "Heading",
        (planned?.headings ?? []).map((heading) =>
          choice(heading.toUpperCase(), `heading-${heading}`, planned?.heading === heading, () =>
            this.sail(end, heading),
          ),
        ),
      ),
      entry.square &&
        others.length > 0 &&
        group("In line astern", [
          choice(
            "All",
            "line",
            others.every((id) => squadron.has(id)),
            follow(others),
          ),
          ...others.map((id) => choice(name(id), `line-${id}`, squadron.has(id), follow([id]))),
        ]),
      group(
        "If the enemy lay still",
        (planned?.marks ?? []).map(({ target: id, dice, needs, rake }) =>
          choice(
            `${name(id)}: ${counted(dice, "die", "dice")} at ${needs}+${rake === "none" ? "" : `, a ${rake} rake`}`,
            `fire-${id}`,
            target === id,
            () => this.mark("target", id),
          ),
        ),
      ),
      group("Or", [
        way("Heave to", "heave to"),
        way("Flee", "flee"),
        target !== undefined &&
          choice(`Board ${name(target)}`, "board", entry.boards === target, () =>
            this.mark("boards", target),
          ),
        choice("Undo her orders", "undo", false, () =>
          this.#edit(() => this.#entries.delete(ship.id)),
        ),
      ]),
    );
  }

  /**
   * @param {Navies} navies
   * @param {Action} action
   * @param {string | null} side
   */
  controls(navies, action, side) {
    if (action.phase === "offer") {
      return group(
        "Answer",
        (this.prompt?.choices ?? []).map(({ verb }) =>
          choice(
            verb === "delegate" ? "Let the computer fight" : capitalised(verb),
            verb,
            this.#answer === verb,
            () => this.#edit(() => (this.#answer = verb)),
          ),
        ),
      );
    }
    const own = action.ships.filter((ship) => ship.side === side && ship.fate === "afloat");
    const selected = own.find(({ id }) => id === this.selected);
    const runners = optionsOf(formOf(this.prompt, "flee"), "ships");
    const chips = own.map(({ id }) => {
      const chip = choice(particulars(navies, id).name, `chip-${id}`, id === this.selected, () =>
        this.select(id),
      );
      const { square, way, target, boards } = this.entry(id);
      chip.classList.toggle("ordered", Boolean(square ?? way ?? target ?? boards));
      return chip;
    });
    return [
      h("div", { class: "choices roster", role: "group", "aria-label": "Your ships" }, chips),
      selected
        ? this.#card(navies, selected)
        : hint(
            "Pick a ship, here or at sea. Those with no orders hold their course, and fire when they can.",
          ),
      group("Fleet", [
        runners.length > 0 &&
          choice(
            "All flee",
            "all-flee",
            runners.every((id) => this.entry(id).way === "flee"),
            () => this.#toggleWay(runners, "flee"),
          ),
        choice("Clear", "clear", false, () => this.#edit(() => this.adopt([]))),
        choice("Let the computer fight", "delegate", this.#delegates, () =>
          this.#edit(() => (this.#delegates = !this.#delegates)),
        ),
      ]),
    ];
  }
}
