import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertRefused, call, play, startGame, succeeds } from "../support/client.js";
import { serverForTest } from "../support/fixtures.js";
import { Device } from "../support/homes.js";
import { signedClaims, Subscription } from "../support/listener.js";
import { pushService } from "../support/notice-services.js";
import { eventually } from "../support/server.js";

describe("a push service", { concurrency: 3 }, () => {
  async function subscribed(t, flags = [], request = {}) {
    const service = await pushService(t);
    const server = await serverForTest(t, {
      flags: ["--no-rate-limits", "--push-hosts", service.host, ...flags],
    });
    const seats = await startGame(server, request);
    const device = await Device.ofNewPlayer(server, "Abigail", seats.american);
    const subscription = new Subscription(service);
    await device.send("PUT", "/push", subscription.toJSON());
    const listed = async () => (await device.home()).devices[0];
    const trouble = () => eventually(async () => (await listed()).push_trouble);
    return { service, server, seats, device, subscription, listed, trouble };
  }

  const nextTurn = (seats) => play(seats, "american: land flat-point", "french: hold");

  for (const [flags, contact] of [
    [[], "mailto:nobody@example.com"],
    [["--base-url", "https://umpire.local"], "mailto:nobody@example.com"],
    [["--base-url", "https://games.example.org/umpire"], "https://games.example.org"],
  ]) {
    it(`wakes a phone, with one token that Apple would take, for ${flags[1] ?? "loopback"}`, async (t) => {
      const { service, server, seats } = await subscribed(t, flags);
      await seats.french.order("hold");
      await eventually(() => service.delivered[0]);
      await nextTurn(seats);
      const [first, second] = await eventually(() => service.delivered[1] && service.delivered);
      assert.equal(first.headers.authorization, second.headers.authorization);
      const { push_key: key } = await succeeds(call(server, "GET", "server"));
      assert.equal(signedClaims(first, key).sub, contact);
    });
  }

  it("has room for the longest names", async (t) => {
    const name = "𝔅".repeat(40);
    const { service, seats, device } = await subscribed(t, [], {
      side: "french",
      name,
      options: { deadline: "2d" },
    });
    const { id } = await device.entryFor(seats.american);
    await device.send("PUT", `/games/${id}`, { title: name });
    await seats.french.order("hold");
    await eventually(() => service.delivered[0]);
  });

  it("that throttles with 406, as Edge’s does, is given its rest and tried again", async (t) => {
    const { service, server, seats, subscription, listed } = await subscribed(t);
    const headers = { "Retry-After": 4, "X-WNS-Error-Description": "Throttled" };
    service.answers.set(subscription.path, [406, "", headers]);
    await seats.french.order("hold");
    await eventually(() => /tried again: .* answered 406: Throttled/.test(server.log));
    service.answers.clear();
    assert.ok((await eventually(() => service.delivered[0])).at - service.calls[0].at >= 4000);
    assert.equal((await listed()).push_trouble, undefined);
  });

  it("that refuses is named on the page and in the log, until it takes one", async (t) => {
    const { service, server, seats, subscription, listed, trouble } = await subscribed(t);
    service.answers.set(subscription.path, [403, '{"reason":"BadJwtToken"}']);
    await seats.french.order("hold");
    assert.equal(await trouble(), `${service.host} answered 403: BadJwtToken.`);
    await eventually(() => /A push for game \w+ was not .* 403: BadJwtToken/.test(server.log));
    assert.ok(!server.log.includes(subscription.path.slice(6)));
    assert.equal((await listed()).push, true);
    service.answers.clear();
    await nextTurn(seats);
    await eventually(async () => !(await listed()).push_trouble);
    assert.equal(service.calls.length, 2);
  });

  it("lets a browser replace a lapsed subscription by its secret, once", async (t) => {
    const { service, server, seats, device, subscription, listed, trouble } = await subscribed(t);
    service.answers.set(subscription.path, [
      410,
      "push subscription has unsubscribed or expired.\n",
    ]);
    await seats.french.order("hold");
    assert.match(await trouble(), /answered 410: push subscription has unsubscribed or expired\.$/);
    assert.equal((await listed()).push, false);
    const fresh = new Subscription(service);
    const renew = (former, more) =>
      call(server, "POST", "push/renew", { body: { ...fresh.toJSON(), former, ...more } });
    const { auth } = subscription.toJSON().keys;
    await assertRefused(renew(fresh.toJSON().keys.auth), 401, "unauthorized");
    await assertRefused(renew(auth, { endpoint: "http://127.0.0.1:1/" }), 403, "forbidden");
    await succeeds(renew(auth));
    await assertRefused(renew(auth), 401, "unauthorized");
    const { push, push_trouble: after } = await listed();
    assert.deepEqual([push, after], [true, undefined]);
    await nextTurn(seats);
    assert.match((await fresh.next()).discreet, /It is your turn/);

    await device.send("DELETE", "/push");
    for (const former of [fresh.toJSON().keys.auth, ""])
      await assertRefused(renew(former), 401, "unauthorized");
  });
});
