// The scenario's chart.

/** @import {Spot} from "../../protocol/lexington.js" */

/**
 * @typedef {{least: Spot, most: Spot}} Box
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
