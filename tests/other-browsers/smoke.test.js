// A turn of each game, picked on the map with the mouse, in the browsers that the other tests leave out.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { play, startGame } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import { eventually } from "../support/server.js";
import * as drivers from "./drivers.js";

const lit = ".map [data-lit]";
const turns = [
  {
    scenario: "louisbourg",
    side: "american",
    opening: ["french: hold"],
    clicks: ['[data-key="place-flat-point"]'],
    sealed: /^land flat-point/,
  },
  {
    scenario: "lincolnshire",
    side: "parliament",
    options: { length: "battle" },
    clicks: ['.map [data-key="parliament-dragoons-1"]', lit],
    sealed: /^place /,
  },
  {
    scenario: "montrose",
    side: "covenant",
    clicks: ['.map .covenant[data-key^="army-"]', lit],
    sealed: /^march /,
  },
  {
    scenario: "sea-war",
    side: "british",
    opening: ["british: fight", "french: fight"],
    clicks: ['[data-key="ship-victory"]', lit],
    sealed: /^sail victory /,
  },
  {
    scenario: "lexington",
    side: "crown",
    clicks: ['[data-key="pick-all"]', ".map"],
    sealed: /^place nelson, /,
  },
];

/** In the page: where the first of these is, once it can be pressed. */
function middleOf(selector) {
  const found = [...document.querySelectorAll(selector)].find(
    (each) => each.getBoundingClientRect().width > 0 && !each.closest("[inert], :disabled"),
  );
  const box = (found?.querySelector(".grip") ?? found)?.getBoundingClientRect();
  return box && JSON.stringify({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
}

/** In the page. */
function collectFaults() {
  window.faults = [];
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
}

for (const [name, start] of Object.entries(drivers)) {
  describe(name, () => {
    const server = serverForSuite();
    let browser;
    before(async () => (browser = await start()));
    after(() => browser.close());

    /** Waits until it has stopped moving, since the map glides to the action. */
    async function click(selector) {
      let last;
      const point = await eventually(async () => {
        await new Promise((resume) => setTimeout(resume, 200));
        const earlier = last;
        last = await browser.evaluate(middleOf, selector);
        return earlier === last && last;
      }, selector);
      await browser.click(JSON.parse(point));
    }

    for (const { opening = [], clicks, sealed, ...request } of turns) {
      it(`plays a turn of ${request.scenario}`, async (t) => {
        t.diagnostic(browser.version);
        const seats = await startGame(server, { ...request, seed: "smoke" });
        await play(seats, ...opening);
        const seat = seats[request.side];
        // The query makes the browser load the page afresh, which a new fragment alone does not.
        await browser.open(`${server.url}/?${request.scenario}#/seat/${seat.token}`);
        await browser.evaluate(collectFaults);
        await click("dialog .primary");
        for (const selector of clicks) await click(selector);
        await click(".seal");
        assert.match(await eventually(async () => (await seat.view()).sealed), sealed);
        if (process.env.SCREENSHOTS)
          await browser.photograph(
            join(process.env.SCREENSHOTS, `${request.scenario}-${name}.png`),
          );
        assert.deepEqual(await browser.evaluate(() => window.faults), []);
      });
    }
  });
}
