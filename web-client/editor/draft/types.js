/**
 * @typedef {Record<string, any>} Item A campaign's file, or an object in one, just as it was written.
 * @typedef {(string | number)[]} Path Leads from the file to a value in it.
 * @typedef {[number, number]} Point In the file's units.
 * @typedef {{point: Point, place: number, route: number}} Hit What is under a pointer. An index is -1 for none.
 * @typedef {{move: (hit: Hit) => void, drop: (hit: Hit) => void}} Drag
 */

export {};
