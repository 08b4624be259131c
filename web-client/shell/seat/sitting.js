/** @import {SeatApi} from "../kit/api.js" */
/** @import {SeatMemory} from "../player/memory.js" */
/** @import {ServerInfo, View} from "../../protocol/schema.js" */
/** @import {Scenario} from "../kit/types.js" */

/**
 * @typedef {object} Sitting What every card and dialog of a seat is given.
 * @property {SeatApi} api
 * @property {ServerInfo} server
 * @property {Scenario} scenario
 * @property {View} view
 * @property {SeatMemory} memory
 * @property {(token: Promise<string>) => Promise<void>} changeToken Carries on under a new token.
 */

export {};
