import { drawCover } from "../games/campaign/ground.js";
import { call, fetchScenario, isRefused, Refusal } from "../shell/api.js";
import { button, fill, h, loadStyles } from "../shell/dom.js";
import { keepCampaign, keptCampaign, keptDrafts } from "../shell/memory.js";
import { keyToCampaign, takeIn } from "../shell/player.js";
import { rulebookButton } from "../shell/rulebook.js";
import { callButton, confirmFirst, linkBox, plainPage } from "../shell/widgets.js";
import { discardDraft } from "./draft-store.js";
import { deleteCampaign, downloadFile } from "./files.js";
import { edit } from "./lobby.js";

/** @import {Page} from "../shell/types.js" */
/** @import {Item} from "./types.js" */

/**
 * @param {string} id
 * @param {string} key
 * @param {boolean} isPublic
 */
async function sharing(id, key, isPublic) {
  const element = h("div");
  const link = await linkBox("The public link", `#/campaign/${id}`);
  /** @param {boolean} open */
  const draw = (open) => {
    const turn = async () => {
      await call("PUT", `campaigns/${id}`, { token: key, body: { public: !open } });
      draw(!open);
    };
    fill(
      element,
      h(
        "p",
        {},
        open
          ? "Anybody with this link can start a game of it, and can read both armies."
          : "Only you can start a game of it, so your opponent cannot look up your army.",
      ),
      open && link,
      callButton(open ? "Make it private" : "Make it public", turn),
    );
  };
  draw(isPublic);
  return element;
}

/**
 * @param {string} id
 * @param {string} key
 * @param {boolean} isPublic
 */
async function authorsPart(id, key, isPublic) {
  const remove = async () => {
    await deleteCampaign(id);
    for (const draft of draftsOf(id)) await discardDraft(draft.id);
    location.hash = "#/";
  };
  return [
    h("h2", {}, "Keep this link"),
    h(
      "p",
      {},
      "It opens this page on any device. Whoever has it can read both armies and delete the campaign, so do not send it to a player.",
    ),
    await linkBox("The link to keep", `#/campaign/${id}/${key}`, false),
    h("h2", {}, "Let others play it"),
    await sharing(id, key, isPublic),
    h("h2", {}, "Delete it"),
    button("Delete this campaign", () =>
      confirmFirst(
        "Delete this campaign?",
        "Games that have begun go on, but no more can be started. Download its file first if you may want it again.",
        "Delete it",
        remove,
      ),
    ),
  ];
}

/**
 * Those that are just what is stored.
 * @param {string} id
 */
function draftsOf(id) {
  return keptDrafts().filter(
    ({ stored, changed }) => stored?.scenario === id && stored.changed === changed,
  );
}

/**
 * Only a public campaign can be read with no key.
 * @param {string} id
 * @param {string | undefined} key
 * @returns {Promise<{file: Item, isPublic: boolean}>}
 */
async function openCampaign(id, key) {
  const path = `campaigns/${encodeURIComponent(id)}`;
  try {
    return { file: await call("GET", path), isPublic: true };
  } catch (error) {
    if (isRefused(error, "not_found")) keepCampaign(id, null);
    if (!isRefused(error, "unauthorized")) throw error;
  }
  const file = await call("GET", path, { token: key }).catch((error) => {
    throw isRefused(error, "unauthorized")
      ? new Refusal(
          "forbidden",
          "This campaign is private. It opens only with the whole of its author’s link.",
        )
      : error;
  });
  return { file, isPublic: false };
}

/**
 * @param {string} id
 * @param {string} givenKey From the author's link, or "".
 * @returns {Promise<Page>}
 */
export async function campaignPage(id, givenKey) {
  const key = givenKey || (await keyToCampaign(id));
  const [{ file, isPublic }, scenario] = await Promise.all([
    openCampaign(id, key),
    fetchScenario(id),
    loadStyles("editor/editor.css"),
  ]);
  // A public campaign opens with any key, so a mangled one must not take the place of the right one.
  const kept =
    keptCampaign(id) ??
    (key ? { scenario: id, key, title: scenario.title, made: Date.now() } : null);
  if (kept && keepCampaign(id, { ...kept, ...(!isPublic && { key }), onTrial: false }))
    history.replaceState(history.state, "", `#/campaign/${id}`);
  takeIn();
  const change = async () => {
    const [draft] = draftsOf(id);
    if (draft) location.hash = `#/edit/${draft.id}`;
    else await edit(file);
  };
  const element = plainPage(
    scenario.title,
    h(
      "article",
      { class: "scenario-card" },
      drawCover(scenario),
      h(
        "div",
        {},
        h("p", {}, scenario.summary || "Your campaign is ready."),
        h(
          "div",
          { class: "row" },
          h("a", { class: "button primary", href: `#/new/${id}` }, "Play a friend"),
          h("a", { class: "button", href: `#/new/${id}/computer` }, "Play the computer"),
          rulebookButton(scenario),
        ),
      ),
    ),
    h(
      "div",
      { class: "row" },
      button("Download its file", () => downloadFile(file)),
      h("a", { class: "button", href: `#/print/${id}` }, "Print the map and counters"),
      callButton("Change it", change),
    ),
    h(
      "p",
      { class: "hint" },
      "The file is the whole campaign, and another club can open it on its own server. A change makes a new campaign, and games keep the one that they began with.",
    ),
    kept && (await authorsPart(id, keptCampaign(id)?.key ?? kept.key, isPublic)),
  );
  return { element };
}
