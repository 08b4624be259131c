import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { play } from "../support/client.js";
import { mailingServerForSuite } from "../support/fixtures.js";
import { replyTo } from "../support/mail-programs.js";
import { fords, umpiredCampaign } from "../support/people.js";

describe("a mail that would end the game", () => {
  const server = mailingServerForSuite();

  /** Answers the latest mail, and gives the receipt, passing over any dispatch. */
  async function reply(inbox, text) {
    await server.post.deliver(replyTo(inbox.latest, text));
    while (!/Your reply was|Your order is sealed|what you mean\?/i.test((await inbox.next()).text));
    return inbox.latest.text.replace(/\s+/g, " ");
  }

  function redHasOnlyHorse() {
    const file = fords();
    file.counters = file.counters.filter(({ side, name }) => side !== "Red" || name === "Yeomanry");
    return umpiredCampaign(server, file, { options: { battles: "tabletop" } });
  }

  it("is read back if it is a result, and counts when it is sent again", async () => {
    const seats = await redHasOnlyHorse();
    await play(seats, "red: move Yeomanry to Mill Ford", "blue: move Militia to Mill Ford");
    await play(seats, "red: hold", "blue: hold", "red: stand", "blue: stand");
    const inbox = await server.post.subscribe(seats.umpire, "results@club.test");
    const result = "winner blue\nlosses Yeomanry 8";
    assert.match(await reply(inbox, result), /what you mean.*ends the game.*reply “yes”/);
    assert.equal((await seats.red.view()).status, "playing");
    await reply(inbox, result);
    assert.equal((await seats.red.view()).outcome.winner, "blue");
  });

  it("is read back if it is a ruling, and another ruling is not", async () => {
    const seats = await redHasOnlyHorse();
    const inbox = await server.post.subscribe(seats.umpire, "rulings@club.test");
    assert.doesNotMatch(await reply(inbox, "Thanks! Set Yeomanry to 7."), /refused|what you mean/);
    assert.match(await reply(inbox, "remove Yeomanry"), /what you mean.*reply “yes”/);
    assert.doesNotMatch(await reply(inbox, "Yes"), /refused|what you mean/);
  });

  it("takes no yes to an order that a ruling has since made illegal", async () => {
    const seats = await umpiredCampaign(server, fords());
    const inbox = await server.post.subscribe(seats.red, "changed@club.test");
    assert.match(await reply(inbox, "Mvoe Yeomanry to Mill Ford"), /what you mean/);
    await seats.umpire.post("ruling", { id: "lost", text: "remove Yeomanry" });
    assert.match(await reply(inbox, "yes"), /refused.*no longer have Yeomanry/);
    assert.equal((await seats.red.view()).sealed, null);
  });
});
