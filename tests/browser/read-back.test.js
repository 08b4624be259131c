import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { assertRefused, play, startGame } from "../support/client.js";
import { mailingServerForSuite } from "../support/fixtures.js";
import { replyTo } from "../support/mail-programs.js";

describe("an order that is read back", { concurrency: true }, () => {
  const { server, visit, sit } = stageForSuite(mailingServerForSuite());
  const mistyped = "Mvoe Vaughan and Hale's to Green Hill. I want the guns left behind.";
  const meant = "move vaughan, hale from flat-point to green-hill";

  async function ashore() {
    const seats = await startGame(server, { seed: "dispatch" });
    await play(seats, "french: hold", "french: hold", "american: land flat-point");
    return seats.american;
  }

  it("comes by mail, with a button that puts it in hand and seals nothing", async (t) => {
    const seat = await ashore();
    const inbox = await server.post.subscribe(seat, "read-back@club.test");
    const player = await visit(t, "about:blank", phone);
    for (const [name, text] of [
      ["refusal", "Vaughan to Lighthouse Point.\nbreak off at 400"],
      ["read-back", mistyped],
    ]) {
      await server.post.deliver(replyTo(inbox.latest, text));
      await player.page.setContent((await inbox.next()).html);
      await player.inspect(name);
    }
    await player.page.goto(await player.page.getByText("order in hand").getAttribute("href"));
    await player.sees(/Vaughan and Hale’s.*Green Hill/);
    await player.inspect("in-hand");
    assert.equal((await seat.view()).sealed, null);
    await player.page.locator("[data-key=seal]").click();
    await player.sees("Your order is sealed");
    assert.equal((await seat.view()).sealed, meant);
  });

  it("is the preview in the browser, and is refused to a program", async (t) => {
    const seat = await ashore();
    const { step } = (await seat.view()).prompt;
    for (const [path, id] of [["order", randomUUID()], ["preview"]])
      await assertRefused(
        seat.try("POST", `seat/${path}`, { id, step, text: mistyped }),
        422,
        "illegal_order",
      );
    const player = await sit(t, seat, phone);
    await player.page.getByText("Type the order").click();
    await player.page.getByLabel("Order text").fill(mistyped);
    await player.sees("was taken to mean");
    await player.sees("was left out");
    await player.inspect("guess");
    await player.page.locator("[data-key=seal]").click();
    await player.sees("Your order is sealed");
    assert.equal((await seat.view()).sealed, meant);
  });
});
