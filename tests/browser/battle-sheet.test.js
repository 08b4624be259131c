import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { tidied } from "../../web-client/shell/tabletop/sheet-figures.js";
import { phone, stageForSuite } from "../support/browser.js";
import { createGame, startGame } from "../support/client.js";
import { assertFitsAPhone } from "../support/screens.js";
import { atAnOpposedLanding, atGreenHill } from "../support/sieges.js";

const options = { battles: "tabletop" };
const laptop = { viewport: { width: 1280, height: 800 } };

async function pagesOf({ page }, name) {
  const path = process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/${name}.pdf`;
  return (await page.pdf({ format: "Letter", path })).toString("latin1").match(/\/Type \/Page\b/g)
    .length;
}

describe("a battle sheet", () => {
  const { server, sit } = stageForSuite();

  /** Karrer holds Green Hill against the whole army. */
  async function battleOfGreenHill() {
    return atGreenHill(await startGame(server, { options }), "karrer, beaubassin");
  }

  it("takes each player's own losses, marks what changed, and confirms what is on screen", async (t) => {
    const seats = await battleOfGreenHill();
    const [anne, ben] = [await sit(t, seats.american, laptop), await sit(t, seats.french, phone)];
    const box = ({ page }, label) => page.getByLabel(label, { exact: true });
    await box(ben, "Karrer: Lost").fill("2");
    await ben.page.reload();
    await box(anne, "Hale’s: Lost").fill("99");
    await anne.page
      .locator(".question.wrong", { hasText: /Give a whole number from 0 to \d+/ })
      .waitFor();
    await anne.sees("Hale’s: Give a whole number");
    await box(anne, "Hale’s: Lost").fill("3");
    assert.deepEqual(["1,100", "1 100", "1.100", "1,1", "007"].map(tidied), [
      "1100",
      "1100",
      "1100",
      "1,1",
      "7",
    ]);
    await box(anne, "French victory").check();
    assert.ok(
      (await anne.button("Enter this result").boundingBox()).y < 760,
      "it is above the fold",
    );
    await anne.press("Enter this result");

    await ben.orderReads("3 from Hale’s. French losses: 2 from Karrer.");
    await assertFitsAPhone(ben, "sheet-merged");
    assert.equal(await ben.button("Confirm").count(), 0);
    await ben.press("Send my changes");
    await anne.page.locator(".question.changed", { hasText: "Added" }).waitFor();
    await box(anne, "American victory").check();
    await anne.sees("Benoît has: French victory");
    await anne.inspect("sheet-corrected");
    await anne.press("Send my changes");
    await ben.sees("Changed from: French victory");
    await ben.page.waitForFunction(() => {
      const { x, y } = document.querySelector(".question.changed").getBoundingClientRect();
      return document.elementFromPoint(x + 4, y + 4)?.closest(".question.changed");
    });
    await ben.press("Confirm");
    await anne.sees(
      "Battle at Green Hill. The American side wins. American losses: 3 from Hale’s. French losses: 2 from Karrer.",
    );

    await anne.press("Mend it");
    await ben.press("Agree");
    await anne.orderReads("The American side wins. American losses: 3 from Hale’s");
    assert.equal(await box(anne, "Karrer: Lost").inputValue(), "2");
  });

  it("lets an entry or a quick battle be withdrawn or declined, and keeps the figures", async (t) => {
    const seats = await battleOfGreenHill();
    const anne = await sit(t, seats.american);
    await seats.american.order("winner american; losses hale 2");
    await anne.press("Withdraw");
    await anne.press("A quick battle instead…");
    await anne.press("Quick battle");
    await anne.sees("You have proposed a quick battle");
    await seats.french.post("withdraw");
    await anne.sees("The French side declines the quick battle.");
    await seats.french.order("quick battle");
    await anne.sees("Benoît proposes a quick battle");
    await anne.press("Decline");
    await anne.button("A quick battle instead…").waitFor();
    await anne.orderReads("2 from Hale’s");
    await seats.french.order("quick battle");
    await anne.press("Agree");
    await anne.press("Quick battle");
    await anne.sees(/^Roll by roll/);
  });

  it("asks before a result ends the game", async (t) => {
    const seats = await startGame(server, { options, seed: "surf" });
    await atAnOpposedLanding(seats);
    const anne = await sit(t, seats.american);
    await seats.french.order("undecided");
    await anne.orderReads("This result ends the game.");
    await anne.press("Confirm");
    await anne.sees("If it does, it cannot be mended.");
    await anne.press("Cancel");
    assert.equal((await seats.american.view()).outcome, null);
    await anne.press("Confirm");
    await anne.press("Yes, that is the result");
    await anne.sees("You lost");
  });

  for (const [scenario, side] of [
    ["lincolnshire", "royalist"],
    ["montrose", "royalist"],
    ["sea-war", "french"],
  ]) {
    it(`of ${scenario} prints on one page, with nothing but boxes to fill in`, async (t) => {
      const seat = await createGame(server, {
        scenario,
        side,
        options,
        opponent: "computer",
        seed: "models",
      });
      const socket = await seat.connect();
      t.after(() => socket.raw.close());
      for (
        let step = 0;
        !socket.view.sheet;
        await socket.until(() => socket.view.prompt?.step > step)
      ) {
        ({ step } = socket.view.prompt);
        await seat.order(socket.view.prompt.default);
      }
      const anne = await sit(t, seat);
      await anne.sees("How it ended");
      await anne.inspect(`${scenario}-sheet`);
      assert.equal(await anne.page.locator(".battle-sheet select").count(), 0);
      await anne.press("Look at the map");
      assert.equal(await pagesOf(anne, scenario), 1);
    });
  }

  it("is one of several that can wait at once, each with its own figures and page", async (t) => {
    const seats = await battleOfGreenHill();
    const anne = await sit(t, seats.american);
    // No game of the five has two battles waiting, so the view is given a second on its way in.
    await anne.page.routeWebSocket("**/ws", (socket) =>
      socket.connectToServer().onMessage((text) => {
        const view = JSON.parse(text);
        view.sheets?.push({ ...view.sheets[0], title: "Battle at the ford" });
        socket.send(JSON.stringify(view));
      }),
    );
    await anne.page.reload();
    const hale = anne.page.getByRole("textbox", { name: "Hale’s: Lost" });
    await anne.press(/^Battle at the ford/);
    await hale.fill("5");
    await anne.press(/^Battle at Green Hill/);
    assert.equal(await hale.inputValue(), "");
    await anne.press(/^Battle at the ford/);
    assert.equal(await hale.inputValue(), "5");
    assert.equal(await pagesOf(anne, "two-battles"), 2);
  });
});
