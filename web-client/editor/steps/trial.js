import { call, reasonOf, Refusal } from "../../shell/kit/api.js";
import { button, counted, fill, h, svg } from "../../shell/kit/dom.js";
import { nameOf } from "../draft/plan.js";
import { drawSomeCells } from "./cell-drawing.js";
import { pinned } from "./map-drawing.js";

/** @import {TrialResults} from "../../protocol/schema.js" */
/** @import {Editor} from "./step.js" */

const games = 100;
const largestBatch = 10;
/** A batch is sized to take about so many milliseconds. */
const batchTime = 2000;

/** @type {Record<string, string | undefined>} */
const waysInWords = {
  capital: "by taking the capital",
  destroyed: "by destroying the army",
  points: "on points",
  declared: "by the campaign’s own terms",
};

/** @type {(label: string, names: string[], most?: number) => HTMLElement} */
const list = (label, names, most = 12) =>
  h(
    "p",
    {},
    h("strong", {}, label),
    `: ${names.slice(0, most).join(", ") || "none"}${names.length > most ? ` and ${names.length - most} more` : ""}.`,
  );

/**
 * @param {TrialResults} sum
 * @param {TrialResults} more
 */
function addTo(sum, more) {
  for (const key of /** @type {const} */ (["games", "draws", "turns"])) sum[key] += more[key];
  more.sides.forEach(({ wins }, side) => {
    for (const [way, count] of Object.entries(wins))
      sum.sides[side].wins[way] = (sum.sides[side].wins[way] ?? 0) + count;
  });
  more.places.forEach(({ visited, fought_over }, place) => {
    sum.places[place].visited += visited;
    sum.places[place].fought_over += fought_over;
  });
  more.events.forEach(({ games: some, times }, event) => {
    sum.events[event].games += some;
    sum.events[event].times += times;
  });
  more.endings.forEach((count, turn) => (sum.endings[turn] = (sum.endings[turn] ?? 0) + count));
  return sum;
}

/** The computer against itself, many times over. Any change to the draft ends it. */
export class Trial {
  element = h("div");
  #editor;
  /** @type {TrialResults | null} */
  #results = null;
  /** @type {AbortController | null} */
  #running = null;
  #trouble = "";
  #button = button("", ({ detail }) => detail < 2 && (this.#running ? this.stop() : this.#run()));
  #report = h("div");

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    const { trial, changed } = editor.draft.kept;
    if (trial?.changed === changed && trial.results.endings) this.#results = trial.results;
    fill(this.element, this.#button, this.#report);
    editor.draft.addEventListener("change", this.#forget);
    this.#draw();
  }

  close() {
    this.stop();
    this.#editor.draft.removeEventListener("change", this.#forget);
  }

  stop() {
    this.#running?.abort();
    this.#running = null;
    this.#draw();
  }

  marks() {
    const { games: played = 1, places = [] } = this.#results ?? {};
    const { points, lattice, places: known } = this.#editor.draft.plan;
    const { all } = known;
    const unvisited = all.filter(
      (place, index) => known.isCell(place) && places[index]?.visited === 0,
    );
    const marks = places.map(({ visited, fought_over: fought }, index) => {
      if (fought === 0 && (visited > 0 || known.isCell(all[index]))) return false;
      const mark =
        visited === 0
          ? svg("circle", { class: "unvisited", r: 14 })
          : svg("circle", { class: "fought", r: 12 + 26 * Math.sqrt(fought / played) });
      return pinned(points[all[index]], mark);
    });
    return [lattice && drawSomeCells(lattice, unvisited, "unvisited"), ...marks];
  }

  #forget = () => {
    this.#results = null;
    this.#trouble = "";
    this.stop();
  };

  async #run() {
    this.#forget();
    const { signal } = (this.#running = new AbortController());
    const { draft } = this.#editor;
    const body = draft.file;
    this.#draw();
    for (let played = 0, batch = 1; played < games && !signal.aborted;) {
      const began = performance.now();
      try {
        const count = Math.min(batch, games - played);
        const more = await call("POST", `campaigns/trial?from=${played}&count=${count}`, {
          body,
          signal,
        });
        if (signal.aborted) return;
        this.#results = this.#results ? addTo(this.#results, more) : more;
        this.#trouble = "";
        draft.rememberHere({ trial: { changed: draft.kept.changed, results: this.#results } });
        played += count;
        batch = Math.max(
          1,
          Math.min(largestBatch, Math.floor((count * batchTime) / (performance.now() - began))),
        );
      } catch (error) {
        if (signal.aborted) return;
        this.#trouble = reasonOf(error);
        if (!(error instanceof Refusal && error.willPass)) break;
        this.#draw();
        await new Promise((resume) => setTimeout(resume, batchTime));
      }
      this.#draw();
      this.#editor.remark();
    }
    if (!signal.aborted) this.stop();
  }

  #draw() {
    const played = this.#results?.games ?? 0;
    fill(this.#button, this.#running ? "Stop" : `Have the computer play it ${games} times`);
    fill(
      this.#report,
      this.#running && h("progress", { max: games, value: played, "aria-label": "Games played" }),
      this.#trouble && h("p", { class: "complaint" }, this.#trouble),
      this.#results && this.#summary(this.#results),
    );
  }

  /** @param {TrialResults} results */
  #summary({ games: played, draws, turns, sides, places, events, endings }) {
    const share = (/** @type {number} */ count) => `${Math.round((100 * count) / played)}%`;
    /** @type {(name: string, count: number, how: string) => HTMLElement} */
    const row = (name, count, how) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, name),
        h("td", {}, h("strong", {}, share(count))),
        h("td", {}, how),
      );
    const rows = sides.map(({ name, wins }) => {
      const ways = Object.entries(wins);
      return row(
        `Won by ${name}`,
        ways.reduce((sum, [, count]) => sum + count, 0),
        ways.map(([way, count]) => `${count} ${waysInWords[way] ?? way}`).join(", "),
      );
    });
    const known = this.#editor.draft.plan.places;
    const named = known.all.map((place, index) => ({
      ...places[index],
      name: known.nameOf(place),
    }));
    const fought = named
      .filter((place) => place.fought_over > 0)
      .sort((one, other) => other.fought_over - one.fought_over);
    return h(
      "div",
      { class: "trial" },
      h(
        "table",
        {},
        h(
          "caption",
          {},
          `${counted(played, "game")}, of ${(turns / played).toFixed(1)} turns on average`,
        ),
        h("tbody", {}, rows, draws > 0 && row("Drawn", draws, "")),
      ),
      list(
        "Decided on turn",
        endings.flatMap((count, turn) => (count > 0 ? `${turn + 1} (${share(count)})` : [])),
        Infinity,
      ),
      events.length > 0 &&
        h(
          "table",
          {},
          h("caption", {}, "The games in which each event happened"),
          h(
            "tbody",
            {},
            events.map(({ games: some, times }, event) =>
              row(
                nameOf(this.#editor.draft.file.events[event]),
                some,
                times > some ? `${(times / some).toFixed(1)} times in each` : "",
              ),
            ),
          ),
        ),
      list(
        "Fought over (red on the map)",
        fought.map(({ name, fought_over }) => `${name} ${share(fought_over)}`),
      ),
      list(
        "Never visited (grey)",
        named.filter(({ visited }) => visited === 0).map(({ name }) => name),
      ),
      h(
        "p",
        { class: "hint" },
        "The computer is a plain player, and settles battles by dice. Take this as a rough guide.",
      ),
    );
  }
}
