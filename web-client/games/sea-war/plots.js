import { formOf, optionsOf, toggled } from "../../shell/board-kit/board-parts.js";

/** @import {Command, Prompt} from "../../protocol/schema.js" */
/** @import {PlannedShip, Ship} from "../../protocol/sea-war.js" */

/** @typedef {{square?: string, heading?: string, squadron?: string[], way?: string, target?: string, boards?: string}} Entry */

/** A fleet's orders as they have been picked so far. */
export class Plots {
  /** @type {Prompt | null} */
  prompt = null;
  /** @type {PlannedShip[]} What the server made of the last order that was legal. */
  plan = [];
  selected = "";
  /** The squares that the selected ship can reach are lit. */
  steering = false;
  /** @type {Record<string, Entry | undefined>} */
  entries = {};
  /** The answer to an offer of battle. */
  answer = "";
  delegates = false;
  #changed;

  /** @param {(edited: boolean) => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {string} ship */
  entry(ship) {
    return this.entries[ship] ?? {};
  }

  /** @param {string} ship */
  planned(ship) {
    return this.plan.find(({ id }) => id === ship);
  }

  get reach() {
    return this.selected && this.steering
      ? optionsOf(formOf(this.prompt, "sail", this.selected), "square")
      : [];
  }

  /** @param {() => void} change */
  edit(change) {
    change();
    this.#changed(true);
  }

  /**
   * Picking a ship again lights her squares if they are dark, and otherwise lets go of her.
   * @param {string} ship
   */
  select(ship) {
    this.selected = this.selected === ship && this.steering ? "" : ship;
    this.steering = true;
    this.#changed(false);
  }

  /**
   * The squares go dark, so that the next tap can be on a ship that lies in one.
   * @param {string} square
   * @param {string} [heading]
   */
  sail(square, heading) {
    this.steering = false;
    this.edit(() => this.#set(this.selected, { square, heading, way: undefined }));
  }

  /**
   * Naming the same enemy again takes the order back.
   * @param {"target" | "boards"} what
   * @param {string} enemy
   */
  mark(what, enemy) {
    const again = this.entry(this.selected)[what] === enemy;
    this.edit(() => this.#set(this.selected, { [what]: again ? undefined : enemy }));
  }

  /** @param {string[]} ships They fall in astern of the selected ship, or if they all have, fall out. */
  follow(ships) {
    const squadron = toggled(this.entry(this.selected).squadron ?? [], ...ships);
    this.edit(() => this.#set(this.selected, { squadron }));
  }

  /**
   * Whether she will, by this order or by one that is in force.
   * @param {Ship} ship
   * @param {string} way "heave to" or "flee".
   */
  goes(ship, way) {
    return way === "flee" ? Boolean(this.planned(ship.id)?.flees) : this.entry(ship.id).way === way;
  }

  /**
   * @param {Ship[]} ships
   * @param {string} way
   */
  toggleWay(ships, way) {
    const allDo = ships.every((ship) => this.goes(ship, way));
    this.steering = false;
    this.edit(() => {
      for (const ship of ships)
        this.#set(ship.id, {
          square: undefined,
          way: !allDo ? way : way === "flee" ? this.#stop(ship) : undefined,
        });
    });
  }

  /**
   * Takes back this turn's orders, and ends a flight that is in force.
   * @param {Ship[]} ships
   */
  cancel(ships) {
    const ids = ships.map(({ id }) => id);
    this.edit(() => {
      for (const [id, entry] of Object.entries(this.entries))
        this.#set(id, { squadron: entry?.squadron?.filter((each) => !ids.includes(each)) });
      for (const ship of ships) this.entries[ship.id] = { way: this.#stop(ship) };
    });
  }

  /**
   * @param {Command[]} commands
   * @param {unknown} plan It says which line each ship obeys, where several name her.
   */
  adopt(commands, plan) {
    const delegates = commands.some(({ verb }) => verb === "delegate");
    this.restore({ entries: {}, answer: commands[0]?.verb ?? "", delegates, selected: "" });
    this.previewed(plan);
    for (const { verb, arguments: given } of commands) {
      const [ship = "", square, heading, target] = ["ship", "square", "heading", "target"].map(
        (name) => given[name]?.ids?.[0],
      );
      const squadron = this.plan.flatMap(({ id, leader }) =>
        leader === ship && id !== ship ? id : [],
      );
      if (verb === "sail") this.#set(ship, { square, heading, squadron });
      if (target) this.#set(ship, { [verb === "fire" ? "target" : "boards"]: target });
    }
    for (const { id, obeys } of this.plan)
      if (obeys && obeys !== "sail") this.#set(id, { way: obeys });
  }

  /** @param {unknown} plan */
  previewed(plan) {
    this.plan = /** @type {{ships: PlannedShip[]} | null} */ (plan)?.ships ?? [];
  }

  picks() {
    const { entries, answer, delegates, selected } = this;
    return { entries, answer, delegates, selected };
  }

  /** @param {ReturnType<Plots["picks"]>} picks */
  restore(picks) {
    Object.assign(this, picks, { steering: false });
  }

  text() {
    if (formOf(this.prompt, "fight")) return this.answer;
    const lines = Object.keys(this.entries).flatMap((ship) => {
      const { square, heading, squadron, way, target, boards } = this.entry(ship);
      return [
        square &&
          `sail ${ship} to ${square}${heading ? ` heading ${heading}` : ""}${squadron?.length ? ` with ${squadron.join(", ")}` : ""}`,
        way && `${way} ${ship}`,
        target && `fire ${ship} at ${target}`,
        boards && `board ${boards} with ${ship}`,
      ];
    });
    return [...lines, this.delegates && "delegate"].filter(Boolean).join("\n");
  }

  /**
   * @param {string} ship
   * @param {Entry} change
   */
  #set(ship, change) {
    this.entries[ship] = { ...this.entry(ship), ...change };
  }

  /**
   * Only another move ends a flight.
   * @param {Ship} ship
   */
  #stop({ id, fleeing }) {
    return fleeing && formOf(this.prompt, "heave to", id) ? "heave to" : undefined;
  }
}
