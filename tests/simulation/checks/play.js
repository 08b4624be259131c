// No game stops.

import { isDeepStrictEqual } from "node:util";
import { eventually } from "../../support/server.js";
import { insist } from "../faults.js";

/** Nobody is waited for while it fights a battle for both sides. On the table, it only confirms. */
function isThinking({ status, waiting_for: sides, players, sheets }) {
  if (status !== "playing" || (sheets.length > 0 && !sheets.some(({ entry }) => entry)))
    return false;
  return sides.length === 0 || sides.some((side) => players[side].computer);
}

/** The computer has done all that it can, so what follows does not depend on the machine's speed. */
export async function serverComesToRest(world) {
  for (const game of world.games) {
    const key = world.alive("link").find((each) => each.game === game);
    if (!key || game.facts.isOver) continue;
    await eventually(
      async () => !isThinking((await key.ask("GET seat?since=1000000")).answer),
      `the computer in ${game}`,
    );
  }
  insist((await world.host.metric('games{status="suspended"}')) === 0, "A game is suspended.");
}

async function insistLegal(link, what, text) {
  const { ok, answer } = await link.ask("POST seat/preview", { step: link.view.prompt.step, text });
  insist(
    ok,
    `Somebody is awaited whose ${what}, “${text}”, is refused: ${link.seat}. ${answer.message}`,
  );
}

async function hasAWayOn(link, chance) {
  const { prompt, options } = link.view;
  insist(prompt, `Somebody is awaited and asked nothing: ${link.seat}.`);
  await insistLegal(link, "default", prompt.default);
  if (options.suggestions !== "on" || !chance.percent(link.view.team ? 50 : 10)) return;
  const { ok, answer } = await link.ask("GET seat/suggestion");
  insist(ok, `Somebody is awaited whose suggestion is refused: ${link.seat}. ${answer.message}`);
  await insistLegal(link, "suggestion", answer.text);
}

/** It can be told only while every seat of the side is taken and can be seen. */
function somebodyIsAwaited({ game, side, view }) {
  const team = game.seats.filter((seat) => seat.side === side && seat.facts.state !== "gone");
  if (!view.waiting_for.includes(side) || !team.every((seat) => seat.view)) return;
  insist(
    team.some((seat) => seat.view.awaited),
    `The ${side} side is waited for in ${game}, but none of its people is.`,
  );
}

export async function gamesCanGoOn(world) {
  for (const seat of world.seats.filter(
    ({ view }) => view?.status === "playing" && view.role !== "umpire",
  )) {
    somebodyIsAwaited(seat);
    const link = seat.keys.find(({ kind, isAlive }) => kind === "link" && isAlive);
    if (seat.view.awaited && !isDeepStrictEqual(seat.view, seat.lastView))
      await hasAWayOn(link, world.chance);
  }
}
