import { optionsOf } from "../../shell/board-kit/board-parts.js";

/** @import {Command, Prompt} from "../../protocol/schema.js" */
/** @import {Mark, Siege} from "../../protocol/louisbourg.js" */
/** @import {Chart} from "./chart.js" */

/** @typedef {{chart: Chart, siege: Siege, picker: Picker}} Table All that the board is drawn from. */

/** The order that the player is putting together by clicking. All it may pick is in the prompt. */
export class Picker {
  /** @type {Prompt | null} */
  prompt = null;
  /** @type {string | null} */
  side = null;
  /** The verb, and the place that it names or moves to. */
  verb = "";
  place = "";
  /** A hold or a gallery goes on until there is news. */
  lasts = false;
  /** @type {string[]} The places that a move goes on to, in the turns after this. */
  onward = [];
  /** The stack that is to move. */
  from = "";
  /** @type {Set<string>} */
  counters = new Set();
  /** @type {Map<string, string>} Where each counter is deployed, if not in the fortress. */
  posts = new Map();
  /** @type {string[]} Where the server says that regiments cannot move. */
  leaderless = [];
  #chart;
  #changed;

  /**
   * @param {Chart} chart
   * @param {() => void} changed
   */
  constructor(chart, changed) {
    this.#chart = chart;
    this.#changed = changed;
  }

  /** @param {string} verb */
  offers(verb) {
    return this.prompt?.choices.filter((choice) => choice.verb === verb) ?? [];
  }

  /** @param {string} from */
  moveFrom(from) {
    return this.offers("move").find((choice) => optionsOf(choice, "from").includes(from));
  }

  get deploying() {
    return this.offers("deploy").length > 0;
  }

  /** @param {string} counter */
  postOf(counter) {
    return this.posts.get(counter) ?? this.#chart.fortress;
  }

  get litPlaces() {
    return [...this.#targets().places, ...this.#nextSteps];
  }

  /**
   * The places that a tap would add to the march. One that it could go to at once is still another
   * choice of first step, until the march is longer than that.
   */
  get #nextSteps() {
    const firstSteps = this.onward.length > 0 ? [] : this.#targets().places;
    const passed = [this.from, this.place, ...this.onward];
    return this.furtherPlaces.filter((place) => ![...firstSteps, ...passed].includes(place));
  }

  /** The verb that a click on a lit place gives, and those places. */
  #targets() {
    if (this.deploying)
      return {
        verb: "deploy",
        places: optionsOf(this.offers("deploy")[0], "place").filter((place) =>
          [...this.counters].some((id) => this.postOf(id) !== place),
        ),
      };
    if (this.offers("land").length > 0)
      return { verb: "land", places: optionsOf(this.offers("land")[0], "beach") };
    if (this.offers("retreat").length > 0)
      return { verb: "retreat", places: optionsOf(this.offers("retreat")[0], "to") };
    return { verb: "move", places: optionsOf(this.moveFrom(this.from), "to") };
  }

  /** @param {string} place */
  roleOf(place) {
    if (!this.prompt) return null;
    if (this.onward.includes(place)) return "target chosen";
    if (this.litPlaces.includes(place)) return place === this.place ? "target chosen" : "target";
    return this.#countersAt(place).length > 0 ? "source" : null;
  }

  /**
   * Those that can be picked up there.
   * @param {string} place
   */
  #countersAt(place) {
    const deployable = optionsOf(this.offers("deploy")[0], "counters");
    return [
      ...deployable.filter((id) => this.postOf(id) === place),
      ...optionsOf(this.moveFrom(place), "counters"),
    ];
  }

  /** @type {(side: string, place: string, id: string) => boolean} */
  holds = (side, place, id) =>
    side === this.side && this.counters.has(id) && (this.deploying || place === this.from);

  /** @param {string} place Tapped on the map. One that the march goes through ends it there. */
  pickPlace(place) {
    if (this.onward.includes(place))
      return this.marchOn(this.onward.slice(0, this.onward.indexOf(place) + 1));
    if (this.#nextSteps.includes(place)) return this.marchOn([...this.onward, place]);
    this.pickTarget(place);
  }

  /** @param {string} place Where this turn's order goes. */
  pickTarget(place) {
    const { verb, places } = this.#targets();
    if (!places.includes(place)) return this.pickStack(place);
    if (verb === "deploy") {
      for (const id of this.counters) this.posts.set(id, place);
      this.counters.clear();
    } else {
      this.verb = verb;
      this.place = place;
      this.onward = [];
    }
    this.#changed();
  }

  /** @param {string} place */
  pickStack(place) {
    const counters = this.#countersAt(place);
    if (counters.length === 0) return;
    const inHand = this.deploying ? this.counters.size > 0 : place === this.from;
    this.from = inHand || this.deploying ? "" : place;
    const stays = (/** @type {string} */ id) =>
      !this.deploying &&
      this.leaderless.includes(place) &&
      this.#chart.counter(this.side ?? "", id).kind === "regiment";
    this.counters = new Set(inHand ? [] : counters.filter((id) => !stays(id)));
    this.verb = this.place = "";
    this.onward = [];
    this.lasts = false;
    this.#changed();
  }

  /**
   * Whether the counters there are picked one by one, rather than standing for their place.
   * @param {string} side
   * @param {string} place
   */
  picksSingly(side, place) {
    return (
      side === this.side && (this.deploying ? !this.litPlaces.includes(place) : place === this.from)
    );
  }

  /** @param {string} id */
  pickCounter(id) {
    if (!this.counters.delete(id)) this.counters.add(id);
    this.#changed();
  }

  /**
   * Any order but a move or a deployment.
   * @param {string} verb
   * @param {string} [place]
   * @param {boolean} [lasts]
   */
  pickOrder(verb, place = "", lasts = false) {
    this.adopt([]);
    this.lasts = lasts;
    this.verb = verb;
    this.place = place;
    this.#changed();
  }

  /** The places next to where the march now ends, if it may go on. */
  get furtherPlaces() {
    const end = this.onward.at(-1) ?? this.place;
    const adjoins = (/** @type {string} */ place) =>
      this.#chart.routes.some(({ between }) => between.includes(end) && between.includes(place));
    return this.verb === "move"
      ? optionsOf(this.moveFrom(this.from), "then").filter(
          (place) => place !== end && adjoins(place),
        )
      : [];
  }

  /** @param {string[]} places */
  marchOn(places) {
    this.onward = places;
    this.#changed();
  }

  /** @param {Command[]} commands */
  adopt(commands) {
    /** @type {(command: Command | undefined, field: string) => string[]} */
    const ids = (command, field) => command?.arguments[field]?.ids ?? [];
    const main = commands.find(({ verb }) => verb !== "deploy");
    const moving = main?.verb === "move";
    this.posts = new Map(
      commands
        .filter(({ verb }) => verb === "deploy")
        .flatMap((line) =>
          ids(line, "counters").map(
            (id) => /** @type {[string, string]} */ ([id, ids(line, "place")[0]]),
          ),
        ),
    );
    this.verb = main?.verb ?? "";
    this.from = moving ? ids(main, "from")[0] : "";
    this.counters = new Set(ids(main, "counters"));
    this.place = ["to", "site", "beach", "from"].flatMap((field) => ids(main, field))[0] ?? "";
    this.onward = ids(main, "then");
    this.lasts = ids(main, "until").length > 0;
  }

  picks() {
    const { verb, place, from, lasts, onward } = this;
    return {
      verb,
      place,
      from,
      lasts,
      onward,
      counters: [...this.counters],
      posts: [...this.posts],
    };
  }

  /** @param {ReturnType<Picker["picks"]>} picks */
  restore(picks) {
    Object.assign(this, picks, { counters: new Set(picks.counters), posts: new Map(picks.posts) });
  }

  text() {
    if (this.deploying) return this.#deployment();
    if (this.verb === "move") {
      return this.counters.size > 0
        ? `move ${[...this.counters].join(", ")} from ${this.from} to ${this.place}${this.onward.length > 0 ? ` then ${this.onward.join(", ")}` : ""}`
        : "";
    }
    const lead = this.place && this.offers(this.verb)[0]?.fields?.[0].lead;
    const until = this.lasts && `until ${optionsOf(this.offers(this.verb)[0], "until")}`;
    return [this.verb, lead, this.place, until].filter(Boolean).join(" ");
  }

  #deployment() {
    const places = new Set(
      [...this.posts.values()].filter((place) => place !== this.#chart.fortress),
    );
    /** @param {string} place */
    const posted = (place) =>
      [...this.posts].filter(([, post]) => post === place).map(([id]) => id);
    return [...places].map((place) => `deploy ${posted(place).join(", ")} at ${place}`).join("\n");
  }

  /** @returns {Mark[]} An arrow for each later step of a march. */
  laterMarks() {
    const { side, place, onward } = this;
    return side
      ? onward.map((to, at) => ({
          kind: "move",
          side,
          from: onward[at - 1] ?? place,
          to,
          count: this.counters.size,
        }))
      : [];
  }

  /**
   * The order as an arrow or a token.
   * @param {string | undefined} contact Where a retreat would start.
   * @returns {Mark | null}
   */
  mark(contact) {
    const { side, verb, place } = this;
    if (!side || !place) return null;
    if (verb === "move")
      return { kind: verb, side, from: this.from, to: place, count: this.counters.size };
    if (verb === "assault") return { kind: verb, side, from: place };
    return {
      kind: verb === "land" ? "landing" : verb === "retreat" ? verb : "gallery",
      side,
      from: verb === "retreat" ? contact : undefined,
      to: place,
    };
  }
}
