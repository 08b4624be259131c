// Acts out what has just happened: the marches, then the fighting, then the retreats.

import { prefersStillness } from "../../shell/board-kit/board-parts.js";
import { fill, svg } from "../../shell/kit/dom.js";
import { gunSmoke } from "../../shell/board-kit/drawing.js";
import { faceDown, faceUp } from "./counters.js";
import { movedTo } from "./shapes.js";

/** @import {Mark, Situation} from "../../protocol/campaign.js" */
/** @import {Chart} from "./chart.js" */

/** In milliseconds. */
const beats = { marching: 1000, fighting: 800, retreating: 700, appearing: 300 };

/**
 * A turn's marks pile up until the next marches, so those of the last board are left out.
 * @param {Situation} before
 * @param {Situation} now
 */
function newMarks(before, now) {
  const seen = new Set(before.marks.map((mark) => JSON.stringify(mark)));
  return now.marks.filter((mark) => !seen.has(JSON.stringify(mark)));
}

export class Reveal {
  element = svg("g", { class: "acting", "aria-hidden": true });
  #chart;

  /** @param {Chart} chart */
  constructor(chart) {
    this.#chart = chart;
  }

  /**
   * @param {Situation} before
   * @param {Situation} now
   * @param {Element} stacks They are drawn already, as they end up.
   */
  play(before, now, stacks) {
    fill(this.element);
    if (
      prefersStillness() ||
      before.turn === 0 ||
      now.turn < before.turn ||
      now.turn > before.turn + 1
    )
      return;
    const marks = newMarks(before, now);
    /** @param {...Mark["deed"]} deeds */
    const of = (...deeds) => marks.filter(({ deed }) => deeds.includes(deed));
    const [marches, fights, retreats] = [
      of("marched"),
      of("won", "undecided", "unmasked"),
      of("retreated"),
    ];
    const fighting = marches.length > 0 ? beats.marching : 0;
    const retreating = fighting + (fights.length > 0 ? beats.fighting : 0);
    const end = retreating + (retreats.length > 0 ? beats.retreating : 0);
    for (const mark of marches) this.#travel(before, mark, 0, beats.marching);
    for (const mark of fights) this.#smoke(mark, fighting);
    for (const mark of retreats) this.#travel(before, mark, retreating, beats.retreating);

    // A stack that was not there before waits for whoever is walking to it.
    const there = new Set(
      [...before.counters, ...before.enemy].map(({ side, place }) => `${side} ${place}`),
    );
    const fled = new Set(retreats.map(({ side, places }) => `${side} ${places.at(-1)}`));
    for (const stack of stacks.children) {
      const at = stack.getAttribute("data-at") ?? "";
      if (there.has(at)) continue;
      const delay = fled.has(at) ? end : fighting;
      stack.animate(
        { opacity: [0, 1] },
        { delay: Math.max(0, delay - 100), duration: beats.appearing, fill: "backwards" },
      );
    }
  }

  /**
   * @param {Situation} before
   * @param {Mark} mark
   * @param {number} delay
   * @param {number} duration
   */
  #travel(before, { side, places, count, counters }, delay, duration) {
    const chart = this.#chart;
    const own = before.counters.filter((each) => each.side === side && counters.includes(each.id));
    const pile =
      own.length > 0
        ? faceUp(chart, own)
        : faceDown(chart, { side: side ?? "", count, strength: null });
    const walker = svg(
      "g",
      { class: "walker" },
      svg(
        "g",
        { class: "upright" },
        svg("g", { transform: movedTo({ x: 0, y: chart.place(places[0]).cell ? 0 : -40 }) }, pile),
      ),
    );
    const frames = places.map((id) => {
      const { x, y } = chart.place(id).point;
      return { transform: `translate(${x}px, ${y}px)`, opacity: 1 };
    });
    this.#run(walker, frames, { delay, duration, easing: "ease-in-out" });
  }

  /**
   * @param {Mark} mark
   * @param {number} delay
   */
  #smoke({ places }, delay) {
    const { x, y } = this.#chart.place(places[0]).point;
    const frames = [1, 3, 4].map((size, i) => ({
      transform: `translate(${x}px, ${y - 30}px) scale(${size})`,
      opacity: i === 2 ? 0 : 0.95,
    }));
    this.#run(svg("g", { class: "walker" }, gunSmoke([0, 0])), frames, {
      delay,
      duration: beats.fighting,
    });
  }

  /**
   * @param {Element} actor
   * @param {Keyframe[]} frames
   * @param {KeyframeAnimationOptions} timing
   */
  #run(actor, frames, timing) {
    this.element.append(actor);
    actor.animate(frames, timing).onfinish = () => actor.remove();
  }
}
