// Rulings that mend a campaign, and events, where they meet mail, teams, rewinds and records.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertRefused, play, playToTheEnd } from "../support/client.js";
import { startCampaign, storedCampaign } from "../support/campaigns.js";
import { mailingServerForSuite } from "../support/fixtures.js";
import { replyTo } from "../support/mail-programs.js";
import { counterIn, fords, logOf, recruit, rule, umpiredCampaign } from "../support/people.js";
import { verify } from "../support/records.js";

const withEvents = (...events) => ({ ...fords(), format: 2, events });
const rising = {
  name: "The militia rise",
  when: ["turn 1"],
  tell: "blue",
  text: "The <b>county</b> turns out.",
  do: ["add infantry of 2d6 to Blue at Holt as raw called Levy"],
};

describe("rulings and events", () => {
  const server = mailingServerForSuite();
  const passTheTurn = (seats) => play(seats, "red: hold", "blue: hold");

  async function reply(inbox, text) {
    await server.post.deliver(replyTo(inbox.latest, text));
    return (await inbox.next()).text;
  }

  it("mend the map by mail, for the players’ maps, through a restart and until a rewind", async () => {
    const seats = await umpiredCampaign(server);
    const { umpire, red } = seats;
    await passTheTurn(seats);
    const desk = await server.post.subscribe(umpire, "ursula@club.test");
    const inbox = await server.post.subscribe(red, "anne@club.test");
    const before = inbox.latest.png;
    const receipt = await reply(
      desk,
      "open a road from Ashby to Holt Wood\nset works at Holt to 3",
    );
    assert.match(receipt, /opens a road from Ashby to Holt Wood, at cost 1/);
    const dispatch = await inbox.next();
    assert.match(dispatch.text, /sets the works at Holt to 3/);
    assert.ok(dispatch.png && dispatch.png !== before, "the mailed map has changed");

    await server.restart();
    assert.match(await reply(inbox, "move Guards to Holt Wood"), /Your order is sealed/);
    await seats.blue.order("hold");
    assert.equal(counterIn(await red.view(), "guards").place, "holt-wood");
    const spectator = await red.spectator();
    assert.equal((await spectator.view()).board.mended.routes.added.length, 1);
    const { frames } = await spectator.get("history");
    assert.deepEqual(
      [frames[0], frames.at(-1)].map(({ board }) => "mended" in board),
      [false, true],
    );
    await umpire.post("rewind", { turns: 2 });
    assert.equal((await red.view()).board.mended, undefined);
  });

  it("give back a sealed march whose only road is closed", async () => {
    const { umpire, red } = await umpiredCampaign(server);
    await red.order("move Guards to Long Acre");
    await rule(umpire, "close the route from Ashby to Long Acre");
    assert.match((await red.view()).returned.reason, /Long Acre/);
  });

  it("roll dice that a preview does not show, and that the record has", async () => {
    const { umpire, red } = await umpiredCampaign(server);
    const text = "roll 3d20 for Red";
    assert.equal((await umpire.post("ruling/preview", { text })).words, "The umpire rolls 3d20.");
    const [, dice] = /rolls 3d20: (.*) =/.exec((await rule(umpire, text)).words);
    assert.ok(logOf(await red.view()).includes(dice));
    await rule(umpire, "declare Red the winner");
    const { outcome } = await red.view();
    assert.deepEqual([outcome.winner, outcome.code], ["red", "declared"]);
    const record = await red.get("record");
    assert.equal(verify(record).status, 0);
    const { rolls } = record.events.find((event) => event.text?.startsWith("roll"));
    assert.equal(rolls.map(({ result }) => result).join(" + "), dice);
  });

  it("let the umpire write to one member, whom no teammate or successor overhears", async () => {
    const { umpire, red, blue } = await umpiredCampaign(server);
    const [hal, ida] = [await recruit(red, "Hal", ["horse"]), await recruit(red, "Ida", [])];
    const desk = await server.post.subscribe(umpire, "ursula@club.test");
    await reply(desk, "say privately to Hal: Your horse is lame.");
    assert.match(await reply(desk, "say Hal, it is lame in two legs"), /not clear whom/);
    await umpire.post("chat", { to: "red:commander", text: "The King is displeased." });
    const heard = async (seat) => logOf(await seat.view()).match(/lame|displeased|in private/g);
    assert.deepEqual(await heard(hal), ["lame", "in private"]);
    assert.deepEqual(await heard(red), ["in private", "displeased"]);
    assert.deepEqual(await heard(ida), ["in private", "in private"]);
    assert.equal(await heard(blue), null);
    await assertRefused(
      umpire.try("POST", "seat/chat", { to: "red:9", text: "Anybody?" }),
      400,
      "bad_request",
    );
  });

  it("lead the dispatch of whoever is told, as text", async () => {
    const seats = await umpiredCampaign(server, withEvents(rising));
    const inboxes = [
      await server.post.subscribe(seats.blue, "ben@club.test"),
      await server.post.subscribe(seats.red, "rob@club.test"),
    ];
    await play(seats, "red: move Yeomanry to Mill Ford", "blue: hold");
    const [told, untold] = await Promise.all(inboxes.map((inbox) => inbox.next()));
    assert.match(told.text.slice(0, 300), /The militia rise\. The <b>county<\/b> turns out\./);
    assert.doesNotMatch(told.html, /<b>county/);
    assert.doesNotMatch(untold.text + untold.subject, /militia rise|Levy/);
  });

  it("are drawn again after a rewind", async () => {
    const seats = await umpiredCampaign(server, withEvents(rising));
    await passTheTurn(seats);
    await seats.umpire.post("rewind", { turns: 1 });
    const { board } = await seats.blue.view();
    assert.deepEqual([board.news, counterIn({ board }, "levy")], [undefined, undefined]);
    await passTheTurn(seats);
    assert.equal((await seats.blue.view()).board.news[0].name, rising.name);
  });

  it("leave no trace for a side that is not told, in any frame or description", async () => {
    async function toldOf(file) {
      const { scenario, red, blue } = await startCampaign(server, file, { seed: "twins" });
      const onlookers = [red, await red.spectator()];
      const sockets = await Promise.all(onlookers.map((each) => each.connect()));
      for (let turn = 0; turn < 3; turn++) await passTheTurn({ red, blue });
      for (const socket of sockets) await socket.ask({ type: "ping" });
      const told = [sockets.map(({ messages }) => messages)];
      for (const each of onlookers) told.push(await each.get("history"));
      told.push((await red.try("GET", `scenarios/${scenario}`)).body);
      return JSON.stringify(told, null, 1)
        .replaceAll(scenario, "SCENARIO")
        .replaceAll(red.game, "GAME")
        .replaceAll(/"definition_hash": "\w+"/g, "HASH");
    }
    const fever = { name: "Fever", chance: 60, repeats: true, do: ["take 1d2 from Guards"] };
    const usual = await toldOf(withEvents(fever));
    assert.match(usual, /takes \d from Guards/);
    const deck = { name: "Omen", cards: 3, tell: "blue", do: ["roll 2d6"] };
    assert.equal(await toldOf(withEvents(rising, deck, fever)), usual);
  });

  it("are played by the computer in a file that has every field, and the record verifies", async () => {
    const options = { battles: "quick" };
    const { red, blue } = await startCampaign(server, storedCampaign("long-winter", 2), {
      options,
    });
    const asSuggested = (seat) =>
      playToTheEnd(seat, async () => (await seat.get("suggestion")).text);
    await Promise.all([red, blue].map(asSuggested));
    const record = await red.get("record");
    assert.ok(record.events.some(({ rolls }) => rolls?.some(({ purpose }) => purpose === "deck")));
    assert.equal(verify(record).status, 0);
  });
});
