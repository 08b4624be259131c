import { call, fetchScenarioOf, isRefused, noLines } from "../kit/api.js";
import { button, download, h, loadStyles } from "../kit/dom.js";
import { whatALinkShows } from "../seat/sharing.js";
import { callButton, linkBox, masthead, openDialog, troublePage } from "../kit/widgets.js";

/** @import {Page} from "../kit/types.js" */

/**
 * A finished game's after-action report. The server writes it as one file, with every name escaped,
 * and this shows the article in it.
 * @param {string} token A spectator's, so that the page's address can be passed on.
 * @returns {Promise<Page>}
 */
export async function reportPage(token) {
  /** @type {string} */
  let file;
  try {
    [file] = await Promise.all([
      call("GET", "seat/report", { token, asText: true }),
      loadStyles("css/after-action.css"),
    ]);
  } catch (error) {
    if (!isRefused(error, "not_finished")) throw error;
    return { element: troublePage("No report yet", "It is written when the game is over.") };
  }
  const { body } = new DOMParser().parseFromString(
    file.slice(file.indexOf("<article")),
    "text/html",
  );
  const title = body.querySelector("h1")?.textContent ?? "";
  document.title = `${title}: after-action report`;
  const name = [...(title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []), "report.html"].join("-");
  // The page's own address is in its fragment, so a link within the report must leave that alone.
  body.querySelector("article")?.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href^='#']");
    if (!link) return;
    event.preventDefault();
    document.querySelector(link.getAttribute("href") ?? "")?.scrollIntoView();
  });
  const share = async () => {
    const view = await call("GET", `seat?since=${noLines}`, { token });
    openDialog(
      "Share this report",
      h("p", {}, whatALinkShows(await fetchScenarioOf(view, token), view)),
      await linkBox("Report link", `#/report/${token}`),
    );
  };
  const tools = h(
    "p",
    { class: "row report-tools" },
    callButton("Share", share, { class: "primary" }),
    button("Download", () => download(name, "text/html", file)),
    button("Print", () => print()),
    h("a", { class: "button", href: `#/watch/${token}` }, "Replay the game"),
  );
  return {
    element: h("div", { class: "page" }, masthead(), h("main", {}, tools, [...body.children])),
  };
}
