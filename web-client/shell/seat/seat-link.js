// A seat's link is all that it has for an account: offering it, replacing it, and doing without it.

import { deliver, fetchServer, randomText, reasonOf } from "../kit/api.js";
import { button, fill, h } from "../kit/dom.js";
import { keepSeat, keptSeat } from "../player/memory.js";
import { takeIn } from "../player/player.js";
import { confirmFirst, fieldRow, linkBox, openDialog, plainPage } from "../kit/widgets.js";

/** @import {Sitting} from "./sitting.js" */
/** @import {Page} from "../kit/types.js" */

/** @param {Sitting} sitting */
export function seatLinkOffer({ api }) {
  const box = h("div");
  linkBox("Seat link", `#/seat/${api.token}`, false).then(
    (link) => fill(box, link),
    (error) => fill(box, h("p", { class: "complaint" }, reasonOf(error))),
  );
  return h(
    "section",
    {},
    h("h3", {}, "Keep your way back"),
    h(
      "p",
      {},
      "A browser can forget its games, so save this link. It opens your seat on any device. Show it to nobody: it gives your secrets away.",
    ),
    box,
  );
}

/** @param {Sitting} sitting */
function replaceLink({ api, changeToken }) {
  const claim = randomText();
  const replace = async () => {
    const seated = await deliver("seat/link", { claim }, api.token);
    const homing = keptSeat(seated)?.homing === "unasked" ? "unasked" : undefined;
    history.replaceState(history.state, "", keepSeat({ ...seated, homing }));
    await takeIn();
    return keptSeat(seated)?.token ?? seated.token;
  };
  confirmFirst(
    "Replace your seat link?",
    "The old link stops working everywhere, and so do the invites, spectator links, rematch seats, mail address and webhook that it " +
      "was used for. You keep the game, on all your linked devices. If an order of yours is sealed, look it over afterwards.",
    "Replace the link",
    () => changeToken(replace()),
  );
}

/** @param {Sitting} sitting */
export async function showSeatLink(sitting) {
  const dialog = openDialog(
    "Your seat link",
    h(
      "p",
      {},
      "Open this on another device to play from there. Keep a copy somewhere safe, since a browser can " +
        "forget its games. Anyone who has it sees your secrets and can give your orders.",
    ),
    await linkBox("Seat link", `#/seat/${sitting.api.token}`),
    h(
      "p",
      {},
      "To have all your games on another device at once, ",
      h("a", { href: "#/me" }, "link that device"),
      ".",
    ),
    h(
      "p",
      {},
      button("It has got out: replace it", () => {
        dialog.close();
        replaceLink(sitting);
      }),
    ),
  );
}

export function waysBack() {
  return [
    h(
      "li",
      {},
      "If another device has your games, or you saved a recovery link, ",
      h("a", { href: "#/device" }, "link this one"),
      ".",
    ),
    h("li", {}, "On a device that still has the game, choose “Your seat link” from its menu."),
  ];
}

/**
 * For the address of a game that this browser has forgotten, or never had.
 * @param {string} game
 * @param {string} side
 * @returns {Promise<Page>}
 */
export async function noSeatPage(game, side) {
  const server = await fetchServer();
  const open = async (/** @type {string} */ link) => {
    const fragment = /#\/(seat|join|watch)\/\S+/.exec(link)?.[0];
    if (!fragment) throw new Error("That is not a seat link. One has “#/seat/” in it.");
    location.hash = fragment;
  };
  const element = plainPage(
    "This browser has no seat in that game",
    h(
      "p",
      { class: "lede" },
      "If the seat is yours, the game is safe on the server, and any of these leads back to it.",
    ),
    fieldRow("Paste the seat link that you kept", { autocomplete: "off" }, "Open", open),
    h(
      "ul",
      {},
      waysBack(),
      server.mail &&
        h(
          "li",
          {},
          "If you gave a mail address, ",
          h("a", { href: "#/lost" }, "have your links mailed to you"),
          ".",
        ),
      side.includes("~")
        ? h("li", {}, "Ask your side’s commander to remove you and invite you again.")
        : h(
            "li",
            {},
            "Ask the host of this site for a new link to the ",
            h("code", {}, side),
            " seat in game ",
            h("code", {}, game),
            ".",
          ),
    ),
    h("p", {}, "If a player sent you this address, ask for an invite or a spectator link."),
  );
  return { element };
}
