// The order panel's buttons.

import { choice, formOf, group, hint } from "../../shell/board-kit/board-parts.js";
import { capitalised, h } from "../../shell/kit/dom.js";
import { manInWords, surname } from "./men.js";

/** @import {Orders} from "./orders.js" */
/** @import {PlannedMan} from "../../protocol/lexington.js" */
/** @import {Chart} from "./types.js" */

/**
 * @param {Chart} chart
 * @param {Orders} orders
 */
function drawCard(chart, orders) {
  const { prompt, selected, planned } = orders;
  const index = selected.length === 1 ? chart.men.findIndex(({ id }) => id === selected[0]) : -1;
  const landmarks = h(
    "select",
    { "aria-label": "Landmark", onchange: () => orders.send(landmarks.value) },
    h("option", { value: "", disabled: true, selected: true }, "to…"),
    chart.ground.landmarks.map(({ id, name }) => h("option", { value: id }, name)),
  );
  /** @type {(verb: string, obeys: (man: PlannedMan) => boolean) => HTMLElement} */
  const order = (verb, obeys) =>
    choice(capitalised(verb), verb, planned.length > 0 && planned.every(obeys), () =>
      orders.give(verb),
    );
  const targets = chart.men
    .filter(({ id }) => planned.some(({ target }) => target === id))
    .map(surname);
  return h(
    "div",
    { class: "unit-card" },
    index >= 0 && hint(`${manInWords(chart.men[index], orders.men[index])}.`),
    group("Go", [
      ...["place", "run", "walk", "crawl"].map(
        (verb) =>
          orders.allCan(verb) &&
          choice(capitalised(verb), verb, verb === orders.verb, () => orders.pickGait(verb)),
      ),
      landmarks,
    ]),
    hint(
      orders.verb === "place"
        ? "Pick a spot in the lit zone for them to stand on, or one beyond it to run to."
        : "Pick a spot to go to, or an enemy to fire at. Yellow is one move, and pink is in range.",
    ),
    group("Or", [
      order("halt", ({ way }) => way.length < 2),
      order("hold fire", (man) => man.holds_fire),
      order("open fire", (man) => !man.holds_fire && !man.target),
      index >= 0 &&
        formOf(prompt, "strong man", selected[0]) &&
        choice("Strong Man", "strong", orders.strongMan === selected[0], () =>
          orders.toggleStrongMan(selected[0]),
        ),
      choice("Cancel their orders", "cancel", false, () => orders.cancel()),
    ]),
    targets.length > 0 && h("p", {}, `Ordered to fire at ${targets.join(", ")}.`),
  );
}

/**
 * @param {Chart} chart
 * @param {Orders} orders
 */
export function drawControls(chart, orders) {
  const { hearing, selected } = orders;
  /** @type {(label: string, key: string, men: string[]) => HTMLElement | false} */
  const pick = (label, key, men) =>
    men.length > 0 &&
    choice(
      label,
      `pick-${key}`,
      men.every((id) => selected.includes(id)),
      () => orders.select(men),
    );
  const advice = formOf(orders.prompt, "place")
    ? "Pick a group, or men one by one, to place them or give their first march."
    : "Pick a group, or men one by one. The rest carry on with their last orders.";
  return [
    h(
      "div",
      { class: "choices roster", role: "group", "aria-label": "Your groups" },
      pick("All", "all", hearing),
      chart.groups.map(({ id, name }) =>
        pick(
          name,
          id,
          orders.menIn([id]).filter((man) => hearing.includes(man)),
        ),
      ),
    ),
    selected.length > 0
      ? drawCard(chart, orders)
      : hint(
          hearing.length > 0
            ? advice
            : "Nobody is in earshot of a leader, so every man carries on.",
        ),
    h(
      "div",
      { class: "choices roster names", role: "group", "aria-label": "Your men" },
      chart.men.map((man) => hearing.includes(man.id) && pick(surname(man), man.id, [man.id])),
    ),
  ];
}
