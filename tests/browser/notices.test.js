// The lightest Chromium has no push service and shows no notices, so these tests stand in for both.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";
import { play, startGame, succeeds } from "../support/client.js";
import { serverForTest } from "../support/fixtures.js";
import { Subscription } from "../support/listener.js";
import { discord, pushService } from "../support/notice-services.js";
import { eventually } from "../support/server.js";
import { coverIsUp, goHome, iAm, keep, ownBoard, watchSecrets } from "../support/sharing.js";

/** Runs in every page. The test's `pushing` has the browser's one subscription. */
function standInForPush() {
  const wrap = (given) =>
    given && { ...given, toJSON: () => given, unsubscribe: () => window.pushing("drop") };
  if (!window.PushManager) return;
  PushManager.prototype.subscribe = async () => wrap(await window.pushing("make"));
  PushManager.prototype.getSubscription = async () => wrap(await window.pushing("look"));
  Object.defineProperty(Notification, "permission", {
    get: () => sessionStorage.getItem("permission") ?? "granted",
  });
}

/** Gives the page that the worker asked to have opened, if it found no window. */
function tap(worker, { game, side }) {
  return worker.evaluate(async (address) => {
    let opened, done;
    self.WindowClient.prototype.focus = async () => ({});
    self.Clients.prototype.openWindow = async (page) => (opened = page);
    const notification = { data: new URL(`./${address}`, self.location.href).href, close() {} };
    const waitUntil = (work) => (done = work);
    self.dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil }));
    await done;
    return opened;
  }, `#/game/${game}/${side}`);
}

describe("notices in a browser", () => {
  const { visit } = stageForSuite();

  /** Abigail has a game in her home, and it is on her phone's screen. */
  async function atHerGame(t, secrets = {}) {
    const [service, chat] = await Promise.all([pushService(t), discord(t)]);
    const server = await serverForTest(t, {
      flags: ["--no-rate-limits", "--push-hosts", service.host, "--webhook-hosts", chat.host],
    });
    const seats = await startGame(server);
    const screen = await visit(t, "about:blank", phone);
    const spy = await watchSecrets(screen, secrets, "Abigail");
    const browser = { subscription: null };
    await screen.context.exposeFunction("pushing", (deed) => {
      if (deed === "make") browser.subscription ??= new Subscription(service);
      if (deed === "drop") browser.subscription = null;
      return browser.subscription?.toJSON() ?? null;
    });
    await screen.context.addInitScript(standInForPush);
    await screen.context.grantPermissions(["notifications"]);
    await screen.page.goto(`${server.url}/#/seat/${seats.american.token}`);
    await keep(screen);
    return { server, service, chat, seats, screen, spy, browser };
  }

  /** The same, with notices on. `given` waits for the server to have the browser's subscription. */
  async function subscribed(t, secrets) {
    const all = await atHerGame(t, secrets);
    const { screen, browser } = all;
    await screen.press("Get told of your turn");
    await screen.press("Turn notices on");
    await screen.sees("This device is told of all your games");
    await screen.page.keyboard.press("Escape");
    const noted = () =>
      screen.page.evaluate(async () =>
        (await caches.match("./", { cacheName: "subscription " }))?.json(),
      );
    const given = () =>
      eventually(async () => {
        const endpoint = browser.subscription?.toJSON().endpoint;
        return endpoint && (await noted())?.endpoint === endpoint;
      });
    return { ...all, given, worker: screen.context.serviceWorkers()[0] };
  }

  const isAt = ({ page }, { game, side }) => page.waitForURL(`**/#/game/${game}/${side}`);

  it("opens a tapped notice’s game, whatever the window was loaded with or has gone on to", async (t) => {
    const { server, seats, screen, worker } = await subscribed(t);
    const other = await startGame(server, { scenario: "sea-war", side: "british" });
    await screen.page.reload();
    await screen.page.goto(`${server.url}/#/seat/${other.british.token}`);
    await screen.press("I am Abigail: add it to my games");
    await screen.press("Menu");
    assert.equal(await tap(worker, seats.american), undefined);
    await isAt(screen, seats.american);
    await screen.sees("Louisbourg 1745");
    assert.equal(await screen.page.getByRole("dialog").count(), 0);

    // With no window, iOS opens the front page whatever it is asked for.
    await screen.page.goto("about:blank");
    await eventually(() =>
      worker.evaluate(
        async () => (await self.clients.matchAll({ includeUncontrolled: true })).length === 0,
      ),
    );
    assert.match(await tap(worker, other.british), /#\/game\/\w+\/british$/);
    await screen.page.goto(server.url);
    await isAt(screen, other.british);
    await screen.button("Menu").waitFor();
  });

  it("shows the cover for another person’s notice, and asks a visitor who he is", async (t) => {
    const planted = { Abigail: [ownBoard("Abigail")], Benoît: [ownBoard("Benoît")] };
    const { server, seats, screen, spy, worker } = await subscribed(t, planted);
    await screen.page.goto(`${server.url}/#/seat/${seats.french.token}`);
    await screen.press("I am Benoît: share this screen");
    await screen.sees("Benoît is at the screen");
    await tap(worker, seats.american);
    await coverIsUp(screen);
    await iAm(screen, "Benoît");
    await isAt(screen, seats.french);
    await tap(worker, seats.american);
    await iAm(screen, "Abigail");
    await isAt(screen, seats.american);
    await screen.button("Menu").waitFor();
    spy.assertKept();

    const guest = await startGame(server, { name: "Clara" });
    await screen.page.goto(`${server.url}/#/seat/${guest.american.token}`);
    await screen.press("Just this once");
    await screen.button("Menu").waitFor();
    await tap(worker, seats.american);
    await screen.sees("That notice is for this device’s owner");
    assert.ok(!(await screen.page.content()).includes(ownBoard("Abigail")));
    await screen.press("I am the owner");
    await coverIsUp(screen);
  });

  it("renews a lapsed subscription from a game’s page, whoever finds that it has lapsed", async (t) => {
    const { service, server, seats, screen, browser, given } = await subscribed(t);
    const page = screen.page.url();
    const first = browser.subscription;
    await screen.page.goto("about:blank");
    service.answers.set(first.path, [410]);
    await seats.french.order("hold");
    await eventually(() => /address is removed/.test(server.log));
    await seats.american.order("land flat-point");
    await screen.page.goto(page);
    await eventually(() => browser.subscription !== first);
    await given();

    browser.subscription = null;
    await screen.page.reload();
    await given();
    await screen.page.goto("about:blank");
    await seats.french.order("hold");
    assert.match((await browser.subscription.next()).discreet, /It is your turn/);
  });

  it("has its worker renew one with no page open", async (t) => {
    const { service, seats, screen, worker } = await subscribed(t);
    await screen.page.goto("about:blank");
    for (const orders of [["french: hold"], ["american: land flat-point", "french: hold"]]) {
      const fresh = new Subscription(service);
      await worker.evaluate(async (given) => {
        let done;
        self.PushManager.prototype.getSubscription = async () => null;
        self.PushManager.prototype.subscribe = async () => ({ toJSON: () => given });
        const waitUntil = (work) => (done = work);
        self.dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil }));
        await done;
      }, fresh.toJSON());
      await play(seats, ...orders);
      assert.match((await fresh.next()).discreet, /It is your turn/);
    }
  });

  it("says in a game and at home that notices are refused, or no longer allowed", async (t) => {
    const { service, server, seats, screen, browser } = await subscribed(t);
    const page = screen.page.url();
    await screen.page.goto("about:blank");
    service.answers.set(browser.subscription.path, [403, '{"reason":"BadJwtToken"}']);
    await seats.french.order("hold");
    await eventually(() => /was not delivered/.test(server.log));
    await play(seats, "american: land flat-point");
    await screen.page.goto(page);
    await screen.sees(/Notices are not reaching this device\. .* answered 403: BadJwtToken/);
    await screen.inspect("push-refused-game");
    await goHome(screen);
    await screen.sees("answered 403: BadJwtToken");
    await screen.press("Try again");
    await screen.page.getByText("Notices are not reaching").waitFor({ state: "hidden" });

    await screen.page.evaluate(() => sessionStorage.setItem("permission", "denied"));
    await screen.page.reload();
    await screen.sees("This browser no longer allows them");
    await screen.press("Turn them off");
    await screen.page.getByText("Notices are not reaching").waitFor({ state: "hidden" });
  });

  it("says in a game and at home that a webhook is refused", async (t) => {
    const { server, chat, seats, screen } = await atHerGame(t);
    const page = screen.page.url();
    // The webhook is not called while a page has her game open.
    await screen.page.goto("about:blank");
    const { url } = chat.addHook({ deleted: true });
    await succeeds(seats.american.try("PUT", "seat/webhook", { url }));
    await seats.french.order("hold");
    await eventually(async () => (await seats.american.view()).notices.webhook_gone);
    await screen.page.goto(server.url);
    await screen.sees(/You may miss your turn in Louisbourg 1745\. .* 404: Unknown Webhook/);
    await screen.inspect("webhook-refused-home");
    await screen.page.goto(page);
    await screen.sees("Your webhook no longer works, so it was removed.");
    await screen.inspect("webhook-refused-game");
    await screen.press("Do without the webhook");
    await screen.page.getByText("You may miss your turn").waitFor({ state: "hidden" });
  });
});
