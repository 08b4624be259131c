// A battle and a plan, as protocol/boards/pike-and-shot.json describes them.

/**
 * @typedef {object} Unit
 * @property {string} side
 * @property {string} id
 * @property {{name: string, leader?: string}} troops
 * @property {{arm: string, quality: string, strength: number, move: number, range: number, pikes?: boolean, leader?: string}} profile
 * @property {number} strength
 * @property {string} [square]
 * @property {string} facing
 * @property {boolean} [hidden]
 * @property {string} [last_seen]
 * @property {boolean} [commander]
 * @property {boolean} [stands]
 * @property {boolean} [moved]
 * @property {string} [aim]
 *
 * @typedef {object} Army
 * @property {string} side
 * @property {string} name
 * @property {string} commander
 * @property {string} army
 * @property {string} deployment
 * @property {number} losses
 * @property {number} exhaustion_point
 * @property {boolean} delegated
 *
 * @typedef {object} Deed
 * @property {number} stage
 * @property {"move" | "hide" | "appear" | "fire" | "charge" | "fight" | "retreat" | "loss" | "hold"} act
 * @property {number} unit
 * @property {string[]} path
 * @property {string} [faced]
 * @property {number} [roll]
 * @property {boolean} [hit]
 * @property {number} [lost]
 *
 * @typedef {object} Battle
 * @property {string} place
 * @property {"online" | "quick" | "tabletop"} mode
 * @property {"set_up" | "sheet" | "tabletop" | "over"} phase
 * @property {number} turn
 * @property {number} turns
 * @property {number} stage
 * @property {string} attacker
 * @property {string | null} winner
 * @property {{rows: string[], earthworks: string[]}} ground
 * @property {Army[]} armies
 * @property {Unit[]} units
 * @property {Deed[]} deeds
 *
 * @typedef {{percent: number, factors: string}} Chance
 * @typedef {{verb: string, target: string, hit?: Chance, risk?: Chance}} Opening
 *
 * @typedef {object} PlannedUnit
 * @property {string} id
 * @property {string[]} [path]
 * @property {string} facing
 * @property {boolean} [stands]
 * @property {boolean} [commander]
 * @property {string} [target]
 * @property {boolean} [charges]
 * @property {Opening[]} [openings]
 *
 * @typedef {{units: PlannedUnit[], earthworks: string[]}} Plan
 */

export {};
