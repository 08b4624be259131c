import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertRefused, call, createGame, play, startGame, succeeds } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import {
  accept,
  counterIn,
  fords,
  logOf,
  rule,
  tryOrder,
  umpiredCampaign,
  umpiredGame,
} from "../support/people.js";
import { verify } from "../support/records.js";
import { eventually } from "../support/server.js";

describe("an umpire’s seat", () => {
  const server = serverForSuite();
  const toTheFord = [
    "red: move Yeomanry to Mill Ford",
    "blue: move Colonel Voss, Militia to Mill Ford",
  ];

  /** A battle waits on the table at Mill Ford. */
  async function atTheTable() {
    const seats = await umpiredCampaign(server, fords(), { options: { battles: "tabletop" } });
    await play(seats, ...toTheFord, "red: hold", "blue: hold", "red: stand", "blue: stand");
    return seats;
  }

  for (const scenario of [
    "louisbourg",
    "lincolnshire",
    "montrose",
    "sea-war",
    "lexington",
    "valley",
  ]) {
    it(`sees all of ${scenario}, plays defaults, rewinds, and is in its record`, async () => {
      const { umpire, ...players } = await umpiredGame(server, { scenario });
      const first = await umpire.view();
      assert.deepEqual([first.side, first.role, first.prompt], ["umpire", "umpire", null]);
      for (const [side, player] of Object.entries(players))
        assert.deepEqual(await succeeds(umpire.try("GET", `seat?as=${side}`)), {
          ...(await player.view()),
          notices: null,
        });
      await umpire.post("clock", { action: "play_default" });
      assert.equal((await umpire.view()).umpiring.reveals, 1);
      await umpire.post("rewind", { id: "back", turns: 1 });
      assert.deepEqual((await umpire.view()).board, first.board);
      await Object.values(players)[0].post("resign");
      const record = await umpire.get("record");
      assert.ok(
        record.events.some(
          ({ kind, by, turns }) => kind === "rewind" && by === "umpire" && turns === 1,
        ),
      );
      assert.match((await verify(record)).stdout, /^True[^]*umpire +Ursula, with \d acts/);
    });
  }

  it("hands out both invites, which tell of the umpire, and starts when both are taken", async () => {
    const umpire = await createGame(server, { side: "Umpire", name: "Ursula" });
    const { american, french } = umpire.invites;
    const invitation = await succeeds(call(server, "GET", "invite", { token: french }));
    assert.deepEqual(
      [invitation.umpire, invitation.side, invitation.players],
      ["Ursula", "french", {}],
    );
    const benoit = await accept(server, french, "Benoît");
    await assertRefused(
      call(server, "POST", "join", { body: { invite: french, name: "Eve" } }),
      409,
      "invite_used",
    );
    await assertRefused(benoit.try("POST", "seat/invite"), 403, "forbidden", /umpire hands out/);
    assert.deepEqual(Object.keys((await umpire.post("invite")).invites), ["american"]);
    assert.equal((await benoit.view()).status, "inviting");
    await accept(server, american, "Abigail");
    await benoit.order("deploy karrer at green-hill");
    const view = await umpire.view();
    assert.match(JSON.stringify(view.board), /"green-hill"[^}]*"karrer"/);
    assert.match(logOf(view), /Ursula is the umpire/);
  });

  it("sees both sealed orders, and who has yet to seal", async () => {
    const { umpire, red } = await umpiredCampaign(server);
    const socket = await umpire.connect();
    await red.order("move Guards to Long Acre");
    const { umpiring, waiting_for } = await socket.until(
      () => socket.view.sealed_by.length > 0 && socket.view,
    );
    assert.deepEqual(
      [umpiring.sides.red.sealed, umpiring.sides.blue.sealed, waiting_for],
      ["move guards to long-acre", null, ["blue"]],
    );
    socket.raw.close();
  });

  it("writes to one side or both, and is written to", async () => {
    const { umpire, red, blue } = await umpiredCampaign(server);
    await umpire.post("chat", { text: "A spy is about", to: "Red" });
    await umpire.post("chat", { text: "Good evening" });
    await blue.post("chat", { text: "May I burn the mill?", to: "umpire" });
    const heard = async (seat) =>
      (await seat.view()).log
        .filter(({ kind }) => kind === "chat")
        .map(({ text }) => text.split(": ")[1]);
    assert.deepEqual(await heard(red), ["A spy is about", "Good evening"]);
    assert.deepEqual(await heard(blue), ["Good evening", "May I burn the mill?"]);
    assert.equal((await heard(umpire)).length, 3);
    await assertRefused(
      red.try("POST", "seat/chat", { text: "Psst", to: "teem" }),
      400,
      "bad_request",
      /teem/,
    );
    await red.post("resign");
    assert.doesNotMatch(JSON.stringify(await blue.get("record")), /spy is about/);
  });

  it("makes each kind of ruling, which outlasts a restart and replays", async () => {
    const { umpire, red, blue } = await umpiredCampaign(server);
    for (const text of [
      "put Guards at Mill Ford",
      "set Guards to 30",
      "remove Wagons",
      "give Cattle Ford to blue\ngive Cattle Ford to Red",
      "award 2 points to red",
      "show Holt to red",
    ])
      await rule(umpire, text);
    const added = await rule(
      umpire,
      "Add cavalry of 9 to Red at Long Acre as veteran called O’Hara’s <Horse>; 2nd",
    );
    assert.equal(
      added.text,
      "add cavalry of 9 to red at long-acre as veteran called O’Hara’s <Horse>; 2nd",
    );
    await server.restart();
    const view = await red.view();
    assert.deepEqual(
      [counterIn(view, "guards").place, counterIn(view, "guards").strength, view.board.lost[0].id],
      ["mill-ford", 30, "wagons"],
    );
    assert.equal(view.board.score.red, 5);
    assert.equal((await blue.view()).board.score.red, 2);
    assert.match(logOf(view), /shows Holt to the Red side.*Militia \(20 raw infantry\)/);
    await rule(umpire, "put Wagons at Ashby");
    await play({ red, blue }, "red: move oharas-horse-2nd, Wagons to Cattle Ford", "blue: hold");
    assert.equal(counterIn(await red.view(), "oharas-horse-2nd").place, "cattle-ford");
    await blue.post("resign");
    const record = await red.get("record");
    assert.equal(record.events.filter(({ kind }) => kind === "ruling").length, 8);
    assert.match((await verify(record)).stdout, /^True/);
    record.events.find(({ kind }) => kind === "ruling").text = "put red:guards at holt";
    assert.match((await verify(record)).stdout, /^False/);
  });

  it("refuses a ruling whole, with its cause", async () => {
    const { umpire } = await atTheTable();
    const before = await umpire.view();
    for (const [text, cause] of [
      ["award 1 to red\nput Gaurds at Holt", /Line 2.*Did you mean Guards/],
      ["remove Militia", /battle at Mill Ford must be settled/],
      ["put Militia at Holt", /must be settled/],
      ["set Wagons to 3", /decoy, and has no strength/],
      ["add infantry of 3 to red at Ashby called guards", /something called “guards” already/],
      ["add infantry to red at Ashby called Pikes", /need a strength/],
      ["add leader to red at Ashby", /called/],
      ["give Ashby to red", /already/],
      [" ", /empty/],
    ])
      await assertRefused(
        umpire.try("POST", "seat/ruling", { id: text, text }),
        422,
        "illegal_order",
        cause,
      );
    assert.deepEqual(await umpire.view(), before);
    const fixed = await umpiredGame(server);
    await assertRefused(
      fixed.umpire.try("POST", "seat/ruling", { text: "remove karrer" }),
      403,
      "forbidden",
      /club’s own/,
    );
  });

  it("says first who would be told of a ruling, and returns an order that it makes illegal", async () => {
    const { umpire, red } = await umpiredCampaign(server);
    const { step } = await red.order("move Guards to Long Acre");
    await rule(umpire, "put Guards at Cattle Ford");
    assert.match((await red.view()).sealed_words, /from Cattle Ford/);
    const { told, returned } = await umpire.post("ruling/preview", { text: "remove Guards" });
    assert.deepEqual(
      [Object.keys(told), returned],
      [["red"], { red: "You no longer have Guards." }],
    );
    assert.ok((await red.view()).sealed);
    await rule(umpire, "remove Guards");
    await server.restart();
    const view = await red.view();
    assert.deepEqual([view.sealed, view.prompt.step, view.awaited], [null, step, true]);
    assert.match(logOf(view), /order is returned.*You no longer have Guards/);
    assert.match(view.returned.reason, /You no longer have Guards/);
    assert.match(view.returned.words, /Guards.*Long Acre/);
    await red.order("hold");
    assert.equal((await red.view()).returned, undefined);
  });

  it("rewinds with fresh dice, and no old order lands on the replayed turn", async () => {
    const seats = await umpiredCampaign(server, fords(), { seed: "dice" });
    const { umpire, red } = seats;
    await play(seats, ...toTheFord, "red: hold", "blue: hold");
    const atContact = await red.view();
    await play(seats, "red: stand", "blue: stand", "red: hold");
    const { prompt } = await red.view();
    await assertRefused(
      umpire.try("POST", "seat/rewind", { turns: 4 }),
      409,
      "stale_step",
      /Only 3 reveals/,
    );
    await assertRefused(umpire.try("POST", "seat/rewind", { turns: 0 }), 400, "bad_request");
    for (let sent = 0; sent < 2; sent++) await umpire.post("rewind", { id: "once", turns: 1 });
    await server.restart();
    const again = await red.view();
    assert.deepEqual([again.board, again.sealed], [atContact.board, null]);
    assert.match(logOf(again), /The battle at|won the battle[^]*umpire takes back the last reveal/);
    const { back_to: backTo } = again.log.findLast((line) => "back_to" in line);
    const undone = again.log.filter(({ reveal }) => reveal > backTo);
    assert.match(logOf({ log: undone }), /battle/);
    assert.ok(undone.every(({ n }) => n > atContact.log.at(-1).n));
    for (const step of [atContact.prompt.step, prompt.step])
      await assertRefused(
        red.try("POST", "seat/order", { id: "late", step, text: "stand" }),
        409,
        "stale_step",
      );
    await play(seats, "red: stand", "blue: stand");
    await umpire.post("rewind", { turns: 3 });
    assert.equal((await red.view()).board.turn, 1);
    await red.post("resign");
    await assertRefused(umpire.try("POST", "seat/rewind", { turns: 1 }), 409, "game_over");
    const battles = (await red.get("record")).events.filter(({ rolls }) => rolls);
    assert.equal(battles.length, 2);
    assert.notDeepEqual(battles[0].rolls, battles[1].rolls);
  });

  it("is not needed for a rewind that both players agree to", async () => {
    const seats = await startGame(server);
    const { american, french } = seats;
    const rewind = { offer: "rewind", agree: true };
    await assertRefused(
      french.try("POST", "seat/offer", rewind),
      409,
      "stale_step",
      /Nothing has been revealed/,
    );
    const { board } = await french.view();
    await french.order("deploy karrer at green-hill");
    await french.post("offer", rewind);
    assert.deepEqual((await american.view()).offers, { rewind: "french" });
    await american.post("offer", rewind);
    assert.deepEqual((await french.view()).board, board);
    await french.post("resign");
    assert.match((await verify(await french.get("record"))).stdout, /^True/);
  });

  it("enters a result over the players’, and puts right one that is noticed a turn late", async () => {
    const seats = await atTheTable();
    const { umpire, red, blue } = seats;
    const { step } = (await umpire.view()).prompt;
    await red.order("winner red at Mill Ford");
    await assertRefused(
      umpire.try("POST", "seat/order", { id: "1", step, text: "undecided at Mill Ford" }),
      409,
      "stale_step",
    );
    await umpire.order("winner blue at Mill Ford\nlosses Yeomanry 7");
    assert.equal(counterIn(await red.view(), "yeomanry").strength, 4);
    await assertRefused(tryOrder(umpire, "hold"), 403, "forbidden", /gives no orders/);
    await umpire.post("offer", { offer: "mend", agree: true });
    assert.match((await blue.view()).sheets[0].earlier.text, /losses yeomanry 7/);
    await umpire.order("winner blue at Mill Ford\nlosses Yeomanry 6");
    await play(seats, "red: hold", "blue: hold");
    await umpire.post("rewind", { turns: 2 });
    await umpire.order("winner blue at Mill Ford\nlosses Yeomanry 2");
    assert.equal(counterIn(await red.view(), "yeomanry").strength, 7);
    await red.post("resign");
    assert.match((await verify(await red.get("record"))).stdout, /^True/);
  });

  it("gives a seat to a newcomer, who gets its orders and none of its notes, or to the computer", async () => {
    const { umpire, red, blue } = await umpiredCampaign(server);
    await red.try("PUT", "seat/notes", { text: "My own" });
    await red.order("move Guards to Long Acre");
    const [socket, watcher] = [await red.connect(), await red.spectator()];
    const { invite } = await umpire.post("handover", { id: "h", side: "red", to: "newcomer" });
    await socket.closed();
    for (const old of [red, watcher])
      await assertRefused(old.try("GET", "seat"), 401, "unauthorized", /no longer in the game/);
    assert.deepEqual((await blue.view()).players.red, {
      name: "a newcomer",
      computer: false,
      open: true,
    });
    await server.restart();
    const nadia = await accept(server, invite, "Nadia");
    assert.deepEqual(
      [(await nadia.view()).sealed, (await nadia.get("notes")).text],
      ["move guards to long-acre", ""],
    );
    await umpire.post("handover", { side: "blue", to: "computer" });
    await eventually(async () => (await nadia.view()).board.turn === 2);
    await nadia.post("resign");
    const record = await nadia.get("record");
    assert.deepEqual([record.players.red.name, record.players.blue.computer], ["Nadia", true]);
    assert.match(
      JSON.stringify(record.events),
      /Red side, which General red commanded, to a newcomer/,
    );
    assert.match((await verify(record)).stdout, /^True/);
  });
});
