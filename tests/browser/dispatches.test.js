import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { stageForSuite } from "../support/browser.js";
import { createGame, startGame } from "../support/client.js";
import { mailingServerForSuite } from "../support/fixtures.js";
import { replyTo } from "../support/mail-programs.js";
import { linkIn } from "../support/mail-servers.js";

const narrow = { viewport: { width: 390, height: 800 } };

describe("a dispatch on a phone", () => {
  const { server, visit, sit } = stageForSuite(mailingServerForSuite());
  const pictures = new Set();

  /** How far down its first examples end. */
  async function depthOfExamples(reader, { html, png }, name) {
    const [, id] = /src="cid:([^"]+)"/.exec(html);
    assert.ok(!pictures.has(id), "each map has its own Content-ID");
    pictures.add(id);
    await reader.page.setContent(html.replace(`cid:${id}`, `data:image/png;base64,${png}`));
    await reader.photograph(name);
    assert.ok((await reader.page.evaluate(() => document.documentElement.scrollWidth)) <= 390);
    const { y } = await reader.page.locator("p:has-text('such as:') ~ h2").first().boundingBox();
    return y;
  }

  for (const [scenario, side, options] of [
    ["louisbourg", "american"],
    ["lincolnshire", "parliament", { length: "battle" }],
    ["montrose", "royalist", { covenanters: "hunt" }],
    ["sea-war", "french"],
    ["lexington", "crown"],
    ["valley", "confederate"],
    ["salt-war", "vessen"],
  ]) {
    it(`has all up to its examples in 1,500 px, and ${scenario} can be played by copying those`, async (t) => {
      const seat = await createGame(server, {
        scenario,
        side,
        opponent: "computer",
        seed: "post",
        options: { ...options, deadline: "1d" },
      });
      const inbox = await server.post.subscribe(seat, `${scenario}@club.test`);
      const reader = await visit(t, "about:blank", narrow);
      for (let turn = 0; turn < 5 && !/You have (won|lost)/.test(inbox.latest.text); turn++) {
        const dispatch = inbox.latest;
        const depth = await depthOfExamples(reader, dispatch, `dispatch-${scenario}-${turn}`);
        assert.ok(depth <= 1500, `${depth} px`);
        assert.match(dispatch.text, /Your deadline is[^]*such as:[^]*#\/seat\/[^]*#\/rules\//);
        await server.post.deliver(replyTo(dispatch, /→ .*/.exec(dispatch.text)[0]));
        assert.match((await inbox.next()).text, /Your order is sealed/);
        await inbox.next();
      }
      await reader.page.goto(/http\S+#\/rules\/\S+/.exec(inbox.latest.text)[0]);
      await reader.page.locator(".rulebook h2").first().waitFor();
    });
  }

  it("has in its help the examples of the browser’s help", async (t) => {
    const { french } = await startGame(server, { scenario: "sea-war", side: "french" });
    const inbox = await server.post.subscribe(french, "same@club.test");
    await server.post.deliver(replyTo(inbox.latest, "help"));
    const latest = await inbox.next();
    const player = await sit(t, french);
    await player.page.getByText("Type the order").click();
    await player.page.locator(".verbs code").first().waitFor();
    assert.deepEqual(
      (await player.page.locator(".verbs code").allTextContents()).sort(),
      [...latest.text.matchAll(/→ (.*)/g)].map(([, line]) => line).sort(),
    );
  });
});

describe("what the pages say of mail", () => {
  const { server, visit, sit } = stageForSuite(mailingServerForSuite());

  it("is that an address was refused, and a pending one can be cancelled", async (t) => {
    const { french } = await startGame(server);
    const player = await sit(t, french);
    await player.fromMenu("Play by mail");
    await player.page.getByLabel("Your mail address").fill("nobody@club.test");
    await player.press("Send");
    await player.sees("would not take a mail for");
    await player.inspect("mail-refused");
    await player.press("Cancel it");
    await player.button("Cancel it").waitFor({ state: "detached" });
    assert.equal((await french.view()).notices.pending_address, null);
  });

  it("is that a second confirmation, or a fourth request for links, brings no mail", async (t) => {
    const inbox = server.post.inboxOf("twice@club.test");
    const [{ french }, other] = [await startGame(server), await startGame(server)];
    await french.try("PUT", "seat/email", { address: inbox.address });
    const player = await visit(t, linkIn(await inbox.next(), "confirm"));
    await player.press("Confirm my address");
    await player.sees("first dispatch is on its way");
    await player.page.reload();
    await player.press("Confirm my address");
    await player.sees("was confirmed already");
    await inbox.next();
    const both = await server.post.subscribe(other.french, inbox.address);

    await player.page.goto(`${server.url}/#/lost`);
    await player.page.getByLabel("Your mail address").fill(inbox.address);
    for (let asked = 0; asked < 3; asked++) {
      await player.press("Mail my links");
      await both.next();
    }
    await player.press("Mail my links");
    await player.sees("no more are sent for some hours");
    const { text, headers } = both.latest;
    for (const { game } of [french, other.french])
      assert.ok(text.includes(`Game ${game.slice(0, 6)}, begun`));
    assert.equal(headers["list-unsubscribe"], undefined);
    await player.page.goto(/Take this address out of all its games:\n(\S+)/.exec(text)[1]);
    await player.sees("lost links can no longer be mailed");
  });

  it("is that the clock is stopped, and why", async (t) => {
    const { french } = await startGame(server, { options: { deadline: "1h" } });
    await server.post.subscribe(french, "stopped@club.test");
    const player = await sit(t, french);
    await player.sees("Seal by");
    await server.post.refuse("MAIL", "451 4.3.0 Not now");
    await server.post.deliver(replyTo(server.post.mails.at(-1), "status"));
    await player.sees("since the host’s mail is down");
    await player.inspect("clock-stopped");
    await server.post.refuse("MAIL", null);
    await player.sees("Seal by");
  });
});
