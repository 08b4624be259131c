import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertRefused, call, createGame, play, succeeds } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import { accept, fords, logOf, recruit, umpiredCampaign, umpiredGame } from "../support/people.js";

describe("people who come and go", () => {
  const server = serverForSuite();
  const tryToJoin = (invite) => call(server, "POST", "join", { body: { invite, name: "X" } });

  it("do not read each other’s lines to the umpire", async () => {
    const { umpire, french } = await umpiredGame(server);
    const teammate = await recruit(french, "Claude");
    const socket = await teammate.connect();
    await french.post("chat", { to: "umpire", text: "I cannot stand Claude" });
    await french.post("chat", { to: "team", text: "Well played" });
    await socket.until(() => socket.frames.join().includes("Well played"));
    assert.doesNotMatch(socket.frames.join(), /cannot stand/);
    socket.raw.close();
    for (const seat of [french, umpire]) assert.match(logOf(await seat.view()), /cannot stand/);
    const { invite } = await umpire.post("handover", { side: "french", to: "newcomer" });
    const view = await (await accept(server, invite, "General french")).view();
    assert.doesNotMatch(logOf(view), /cannot stand/);
    assert.match(logOf(view), /Well played/);
    assert.deepEqual(
      view.log.map(({ n }) => n),
      view.log.map((_, index) => index + 1),
    );
  });

  it("can have an invite withdrawn, and be sent another", async () => {
    const american = await createGame(server);
    await succeeds(american.try("DELETE", "seat/invite"));
    await assertRefused(tryToJoin(american.invite), 401, "unauthorized", /withdrawn/);
    assert.deepEqual((await american.view()).uninvited, ["french"]);
    await succeeds(tryToJoin((await american.post("invite")).invite));
  });

  it("can have one side’s invite withdrawn by the umpire", async () => {
    const umpire = await createGame(server, { side: "umpire" });
    await succeeds(umpire.try("DELETE", "seat/invite?side=french"));
    await assertRefused(tryToJoin(umpire.invites.french), 401, "unauthorized", /withdrawn/);
    assert.deepEqual(Object.keys((await umpire.post("invite?side=american")).invites), [
      "american",
    ]);
    assert.deepEqual((await umpire.view()).uninvited, ["french"]);
    await succeeds(tryToJoin(umpire.invites.american));
  });

  it("are named on a sheet for their own side and the umpire, and not for the enemy", async () => {
    const seats = await umpiredCampaign(server, fords(), { options: { battles: "tabletop" } });
    seats.horse = await recruit(seats.red, "Cornet Joyce", ["Horse"]);
    await play(seats, "horse: move Yeomanry to Mill Ford", "red: hold");
    await play(seats, "blue: move Militia to Mill Ford", "horse: hold", "red: hold", "blue: hold");
    await play(seats, "horse: stand", "blue: stand", "horse: winner red");
    for (const seat of [seats.red, seats.umpire]) {
      const [sheet] = (await seat.view()).sheets;
      assert.deepEqual(sheet.played_by, { red: ["Cornet Joyce"] });
      assert.equal(sheet.entry.name, "Cornet Joyce");
    }
    assert.doesNotMatch(JSON.stringify(await seats.blue.view()), /Joyce|played_by/);
  });
});
