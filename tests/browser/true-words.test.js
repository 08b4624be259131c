// A game's page says what is so, and says first what a link or a rewind will do.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { startCampaign } from "../support/campaigns.js";
import { call, createGame, play, startGame, succeeds } from "../support/client.js";
import { downloaded } from "../support/editor.js";
import { serverForSuite } from "../support/fixtures.js";
import { Device } from "../support/homes.js";
import { accept, fords, recruit, umpiredCampaign } from "../support/people.js";
import { runCommand, temporaryFolder } from "../support/server.js";
import { atGreenHill } from "../support/sieges.js";

const tabletop = { options: { battles: "tabletop" } };

describe("a game's page", () => {
  const { server, sit } = stageForSuite(
    serverForSuite({ flags: ["--no-rate-limits", "--club", "Fenland"] }),
  );
  const dialogOf = ({ page }) => page.getByRole("dialog");

  it("says what a link to a private campaign will show before it makes one", async (t) => {
    const one = await startCampaign(server, fords());
    const other = await startGame(server, {
      scenario: one.scenario,
      campaign_key: one.key,
      side: "red",
    });
    const anne = await sit(t, one.red, phone);
    await anne.fromMenu("Invite a spectator");
    await anne.sees(
      /names the counters in every battle.*both armies.*reinforcements and briefings/,
    );
    await anne.sees(/other table.*will be told/);
    await anne.inspect("sharing");
    assert.equal((await other.blue.view()).armies_known, "to_maker");
    await anne.press("Make the link");
    await anne.page.getByRole("textbox", { name: "Spectator link" }).waitFor();
    const ben = await sit(t, other.blue);
    await ben.fromMenu("Options and dice");
    await ben.sees("A link to another game of this campaign has been given out");

    await one.red.post("resign");
    await anne.page.reload();
    await anne.press("After-action report");
    await anne.sees(/This campaign is private.*both armies/);
    assert.match(await downloaded(anne, "Download it, and make no link"), /An after-action report/);
    await anne.press("Open the report");
    await anne.press("Share");
    await dialogOf(anne)
      .getByText(/This campaign is private.*both armies/)
      .waitFor();
  });

  it("says which decision a rewind goes back to, before it is proposed and in the offer", async (t) => {
    const seats = await startGame(server);
    await play(
      seats,
      "french: deploy karrer at flat-point",
      "french: hold",
      "american: land flat-point",
    );
    await seats.french.order("retreat to green-hill");
    const [abigail, benoit] = [await sit(t, seats.american), await sit(t, seats.french, phone)];
    await abigail.fromMenu("Take back your last decision");
    await dialogOf(abigail)
      .getByText(/goes back to before your own last order/)
      .waitFor();
    await abigail.inspect("rewind");
    await abigail.press("Propose it");
    await benoit.page
      .locator(".card.offer", {
        hasText: "goes back to before the American side’s last order, in turn 1",
      })
      .waitFor();
    await benoit.inspect("rewind");
  });

  it("gives a whole command that checks the downloaded record", async (t) => {
    const { red } = await startCampaign(server, fords());
    await red.post("resign");
    const anne = await sit(t, red);
    const downloading = anne.page.waitForEvent("download");
    await anne.press("Download the record");
    const download = await downloading;
    await anne.press("Check the dice");
    const command = await anne.page.getByLabel("Command that checks the record").inputValue();
    await anne.inspect("verify");
    assert.match(
      command,
      /^sealed-orders verify \S+ --key \S+ --commitment \S+ --definition-hash \S+$/,
    );
    const [, verb, file, ...flags] = command.split(" ");
    assert.equal(file, download.suggestedFilename());
    const path = join(temporaryFolder(), file);
    copyFileSync(await download.path(), path);
    assert.match(runCommand([verb, path, ...flags]).stdout, /^True/);
  });

  it("names the member whose troops are fighting, and who entered the result", async (t) => {
    const seats = await umpiredCampaign(server, fords(), tabletop);
    await seats.umpire.post("ruling", { text: "put Militia at Mill Ford" });
    await play(seats, "red: move Yeomanry to Mill Ford", "blue: hold", "blue: stand");
    if (!(await seats.red.view()).sheet) await seats.red.order("stand");
    const rob = await recruit(seats.red, "Rob", ["horse"]);
    const [anne, ursula] = [await sit(t, seats.red), await sit(t, seats.umpire)];
    await rob.order("winner red at Mill Ford");
    for (const each of [anne, ursula]) {
      await each.sees("Played by Rob.");
      await each.sees("Rob has entered a result");
    }
  });

  it("gives a game's own armies in its briefing and its rules", async (t) => {
    const seats = await startGame(server, { options: { "figures.karrer": "30" } });
    const abigail = await sit(t, seats.american, phone);
    await abigail.press("Help");
    await abigail.sees("This game has its own armies");
    await abigail.inspect("own-armies");
    await abigail.press("Rules", dialogOf(abigail));
    await abigail.page
      .locator(".rulebook [open]", { hasText: "Marines 2 (4), Karrer (30)" })
      .waitFor();
    await abigail.inspect("own-armies-rules");
    const printed = await sit(t, (await startGame(server)).american);
    await printed.press("Rules");
    await printed.sees("The armies");
    assert.equal(await printed.page.getByText("its own armies").count(), 0);
  });

  it("does not call a seat invited once its invite is dead", async (t) => {
    const { french } = await startGame(server);
    await french.post("team");
    Object.assign(french, await french.post("link"));
    const benoit = await sit(t, french);
    await benoit.page.locator(".team-list .badge", { hasText: "no invite" }).waitFor();
    await benoit.press("Change the team");
    await benoit.press("Make a new invite");
    const link = await benoit.page.getByLabel("Team invite link").inputValue();
    await benoit.page.locator(".team-list .badge", { hasText: /^invited$/ }).waitFor();
    assert.equal((await accept(server, link.split("/").at(-1), "Céleste")).side, "french");
  });

  it("stops waiting for a member who has declined the pairing", async (t) => {
    const homes = {
      american: await Device.ofNewPlayer(server, "Anne"),
      french: await Device.ofNewPlayer(server, "Ben"),
    };
    for (const home of Object.values(homes)) await home.send("PUT", "", { in_club: true });
    const { members } = await succeeds(call(server, "GET", "club"));
    const idOf = (wanted) => members.find(({ name }) => name === wanted).id;
    const players = { american: idOf("Anne"), french: idOf("Ben") };
    const game = await succeeds(
      call(server, "POST", "club/pairings", { body: { scenario: "louisbourg", players } }),
    );
    const anne = await sit(
      t,
      await accept(server, (await homes.american.open(game)).invite, "Anne"),
    );
    await anne.sees("Waiting for Ben");
    await homes.french.send("DELETE", `/games/${(await homes.french.entryFor(game)).id}`);
    await anne.sees("Ben will not play");
    assert.equal(await anne.page.getByText("Waiting for").count(), 0);
  });

  it("lists only the later of two standing orders that cannot both hold", async (t) => {
    const benoit = await sit(t, (await startGame(server)).french);
    await benoit.page.getByText("Standing orders", { exact: true }).click();
    await benoit.press("Add “on contact” to the order");
    await benoit.sees("New: On contact");
    for (const percent of ["30", "70"]) {
      await benoit.page.getByLabel("break off: percent").fill(percent);
      await benoit.press("Add “break off” to the order");
      await benoit.sees(`New: Break off at ${percent}`);
    }
    assert.deepEqual(await benoit.page.locator(".standing li > span").allTextContents(), [
      "New: On contact stand",
      "New: Break off at 70",
    ]);
  });

  it("asks for no losses on a sheet that has no boxes for them", async (t) => {
    const seats = await startGame(server, {
      scenario: "lincolnshire",
      side: "parliament",
      ...tabletop,
    });
    await play(seats, "parliament: hold", "royalist: hold");
    const anne = await sit(t, seats.parliament);
    await anne.orderReads("Tick how the battle ended");
    assert.doesNotMatch(
      await anne.page.locator(".desk, .bars").allTextContents().then(String),
      /loss/i,
    );
    await seats.royalist.order("winner royalist");
    await anne.sees("has entered a result");
    assert.doesNotMatch(await anne.page.locator(".desk").textContent(), /loss/i);
  });

  it("does not ask whether a result was mistyped when the dice gave it", async (t) => {
    const seat = await createGame(server, tabletop);
    const seats = { american: seat, french: await accept(server, seat.invite, "Benoît") };
    await atGreenHill(seats, "karrer");
    await play(seats, "french: quick battle", "american: quick battle");
    const abigail = await sit(t, seat);
    await abigail.sees(/^Battle at Green Hill\. The/);
    assert.equal(await abigail.page.getByText("mistyped").count(), 0);
  });
});
