// The deadlines of a game, and what a player may do about them.

import { button, counted, fill, h } from "../kit/dom.js";
import { callButton, confirmFirst, fieldRow, openDialog } from "../kit/widgets.js";
import { localTime, opponentOf } from "../kit/words.js";

/** @import {Children} from "../kit/dom.js" */
/** @import {Sitting} from "./sitting.js" */
/** @import {Clock, View} from "../../protocol/schema.js" */

/** @param {number} seconds */
function timeLeft(seconds) {
  if (seconds < 120) return counted(Math.max(0, Math.floor(seconds)), "second");
  if (seconds < 2 * 3600) return counted(Math.floor(seconds / 60), "minute");
  if (seconds < 48 * 3600) return counted(Math.floor(seconds / 3600), "hour");
  return counted(Math.floor(seconds / 86400), "day");
}

/** @param {Clock} clock */
function whyStopped({ mail_down: isDown, stopped_until: until }) {
  if (isDown) return "the host’s mail is down";
  return (
    until &&
    Date.now() < Date.parse(until) + 2000 &&
    "a mail for this turn could not be sent, and is being tried again"
  );
}

/**
 * It counts down for as long as it is on the page.
 * @param {Children} opening
 * @param {Clock} clock
 */
function runningClock(opening, clock) {
  const deadline = clock.deadline ?? "";
  const element = h("p");
  const show = () =>
    whyStopped(clock)
      ? fill(
          element,
          h("strong", {}, "The clock is stopped"),
          `, since ${whyStopped(clock)}. No time is being lost, and orders can still be sealed here.`,
        )
      : fill(
          element,
          opening,
          timeElement(deadline),
          h("small", {}, ` (${timeLeft((Date.parse(deadline) - Date.now()) / 1000)} left)`),
        );
  const timer = setInterval(() => (element.isConnected ? show() : clearInterval(timer)), 1000);
  return show();
}

/** @type {Record<string, number>} */
const secondsIn = { m: 60, h: 3600, d: 86400, w: 7 * 86400 };

/** For an order that is whole but not sealed, once three quarters of the time for it have gone. */
export class UnsealedWarning {
  element = h("strong", { class: "warning unsealed", role: "alert" });
  #timer = 0;

  /** @param {View | null} view Null unless there is such an order. */
  show(view) {
    clearTimeout(this.#timer);
    const clock = view?.clocks[view.side ?? ""];
    if (!view || !clock?.deadline || view.paused) return void fill(this.element);
    const period = String(view.options.deadline);
    const left = (Date.parse(clock.deadline) - Date.now()) / 1000;
    const isNear = left < (parseInt(period) * secondsIn[period.slice(-1)]) / 4;
    const text =
      isNear && !whyStopped(clock)
        ? `This order is not sealed, and the deadline ${clock.late ? "has passed" : "is near"}.`
        : "";
    if (this.element.textContent !== text) fill(this.element, text);
    this.#timer = window.setTimeout(() => this.show(view), 1000);
  }
}

/** @param {string} time */
function timeElement(time) {
  return h("time", { datetime: time }, localTime(time));
}

/**
 * A side's deadline, for the umpire.
 * @param {Clock} clock
 */
export function deadlineOf(clock) {
  if (!clock.deadline) return null;
  return clock.late
    ? h("p", { class: "warning" }, "It has missed the deadline.")
    : runningClock("Due ", clock);
}

/** @param {Clock} clock */
function ownDeadline(clock) {
  const { deadline, late, forfeit } = clock;
  if (!deadline) return null;
  if (!late) return runningClock("Seal by ", clock);
  return h(
    "p",
    {},
    h("strong", { class: "warning" }, "You have missed the deadline. "),
    "Your order still counts if you seal it first.",
    forfeit && [" From ", timeElement(forfeit.at), " the game may be claimed."],
  );
}

/**
 * @param {Sitting} sitting
 * @param {Clock} clock
 */
function opponentDeadline({ api, view }, clock) {
  const { deadline, late, forfeit } = clock;
  if (!deadline) return [];
  const name = h("bdi", {}, opponentOf(view)?.name);
  if (!late) return [runningClock([name, " has until "], clock)];
  /** @param {string} action */
  const work = (action) => () => api.command("clock", { action });
  const claim = () =>
    confirmFirst(
      "Claim the game?",
      "You win at once. This cannot be undone.",
      "Claim it",
      work("claim"),
    );
  const playDefault = () =>
    confirmFirst(
      "Play their default order?",
      "The turn is played at once, without waiting for them. That can decide the game, or end it.",
      "Play it",
      work("play_default"),
    );
  return [
    h(
      "p",
      {},
      name,
      " has missed the deadline.",
      forfeit && !forfeit.open && [" From ", timeElement(forfeit.at), " you may claim the game."],
    ),
    !view.member &&
      h(
        "div",
        { class: "row" },
        callButton("Give more time", work("give_time")),
        forfeit && button("Play their default order", playDefault),
        forfeit?.open && button("Claim the game", claim),
      ),
  ];
}

/** @param {Sitting} sitting */
export function clockCard(sitting) {
  const { api, view } = sitting;
  if (view.paused) {
    return h(
      "div",
      { class: "card offer" },
      h("p", {}, `Paused${view.paused_by_umpire ? " by the umpire" : ""}: no deadline is running.`),
      !view.member &&
        !view.paused_by_umpire &&
        callButton("Resume", () => api.command("clock", { action: "resume" })),
    );
  }
  const own = view.clocks[view.side ?? ""];
  const theirs = Object.entries(view.clocks).find(([side]) => side !== view.side)?.[1];
  if (!own?.deadline && !theirs?.deadline) return null;
  return h(
    "div",
    { class: own?.late || theirs?.late ? "card clock urgent" : "card clock" },
    own && ownDeadline(own),
    theirs && (theirs.late || !own?.deadline) && opponentDeadline(sitting, theirs),
  );
}

/** @param {Sitting} sitting */
export function openTimeOff({ api, view }) {
  const days = view.clocks[view.side ?? ""]?.holidays ?? 0;
  const isTooLate = view.clocks[view.side ?? ""]?.forfeit?.open;
  const awaited = Object.entries(view.clocks).some(
    ([side, clock]) => side !== view.side && clock?.deadline,
  );
  /** @type {(path: string, body: object) => Promise<void>} */
  const send = async (path, body) => {
    await api.command(path, body);
    dialog.close();
  };
  const dialog = openDialog(
    "Time off",
    h(
      "p",
      {},
      `A holiday puts your own deadline back. You have ${counted(days, "day")} left. A pause needs you both, and lasts until one of you resumes.`,
    ),
    isTooLate &&
      h("p", {}, "Your opponent can already claim the game, so it is too late for a holiday."),
    days > 0 &&
      !isTooLate &&
      fieldRow(
        "Days of holiday",
        { type: "number", inputmode: "numeric", min: 1, max: days, value: 1 },
        "Take them",
        (value) => send("clock", { action: "holiday", days: Number(value) }),
      ),
    h(
      "div",
      { class: "row" },
      !view.paused &&
        !view.offers.pause &&
        callButton("Propose a pause", () => send("offer", { offer: "pause", agree: true })),
      awaited &&
        callButton("Give my opponent more time", () => send("clock", { action: "give_time" })),
    ),
  );
}
