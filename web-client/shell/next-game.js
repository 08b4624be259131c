import { fill, h } from "./dom.js";
import { postIn } from "./game-entries.js";
import { pageOf, readHome } from "./player.js";
import { isYourTurn } from "./words.js";

/** @import {View} from "../protocol/schema.js" */

/** Against the computer a turn may take a second, and the other games do not move so fast. */
const leastInterval = 10_000;

/** Once the player has sealed, a way to the next game that is waiting. */
export class NextGame {
  element = h("div", { class: "next-game" });
  #lookedAt = -Infinity;
  /** @type {boolean | null} */
  #wasDue = null;
  #step = 0;

  /** @param {View} view */
  show(view) {
    const isDue = isYourTurn(view);
    const step = view.prompt?.step ?? this.#step;
    const hasActed = this.#wasDue && (!isDue || step !== this.#step);
    if (view.side && (hasActed || (this.#wasDue === null && !isDue)))
      this.#look(view.game).catch(() => {});
    this.#wasDue = isDue;
    this.#step = step;
  }

  /** @param {string} current */
  async #look(current) {
    if (Date.now() - this.#lookedAt < leastInterval) return;
    this.#lookedAt = Date.now();
    const [next, ...others] =
      (await readHome())?.games.filter(({ game, your_turn }) => your_turn && game !== current) ??
      [];
    fill(
      this.element,
      next &&
        h(
          "a",
          { href: pageOf(next) },
          h("span", {}, h("strong", {}, `Next: ${next.title}`), ` ${postIn(next)}`),
          others.length > 0 && h("small", {}, `and ${others.length} more`),
        ),
    );
  }
}
