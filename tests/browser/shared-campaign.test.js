import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { storedCampaign, upload } from "../support/campaigns.js";
import { call, succeeds } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import { assertFitsAPhone } from "../support/screens.js";
import { coverIsUp, follow, goHome, iAm, ownBoard, watchSecrets } from "../support/sharing.js";

const planted = {
  Anne: ["Quillon Guards", "The bridge is mined", "Feint to the north", ownBoard("Anne")],
  Ben: ["Zephyr Hussars", "Voss is a traitor", "Hide in the wood", ownBoard("Ben")],
};

function campaignWithSecrets() {
  const file = { ...storedCampaign("two-fords"), turns: 4 };
  const named = (name) => file.counters.find((each) => each.name === name);
  [named("Guards").name, file.sides[0].briefing] = planted.Anne;
  [named("Hussars").name, file.sides[1].briefing] = planted.Ben;
  return file;
}

describe("a club’s campaign on one phone", () => {
  const { server, visit } = stageForSuite(
    serverForSuite({ flags: ["--no-rate-limits", "--club", "Fenland"] }),
  );

  async function march(screen, from, to, counter) {
    await screen.pick(`stack-${from}`);
    await screen.pick("take-none");
    await screen.pick(`counter-${counter}`);
    await screen.pick(`place-${to}`);
  }

  async function writeNote(screen, text) {
    await screen.tap(screen.page.locator(".headline"));
    await screen.press("Notes");
    await screen.page.getByLabel("Private notes").fill(text);
    await screen.sees("Saved.");
    await screen.press("Back to the map");
  }

  it("is played to its end by taps, and neither side’s secrets are ever before the other", async (t) => {
    const { scenario, key } = await upload(server, campaignWithSecrets());
    const screen = await visit(t, "about:blank", { ...phone, newcomer: true });
    const { page } = screen;
    const spy = await watchSecrets(screen, planted);
    await page.goto(`${server.url}/#/campaign/${scenario}/${key}`);
    await follow(screen, "Play a friend");
    await page.getByLabel("Your name").fill("Anne");
    await screen.tap(page.getByLabel("My friend is here"));
    await page.getByLabel("Your friend’s name").fill("Ben");
    await screen.tap(page.getByLabel("List it at Fenland"));
    await screen.inspect("sharing-offered");
    await screen.press(/Command the Red side/);

    await screen.sees("Pass the screen to");
    await iAm(screen, "Ben");
    await screen.press("To the map");
    await writeNote(screen, planted.Ben[2]);
    await march(screen, "holt", "mill-ford", "militia");
    await assertFitsAPhone(screen, "shared-board");
    await screen.seal(/Militia at Mill Ford/);

    await screen.sees("Pass the screen to Anne");
    await screen.inspect("cover");
    await iAm(screen, "Anne");
    await screen.press("To the map");
    await writeNote(screen, planted.Anne[2]);
    await screen.hold();

    await screen.sees("Pass the screen to ");
    await iAm(screen, "Anne");
    await screen.pick("stack-ashby");
    await screen.sees(planted.Anne[0]);
    await screen.pick("stack-ashby");
    await march(screen, "long-acre", "mill-ford", "yeomanry");
    await screen.seal(/Yeomanry .*to Mill Ford/);

    await screen.sees("Pass the screen to Ben");
    await page.goBack();
    await page.goForward();
    await page.reload();
    await iAm(screen, "Ben");
    await screen.hold();

    await screen.sees("The orders are revealed");
    for (const name of ["Ben", "Anne"]) {
      await iAm(screen, name);
      await screen.pick("answer-mill-ford-");
      await screen.seal("Stand at Mill Ford");
      await coverIsUp(screen);
    }

    await screen.tap(page.getByText("The battle sheet, for both to read"));
    const sheet = page.locator(".battle-sheet.chosen");
    await sheet.getByText("Yeomanry").waitFor();
    await sheet.getByText("Militia").waitFor();
    await iAm(screen, "Anne");
    await screen.tap(sheet.getByLabel("Red victory"));
    await sheet.getByLabel("Militia: Lost").fill("5");
    await screen.orderReads("Militia 5");
    await screen.press("Enter this result");
    await screen.sees("Pass the screen to Ben");
    await screen.tap(page.getByText("The battle sheet, for both to read"));
    assert.equal(await sheet.getByLabel("Militia: Lost").inputValue(), "5");
    await screen.inspect("cover-sheet");
    await iAm(screen, "Ben");
    await screen.press("Confirm");

    for (const turn of [2, 3, 4]) {
      for (const name of turn % 2 ? ["Anne", "Ben"] : ["Ben", "Anne"]) {
        await iAm(screen, name);
        await screen.sees(`Turn ${turn}: order your marches`);
        await screen.hold();
        await coverIsUp(screen);
      }
    }
    await screen.sees("Anne wins for the Red side");
    await screen.inspect("cover-end");
    spy.assertKept();

    const { standings } = await succeeds(call(server, "GET", "club"));
    assert.deepEqual(
      standings.map(({ name, won, lost }) => [name, won, lost]),
      [
        ["Anne", 1, 0],
        ["Ben", 0, 1],
      ],
    );
    assert.equal(new Set(standings.flatMap(({ player }) => player ?? [])).size, 2);

    await iAm(screen, "Ben");
    await screen.press("Rematch, sides swapped");
    await screen.sees("Ben proposes a rematch");
    await iAm(screen, "Anne");
    await screen.press("Accept the rematch");
    await screen.sees("You command the Blue side");
    await screen.press("To the map");
    await screen.hold();
    await screen.sees("Pass the screen to Ben");
    await iAm(screen, "Ben");
    await screen.press("To the map");
    await goHome(screen);
    await screen.sees("Ben’s seat: Red against Anne");
    assert.equal(await page.getByText("Anne’s seat").count(), 0);
    await screen.inspect("shared-home");
  });
});
