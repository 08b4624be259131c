// Tells an author where his draft is kept, and what he can do if that is not enough.

import { fill, h } from "../../shell/kit/dom.js";
import { fieldRow } from "../../shell/kit/widgets.js";
import { keepPassphrase } from "../../shell/player/memory.js";
import { readHome } from "../../shell/player/player.js";

/** @import {Keeper} from "../draft/keeper.js" */

/** Whether he could get to his home if this browser forgot him. */
async function hasAWayBack() {
  const home = await readHome().catch(() => null);
  return (
    !home || home.devices.length > 1 || home.has_recovery_link || Boolean(home.notices.address)
  );
}

/**
 * @param {Keeper} keeper
 * @param {AbortSignal} signal Ends it.
 */
export function keepingLine(keeper, signal) {
  const { home, draft } = keeper;
  const words = h("p", { class: "hint" });
  const advice = h(
    "span",
    { hidden: true },
    " ",
    h("a", { href: "#/me" }, "Make a recovery link"),
    ", in case this browser forgets you.",
  );
  const passphrase = fieldRow(
    "Passphrase, to keep it on the server",
    { autocapitalize: "none" },
    "Keep it there",
    (typed) => {
      keepPassphrase(typed);
      return home.exchange();
    },
  );
  /** @type {Promise<unknown> | undefined} */
  let asked;
  const draw = () => {
    passphrase.hidden = !home.needsPassphrase;
    if (home.hasIt) {
      asked ??= hasAWayBack().then((has) => (advice.hidden = has));
      fill(words, "Saved here and on the server, for all your devices.", advice);
    } else if (home.needsPassphrase)
      fill(words, "Saved in this browser only, until the host’s passphrase is rightly given.");
    else if (home.trouble) fill(words, `Not yet saved on the server. ${home.trouble}`);
    else fill(words, keeper.revision && "Saving…");
  };
  keeper.addEventListener("kept", draw, { signal });
  draft.addEventListener("change", draw, { signal });
  draw();
  return h("div", { class: "keeping" }, words, passphrase);
}
