import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { serverForSuite } from "./fixtures.js";
import { patience } from "./server.js";

export const desktop = { viewport: { width: 1440, height: 900 } };
export const phone = {
  viewport: { width: 375, height: 740 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: process.env.SCREENSHOTS ? 2 : 1,
};

export function launchBrowser() {
  const executablePath = ["chromium-headless-shell", "chromium"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(executablePath, "chromium is not on PATH");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--no-first-run",
    ],
  });
}

/** A person with a browser of their own. A script error or a broken policy fails `close`. */
export class Visitor {
  faults = [];

  static async arrive(browser, url, device = desktop) {
    const visitor = new Visitor();
    visitor.context = await browser.newContext({ ...device, reducedMotion: "reduce" });
    const page = (visitor.page = await visitor.context.newPage());
    page.setDefaultTimeout(patience);
    page.on("pageerror", (error) => visitor.faults.push(error.stack));
    page.on("console", (message) => {
      const expected = /^(Failed to load resource|WebSocket connection to)/.test(message.text());
      if (message.type() === "error" && !expected) visitor.faults.push(message.text());
    });
    await page.goto(url);
    return visitor;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  press(name) {
    return this.button(name).click();
  }

  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  async fromMenu(item) {
    await this.press("Menu");
    await this.press(item);
  }

  /** Waits for the order to be put into these words. */
  orderReads(words) {
    return this.page.locator(".order-words", { hasText: words }).waitFor();
  }

  /** Clicks a part of the board. */
  pick(key) {
    return this.page.locator(`[data-key="${key}"]`).click();
  }

  /** Waits until the page asks for a step after this one, and gives the view. At the end it gives the last. */
  async askedAfter(step) {
    const { socket } = this;
    const view = await socket.until(
      () => (socket.view.outcome || socket.view.prompt?.step > step) && socket.view,
    );
    if (!view.outcome) await this.page.locator(`h2[data-step="${view.prompt.step}"]`).waitFor();
    return view;
  }

  async seal(words) {
    if (words) await this.orderReads(words);
    await this.press(/^Seal (the order|this instead)$/);
  }

  /** Fails on any accessibility fault, or if the page is wider than the screen. Also keeps a picture if SCREENSHOTS names a folder. */
  async inspect(name) {
    const { width } = this.page.viewportSize();
    if (process.env.SCREENSHOTS)
      await this.page.screenshot({
        path: join(process.env.SCREENSHOTS, `${name}-${width}.png`),
        fullPage: true,
      });
    await this.page.evaluate(
      readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"),
    );
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({ runOnly: ["wcag2a", "wcag2aa"], preload: false }),
    );
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html.slice(0, 200)}`),
      [],
    );
    assert.ok(
      (await this.page.evaluate(() => document.documentElement.scrollWidth)) <= width,
      `${name} is wider than the screen`,
    );
  }

  async close() {
    await this.context.close();
    assert.deepEqual(this.faults, []);
  }
}

/** A browser and a server for the enclosing `describe`. Visitors leave when their test ends. */
export function stageForSuite(server = serverForSuite()) {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());
  const visit = async (t, url, device) => {
    const visitor = await Visitor.arrive(browser, url, device);
    t.after(() => visitor.close());
    return visitor;
  };
  const sit = (t, seat, device) => visit(t, `${server.url}/#/seat/${seat.token}`, device);
  return {
    server,
    visit,
    sit,
    /** The same, with a socket of the test's own for `askedAfter`. */
    async follow(t, seat, device) {
      const socket = await seat.connect();
      t.after(() => socket.raw.close());
      return Object.assign(await sit(t, seat, device), { socket });
    },
  };
}
