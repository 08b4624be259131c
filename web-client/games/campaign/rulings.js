// The umpire's rulings, as they are picked on the map and beside it. The server judges each.

import { choice, group, hint, toggled } from "../../shell/board-kit/board-parts.js";
import { button, h, svg } from "../../shell/kit/dom.js";
import { placeList } from "./controls.js";
import { faceUp, kindInWords } from "./counters.js";
import { forms } from "./ruling-forms.js";

/** @import {Counter, Situation} from "../../protocol/campaign.js" */
/** @import {Chart} from "./chart.js" */

/** @typedef {"" | "put" | "route" | keyof typeof forms} Form One that needs more than a tap. */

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
  /** The other end of a route. */
  #beyond = "";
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
    return this.#form === "put" || this.#form === "route";
  }

  clear() {
    Object.assign(this, { place: "", text: "", course: null });
    [this.#chosen, this.#form, this.#values] = [[], "", {}];
  }

  /** @param {string} place That of a tap, or "" to put down the one in hand. */
  pick(place) {
    if (this.#form === "route" && place) {
      if (place !== this.place) this.#pickRoute(place);
    } else if (this.isAiming && place) {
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
        Object.keys(this.#board().purses ?? {}).length > 0 && this.#opener("Pay…", "pay"),
        this.#opener("Roll dice…", "roll"),
        this.#opener("Last turn…", "turns"),
        this.#opener("End the game…", "declare"),
        lost.length > 0 &&
          hint("To bring back a lost counter, pick the place where it is to appear."),
      ),
      this.#fieldsOf("award", "pay", "roll", "turns", "declare"),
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

  /** @param {string} to */
  #pickRoute(to) {
    this.#beyond = to;
    const isThere = this.#chart.routesFrom(this.place).find((route) => route.to === to);
    this.#values = { cost: String(isThere?.cost ?? 1), kind: isThere?.kind ?? "road" };
    this.#form = "open";
    this.course = { side: this.#chart.data.sides[0].id, path: [this.place, to] };
    this.text = this.#formInHand("open").write(this.#values) || "";
  }

  /** @param {keyof typeof forms} form */
  #formInHand(form) {
    return forms[form]({
      chart: this.#chart,
      board: this.#board(),
      place: this.place,
      beyond: this.#beyond,
      counters: this.#stack.filter((counter) => this.#chosen.includes(idOf(counter))),
      who: this.#chosen.join(", "),
    });
  }

  /**
   * The open form, if it is one of these. Each change rewrites the ruling, with no redrawing under the player's fingers.
   * @param {(keyof typeof forms)[]} some
   */
  #fieldsOf(...some) {
    const form = some.find((each) => each === this.#form);
    if (!form) return null;
    const { fields, write } = this.#formInHand(form);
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
      { class: "ruling-form", oninput, "data-next": form },
      fields.map(([, label], index) => h("label", {}, label, inputs[index])),
    );
  }

  get #sides() {
    return this.#chart.data.sides.map(({ id, name }) => [id, name]);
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
    const isMarching = board.marches.some(({ side, counters }) =>
      counters.some((id) => this.#chosen.includes(`${side}:${id}`)),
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
          this.#opener("Other figures…", "figure"),
          board.groups.length > 0 && this.#opener("Attach…", "attach"),
          isMarching && this.#action("Halt", `halt ${who}`),
          this.#action("Remove", `remove ${who}`),
        ]),
      this.#form === "put" &&
        h(
          "div",
          { class: "choices" },
          hint("Pick any place for them."),
          placeList(chart, "To", everywhere, (to) => this.pick(to)),
        ),
      this.#fieldsOf("set", "figure", "attach"),
      group("Mend the map", [
        this.#opener("Open a route…", "route"),
        chart.routesFrom(place).length > 0 && this.#opener("Close a route…", "close"),
        this.#opener("Its figures…", "place"),
        this.#opener("Depot…", "depot"),
      ]),
      this.#form === "route" &&
        h(
          "div",
          { class: "choices", "data-next": "route" },
          hint("Pick the other end. To change the cost of a route, open it again."),
          placeList(chart, "To", everywhere, (to) => this.pick(to)),
        ),
      this.#fieldsOf("open", "close", "place", "depot"),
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
      this.#fieldsOf("add"),
    );
  }
}
