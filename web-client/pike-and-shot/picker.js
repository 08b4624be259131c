import { formOf, optionsOf } from "../shell/board-parts.js";

/** @import {Command, Prompt} from "../shell/types.js" */
/** @import {Plan} from "./types.js" */

/** @typedef {{square?: string, facing?: string, verb?: string, target?: string, stands?: boolean}} Entry */

/** The sheet as it has been picked so far, which it writes as order text. */
export class Picker {
  /** @type {Prompt | null} */
  prompt = null;
  /** @type {Plan | null} What the server made of the last sheet that was legal. */
  plan = null;
  /** The id of one of the player's units. */
  selected = "";
  digging = false;
  /** @type {Map<string, Entry>} */
  entries = new Map();
  /** @type {string[]} Whole lines. */
  advances = [];
  /** @type {Set<string>} */
  earthworks = new Set();
  lead = "";
  /** @type {string | null} The manner in which the computer is to fight, or "" for its own. */
  delegate = null;
  #changed;

  /** @param {(edited: boolean) => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {string} unit */
  entry(unit) {
    const entry = this.entries.get(unit) ?? {};
    this.entries.set(unit, entry);
    return entry;
  }

  /** @param {string} unit */
  planned(unit) {
    return this.plan?.units.find(({ id }) => id === unit);
  }

  get #moving() {
    return formOf(this.prompt, "place") ? "place" : "move";
  }

  /** The squares that the selected unit may be sent to. */
  get reach() {
    return this.selected
      ? optionsOf(formOf(this.prompt, this.#moving, this.selected), "square")
      : [];
  }

  /** @param {string} unit */
  select(unit) {
    this.selected = this.selected === unit ? "" : unit;
    this.digging = false;
    this.#changed(false);
  }

  toggleDigging() {
    this.digging = !this.digging;
    this.selected = "";
    this.#changed(false);
  }

  /** @param {() => void} change */
  edit(change) {
    // Handing over in the middle of a battle is a whole order.
    if (!formOf(this.prompt, "delegate")?.repeats) this.delegate = null;
    change();
    this.#changed(true);
  }

  /** @param {string} square */
  moveTo(square) {
    const { stands, verb, target } = this.entry(this.selected);
    const aim = verb === "aim" ? { verb, target } : {};
    this.edit(() => this.entries.set(this.selected, { square, stands, ...aim }));
  }

  /**
   * Picking the same attack again takes it back.
   * @param {string} verb
   * @param {string} target
   */
  attack(verb, target) {
    const entry = this.entry(this.selected);
    const same = entry.verb === verb && entry.target === target;
    this.edit(() => {
      Object.assign(entry, same ? { verb: undefined, target: undefined } : { verb, target });
      if (verb !== "aim") entry.facing = undefined;
    });
  }

  /**
   * A click on an enemy goes through the ways of attacking it.
   * @param {string} target
   */
  pickEnemy(target) {
    const entry = this.entry(this.selected);
    const verbs = (this.planned(this.selected)?.openings ?? [])
      .filter((opening) => opening.target === target)
      .map(({ verb }) => verb);
    const next = entry.target === target ? verbs.indexOf(entry.verb ?? "") + 1 : 0;
    this.attack(verbs[Math.min(next, verbs.length - 1)], target);
  }

  /** @param {string} square */
  dig(square) {
    this.edit(() => this.earthworks.delete(square) || this.earthworks.add(square));
  }

  clear() {
    this.entries.clear();
    this.earthworks.clear();
    this.advances = [];
    this.lead = "";
    this.delegate = null;
  }

  /** @param {Command[]} commands */
  adopt(commands) {
    this.clear();
    this.plan = null;
    this.selected = "";
    this.digging = false;
    for (const { verb, arguments: given } of commands) {
      const [unit, square, facing, target, temper] = [
        "unit",
        "square",
        "facing",
        "target",
        "temper",
      ].map((name) => given[name]?.ids?.[0]);
      const units = given.units?.ids ?? [];
      if (verb === "advance") {
        this.advances.push(
          `advance ${units.join(", ")}${given.squares ? ` by ${given.squares.number}` : ""}`,
        );
      } else if (verb === "dig" && square) this.earthworks.add(square);
      else if (verb === "delegate") this.delegate = temper ?? "";
      else if (verb === "lead" && unit) this.lead = unit;
      else if (unit)
        Object.assign(
          this.entry(unit),
          square && { square },
          facing && { facing },
          target && { verb, target },
        );
      else for (const each of units) this.entry(each).stands = verb === "stand";
    }
  }

  text() {
    const handOver = this.delegate === null ? "" : `delegate ${this.delegate}`.trim();
    if (handOver && !formOf(this.prompt, "delegate")?.repeats) return handOver;
    const lines = [...this.entries].flatMap(([unit, { square, facing, verb, target, stands }]) => [
      square &&
        (this.#moving === "place" ? `place ${unit} at ${square}` : `move ${unit} to ${square}`),
      facing && `face ${unit} ${facing}`,
      verb && `${verb} ${unit} at ${target}`,
      stands !== undefined && `${stands ? "stand" : "give ground"} ${unit}`,
    ]);
    const digs = [...this.earthworks].map((square) => `dig at ${square}`);
    const all = [...lines, ...this.advances, ...digs, this.lead && `lead ${this.lead}`, handOver];
    return all.filter(Boolean).join("\n") || "hold";
  }
}
