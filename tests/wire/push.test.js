import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertRefused, call, play, startGame, succeeds } from "../support/client.js";
import { serverForTest } from "../support/fixtures.js";
import { Device } from "../support/homes.js";
import { listener, signedClaims, Subscription } from "../support/listener.js";
import { eventually } from "../support/server.js";

describe("Web Push", () => {
  /** The American has a subscription. The service answers with `service.status`. */
  async function subscribed(t, request) {
    const service = await listener(t, (response) => response.writeHead(service.status).end());
    service.status = 201;
    const server = await serverForTest(t, {
      flags: ["--no-rate-limits", "--push-hosts", service.host, "--webhook-hosts", service.host],
    });
    const seats = await startGame(server, request);
    const device = await Device.ofNewPlayer(server, "Abigail", seats.american);
    const subscription = new Subscription(service);
    await device.send("PUT", "/push", { ...subscription.toJSON(), time_zone: "Europe/London" });
    return { service, server, seats, device, subscription };
  }

  it("says which game, against whom and by when, under the server’s signature", async (t) => {
    const { service, server, seats, device, subscription } = await subscribed(t, {
      options: { deadline: "2d" },
    });
    const { id } = await device.entryFor(seats.american);
    await device.send("PUT", `/games/${id}`, { title: "The grudge match" });
    const { push_key: key } = await succeeds(call(server, "GET", "server"));
    await server.restart();
    await seats.french.order("deploy Karrer at Flat Point");
    const { body, discreet, ...rest } = await subscription.next();
    const { news, log } = await seats.american.view();
    assert.equal(body, `${log[news.line - 1].text} (+${news.more} more) ${discreet}`);
    assert.deepEqual(rest, {
      title: "The grudge match",
      url: `${server.url}/#/game/${seats.american.game}/american`,
      tag: id,
    });
    assert.match(
      discreet,
      /^It is your turn against Benoît\. Your deadline is .*\d\d:\d\d (GMT|BST)\.$/,
    );
    const { aud, exp } = signedClaims(subscription.calls[0], key);
    assert.equal(aud, `http://${service.host}`);
    assert.ok(exp * 1000 > Date.now() && exp * 1000 < Date.now() + 86_400_000);
    await seats.french.post("resign");
    assert.equal((await subscription.next()).discreet, "You have won against Benoît.");
  });

  it("says that a pause is proposed, as the home’s list does", async (t) => {
    const { seats, device, subscription } = await subscribed(t, { options: { deadline: "2d" } });
    await seats.french.post("offer", { offer: "pause", agree: true });
    assert.equal((await subscription.next()).body, "Benoît proposes a pause.");
    assert.deepEqual((await device.entryFor(seats.american)).offers, ["pause"]);
  });

  it("goes to each device, but not to one that has been revoked", async (t) => {
    const { service, seats, device, subscription } = await subscribed(t);
    const phone = await device.another();
    const second = new Subscription(service);
    await phone.send("PUT", "/push", second.toJSON());
    await seats.french.order("hold");
    assert.deepEqual(await subscription.next(), await second.next());
    await device.revoke(phone);
    await play(seats, "american: land flat-point", "french: hold");
    await subscription.next();
    await seats.french.post("resign");
    await subscription.next();
    assert.equal(second.calls.length, 1);
  });

  it("is tried again after a crash, and drops a subscription that is dead", async (t) => {
    const { service, server, seats, device, subscription } = await subscribed(t);
    service.status = 503;
    await seats.french.order("hold");
    const first = await subscription.next();
    await server.kill();
    service.status = 410;
    await server.start();
    assert.deepEqual(await subscription.next(), first);
    await eventually(async () => !(await device.home()).devices[0].push, "the subscription to go");
  });

  it("takes only an allowed host and real keys", async (t) => {
    const { device, subscription } = await subscribed(t);
    const elsewhere = await listener(t);
    const { endpoint, keys } = subscription.toJSON();
    const refused = (change, ...why) =>
      assertRefused(device.try("PUT", "/push", { endpoint, keys, ...change }), ...why);
    await refused({ endpoint: `http://${elsewhere.host}/` }, 403, "forbidden", /--push-hosts/);
    await refused({ endpoint: "nowhere" }, 400, "bad_request");
    await refused({ keys: { ...keys, p256dh: keys.auth } }, 400, "bad_request", /P-256/);
    await refused({ keys: { ...keys, auth: "AA" } }, 400, "bad_request", /16 bytes/);
    assert.equal((await device.home()).devices[0].push, true);
  });

  it("has a webhook beside it that is set once for all games", async (t) => {
    const { service, server, seats, device } = await subscribed(t);
    await device.send("DELETE", "/push");
    await device.send("PUT", "/webhook", { url: `http://${service.host}/hook` });
    const later = await startGame(server);
    await device.send("POST", "/seats", { token: later.american.token });
    for (const { american, french } of [seats, later]) {
      await french.order("hold");
      await eventually(
        () =>
          service.calls.some(({ body }) =>
            body.content.includes(`#/game/${american.game}/american`),
          ),
        "the webhook",
      );
    }
  });
});
