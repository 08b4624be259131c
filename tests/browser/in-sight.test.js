// What matters is on the screen, and no control is covered or missing.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { startCampaign } from "../support/campaigns.js";
import { createGame, play, startGame } from "../support/client.js";
import { Device } from "../support/homes.js";
import { fords, recruit, umpiredCampaign, umpiredGame } from "../support/people.js";
import { assertFitsAPhone } from "../support/screens.js";
import { afterAQuietLanding, atAnOpposedLanding } from "../support/sieges.js";

const shortPhone = { ...phone, viewport: { width: 375, height: 553 } };
const laptop = { viewport: { width: 1280, height: 800 } };

/** Nothing covers or clips it, at its top or at its foot. */
async function assertInSight(locator) {
  await locator.waitFor();
  await locator
    .page()
    .evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  const isInSight = await locator.evaluate((element) => {
    const { left, top, bottom, width } = element.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) =>
      element.contains(document.elementFromPoint(left + width / 2, y)),
    );
  });
  assert.ok(isInSight, `${locator} is out of sight`);
}

describe("a game's page", () => {
  const { server, sit, visit } = stageForSuite();

  async function afterTheLanding(request) {
    return afterAQuietLanding(await startGame(server, request));
  }

  async function typeOrder(visitor, text) {
    await visitor.tap(visitor.page.getByText("Type the order"));
    await visitor.page.getByLabel("Order text").fill(text);
  }

  it("puts a warning before the order's words, whole, on a short phone", async (t) => {
    const seats = await startGame(server, { scenario: "valley", side: "confederate" });
    while (/^Deploy/.test((await seats.confederate.view()).prompt?.title ?? "Deploy")) {
      for (const seat of Object.values(seats)) {
        const { awaited, prompt } = await seat.view();
        if (awaited && /^Deploy/.test(prompt.title)) await seat.order(prompt.default);
      }
    }
    const anne = await sit(t, seats.confederate, shortPhone);
    await typeOrder(anne, "move all from Staunton to Harrisonburg");
    await anne.orderReads(/This leaves no troops.*March Johnson/);
    await assertInSight(anne.page.getByText(/^This leaves no troops/));
    await assertInSight(anne.button("Seal the order"));
    await anne.inspect("warning");

    await anne.page.getByLabel("Order text").fill("Ewell to Luray");
    await anne.orderReads(/alone/);
    await anne.inspect("instead");
    await anne.tap(anne.page.locator(".instead button").first());
    await anne.page.locator(".order-words", { hasNotText: /alone/ }).waitFor();
    await anne.seal(/Ewell’s Division .*to Luray/);
    await anne.sees("Your order is sealed");
  });

  it("gives the order's controls room on a short phone", async (t) => {
    const abigail = await sit(t, (await afterTheLanding()).american, shortPhone);
    await abigail.press("Flat Point");
    await abigail.press("Green Hill");
    await abigail.orderReads("to Green Hill");
    await assertInSight(abigail.button("Barachois", abigail.page.locator(".desk")));
    await assertFitsAPhone(abigail, "short-phone");
    const heightOf = async (selector) =>
      (await abigail.page.locator(selector).boundingBox()).height;
    assert.ok((await heightOf(".desk")) >= 140, `the desk is ${await heightOf(".desk")} px high`);
    assert.ok((await heightOf(".map-frame")) >= 180);
  });

  async function underWay(file = fords()) {
    const seats = await startCampaign(server, file, { options: { battles: "tabletop" } });
    await play(seats, "red: move Yeomanry to Mill Ford", "blue: move Militia to Mill Ford");
    return seats;
  }

  async function atABattle() {
    const seats = await underWay();
    await play(seats, "red: hold", "blue: hold");
    await play(seats, "red: stand", "blue: stand");
    return seats;
  }

  it("moves nothing under the finger that gives a standing order", async (t) => {
    const anne = await sit(t, (await startCampaign(server, fords())).red, shortPhone);
    await anne.pick("from-ashby");
    const retreat = anne.page.locator('[data-key="these-on-contact-retreat"]');
    await retreat.evaluate((element) => element.scrollIntoView({ block: "start" }));
    const { y } = await retreat.boundingBox();
    await anne.tap(retreat);
    await anne.orderReads(/retreat on contact/);
    await assertInSight(retreat);
    assert.equal((await retreat.boundingBox()).y, y);
  });

  it("shows a sheet's first box on a short phone, with room for a shared screen's bar", async (t) => {
    const viewport = { width: 375, height: shortPhone.viewport.height - 36 };
    const anne = await sit(t, (await atABattle()).red, { ...phone, viewport });
    await assertInSight(anne.page.getByLabel("Yeomanry: Lost"));
    await assertInSight(anne.button("A quick battle instead…"));
    await anne.inspect("short-sheet");
  });

  it("leaves a newcomer's stacks in sight beside the offer to mend a result", async (t) => {
    const seats = await atABattle();
    await play(seats, "red: winner red", "blue: winner red");
    const anne = await sit(t, seats.red, { ...shortPhone, newcomer: true });
    await anne.press("To the map");
    await assertInSight(anne.button("Mend it"));
    await assertInSight(anne.page.locator(".stack-choices button").first());
    await anne.inspect("short-mend");
  });

  it("gives the weather's whole name on the narrowest phone", async (t) => {
    const weather = [{ name: "Rain and deep mud", speed: -1 }];
    const anne = await sit(t, (await underWay({ ...fords(), weather })).red, phone);
    await anne.sees("Rain and deep mud");
    await assertFitsAPhone(anne, "weather");
  });

  it("closes a dialog when the seat's link stops working", async (t) => {
    const { red } = await startCampaign(server, fords());
    const rob = await recruit(red, "Rob", ["horse"]);
    const member = await sit(t, rob, phone);
    await member.fromMenu("Options and dice");
    await member.sees("Commitment");
    await red.try("DELETE", `seat/team/${(await rob.view()).member}`);
    await member.sees("That link does not work");
    assert.equal(await member.page.getByRole("dialog").count(), 0);
  });

  it("warns of a whole order that is not sealed, once the deadline is near", async (t) => {
    const seats = await afterTheLanding({ options: { deadline: "1d" } });
    const abigail = await sit(t, seats.american, phone);
    await abigail.press("Hold");
    await abigail.orderReads("Hold");
    const warning = abigail.page.getByText("This order is not sealed, and the deadline is near.");
    assert.equal(await warning.count(), 0);
    const { deadline } = (await seats.american.view()).clocks.american;
    await abigail.page.clock.setFixedTime(Date.parse(deadline) - 3600_000);
    await assertInSight(warning);
    await assertFitsAPhone(abigail, "unsealed");
    await abigail.seal();
    await warning.waitFor({ state: "detached" });
  });

  it("leads on to people first, by deadline, and keeps Next off a phone in one's own turn", async (t) => {
    const computers = [];
    for (const seed of ["one", "two"])
      computers.push(await createGame(server, { side: "french", opponent: "computer", seed }));
    const people = [
      await startGame(server, { name: "Amos" }),
      await startGame(server, { name: "Asa", options: { deadline: "1d" } }),
    ];
    const home = await Device.ofNewPlayer(
      server,
      "Ben",
      ...computers,
      ...people.map(({ french }) => french),
    );
    const { code } = await home.send("POST", "/devices", {});
    const ben = await visit(t, `${server.url}/#/device/${code}`, shortPhone);
    await ben.press(/^Link/);
    await ben.sees(/against Amos/);
    await ben.page.goto(`${server.url}/#/game/${computers[0].game}/french`);
    await ben.hold();
    await ben.sees("Turn 1: give your order");
    const bar = ben.page.locator(".desk .next-game a");
    await bar.waitFor({ state: "attached" });
    assert.ok(await bar.isHidden());
    await ben.press("Menu");
    await ben.inspect("next-in-menu");
    await ben.tap(ben.page.getByRole("dialog").getByRole("link", { name: /^Next:.*against Asa/ }));
    await ben.sees("Deploy your counters");
    await ben.hold();
    await ben.sees("Turn 1: give your order");
    await ben.hold();
    await ben.page.getByRole("link", { name: /^Next:.*against Amos/ }).waitFor();
  });

  for (const device of [laptop, phone])
    it(`keeps a ruling's field clear of its preview, at ${device.viewport.width} px`, async (t) => {
      const ursula = await sit(t, (await umpiredCampaign(server)).umpire, device);
      await ursula.pick("place-mill-ford");
      await ursula.press("A new counter…");
      const name = ursula.page.getByLabel("Name");
      await name.fill("Millers");
      await ursula.sees("Troops need a strength");
      await assertInSight(name);
      assert.doesNotMatch(await ursula.page.locator(".bars").textContent(), /add infantry/);
      const strength = ursula.page.getByRole("textbox", { name: "Strength" });
      await strength.fill("9");
      await ursula.orderReads("Millers (9");
      await assertInSight(strength);
      await ursula.inspect("ruling-field");
    });

  it("tells the umpire first that a ruling would return a sealed order", async (t) => {
    const seats = await umpiredCampaign(server);
    await seats.red.order("move Yeomanry to Mill Ford");
    const ursula = await sit(t, seats.umpire, phone);
    await ursula.tap(ursula.page.getByText("Type a ruling"));
    await ursula.page.getByLabel("Ruling text").fill("remove Yeomanry");
    await ursula.orderReads(/^The Red side’s sealed order is returned/);
    await assertInSight(ursula.page.getByText("sealed order is returned"));
  });

  it("takes a long march in Louisbourg from taps on the map", async (t) => {
    const seats = await afterTheLanding();
    const abigail = await sit(t, seats.american, phone);
    for (const place of ["flat-point", "white-point", "green-hill", "barachois", "grand-battery"])
      await abigail.pick(`place-${place}`);
    await abigail.orderReads(/to Green Hill.*Barachois.*Grand Battery/);
    await abigail.inspect("long-march");
    await abigail.pick("place-barachois");
    await abigail.page.locator(".order-words", { hasNotText: "Grand Battery" }).waitFor();
    await abigail.seal();
    await abigail.sees("Your order is sealed");
    assert.match((await seats.american.view()).sealed, /to green-hill then barachois$/);
  });

  for (const label of ["Rematch, sides swapped", "Play again"])
    it(`offers the computer's level with “${label}”`, async (t) => {
      const seat = await createGame(server, {
        side: "french",
        opponent: "computer",
        level: "easy",
      });
      await seat.post("resign");
      const abigail = await sit(t, seat, phone);
      await abigail.page.getByLabel("The computer, next time").selectOption("normal");
      await abigail.inspect("rematch-level");
      await abigail.press(label);
      await abigail.page.locator(".players", { hasText: "(normal)" }).waitFor();
    });

  async function assertWithdraws(t, visitor, label, within) {
    const link = await visitor.page.getByLabel(label).inputValue();
    await visitor.press("Withdraw the invite", within);
    await visitor.sees("No invite to this seat works now.");
    await visitor.page.reload();
    await visitor.sees("No invite to this seat works now.");
    await visitor.inspect("withdrawn");
    const stranger = await visit(t, link);
    await stranger.sees(/does not work|withdrawn/);
    await visitor.press("Make a new invite");
    await (await visit(t, await visitor.page.getByLabel(label).inputValue())).sees("Take the seat");
  }

  it("withdraws a player's invite, and makes another", async (t) => {
    await assertWithdraws(t, await sit(t, await createGame(server)), "Invite link");
  });

  it("withdraws one of an umpire's two invites", async (t) => {
    const ursula = await sit(t, await createGame(server, { side: "umpire", name: "Ursula" }));
    const other = await ursula.page.getByLabel("Invite link for the American side").inputValue();
    const card = ursula.page.getByRole("group", { name: "The French side" });
    await assertWithdraws(t, ursula, "Invite link for the French side", card);
    await (await visit(t, other)).sees("Take the seat");
  });

  it("prints the battle sheet, and not the dialog that is open over it", async (t) => {
    const seats = await umpiredGame(server, { options: { battles: "tabletop" }, seed: "surf" });
    await atAnOpposedLanding(seats);
    const abigail = await sit(t, seats.american);
    await abigail.fromMenu("Options and dice");
    await abigail.sees("Commitment");
    await abigail.page.emulateMedia({ media: "print" });
    assert.equal(await abigail.page.locator("dialog:visible").count(), 0);
    assert.ok(await abigail.page.locator(".battle-sheet").isVisible());
  });
});
