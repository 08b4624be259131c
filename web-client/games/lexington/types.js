// The board and a plan, as protocol/boards/lexington.json describes them, and the chart.

/**
 * @typedef {{x: number, y: number}} Spot In millimetres.
 * @typedef {{least: Spot, most: Spot}} Box
 * @typedef {{at: Spot, gait: string, heading?: Spot, fired?: boolean, fleeing?: boolean}} Figure
 *
 * @typedef {object} Man
 * @property {string} id
 * @property {"none" | "minor" | "bad" | "dead"} wound
 * @property {number} [value]
 * @property {Figure} [figure]
 * @property {number} [seen_on]
 * @property {Spot} [goal]
 * @property {string} [target]
 * @property {boolean} [holds_fire]
 * @property {boolean} [out_of_earshot]
 *
 * @typedef {object} Skirmish
 * @property {string} mission
 * @property {number} turn
 * @property {string | null} farm_holder
 * @property {number} turns_held
 * @property {Man[]} men In the order of the chart's.
 * @property {{from: Spot, to: Spot, side: string, hit: boolean}[]} shots
 *
 * @typedef {object} PlannedMan
 * @property {string} id
 * @property {Spot} at
 * @property {string} gait
 * @property {Spot[]} way
 * @property {Spot} stop
 * @property {Record<string, number>} reach
 * @property {number} range
 * @property {number[]} sight
 * @property {string | null} target
 * @property {boolean} holds_fire
 *
 * @typedef {object} Ground
 * @property {Spot} size
 * @property {Spot[]} road
 * @property {Spot[]} stream
 * @property {Spot} bridge
 * @property {Spot[][]} woods
 * @property {Spot[][]} buildings
 * @property {Spot[][]} walls
 * @property {Box} farmyard
 * @property {{id: string, name: string, at: Spot}[]} landmarks
 *
 * @typedef {{id: string, name: string, rank: string, troops: string, group: string}} Muster
 *
 * @typedef {object} Chart
 * @property {Ground} ground
 * @property {{id: string, label: string, help: string, zones: Box[]}[]} missions
 * @property {Muster[]} men
 * @property {{id: string, name: string}[]} groups
 * @property {number} moves
 * @property {number} hold
 */

export {};
