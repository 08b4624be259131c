// Links that let other people see a game. Each says what it will show before it is given out.

import { call } from "../kit/api.js";
import { download, h } from "../kit/dom.js";
import { callButton, confirmFirst, linkBox, openDialog } from "../kit/widgets.js";
import { hasPrivateArmies } from "../kit/words.js";

/** @import {Sitting} from "./sitting.js" */
/** @import {View} from "../../protocol/schema.js" */
/** @import {Scenario} from "../kit/types.js" */

/**
 * @param {Scenario} scenario
 * @param {View} view
 */
export function whatALinkShows(scenario, view) {
  const shown = view.outcome
    ? "Anyone with the link can read the report, replay the game with the fog lifted, and download its record. Chat and notes stay private."
    : "A spectator sees only what is public: no face-down counter, no sealed order and no chat. After the end, the link gives the whole replay.";
  if (!hasPrivateArmies(scenario, view)) return [shown];
  const secrets = view.outcome
    ? "The link shows the counters in every battle, and both armies, with their reinforcements and briefings."
    : "The link names the counters in every battle. After the end it shows both armies, with their reinforcements and briefings.";
  return [
    h("strong", { class: "warning" }, `This campaign is private. ${secrets}`),
    `Any other table that is playing it will be told that a link has been given out. ${shown}`,
  ];
}

/**
 * For a private campaign, no link is made until the player has read what it gives away.
 * @param {Sitting} sitting
 * @param {[title: string, label: string]} question
 * @param {(token: string) => unknown} use
 * @param {Node} [otherwise] A way that needs no link.
 */
async function withSpectatorToken({ api, scenario, view }, [title, label], use, otherwise) {
  const make = async () =>
    use(view.side ? (await api.send("POST", "spectators")).token : api.token);
  if (view.side && hasPrivateArmies(scenario, view))
    confirmFirst(title, [whatALinkShows(scenario, view), otherwise].flat(), label, make);
  else await make();
}

/** @param {Sitting} sitting */
export function showSpectatorLink(sitting) {
  const { scenario, view } = sitting;
  return withSpectatorToken(sitting, ["Give out a link?", "Make the link"], async (token) =>
    openDialog(
      view.outcome ? "Share this game" : "Spectator link",
      h("p", {}, whatALinkShows(scenario, view)),
      await linkBox("Spectator link", `#/watch/${token}`),
    ),
  );
}

/** @param {Sitting} sitting */
export function openReport(sitting) {
  const save = async () => {
    const file = await call("GET", "seat/report", { token: sitting.api.token, asText: true });
    download("report.html", "text/html", file);
  };
  return withSpectatorToken(
    sitting,
    ["The report’s address is a link to this game", "Open the report"],
    (token) => (location.hash = `#/report/${token}`),
    h("span", { class: "row" }, callButton("Download it, and make no link", save)),
  );
}
