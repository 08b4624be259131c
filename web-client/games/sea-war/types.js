// The board and a plan, as protocol/boards/sea-war.json describes them, and the chart.

/**
 * @typedef {{square: string, heading: string}} Pose
 *
 * @typedef {object} Ship
 * @property {string} id
 * @property {string} side
 * @property {string} square
 * @property {string} heading
 * @property {number} boxes
 * @property {"afloat" | "sunk" | "captured" | "fled"} fate
 * @property {boolean} [dead]
 * @property {boolean} [fouled]
 * @property {boolean} [grappled]
 * @property {boolean} [fleeing]
 * @property {Pose[]} [wake]
 *
 * @typedef {{ship: string, target: string, rake: string, needs: number, rolls: number[], damage: number}} Broadside
 *
 * @typedef {object} Action
 * @property {string} place
 * @property {"offer" | "plot" | "tabletop" | "over"} phase
 * @property {number} turn
 * @property {number} turns
 * @property {string} wind
 * @property {string | null} winner
 * @property {Ship[]} ships
 * @property {Broadside[]} broadsides
 *
 * @typedef {object} War
 * @property {string[]} spots
 * @property {number} marker
 * @property {number} battles
 * @property {Record<string, string[]>} fleets
 * @property {{place: string, winner: string | null, declined: boolean}[]} results
 * @property {string[]} taken_in_dock
 * @property {Action} battle
 * @property {Action | null} previous
 *
 * @typedef {object} PlannedShip
 * @property {string} id
 * @property {string[]} track
 * @property {string} heading
 * @property {boolean} flees
 * @property {boolean} escapes
 * @property {string | null} obeys
 * @property {string | null} leader
 * @property {string[]} headings
 * @property {string[]} arcs
 * @property {{target: string, dice: number, needs: number, rake: string}[]} marks
 *
 * @typedef {{name: string, points: number, boxes: number, speeds: number[], turns: number}} Rate
 * @typedef {{rates: Rate[], ships: {id: string, name: string, side: string, rate: string}[], spots: string[]}} Navies
 */

export {};
