import { boxAt } from "./placing.js";

/** @import {Scenario} from "../../shell/kit/types.js" */
/** @import {Situation} from "../../protocol/campaign.js" */
/** @import {ChartData, Place, SideFacts} from "./types.js" */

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
  /** The whole map. */
  sheet;
  /** The places, with the most important first. */
  ranked;
  #places;

  /** @param {Scenario} scenario */
  constructor(scenario) {
    this.data = /** @type {ChartData} */ (scenario.chart);
    this.#places = new Map(this.data.places.map((place) => [place.id, place]));
    const { x, y } = this.data.ground.size;
    this.sheet = boxAt({ x: x / 2, y: y / 2 }, x, y);
    this.ranked = this.data.by_rank.map((number) => this.data.places[number]);
  }

  /** It is too much to draw afresh in each frame. */
  get isLarge() {
    return this.data.places.length > 250;
  }

  /** The places to offer in a list. Thousands of cells are better picked on the map. */
  get landmarks() {
    const { places } = this.data;
    return places.filter(({ numbered }) => !numbered || places.length <= 600).map(({ id }) => id);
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
    const { routes, steps, places } = this.data;
    const own = places.indexOf(this.place(id));
    const found = routes
      .filter(({ between }) => between.includes(id))
      .map(({ between, cost, bridge }) => ({
        to: between[between[0] === id ? 1 : 0],
        cost,
        bridge,
      }));
    for (let at = 0; at < steps.length; at += 3) {
      const other = steps[at] === own ? steps[at + 1] : steps[at + 1] === own ? steps[at] : -1;
      if (other >= 0) found.push({ to: places[other].id, cost: steps[at + 2], bridge: undefined });
    }
    return found;
  }

  /**
   * A short board leaves out what the chart has said already.
   * @param {Situation} board
   * @returns {Situation}
   */
  inFull(board) {
    if (!board.short) return board;
    /** @type {<T>(byId?: Record<string, T>) => Record<string, T>} A place may be called "constructor". */
    const bare = (byId) => Object.assign(Object.create(null), byId);
    return {
      ...board,
      ...{
        works: bare(board.works),
        forage: bare(board.forage),
        depots: bare(board.depots),
        purses: bare(board.purses),
      },
      owners: { ...this.emptyBoard().owners, ...board.owners },
      watched: board.all_watched ? [...this.#places.keys()] : board.watched,
    };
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
