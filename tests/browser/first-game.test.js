// A first game teaches itself, and the screen says only what is true.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { desktop, phone, smallPhone, stageForSuite } from "../support/browser.js";
import { createGame, play, playToTheEnd, startGame } from "../support/client.js";

describe("a newcomer", () => {
  const { server, visit, sit } = stageForSuite();

  it("is told who he is and how to win, keeps his link, and gets back by it", async (t) => {
    const anne = await visit(t, `${server.url}/#/new/louisbourg/computer`, {
      ...phone,
      newcomer: true,
    });
    await anne.page.getByText("American figures").click();
    await anne.page.getByLabel("Hale’s").fill("0");
    await anne.press(/Command the American side/);
    await anne.sees(/^Give a whole number from 1 to/);
    await anne.tap(anne.page.getByLabel("Hale’s"));
    await anne.page.getByLabel("Hale’s").fill("");
    await anne.press(/Command the American side/);
    await anne.sees("You command the American side");
    await anne.sees("Or storm the fortress");
    const link = await anne.page.getByRole("textbox", { name: "Seat link" }).inputValue();
    await anne.inspect("first-screen");
    await anne.press("To the map");
    await anne.page.reload();
    await anne.sees("choose your beach");
    assert.equal(await anne.page.locator("dialog").count(), 0);

    await anne.losesItsStorage();
    await anne.page.getByLabel("Paste the seat link that you kept").fill(`My game: ${link}.`);
    await anne.inspect("no-seat");
    await anne.press("Open");
    await anne.sees("choose your beach");
  });

  for (const [scenario, side, words] of [
    ["louisbourg", "french", "A decoy."],
    ["lincolnshire", "royalist", "Foot with pikes."],
    ["montrose", "covenant", "A Covenant army."],
    ["sea-war", "french", "Grappled to an enemy."],
    ["lexington", "crown", "The Strong Man."],
  ]) {
    it(`has a key to the map of ${scenario}, which Back closes`, async (t) => {
      const anne = await sit(t, (await startGame(server, { scenario, side }))[side], {
        viewport: { width: 1024, height: 1100 },
      });
      await anne.press("Help");
      await anne.sees(words);
      assert.ok((await anne.page.locator(".goals li").count()) > 1);
      await anne.inspect(`${scenario}-key`);
      await anne.page.goBack();
      await anne.page.locator("dialog").waitFor({ state: "detached" });
      assert.ok((await anne.page.locator(".map-frame:visible").boundingBox()).width > 640);
      await anne.photograph(`${scenario}-window`);
    });
  }

  it("has a hint at the first contact and the first cut in supply, each once", async (t) => {
    const seats = await startGame(server, { options: { fog: "double-blind" } });
    await play(
      seats,
      "french: deploy karrer, beaubassin at freshwater-cove; deploy decoy-1 at green-hill",
      "french: hold",
      "american: land flat-point",
    );
    await play(seats, "french: hold", "american: move all to green-hill");
    const louis = await sit(t, seats.french, { ...desktop, newcomer: true });
    await louis.press("To the map");
    await louis.sees("Contact! Neither side");
    await louis.press("Dismiss");
    await louis.page.reload();
    await louis.sees("stand or retreat?");
    assert.equal(await louis.page.locator(".tip").count(), 0);

    await play(seats, "french: stand");
    await play(seats, "french: move all from freshwater-cove to flat-point", "american: hold");
    const anne = await sit(t, seats.american, { ...desktop, newcomer: true });
    await anne.press("To the map");
    await anne.sees("no line of friendly places");
    await anne.sees("cut at Flat Point");
    await anne.inspect("supply-cut");
  });

  it("on a phone is shown the counters of a stack, and why a regiment cannot move", async (t) => {
    const seats = await startGame(server);
    await play(seats, "french: hold", "french: hold", "american: land flat-point");
    const anne = await sit(t, seats.american, { ...phone, newcomer: true });
    await anne.press("To the map");
    await anne.sees("You give one order a turn");
    await anne.pick("place-flat-point");
    await anne.page.waitForFunction(() => {
      const { x, y, width, height } = document
        .querySelector(".tray button")
        .getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height - 2)?.closest(".tray");
    });
    await anne.inspect("stack-in-hand");
    await play(seats, "french: hold", "american: move pepperrell, vaughan, titcomb to green-hill");
    await anne.sees("Regiments at Flat Point need a leader to move.");
    assert.equal(await anne.page.locator(".tip").count(), 0);
    await anne.inspect("leaderless");
    await anne.pick("place-flat-point");
    await anne.pick("place-white-point");
    await anne.orderReads(/Decoy 1 and Decoy 2 .*White Point/);
  });

  it("sees a move from out of sight come from no direction", async (t) => {
    const seats = await startGame(server, { options: { fog: "double-blind" } });
    await play(
      seats,
      "french: deploy decoy-1 at barachois",
      "french: hold",
      "american: land flat-point",
    );
    await play(seats, "french: move all from barachois to green-hill", "american: hold");
    const anne = await sit(t, seats.american);
    await anne.page.locator(".unseen-end", { hasText: "+1" }).waitFor();
    assert.equal(await anne.page.locator(".arrow polygon").count(), 0);
  });

  it("is not told of old chat again, and finds that History has moved on", async (t) => {
    const seats = await startGame(server);
    await seats.french.post("chat", { text: "Bonjour" });
    const anne = await sit(t, seats.american);
    await anne.press(/^Chat ?new$/);
    await anne.page.reload();
    await anne.button("Chat").waitFor();
    await anne.press("History");
    await anne.sees("1 of 1");
    const { y } = await anne.button("Later").boundingBox();
    await seats.french.order("hold");
    await anne.sees("The game has moved on, and it is your turn.");
    await anne.sees("1 of 2");
    await anne.press("Later");
    assert.equal((await anne.button("Later").boundingBox()).y, y);
  });

  it("keeps his place in a replay through a change of eyes, and can play Montrose again", async (t) => {
    const seat = await createGame(server, {
      scenario: "montrose",
      side: "royalist",
      opponent: "computer",
      seed: "again",
      options: { battles: "quick" },
    });
    await playToTheEnd(seat);
    const anne = await sit(t, seat);
    await anne.press("Replay with the fog lifted");
    await anne.page.getByLabel("Moment of the game").fill("6");
    const moment = await anne.page.locator(".replay .log").textContent();
    for (const eyes of ["covenant", "umpire"]) {
      const loaded = anne.page.waitForResponse(/history/).then((response) => response.finished());
      await anne.page.getByLabel("Seen by").selectOption(eyes);
      await loaded;
    }
    await anne.sees(/^7 of/);
    assert.equal(await anne.page.locator(".replay .log").textContent(), moment);
    await anne.press("Back to the game");
    assert.equal(await anne.button(/Rematch/).count(), 0);
    await anne.press("Play again");
    await anne.sees("You command the Royalist side");
  });

  it("is shown a finished war and a battle from the table as they ended", async (t) => {
    const war = await startGame(server, {
      scenario: "sea-war",
      side: "british",
      options: { battles: "tabletop" },
    });
    await play(war, ...Array(2).fill(["british: fight", "french: decline"]).flat());
    await play(
      war,
      "british: fight",
      "french: fight",
      "british: winner british",
      "french: confirm",
    );
    const anne = await sit(t, war.british);
    await anne.sees("You won");
    await anne.press("Campaign");
    await anne.page.locator(".fleet.french h2", { hasText: "0 points" }).waitFor();
    assert.equal(await anne.page.getByText("present battle").count(), 0);

    const county = await startGame(server, {
      scenario: "lincolnshire",
      side: "royalist",
      options: { battles: "tabletop" },
    });
    await play(
      county,
      "royalist: hold",
      "parliament: hold",
      "royalist: winner royalist",
      "parliament: confirm",
    );
    await anne.page.goto(`${server.url}/#/seat/${county.royalist.token}`);
    await anne.press("Last battle");
    await anne.page.locator(".status-strip", { hasText: "On the table" }).waitFor();
  });

  it("finds his games at home at 320 px, whatever his opponent is called", async (t) => {
    const seats = await startGame(server, {
      name: "Wolfeschlegelsteinhausenbergerdorff-Jone",
      side: "french",
    });
    const anne = await sit(t, seats.american, smallPhone);
    await anne.page.getByRole("link", { name: "Sealed Orders: home" }).click();
    const [name, badge] = await Promise.all(
      [".post", ".badge"].map((part) => anne.page.locator(`.your-games ${part}`).boundingBox()),
    );
    assert.ok(name.x + name.width <= badge.x && badge.width > 60);
    await anne.inspect("home");
  });
});
