// Firefox and WebKit behind one small interface. Playwright drives only its own builds of them.

import { writeFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { Builder } from "selenium-webdriver";
import { eventually, freePort, launch } from "../support/server.js";

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: "/usr/bin/firefox-esr",
    defaultViewport: { width: 1280, height: 800 },
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    evaluate: (code, ...args) => page.evaluate(code, ...args),
    click: ({ x, y }) => page.mouse.click(x, y),
    photograph: (path) => page.screenshot({ path }),
    close: () => browser.close(),
  };
}

export async function webkit() {
  const url = `http://127.0.0.1:${await freePort()}`;
  const service = launch("WebKitWebDriver", [`--port=${new URL(url).port}`], { stdio: "ignore" });
  await eventually(() => fetch(`${url}/status`).catch(() => false), "WebKit's driver");
  const driver = await new Builder()
    .usingServer(url)
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  await driver.manage().window().setRect({ width: 1280, height: 860 });
  return {
    version: (await driver.getCapabilities()).getBrowserVersion(),
    open: (address) => driver.get(address),
    evaluate: (code, ...args) => driver.executeScript(code, ...args),
    click: ({ x, y }) =>
      driver
        .actions()
        .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
        .click()
        .perform(),
    photograph: async (path) => writeFileSync(path, await driver.takeScreenshot(), "base64"),
    close: () => driver.quit().finally(() => service.kill()),
  };
}
