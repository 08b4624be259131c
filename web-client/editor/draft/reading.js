// Only the server matches names and numbers cells. This keeps what it has said of a draft.

import { call } from "../../shell/kit/api.js";

/** @import {FileAsRead, Findings} from "../../protocol/schema.js" */
/** @import {Item, Point} from "./types.js" */

/** @typedef {"places" | "sides"} List */

/**
 * What a place or a side is known by for as long as it is not renamed.
 * @param {Item} item
 */
export function handleOf(item) {
  return String(item.id || item.name || "");
}

/**
 * @param {Item} file
 * @returns {Item | undefined} One of format 1 has none, whatever it says.
 */
export function gridIn({ format, grid }) {
  return Number(format) >= 2 && grid && typeof grid === "object" ? grid : undefined;
}

/**
 * All that the cells' numbers depend on, and with no corners where they lie.
 * @param {Item} file
 */
function termsOf(file) {
  const { shape, stagger, columns, rows, numbering } = gridIn(file) ?? {};
  const cells = JSON.stringify([shape, stagger, columns, rows, numbering]);
  return { cells, fit: JSON.stringify([cells, file.map?.width, file.map?.height]) };
}

/** It fires "change" when it has learnt something new. */
export class Reading extends EventTarget {
  /** @type {Record<List, Map<string, string>>} The handle of what each reference means. */
  meanings = { places: new Map(), sides: new Map() };
  /** @type {string[]} Each side's. */
  colours = [];
  /** @type {Map<string, string[]>} */
  #numbers = new Map();
  /** @type {Map<string, Point[]>} */
  #corners = new Map();

  /**
   * @param {Item} file
   * @returns {string[]} Of its grid's cells. There are none until the server has read that grid.
   */
  numbersIn(file) {
    return (gridIn(file) && this.#numbers.get(termsOf(file).cells)) ?? [];
  }

  /**
   * @param {Item} file
   * @returns {Point[] | undefined} Where the server puts a grid that does not say.
   */
  usualCornersIn(file) {
    const { cells, fit } = termsOf(file);
    return this.#corners.get(fit) ?? this.#corners.get(cells);
  }

  /**
   * @param {Item} original
   * @param {string} [route]
   * @returns {Promise<Findings>}
   */
  async check(original, route = "campaigns/check") {
    // It may be changed before the answer comes.
    const file = structuredClone(original);
    const /** @type {Findings} */ findings = await call("POST", route, { body: file });
    if (findings.reading && this.#learn(file, findings.reading))
      this.dispatchEvent(new Event("change"));
    return findings;
  }

  /**
   * @param {Item} file
   * @param {FileAsRead} read
   * @returns {boolean} Whether any of it is news.
   */
  #learn(file, read) {
    let isNews = false;
    /** @type {<T>(known: Map<string, T>, key: string, value: T) => void} */
    const note = (known, key, value) => {
      if (String(known.get(key)) === String(value)) return;
      known.set(key, value);
      isNews = true;
    };
    if (read.cells.length > 0) {
      const { cells, fit } = termsOf(file);
      const corners = read.corners.map(({ x, y }) => /** @type {Point} */ ([x, y]));
      note(this.#numbers, cells, read.cells);
      note(this.#corners, cells, corners);
      if (!file.grid.corners) note(this.#corners, fit, corners);
    }
    for (const list of /** @type {const} */ (["places", "sides"])) {
      const cells = list === "places" ? read.cells : [];
      for (const [reference, position] of Object.entries(read[list])) {
        const handle = cells[position] ?? handleOf(file[list][position - cells.length]);
        if (handle !== reference) note(this.meanings[list], reference, handle);
      }
    }
    const colours = read.colours.map((colour) => `#${colour.toString(16).padStart(6, "0")}`);
    isNews ||= String(colours) !== String(this.colours);
    this.colours = colours;
    return isNews;
  }
}
