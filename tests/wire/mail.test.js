import assert from "node:assert/strict";
import { once } from "node:events";
import { describe, it } from "node:test";
import {
  assertRefused,
  call,
  createGame,
  play,
  Seat,
  startGame,
  succeeds,
} from "../support/client.js";
import { mailingServerForSuite, serverForTest } from "../support/fixtures.js";
import { listener } from "../support/listener.js";
import { programs, replyTo } from "../support/mail-programs.js";
import { linkIn } from "../support/mail-servers.js";
import { eventually } from "../support/server.js";

describe("mail", () => {
  const server = mailingServerForSuite();
  const hand = (body, token = "hush") => call(server, "POST", "mail", { token, body });
  let players = 0;

  async function postalGame(request, side = "french") {
    const seats = await startGame(server, request);
    return {
      ...seats,
      inbox: await server.post.subscribe(seats[side], `player${++players}@club.test`),
    };
  }

  async function exchange(inbox, raw) {
    await succeeds(hand(raw));
    return (await inbox.next()).text;
  }

  it("reads a long order from every mail program, and nothing of our own mail", async () => {
    const { french, american, inbox } = await postalGame();
    await american.post("chat", {
      text: `${"x".repeat(60)} SOKEY${"0".repeat(32)} ${"y".repeat(70)} resign`,
    });
    await exchange(inbox, replyTo(inbox.latest, "status"));
    const dispatch = await inbox.next();
    assert.match(dispatch.text, /y resign/);
    for (const [name, program] of Object.entries(programs)) {
      assert.match(
        await exchange(inbox, replyTo(dispatch, "", program)),
        /no order in your reply/,
        name,
      );
    }
    const bare = { ...dispatch, text: dispatch.text.split("\n").slice(1, -2).join("\n") };
    assert.match(
      await exchange(
        inbox,
        replyTo(bare, "", (_, mail) => `\n${mail.text}`),
      ),
      /refused/,
    );
    await french.order("hold");
    const turn = await inbox.next();
    for (const [index, [name, program]] of Object.entries(programs).entries()) {
      const typed = `Move D'Ailleboust, Marines 1, Town Militia 1, Outport Militia 2 and Decoy 3 from Louisbourg to Grand Battery.\nbreak off at ${index + 1}`;
      assert.match(
        await exchange(inbox, replyTo(turn, typed, program)),
        /Your order is sealed/,
        name,
      );
      assert.equal(
        (await french.view()).sealed,
        `move d-ailleboust, marines-1, town-militia-1, outport-militia-2, decoy-3 from louisbourg to grand-battery\nbreak off at ${index + 1}`,
        name,
      );
    }
  });

  it("refuses half a sheet with the reason and the form, and takes the answer to that", async () => {
    const { french, inbox } = await postalGame();
    const refusal = await exchange(
      inbox,
      replyTo(
        inbox.latest,
        "deploy Karrer at Flat Point\ndeploy Decoy 1 at Green Hill\nbreak off at 400",
      ),
    );
    assert.match(refusal, /refused.*from 1 to 100.*Your form/s);
    assert.equal((await french.view()).prompt.step, 1);
    assert.match(
      await exchange(inbox, replyTo(inbox.latest, "deploy Karrer at Flat Point")),
      /Your order is sealed/,
    );
  });

  it("goes by the key and not the From line, and answers only the confirmed address", async () => {
    const { french, inbox } = await postalGame();
    const dispatch = inbox.latest;
    assert.match(await exchange(inbox, `From: ${inbox.address}\n\nresign`), /no key that works/);
    await succeeds(hand("From: stranger@club.test\n\nresign"));
    assert.match(
      await exchange(inbox, replyTo(dispatch, "say hello", undefined, "work@club.test")),
      /Benoît: hello/,
    );
    assert.equal((await french.view()).outcome, null);
    assert.deepEqual(
      server.post.mails.filter(({ to }) => /stranger|work/.test(to)),
      [],
    );
  });

  it("gives no answer to automatic replies, bounces, rubbish or a second delivery", async () => {
    const { french, inbox } = await postalGame();
    const chat = replyTo(inbox.latest, "say once");
    await server.post.deliver(`Auto-Submitted: auto-replied\n${replyTo(inbox.latest, "resign")}`);
    await server.post.deliver(replyTo(inbox.latest, "resign"), "");
    await succeeds(hand(new Uint8Array([0, 255, 10, 10, 200])));
    for (const raw of [chat, chat, replyTo(inbox.latest, "say last")])
      await server.post.deliver(raw);
    assert.match((await inbox.next()).text, /once/);
    assert.match((await inbox.next()).text, /last/);
    const { outcome, log } = await french.view();
    assert.deepEqual([outcome, log.filter(({ kind }) => kind === "chat").length], [null, 2]);
  });

  it("needs the secret at its route, takes 10 MiB, and tells a player of more", async () => {
    const { inbox } = await postalGame();
    const padded = (mebibytes) =>
      replyTo(
        inbox.latest,
        "say big",
        (typed) =>
          `Content-Type: multipart/mixed; boundary=b\n\n--b\n\n${typed}\n--b\nContent-Type: image/png\n\n${`${"A".repeat(63)}\n`.repeat(mebibytes * 16384)}--b--`,
      );
    await assertRefused(hand(padded(1), "wrong"), 401, "unauthorized");
    await assertRefused(hand(padded(10)), 413, "too_large", /10 MiB/);
    assert.match(await exchange(inbox, padded(9)), /Benoît: big/);
    await server.post.deliver(padded(11));
    assert.match((await inbox.next()).text, /may be 10 MiB/);
  });

  it("sends an address nothing of the game until it confirms, and no GET confirms or stops", async () => {
    const { french } = await startGame(server);
    const inbox = server.post.inboxOf("Anne@club.test");
    await assertRefused(
      french.try("PUT", "seat/email", { address: "a@club.test\r\nBcc: b@club.test" }),
      400,
      "bad_request",
    );
    await succeeds(french.try("PUT", "seat/email", { address: " Anne <Anne@Club.test>" }));
    const request = await inbox.next();
    assert.doesNotMatch(request.text, /#\/seat|Abigail|Benoît/);
    await fetch(linkIn(request, "confirm"));
    await french.order("hold");
    assert.deepEqual((await french.view()).notices, {
      address: null,
      pending_address: "Anne@club.test",
      refused_address: null,
      webhook: false,
      webhook_gone: false,
    });

    await succeeds(
      call(server, "POST", "mail/confirm", {
        body: { key: linkIn(request, "confirm").split("/").at(-1) },
      }),
    );
    const dispatch = await inbox.next();
    assert.equal(
      (await new Seat(server, { token: linkIn(dispatch, "seat").split("/").at(-1) }).view()).side,
      "french",
    );
    const stop = dispatch.headers["list-unsubscribe"].slice(1, -1);
    assert.equal((await fetch(stop)).status, 200);
    assert.equal((await french.view()).notices.address, "Anne@club.test");
    assert.equal(
      (await fetch(stop, { method: "POST", body: "List-Unsubscribe=One-Click" })).status,
      200,
    );
    assert.equal((await french.view()).notices.address, null);
  });

  it("stops at a word", async () => {
    const { french, inbox } = await postalGame();
    assert.match(await exchange(inbox, replyTo(inbox.latest, "STOP")), /No more mail/);
    assert.equal((await french.view()).notices.address, null);
  });

  it("retries with the same Message-ID, and a refused address holds nobody up", async () => {
    const { american, french } = await startGame(server);
    const inbox = server.post.inboxOf("flaky@club.test");
    await succeeds(american.try("PUT", "seat/email", { address: "nobody@club.test" }));
    await succeeds(french.try("PUT", "seat/email", { address: inbox.address }));
    assert.equal(
      (await inbox.next()).headers["message-id"],
      (await inbox.next()).headers["message-id"],
    );
  });

  it("keeps names and chat as text in headers and HTML", async () => {
    const name = "=?utf-8?q?a=0D=0ABcc:_x@y.test?= <b>é";
    const { american, inbox } = await postalGame({ name });
    await american.post("chat", { text: '<img src=x onerror="alert(1)"> & more' });
    await american.post("resign");
    const { headers, html, text } = await inbox.next();
    assert.ok(
      headers.subject.includes("q?a=0D=0ABcc:_x@y.test?= <b>é") && !headers.bcc,
      headers.subject,
    );
    assert.ok(
      html.includes("&lt;img src=x onerror=&quot;alert(1)&quot;&gt; &amp; more") &&
        !html.includes("<b>"),
    );
    assert.ok(text.includes(`${name}: <img`));
    assert.equal(headers["auto-submitted"], "auto-generated");
  });

  it("mails lost links to a confirmed address, a few times, and answers the same for any", async () => {
    const { french, inbox } = await postalGame();
    const ask = (address) => call(server, "POST", "mail/links", { body: { address } });
    for (let count = 0; count < 3; count++) {
      assert.deepEqual(await ask(inbox.address.toUpperCase()), await ask("unknown@club.test"));
      const token = linkIn(await inbox.next(), "seat")
        .split("/")
        .at(-1);
      assert.equal((await new Seat(server, { token }).view()).game, french.game);
    }
    await succeeds(ask(inbox.address));
    await french.order("hold");
    assert.match((await inbox.next()).text, /Turn 1/);
    assert.deepEqual(server.post.inboxOf("unknown@club.test").all, []);
  });

  it("sends the same mail in twin games, map and all", async () => {
    const mailOf = async (hidden, dither = []) => {
      const { inbox, ...seats } = await postalGame(
        { seed: "twins", options: { deadline: "1d" } },
        "american",
      );
      await play(seats, `french: deploy ${hidden} at green-hill`);
      // A dispatch offers to give time only if the opponent is awaited, so it must come first.
      const dispatch = await inbox.next();
      await play(seats, ...dither, "french: hold");
      await exchange(inbox, replyTo(dispatch, "land flat point"));
      await exchange(inbox, replyTo(await inbox.next(), "move Karrer to Green Hill"));
      const told = JSON.stringify(
        inbox.all.map(({ text, html, png, headers }) => [text, html, png, headers.subject]),
      );
      return told
        .replace(/SOKEY\w+|seat\/\w+|cid:map\.\w+|\w+day \d+ \w+, \d\d:\d\d/g, "")
        .replaceAll(seats.american.game.slice(0, 6), "");
    };
    const usual = await mailOf("decoy-1, decoy-2");
    assert.equal(
      await mailOf("karrer, du-chambon", ["french: move all from louisbourg to white-point"]),
      usual,
    );
    assert.notEqual(await mailOf("decoy-1"), usual);
  });

  it("will not send to a server whose certificate it cannot trust, or with a wrong password", async (t) => {
    const { flags, env } = server.post.options;
    for (const [options, complaint] of [
      [{ flags: flags.slice(0, -2), env }, /cannot be sent: .*certificate/],
      [
        { flags, env: { SEALED_ORDERS_MAIL_PASSWORD: "wrong" } },
        /cannot be sent: .*(denied|uthentication)/,
      ],
    ]) {
      const other = await serverForTest(t, {
        ...options,
        flags: options.flags.filter((flag) => !/^(--imap-url|imaps:)/.test(flag)),
      });
      await succeeds(
        (await createGame(other)).try("PUT", "seat/email", { address: "wary@club.test" }),
      );
      await eventually(() => complaint.test(other.log), complaint);
    }
    assert.deepEqual(server.post.inboxOf("wary@club.test").all, []);
  });
});

describe("other notices", () => {
  it("offers no mail without a mail server", async (t) => {
    const server = await serverForTest(t);
    const { mail, webhook_hosts: hosts } = await succeeds(call(server, "GET", "server"));
    assert.equal(mail, false);
    assert.ok(hosts.includes("discord.com") && hosts.includes("hooks.slack.com"));
    await assertRefused(
      (await createGame(server)).try("PUT", "seat/email", { address: "a@club.test" }),
      403,
      "forbidden",
      /sends no mail/,
    );
    await assertRefused(call(server, "POST", "mail", { body: "x" }), 401, "unauthorized");
  });

  it("calls an allowed webhook with whose turn it is, mentions nobody and follows no redirect", async (t) => {
    const elsewhere = await listener(t, (response) => response.end());
    const chat = await listener(t, (response) =>
      response.writeHead(307, { Location: `http://${elsewhere.host}/` }).end(),
    );
    const server = await serverForTest(t, { flags: ["--webhook-hosts", chat.host] });
    const { american, french } = await startGame(server, {
      name: "@everyone <!channel> [a](http://b.c)",
    });
    await assertRefused(
      american.try("PUT", "seat/webhook", { url: `http://${elsewhere.host}/` }),
      403,
      "forbidden",
    );
    await succeeds(american.try("PUT", "seat/webhook", { url: `http://${chat.host}/hook` }));
    await french.order("hold");
    await eventually(async () =>
      /answered 307/.test((await american.view()).notices.webhook_trouble),
    );
    const { content, text, allowed_mentions: mentions } = chat.calls[0].body;
    for (const words of [content, text]) {
      const link = ` <${server.url}/#/game/${american.game}/american>`;
      assert.match(words, /^Louisbourg 1745: It is your turn against Benoît, /);
      assert.ok(words.endsWith(link), words);
      assert.doesNotMatch(words.replace(link, ""), /@everyone|<!|http:\/\//);
    }
    assert.deepEqual([mentions, elsewhere.calls], [{ parse: [] }, []]);
    const renewed = new Seat(server, await american.post("link"));
    assert.equal((await renewed.view()).notices.webhook, false);
  });

  it("plays on, and stops cleanly, while a mail server hangs", async (t) => {
    const silent = await listener(t);
    const server = await serverForTest(t, {
      flags: ["--smtp-url", `smtp://${silent.host}`, "--mail-from", "u@games.test"],
    });
    const seats = await startGame(server);
    const called = once(silent.http, "connection");
    await succeeds(seats.french.try("PUT", "seat/email", { address: "a@club.test" }));
    await called;
    await play(seats, "french: hold", "french: hold", "american: land flat-point");
    assert.equal((await seats.french.view()).board.turn, 2);
    assert.doesNotMatch(server.log, /cannot be sent/);
    await server.stop();
  });
});
