import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { playToTheEnd, startGame } from "../support/client.js";
import { mailingServerForSuite } from "../support/fixtures.js";
import { programs, replyTo } from "../support/mail-programs.js";
import { threadOf } from "../support/mail-servers.js";
import { eventually } from "../support/server.js";

/** An order from nothing but what the dispatch offers: its first example. */
function orderFrom({ text }) {
  // A lasting order would save some of the mails that this test is for.
  return /→ .*/.exec(text)[0].replace(/ (then|until) .*/, "");
}

describe("play by mail", () => {
  const server = mailingServerForSuite();

  it("carries a whole game, through outages of both mail servers and a restart of ours", async () => {
    const { post } = server;
    const { american, french } = await startGame(server, {
      seed: "by mail",
      options: { deadline: "1d" },
    });
    const inbox = await post.subscribe(american, "abigail@club.test");
    await french.order("deploy Karrer, Beaubassin and Decoy 1 at Green Hill");
    let browsing = playToTheEnd(french).catch(() => {});

    const mishaps = {
      async 3(send) {
        await post.stopSmtp();
        await send();
        await eventually(() => /Mail cannot be sent/.test(server.log));
        await post.startSmtp();
      },
      async 6(send) {
        await post.stopImap();
        await eventually(() => /Mail cannot be read/.test(server.log));
        await post.startImap();
        await send();
      },
      async 9(send) {
        await server.kill();
        await send();
        await server.start();
        browsing = playToTheEnd(french);
      },
    };
    const layouts = Object.values(programs);
    const sent = [];
    const seen = new Set();
    /** A kill can make a mail go twice, with the same Message-ID. */
    const next = async () => {
      while (seen.has((await inbox.next()).headers["message-id"]));
      seen.add(inbox.latest.headers["message-id"]);
      return inbox.latest;
    };
    while (!/^\S+ \S+ You have (won|lost)/.test((await next()).text)) {
      const dispatch = inbox.latest;
      for (const part of [
        "What has happened",
        "Your forces",
        "What you know of the enemy",
        "Your deadline is",
        "#/seat/",
        "#/stop/",
      ]) {
        assert.ok(dispatch.text.includes(part) && dispatch.html.includes(part), part);
      }
      assert.equal(Buffer.from(dispatch.png, "base64").toString("latin1", 1, 4), "PNG");
      const send = () =>
        post.deliver(replyTo(dispatch, orderFrom(dispatch), layouts[sent.length % layouts.length]));
      await (mishaps[sent.length]?.(send) ?? send());
      const { text } = await next();
      assert.match(text, /Your order is sealed/);
      sent.push(text.match(/→ (.*)/)[1]);
    }
    await browsing;

    const { events, outcome } = await french.get("record");
    assert.deepEqual(
      events.flatMap(({ orders }) => orders?.american ?? []),
      sent,
    );
    assert.ok(sent.length >= 19);
    assert.ok(inbox.latest.text.includes(outcome.reason));
    const threads = inbox.all.slice(1).map((mail) => threadOf(mail) + mail.headers.subject);
    assert.equal(new Set(threads).size, 1);
    assert.doesNotMatch(server.log, /SOKEY|abigail@|flat-point|p@ss/i);
  });
});
