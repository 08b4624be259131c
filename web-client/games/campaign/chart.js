import { boxAt } from "./placing.js";

/** @import {Scenario} from "../../shell/kit/types.js" */
/** @import {Situation} from "../../protocol/campaign.js" */
/** @import {ChartChanges, ChartData, Place, SideFacts} from "./types.js" */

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

/** @type {<T>(items: T[], gone: number[]) => T[]} */
function without(items, gone) {
  const positions = new Set(gone);
  return items.filter((_, position) => !positions.has(position));
}

/**
 * @param {ChartData} first
 * @param {ChartChanges} changes
 * @returns {ChartData}
 */
function withChanges(first, { turns, depots, places, routes, steps, ground, signs }) {
  const changed = new Map(places.map((place) => [place.id, place]));
  const goneSigns = new Set(signs.gone);
  let sign = 0;
  return {
    ...first,
    turns,
    sides: first.sides.map((side) => ({ ...side, depots: depots[side.id] })),
    places: first.places.map((place) => changed.get(place.id) ?? place),
    routes: [...without(first.routes, routes.gone), ...routes.added],
    steps: without(
      first.steps,
      steps.flatMap((step) => [3 * step, 3 * step + 1, 3 * step + 2]),
    ),
    ground: {
      ...first.ground,
      shapes: [...without(first.ground.shapes, ground.gone), ...ground.added],
    },
    signs: [
      ...first.signs.map((stamp) => ({
        ...stamp,
        at: stamp.at.filter(() => !goneSigns.has(sign++)),
      })),
      ...signs.added,
    ],
  };
}

/** What only a ruling can change in a campaign, arranged for looking up. Ids are a club's own, and so are kept in Maps. */
export class Chart {
  data;
  /** The whole map. */
  sheet;
  /** The places, with the most important first. */
  ranked = /** @type {Place[]} */ ([]);
  /** @type {Map<string, Place>} */
  #places = new Map();
  #first;
  #changes = "";

  /** @param {Scenario} scenario */
  constructor(scenario) {
    this.data = this.#first = /** @type {ChartData} */ (scenario.chart);
    const { x, y } = this.data.ground.size;
    this.sheet = boxAt({ x: x / 2, y: y / 2 }, x, y);
    this.#index();
  }

  #index() {
    this.#places = new Map(this.data.places.map((place) => [place.id, place]));
    this.ranked = this.data.by_rank.map((number) => this.data.places[number]);
  }

  /**
   * Becomes the chart of a board, and returns whether that is another.
   * @param {Situation | null} board
   */
  follow(board) {
    const changes = /** @type {ChartChanges | undefined} */ (board?.mended);
    const identity = changes ? JSON.stringify(changes) : "";
    if (identity === this.#changes) return false;
    this.#changes = identity;
    this.data = changes ? withChanges(this.#first, changes) : this.#first;
    this.#index();
    return true;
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
      .map(({ between, cost, kind, bridge }) => ({
        to: between[between[0] === id ? 1 : 0],
        cost,
        kind,
        bridge,
      }));
    for (let at = 0; at < steps.length; at += 3) {
      const other = steps[at] === own ? steps[at + 1] : steps[at + 1] === own ? steps[at] : -1;
      if (other >= 0)
        found.push({ to: places[other].id, cost: steps[at + 2], kind: "road", bridge: undefined });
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
