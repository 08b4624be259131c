import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { desktop, phone, stageForSuite } from "../support/browser.js";
import { call, playToTheEnd, startGame, succeeds } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import { temporaryFolder } from "../support/server.js";

describe("the club’s page", () => {
  const { server, visit, sit } = stageForSuite(
    serverForSuite({ flags: ["--no-rate-limits", "--club", "Fenland <Wargamers>"] }),
  );
  const arrive = (t, device) => visit(t, `${server.url}/#/club`, device);
  const follow = ({ page }, name) => page.getByRole("link", { name }).first().click();

  it("has a challenge posted, taken, watched and counted in the standings", async (t) => {
    const anne = await arrive(t);
    await anne.press("Post a challenge");
    await anne.press("Louisbourg 1745");
    await anne.page.getByLabel("Your name").fill("Anne");
    await anne.inspect("challenge");
    await anne.press(/American/);
    await anne.sees("It is also an open challenge");

    const ben = await arrive(t, phone);
    await ben.sees("Anne (American) seeks somebody to play the French side");
    await ben.inspect("club-open");
    await follow(ben, "Take it");
    await ben.sees(/club’s page/);
    await ben.page.getByLabel("Your name").fill("Ben");
    await ben.inspect("take-challenge");
    await ben.page.getByLabel("Your name").press("Enter");
    await ben.sees("You command the French side");
    await ben.page.keyboard.press("Escape");
    await ben.hold();
    assert.equal(await ben.button(/Suggest/).count(), 0);

    const onlooker = await arrive(t);
    await follow(onlooker, "Watch");
    await onlooker.sees("You are watching");
    await anne.sees("You command the American side");
    await anne.page.keyboard.press("Escape");
    await anne.fromMenu("Resign");
    await anne.page
      .getByRole("dialog")
      .getByRole("button", { name: /^Resign/ })
      .click();
    await ben.sees("After-action report");
    for (const visitor of [anne, ben]) {
      await visitor.page.goto(`${server.url}/#/club`);
      await visitor.sees("Ben (French) beat Anne (American)");
      const table = await visitor.page.locator(".standings tbody tr").allInnerTexts();
      assert.deepEqual(table, ["Ben\t1\t1\t0\t0\t1516", "Anne\t1\t0\t0\t1\t1484"]);
      await visitor.inspect("club");
    }
  });

  it("lets an organiser pair two members, who each accept", async (t) => {
    const members = { Cora: await arrive(t, phone), Dirk: await arrive(t) };
    for (const [name, member] of Object.entries(members)) {
      await member.press("Join the list");
      await member.page.getByLabel("Your name").fill(name);
      await member.press("Join");
      await member.sees(`${name} (you)`);
    }
    const organiser = await arrive(t, phone);
    await organiser.press("Pair two players");
    await organiser.page.getByLabel("The game").selectOption({ label: "Lexington 1775" });
    await organiser.sees("The Crown side");
    await organiser.inspect("pairing");
    await organiser.press("Pair them");
    await organiser.sees("Cora and Dirk will find it");
    for (const member of Object.values(members)) {
      await member.page.goto(server.url);
      await follow(member, /Paired: accept/);
      await member.page.getByLabel("Your name").press("Enter");
      await member.page.waitForURL(/#\/game\//);
      await member.button("Menu").waitFor();
    }
    const { playing } = await succeeds(call(server, "GET", "club"));
    assert.deepEqual(
      playing.map(({ scenario, counts }) => [scenario, counts]),
      [["lexington", true]],
    );
  });

  for (const device of [desktop, phone])
    it(`shares a report, which downloads as one file, at ${device.viewport.width} px`, async (t) => {
      const seats = await startGame(server, { seed: "report" });
      const suggested = (seat) => async () => (await seat.get("suggestion")).text;
      await Promise.all(Object.values(seats).map((seat) => playToTheEnd(seat, suggested(seat))));
      const anne = await sit(t, seats.american, device);
      await anne.press("After-action report");
      await anne.sees("The fog is lifted here");
      const reader = await visit(t, anne.page.url(), device);
      await reader.sees("American (Abigail) against French (Benoît)");
      await reader.inspect("report");
      const maps = await reader.page.getByRole("img", { name: "The map" }).count();
      // A turn in which nothing changed has none.
      assert.ok(maps >= (await seats.french.view()).board.turn / 2);
      const address = reader.page.url();
      await reader.tap(
        reader.page.locator("nav .turns").getByRole("link", { name: "5", exact: true }),
      );
      await reader.page.waitForFunction(
        (heading) => Math.abs(heading.getBoundingClientRect().top) < 5,
        await reader.page.getByRole("heading", { name: "Turn 5", exact: true }).elementHandle(),
      );
      assert.equal(reader.page.url(), address);

      const [download] = await Promise.all([
        reader.page.waitForEvent("download"),
        reader.press("Download"),
      ]);
      const file = join(temporaryFolder(), download.suggestedFilename());
      await download.saveAs(file);
      assert.match(readFileSync(file, "utf8"), /^<!doctype html>/);
      await reader.page.emulateMedia({ media: "print" });
      assert.equal(await reader.button("Download").isVisible(), false);
      await reader.page.emulateMedia({ media: "screen" });
      await reader.context.setOffline(true);
      await reader.page.goto(`file://${file}`);
      assert.equal(await reader.page.getByRole("img", { name: "The map" }).count(), maps);
      await reader.inspect("report-file");
    });
});
