import { choice, formOf, group, hint, optionsOf } from "../../shell/board-parts.js";
import { capitalised, h } from "../../shell/dom.js";
import { manInWords, surname } from "./men.js";

/** @import {Command, Prompt} from "../../shell/types.js" */
/** @import {Chart, Skirmish} from "./types.js" */

/** @typedef {{verb: string, men: string[], rest: string}} Line */

/** @param {string} verb A man has one order for each matter. */
function matterOf(verb) {
  return verb === "place" ? verb : verb.endsWith("fire") ? "fire" : "move";
}

/** A side's orders as they have been picked so far, and the buttons that pick them. */
export class Orders {
  /** @type {Prompt | null} */
  prompt = null;
  /** @type {Set<string>} */
  selected = new Set();
  /** @type {Line[]} */
  #lines = [];
  #strongMan = "";
  #verb = "";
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

  /** What a click on the ground does. */
  get verb() {
    return this.#verb || (formOf(this.prompt, "place") ? "place" : "run");
  }

  /** The men who can be given an order. */
  get hearing() {
    return this.#men(
      optionsOf(formOf(this.prompt, "run"), "men").filter((id) =>
        this.#chart.men.some((man) => man.id === id),
      ),
    );
  }

  /** @param {string[]} ids Of men or groups. */
  #men(ids) {
    return this.#chart.men
      .filter(
        ({ id, group: own, troops }) =>
          ids.includes(id) || ids.includes(own) || ids.includes(`${troops}s`),
      )
      .map(({ id }) => id);
  }

  /**
   * Picks men, or drops them if they are all picked already. After an order, picking starts afresh.
   * @param {string[]} men
   */
  select(men) {
    const last = this.#lines.at(-1)?.men ?? [];
    const ordered = last.length === this.selected.size && last.every((id) => this.selected.has(id));
    const picked =
      men.every((id) => this.selected.has(id)) && (!ordered || men.length === last.length);
    if (ordered) this.selected.clear();
    for (const id of men) this.selected[picked ? "delete" : "add"](id);
    this.#changed(false);
  }

  /**
   * Gives the picked men an order, in place of any of the same kind.
   * @param {string} verb
   * @param {string} [rest]
   */
  give(verb, rest = "") {
    const able = optionsOf(formOf(this.prompt, verb), "men");
    const men = [...this.selected].filter((id) => able.includes(id));
    if (men.length === 0) return;
    for (const line of this.#lines) {
      if (matterOf(line.verb) === matterOf(verb))
        line.men = line.men.filter((id) => !men.includes(id));
    }
    this.#lines = [...this.#lines.filter((line) => line.men.length > 0), { verb, men, rest }];
    this.#changed(true);
  }

  /**
   * @param {string} place A landmark's id, or a point.
   * @param {boolean} [inZone] In the set-up, men run to a place on which they cannot be put.
   */
  send(place, inZone = false) {
    const verb = this.verb === "place" && !inZone ? "run" : this.verb;
    this.give(verb, `${verb === "place" ? "at" : "to"} ${place}`);
  }

  /** @param {Command[]} commands */
  adopt(commands) {
    this.selected.clear();
    this.#verb = "";
    this.#strongMan =
      commands.find(({ verb }) => verb === "strong man")?.arguments.man?.ids?.[0] ?? "";
    this.#lines = commands.flatMap(({ verb, arguments: { men, point, target } }) => {
      const spot = point?.point;
      const object = spot ? `${spot.x / 10},${spot.y / 10}` : (point ?? target)?.ids?.[0];
      const able = optionsOf(formOf(this.prompt, verb), "men");
      const rest = object ? `${matterOf(verb) === "move" ? "to" : "at"} ${object}` : "";
      return men?.ids
        ? { verb, men: this.#men(men.ids).filter((id) => able.includes(id)), rest }
        : [];
    });
  }

  text() {
    const lines = this.#lines.map(({ verb, men, rest }) =>
      `${verb} ${men.join(", ")} ${rest}`.trim(),
    );
    return (
      [...lines, this.#strongMan && `strong man ${this.#strongMan}`].filter(Boolean).join("\n") ||
      "hold"
    );
  }

  /** @param {string} verb */
  #pickGait(verb) {
    this.#verb = verb;
    // It changes the march that these men have just been given.
    const line = [...this.#lines]
      .reverse()
      .find(({ men, rest }) => rest.startsWith("to ") && men.some((id) => this.selected.has(id)));
    if (line && verb !== "place") this.give(verb, line.rest);
    this.#changed(false);
  }

  /** @param {Skirmish} skirmish */
  #card(skirmish) {
    const { prompt, selected } = this;
    const index =
      selected.size === 1 ? this.#chart.men.findIndex(({ id }) => selected.has(id)) : -1;
    const [one] = selected;
    /** @param {string} verb */
    const able = (verb) => [...selected].some((id) => formOf(prompt, verb, id));
    const landmarks = h(
      "select",
      { "aria-label": "Landmark", onchange: () => this.send(landmarks.value) },
      h("option", { value: "", disabled: true, selected: true }, "or a landmark…"),
      this.#chart.ground.landmarks.map(({ id, name }) => h("option", { value: id }, name)),
    );
    const makeStrong = () => {
      this.#strongMan = one;
      this.#changed(true);
    };
    return h(
      "div",
      { class: "unit-card" },
      index >= 0 && h("p", {}, `${manInWords(this.#chart.men[index], skirmish.men[index])}.`),
      hint(
        this.verb === "place"
          ? "Pick a spot in their dashed zone to stand on, or one beyond it to run to."
          : "Pick a spot to go to, or an enemy to fire at. Yellow is one move, and pink is in range.",
      ),
      group("Go", [
        ...["place", "run", "walk", "crawl"].map(
          (verb) =>
            able(verb) &&
            choice(capitalised(verb), verb, verb === this.verb, () => this.#pickGait(verb)),
        ),
        this.verb !== "place" && landmarks,
      ]),
      group("Or", [
        ...["halt", "hold fire", "open fire"].map((verb) =>
          choice(capitalised(verb), verb, false, () => this.give(verb)),
        ),
        index >= 0 &&
          formOf(prompt, "strong man", one) &&
          choice("Strong Man", "strong", this.#strongMan === one, makeStrong),
      ]),
    );
  }

  /** @param {Skirmish} skirmish */
  controls(skirmish) {
    const { hearing, selected } = this;
    /** @type {(label: string, key: string, men: string[]) => HTMLElement | false} */
    const pick = (label, key, men) =>
      men.length > 0 &&
      choice(
        label,
        `pick-${key}`,
        men.every((id) => selected.has(id)),
        () => this.select(men),
      );
    const clear = () => {
      this.adopt([]);
      this.#changed(true);
    };
    const mission = this.#chart.missions.find(({ id }) => id === skirmish.mission);
    const advice =
      skirmish.turn === 0
        ? `${mission?.help} Pick a group, or men one by one, to place them or give their first march.`
        : "Pick a group, or men one by one. The rest carry on with their last orders.";
    return [
      h(
        "div",
        { class: "choices roster", role: "group", "aria-label": "Your groups" },
        pick("All", "all", hearing),
        this.#chart.groups.map(({ id, name }) =>
          pick(
            name,
            id,
            this.#men([id]).filter((man) => hearing.includes(man)),
          ),
        ),
        this.text() !== "hold" && choice("Clear", "clear", false, clear),
      ),
      h(
        "div",
        { class: "choices roster names", role: "group", "aria-label": "Your men" },
        this.#chart.men.map(
          (man) => hearing.includes(man.id) && pick(surname(man), man.id, [man.id]),
        ),
      ),
      selected.size > 0
        ? this.#card(skirmish)
        : hint(
            hearing.length > 0
              ? advice
              : "Nobody is in earshot of a leader, so every man carries on.",
          ),
    ];
  }
}
