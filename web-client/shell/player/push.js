// Notices from the browser itself, by Web Push. service-worker.js shows them.

import { fetchServer, reasonOf } from "../kit/api.js";
import { fill, h } from "../kit/dom.js";
import { amendSeat, keepDevice, keptDevice, keptSeats } from "./memory.js";
import { becomePlayer, callHome, pageOf, readHome, takeIn } from "./player.js";
import { isCovered } from "./screen.js";
import { isVisit, pageOwner } from "./storage.js";
import { callButton, complaintBox } from "../kit/widgets.js";
import { leaveNote, readNote } from "./worker-notes.js";

/** @import {ServerInfo} from "../../protocol/schema.js" */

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

/** It has the subscription that the server was last given, so that the worker can replace that. */
function noteName() {
  return `subscription ${pageOwner()}`;
}

async function ownWorker() {
  const workers = await navigator.serviceWorker.getRegistrations();
  return workers.find(({ scope }) => scope === ownScope());
}

export async function unsubscribe() {
  await caches.delete(noteName());
  await (await (await ownWorker())?.pushManager.getSubscription())?.unsubscribe();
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

/**
 * @param {ServerInfo} server
 * @param {boolean} afresh The old one may be dead, or for the key of another server at this address.
 */
async function subscribe(server, afresh) {
  const { pushManager } = await activeWorker();
  if (afresh) await unsubscribe();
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
  await leaveNote(noteName(), { endpoint, auth: keys?.auth, serverKey: server.push_key });
}

/** @returns {Promise<string>} Why notices do not reach this device, if that cannot be mended. */
async function mend() {
  const server = await fetchServer();
  if (!canPush(server)) return "";
  if (!isPushOn(server)) return "This browser no longer allows them from this site.";
  const [home, own, given] = await Promise.all([readHome(), ownWorker(), readNote(noteName())]);
  const device = home?.devices.find(({ you }) => you);
  if (!device) return "";
  // No page is in a person's scope, so nothing else would fetch a new worker after an upgrade.
  own?.update().catch(() => {});
  const subscription = await own?.pushManager.getSubscription();
  const isDead = !device.push || Boolean(given && given.serverKey !== server.push_key);
  // The browser may have dropped it or made another, and told nobody.
  const isKnown = subscription && subscription.endpoint === given?.endpoint;
  if (isKnown && !isDead) return device.push_trouble ?? "";
  return subscribe(server, isDead).then(() => "", reasonOf);
}

/** Any page can show it. It is hidden while all is well. */
export const pushTrouble = h("div", { class: "notice", role: "status", hidden: true });

/** @param {string} trouble */
function showTrouble(trouble) {
  pushTrouble.hidden = !trouble;
  if (pushTrouble.dataset.trouble === trouble) return;
  pushTrouble.dataset.trouble = trouble;
  fill(
    pushTrouble,
    trouble && [
      h("p", {}, h("strong", {}, "Notices are not reaching this device. "), trouble),
      h(
        "div",
        { class: "row" },
        callButton("Try again", async () => turnOn(await fetchServer())),
        callButton("Turn them off", turnOff),
      ),
    ],
  );
}

/**
 * One change to the subscription waits for the last, in any tab, or it could undo it.
 * @param {() => Promise<void>} change
 */
function inTurn(change) {
  return navigator.locks.request(noteName(), change);
}

/** Renews a subscription that has lapsed, and says in `pushTrouble` what it cannot mend. */
export async function lookAfterPush() {
  const look = async () => showTrouble(keptDevice().wantsPush ? await mend() : "");
  // While the server cannot be reached, the page says that.
  if (keptDevice().wantsPush && !isCovered()) await inTurn(look).catch(() => {});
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
  await inTurn(() => subscribe(server, true));
  keepDevice({ ...keptDevice(), wantsPush: true });
  showTrouble("");
}

function turnOff() {
  return inTurn(async () => {
    if (keptDevice().key) await callHome("DELETE", "/push");
    keepDevice({ ...keptDevice(), wantsPush: false });
    showTrouble("");
    await unsubscribe();
  });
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
      ? pushTrouble.dataset.trouble ||
        "This device is told of all your games, even with the site closed."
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
  if (!server.push_key || isVisit()) return element;
  draw();
  lookAfterPush().then(() => pushTrouble.hidden || draw());
  return element;
}
