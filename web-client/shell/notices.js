// The cards at the top of the side panel, for all that is not an order.

import { deliver, randomText, reasonOf } from "./api.js";
import { clockCard } from "./clock-card.js";
import { button, download, fill, h } from "./dom.js";
import { keepNewSeat, keepSeat, keptCampaign, keptPassphrase, keptSeat } from "./memory.js";
import { canPush, isPushOn } from "./push.js";
import { showSeatLink } from "./seat-link.js";
import { showSpectatorLink, spectatorToken } from "./game-menu.js";
import { openTurnNotices, turnNoticesLabel } from "./turn-notices.js";
import { umpireCards } from "./umpire-cards.js";
import { callButton, linkBox } from "./widgets.js";
import { opponentOf, soloSide, stateOfPlay } from "./words.js";

/** @import {Sitting} from "./game-menu.js" */

/** @type {Record<string, string>} */
const offersInWords = {
  draw: "a draw",
  mend: "mending the last battle’s result",
  pause: "a pause",
  rewind: "taking back the last reveal",
};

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
function inviteCard(sitting, side) {
  const { api, view } = sitting;
  const seat = { game: view.game, side, token: api.token };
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
  const box = h("div");
  const showLink = async () => {
    const invite = keptSeat(seat)?.invite ?? (await api.send("POST", "invite")).invite;
    keepSeat({ ...seat, invite });
    fill(box, await linkBox("Invite link", `#/join/${invite}`));
  };
  showLink().catch((error) => fill(box, h("p", { class: "complaint" }, reasonOf(error))));
  return h(
    "div",
    { class: "card" },
    h("h2", {}, "Invite your opponent"),
    h(
      "p",
      {},
      "Send them this link. It seats the first person to accept it, and the game starts then. You can close this tab meanwhile.",
      view.listed &&
        !view.paired && [
          " It is also an open challenge on ",
          h("a", { href: "#/club" }, "the club’s page"),
          ".",
        ],
    ),
    box,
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
  download(`${view.scenario}-${view.game}.json`, "application/json", record);
}

/** @param {Sitting} sitting */
function rematchButton({ api, scenario, view }) {
  const side = scenario.sides.find((each) => each !== view.side) ?? "";
  const kept = view.rematch && keptSeat({ game: view.rematch.game, side });
  const claim = randomText();
  const take = async () => {
    try {
      location.hash = keepNewSeat(
        await deliver("seat/rematch", { claim, entropy: randomText() }, api.token),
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
 */
function againButton({ scenario: { roster }, view }) {
  const { scenario, side, options, players } = view;
  const request = {
    scenario,
    campaign_key: keptCampaign(scenario)?.key,
    definition: roster && view.definition_hash ? { counters: roster.counters } : undefined,
    side,
    options,
    name: players[side ?? ""]?.name,
    opponent: "computer",
    level: view.level ?? undefined,
  };
  const claim = randomText();
  return callButton("Play again", async () => {
    const proofs = { claim, entropy: randomText(), passphrase: keptPassphrase() };
    location.hash = keepNewSeat(await deliver("games", { ...request, ...proofs }));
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
  return h(
    "div",
    { class: "card ending" },
    h("h2", {}, stateOfPlay(scenario, view)),
    h("p", {}, view.outcome?.reason),
    h(
      "div",
      { class: "row" },
      callButton("Replay with the fog lifted", replay, { class: "primary" }),
      alone && againButton(sitting),
      commands && !(alone && soloSide(scenario, view) === view.side) && rematchButton(sitting),
      callButton(
        "After-action report",
        async () => (location.hash = `#/report/${await spectatorToken(sitting)}`),
      ),
      callButton("Share", () => showSpectatorLink(sitting)),
      callButton("Download the record", () => downloadRecord(sitting)),
    ),
  );
}

/** @param {Sitting} sitting */
function offerCards({ api, view }) {
  /** @type {(label: string, offer: string, agree: boolean) => HTMLElement} */
  const answer = (label, offer, agree) =>
    callButton(label, () => api.command("offer", { offer, agree }));
  const commands = view.role === "commander";
  const cards = Object.entries(view.offers).map(([offer, by]) => {
    const what = offersInWords[offer] ?? offer;
    const own = by === view.side;
    return h(
      "div",
      { class: "card offer" },
      h(
        "p",
        {},
        own && commands
          ? `You have proposed ${what}.`
          : `${view.players[by]?.name} proposes ${what}.`,
      ),
      commands &&
        h(
          "div",
          { class: "row" },
          !own && answer("Agree", offer, true),
          answer(own ? "Withdraw" : "Decline", offer, false),
        ),
    );
  });
  // While a turn's battles are on the table, one that is agreed is mended on its own sheet.
  if (commands && view.can_mend && !view.offers.mend && view.sheets.length < 2) {
    cards.push(
      h(
        "div",
        { class: "card offer" },
        h("p", {}, "Was the battle’s result mistyped?"),
        answer("Mend it", "mend", true),
      ),
    );
  }
  return cards;
}

/**
 * @param {Sitting} sitting
 * @param {() => Promise<void>} replay
 */
export function notices(sitting, replay) {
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
