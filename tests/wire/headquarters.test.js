// The real program, with the game of tests/support/three_headquarters.hpp.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { assertRefused, play, startGame, succeeds } from "../support/client.js";
import { mailingServerForSuite } from "../support/fixtures.js";
import { replyTo } from "../support/mail-programs.js";
import { accept, logOf, umpiredGame } from "../support/people.js";
import { eventually, root, temporaryFolder } from "../support/server.js";

describe("a side with two headquarters", () => {
  const server = mailingServerForSuite();
  server.program = join(root, "build/faulty-orders");

  async function withWing(seats) {
    const { invite } = await seats.red.post("team", { headquarters: "left-wing" });
    return { ...seats, wing: await accept(server, invite, "Ney") };
  }
  const title = async (seat) => (await seat.view()).prompt?.title;
  const milestonesIn = (told) => [...new Set(JSON.stringify(told).match(/\b\d0000\b/g))].sort();

  it("each seals, steps and knows alone, through a restart and a rewind", async () => {
    const seats = await withWing(await umpiredGame(server, { scenario: "wings" }));
    const { red, wing, blue, umpire } = seats;
    const spectator = await red.spectator();
    // The game has no board, which the schema asks of a history.
    const history = ({ token }) =>
      fetch(`${server.url}/api/v1/seat/history`, { headers: { authorization: `Bearer ${token}` } });
    const known = async (seat) =>
      milestonesIn([await seat.view(), (await (await history(seat)).json()).frames]);
    await play(seats, "wing: march to 20000", "red: march to 10000");
    await wing.post("chat", { text: "I go to 20000", to: "team" });
    await server.kill();
    await server.start();
    const view = await wing.view();
    assert.deepEqual(
      [view.side, view.headquarters, view.sealed, view.sealed_by, view.waiting_for],
      ["red", "left-wing", "march to 20000", ["red"], ["blue"]],
    );
    assert.deepEqual(await known(red), ["10000"]);
    assert.deepEqual(await known(umpire), ["10000", "20000"]);

    await play(seats, "blue: march to 30000");
    assert.deepEqual(await Promise.all([red, wing, blue, spectator].map(known)), [
      ["10000"],
      ["20000"],
      ["30000"],
      [],
    ]);
    assert.match(logOf(await wing.view()), /Red hears guns/);
    await assertRefused(red.try("GET", "seat?as=red/left-wing"), 403, "forbidden");
    await assertRefused(wing.try("GET", "seat/history?as=red"), 409, "not_finished");
    assert.equal(
      (await succeeds(umpire.try("GET", "seat?as=red/left-wing"))).headquarters,
      "left-wing",
    );

    assert.equal(await title(wing), undefined);
    await play(seats, "red: hold", "blue: hold");
    assert.deepEqual([(await red.view()).prompt.step, (await wing.view()).prompt.step], [3, 2]);
    await play(seats, "wing: march to 40000", "red: hold", "blue: hold", "wing: march to 50000");
    await umpire.post("rewind", { turns: 1 });
    assert.equal(await title(wing), "Turn 3, at [20000]");
    assert.match(logOf(await wing.view()), /had sealed is dropped/);
    assert.doesNotMatch(logOf(await red.view()), /had sealed is dropped/);

    await umpire.post("clock", { action: "play_default" });
    await play(seats, "wing: march to 90000", "red: hold", "blue: hold");
    assert.equal((await blue.view()).outcome.winner, "red");
    const record = await blue.get("record");
    assert.equal(record.events.at(-1).orders["red/left-wing"], "march to 90000");
    const file = join(temporaryFolder(), "record.json");
    writeFileSync(file, JSON.stringify(record));
    assert.equal(spawnSync(server.program, ["verify", file, "--key", record.key]).status, 0);
  });

  it("a general plays by mail, and is mailed nothing of his commander's", async () => {
    const seats = await withWing(await startGame(server, { scenario: "wings", side: "red" }));
    const inbox = await server.post.subscribe(seats.wing, "ney@club.test");
    await play(seats, "red: march to 10000");
    await server.post.deliver(replyTo(inbox.latest, "march to 20000"));
    assert.match((await inbox.next()).text, /March to 20000/);
    await play(seats, "blue: march to 30000", "red: hold", "blue: hold");
    const dispatch = await inbox.next();
    assert.match(dispatch.text, /Turn 3, at \[20000\]/);
    assert.deepEqual(milestonesIn(inbox.all.map(({ text }) => text)), ["20000"]);
  });

  it("the computer has one that has nobody, and the commander speaks for the side", async () => {
    const seats = await startGame(server, { scenario: "wings", side: "red" });
    await play(seats, "red: hold", "blue: hold");
    await eventually(async () => (await title(seats.red)) === "Turn 2, at [0]");
    const { red, wing } = await withWing(seats);
    await play(seats, "red: hold", "blue: hold");
    assert.equal(await title(wing), "Turn 3, at [7]");

    for (const [path, body] of [["resign"], ["offer", { offer: "draw", agree: true }], ["rematch"]])
      await assertRefused(wing.try("POST", `seat/${path}`, body ?? {}), 403, "forbidden");
    for (const [headquarters, why] of [
      ["Left Wing", /given to Ney already/],
      ["right-wing", /no headquarters called/],
    ])
      await assertRefused(red.try("POST", "seat/team", { headquarters }), 400, "bad_request", why);

    await play(seats, "red: hold", "blue: hold");
    assert.deepEqual((await red.view()).waiting_for, ["red"]);
    await succeeds(red.try("DELETE", `seat/team/${wing.member}`));
    await eventually(async () => (await title(red)) === "Turn 4, at [0]");
  });
});
