/** @import {Children} from "../../shell/kit/dom.js" */
/** @import {Draft} from "../draft/draft.js" */
/** @import {MapView} from "./map-view.js" */
/** @import {Drag, Hit} from "../draft/types.js" */

/**
 * @typedef {object} Editor What every step has to work with.
 * @property {Draft} draft
 * @property {MapView} map
 * @property {() => void} redraw For a change that is not in the file.
 * @property {() => void} remark Draws only the step's marks again.
 */

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {RegExp} [owns] The paths of the findings that are mended here.
 * @property {() => void} [open] He has turned to it.
 * @property {() => Children} panel
 * @property {() => Children} [tools] Buttons above the map.
 * @property {() => Children} [marks] Drawn over the map.
 * @property {(hit: Hit) => void} [tap]
 * @property {(hit: Hit) => Drag | undefined} [grab] A press that it does not take drags the map.
 * @property {(path: string) => void} [select]
 * @property {(event: KeyboardEvent) => void} [key]
 * @property {(event: ClipboardEvent) => void} [paste]
 * @property {() => void} [close]
 */

export {};
