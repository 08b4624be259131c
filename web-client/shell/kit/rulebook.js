import { fetchScenario } from "./api.js";
import { button, fileUrl, h } from "./dom.js";
import { hasOwnArmies, ownArmiesNotice } from "./own-armies.js";
import { callButton, openDialog, plainPage } from "./widgets.js";

/** @import {Page, Scenario, Terms} from "./types.js" */

/** @param {string | URL} url */
async function fetchRulebook(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error("The rulebook could not be fetched.");
  return new DOMParser().parseFromString(await response.text(), "text/html").body;
}

/**
 * A rulebook that links to another, as a campaign's does to its battle's, is shown with it.
 * @param {{rulebook: string}} scenario
 */
async function rulebookOf(scenario) {
  // A club's campaign has a book that the server writes, and no edition of the client holds.
  const { rulebook } = scenario;
  const url = rulebook.startsWith("api/")
    ? new URL(rulebook, location.href).href
    : fileUrl(rulebook);
  const book = await fetchRulebook(url);
  book.querySelector("h1")?.remove();
  const link = book.querySelector('a[href$=".md"]');
  if (link) {
    const page = (link.getAttribute("href") ?? "").replace(/md$/, "html");
    const annex = await fetchRulebook(new URL(page, url));
    const title = annex.querySelector("h1");
    link.replaceWith(button(link.textContent, () => title?.scrollIntoView(), { class: "plain" }));
    book.append(...annex.childNodes);
  }
  return h("article", { class: "rulebook", tabindex: 0 }, [...book.childNodes]);
}

/**
 * @param {{rulebook: string, title: string} & Partial<Scenario>} scenario
 * @param {Terms} [terms] Those of the game that it is read for.
 */
export function rulebookButton(scenario, terms) {
  return callButton("Rules", async () => {
    const book = await rulebookOf(scenario);
    if (terms && hasOwnArmies(terms)) {
      book.prepend(ownArmiesNotice(scenario, terms));
      [...book.querySelectorAll("h2")]
        .find(({ textContent }) => textContent === "The armies")
        ?.after(ownArmiesNotice(scenario, terms, true));
    }
    openDialog(`${scenario.title}: rules`, book).classList.add("wide");
  });
}

/**
 * For the link in a mail.
 * @param {string} id
 * @param {number} version
 * @returns {Promise<Page>}
 */
export async function rulebookPage(id, version) {
  const scenario = await fetchScenario(id, version);
  return { element: plainPage(`${scenario.title}: rules`, await rulebookOf(scenario)) };
}
