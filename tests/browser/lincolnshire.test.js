import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { stageForSuite } from "../support/browser.js";
import { createGame, startGame } from "../support/client.js";

const scenario = "lincolnshire";

describe("Lincolnshire in the browser", () => {
  const { server, sit, follow } = stageForSuite();

  it(`has a battle fought to its end by clicking`, async (t) => {
    const options = { length: "short" };
    const seat = await createGame(server, {
      scenario,
      side: "parliament",
      opponent: "computer",
      seed: "clicks",
      options,
    });
    const anne = await follow(t, seat);
    await anne.sees("Ancaster Heath: set up to");
    await anne.inspect("lincolnshire-board");
    await anne.press(/^To battle/);
    await anne.pick("parliament-gun-1");
    await anne.sees("Pick an enemy to aim at it");
    await anne.pick("royalist-foot-1");
    await anne.orderReads("aims at Royalist Foot 1");
    await anne.inspect("lincolnshire-set-up");
    await anne.seal();

    let view = await anne.askedAfter(1);
    await anne.pick("parliament-horse-1");
    const square = anne.page.locator(".reach").first();
    const name = (await square.getAttribute("aria-label")).replace("Go to ", "");
    await square.click();
    await anne.press("Stand fast");
    await anne.orderReads(new RegExp(`Horse 1 moves to ${name}.*Horse 1 will stand fast`));
    await anne.press("Cancel its orders");
    await anne.orderReads("Nothing is ordered yet");

    const attacks = new Set();
    while (view.board.results.length === 0) {
      await anne.press("Advance 1");
      const { plan } = await seat.post("preview", { step: view.prompt.step, text: "hold" });
      const ready = plan.units.find(({ openings }) =>
        openings?.some(({ verb }) => verb === "charge"),
      );
      if (ready) {
        await anne.press("Advance 1");
        await anne.orderReads("Nothing is ordered yet");
        await anne.pick(`chip-${ready.id}`);
        await anne.page
          .getByRole("button", { name: /^Charge .*to hit.*to be hit/ })
          .first()
          .click();
        await anne.orderReads(/charges Royalist .* to be hit/);
        if (attacks.size === 0) await anne.inspect("lincolnshire-charge");
        attacks.add(ready.id);
      }
      await anne.seal();
      view = await anne.askedAfter(view.prompt.step);
      if (view.board.battle.turn === 4) await anne.inspect("lincolnshire-battle");
    }
    assert.ok(attacks.size > 0);
    await anne.page.locator(".verdict", { hasText: "victory" }).waitFor();
    await anne.sees(/charges Royalist .* and rolls \d/);
    await anne.inspect("lincolnshire-verdict");
    await anne.press("Armies");
    await anne.sees("Long guns that reach across the field");
    await anne.inspect("lincolnshire-armies");
    await anne.press("Close");
    await anne.sees("The board shows the last battle.");
    await anne.press(/^Onward/);
    await anne.page.locator(".tally li", { hasText: /Ancaster Heath.*2 points/ }).waitFor();
    await anne.press("Rest");
    await anne.seal("keep no regiment");
    view = await anne.askedAfter(view.prompt.step);

    await anne.press("Let the computer fight");
    await anne.press("Bold");
    await anne.seal("as a general who is bold");
    view = await anne.askedAfter(view.prompt.step);
    assert.equal(view.board.results.length, 2);
  });

  it("acts out the enemy's turn with its dice, and shows the rules of the battle", async (t) => {
    const seat = await createGame(server, {
      scenario,
      side: "royalist",
      opponent: "computer",
      seed: "watch",
      options: { length: "battle" },
    });
    const anne = await sit(t, seat);
    await anne.page.emulateMedia({ reducedMotion: "no-preference" });
    await anne.hold();
    await anne.page.locator(".deeds.live .die").first().waitFor();
    await anne.page.locator(".deeds:not(.live)").waitFor({ state: "attached" });
    await anne.press("Rules");
    await anne.sees("Guns in close combat");
  });

  it("has earthworks sited, and a battle fought on the table", async (t) => {
    const seats = await startGame(server, {
      scenario,
      side: "royalist",
      seed: "works",
      options: { battles: "tabletop" },
    });
    const views = await Promise.all(Object.values(seats).map((seat) => seat.view()));
    const { side, prompt } = views.find((view) =>
      view.prompt.choices.some(({ verb }) => verb === "dig"),
    );
    const other = Object.values(seats).find((seat) => seat.side !== side);
    const site = prompt.choices
      .find(({ verb }) => verb === "dig")
      .fields[0].options.at(-6)
      .toUpperCase();
    const anne = await sit(t, seats[side]);
    await anne.sees("Site the earthworks");
    await anne.inspect("lincolnshire-full-board");
    await anne.press("Site the earthworks");
    await anne.press(`Dig at ${site}`);
    await anne.orderReads(`Earthworks at ${site}`);
    await anne.inspect("lincolnshire-dig");
    await anne.seal();
    await other.order("hold");
    await anne.sees("The battle of Ancaster Heath");
    assert.equal(
      await anne.page.locator(".deployment .unit").count(),
      views[0].board.battle.units.length,
    );
    await anne.page.getByLabel("Royalist victory").check();
    await anne.press("Enter this result");
    await anne.sees("You have entered a result");
    await other.order("confirm");
    await anne.sees(/The score is Parliament [01], Royalist [23]\./);
  });
});
