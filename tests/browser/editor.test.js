import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { storedCampaign } from "../support/campaigns.js";
import { serverForTest } from "../support/fixtures.js";
import {
  chooseFile,
  downloaded,
  drag,
  enter,
  labelOf,
  mapPicture,
  onMap,
  roads,
  towns,
} from "../support/editor.js";
import { root } from "../support/server.js";

const tablet = { viewport: { width: 820, height: 1180 }, hasTouch: true };
const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

const armies = `\ufeffThe club’s armies;;;;;
;;;;;
Army;Regiment;Type;Figures;Location;Move
Royalist;Prince Rupert;General;;Oxford;3
Royalist;King’s Lifeguard;Foot;24;Oxford;2
Royalist;Rupert’s Horse;Horse;12;;3
Parliament;=Essex’s Own;Foot;30;London;2
Parliament;Trained Bands;Foot;20;London;2
Parliament;Rumour;Dummy;;Watford, Windsor;2
`.replaceAll("\n", "\r\n");

describe("the campaign editor", () => {
  const { server, visit } = stageForSuite();
  const draftOf = async (author) => JSON.parse(await downloaded(author, "Download"));
  const turnTo = (author, step) => author.press(new RegExp(`^\\d\\. ${step}`));

  async function begin(t, device, url = server.url) {
    const author = await visit(t, url, device);
    await author.page.getByRole("link", { name: "Make your own campaign" }).click();
    return author;
  }

  async function opening(t, file, device, url) {
    const author = await begin(t, device, url);
    await chooseFile(author, "Open a campaign’s file", fileOf("ours.json", JSON.stringify(file)));
    await author.page.locator(".editor").waitFor();
    return author;
  }

  it("makes a campaign of a JPEG and a CSV, which two other browsers then play", async (t) => {
    const author = await begin(t);
    const { page } = author;
    await author.sees("Or change a copy");
    await author.inspect("editor-lobby");
    await author.press("Start a new campaign");
    await chooseFile(author, "Choose a picture", await mapPicture(author));
    await author.button("Change the picture").waitFor();
    await enter(author, "Title", "The Road to London");
    await enter(author, "Turns", "6");
    await author.inspect("editor-map");

    await author.press("Next: Places");
    const at = (town) => onMap(author, new Map(towns).get(town));
    for (const [town] of towns) {
      const { x, y } = await at(town);
      await page.mouse.click(x, y, { clickCount: town === "Reading" ? 2 : 1 });
      await page.keyboard.type(town);
    }
    // The last name is still being typed.
    await page.reload();
    await author.sees("12 places and 0 routes");
    for (const [from, to] of roads) await drag(author, await at(from), await at(to));
    await enter(author, "Cost", "2");
    await author.tapAt(await at("Thame"));
    await enter(author, "Victory points", "lots");
    await author.sees(/Place 5 \(Thame\) has “lots”/);
    await enter(author, "Victory points", "3");
    await page.locator(".findings").waitFor({ state: "detached" });
    await author.inspect("editor-places");

    await author.press("Next: Armies");
    await chooseFile(author, "Open a spreadsheet", fileOf("armies.csv", armies));
    await author.press("Add them");
    await author.sees(/Counter 3 \(Rupert’s Horse\) has no/);
    await author.inspect("editor-armies");
    const square = await author.button("Pick counter 3").boundingBox();
    await drag(author, { x: square.x + 10, y: square.y + 10 }, await at("Banbury"));
    assert.equal(await page.getByLabel("Begins at of counter 3").inputValue(), "Banbury");
    assert.match(
      await downloaded(author, "Download as CSV"),
      /\r\nParliament,"'=Essex’s Own",infantry,30,London,/,
    );

    await author.press("Next: Rules");
    await page
      .getByRole("region", { name: "Royalist" })
      .getByLabel("Capital")
      .selectOption("Oxford");
    await page
      .getByRole("region", { name: "Parliament" })
      .getByLabel("Capital")
      .selectOption("London");
    await page.getByLabel("Add a depot for Royalist").selectOption("Oxford");
    await author.press("Add weather");
    await author.inspect("editor-rules");

    await author.press("Next: Try it");
    await author.sees("It is ready to play");
    await author.press(/^Have the computer play/);
    await author.sees(/^100 games, of/);
    await author.sees(/Fought over.*Thame/);
    await author.inspect("editor-trial");
    await author.press("Play as Parliament");
    await author.sees("Rumour");
    await page.goBack();
    await author.press("Finish the campaign");
    await author.sees("Keep this link");
    await author.inspect("editor-finished");

    const file = JSON.parse(await downloaded(author, "Download its file"));
    assert.deepEqual(
      file.places.map(({ name }) => name),
      towns.map(([town]) => town),
    );
    assert.deepEqual(file.routes.at(-1), { between: ["Watford", "London"], cost: 2 });
    assert.deepEqual(file.counters.at(-1).at, ["Watford", "Windsor"]);
    const pixels = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return [image.width, image.height];
    }, file.map.picture);
    assert.deepEqual(pixels, [2400, 1600]);

    const anne = await visit(t, await page.getByLabel("The link to keep").inputValue());
    await anne.page.getByRole("link", { name: "Play a friend" }).click();
    await anne.page.getByLabel("Your name").fill("Anne");
    await anne.page.getByLabel("Battles").selectOption("quick");
    await anne.press(/^Command the Royalist side/);
    const ben = await visit(t, await anne.page.getByLabel("Invite link").inputValue(), phone);
    await ben.page.getByLabel("Your name").fill("Ben");
    await ben.press("Take the seat");
    for (const player of [anne, ben]) {
      await player.button("To the map").click();
      await player.hold();
    }
    for (let turn = 1; turn <= 6; turn++) {
      for (const player of [anne, ben]) await player.sees(`Turn ${turn}: order your marches`);
      if (turn === 1) {
        await anne.pick("stack-oxford");
        await anne.pick("place-thame");
        await anne.seal(/to Thame/);
      } else await anne.hold();
      await ben.hold();
    }
    for (const player of [anne, ben]) await player.sees(/^After the last turn.*Royalist/);
    await anne.inspect("editor-played");

    await page.getByRole("link", { name: "Print the map and counters" }).click();
    await page.getByRole("img", { name: "=Essex’s Own" }).waitFor();
    await author.inspect("editor-print");
    assert.equal((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length, 3);
    await page.goto(server.url);
    await page.getByRole("link", { name: /The Road to London.*Ready to play/ }).waitFor();
    assert.equal(await page.locator(".your-games li", { hasText: "Draft" }).count(), 0);
    await author.inspect("editor-home");
  });

  it("saves a bundled campaign, or any file, just as it was opened but in format 2", async (t) => {
    const author = await begin(t);
    const bundled = (id) =>
      JSON.parse(readFileSync(join(root, `server/games/campaign/data/${id}.json`), "utf8"));
    for (const file of [
      ...["valley", "waterloo", "salt-war", "saratoga", "pay-chest"].map(bundled),
      storedCampaign("straits"),
    ]) {
      await author.page.goto(`${server.url}/#/edit`);
      if (file.map.picture)
        await chooseFile(
          author,
          "Open a campaign’s file",
          fileOf("ours.json", JSON.stringify(file)),
        );
      else await author.press(file.title);
      for (const step of ["Try it", "Rules", "Armies", "Map", "Places"]) await turnTo(author, step);
      await author.page.getByLabel("Go to a place").selectOption({ index: 1 });
      await author.photograph(`editor-opened-${file.turns}-${file.places.length}`);
      assert.deepEqual(await draftOf(author), { ...file, format: 2 });
    }
    await author.page.goto(`${server.url}/#/edit`);
    await chooseFile(author, "Open a campaign’s file", fileOf("broken.json", '{"title": "A",}'));
    await author.sees(/not valid JSON.*comma/);
  });

  it("opens a file with slips in it, and mends each with one press", async (t) => {
    const [file, mended] = [storedCampaign("two-fords"), storedCampaign("two-fords")];
    delete file.rules.attrition;
    Object.assign(file, { fog: "open", rule: 2 });
    Object.assign(file.rules, { atrition: 2 });
    Object.assign(file.counters[1], { sped: 3 });
    Object.assign(mended.rules, { attrition: 2, fog: "open" });
    Object.assign(mended.counters[1], { speed: 3 });

    const author = await opening(t, file, phone);
    await author.sees("4 problems to mend first");
    await author.inspect("editor-slips");
    await author.press("Make it “fog”");
    await author.sees("3 problems to mend first");
    assert.equal(await author.button("Make it “rules”").count(), 0);
    await author.press("Take it out", author.page.locator("li", { hasText: "field “rule”" }));
    await author.sees("2 problems to mend first");
    await turnTo(author, "Rules");
    await author.press("Make it “attrition”");
    await turnTo(author, "Armies");
    await author.inspect("editor-slip-in-a-row");
    await author.press("Make it “speed”");
    await turnTo(author, "Try it");
    await author.sees("It is ready to play");
    assert.deepEqual(await draftOf(author), { ...mended, format: 2 });
  });

  it("carries a new name to all that refers to it, and undoes anything, in two tabs at once", async (t) => {
    const file = storedCampaign("two-fords");
    const author = await opening(t, file);
    const { page } = author;
    const other = await author.context.newPage();
    await other.goto(page.url());
    await turnTo(author, "Places");
    await page.getByLabel("Go to a place").selectOption("Ashby");
    await enter(author, "Name", "Holt");
    await enter(author, "Name", "Ashton");
    const renamed = await draftOf(author);
    assert.doesNotMatch(
      JSON.stringify([renamed.routes, renamed.counters.map(({ at }) => at)]),
      /Ashby/,
    );
    assert.deepEqual(
      renamed.routes,
      JSON.parse(JSON.stringify(file.routes).replaceAll("Ashby", "Ashton")),
    );
    await other.locator(".map", { hasText: "Ashton" }).waitFor();

    await author.press("Remove this place");
    await turnTo(author, "Try it");
    await author
      .button(/has no place to begin/)
      .first()
      .click();
    await page.locator('input[aria-invalid="true"]:focus').waitFor();
    await page.reload();
    await page.locator(".editor").waitFor();
    for (let undos = 0; undos < 3; undos++) await page.keyboard.press("Control+z");
    assert.deepEqual(await draftOf(author), { ...file, format: 2 });
    await author.press("Redo");
    await author.press("Redo");
    assert.deepEqual(await draftOf(author), renamed);
  });

  it("lays a grid and paints its costs, by finger on a tablet", async (t) => {
    const author = await begin(t, tablet);
    await author.press("Start a new campaign");
    await author.press("Hexes in rows");
    await author.sees("96 cells");
    const tap = async (name) => author.tapAt(await labelOf(author, name));
    await turnTo(author, "Places");
    await author.press("Paint");
    await tap("B2");
    await author.press("marsh");
    await tap("C2");
    await author.press("impassable");
    await tap("F1");
    await author.press("Lay routes");
    for (const name of ["A2", "C2"]) await tap(name);
    await author.inspect("editor-grid");
    const { grid, routes } = await draftOf(author);
    assert.deepEqual(grid.terrain.slice(0, 2), [".....#......", ".ws........."]);
    assert.deepEqual(grid.costs, { wood: 2, hill: 2, marsh: 3, mountain: 3 });
    assert.deepEqual(routes, [
      { between: ["A2", "B2"], kind: "road" },
      { between: ["B2", "C2"], kind: "road" },
    ]);

    await turnTo(author, "Armies");
    await author.press("Paste cells");
    await author.page.getByLabel("The cells").fill("Unit\tFigures\nGuards\t24\nLine\tmany");
    await author.press("Read them");
    await author.page.getByLabel("what number is “many”?").fill("20");
    await author.page.getByLabel("Whose are they?").selectOption("Blue");
    await author.press("Add them");
    await author.press("Put 2 counters of Blue on the map");
    await tap("D3");
    await author.inspect("editor-grid-armies");
    assert.deepEqual((await draftOf(author)).counters[1], {
      side: "Blue",
      name: "Line",
      strength: 20,
      at: "D3",
    });
  });

  it("needs no pointer, and fits a phone", async (t) => {
    const author = await begin(t, { viewport: phone.viewport });
    const { keyboard } = author.page;
    const tabTo = async (name) => {
      const control = author.page
        .getByRole("button", { name })
        .or(author.page.getByRole("combobox", { name }));
      await control.waitFor();
      for (
        let tabs = 0;
        !(await control.evaluate((each) => each === document.activeElement));
        tabs++
      ) {
        assert.ok(tabs < 60, `${name} cannot be reached`);
        await keyboard.press("Tab");
      }
    };
    for (const name of ["Start a new campaign", "Next: Places"]) {
      await tabTo(name);
      await keyboard.press("Enter");
    }
    for (const name of ["Ashby", "Holt"]) {
      await tabTo("Add a place");
      await keyboard.press("Enter");
      await keyboard.type(name);
    }
    await tabTo("Join it to");
    await keyboard.press("ArrowDown");
    await keyboard.press("Enter");
    await author.sees("2 places and 1 route.");
    await author.inspect("editor-places");
    assert.deepEqual((await draftOf(author)).routes, [{ between: ["Holt", "Ashby"] }]);
  });

  it("opens on another club’s server, behind its passphrase, and is shared and deleted there", async (t) => {
    const club = await serverForTest(t, { flags: ["--passphrase", "vive l’été"] });
    const author = await opening(t, storedCampaign("straits"), undefined, club.url);
    await author.press("Finish the campaign");
    await author.sees("takes a passphrase");
    await author.page.getByLabel("The host’s passphrase").fill("vive l’été");
    await author.press("Finish the campaign");
    await author.sees("Only you can start a game");
    assert.match(author.page.url(), /#\/campaign\/[^/]+$/);
    const stranger = await visit(t, author.page.url());
    await stranger.sees("This campaign is private");
    await author.press("Make it public");
    await author.sees("Anybody with this link");
    await stranger.page.reload();
    await stranger.button("Change it").waitFor();
    assert.equal(await stranger.button("Delete this campaign").count(), 0);
    await author.press("Delete this campaign");
    await author.press("Delete it");
    await author.sees("An umpire who keeps the secrets");
    assert.equal(await author.page.getByText("Your campaigns").count(), 0);
  });

  it("puts the club’s own regiments into Louisbourg, for both players", async (t) => {
    const anne = await visit(t, `${server.url}/#/new/louisbourg`);
    await anne.page.getByText("Your own regiments").click();
    await chooseFile(
      anne,
      "Open a spreadsheet",
      fileOf(
        "shelf.csv",
        "Side,Regiment,Figures,Class\nFrench,La Sarre,30,Regulars\nFrench,Guyenne,8,Militia",
      ),
    );
    await anne.press("Replace the same side’s counters");
    await anne.sees(/La Sarre.* from 1 to 24/);
    await enter(anne, "Strength of counter 11", "9");
    await enter(anne, "Name of counter 1", "Shirley");
    await anne.page.getByLabel("Battles").selectOption("tabletop");
    await anne.page.reload();
    assert.equal(await anne.page.getByLabel("Battles").inputValue(), "tabletop");
    await anne.page.getByText("(in use)").click();
    await anne.inspect("own-regiments");
    await anne.page.getByLabel("Your name").fill("Anne");
    await anne.press(/^Command the American side/);
    const ben = await visit(t, await anne.page.getByLabel("Invite link").inputValue());
    await ben.page.getByLabel("Your name").fill("Ben");
    await ben.press("Take the seat");
    await ben.page
      .getByRole("button", { name: /La Sarre, 9 regulars/ })
      .first()
      .waitFor();
    await ben.press("To the map");
    await ben.press("Suggest");
    await ben.seal(/La Sarre/);
    await anne.page
      .locator(".counter title", { hasText: "Shirley, leader 1" })
      .first()
      .waitFor({ state: "attached" });
    await ben.inspect("own-regiments-game");
  });
});
