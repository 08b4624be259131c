import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { play, startGame } from "../support/client.js";
import { eventually, runCommand } from "../support/server.js";

describe("the full umpire in the browser", () => {
  const { server, visit, sit } = stageForSuite();

  it("has a one-page sheet for an assault, with its wall", async (t) => {
    const seats = await startGame(server, {
      seed: "tabletop",
      options: { battles: "tabletop", scale: "skirmish" },
    });
    await play(seats, "french: hold", "french: hold", "american: land white-point");
    while ((await seats.american.view()).board.unused_guns > 0)
      await play(seats, "french: hold", "american: gallery");
    await seats.french.order("hold");
    const american = await sit(t, seats.american);
    const french = await sit(t, seats.french, phone);
    await american.press("Assault from White Point");
    await american.seal("Assault Louisbourg");
    await french.sees("Curtain wall, 36″");
    await american.sees("Under Pepperrell (Efficient)");
    await american.inspect("sheet");
    const pdf = await american.page.pdf({
      format: "Letter",
      path: process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/sheet.pdf`,
    });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);

    await american.page.getByLabel("French victory").check();
    await american.page.getByLabel("Titcomb: Fallen").check();
    await american.press("Enter this result");
    await french.orderReads("Fallen: Titcomb.");
    await french.press("Confirm");
    await american.sees("The assault is thrown back.");
  });

  it("reaches a first decision against the computer at once, and suggests an order", async (t) => {
    const player = await visit(t, server.url, phone);
    await player.page.getByRole("link", { name: "Play the computer" }).first().click();
    await player.press(/Command the American side/);
    await player.press("To the map");
    await player.press("Suggest");
    await player.seal("Land the whole army at");
    await player.tap(player.page.locator(".headline"));
    await player.page.getByRole("heading", { name: "Turn 1", exact: true }).waitFor();
  });

  it("loads only the chosen game's board, and on a second visit nothing but the page", async (t) => {
    const player = await sit(t, (await startGame(server)).french);
    const filesAfter = async () => {
      await player.sees("Deploy your counters");
      return player.page.evaluate(() =>
        performance
          .getEntriesByType("resource")
          .filter(({ name }) => /\.(js|css)$/.test(name))
          .map(({ name, transferSize }) => ({ name, transferSize })),
      );
    };
    const games = (await filesAfter()).flatMap(({ name }) => /games\/[^/]+/.exec(name) ?? []);
    assert.deepEqual([...new Set(games)], ["games/louisbourg"]);
    await player.page.reload();
    const sizes = (await filesAfter()).map(({ transferSize }) => transferSize);
    assert.deepEqual([...new Set(sizes)], [0]);
  });

  it("offers no suggestion when the game forbids them", async (t) => {
    const player = await sit(
      t,
      (await startGame(server, { options: { suggestions: "off" } })).french,
    );
    await player.sees("Deploy your counters");
    assert.equal(await player.button("Suggest").count(), 0);
  });

  it("steps back through history, lifts the fog after the end, and shares a record that verifies", async (t) => {
    const seats = await startGame(server);
    await play(
      seats,
      "french: deploy decoy-1 at green-hill",
      "french: hold",
      "american: land flat-point",
    );
    const player = await sit(t, seats.american);
    const bluff = (visitor) =>
      visitor.page.locator('[data-stacks="green-hill"] [data-counter="decoy-1"]');
    await player.fromMenu("Options and dice");
    const [commitment, key] = await player.page.locator("dialog dd code").allTextContents();
    await player.press("Close");
    await player.press("History");
    await player.press("Earlier");
    await player.sees("1 at Green Hill");
    assert.equal(await bluff(player).count(), 0);
    await player.press("Back to the game");
    await player.sees("Turn 2: give your order");

    await seats.french.post("resign");
    await player.press("Share");
    const friend = await visit(
      t,
      await player.page.getByRole("textbox", { name: "Spectator link" }).inputValue(),
    );
    await friend.sees("American victory");
    const [download] = await Promise.all([
      friend.page.waitForEvent("download"),
      friend.press("Download the record"),
    ]);
    assert.equal(
      runCommand(["verify", await download.path(), "--key", key, "--commitment", commitment])
        .status,
      0,
    );
    await friend.press("Replay with the fog lifted");
    await friend.press("Later");
    await friend.press("Later");
    await bluff(friend).waitFor();
    await friend.inspect("replay");
    await friend.page.getByLabel("Seen by").selectOption("american");
    await bluff(friend).waitFor({ state: "detached" });
  });

  it("adds each browser's entropy to the dice", async (t) => {
    const creator = await visit(t, `${server.url}/#/new/louisbourg`);
    await creator.page.getByLabel("Your name").fill("Anne");
    const entropyOf = async (visitor, label) =>
      (
        await Promise.all([
          visitor.page.waitForRequest((request) => request.method() === "POST"),
          visitor.press(label),
        ])
      )[0].postDataJSON().entropy;
    const first = await entropyOf(creator, /Command the French/);
    const joiner = await visit(t, await creator.page.getByLabel("Invite link").inputValue());
    await joiner.page.getByText("How you can check the dice").click();
    await joiner.sees(/^[0-9a-f]{64}$/);
    await joiner.page.getByLabel("Your name").fill("Ben");
    assert.match(`${first} ${await entropyOf(joiner, "Take the seat")}`, /^(\w{32}) (?!\1)\w{32}$/);
  });

  it("dates what was last seen in double-blind", async (t) => {
    const seats = await startGame(server, { options: { fog: "double-blind" } });
    await play(
      seats,
      "french: deploy karrer, decoy-1 at green-hill",
      "french: hold",
      "american: land flat-point",
      "french: hold",
      "american: move all to freshwater-cove",
      "french: hold",
      "american: hold",
    );
    const player = await sit(t, seats.american);
    await player.page
      .getByRole("img", { name: /^Green Hill.*2 French counters face down; last seen on turn 2/ })
      .waitFor();
    await player.sees("seen turn 2");
    await player.inspect("double-blind");
  });

  it("keeps chat and notes, as text", async (t) => {
    const seats = await startGame(server);
    const [american, french] = [await sit(t, seats.american), await sit(t, seats.french, phone)];
    await american.press("Chat");
    await american.page.getByLabel("Message").fill("<img src=x onerror=alert(1)> Good luck");
    await american.page.keyboard.press("Enter");
    await french.press(/^Chat ?new$/);
    await french.sees("Abigail: <img src=x onerror=alert(1)> Good luck");
    await french.inspect("chat");
    await french.press("Notes");
    await french.page.getByLabel("Private notes").fill("He will land at Flat Point.");
    await french.sees("Saved.");
    await french.page.reload();
    await french.press("Chat");
    await french.press("Notes");
    await eventually(
      async () =>
        (await french.page.getByLabel("Private notes").inputValue()) ===
        "He will land at Flat Point.",
    );
  });

  it("shows a spectator only what is public, until the seat's link is replaced", async (t) => {
    const seats = await startGame(server);
    await seats.french.order("deploy karrer at green-hill");
    const [player, thief] = [await sit(t, seats.french), await sit(t, seats.french)];
    await thief.fromMenu("Invite a spectator");
    const spectator = await visit(
      t,
      await thief.page.getByRole("textbox", { name: "Spectator link" }).inputValue(),
    );
    await spectator.sees("1 at Green Hill");
    assert.equal(await spectator.page.locator(".counter").count(), 0);
    await spectator.inspect("spectator");

    await player.fromMenu("Your seat link, for another device");
    await player.press("It has got out: replace it");
    await player.press("Replace the link");
    for (const shutOut of [thief, spectator]) await shutOut.sees("This link has been replaced");
    await player.hold("Hold");
    await player.page.reload();
    await player.sees("Your order is sealed");
  });

  it("agrees a draw, and starts a rematch with sides swapped", async (t) => {
    const seats = await startGame(server);
    const [american, french] = [await sit(t, seats.american), await sit(t, seats.french)];
    await american.fromMenu("Offer a draw");
    await american.press("Offer it");
    await french.sees("Abigail proposes a draw.");
    await french.press("Agree");
    await french.press("Draw the game");
    await american.sees("Drawn");
    await american.press("Rematch, sides swapped");
    await american.sees("Waiting for Benoît to accept");
    await french.press("Accept the rematch");
    await american.sees("Deploy your counters");
    await french.sees("American: Benoît (you)");
  });
});
