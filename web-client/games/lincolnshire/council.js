// The order between two battles: a pace, and the regiments to keep.

import { choice, group, hint } from "../../shell/board-kit/board-parts.js";

/** @import {Campaign} from "../../protocol/lincolnshire.js" */
/** @import {Command} from "../../protocol/schema.js" */

export class CouncilOrder {
  /** @type {Campaign["survivors"]} The player's own. */
  survivors = [];
  #verb = "";
  /** @type {string[]} */
  #units = [];
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  controls() {
    /** @type {(label: string, verb: string) => HTMLElement} */
    const pace = (label, verb) =>
      choice(label, `pace-${verb}`, this.#verb === verb, () => this.#pick(verb, this.#units));
    const regiments = this.survivors.map(({ id, label, as_veterans: veterans }) => {
      const others = this.#units.filter((each) => each !== id);
      const isKept = others.length < this.#units.length;
      return choice(`${label}: ${veterans}`, `keep-${id}`, isKept, () =>
        this.#pick(this.#verb || "rest", isKept ? others : [...others, id]),
      );
    });
    return [
      hint(
        "A fresh army is raised for each battle, and the regiments that you keep join it as veterans. Rest, and you keep two. Press on, and you keep one, but your chit climbs any ladder on its way and misses every chute. The first to reach a town scores.",
      ),
      group("Pace", [pace("Rest", "rest"), pace("Press on", "press on")]),
      group("Keep for the next battle", regiments),
    ];
  }

  /**
   * @param {string} verb
   * @param {string[]} units
   */
  #pick(verb, units) {
    this.restore({ verb, units });
    this.#changed();
  }

  /** @param {Command[]} commands */
  adopt([command]) {
    this.restore({ verb: command?.verb ?? "", units: command?.arguments.units?.ids ?? [] });
  }

  picks() {
    return { verb: this.#verb, units: this.#units };
  }

  /** @param {{verb: string, units: string[]}} picks */
  restore({ verb, units }) {
    this.#verb = verb;
    this.#units = units;
  }

  text() {
    return this.#units.length > 0 ? `${this.#verb} with ${this.#units.join(", ")}` : this.#verb;
  }
}
