// Revoking a device, which says first what will end with it.

import { call } from "../kit/api.js";
import { fill, h } from "../kit/dom.js";
import { recoveryLinkShown, makeCode, showRecoveryLink } from "./linking.js";
import { tickBox } from "../kit/options-form.js";
import { callHome, readHome } from "../player/player.js";
import { openDialog, proceedOrCancel } from "../kit/widgets.js";

/** @import {Device, Home, MadeThrough} from "../../protocol/schema.js" */
/** @import {Children} from "../kit/dom.js" */

const keeperLabel = "A saved recovery link";

/** @type {Record<MadeThrough["kind"], (name: string) => string>} */
const endings = {
  recovery_link: () => "Your recovery link stops working. You will be given a new one.",
  device: (name) => `${name || "A device"}, which was linked from it, is revoked too.`,
  address: (name) => `Mail stops going to ${name}, which was given there.`,
  webhook: () => "The webhook that was set there is removed.",
  teammate: (name) => `${name}, who joined by an invite made there, leaves your team.`,
};

/** @param {Device} device */
function takesRecoveryLink({ made = [] }) {
  return made.some(({ kind }) => kind === "recovery_link");
}

/**
 * @param {Device} device
 * @param {boolean} keeps Whether what was made through it is kept.
 */
function whatEnds({ you, made = [] }, keeps) {
  const lines = [
    you
      ? "This browser forgets all your games, campaigns and drafts."
      : "It loses all your games and campaigns at once, and its copies of your drafts when it next connects.",
    "Any seat link or campaign link that was copied from it stops working.",
    !keeps && "So do the invites and spectator links that were made there.",
    ...made
      .filter(({ kind }) => !keeps || kind === "recovery_link")
      .map(({ kind, name }) => endings[kind](name)),
  ];
  return lines.map((line) => line && h("li", {}, line));
}

/**
 * A recovery link ends with the device that made it. So one that must outlive this device is made by a
 * device of its own, whose key is then thrown away.
 * @param {Home} home
 */
async function lastingRecoveryLink(home) {
  for (const { id, label, you } of home.devices)
    if (label === keeperLabel && !you) await callHome("DELETE", `/devices/${id}?keep=1`);
  const { code } = await makeCode("/devices");
  const { key } = await call("POST", "devices", { body: { code, label: keeperLabel } });
  return makeCode("/recovery", key);
}

/**
 * Whether the player would have no recovery link, or no way in at all, without this device.
 * @param {Home} home
 * @param {Device} device
 */
function needsWayBack({ devices, has_recovery_link, notices }, device) {
  const others = devices.filter((each) => each !== device && each.label !== keeperLabel);
  const losesAddress = device.made?.some(({ kind }) => kind === "address");
  const hasNone = others.length === 0 && !has_recovery_link && (!notices.address || losesAddress);
  return takesRecoveryLink(device) || Boolean(hasNone);
}

/**
 * A dialog that ends in the revoking of the device in hand. Any new recovery link is shown before
 * that, while the page is still the player's.
 * @param {Home} home
 * @param {{title: string, label: string, says: Children, keeps: () => boolean, done: () => unknown}} how
 */
export function askToGiveUpDevice(home, { title, label, says, keeps, done }) {
  const device = /** @type {Device} */ (home.devices.find(({ you }) => you));
  const revoke = async () => {
    await callHome("DELETE", `/devices/${device.id}${keeps() ? "?keep=1" : ""}`);
    dialog.close();
    await done();
  };
  const cancel = () => dialog.close();
  const giveLink = async () =>
    void fill(
      body,
      takesRecoveryLink(device) && h("p", { class: "notice" }, "Your old recovery link has ended."),
      await recoveryLinkShown(await lastingRecoveryLink(home)),
      proceedOrCancel(`I have saved it: ${label.toLowerCase()}`, revoke, cancel),
    );
  const isNeeded = needsWayBack(home, device);
  const body = h(
    "div",
    {},
    says,
    isNeeded && h("p", {}, "First you are given a recovery link, which brings your games back."),
    proceedOrCancel(label, isNeeded ? giveLink : revoke, cancel),
  );
  const dialog = openDialog(title, body);
}

/**
 * @param {Device} device
 * @param {() => unknown} revoked
 * @param {{title: string, label: string, says: Children, keeps: () => boolean}} how
 */
function askToRevokeAnother(device, revoked, { title, label, says, keeps }) {
  const revoke = async () => {
    const hadLink = (await readHome())?.has_recovery_link;
    await callHome("DELETE", `/devices/${device.id}${keeps() ? "?keep=1" : ""}`);
    if (hadLink && !(await readHome())?.has_recovery_link)
      await showRecoveryLink("Your old recovery link ended with that device. This is the new one.");
    dialog.close();
    await revoked();
  };
  const foot = proceedOrCancel(label, revoke, () => dialog.close());
  const dialog = openDialog(title, says, foot);
}

/**
 * @param {string} id The device's.
 * @param {(device: Device) => unknown} revoked
 */
export async function askToRevoke(id, revoked) {
  const home = await readHome();
  const device = home?.devices.find((each) => each.id === id);
  if (!home || !device) throw new Error("That device has been revoked already.");
  const list = h("ul", { class: "goals" }, whatEnds(device, false));
  const box = h("input", {
    type: "checkbox",
    onchange: () => fill(list, whatEnds(device, box.checked)),
  });
  const help = "Then what you made there goes on: invites, teammates, addresses and other devices.";
  const how = {
    title: `Revoke ${device.label || "this device"}?`,
    label: "Revoke it",
    says: [list, tickBox(box, "Nobody else has used it", help)],
    keeps: () => box.checked,
  };
  const done = () => revoked(device);
  if (device.you) askToGiveUpDevice(home, { ...how, done });
  else askToRevokeAnother(device, done, how);
}
