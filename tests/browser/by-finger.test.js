// Each game from start to end on a phone, by taps at points on the screen, with suggestions off.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { createGame } from "../support/client.js";
import { assertFitsAPhone } from "../support/screens.js";

const cell = (square) => [square.charCodeAt(0), Number(square.slice(1))];
const apart = (one, other) =>
  Math.hypot(cell(one)[0] - cell(other)[0], cell(one)[1] - cell(other)[1]);
const nearest = (squares, goal) => [...squares].sort((a, b) => apart(a, goal) - apart(b, goal))[0];
const litSquares = async ({ page }) =>
  (
    await page
      .locator(".map:visible [data-lit]")
      .evaluateAll((all) => all.map((each) => each.dataset.key))
  ).map((key) => key.replace("square-", ""));

describe("on a phone, by finger", () => {
  const { server, follow } = stageForSuite();

  /** `turn` makes each order, and may return a name for the screen, which is then measured once. */
  async function playOut(t, { options, ...request }, turn) {
    const seat = await createGame(server, {
      ...request,
      opponent: "computer",
      options: { ...options, suggestions: "off" },
    });
    const anne = await follow(t, seat, { ...phone, newcomer: true });
    await anne.sees("How you win");
    await anne.inspect(`${request.scenario}-first`);
    await anne.press("To the map");
    const screens = new Set();
    let view = await anne.askedAfter(0);
    while (!view.outcome) {
      const screen = await turn(anne, view);
      await anne.page.locator(".seal:enabled").waitFor();
      if (screen && !screens.has(screen))
        await assertFitsAPhone(anne, `${request.scenario}-${screen}`);
      screens.add(screen);
      await anne.seal();
      view = await anne.askedAfter(view.prompt.step);
      if (await anne.button("Dismiss").isVisible()) await anne.press("Dismiss");
    }
    await anne.page.locator(".headline", { hasText: view.outcome.reason }).waitFor();
    await assertFitsAPhone(anne, `${request.scenario}-end`);
    return screens;
  }

  /** Two units close with the enemy or attack, and the rest advance. */
  async function fightABattle(anne, { board: { battle }, side }) {
    if (await anne.button(/^Onward/).isVisible()) await anne.press(/^Onward/);
    if (await anne.button(/^To battle/).isVisible()) await anne.press(/^To battle/);
    if (battle.phase === "set_up") return anne.press("Hold").then(() => "set-up");
    const [own, enemies] = [true, false].map((ours) =>
      battle.units.filter((unit) => unit.square && (unit.side === side) === ours),
    );
    const unit = own.find(({ profile }) => profile.move > 0 && profile.arm !== "gun");
    if (!unit) return anne.press("Hold");
    await anne.page.locator(".order-words", { hasText: "Nothing is ordered" }).waitFor();
    await anne.pick(`${side}-${unit.id}`);
    await anne.page.locator(".unit-card").waitFor();
    const ringed = anne.page.locator(".opening");
    const squares = await litSquares(anne);
    if ((await ringed.count()) > 0) await anne.pick(ringed.first().locator("circle"));
    else if (squares.length > 0 && enemies.length > 0)
      await anne.pick(`square-${nearest(squares, enemies[0].square)}`);
    else await anne.press("Hold");
    return battle.turn > 2 ? "battle" : undefined;
  }

  it("Louisbourg is besieged", async (t) => {
    const road = ["white-point", "green-hill"];
    const screens = await playOut(
      t,
      { scenario: "louisbourg", side: "american", seed: "thumbs" },
      async (anne, { prompt, board }) => {
        const offers = (verb) => prompt.choices.find((choice) => choice.verb === verb);
        if (offers("land")) return anne.pick(`place-${road[0]}`).then(() => "landing");
        if (offers("stand")) return anne.press("Stand").then(() => "contact");
        if (offers("retreat")) return anne.pick(`place-${offers("retreat").fields[0].options[0]}`);
        const [from, to] =
          offers("move")
            ?.fields.slice(1)
            .map(({ options }) => options) ?? [];
        if (!from || board.turn > 7)
          return anne.tap(
            offers("gallery") ? anne.button(/^Gallery at[^:]*$/).first() : anne.button("Hold"),
          );
        await anne.pick(`place-${from[0]}`);
        await anne.pick(`place-${to.find((place) => road.includes(place)) ?? to[0]}`);
        await anne.orderReads(/^Move /);
        return "march";
      },
    );
    assert.ok(screens.has("march"));
  });

  it("Lincolnshire's battle is fought", async (t) => {
    const request = {
      scenario: "lincolnshire",
      side: "parliament",
      seed: "thumbs",
      options: { length: "battle" },
    };
    assert.ok((await playOut(t, request, fightABattle)).has("battle"));
  });

  it("Montrose marches on the towns", async (t) => {
    const screens = await playOut(
      t,
      { scenario: "montrose", side: "royalist", seed: "thumbs" },
      async (anne, view) => {
        if (view.board.battle) return fightABattle(anne, view);
        if (await anne.button(/^Onward/).isVisible()) await anne.press(/^Onward/);
        await anne.page.locator(".map:visible [data-lit]").first().waitFor();
        const goal = ["g8", "h7", "j4", "d2"].find((town) => !view.board.taken.includes(town));
        await anne.pick(`square-${nearest(await litSquares(anne), goal)}`);
        return "march";
      },
    );
    assert.ok(screens.has("march") && screens.has("battle"));
  });

  it("the sea war is sailed", async (t) => {
    const request = {
      scenario: "sea-war",
      side: "british",
      seed: "thumbs",
      options: { spots: "7" },
    };
    const screens = await playOut(
      t,
      request,
      async (anne, { prompt, board: { battle, results } }) => {
        if (await anne.button(/^Onward/).isVisible()) await anne.press(/^Onward/);
        const offers = (verb) => prompt.choices.find((choice) => choice.verb === verb);
        if (offers("fight"))
          return anne
            .press(
              results.length === 0
                ? "Fight"
                : offers("decline")
                  ? "Decline"
                  : "Let the computer fight",
            )
            .then(() => "chart");
        const ship = offers("sail")?.fields[0].options[0];
        const enemy = battle.ships.find(({ side, fate }) => side === "french" && fate === "afloat");
        if (!ship) return anne.press("Hold");
        await anne.pick(`ship-${ship}`);
        await anne.page.locator(".unit-card").waitFor();
        const squares = await litSquares(anne);
        if (squares.length > 0) await anne.pick(`square-${nearest(squares, enemy.square)}`);
        await anne.pick(`ship-${enemy.id}`);
        await anne.press(/^Fire at/, anne.page.locator("dialog.which"));
        await anne.orderReads(/fires at/);
        return battle.turn > 3 ? "action" : undefined;
      },
    );
    assert.ok(screens.has("action"));
  });

  it("Lexington's farm is fought for", async (t) => {
    const screens = await playOut(
      t,
      { scenario: "lexington", side: "rebel", seed: "patriots" },
      async (anne, { board, prompt }) => {
        if (board.turn === 0) {
          await anne.press("All");
          await anne.pickPoint(950, 620);
          return anne.orderReads(/will run to the Farmyard/).then(() => "set-up");
        }
        const own = prompt.choices.find(({ verb }) => verb === "run")?.fields[0].options.at(-1);
        const enemy = board.men
          .slice(0, 16)
          .find((man) => man.figure && man.wound !== "dead" && !man.seen_on && !man.target);
        if (!own || !enemy) return anne.press("Hold");
        await anne.pick(`man-${own}`);
        await anne.page.locator(`.selected[data-key="man-${own}"]`).waitFor();
        await anne.pick(`man-${enemy.id}`);
        await anne.page.locator(".aim").first().waitFor({ state: "attached" });
        return board.shots.length > 12 ? "fight" : undefined;
      },
    );
    assert.ok(screens.has("fight"));
  });
});
