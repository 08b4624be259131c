import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { createGame } from "../support/client.js";
import { mailingServerForSuite } from "../support/fixtures.js";
import { replyTo } from "../support/mail-programs.js";

describe("a turn of each game by mail", () => {
  const server = mailingServerForSuite();

  /** A game against the computer. `answer` replies to the latest dispatch, and gives the receipt. */
  async function byMail(scenario, side, options) {
    const seat = await createGame(server, {
      scenario,
      side,
      options,
      opponent: "computer",
      seed: "post",
    });
    const inbox = await server.post.subscribe(seat, `${scenario}@club.test`);
    const game = { seat, dispatch: inbox.latest };
    game.answer = async (text) => {
      await server.post.deliver(replyTo(game.dispatch, text));
      const receipt = await inbox.next();
      if (!/was refused/.test(receipt.text)) game.dispatch = await inbox.next();
      if (process.env.SCREENSHOTS) {
        const stem = join(process.env.SCREENSHOTS, `${scenario}-mail`);
        writeFileSync(`${stem}.png`, game.dispatch.png, "base64");
        writeFileSync(`${stem}.txt`, game.dispatch.text);
      }
      return receipt.text;
    };
    return game;
  }

  it("Lincolnshire", async () => {
    const game = await byMail("lincolnshire", "parliament", { length: "battle" });
    assert.match(game.dispatch.text, /^ +A +B +C .* L *$/m);
    assert.match(game.dispatch.text, /^ ?9 .*Gu\d/m);
    assert.match(await game.answer("Aim Gun 1 at their Foot 1"), /aims at Royalist Foot 1/);
    assert.match(game.dispatch.text, /Winceby, turn 1: give your orders/);
    assert.match(
      await game.answer("advance all by 1\nmove Foot 1 to A5"),
      /refused[^]*to A5”: Foot 1 cannot go to A5: it moves 1 square/,
    );
    assert.equal((await game.seat.view()).sealed, null);
    assert.match(
      await game.answer("Advance all by 1.\nStand fast, Foot 1"),
      /Foot 1 will stand fast/,
    );
    assert.match(game.dispatch.text, /Parliament moves: Horse 1 to/);
  });

  it("Montrose", async () => {
    const game = await byMail("montrose", "royalist", { covenanters: "hunt" });
    assert.match(game.dispatch.text, /^ 6 .*\[Mon\]/m);
    assert.match(await game.answer("March to Perth"), /refused[^]*G8 is not next to E6/);
    assert.match(
      await game.answer("Let us see.\n\nMarch to Pitlochry"),
      /March to Pitlochry \(F6\)/,
    );
    assert.match(game.dispatch.text, /Montrose, at Pitlochry \(F6\): .*Irish foot/);
  });

  it("the sea war", async () => {
    const game = await byMail("sea-war", "british", {});
    assert.match(game.dispatch.text, /^ 6 +\. +VIC .* buc/m);
    assert.match(await game.answer("Fight!"), /Clear for action/);
    assert.match(await game.answer("sail Victory to N1"), /refused[^]*Victory cannot reach N1/);
    assert.match(
      await game.answer("Sail the Victory to C6, heading east, with all"),
      /Victory sails to C6 heading east/,
    );
    assert.match(game.dispatch.text, /British: Victory to C6 heading east/);
  });

  it("Lexington", async () => {
    const game = await byMail("lexington", "crown", {});
    assert.match(game.dispatch.text, /They set up between 18,20 and 34,50/);
    assert.match(
      await game.answer("crawl Redcoats to the farm"),
      /refused[^]*Redcoats never crawl/,
    );
    const [, example] = /→ (place .*)/.exec(game.dispatch.text);
    assert.match(await game.answer(`Strong man Private Ross\n${example}`), /will form up at/);
    assert.match(
      await game.answer("Run the Redcoats to the farm.\nWalk Rangers to the West Wall"),
      /The Redcoats will run to the Farmyard. The Rangers will walk to the West Wall/,
    );
    assert.match(game.dispatch.text, /Ross \(Strong Man\), near the .*, running, bound for/);
  });
});
