// Notices from the browser itself, by Web Push. service-worker.js shows them.

import { fill, h } from "../kit/dom.js";
import { amendSeat, keepDevice, keptDevice, keptSeats } from "./memory.js";
import { becomePlayer, callHome, pageOf, takeIn } from "./player.js";
import { isVisit, pageOwner } from "./storage.js";
import { callButton, complaintBox } from "../kit/widgets.js";

/** @import {Home, ServerInfo} from "../../protocol/schema.js" */

/** @param {ServerInfo} server */
export function canPush(server) {
  return (
    Boolean(server.push_key) &&
    !isVisit() &&
    "serviceWorker" in navigator &&
    "PushManager" in window &&
    "Notification" in window
  );
}

/** @param {ServerInfo} server */
export function isPushOn(server) {
  return (
    canPush(server) && Boolean(keptDevice().wantsPush) && Notification.permission === "granted"
  );
}

/** A worker has one subscription, so each person at the browser has a worker. */
function ownScope() {
  return new URL(pageOwner() ? `as/${pageOwner()}/` : "./", location.href).href;
}

export async function unsubscribe() {
  const workers = await navigator.serviceWorker.getRegistrations();
  const own = workers.find(({ scope }) => scope === ownScope());
  await (await own?.pushManager.getSubscription())?.unsubscribe();
}

/** @returns {Promise<ServiceWorkerRegistration>} */
async function activeWorker() {
  const own = await navigator.serviceWorker.register("service-worker.js", { scope: ownScope() });
  const starting = own.installing ?? own.waiting;
  return new Promise((resolve, reject) => {
    const look = () => {
      if (own.active) resolve(own);
      else if (starting?.state === "redundant") reject(new Error("Notices could not be set up."));
    };
    starting?.addEventListener("statechange", look);
    look();
  });
}

/** @param {ServerInfo} server */
async function subscribe(server) {
  const { pushManager } = await activeWorker();
  // An old subscription may be dead, or for the key of another server at this address.
  await unsubscribe();
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: server.push_key })
    .catch(() => {
      throw new Error(
        "This browser could not reach its maker’s service for notices. Is this a private window?",
      );
    });
  const { endpoint, keys } = subscription.toJSON();
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  await callHome("PUT", "/push", { endpoint, keys, time_zone: timeZone });
}

/**
 * The server drops a subscription that has lapsed, and this makes another.
 * @param {ServerInfo} server
 * @param {Home} home
 */
export function renewPush(server, home) {
  if (isPushOn(server) && !home.devices.some(({ you, push }) => you && push))
    subscribe(server).catch(() => {});
}

/** @param {ServerInfo} server */
async function turnOn(server) {
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error(
      "This browser does not allow notices from this site. Allow them in its settings for the site, and try again.",
    );
  // To ask for a game's notices is to say that the game is one's own.
  const seat = keptSeats().find((each) => pageOf(each) === location.hash);
  if (seat?.homing === "unasked") amendSeat(seat, { homing: undefined });
  await becomePlayer(seat?.name);
  await takeIn();
  await subscribe(server);
  keepDevice({ ...keptDevice(), wantsPush: true });
}

async function turnOff() {
  await callHome("DELETE", "/push");
  keepDevice({ ...keptDevice(), wantsPush: false });
  await unsubscribe();
}

function whyNot() {
  return window.isSecureContext
    ? "This browser cannot show notices from a site. On an iPhone or iPad, choose Share and then Add to Home Screen, open the app from there, and link it as another device."
    : "A browser shows notices only from a site whose address begins with https://. The host can set that up.";
}

/**
 * @param {ServerInfo} server
 * @param {() => unknown} [changed]
 */
export function pushSection(server, changed) {
  const element = h("section");
  const draw = () => {
    const isOn = isPushOn(server);
    const complaint = complaintBox();
    const turn = async () => {
      await (isOn ? turnOff() : turnOn(server));
      draw();
      await changed?.();
    };
    const state = isOn
      ? "This device is told of all your games, even with the site closed."
      : "A notice says which game, against whom and by when, for all your games.";
    fill(
      element,
      h("h3", {}, "On this device"),
      canPush(server)
        ? h(
            "p",
            { class: "row spread" },
            h("span", {}, state),
            callButton(
              isOn ? "Turn notices off" : "Turn notices on",
              turn,
              { class: isOn ? null : "primary" },
              complaint,
            ),
          )
        : h("p", {}, whyNot()),
      complaint,
    );
  };
  if (server.push_key && !isVisit()) draw();
  return element;
}
