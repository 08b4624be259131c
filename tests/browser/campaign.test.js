import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { largestCampaign, startCampaign, storedCampaign } from "../support/campaigns.js";
import { startGame } from "../support/client.js";
import { fords } from "../support/people.js";
import { assertFitsAPhone } from "../support/screens.js";

describe("a club’s campaign in the browser", () => {
  const { server, sit, follow } = stageForSuite();

  async function march(player, from, to, ...only) {
    await player.pick(`stack-${from}`);
    if (only.length > 0) await player.pick("take-none");
    for (const counter of only) await player.pick(`counter-${counter}`);
    await player.pick(`place-${to}`);
  }

  it("is played to its end by two, through a restart, with two battles on the table in one turn", async (t) => {
    const { aldern, vessen } = await startGame(server, {
      scenario: "salt-war",
      side: "aldern",
      seed: "two fights",
    });
    const anne = await sit(t, aldern, { viewport: { width: 1440, height: 900 }, newcomer: true });
    const ben = await sit(t, vessen, phone);
    const both = (words) => Promise.all([anne, ben].map((player) => player.sees(words)));
    await anne.sees("has put a toll on the salt road");
    await anne.inspect("campaign-first");
    await anne.press("To the map");

    await march(anne, "aldern", "b4");
    await anne.seal(/^Deploy .* at B4/);
    await march(ben, "vessen", "h4");
    await assertFitsAPhone(ben, "campaign-deployment");
    await ben.seal(/^Deploy .* at H4/);

    await both("Turn 1: order your marches");
    await march(anne, "b4", "quince", "foresters");
    await march(anne, "b4", "saltmarket");
    await anne.orderReads(/to Saltmarket by .*, arriving on turn 2/);
    await anne.page.locator(".milestone", { hasText: "turn 2" }).first().waitFor();
    await anne.inspect("campaign-marches");
    await anne.page.reload();
    await anne.seal(/March Foresters from B4 to Quince/);
    await march(ben, "h4", "quince", "plum-hussars");
    await march(ben, "h4", "saltmarket");
    await ben.orderReads(/to Saltmarket/);
    await assertFitsAPhone(ben, "campaign-marches");
    await server.restart();
    await ben.page.locator(".game:not(.stale)").waitFor();
    await ben.seal();

    await both("Turn 2: order your marches");
    for (const player of [anne, ben]) await player.hold("Begin no new march");
    await both("Contact at Saltmarket and Quince");
    for (const player of [anne, ben]) {
      for (const place of ["saltmarket", "quince"]) await player.pick(`answer-${place}-`);
      await player.orderReads("Stand at Saltmarket. Stand at Quince.");
    }
    await assertFitsAPhone(ben, "campaign-contacts");
    for (const player of [anne, ben]) await player.seal();

    await both("Fight this battle on your table");
    const sheet = (player) => player.page.locator(".battle-sheet.chosen");
    await sheet(anne).getByLabel("Vessen victory").check();
    await sheet(anne).getByLabel("Foresters: Lost").fill("4");
    await anne.inspect("campaign-sheets");
    await anne.orderReads("Foresters 4");
    await anne.press("Enter this result");
    await sheet(anne).getByText("The battle at Saltmarket").waitFor();
    await ben.press(/^Saltmarket/);
    await sheet(ben).getByLabel("Aldern victory").check();
    await sheet(ben).getByLabel("Regiment Orle: Lost").fill("10");
    await ben.orderReads("Regiment Orle 10");
    await ben.press("Enter this result");
    await anne.press("Confirm");
    await ben.button(/^Saltmarket\s*agreed/).waitFor();
    await ben.inspect("campaign-sheets");
    await ben.press("Confirm");

    await both("Turn 3: order your marches");
    const { board } = await aldern.view();
    assert.deepEqual([board.owners.saltmarket, board.owners.quince], ["aldern", "vessen"]);
    assert.equal(board.met.find(({ id }) => id === "regiment-orle").strength, 19);
    for (let turn = 3; turn <= 8; turn++) {
      await both(`Turn ${turn}: order your marches`);
      for (const player of [anne, ben]) await player.hold("Begin no new march");
    }
    await both(/^After the last turn/);
    await anne.press("History");
    await anne.page.locator(".replaying .stack").first().waitFor();
    await anne.inspect("campaign-replay");
  });

  it("is drawn on the club’s picture, with its names as text, and lets a player change their mind", async (t) => {
    const file = storedCampaign("straits");
    file.places[2] = { id: "slip", name: "<img src=x onerror=alert(1)>", point: [250, 100] };
    file.routes = file.routes.map((route) => ({
      ...route,
      between: route.between.map((end) => end.replace("Slip", "slip")),
    }));
    const { isle } = await startCampaign(server, file);
    const anne = await follow(t, isle);
    await anne.askedAfter(0);
    assert.equal(
      (
        await anne.page.request.get(
          `${server.url}/${await anne.page.locator(".map image").getAttribute("href")}`,
        )
      ).status(),
      200,
    );

    await march(anne, "port", "slip", "marines");
    await anne.sees("Marines cannot march without a leader");
    await anne.press(/^Cancel “Marines/);
    await march(anne, "port", "slip");
    await anne.orderReads("to <img src=x onerror=alert(1)> by The Sound");
    await march(anne, "port", "the-sound", "cdr", "heron");
    await anne.sees("Marines cannot march without a leader");
    await anne.press("Undo");
    await anne.orderReads("March Commodore, Heron and Marines");
    await anne.pick("place-junction");
    await anne.sees("Mainland, in sight: 2 counters");
    await anne.inspect("campaign-picture");
    await anne.press("Rules");
    await anne.sees("Troops march only with a leader.");
    assert.equal(await anne.page.locator("img[src=x]").count(), 0);
  });

  it("gives some counters a standing order by taps, and shows supply with no attrition", async (t) => {
    const file = fords({ attrition: 0, supply_range: 1 });
    file.counters.find(({ name }) => name === "Militia").at = "Mill Ford";
    const { red, blue } = await startCampaign(server, file);
    const anne = await sit(t, red, phone);
    await anne.pick("stack-long-acre");
    await anne.pick("counter-wagons");
    await anne.pick("these-on-contact-retreat");
    await anne.orderReads("have Yeomanry retreat on contact");
    await assertFitsAPhone(anne, "campaign-standing-order");
    await anne.pick("place-mill-ford");
    await anne.page.reload();
    await anne.seal(/March Yeomanry .* have Yeomanry retreat on contact/);
    await blue.order("hold");
    await anne.sees("Retreat from Mill Ford to Long Acre.");
    await anne.sees("1 cut off");
    await anne.inspect("campaign-standing-order-sealed");
    await blue.order("stand");
    await anne.sees("Turn 2: order your marches");
    await anne.inspect("campaign-standing-order-in-force");
    await anne.press("Cancel “Yeomanry: retreat on contact”");
    await anne.seal("ask me at each contact of Yeomanry");
  });

  it("offers a stack that came by two roads one retreat, and says where each goes", async (t) => {
    const file = fords();
    const counter = (name) => file.counters.find((each) => each.name === name);
    [counter("Militia").at, counter("Rifles").at] = ["Cattle Ford", "Holt Wood"];
    const { red, blue } = await startCampaign(server, file);
    await red.order("move Yeomanry, Rifles to Cattle Ford");
    await blue.order("hold");
    const anne = await sit(t, red, { viewport: { width: 1280, height: 800 } });
    await anne.press("Retreat to Holt Wood and Long Acre");
    await anne.orderReads("Rifles to Holt Wood; Yeomanry to Long Acre");
    await anne.inspect("campaign-parting");
  });

  it("acts out the reveal", async (t) => {
    const { red, blue } = await startCampaign(server, storedCampaign("two-fords"));
    for (const seat of [red, blue]) await seat.order("hold");
    const anne = await follow(t, red);
    await anne.page.emulateMedia({ reducedMotion: "no-preference" });
    await anne.askedAfter(0);
    await red.order("move Guards to Long Acre");
    const walker = anne.page.locator(".walker").waitFor({ state: "attached" });
    await blue.order("hold");
    await walker;
    await anne.page.locator(".track.marched").waitFor({ state: "attached" });
  });

  it("can be ordered on a phone at 600 places and 200 counters a side", async (t) => {
    const { red } = await startCampaign(server, largestCampaign());
    const anne = await follow(t, red, phone);
    await anne.askedAfter(0);
    await anne.page.getByLabel("200 with no orders").selectOption("post-12-10");
    await anne.pick("place-post-13-10");
    await anne.orderReads("March red regiment 109 from Post 12 10 to Post 13 10");
    await anne.photograph("campaign-largest");
  });
});
