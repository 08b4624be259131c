// Openings of Louisbourg. Each takes both seats, by side, and gives them back.

import { play } from "./client.js";

/** The Americans are ashore at Flat Point, and it is turn 2. */
export async function afterAQuietLanding(seats) {
  await play(seats, "french: hold", "french: hold", "american: land flat-point");
  return seats;
}

/** Karrer stands on the beach. */
export async function atAnOpposedLanding(seats) {
  await play(
    seats,
    "french: deploy karrer at flat-point; on contact stand",
    "french: hold",
    "american: land flat-point; on contact stand",
  );
  return seats;
}

/** These counters hold Green Hill against the whole army. */
export async function atGreenHill(seats, defenders) {
  await play(
    seats,
    `french: deploy ${defenders} at green-hill; on contact stand`,
    "french: hold",
    "american: land flat-point; on contact stand",
    "french: hold",
    "american: move all to green-hill",
  );
  return seats;
}
