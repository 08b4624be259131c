import { openTimeOff } from "../seat/clock-card.js";
import { h } from "../kit/dom.js";
import { askToCancel } from "../seat/invite-box.js";
import { askToDraw, askToRewind } from "../seat/offers.js";
import { showSeatLink } from "../seat/seat-link.js";
import { showSpectatorLink } from "../seat/sharing.js";
import { askToLeave, openTeam } from "../seat/team.js";
import { openTurnNotices, turnNoticesLabel } from "../seat/turn-notices.js";
import { rulebookButton } from "../kit/rulebook.js";
import { callButton, confirmFirst, openDialog } from "../kit/widgets.js";
import { diceProof, termsList } from "../kit/words.js";

/** @import {Sitting} from "../seat/sitting.js" */

/**
 * @param {Sitting} sitting
 * @param {HTMLElement} [next] A link to the next game that is waiting.
 */
export function openGameMenu(sitting, next) {
  const { api, scenario, view } = sitting;
  const commands = view.role === "commander";
  const playing = commands && view.status === "playing";
  const noticesLabel =
    view.side !== null &&
    !view.outcome &&
    (!view.umpiring || sitting.server.mail) &&
    turnNoticesLabel(sitting.server);
  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const item = (label, action) =>
    callButton(label, async () => {
      await action();
      menu.close();
    });
  const menu = openDialog(
    "At the table",
    h(
      "div",
      { class: "menu" },
      next && h("div", { class: "next-game" }, next),
      rulebookButton(scenario, view),
      noticesLabel && item(noticesLabel, () => openTurnNotices(sitting)),
      commands &&
        !view.outcome &&
        item(view.team ? "Your team" : "Invite a teammate", () => openTeam(sitting)),
      commands &&
        view.clocks[view.side ?? ""] &&
        item("Take a holiday, or pause", () => openTimeOff(sitting)),
      view.side !== null && item("Your seat link, for another device", () => showSeatLink(sitting)),
      item(view.outcome ? "Share this game" : "Invite a spectator", () =>
        showSpectatorLink(sitting),
      ),
      item("Options and dice", () =>
        openDialog("Options and dice", termsList(scenario, view), diceProof(view)),
      ),
      view.status === "inviting" &&
        (view.umpiring || (commands && !view.umpire)) &&
        item("Cancel this game", () =>
          askToCancel(
            async () => api.token,
            { game: view.game, side: view.side ?? "" },
            () => (location.hash = "#/"),
          ),
        ),
      Boolean(view.member) && item("Leave the team", () => askToLeave(sitting)),
      playing &&
        view.can_rewind &&
        !view.offers.rewind &&
        item("Take back your last decision", () => askToRewind(sitting)),
      playing && !view.offers.draw && item("Offer a draw", () => askToDraw(sitting)),
      playing &&
        item("Resign", () =>
          confirmFirst(
            "Resign?",
            "Your opponent wins at once. This cannot be undone.",
            "Resign",
            () => api.command("resign"),
          ),
        ),
    ),
  );
}
