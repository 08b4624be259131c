// A misspelt field has no control of its own, so it is mended where it is reported.

import { button, h } from "../../shell/kit/dom.js";
import { pathText } from "./controls.js";
import { Draft } from "../draft/draft.js";
import { pathIn } from "../draft/format.js";
import { canBeShown, isItem } from "../draft/files.js";

/** @import {Path} from "../draft/types.js" */

/** @type {(draft: Draft, from: Path, to: Path) => void} */
function move(draft, from, to) {
  const value = draft.get(from);
  if (value === undefined) return;
  draft.put(from, undefined);
  if (pathText(to) === "map.picture") draft.picture = String(value);
  else draft.put(to, [value, draft.get(to)].every(isItem) ? { ...draft.get(to), ...value } : value);
}

/**
 * Not if that would leave a file that the editor cannot show, as `"rule": 2` would.
 * @type {(draft: Draft, from: Path, to: Path) => boolean}
 */
function canBeMoved(draft, from, to) {
  const trial = new Draft({ ...draft.kept, file: structuredClone(draft.file) }, "", () => true);
  move(trial, from, to);
  return canBeShown(trial.file);
}

/**
 * @param {{within: string, field: string, meant: string}} slip
 * @param {Draft} draft
 */
export function remediesFor({ within, field, meant }, draft) {
  const [from, to] = [[...pathIn(within), field], pathIn(meant)];
  const rename = () => draft.change(() => move(draft, from, to));
  const remove = () => draft.change(() => draft.put(from, undefined));
  return h(
    "div",
    { class: "row remedies" },
    meant && canBeMoved(draft, from, to) && button(`Make it “${to.at(-1)}”`, rename),
    button("Take it out", remove),
  );
}
