// The cards on the umpire's desk: the invites, each side, and what can be done to the whole game.

import { call } from "../kit/api.js";
import { deadlineOf } from "../seat/clock-card.js";
import { button, capitalised, counted, h } from "../kit/dom.js";
import { forgetInvite, inviteBox } from "../seat/invite-box.js";
import { teamList } from "../seat/team.js";
import {
  callButton,
  complaintBox,
  confirmFirst,
  openDialog,
  proceedOrCancel,
} from "../kit/widgets.js";
import { sideName } from "../kit/words.js";

/** @import {Sitting} from "../seat/sitting.js" */
/** @import {LogLine, UmpiredSide, View} from "../../protocol/schema.js" */

/**
 * @param {Sitting} sitting
 * @param {string} side
 */
function inviteToCommand(sitting, side) {
  const { scenario, view } = sitting;
  const first = scenario.sides.find((each) => !view.players[each] || view.players[each].open);
  return inviteBox(sitting, side, {
    label: `Invite link for the ${sideName(scenario, side)} side`,
    advice: h("small", {}, "Send this link to whoever is to command it."),
    forOthers: side === first,
  });
}

/**
 * @param {Sitting} sitting
 * @param {string} side
 * @param {UmpiredSide} umpired
 */
function openSeat(sitting, side, { team }) {
  const { api, scenario, view } = sitting;
  const player = view.players[side];
  const complaint = complaintBox();
  /** @type {(label: string, action: () => Promise<unknown>) => HTMLElement} */
  const act = (label, action) =>
    callButton(label, () => action().then(() => dialog.close()), {}, complaint);
  /** @param {string} to */
  const handOver = (to) => async () => {
    forgetInvite(sitting, side);
    await api.command("handover", { side, to });
  };
  const members = team.slice(1).filter(({ open }) => !open);
  const dialog = openDialog(
    `The ${sideName(scenario, side)} seat`,
    h(
      "p",
      {},
      player &&
        !player.open &&
        !player.computer && [h("bdi", {}, player.name), "’s links stop working at once. "],
      "The side keeps its army, its reports and any sealed order. Both sides are told.",
      members.length > 0 &&
        " Its members stay with a newcomer, and leave if the computer takes it.",
    ),
    complaint,
    h(
      "div",
      { class: "menu" },
      player && !player.open && act("Give it to a newcomer", handOver("newcomer")),
      !player?.computer && act("Give it to the computer", handOver("computer")),
      members.map(({ name, member }) =>
        act(`Remove ${name} from the team`, () => api.send("DELETE", `team/${member}`)),
      ),
    ),
  );
}

/**
 * @param {Sitting} sitting
 * @param {string} side
 * @param {UmpiredSide} umpired
 */
function sideCard(sitting, side, umpired) {
  const { api, scenario, view } = sitting;
  const name = sideName(scenario, side);
  const [player, clock] = [view.players[side], view.clocks[side]];
  const isAwaited = view.waiting_for.includes(side) && !view.sheet;
  const playDefault = () =>
    confirmFirst(
      `Play the ${name} side’s default?`,
      "Its default order is sealed for it, with any parts that its team has sealed. If the other side has sealed, the turn is played at once, and that can end the game.",
      "Play it",
      () => api.command("clock", { action: "play_default", side }),
    );
  return h(
    "div",
    {
      class: clock?.late ? "card umpired urgent" : "card umpired",
      role: "group",
      "aria-label": `The ${name} side`,
    },
    h(
      "div",
      { class: "row spread" },
      h(
        "h2",
        {},
        name,
        " ",
        h("small", {}, h("bdi", {}, capitalised(player?.name ?? "nobody yet"))),
      ),
      umpired.sealed_words
        ? h("span", { class: "badge done" }, "sealed")
        : isAwaited && h("span", { class: "badge" }, "not yet"),
    ),
    (!player || player.open) && inviteToCommand(sitting, side),
    umpired.sealed_words && h("q", {}, umpired.sealed_words),
    umpired.team.length > 0 &&
      teamList(
        umpired.team.map((each) => ({
          ...each,
          you: false,
          ...(umpired.sealed_words && { sealed_words: null }),
        })),
        umpired.formations,
      ),
    clock && deadlineOf(clock),
    h(
      "div",
      { class: "row" },
      clock?.deadline &&
        callButton("Give time", () => api.command("clock", { action: "give_time", side })),
      isAwaited && !player?.computer && button("Play default…", playDefault),
      button("Seat…", () => openSeat(sitting, side, umpired)),
    ),
  );
}

/**
 * How each reveal that still stands began, by its number.
 * @param {LogLine[]} log
 */
function openingsIn(log) {
  /** @type {string[]} */
  const openings = [];
  let heading = "";
  for (const { kind, text, reveal, back_to: backTo } of log) {
    if (backTo !== undefined) openings.length = backTo + 1;
    if (reveal && kind === "heading") heading = `${text}: `;
    else if (reveal) openings[reveal] ??= heading + text;
  }
  return openings;
}

/** @param {Sitting} sitting */
async function openRewind({ api }) {
  /** @type {View} */
  const view = await call("GET", "seat", { token: api.token });
  const { reveals = 0, rulings = false } = view.umpiring ?? {};
  const openings = openingsIn(view.log);
  const choices = Array.from({ length: reveals }, (_, index) => {
    const opening = openings[reveals - index]?.replace(/^(.{60}).{4,}/u, "$1…");
    return h(
      "option",
      { value: index + 1 },
      index === 0 ? "The last reveal" : `The last ${counted(index + 1, "reveal")}`,
      opening && `, from “${opening}”`,
    );
  });
  const turns = h("select", { id: "reveals" }, choices);
  const rewind = async () => {
    await api.command("rewind", { turns: Number(turns.value), reveals });
    dialog.close();
  };
  const dialog = openDialog(
    "Rewind",
    h(
      "p",
      {},
      "Both sides are told, and order again with fresh dice. Each will remember what it saw. Sealed orders are dropped",
      rulings && ", and so are the rulings that you have made since",
      ". A turn’s marches, its answers to contacts and its tabletop results are each one reveal.",
    ),
    h("p", { class: "option" }, h("label", { for: turns.id }, "Take back"), turns),
    proceedOrCancel("Rewind", rewind, () => dialog.close()),
  );
}

/** @param {Sitting} sitting */
function gameCard(sitting) {
  const { api, view } = sitting;
  /** @param {string} offer */
  const decree = (offer) => () => api.command("offer", { offer, agree: true });
  const reopen = () =>
    confirmFirst(
      "Correct the last result?",
      "The game goes back to that battle’s sheet, and any sealed orders are dropped.",
      "Reopen it",
      decree("mend"),
    );
  const buttons = [
    view.can_rewind && callButton("Rewind…", () => openRewind(sitting)),
    view.can_mend && !view.sheet && button("Correct the last result…", reopen),
    view.paused
      ? callButton("Resume the clocks", () => api.command("clock", { action: "resume" }))
      : Object.keys(view.clocks).length > 0 && callButton("Pause the clocks", decree("pause")),
  ];
  return (
    buttons.some(Boolean) &&
    h("div", { class: "card umpired" }, h("div", { class: "row" }, buttons))
  );
}

/** @param {Sitting} sitting */
export function umpireCards(sitting) {
  const { scenario, view } = sitting;
  const sides = view.umpiring?.sides ?? {};
  return [...scenario.sides.map((side) => sideCard(sitting, side, sides[side])), gameCard(sitting)];
}
