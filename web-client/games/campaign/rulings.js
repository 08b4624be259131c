// The umpire's rulings, as they are picked on the map and beside it. The server judges each.

import { choice, group, hint, toggled } from "../../shell/board-kit/board-parts.js";
import { button, h, svg } from "../../shell/kit/dom.js";
import { placeList } from "./controls.js";
import { faceUp, kindInWords } from "./counters.js";

/** @import {Counter, Situation} from "../../protocol/campaign.js" */
/** @import {Chart} from "./chart.js" */

/** @typedef {"" | "put" | "set" | "add" | "award"} Form One that needs more than a tap. */

const kinds = ["infantry", "cavalry", "artillery", "ship", "leader", "decoy"];
const qualities = ["trained", "raw", "veteran", "elite"];

/** @param {Counter} counter Each side has its own ids. */
const idOf = ({ side, id }) => `${side}:${id}`;

export class Rulings {
  /** The place in hand. */
  place = "";
  /** A whole ruling, or "". */
  text = "";
  /** @type {{side: string, path: string[]} | null} Where counters would be put. */
  course = null;
  /** @type {string[]} */
  #chosen = [];
  /** @type {Form} */
  #form = "";
  /** @type {Record<string, string>} What has been typed into it. */
  #values = {};
  #chart;
  #board;
  #changed;

  /**
   * @param {Chart} chart
   * @param {() => Situation} board
   * @param {(redraw: boolean) => void} changed
   */
  constructor(chart, board, changed) {
    this.#chart = chart;
    this.#board = board;
    this.#changed = changed;
  }

  get isAiming() {
    return this.#form === "put";
  }

  clear() {
    Object.assign(this, { place: "", text: "", course: null });
    [this.#chosen, this.#form, this.#values] = [[], "", {}];
  }

  /** @param {string} place That of a tap, or "" to put down the one in hand. */
  pick(place) {
    if (this.isAiming && place) {
      const first = this.#stack.find((counter) => this.#chosen.includes(idOf(counter)));
      this.text = `put ${this.#chosen.join(", ")} at ${place}`;
      this.course =
        first && place !== this.place ? { side: first.side, path: [this.place, place] } : null;
    } else {
      const isInHand = place === this.place;
      this.clear();
      this.place = isInHand ? "" : place;
      const [first] = this.#stack;
      this.#chosen = this.#stack.filter(({ side }) => side === first.side).map(idOf);
    }
    this.#changed(true);
  }

  controls() {
    if (this.place) return this.#placeCard();
    const { counters, coming, lost } = this.#board();
    const everywhere = this.#chart.landmarks;
    return [
      hint(`Pick any ${counters.length + coming.length > 0 ? "stack or " : ""}place on the map.`),
      h(
        "div",
        { class: "choices" },
        placeList(this.#chart, "A place", everywhere, (place) => this.pick(place)),
        this.#opener("Award points…", "award"),
        lost.length > 0 &&
          hint("To bring back a lost counter, pick the place where it is to appear."),
      ),
      this.#form === "award" && this.#awardForm(),
    ];
  }

  get #stack() {
    const { counters, coming } = this.#board();
    return [...counters, ...coming].filter(({ place }) => place === this.place);
  }

  /**
   * @param {string} text
   * @param {Form} [form]
   */
  #write(text, form = "") {
    [this.text, this.#form, this.course] = [text, form, null];
    this.#changed(true);
  }

  /** @type {(label: string, text: string) => HTMLElement} */
  #action = (label, text) =>
    choice(label, text, this.text === text, () => this.#write(this.text === text ? "" : text));

  /** @type {(label: string, form: Form) => HTMLElement} */
  #opener = (label, form) =>
    choice(label, `form-${form}`, this.#form === form, () => {
      this.#values = {};
      this.#write("", this.#form === form ? "" : form);
    });

  /**
   * Fields whose every change rewrites the ruling, with no redrawing under the player's fingers.
   * @param {[string, string, Record<string, string | number> | string[][]][]} fields Key, label, and attributes or options.
   * @param {(values: Record<string, string>) => string | false} write
   */
  #fields(fields, write) {
    const inputs = fields.map(([key, , kind]) =>
      Array.isArray(kind)
        ? h(
            "select",
            { "data-key": key },
            kind.map(([value, name]) =>
              h("option", { value, selected: value === this.#values[key] }, name),
            ),
          )
        : h("input", { "data-key": key, value: this.#values[key], ...kind }),
    );
    const oninput = () => {
      this.#values = Object.fromEntries(
        fields.map(([key], index) => [key, inputs[index].value.trim()]),
      );
      this.text = write(this.#values) || "";
      this.#changed(false);
    };
    return h(
      "div",
      { class: "ruling-form", oninput, "data-next": this.#form },
      fields.map(([, label], index) => h("label", {}, label, inputs[index])),
    );
  }

  get #sides() {
    return this.#chart.data.sides.map(({ id, name }) => [id, name]);
  }

  #awardForm() {
    return this.#fields(
      [
        ["points", "Points", { type: "number" }],
        ["side", "To", this.#sides],
      ],
      ({ points, side }) => points && `award ${points} to ${side}`,
    );
  }

  #addForm() {
    const named = (/** @type {string[]} */ ids) => ids.map((id) => [id, id]);
    return this.#fields(
      [
        ["name", "Name", { maxlength: 80 }],
        ["side", "Side", this.#sides],
        ["kind", "Kind", named(kinds)],
        ["strength", "Strength", { type: "number", min: 1 }],
        ["quality", "Quality", named(qualities)],
        ["speed", "Speed", { type: "number", min: 1, placeholder: "usual" }],
      ],
      ({ name, side, kind, strength, quality, speed }) =>
        name &&
        [
          `add ${kind}`,
          strength && `of ${strength}`,
          `to ${side} at ${this.place} as ${quality}`,
          speed && `speed ${speed}`,
          `called ${name}`,
        ]
          .filter(Boolean)
          .join(" "),
    );
  }

  /** @param {Counter} counter */
  #counterButton(counter) {
    const id = idOf(counter);
    const facts = [kindInWords(counter), counter.arrives && `due on turn ${counter.arrives}`]
      .filter(Boolean)
      .join(", ");
    const toggle = () => {
      this.#chosen = toggled(this.#chosen, id);
      this.#write("");
    };
    return button(
      [
        svg(
          "svg",
          { viewBox: "-33 -28 66 56", "aria-hidden": true },
          faceUp(this.#chart, [counter]),
        ),
        h("span", {}, h("bdi", {}, counter.name), h("small", {}, facts)),
      ],
      toggle,
      { "aria-pressed": this.#chosen.includes(id), "data-key": `counter-${id}` },
    );
  }

  #placeCard() {
    const [chart, board, { place }] = [this.#chart, this.#board(), this];
    const stack = this.#stack;
    const who = this.#chosen.join(", ");
    const everywhere = chart.landmarks;
    const owners = [...this.#sides, ["nobody", "Nobody"]].filter(
      ([id]) => id !== (board.owners[place] ?? "nobody"),
    );
    const select = (/** @type {string[]} */ ids) => () => {
      this.#chosen = ids;
      this.#write("");
    };
    return h(
      "div",
      { class: "unit-card", "data-next": place },
      h(
        "div",
        { class: "card-head" },
        h("strong", {}, `At ${chart.name(place)}`),
        stack.length > 1 && choice("None", "take-none", false, select([])),
        button("×", () => this.pick(""), { class: "close", "aria-label": "Put it down" }),
      ),
      h(
        "div",
        { class: "tray" },
        stack.map((counter) => this.#counterButton(counter)),
      ),
      who &&
        group("These", [
          this.#opener("Move…", "put"),
          this.#opener("Strength…", "set"),
          this.#action("Remove", `remove ${who}`),
        ]),
      this.isAiming &&
        h(
          "div",
          { class: "choices" },
          hint("Pick any place for them."),
          placeList(chart, "To", everywhere, (to) => this.pick(to)),
        ),
      this.#form === "set" &&
        this.#fields(
          [["strength", "New strength", { type: "number", min: 1 }]],
          ({ strength }) => strength && `set ${who} to ${strength}`,
        ),
      group(
        "Give the place to",
        owners.map(([id, name]) => this.#action(name, `give ${place} to ${id}`)),
      ),
      group(
        "Show the place to",
        this.#sides.map(([id, name]) => this.#action(name, `show ${place} to ${id}`)),
      ),
      group("Bring on", [
        this.#opener("A new counter…", "add"),
        ...board.lost.map((counter) =>
          this.#action(counter.name, `put ${idOf(counter)} at ${place}`),
        ),
      ]),
      this.#form === "add" && this.#addForm(),
    );
  }
}
