import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { startGame } from "../support/client.js";
import { logOf, recruit, umpiredGame } from "../support/people.js";

describe("the readers of a chat box", () => {
  const { server, sit } = stageForSuite();

  async function say(visitor, text) {
    await visitor.page.getByLabel("Message").fill(text);
    await visitor.press("Send");
    await visitor.page.locator(".messages .message", { hasText: text }).waitFor();
  }

  /** Benoît has written to Céleste, who then leaves. */
  async function leftAlone(t, seats, device) {
    const celeste = await recruit(seats.french, "Céleste");
    const benoit = await sit(t, seats.french, device);
    await benoit.press(/^Chat/);
    await say(benoit, "Karrer guards the beach");
    const leave = async () => {
      await celeste.try("DELETE", `seat/team/${celeste.member}`);
      await benoit.page.locator(".card.team").waitFor({ state: "detached" });
    };
    return { benoit, leave };
  }

  for (const [name, begin] of [
    ["two players", startGame],
    ["an umpire", umpiredGame],
  ]) {
    it(`do not widen when the only teammate leaves, with ${name}`, async (t) => {
      const seats = await begin(server);
      const { benoit, leave } = await leftAlone(t, seats);
      await leave();
      await say(benoit, "The rest are decoys");
      await benoit.page.reload();
      await benoit.press(/^Chat/);
      await say(benoit, "Nobody is in the fortress");
      const elsewhere = await sit(t, seats.french);
      await elsewhere.press(/^Chat/);
      await say(elsewhere, "Nor on the island");
      assert.doesNotMatch(logOf(await seats.american.view()), /Karrer g|decoys|Nobody is|Nor on/);
      await benoit.page.getByLabel("Send to").selectOption("");
      await say(benoit, "Good evening");
      assert.match(logOf(await seats.american.view()), /Good evening/);
    });
  }

  it("are kept with a draft through a reload, and named beside Send", async (t) => {
    const seats = await startGame(server);
    const { benoit, leave } = await leftAlone(t, seats, phone);
    await benoit.sees("Read by Céleste.");
    await benoit.page.getByLabel("Message").fill("The rest are decoys");
    await leave();
    await benoit.sees("Read by nobody else");
    await benoit.page.reload();
    await benoit.press(/^Chat/);
    await benoit.sees("Read by nobody else");
    await benoit.inspect("chat-readers");
    await benoit.press("Send");
    await benoit.sees("to the team: The rest are decoys");
  });

  it("are named for two players, and for an umpire", async (t) => {
    const abigail = await sit(t, (await startGame(server)).american);
    await abigail.press(/^Chat/);
    await abigail.sees("Read by the French side (Benoît).");
    await abigail.inspect("chat-readers");

    const seats = await umpiredGame(server);
    await recruit(seats.french, "Céleste");
    const ursula = await sit(t, seats.umpire);
    await ursula.press(/^Chat/);
    await ursula.sees(/^Read by the American side \(General american\) and the French side/);
    await ursula.page.getByLabel("Send to").selectOption("french");
    await ursula.page.getByLabel("Message").fill("A spy reports");
    await ursula.page.reload();
    await ursula.press(/^Chat/);
    await ursula.sees("Read by the French side (General french and Céleste).");
  });
});
