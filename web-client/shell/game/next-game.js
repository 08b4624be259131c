import { fill, h } from "../kit/dom.js";
import { postIn } from "../player/game-entries.js";
import { pageOf, readHome } from "../player/player.js";
import { isYourTurn } from "../kit/words.js";

/** @import {HomeGame, View} from "../../protocol/schema.js" */

/** Against the computer a turn may take a second, and the other games do not move so fast. */
const leastInterval = 10_000;

/**
 * People come before the computer, and among them whoever must be answered soonest.
 * @param {HomeGame} one
 * @param {HomeGame} other
 */
function byUrgency(one, other) {
  const due = (/** @type {HomeGame} */ { deadline }) =>
    deadline ? Date.parse(deadline) : Number.MAX_SAFE_INTEGER;
  return (
    Number(one.against_computer ?? false) - Number(other.against_computer ?? false) ||
    due(one) - due(other)
  );
}

/** Once the player has sealed, a way to the next game that is waiting. */
export class NextGame {
  element = h("div", { class: "next-game" });
  /** @type {HomeGame[]} The most urgent first. */
  #waiting = [];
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
    this.element.classList.toggle("in-own-turn", isDue);
    this.#wasDue = isDue;
    this.#step = step;
  }

  link() {
    const [next, ...others] = this.#waiting;
    return (
      next &&
      h(
        "a",
        { href: pageOf(next) },
        h("span", {}, h("strong", {}, `Next: ${next.title}`), ` ${postIn(next)}`),
        others.length > 0 && h("small", {}, `and ${others.length} more`),
      )
    );
  }

  /** @param {string} current */
  async #look(current) {
    if (Date.now() - this.#lookedAt < leastInterval) return;
    this.#lookedAt = Date.now();
    const games = (await readHome())?.games ?? [];
    this.#waiting = games
      .filter(({ game, your_turn }) => your_turn && game !== current)
      .sort(byUrgency);
    fill(this.element, this.link());
  }
}
