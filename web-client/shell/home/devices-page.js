// What stands in for an account: a name, devices, a way back in, and how to be told of a turn.

import { fetchServer } from "../kit/api.js";
import { button, fill, h, keepingFocus } from "../kit/dom.js";
import { leave } from "./leaving.js";
import { linkPage, shareScreen, showLinkCode, showRecoveryLink } from "./linking.js";
import { pushTroubleOf } from "./notice-troubles.js";
import { renamePresent } from "../player/people.js";
import { callHome, erasePlayer, fetchHome, forgetHome, readHome } from "../player/player.js";
import { pushSection } from "../player/push.js";
import { askToRevoke } from "./revoking.js";
import { isShared } from "../player/storage.js";
import { noticeSections } from "../seat/turn-notices.js";
import { callButton, confirmFirst, fieldRow, keepFresh, plainPage } from "../kit/widgets.js";
import { localDay } from "../kit/words.js";

/** @import {Device, Home} from "../../protocol/schema.js" */
/** @import {Page} from "../kit/types.js" */
/** @typedef {() => Promise<Home | null>} Refresh */

/**
 * @param {Device} device
 * @param {Refresh} refresh
 */
function deviceRow(device, refresh) {
  const label = device.label || "A device";
  const revoked = () => {
    if (device.you && isShared()) return leave();
    if (device.you) forgetHome();
    return refresh();
  };
  return h(
    "li",
    {},
    h(
      "span",
      {},
      h("strong", {}, label),
      device.you && " (this one)",
      h("small", {}, `Linked ${localDay(device.at)}`, device.push && " · Notices are on"),
      device.push_trouble && h("small", { class: "complaint" }, pushTroubleOf(device)),
    ),
    callButton("Revoke", () => askToRevoke(device.id, revoked), {
      "data-key": `device ${device.id}`,
    }),
  );
}

/**
 * @param {Home} home
 * @param {Refresh} refresh
 */
function waysIn(home, refresh) {
  const makeLink = async () => {
    await showRecoveryLink();
    await refresh();
  };
  return [
    h(
      "ul",
      { class: "entries" },
      home.devices.map((device) => deviceRow(device, refresh)),
    ),
    h(
      "p",
      { class: "row" },
      callButton("Link another device", () => showLinkCode(home, refresh), {
        class: "primary",
        "data-key": "link",
      }),
      h("a", { class: "button", href: "#/device" }, "Type a code"),
    ),
    h("h2", {}, "If you lose them all"),
    h(
      "p",
      {},
      home.has_recovery_link
        ? "You have made a recovery link. Making another ends the old one."
        : "A browser can forget its games. One saved link brings them all back.",
      home.notices.address && " So does a mail to your address.",
    ),
    home.has_recovery_link
      ? button(
          "Make a new recovery link",
          () =>
            confirmFirst(
              "Make a new recovery link?",
              "The one that you saved stops working.",
              "Make it",
              makeLink,
            ),
          { "data-key": "recovery" },
        )
      : callButton("Make a recovery link", makeLink, { "data-key": "recovery" }),
  ];
}

/** @param {Home} home */
function nameRow(home) {
  const saved = h(
    "p",
    { role: "status", class: "hint" },
    "It is offered when you begin a game, and is your name among a club’s members.",
    home.tag &&
      ` Another member has it too, so the club’s page calls you ${home.name} (${home.tag}).`,
  );
  const rename = async (/** @type {string} */ name) => {
    await callHome("PUT", "", { name });
    renamePresent(name);
    fill(saved, "Saved. Games that have begun keep the name that you gave them.");
  };
  return [fieldRow("Your name", { value: home.name, maxlength: 40 }, "Rename", rename), saved];
}

function askToErase() {
  confirmFirst(
    "Erase your address and devices?",
    "The server forgets your mail address, your webhook, your devices and your recovery link. Your games go on, under the name that you played by. Only this browser keeps your drafts, and the links to your campaigns and to the games that you have not put away.",
    "Erase them",
    async () => {
      const { takeDraftsFromHome } = await import("../../editor/draft/draft-store.js");
      await takeDraftsFromHome(await fetchHome());
      await erasePlayer();
      location.hash = "#/";
    },
  );
}

/** @returns {Promise<Page>} */
export async function devicesPage() {
  const [server, first] = await Promise.all([fetchServer(), fetchHome()]);
  if (!first) return linkPage("");
  const devices = h("div");
  let drawn = "";
  /** @param {Home} home */
  const show = (home) => {
    notices.show(home.notices);
    const identity = JSON.stringify([home.devices, home.has_recovery_link, home.notices.address]);
    if (identity !== drawn) keepingFocus(() => fill(devices, waysIn(home, refresh)));
    drawn = identity;
  };
  /** @type {Refresh} */
  const refresh = async () => {
    const home = await readHome();
    if (home) show(home);
    else if (location.hash === "#/me") location.replace("#/");
    return home;
  };
  const notices = noticeSections(server, true, async (path, request) => {
    await callHome("PUT", `/${path}`, request);
    await refresh();
  });
  show(first);
  const canTell = server.push_key || server.mail || server.webhook_hosts.length > 0;
  const element = plainPage(
    "Your devices",
    h(
      "p",
      { class: "lede" },
      "Each of these opens all your games and campaigns. There is no password.",
    ),
    devices,
    canTell && [h("h2", {}, "When it is your turn"), pushSection(server, refresh), notices.element],
    !isShared() && [
      h("h2", {}, "If others use this one"),
      h("p", {}, "On a club’s tablet each person can have their own games, behind a cover."),
      callButton("Share this screen", shareScreen),
    ],
    h("h2", {}, "What the server knows of you"),
    nameRow(first),
    button("Erase my address and devices", askToErase),
  );
  return { element, close: keepFresh(refresh, 5000) };
}
