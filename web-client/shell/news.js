/** @import {LogLine} from "../protocol/schema.js" */

/**
 * What just happened, in a line or two: how a battle ended if one did, and otherwise the moves.
 * @param {LogLine[]} log
 * @param {number} from The number of the first line that is news, or 0 for the last turn's.
 */
export function headline(log, from) {
  const told = log.filter(({ kind }) => kind !== "chat" && kind !== "detail");
  const isHeading = (/** @type {LogLine | undefined} */ line) => line?.kind === "heading";
  const turns = told.filter(
    (line, index) => isHeading(line) && told[index + 1] && !isHeading(told[index + 1]),
  );
  const since = told.filter(({ n = 0 }) => n >= (from || (turns.at(-1)?.n ?? 0)));
  const back = since.filter((line) => line.back_to !== undefined).at(-1);
  const recent = back ? since.slice(since.indexOf(back)) : since;
  if (back && recent.every(({ kind }) => kind === "table"))
    return recent.map(({ text }) => text).join(" ");
  /** @param {string} wanted */
  const ofKind = (wanted) => recent.filter(({ kind }) => kind === wanted);
  // A line of battle that comes straight after a heading only opens it.
  const blows = ofKind("battle").filter((line) => !isHeading(recent[recent.indexOf(line) - 1]));
  const last = recent.at(-1);
  // What set the turn off, such as a missed deadline, is told before the moves.
  const cause = from && recent[0]?.kind === "table" ? [recent[0]] : [];
  // When whole turns have gone by at once, there is room only for the last.
  const inWholeTurns = isHeading(recent.find(({ kind }) => kind !== "table"));
  const latest = inWholeTurns ? (turns.at(-1)?.n ?? 0) : 0;
  const moves = ofKind("event").filter(({ n = 0 }) => n >= latest);
  const lines = [
    ofKind("outcome"),
    last?.kind === "table" && blows.length === 0 ? [last] : [],
    blows.slice(-1),
    ofKind("battle").slice(-1),
    [...cause, ...moves],
    told.slice(-1),
  ].find((some) => some.length > 0);
  return (lines ?? []).map(({ text }) => text).join(" ");
}
