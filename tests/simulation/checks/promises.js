// What was acknowledged is there.

import { isDeepStrictEqual } from "node:util";
import { insist } from "../faults.js";

function logOnlyGrows(seat) {
  const log = seat.view.log.map(({ text }) => text);
  const lost = seat.facts.log.find((text, index) => text !== log[index]);
  insist(lost === undefined, `A line has gone from the log of ${seat}: ${lost}`);
  seat.facts.log = log;
}

/** A crash may give some time back. */
function isUnchanged(seat) {
  const { view, lastView } = seat;
  const fields = Object.keys({ ...view, ...lastView }).filter((field) => field !== "clocks");
  const changed = fields.filter((field) => !isDeepStrictEqual(view[field], lastView[field]));
  insist(
    changed.length === 0,
    `An act that should change nothing has changed ${changed} for ${seat}.`,
  );
}

async function notesAreKept(seat) {
  const link = seat.keys.find(({ kind, isAlive }) => kind === "link" && isAlive);
  insist(
    (await link.ask("GET seat/notes")).answer.text === seat.facts.notes,
    `The notes of ${seat} have changed.`,
  );
}

export async function acknowledgedThingsAreThere(world) {
  const seats = world.seats.filter(({ view }) => view);
  for (const seat of seats) {
    logOnlyGrows(seat);
    if (world.nothingChanges && seat.lastView) isUnchanged(seat);
  }
  await Promise.all(
    seats.filter(({ game }) => game.seats.some(({ facts }) => facts.notes)).map(notesAreKept),
  );
  for (const game of world.games) {
    for (const { seat, topic, holds, step } of [
      ...game.facts.promises,
      ...game.expectations.splice(0),
    ])
      insist(
        !seat.view || holds(seat.view),
        `What was acknowledged in act ${step} is not there for ${seat}: ${topic}.`,
      );
  }
}
