import { button, counted, h, svg } from "../../shell/kit/dom.js";
import { columnsShown, drawArmyTable, pasteCells } from "../forms/army-table.js";
import { labelled } from "../forms/controls.js";
import * as fields from "../forms/fields.js";
import { pinned } from "./map-drawing.js";
import { finishTyping, followPress } from "./map-view.js";
import { listIn, nameOf } from "../draft/plan.js";

/** @import {ArmyTable} from "../forms/army-table.js" */
/** @import {Editor, Step} from "./step.js" */
/** @import {Drag, Hit, Item} from "../draft/types.js" */

/** @implements {Step} */
export class ArmiesStep {
  title = "Armies";
  owns = /^counters/;
  /** @type {ArmyTable} */
  table;
  #editor;
  #draft;
  /** @type {Set<Item>} Counters that wait to be put on the map. */
  #picked = new Set();
  /** A place that is picked is one more to choose from. */
  #addsAChoice = false;

  /** @param {Editor} editor */
  constructor(editor) {
    const { draft } = editor;
    this.#editor = editor;
    this.#draft = draft;
    this.table = {
      draft,
      columns: [
        ...fields.counter.slice(0, -2),
        ...fields.meansOfACounter,
        ...fields.counter.slice(-2),
      ],
      folded: fields.meansOfACounter,
      sides: () => draft.file.sides,
      handle: (index) => this.#handle(index),
    };
  }

  /** @returns {Item[]} */
  get #counters() {
    return this.#draft.file.counters;
  }

  get #inHand() {
    return this.#counters.filter((counter) => this.#picked.has(counter));
  }

  tools() {
    const { plan, file } = this.#draft;
    if (this.#inHand.length > 0) {
      const tick = h("input", {
        type: "checkbox",
        checked: this.#addsAChoice,
        onchange: ({ target }) => (this.#addsAChoice = target.checked),
      });
      return [
        h("strong", {}, `Click a place for ${counted(this.#inHand.length, "counter")}.`),
        labelled("as one more to choose from", tick),
        button("Done", () => this.#pick([]), { class: "choice" }),
      ];
    }
    const waiting = [0, 1].map((side) => {
      const counters = this.#counters.filter(
        (each) =>
          plan.sides.find(each.side) === side &&
          listIn(each.at).length === 0 &&
          each.price === undefined,
      );
      return (
        counters.length > 0 &&
        button(
          `Put ${counted(counters.length, "counter")} of ${nameOf(file.sides[side])} on the map`,
          () => this.#pick(counters),
          { class: "choice" },
        )
      );
    });
    return [
      ...waiting,
      h(
        "span",
        { class: "hint" },
        "Drag a counter’s square to where it begins, or click several and then a place.",
      ),
    ];
  }

  panel() {
    const help = this.table.columns
      .filter((field) => field.help)
      .map(({ label, help: words }) => h("li", {}, h("strong", {}, label), `: ${words}.`));
    return [
      this.#counters.length === 0 &&
        h(
          "p",
          {},
          "List both armies here, or bring them from a spreadsheet: an Excel or LibreOffice workbook, or a CSV. You see what was read before it is added.",
        ),
      ...drawArmyTable(this.table),
      this.#counters.length > 0 &&
        columnsShown(this.table).length < this.table.columns.length &&
        button("More columns: rations, leaders, transports and prices", () => this.#unfold(), {
          class: "choice",
        }),
      h("details", {}, h("summary", {}, "What the columns mean"), h("ul", {}, help)),
    ];
  }

  marks() {
    const { plan } = this.#draft;
    const places = new Set(
      this.#inHand.flatMap(({ at }) => listIn(at).map((each) => plan.places.find(each))),
    );
    return [...places].map((place) => this.#ring(place));
  }

  /** @param {ClipboardEvent} event */
  paste(event) {
    pasteCells(this.table, event);
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    if (key === "Escape") this.#pick([]);
  }

  /** @param {Hit} hit */
  tap(hit) {
    const stack = this.#editor.map.stackAt(hit.point);
    if (this.#inHand.length > 0) this.#put(this.#inHand, stack?.place ?? hit.place);
    else if (stack) this.#pick(stack.counters.map((index) => this.#counters[index]));
  }

  /**
   * @param {Hit} hit
   * @returns {Drag | undefined}
   */
  grab({ point }) {
    const stack = this.#editor.map.stackAt(point);
    return stack && this.#dragOf(stack.counters.map((index) => this.#counters[index]));
  }

  #unfold() {
    this.table.folded = [];
    this.#editor.redraw();
    document
      .querySelector(".army-table .of-price")
      ?.scrollIntoView({ block: "nearest", inline: "end" });
  }

  /** @param {number} place */
  #ring(place) {
    return (
      place >= 0 &&
      pinned(this.#draft.plan.points[place], svg("circle", { class: "chosen", r: 15 }))
    );
  }

  /** @param {Item[]} counters */
  #pick(counters) {
    this.#picked = new Set(counters);
    if (counters.length === 0) this.#addsAChoice = false;
    this.#editor.redraw();
  }

  /**
   * @param {Item[]} counters
   * @param {number} place
   */
  #put(counters, place) {
    if (place < 0) return;
    const name = this.#draft.plan.places.reference(place);
    this.#draft.change(
      () => {
        for (const counter of counters) {
          const places = [...new Set([...(this.#addsAChoice ? listIn(counter.at) : []), name])];
          counter.at = places.length > 1 ? places : name;
        }
      },
      { shown: true },
    );
    this.#pick(this.#addsAChoice ? counters : []);
  }

  /**
   * @param {Item[]} counters
   * @returns {Drag}
   */
  #dragOf(counters) {
    const ghost = () =>
      svg("rect", { class: "ghost", x: -12, y: -11, width: 24, height: 22, rx: 3 });
    return {
      move: ({ point, place }) =>
        this.#editor.map.sketch([this.#ring(place), pinned(point, ghost())]),
      drop: ({ place }) => this.#put(counters, place),
    };
  }

  /** @param {number} index */
  #handle(index) {
    const { map } = this.#editor;
    const counter = this.#counters[index];
    const isPicked = this.#picked.has(counter);
    let wasDragged = false;
    const toggle = () => {
      if (!wasDragged)
        this.#pick(
          isPicked ? this.#inHand.filter((each) => each !== counter) : [...this.#inHand, counter],
        );
      wasDragged = false;
    };
    /** @param {PointerEvent} press */
    const onpointerdown = (press) => {
      finishTyping();
      wasDragged = false;
      const drag = this.#dragOf(isPicked ? this.#inHand : [counter]);
      followPress(press, {
        move: (point) => drag.move(map.hitAt(point)),
        end: (point, dragged) => {
          wasDragged = dragged;
          map.sketch(null);
          if (point && dragged && map.element.contains(document.elementFromPoint(point.x, point.y)))
            drag.drop(map.hitAt(point));
        },
      });
    };
    const element = button(index + 1, toggle, {
      class: "square",
      "aria-label": `Pick counter ${index + 1}`,
      "aria-pressed": isPicked,
      "data-key": `square-${index}`,
      onpointerdown,
    });
    const side = this.#draft.plan.sides.find(counter.side);
    if (side >= 0) element.style.borderColor = this.#draft.plan.colourOf(side);
    return element;
  }
}
