import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { createGame, startGame } from "../support/client.js";

const scenario = "montrose";

describe("Montrose in the browser", () => {
  const { server, visit, sit, follow } = stageForSuite();

  it("has a solo campaign played to its end by clicking", async (t) => {
    const seat = await createGame(server, {
      scenario,
      side: "royalist",
      opponent: "computer",
      seed: "annus mirabilis",
    });
    const anne = await follow(t, seat);
    const inspected = new Set();
    const inspect = async (name) => {
      if (inspected.has(name)) return;
      inspected.add(name);
      await anne.inspect(`montrose-${name}`);
    };
    let view = await anne.askedAfter(0);
    while (!view.outcome) {
      if (view.board.battle) {
        await anne.press("Let the computer fight");
        await anne.orderReads("The computer fights the rest");
        await inspect("battle");
      } else {
        if (view.board.previous) await anne.pick("pane-campaign");
        const [{ arguments: march }] = (await seat.get("suggestion")).commands;
        const squares = [march.square, march.then].flatMap((step) => step?.ids ?? []);
        for (const square of squares) await anne.pick(`square-${square}`);
        if (squares.length === 0) await anne.press("Hold");
        await anne.orderReads(squares.at(-1)?.toUpperCase() ?? "Stay where you are");
        assert.equal(
          await anne.page.locator(".royalist .bases i").count(),
          view.board.montrose.regiments.reduce((sum, { bases }) => sum + bases, 0),
        );
        if (view.board.taken.length > 1) await inspect("march");
        if (view.board.montrose.route.length > 0) await inspect("mountains");
      }
      await anne.seal();
      view = await anne.askedAfter(view.prompt.step);
    }
    await anne.sees(view.outcome.reason);
    assert.ok(inspected.has("battle") && inspected.has("march"));
    await inspect("ending");
  });

  it("is a hunt between two people, who see only what their scouts do", async (t) => {
    const host = await visit(t, `${server.url}/#/new/montrose`);
    assert.equal(await host.page.getByLabel("The Covenanters").inputValue(), "hunt");
    const seats = await startGame(server, { scenario, side: "royalist", seed: "hunt" });
    const [anne, ben] = await Promise.all([
      sit(t, seats.royalist, phone),
      follow(t, seats.covenant),
    ]);
    const { prompt, board } = await ben.askedAfter(0);
    const last = board.armies.at(-1).commander;
    const [square] = prompt.choices.findLast(({ verb }) => verb === "march").fields[1].options;
    await ben.pick(`army-${last}`);
    await ben.pick(`square-${square}`);
    await ben.orderReads(square.toUpperCase());
    await ben.inspect("montrose-hunter");
    await ben.seal();
    await anne.press("Mountains at D6");
    await anne.seal("March to the mountains at D6.");
    await anne.tap(anne.page.locator(".headline"));
    await anne.sees("Montrose takes to the mountains at D6.");
    await anne.press("Back to the map");
    await anne.inspect("montrose-hunted");
    await ben.askedAfter(1);
    assert.equal(await ben.page.locator(".event-card").count(), 0);
    assert.match(
      await ben.page.locator('[data-key="army-montrose"]').getAttribute("aria-label"),
      /seen on turn \d at Blair Castle/,
    );
  });
});
