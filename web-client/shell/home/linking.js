// Linking a device: one shows a code, and the other takes it.

import { call, fetchServer } from "../kit/api.js";
import { fill, h, svg } from "../kit/dom.js";
import { keptDevice } from "../player/memory.js";
import { beginSharing } from "../player/people.js";
import { linkDevice, ownerName, readHome } from "../player/player.js";
import { cover } from "../player/screen.js";
import { isShared } from "../player/storage.js";
import {
  callButton,
  complaintBox,
  fieldRow,
  keepFresh,
  linkBox,
  openDialog,
  plainPage,
} from "../kit/widgets.js";
import { localTime } from "../kit/words.js";

/** @import {Home, NewCode} from "../../protocol/schema.js" */
/** @import {Page} from "../kit/types.js" */

/** @param {string[]} rows */
function qrCode(rows) {
  const margin = 4;
  const size = rows.length + 2 * margin;
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  return svg(
    "svg",
    {
      class: "qr",
      viewBox: `${-margin} ${-margin} ${size} ${size}`,
      role: "img",
      "aria-label": "The link as a QR code",
    },
    svg("path", { d: squares.join("") }),
  );
}

/**
 * @param {"/devices" | "/recovery"} path
 * @param {string} [token] The key of the device that makes it.
 * @returns {Promise<NewCode>}
 */
export function makeCode(path, token = keptDevice().key) {
  return call("POST", `me${path}`, { token, body: { site: new URL("./", location.href).href } });
}

/**
 * @param {Home} home
 * @param {() => Promise<Home | null>} refresh
 */
export async function showLinkCode(home, refresh) {
  const { code, qr, deadline } = await makeCode("/devices");
  const body = h(
    "div",
    { role: "status" },
    h(
      "p",
      {},
      "Point the other device’s camera at this, and all your games and campaigns will be there.",
    ),
    qrCode(qr),
    h(
      "p",
      {},
      "Or choose “Link a device” on its front page, and type ",
      h("strong", { class: "link-code" }, code),
    ),
    await linkBox("The link for the other device", `#/device/${code}`),
    h(
      "p",
      { class: "hint" },
      `It works once, until ${localTime(deadline ?? "")}. Show it to nobody: it opens all your games.`,
    ),
  );
  const dialog = openDialog("Link another device", body);
  const look = async () => {
    const linked = (await refresh())?.devices.find(
      ({ id }) => !home.devices.some((old) => old.id === id),
    );
    if (!linked) return;
    stop();
    fill(body, h("p", {}, h("strong", {}, linked.label), " is linked, and has your games."));
  };
  const stop = keepFresh(look, 2000);
  dialog.addEventListener("close", stop);
}

/** @param {NewCode} link */
export async function recoveryLinkShown({ code, qr }) {
  return [
    h(
      "p",
      {},
      "Save this now, outside this browser: it is not shown again. On any device it brings back all your games, with those that you begin later.",
    ),
    await linkBox("Recovery link", `#/device/${code}`, false),
    qrCode(qr),
    h(
      "p",
      { class: "hint" },
      "Whoever has it can play as you. If it gets out, make another, and this one stops working.",
    ),
  ];
}

/** @param {string} [why] */
export async function showRecoveryLink(why) {
  openDialog(
    "Your recovery link",
    why && h("p", { class: "notice" }, why),
    await recoveryLinkShown(await makeCode("/recovery")),
  );
}

/** Puts up the cover, where the others can add themselves. */
export async function shareScreen() {
  beginSharing(await ownerName());
  history.replaceState(null, "");
  cover();
}

/**
 * Linking would make one player of two people.
 * @param {Home} home
 */
function otherPersonsWay({ name }) {
  return h(
    "p",
    { class: "invitation" },
    h("span", {}, "The games here are those of ", h("bdi", {}, name), ". Is that somebody else?"),
    callButton(isShared() ? "Cover the screen" : "Share this screen", shareScreen),
  );
}

/** @param {string} code */
async function link(code) {
  await linkDevice(code);
  location.replace("#/");
}

/**
 * Opening a link changes nothing, since mail scanners and chat programs open them too.
 * @param {string} code From the link, or "".
 * @returns {Promise<Page>}
 */
export async function linkPage(code) {
  const [server, home] = await Promise.all([fetchServer(), readHome()]);
  const complaint = complaintBox();
  const hasOwn = Boolean(home && home.games.length + home.campaigns.length + home.put_away > 0);
  const otherWay = home && hasOwn && otherPersonsWay(home);
  const warning = h(
    "p",
    { class: "notice" },
    h("strong", {}, "Use only a code that you made yourself. "),
    hasOwn && "The games in this browser come along. ",
    "Whoever made the code will be able to open every game that is played here.",
  );
  if (code)
    return {
      element: plainPage(
        "Link this device",
        h("p", { class: "lede" }, "All your games and campaigns will be here too."),
        otherWay,
        warning,
        complaint,
        callButton("Link this device", () => link(code), { class: "primary" }, complaint),
      ),
    };
  return {
    element: plainPage(
      "Link this device",
      h(
        "p",
        { class: "lede" },
        "On a device that has your games, choose Devices on the front page, and then “Link another device”. Scan its QR code, or type its code here.",
      ),
      fieldRow(
        "The code, or your recovery link",
        { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" },
        "Link",
        link,
      ),
      otherWay,
      warning,
      server.mail &&
        h(
          "p",
          {},
          "If you have neither, but gave a mail address, ",
          h("a", { href: "#/lost" }, "have a link mailed to you"),
          ".",
        ),
    ),
  };
}
