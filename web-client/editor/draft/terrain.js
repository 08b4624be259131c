// A grid's paint, which the file has as a row of signs for each row of cells.

/** @import {Lattice} from "./lattice.js" */
/** @import {Item} from "./types.js" */

/** @type {Record<string, string>} */
export const signs = {
  open: ".",
  wood: "w",
  hill: "h",
  marsh: "s",
  mountain: "m",
  water: "~",
  village: "v",
  town: "t",
  city: "c",
  fort: "f",
  impassable: "#",
};
const terrainOf = new Map(Object.entries(signs).map(([terrain, sign]) => [sign, terrain]));

/** What a new grid begins with. */
export const usualEffects = {
  costs: { wood: 2, hill: 2, marsh: 3, mountain: 3 },
  hides: ["wood"],
};

/** @param {Item} grid */
function rowsIn({ terrain }) {
  return [terrain ?? []].flat().map((row) => String(row).replace(/\s/g, "").toLowerCase());
}

/**
 * @param {Item} grid
 * @param {Lattice} lattice
 * @returns {string[]} By cell.
 */
export function paintIn(grid, lattice) {
  const rows = rowsIn(grid);
  return Array.from({ length: lattice.count }, (_, cell) => {
    const [column, row] = lattice.positionOf(cell);
    return terrainOf.get(rows[row]?.[column]) ?? "open";
  });
}

/**
 * Any paint that lies beyond the grid stays, in case the grid is made larger again.
 * @param {Item} grid
 * @param {Lattice} lattice
 * @param {Iterable<[number, string]>} paint Cells, each with its terrain.
 */
export function paintCells(grid, lattice, paint) {
  const old = rowsIn(grid);
  const rows = Array.from({ length: Math.max(old.length, lattice.layout.rows) }, (_, row) => [
    ...(old[row] ?? "").padEnd(lattice.columns, signs.open),
  ]);
  for (const [cell, terrain] of paint) {
    const [column, row] = lattice.positionOf(cell);
    rows[row][column] = signs[terrain];
  }
  grid.terrain = rows.map((row) => row.join(""));
}

/**
 * @param {Item} grid
 * @param {Lattice} lattice
 * @returns {string[] | undefined} Its rows without the paint that lies beyond it, if any does.
 */
export function trimmedPaint(grid, { columns, layout }) {
  const rows = rowsIn(grid);
  const isBeyond = rows.some((row, index) =>
    /[^.]/.test(row.slice(index < layout.rows ? columns : 0)),
  );
  return isBeyond ? rows.slice(0, layout.rows).map((row) => row.slice(0, columns)) : undefined;
}
