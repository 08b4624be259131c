import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";
import { serverForSuite } from "./fixtures.js";
import { patience, root } from "./server.js";

/** Chromium takes two taps within 400 ms for a double tap, whose second half the page ignores. */
const timeBetweenTaps = 450;

/** Text is measured in the fonts that `./run test` installs, whatever else the machine has. */
const ownFonts = existsSync("/usr/share/fonts/opentype/urw-base35") && {
  FONTCONFIG_FILE: join(root, "tests/support/fonts.conf"),
};

export const desktop = { viewport: { width: 1440, height: 900 } };
const handheld = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: process.env.SCREENSHOTS ? 2 : 1,
});
export const phone = handheld(375, 667);
export const smallPhone = handheld(320, 568);

/** For a browser that has been shown each side's first screen, and wants no hints. */
function passOverTheGuide() {
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    return /^sealed-orders\.(as\.\w+\.)?seen\./.test(key) ? "true" : getItem.call(this, key);
  };
}

export function launchBrowser() {
  const executablePath = ["chromium-headless-shell", "chromium"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(executablePath, "chromium is not on PATH");
  return chromium.launch({
    executablePath,
    env: { ...process.env, ...ownFonts },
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
  #fingerIsReady = Promise.resolve();

  /** With `newcomer: true` in the device, the guide and the hints are shown. */
  static async arrive(browser, url, { newcomer, ...device } = desktop) {
    const visitor = Object.assign(new Visitor(), { byFinger: Boolean(device.hasTouch) });
    visitor.context = await browser.newContext({ ...device, reducedMotion: "reduce" });
    if (!newcomer) await visitor.context.addInitScript(passOverTheGuide);
    const page = (visitor.page = await visitor.context.newPage());
    page.setDefaultTimeout(patience);
    page.on("pageerror", (error) => visitor.faults.push(error.stack));
    page.on("console", (message) => {
      const expected = /^(Failed to load resource|WebSocket connection to)/.test(message.text());
      if (message.type() === "error" && !expected) visitor.faults.push(message.text());
    });
    const reload = page.reload.bind(page);
    page.reload = async (options) => {
      await visitor.#drawn();
      return reload(options);
    };
    await page.goto(url);
    return visitor;
  }

  /** A tap's click comes late, and a dialog's `close` with the next frame. No person is quicker. */
  async #drawn() {
    await this.#fingerIsReady;
    await this.page
      .evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
      .catch(() => {});
  }

  /** Comes back to the same address after the browser has forgotten everything. */
  async losesItsStorage() {
    const session = await this.context.newCDPSession(this.page);
    const url = this.page.url();
    await this.page.goto("about:blank");
    await session.send("Storage.clearDataForOrigin", {
      origin: new URL(url).origin,
      storageTypes: "local_storage",
    });
    await this.page.goto(url);
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** Leaves a person's pause after the last tap, however fast the machine is. */
  async #touch(gesture) {
    await this.#fingerIsReady;
    await gesture();
    this.#fingerIsReady = pause(timeBetweenTaps);
  }

  /** Taps or clicks what a locator finds. */
  tap(part) {
    return this.byFinger ? this.#touch(() => part.tap()) : part.click();
  }

  press(name, within) {
    return this.tap(this.button(name, within));
  }

  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  async fromMenu(item) {
    await this.press("Menu");
    await this.press(item, this.page.getByRole("dialog"));
  }

  /** Waits for the order to be put into these words. */
  orderReads(words) {
    return this.page.locator(".order-words", { hasText: words }).waitFor();
  }

  /** Taps or clicks a point on the screen, whatever is there. */
  tapAt({ x, y }) {
    const { touchscreen, mouse } = this.page;
    return this.byFinger ? this.#touch(() => touchscreen.tap(x, y)) : mouse.click(x, y);
  }

  /** Where something on the map is. If it is out of view, the player first asks for the whole map. */
  async #find(locate) {
    for (let tries = 0; tries < 2; tries++) {
      const point = await locate();
      const isInView = await this.page.evaluate(
        ({ x, y }) => Boolean(document.elementFromPoint(x, y)?.closest(".map")),
        point,
      );
      if (isInView) return point;
      await this.press("Show the whole map");
      await this.#fingerIsReady;
    }
    throw new Error("It is off the map, or covered.");
  }

  /** A tap's click reaches the page some time after the finger lifts, so this waits for it. */
  async #tapMap(locate) {
    await this.#fingerIsReady;
    const point = await this.#find(locate);
    const watch = await this.page.evaluateHandle(() => ({
      clicked: new Promise((done) => addEventListener("click", () => done(), { capture: true })),
    }));
    await this.tapAt(point);
    await watch.evaluate(({ clicked }) => clicked);
  }

  /** Taps the middle of something on the map, by its `data-key` or a locator, as a person would. */
  async pick(key) {
    const part = typeof key === "string" ? this.page.locator(`[data-key="${key}"]`) : key;
    await part.waitFor();
    if (await part.evaluate((element) => !element.closest(".map"))) return part.click();
    const middle = () =>
      part.evaluate((element) => {
        const box = (element.querySelector(".grip") ?? element).getBoundingClientRect();
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      });
    const name = await part.getAttribute("data-name");
    await this.#tapMap(middle);
    if (!name) return;
    const which = this.page.locator("dialog.which").getByRole("button", { name, exact: true });
    if ((await which.count()) > 0) await which.click();
  }

  /** Taps a point in the map's own units. */
  async pickPoint(x, y) {
    const onScreen = () =>
      this.page
        .locator(".map:visible")
        .evaluate(
          (map, at) => new DOMPoint(...at).matrixTransform(map.getScreenCTM()).toJSON(),
          [x, y],
        );
    await this.#tapMap(onScreen);
    const here = this.page.locator("dialog.which").getByRole("button", { name: /to this spot$/ });
    if ((await here.count()) > 0) await here.click();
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
    const seal = this.button(/^Seal (the order|this instead)$/);
    await seal.and(this.page.locator(":enabled")).waitFor();
    const mayEnd = (await this.page.locator(".order-words .ending").count()) > 0;
    await this.tap(seal);
    if (mayEnd) await this.press("Yes, seal it");
  }

  async hold(words) {
    await this.press("Hold");
    await this.seal(words);
  }

  /** Keeps a picture, if SCREENSHOTS names a folder. */
  async photograph(name) {
    if (!process.env.SCREENSHOTS) return;
    const path = join(process.env.SCREENSHOTS, `${name}-${this.page.viewportSize().width}.png`);
    await this.page.screenshot({ path, fullPage: true });
  }

  /** Fails on any accessibility fault, or if the page is wider than the screen. */
  async inspect(name) {
    const { width } = this.page.viewportSize();
    // A cover's buttons fade in after a moment, and have no true contrast until they have.
    await this.page.waitForFunction(() =>
      [...document.querySelectorAll(".screen-cover button")]
        .filter((each) => each.textContent.startsWith("I am "))
        .every((each) => getComputedStyle(each).opacity === "1"),
    );
    await this.photograph(name);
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
