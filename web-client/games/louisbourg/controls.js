// The order panel's buttons. They repeat all that can be clicked on the map, for a thumb or a keyboard.

import { choice, group, hint, optionsOf } from "../../shell/board-kit/board-parts.js";
import { button, h, svg } from "../../shell/kit/dom.js";
import { counterInWords, faceUp } from "./counters.js";

/** @import {Table} from "./picker.js" */

/** @param {Table} table */
function buttonsOf({ chart, siege, picker }) {
  const side = picker.side ?? "";
  /** @type {(label: string, verb: string, place?: string) => HTMLElement} */
  const order = (label, verb, place = "") =>
    choice(label, `${verb}-${place}`, picker.verb === verb && picker.place === place, () =>
      picker.pickOrder(verb, place),
    );
  /** @type {(verb: string, field: string, label: string) => HTMLElement[]} */
  const orders = (verb, field, label) =>
    optionsOf(picker.offers(verb)[0], field).map((place) =>
      order(`${label} ${chart.name(place)}`, verb, place),
    );
  /** @type {(label: string, verb: string, place?: string) => HTMLElement | false} */
  const lasting = (label, verb, place = "") => {
    const isOn = picker.lasts && picker.verb === verb;
    const toggle = () => picker.pickOrder(isOn && !place ? "" : verb, place, !isOn);
    return (
      optionsOf(picker.offers(verb)[0], "until").length > 0 &&
      choice(label, `${verb}-lasts`, isOn, toggle)
    );
  };
  /** @param {string[]} places */
  const targets = (places) =>
    places.map((place) =>
      choice(chart.name(place), `to-${place}`, picker.place === place, () =>
        picker.pickTarget(place),
      ),
    );
  /** @param {string[]} ids */
  const tray = (ids) =>
    h(
      "div",
      { class: "tray" },
      ids.map((id) => {
        const info = chart.counter(side, id);
        return button(
          svg(
            "svg",
            { viewBox: "-21 -21 44 44", "aria-hidden": true },
            faceUp(chart, info, siege.figures[id]),
          ),
          () => picker.pickCounter(id),
          {
            "aria-label": counterInWords(info, siege.figures[id]),
            "aria-pressed": picker.counters.has(id),
            "data-key": `counter-${id}`,
          },
        );
      }),
    );
  return { order, orders, lasting, targets, tray };
}

/** @param {Table} table */
export function drawControls(table) {
  const { chart, picker } = table;
  const { order, orders, targets, tray } = buttonsOf(table);
  if (picker.deploying) {
    const [deploy] = picker.offers("deploy");
    const posts = new Set([chart.fortress, ...picker.posts.values()]);
    return [
      hint(
        picker.counters.size > 0
          ? "Now pick a lit place for them."
          : "Pick counters, and then a place for them.",
      ),
      ...[...posts].flatMap((place) => {
        const counters = optionsOf(deploy, "counters").filter((id) => picker.postOf(id) === place);
        return counters.length > 0 ? [h("h3", {}, `At ${chart.name(place)}`), tray(counters)] : [];
      }),
      group("Put them at", targets(picker.litPlaces)),
    ];
  }
  if (picker.offers("land").length > 0) {
    return [
      hint(
        "The whole army lands together, and must hold the beach. The enemy moves at the same time.",
      ),
      group("Land at", targets(optionsOf(picker.offers("land")[0], "beach"))),
    ];
  }
  const [retreat] = picker.offers("retreat");
  if (retreat) {
    const crossed = (retreat.fields ?? []).every(({ optional }) => optional);
    const canStand = picker.offers("stand").length > 0;
    return [
      canStand &&
        hint(
          "You answer face down. If both sides stand, the counters are shown and regiments fight.",
        ),
      group("Answer", [
        canStand && order("Stand", "stand"),
        crossed && order("Go back", "retreat"),
        ...orders("retreat", "to", crossed ? "Go back, and on to" : "Retreat to"),
      ]),
    ];
  }
  return marchControls(table);
}

/** @param {Table} table */
function marchControls(table) {
  const { chart, picker } = table;
  const { orders, lasting, targets, tray } = buttonsOf(table);
  const move = picker.moveFrom(picker.from);
  const stacks = picker.offers("move").map((each) => optionsOf(each, "from")[0]);
  const leaderless = picker.leaderless.filter((place) => !move || place === picker.from);
  return [
    hint([
      leaderless.length > 0 &&
        `Regiments at ${leaderless.map((place) => chart.name(place)).join(" and ")} need a leader to move. `,
      picker.furtherPlaces.length > 0
        ? "To march further in the turns after this, pick each next place."
        : move
          ? "Leave out any counters that are to stay, and pick where the rest go."
          : "Pick a stack to move, here or on the map.",
    ]),
    group(
      "Move from",
      stacks.map((place) =>
        choice(chart.name(place), `from-${place}`, picker.from === place, () =>
          picker.pickStack(place),
        ),
      ),
    ),
    move &&
      h("div", { "data-next": !picker.verb && picker.from }, tray(optionsOf(move, "counters"))),
    move && group("To", targets(optionsOf(move, "to"))),
    picker.verb === "move" &&
      h(
        "div",
        { "data-next": `${picker.place} ${picker.onward}` },
        group(`After ${chart.name(picker.onward.at(-1) ?? picker.place)}, march on to`, [
          ...picker.furtherPlaces.map((place) =>
            choice(chart.name(place), `then-${place}`, false, () =>
              picker.marchOn([...picker.onward, place]),
            ),
          ),
          picker.onward.length > 0 &&
            choice("One step less", "then-less", false, () =>
              picker.marchOn(picker.onward.slice(0, -1)),
            ),
        ]),
      ),
    group("Or", [
      ...orders("gallery", "site", "Gallery at"),
      ...orders("assault", "from", "Assault from"),
      lasting("Hold until something happens", "hold"),
    ]),
    picker.verb === "gallery" &&
      h(
        "div",
        { "data-next": `dig ${picker.place}` },
        group("If it fails", [lasting("Dig until it is done", "gallery", picker.place)]),
      ),
  ];
}
