// On the front page: each way of being told of a turn that has failed. This device's own notices
// are looked after by player/push.js.

import { h } from "../kit/dom.js";
import { callHome, pageOf } from "../player/player.js";
import { refusalNotice } from "../seat/turn-notices.js";

/** @import {Device, Home} from "../../protocol/schema.js" */

/**
 * @param {Device} device
 * @returns {string} "" if all is well.
 */
export function pushTroubleOf({ push, push_trouble: trouble }) {
  if (!trouble) return "";
  return push
    ? `Its last notice was not delivered. ${trouble}`
    : `Its notices have lapsed, and begin again when you open the site there. ${trouble}`;
}

/**
 * @param {Home} home
 * @param {() => Promise<unknown>} refresh
 */
export function noticeTroubles({ notices, games, devices }, refresh) {
  const mendAt = (/** @type {string} */ href) => h("a", { class: "button", href }, "Mend it");
  const forget = async () => {
    await callHome("PUT", "/webhook", { url: "" });
    await refresh();
  };
  const ofGames = games.map((game) => {
    const { refused } = game;
    // What is set for all games is spoken of once.
    const isTheHomes = refused?.webhook_trouble === notices.webhook_trouble;
    const own =
      refused && isTheHomes ? { ...refused, webhook_gone: false, webhook_trouble: "" } : refused;
    return refusalNotice(own, { mend: mendAt(pageOf(game)) }, game.title);
  });
  const ofDevices = devices
    .filter((device) => !device.you && device.push_trouble)
    .map((device) =>
      h(
        "p",
        { class: "notice" },
        h("strong", {}, h("bdi", {}, device.label || "Another device"), ". "),
        pushTroubleOf(device),
        " ",
        h("a", { href: "#/me" }, "See your devices"),
        ".",
      ),
    );
  return [refusalNotice(notices, { mend: mendAt("#/me"), forget }), ...ofGames, ...ofDevices];
}
