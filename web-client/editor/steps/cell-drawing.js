// A grid's cells. They are drawn in sixths of a step and then put in place as a whole, so that
// thousands of them can follow a mark as it is dragged.

import { fill, svg } from "../../shell/kit/dom.js";

/** @import {Lattice} from "../draft/lattice.js" */

/**
 * @param {Lattice} lattice
 * @param {Iterable<number>} cells
 * @param {boolean} [ownSides] It leaves out the sides that a neighbour will draw.
 */
function pathOf(lattice, cells, ownSides = false) {
  const { outline, columns, layout } = lattice;
  const [[x0, y0], ...rest] = outline;
  const sides = rest.map(([x, y], n) => `${x - outline[n][0]} ${y - outline[n][1]}`);
  const [whole, half] = [
    `l${sides.join(" ")}z`,
    `l${sides.slice(0, outline.length / 2).join(" ")}`,
  ];
  let path = "";
  for (const cell of cells) {
    const [x, y] = lattice.stepsTo(cell);
    const [column, row] = lattice.positionOf(cell);
    const isInside = column > 0 && row > 0 && column < columns - 1 && row < layout.rows - 1;
    path += `M${6 * x + x0} ${6 * y + y0}${ownSides && isInside ? half : whole}`;
  }
  return path;
}

/** @param {Lattice} lattice */
function placing({ across, down, origin }) {
  return `matrix(${[...across, ...down].map((step) => step / 6)},${origin})`;
}

/**
 * @param {Lattice} lattice
 * @param {Iterable<number>} cells
 * @param {string} kind
 */
export function drawSomeCells(lattice, cells, kind) {
  return svg("path", { class: kind, transform: placing(lattice), d: pathOf(lattice, cells) });
}

/** Draws again only what has changed. */
export class CellDrawing {
  #paint = svg("g");
  #mesh = svg("path", { class: "mesh" });
  element = svg("g", { class: "cells" }, this.#paint, this.#mesh);
  #drawn = { layout: "", paint: "" };

  /**
   * @param {Lattice | undefined} lattice
   * @param {string[]} paint
   */
  draw(lattice, paint) {
    const drawn = { layout: JSON.stringify(lattice?.layout ?? ""), paint: paint.join() };
    const isNew = drawn.layout !== this.#drawn.layout;
    if (isNew) this.#mesh.setAttribute("d", lattice ? pathOf(lattice, paint.keys(), true) : "");
    if (isNew || drawn.paint !== this.#drawn.paint) {
      const terrains = [...new Set(paint)].filter((terrain) => terrain !== "open");
      const patchOf = (/** @type {string} */ terrain) => {
        const cells = [...paint.keys()].filter((cell) => paint[cell] === terrain);
        return lattice && svg("path", { class: `cell ${terrain}`, d: pathOf(lattice, cells) });
      };
      fill(this.#paint, terrains.map(patchOf));
    }
    this.#drawn = drawn;
    if (lattice) this.place(lattice);
  }

  /** @param {Lattice} lattice */
  place(lattice) {
    this.element.setAttribute("transform", placing(lattice));
  }
}
