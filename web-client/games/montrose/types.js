// The scenario's chart.

/**
 * @typedef {object} Chart
 * @property {number} turns
 * @property {{rows: string[], start: string, towns: string[], objectives: string[], firths: string[][], names: Record<string, string | undefined>}} map
 * @property {{credit: string, shores: number[][]}} coast
 * @property {{card: string, count: number, title: string, text: string}[]} cards
 * @property {{id: string, name: string, rating: string}[]} commanders
 */

export {};
