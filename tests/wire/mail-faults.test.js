import assert from "node:assert/strict";
import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, it } from "node:test";
import { play, startGame, succeeds } from "../support/client.js";
import { mailingServerForSuite, serverForTest } from "../support/fixtures.js";
import { programs, replyTo } from "../support/mail-programs.js";
import { eventually } from "../support/server.js";

let players = 0;

/** The French play by mail, and have just been sent turn 1. */
async function postalGame(server, options = {}) {
  const seats = await startGame(server, { options });
  const inbox = await server.post.subscribe(seats.french, `player${++players}@club.test`);
  await seats.french.order("hold");
  await inbox.next();
  const send = (text, program) => server.post.deliver(replyTo(inbox.latest, text, program));
  const exchange = (text, program) => send(text, program).then(() => inbox.next());
  return { ...seats, inbox, send, exchange };
}

async function hasExtraTime({ french }) {
  const { clocks } = await french.view();
  return clocks.french.deadline > clocks.american.deadline;
}

const playTurn = (game) => play(game, "french: hold", "american: land flat-point");
const deadlineOf = async ({ french }) => (await french.view()).clocks.french.deadline;

describe("replies that must do no harm", { concurrency: true }, () => {
  const server = mailingServerForSuite();

  it("seals the order that comes with unseal", async () => {
    const game = await postalGame(server);
    await game.french.order("move all from louisbourg to grand-battery");
    assert.match((await game.exchange("unseal\nhold")).text, /Your order is sealed/);
    assert.equal((await game.french.view()).sealed, "hold");
  });

  it("does not take talk for a resignation or for chat", async () => {
    const game = await postalGame(server);
    const { text } = await game.exchange("say You cannot win.\nPlease resign.\n\nChat soon,");
    assert.match(text, /You have not resigned/);
    const { outcome, log } = await game.american.view();
    assert.deepEqual(
      [outcome, log.filter(({ kind }) => kind === "chat").map((line) => line.text)],
      [null, ["Benoît: You cannot win."]],
    );
  });

  for (const [name, program] of Object.entries(programs)) {
    it(`asks before a resignation, and takes the answer from ${name}`, async () => {
      const game = await postalGame(server);
      assert.match((await game.exchange("I resign", program)).text, /Do you mean to resign/);
      assert.match((await game.exchange("resign", program)).text, /resigns/);
    });
  }
});

describe("a provider's trouble", () => {
  const server = mailingServerForSuite();
  const strict = { deadline: "1h", strict: "on" };

  it("stops the clock of each player whom a quota keeps untold, and no other", async () => {
    const quotas = [
      ...["421 4.7.0", "450 4.2.1", "452 4.5.3", "550 5.4.5"].map((code) => ["RCPT", code]),
      ...["451 4.3.0", "552", "554 5.7.1"].map((code) => ["DATA", code]),
    ].map(([stage, code]) => ({ stage, reply: `${code} Limit reached at ${stage}` }));
    const [bystander, ...games] = await Promise.all(
      [{}, ...quotas].map(async (quota) => ({ ...quota, ...(await postalGame(server, strict)) })),
    );
    const unmoved = await deadlineOf(bystander);
    const refuse = ({ stage, reply, inbox }) =>
      server.post.refuse(stage, `${reply} for <${inbox.address}>`, inbox.address);
    await Promise.all(games.map(refuse));
    const stopped = async (game) => {
      await playTurn(game);
      await eventually(() => hasExtraTime(game), `a stop for ${game.reply}`);
      await eventually(() => server.log.includes(game.reply), `${game.reply} in the log`);
    };
    await Promise.all(games.map(stopped));
    assert.match((await bystander.exchange("say hello")).text, /Benoît: hello/);
    assert.equal(await deadlineOf(bystander), unmoved);
    for (const { stage, inbox } of games) await server.post.refuse(stage, null, inbox.address);
    for (const { inbox } of games) assert.match((await inbox.next()).text, /Turn 2/);
    assert.doesNotMatch(server.log, /club\.test|refused for its address/);
  });

  it("keeps a dispatch through a refusal of the sender, and logs why without the password", async () => {
    const game = await postalGame(server, strict);
    const password = server.env.SEALED_ORDERS_MAIL_PASSWORD;
    await server.post.refuse("MAIL", `550 5.4.5 Daily quota exceeded for ${password}`);
    await playTurn(game);
    await eventually(() => server.log.includes("Mail cannot be sent"), "the outage");
    await server.post.refuse("MAIL", null);
    assert.match(server.log, /550 5\.4\.5 Daily quota exceeded for \[hidden\]$/m);
    assert.match((await game.inbox.next()).text, /Turn 2/);
  });
});

describe("a mail that cannot be fetched", () => {
  const server = mailingServerForSuite();

  /** Dovecot keeps each mail in a file, which it moves once it has seen it. */
  function mailFiles() {
    const folder = join(server.post.folder, "mail");
    return readdirSync(folder, { recursive: true })
      .filter((name) => /\b(new|cur)\//.test(name))
      .map((name) => join(folder, name));
  }

  it("holds up none behind it, and is read when it can be", async () => {
    const [unlucky, other] = await Promise.all([postalGame(server), postalGame(server)]);
    await server.stop();
    await unlucky.send("say unlucky");
    const isUnlucky = (file) => readFileSync(file, "utf8").includes("say unlucky");
    chmodSync(mailFiles().find(isUnlucky), 0);
    await other.send("say behind");
    await server.start();
    assert.match((await other.inbox.next()).text, /Benoît: behind/);
    await server.stop();
    for (const file of mailFiles()) chmodSync(file, 0o644);
    await server.start();
    assert.match((await unlucky.inbox.next()).text, /Benoît: unlucky/);
  });
});

it("calls one webhook while another is still to answer", async (t) => {
  const open = new Set();
  const http = createServer((request, response) => {
    open.add(request.url);
    response.on("close", () => open.delete(request.url));
  }).listen(0, "127.0.0.1");
  await once(http, "listening");
  t.after(() => http.close().closeAllConnections());
  const host = `127.0.0.1:${http.address().port}`;
  const server = await serverForTest(t, { flags: ["--webhook-hosts", host] });
  for (const path of ["/first", "/second"]) {
    const { american, french } = await startGame(server);
    await succeeds(american.try("PUT", "seat/webhook", { url: `http://${host}${path}` }));
    await french.order("hold");
    await eventually(() => open.has(path), path);
  }
  assert.deepEqual([...open], ["/first", "/second"]);
});
