// The contract between the shell and a game's board.

/** @import {Command, Prompt} from "../../protocol/schema.js" */
/** @import {Scenario} from "../kit/types.js" */

/**
 * What a board is asked to draw.
 * @typedef {object} Scene
 * @property {unknown} board The game's own part of a view, or null before the start.
 * @property {string | null} side Whose eyes it is for.
 * @property {Prompt | null} prompt Present only while the player may pick an order.
 * @property {boolean} sealed The adopted order is sealed.
 * @property {unknown[]} [plans] Those of other people's sealed orders: a team's, or for the umpire both sides'.
 * @property {Map<string, string>} [commands] The teammate who commands each group.
 * @property {boolean} [rules] The viewer is the umpire, and what is picked is a ruling.
 */

/**
 * @typedef {{id: string, text: string}} Hint Its id is the same in every game that it applies to.
 * @typedef {{symbol: Element, words: string}} KeyEntry
 */

/**
 * What `createBoard` in games/ID/board.js returns. A board holds no rules: it lights what the prompt
 * offers, and writes what was picked as order text for the server to judge.
 * @typedef {object} Board
 * @property {HTMLElement} element The map, with whatever should be seen at a glance.
 * @property {HTMLElement} controls Its part of the order panel.
 * @property {(scene: Scene) => void} show
 * @property {(commands: Command[], plan?: unknown) => void} adopt Takes up an order from elsewhere with its plan, or with none starts afresh.
 * @property {() => string} text The order as picked so far, or "" if nothing is, or it is not yet whole.
 * @property {() => unknown} picks All that has been picked, as plain data, for undo and for a reload.
 * @property {(picks: any) => void} restore Takes that back.
 * @property {() => KeyEntry[]} key
 * @property {() => Hint[]} hints Those that apply to the scene on show.
 * @property {(plan: unknown) => void} [previewed] Takes the server's tracks and odds for that order.
 * @property {() => string} [briefing] What the side is told in secret, in place of the scenario's public words.
 * @property {(diagram: unknown) => Element} [diagram] Draws the set-up on a battle sheet.
 *
 * @typedef {(scenario: Scenario, picked: () => void) => Board} CreateBoard
 */

export {};
