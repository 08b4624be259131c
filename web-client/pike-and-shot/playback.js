import { prefersStillness } from "../shell/board-kit/board-parts.js";

/** @import {Battle, Deed, Unit} from "../protocol/pike-and-shot.js" */

/**
 * The units as they were before these deeds, the last of the battle so far.
 * @param {Battle} battle
 * @param {Deed[]} deeds
 */
function rewound(battle, deeds) {
  const units = battle.units.map((unit) => ({ ...unit }));
  for (const { act, unit: index, path, faced, lost } of [...deeds].reverse()) {
    const unit = units[index];
    if (act === "fire" || act === "charge") continue;
    unit.square = act === "appear" ? undefined : path[0];
    unit.facing = faced ?? unit.facing;
    unit.strength += lost ?? 0;
  }
  return units;
}

/**
 * Deeds are shown in beats: all of a sheet's moves, all of a volley, a close combat, or one hit.
 * @param {Deed} first
 * @param {Deed} next
 */
function sharesBeat(first, next) {
  const moving = ["move", "hide", "appear"];
  if (first.stage !== next.stage) return false;
  if (moving.includes(first.act)) return moving.includes(next.act);
  return first.act === "fire"
    ? next.act === "fire"
    : first.act === "charge" && next.act === "fight";
}

/** Acts out what has happened since the viewer last looked, a beat at a time. */
export class Playback {
  /** @type {Deed[]} Those being shown now. */
  beat = [];
  /** @type {Deed[]} */
  #waiting = [];
  #key = "";
  #stage = 0;
  #timer = 0;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  get playing() {
    return this.beat.length > 0;
  }

  /**
   * @param {Battle} battle
   * @returns {Unit[]}
   */
  units(battle) {
    return rewound(battle, this.#waiting);
  }

  /**
   * @param {Battle} battle
   * @param {string} key The same for as long as the battle is.
   */
  follow(battle, key) {
    const seen = this.#stage;
    const goesOn =
      key === this.#key && battle.stage >= seen && (battle.deeds[0]?.stage ?? 0) <= seen + 1;
    this.#key = key;
    this.#stage = battle.stage;
    if (!goesOn || prefersStillness()) return this.#stop();
    this.#waiting.push(...battle.deeds.filter(({ stage }) => stage > seen));
    if (!this.playing) this.#advance();
  }

  /** @param {Battle} battle */
  again(battle) {
    this.#stop();
    this.#waiting = [...battle.deeds];
    this.#redraw();
    this.#advance();
    this.#redraw();
  }

  skip() {
    this.#stop();
    this.#redraw();
  }

  #stop() {
    clearTimeout(this.#timer);
    this.beat = [];
    this.#waiting = [];
  }

  #advance() {
    const [first] = this.#waiting;
    const end = this.#waiting.findIndex((next, index) => index > 0 && !sharesBeat(first, next));
    this.beat = this.#waiting.splice(0, end < 0 ? this.#waiting.length : end);
    if (!this.playing) return;
    const next = () => {
      this.#advance();
      this.#redraw();
    };
    this.#timer = window.setTimeout(
      next,
      first.act === "fire" || first.act === "charge" ? 1200 : 700,
    );
  }
}
