// A person's place at a shared screen: on the front page, and giving it up.

import { sendDrafts } from "../../editor/pages/own-campaigns.js";
import { button, counted, h } from "../kit/dom.js";
import { keptCampaigns, keptDevice, keptDrafts, keptSeats } from "../player/memory.js";
import { forgetDraft } from "../player/draft-shelf.js";
import { endSharing, everybody, glance, present, removePresent } from "../player/people.js";
import { becomePlayer, fetchHome } from "../player/player.js";
import { unsubscribe } from "../player/push.js";
import { reloadAt, reopen } from "../player/screen.js";
import { isShared } from "../player/storage.js";
import { callButton, confirmFirst, linkBox } from "../kit/widgets.js";

/** @import {KeptSeat} from "../player/memory.js" */

/** The screen forgets the person who is at it. */
export async function leave() {
  for (const { id } of keptDrafts()) await forgetDraft(id);
  await unsubscribe().catch(() => {});
  removePresent();
  reloadAt("#/");
}

/** @param {KeptSeat} seat */
async function linkToTakeAlong(seat) {
  const view = await glance(seat);
  const title = seat.title ?? "A game";
  if (!view || view.outcome) return [];
  return h("div", {}, title, await linkBox(`${title}: link`, `#/seat/${seat.token}`, false));
}

/** What only this screen has, and would be lost. */
async function whatIsLost() {
  const isLoose = (/** @type {{homing?: string}} */ { homing }) => homing !== "taken";
  const campaigns = keptCampaigns().filter((each) => isLoose(each) && !each.onTrial);
  const links = await Promise.all([
    ...keptSeats().filter(isLoose).map(linkToTakeAlong),
    ...campaigns.map(async ({ title, scenario, key }) =>
      h("div", {}, title, await linkBox(`${title}: link`, `#/campaign/${scenario}/${key}`, false)),
    ),
  ]).then((each) => each.flat());
  const drafts = keptDrafts().filter(
    ({ revision, atHome }) => !atHome || atHome.revision !== revision,
  ).length;
  return [
    h("p", {}, "Your name comes off the cover, and the screen forgets all that is yours."),
    drafts > 0 &&
      h(
        "p",
        { class: "notice" },
        `That includes ${counted(drafts, "draft")} in the editor, which the server does not have. Download any that you want first.`,
      ),
    links.length > 0 && h("p", {}, "These are nowhere else, so save their links if you want them."),
    ...links,
  ];
}

async function askToLeave() {
  await sendDrafts(await fetchHome());
  const home = await fetchHome();
  const [title, label, says] = ["Leave this screen?", "Leave", await whatIsLost()];
  if (!home) return confirmFirst(title, h("span", {}, says), label, leave);
  // Nobody else has used the player's key, so what was made through it goes on.
  const { askToGiveUpDevice } = await import("./revoking.js");
  askToGiveUpDevice(home, { title, label, says, keeps: () => true, done: leave });
}

function askToStopSharing() {
  confirmFirst(
    "Stop sharing this screen?",
    "There will be no cover. Whoever picks it up will see your games.",
    "Stop sharing",
    async () => {
      endSharing();
      reopen();
    },
  );
}

/** For the front page. */
export function placeAtScreen() {
  if (!isShared()) return null;
  const keep = async () => {
    await becomePlayer();
    reopen();
  };
  const { isGuest } = keptDevice();
  return h(
    "div",
    { class: "invitation" },
    h(
      "span",
      {},
      h("bdi", {}, present()?.name),
      isGuest
        ? ", you are a guest here. Your games are on this screen alone."
        : ", you share this screen. The others do not see your games.",
    ),
    h(
      "div",
      { class: "row" },
      isGuest && callButton("Become a player", keep),
      callButton("Leave this screen", askToLeave),
      everybody().length === 1 && button("Only I use it", askToStopSharing),
    ),
  );
}
