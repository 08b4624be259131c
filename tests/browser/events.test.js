import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { desktop, phone, stageForSuite } from "../support/browser.js";
import { createGame, play } from "../support/client.js";
import { chooseFile, downloaded } from "../support/editor.js";
import { counterIn, fords, umpiredCampaign } from "../support/people.js";
import { verify } from "../support/records.js";
import { assertFitsAPhone } from "../support/screens.js";

describe("rulings and events in the browser", () => {
  const { server, visit, sit } = stageForSuite();

  async function assertItsRecordVerifies(visitor) {
    const download = visitor.page.waitForEvent("download");
    await visitor.press("Download the record");
    assert.equal(verify(JSON.parse(readFileSync(await (await download).path()))).status, 0);
  }

  it("let an umpire mend a missing road and a wrong number in the middle of a game", async (t) => {
    const seats = await umpiredCampaign(server, fords());
    await play(seats, "red: hold", "blue: hold");
    const [ursula, anne] = [await sit(t, seats.umpire, desktop), await sit(t, seats.red, phone)];
    await ursula.pick("place-ashby");
    await ursula.press("Open a route…");
    await ursula.pick("place-cattle-ford");
    await ursula.page.getByLabel("Cost").fill("2");
    await ursula.orderReads(/opens a road from Ashby to Cattle Ford, at cost 2/);
    await ursula.inspect("mend-road");
    await ursula.press("Make the ruling");
    await anne.sees("opens a road from Ashby to Cattle Ford");

    await ursula.pick("place-ashby");
    await ursula.press("Other figures…");
    await ursula.page.getByLabel("Speed").fill("2");
    await ursula.orderReads(/sets the speed of First Brigade to 2.*Blue is told nothing/);
    await ursula.inspect("mend-figure");
    await ursula.press("Make the ruling");
    await anne.sees("sets the speed of First Brigade to 2");

    await anne.pick("stack-ashby");
    await anne.pick("place-cattle-ford");
    await anne.orderReads(/to Cattle Ford/);
    await assertFitsAPhone(anne, "mended-map");
    await anne.seal();
    await seats.blue.order("hold");
    await anne.sees("Turn 3: order your marches");
    assert.equal(counterIn(await seats.red.view(), "guards").place, "cattle-ford");

    await ursula.sees("Turn 3 of 8");
    await ursula.press("End the game…");
    await ursula.page.getByLabel("The winner").selectOption("red");
    await ursula.orderReads(/declares the Red side the winner/);
    await ursula.press("Make the ruling");
    await ursula.press(/^Yes/);
    await anne.sees("The umpire declares the Red side the winner.");
    await assertItsRecordVerifies(anne);
  });

  it("decide a campaign with a deck by its own terms, with no umpire", async (t) => {
    const seat = await createGame(server, {
      ...{ scenario: "pay-chest", side: "convoy", opponent: "computer", seed: "a clear road" },
      level: "easy",
      options: { battles: "quick" },
    });
    const player = await sit(t, seat, { ...phone, newcomer: true });
    await player.sees("The Convoy side wins if Pay Chest is at Hochwacht.");
    await player.inspect("terms-first-screen");
    await player.press("To the map");
    player.socket = await seat.connect();
    let cards = 0;
    for (let step = 0, view; !(view = await player.askedAfter(step)).outcome;) {
      step = view.prompt.step;
      if (view.board.news && view.board.stage === "marches") {
        await player.page.getByRole("heading", { name: view.board.news[0].name }).waitFor();
        if (cards++ === 0) await assertFitsAPhone(player, "event-card");
        await player.press("Put it away");
        await player.page
          .locator(".line.news", { hasText: view.board.news[0].name })
          .first()
          .waitFor({ state: "attached" });
      }
      if (view.board.turn === 3 && view.board.stage === "marches") {
        await player.press(/^Terms/);
        await player.sees("The Hillmen side wins when turn 10 ends.");
        await assertFitsAPhone(player, "terms");
        await player.press("Close");
      }
      await player.press("Suggest");
      await player.seal(/\w/);
    }
    assert.ok(cards > 0);
    await player.sees(/^(The garrison is paid|The chest is broken open|Mutiny): the \w+ side wins/);
    await player.inspect("won-by-terms");
    await assertItsRecordVerifies(player);
  });

  it("are built in the editor from menus, follow a new name, and are counted in a trial", async (t) => {
    const author = await visit(t, `${server.url}/#/edit`);
    const { page } = author;
    const buffer = Buffer.from(JSON.stringify(fords()));
    await chooseFile(author, "Open a campaign’s file", {
      name: "ours.json",
      mimeType: "text/plain",
      buffer,
    });
    await author.press(/^4\. Rules/);
    await page.getByText("Events, and terms of victory").click();
    const adding = page.getByLabel("Add an event");
    const ready = await adding.locator("option:not([value=''])").allTextContents();
    for (const label of ready) {
      await adding.selectOption(label);
      if (label === "Victory by towns") await author.press("Take Holt out");
    }
    await page.getByLabel("Its name").fill("Flood");
    await page.getByLabel("Add a condition").selectOption("From a turn");
    await page.getByLabel("Add a ruling").selectOption("Close a route");
    await page.getByLabel("Who is told of it").selectOption({ label: "both sides" });
    await author.inspect("editor-event");
    await page.setViewportSize(phone.viewport);
    await page.getByLabel("Add a ruling").scrollIntoViewIfNeeded();
    await author.inspect("editor-event");
    await page.setViewportSize(desktop.viewport);

    await author.press(/^2\. Places/);
    await page.getByLabel("Go to a place").selectOption({ label: "Ashby" });
    await page.getByLabel("Name", { exact: true }).fill("Ashby Magna");
    await author.press(/^5\. Try it/);
    await author.sees("It is ready to play");
    await author.press(/^Have the computer play/);
    await author.sees(/^100 games, of/);
    await author.sees("Decided on turn");
    assert.match(await page.getByRole("row", { name: /^Flood/ }).innerText(), /\d+%/);
    await author.inspect("editor-event-trial");
    const { events } = JSON.parse(await downloaded(author, "Download"));
    assert.deepEqual(events.at(-1), {
      name: "Flood",
      when: ["from turn 2"],
      do: ["close the route from Ashby Magna to Long Acre"],
      tell: "both",
    });
  });
});
