// The board and the chart, as protocol/boards/montrose.json describes the first.

/**
 * @typedef {{kind: string, title: string, grade: string, bases: number, pikes?: boolean}} Regiment
 *
 * @typedef {object} RoyalArmy
 * @property {string} square
 * @property {string[]} route
 * @property {string[]} trail
 * @property {Regiment[]} regiments
 * @property {boolean} maccolla
 * @property {string[]} cards
 * @property {number[]} deck
 *
 * @typedef {object} Campaign
 * @property {number} turn
 * @property {boolean} hunt
 * @property {string[]} taken
 * @property {string[] | null} watched
 * @property {RoyalArmy | null} montrose
 * @property {{commander: string, square: string, regiments: Regiment[]}[]} armies
 * @property {{commander: string, square: string, turn: number, in_sight: boolean}[]} sightings
 * @property {{turn: number, square: string, commander: string, winner: string | null}[]} engagements
 * @property {import("../../pike-and-shot/types.js").Battle | null} battle
 * @property {import("../../pike-and-shot/types.js").Battle | null} previous
 *
 * @typedef {object} Chart
 * @property {number} turns
 * @property {{rows: string[], start: string, towns: string[], objectives: string[], firths: string[][], names: Record<string, string | undefined>}} map
 * @property {{credit: string, shores: number[][]}} coast
 * @property {{card: string, count: number, title: string, text: string}[]} cards
 * @property {{id: string, name: string, rating: string}[]} commanders
 */

export {};
