import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { desktop, phone, stageForSuite } from "../support/browser.js";
import { play, startGame } from "../support/client.js";

describe("levels, lasting orders and councils", () => {
  const { server, visit, sit } = stageForSuite();

  it("begins a game against the strong computer", async (t) => {
    const anne = await visit(t, `${server.url}/#/new/lexington/computer`, phone);
    await anne.page.getByLabel("The computer").selectOption("strong");
    await anne.inspect("level");
    await anne.press(/Command the Crown/);
    await anne.sees("You command the Crown side");
    await anne.page.keyboard.press("Escape");
    assert.match(
      await anne.page.locator("header").first().textContent(),
      /The computer \(strong\)/,
    );
    await anne.fromMenu("Options and dice");
    await anne.sees("It thinks harder");
  });

  for (const device of [desktop, phone]) {
    it(`picks a long march, a dig and a hold, at ${device.viewport.width} px`, async (t) => {
      const seats = await startGame(server, { seed: "lasting" });
      await play(seats, "french: hold", "french: hold", "american: land white-point");
      const anne = await sit(t, seats.american, device);
      await anne.pick("gallery-white-point");
      await anne.press("Dig until it is done");
      await anne.orderReads(/Dig until it is done.*may notice how promptly/);
      await anne.press("Hold until something happens");
      await anne.orderReads("Go on holding");
      await anne.page.reload();
      await anne.orderReads("Go on holding");
      for (const key of [
        "from-white-point",
        "to-green-hill",
        "then-barachois",
        "then-grand-battery",
      ])
        await anne.page.locator(`.controls [data-key="${key}"]`).click();
      await anne.orderReads("March to Green Hill, Barachois and then Grand Battery");
      await anne.inspect("long-march");
      await anne.seal();
      await anne.sees("Your order is sealed");
      await seats.french.order("hold");
      await anne.orderReads("from Green Hill to Barachois");
      await anne.inspect("carried-on");
      await anne.press("Break the seal");
      await anne.sees("Turn 3: give your order");
      assert.equal((await seats.american.view()).sealed, null);
    });

    it(`heads the news with what stopped several turns that pass at once, at ${device.viewport.width} px`, async (t) => {
      const seats = await startGame(server, { seed: "lasting" });
      await play(seats, "french: hold", "french: hold", "american: land white-point");
      const anne = await sit(t, seats.american, device);
      await play(seats, "american: hold until something happens", "french: hold");
      const headlineReads = (hasText) =>
        anne.page.locator(".headline", { hasText }).waitFor({ state: "attached" });
      await headlineReads(/^The French side holds. and 1 more$/);
      await seats.french.order("hold until something happens");
      await headlineReads(/^Your order stops: you still need galleries. and \d+ more$/);
      await anne.inspect("stopped");
    });

    it(`holds a council in Lincolnshire, at ${device.viewport.width} px`, async (t) => {
      const seats = await startGame(server, {
        scenario: "lincolnshire",
        side: "parliament",
        seed: "council",
        options: { battles: "quick" },
      });
      const anne = await sit(t, seats.parliament, device);
      await anne.sees("set up to");
      await play(seats, "parliament: hold", "royalist: hold");
      await anne.press(/^Onward/);
      await anne.press("Press on");
      const regiments = anne.page
        .getByRole("group", { name: "Keep for the next battle" })
        .getByRole("button");
      for (const at of [0, 1]) await regiments.nth(at).click();
      await anne.sees("one that presses on keeps one");
      await anne.press("Rest");
      await anne.orderReads(/^Rest, and keep .* and .* for the next battle/);
      await anne.inspect("council");
      await anne.seal();
      await seats.royalist.order("press on");
      await anne.press(/^To battle/);
      assert.match(JSON.stringify((await seats.parliament.view()).log), /Parliament veterans join/);
    });
  }
});
