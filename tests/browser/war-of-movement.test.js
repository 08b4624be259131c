import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { storedCampaign } from "../support/campaigns.js";
import { startGame } from "../support/client.js";
import { chooseFile, downloaded, enter } from "../support/editor.js";
import { assertFitsAPhone } from "../support/screens.js";

const choose = ({ page }, list, label) =>
  page.getByLabel(list, { exact: true }).selectOption({ label });

describe("the war of movement in the browser", () => {
  const { server, follow, visit } = stageForSuite();

  it("takes Saratoga to its end, by a siege, a landing and a hungry retreat", async (t) => {
    const { british, american } = await startGame(server, {
      scenario: "saratoga",
      side: "british",
      seed: "lakes",
    });
    const anne = await follow(t, british, { viewport: { width: 1440, height: 900 } });
    const ben = await follow(t, american, phone);
    const both = (words) => Promise.all([anne, ben].map((player) => player.sees(words)));
    const counter = (player, id) =>
      player.socket.view.board.counters.find((each) => each.id === id);
    /** Each seals what it has picked, or else holds. */
    async function reveal(...ready) {
      const steps = [anne, ben].map(({ socket }) => socket.view.prompt.step);
      for (const player of [anne, ben])
        await (ready.includes(player) ? player.seal() : player.hold());
      await Promise.all([anne, ben].map((player, n) => player.askedAfter(steps[n])));
    }

    await reveal();
    await both("30 June 1777");
    await anne.inspect("saratoga-first");
    await anne.pick("stack-crown-point");
    await anne.pick("place-ticonderoga");
    await anne.orderReads(/^Sail .* from Crown Point to Ticonderoga, arriving this turn/);
    await ben.pick("from-fort-edward");
    await assertFitsAPhone(ben, "saratoga-tasks");
    await ben.press("Cut the bridge to Fort Anne");
    await ben.pick("from-fort-stanwix");
    await choose(ben, "Detach from", "Gansevoort’s Regiment");
    await assertFitsAPhone(ben, "saratoga-detaching");
    await ben.press("Detach");
    await ben.page.locator('[data-key="counter-picket"][aria-pressed="true"]').waitFor();
    await ben.pick("to-oriskany");
    await ben.press("Force");
    await ben.orderReads(
      /Detach 4 from Gansevoort’s Regiment, as Picket. Force march Picket .* Cut the bridge/,
    );
    await assertFitsAPhone(ben, "saratoga-order");
    await ben.page.reload();
    await ben.orderReads(/as Picket. Force march Picket/);
    await reveal(anne, ben);

    await both("Contact at Ticonderoga");
    await anne.press("Stand");
    await ben.press("Shelter in the fort");
    await assertFitsAPhone(ben, "saratoga-shelter");
    await reveal(anne, ben);
    await both("siege: 1 turn left");
    await ben.page.locator(".map .broken").waitFor();
    await ben.page.locator(".map .tag.tired").waitFor();
    assert.equal(await anne.page.locator(".map .broken").count(), 0);
    await anne.press("Storm Ticonderoga");
    await anne.sees("The storm is a battle in this turn, against works of 2.");
    await anne.inspect("saratoga-siege");
    await ben.inspect("saratoga-siege");
    await anne.press("Cancel “Storm Ticonderoga”");
    await reveal();
    await both("used the last of its provisions");

    await anne.pick("stack-ticonderoga");
    await anne.pick("place-skenesborough");
    await choose(ben, "Raise", "Connecticut Militia at Albany, for 14");
    await reveal(anne, ben);
    assert.equal(counter(anne, "royal-artillery").place, "skenesborough");
    assert.equal(counter(ben, "connecticut-militia").place, "albany");

    await anne.pick("stack-skenesborough");
    await anne.pick("take-none");
    await anne.pick("counter-rangers");
    await choose(anne, "Farther", "Pawlet");
    await anne.sees("Rangers will be out of supply at Pawlet, which had forage for 1 turn.");
    await ben.pick("from-fort-edward");
    await ben.press("Dig in");
    await reveal(anne, ben);
    await ben.page.locator(".map .earthworks").waitFor();
    while (!counter(anne, "rangers").hungry) await reveal();
    await anne.inspect("saratoga-hungry");

    await ben.pick("from-bennington");
    await choose(ben, "Farther", "Pawlet");
    await ben.sees("Stark must roll 3 or more on a die.");
    await reveal(ben);
    while (anne.socket.view.board.stage !== "contacts") await reveal();
    await anne.press("Retreat to Castleton");
    await ben.press("Stand");
    await reveal(anne, ben);
    // The harvest is in the same turn's news, and heads the one line that a phone shows.
    await ben.press("Put it away");
    await ben.page.getByText(/and \d+ more/).click();
    await both("The British side retreated from Pawlet to Castleton.");
    await ben.page.reload();
    await ben.press("Put it away");

    while (!anne.socket.view.outcome) await reveal();
    await both("After the last turn");
  });

  it("is set up in the editor, from a period", async (t) => {
    const author = await visit(t, server.url);
    await author.page.getByRole("link", { name: "Make your own campaign" }).click();
    const file = { ...storedCampaign("two-fords"), rules: { attrition: "2%" } };
    await chooseFile(author, "Open a campaign’s file", {
      name: "ours.json",
      mimeType: "text/plain",
      buffer: Buffer.from(JSON.stringify(file)),
    });
    const turnTo = (step) => author.press(new RegExp(`^\\d\\. ${step}`));
    const draft = async () => JSON.parse(await downloaded(author, "Download"));

    await turnTo("Rules");
    assert.equal(await author.page.getByLabel("Loss out of supply").inputValue(), "2");
    assert.equal(await author.page.getByLabel("Forced march").isVisible(), false);
    await author.page.getByText("Rations, forced marches, sieges and recruits").click();
    await author.press(/^Horse and musket/);
    await enter(author, "Red treasury", "12");
    await author.sees("has money, but nothing to spend it on");
    await author.page.getByText("Dates", { exact: true }).click();
    await enter(author, "First day", "1/5/59");
    await enter(author, "A turn is", "3 days");
    await author.sees("which must be a date such as");
    await enter(author, "First day", "May 1st, 1759");
    await author.inspect("editor-war");

    await turnTo("Armies");
    await author.press(/^More columns/);
    await author.press("Add a counter for Red");
    const last = file.counters.findLastIndex(({ side }) => /red/i.test(side)) + 2;
    for (const [label, text] of [
      ["Name", "Levy"],
      ["Strength", "9"],
      ["Begins at", ""],
      ["Price", "10"],
    ])
      await enter(author, `${label} of counter ${last}`, text);
    await author.inspect("editor-more-columns");

    await turnTo("Places");
    await choose(author, "Go to a place", "Mill Ford");
    await author.page.getByText("Fort, forage and income").click();
    await enter(author, "Fort", "4");
    await author.press("The route to Holt");
    await author.page.getByLabel("Has a bridge").check();

    await turnTo("Try it");
    const { rules, calendar, places, routes, counters } = await draft();
    assert.deepEqual([rules.rations, rules.attrition, rules.digging], [3, "5%", 2]);
    assert.deepEqual(calendar, { start: "May 1st, 1759", turn: "3 days" });
    assert.equal(places.find(({ name }) => name === "Mill Ford").fort, 4);
    assert.equal(routes.filter(({ bridge }) => bridge).length, 1);
    assert.deepEqual(counters[last - 1], {
      side: counters[0].side,
      name: "Levy",
      strength: 9,
      price: 10,
    });
    await author.press(/^Play (it )?as Red/);
    await author.sees("1 May 1759");
  });
});
