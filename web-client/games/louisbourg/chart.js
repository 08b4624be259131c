/** @import {Siege} from "../../protocol/louisbourg.js" */
/** @import {Point} from "../../shell/board-kit/drawing.js" */
/** @import {Scenario} from "../../shell/kit/types.js" */

/**
 * @typedef {{id: string, name: string, beach?: boolean, fortress?: boolean, gun?: boolean, sites: number}} PlaceInfo
 * @typedef {{side: string, id: string, name: string, kind: string, rank?: number, quality?: string, troops?: string}} CounterInfo
 * @typedef {{point: Point, label: string[], stack?: Point, feature?: string}} PlaceArt
 *
 * @typedef {object} MapArt
 * @property {number} width
 * @property {number} height
 * @property {string[]} title
 * @property {Point} cartouche
 * @property {Point} compass
 * @property {Point[][]} coasts
 * @property {{name: string, point: Point, size: number}[]} waters
 * @property {number[][]} spruce
 * @property {number[][]} bog
 * @property {number[][]} hills
 * @property {Point[]} ships
 * @property {Record<string, PlaceArt>} places
 * @property {Record<string, Point | undefined>} bends
 * @property {Record<string, string | undefined>} short_names
 */

/** What never changes: the map and the counters. */
export class Chart {
  /** @param {Scenario} scenario */
  constructor(scenario) {
    const facts =
      /** @type {{turns: number, galleries_to_win: number, places: PlaceInfo[], routes: {between: string[], boat?: boolean}[], counters: CounterInfo[], map: MapArt}} */ (
        scenario.chart
      );
    this.scenario = scenario;
    this.turns = facts.turns;
    this.galleriesToWin = facts.galleries_to_win;
    this.places = facts.places;
    this.routes = facts.routes;
    this.counters = facts.counters;
    this.map = facts.map;
    this.fortress = facts.places.find(({ fortress }) => fortress)?.id ?? "";
  }

  /** @param {string} id */
  name(id) {
    return this.scenario.names[id] ?? id;
  }

  /**
   * The class that gives a side its colours and emblem.
   * @param {string} side
   */
  livery(side) {
    return side === this.scenario.sides[0] ? "besieger" : "garrison";
  }

  /**
   * @param {string} side
   * @param {string} id
   */
  counter(side, id) {
    return this.counters.filter((each) => each.side === side && each.id === id)[0];
  }

  /**
   * The start, bend and end of the curve between two places.
   * @param {string} from
   * @param {string} to
   * @returns {Point[]}
   */
  course(from, to) {
    const start = this.map.places[from].point;
    const end = this.map.places[to].point;
    const bend = this.map.bends[`${from} ${to}`] ?? this.map.bends[`${to} ${from}`];
    return [start, bend ?? [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2], end];
  }

  /**
   * The board before both players have sat down.
   * @returns {Siege}
   */
  emptyBoard() {
    const places = this.places.map(({ id, gun }) => ({ id, gun, owner: this.scenario.sides[1] }));
    return {
      turn: 0,
      phase: "deployment",
      beach: null,
      unused_guns: null,
      places,
      waiting: [],
      lost: [],
      figures: {},
      sightings: [],
      marks: [],
      contacts: [],
      on_contact: [],
      break_off: null,
    };
  }
}
