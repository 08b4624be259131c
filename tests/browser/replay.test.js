import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { stageForSuite } from "../support/browser.js";
import { createGame, playToTheEnd } from "../support/client.js";

const games = [
  ["lincolnshire", "royalist", { battles: "quick", length: "short" }, ".unit"],
  ["montrose", "covenant", { battles: "quick", covenanters: "hunt" }, ".banner-piece"],
  ["sea-war", "french", { battles: "quick" }, ".hull"],
  ["lexington", "crown", { mission: "retreat" }, ".man"],
];

describe("each game's board", () => {
  const { server, visit } = stageForSuite();

  for (const [scenario, side, options, pieces] of games) {
    it(`of ${scenario} is drawn before the start, and for a spectator at every moment of a replay`, async (t) => {
      const host = await visit(t, `${server.url}/#/new/${scenario}`);
      await host.page.getByLabel("Your name").fill("Anne");
      await host.inspect(`${scenario}-new-game`);
      await host.page.locator(".side-card").first().click();
      await host.sees("Invite your opponent");

      const seat = await createGame(server, {
        scenario,
        side,
        options,
        opponent: "computer",
        seed: "again",
      });
      const { outcome } = await playToTheEnd(seat);
      const watcher = await visit(t, `${server.url}/#/watch/${(await seat.spectator()).token}`);
      await watcher.sees(outcome.reason);
      await watcher.press("Replay with the fog lifted");
      const pictures = await watcher.page
        .getByLabel("Moment of the game")
        .evaluate((slider, selector) => {
          const seen = new Set();
          for (let moment = 0; moment <= Number(slider.max); moment++) {
            slider.value = moment;
            slider.dispatchEvent(new Event("input"));
            seen.add(
              [...document.querySelectorAll(selector)]
                .map((piece) => piece.closest(".slide")?.style.transform)
                .join(),
            );
          }
          return seen.size;
        }, pieces);
      assert.ok(pictures > 3, `${pictures} different boards`);
    });
  }

  it("leaves none of its styles behind for the next", async (t) => {
    const [first, next] = await Promise.all([
      createGame(server, { scenario: "lexington", side: "crown" }),
      createGame(server),
    ]);
    const anne = await visit(t, `${server.url}/#/seat/${first.token}`);
    await anne.sees("Lexington 1775");
    await anne.page.goto(`${server.url}/#/seat/${next.token}`);
    await anne.sees("Louisbourg 1745");
    assert.equal(await anne.page.locator('link[href*="lexington"]').count(), 0);
  });
});
