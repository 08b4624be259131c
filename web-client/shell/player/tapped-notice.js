// A notice has been tapped, and this window is to show its game.

import { reloadAt, reopen } from "./screen.js";
import { isVisit, pageOwner } from "./storage.js";
import { confirmFirst } from "../kit/widgets.js";
import { takeNote } from "./worker-notes.js";

/** A tap that no window took up must not move one that is opened later. */
const timeToOpen = 60_000;

/** @param {{address: string, person: string}} tap */
function goTo({ address, person }) {
  if (isVisit())
    return confirmFirst(
      "That notice is for this device’s owner",
      "Opening it ends this visit, of which nothing is kept.",
      "I am the owner",
      async () => reloadAt(address),
    );
  if (location.hash === address && person === pageOwner()) return;
  // As that person's entry in the history, it gets the cover if anybody else is at the screen.
  history[location.hash === address ? "replaceState" : "pushState"]({ person }, "", address);
  reopen();
}

export function followTappedNotices() {
  // A site at a plain http address has no worker.
  if (!("serviceWorker" in navigator)) return;
  const look = async () => {
    const tap = await takeNote("tapped-notice").catch(() => null);
    if (tap && Date.now() - tap.at < timeToOpen) goTo(tap);
  };
  navigator.serviceWorker.addEventListener("message", look);
  navigator.serviceWorker.startMessages();
  // iOS loses a message to an app that it is still waking.
  document.addEventListener("visibilitychange", () => document.hidden || look());
  look();
}
