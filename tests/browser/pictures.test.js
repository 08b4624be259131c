// An uploaded picture leaves the server as its pixels alone. The browser is the judge of which way is up.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { stageForSuite } from "../support/browser.js";
import { startCampaign, storedCampaign } from "../support/campaigns.js";
import { call, succeeds } from "../support/client.js";
import { blob, restartAfterSql } from "../support/database.js";
import { mailingServerForSuite } from "../support/fixtures.js";
import { asPhotograph, whereabouts } from "../support/photographs.js";

const asUrl = (bytes) => `data:image/jpeg;base64,${bytes.toString("base64")}`;
const bytesIn = (url) => Buffer.from(url.split(",")[1], "base64");

/** It is wider than a thumbnail, with a colour in each quarter. */
function drawQuarters(type) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1700, height: 200 });
  const pen = canvas.getContext("2d");
  ["#f00", "#0f0", "#00f", "#ff0"].forEach((fillStyle, index) =>
    Object.assign(pen, { fillStyle }).fillRect((index % 2) * 850, (index >> 1) * 100, 850, 100),
  );
  return canvas.toDataURL(type);
}

async function lookAt(url) {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const pen = new OffscreenCanvas(40, 40).getContext("2d");
  pen.drawImage(image, 0, 0, 40, 40);
  const colourAt = ([x, y]) => [...pen.getImageData(x, y, 1, 1).data].map((part) => part > 127);
  const middles = [10, 30].flatMap((y) => [10, 30].map((x) => [x, y]));
  return { size: [image.width, image.height], quarters: middles.map(colourAt) };
}

describe("a photograph of a map", () => {
  const { server, visit } = stageForSuite(mailingServerForSuite());

  /** A game of it, and how a browser shows the photograph. */
  async function gameOn({ page }, type, orientation) {
    const photograph = async (as) =>
      asPhotograph(bytesIn(await page.evaluate(drawQuarters, as)), orientation);
    const [bytes, jpeg] = [await photograph(type), await photograph("image/jpeg")];
    const file = { ...storedCampaign("two-fords"), map: { picture: asUrl(bytes) } };
    const game = await startCampaign(server, file);
    return { ...game, bytes, shown: await page.evaluate(lookAt, asUrl(jpeg)) };
  }

  function assertPlain(bytes, name) {
    for (const trace of [whereabouts, "Exif", "eXIf", "xmpmeta", "tEXt", "ICC_PROFILE"])
      assert.ok(!bytes.includes(trace), `${name} has ${trace}`);
  }

  async function assertServedPlain({ page }, { scenario, key, shown }, type) {
    const file = await succeeds(call(server, "GET", `campaigns/${scenario}`, { token: key }));
    const response = await fetch(`${server.url}/api/v1/pictures/${scenario}`);
    assert.equal(response.headers.get("content-type"), type);
    const served = Buffer.from(await response.arrayBuffer());
    for (const [name, bytes] of Object.entries({ served, downloaded: bytesIn(file.map.picture) })) {
      assertPlain(bytes, name);
      assert.deepEqual(await page.evaluate(lookAt, asUrl(bytes)), shown, name);
    }
  }

  for (const type of ["image/jpeg", "image/png"]) {
    it(`is served as its pixels, the right way up, from ${type}`, async (t) => {
      const reader = await visit(t, "about:blank");
      const seen = new Set();
      for (let orientation = 1; orientation <= 8; orientation++) {
        const game = await gameOn(reader, type, orientation);
        await assertServedPlain(reader, game, type);
        seen.add(JSON.stringify(game.shown));
      }
      assert.equal(seen.size, 8);
    });

    it(`is so too if a release stored the ${type} as it came, and its places stay put`, async (t) => {
      const reader = await visit(t, "about:blank");
      const game = await gameOn(reader, type, 6);
      const chart = async () =>
        (await succeeds(call(server, "GET", `scenarios/${game.scenario}`))).chart;
      const before = await chart();
      await restartAfterSql(
        server,
        `DELETE FROM campaign_parts WHERE campaign = '${game.scenario}' AND kind IN ('picture', 'pixels');
         INSERT INTO campaign_parts VALUES ('${game.scenario}', 'picture', 0, ${blob(game.bytes)});`,
      );
      await assertServedPlain(reader, game, type);
      await server.restart();
      await assertServedPlain(reader, game, type);
      assert.deepEqual(await chart(), before);
    });

    it(`is plain and upright in a report, and plain in a dispatch, from ${type}`, async (t) => {
      const { page } = await visit(t, "about:blank");
      const { red, shown } = await gameOn({ page }, type, 6);
      const inbox = await server.post.subscribe(red, `${type.slice(6)}@club.test`);
      assertPlain(Buffer.from(inbox.latest.jpeg, "base64"), "the dispatch");
      await red.post("resign");
      const headers = { Authorization: `Bearer ${red.token}` };
      const report = await (await fetch(`${server.url}/api/v1/seat/report`, { headers })).text();
      const [url] = report.match(/data:image\/jpeg;base64,[\w+/=]+/);
      assertPlain(bytesIn(url), "the report");
      assert.deepEqual((await page.evaluate(lookAt, url)).quarters, shown.quarters);
    });
  }
});
