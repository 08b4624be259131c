// The figures on a battle sheet, as a table from each question to its answer.

/** @import {Blank, Sheet} from "../../protocol/schema.js" */

/**
 * One thing to be answered: a number, or which if any of some boxes is ticked.
 * @typedef {{key: string, blanks: Blank[], most?: number}} Question
 * @typedef {Record<string, string>} Figures By key: a number as typed, or the line of a box, or "".
 */

export const verdictKey = "verdict";

/**
 * @param {string} key
 * @param {Blank[]} blanks Those of one unit, or the verdicts.
 * @returns {Question[]}
 */
export function questionsIn(key, blanks) {
  const boxes = blanks.filter(({ most }) => most === undefined);
  return [
    ...blanks.flatMap((blank) =>
      blank.most === undefined ? [] : { key: blank.line, blanks: [blank], most: blank.most },
    ),
    ...(boxes.length > 0 ? [{ key, blanks: boxes }] : []),
  ];
}

/** @param {Sheet} sheet */
function unitsOn({ forces }) {
  return forces.flatMap((force) => [...force.leaders, ...force.units]);
}

/** @param {Sheet} sheet */
export function questionsOn(sheet) {
  return [
    ...questionsIn(verdictKey, sheet.verdicts),
    ...unitsOn(sheet).flatMap(({ id, blanks }) => questionsIn(id, blanks)),
  ];
}

/**
 * @param {Sheet} sheet
 * @param {string} key That of a question.
 */
export function unitAskedAbout(sheet, key) {
  return unitsOn(sheet).find(({ id, blanks }) =>
    questionsIn(id, blanks).some((question) => question.key === key),
  );
}

/**
 * An answer in the one form that it is compared in. A nought is a figure, and a blank is none.
 * @param {string} answer
 */
export function tidied(answer) {
  const figure = answer.trim();
  if (/^[1-9]\d{0,2}([,. ]\d{3})+$/.test(figure)) return figure.replace(/\D/g, "");
  return figure.replace(/^0+(?=\d+$)/, "");
}

/**
 * Whether two answers come to the same result. What nobody has filled in is no loss.
 * @param {string} one
 * @param {string} other
 */
export function comeToTheSame(one, other) {
  return (tidied(one) || "0") === (tidied(other) || "0");
}

/** @param {Sheet} sheet */
export function asksForLosses(sheet) {
  return unitsOn(sheet).some(({ blanks }) => blanks.length > 0);
}

/**
 * @param {Question[]} questions
 * @param {string} [text] A result, in canonical text.
 * @returns {Figures}
 */
export function readFigures(questions, text = "") {
  const lines = text.split("\n");
  /** @param {Question} question */
  const answerTo = ({ key, blanks, most }) =>
    most === undefined
      ? blanks.find(({ line }) => lines.includes(line))?.line
      : lines.find((line) => line.startsWith(`${key} `))?.slice(key.length);
  return Object.fromEntries(
    questions.map((question) => [question.key, tidied(answerTo(question) ?? "")]),
  );
}

/**
 * The lines of the result, each with the key of its question.
 * @param {Question[]} questions
 * @param {Figures} figures
 */
export function writeFigures(questions, figures) {
  return questions.flatMap(({ key, most }) => {
    const answer = tidied(figures[key]);
    return answer ? { key, line: most === undefined ? answer : `${key} ${answer}` } : [];
  });
}

/**
 * @param {Question} question
 * @param {string} answer
 */
export function answerInWords({ blanks, most }, answer) {
  if (most !== undefined) return answer || "0";
  return blanks.find(({ line }) => line === answer)?.label ?? "not ticked";
}
