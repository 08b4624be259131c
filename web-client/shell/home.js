import { call, fetchScenario, fetchServer, noLines, Refusal } from "./api.js";
import { button, fileUrl, fill, h } from "./dom.js";
import { forgetSeat, keptSeats, placeOf } from "./memory.js";
import { ownCampaigns } from "./own-campaigns.js";
import { rulebookButton } from "./rulebook.js";
import { confirmFirst, masthead } from "./widgets.js";
import { isYourTurn, localTime, opponentOf, sideName, stateOfPlay } from "./words.js";

/** @import {ScenarioEntry, Seated, ServerInfo, View} from "../protocol/schema.js" */
/** @import {Page} from "./types.js" */

const refreshInterval = 30_000;

/**
 * Campaigns that are files share one board, so each shows its own map once that has come.
 * @param {ScenarioEntry} scenario
 */
function coverOf({ id, board }) {
  const cover = h("img", { class: "cover", src: fileUrl(`games/${board}/cover.svg`), alt: "" });
  if (board !== "campaign") return cover;
  const watcher = new IntersectionObserver(
    async ([{ isIntersecting }]) => {
      if (!isIntersecting) return;
      watcher.disconnect();
      const parts = await Promise.all([
        import("../games/campaign/ground.js"),
        fetchScenario(id),
      ]).catch(() => null);
      if (parts) cover.replaceWith(parts[0].drawCover(parts[1]));
    },
    { rootMargin: "400px" },
  );
  watcher.observe(cover);
  return cover;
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

/**
 * @param {Seated} seat
 * @param {ScenarioEntry[]} scenarios
 * @param {() => void} changed
 */
async function seatRow(seat, scenarios, changed) {
  const forget = button(
    "×",
    () =>
      confirmFirst(
        "Forget this game?",
        "It stays on the server, but this browser can open it again only with its seat link.",
        "Forget it",
        async () => {
          forgetSeat(seat);
          changed();
        },
      ),
    { class: "close", "aria-label": "Forget this game" },
  );
  const href = `#/game/${seat.game}/${placeOf(seat)}`;
  try {
    /** @type {View} */
    const view = await call("GET", `seat?since=${noLines}`, { token: seat.token });
    const scenario =
      scenarios.find(({ id }) => id === view.scenario) ?? (await fetchScenario(view.scenario));
    const opponent = opponentOf(view);
    const against = opponent
      ? ` against ${opponent.computer ? "the computer" : opponent.name}`
      : "";
    const due = isYourTurn(view);
    const deadline = view.clocks[seat.side]?.deadline;
    const link = h(
      "a",
      { href },
      h(
        "span",
        {},
        h("strong", {}, scenario.title),
        h(
          "small",
          {},
          view.umpiring ? "Umpire" : sideName(scenario, seat.side),
          against,
          deadline && `, due ${localTime(deadline)}`,
        ),
      ),
      h("span", { class: due ? "badge due" : "badge" }, stateOfPlay(scenario, view)),
    );
    return { rank: due ? 0 : view.outcome ? 2 : 1, element: h("li", {}, link, forget) };
  } catch (error) {
    const gone = error instanceof Refusal && ["unauthorized", "not_found"].includes(error.code);
    const link = h(
      "a",
      { href },
      h("span", {}, `Game ${seat.game}`),
      h("span", { class: "badge" }, gone ? "The link no longer works" : "Cannot be reached"),
    );
    return { rank: 3, element: h("li", {}, link, forget) };
  }
}

/** @returns {Promise<Page>} */
export async function homePage() {
  /** @type {[{scenarios: ScenarioEntry[]}, ServerInfo]} */
  const [{ scenarios }, server] = await Promise.all([call("GET", "scenarios"), fetchServer()]);
  const games = h("section", { class: "your-games" });
  let open = true;
  const refresh = async () => {
    const rows = await Promise.all(keptSeats().map((seat) => seatRow(seat, scenarios, refresh)));
    if (!open) return;
    rows.sort((a, b) => a.rank - b.rank);
    const due = rows.filter(({ rank }) => rank === 0).length;
    document.title = due > 0 ? `(${due}) Sealed Orders` : "Sealed Orders";
    fill(
      games,
      rows.length > 0 && [
        h("h2", {}, "Your games"),
        h(
          "ul",
          {},
          rows.map(({ element }) => element),
        ),
      ],
    );
  };
  await refresh();
  const timer = setInterval(refresh, refreshInterval);
  const element = h(
    "div",
    { class: "page" },
    masthead(),
    h(
      "main",
      { class: "paper" },
      h("h1", {}, "An umpire who keeps the secrets"),
      h(
        "p",
        { class: "lede" },
        "Hidden movement needs a third person. Here both players seal an order, and " +
          "the umpire reveals them together. There are no accounts: send a friend a link, and take as long as you like.",
      ),
      games,
      ownCampaigns(),
      h(
        "p",
        { class: "invitation" },
        h("span", {}, "Has your club a map and armies of its own? We will umpire that too."),
        h("a", { class: "button", href: "#/edit" }, "Make your own campaign"),
      ),
      h("h2", {}, "Start a game"),
      scenarios.map(scenarioCard),
      server.mail && h("p", {}, h("a", { href: "#/lost" }, "Lost the link to a game?")),
    ),
  );
  return {
    element,
    close() {
      open = false;
      clearInterval(timer);
    },
  };
}
