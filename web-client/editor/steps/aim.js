// What the last two steps do about a campaign that nobody could win.

import { button, h } from "../../shell/kit/dom.js";
import { giveAnAim, lacksAnAim } from "../draft/victory.js";

/** @import {Draft} from "../draft/draft.js" */
/** @import {Editor} from "./step.js" */

/** @param {Draft} draft */
function aim(draft) {
  const words = giveAnAim(draft, draft.file.turns === draft.kept.usualTurns);
  draft.remember({ wantsAnAim: false, aimGiven: { words, changed: draft.kept.changed } });
}

/** @param {Draft} draft One that was begun from nothing is given an aim unasked, but only once. */
export function aimIfNew(draft) {
  if (draft.kept.wantsAnAim && lacksAnAim(draft)) aim(draft);
}

/** @param {Editor} editor */
export function aimNotice({ draft, redraw }) {
  const { aimGiven, changed } = draft.kept;
  if (aimGiven?.changed === changed) return h("p", { class: "notice" }, aimGiven.words);
  return (
    lacksAnAim(draft) &&
    h(
      "div",
      { class: "notice" },
      h("p", {}, "Nothing is worth points and there is no capital, so most games will be drawn."),
      button("Give points for places and losses", () => (aim(draft), redraw())),
    )
  );
}
