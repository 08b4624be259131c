import assert from "node:assert/strict";
import { describe, it } from "node:test";
import jsQR from "jsqr";
import { desktop, phone, stageForSuite } from "../support/browser.js";
import { storedCampaign, upload } from "../support/campaigns.js";
import { createGame, play, startGame } from "../support/client.js";
import { serverForTest } from "../support/fixtures.js";
import { listener, Subscription } from "../support/listener.js";
import { eventually } from "../support/server.js";
import { follow, goHome, keep } from "../support/sharing.js";

describe("a player’s home", () => {
  const { server, visit, sit } = stageForSuite();
  const rows = ({ page }) => page.locator(".your-games li");

  /** A browser that has seats as release 1.0 kept them, and then opens the front page. */
  async function veteran(t, seats, device) {
    const visitor = await visit(t, server.url, device);
    await visitor.page.evaluate(
      (kept) => {
        for (const seat of kept)
          localStorage.setItem(
            `sealed-orders.seat.${seat.game}.${seat.side}`,
            JSON.stringify(seat),
          );
      },
      seats.map(({ game, side, token }) => ({ game, side, token, opened: 1 })),
    );
    await visitor.page.reload();
    await rows(visitor)
      .nth(seats.length - 1)
      .waitFor();
    return visitor;
  }

  /** Reads the QR code from a picture of it, as a camera would. */
  async function scan({ page }) {
    const png = await page.locator(".qr").screenshot();
    const { pixels, width, height } = await page.evaluate(
      async (bytes) => {
        const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
        canvas.drawImage(picture, 0, 0);
        const { data } = canvas.getImageData(0, 0, picture.width, picture.height);
        return { pixels: [...data], width: picture.width, height: picture.height };
      },
      [...png],
    );
    return jsQR(Uint8ClampedArray.from(pixels), width, height).data;
  }

  it("takes in old seats, comes to a phone by one QR code, and is revoked there", async (t) => {
    const siege = await startGame(server, { options: { deadline: "2d" } });
    const others = [
      (await startGame(server, { scenario: "sea-war", side: "british" })).british,
      await createGame(server),
    ];
    const desk = await veteran(t, [siege.french, ...others]);
    const { scenario, key } = await upload(server, storedCampaign("two-fords"));
    await desk.page.goto(`${server.url}/#/campaign/${scenario}/${key}`);
    await desk.press("Add it to my campaigns");
    await desk.sees("Save it now");
    await goHome(desk);
    await desk.sees("French against Abigail");
    await desk.inspect("home-games");
    const asked = [];
    desk.page.on("request", (request) => asked.push(new URL(request.url()).pathname));
    await desk.page.reload();
    await desk.sees("French against Abigail");
    assert.deepEqual(
      asked.filter((path) => /\/api\/v1\/(me|seat)/.test(path)),
      ["/api/v1/me"],
    );

    await follow(desk, "Devices");
    await desk.press("Link another device");
    const pocket = await visit(t, await scan(desk), phone);
    await desk.inspect("link-code");
    await pocket.sees("All your games and campaigns will be here too.");
    await pocket.inspect("link-device");
    await pocket.press("Link this device");
    await desk.sees("is linked, and has your games");
    await pocket.sees("Two Fords");
    assert.equal(await rows(pocket).count(), 4);
    await pocket.inspect("home-games");
    await follow(pocket, /French against Abigail/);
    await pocket.hold();
    await eventually(async () => (await siege.french.view()).prompt.step === 2);

    await desk.page.keyboard.press("Escape");
    await desk.inspect("devices");
    await desk.page.locator(".entries li", { hasNotText: "this one" }).getByRole("button").click();
    await desk.press("Revoke it");
    await pocket.sees(/no longer|does not work|replaced/);
    await pocket.page.goto(server.url);
    await pocket.sees("This device has been unlinked");
    assert.equal(await rows(pocket).count(), 0);
    await goHome(desk);
    await desk.sees("French against Abigail");
  });

  it("comes back by a saved link after the browser’s storage is cleared", async (t) => {
    const { french } = await startGame(server);
    const ben = await sit(t, french, phone);
    await keep(ben);
    await goHome(ben);
    await follow(ben, "Devices");
    await ben.press("Make a recovery link");
    const saved = await ben.page.getByLabel("Recovery link", { exact: true }).inputValue();
    await ben.inspect("recovery");
    await ben.page.keyboard.press("Escape");
    await ben.inspect("devices");
    await ben.losesItsStorage();
    await ben.page.goto(server.url);
    await follow(ben, "Link a device");
    await ben.page.getByLabel("The code, or your recovery link").fill(saved);
    await ben.press("Link");
    await follow(ben, /French against Abigail/);
    await ben.hold();
    await eventually(async () => (await french.view()).prompt.step === 2);
  });

  for (const device of [desktop, phone])
    it(`leads from one sealed order to the next game, at ${device.viewport.width} px`, async (t) => {
      const games = [await startGame(server), await startGame(server, { name: "Amos" })];
      for (const seats of games) await play(seats, "french: hold");
      const ben = await veteran(
        t,
        games.map(({ french }) => french),
        device,
      );
      await follow(ben, /French against Abigail/);
      await ben.hold();
      await ben.sees("Next: Louisbourg 1745");
      await ben.inspect("next-game");
      await follow(ben, /Next:.*against Amos/);
      await ben.page.waitForURL(`**/#/game/${games[1].french.game}/french`);
    });

  it("names a game, cancels one, puts one away and erases the player", async (t) => {
    const [over, running] = [await startGame(server), await startGame(server, { name: "Amos" })];
    await over.american.post("resign");
    const unjoined = await createGame(server, { scenario: "lexington", side: "rebel" });
    const ben = await veteran(t, [over.french, running.french, unjoined], phone);
    const choices = (hasText) => ben.tap(rows(ben).filter({ hasText }).getByRole("button"));
    await choices("Amos");
    await ben.page.getByLabel("Your own name for this game").fill("<i>League</i>, round 2");
    await ben.inspect("game-choices");
    await ben.press("Name it");
    await rows(ben).getByText("<i>League</i>, round 2").waitFor();
    await choices("Lexington");
    await ben.press("Cancel this game");
    await ben.press("Delete the game");
    await eventually(async () => (await rows(ben).count()) === 2);
    await choices("You won");
    await ben.press("Put it away");
    await follow(ben, "Games put away (1)");
    await ben.sees("You won");
    await goHome(ben);
    await follow(ben, "Devices");
    await ben.press("Erase my address and devices");
    await ben.press("Erase them");
    await ben.sees("In this browser only");
    await follow(ben, /League/);
    await ben.hold();
    await eventually(async () => (await running.french.view()).prompt.step === 2);
  });

  it("is told of a turn by a push, with the game closed", async (t) => {
    const service = await listener(t, (response) => response.writeHead(201).end());
    const pushing = await serverForTest(t, { flags: ["--push-hosts", service.host] });
    const { american, french } = await startGame(pushing);
    const subscription = new Subscription(service);
    const anne = await visit(t, `${pushing.url}/#/seat/${american.token}`, phone);
    await anne.context.grantPermissions(["notifications"]);
    // The lightest Chromium has no push service and shows no notices, so the test carries the message
    // to the service worker, and takes the notice from it.
    await anne.page.evaluate((given) => {
      PushManager.prototype.subscribe = async () => ({ toJSON: () => given });
      Object.defineProperty(Notification, "permission", { value: "granted" });
    }, subscription.toJSON());
    const tools = await anne.context.newCDPSession(anne.page);
    const registered = new Promise((resolve) =>
      tools.on(
        "ServiceWorker.workerRegistrationUpdated",
        ({ registrations: [first] }) => first && resolve(first),
      ),
    );
    await tools.send("ServiceWorker.enable");
    await anne.press("Get told of your turn");
    await anne.press("Turn notices on");
    await anne.sees("This device is told of all your games");
    await anne.inspect("notices-on");
    await anne.page.goto(pushing.url);
    await anne.sees("Your games");
    const [worker] = anne.context.serviceWorkers();
    await worker.evaluate(() => {
      self.registration.showNotification = async (title, { body, data }) =>
        (self.shown = [title, body, data]);
    });
    await french.order("hold");
    const data = JSON.stringify(await subscription.next());
    await tools.send("ServiceWorker.deliverPushMessage", {
      origin: pushing.url,
      registrationId: (await registered).registrationId,
      data,
    });
    const shown = await eventually(() => worker.evaluate(() => self.shown));
    assert.equal(shown[0], "Louisbourg 1745");
    assert.match(shown[1], /It is your turn against Benoît\.$/);
    await anne.page.goto(shown[2]);
    await anne.page.locator('h2[data-step="1"]').waitFor();

    const reloaded = await anne.page.reload();
    assert.equal(reloaded.fromServiceWorker(), false);
    assert.deepEqual(await anne.page.evaluate(() => caches.keys()), ["subscription "]);
    const { errors, data: manifest } = await tools.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    for (const { src } of JSON.parse(manifest).icons)
      assert.equal((await fetch(`${pushing.url}/${src}`)).headers.get("content-type"), "image/png");
  });
});
