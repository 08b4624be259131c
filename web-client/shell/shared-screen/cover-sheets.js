// A battle's sheet on the cover, so that the screen can lie beside the miniatures for both to read.

import { fill, h, loadStyles } from "../kit/dom.js";
import { questionsOn, readFigures } from "../tabletop/sheet-figures.js";
import { SheetPaper } from "../tabletop/sheet-paper.js";
import { ownSide } from "../kit/words.js";

/** @import {Sheet, View} from "../../protocol/schema.js" */
/** @import {CreateBoard} from "../board-kit/contract.js" */
/** @import {Scenario} from "../kit/types.js" */

/**
 * @param {unknown} one
 * @param {unknown} other
 */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * As much of each sheet as both sides have been told.
 * @param {View} one
 * @param {View} other
 * @returns {Sheet[]}
 */
function sheetsOfBoth(one, other) {
  const [ours, theirs] = [one, other].map((view) => [...view.sheets, ...view.agreed_sheets]);
  return ours.flatMap(({ id, title, forces, verdicts, notes, diagram, entry }) => {
    const twin = theirs.find((each) =>
      isSame([each.title, each.forces, each.verdicts], [title, forces, verdicts]),
    );
    if (!twin) return [];
    return {
      ...{ id, title, forces, verdicts },
      notes: notes.filter((note) => twin.notes.some((each) => isSame(each, note))),
      diagram: isSame(diagram, twin.diagram) ? diagram : null,
      entry: isSame([entry?.text, entry?.words], [twin.entry?.text, twin.entry?.words])
        ? entry
        : null,
    };
  });
}

/**
 * @param {Scenario} scenario
 * @param {Sheet} sheet
 */
async function diagramOf(scenario, { diagram }) {
  if (!diagram) return undefined;
  /** @type {[{createBoard: CreateBoard}, unknown]} */
  const [{ createBoard }] = await Promise.all([
    import(`../../games/${scenario.board}/board.js`),
    loadStyles(`games/${scenario.board}/board.css`),
  ]);
  return createBoard(scenario, () => {}).diagram?.(diagram);
}

/**
 * @param {Scenario} scenario
 * @param {View} view
 * @param {Sheet} sheet
 */
async function paperFor(scenario, view, sheet) {
  const diagram = await diagramOf(scenario, sheet).catch(() => undefined);
  const paper = new SheetPaper(scenario, view, sheet, diagram, () => {});
  const { entry } = sheet;
  paper.show(readFigures(questionsOn(sheet), entry?.quick ? "" : entry?.text), {}, false);
  paper.element.classList.add("chosen");
  return h(
    "div",
    {},
    entry && h("p", { class: "notice" }, `Entered: ${entry.words}`),
    paper.element,
  );
}

/** It is only for reading. A result is entered behind the cover, where its preview may tell a secret. */
export function commonSheets() {
  const papers = h("div");
  const element = h(
    "details",
    { class: "slip common-sheets", hidden: true },
    h("summary", {}, "The battle sheet, for both to read"),
    h(
      "p",
      { class: "hint" },
      "Behind the cover, one of you enters its result and the other confirms it.",
    ),
    papers,
  );
  let draw = async () => {};
  let drawn = "";
  element.addEventListener("toggle", () => draw());
  /**
   * @param {Scenario} scenario
   * @param {View[]} views Those of the people at this screen.
   */
  const show = (scenario, views) => {
    const [one, other] = scenario.sides.map((side) => views.find((each) => ownSide(each) === side));
    const sheets = one && other ? sheetsOfBoth(one, other) : [];
    element.hidden = sheets.length === 0;
    if (!one || JSON.stringify(sheets) === drawn) return;
    drawn = JSON.stringify(sheets);
    draw = async () => {
      const wanted = element.open ? sheets : [];
      fill(papers, await Promise.all(wanted.map((sheet) => paperFor(scenario, one, sheet))));
    };
    draw();
  };
  return { element, show };
}
