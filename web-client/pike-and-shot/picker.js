import { formOf, optionsOf } from "../shell/board-kit/board-parts.js";

/** @import {Command, Prompt} from "../protocol/schema.js" */
/** @import {Plan, Unit} from "../protocol/pike-and-shot.js" */

/** @typedef {{square?: string, facing?: string, verb?: string, target?: string, stands?: boolean}} Entry */

/** The sheet as it has been picked so far, which it writes as order text. */
export class Picker {
  /** @type {Prompt | null} */
  prompt = null;
  /** @type {Plan | null} What the server made of the last sheet that was legal. */
  plan = null;
  /** The id of one of the player's units. */
  selected = "";
  /** The squares that it can reach are lit. */
  moving = false;
  digging = false;
  /** @type {Map<string, Entry>} */
  entries = new Map();
  /** @type {{units: string[], by?: number}[]} */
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

  get #moveVerb() {
    return formOf(this.prompt, "place") ? "place" : "move";
  }

  /** @param {string} unit */
  reachOf(unit) {
    return optionsOf(formOf(this.prompt, this.#moveVerb, unit), "square");
  }

  get reach() {
    return this.selected && this.moving ? this.reachOf(this.selected) : [];
  }

  /** @param {string} unit */
  hasOrders(unit) {
    const advances = this.advances.some(({ units }) => units.includes(unit));
    return (
      advances ||
      this.lead === unit ||
      Object.values(this.entry(unit)).some((value) => value !== undefined)
    );
  }

  /**
   * Picking a unit again lights its squares if they are dark, and otherwise lets go of it.
   * @param {string} unit
   */
  select(unit) {
    this.selected = this.selected === unit && this.moving ? "" : unit;
    this.moving = true;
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
    this.edit(() => this.#send(this.selected, square));
  }

  /**
   * @param {Unit} one
   * @param {Unit} other
   */
  swap(one, other) {
    this.edit(() => {
      this.#send(one.id, other.square);
      this.#send(other.id, one.square);
    });
  }

  /**
   * An attack that was picked from another square is dropped, since it may not be possible from this.
   * @param {string} unit
   * @param {string | undefined} square
   */
  #send(unit, square) {
    const { facing, stands, verb, target } = this.entry(unit);
    this.entries.set(unit, { square, facing, stands, ...(verb === "aim" && { verb, target }) });
    this.moving = false;
  }

  /**
   * Takes back all that this turn's orders have it do, and ends an order to stand fast.
   * @param {Unit} unit
   */
  cancel({ id, stands }) {
    this.edit(() => {
      this.entries.set(id, stands ? { stands: false } : {});
      this.advances = this.advances
        .map((advance) => ({ ...advance, units: advance.units.filter((each) => each !== id) }))
        .filter(({ units }) => units.length > 0);
      if (this.lead === id) this.lead = "";
    });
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
    const next = entry.target === target ? verbs.findIndex((verb) => verb === entry.verb) + 1 : 0;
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
        this.advances.push({ units, by: given.squares?.number });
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

  /** @param {unknown} plan */
  previewed(plan) {
    this.plan = /** @type {Plan | null} */ (plan);
  }

  picks() {
    const { advances, lead, delegate, selected } = this;
    const entries = [...this.entries].filter(([unit]) => this.hasOrders(unit));
    return { entries, earthworks: [...this.earthworks], advances, lead, delegate, selected };
  }

  /** @param {ReturnType<Picker["picks"]>} picks */
  restore(picks) {
    Object.assign(this, picks, {
      entries: new Map(picks.entries),
      earthworks: new Set(picks.earthworks),
      moving: false,
    });
  }

  text() {
    const handOver = this.delegate === null ? "" : `delegate ${this.delegate}`.trim();
    if (handOver && !formOf(this.prompt, "delegate")?.repeats) return handOver;
    const lines = [...this.entries].flatMap(([unit, { square, facing, verb, target, stands }]) => [
      square &&
        (this.#moveVerb === "place" ? `place ${unit} at ${square}` : `move ${unit} to ${square}`),
      facing && `face ${unit} ${facing}`,
      verb && `${verb} ${unit} at ${target}`,
      stands !== undefined && `${stands ? "stand" : "give ground"} ${unit}`,
    ]);
    const digs = [...this.earthworks].map((square) => `dig at ${square}`);
    const advances = this.advances.map(
      ({ units, by }) => `advance ${units.join(", ")}${by ? ` by ${by}` : ""}`,
    );
    const all = [...lines, ...advances, ...digs, this.lead && `lead ${this.lead}`, handOver];
    return all.filter(Boolean).join("\n");
  }
}
