// All that stands on the board's map, arranged afresh when it or the zoom changes.

import { counted, fill, svg } from "../../shell/kit/dom.js";
import { arrow, milestone, milestonesOf } from "./arrows.js";
import { Lettering, signOf } from "./names.js";
import { swords } from "./places.js";
import { apart, boxAt, holds, pileSize, toCounter } from "./placing.js";
import { movedTo, paint } from "./shapes.js";

/** @import {Situation} from "../../protocol/campaign.js" */
/** @import {Course} from "./arrows.js" */
/** @import {Chart} from "./chart.js" */
/** @import {Writing} from "./names.js" */
/** @import {Stand} from "./placing.js" */
/** @import {Pile} from "./stacks.js" */
/** @import {Box, Place, Spot} from "./types.js" */

/** @typedef {{board: Situation, piles: Map<string, Pile[]>, courses: Course[]}} Pieces */

/** In pixels to a unit. From here up, stacks have their names, and marches each of their turns. */
const detailedAt = 0.45;
/** More places than this cannot be told apart by a pointer. */
const mostGrips = 2500;
const swordsSize = 36;

/** @param {Situation["marks"][number]} mark */
const isABattle = ({ deed }) => deed === "won" || deed === "undecided";

export class Overlay {
  stacks = svg("g");
  #arrows = svg("g");
  #grips = svg("g", { fill: "none" });
  #names = svg("g");
  #tags = svg("g");
  element = svg("g", {}, this.#arrows, this.#grips, this.#names, this.stacks, this.#tags);
  #chart;
  /** @type {Map<string, Stand>} */
  #stands = new Map();
  /** @type {Map<string, Element>} */
  #gripsByPlace = new Map();

  /** @param {Chart} chart */
  constructor(chart) {
    this.#chart = chart;
  }

  /**
   * Whatever comes first here has the best of the room.
   * @param {Pieces} pieces
   * @param {number} scale Pixels to a unit.
   * @param {Box} window
   */
  arrange({ board, piles, courses }, scale, window) {
    const chart = this.#chart;
    const lettering = new Lettering(chart, scale, window, chart.sheet);
    const { placer, places } = lettering;
    const contacts = new Set(board.contacts.map(({ place }) => place));
    const swordsRoom = swordsSize * placer.usualMagnify;
    const signAt = (/** @type {string} */ id, place = chart.place(id)) =>
      contacts.has(id) && !place.cell ? boxAt(place.point, swordsRoom) : signOf(place);
    const stackAt = (/** @type {string} */ id) => ({
      place: signAt(id),
      piles: piles.get(id)?.length ?? 0,
      isOnAGrid: chart.place(id).cell,
    });
    const seatAt = (/** @type {string} */ id) =>
      piles.has(id) ? placer.seatOf(stackAt(id)) : signAt(id);

    for (const id of contacts) placer.keepClear(signAt(id));
    const lines = courses.map(({ path }) => {
      const by = path.slice(1, -1).map((id) => chart.place(id).point);
      const goal = path[path.length - 1];
      return placer.arrow(seatAt(path[0]), by, seatAt(goal), chart.place(goal).cell);
    });
    const occupied = [...piles.keys()];
    this.#stands = new Map(
      placer.stand(occupied.map(stackAt)).map((stand, n) => [occupied[n], stand]),
    );
    const goals = new Set(courses.map(({ path }) => path.at(-1)));
    const unnamed = new Set(places);
    const name = (/** @type {(place: Place) => boolean} */ isDue) => {
      for (const place of [...unnamed].filter(isDue)) {
        const isNeeded = contacts.has(place.id) || goals.has(place.id);
        lettering.name(place, this.#stands.get(place.id), signAt(place.id), isNeeded);
        unnamed.delete(place);
      }
    };
    const milestones = milestonesOf(courses, lines);
    const fought = new Set(board.marks.filter(isABattle).map(({ places: [id] }) => id));
    name(({ id }) => contacts.has(id) || fought.has(id));
    fill(this.#tags, this.#fighting(board, lettering, signAt));
    this.#markSieges(board, lettering, signAt);
    name(({ id }) => goals.has(id));
    name(({ id }) => piles.has(id));
    this.#markTurns(
      lettering,
      milestones.filter(({ isGoal }) => isGoal),
    );
    name(({ matters }) => matters && !placer.isFar);
    name(() => true);
    if (scale >= detailedAt) {
      this.#markTurns(
        lettering,
        milestones.filter(({ isGoal }) => !isGoal),
      );
      this.#caption(lettering, piles);
    }
    lettering.legends();

    this.#moveStacks(lettering, piles);
    fill(this.#names, lettering.element);
    fill(this.#grips, places.length <= mostGrips && places.map(({ id }) => this.#gripOf(id)));
    const arrows = courses.map(({ side, kind }, n) =>
      arrow(lines[n], paint(chart.side(side).pen), kind, placer.arrowWeight),
    );
    // One march may go on past the goal of another.
    fill(
      this.#arrows,
      arrows.map(([shaft]) => shaft),
      arrows.map(([, head]) => head),
    );
    return placer;
  }

  /**
   * The place that a point is nearest to, counting a stack as part of its place.
   * @param {Spot} spot
   */
  nearest(spot) {
    let best = { id: "", distance: Infinity };
    for (const { id, point, cell } of this.#chart.data.places) {
      const box = this.#stands.get(id)?.box;
      const toStack = !box
        ? Infinity
        : holds(box, boxAt(spot))
          ? 0
          : apart(spot, box.middle) * (cell ? 1 : 0.6);
      const distance = Math.min(apart(spot, point), toStack);
      if (distance < best.distance) best = { id, distance };
    }
    return best;
  }

  /**
   * @param {Lettering} lettering
   * @param {Map<string, Pile[]>} piles
   */
  #moveStacks(lettering, piles) {
    for (const [id, { box, magnify, isAway }] of this.#stands) {
      piles.get(id)?.forEach(({ element }, n, { length }) => {
        const offset = { x: toCounter.x + (n - (length - 1) / 2) * pileSize.x, y: toCounter.y };
        element.setAttribute(
          "transform",
          `${movedTo(box.middle)} scale(${magnify}) ${movedTo(offset)}`,
        );
      });
      const place = this.#chart.place(id);
      if (isAway || !place.cell) lettering.thread(place, box.middle);
    }
  }

  /**
   * The contacts in hand, and the battles of the turn just past.
   * @param {Situation} board
   * @param {Lettering} lettering
   * @param {(place: string) => Box} signAt
   */
  #fighting({ contacts, marks }, { placer }, signAt) {
    /** @type {(id: string, sign: Element, isNow: boolean) => Element[]} */
    const at = (id, sign, isNow) => {
      const { cell, point } = this.#chart.place(id);
      const magnify = placer.usualMagnify * (isNow && !cell ? 1 : 0.8);
      const beside = (cell && this.#stands.get(id)?.box) || signAt(id);
      const middle =
        isNow && !cell ? point : placer.label(beside, boxAt(point, swordsSize * magnify).size);
      return middle ? [svg("g", { transform: `${movedTo(middle)} scale(${magnify})` }, sign)] : [];
    };
    return [
      ...contacts.flatMap(({ place }) => at(place, swords("#9c1f1b", "now"), true)),
      ...marks
        .filter(isABattle)
        .flatMap(({ side, places }) =>
          at(
            places[0],
            swords(side ? paint(this.#chart.side(side).pen) : "#665742", "past"),
            false,
          ),
        ),
    ];
  }

  /**
   * @param {Situation} board
   * @param {Lettering} lettering
   * @param {(place: string) => Box} signAt
   */
  #markSieges({ sieges = [] }, lettering, signAt) {
    for (const { place, turns } of sieges) {
      const words = turns ? `siege: ${counted(turns, "turn")} left` : "siege";
      /** @type {Writing} */
      const writing = {
        words,
        kind: "siege",
        size: lettering.placer.nameSize,
        style: "bold",
        colour: "#9c1f1b",
      };
      const stand = this.#stands.get(place);
      const walls = stand && boxAt(stand.box.middle, stand.box.size.x, 1.25 * stand.box.size.y);
      if (!walls || !lettering.writeBeside(walls, writing))
        lettering.writeBeside(signAt(place), writing);
    }
  }

  /**
   * @param {Lettering} lettering
   * @param {ReturnType<typeof milestonesOf>} milestones
   */
  #markTurns({ placer }, milestones) {
    const magnify = Math.max(1, (0.85 * placer.nameSize) / 16);
    for (const { points, turn, isGoal } of milestones) {
      const size = { x: (isGoal ? 72 : 32) * magnify, y: 24 * magnify };
      const middle = points.reduce(
        (/** @type {Spot | null} */ found, point) =>
          found ?? placer.label(boxAt(point, 40 * placer.arrowWeight), size),
        null,
      );
      if (middle) this.#tags.append(milestone(middle, turn, isGoal, magnify));
    }
  }

  /**
   * @param {Lettering} lettering
   * @param {Map<string, Pile[]>} piles
   */
  #caption(lettering, piles) {
    const size = 0.85 * lettering.placer.nameSize;
    for (const { id } of lettering.places) {
      const [{ title = "" } = {}, other] = piles.get(id) ?? [];
      const stand = this.#stands.get(id);
      const words = title.length > 24 ? `${title.slice(0, 22)}…` : title;
      if (stand && words && !other)
        lettering.writeBeside(stand.box, { words, kind: "caption", size, style: "italic" });
    }
  }

  /** @param {string} id */
  #gripOf(id) {
    const { x, y } = this.#chart.place(id).point;
    if (!this.#gripsByPlace.has(id))
      this.#gripsByPlace.set(id, svg("circle", { cx: x, cy: y, r: 12, "data-key": `place-${id}` }));
    return this.#gripsByPlace.get(id);
  }
}
