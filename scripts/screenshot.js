// Takes docs/screenshot.png, of a practice game some turns in.

import { join } from "node:path";
import { launchBrowser, Visitor } from "../tests/support/browser.js";
import { play, startGame } from "../tests/support/client.js";
import { root, Server } from "../tests/support/server.js";

const server = await Server.start();
const seats = await startGame(server, { seed: "picture", options: { deadline: "1d" } });
await play(
  seats,
  "french: deploy beaubassin, karrer, decoy-1 at grand-battery; deploy decoy-2 at white-point; deploy decoy-3 at lighthouse-point",
  "french: hold",
  "american: land flat-point",
  "french: move d-ailleboust, marines-1, town-militia-1 from louisbourg to south-fishing-village",
  "american: move vaughan, hale, waldo, moulton, decoy-1 to green-hill",
  "french: hold",
  "american: gallery green-hill",
  "french: move all from grand-battery to barachois",
  "american: move decoy-2 from flat-point to freshwater-cove",
);
const browser = await launchBrowser();
const player = await Visitor.arrive(browser, `${server.url}/#/seat/${seats.american.token}`);
await player.press("Suggest");
await player.page.locator(".seal:enabled").waitFor();
await player.page.screenshot({ path: join(root, "docs/screenshot.png") });
await browser.close();
await server.stop();
