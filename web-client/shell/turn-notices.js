// How a seat is told of its turn when the tab is closed: by mail, or in a chat channel.

import { call } from "./api.js";
import { fill, h } from "./dom.js";
import { callButton, fieldRow, openDialog } from "./widgets.js";

/** @import {Sitting} from "./game-menu.js" */
/** @import {ServerInfo, View} from "../protocol/schema.js" */

/** @typedef {NonNullable<View["notices"]>} Notices */
/** @typedef {(path: string, body: object) => Promise<void>} Change */

/**
 * @param {ServerInfo} server
 * @param {Notices} notices
 * @param {Change} change
 */
function mailSection(server, { address, pending_address: pending }, change) {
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
    pending &&
      h(
        "p",
        { class: "notice", role: "status" },
        "A mail is on its way to ",
        h("strong", {}, pending),
        ". Dispatches go there once you confirm it.",
      ),
    fieldRow(
      address ? "Another mail address" : "Your mail address",
      { type: "email", autocomplete: "email", value: pending },
      pending ? "Send again" : "Send",
      (value) => change("email", { address: value, time_zone: zone }),
    ),
  );
}

/**
 * @param {ServerInfo} server
 * @param {Notices} notices
 * @param {Change} change
 */
function webhookSection(server, { webhook }, change) {
  return h(
    "section",
    {},
    h("h3", {}, "In Discord or Slack"),
    h(
      "p",
      {},
      `The channel is told only that it is your turn. The webhook may be at ${server.webhook_hosts.join(" or ")}.`,
    ),
    webhook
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
  return server.webhook_hosts.length > 0 ? "Get told of your turn" : null;
}

/** @param {Sitting} sitting */
export function openTurnNotices({ api, server, view }) {
  const body = h("div");
  /** @type {Change} */
  const change = async (path, request) => {
    await api.send("PUT", path, request);
    show(await call("GET", "seat", { token: api.token }));
  };
  /** @param {View} shown */
  const show = ({ notices }) =>
    notices &&
    fill(
      body,
      server.mail && mailSection(server, notices, change),
      server.webhook_hosts.length > 0 && webhookSection(server, notices, change),
    );
  show(view);
  openDialog("When it is your turn", body);
}
