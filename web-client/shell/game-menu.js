import { openTimeOff } from "./clock-card.js";
import { h } from "./dom.js";
import { askToCancel } from "./game-list.js";
import { showSeatLink } from "./seat-link.js";
import { askToLeave, openTeam } from "./team.js";
import { openTurnNotices, turnNoticesLabel } from "./turn-notices.js";
import { rulebookButton } from "./rulebook.js";
import { callButton, confirmFirst, linkBox, openDialog } from "./widgets.js";
import { diceProof, opponentOf, termsList } from "./words.js";

/** @import {SeatApi} from "./api.js" */
/** @import {SeatMemory} from "./memory.js" */
/** @import {ServerInfo, View} from "../protocol/schema.js" */
/** @import {Scenario} from "./types.js" */

/**
 * @typedef {object} Sitting
 * @property {SeatApi} api
 * @property {ServerInfo} server
 * @property {Scenario} scenario
 * @property {View} view
 * @property {SeatMemory} memory
 * @property {(token: Promise<string>) => Promise<void>} changeToken Carries on under a new token.
 */

/** @param {Sitting} sitting */
export async function spectatorToken({ api, view }) {
  return view.side ? (await api.send("POST", "spectators")).token : api.token;
}

/** @param {Sitting} sitting */
export async function showSpectatorLink(sitting) {
  const { view } = sitting;
  const token = await spectatorToken(sitting);
  openDialog(
    view.outcome ? "Share this game" : "Spectator link",
    h(
      "p",
      {},
      view.outcome
        ? "Anyone with this link can replay the game, fog or no fog, and download its record. Chat and notes stay private."
        : "A spectator sees only what is public: no face-down counter, no sealed order and no chat. After the end, the link gives the whole replay.",
    ),
    await linkBox("Spectator link", `#/watch/${token}`),
  );
}

/** @param {Sitting} sitting */
export function openGameMenu(sitting) {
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
      rulebookButton(scenario),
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
        item("Take back the last reveal", () =>
          confirmFirst(
            "Take back the last reveal?",
            `${opponentOf(view)?.computer ? "You" : "If your opponent agrees, you both"} order again with fresh dice. Nobody can unsee what was revealed.`,
            opponentOf(view)?.computer ? "Take it back" : "Propose it",
            () => api.command("offer", { offer: "rewind", agree: true }),
          ),
        ),
      playing &&
        !view.offers.draw &&
        item("Offer a draw", () => api.command("offer", { offer: "draw", agree: true })),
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
