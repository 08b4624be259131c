// The server's messages, as protocol/schema.json describes them, and the contract of a game's board.

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {"one_of" | "several_of" | "number" | "square" | "point"} kind
 * @property {string} [lead]
 * @property {string} [of]
 * @property {string[]} [options]
 * @property {number} [min]
 * @property {number} [max]
 * @property {{x: number, y: number}} [extent]
 * @property {boolean} [optional]
 *
 * @typedef {{verb: string, fields?: Field[], repeats?: boolean, standing?: boolean}} Choice
 *
 * @typedef {object} Prompt
 * @property {number} step
 * @property {string} title
 * @property {Choice[]} choices
 * @property {{verb: string, reason: string}[]} withheld
 * @property {string} default
 * @property {{words: string, cancel: string}[]} in_force
 *
 * @typedef {{ids?: string[], number?: number, point?: {x: number, y: number}}} Argument
 * @typedef {{verb: string, arguments: Record<string, Argument | undefined>}} Command
 * @typedef {{step: number, text: string, words: string, commands: Command[], plan: unknown, notes: string[], ending: string | null}} Understood
 * @typedef {{n?: number, kind: string, text: string, by?: string, at?: string}} LogLine
 * @typedef {{board: unknown, log: LogLine[], event: number | null}} Frame
 *
 * @typedef {{label: string, line: string, most?: number}} Blank
 * @typedef {{by: string, text: string, words: string, commands: Command[], quick: boolean}} Proposal
 * @typedef {{id: string, name: string, kind: string, strength: number, note: string, blanks: Blank[]}} SheetUnit
 * @typedef {{side: string, role: string, command: string, leaders: SheetUnit[], units: SheetUnit[]}} SheetForce
 *
 * @typedef {object} Sheet
 * @property {string} title
 * @property {{label: string, text: string}[]} notes
 * @property {SheetForce[]} forces
 * @property {unknown} diagram
 * @property {Blank[]} verdicts
 * @property {Proposal | null} [entry]
 * @property {Proposal | null} [earlier]
 *
 * @typedef {object} Terms
 * @property {string} game
 * @property {string} scenario
 * @property {number} rules_version
 * @property {Record<string, string>} options
 * @property {Record<string, {name: string, computer: boolean} | undefined>} players
 * @property {string} commitment
 * @property {string} key
 * @property {string | null} seed
 *
 * @typedef {{deadline: string | null, late: boolean, forfeit: {at: string, open: boolean} | null, holidays: number}} Clock
 *
 * @typedef {object} Play
 * @property {string | null} side
 * @property {"inviting" | "playing" | "over" | "suspended"} status
 * @property {string | null} kept_for
 * @property {Prompt | null} prompt
 * @property {string | null} sealed
 * @property {string | null} sealed_words
 * @property {string[]} waiting_for
 * @property {string[]} sealed_by
 * @property {number} news_from
 * @property {unknown} board
 * @property {Sheet[]} sheets
 * @property {Sheet | null} sheet
 * @property {Proposal | null} proposal
 * @property {boolean} can_mend
 * @property {Record<string, string>} offers
 * @property {{game: string, commitment: string, by: string[]} | null} rematch
 * @property {Record<string, Clock | undefined>} clocks
 * @property {boolean} paused
 * @property {{address: string | null, pending_address: string | null, webhook: boolean} | null} notices
 * @property {{winner: string | null, code: string, reason: string} | null} outcome
 * @property {LogLine[]} log
 *
 * @typedef {Terms & Play} View
 * @typedef {{game: string, side: string, token: string, invite?: string}} Seated
 *
 * @typedef {object} OptionSpec
 * @property {string} id
 * @property {string} label
 * @property {string} [group]
 * @property {{id: string, label: string, help: string, solo: string | null}[]} [choices]
 * @property {string} [default]
 * @property {string} [default_for_two]
 * @property {number} [min]
 * @property {number} [max]
 * @property {{option: string, values: Record<string, number>}} [default_by]
 *
 * @typedef {object} ScenarioEntry
 * @property {string} id
 * @property {string} title
 * @property {string} summary
 * @property {string[]} sides
 * @property {{id: string, name: string, briefing: string}[]} side_details
 * @property {OptionSpec[]} options
 * @property {number} rules_version
 * @property {string} board
 * @property {string} rulebook
 *
 * @typedef {object} ScenarioWords
 * @property {{verb: string, help: string, example: string}[]} verbs
 * @property {Record<string, string | undefined>} names
 * @property {unknown} chart
 * @property {number} newest_rules_version
 * @property {{text: string, side?: string, when?: Record<string, string>}[]} goals
 *
 * @typedef {ScenarioEntry & ScenarioWords} Scenario
 *
 * @typedef {object} ServerInfo
 * @property {string} version
 * @property {boolean} local_only
 * @property {string | null} base_url
 * @property {boolean} passphrase
 * @property {boolean} mail
 * @property {boolean} mail_replies
 * @property {string[]} webhook_hosts
 */

/**
 * What a board is asked to draw.
 * @typedef {object} Scene
 * @property {unknown} board The game's own part of a view, or null before the start.
 * @property {string | null} side Whose eyes it is for.
 * @property {Prompt | null} prompt Present only while the player may pick an order.
 * @property {boolean} sealed The adopted order is sealed.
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
 * @property {(diagram: unknown) => Element} [diagram] Draws the set-up on a battle sheet.
 *
 * @typedef {(scenario: Scenario, picked: () => void) => Board} CreateBoard
 */

/**
 * A screen. `shown` is called once it is on the page, and `close` stops whatever it has running.
 * @typedef {{element: HTMLElement, shown?: () => void, close?: () => void}} Page
 */

export {};
