// The order panel's buttons. They repeat all that can be tapped on the map, for a thumb or a keyboard.

import { choice, group, hint, pickingList } from "../../shell/board-kit/board-parts.js";
import { button, counted, h, svg } from "../../shell/kit/dom.js";
import { listed } from "../../shell/kit/words.js";
import { grouped } from "./chart.js";
import { conditionOf, faceUp, kindInWords, sightingInWords, strengthOf } from "./counters.js";
import {
  extraLines,
  extrasForTheSide,
  extrasForTheStack,
  orderLine,
  paceControls,
  taskButtons,
} from "./extra-controls.js";
import { titleOf } from "./stacks.js";
import { standingOrderForTheHeld, standingOrdersOfTheSide } from "./standing.js";

/** @import {Counter} from "../../protocol/campaign.js" */
/** @import {Prompt} from "../../protocol/schema.js" */
/** @import {Chart} from "./chart.js" */
/** @import {Desk} from "./extra-controls.js" */
/** @import {Line, Picker} from "./picker.js" */

/** More places than this are offered as a list, and not as buttons. */
const mostButtons = 14;
const alphabet = new Intl.Collator(undefined, { numeric: true });

/**
 * @param {Chart} chart
 * @param {string} label
 * @param {string[]} places
 * @param {(place: string) => void} picked
 */
export function placeList(chart, label, places, picked) {
  const options = places
    .map((id) => h("option", { value: id }, chart.name(id)))
    .sort((one, other) => alphabet.compare(one.text, other.text));
  return pickingList(label, options, picked);
}

/**
 * @param {Chart} chart
 * @param {string} key
 * @param {string[]} places
 * @param {(place: string) => void} picked
 */
function placeChoices(chart, key, places, picked) {
  if (places.length > mostButtons) return [placeList(chart, "Choose a place", places, picked)];
  return places.map((id) => choice(chart.name(id), `${key}-${id}`, false, () => picked(id)));
}

/**
 * @param {Chart} chart
 * @param {Picker} picker
 * @param {Counter} counter
 */
function counterButton(chart, picker, counter) {
  const { id, name, speed, scout, debt, arrives } = counter;
  const goal =
    picker.lineOf(id)?.to ??
    picker.board.marches.find(({ counters }) => counters.includes(id))?.path.at(-1);
  const facts = [
    picker.commands.has(counter.group ?? "") && `${picker.commands.get(counter.group ?? "")}’s`,
    `speed ${speed}`,
    scout && "scout",
    ...conditionOf(counter),
    debt && `owes ${debt} for its retreat`,
    arrives && `turn ${arrives}`,
    goal && picker.board.stage === "marches" && `to ${chart.name(goal)}`,
  ]
    .filter(Boolean)
    .join(", ");
  return button(
    [
      svg("svg", { viewBox: "-33 -28 66 56", "aria-hidden": true }, faceUp(chart, [counter])),
      h("span", {}, h("bdi", {}, name), h("small", {}, facts)),
    ],
    () => picker.toggle(id),
    {
      "aria-label": `${name}: ${kindInWords(counter)}, ${facts}`,
      "aria-pressed": picker.counters.includes(id),
      "data-key": `counter-${id}`,
    },
  );
}

/**
 * @param {Chart} chart
 * @param {Picker} picker
 * @param {Prompt | null} prompt
 */
function stackCard(chart, picker, prompt) {
  const { board, from, counters, by, isRouting } = picker;
  const stack = picker.stackAt(from);
  const ids = (/** @type {Counter[]} */ some) => some.map(({ id }) => id);
  /** @type {(label: string, key: string, some: Counter[]) => HTMLElement} */
  const only = (label, key, some) =>
    choice(
      label,
      key,
      some.length === counters.length && some.every(({ id }) => counters.includes(id)),
      () => picker.only(ids(some)),
    );
  const groups = board.groups.flatMap(({ id, name }) => {
    const members = stack.filter(({ group: own }) => own === id);
    return members.length > 0 && members.length < stack.length
      ? only(name, `group-${id}`, members)
      : [];
  });
  const send = (/** @type {string} */ place) => picker.sendTo(place);
  const near = [...new Set(chart.routesFrom(by.at(-1) ?? from).map(({ to }) => to))].filter(
    (id) => id !== from,
  );
  const everywhere = chart.landmarks.filter((id) => id !== from);
  const isMarching = board.marches.some((march) =>
    march.counters.some((id) => counters.includes(id)),
  );
  const canMarch = counters.length > 0 && board.stage !== "deployment";
  const advice =
    counters.length === 0
      ? "Pick the counters that are to go."
      : board.stage === "deployment"
        ? picker.targets.length > 0
          ? "Pick a lit place for them."
          : "These cannot all go to one other place. Leave some out."
        : isRouting
          ? "Pick a place to go by."
          : `Pick any place to march there${by.length > 0 ? ` by ${by.map((id) => chart.name(id)).join(", ")}` : ""}.`;
  return h(
    "div",
    { class: "unit-card", "data-next": from },
    h(
      "div",
      { class: "card-head" },
      h("strong", {}, `At ${chart.name(from)}`),
      canMarch && choice("Go by…", "by", isRouting, () => picker.toggleRouting()),
      canMarch && isMarching && choice("Halt", "halt", false, () => picker.halt()),
      button("×", () => picker.putDown(), { class: "close", "aria-label": "Put them down" }),
    ),
    hint(advice),
    group("Or here", taskButtons({ chart, picker, prompt }, from)),
    stack.length > 1 &&
      group("Take", [only("All", "take-all", stack), ...groups, only("None", "take-none", [])]),
    h(
      "div",
      { class: "tray" },
      stack.map((counter) => counterButton(chart, picker, counter)),
    ),
    counters.length > 0 &&
      (board.stage === "deployment"
        ? group("Put them at", placeChoices(chart, "to", picker.targets, send))
        : group(isRouting ? "By" : "To", [
            ...(near.length > mostButtons ? [] : placeChoices(chart, "to", near, send)),
            placeList(chart, "Farther", everywhere, send),
          ])),
    extrasForTheStack({ chart, picker, prompt }),
    standingOrderForTheHeld(picker, prompt),
  );
}

/**
 * @param {Chart} chart
 * @param {Picker} picker
 */
function stackChoices(chart, picker) {
  const { board } = picker;
  const marching = new Set(board.marches.flatMap(({ counters }) => counters));
  const stacks = [...grouped(picker.available, (counter) => picker.placeOf(counter))];
  const isBusy = (/** @type {Counter[]} */ stack) =>
    stack.some(({ id }) => marching.has(id) || picker.lineOf(id));
  if (stacks.length > mostButtons) {
    const idle = stacks.filter(([, stack]) => !isBusy(stack)).map(([place]) => place);
    const take = (/** @type {string} */ place) => picker.takeUp(place);
    return group("Stacks", [
      idle.length > 0 && placeList(chart, `${idle.length} with no orders`, idle, take),
      placeList(
        chart,
        "Any",
        stacks.map(([place]) => place),
        take,
      ),
    ]);
  }
  return h(
    "div",
    { class: "choices stack-choices", role: "group", "aria-label": "Your stacks" },
    stacks.map(([place, stack]) => {
      const commanders = new Set(stack.map(({ group: id = "" }) => picker.commands.get(id)));
      const commander = commanders.size === 1 && [...commanders][0];
      const chip = choice(
        [
          h("bdi", {}, titleOf(board, stack)),
          h("small", {}, chart.name(place), commander && `, ${commander}’s`),
        ],
        `from-${place}`,
        false,
        () => picker.takeUp(place),
      );
      chip.classList.toggle("ordered", isBusy(stack));
      return chip;
    }),
  );
}

/**
 * @param {Desk} desk
 * @param {Line} line
 */
function lineItem(desk, line) {
  const { chart, picker } = desk;
  const counters = picker.available.filter(({ id }) => line.counters.includes(id));
  const who = counters.length > 0 ? titleOf(picker.board, counters) : line.counters.join(", ");
  const words = `${who}: ${line.verb === "halt" ? "halt" : `${line.verb === "move" ? "to" : "at"} ${chart.name(line.to)}`}`;
  return orderLine(
    words,
    () => picker.cancel(line),
    ...(line.verb === "move" ? paceControls(desk, line) : []),
  );
}

/** @param {Desk} desk */
function contactCards(desk) {
  const { chart, picker } = desk;
  return picker.contacts.map((contact) => {
    const { place, retreats, behind = [], goes_back, would_retreat, would_shelter } = contact;
    const own = picker.board.counters.filter((each) => each.place === place && !each.inside);
    const enemy = picker.board.enemy.find((each) => each.place === place);
    const answer = picker.answers.find((each) => each.place === place);
    const back = listed(behind.map((id) => chart.name(id)));
    /** @type {(label: string, to: string, isChosen?: boolean) => HTMLElement} */
    const option = (label, to, isChosen = answer?.to === to && !answer.shelters) =>
      choice(label, `answer-${place}-${to}`, isChosen, () => picker.answer(place, to));
    return h(
      "div",
      {
        class: "unit-card",
        role: "group",
        "aria-label": `At ${chart.name(place)}`,
        "data-next": picker.from === place && place,
      },
      h(
        "p",
        {},
        h("strong", {}, `At ${chart.name(place)}`),
        ` you have ${counted(own.length, "counter")}, of strength ${strengthOf(own)}.`,
        enemy && ` The enemy has ${sightingInWords(enemy)}.`,
      ),
      h(
        "div",
        { class: "choices" },
        option("Stand", ""),
        goes_back
          ? option(`Retreat to ${back}`, retreats[0], Boolean(answer?.to))
          : retreats.map((to) => option(`Retreat to ${chart.name(to)}`, to)),
        Boolean(contact.can_shelter) &&
          choice("Shelter in the fort", `shelter-${place}`, Boolean(answer?.shelters), () =>
            picker.answer(place, "", true),
          ),
      ),
      group("The garrison can", taskButtons(desk, place)),
      Boolean(contact.can_shelter) &&
        hint(
          `In the fort there is no battle unless he storms it, but they are captured when its provisions run out: in at most ${counted(chart.place(place).fort ?? 0, "turn")} with this one, or half as long against artillery.`,
        ),
      behind.length > (goes_back ? 1 : 0) &&
        hint(`Those who came into this contact go back the way they came, to ${back}.`),
      Boolean(would_retreat || would_shelter) &&
        !answer &&
        hint(
          `With no answer they ${would_shelter ? "shelter" : "retreat"}, by their standing order.`,
        ),
      retreats.length === 0 &&
        hint(
          own.some(({ debt }) => debt)
            ? "They have yet to pay for their last retreat, and so must stand."
            : "They have nowhere to retreat to.",
        ),
    );
  });
}

/**
 * @param {Chart} chart
 * @param {Picker} picker
 * @param {Prompt | null} prompt
 */
export function drawControls(chart, picker, prompt) {
  const { board, lines, extras } = picker;
  const desk = { chart, picker, prompt };
  const onContact = standingOrdersOfTheSide(picker, prompt);
  if (board.stage === "contacts")
    return [
      ...contactCards(desk),
      hint("You answer face down. If both sides stand, troops fight and decoys are lost."),
      ...onContact,
    ];
  if (picker.from) return [stackCard(chart, picker, prompt)];
  const { marches } = chart.data;
  const advice =
    board.stage === "deployment"
      ? picker.available.length > 0
        ? "Pick a stack to put elsewhere. Press Hold to begin as you are."
        : "You have no choices to make. Press Hold, and seal."
      : `Pick a stack, and then any place.${marches ? ` You may begin ${counted(marches, "march", "marches")}.` : ""}${board.marches.length > 0 ? " Those on the march carry on by themselves, even if you hold." : ""}`;
  return [
    hint(advice),
    stackChoices(chart, picker),
    ...extrasForTheSide(desk),
    lines.length + extras.length > 0 &&
      h(
        "ul",
        { class: "lines", "aria-label": "This order" },
        lines.map((line) => lineItem(desk, line)),
        extraLines(desk),
      ),
    ...onContact,
  ];
}
