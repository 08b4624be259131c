import { drawCover } from "../../games/campaign/ground.js";
import { call, fetchScenario, isRefused, Refusal } from "../../shell/kit/api.js";
import { button, fill, h, loadStyles } from "../../shell/kit/dom.js";
import { borrowCampaign, keepCampaign, keptCampaign } from "../../shell/player/memory.js";
import { isNobodys, keyToCampaign, readHome, takeIn } from "../../shell/player/player.js";
import { reopen } from "../../shell/player/screen.js";
import { rulebookButton } from "../../shell/kit/rulebook.js";
import { callButton, confirmFirst, linkBox, plainPage } from "../../shell/kit/widgets.js";
import { discardDraft } from "../draft/draft-store.js";
import { deleteCampaign, downloadFile } from "../draft/files.js";
import { edit } from "./lobby.js";
import { draftsListed } from "./own-campaigns.js";

/** @import {KeptCampaign} from "../../shell/player/memory.js" */
/** @import {Page} from "../../shell/kit/types.js" */
/** @import {Item} from "../draft/types.js" */

/** @type {Map<string, string>} Each campaign's own key, which is stored nowhere once a home has it. */
const firstKeys = new Map();

/**
 * @param {string} id
 * @param {boolean} isPublic
 */
async function sharing(id, isPublic) {
  const element = h("div");
  const link = await linkBox("The public link", `#/campaign/${id}`);
  /** @param {boolean} open */
  const draw = (open) => {
    const turn = async () => {
      await call("PUT", `campaigns/${id}`, {
        token: keptCampaign(id)?.key,
        body: { public: !open },
      });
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

/** @param {KeptCampaign} campaign */
async function linkToKeep({ scenario: id, key, isOwn }) {
  const first = firstKeys.get(id);
  return [
    h("h2", {}, "Keep this link"),
    h(
      "p",
      {},
      "It opens this page on any device. Whoever has it can read both armies and delete the campaign, so do not send it to a player.",
      isOwn &&
        (first
          ? " Save it now: it is not shown again."
          : " This one was made for this device, and stops working if you revoke that."),
    ),
    await linkBox("The link to keep", `#/campaign/${id}/${first ?? key}`, false),
  ];
}

/** @param {KeptCampaign} campaign One that came by its author's link. */
function keepingOffer(campaign) {
  const keep = () => {
    keepCampaign(campaign.scenario, { ...campaign, homing: undefined });
    reopen();
  };
  return h(
    "p",
    { class: "invitation" },
    h("span", {}, "You came by its author’s link. Is this your own device?"),
    button("Add it to my campaigns", keep),
  );
}

/**
 * @param {KeptCampaign} campaign
 * @param {boolean} isPublic
 */
async function authorsPart(campaign, isPublic) {
  const id = campaign.scenario;
  const remove = async () => {
    await deleteCampaign(id);
    for (const draft of await draftsOf(id)) await discardDraft(draft.id);
    location.hash = "#/";
  };
  return [
    ...(await linkToKeep(campaign)),
    h("h2", {}, "Let others play it"),
    await sharing(id, isPublic),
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
async function draftsOf(id) {
  return draftsListed(await readHome()).filter(({ finished }) => finished === id);
}

/**
 * Only a public campaign can be read with no key.
 * @param {string} id
 * @param {string | undefined} key
 * @returns {Promise<{file: Item, isPublic: boolean}>}
 */
export async function openCampaign(id, key) {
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
 * @param {string} key
 */
function opensWith(id, key) {
  return openCampaign(id, key).then(Boolean, () => false);
}

/**
 * An author's link may be opened in anybody's browser, so its key joins no home unasked.
 * @param {KeptCampaign} campaign
 */
function holdUnasked(campaign) {
  const unasked = { ...campaign, homing: /** @type {const} */ ("unasked") };
  if (isNobodys()) keepCampaign(campaign.scenario, unasked);
  else borrowCampaign(unasked);
}

/** @param {KeptCampaign} campaign One that was made here, or is said to be the player's. */
async function bringHome(campaign) {
  if (!campaign.homing) firstKeys.set(campaign.scenario, campaign.key);
  keepCampaign(campaign.scenario, { ...campaign, onTrial: false });
  await takeIn();
}

/**
 * @param {string} id
 * @param {string} givenKey From the author's link, or "".
 * @returns {Promise<Page>}
 */
export async function campaignPage(id, givenKey) {
  const ownKey = await keyToCampaign(id);
  const [{ file, isPublic }, scenario] = await Promise.all([
    openCampaign(id, givenKey || ownKey),
    fetchScenario(id),
    loadStyles("editor/editor.css"),
  ]);
  const known = keptCampaign(id);
  // A public campaign opens with any key, so a mangled one must not take the place of the right one.
  const isNew = givenKey && (!known || (!isPublic && !(await opensWith(id, known.key))));
  if (isNew) holdUnasked({ scenario: id, key: givenKey, title: scenario.title, made: Date.now() });
  else if (known && known.homing !== "unasked") await bringHome(known);
  history.replaceState(history.state, "", `#/campaign/${id}`);
  const kept = keptCampaign(id);
  const change = async () => {
    const [draft] = await draftsOf(id);
    if (draft) location.hash = `#/edit/${draft.id}`;
    else await edit(file);
  };
  const element = plainPage(
    scenario.title,
    kept?.homing === "unasked" && keepingOffer(kept),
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
    kept && (await authorsPart(kept, isPublic)),
  );
  return { element };
}
