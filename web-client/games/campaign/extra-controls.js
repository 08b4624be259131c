// The buttons for the war of movement. Each appears only if the server offers its order.

import {
  choice,
  formOf,
  group,
  optionsOf,
  pickingList,
} from "../../shell/board-kit/board-parts.js";
import { button, capitalised, h } from "../../shell/kit/dom.js";
import { grouped } from "./chart.js";
import { extraFor, filledIn } from "./extras.js";

/** @import {Counter, Task} from "../../protocol/campaign.js" */
/** @import {Prompt} from "../../protocol/schema.js" */
/** @import {Chart} from "./chart.js" */
/** @import {Extra} from "./extras.js" */
/** @import {Line, Picker} from "./picker.js" */

/** @typedef {{chart: Chart, picker: Picker, prompt: Prompt | null}} Desk */

/**
 * @param {Desk} desk
 * @param {Extra} extra
 */
function extraInWords({ chart, picker }, extra) {
  const { counters, coming, pool = [], groups } = picker.board;
  const named = [...picker.available, ...counters, ...coming, ...pool, ...groups];
  return capitalised(
    filledIn(extra, (value, field) => {
      if (field === "strength" || field === "name") return value;
      if (field === "place" || extra.from) return chart.name(value);
      return named.find(({ id }) => id === value)?.name ?? value;
    }),
  );
}

/**
 * @param {Desk} desk
 * @param {Task} task
 * @param {boolean} [isNamed] It says where.
 */
function taskButton(desk, task, isNamed = false) {
  const { chart, picker } = desk;
  const extra = extraFor(task);
  const isInForce = picker.board.tasks?.some(
    ({ job, place }) => job === task.job && place === task.place,
  );
  const here = task.to ? `${extra.verb} to ${chart.name(task.to)}` : extra.verb;
  const label = isNamed ? extraInWords(desk, extra) : capitalised(here);
  const toggle = () => (picker.has(extra) ? picker.withdraw(extra) : picker.add(extra));
  return choice(
    label,
    `${task.job}-${task.place}-${task.to}`,
    picker.has(extra) || Boolean(isInForce),
    toggle,
  );
}

/**
 * @param {Desk} desk
 * @param {string} place
 */
export function taskButtons(desk, place) {
  const { offers = [] } = desk.picker.board;
  return offers.filter((task) => task.place === place).map((task) => taskButton(desk, task));
}

/**
 * A list of things to do, or nothing if there are none.
 * @param {string} label
 * @param {[words: string, act: () => void][]} options
 */
function actions(label, options) {
  return (
    options.length > 0 &&
    pickingList(
      label,
      options.map(([words], index) => h("option", { value: index + 1 }, words)),
      (value) => options[Number(value) - 1][1](),
    )
  );
}

/** @param {Picker} picker */
function freeName(picker) {
  const taken = [...picker.available, ...picker.board.counters, ...picker.board.lost].map(
    ({ name }) => name,
  );
  let name = "Picket";
  for (let number = 2; taken.includes(name); ++number) name = `Picket ${number}`;
  return name;
}

/**
 * @param {Desk} desk
 * @param {Counter} counter
 */
function detachingForm({ picker, prompt }, { id, name, strength }) {
  const min = formOf(prompt, "detach")?.fields?.[0].min ?? 1;
  const amount = h("input", {
    type: "number",
    min,
    max: strength - min,
    value: min,
    required: true,
  });
  const called = h("input", { value: freeName(picker), maxlength: 80, required: true });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    picker.add({ verb: "detach", counter: id, strength: amount.value, name: called.value.trim() });
  };
  return h(
    "form",
    { class: "choices amount", onsubmit, "data-next": `detach-${id}` },
    h("label", {}, `From ${name}, take `, amount),
    h("label", {}, "and call it ", called),
    h("button", { class: "choice" }, "Detach"),
  );
}

/**
 * For as many as it lacks and the treasury can pay for.
 * @param {Desk} desk
 * @param {Counter} counter
 */
function reinforce({ chart, picker }, { id, strength, full }) {
  const affordable = Math.floor((picker.board.treasury ?? 0) / (chart.data.replacements ?? 1));
  picker.add({
    verb: "reinforce",
    counter: id,
    strength: String(Math.min(full - strength, affordable || Infinity)),
  });
}

/**
 * @param {Desk} desk
 * @param {Counter[]} stack
 */
function reorganising(desk, stack) {
  const { picker, prompt } = desk;
  /** @type {(verb: string, act: (counter: Counter) => void) => [string, () => void][]} */
  const offered = (verb, act) =>
    stack
      .filter(({ id }) => optionsOf(formOf(prompt, verb), "counter").includes(id))
      .filter(
        ({ id }) =>
          verb === "detach" ||
          !picker.extras.some((each) => each.verb === verb && each.counter === id),
      )
      .map((counter) => [counter.name, () => act(counter)]);
  const troops = formOf(prompt, "join") ? stack.filter(({ strength }) => strength > 0) : [];
  const /** @type {[string, () => void][]} */ joins = [
      ...grouped(troops, ({ kind, quality }) => kind + quality).values(),
    ].flatMap((alike) =>
      (alike.length > 12
        ? picker.held.slice(0, 3).filter((each) => alike.includes(each))
        : alike
      ).flatMap((part) =>
        alike
          .filter((whole) => whole !== part)
          .map(
            (whole) =>
              /** @type {[string, () => void]} */ ([
                `${part.name} to ${whole.name}`,
                () => picker.add({ verb: "join", counter: part.id, to: whole.id }),
              ]),
          ),
      ),
    );
  const groups = picker.board.groups.filter(
    ({ id }) =>
      optionsOf(formOf(prompt, "attach"), "group").includes(id) &&
      picker.held.some((each) => each.group !== id),
  );
  /** @param {string} to */
  const attach = (to) =>
    picker.add(
      ...picker.held
        .filter((each) => each.group !== to)
        .map(({ id }) => ({ verb: "attach", counter: id, group: to })),
    );
  return [
    actions(
      "Detach from",
      offered("detach", ({ id }) => picker.askToDetach(id)),
    ),
    actions("Join", joins),
    actions(
      "Attach to",
      groups.map(({ id, name }) => [name, () => attach(id)]),
    ),
    actions(
      "Reinforce",
      offered("reinforce", (counter) => reinforce(desk, counter)),
    ),
  ];
}

/** @param {Desk} desk */
function supportButton({ picker, prompt }) {
  const troops = picker.held.filter(({ strength }) => strength > 0);
  if (!formOf(prompt, "support") || troops.length === 0) return false;
  const lineFor = (/** @type {Counter} */ { id, no_support }) => ({
    verb: no_support ? "support" : "no support",
    counters: id,
  });
  const keepsOut = (/** @type {Counter} */ each) =>
    Boolean(each.no_support) !== picker.has(lineFor(each));
  const allKeepOut = troops.every(keepsOut);
  const lines = troops.filter((each) => keepsOut(each) === allKeepOut).map(lineFor);
  return choice("No support", "no-support", allKeepOut, () => {
    const [given, fresh] = [true, false].map((has) =>
      lines.filter((each) => picker.has(each) === has),
    );
    picker.withdraw(...given);
    picker.add(...fresh);
  });
}

/**
 * For the stack in hand.
 * @param {Desk} desk
 */
export function extrasForTheStack(desk) {
  const { picker } = desk;
  const stack = picker.stackAt(picker.from);
  const asked = stack.find(({ id }) => id === picker.detaching);
  if (picker.board.stage !== "marches") return [];
  return [
    group("Also", [...reorganising(desk, stack), supportButton(desk)]),
    asked && detachingForm(desk, asked),
  ];
}

/**
 * Sieges, depots and the pool, which are no one stack's.
 * @param {Desk} desk
 */
export function extrasForTheSide(desk) {
  const { chart, picker } = desk;
  const { offers = [], pool = [], treasury, stage } = picker.board;
  if (stage !== "marches") return [];
  const tasks = (/** @type {string[]} */ ...jobs) =>
    offers.filter(({ job }) => jobs.includes(job)).map((task) => taskButton(desk, task, true));
  const recruits = pool
    .filter(
      ({ id }) => !picker.extras.some(({ verb, counter }) => verb === "raise" && counter === id),
    )
    .flatMap(({ id, name, price, raise_at = [] }) =>
      raise_at.map(
        (place) =>
          /** @type {[string, () => void]} */ ([
            `${name} at ${chart.name(place)}, for ${price}`,
            () => picker.add({ verb: "raise", counter: id, place }),
          ]),
      ),
    );
  return [
    group("Sieges", tasks("storm", "sally")),
    group("Depots", tasks("abandon")),
    treasury !== undefined &&
      group(`Treasury: ${treasury}`, [actions("Raise", recruits) || h("span")]),
  ];
}

/**
 * Whether a march is forced, and when it sets out.
 * @param {Desk} desk
 * @param {Line} line
 */
export function paceControls({ chart, picker, prompt }, line) {
  const { turn } = picker.board;
  const key = line.counters[0];
  const later = Array.from(
    { length: Math.min(20, chart.data.turns - turn) },
    (_, n) => turn + 1 + n,
  );
  if (line.turn && !later.includes(line.turn)) later.push(line.turn);
  const canWait = formOf(prompt, "move")?.fields?.some(({ name }) => name === "turn");
  const hasShips = picker.available.some(
    ({ id, kind }) => kind === "ship" && line.counters.includes(id),
  );
  return [
    Boolean(formOf(prompt, "force march")) &&
      !hasShips &&
      choice("Force", `force-${key}`, Boolean(line.forced), () =>
        picker.amend(line, { forced: !line.forced }),
      ),
    Boolean(canWait) &&
      later.length > 0 &&
      h(
        "select",
        {
          ...{ class: "quiet", "aria-label": "Set out", "data-key": `when-${key}` },
          onchange: ({ target }) => picker.amend(line, { turn: Number(target.value) || undefined }),
        },
        h("option", { value: "" }, "now"),
        later.map((each) =>
          h("option", { value: each, selected: each === line.turn }, `turn ${each}`),
        ),
      ),
  ];
}

/**
 * @param {string} words
 * @param {() => void} cancel
 * @param {...(HTMLElement | false)} controls
 */
export function orderLine(words, cancel, ...controls) {
  return h(
    "li",
    {},
    h("span", {}, words),
    controls,
    button("×", cancel, { class: "close", "aria-label": `Cancel “${words}”` }),
  );
}

/** @param {Desk} desk */
export function extraLines(desk) {
  const { picker } = desk;
  return picker.extras.map((extra) =>
    orderLine(
      extraInWords(desk, extra),
      () => picker.withdraw(extra),
      extra.verb === "reinforce" &&
        h("input", {
          ...{ type: "number", min: 1, value: extra.strength, "aria-label": "By how many" },
          onchange: ({ target }) => picker.amend(extra, { strength: target.value || "1" }),
        }),
    ),
  );
}
