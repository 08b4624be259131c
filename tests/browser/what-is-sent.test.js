// What is on the screen is what counts, and nothing ends a game at one press.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { startCampaign } from "../support/campaigns.js";
import { play, startGame } from "../support/client.js";
import { counterIn, fords, recruit, umpiredCampaign, umpiredGame } from "../support/people.js";
import { afterAQuietLanding, atAnOpposedLanding, atGreenHill } from "../support/sieges.js";

const tabletop = { options: { battles: "tabletop" } };
const box = ({ page }, label) => page.getByLabel(label, { exact: true });
const inDialog = ({ page }, text) => page.getByRole("dialog").getByText(text).waitFor();

describe("sealing for the absent", () => {
  const { server, sit } = stageForSuite();

  async function withAnAbsentMember(t, groups) {
    const seats = await startCampaign(server, fords(), { options: { battles: "quick" } });
    await recruit(seats.red, "Rob", groups);
    return { seats, anne: await sit(t, seats.red) };
  }

  it("sends the order as it has been changed since it was sealed", async (t) => {
    const { seats, anne } = await withAnAbsentMember(t, ["horse"]);
    await anne.hold();
    await anne.press("Change it");
    await anne.pick("stack-ashby");
    await anne.pick("place-long-acre");
    await anne.orderReads("from Ashby to Long Acre");
    await anne.press("Seal for the absent…");
    await anne.inspect("absent");
    await anne.press("Seal the side");
    await anne.sees("Your side has sealed");
    await seats.blue.order("hold");
    assert.equal(counterIn(await seats.red.view(), "guards").place, "long-acre");
  });

  it("sends a retreat that was picked for the absent member's stack", async (t) => {
    const seats = await startCampaign(server, fords(), { options: { battles: "quick" } });
    await play(seats, "red: move Yeomanry to Mill Ford", "blue: move Militia to Mill Ford");
    await play(seats, "red: hold", "blue: hold");
    await recruit(seats.red, "Rob", ["horse"]);
    const anne = await sit(t, seats.red);
    await anne.press(/Retreat to Long Acre/);
    await anne.orderReads(/Long Acre/);
    await anne.press("Seal for the absent…");
    await anne.press("Seal the side");
    await anne.page.getByRole("dialog").waitFor({ state: "detached" });
    if ((await seats.blue.view()).awaited) await seats.blue.order("stand");
    assert.match((await seats.red.view()).log.map(({ text }) => text).join(), /retreat/);
    assert.equal(counterIn(await seats.red.view(), "yeomanry").strength, 8);
  });
});

describe("a nought on a battle sheet", () => {
  const { server, sit } = stageForSuite();

  async function withABattleDue() {
    return atGreenHill(await startGame(server, tabletop), "karrer, marines-1, beaubassin");
  }

  it("stays, and is set against the opponent's figure, where a blank takes his", async (t) => {
    const seats = await withABattleDue();
    const benoit = await sit(t, seats.french);
    await box(benoit, "Karrer: Lost").fill("0");
    await box(benoit, "Marines 1: Lost").fill("1");
    await benoit.page.reload();
    await seats.american.order(
      "winner american; losses karrer 3; losses marines-1 1; losses hale 2",
    );
    await benoit.sees("Abigail has: 3");
    assert.equal(await box(benoit, "Karrer: Lost").inputValue(), "0");
    assert.equal(await box(benoit, "Hale’s: Lost").inputValue(), "2");
    assert.equal(await benoit.button("Confirm").count(), 0);
    await benoit.press("Send my changes");
    await benoit.sees("You have entered a result");
    assert.match((await seats.american.view()).proposal.words, /French losses: 1 from Marines 1\./);
  });

  it("confirms a result in which the opponent left that box blank", async (t) => {
    const seats = await withABattleDue();
    const benoit = await sit(t, seats.french);
    await box(benoit, "Karrer: Lost").fill("0");
    await seats.american.order("winner american; losses hale 2");
    await benoit.press("Confirm");
    await benoit.sees("Was the battle’s result mistyped?");
  });
});

describe("whatever ends the game", () => {
  const { server, sit } = stageForSuite();

  async function assertAsksFirst(visitor, seat, warning, label) {
    await inDialog(visitor, warning);
    await visitor.inspect("ending");
    assert.equal((await seat.view()).outcome, null);
    await visitor.press(label);
  }

  it("takes a second press for the last turn's order", async (t) => {
    const seats = await startGame(server, { rules_version: 1 });
    await afterAQuietLanding(seats);
    for (let turn = 2; turn < 20; turn++) await play(seats, "american: hold", "french: hold");
    await seats.french.order("hold");
    const abigail = await sit(t, seats.american, phone);
    await abigail.press("Hold");
    await abigail.orderReads(/^This is the last turn/);
    await abigail.press("Seal the order");
    await assertAsksFirst(abigail, seats.american, /the game ends with it/, "Yes, seal it");
    await abigail.sees("You lost");
  });

  it("takes one for an umpire's result, and warns of leaving that battle to the dice", async (t) => {
    const seats = await umpiredGame(server, { ...tabletop, seed: "surf" });
    await atAnOpposedLanding(seats);
    const ursula = await sit(t, seats.umpire);
    await ursula.press("A quick battle instead…");
    await inDialog(ursula, "The game may end with this battle");
    await ursula.press("Cancel", ursula.page.getByRole("dialog"));
    await box(ursula, "French victory").check();
    await ursula.press("Enter this result");
    await assertAsksFirst(ursula, seats.umpire, /landing has failed/, "Yes, that is the result");
    await ursula.sees("French victory");
  });

  it("takes one for a ruling", async (t) => {
    const seats = await umpiredCampaign(server);
    const ursula = await sit(t, seats.umpire);
    await ursula.page.getByText("Type a ruling").click();
    await ursula.page.getByLabel("Ruling text").fill("remove Guards, Rifles, Yeomanry");
    await ursula.page.locator(".order-words .ending").waitFor();
    await ursula.press("Make the ruling");
    await inDialog(ursula, /The ruling is: .*removes/);
    assert.ok(counterIn(await seats.red.view(), "guards"));
    await ursula.press("Yes, make the ruling");
    await ursula.sees(/^Ruling: .*removes/);
  });

  it("takes one for agreeing to a draw", async (t) => {
    const seats = await startGame(server);
    await seats.french.post("offer", { offer: "draw", agree: true });
    const abigail = await sit(t, seats.american);
    await abigail.press("Agree");
    await assertAsksFirst(abigail, seats.american, /ends at once/, "Draw the game");
    await abigail.sees("Drawn");
  });
});
