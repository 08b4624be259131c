// A campaign's chart, as server/games/campaign/drawing/chart.cpp writes it.

/** @import {Kind} from "../../protocol/campaign.js" */

/** @typedef {{x: number, y: number}} Spot */
/** @typedef {{middle: Spot, size: Spot}} Box */

/**
 * As in server/engine/drawing/briefing.hpp. A colour is 0xRRGGBB.
 * @typedef {object} Shape
 * @property {"polygon" | "blob" | "ellipse" | "line" | "curve" | "arrow" | "text"} outline
 * @property {Spot[]} points
 * @property {number} [fill]
 * @property {number} [stroke]
 * @property {number} width
 * @property {boolean} [dashed]
 * @property {string} [text]
 * @property {number} size
 * @property {boolean} [bold]
 * @property {boolean} [italic]
 * @property {boolean} [sheer]
 */

/** @typedef {{shapes: Shape[], at: Spot[], fine: boolean}} Stamp As in atlas.hpp, which explains the chart's other drawing too. */

/**
 * @typedef {object} SideFacts
 * @property {string} id
 * @property {string} name
 * @property {number} colour
 * @property {number} ink What can be read on that colour.
 * @property {number} pen The colour, made dark enough for a line.
 * @property {string[]} depots
 * @property {string | null} capital
 * @property {Record<Kind, Shape[]>} symbols
 */

/**
 * @typedef {object} Place
 * @property {string} id
 * @property {string} name
 * @property {Spot} point
 * @property {string | null} owner At the start.
 * @property {number} points
 * @property {number} works
 * @property {boolean} hides
 * @property {string} ground
 * @property {boolean} matters It counts towards winning.
 * @property {number} radius
 * @property {boolean} cell
 * @property {boolean} numbered
 * @property {number} [forage]
 * @property {number} [fort]
 * @property {number} [income]
 */

/**
 * @typedef {object} ChartData
 * @property {number} turns
 * @property {"double_blind" | "face_down" | "open"} fog
 * @property {number | null} marches
 * @property {number} attrition
 * @property {boolean} [attrition_is_a_share]
 * @property {number} [forced_march]
 * @property {number} [replacements]
 * @property {"hex" | "square" | null} grid
 * @property {{size: Spot, ground: number, shapes: Shape[], backdrop: Spot[]}} ground
 * @property {Stamp[]} cells
 * @property {Stamp[]} signs
 * @property {Shape[]} legends
 * @property {number[]} by_rank
 * @property {Box[]} kept_clear
 * @property {Spot} to_number
 * @property {Spot} counter_size
 * @property {SideFacts[]} sides
 * @property {Place[]} places
 * @property {{between: string[], cost: number, kind: string, only: string | null, bridge?: Spot}[]} routes
 * @property {number[]} steps
 */

/**
 * @typedef {object} ChartChanges What rulings have made of it. What is gone is given by position, and signs are counted through the stamps.
 * @property {number} turns
 * @property {Record<string, string[]>} depots
 * @property {Place[]} places
 * @property {{gone: number[], added: ChartData["routes"]}} routes
 * @property {number[]} steps
 * @property {{gone: number[], added: Shape[]}} ground
 * @property {{gone: number[], added: Stamp[]}} signs
 */

export {};
