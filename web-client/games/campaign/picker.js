import { toggled } from "../../shell/board-kit/board-parts.js";
import { grouped } from "./chart.js";
import { extraIn, isReorganising, textOf } from "./extras.js";

/** @import {Command} from "../../protocol/schema.js" */
/** @import {Counter, Plan, Situation} from "../../protocol/campaign.js" */

/** @import {Extra} from "./extras.js" */

/**
 * @typedef {{verb: "move" | "halt" | "deploy", counters: string[], to: string, by: string[], forced?: boolean, turn?: number}} Line
 * @typedef {{place: string, to: string, shelters?: boolean}} Answer It stands if it has neither.
 */

/** A side's order as it has been picked so far. */
export class Picker {
  /** @type {string | null} */
  side = null;
  /** The player may pick now. */
  isLive = false;
  /** @type {Map<string, string>} The teammate who commands each group. */
  commands = new Map();
  board;
  /** @type {Line[]} No counter is in two. */
  lines = [];
  /** @type {Answer[]} */
  answers = [];
  /** @type {Extra[]} */
  extras = [];
  /** @type {Counter[] | undefined} The army as the server last said that the order would leave it. */
  #reorganised;
  /** The name of a new counter, which is to be taken up as soon as the server has made it. */
  #awaited = "";
  /** The counter from which the player is about to detach some, or "". */
  detaching = "";
  /** A new standing order, or "". */
  onContact = "";
  /** @type {{counter: string, answer: string}[]} New standing orders for some counters. */
  onContactFor = [];
  /** The stack or contact in hand, and those of its counters that are to go. */
  from = "";
  /** @type {string[]} */
  counters = [];
  /** @type {string[]} */
  by = [];
  /** The next place that is picked is one to go by, and not the goal. */
  isRouting = false;
  #changed;

  /**
   * @param {Situation} board
   * @param {(edited: boolean) => void} changed
   */
  constructor(board, changed) {
    this.board = board;
    this.#changed = changed;
  }

  /** Those that can be given an order now. */
  get available() {
    const { stage, coming } = this.board;
    const counters = (this.extras.some(isReorganising) && this.#reorganised) || this.board.counters;
    const own = [...counters, ...(stage === "deployment" ? coming : [])].filter(
      ({ side, anothers }) => side === this.side && !anothers,
    );
    return stage === "deployment" ? own.filter(({ zone }) => zone !== undefined) : own;
  }

  /** Those that are the player's to answer. */
  get contacts() {
    return this.board.contacts.filter(({ anothers }) => !anothers);
  }

  get held() {
    return this.stackAt(this.from).filter(({ id }) => this.counters.includes(id));
  }

  /** The places to light: where all in hand may be deployed, or where a stack may retreat to. */
  get targets() {
    const { stage, zones, contacts } = this.board;
    if (stage === "contacts")
      return contacts.find(({ place }) => place === this.from)?.retreats ?? [];
    if (stage !== "deployment") return [];
    const [first = [], ...others] = this.held.map(({ zone = 0 }) => zones[zone]);
    return first.filter(
      (place) => place !== this.from && others.every((zone) => zone.includes(place)),
    );
  }

  /** @param {string} counter */
  lineOf(counter) {
    return this.lines.find(({ counters }) => counters.includes(counter));
  }

  /**
   * During the deployment, a counter is shown where it has been put so far.
   * @param {Counter} counter
   */
  placeOf({ id, side, place = "" }) {
    return (
      (this.board.stage === "deployment" && side === this.side && this.lineOf(id)?.to) || place
    );
  }

  /** @param {string} place */
  stackAt(place) {
    return this.available.filter((counter) => this.placeOf(counter) === place);
  }

  /**
   * A tap on a place or its stack. Returns false if it means nothing to the order.
   * @param {string} place
   */
  pick(place) {
    const [{ stage }, { contacts }] = [this.board, this];
    if (!this.isLive) return false;
    if (place === this.from) this.putDown();
    else if (stage === "marches" ? this.counters.length > 0 : this.targets.includes(place))
      this.sendTo(place);
    else if (
      stage === "contacts"
        ? contacts.some((each) => each.place === place)
        : this.stackAt(place).length > 0
    )
      this.takeUp(place);
    else return false;
    return true;
  }

  /**
   * It takes up those that have no order yet and are no teammate's, and in a deployment those that can go to the same places.
   * @param {string} place
   */
  takeUp(place) {
    const stack = this.stackAt(place);
    const idle = stack.filter(
      ({ id, speed }) => !this.lineOf(id) && (speed > 0 || this.board.stage === "deployment"),
    );
    const own = idle.filter(({ group = "" }) => !this.commands.has(group));
    const some = [own, idle, stack].find(({ length }) => length > 0) ?? [];
    const counters = some.filter(({ zone }) => zone === some[0].zone).map(({ id }) => id);
    this.#hold(place, counters);
    this.#changed(false);
  }

  putDown() {
    this.#hold("", []);
    this.#changed(false);
  }

  /** @param {string[]} counters */
  toggle(...counters) {
    this.only(toggled(this.counters, ...counters));
  }

  /** @param {string[]} counters */
  only(counters) {
    this.counters = counters;
    this.#changed(false);
  }

  toggleRouting() {
    this.isRouting = !this.isRouting;
    this.#changed(false);
  }

  /** @param {string} place */
  sendTo(place) {
    const { stage } = this.board;
    if (stage === "contacts") return this.answer(this.from, place);
    if (!this.isRouting) return this.#give(stage === "deployment" ? "deploy" : "move", place);
    this.by = toggled(this.by, place);
    this.toggleRouting();
  }

  halt() {
    this.#give("halt", "");
  }

  /** @param {Line} line */
  cancel(line) {
    this.lines = this.lines.filter((each) => each !== line);
    this.#changed(true);
  }

  /**
   * @template {Line | Extra} Each
   * @param {Each} line
   * @param {Partial<Each>} changes
   */
  amend(line, changes) {
    Object.assign(line, changes);
    this.#changed(true);
  }

  /** @param {string} counter */
  askToDetach(counter) {
    this.detaching = counter;
    this.#changed(false);
  }

  /** @param {Extra} extra */
  has(extra) {
    return this.extras.some((each) => textOf(each) === textOf(extra));
  }

  /**
   * The stack stays in hand only if there may be more to do with it.
   * @param {...Extra} extras
   */
  add(...extras) {
    this.extras = [...this.extras, ...extras.filter((each) => !this.has(each))];
    for (const { verb, counter } of extras) if (verb === "join") this.#forget(counter);
    this.#awaited = extras[0]?.name ?? "";
    this.detaching = "";
    if (this.board.stage === "marches" && !extras.some(isReorganising)) this.#hold("", []);
    this.#changed(true);
  }

  /** @param {...Extra} extras */
  withdraw(...extras) {
    const texts = extras.map(textOf);
    this.extras = this.extras.filter((each) => !texts.includes(textOf(each)));
    for (const { name } of extras) {
      const made = this.#reorganised?.find(({ called }) => name && called === name);
      if (!made) continue;
      this.#forget(made.id);
      this.extras = this.extras.filter((each) => !Object.values(each).includes(made.id));
    }
    this.#changed(true);
  }

  /** @param {Plan | null} plan What the server has made of the order. */
  learn(plan) {
    this.#reorganised = plan?.counters;
    const made = this.#reorganised?.find(({ called }) => called === this.#awaited);
    if (made && this.from) this.counters = [made.id];
    if (made) this.#awaited = "";
  }

  /** @param {string} [counter] One that the order will not have. */
  #forget(counter) {
    this.lines = this.#linesWithout([counter ?? ""]);
    this.counters = this.counters.filter((id) => id !== counter);
    this.onContactFor = this.onContactFor.filter((each) => each.counter !== counter);
  }

  /** @param {string[]} counters */
  #linesWithout(counters) {
    return this.lines
      .map((line) => ({ ...line, counters: line.counters.filter((id) => !counters.includes(id)) }))
      .filter((line) => line.counters.length > 0);
  }

  /**
   * @param {string} place
   * @param {string} to
   * @param {boolean} [shelters]
   */
  answer(place, to, shelters = false) {
    this.answers = [
      ...this.answers.filter((each) => each.place !== place),
      { place, to, shelters },
    ];
    this.#hold(this.#nextContact(), []);
    this.#changed(true);
  }

  /** @param {string} answer */
  setOnContact(answer) {
    const isInForce =
      answer === this.board.on_contact[this.side ?? ""] &&
      [...this.board.counters, ...this.board.coming].every(({ on_contact }) => !on_contact);
    Object.assign(this, { onContact: isInForce ? "" : answer, onContactFor: [] });
    this.#changed(true);
  }

  /** The side’s standing order, once this order is given. */
  get sidesStandingOrder() {
    return this.onContact || this.board.on_contact[this.side ?? ""];
  }

  /**
   * The same for a counter.
   * @param {Counter} counter
   */
  standingOrderOf(counter) {
    const own = this.onContactFor.find((each) => each.counter === counter.id);
    return own?.answer ?? this.#standingOrderBefore(counter);
  }

  /** @param {Counter} counter */
  #standingOrderBefore({ on_contact }) {
    return (!this.onContact && on_contact) || this.sidesStandingOrder;
  }

  /**
   * @param {Counter[]} counters
   * @param {string} answer
   */
  setOnContactFor(counters, answer) {
    this.onContactFor = [
      ...this.onContactFor.filter(({ counter }) => counters.every(({ id }) => id !== counter)),
      ...counters
        .filter((each) => this.#standingOrderBefore(each) !== answer)
        .map(({ id }) => ({ counter: id, answer })),
    ];
    this.#changed(true);
  }

  /**
   * @param {Command[]} commands
   * @param {Plan | null} [plan] It says which line each counter obeys.
   */
  adopt(commands, plan) {
    /** @type {(command: Command | undefined, field: string) => string} */
    const named = (command, field) => command?.arguments[field]?.ids?.[0] ?? "";
    const deployments = Object.entries(plan?.deployments ?? {});
    /** @type {(verb: Line["verb"], counters: string[], to?: string, by?: string[]) => Line[]} */
    const line = (verb, counters, to = "", by = []) =>
      counters.length > 0 ? [{ verb, counters, to, by }] : [];
    this.lines = [
      ...(plan?.marches ?? []).flatMap(({ begun, counters, path, by, forced, sets_out: turn }) =>
        begun ? { ...line("move", counters, path.at(-1), by)[0], forced, turn } : [],
      ),
      ...line("halt", plan?.halts ?? []),
      ...[...new Set(deployments.map(([, place]) => place))].flatMap((place) =>
        line(
          "deploy",
          deployments.flatMap(([id, at]) => (at === place ? id : [])),
          place,
        ),
      ),
    ];
    this.learn(plan ?? null);
    this.extras = commands.flatMap((command) => extraIn(command, plan?.counters ?? []));
    const answered = commands.some(({ verb }) =>
      ["stand", "retreat", "shelter", "sally"].includes(verb),
    );
    this.answers = (answered ? this.contacts : []).map(
      ({ place, retreats, would_retreat, would_shelter }) => {
        const given = (/** @type {string} */ verb, /** @type {string[]} */ ...places) =>
          commands.find((each) => each.verb === verb && places.includes(named(each, "place")));
        const retreat = given("retreat", place);
        const isLeft =
          !retreat &&
          !given("stand", place, "") &&
          !given("sally", place) &&
          !given("shelter", place);
        const goes = retreat || (would_retreat && isLeft);
        const shelters = Boolean(given("shelter", place) || (would_shelter && isLeft));
        return { place, to: goes ? named(retreat, "to") || retreats[0] : "", shelters };
      },
    );
    this.onContact = named(
      commands.find(({ verb, arguments: fields }) => verb === "on contact" && !fields.counters),
      "answer",
    );
    this.onContactFor = Object.entries(plan?.on_contact_for ?? {}).map(([counter, answer]) => ({
      counter,
      answer,
    }));
    this.#hold(this.#nextContact(), []);
  }

  picks() {
    const { lines, answers, extras, onContact, onContactFor } = this;
    return { lines, answers, extras, onContact, onContactFor };
  }

  /** @param {ReturnType<Picker["picks"]>} picks */
  restore(picks) {
    Object.assign(this, { onContactFor: [], extras: [] }, picks);
    this.#hold(this.#nextContact(), []);
  }

  text() {
    const lines = this.lines.map(({ verb, counters, to, by, forced, turn }) =>
      [
        forced ? "force march" : verb,
        counters.join(", "),
        to && (verb === "move" ? "to" : "at"),
        to,
        by.length > 0 && `by ${by.join(", ")}`,
        turn && `on turn ${turn}`,
      ]
        .filter(Boolean)
        .join(" "),
    );
    const answers = this.answers.map(({ place, to, shelters }) =>
      to ? `retreat from ${place} to ${to}` : `${shelters ? "shelter" : "stand"} at ${place}`,
    );
    const forSome = [...grouped(this.onContactFor, ({ answer }) => answer)].map(
      ([answer, some]) =>
        `on contact ${answer} for ${some.map(({ counter }) => counter).join(", ")}`,
    );
    return [
      ...this.extras.map(textOf),
      ...lines,
      ...answers,
      this.onContact && `on contact ${this.onContact}`,
      ...forSome,
    ]
      .filter(Boolean)
      .join("\n");
  }

  #nextContact() {
    const [{ stage }, { contacts }] = [this.board, this];
    const open = contacts.find(({ place }) => !this.answers.some((each) => each.place === place));
    return (
      (stage === "contacts" && (open ?? (contacts.length === 1 ? contacts[0] : null))?.place) || ""
    );
  }

  /**
   * @param {string} from
   * @param {string[]} counters
   */
  #hold(from, counters) {
    Object.assign(this, { from, counters, by: [], isRouting: false, detaching: "" });
  }

  /**
   * @param {Line["verb"]} verb
   * @param {string} to
   */
  #give(verb, to) {
    const counters = this.held.map(({ id }) => id);
    this.lines = [
      ...this.#linesWithout(counters),
      { verb, counters, to, by: verb === "move" ? this.by : [] },
    ];
    this.#hold("", []);
    this.#changed(true);
  }
}
