import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { desktop, phone, stageForSuite } from "../support/browser.js";
import { startCampaign, storedCampaign, upload } from "../support/campaigns.js";
import { call, startGame, succeeds } from "../support/client.js";
import {
  cellAt,
  measureOverlaps,
  paintedGrid,
  playUpTo,
  scatteredCampaign,
} from "../support/readable-maps.js";

const options = { battles: "quick", suggestions: "on" };

/** A large map is slid about, and drawn afresh once it rests. */
const atRest = (page) =>
  page.waitForFunction(() => !document.querySelector(".map").style.transform);

describe("a campaign’s map", () => {
  const { server, visit, sit, follow } = stageForSuite();

  const bundled = (scenario, side) => async () =>
    Object.values(await startGame(server, { scenario, side, seed: "readable", options }));
  const uploaded = (file) => async () => {
    const { red, blue } = await startCampaign(server, file, { seed: "readable", options });
    return [red, blue];
  };
  const { picture } = storedCampaign("straits").map;
  const games = {
    valley: bundled("valley", "confederate"),
    waterloo: bundled("waterloo", "french"),
    "salt-war": bundled("salt-war", "aldern"),
    scattered: uploaded(scatteredCampaign(1)),
    "on-a-picture": uploaded({
      ...paintedGrid(14, 11, "hex-rows"),
      map: { picture, width: 1500, height: 1000 },
    }),
    largest: uploaded(paintedGrid(80, 75)),
  };

  for (const [name, begin] of Object.entries(games)) {
    it(`has nothing on top of anything else at any zoom: ${name}`, async (t) => {
      const seats = await begin();
      await playUpTo(3, seats);
      const { board } = await seats[0].view();
      const stacks = new Set(board.counters.map(({ place }) => place)).size + board.enemy.length;
      for (const device of [phone, desktop]) {
        const anne = await sit(t, seats[0], device);
        const map = anne.page.locator(".campaign .map");
        await map.locator(".course").first().waitFor({ state: "attached" });
        await anne.photograph(`readable-${name}`);
        await anne.press("Show the whole map");
        const zoomIn = anne.button("Zoom in");
        for (
          let before = "", box;
          (await atRest(anne.page), (box = await map.getAttribute("viewBox"))) !== before;
          before = box
        ) {
          const seen = await map.evaluate(measureOverlaps);
          assert.deepEqual(seen.overlaps, [], box);
          assert.equal(seen.stacks, stacks);
          // From afar, the counters of a grid are larger than their cells.
          if (!(await map.getAttribute("class")).includes("far"))
            assert.equal(seen.hiddenHeads, 0, box);
          assert.ok(seen.names >= 4, `${seen.names} names at ${box}`);
          if (process.env.FIGURES)
            console.log(name, device.viewport.width, box.split(" ")[2], JSON.stringify(seen));
          await zoomIn.dispatchEvent("click");
        }
      }
    });
  }

  it("has each counter in its own cell, with the cell’s number in sight", async (t) => {
    const { red } = await startCampaign(server, paintedGrid(14, 11));
    const anne = await follow(t, red, desktop);
    await anne.askedAfter(0);
    for (const place of new Set((await red.view()).board.counters.map((each) => each.place))) {
      const [stack, middle, number] = await Promise.all(
        [
          `[data-key="stack-${place}"]`,
          `[data-key="place-${place}"]`,
          `.names text:text-is("${place}")`,
        ].map((selector) => anne.page.locator(selector).boundingBox()),
      );
      // The grip is 24 units wide, and a cell 150.
      const reach = (middle.width / 24) * 75;
      for (const { x, y, width, height } of [stack, number]) {
        assert.ok(Math.abs(x + width / 2 - middle.x - middle.width / 2) + width / 2 < reach, place);
        assert.ok(
          Math.abs(y + height / 2 - middle.y - middle.height / 2) + height / 2 < reach,
          place,
        );
      }
    }
  });

  it("is played by finger at 6,000 places", async (t) => {
    const { red } = await startCampaign(server, paintedGrid(80, 75));
    const anne = await follow(t, red, phone);
    await anne.askedAfter(0);
    await anne.photograph("largest-whole");
    await anne.pick(`stack-${cellAt(38, 2)}`);
    await anne.sees(`At ${cellAt(38, 2)}`);
    await anne.photograph("largest-near");
    await anne.pick(`place-${cellAt(37, 3)}`);
    await anne.seal(`from ${cellAt(38, 2)} to ${cellAt(37, 3)}`);
    await anne.socket.until(() => anne.socket.view.sealed);
  });

  it("is printed with every name, on as many sheets as that takes", async (t) => {
    for (const [file, isOneSheet] of [
      [paintedGrid(14, 11), true],
      [paintedGrid(80, 75), false],
    ]) {
      const { scenario, key } = await upload(server, file);
      const anne = await visit(t, `${server.url}/#/campaign/${scenario}/${key}`, desktop);
      await anne.page.getByRole("link", { name: "Print the map and counters" }).click();
      const sheets = anne.page.locator(".printed-map svg");
      await sheets.first().waitFor();
      assert.equal((await sheets.count()) === 1, isOneSheet);
      for (const sheet of await sheets.all())
        assert.deepEqual((await sheet.evaluate(measureOverlaps)).overlaps, []);
      const printed = new Set(await sheets.locator(".names text").allTextContents());
      const { chart } = await succeeds(call(server, "GET", `scenarios/${scenario}`));
      assert.deepEqual(
        chart.places.map(({ name }) => name).filter((name) => !printed.has(name)),
        [],
      );
    }
  });

  it("is on its own card, and a private one only on its author’s front page", async (t) => {
    const { scenario, key } = await upload(server, scatteredCampaign(2));
    const author = await visit(t, `${server.url}/#/campaign/${scenario}/${key}`, desktop);
    await author.press("Add it to my campaigns");
    await author.button("Add it to my campaigns").waitFor({ state: "detached" });
    await author.button("Change it").waitFor();
    await author.page.goto(`${server.url}/#/`);
    await author.page.locator(`a[href="#/campaign/${scenario}"] svg.cover`).waitFor();
    await author.photograph("front-page-covers");

    const stranger = await visit(t, server.url, phone);
    for (const [title, place] of [
      ["The Valley 1862", /New Market|Winchester|Harrisonburg/],
      [/Waterloo/, /Quatre|Ligny|Charleroi/],
    ]) {
      const card = stranger.page.locator(".scenario-card", { hasText: title });
      await card.scrollIntoViewIfNeeded();
      await card.locator("svg.cover", { hasText: place }).waitFor();
    }
    const fetched = await stranger.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
    assert.ok(fetched.includes("scenarios/valley"));
    assert.ok(!(fetched + (await stranger.page.content())).includes(scenario));
  });
});
