import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { play, startGame } from "../support/client.js";
import { mailingServerForSuite } from "../support/fixtures.js";
import { replyTo } from "../support/mail-programs.js";
import { logOf } from "../support/people.js";

describe("a lasting order", () => {
  const server = mailingServerForSuite();
  const march = "move all to Green Hill then Barachois, Grand Battery";

  async function landed() {
    const seats = await startGame(server, { seed: "lasting" });
    await play(seats, "french: hold", "french: hold", "american: land flat-point");
    return seats;
  }

  it("is sealed each turn, through a restart, and looks to the enemy like any other", async () => {
    const [lasting, plain] = [await landed(), await landed()];
    await play(lasting, `american: ${march}`, "french: hold");
    await play(
      plain,
      "american: move all to Green Hill",
      "french: hold",
      "american: move all to Barachois",
    );
    await server.restart();
    const { sealed, awaited } = await lasting.american.view();
    assert.deepEqual(
      [sealed, awaited],
      ["move all from green-hill to barachois then grand-battery", false],
    );
    const seenBy = async ({ french }) => ({ ...(await french.view()), game: null });
    assert.deepEqual(await seenBy(lasting), await seenBy(plain));
    await play(lasting, "french: hold", "french: hold");
    const view = await lasting.american.view();
    assert.deepEqual([view.board.turn, view.board.unused_guns, view.sealed], [5, 2, null]);
  });

  for (const order of [march, "hold until something happens"]) {
    it(`is cancelled by breaking the seal, which is said once: ${order}`, async () => {
      const seats = await landed();
      await play(seats, `american: ${order}`, "french: hold");
      const { step } = (await seats.american.view()).prompt;
      await seats.american.post("unseal", { id: "stop", step });
      assert.match((await seats.american.view()).log.at(-1).text, /no longer carries on/);
      await play(seats, "american: hold");
      await seats.american.post("unseal", { id: "again", step });
      assert.equal(logOf(await seats.american.view()).match(/no longer carries on/g).length, 1);
      assert.doesNotMatch(logOf(await seats.french.view()), /carries on/);
      await play(seats, "french: hold", "american: hold");
      assert.equal((await seats.american.view()).sealed, null);
    });
  }

  it("plays on with the enemy’s until there is news, and writes to a player only then", async () => {
    const seats = await landed();
    const inbox = await server.post.subscribe(seats.french, "patient@club.test");
    await server.post.deliver(replyTo(inbox.latest, "Hold until something happens."));
    assert.match((await inbox.next()).text, /may\s+notice\s+how\s+promptly/);
    // The besieger is stopped after every fifth turn.
    for (const turn of [2, 6, 11, 16]) {
      assert.equal((await seats.american.view()).board.turn, turn);
      await seats.american.order("hold until something happens");
    }
    assert.match((await inbox.next()).text, /the\s+end\s+is\s+near/);
    const view = await seats.french.view();
    assert.deepEqual([view.board.turn, view.waiting_for.length], [18, 2]);
    assert.equal(logOf(view).match(/sealed for you/g).length, 15);
  });
});
