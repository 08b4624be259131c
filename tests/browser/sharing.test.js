// Nobody at a shared screen stumbles into what is another's.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { desktop, phone, stageForSuite } from "../support/browser.js";
import { startCampaign, storedCampaign } from "../support/campaigns.js";
import { createGame, startGame } from "../support/client.js";
import { serverForTest } from "../support/fixtures.js";
import { Device } from "../support/homes.js";
import { listener, Subscription } from "../support/listener.js";
import { eventually } from "../support/server.js";
import {
  coverIsUp,
  follow,
  goHome,
  iAm,
  keep,
  ownBoard,
  stored,
  watchSecrets,
} from "../support/sharing.js";

describe("a shared screen", () => {
  const { server, visit, sit } = stageForSuite();
  const rows = ({ page }) => page.locator(".your-games li");
  const planted = { Abigail: [ownBoard("Abigail")], Benoît: [ownBoard("Benoît")] };

  /** Two Fords at its first turn. Abigail has Red, and Benoît Blue. */
  async function startFords() {
    const seats = await startCampaign(server, storedCampaign("two-fords"));
    for (const side of ["red", "blue"]) await seats[side].order("hold");
    return seats;
  }

  /** Abigail has her seat in her home, and then Benoît opens his link there. He is at the screen. */
  async function share(t, [first, second], device = desktop, secrets = {}) {
    const screen = await visit(t, "about:blank", device);
    screen.spy = await watchSecrets(screen, secrets, "Abigail");
    await screen.page.goto(`${first.server.url}/#/seat/${first.token}`);
    await keep(screen);
    await screen.page.goto(`${first.server.url}/#/seat/${second.token}`);
    await screen.press("I am Benoît: share this screen");
    await screen.sees("Benoît is at the screen");
    return screen;
  }

  async function handTo(screen, name) {
    await screen.press("Cover it");
    await iAm(screen, name);
  }

  /** The devices' keys that the browser has. */
  async function devicesIn({ page }, at = server) {
    const keys = await page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.endsWith(".device"))
        .flatMap((key) => JSON.parse(localStorage[key]).key ?? []),
    );
    const devices = keys.map((key) => new Device(at, key));
    return Object.fromEntries(
      await Promise.all(devices.map(async (each) => [(await each.home()).name, each])),
    );
  }

  async function seatsOf(device) {
    return (await device.home()).games.map(({ side }) => side).sort();
  }

  it("is nothing to somebody who is alone on their phone", async (t) => {
    const anne = await visit(t, `${server.url}/#/new/louisbourg/computer`, phone);
    await anne.press(/Command the French side/);
    await anne.press("To the map");
    await anne.hold();
    await anne.page.locator('h2[data-step="2"]').waitFor();
    await anne.page.reload();
    await anne.button("Hold").waitFor();
    assert.equal(await anne.page.locator(".screen-bar:visible, .screen-cover").count(), 0);
    await goHome(anne);
    await anne.sees("French against the computer");
    assert.doesNotMatch(await anne.page.locator("body").innerText(), /screen|guest/);
  });

  it("keeps each side from Back, Forward, a reload, the address bar and the front page", async (t) => {
    const { red, blue } = await startFords();
    const screen = await share(t, [red, blue], desktop, planted);
    const { page } = screen;
    await screen.hold();
    await screen.sees("Pass the screen to Abigail");
    await screen.inspect("cover");
    assert.equal(await page.title(), "Sealed Orders");
    await iAm(screen, "Abigail");
    await goHome(screen);
    await screen.sees("Abigail’s seat: Red against Benoît");
    assert.equal(await rows(screen).count(), 1);
    await follow(screen, "Devices");
    await handTo(screen, "Benoît");
    await screen.sees("Benoît’s seat: Blue against Abigail");
    assert.equal(await rows(screen).count(), 1);

    await page.goBack();
    await page.goBack();
    await screen.sees("Pass the screen to Abigail");
    await page.goForward();
    await screen.sees("Who is at the screen?");
    await screen.inspect("cover-plain");
    await iAm(screen, "Benoît");
    await page.goto(`${server.url}/#/game/${red.game}/red`);
    await iAm(screen, "Benoît");
    await screen.sees("Your order is sealed");
    await page.reload();
    await iAm(screen, "Benoît");
    await screen.press("Change it");
    await screen.seal();
    await coverIsUp(screen);
    screen.spy.assertKept();
  });

  it("is open in one tab at a time, and not in a page that the browser has put by", async (t) => {
    const { red, blue } = await startFords();
    const screen = await share(t, [red, blue], desktop, planted);
    const second = await screen.context.newPage();
    await second.goto(screen.page.url());
    await coverIsUp(screen);
    await screen.button("I am Abigail", second).click();
    await screen.button("Hold", second).waitFor();
    await iAm(screen, "Benoît");
    await coverIsUp({ page: second });
    await screen.button("Hold").waitFor();

    const putBy = await screen.page.evaluate(() => {
      dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
      return document.body.textContent;
    });
    assert.equal(putBy, "");
    await iAm(screen, "Benoît");
    await screen.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await coverIsUp(screen);
    screen.spy.assertKept();
  });

  it("covers itself when it is left lying", async (t) => {
    const { american, french } = await startGame(server);
    const screen = await share(t, [american, french]);
    await screen.page.clock.install();
    await screen.page.reload();
    await iAm(screen, "Benoît");
    await screen.page.clock.fastForward("11:00");
    await coverIsUp(screen);
  });

  it("lets no late answer put a dialog over the cover", async (t) => {
    const { american, french } = await startGame(server);
    const screen = await share(t, [american, french]);
    const held = [];
    await screen.page.route("**/api/v1/server", (route) => held.push(route));
    await screen.fromMenu("Your seat link, for another device");
    await eventually(() => held.length > 0);
    await screen.press("Close");
    await screen.press("Cover it");
    await coverIsUp(screen);
    await screen.page.evaluate(() =>
      new MutationObserver(() => (window.hasCome = true)).observe(document.body, {
        childList: true,
      }),
    );
    await held[0].continue();
    await screen.page.waitForFunction(() => window.hasCome);
    assert.equal(await screen.page.locator("dialog").count(), 0);
  });

  it("is not opened by the tap after Seal", async (t) => {
    const { american, french } = await startGame(server);
    const screen = await share(t, [american, french], phone);
    await screen.page.evaluate(() => {
      const watcher = new MutationObserver(() => {
        const names = [...document.querySelectorAll(".screen-cover li button")];
        if (names.length === 0) return;
        watcher.disconnect();
        for (const name of names) name.click();
        window.pressedAtOnce = names.length;
      });
      watcher.observe(document.body, { childList: true });
    });
    await screen.hold();
    await screen.page.waitForFunction(() => window.pressedAtOnce === 2);
    assert.doesNotMatch(await stored(screen), /at-screen/);
    await iAm(screen, "Benoît");
  });

  it("acts the reveal out for each, the last to seal too", async (t) => {
    const { red, blue } = await startFords();
    const screen = await share(t, [red, blue]);
    await screen.page.emulateMedia({ reducedMotion: "no-preference" });
    await screen.pick("stack-holt");
    await screen.pick("place-holt-wood");
    await screen.seal(/to Holt Wood/);
    await iAm(screen, "Abigail");
    await screen.pick("stack-ashby");
    await screen.pick("place-long-acre");
    await screen.seal(/to Long Acre/);
    await screen.context.addInitScript(noteWalkers);
    await screen.page.evaluate(noteWalkers);
    for (const name of ["Abigail", "Benoît"]) {
      await iAm(screen, name);
      await screen.page.waitForFunction(() => window.hasWalked);
      await screen.sees("Turn 2: order your marches");
      await screen.press("Cover it");
    }
  });

  function noteWalkers() {
    const look = () => (window.hasWalked ||= document.querySelector(".walker") !== null);
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  }

  it("keeps an unsealed order, a draft campaign and Next to their own person", async (t) => {
    const { red, blue } = await startFords();
    const screen = await share(t, [red, blue]);
    const { page } = screen;
    await screen.pick("stack-holt");
    await screen.pick("place-holt-wood");
    await screen.orderReads(/to Holt Wood/);
    await page.goto(`${server.url}/#/edit`);
    await screen.press("Start a new campaign");
    await page.locator(".editor").waitFor();
    const draft = page.url();
    await screen.inspect("shared-editor");
    await handTo(screen, "Abigail");
    await screen.sees("Abigail’s seat");
    assert.equal(await page.getByText("Your campaigns").count(), 0);
    await page.goto(draft);
    await screen.sees("That draft is not among yours");
    await page.goto(`${server.url}/#/game/${red.game}/red`);
    await screen.hold();
    await iAm(screen, "Abigail");
    await screen.sees("Your order is sealed");
    assert.equal(await page.locator(".next-game a").count(), 0);
    await handTo(screen, "Benoît");
    await screen.orderReads(/to Holt Wood/);
    await goHome(screen);
    await screen.sees("Draft");
  });

  it("begins by itself when an umpire’s invites are taken there, for a player and a guest", async (t) => {
    const umpire = await createGame(server, { side: "umpire", name: "Una" });
    const screen = await sit(t, umpire, phone);
    await keep(screen);
    for (const name of ["Anne", "Gus"]) {
      await follow(screen, "They are here: share this screen");
      await screen.sees("Una has a seat in this game on this screen already");
      await screen.page.getByLabel("Their name").fill("una");
      await screen.press("Take the seat");
      await screen.sees("is called una already");
      await screen.page.getByLabel("Their name").fill(name);
      if (name === "Gus") await screen.tap(screen.page.getByLabel("Only a guest"));
      await screen.inspect("join-beside");
      await screen.press("Take the seat");
      await iAm(screen, name);
      if (name === "Gus") await screen.press("To the map");
      await handTo(screen, "Una");
    }
    const devices = await devicesIn(screen);
    assert.deepEqual(Object.keys(devices).sort(), ["Anne", "Una"]);
    assert.deepEqual(await seatsOf(devices.Anne), ["american"]);
    assert.deepEqual(await seatsOf(devices.Una), ["umpire"]);
    await handTo(screen, "Gus");
    await goHome(screen);
    await screen.sees("Gus’s seat: French against Anne");
    await screen.press("Become a player");
    await screen.page.getByRole("link", { name: "Devices" }).waitFor();
    assert.deepEqual(await seatsOf((await devicesIn(screen)).Gus), ["french"]);
  });

  it("passes between a commander and a teammate, whose enemy is elsewhere", async (t) => {
    const { red } = await startFords();
    const { invite } = await red.post("team", {});
    const screen = await sit(t, red);
    await screen.button("Menu").waitFor();
    await screen.page.goto(`${server.url}/#/join/${invite}`);
    await screen.page.getByLabel("Their name").fill("Milo");
    await screen.press("Take the seat");
    await iAm(screen, "Milo");
    await screen.press("To the map");
    await screen.hold();
    await screen.sees("Waiting for the Blue side");
    await iAm(screen, "Abigail");
    await screen.sees("Sealed by Milo");
  });

  it("does not give a club’s tablet’s last owner the game of two newcomers", async (t) => {
    const screen = await sit(t, (await startGame(server)).american);
    await keep(screen);
    await screen.page.goto(`${server.url}/#/new/lexington`);
    await screen.page.getByLabel("Your name").fill("Cora");
    await screen.page.getByLabel("My friend is here").check();
    await screen.page.getByLabel("Your friend’s name").fill("Dirk");
    await screen.press(/Command the Crown side/);
    await iAm(screen, "Cora");
    await screen.sees("You command the Crown side");
    const devices = await devicesIn(screen);
    assert.deepEqual(await seatsOf(devices.Abigail), ["american"]);
    assert.deepEqual(await seatsOf(devices.Cora), ["crown"]);
  });

  it("lets somebody link their own player, and leave nothing when they go", async (t) => {
    const own = await startGame(server, { scenario: "sea-war", side: "british", name: "Cora" });
    const pocket = await Device.ofNewPlayer(server, "Cora", own.british);
    const screen = await sit(t, (await startGame(server)).american, phone);
    await keep(screen);
    const { code } = await pocket.send("POST", "/devices", {});
    await screen.page.goto(`${server.url}/#/device/${code}`);
    await screen.press("Share this screen");
    await screen.tap(screen.page.getByText("Somebody new"));
    await screen.page.getByLabel("Your name").fill("C");
    await screen.inspect("cover-newcomer");
    await screen.press("Begin");
    await screen.press("Link this device");
    await screen.sees("Cora is at the screen");
    await follow(screen, /Cora’s seat/);
    await screen.button("Menu").waitFor();
    assert.deepEqual(await seatsOf(pocket), ["british"]);

    await goHome(screen);
    await screen.press("Leave this screen");
    await screen.press("Leave");
    await iAm(screen, "Abigail");
    assert.doesNotMatch(await stored(screen), new RegExp(`Cora|${own.british.game}|\\.as\\.`));
    assert.equal((await pocket.home()).devices.length, 1);
    assert.deepEqual(await seatsOf(pocket), ["british"]);
    await screen.press("Only I use it");
    await screen.press("Stop sharing");
    await screen.page.reload();
    await screen.sees("Abigail’s seat");
    assert.equal(await screen.page.locator(".screen-bar").count(), 0);
  });

  it("gives those who leave their way back, and is blank when the last has gone", async (t) => {
    const screen = await visit(t, `${server.url}/#/new/louisbourg`, phone);
    const { page } = screen;
    await page.getByLabel("Your name").fill("Anne");
    await screen.tap(page.getByLabel("My friend is here"));
    await page.getByLabel("Your friend’s name").fill("Gus");
    await screen.tap(page.getByLabel("Only a guest"));
    await screen.press(/Command the American side/);
    const ways = {};
    for (const name of ["Anne", "Gus"]) {
      await iAm(screen, name);
      await page.goto(`${server.url}/#/`);
      await screen.press("Leave this screen");
      if (name === "Anne") await screen.press("Leave");
      ways[name] = await page.locator("dialog .link-box input").inputValue();
      await screen.inspect(`leaving-${name}`);
      await screen.press(name === "Anne" ? "I have saved it: leave" : "Leave");
    }
    await page.getByRole("link", { name: "Link a device" }).waitFor();
    await page.locator(".screen-bar").waitFor({ state: "detached" });
    assert.doesNotMatch(await stored(screen), /Anne|Gus|token|"key/);
    const anne = await visit(t, ways.Anne);
    await anne.press("Link this device");
    await anne.sees("American against Gus");
    await (await visit(t, ways.Gus)).button("Hold").waitFor();
  });

  it("parts a browser that an earlier release left with both seats in one home", async (t) => {
    const { red, blue } = await startFords();
    const his = (await startGame(server)).french;
    const hers = (await startGame(server)).american;
    const home = await Device.ofNewPlayer(server, "Abigail", red, blue, his, hers);
    const screen = await visit(t, server.url, phone);
    const spy = await watchSecrets(screen, planted);
    const kept = Object.fromEntries(
      [red, blue, his, hers].map(({ game, side, token }) => [
        `seat.${game}.${side}`,
        { game, side, token, opened: 1, homing: "taken" },
      ]),
    );
    const unsaved = { base: { text: "", version: "" }, sent: null, text: "Left unsaved" };
    unsaved.base.version = (await blue.get("notes")).version;
    await screen.page.evaluate(
      (all) => {
        localStorage.setItem("sealed-orders.name", "Benoît");
        for (const [key, value] of Object.entries(all))
          localStorage.setItem(`sealed-orders.${key}`, JSON.stringify(value));
      },
      { ...kept, device: { key: home.key }, [`desk.${blue.game}.blue.notes`]: unsaved },
    );
    await screen.page.reload();
    for (const [name, side] of Object.entries({ Benoît: "Blue", Abigail: "Red" })) {
      await iAm(screen, name);
      await screen.sees(`${name}’s seat: ${side}`);
      assert.equal(await rows(screen).count(), 2);
      await follow(screen, `${side} against`);
      await screen.button("Hold").waitFor();
      await goHome(screen);
      await screen.sees("Your games");
      await screen.press("Cover it");
    }
    assert.deepEqual(await seatsOf(home), ["american", "red"]);
    const { Benoît: parted } = await devicesIn(screen);
    assert.deepEqual(await seatsOf(parted), ["blue", "french"]);
    await eventually(async () => (await blue.get("notes")).text === "Left unsaved");
    spy.assertKept();

    await iAm(screen, "Abigail");
    await screen.press("Leave this screen");
    await screen.press("Leave");
    await screen.press("I have saved it: leave");
    await screen.button("I am Abigail").waitFor({ state: "detached" });
    await iAm(screen, "Benoît");
    await follow(screen, "Blue against");
    await screen.button("Hold").waitFor();
  });

  it("parts the seats of such a home on another of its devices too", async (t) => {
    const { red, blue } = await startFords();
    const home = await Device.ofNewPlayer(server, "Abigail", red, blue);
    const { code } = await home.send("POST", "/devices", {});
    const screen = await visit(t, `${server.url}/#/device/${code}`);
    await screen.press("Link this device");
    await follow(screen, /Benoît’s seat/);
    await screen.button("I am Benoît").waitFor();
    assert.deepEqual(await seatsOf(home), ["red"]);
  });

  it("shows a notice without its news, and gives each person a subscription", async (t) => {
    const service = await listener(t, (response) => response.writeHead(201).end());
    const pushing = await serverForTest(t, { flags: ["--push-hosts", service.host] });
    const { american, french } = await startGame(pushing);
    const screen = await share(t, [american, french]);
    await screen.context.grantPermissions(["notifications"]);
    // The lightest Chromium has no push service and shows no notices, so the test stands in for both.
    await screen.context.addInitScript((given) => {
      PushManager.prototype.subscribe = async () => ({ toJSON: () => given });
      Object.defineProperty(Notification, "permission", { value: "granted" });
    }, new Subscription(service).toJSON());
    for (const name of ["Abigail", "Benoît"]) {
      await handTo(screen, name);
      await screen.page.goto(`${pushing.url}/#/me`);
      await screen.press("Turn notices on");
      await screen.sees("Notices are on");
    }
    const workers = screen.context.serviceWorkers();
    assert.equal(workers.length, 2);
    const notice = {
      title: "My secret plan",
      body: "The Guards have starved.",
      discreet: "It is your turn against Benoît.",
      url: `${pushing.url}/#/game/${american.game}/american`,
      tag: "game",
    };
    for (const worker of workers) {
      await worker.evaluate((data) => {
        self.registration.showNotification = async (title, options) =>
          (self.shown = [title, options.body, options.data]);
        self.PushEvent.prototype.waitUntil = () => {};
        self.dispatchEvent(new self.PushEvent("push", { data }));
      }, JSON.stringify(notice));
      const shown = await eventually(() => worker.evaluate(() => self.shown));
      assert.deepEqual(shown, ["Sealed Orders", notice.discreet, notice.url]);
    }
    await screen.page.goto(notice.url);
    await coverIsUp(screen);
  });
});
