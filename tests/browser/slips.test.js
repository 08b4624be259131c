// Nothing that a player has entered is lost, or sent by accident.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { createGame, play, startGame } from "../support/client.js";
import { eventually } from "../support/server.js";

/** For each game: a side, and a first order made by clicking, with how it reads. */
const orders = {
  louisbourg: [
    "french",
    (anne) => anne.press(/^Karrer/).then(() => anne.pick("place-green-hill")),
    "At Green Hill: Karrer.",
  ],
  lincolnshire: [
    "parliament",
    (anne) => anne.pick("chip-foot-1").then(() => anne.press("Stand fast")),
    "Foot 1 will stand fast",
  ],
  montrose: ["royalist", (anne) => anne.pick("square-d6"), "March to the mountains at D6"],
  "sea-war": ["british", (anne) => anne.press("Decline"), "Decline battle"],
  lexington: [
    "rebel",
    (anne) => anne.press("All").then(() => anne.pickPoint(950, 620)),
    "will run to the Farmyard",
  ],
};

describe("a slip", () => {
  const { server, sit, follow } = stageForSuite();

  async function landed() {
    const seats = await startGame(server);
    await play(seats, "french: hold", "french: hold", "american: land flat-point");
    return seats;
  }

  for (const [scenario, [side, pick, words]] of Object.entries(orders)) {
    it(`loses no order in ${scenario} to History, a reload or Undo, and seals none unasked`, async (t) => {
      const seat = (await startGame(server, { scenario, side, seed: "hunt" }))[side];
      const anne = await sit(t, seat);
      await anne.orderReads("Nothing is ordered yet");
      assert.ok(await anne.button("Seal the order").isDisabled());
      await pick(anne);
      await anne.orderReads(words);
      await anne.press("History");
      await anne.press("Back to the game");
      await anne.orderReads(words);
      await anne.press(scenario === "sea-war" ? "Fight" : "Hold");
      await anne.press("Undo");
      await anne.page.reload();
      await anne.seal(words);
      await anne.sees(scenario === "louisbourg" ? "Turn 1:" : "Your order is sealed");
      const { sealed_words, log } = await seat.view();
      assert.ok((sealed_words ?? log.map(({ text }) => text)).includes(words));
    });
  }

  it("of a double click seals one turn, however quickly the next comes", async (t) => {
    const seat = await createGame(server, {
      scenario: "lexington",
      side: "rebel",
      opponent: "computer",
    });
    const anne = await follow(t, seat);
    await anne.press("Hold");
    await anne.page.locator(".seal:enabled").hover();
    for (const clickCount of [1, 2, 1]) {
      await anne.page.mouse.down({ clickCount });
      await anne.page.mouse.up({ clickCount });
      await anne.askedAfter(1);
      await anne.orderReads("Nothing is ordered yet");
    }
    await anne.press("Hold");
    await anne.orderReads("No orders to move:");
    assert.equal((await seat.view()).prompt.step, 2);
  });

  it("keeps a half-picked move through a reload and the opponent's seal", async (t) => {
    const seats = await landed();
    const anne = await sit(t, seats.american);
    await anne.pick("place-flat-point");
    await anne.press(/^Waldo/);
    await seats.french.order("hold");
    await anne.page.reload();
    await anne.sees("Benoît has sealed an order.");
    await anne.pick("place-green-hill");
    await anne.orderReads("No orders for the counters that stay at Flat Point.");
  });

  it("says so when the turn overtakes a change, or another device seals", async (t) => {
    const seats = await landed();
    const anne = await sit(t, seats.american);
    await anne.pick("place-flat-point");
    await anne.pick("place-green-hill");
    await anne.orderReads("to Green Hill");
    await seats.american.order("hold");
    await anne.sees("This has been sealed from another device");
    await anne.button("Seal this instead").waitFor();
    await seats.french.order("hold");
    await anne.sees("so the sealed one was carried out: “Hold: nobody moves this turn.”");
  });

  it("of the network leaves Seal working, and only what is new is fetched", async (t) => {
    const seats = await landed();
    const anne = await sit(t, seats.american);
    await anne.page.locator(".game:not(.stale)").waitFor();
    await anne.page.route("**/seat/preview", (route) => route.abort(), { times: 1 });
    await anne.press("Hold");
    await anne.sees("Your order is kept.");
    await anne.page.locator(".seal:enabled").waitFor();
    const hello = anne.page
      .waitForEvent("websocket")
      .then((socket) => socket.waitForEvent("framesent"));
    await anne.page.evaluate(() => dispatchEvent(new Event("online")));
    assert.equal(
      JSON.parse((await hello).payload).since,
      (await seats.american.view()).log.length - 1,
    );
    await anne.seal("Hold");
    await anne.sees("Your order is sealed");
  });

  it("of the network moves nothing under a finger, until it has lasted long enough to tell of", async (t) => {
    const { page } = await sit(t, (await startGame(server)).french, phone);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    const top = async () => (await page.locator(".game > main").boundingBox()).y;
    const online = await top();
    const banner = page.locator(".banner:not(:empty)");
    const offlineFor = (ms) =>
      banner.evaluate((element, time) => (element.getAnimations()[0].currentTime = time), ms);
    await page
      .locator(".banner")
      .evaluate((element) => (element.style.animationPlayState = "paused"));
    await server.kill();
    try {
      await offlineFor(500);
      assert.equal(await top(), online);
      await offlineFor(1000);
      const { y, height } = await banner.boundingBox();
      assert.deepEqual([y, y + height], [online, await top()]);
    } finally {
      await server.start();
    }
  });

  it("loses no note to a reload or another device", async (t) => {
    const { american } = await startGame(server);
    const anne = await sit(t, american);
    const notes = anne.page.getByLabel("Private notes");
    await anne.press("Notes");
    await notes.fill("Land at Flat Point.");
    await anne.sees("Saved.");
    await american.try("PUT", "seat/notes", { text: "Land at Flat Point.\nWatch the battery." });
    await anne.page.route("**/seat/notes", (route) => route.abort());
    await notes.fill("Land at Flat Point.\nBring the guns.");
    await anne.page.unrouteAll();
    await anne.page.reload();
    const whole = "Land at Flat Point.\nWatch the battery.\nBring the guns.";
    await eventually(async () => (await american.get("notes")).text === whole);
  });

  it("joins no two lines of chat, and loses none to a reload", async (t) => {
    const seats = await startGame(server);
    const anne = await sit(t, seats.american);
    await anne.page.route("**/seat/chat", () => {});
    await anne.press("Chat");
    await anne.page.getByLabel("Message").pressSequentially("One\nTwo\nThr");
    await anne.page.unrouteAll({ behavior: "ignoreErrors" });
    await anne.page.reload();
    await anne.press("Chat");
    assert.equal(await anne.page.getByLabel("Message").inputValue(), "Thr");
    await anne.sees("Abigail: Two");
    const chat = (await seats.french.view()).log.filter(({ kind }) => kind === "chat");
    assert.deepEqual(
      chat.map(({ text }) => text),
      ["Abigail: One", "Abigail: Two"],
    );
  });
});
