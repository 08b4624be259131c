/** @import {Scenario} from "../../shell/kit/types.js" */
/** @import {Situation} from "../../protocol/campaign.js" */
/** @import {ChartData, Place, SideFacts, Spot} from "./types.js" */

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} keyOf
 * @returns {Map<string, T[]>}
 */
export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

/** What never changes in a campaign, arranged for looking up. Ids are a club's own, and so are kept in Maps. */
export class Chart {
  data;
  #places;

  /** @param {Scenario} scenario */
  constructor(scenario) {
    this.data = /** @type {ChartData} */ (scenario.chart);
    this.#places = new Map(this.data.places.map((place) => [place.id, place]));
  }

  /** @param {string} id */
  place(id) {
    return /** @type {Place} */ (this.#places.get(id));
  }

  /** @param {string} id */
  name(id) {
    return this.place(id).name;
  }

  /** @param {string} id */
  side(id) {
    return /** @type {SideFacts} */ (this.data.sides.find((side) => side.id === id));
  }

  /** @param {string} id */
  routesFrom(id) {
    return this.data.routes
      .filter(({ between }) => between.includes(id))
      .map((route) => ({ ...route, to: route.between[route.between[0] === id ? 1 : 0] }));
  }

  /**
   * The place that a point is nearest to, counting a stack as part of its place.
   * @param {Spot} spot
   * @param {Set<string>} occupied
   * @param {number} magnify How much larger than life the stacks are.
   */
  nearest({ x, y }, occupied, magnify) {
    const above = this.data.to_stack.y * magnify;
    let best = { id: "", distance: Infinity };
    for (const { id, point } of this.data.places) {
      const distance = Math.min(
        Math.hypot(x - point.x, y - point.y),
        occupied.has(id) ? 0.6 * Math.hypot(x - point.x, y - point.y - above) : Infinity,
      );
      if (distance < best.distance) best = { id, distance };
    }
    return best;
  }

  /** @returns {Situation} The map before a game has begun. */
  emptyBoard() {
    const { places } = this.data;
    return {
      turn: 0,
      stage: "deployment",
      weather: null,
      owners: Object.fromEntries(places.map(({ id, owner }) => [id, owner])),
      ...{ score: {}, supplied: {}, on_contact: {}, briefings: {} },
      ...{ counters: [], coming: [], lost: [], groups: [], zones: [], marches: [] },
      ...{ enemy: [], met: [], watched: [], contacts: [], marks: [] },
    };
  }
}
