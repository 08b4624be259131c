// What a player reads first after a turn, on a phone, in the log and in a dispatch.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { play, startGame } from "../support/client.js";
import { mailingServerForSuite } from "../support/fixtures.js";
import { replyTo } from "../support/mail-programs.js";
import { recruit, rule, umpiredCampaign } from "../support/people.js";
import { assertFitsAPhone } from "../support/screens.js";
import { afterAQuietLanding } from "../support/sieges.js";

describe("the news", () => {
  const { server, sit } = stageForSuite(mailingServerForSuite());
  const strip = ({ page }, hasText) => page.locator(".headline", { hasText });
  const taken = "The American side takes Green Hill.";

  async function afterTheLanding() {
    return afterAQuietLanding(await startGame(server));
  }

  it("leads with the worst of it, counts the rest, and stays when a teammate seals", async (t) => {
    const seats = await afterTheLanding();
    const teammate = await recruit(seats.french, "Céleste");
    const benoit = await sit(t, seats.french, phone);
    await play(seats, "french: move all to white-point", "american: move all to green-hill");
    await strip(benoit, new RegExp(`^${taken} and 2 more$`)).waitFor();
    await assertFitsAPhone(benoit, "news-strip");
    await teammate.order("hold");
    await benoit.sees("Sealed by Céleste");
    assert.equal(await strip(benoit).textContent(), `${taken} and 2 more`);
    await benoit.tap(strip(benoit));
    await benoit.page.locator(".log .line.bad", { hasText: taken }).waitFor();
    await benoit.sees("12 American counters move from Flat Point to Green Hill.");
    await benoit.inspect("news-drawer");
  });

  it("is led by the same line in a dispatch, and in a later one that has nothing new", async () => {
    const seats = await afterTheLanding();
    await seats.french.order("move all to white-point");
    const inbox = await server.post.subscribe(seats.french, "benoit@club.test");
    await seats.american.order("move all to green-hill");
    const opening = `== What has happened ==\n- ${taken}\n    And 2 more.`;
    const { text } = await inbox.next();
    assert.ok(text.includes(`${opening}\n`), text);
    assert.match(text, /12 American counters move/);
    await server.post.deliver(replyTo(inbox.latest, "status"));
    while (!(await inbox.next()).text.includes("== Your forces =="));
    assert.ok(inbox.latest.text.includes(opening), inbox.latest.text);
  });

  it("says in a dispatch that the game has its own armies, if it has", async () => {
    for (const options of [{}, { "figures.karrer": "30" }]) {
      const { french } = await startGame(server, { options });
      const { latest } = await server.post.subscribe(french, `${french.game}@club.test`);
      assert.equal(latest.text.includes("has its own armies"), "figures.karrer" in options);
    }
  });

  it("marks a ruling, on the strip and in the log", async (t) => {
    const seats = await umpiredCampaign(server);
    const red = await sit(t, seats.red, phone);
    await rule(seats.umpire, "put Guards at Long Acre");
    await strip(red, /^Ruling: The umpire puts Guards at Long Acre/).waitFor();
    await red.tap(strip(red));
    await red.page.locator(".log .line.ruling", { hasText: /^Ruling: / }).waitFor();
    await red.inspect("news-ruling");
  });
});
