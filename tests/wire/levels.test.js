import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertRefused, call, createGame, playToTheEnd, Seat } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import { runCommand } from "../support/server.js";

describe("the computer’s level", () => {
  const server = serverForSuite();
  const request = { scenario: "lexington", side: "crown", opponent: "computer", seed: "levels" };

  async function ordersAt(level) {
    const seat = await createGame(server, { ...request, level });
    await playToTheEnd(seat, ({ board }) =>
      board.turn === 1 ? "run all to the Farmyard" : "hold",
    );
    return JSON.stringify((await seat.get("record")).events.map(({ orders }) => orders));
  }

  it("changes its orders, and is normal unless another is asked for", async () => {
    const [unsaid, ...games] = await Promise.all(
      [undefined, "easy", "normal", "strong"].map(ordersAt),
    );
    assert.equal(new Set(games).size, 3);
    assert.equal(unsaid, games[1]);
  });

  it("outlasts a restart and a rematch", async () => {
    const seat = await createGame(server, { ...request, level: "strong" });
    await seat.post("resign");
    await server.restart();
    assert.equal((await new Seat(server, await seat.post("rematch")).view()).level, "strong");
  });

  it("is refused with the choices, if there is no such level", async () => {
    const body = JSON.stringify({ ...request, name: "Abigail", level: "reflex" });
    await assertRefused(
      call(server, "POST", "games", { body }),
      400,
      "bad_request",
      /easy.*normal.*strong/,
    );
  });

  it("is given to simulate, where strong beats easy", () => {
    const wins = (crown, rebel) =>
      JSON.parse(
        runCommand([
          "simulate",
          "lexington",
          "--games",
          "20",
          "--seed",
          "levels",
          "--json",
          "--player",
          `crown=${crown}`,
          "--player",
          `rebel=${rebel}`,
        ]).stdout,
      ).wins;
    assert.ok(wins("strong", "easy").crown > 14 && wins("easy", "strong").rebel > 14);
    assert.deepEqual(wins("computer", "easy"), wins("normal", "easy"));
  });
});
