// The cards at the top of the side panel, for all that is not an order.

import { deliver, randomText } from "../kit/api.js";
import { clockCard } from "../seat/clock-card.js";
import { button, download, h } from "../kit/dom.js";
import { askToCancel, inviteBox } from "../seat/invite-box.js";
import { keepNewSeat, keepSeat, keptCampaign, keptPassphrase, keptSeat } from "../player/memory.js";
import { offerCards } from "../seat/offers.js";
import { canPush, isPushOn, pushTrouble } from "../player/push.js";
import { showSeatLink } from "../seat/seat-link.js";
import { openReport, showSpectatorLink } from "../seat/sharing.js";
import { goToRematch } from "../player/sitting-together.js";
import { openTurnNotices, refusalNotice, turnNoticesLabel } from "../seat/turn-notices.js";
import { umpireCards } from "../umpire/umpire-cards.js";
import { callButton, openDialog } from "../kit/widgets.js";
import {
  diceProof,
  levelOption,
  opponentOf,
  recordFileName,
  soloSide,
  stateOfPlay,
} from "../kit/words.js";

/** @import {Sitting} from "../seat/sitting.js" */

/**
 * For a player who is about to wait, and will not be told when the wait is over.
 * @param {Sitting} sitting
 */
function noticesButton(sitting) {
  const { server, view } = sitting;
  const isTold = !view.notices || view.notices.address || isPushOn(server);
  const wanted = !isTold && (server.mail || canPush(server)) && !opponentOf(view)?.computer;
  return (
    wanted &&
    h(
      "p",
      {},
      button(turnNoticesLabel(server), () => openTurnNotices(sitting)),
    )
  );
}

/**
 * @param {Sitting} sitting
 * @param {string} side
 */
function declinedCard({ api, scenario, view }, side) {
  const cancel = () =>
    askToCancel(
      async () => api.token,
      { game: view.game, side },
      () => (location.hash = "#/"),
    );
  return h(
    "div",
    { class: "card" },
    h("h2", {}, stateOfPlay(scenario, view)),
    h("p", {}, "The pairing is off, so this game will not begin."),
    button("Cancel this game", cancel),
  );
}

/**
 * @param {Sitting} sitting
 * @param {string} side
 */
function inviteCard(sitting, side) {
  const { scenario, view } = sitting;
  if (view.declined?.length) return declinedCard(sitting, side);
  const awaited = view.paired && opponentOf(view);
  if (awaited)
    return h(
      "div",
      { class: "card" },
      h("h2", {}, "Waiting for ", h("bdi", {}, awaited.name)),
      h(
        "p",
        {},
        "The game begins when you have both accepted the pairing. You can close this tab meanwhile.",
      ),
      noticesButton(sitting),
    );
  const advice = h(
    "p",
    {},
    "Send them this link. It seats the first person to accept it, and the game starts then. You can close this tab meanwhile.",
    view.listed &&
      !view.paired && [
        " It is also an open challenge on ",
        h("a", { href: "#/club" }, "the club’s page"),
        ".",
      ],
  );
  const empty = scenario.sides.find((each) => each !== side) ?? "";
  return h(
    "div",
    { class: "card" },
    h("h2", {}, "Invite your opponent"),
    inviteBox(sitting, empty, { label: "Invite link", advice }),
    h(
      "p",
      {},
      "You have a link of your own, in case this browser forgets the game. ",
      callButton("Keep my seat link", () => showSeatLink(sitting)),
    ),
    noticesButton(sitting),
  );
}

/** @param {Sitting} sitting */
async function downloadRecord({ api, view }) {
  const record = JSON.stringify(await api.get("record"), null, 1);
  download(recordFileName(view), "application/json", record);
}

/**
 * The computer's level in the next game, which is this one's unless it is changed.
 * @param {Sitting} sitting
 */
function levelList({ view }) {
  return h(
    "select",
    {},
    levelOption.choices?.map(({ id, label }) =>
      h("option", { value: id, selected: id === (view.level ?? levelOption.default) }, label),
    ),
  );
}

/**
 * @param {Sitting} sitting
 * @param {HTMLSelectElement} [levels]
 */
function rematchButton({ api, scenario, view }, levels) {
  const side = scenario.sides.find((each) => each !== view.side) ?? "";
  const kept = view.rematch && keptSeat({ game: view.rematch.game, side });
  const claim = randomText();
  const take = async () => {
    try {
      goToRematch(
        view,
        await deliver(
          "seat/rematch",
          { claim, entropy: randomText(), level: levels?.value },
          api.token,
        ),
      );
    } catch (error) {
      if (!kept) throw error;
      location.hash = keepSeat(kept);
    }
  };
  if (view.rematch?.by.includes(view.side ?? "")) return callButton("Go to the rematch", take);
  return view.rematch
    ? callButton("Accept the rematch", take, { class: "primary" })
    : callButton("Rematch, sides swapped", take);
}

/**
 * Against the computer, with the same side and options.
 * @param {Sitting} sitting
 * @param {HTMLSelectElement} levels
 */
function againButton({ scenario: { roster }, view }, levels) {
  const { scenario, side, options, players } = view;
  const request = {
    scenario,
    campaign_key: keptCampaign(scenario)?.key,
    definition: roster && view.definition_hash ? { counters: roster.counters } : undefined,
    side,
    options,
    name: players[side ?? ""]?.name,
    opponent: "computer",
  };
  const claim = randomText();
  return callButton("Play again", async () => {
    const proofs = { claim, entropy: randomText(), passphrase: keptPassphrase() };
    location.hash = keepNewSeat(
      await deliver("games", { ...request, ...proofs, level: levels.value }),
    );
  });
}

/**
 * @param {Sitting} sitting
 * @param {() => Promise<void>} replay
 */
function outcomeCard(sitting, replay) {
  const { scenario, view } = sitting;
  const commands = view.role === "commander";
  const alone = commands && opponentOf(view)?.computer;
  const levels = alone ? levelList(sitting) : undefined;
  return h(
    "div",
    { class: "card ending" },
    h("h2", {}, stateOfPlay(scenario, view)),
    h("p", {}, view.outcome?.reason),
    h(
      "div",
      { class: "row" },
      callButton("Replay with the fog lifted", replay, { class: "primary" }),
      levels && h("label", {}, "The computer, next time ", levels),
      levels && againButton(sitting, levels),
      commands &&
        !(alone && soloSide(scenario, view) === view.side) &&
        rematchButton(sitting, levels),
      callButton("After-action report", () => openReport(sitting)),
      callButton("Share", () => showSpectatorLink(sitting)),
      callButton("Download the record", () => downloadRecord(sitting)),
      button("Check the dice", () => openDialog("Check the dice", diceProof(view))),
    ),
  );
}

/**
 * @param {Sitting} sitting
 * @param {() => Promise<void>} replay
 */
function cards(sitting, replay) {
  const { scenario, view } = sitting;
  if (view.outcome) return [outcomeCard(sitting, replay)];
  if (
    view.status === "inviting" &&
    view.role === "commander" &&
    view.side &&
    !view.kept_for &&
    !view.umpire
  )
    return [inviteCard(sitting, view.side)];
  if (view.status === "suspended") {
    return [
      h(
        "div",
        { class: "card" },
        h("h2", {}, "This game is set aside"),
        h("p", {}, "The umpire met a fault in it. Nothing is lost. Please tell the host."),
        button("Try again", () => location.reload()),
      ),
    ];
  }
  if (view.umpiring) {
    const waiting =
      view.status === "inviting" &&
      h(
        "div",
        { class: "card" },
        h("h2", {}, "Invite both sides"),
        h(
          "p",
          {},
          "The game starts when both seats are taken. You can close this tab meanwhile. ",
          callButton("Keep my own link", () => showSeatLink(sitting)),
        ),
      );
    return [waiting, ...offerCards(sitting), ...umpireCards(sitting)];
  }
  const idle = !view.prompt && !view.sheet;
  return [
    clockCard(sitting),
    ...offerCards(sitting),
    idle &&
      h(
        "div",
        { class: "card" },
        h("h2", {}, stateOfPlay(scenario, view)),
        h(
          "p",
          {},
          view.side
            ? "Nothing is asked of you just now. You can close this tab and come back."
            : "You are watching, and see only what is public.",
        ),
        noticesButton(sitting),
      ),
  ];
}

/**
 * @param {Sitting} sitting
 * @param {() => Promise<void>} replay
 */
export function notices(sitting, replay) {
  const { api, view } = sitting;
  const ways = {
    mend: button("Mend it", () => openTurnNotices(sitting)),
    forget: () => api.send("PUT", "webhook", { url: "" }),
  };
  const troubles = [pushTrouble, refusalNotice(view.notices, ways)];
  return [...(view.notices && !view.outcome ? troubles : []), ...cards(sitting, replay)];
}
