import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { desktop, phone, stageForSuite } from "../support/browser.js";
import { play, startGame } from "../support/client.js";
import { fords, recruit, umpiredCampaign } from "../support/people.js";
import { assertFitsAPhone } from "../support/screens.js";
import { verify } from "../support/records.js";

describe("an umpire and teams in the browser", () => {
  const { server, visit, sit } = stageForSuite();

  async function accept(t, link, name, device, words) {
    const visitor = await visit(t, link, device);
    await visitor.sees(words);
    await visitor.sees("sees everything");
    await visitor.page.getByLabel("Your name").fill(name);
    await visitor.inspect("people-join");
    await visitor.press("Take the seat");
    return visitor;
  }

  async function inviteTo(commander, group) {
    await commander.fromMenu("Invite a teammate");
    await commander.page.getByLabel(group).check();
    await commander.press("Make an invite");
    const link = await commander.page.getByLabel("Team invite link").inputValue();
    await commander.inspect("people-team-dialog");
    await commander.press("Close");
    return link;
  }

  const sideCard = (umpire, name) => umpire.page.getByRole("group", { name: `The ${name} side` });

  it("play the Salt War with a ruling, a rewind, a replaced player and a restart", async (t) => {
    const ursula = await visit(t, `${server.url}/#/new/salt-war`, desktop);
    await ursula.page.getByLabel("Your name").fill("Ursula");
    await ursula.inspect("people-new");
    await ursula.press("Be the umpire");
    const inviteFor = (name) =>
      ursula.page.getByLabel(`Invite link for the ${name} side`).inputValue();
    const links = [await inviteFor("Aldern"), await inviteFor("Vessen")];
    await ursula.inspect("people-invites");
    const anne = await accept(
      t,
      links[0],
      "Anne",
      desktop,
      "Ursula invites you to command the Aldern side",
    );
    const vic = await accept(t, links[1], "Vic", phone, "command the Vessen side");
    for (const each of [ursula, anne, vic]) await each.press("To the map");
    const alf = await accept(
      t,
      await inviteTo(anne, "Line"),
      "Alf",
      phone,
      "Anne invites you to join the Aldern side, and command Line",
    );
    await alf.sees("You command Line");
    await alf.press("To the map");
    const val = await accept(
      t,
      await inviteTo(vic, "Line"),
      "Val",
      desktop,
      "join the Vessen side",
    );
    await val.press("To the map");
    const players = [anne, alf, vic, val];
    const allSee = (words) => Promise.all(players.map((each) => each.sees(words)));
    for (const each of players) await each.hold();

    await allSee("Turn 1: order your marches");
    await alf.pick("stack-aldern");
    await alf.pick("place-saltmarket");
    await alf.seal(/^March Leib Grenadiers.* to Saltmarket/);
    await assertFitsAPhone(alf, "people-member");
    await anne.sees(/^March Leib Grenadiers.* to Saltmarket/);
    await anne.page.locator(".course.others").waitFor();
    await anne.press(/^Chat/);
    await anne.page.getByLabel("Message").fill("Take the market");
    await anne.press("Send");
    await anne.sees("Anne, to the team: Take the market");
    await anne.inspect("people-commander");
    await anne.hold();
    await vic.hold();
    await assertFitsAPhone(vic, "people-commander");
    await val.inspect("people-member");
    await sideCard(ursula, "Aldern")
      .getByText(/^March Leib Grenadiers/)
      .waitFor();
    await sideCard(ursula, "Vessen").getByText("not yet").first().waitFor();

    await ursula.pick("enemy-vessen");
    await ursula.pick("take-none");
    await ursula.pick("counter-vessen:plum-hussars");
    await ursula.press("Move…");
    await ursula.pick("place-crow-mill");
    await ursula.orderReads(
      /puts Plum Hussars at Crow Mill.*Aldern is told nothing.*Vessen is told/,
    );
    await ursula.inspect("people-ruling");
    await ursula.button("Make the ruling").dblclick();
    await val.sees("The umpire puts Plum Hussars at Crow Mill.");
    await ursula.press("As Aldern");
    await ursula.page
      .locator('.stack.own[data-at^="vessen"]')
      .first()
      .waitFor({ state: "detached" });
    await ursula.inspect("people-eyes");
    await ursula.press("Everything");

    await server.restart();
    for (const each of [ursula, ...players]) await each.page.locator(".game:not(.stale)").waitFor();
    await vic.press("Seal for the absent…");
    await vic.press("Seal the side");
    await allSee("Turn 2: order your marches");
    await ursula.press("Rewind…");
    await ursula.inspect("people-rewind");
    await ursula.press("Rewind");
    await allSee("Turn 1: order your marches");

    await sideCard(ursula, "Vessen").getByRole("button", { name: "Seat…" }).click();
    await ursula.inspect("people-seat");
    await ursula.press("Give it to a newcomer");
    await vic.sees("no longer in the game");
    const nadia = await accept(
      t,
      await inviteFor("Vessen"),
      "Nadia",
      phone,
      "take over the Vessen side",
    );
    await nadia.press("To the map");
    players[2] = nadia;
    for (let turn = 1; turn <= 8; turn++) {
      await allSee(`Turn ${turn}: order your marches`);
      for (const each of players) await each.hold("Begin no new march");
    }
    await ursula.sees(/^After the last turn/);
    const download = ursula.page.waitForEvent("download");
    await ursula.press("Download the record");
    const file = await (await download).path();
    assert.match(verify(JSON.parse(readFileSync(file))).stdout, /^True[^]*Ursula, with 3 acts/);
    assert.doesNotMatch(readFileSync(file, "utf8"), /Take the market/);
  });

  it("let an umpire on a phone add a counter, write to one side and enter a result", async (t) => {
    const seats = await umpiredCampaign(server, fords(), {
      options: { battles: "tabletop", deadline: "2d" },
    });
    const ursula = await sit(t, seats.umpire, phone);
    await ursula.sees("not yet");
    await assertFitsAPhone(ursula, "people-umpire");
    await ursula.pick("place-mill-ford");
    await ursula.press("A new counter…");
    await ursula.page.getByLabel("Name").fill("Millers");
    await ursula.page.locator('[data-key="side"]').selectOption("blue");
    await ursula.sees("Troops need a strength");
    await ursula.page.getByRole("textbox", { name: "Strength" }).fill("9");
    await ursula.orderReads("gives the Blue side Millers (9 trained infantry) at Mill Ford");
    await ursula.inspect("people-ruling");
    await ursula.page.reload();
    await ursula.press("Make the ruling");
    await ursula.page.locator('[data-at="blue mill-ford"]').waitFor();
    await ursula.press(/^Chat/);
    await ursula.page.getByLabel("Send to").selectOption("blue");
    await ursula.page.getByLabel("Message").fill("They are yours");
    await ursula.press("Send");
    await ursula.sees("to the Blue side: They are yours");
    await ursula.inspect("people-chat");
    await ursula.press("Back to the map");

    await play(
      seats,
      "red: move Yeomanry to Mill Ford",
      "blue: hold",
      "red: stand",
      "blue: stand",
      "red: winner red at Mill Ford",
    );
    await ursula.sees("General red has entered a result");
    await ursula.page.getByLabel("Blue victory").check();
    await ursula.orderReads(/Blue/);
    await ursula.inspect("people-result");
    await ursula.press("Enter this result");
    await ursula.button("Correct the last result…").waitFor();
    assert.equal((await seats.blue.view()).board.owners["mill-ford"], "blue");
  });

  it("ask before one teammate replaces another’s order, and let two players rewind", async (t) => {
    const { french, american } = await startGame(server);
    const celeste = await sit(t, await recruit(french, "Céleste"));
    await celeste.press("Hold");
    await french.order("deploy karrer at green-hill");
    await celeste.sees("The game moved on");
    await celeste.press("Hold");
    await french.order("move all from louisbourg to white-point");
    await celeste.sees("This has been sealed by Benoît");
    await celeste.seal();
    await celeste.sees("Benoît has sealed this");
    await celeste.press("Replace it");
    await celeste.sees("Your order is sealed");
    assert.equal((await french.view()).sealer, "Céleste");

    const [abigail, benoit] = [await sit(t, american), await sit(t, french, phone)];
    await benoit.fromMenu("Take back your last decision");
    await benoit.press("Propose it");
    await abigail.sees("Benoît proposes a rewind");
    await abigail.press("Agree");
    await celeste.sees("Both sides agree to take back the last reveal");
  });
});
