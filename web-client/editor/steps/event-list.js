import { pickingList } from "../../shell/board-kit/board-parts.js";
import { button, counted, h } from "../../shell/kit/dom.js";
import { isYes, listIn, nameOf } from "../draft/plan.js";
import { control, findingsBox, fold, form, labelled, menu } from "../forms/controls.js";
import * as fields from "../forms/fields.js";
import { linesOf } from "../forms/sentence-controls.js";
import { addReadyEvents, readyEvents } from "./ready-events.js";

/** @import {Item} from "../draft/types.js" */
/** @import {Editor} from "./step.js" */

/** @param {Item} event */
function summaryOf(event) {
  return [
    event.cards && counted(Number(event.cards), "card"),
    ...listIn(event.when),
    event.chance && `${parseInt(event.chance, 10)}%`,
    ...listIn(event.do)
      .slice(0, 1)
      .map((ruling) => `then ${ruling}`),
    isYes(event.public) ? "public" : "secret",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A draft's events, of which one at a time is open. */
export class EventList {
  #editor;
  #open = -1;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** @param {string} path That of a finding. */
  select(path) {
    this.#open = Number(path.match(/^events\[(\d+)/)?.[1] ?? this.#open);
  }

  element() {
    const { draft } = this.#editor;
    const events = listIn(draft.file.events);
    const add = (/** @type {string} */ label) => {
      this.#open = events.length;
      draft.change(() => addReadyEvents(draft, label));
    };
    return fold(
      "Events, and terms of victory",
      events.length > 0,
      h(
        "p",
        { class: "hint" },
        "An event is a ruling that the campaign makes for itself. They are tried at the end of each turn, in this order. One that declares a winner is a term of victory.",
      ),
      ...events.map((event, index) => this.#card(event, index)),
      pickingList(
        "Add an event",
        readyEvents.map((label) => h("option", { value: label }, label)),
        add,
      ),
    );
  }

  /**
   * @param {Item} event
   * @param {number} index
   */
  #card(event, index) {
    const isOpen = index === this.#open;
    const toggle = () => {
      this.#open = isOpen ? -1 : index;
      this.#editor.redraw();
    };
    return h(
      "section",
      { class: "event", "aria-label": nameOf(event) },
      button(
        [h("strong", {}, nameOf(event) || "No name"), h("small", {}, summaryOf(event))],
        toggle,
        {
          class: "event-head",
          "aria-expanded": isOpen,
          "data-key": `event-${index}`,
        },
      ),
      isOpen && this.#controls(index),
      findingsBox(["events", index]),
    );
  }

  /** @param {number} index */
  #controls(index) {
    const { draft } = this.#editor;
    const path = ["events", index];
    const move = (/** @type {number | undefined} */ to) =>
      draft.change((file) => {
        const moved = file.events.splice(index, 1);
        if (to !== undefined) file.events.splice(to, 0, ...moved);
        if (file.events.length === 0) delete file.events;
        this.#open = to ?? -1;
      });
    return [
      form(draft, path, [fields.eventName]),
      h("h3", {}, "If"),
      linesOf(draft, path, "when"),
      h("h3", {}, "Then"),
      linesOf(draft, path, "do"),
      form(draft, path, fields.event),
      h(
        "div",
        { class: "fields" },
        labelled("Who is told of it", this.#readers(index)),
        labelled("What they read", control(draft, path, fields.eventText)),
      ),
      h(
        "p",
        { class: "choices" },
        index > 0 && button("Try it earlier", () => move(index - 1)),
        button("Remove the event", ({ detail }) => detail < 2 && move(undefined)),
      ),
    ];
  }

  /** @param {number} index */
  #readers(index) {
    const { draft } = this.#editor;
    const { sides } = draft.plan;
    const path = ["events", index, "tell"];
    const told = draft.get(path);
    /** @type {[unknown, string][]} */
    const options = [
      [undefined, "nobody"],
      [sides.reference(0), sides.nameOf(0)],
      [sides.reference(1), sides.nameOf(1)],
      ["both", "both sides"],
    ];
    const known = !told ? 0 : told === "both" ? 3 : sides.find(told) + 1 || -1;
    const chosen = known >= 0 ? known : options.push([told, String(told)]) - 1;
    return menu({ "data-key": `event-${index}-tell` }, options, chosen, (value) =>
      draft.change(() => draft.put(path, value)),
    );
  }
}
