import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { startCampaign, storedCampaign } from "../support/campaigns.js";
import { startGame } from "../support/client.js";
import { mailingServerForSuite } from "../support/fixtures.js";
import { replyTo } from "../support/mail-programs.js";
import { eventually } from "../support/server.js";

describe("a campaign by mail", () => {
  const server = mailingServerForSuite();

  /** Sends a reply to the latest mail, and gives its receipt. */
  async function reply(inbox, text) {
    await server.post.deliver(replyTo(inbox.latest, text));
    return (await inbox.next()).text;
  }

  it("is played to its end from the inbox, with results from the table", async () => {
    const { aldern, vessen } = await startGame(server, {
      scenario: "salt-war",
      side: "aldern",
      seed: "by post",
    });
    const inbox = await server.post.subscribe(aldern, "margrave@club.test");
    assert.match(inbox.latest.text, /has put a toll on the salt road/);
    assert.match(
      inbox.latest.text,
      /To begin at Aldern, B4 or Hob’s Ferry: Leib Grenadiers \(16 elite infantry/,
    );
    let battles = 0;
    for (let view; !(view = await aldern.view()).outcome;) {
      const atTable = view.sheets.length > 0;
      if (!atTable && view.waiting_for.includes("vessen"))
        await vessen.order((await vessen.get("suggestion")).text);
      if (!view.prompt) continue;
      if (view.board.met.length === 0)
        assert.doesNotMatch(inbox.latest.text, /Cuirassiers|Orle|Tarn|Plum|not paid the salt/);
      if (atTable) assert.match(inbox.latest.text, /For your table: The battle at/);
      battles += view.sheets.length;
      const order = atTable
        ? view.sheets
            .map(({ title }) => `Undecided at ${/at (.*), turn/.exec(title)[1]}.`)
            .join("\n")
        : (await aldern.get("suggestion")).text;
      assert.match(
        await reply(inbox, `Hello,\n\n${order}\n\nCheers,\nAbigail`),
        /Your order is sealed/,
      );
      if (atTable) await vessen.order("confirm");
      // A contact that only the other side is asked about sends no dispatch.
      await eventually(async () => {
        const now = await aldern.view();
        if (!now.outcome && !now.prompt) await vessen.order((await vessen.get("suggestion")).text);
        return now.outcome || now.prompt;
      });
      await inbox.next();
    }
    assert.ok(battles > 0);
    assert.match(inbox.latest.text, /You have (won|lost)|The game is drawn/);
  });

  it("draws the map on the club’s picture, and keeps the club’s names as text", async () => {
    const file = storedCampaign("straits");
    file.title = "<b>Straits</b>\r\nBcc: eve@club.test";
    file.counters[2].name = "<img src=x> Marines";
    const { isle } = await startCampaign(server, file);
    const inbox = await server.post.subscribe(isle, "commodore@club.test");
    const { jpeg, html, headers } = inbox.latest;
    assert.equal(Buffer.from(jpeg, "base64").readUInt16BE(), 0xffd8);
    assert.equal(headers.bcc, undefined);
    assert.match(html, /&lt;img src=x&gt; Marines/);
    assert.doesNotMatch(html, /<b>Straits|<img src=x/);
    assert.match(
      await reply(inbox, "Move Batery to Slip"),
      /There is no counter called “batery”\. Choose from/,
    );
    assert.match(
      await reply(inbox, "Sail Commodore and Heron to the Sound"),
      /March Commodore and Heron from Port Ellen to The Sound/,
    );
  });
});
