// The games that the benchmark plays. Each is a practice game, so its orders fit it every time.

import assert from "node:assert/strict";
import { startGame } from "../support/client.js";

/** Every build has it, so any two can play the same games. */
export const siege = { scenario: "louisbourg", side: "american", rules_version: 1 };
export const seedOf = (script) => `bench ${script}`;

/** The computer plays both sides. Gives each turn's orders, and the views that reveal them. */
export async function recordScript(server, script, request = siege) {
  const game = await startGame(server, { ...request, seed: seedOf(script) });
  const seats = Object.values(game);
  const turns = [];
  const lastLines = [0, 0];
  const look = async (seat, index) => {
    const { answer } = await seat.try("GET", `seat?since=${lastLines[index]}`);
    lastLines[index] = answer.log.at(-1)?.n ?? lastLines[index];
    return answer;
  };
  for (let views = await Promise.all(seats.map(look)); !views[0].outcome;) {
    const orders = await Promise.all(
      views.map(async ({ prompt }, index) => {
        if (!prompt) return null;
        return { step: prompt.step, text: (await seats[index].get("suggestion")).text };
      }),
    );
    assert.ok(orders.some(Boolean));
    for (const [index, order] of orders.entries()) if (order) await seats[index].order(order.text);
    views = await Promise.all(seats.map(look));
    turns.push({ orders, views });
  }
  return turns;
}
