import { call, reasonOf } from "../kit/api.js";
import { choice, group } from "../board-kit/board-parts.js";
import { fill, h, keepingFocus } from "../kit/dom.js";
import { Log } from "../log/log.js";
import { complaintBox } from "../kit/widgets.js";

/** @import {SeatApi} from "../kit/api.js" */
/** @import {View} from "../../protocol/schema.js" */
/** @import {Scenario} from "../kit/types.js" */

/** The umpire's choice of what to look at: everything, or the map and reports as one side has them. */
export class UmpireEyes {
  element = h("div", { class: "card eyes" });
  /** @type {View | null} That side's, once it has come. */
  borrowed = null;
  #side = "";
  #lastLine = 0;
  #asked = 0;
  #log = new Log();
  #complaint = complaintBox();
  #api;
  #scenario;
  #changed;

  /**
   * @param {SeatApi} api
   * @param {Scenario} scenario
   * @param {() => void} changed
   */
  constructor(api, scenario, changed) {
    this.#api = api;
    this.#scenario = scenario;
    this.#changed = changed;
    this.#draw();
  }

  /** Call it whenever the game may have changed. */
  async refresh() {
    const asked = ++this.#asked;
    if (!this.#side) return;
    try {
      const path = `seat?as=${encodeURIComponent(this.#side)}&since=${this.#lastLine}`;
      const /** @type {View} */ view = await call("GET", path, { token: this.#api.token });
      if (asked !== this.#asked) return;
      this.borrowed = view;
      this.#lastLine = view.log.at(-1)?.n ?? this.#lastLine;
      this.#log.add(view.log);
      fill(this.#complaint);
      this.#changed();
    } catch (error) {
      fill(this.#complaint, reasonOf(error));
    }
  }

  /** @param {string} side */
  #look(side) {
    [this.#side, this.#lastLine, this.borrowed] = [side, 0, side ? this.borrowed : null];
    this.#log.restart([]);
    this.#draw();
    this.#changed();
    this.refresh();
  }

  #draw() {
    const options = [{ id: "", name: "Everything" }, ...this.#scenario.side_details];
    const buttons = options.map(({ id, name }) =>
      choice(id ? `As ${name}` : name, `eyes-${id}`, id === this.#side, () => this.#look(id)),
    );
    keepingFocus(() =>
      fill(
        this.element,
        group("See", buttons),
        this.#complaint,
        this.#side &&
          h("details", {}, h("summary", {}, "What that side has been told"), this.#log.element),
      ),
    );
  }
}
