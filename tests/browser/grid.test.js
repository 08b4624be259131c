import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { hexCampaign, storedCampaign } from "../support/campaigns.js";
import {
  chooseFile,
  downloaded,
  drag,
  enter,
  labelOf,
  onMap,
  skewedHexMap,
  whereDrawn,
} from "../support/editor.js";
import { bringWorkbook } from "../support/workbooks.js";

/** As release 1.1 saved a grid of hexes in rows: every cell and step, with painted costs on them. */
function listedGrid() {
  const cells = "A1 B1 C1 A2 B2 A3 B3 C3".split(" ");
  const pointOf = ([letter, row]) => [
    50 + 100 * "ABC".indexOf(letter) + (row === "2" ? 50 : 0),
    Math.round(58 + 86.6 * (row - 1)),
  ];
  const steps = "A1-B1 B1-C1 A1-A2 B1-A2 B1-B2 C1-B2 A2-B2 A2-A3 A2-B3 B2-B3 B2-C3 A3-B3".split(
    " ",
  );
  const typed = { "A1-B1": { cost: 5 }, "A2-B2": { kind: "road" } };
  const facts = { B2: { terrain: "wood", hides: true }, C3: { points: 2 } };
  return {
    ...{ format: 1, title: "Old cells", turns: 4, map: { width: 400, height: 290, grid: "hex" } },
    sides: [{ name: "Red" }, { name: "Blue" }],
    places: cells.map((name) => ({ name, point: pointOf(name), ...facts[name] })),
    routes: steps.map((step) => ({
      between: step.split("-"),
      ...(typed[step] ?? (step.includes("B2") && { cost: 2 })),
    })),
    counters: [
      { side: "Red", name: "Guards", strength: 5, at: "A1" },
      { side: "Blue", name: "Militia", strength: 5, at: "C3" },
    ],
  };
}

describe("a map in the editor", () => {
  const { server, visit } = stageForSuite();
  const draftOf = async (author) => JSON.parse(await downloaded(author, "Download"));
  const turnTo = (author, step) => author.press(new RegExp(`^\\d\\. ${step}`));

  async function opening(t, file, device) {
    const author = await visit(t, `${server.url}/#/edit`, device);
    const buffer = Buffer.from(JSON.stringify(file));
    await chooseFile(author, "Open a campaign’s file", {
      name: "a.json",
      mimeType: "text/plain",
      buffer,
    });
    return author;
  }

  const markOf = (author, number) => whereDrawn(author, ".settled .fit-mark", number);

  async function goTo(author, place) {
    await author.page.getByLabel("Go to a place").fill(place);
    await author.page.keyboard.press("Enter");
  }

  it("goes from a workbook and a skewed picture of a numbered hex map to a game between two people", async (t) => {
    const author = await visit(t, `${server.url}/#/edit`);
    const { page } = author;
    await author.press("Start a new campaign");
    const picture = await skewedHexMap(author);
    const hex = (number) => onMap(author, picture.at(number));
    await chooseFile(author, "Choose a picture", picture.file);
    await author.button("Change the picture").waitFor();
    await author.press("Hexes in columns");
    await enter(author, "Columns", "24");
    await enter(author, "Rows", "18");
    await enter(author, "First cell’s number", "0101");
    await author.button("2418").waitFor();
    await author.inspect("grid-laid");

    // He sees the cells move while the mark is still in his hand.
    const placing = () => page.locator(".cells").getAttribute("transform");
    const [before, from, to] = [await placing(), await markOf(author, "0101"), await hex("0101")];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    assert.notEqual(await placing(), before);
    await page.mouse.up();
    await drag(author, await markOf(author, "2418"), await hex("2418"));

    // He paints before he has noticed the stagger and the skew.
    await turnTo(author, "Places");
    await author.press("Paint");
    await drag(author, await labelOf(author, "0905"), await labelOf(author, "0907"));
    await turnTo(author, "Map");
    await page.getByLabel("Lower columns").selectOption("1st, 3rd, 5th");
    await page.waitForFunction(() =>
      document.querySelector(".mesh").getAttribute("d").startsWith("M-2 6"),
    );
    await drag(author, await markOf(author, "2401"), await hex("2401"));
    await author.inspect("grid-fitted");
    for (const number of ["0118", "1209", "1310", "2301", "0602"]) {
      const [drawn, printed] = [await labelOf(author, number), await hex(number)];
      assert.ok(Math.hypot(drawn.x - printed.x, drawn.y - printed.y) < 3, number);
    }
    await enter(author, "Title", "The Hex River");
    await enter(author, "Turns", "4");

    await turnTo(author, "Places");
    await author.press("Name cells");
    for (const [number, name] of Object.entries({ "0302": "Ashby", "0702": "Holt" })) {
      await author.tapAt(await hex(number));
      await page.keyboard.type(name);
      await enter(author, "Victory points", "2");
    }
    await author.press("Lay routes");
    for (const number of ["0302", "0702"]) await author.tapAt(await hex(number));
    await author.inspect("grid-places");

    await turnTo(author, "Armies");
    await bringWorkbook(author);
    await author.inspect("grid-armies");
    await turnTo(author, "Try it");
    await author.sees("It is ready to play");
    await author.press("Finish the campaign");
    await author.sees("Keep this link");
    const file = JSON.parse(await downloaded(author, "Download its file"));
    assert.equal(file.format, 2);
    assert.deepEqual(
      file.grid.terrain.map((row) => row.indexOf("w")).slice(3, 8),
      [-1, 8, 8, 8, -1],
    );
    assert.deepEqual([file.places.length, file.routes.length], [2, 4]);

    await page.getByRole("link", { name: "Play a friend" }).click();
    await page.getByLabel("Your name").fill("Anne");
    await page.getByLabel("Battles").selectOption("quick");
    await author.press(/^Command the French side/);
    const ben = await visit(t, await page.getByLabel("Invite link").inputValue(), phone);
    await ben.page.getByLabel("Your name").fill("Ben");
    await ben.press("Take the seat");
    for (const player of [author, ben]) await player.button("To the map").click();
    for (let turn = 1; turn <= 4; turn++) {
      for (const player of [author, ben]) await player.sees(`Turn ${turn}: order your marches`);
      if (turn === 1) {
        await author.pick("stack-0202");
        await author.pick("place-ashby");
        await author.inspect("grid-played");
        await ben.inspect("grid-played");
        await author.seal(/to Ashby/);
      } else await author.hold();
      await ben.hold();
    }
    for (const player of [author, ben])
      await player.sees(/^After the last turn the French side wins/);
  });

  it("has 6,000 cells painted by finger on a phone, and refuses more before laying any", async (t) => {
    const file = hexCampaign();
    delete file.grid.terrain;
    const author = await opening(t, file, phone);
    await turnTo(author, "Map");
    await enter(author, "Rows", "61");
    await author.sees("6100 cells. The limit is 6000.");
    await author.inspect("grid-too-large");
    await turnTo(author, "Places");
    await goTo(author, "909");
    await author.page.getByLabel("Terrain of 0909").waitFor();
    await author.inspect("grid-cell");
    await author.press("Paint");
    await author.press("marsh");
    const screen = await author.context.newCDPSession(author.page);
    const touch = (type, ...points) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(({ x, y }, id) => ({ x, y, id })),
      });
    const [top, foot] = [await labelOf(author, "0908"), await labelOf(author, "0910")];
    await touch("touchStart", top);
    await touch("touchMove", foot);
    await touch("touchEnd");
    await author.page.locator(".cells .marsh").waitFor();
    await author.inspect("grid-painted");

    // Two fingers move the map, and paint nothing.
    const apart = (gap) => [-gap, gap].map((shift) => ({ x: top.x + shift, y: top.y + 50 }));
    const view = () => author.page.locator(".map").getAttribute("viewBox");
    const before = await view();
    await touch("touchStart", ...apart(80));
    for (const gap of [60, 40]) await touch("touchMove", ...apart(gap));
    await touch("touchEnd");
    await author.page.locator(`.map:not([viewBox="${before}"])`).waitFor();
    const { grid } = await draftOf(author);
    assert.equal(grid.terrain.join("").replaceAll(".", ""), "sss");
    assert.deepEqual(
      grid.terrain.slice(7, 10).map((row) => row[8]),
      ["s", "s", "s"],
    );
  });

  it("keeps typed costs, roads and names through painting, numbering and a change of size", async (t) => {
    const file = storedCampaign("hex-river", 2);
    const author = await opening(t, file);
    await turnTo(author, "Places");
    await goTo(author, "ASHBY");
    await author.press("The route to 1302");
    await enter(author, "Cost", "7");
    await author.press("Paint");
    await author.press("mountain");
    await enter(author, "Cost of mountain", "6");
    for (const number of ["1302", "1303", "1403"])
      await author.tapAt(await labelOf(author, number));
    await author.press("impassable");
    await author.tapAt(await labelOf(author, "1303"));
    await author.sees("cannot be impassable, so that left 1303");
    const painted = await draftOf(author);
    assert.deepEqual(painted.routes, [...file.routes, { between: ["1202", "1302"], cost: 7 }]);
    assert.equal(painted.grid.costs.mountain, 6);

    await turnTo(author, "Map");
    await enter(author, "Rows", "4");
    await author.sees("That would cut off 1405");
    await enter(author, "Columns", "7");
    await author.button("Rub out the paint beyond it").waitFor();
    await enter(author, "Columns", "8");
    await enter(author, "First cell’s number", "A1");
    await author.button("H6").waitFor();
    const { grid, places, routes, sides, counters } = await draftOf(author);
    assert.deepEqual(grid.terrain, painted.grid.terrain);
    assert.deepEqual(
      [places[0].cell, routes.at(-1).between, sides[1].depots, counters[1].at],
      ["B2", ["B2", "C2"], ["Holt"], ["C2", "C3"]],
    );
    await turnTo(author, "Try it");
    await author.sees("It is ready to play");
  });

  it("loses no road to a click or a key, and says what goes with a place", async (t) => {
    const file = storedCampaign("two-fords");
    file.sides[0].capital = "ASHBY";
    const author = await opening(t, file);
    const { page } = author;
    const between = (from, to) => {
      const [one, other] = [from, to].map(
        (name) => file.places.find((each) => each.name === name).point,
      );
      const { width, height } = file.map;
      return onMap(author, [(one[0] + other[0]) / 2 / width, (one[1] + other[1]) / 2 / height]);
    };
    await turnTo(author, "Places");
    await author.press("Paint");
    await author.press("marsh");
    await author.tapAt(await between("Mill Ford", "Mill Ford"));
    await author.press("Pick");
    await author.tapAt(await between("Mill Ford", "Holt"));
    await page.getByRole("region", { name: "The picked route" }).waitFor();
    await page.keyboard.press("Backspace");
    assert.deepEqual((await draftOf(author)).routes, file.routes);

    await author.press("Add places");
    await author.tapAt(await between("Mill Ford", "Holt"));
    await page.keyboard.type("Inns");
    await page.keyboard.press("Backspace");
    await author.press("Put it on the route from Mill Ford to Holt");
    assert.deepEqual((await draftOf(author)).routes.slice(3, 5), [
      { between: ["Mill Ford", "Inn"], cost: 1 },
      { between: ["Inn", "Holt"], cost: 1 },
    ]);

    await page.getByLabel("Go to a place").selectOption("Ashby");
    await author.press("Remove this place");
    await author.sees(
      /1 route went with it. Red now has no capital. Red has lost a depot. 2 counters have nowhere/,
    );
    await author.inspect("place-removed");
    await author.press("Put it back");
    assert.equal((await draftOf(author)).sides[0].capital, "ASHBY");
  });

  it("sets aside what format 1 passed over, and says so", async (t) => {
    const file = storedCampaign("two-fords");
    const dead = {
      grid: { shape: "squares", columns: 3, rows: 3 },
      events: [{ do: ["declare a draw"] }],
    };
    const author = await opening(
      t,
      { ...file, ...dead, rules: { ...file.rules, rations: 3, ovrrun: 4 } },
      phone,
    );
    await author.sees("3 fields set aside");
    await author.inspect("set-aside");
    await author.press("Close");
    await author.sees("1 problem to mend first");
    await author.press("Take it out");
    await author.sees("It is ready to play");
    await author.sees(/has set aside “events”, “grid” and “rules.rations”/);
    assert.deepEqual(await draftOf(author), {
      ...file,
      format: 2,
      set_aside: { ...dead, "rules.rations": 3 },
    });
  });

  it("makes a grid of the cells that format 1 listed, with every cost as it was", async (t) => {
    const author = await opening(t, listedGrid());
    await turnTo(author, "Map");
    await author.press("Keep it as a grid");
    await author.sees("9 cells");
    const { grid, places, routes } = await draftOf(author);
    assert.deepEqual(
      [grid.shape, grid.stagger, grid.terrain],
      ["hex-rows", "even", ["...", ".w#", "..."]],
    );
    assert.deepEqual(places, [{ cell: "C3", points: 2 }]);
    assert.deepEqual(routes, [
      { between: ["A1", "B1"], cost: 5 },
      { between: ["A2", "B2"], kind: "road" },
      { between: ["B3", "C3"], closed: true },
    ]);
    await turnTo(author, "Try it");
    await author.sees("It is ready to play");
  });
});
