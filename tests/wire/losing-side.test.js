import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { play, startGame } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import { afterAQuietLanding } from "../support/sieges.js";

describe("the French, while three galleries stand", () => {
  const server = serverForSuite();

  it("are not left to hold until they have lost, and are told why", async () => {
    const seats = await afterAQuietLanding(await startGame(server, { seed: "sap" }));
    const turn = (order) => play(seats, `american: ${order}`, "french: hold");
    for (const place of [
      "Green Hill",
      "Barachois",
      "Grand Battery",
      "North-East Harbour",
      "Lighthouse Point",
    ])
      await turn(`move all to ${place}`);
    for (const site of ["green-hill", "barachois", "grand-battery"]) {
      const isDug = async () =>
        (await seats.french.view()).board.places.find(({ id }) => id === site).galleries;
      while (!(await isDug())) await turn(`gallery ${site}`);
    }
    const before = (await seats.french.view()).board.turn;
    assert.ok(before < 16, `the galleries took until turn ${before}`);
    await play(
      seats,
      "american: hold until something happens",
      "french: hold until something happens",
    );
    const { board, awaited, news, log } = await seats.french.view();
    assert.deepEqual([board.turn, awaited], [before + 1, true]);
    assert.match(log.find(({ n }) => n === news.line).text, /^Your order stops. You are losing/);
  });
});
