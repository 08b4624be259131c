// What is lit can be clicked, and what is shown is what is ordered.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { play, startGame } from "../support/client.js";

describe("a click", () => {
  const { server, sit } = stageForSuite();

  it("at sea sails to a square that has a ship in it, boards with no broadside, and ends a flight", async (t) => {
    const seats = await startGame(server, {
      scenario: "sea-war",
      side: "british",
      seed: "prize 49",
    });
    await play(seats, "british: fight", "french: fight", "british: heave to all", "french: hold");
    const { prompt, board } = await seats.british.view();
    const [ship, square] = prompt.choices
      .filter(({ verb }) => verb === "sail")
      .flatMap(({ fields }) => fields[1].options.map((each) => [fields[0].options[0], each]))
      .find(([id, each]) =>
        board.battle.ships.some((other) => other.id !== id && other.square === each),
      );
    const enemy = board.battle.ships.find(({ side }) => side === "french");
    const anne = await sit(t, seats.british);
    await anne.pick(`ship-${ship}`);
    await anne.pick(`square-${square}`);
    await anne.orderReads(`sails to ${square.toUpperCase()}`);
    await anne.pick(`ship-${enemy.id}`);
    await anne.page
      .locator("dialog.which")
      .getByRole("button", { name: /^Board/ })
      .click();
    await anne.orderReads("Guns fire before boarders go");
    assert.doesNotMatch(await anne.page.getByLabel("Order text").inputValue(), /fire/);

    await seats.french.order("heave to all");
    await seats.british.order("heave to all; flee victory");
    await anne.pick("chip-victory");
    await anne.page.locator('[data-key="flee"][aria-pressed="true"]').waitFor();
    await anne.press("Hold");
    await anne.orderReads("Still in force: Victory to flee.");
    await anne.press("Cancel all orders");
    await anne.orderReads("Victory lies at");
  });

  it("in a battle swaps units, keeps a facing, and cancels all of a unit's orders", async (t) => {
    const seats = await startGame(server, {
      scenario: "lincolnshire",
      side: "parliament",
      seed: "clicks",
      options: { length: "battle" },
    });
    await play(seats, "parliament: stand foot 1", "royalist: stand foot 1");
    const {
      waiting_for: [side],
    } = await seats.parliament.view();
    const anne = await sit(t, seats[side]);
    await anne.pick(`${side}-foot-1`);
    await anne
      .button(/^Swap with/)
      .first()
      .click();
    await anne.orderReads(/moves to.*moves to.*Still in force: Foot 1 to stand fast/);
    await anne.press("Undo");
    await anne.pick("chip-foot-2");
    await anne.press("East");
    await anne.pick(anne.page.locator(".reach").first());
    await anne.orderReads(/Foot 2 moves to \w+ and faces east/);
    await anne.press("Hold");
    await anne.press("Advance in full");
    await anne.pick("chip-foot-1");
    await anne.press("Commander rides here");
    await anne.press("Cancel its orders");
    await anne.orderReads(/Foot 1 will give ground.*No orders, and holding their ground:.*Foot 1/);
    assert.doesNotMatch(await anne.page.getByLabel("Order text").inputValue(), /lead/);
  });

  it("in the hunt marches an army onto the square that another is leaving", async (t) => {
    const seats = await startGame(server, { scenario: "montrose", side: "covenant", seed: "hunt" });
    const roadsOf = ({ prompt }) =>
      Object.fromEntries(
        prompt.choices.flatMap(({ fields }) =>
          fields ? [[fields[0].options[0], fields[1].options]] : [],
        ),
      );
    let pair;
    for (let view = await seats.covenant.view(); ; view = await seats.covenant.view()) {
      const [one, ...others] = view.board.armies;
      const roads = roadsOf(view)[one.commander];
      pair = [one, others.find(({ square }) => roads.includes(square))];
      if (pair[1]) break;
      const [column, row] = others[0].square;
      const far = (square) =>
        Math.hypot(square.charCodeAt(0) - column.charCodeAt(0), square[1] - row);
      await play(
        seats,
        `covenant: march ${one.commander} to ${roads.sort((a, b) => far(a) - far(b))[0]}`,
        "royalist: hold",
      );
    }
    const ben = await sit(t, seats.covenant);
    await ben.pick(`army-${pair[0].commander}`);
    await ben.pick(`square-${pair[1].square}`);
    await ben.pick(`army-${pair[1].commander}`);
    await ben.pick(`square-${pair[0].square}`);
    await ben.orderReads(/marches to.*marches to.*No orders, and staying:/);
    await ben.sees("Montrose’s victories");
  });

  it("at Lexington places men in a crowded zone, and changes orders that are in force", async (t) => {
    const seats = await startGame(server, {
      scenario: "lexington",
      side: "crown",
      options: { command: "free" },
    });
    const anne = await sit(t, seats.crown);
    const { men } = (await seats.crown.view()).board;
    await anne.press("Ross");
    await anne.press("Strong Man");
    await anne.orderReads("Ross is your Strong Man.");
    await anne.press("Strong Man");
    await anne.pickPoint(men[0].figure.at.x, men[0].figure.at.y);
    await anne.orderReads(/Ross will form up at .* drawn by lot/);

    await play(seats, "crown: run all to the farmyard; fire ross at hogon", "rebel: hold");
    await anne.sees("Move 1:");
    await anne.press("Rangers");
    await anne.press("Crawl");
    await anne.orderReads(/will crawl to.*Still in force: Ross to fire at Hogon/);
    await anne.press("Redcoats");
    await anne.pickPoint(600, 300);
    await anne.orderReads(/Redcoats will run to/);
    await anne.press("Ross");
    await anne.sees("Ordered to fire at Hogon.");
    await anne.press("Cancel their orders");
    await anne.orderReads("Ross will halt. Ross will open fire.");
  });

  it("by a finger in a crowd asks which man is meant", async (t) => {
    const seats = await startGame(server, { scenario: "lexington", side: "rebel" });
    const anne = await sit(t, seats.rebel, phone);
    await anne.page.locator(".game:not(.stale) .man").first().waitFor();
    const man = await anne.page.locator(".man").nth(3).boundingBox();
    await anne.tapAt({ x: man.x + man.width / 2, y: man.y + man.height / 2 });
    const names = anne.page.locator("dialog.which button");
    const name = await names.nth(1).textContent();
    await anne.inspect("lexington-crowd");
    await anne.tap(names.nth(1));
    assert.equal(await anne.page.locator(".man.selected").getAttribute("data-name"), name);
  });

  it("at Louisbourg deploys onto counters, and takes only whole standing orders, which can be cancelled", async (t) => {
    const seats = await startGame(server);
    const anne = await sit(t, seats.french);
    await anne.press(/^Karrer/);
    await anne.pick("place-green-hill");
    await anne.press(/^Beaubassin/);
    await anne.pick(anne.page.locator('[data-counter="karrer"]'));
    await anne.orderReads(/At Green Hill: \w+ and \w+\./);
    await anne.page.getByRole("heading", { name: "At Green Hill" }).waitFor();
    await anne.page.getByText("Standing orders").click();
    await anne.press("Add “break off” to the order");
    await anne.sees("Give a whole number from 1 to 100.");
    await anne.press("Add “on contact” to the order");
    await anne.seal("On contact, stand.");
    await anne.sees("In force: stand on contact");
    await anne.press("Cancel “stand on contact”");
    await anne.hold("On contact, ask me.");
  });
});
