import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { stageForSuite } from "../support/browser.js";
import { createGame } from "../support/client.js";

describe("Lexington in the browser", () => {
  const { server, follow } = stageForSuite();

  it(`has a mission played to its end by clicking`, async (t) => {
    const seat = await createGame(server, {
      scenario: "lexington",
      side: "rebel",
      opponent: "computer",
      seed: "patriots",
    });
    const anne = await follow(t, seat);
    let view = await anne.askedAfter(0);
    await anne.orderReads("Nothing is ordered yet.");
    assert.equal(await anne.page.locator(".man.redcoat, .man.ranger").count(), 0);
    await anne.press("Clinton’s men");
    await anne.pickPoint(900, 300);
    await anne.sees(/Clinton’s men will run to /);
    await anne.press("Place");
    await anne.pickPoint(1770, 1040);
    await anne.orderReads(/Clinton’s men will form up at 17\d/);
    await anne.press("Watts");
    await anne.press("Strong Man");
    await anne.orderReads("Watts is your Strong Man.");
    await anne.inspect("lexington-set-up");
    await anne.seal();

    view = await anne.askedAfter(view.prompt.step);
    await anne.press("All");
    await anne.page.getByLabel("Landmark").selectOption("east-wall");
    await anne.press("Hogon’s men");
    await anne.pickPoint(950, 620);
    await anne.press("Walk");
    await anne.orderReads("Hogon’s men will walk to the Farmyard.");
    await anne.inspect("lexington-march");
    let aimed = false;
    while (!view.outcome) {
      if (!(await anne.page.getByLabel("Order text").inputValue())) await anne.press("Hold");
      await anne.seal();
      view = await anne.askedAfter(view.prompt.step);
      const enemy = view.board.men
        .slice(0, 16)
        .find((man) => man.figure && man.wound !== "dead" && !man.seen_on);
      if (!enemy || aimed || view.outcome || view.board.shots.length < 15) continue;
      await anne.inspect("lexington-fight");
      await anne.press("Hogon’s men");
      await anne.page.locator(`[data-key="man-${enemy.id}"]`).press("Enter");
      await anne.orderReads(/will fire at \w+\./);
      aimed = true;
    }
    assert.ok(aimed);
    await anne.sees(view.outcome.reason);
    await anne.press("Replay with the fog lifted");
    await anne.page.getByLabel("Moment of the game").fill("1");
    await anne.page.locator(".man.redcoat").first().waitFor();
    assert.equal(await anne.page.locator(".man").count(), 33);
    const initials = await anne.page.locator(".man.militia .initials").allTextContents();
    assert.equal(new Set(initials).size, 17);
  });
});
