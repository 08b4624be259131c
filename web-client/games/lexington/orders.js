import { formOf, optionsOf, toggled } from "../../shell/board-kit/board-parts.js";

/** @import {Command, Prompt} from "../../protocol/schema.js" */
/** @import {Man, PlannedMan, Spot} from "../../protocol/lexington.js" */
/** @import {Chart} from "./types.js" */

/** @typedef {{verb: string, men: string[], rest: string}} Line */

/** @param {string} verb A man has one order for each matter. */
function matterOf(verb) {
  return verb === "place" ? verb : verb.endsWith("fire") ? "fire" : "move";
}

/** @param {Spot} spot */
export function writeSpot({ x, y }) {
  return `${Math.round(x) / 10},${Math.round(y) / 10}`;
}

/** A side's orders as they have been picked so far. */
export class Orders {
  /** @type {Prompt | null} */
  prompt = null;
  /** @type {Man[]} With the orders that are in force. */
  men = [];
  /** @type {PlannedMan[]} What the server made of the last order that was legal. */
  plan = [];
  /** @type {string[]} */
  selected = [];
  /** @type {Line[]} */
  lines = [];
  strongMan = "";
  /** The gait, or "place", that has been chosen for the selected men. */
  #verb = "";
  /** The selected men have been given an order, so picking starts afresh. */
  #given = false;
  #chart;
  #changed;

  /**
   * @param {Chart} chart
   * @param {(edited: boolean) => void} changed
   */
  constructor(chart, changed) {
    this.#chart = chart;
    this.#changed = changed;
  }

  get planned() {
    return this.plan.filter(({ id }) => this.selected.includes(id));
  }

  /** What a click on the ground does. Men who are on the move keep their gait. */
  get verb() {
    if (this.#verb) return this.#verb;
    if (formOf(this.prompt, "place")) return "place";
    const [gait, other] = new Set(
      this.planned.filter(({ way }) => way.length > 1).map((man) => man.gait),
    );
    return gait && !other && this.allCan(gait) ? gait : "run";
  }

  /** The men who can be given an order. */
  get hearing() {
    return optionsOf(formOf(this.prompt, "run"), "men").filter((id) =>
      this.#chart.men.some((man) => man.id === id),
    );
  }

  /** @param {string} verb */
  allCan(verb) {
    return this.selected.every((id) => formOf(this.prompt, verb, id));
  }

  /** @param {string[]} ids Of men or groups. */
  menIn(ids) {
    return this.#chart.men
      .filter(
        ({ id, group, troops }) =>
          ids.includes(id) || ids.includes(group) || ids.includes(`${troops}s`),
      )
      .map(({ id }) => id);
  }

  /**
   * Picks men, or drops them if they are all picked already.
   * @param {string[]} men
   */
  select(men) {
    const same = String(men) === String(this.selected);
    this.selected = toggled(this.#given && !same ? [] : this.selected, ...men);
    this.#given = false;
    this.#verb = "";
    this.#changed(false);
  }

  /**
   * Gives men an order, in place of any of the same kind.
   * @param {string} verb
   * @param {string} [rest]
   * @param {string[]} [men]
   */
  give(verb, rest = "", men = this.selected) {
    this.#write(verb, rest, men);
    this.#changed(true);
  }

  /**
   * @param {string} place A landmark's id, or a point.
   * @param {string[]} [inZone] In the set-up, the men who can be put there. If none can, all run there.
   */
  send(place, inZone = []) {
    const placing = this.verb === "place" && inZone.length > 0;
    if (this.verb === "place") this.#verb = "run";
    if (placing) this.give("place", `at ${place}`, inZone);
    else this.give(this.verb, `to ${place}`);
  }

  /**
   * It applies at once to men who are on the move, whenever they were sent.
   * @param {string} verb
   */
  pickGait(verb) {
    this.#verb = verb;
    if (verb === "place") return this.#changed(false);
    for (const line of this.lines.filter(({ rest }) => rest.startsWith("to ")))
      this.#write(
        verb,
        line.rest,
        line.men.filter((id) => this.selected.includes(id)),
      );
    for (const { id, goal } of this.#selectedMen) {
      const isSent = this.lines.some(
        (line) => matterOf(line.verb) === "move" && line.men.includes(id),
      );
      if (goal && !isSent) this.#write(verb, `to ${writeSpot(goal)}`, [id]);
    }
    this.#changed(true);
  }

  /** Takes back this turn's orders to the selected men, and ends any that are in force. */
  cancel() {
    for (const matter of ["place", "move", "fire"]) this.#strike(matter, this.selected);
    /** @param {(man: Man) => unknown} test */
    const those = (test) => this.#selectedMen.filter(test).map(({ id }) => id);
    this.#write(
      "halt",
      "",
      those((man) => man.goal),
    );
    this.#write(
      "open fire",
      "",
      those((man) => man.target || man.holds_fire),
    );
    if (this.selected.includes(this.strongMan)) this.strongMan = "";
    this.#changed(true);
  }

  /** @param {string} man */
  toggleStrongMan(man) {
    this.strongMan = this.strongMan === man ? "" : man;
    this.#changed(true);
  }

  /** @param {Command[]} commands */
  adopt(commands) {
    const lines = commands.flatMap(({ verb, arguments: { men, point, target } }) => {
      const object = point?.point ? writeSpot(point.point) : (point ?? target)?.ids?.[0];
      const rest = object ? `${matterOf(verb) === "move" ? "to" : "at"} ${object}` : "";
      return men?.ids
        ? { verb, men: this.menIn(men.ids).filter((id) => formOf(this.prompt, verb, id)), rest }
        : [];
    });
    const strongMan =
      commands.find(({ verb }) => verb === "strong man")?.arguments.man?.ids?.[0] ?? "";
    this.restore({ lines, strongMan, selected: [] });
    this.plan = [];
  }

  picks() {
    return { lines: this.lines, strongMan: this.strongMan, selected: this.selected };
  }

  /** @param {ReturnType<Orders["picks"]>} picks */
  restore(picks) {
    Object.assign(this, picks);
    this.#verb = "";
    this.#given = true;
  }

  text() {
    const lines = this.lines.map(({ verb, men, rest }) =>
      `${verb} ${men.join(", ")} ${rest}`.trim(),
    );
    return [...lines, this.strongMan && `strong man ${this.strongMan}`].filter(Boolean).join("\n");
  }

  get #selectedMen() {
    return this.men.filter(({ id }) => this.selected.includes(id));
  }

  /**
   * @param {string} matter
   * @param {string[]} men
   */
  #strike(matter, men) {
    this.lines = this.lines
      .map((line) =>
        matterOf(line.verb) === matter
          ? { ...line, men: line.men.filter((id) => !men.includes(id)) }
          : line,
      )
      .filter((line) => line.men.length > 0);
  }

  /**
   * @param {string} verb
   * @param {string} rest
   * @param {string[]} men
   */
  #write(verb, rest, men) {
    if (men.length === 0) return;
    this.#strike(matterOf(verb), men);
    this.lines.push({ verb, men, rest });
    this.#given = true;
  }
}
