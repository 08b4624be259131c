// The pages that mail links to. Scanners open such links, so only a button changes anything.

import { call } from "./api.js";
import { fill, h } from "./dom.js";
import { callButton, complaintBox, fieldRow, plainPage } from "./widgets.js";

/** @import {Page} from "./types.js" */

/**
 * @param {{title: string, question: string, label: string, done: string}} words
 * @param {() => Promise<unknown>} action
 * @returns {Page}
 */
function oneButtonPage({ title, question, label, done }, action) {
  const complaint = complaintBox();
  const press = async () => {
    await action();
    fill(
      body,
      h("p", { class: "lede" }, done),
      h("p", {}, h("a", { href: "#/" }, "Go to your games")),
    );
  };
  const body = h(
    "div",
    { role: "status" },
    h("p", { class: "lede" }, question),
    complaint,
    callButton(label, press, { class: "primary" }, complaint),
  );
  return { element: plainPage(title, body) };
}

/** @param {string} key */
export function confirmPage(key) {
  return oneButtonPage(
    {
      title: "Play by mail",
      question: "Shall the turns of your game be mailed to this address?",
      label: "Confirm my address",
      done: "Your address is confirmed, and the first dispatch is on its way.",
    },
    () => call("POST", "mail/confirm", { body: { key } }),
  );
}

/** @param {string} key */
export function stopPage(key) {
  return oneButtonPage(
    {
      title: "Stop these mails",
      question:
        "A game goes on without them, and so do its deadlines. Keep a dispatch, since its link opens your seat.",
      label: "Stop the mails",
      done: "No more of those mails will come.",
    },
    () => call("POST", `mail/stop?key=${encodeURIComponent(key)}`),
  );
}

/** @returns {Page} */
export function lostLinksPage() {
  const answer = h("p", { role: "status" });
  const ask = async (/** @type {string} */ address) => {
    await call("POST", "mail/links", { body: { address } });
    fill(answer, "If any game here uses that address, a mail with the links is on its way.");
  };
  return {
    element: plainPage(
      "Lost links",
      h(
        "p",
        { class: "lede" },
        "The umpire can mail you a link to each game in which you confirmed your address. For any other game, ask the host.",
      ),
      fieldRow("Your mail address", { type: "email", autocomplete: "email" }, "Mail my links", ask),
      answer,
    ),
  };
}
