import { call, fetchServer, reasonOf, Refusal } from "../../shell/kit/api.js";
import { fill, h, loadStyles } from "../../shell/kit/dom.js";
import { fillOwnCampaigns } from "./own-campaigns.js";
import { fetchHome } from "../../shell/player/player.js";
import { callButton, plainPage } from "../../shell/kit/widgets.js";
import { fileButton } from "../forms/controls.js";
import { beginDraft, findDraft } from "../draft/draft-store.js";
import { EditorPage } from "./editor-page.js";
import { fetchFile, readFile } from "../draft/files.js";
import { readFirst } from "../draft/format.js";
import { findingsList } from "../forms/judge.js";

/** @import {ScenarioEntry} from "../../protocol/schema.js" */
/** @import {Page} from "../../shell/kit/types.js" */
/** @import {Item} from "../draft/types.js" */

const blank = {
  format: 2,
  turns: 10,
  map: { width: 1500, height: 1000 },
  // With no colours of their own, they take those that suit their names.
  sides: [{ name: "Red" }, { name: "Blue" }],
  places: [],
  routes: [],
  counters: [],
};

/**
 * @param {Item} file
 * @param {Item} [facts] For the editor to remember.
 */
export async function edit(file, facts = {}) {
  const draft = beginDraft(file);
  draft.rememberHere(facts);
  // A file may leave its picture to give the units of its points.
  if (draft.picture && !(file.map.width && file.map.height)) {
    const image = h("img", { src: /^data:/i.test(draft.picture) && draft.picture });
    await image.decode().catch(() => {});
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width > 0)
      draft.change(({ map }) => Object.assign(map, { width, height }), { carriesOn: true });
  }
  location.hash = `#/edit/${draft.kept.id}`;
}

/** @returns {Promise<Page>} */
async function lobbyPage() {
  const /** @type {{scenarios: ScenarioEntry[]}} */ { scenarios } = await call("GET", "scenarios");
  const complaint = h("div", { role: "alert" });
  /** @param {unknown} error */
  const complain = (error) =>
    fill(
      complaint,
      h("p", { class: "complaint" }, reasonOf(error)),
      error instanceof Refusal &&
        findingsList(error.problems.map((each) => ({ ...each, isProblem: true }))),
    );
  const open = (/** @type {File} */ file) =>
    readFile(file)
      .then((read) => edit(read, { step: "Try it" }))
      .catch(complain);
  const bundled = scenarios
    .filter(({ board }) => board === "campaign")
    .map(({ id, title }) => callButton(title, async () => edit(await fetchFile(id))));
  const own = h("section", { class: "your-games" });
  fillOwnCampaigns(own, await fetchHome());
  const element = plainPage(
    "Make your own campaign",
    h(
      "p",
      { class: "lede" },
      "Bring a picture of a map and a list of your regiments. Mark the places and the roads, and we keep the secrets. Your work is saved as you go.",
    ),
    h(
      "div",
      { class: "row" },
      callButton(
        "Start a new campaign",
        () => edit(blank, { wantsAnAim: true, usualTurns: blank.turns }),
        { class: "primary" },
      ),
      fileButton("Open a campaign’s file", ".json,application/json", open),
    ),
    complaint,
    own,
    h("h2", {}, "Or change a copy of one of these"),
    h("div", { class: "row" }, bundled),
  );
  return { element };
}

/**
 * @param {string} id A draft's, or "" for the choice of where to begin.
 * @returns {Promise<Page>}
 */
export async function editingPage(id) {
  await loadStyles("editor/editor.css");
  if (!id) return lobbyPage();
  const keeper = await findDraft(id);
  if (!keeper)
    throw new Refusal(
      "not_found",
      "That draft is not among yours. If you made it on another device, link this one to that, under Devices.",
    );
  const [server] = await Promise.all([fetchServer(), readFirst(keeper.draft)]);
  return new EditorPage(keeper, server);
}
