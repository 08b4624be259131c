// The scenario's chart.

/**
 * @typedef {{name: string, points: number, boxes: number, speeds: number[], turns: number}} Rate
 * @typedef {{rates: Rate[], ships: {id: string, name: string, side: string, rate: string}[], spots: string[]}} Navies
 */

export {};
