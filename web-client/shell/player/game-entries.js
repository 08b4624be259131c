// What a row on the front page says of a game.

import { fetchScenario } from "../kit/api.js";
import { glance } from "./people.js";
import { listed, localDay, localTime, sideName } from "../kit/words.js";

/** @import {HomeGame} from "../../protocol/schema.js" */
/** @import {KeptSeat} from "./memory.js" */
/** @import {Scenario} from "../kit/types.js" */

/**
 * As much as is known of a seat with or without a home.
 * @typedef {Pick<HomeGame, "game" | "side" | "side_name" | "title" | "status" | "your_turn" | "opponents" | "outcome"> & Partial<HomeGame>} Entry
 */

/** @type {Record<string, string>} */
const offersInWords = {
  draw: "A draw is offered",
  mend: "Mending a result is proposed",
  pause: "A pause is proposed",
  rewind: "A rewind is proposed",
};

/** @param {Entry} game */
export function stateOf({ status, side, outcome, invited, your_turn, opponents, declined = [] }) {
  if (declined.length > 0) return "Declined";
  if (invited) return "Paired: accept";
  if (status === "suspended") return "Set aside";
  if (outcome?.winner === null) return "Drawn";
  if (outcome && side === "umpire") return "Finished";
  if (outcome) return outcome.winner === side ? "You won" : "You lost";
  if (your_turn) return "Your turn";
  if (side === "umpire") return status === "inviting" ? "Waiting for the players" : "Under way";
  if (status === "playing") return "Waiting for the others";
  return opponents.length > 0 ? "Waiting to begin" : "Waiting for an opponent";
}

/**
 * Such as "French against Ben".
 * @param {Entry} game
 */
export function postIn({ side, side_name, opponents }) {
  if (opponents.length === 0) return side_name;
  return `${side_name} ${side === "umpire" ? "for" : "against"} ${listed(opponents)}`;
}

/**
 * What needs the player's eye, besides a turn.
 * @param {Entry} game
 */
export function alertsOf({ late, claimable, side, opponents, offers = [], declined = [] }) {
  const other = side === "umpire" ? "A player" : listed(opponents);
  return [
    late === "you" && `You are late${claimable ? ", and the game can be claimed from you" : ""}`,
    late === "opponent" &&
      `${other} is late${claimable && side !== "umpire" ? ", and you can claim the game" : ""}`,
    ...offers.map((offer) => offersInWords[offer] ?? "An offer waits"),
    declined.length > 0 && `${listed(declined)} will not play`,
  ].filter((line) => typeof line === "string");
}

/** @param {Entry} game */
export function progressOf({
  title,
  scenario_title,
  turn,
  deadline,
  outcome,
  your_turn,
  late,
  at,
}) {
  const due = late ? "Was due" : your_turn ? "Due" : "Next deadline";
  return [
    title !== scenario_title && scenario_title,
    turn && !outcome && `Turn ${turn}`,
    deadline && `${due} ${localTime(deadline)}`,
    at && `Begun ${localDay(at)}`,
  ].filter((part) => typeof part === "string");
}

/** @type {Map<string, Scenario>} */
const scenarios = new Map();

/**
 * For a seat that is in no home, from its own view.
 * @param {KeptSeat} seat
 * @returns {Promise<Entry | null>} Null if its link no longer works.
 */
export async function entryOf(seat) {
  const view = await glance(seat);
  if (!view) return null;
  const scenario =
    scenarios.get(view.scenario) ?? (await fetchScenario(view.scenario, view.rules_version));
  scenarios.set(view.scenario, scenario);
  const { game, side } = seat;
  const others = Object.entries(view.players).filter(([each]) => each !== side);
  const late = Object.keys(view.clocks).filter((each) => view.clocks[each].late);
  return {
    ...{ game, side, status: view.status, outcome: view.outcome, declined: view.declined },
    name: view.name ?? undefined,
    side_name: view.umpiring ? "Umpire" : sideName(scenario, side),
    title: seat.title ?? scenario.title,
    scenario_title: scenario.title,
    your_turn: Boolean(view.awaited),
    opponents: others.map(([, { name, computer }]) => (computer ? "the computer" : name)),
    deadline: view.clocks[side]?.deadline,
    late: late.includes(side) ? "you" : late.length > 0 ? "opponent" : null,
    offers: Object.keys(view.offers).filter((offer) => view.offers[offer] !== side),
  };
}
