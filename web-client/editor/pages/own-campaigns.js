import { button, fill, h } from "../../shell/kit/dom.js";
import { keptCampaign, keptCampaigns, keptDrafts } from "../../shell/player/memory.js";
import { confirmFirst } from "../../shell/kit/widgets.js";
import { localTime } from "../../shell/kit/words.js";
import { mapCover } from "./map-cover.js";

/** @import {Home} from "../../protocol/schema.js" */
/** @import {DraftCard} from "../../shell/player/memory.js" */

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
 * Those in this browser and those at the home, the last changed first.
 * @param {Home | null} home
 * @returns {DraftCard[]}
 */
export function draftsListed(home) {
  const cards = new Map(keptDrafts().map((card) => [card.id, card]));
  for (const { id, title, revision, at, finished } of home?.drafts ?? []) {
    const card = cards.get(id);
    const isBehind = card?.revision !== revision && card?.revision === card?.atHome?.revision;
    if (isBehind)
      cards.set(id, { id, title, changed: Date.parse(at), finished: finished ?? undefined });
  }
  return [...cards.values()].sort((a, b) => b.changed - a.changed);
}

/** @param {Home | null} home The editor is fetched only for somebody who has a draft. */
export async function sendDrafts(home) {
  if (keptDrafts().length > 0) await (await import("../draft/draft-store.js")).sendDraftsHome(home);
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
  /** @param {DraftCard} draft */
  const discard = ({ id }) =>
    confirmFirst(
      "Throw this draft away?",
      "It goes from all your devices, and cannot be had back.",
      "Throw it away",
      async () => {
        await (await import("../draft/draft-store.js")).discardDraft(id);
        if (home) home.drafts = home.drafts?.filter((each) => each.id !== id);
        draw();
      },
    );
  const draw = () => {
    const campaigns = finishedCampaigns(home);
    const drafts = draftsListed(home)
      .filter(({ finished }) => !campaigns.some(({ scenario }) => scenario === finished))
      .map((draft) =>
        h(
          "li",
          {},
          entry(`#/edit/${draft.id}`, draft.title, draft.changed, "Draft"),
          button("×", () => discard(draft), {
            class: "close",
            "aria-label": "Throw this draft away",
          }),
        ),
      );
    const finished = campaigns.map(({ scenario, title, made, isEarlier }) =>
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
  const before = JSON.stringify(draftsListed(home));
  sendDrafts(home).then(
    () => before !== JSON.stringify(draftsListed(home)) && draw(),
    () => {},
  );
}
