// What Chromium fetches to show a page.

import { launchBrowser } from "../support/browser.js";
import { call, createGame } from "../support/client.js";

async function weigh(page, url, sign) {
  const finished = [];
  const wire = await page.context().newCDPSession(page);
  await wire.send("Network.enable");
  wire.on("Network.loadingFinished", ({ encodedDataLength }) => finished.push(encodedDataLength));
  wire.on("Network.webSocketFrameReceived", ({ response }) =>
    finished.push(Buffer.byteLength(response.payloadData)),
  );
  await page.goto(url);
  await page.locator(sign).first().waitFor();
  await page.waitForLoadState("networkidle");
  await wire.detach();
  await page.goto("about:blank");
  return finished.reduce((sum, bytes) => sum + bytes, 0);
}

/** Bytes on the wire for the front page and each game's board, with an empty cache and again. */
export async function weighPages(server) {
  const pages = [{ title: "The front page", url: server.url, sign: "main img" }];
  for (const { id, title, sides } of (await call(server, "GET", "scenarios")).answer.scenarios) {
    const seat = await createGame(server, { scenario: id, side: sides[0], opponent: "computer" });
    pages.push({ title, url: `${server.url}/#/seat/${seat.token}`, sign: "main svg" });
  }
  const browser = await launchBrowser();
  const weights = [];
  for (const { title, url, sign } of pages) {
    const page = await (await browser.newContext()).newPage();
    weights.push({
      title,
      first: await weigh(page, url, sign),
      again: await weigh(page, url, sign),
    });
  }
  await browser.close();
  return weights;
}
