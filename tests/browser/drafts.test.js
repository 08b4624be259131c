import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { storedCampaign } from "../support/campaigns.js";
import { call, succeeds } from "../support/client.js";
import { chooseFile, downloaded, enter } from "../support/editor.js";
import { serverForTest } from "../support/fixtures.js";
import { eventually } from "../support/server.js";

const drawing = (height) => ({
  name: "map.svg",
  mimeType: "image/svg+xml",
  buffer: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 ${height}"><circle r="9"/></svg>`,
  ),
});

describe("an author’s drafts", () => {
  const { server, visit } = stageForSuite();
  const draftOf = async (author) => JSON.parse(await downloaded(author, "Download"));
  const isSaved = (author) => author.sees("Saved here and on the server");
  const keyOf = ({ page }) =>
    page.evaluate(() => JSON.parse(localStorage["sealed-orders.device"]).key);
  const homeOf = async (author) =>
    succeeds(call(server, "GET", "me", { token: await keyOf(author) }));
  const hasTitle = ({ page }, name) => page.getByRole("heading", { name, exact: true }).waitFor();

  async function choosePicture(author, height) {
    await chooseFile(author, /^(Choose a|Change the) picture/, drawing(height));
    await author.page.locator(`.map .sheet[height="${50 * height}"]`).waitFor();
  }

  async function begin(t, title) {
    const author = await visit(t, `${server.url}/#/edit`);
    await author.press("Start a new campaign");
    await enter(author, "Title", title);
    return author;
  }

  /** Opens the draft from its front page. */
  async function anotherDevice(t, author, title, device) {
    const { code } = await succeeds(
      call(server, "POST", "me/devices", { token: await keyOf(author), body: {} }),
    );
    const { key } = await succeeds(call(server, "POST", "devices", { body: { code } }));
    const other = await visit(t, server.url, device);
    await other.page.evaluate(
      (text) => (localStorage["sealed-orders.device"] = text),
      JSON.stringify({ key }),
    );
    await other.page.reload();
    await other.page.getByRole("link", { name: new RegExp(`${title}.*Draft`) }).click();
    await isSaved(other);
    return other;
  }

  const comeBack = ({ page }) => page.evaluate(() => dispatchEvent(new Event("focus")));
  const shelfOf = ({ page }) =>
    page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open("sealed-orders").onsuccess = ({ target }) =>
            (target.result.transaction("pictures").objectStore("pictures").count().onsuccess = (
              event,
            ) => resolve(event.target.result));
        }),
    );

  it("follow him to another device, with both versions if two are changed at once", async (t) => {
    const laptop = await begin(t, "Talavera");
    await choosePicture(laptop, 10);
    await laptop.sees("Make a recovery link");
    await laptop.inspect("draft-saved");
    const tablet = await anotherDevice(t, laptop, "Talavera", phone);
    assert.deepEqual(await draftOf(tablet), await draftOf(laptop));
    await enter(tablet, "Title", "Albuera");
    await isSaved(tablet);
    await comeBack(laptop);
    await hasTitle(laptop, "Albuera");

    await laptop.context.setOffline(true);
    await enter(laptop, "Turns", "14");
    await laptop.sees("Not yet saved on the server");
    await enter(tablet, "Turns", "7");
    await isSaved(tablet);
    await laptop.context.setOffline(false);
    await laptop.sees("also changed elsewhere");
    await isSaved(laptop);
    await laptop.inspect("draft-two-versions");
    const { turns, map } = await draftOf(laptop);
    await laptop.page.getByRole("link", { name: "The other version" }).click();
    await hasTitle(laptop, "Albuera (other version)");
    const other = await draftOf(laptop);
    assert.deepEqual([turns, other.turns, other.map], [14, 7, map]);

    await laptop.page.goto(server.url);
    await laptop.press("Throw this draft away", laptop.page.locator("li", { hasNotText: "other" }));
    await laptop.press("Throw it away");
    await laptop.page.getByRole("dialog").waitFor({ state: "detached" });
    await comeBack(tablet);
    await tablet.sees("Albuera (other version)");
    await eventually(async () => (await shelfOf(tablet)) === 0);
    assert.deepEqual(
      (await homeOf(laptop)).drafts.map(({ title }) => title),
      ["Albuera (other version)"],
    );
  });

  it("have the same picture in two tabs, and the right one after a reload and Undo", async (t) => {
    const author = await begin(t, "Vitoria");
    await choosePicture(author, 10);
    const first = await draftOf(author);
    const tab = await author.context.newPage();
    await tab.goto(author.page.url());
    await tab.locator('.map .sheet[height="500"]').waitFor();
    await choosePicture(author, 40);
    const second = await draftOf(author);
    await tab.locator('.map .sheet[height="2000"]').waitFor();
    assert.equal(await tab.locator(".map image").getAttribute("href"), second.map.picture);
    await tab.close();

    await isSaved(author);
    await author.page.reload();
    await author.press("Undo");
    assert.deepEqual(await draftOf(author), first);
    await isSaved(author);
    await author.page.reload();
    await author.press("Redo");
    assert.deepEqual(await draftOf(author), second);
  });

  it("open as an earlier release left them, and then take little of the local storage", async (t) => {
    const author = await visit(t, server.url);
    const {
      map: { picture, ...map },
      ...rest
    } = storedCampaign("straits");
    const file = { ...rest, map };
    const undos = [
      { ...file, map: { ...map, height: 5 } },
      { ...file, turns: 99 },
    ].map((each) => JSON.stringify(each));
    await author.page.evaluate(
      ([kept, url]) =>
        new Promise((resolve) => {
          localStorage["sealed-orders.draft.0123456789ab"] = JSON.stringify(kept);
          const opening = indexedDB.open("sealed-orders");
          opening.onupgradeneeded = () =>
            opening.result.createObjectStore("pictures").put(url, kept.id);
          opening.onsuccess = () => resolve(opening.result.close());
        }),
      [{ id: "0123456789ab", changed: Date.now(), file, undos, step: "Rules" }, picture],
    );
    await author.page.reload();
    await author.page.getByRole("link", { name: new RegExp(`${file.title}.*Draft`) }).click();
    await isSaved(author);
    assert.equal((await draftOf(author)).map.picture, picture);
    await author.press("Undo");
    assert.equal((await draftOf(author)).turns, 99);
    assert.ok(await author.button("Undo").isDisabled());
    await author.page.waitForFunction(() => JSON.stringify(localStorage).length < 1000);
  });

  it("outlast a full storage, and a browser that loses its shelf", async (t) => {
    const author = await begin(t, "Busaco");
    await isSaved(author);
    await author.page.evaluate(() => {
      for (let size = 1 << 22, count = 0; size > 0;) {
        try {
          localStorage.setItem(`filler ${count++}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await choosePicture(author, 10);
    await enter(author, "Title", "The lines of Torres Vedras");
    await isSaved(author);
    const whole = await draftOf(author);
    await author.page.reload();
    assert.deepEqual(await draftOf(author), whole);
    const address = author.page.url();
    await author.page.goto(`${server.url}/healthz`);
    await author.page.evaluate(
      () =>
        new Promise((done) => (indexedDB.deleteDatabase("sealed-orders").onsuccess = () => done())),
    );
    await author.page.goto(address);
    assert.deepEqual(await draftOf(author), whole);
  });

  it("leave a device that is revoked, and stay in the one that erases their author", async (t) => {
    const laptop = await begin(t, "Salamanca");
    await isSaved(laptop);
    const lent = await anotherDevice(t, laptop, "Salamanca");
    const spare = await anotherDevice(t, laptop, "Salamanca");
    const { id } = (await homeOf(lent)).devices.find(({ you }) => you);
    await succeeds(call(server, "DELETE", `me/devices/${id}`, { token: await keyOf(laptop) }));
    await comeBack(lent);
    await lent.sees("This device has been unlinked");
    assert.deepEqual([await shelfOf(lent), await lent.page.getByText("Salamanca").count()], [0, 0]);

    await enter(spare, "Title", "Burgos");
    await isSaved(spare);
    await laptop.page.goto(`${server.url}/#/me`);
    await laptop.press("Erase my address and devices");
    await laptop.press("Erase them");
    await laptop.page.getByRole("link", { name: /Burgos.*Draft/ }).click();
    await laptop.sees("You have no home on this server");
    await hasTitle(laptop, "Burgos");
  });

  it("wait in the browser for a host’s passphrase", async (t) => {
    const club = await serverForTest(t, { flags: ["--passphrase", "wax"] });
    const author = await visit(t, `${club.url}/#/edit`, phone);
    await author.press("Start a new campaign");
    await enter(author, "Title", "Corunna");
    await author.sees("Saved in this browser only");
    await author.page.getByLabel("Passphrase, to keep it on the server").fill("wax");
    await author.inspect("draft-passphrase");
    await author.press("Keep it there");
    await isSaved(author);
  });

  it("are given an aim once, if they were begun from nothing, and colours by their names", async (t) => {
    const author = await begin(t, "Fuentes");
    await author.press("Hexes in columns");
    await author.press(/^3\. Armies/);
    await author.press("Paste cells");
    await author.page
      .getByLabel("The cells")
      .fill("Side\tUnit\tMen\tHex\nFrench\tA\t600\tB2\nAllies\tB\t500\tH5");
    await author.press("Read them");
    await author.press("Add them");
    await author.page.locator(".map .starters").nth(1).waitFor();
    await author.press("Next: Rules");
    await author.sees(/every 100 of the enemy’s strength/);
    assert.equal((await draftOf(author)).rules.losses_a_point, 100);
    await author.press("Undo");
    await author.press(/^1\. Map/);
    const swatch = author.page.getByLabel("First side’s colour");
    await eventually(async () => (await swatch.inputValue()) === "#22448f");
    await enter(author, "First side", "Russians");
    await eventually(async () => (await swatch.inputValue()) === "#2c6b34");
    await author.press(/^5\. Try it/);
    await author.sees("most games will be drawn");
  });

  it("give a game that somebody wins, and keep a trial through Back", async (t) => {
    const author = await visit(t, `${server.url}/#/edit`);
    const army = (side, at) =>
      [30, 20].map((strength) => ({ side, name: `${side} ${strength}`, strength, at }));
    const aimless = {
      ...{ format: 2, title: "No aim", turns: 5, sides: [{ name: "Red" }, { name: "Blue" }] },
      grid: { shape: "hex-columns", columns: 7, rows: 5, numbering: { first: "0101" } },
      counters: [...army("Red", "0103"), ...army("Blue", "0703")],
    };
    await chooseFile(author, "Open a campaign’s file", {
      name: "ours.json",
      mimeType: "text/plain",
      buffer: Buffer.from(JSON.stringify(aimless)),
    });
    await author.press("Give points for places and losses");
    await author.sees(/each of \d{4}, \d{4}, \d{4} is now worth 5 points/);
    await author.sees("It is ready to play");
    await author.press(/^Have the computer play/);
    await author.sees(/^100 games, of/);
    await author.inspect("draft-aim");
    const results = await author.page.locator(".trial").innerText();
    assert.ok(Number(results.match(/Drawn\s+(\d+)%/)?.[1] ?? 0) < 20, results);
    await author.press("Play as Red");
    await author.page.locator(".game").waitFor();
    await author.page.goBack();
    assert.equal(await author.page.locator(".trial").innerText(), results);
    await author.page.reload();
    assert.equal(await author.page.locator(".trial").innerText(), results);
  });
});
