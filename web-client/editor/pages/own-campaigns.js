import { button, fill, h } from "../../shell/kit/dom.js";
import { keptCampaign, keptCampaigns, keptDrafts } from "../../shell/player/memory.js";
import { confirmFirst } from "../../shell/kit/widgets.js";
import { localTime } from "../../shell/kit/words.js";
import { mapCover } from "./map-cover.js";

/** @import {Home} from "../../protocol/schema.js" */
/** @import {KeptDraft} from "../../shell/player/memory.js" */

/**
 * @param {string} href
 * @param {unknown} title
 * @param {number} time
 * @param {string} state
 * @param {Element} [map]
 */
function entry(href, title, time, state, map) {
  const when = localTime(new Date(time).toISOString());
  return h(
    "a",
    { href },
    map,
    h("span", {}, h("strong", {}, String(title || "Untitled")), h("small", {}, when)),
    h("span", { class: "badge" }, state),
  );
}

/**
 * Whether it has changes that are not on the server.
 * @param {KeptDraft} draft
 */
function isUnfinished({ stored, changed }) {
  const campaign = stored && keptCampaign(stored.scenario);
  return !campaign || campaign.onTrial || stored.changed !== changed;
}

/** @param {Home | null} home */
function finishedCampaigns(home) {
  const atHome = (home?.campaigns ?? []).map((each) => ({
    isEarlier: false,
    ...each,
    made: Date.parse(each.at),
    ...keptCampaign(each.scenario),
  }));
  const homeless = keptCampaigns().filter(
    ({ onTrial, homing, scenario }) =>
      !onTrial && homing !== "taken" && !atHome.some((each) => each.scenario === scenario),
  );
  return [...atHome, ...homeless].sort((a, b) => b.made - a.made);
}

/**
 * The campaigns that the player has made, and that this browser is making.
 * @param {HTMLElement} element
 * @param {Home | null} home
 */
export function fillOwnCampaigns(element, home) {
  /** @param {KeptDraft} draft */
  const discard = ({ id }) =>
    confirmFirst(
      "Throw this draft away?",
      "It is only in this browser, and cannot be had back.",
      "Throw it away",
      async () => {
        await (await import("../draft/draft-store.js")).discardDraft(id);
        draw();
      },
    );
  const draw = () => {
    const drafts = keptDrafts()
      .filter(isUnfinished)
      .map((draft) =>
        h(
          "li",
          {},
          entry(`#/edit/${draft.id}`, draft.file.title, draft.changed, "Draft"),
          button("×", () => discard(draft), {
            class: "close",
            "aria-label": "Throw this draft away",
          }),
        ),
      );
    const finished = finishedCampaigns(home).map(({ scenario, title, made, isEarlier }) =>
      h(
        "li",
        {},
        entry(
          `#/campaign/${scenario}`,
          title,
          made,
          isEarlier ? "An earlier version" : "Ready to play",
          mapCover(scenario, "in-list"),
        ),
      ),
    );
    const rows = [...drafts, ...finished];
    fill(element, rows.length > 0 && [h("h2", {}, "Your campaigns"), h("ul", {}, rows)]);
  };
  draw();
}
