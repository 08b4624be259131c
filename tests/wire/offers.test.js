import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { startCampaign } from "../support/campaigns.js";
import { assertRefused, createGame, play, playToTheEnd, Seat } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import { fords, logOf } from "../support/people.js";

describe("an offer", () => {
  const server = serverForSuite();
  const offer = (seat, what) => seat.post("offer", { offer: what, agree: true });
  const start = (options) => startCampaign(server, fords(), { options });

  it("lasts until the other side has had a turn, and its end is announced", async () => {
    const seats = await start();
    await seats.blue.order("hold");
    await offer(seats.red, "draw");
    await seats.red.order("hold");
    await server.restart();
    assert.deepEqual((await seats.blue.view()).offers, { draw: "red" });
    await play(seats, "blue: hold", "red: hold");
    for (const seat of [seats.red, seats.blue]) {
      const view = await seat.view();
      assert.deepEqual(view.offers, {});
      assert.match(logOf(view), /The offer of a draw has lapsed/);
    }
  });

  it("is announced as ended when its maker’s link is replaced", async () => {
    const { red, blue } = await start();
    await offer(red, "draw");
    await red.post("link");
    assert.match(logOf(await blue.view()), /The offer of a draw no longer stands/);
  });

  it("of a rewind goes back to where it said, though another turn has been revealed", async () => {
    const seats = await start();
    await play(seats, "red: hold", "blue: hold", "red: hold", "blue: hold", "blue: hold");
    await offer(seats.red, "rewind");
    await seats.red.order("hold");
    const view = await seats.blue.view();
    assert.deepEqual(
      [view.board.turn, view.rewind_to],
      [4, "the Red side’s last order, in turn 2"],
    );
    await offer(seats.blue, "rewind");
    assert.equal((await seats.blue.view()).board.turn, 2);
  });

  it("of a rewind takes a player of the computer back to his own decision", async () => {
    const american = await createGame(server, { opponent: "computer", seed: "s1" });
    const asked = (step) =>
      playToTheEnd(american, ({ prompt }) => (prompt.step > step ? null : "land at Flat Point"));
    const landing = (await asked(0)).prompt;
    const after = await asked(landing.step);
    assert.notEqual(after.prompt.title, landing.title);
    await offer(american, "rewind");
    const view = await american.view();
    assert.equal(view.prompt?.title, landing.title);
    assert.match(logOf(view), /proposes a rewind, to before the American side’s last order/);
  });

  it("of a rewind passes over a standing order that was sealed for its maker", async () => {
    const seats = await start({ battles: "quick" });
    await play(seats, "red: move Yeomanry to Mill Ford; on contact retreat");
    await play(seats, "blue: move Militia to Mill Ford", "red: hold", "blue: hold", "blue: stand");
    await offer(seats.red, "rewind");
    await offer(seats.blue, "rewind");
    assert.match((await seats.red.view()).prompt.title, /^Turn 2: order your marches/);
  });

  it("to mend is for figures from the table, and not for a battle that the dice settled", async () => {
    const seats = await start({ battles: "tabletop" });
    await play(seats, "red: move Yeomanry to Mill Ford", "blue: move Militia to Mill Ford");
    await play(seats, "red: hold", "blue: hold", "red: stand", "blue: stand");
    await play(seats, "red: quick battle", "blue: confirm");
    assert.equal((await seats.red.view()).can_mend, false);
    const mend = seats.red.try("POST", "seat/offer", { offer: "mend", agree: true });
    await assertRefused(mend, 409, "stale_step");
  });

  it("of a rematch against the computer can be at another level", async () => {
    const american = await createGame(server, { opponent: "computer", level: "easy" });
    await american.post("resign");
    const rematch = new Seat(server, await american.post("rematch", { level: "strong" }));
    assert.equal((await rematch.view()).level, "strong");
  });
});
