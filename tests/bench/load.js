// Plays scripts on a server. Both players of a game seal at the same instant.

import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { cpuOf, percentile } from "./gauges.js";

/** A game with both its sockets open. */
class Game {
  #next = 0;
  #awaited = 0;
  #revealed = null;
  bytes = 0;

  constructor(seats, turns) {
    Object.assign(this, { seats, turns });
    for (const seat of seats) {
      seat.onView = (view) => {
        this.bytes += view.length;
        this.lastView = view;
        assert.ok(this.#awaited > 0, "a view came that no order had caused");
        if (--this.#awaited === 0) this.#revealed(performance.now());
      };
    }
  }

  get over() {
    return this.#next === this.turns.length;
  }

  /** Gives the number of orders, and the milliseconds from the second to both reveals. */
  async playTurn() {
    const { orders } = this.turns[this.#next++];
    const count = orders.filter(Boolean).length;
    // Each order changes what both players see.
    this.#awaited = 2 * count;
    const revealed = new Promise((done) => (this.#revealed = done));
    let sealedAt = 0;
    for (const [seat, order] of orders.entries()) {
      if (!order) continue;
      sealedAt = performance.now();
      this.seats[seat].order(order);
    }
    return { count, wait: (await revealed) - sealedAt };
  }

  async playTurns(count) {
    for (let turn = 0; turn < count && !this.over; turn++) await this.playTurn();
  }

  close() {
    if (this.over) assert.ok(this.lastView.includes(this.turns.at(-1).views[0].outcome.reason));
    for (const seat of this.seats) seat.close();
  }
}

export async function openGames(contender, server, scripts, count) {
  const games = [];
  let taken = 0;
  const openMore = async () => {
    while (taken < count) {
      const script = taken++ % scripts.length;
      games.push(new Game(await contender.openGame(server, script), scripts[script]));
    }
  };
  await Promise.all(Array.from({ length: 16 }, openMore));
  return games;
}

/** Lets one caller through for each `1 / rate` of a second that it asks for. */
function metronome(rate) {
  let due = performance.now();
  return async (beats) => {
    const mine = due;
    due += (1000 * beats) / rate;
    if (mine > performance.now()) await pause(mine - performance.now());
  };
}

/**
 * Plays sets of games to their ends, as fast as it can or at `rate` orders a second. Only play is
 * measured: making the games and opening their sockets is not.
 */
export async function play(contender, server, scripts, { games, sets = 1, rate }) {
  const total = { orders: 0, cpu: 0, time: 0, bytes: 0 };
  const waits = [];
  for (let set = 0; set < sets; set++) {
    const open = await openGames(contender, server, scripts, games);
    // Now, and not in the middle, where the pause would be counted against the server.
    globalThis.gc();
    const beat = rate && metronome(rate);
    const [cpu, time] = [cpuOf(server), performance.now()];
    const playOut = async (game) => {
      for (const { orders } of game.turns) {
        if (beat) await beat(orders.filter(Boolean).length);
        const { count, wait } = await game.playTurn();
        total.orders += count;
        waits.push(wait);
      }
      total.bytes += game.bytes;
    };
    await Promise.all(open.map(playOut));
    total.time += performance.now() - time;
    total.cpu += cpuOf(server) - cpu;
    for (const game of open) game.close();
  }
  return {
    cpu: total.cpu / total.orders,
    rate: (1000 * total.orders) / total.time,
    p50: percentile(waits, 50),
    p99: percentile(waits, 99),
    view: total.bytes / total.orders / 2,
  };
}

/** Keeps our computer player thinking without a break, in games of its own, while `work` runs. */
export async function whileComputersThink(server, work) {
  // On another thread, so that their views are not parsed while a reveal waits to be timed.
  const opponents = new Worker(new URL("opponents.js", import.meta.url), {
    workerData: { url: server.url },
    execArgv: [],
  });
  await once(opponents, "message");
  let answers = 0;
  opponents.on("message", () => answers++);
  const result = await work();
  await opponents.terminate();
  return { ...result, answers };
}
