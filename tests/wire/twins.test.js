// Games that differ only in a secret must look the same to everyone who may not know it.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { startGame } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";

describe("twin games", () => {
  const server = serverForSuite();

  /** Every frame, refusal, suggestion and history that the American and a spectator get. */
  async function toldOf(orders, options) {
    const seats = await startGame(server, { seed: "twins", options });
    const onlookers = [seats.american, await seats.american.spectator()];
    const sockets = await Promise.all(onlookers.map((each) => each.connect()));
    const answers = [];
    for (const [index, order] of orders.entries()) {
      const [side, text] = order.split(/: (.*)/s);
      if (side === "french") {
        await (text.startsWith("note")
          ? seats.french.try("PUT", "seat/notes", { text })
          : seats.french.order(text));
        continue;
      }
      const { step } = (await seats.american.view()).prompt;
      answers.push(await seats.american.get("suggestion"));
      answers.push(
        await seats.american.try("POST", "seat/preview", {
          step,
          text: "move karrer, decoy-3 to white-point",
        }),
      );
      await sockets[0].ask({ type: "order", id: String(step), step, text });
      assert.equal(
        sockets[0].messages.findLast(({ type }) => type !== "view").type,
        "ack",
        `order ${index}`,
      );
    }
    for (const socket of sockets) await socket.ask({ type: "ping" });
    for (const each of onlookers) answers.push(await each.view(), await each.get("history"));
    return JSON.stringify([sockets.map(({ frames }) => frames), answers], null, 1).replaceAll(
      seats.american.game,
      "GAME",
    );
  }

  const campaign = ({ atGreenHill, mover }) => [
    `french: deploy ${atGreenHill} at green-hill; deploy ${mover} at back-woods`,
    "french: move all from back-woods to grand-battery",
    "american: land flat-point",
    "american: move all from flat-point to green-hill",
    "french: hold",
    "french: retreat to barachois",
    "french: hold",
    "american: gallery green-hill",
  ];
  const usual = campaign({ atGreenHill: "decoy-1, decoy-2", mover: "beaubassin, karrer" });

  it("hide where the decoys lie", async () => {
    const other = campaign({ atGreenHill: "marines-1, du-chambon", mover: "decoy-3, decoy-1" });
    assert.equal(await toldOf(other), await toldOf(usual));
  });

  it("hide what was sealed, how often it was revised, standing orders and notes", async () => {
    const [deploy, ...rest] = usual;
    const dithering = [
      deploy,
      "french: hold",
      "french: note to self",
      "french: move all from louisbourg to white-point",
      `${rest[0]}; break off at 20; on contact at louisbourg retreat`,
      ...rest.slice(1),
    ];
    assert.equal(await toldOf(dithering), await toldOf(usual));
  });

  it("hide, in double-blind, all that happens out of sight", async () => {
    const blind = (deploy, move) =>
      toldOf(
        [
          `french: ${deploy}`,
          `french: ${move}`,
          "american: land freshwater-cove",
          "french: hold",
          "american: hold",
        ],
        { fog: "double-blind" },
      );
    assert.equal(
      await blind("deploy all at island-battery", "move all to lighthouse-point"),
      await blind("hold", "hold"),
    );
  });

  it("do differ when something that can be seen differs", async () => {
    assert.notEqual(
      await toldOf(campaign({ atGreenHill: "decoy-1", mover: "beaubassin, karrer" })),
      await toldOf(usual),
    );
  });
});
