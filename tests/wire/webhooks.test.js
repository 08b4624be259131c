import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertRefused, call, play, startGame, succeeds } from "../support/client.js";
import { serverForTest } from "../support/fixtures.js";
import { Device } from "../support/homes.js";
import { listener } from "../support/listener.js";
import { discord, slack } from "../support/notice-services.js";
import { eventually } from "../support/server.js";

const serverCalling = (t, { host }) =>
  serverForTest(t, { flags: ["--no-rate-limits", "--webhook-hosts", host] });

/** A game in which the American's turn has just begun. */
async function turnBegins(server, url) {
  const seats = await startGame(server);
  await succeeds(seats.american.try("PUT", "seat/webhook", { url }));
  await seats.french.order("hold");
  return seats;
}

const nextTurn = (seats) => play(seats, "american: land flat-point", "french: hold");
const noticesOf = async (seat) => (await seat.view()).notices;
const troubleOf = (seat) => eventually(async () => (await noticesOf(seat)).webhook_trouble);
const logs = (server, line) => eventually(() => line.test(server.log), `${line} in the log`);

describe("a webhook of Discord’s", { concurrency: 3 }, () => {
  async function withDiscord(t, facts) {
    const service = await discord(t);
    return { service, hook: service.addHook(facts), server: await serverCalling(t, service) };
  }

  it("rests for seconds, and not for as many as Discord’s old API counts milliseconds", async (t) => {
    const { service, hook, server } = await withDiscord(t, { limited: 3500 });
    await turnBegins(server, hook.url);
    const { at } = await eventually(() => service.delivered[0]);
    assert.ok(at - service.calls[0].at >= 3500);
    assert.equal(service.calls.length, 2);
  });

  it("rests when its allowance is spent, and with all others when the limit is global", async (t) => {
    const { service, hook, server } = await withDiscord(t, { spent: "2.5" });
    await turnBegins(server, hook.url);
    await turnBegins(server, hook.url);
    await eventually(() => service.delivered[1]);
    assert.ok(service.calls[1].at - service.calls[0].at >= 2500);
    await turnBegins(server, service.addHook({ limited: 3000, global: true }).url);
    await logs(server, /answered 429/);
    await turnBegins(server, service.addHook().url);
    await eventually(() => service.delivered[3]);
    assert.ok(service.calls[3].at - service.calls[2].at >= 3000);
  });

  for (const [fate, said] of [
    ["deleted", "404: Unknown Webhook"],
    ["reset", "401: Invalid Webhook Token"],
  ]) {
    it(`that is ${fate} is taken from all who have it, and never called again`, async (t) => {
      const { service, hook, server } = await withDiscord(t, { [fate]: true });
      const [first, second, strangers, later] = await Promise.all(
        [1, 2, 3, 4].map(() => startGame(server)),
      );
      const device = await Device.ofNewPlayer(server, "Abigail", first.american);
      await device.send("POST", "/seats", { token: second.american.token });
      await device.send("PUT", "/webhook", { url: hook.url });
      await succeeds(strangers.american.try("PUT", "seat/webhook", { url: hook.url }));
      await first.french.order("hold");
      await troubleOf(strangers.american);
      await server.restart();
      await device.send("POST", "/seats", { token: later.american.token });
      const told = {
        webhook: false,
        webhook_gone: true,
        webhook_trouble: `${service.host} answered ${said}.`,
      };
      for (const { american, french } of [second, strangers, later]) {
        await french.order("hold");
        const notices = await noticesOf(american);
        assert.deepEqual(notices, { ...notices, ...told });
      }
      const { notices } = await device.home();
      assert.deepEqual(notices, { ...notices, ...told });

      // A new one clears what was said, in every game of the player's.
      const fresh = service.addHook();
      await device.send("PUT", "/webhook", { url: fresh.url });
      assert.equal((await noticesOf(later.american)).webhook_trouble, undefined);
      await nextTurn(second);
      await eventually(() => service.delivered[0]);
      assert.equal(service.calls.filter(({ path }) => path.includes(hook.id)).length, 1);
    });
  }

  it("begins a thread in a forum, unless its URL names one", async (t) => {
    const { service, hook, server } = await withDiscord(t, { forum: true });
    await turnBegins(server, hook.url);
    assert.equal(
      (await eventually(() => service.delivered[0])).body.thread_name,
      "Louisbourg 1745",
    );
    await turnBegins(server, `${hook.url.replace("/api/", "/api/v6/")}/slack?thread_id=42`);
    assert.match((await eventually(() => service.delivered[1])).path, /thread_id=42/);
    assert.equal(service.calls.length, 3);
  });

  it("says so if a message was not saved, until one is", async (t) => {
    const { service, hook, server } = await withDiscord(t, { moderated: true });
    const seats = await turnBegins(server, hook.url);
    const device = await Device.ofNewPlayer(server, "Abigail", seats.american);
    const trouble = `${service.host} answered 400: Message was blocked by automatic moderation.`;
    assert.equal(await troubleOf(seats.american), trouble);
    assert.equal((await device.entryFor(seats.american)).refused.webhook_trouble, trouble);
    assert.equal((await noticesOf(seats.french)).webhook_trouble, undefined);
    await logs(server, /was not delivered: 127\.0\.0\.1:\d+ answered 400: Message was blocked/);
    hook.moderated = false;
    await nextTurn(seats);
    await eventually(async () => !(await device.entryFor(seats.american)).refused);
    assert.deepEqual([service.calls.length, service.delivered.length], [2, 1]);
  });

  it("may be at any of its hosts, but is not a link to a channel", async (t) => {
    const server = await serverForTest(t);
    const { webhook_hosts: hosts } = await succeeds(call(server, "GET", "server"));
    for (const host of ["discordapp.com", "ptb.discord.com", "canary.discord.com"])
      assert.ok(hosts.includes(host));
    const { american } = await startGame(server);
    await assertRefused(
      american.try("PUT", "seat/webhook", { url: "https://discord.com/channels/1/2" }),
      400,
      "bad_request",
      /Copy Webhook URL/,
    );
  });
});

describe("a webhook of Slack’s", { concurrency: 3 }, () => {
  for (const [error, status, isKept] of [
    ["action_prohibited", 403, true],
    ["invalid_token", 403, false],
    ["no_service", 404, false],
    ["channel_is_archived", 410, false],
  ]) {
    it(`that gives ${error} is not tried again, and is ${isKept ? "kept" : "removed"}`, async (t) => {
      const service = Object.assign(await slack(t), { error });
      const { american } = await turnBegins(await serverCalling(t, service), service.url);
      assert.equal(await troubleOf(american), `${service.host} answered ${status}: ${error}.`);
      assert.deepEqual([(await noticesOf(american)).webhook, service.calls.length], [isKept, 1]);
    });
  }

  it("is tried again after a fault of its own", async (t) => {
    const service = Object.assign(await slack(t), { error: "rollup_error" });
    const server = await serverCalling(t, service);
    await turnBegins(server, service.url);
    await logs(server, /will be tried again: 127\.0\.0\.1:\d+ answered 500: rollup_error/);
    service.error = undefined;
    assert.equal(
      (await eventually(() => service.delivered[0])).path,
      new URL(service.url).pathname,
    );
  });
});

describe("any webhook", { concurrency: 3 }, () => {
  it("has its secret kept from the log and the page, even if its service quotes it", async (t) => {
    const service = await listener(t, (response, path) =>
      response
        .writeHead(403)
        .end(`No POST to ${path} as ${decodeURIComponent(path.slice(18))} <b>`),
    );
    const server = await serverCalling(t, service);
    const url = `http://${service.host}/hooks/Zqfirst?k=Zq%2Dsecond`;
    const trouble = await troubleOf((await turnBegins(server, url)).american);
    await logs(server, /answered 403: No POST to/);
    assert.doesNotMatch(trouble + server.log, /first|second/);
  });

  it("that cannot be reached is named in the log", async (t) => {
    const service = await listener(t, (response) => response.destroy());
    const server = await serverCalling(t, service);
    await turnBegins(server, `http://${service.host}/hooks/Zqsecret`);
    await logs(server, /will be tried again: 127\.0\.0\.1:\d+ could not be reached: \w/);
    assert.doesNotMatch(server.log, /Zqsecret/);
  });

  it("whose host is no longer allowed is not called, and its player is told", async (t) => {
    const service = await slack(t);
    const server = await serverCalling(t, service);
    const { american, french } = await startGame(server);
    await succeeds(american.try("PUT", "seat/webhook", { url: service.url }));
    server.flags = ["--webhook-hosts", "none"];
    await server.restart();
    await french.order("hold");
    assert.equal(await troubleOf(american), "The host has turned webhooks off.");
    assert.deepEqual(service.calls, []);
  });
});
