import { button, h } from "../../shell/kit/dom.js";
import {
  control,
  findingsBox,
  fold,
  form,
  hasAny,
  labelled,
  placeList,
} from "../forms/controls.js";
import * as fields from "../forms/fields.js";
import { aimIfNew, aimNotice } from "./aim.js";
import { EventList } from "./event-list.js";
import { periodChoices } from "./periods.js";
import { listIn, nameOf } from "../draft/plan.js";

/** @import {Draft} from "../draft/draft.js" */
/** @import {Editor, Step} from "./step.js" */
/** @import {Item} from "../draft/types.js" */

/**
 * @param {Draft} draft
 * @param {number} side
 */
function sideSection(draft, side) {
  const path = ["sides", side];
  const name = nameOf(draft.file.sides[side]);
  return h(
    "section",
    { "aria-label": name },
    h("h2", {}, name),
    form(draft, path, fields.side),
    placeList(draft, [...path, "depots"], "Depots", `Add a depot for ${name}`),
    findingsBox(path),
  );
}

/** @param {Draft} draft */
function warOfMovement(draft) {
  const treasuries = [0, 1].map((side) =>
    labelled(
      `${nameOf(draft.file.sides[side])} treasury`,
      control(draft, ["sides", side], fields.treasury),
    ),
  );
  return fold(
    "Rations, forced marches, sieges and recruits",
    hasAny(draft, ["rules"], fields.warOfMovement) ||
      [0, 1].some((side) => hasAny(draft, ["sides", side], [fields.treasury])),
    h(
      "p",
      { class: "hint" },
      "Choose a period to start from, and change whatever you like. It also sets the loss out of supply, and the longest line.",
    ),
    periodChoices(draft),
    form(draft, ["rules"], fields.warOfMovement),
    h("div", { class: "fields" }, treasuries),
    h(
      "p",
      { class: "hint" },
      "Forts, forage, income and bridges are set on places and routes, in step 2. Rated leaders, transports and recruits are under “More columns”, in step 3.",
    ),
  );
}

/** @param {Draft} draft */
function weatherTable(draft) {
  const /** @type {Item[]} */ table = listIn(draft.file.weather);
  const set = (/** @type {Item[]} */ rows) =>
    draft.change(() => draft.put(["weather"], rows.length > 0 ? rows : undefined));
  const rows = table.map((row, index) =>
    h(
      "tr",
      {},
      fields.weather.map((field) =>
        h(
          "td",
          {},
          control(draft, ["weather", index], field, {
            "aria-label": `${field.label}, row ${index + 1}`,
          }),
        ),
      ),
      h(
        "td",
        {},
        button("×", ({ detail }) => detail < 2 && set(table.filter((each) => each !== row)), {
          class: "close",
          "aria-label": `Remove weather ${index + 1}`,
        }),
      ),
    ),
  );
  const usual = [
    { name: "Fine", chance: 4 },
    { name: "Rain", chance: 2, speed: -1, sight: -1 },
  ];
  return [
    h("h2", {}, "Weather"),
    h("p", { class: "hint" }, "One row is drawn each turn, by its share of the chances."),
    table.length > 0 &&
      h(
        "table",
        { class: "weather" },
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            fields.weather.map(({ label }) => h("th", { scope: "col" }, label)),
            h("td"),
          ),
        ),
        h("tbody", {}, rows),
      ),
    findingsBox(["weather"], ...table.map((_, index) => ["weather", index])),
    button(
      table.length > 0 ? "Add a row" : "Add weather",
      () => set(table.length > 0 ? [...table, {}] : usual),
      { "data-key": "add-weather" },
    ),
  ];
}

/**
 * @param {Editor} editor
 * @returns {Step}
 */
export function rulesStep(editor) {
  const { draft } = editor;
  const events = new EventList(editor);
  return {
    title: "Rules",
    owns: /^(rules|calendar|weather|notes|events|sides\[\d\])/,
    select: (path) => events.select(path),
    open: () => aimIfNew(draft),
    panel: () => [
      aimNotice(editor),
      h(
        "p",
        { class: "hint" },
        "All of this can be left as it is. A side wins by taking the enemy’s capital, by destroying his army, or by having more victory points at the end. A side that has depots must keep in supply.",
      ),
      sideSection(draft, 0),
      sideSection(draft, 1),
      h("h2", {}, "Rules"),
      form(draft, ["rules"], fields.rules),
      form(draft, [], fields.notes),
      warOfMovement(draft),
      findingsBox(["rules"], ["notes"]),
      fold("Dates", draft.file.calendar !== undefined, form(draft, ["calendar"], fields.calendar)),
      findingsBox(["calendar"]),
      ...weatherTable(draft),
      events.element(),
    ],
  };
}
