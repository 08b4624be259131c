import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { play, startGame } from "../support/client.js";

const place = (visitor, id) => visitor.pick(`place-${id}`);
const counter = (visitor, id) => visitor.pick(visitor.page.locator(`[data-counter="${id}"]`));

describe("Louisbourg in the browser", () => {
  const { server, visit, sit } = stageForSuite();

  it("is played to the end by two people clicking, with a restart in the middle", async (t) => {
    const anne = await visit(t, server.url);
    await anne.sees("Start a game");
    await anne.inspect("home");
    await anne.page.locator('a[href="#/new/louisbourg"]').click();
    await anne.press(/Command the French side/);
    await anne.sees("Give a name");
    await anne.page.getByLabel("Your name").fill("Anne <i>d’Entremont</i>");
    await anne.inspect("new-game");
    await anne.press(/Command the French side/);
    await anne.sees("This server can be reached only from this computer.");
    await anne.inspect("invite");

    const ben = await visit(t, await anne.page.getByLabel("Invite link").inputValue(), phone);
    await ben.sees("Anne <i>d’Entremont</i> invites you to command the American side.");
    await ben.page.getByLabel("Your name").fill("Ben");
    await ben.inspect("join");
    await ben.press("Take the seat");
    for (const player of [anne, ben]) await player.press("To the map");
    await ben.sees("Waiting for Anne");

    await anne.sees("Deploy your counters");
    await counter(anne, "decoy-1");
    await counter(anne, "decoy-2");
    await place(anne, "flat-point");
    await counter(anne, "karrer");
    await place(anne, "green-hill");
    await anne.inspect("deploy");
    await anne.seal("At Flat Point: Decoy 1 and Decoy 2. At Green Hill: Karrer.");

    await ben.sees("2 at Flat Point");
    await place(ben, "white-point");
    await ben.seal("Land the whole army at White Point.");
    await anne.sees("Ben has sealed an order.");
    await ben.press("Change it");
    await place(ben, "flat-point");
    await ben.seal("Land the whole army at Flat Point.");
    await ben.sees("Your order is sealed");
    await ben.orderReads("Flat Point");
    await ben.inspect("sealed");
    await anne.press("Hold");
    await anne.seal("Hold");
    await anne.sees("Contact at Flat Point: stand or retreat?");
    await anne.inspect("contact");
    assert.deepEqual(await anne.page.locator(".desk .choice").allTextContents(), [
      "Stand",
      "Retreat to Freshwater Cove",
      "Retreat to White Point",
      "Retreat to Green Hill",
    ]);
    await anne.press("Stand");
    await anne.seal("Stand at Flat Point.");
    await ben.page
      .getByText("2 French decoys with no regiment are found out")
      .last()
      .waitFor({ state: "attached" });

    await place(ben, "flat-point");
    await ben.press(/^Waldo/);
    await place(ben, "green-hill");
    await ben.inspect("move");
    await ben.seal("from Flat Point to Green Hill");
    await ben.sees("Your order is sealed");

    await server.kill();
    for (const player of [anne, ben]) await player.sees("Offline: this board may be out of date.");
    assert.equal(await anne.page.locator(".bars").evaluate((bars) => bars.inert), true);
    await server.start();
    await ben.page.reload();
    await ben.sees("Your order is sealed");
    await anne.page.locator(".game:not(.stale)").waitFor();

    await anne.press("Hold");
    await anne.seal("Hold");
    await anne.sees("Contact at Green Hill");
    await place(anne, "barachois");
    await anne.seal("Retreat from Green Hill to Barachois.");
    await ben.page
      .getByText("retreats from Green Hill to Barachois.")
      .last()
      .waitFor({ state: "attached" });
    assert.equal(await ben.page.locator(".arrow.revealed").count(), 2);

    // The American digs in at Green Hill with his one gun, which can never be enough.
    for (let turn = 3; turn <= 19; turn++) {
      await Promise.all(
        [anne, ben].map(async (player) => {
          await player.sees(`Turn ${turn}: give your order`);
          const canDig = (await player.button("Gallery at Green Hill").count()) > 0;
          await player.press(canDig ? "Gallery at Green Hill" : "Hold");
          await player.seal();
        }),
      );
    }
    await anne.sees("You won");
    await ben.sees("You lost");
    await ben.sees("Louisbourg holds out");
    await ben.inspect("ending");
    await anne.page.getByRole("link", { name: "Sealed Orders: home" }).click();
    await anne.page
      .locator(".your-games li", { hasText: "French against Ben" })
      .getByText("You won")
      .waitFor();
  });

  it("explains an order that breaks a rule, and takes typed and standing orders", async (t) => {
    const seats = await startGame(server, { seed: "screens" });
    await play(
      seats,
      "french: deploy karrer, town-militia-1, beaubassin at green-hill; on contact stand",
      "french: hold",
      "american: land flat-point",
    );
    const player = await sit(t, seats.american);
    await place(player, "flat-point");
    for (const leader of ["pepperrell", "vaughan", "titcomb"]) await counter(player, leader);
    await place(player, "green-hill");
    await player.sees(/^Regiments cannot move without a leader\.$/);
    assert.ok(await player.button("Seal the order").isDisabled());

    await player.page.getByText("Type the order").click();
    await player.page.getByLabel("Order text").fill("Move Vaughan, Hale and Waldo to Gren Hill");
    await player.sees(/was taken to mean “move .* to Green Hill”/);
    await player.page.getByLabel("Order text").fill("Move Vaughan, Hale and Waldo to Green Hill");
    await player.page.locator(".arrow.planned").getByText("3").waitFor();
    await player.page.getByText("Standing orders").click();
    await player.page.getByLabel("break off: percent").fill("70");
    await player.press("Add “break off” to the order");
    await player.sees("New: Break off at 70");
    await player.inspect("typed");
    await player.seal("Break off a battle at 70% losses.");
    await player.press("Break the seal");
    await player.seal("Move Vaughan, Waldo’s and Hale’s");
    await player.sees("Your order is sealed");

    await seats.french.order("hold");
    await player.page.getByText(/^Roll by roll/).click();
    await player.sees("Round 1.");
    await player.inspect("battle");
    await player.press("Forces");
    await player.sees("Green Hill, turn 2");
    await player.inspect("forces");
    await player.press("Close");
    await player.press("Rules");
    await player.sees("Quick battles");
    await player.inspect("rules");
  });

  it("works by keyboard, and pans and zooms", async (t) => {
    const seats = await startGame(server);
    await seats.french.order("hold");
    const player = await sit(t, seats.american);
    await player.page.locator('[data-key="place-white-point"]').focus();
    await player.page.keyboard.press("Enter");
    await player.sees("Land the whole army at White Point.");
    const box = async () =>
      (await player.page.locator("svg.map").getAttribute("viewBox")).split(" ").map(Number);
    const whole = await box();
    await player.page.keyboard.press("+");
    const zoomed = await box();
    assert.ok(zoomed[2] < whole[2]);
    await player.page.mouse.move(500, 400);
    await player.page.mouse.down();
    await player.page.mouse.move(420, 400, { steps: 4 });
    await player.page.mouse.up();
    assert.ok((await box())[0] > zoomed[0]);
  });

  it("moves a seat to another device, shows whose turn it is at home, and resigns", async (t) => {
    const { french } = await startGame(server);
    const laptop = await sit(t, french);
    await laptop.fromMenu("Your seat link, for another device");
    assert.doesNotMatch(laptop.page.url(), new RegExp(french.token));
    const mobile = await visit(
      t,
      await laptop.page.getByRole("textbox", { name: "Seat link" }).inputValue(),
      phone,
    );
    await mobile.sees("Deploy your counters");
    assert.match(await mobile.page.title(), /Your turn/);
    await mobile.inspect("deploy");
    await mobile.page.getByRole("link", { name: "Sealed Orders: home" }).click();
    await mobile.sees("Your turn");
    await mobile.inspect("home");
    await mobile.page.getByText("Your turn").click();
    await mobile.fromMenu("Resign");
    await mobile.page
      .getByRole("dialog", { name: "Resign?" })
      .getByRole("button", { name: "Resign" })
      .click();
    await laptop.sees("You lost");
  });
});
