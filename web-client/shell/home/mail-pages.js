// The pages that mail links to. Scanners open such links, so only a button changes anything.

import { call, fetchServer } from "../kit/api.js";
import { fill, h } from "../kit/dom.js";
import { waysBack } from "../seat/seat-link.js";
import { callButton, complaintBox, fieldRow, plainPage } from "../kit/widgets.js";

/** @import {Page} from "../kit/types.js" */

/**
 * @param {{title: string, question: string, label: string, done: string}} words
 * @param {() => Promise<{no_mail?: string}>} action
 * @returns {Page}
 */
function oneButtonPage({ title, question, label, done }, action) {
  const complaint = complaintBox();
  const press = async () => {
    const { no_mail: otherwise } = await action();
    fill(
      body,
      h("p", { class: "lede" }, otherwise ?? done),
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

/**
 * @param {string} key
 * @param {boolean} isForAll
 */
export function confirmPage(key, isForAll) {
  return oneButtonPage(
    {
      title: "Play by mail",
      question: `Shall the turns of ${isForAll ? "all your games" : "your game"} be mailed to this address?`,
      label: "Confirm my address",
      done: isForAll
        ? "Your address is confirmed. Each game will send a dispatch when it is your turn."
        : "Your address is confirmed, and the first dispatch is on its way.",
    },
    () => call("POST", "mail/confirm", { body: { key } }),
  );
}

const stoppingOne = {
  title: "Stop these mails",
  question:
    "This game goes on without them, and so do its deadlines. Keep a dispatch: its link opens your seat, and the umpire can no longer mail you another.",
  label: "Stop the mails",
  done: "No more mail will come about that game.",
};

const stoppingAll = {
  title: "Stop all mail",
  question:
    "This takes your address out of every game here. No dispatch will come for any of them, though their deadlines run on, and lost links can no longer be mailed to you. Keep the links that you have.",
  label: "Take my address out of every game",
  done: "No game here has your address now.",
};

/**
 * @param {string} key
 * @param {boolean} isForAll
 */
export function stopPage(key, isForAll) {
  return oneButtonPage(isForAll ? stoppingAll : stoppingOne, () =>
    call("POST", `mail/stop?key=${encodeURIComponent(key)}`),
  );
}

function mailedLinks() {
  const answer = h("p", { role: "status" });
  const ask = async (/** @type {string} */ address) => {
    const { no_mail: otherwise } = await call("POST", "mail/links", { body: { address } });
    fill(
      answer,
      otherwise ?? "If any game here uses that address, a mail with the links is on its way.",
    );
  };
  return [
    h(
      "p",
      { class: "lede" },
      "The umpire can mail you a link to each game in which you confirmed your address.",
    ),
    fieldRow("Your mail address", { type: "email", autocomplete: "email" }, "Mail my links", ask),
    answer,
  ];
}

/** @returns {Promise<Page>} */
export async function lostLinksPage() {
  const { mail } = await fetchServer();
  return {
    element: plainPage(
      "Lost links",
      mail && mailedLinks(),
      h("p", {}, "A game is safe on the server, and any of these leads back to it."),
      h(
        "ul",
        {},
        waysBack(),
        h("li", {}, "Ask the host of this site for a new link to your seat."),
      ),
    ),
  };
}
