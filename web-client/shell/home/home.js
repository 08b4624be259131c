import { call, fetchServer } from "../kit/api.js";
import { fileUrl, fill, h, keepingFocus } from "../kit/dom.js";
import { gameList } from "./game-list.js";
import { placeAtScreen } from "./leaving.js";
import { keepDevice, keptDevice } from "../player/memory.js";
import { mapCover } from "../../editor/pages/map-cover.js";
import { fillOwnCampaigns } from "../../editor/pages/own-campaigns.js";
import { fetchHome } from "../player/player.js";
import { noticeTroubles } from "./notice-troubles.js";
import { pushTrouble } from "../player/push.js";
import { rulebookButton } from "../kit/rulebook.js";
import { dismissible, keepFresh, masthead, plainPage } from "../kit/widgets.js";

/** @import {ScenarioEntry, ServerInfo} from "../../protocol/schema.js" */
/** @import {Page} from "../kit/types.js" */

/** @param {ScenarioEntry} scenario */
function coverOf({ id, board }) {
  return board === "campaign"
    ? mapCover(id, "of-card")
    : h("img", { class: "cover", src: fileUrl(`games/${board}/cover.svg`), alt: "" });
}

/** @param {ScenarioEntry} scenario */
function scenarioCard(scenario) {
  return h(
    "article",
    { class: "scenario-card" },
    coverOf(scenario),
    h(
      "div",
      {},
      h("h3", {}, scenario.title),
      h("p", {}, scenario.summary),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button primary", href: `#/new/${scenario.id}` }, "Play a friend"),
        h("a", { class: "button", href: `#/new/${scenario.id}/computer` }, "Play the computer"),
        rulebookButton(scenario),
      ),
    ),
  );
}

function revokedNotice() {
  if (!keptDevice().wasRevoked) return null;
  keepDevice({ ...keptDevice(), wasRevoked: false });
  return dismissible("notice", [
    "This device has been unlinked from its player. To have the games here again, ",
    h("a", { href: "#/device" }, "link it once more"),
    ".",
  ]);
}

/** @returns {Promise<Page>} */
export async function putAwayPage() {
  const games = h("section", { class: "your-games" });
  const refresh = async () => {
    fill(games, (await gameList(await fetchHome(true), true, refresh)).parts);
  };
  await refresh();
  return {
    element: plainPage(
      "Games put away",
      games,
      h("p", {}, h("a", { href: "#/" }, "Back to your games")),
    ),
  };
}

/** @returns {Promise<Page>} */
export async function homePage() {
  /** @type {[{scenarios: ScenarioEntry[]}, ServerInfo]} */
  const [{ scenarios }, server] = await Promise.all([call("GET", "scenarios"), fetchServer()]);
  const games = h("section", { class: "your-games" });
  const campaigns = h("section", { class: "your-games" });
  const devices = h("a");
  const page = location.hash;
  const refresh = async () => {
    const home = await fetchHome();
    const { due, parts } = await gameList(home, false, refresh);
    if (location.hash !== page) return;
    document.title = due ? `(${due}) Sealed Orders` : "Sealed Orders";
    keepingFocus(() => fill(games, home && noticeTroubles(home, refresh), parts));
    fillOwnCampaigns(campaigns, home);
    Object.assign(
      devices,
      home
        ? { href: "#/me", textContent: "Devices" }
        : { href: "#/device", textContent: "Link a device" },
    );
  };
  await refresh();
  const element = h(
    "div",
    { class: "page" },
    masthead(h("nav", {}, server.club && h("a", { href: "#/club" }, "Club"), devices)),
    h(
      "main",
      { class: "paper front" },
      revokedNotice(),
      pushTrouble,
      h("h1", {}, "An umpire who keeps the secrets"),
      h(
        "p",
        { class: "lede" },
        "Hidden movement needs a third person. Here both players seal an order, and " +
          "the umpire reveals them together. There are no accounts: send a friend a link, and take as long as you like.",
      ),
      games,
      server.mail && h("p", {}, h("a", { href: "#/lost" }, "Lost the link to a game?")),
      campaigns,
      placeAtScreen(),
      server.club &&
        h(
          "p",
          { class: "invitation" },
          h("span", {}, `Find an opponent at ${server.club}, or see who is winning.`),
          h("a", { class: "button", href: "#/club" }, "The club’s page"),
        ),
      h(
        "p",
        { class: "invitation" },
        h("span", {}, "Has your club a map and armies of its own? We will umpire that too."),
        h("a", { class: "button", href: "#/edit" }, "Make your own campaign"),
      ),
      h("h2", {}, "Start a game"),
      scenarios.map(scenarioCard),
    ),
  );
  return { element, close: keepFresh(refresh, 30_000) };
}
