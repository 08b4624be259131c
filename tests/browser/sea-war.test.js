import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { stageForSuite } from "../support/browser.js";
import { createGame, startGame } from "../support/client.js";

const scenario = "sea-war";

describe("the sea war in the browser", () => {
  const { server, sit, follow } = stageForSuite();

  it("has a battle fought by clicking, and its prize sailed into the next", async (t) => {
    const { british, french } = await startGame(server, {
      scenario,
      side: "british",
      seed: "prize 44",
    });
    const anne = await follow(t, british);
    let view = await anne.askedAfter(0);
    await anne.press("Fight");
    await anne.seal("Clear for action.");
    await french.order("fight");

    view = await anne.askedAfter(view.prompt.step);
    await anne.pick("ship-victory");
    await anne.page.locator(".reach").last().click();
    await anne.press("All");
    await anne.page.locator('[data-key="line"][aria-pressed="true"]').waitFor();
    await anne.orderReads("Victory sails to");
    assert.ok((await anne.page.locator(".arc").count()) > 0);
    await anne.inspect("sea-war-line");
    await anne.press("Cancel all orders");

    // The French lie still until they are crippled, and the British take the computer's advice.
    while (view.board.results.length === 0) {
      for (const { verb, arguments: given } of (await british.get("suggestion")).commands) {
        if (verb !== "sail") continue;
        await anne.pick(`chip-${given.ship.ids[0]}`);
        const square = anne.page.locator(`[data-key="square-${given.square.ids[0]}"]`);
        await ((await square.count()) > 0 ? anne.pick(square) : anne.press("Heave to"));
        await anne.orderReads(
          new RegExp(`${given.ship.ids[0]} (sails to|lies at) ${given.square.ids[0]}`, "i"),
        );
        await anne.pick(`heading-${given.heading.ids[0]}`);
        await anne.page
          .locator(`[data-key="heading-${given.heading.ids[0]}"][aria-pressed="true"]`)
          .waitFor();
      }
      if (!(await anne.page.getByLabel("Order text").inputValue())) await anne.press("Hold");
      await anne.seal();
      const crippled = view.board.battle.ships.some(({ side, dead }) => side === "french" && dead);
      await french.order(crippled ? "flee all" : "hold");
      view = await anne.askedAfter(view.prompt.step);
      if (view.board.battle.turn === 4) await anne.inspect("sea-war-action");
    }
    await anne.page.locator(".verdict", { hasText: "British victory" }).waitFor();
    await anne.press(/^Onward/);
    await anne.page.locator(".fleet.british .fighting", { hasText: "prize" }).first().waitFor();
    await anne.inspect("sea-war-chart");
    await anne.press(/^To /);
    await anne.page.locator('.ship.british [data-key="ship-bucentaure"]').waitFor();
  });

  it("keeps a typed squadron together when the order is then changed by clicking", async (t) => {
    const { british, french } = await startGame(server, {
      scenario,
      side: "british",
      seed: "prize 49",
    });
    for (const seat of [british, french]) await seat.order("fight");
    const { prompt } = await british.view();
    const [leader, follower, third] = prompt.choices.flatMap(({ verb, fields }) =>
      verb === "sail" ? { id: fields[0].options[0], square: fields[1].options.at(-1) } : [],
    );
    const anne = await follow(t, british);
    await anne.page.getByText("Type the order").click();
    await anne.page
      .getByLabel("Order text")
      .fill(`flee all\nsail ${leader.id} to ${leader.square} with ${follower.id}`);
    await anne.orderReads(new RegExp(`${third.id} (flees|gets away)`, "i"));
    await anne.pick(`chip-${third.id}`);
    await anne.press("Heave to");
    await anne.orderReads(new RegExp(`${third.id} lies`, "i"));
    const text = await anne.page.getByLabel("Order text").inputValue();
    assert.deepEqual(
      text.split("\n").filter((line) => line.includes(follower.id)),
      [`sail ${leader.id} to ${leader.square} with ${follower.id}`],
    );
    await anne.page.locator(`.ordered[data-key="chip-${follower.id}"]`).waitFor();
  });

  it("shows both fleets moving together at the reveal", async (t) => {
    const { british, french } = await startGame(server, {
      scenario,
      side: "british",
      seed: "together",
    });
    for (const seat of [british, french]) await seat.order("fight");
    const anne = await follow(t, british);
    await anne.page.emulateMedia({ reducedMotion: "no-preference" });
    await anne.hold("Victory sails");
    await french.order("hold");
    await anne.page.waitForFunction(() =>
      ["british", "french"].every(
        (side) => document.querySelector(`.ship.${side}`).getAnimations().length > 0,
      ),
    );
  });

  it("takes each ship's fate from the table", async (t) => {
    const seat = await createGame(server, {
      scenario,
      side: "french",
      opponent: "computer",
      seed: "models",
      options: { battles: "tabletop" },
    });
    await seat.order("fight");
    const anne = await sit(t, seat);
    await anne.page.getByLabel("Victory: Captured").check();
    await anne.page.getByLabel("The British fled").check();
    await anne.press("Enter this result");
    await anne.sees("The French take Victory into their own fleet.");
  });
});
