// A link that is opened in somebody else's browser, and a device that is revoked.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { storedCampaign, upload } from "../support/campaigns.js";
import { call, createGame, startGame, succeeds } from "../support/client.js";
import { mailingServerForSuite } from "../support/fixtures.js";
import { Device } from "../support/homes.js";
import { linkIn } from "../support/mail-servers.js";
import { eventually } from "../support/server.js";
import { browserOf, follow, goHome, stored } from "../support/sharing.js";

const stage = stageForSuite(mailingServerForSuite());
const { server, sit } = stage;
const deviceOf = (t, player, device) => browserOf(stage, t, player, device);

async function confirmAddress(device, name) {
  const inbox = server.post.inboxOf(`${name}@club.test`);
  await device.send("PUT", "/email", { address: inbox.address });
  const [, key] = /confirm\/(\w+)/.exec(linkIn(await inbox.next(), "confirm"));
  await succeeds(call(server, "POST", "mail/confirm", { body: { key } }));
  return inbox.address;
}

describe("a link in somebody else’s browser", () => {
  it("asks first, and “Just this once” leaves nothing in storage, history or the home", async (t) => {
    const carl = await Device.ofNewPlayer(server, "Carl");
    await confirmAddress(carl, "carl");
    const laptop = await deviceOf(t, carl, phone);
    const { page } = laptop;
    const before = await stored(laptop);
    const { french } = await startGame(server);
    await page.goto(`${server.url}/#/seat/${french.token}`);
    await laptop.sees("This is Benoît’s seat");
    await laptop.inspect("whose-seat");
    await laptop.press("Just this once");
    await laptop.press("To the map");
    await laptop.hold();
    await eventually(async () => (await french.view()).prompt.step === 2);
    await laptop.press("Hold");
    await laptop.inspect("visit");
    await goHome(laptop);
    await laptop.sees("The rest of this browser is somebody else’s");
    await laptop.press("Back to the game");
    await laptop.button("Hold").waitFor();
    assert.equal(await stored(laptop), before);
    await laptop.press("Finish");
    await laptop.sees("Nothing was kept");
    await laptop.press("To the front page");
    await laptop.sees("Start a game");
    await page.goBack();
    await page.goBack();
    await laptop.sees("Nothing was kept");

    const tools = await laptop.context.newCDPSession(page);
    const { entries } = await tools.send("Page.getNavigationHistory");
    const trail = entries.map(({ url, title }) => url + title).join();
    assert.doesNotMatch(trail, new RegExp(`${french.token}|${french.game}|Louisbourg`));
    assert.equal(await stored(laptop), before);
    assert.deepEqual((await carl.home()).games, []);
    assert.equal((await french.view()).notices.address, null);
  });

  it("joins the home when its player says so, and is not asked about again", async (t) => {
    const ben = await Device.ofNewPlayer(server, "Benoît");
    const address = await confirmAddress(ben, "ben");
    const laptop = await deviceOf(t, ben);
    const { french } = await startGame(server);
    await laptop.page.goto(`${server.url}/#/seat/${french.token}`);
    await laptop.press("I am Benoît: add it to my games");
    await laptop.button("Hold").waitFor();
    assert.equal((await french.view()).notices.address, address);
    const pocket = await deviceOf(t, ben, phone);
    await pocket.page.goto(`${server.url}/#/seat/${french.token}`);
    await pocket.button("Hold").waitFor();
  });

  it("opens at once in a browser that is nobody’s, and joins no home that is made there later", async (t) => {
    const { french } = await startGame(server);
    const library = await sit(t, french, { ...phone, newcomer: true });
    await library.press("To the map");
    await library.inspect("keeping-offer");
    await library.page.goto(`${server.url}/#/new/lexington/computer`);
    await library.press(/Command the Crown side/);
    await library.press("To the map");
    const { key } = await library.page.evaluate(() =>
      JSON.parse(localStorage["sealed-orders.device"]),
    );
    const sides = async () => (await new Device(server, key).home()).games.map(({ side }) => side);
    await goHome(library);
    await library.sees("In this browser only");
    assert.deepEqual(await sides(), ["crown"]);
    await follow(library, /Benoît’s seat/);
    await library.press("Keep the game");
    await eventually(async () => (await sides()).includes("french"));
  });

  it("can be wiped from such a browser", async (t) => {
    const library = await sit(t, (await startGame(server)).french, { ...phone, newcomer: true });
    await library.press("To the map");
    await library.press("Just this once");
    await library.sees("nothing is kept");
    assert.equal(await stored(library), "[[],[]]");
    await library.page.reload();
    await library.sees("Nothing was kept");
  });

  it("leaves the opponent’s own seat covered, after a visit to the other side", async (t) => {
    const { american, french } = await startGame(server);
    const laptop = await deviceOf(t, await Device.ofNewPlayer(server, "Abigail", american));
    await laptop.page.goto(`${server.url}/#/seat/${french.token}`);
    await laptop.sees("another seat in the same game");
    assert.equal(await laptop.button(/add it to my games/).count(), 0);
    await laptop.page.goBack();
    await laptop.sees("Who is at the screen?");
    await laptop.page.goto(`${server.url}/#/seat/${french.token}`);
    await laptop.press("Just this once");
    await laptop.press("To the map");
    await laptop.press("Finish");
    await laptop.press("To the front page");
    await laptop.button("I am Abigail").waitFor();
    assert.doesNotMatch(await stored(laptop), /Benoît|french/);
  });

  it("keeps no author’s key that it was not told to", async (t) => {
    const carl = await Device.ofNewPlayer(server, "Carl");
    const laptop = await deviceOf(t, carl);
    const { scenario, key } = await upload(server, storedCampaign("two-fords"));
    await laptop.page.goto(`${server.url}/#/campaign/${scenario}/${key}`);
    await follow(laptop, "Print the map and counters");
    await laptop.sees("The Two Fords: Red");
    await goHome(laptop);
    await laptop.sees("Start a game");
    assert.deepEqual((await carl.home()).campaigns, []);
    assert.equal((await stored(laptop)).includes(scenario), false);
  });
});

describe("revoking a device", () => {
  const revokeButton = ({ page }, hasText) =>
    page.locator(".entries li", { hasText }).getByRole("button", { name: "Revoke" });
  const linkShown = ({ page }) => page.getByLabel("Recovery link", { exact: true }).inputValue();
  const opens = async (code) =>
    (await call(server, "POST", "devices", { body: { code } })).status === 201;

  /** A tablet on which a recovery link was made, a phone linked and a teammate invited. */
  async function lentTablet(t) {
    const { american } = await startGame(server);
    const anne = await Device.ofNewPlayer(server, "Abigail", american);
    const desk = await deviceOf(t, anne, phone);
    const tablet = await anne.another({ label: "The tablet" });
    const recovery = (await tablet.send("POST", "/recovery", {})).code;
    const other = await tablet.another({ label: "A phone" });
    const { invite } = await (await tablet.open(american)).post("team", {});
    await succeeds(call(server, "POST", "join", { body: { invite, name: "Milo" } }));
    await follow(desk, "Devices");
    await desk.tap(revokeButton(desk, "The tablet"));
    return { desk, recovery, other, american };
  }

  it("says outright what ends, and gives a new recovery link there and then", async (t) => {
    const { desk, recovery, other, american } = await lentTablet(t);
    await desk.sees("Your recovery link stops working");
    await desk.sees("A phone, which was linked from it, is revoked too");
    await desk.sees("Milo, who joined by an invite made there, leaves your team");
    assert.equal(await desk.page.getByLabel("Nobody else has used it").isChecked(), false);
    await desk.inspect("revoking");
    await desk.press("Revoke it");
    await desk.sees("Your old recovery link ended with that device");
    assert.deepEqual([await opens(recovery), await opens(await linkShown(desk))], [false, true]);
    assert.equal((await other.try("GET", "")).status, 401);
    assert.equal((await american.view()).team, undefined);
  });

  it("keeps what was made there, if nobody else has used it", async (t) => {
    const { desk, other, american } = await lentTablet(t);
    await desk.tap(desk.page.getByLabel("Nobody else has used it"));
    assert.equal(await desk.page.getByText(/Milo|A phone, which/).count(), 0);
    await desk.press("Revoke it");
    assert.equal(await opens(await linkShown(desk)), true);
    assert.equal((await other.try("GET", "")).status, 200);
    assert.equal((await american.view()).team.length, 2);
  });

  it("gives a recovery link that outlives it, when it is the one in hand", async (t) => {
    const desk = await deviceOf(
      t,
      await Device.ofNewPlayer(server, "Anne", await createGame(server)),
    );
    await follow(desk, "Devices");
    await desk.press("Make a recovery link");
    const old = await linkShown(desk);
    await desk.press("Close");
    await desk.tap(revokeButton(desk, "this one"));
    await desk.press("Revoke it");
    const fresh = await linkShown(desk);
    await desk.press("I have saved it: revoke it");
    await desk.page.getByRole("link", { name: "Link a device" }).waitFor();
    assert.deepEqual([await opens(old), await opens(fresh)], [false, true]);
  });

  /** Those of the browser's tokens and keys that still open anything. */
  async function working({ page }, scenario) {
    const all = await page.evaluate(() => Object.values(localStorage).join());
    const secrets = [...all.matchAll(/"(?:token|key)":"([^"]+)"/g)].map(([, each]) => each);
    const tries = secrets.flatMap((token) =>
      ["seat", `campaigns/${scenario}`].map((path) => call(server, "GET", path, { token })),
    );
    return (await Promise.all(tries)).filter(({ status }) => status === 200).length;
  }

  for (const how of ["by their links", "under an earlier release"])
    it(`leaves it nothing that works, of a seat and a campaign that came ${how}`, async (t) => {
      const { french } = await startGame(server);
      const { scenario, key } = await upload(server, storedCampaign("two-fords"));
      const other = await Device.ofNewPlayer(server, "Benoît at work", french);
      const ben = await Device.ofNewPlayer(server, "Benoît");
      const tablet = await deviceOf(t, ben);
      if (how === "by their links") {
        await tablet.page.goto(`${server.url}/#/seat/${french.token}`);
        await tablet.press(/add it to my games/);
        await tablet.button("Hold").waitFor();
        await tablet.page.goto(`${server.url}/#/campaign/${scenario}/${key}`);
        await tablet.press("Add it to my campaigns");
        await tablet.sees("Save it now: it is not shown again");
        const link = () => tablet.page.getByLabel("The link to keep").inputValue();
        assert.ok((await link()).endsWith(key));
        await tablet.page.reload();
        await tablet.sees("stops working if you revoke that");
        assert.ok(!(await link()).endsWith(key));
      } else {
        await ben.send("POST", "/seats", { token: french.token });
        await ben.send("POST", "/campaigns", { scenario, key });
        const { game, token } = french;
        await tablet.page.evaluate(
          (kept) => {
            for (const [name, value] of Object.entries(kept))
              localStorage[`sealed-orders.${name}`] = JSON.stringify({ ...value, homing: "taken" });
          },
          {
            [`seat.${game}.french`]: { game, side: "french", token, opened: 1 },
            [`campaign.${scenario}`]: { scenario, key, title: "The Two Fords", made: 1 },
          },
        );
        await tablet.page.reload();
        await tablet.sees("French against Abigail");
      }
      assert.equal(await working(tablet, scenario), 2);
      await ben.send("DELETE", `/devices/${(await ben.home()).devices.find(({ you }) => !you).id}`);
      assert.equal(await working(tablet, scenario), 0);
      assert.equal((await other.entryFor(french)).side, "french");
      assert.equal(
        (await call(server, "GET", `campaigns/${scenario}`, { token: key })).status,
        200,
      );
    });
});
