// How a seat is told of its turn when the tab is closed: by the browser, by mail, or in a chat channel.

import { call, noLines } from "../kit/api.js";
import { fill, h } from "../kit/dom.js";
import { pushSection } from "../player/push.js";
import { callButton, fieldRow, keepFresh, openDialog } from "../kit/widgets.js";

/** @import {Children} from "../kit/dom.js" */
/** @import {Sitting} from "./sitting.js" */
/** @import {ServerInfo, View} from "../../protocol/schema.js" */

/** @typedef {NonNullable<View["notices"]>} Notices */
/** @typedef {(path: string, body: object) => Promise<void>} Change */

/**
 * @param {ServerInfo} server
 * @param {Notices} notices
 * @param {Change} change
 */
function mailSection(
  server,
  { address, pending_address: pending, refused_address: refused },
  change,
) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return h(
    "section",
    {},
    h("h3", {}, "By mail"),
    h(
      "p",
      {},
      "Each turn brings a dispatch with your map and your choices.",
      server.mail_replies && " Reply with your order, and you need never open this page again.",
      " Your opponent is not shown the address.",
    ),
    address &&
      h(
        "p",
        { class: "row spread" },
        h("span", {}, "Dispatches go to ", h("strong", {}, address), "."),
        callButton("Stop them", () => change("email", { address: "" })),
      ),
    refused &&
      h(
        "p",
        { class: "complaint", role: "status" },
        "The mail server would not take a mail for ",
        h("strong", {}, refused),
        ". Check the address, and send it again.",
      ),
    pending &&
      h(
        "p",
        { class: "notice row spread", role: "status" },
        h(
          "span",
          {},
          refused === pending
            ? [h("strong", {}, pending), " has not been confirmed."]
            : [
                "A request to confirm is being sent to ",
                h("strong", {}, pending),
                ". Dispatches go there once you confirm it.",
              ],
        ),
        callButton("Cancel it", () => change("email", { address: address ?? "" })),
      ),
    fieldRow(
      address ? "Another mail address" : "Your mail address",
      { type: "email", autocomplete: "email", value: pending },
      pending ? "Send again" : "Send",
      (value) => change("email", { address: value, time_zone: zone }),
    ),
  );
}

/** @param {Notices} notices */
function webhookTrouble({ webhook_gone: isGone, webhook_trouble: trouble = "" }) {
  if (isGone) return `Your webhook no longer works, so it was removed. ${trouble}`;
  return trouble && `The last message to your webhook was not delivered. ${trouble}`;
}

/**
 * What was turned away, for a page that would otherwise say nothing of notices.
 * @param {Notices | null | undefined} notices
 * @param {object} ways
 * @param {Children} ways.mend Leads to where they are set.
 * @param {() => Promise<unknown>} [ways.forget] Removes the webhook, and what was said of it.
 * @param {string} [title] That of the game, in a list of several.
 */
export function refusalNotice(notices, { mend, forget }, title) {
  const trouble = notices && webhookTrouble(notices);
  const address = notices?.refused_address;
  if (!trouble && !address) return null;
  return h(
    "div",
    { class: "notice", role: "status" },
    h(
      "p",
      {},
      h("strong", {}, "You may miss your turn", title && [" in ", h("bdi", {}, title)], ". "),
      address && `The mail server would not take a mail for ${address}. `,
      trouble,
    ),
    h(
      "div",
      { class: "row" },
      mend,
      trouble && forget && callButton("Do without the webhook", forget),
    ),
  );
}

/**
 * @param {ServerInfo} server
 * @param {Notices} notices
 * @param {Change} change
 */
function webhookSection(server, notices, change) {
  const trouble = webhookTrouble(notices);
  return h(
    "section",
    {},
    h("h3", {}, "In Discord or Slack"),
    h(
      "p",
      {},
      `The channel is told which game waits for you, and by when, with a link that opens it only on your own devices. The webhook may be at ${new Intl.ListFormat("en", { type: "disjunction" }).format(server.webhook_hosts)}.`,
    ),
    trouble && h("p", { class: "complaint" }, trouble),
    notices.webhook
      ? h(
          "p",
          { class: "row spread" },
          h("span", {}, "A webhook is set."),
          callButton("Remove it", () => change("webhook", { url: "" })),
        )
      : fieldRow("Webhook URL", { type: "url", autocomplete: "off" }, "Save", (url) =>
          change("webhook", { url }),
        ),
  );
}

/**
 * What to call the dialog, or null if the server has no way to tell anybody.
 * @param {ServerInfo} server
 */
export function turnNoticesLabel(server) {
  if (server.mail) return server.mail_replies ? "Play by mail" : "Get turns by mail";
  return server.push_key || server.webhook_hosts.length > 0 ? "Get told of your turn" : null;
}

/**
 * The mail address and the webhook, of one seat or of a player.
 * @param {ServerInfo} server
 * @param {boolean} withWebhook
 * @param {Change} change
 */
export function noticeSections(server, withWebhook, change) {
  const element = h("div");
  let drawn = "";
  /** @param {Notices | null | undefined} notices */
  const show = (notices) => {
    if (!notices || JSON.stringify(notices) === drawn) return;
    drawn = JSON.stringify(notices);
    fill(
      element,
      server.mail && mailSection(server, notices, change),
      withWebhook && server.webhook_hosts.length > 0 && webhookSection(server, notices, change),
    );
  };
  return { element, show };
}

/** @param {Sitting} sitting */
export function openTurnNotices({ api, server, view }) {
  const refresh = async () =>
    sections.show((await call("GET", `seat?since=${noLines}`, { token: api.token })).notices);
  const sections = noticeSections(server, !view.umpiring, async (path, request) => {
    await api.send("PUT", path, request);
    await refresh();
  });
  sections.show(view.notices);
  const forAll =
    (server.mail || server.webhook_hosts.length > 0) &&
    h(
      "p",
      { class: "hint" },
      "An address or a webhook given here is for this game. You can also ",
      h("a", { href: "#/me" }, "set them once for all your games"),
      ".",
    );
  const push = !view.umpiring && pushSection(server);
  // An address is confirmed, or turned away, while the dialog is open.
  openDialog("When it is your turn", push, sections.element, forAll).addEventListener(
    "close",
    keepFresh(refresh, 2000),
  );
}
