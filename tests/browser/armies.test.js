import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { desktop, phone, stageForSuite } from "../support/browser.js";
import { storedCampaign } from "../support/campaigns.js";
import { chooseFile, downloaded } from "../support/editor.js";
import { bringWorkbook, peninsula, xlsxOf } from "../support/workbooks.js";

const fileOf = (name, bytes, mimeType = "text/plain") => ({
  name,
  mimeType,
  buffer: Buffer.from(bytes),
});

const untidy = `FRENCH ARMY
Unit,Type,Personnel,Grade,Facings
1st Brigade
Picardie,Foot,600,B,white
Navarre,Regiment,n/a,B,blue
Mamelukes,Exotics,200,Veterans,green
Total,,800
BRITISH ARMY
7th Hussars,,300,Regular,blue
Royal Artillery,Light Batteries,6,,
`;

describe("bringing in what an organiser has", () => {
  const { server, visit } = stageForSuite();
  const draftOf = async (author) => JSON.parse(await downloaded(author, "Download"));

  async function atTheArmies(t, device) {
    const author = await visit(t, `${server.url}/#/edit`, device);
    await author.press("Start a new campaign");
    await author.press(/^3\. Armies/);
    return author;
  }

  it("shows a workbook before it counts, with a choice of sheet", async (t) => {
    const author = await atTheArmies(t);
    await chooseFile(author, "Open a spreadsheet", peninsula("ods"));
    await author.sees("9 counters read: 5 for French and 4 for British");
    await author.inspect("armies-workbook");
    await author.page.getByRole("combobox", { name: "Sheet" }).selectOption("Read me");
    await author.sees("Painted so far");
    await author.press("Cancel");
    assert.deepEqual((await draftOf(author)).counters, []);

    await bringWorkbook(author);
    const { sides, counters } = await draftOf(author);
    assert.deepEqual(sides, [{ name: "French" }, { name: "British" }]);
    assert.deepEqual(counters[3], {
      side: "French",
      name: "Batterie à cheval",
      kind: "artillery",
      strength: 300,
      at: "0203",
      group: "Réserve",
      note: "6 guns",
    });
    await chooseFile(
      author,
      "Open a spreadsheet",
      fileOf("again.csv", await downloaded(author, "Download as CSV")),
    );
    await author.press("Replace the same side’s counters");
    await author.page.getByRole("dialog").waitFor({ state: "detached" });
    assert.deepEqual((await draftOf(author)).counters, counters);
  });

  for (const device of [desktop, phone]) {
    it(`asks of each unknown word and heading once, at ${device.viewport.width} pixels`, async (t) => {
      const author = await atTheArmies(t, device);
      const { page } = author;
      const settled = () => page.locator("dialog:not([aria-busy])").waitFor();
      await chooseFile(author, "Open a spreadsheet", fileOf("ours.csv", untidy));
      await author.sees("4 questions unanswered");
      await author.inspect("armies-questions");
      for (const [question, answer] of [
        ["What is in the column “Personnel”?", "Strength"],
        ["what is “B”?", "veteran"],
        ["what is “Exotics”?", "cavalry"],
        ["Meaning of column E", "Note"],
        ["Meaning of row 3", "Pass it over"],
      ]) {
        await page.getByLabel(question).selectOption(answer);
        await settled();
      }
      await page.getByLabel("what number is “n/a”?").fill("550");
      await page.getByLabel(/one gun worth/).fill("40");
      await settled();
      await page.locator(".reading").scrollIntoViewIfNeeded();
      await author.inspect("armies-answered");
      await author.press("Add them");
      await page.getByRole("dialog").waitFor({ state: "detached" });
      assert.deepEqual((await draftOf(author)).counters.map(Object.values), [
        ["French", "Picardie", "infantry", 600, "veteran", "white"],
        ["French", "Navarre", "infantry", 550, "veteran", "blue"],
        ["French", "Mamelukes", "cavalry", 200, "veteran", "green"],
        ["British", "7th Hussars", "cavalry", 300, "trained", "blue"],
        ["British", "Royal Artillery", "artillery", 240, "6 guns"],
      ]);
    });
  }

  it("takes an army from each sheet into Louisbourg", async (t) => {
    const anne = await visit(t, `${server.url}/#/new/louisbourg`);
    const sheet = (name, regiment) => ({
      name,
      rows: [
        ["Regiment", "Type", "Figures", "Hex"],
        [regiment, "Foot", 9, "A1"],
      ],
    });
    await anne.page.getByText("Your own regiments").click();
    await chooseFile(
      anne,
      "Open a spreadsheet",
      fileOf("shelf.xlsx", xlsxOf(sheet("Americans", "Rangers"), sheet("French", "La Sarre"))),
    );
    await anne.sees("1 counter read: 1 for American");
    await anne.press("Add them, and read another sheet");
    await anne.sees("1 counter read: 1 for French");
    await anne.inspect("armies-louisbourg");
    await anne.press("Add them");
    await anne.page.getByRole("dialog").waitFor({ state: "detached" });
    const lines = (await downloaded(anne, "Download as CSV")).trim().split("\r\n");
    assert.deepEqual(lines.slice(-2), [
      "american,Rangers,regiment,9,",
      'french,"La Sarre",regiment,9,',
    ]);
  });

  it("opens a campaign’s file that was saved as Unicode text, and draws an SVG map", async (t) => {
    const author = await visit(t, `${server.url}/#/edit`);
    const text = JSON.stringify({ ...storedCampaign("two-fords"), title: "L’été" });
    await chooseFile(
      author,
      "Open a campaign’s file",
      fileOf("ours.json", Buffer.from(`\ufeff${text}`, "utf16le")),
    );
    await author.page.getByRole("heading", { name: "L’été" }).waitFor();
    await author.press(/^1\. Map/);
    for (const size of [
      'viewBox="0 0 40 10"',
      'width="100%" height="100%" viewBox="0,0,40,10"',
      'width="40" height="10"',
    ]) {
      const drawing = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect x="30" width="10" height="10" fill="blue"/></svg>`;
      await chooseFile(author, "Choose a picture", fileOf("map.svg", drawing, "image/svg+xml"));
      await author.button("Change the picture").waitFor();
      const pixels = await author.page.evaluate(
        async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
          pen.drawImage(image, 0, 0);
          const isBlue = (x) => pen.getImageData(x, 590, 1, 1).data[0] < 50;
          return [image.width, image.height, isBlue(1780), isBlue(1820), isBlue(2390)];
        },
        (await draftOf(author)).map.picture,
      );
      assert.deepEqual(pixels, [2400, 600, false, true, true], size);
      await author.press("Take it away");
    }
  });
});
