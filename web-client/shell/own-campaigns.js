import { button, fill, h } from "./dom.js";
import { keptCampaign, keptCampaigns, keptDrafts } from "./memory.js";
import { confirmFirst } from "./widgets.js";
import { localTime } from "./words.js";

/** @import {KeptDraft} from "./memory.js" */

/**
 * @param {string} href
 * @param {unknown} title
 * @param {number} time
 * @param {string} state
 */
function entry(href, title, time, state) {
  const when = localTime(new Date(time).toISOString());
  return h(
    "a",
    { href },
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

/** The campaigns that this browser has made, and is making. */
export function ownCampaigns() {
  const element = h("section", { class: "your-games" });
  /** @param {KeptDraft} draft */
  const discard = ({ id }) =>
    confirmFirst(
      "Throw this draft away?",
      "It is only in this browser, and cannot be had back.",
      "Throw it away",
      async () => {
        await (await import("../editor/draft-store.js")).discardDraft(id);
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
    const finished = keptCampaigns()
      .filter(({ onTrial }) => !onTrial)
      .map(({ scenario, title, made, isEarlier }) =>
        h(
          "li",
          {},
          entry(
            `#/campaign/${scenario}`,
            title,
            made,
            isEarlier ? "An earlier version" : "Ready to play",
          ),
        ),
      );
    const rows = [...drafts, ...finished];
    fill(element, rows.length > 0 && [h("h2", {}, "Your campaigns"), h("ul", {}, rows)]);
  };
  draw();
  return element;
}
