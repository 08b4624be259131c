// Games that differ only in a secret must look the same to everyone who may not know it.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { startGame } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import { fords, recruit, rule, umpiredCampaign } from "../support/people.js";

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

describe("twin games with an umpire and teams", () => {
  const server = serverForSuite();

  /** All that Blue's two people and a spectator get, while `meddle` is done on each of two turns. */
  async function toldOf(meddle) {
    const seats = await umpiredCampaign(server, fords(), { seed: "twins" });
    const { red, blue, umpire } = seats;
    await rule(umpire, "put Rifles at Mill Ford\nshow Mill Ford to blue");
    const onlookers = [blue, await blue.spectator()];
    const sockets = await Promise.all(onlookers.map((each) => each.connect()));
    const answers = [];
    for (const turn of [1, 2]) {
      await meddle(seats, turn);
      const member = await recruit(blue, `Member ${turn}`);
      answers.push(member.member, await member.view(), await blue.get("suggestion"));
      for (const number of [0, 1, 2, 10, 12])
        answers.push(await blue.try("DELETE", `seat/team/${number}`));
      await member.order("hold");
      await red.post("order", { id: `turn ${turn}`, step: turn, text: "hold", for_absent: true });
    }
    for (const socket of sockets) await socket.ask({ type: "ping" });
    for (const each of onlookers) answers.push(await each.view(), await each.get("history"));
    const { game, scenario } = await blue.view();
    return JSON.stringify([sockets.map(({ frames }) => frames), answers], null, 1)
      .replaceAll(game, "GAME")
      .replaceAll(scenario, "SCENARIO");
  }

  const hidden = {
    async "that a team is formed, talks, seals its parts and breaks up"({ red }) {
      const fay = await recruit(red, "Fay", ["First Brigade"]);
      await fay.post("chat", { text: "The ford?", to: "team" });
      await fay.order("move Guards to Long Acre");
      await fay.post("link");
      await red.try("DELETE", `seat/team/${fay.member}`);
    },
    async "that the umpire and the other side write to each other"({ red, umpire }) {
      await umpire.post("chat", { text: "Your spy is back", to: "red" });
      await red.post("chat", { text: "Thank you", to: "umpire" });
    },
    async "rulings out of sight"({ umpire }, turn) {
      for (const text of [
        "set Guards to 40",
        "put Wagons at Cattle Ford",
        "award 3 to red",
        "show Holt to red",
        `give Cattle Ford to ${turn === 1 ? "red" : "nobody"}`,
        `add leader to red at Ashby called Spy ${turn}`,
        `remove Spy ${turn}`,
      ])
        await rule(umpire, text);
    },
  };
  for (const [secret, meddle] of Object.entries(hidden))
    it(`hide ${secret}`, async () => assert.equal(await toldOf(meddle), await toldOf(() => {})));

  it("do differ when a ruling is made in sight", async () => {
    assert.notEqual(
      await toldOf(({ umpire }) => rule(umpire, "put Wagons at Mill Ford")),
      await toldOf(() => {}),
    );
  });
});
