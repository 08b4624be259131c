import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import {
  assertRefused,
  call,
  createGame,
  play,
  Seat,
  startGame,
  succeeds,
} from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";

describe("seats", () => {
  const server = serverForSuite();
  const joining = (body) => call(server, "POST", "join", { body: { name: "Benoît", ...body } });

  it("lists the scenarios, and describes each", async () => {
    const { scenarios } = await succeeds(call(server, "GET", "scenarios"));
    assert.deepEqual(scenarios[0].sides, ["american", "french"]);
    for (const { id } of scenarios)
      assert.ok((await succeeds(call(server, "GET", `scenarios/${id}`))).verbs.length > 0);
    assert.equal((await succeeds(call(server, "GET", "server"))).local_only, true);
  });

  it("starts play when the invite is taken, and the invite works once", async () => {
    const creator = await createGame(server, {
      side: "French",
      options: { scale: "skirmish", figures: { karrer: 20 } },
    });
    const waiting = await creator.view();
    assert.deepEqual([waiting.status, waiting.prompt], ["inviting", null]);
    await assertRefused(
      creator.try("POST", "seat/order", { id: "a", step: 1, text: "hold" }),
      409,
      "stale_step",
      /joined/,
    );

    const invitation = await succeeds(call(server, "GET", "invite", { token: creator.invite }));
    assert.deepEqual(
      [invitation.side, invitation.options.scale, invitation.options["figures.karrer"]],
      ["american", "skirmish", "20"],
    );
    assert.equal(invitation.commitment, waiting.commitment);
    await assertRefused(
      call(server, "GET", "seat", { token: creator.invite }),
      401,
      "unauthorized",
    );
    await assertRefused(joining({ invite: creator.token }), 401, "unauthorized");

    const rivals = await Promise.all([1, 2, 3].map(() => joining({ invite: creator.invite })));
    assert.deepEqual(rivals.map(({ status }) => status).sort(), [200, 409, 409]);
    await assertRefused(joining({ invite: creator.invite }), 409, "invite_used");
    assert.equal((await creator.view()).prompt.step, 1);
  });

  it("gives a working token again for the same claim, until the seat is used", async () => {
    const claim = randomUUID();
    const [lost, creator] = await Promise.all([
      createGame(server, { claim }),
      createGame(server, { claim }),
    ]);
    assert.equal(creator.game, lost.game);
    const join2 = { invite: creator.invite, claim: randomUUID() };
    await succeeds(joining(join2));
    await assertRefused(joining({ ...join2, claim: randomUUID() }), 409, "invite_used");
    const joiner = new Seat(server, await succeeds(joining(join2)));

    assert.equal((await joiner.view()).side, "french");
    await assertRefused(joining(join2), 409, "invite_used");
    (await creator.connect()).raw.close();
    const body = {
      scenario: "louisbourg",
      side: "american",
      name: "Abigail",
      opponent: "invite",
      claim,
    };
    await assertRefused(call(server, "POST", "games", { body }), 409, "id_reused");
  });

  it("stores no token, invite or claim as it was given", async () => {
    const claim = randomUUID();
    const seat = await createGame(server, { claim });
    const disk = readdirSync(server.data)
      .map((file) => readFileSync(join(server.data, file), "latin1"))
      .join("");
    assert.ok(disk.includes(seat.game));
    for (const secret of [seat.token, seat.invite, claim]) assert.ok(!disk.includes(secret));
  });

  it("replaces a link: its sockets close, and all that it gave out is revoked", async () => {
    const { american, french } = await startGame(server);
    const spectator = await american.spectator();
    const othersSpectator = await french.spectator();
    const sockets = [await american.connect(), await spectator.connect()];
    await american.post("offer", { offer: "draw", agree: true });

    const claim = randomUUID();
    await american.post("link", { claim });
    await assertRefused(
      american.try("POST", "seat/link", { claim: randomUUID() }),
      401,
      "unauthorized",
    );
    const renewed = new Seat(server, await american.post("link", { claim }));
    for (const socket of sockets) {
      await socket.closed();
      assert.equal(socket.messages.at(-1).code, "unauthorized");
    }
    assert.deepEqual((await renewed.view()).offers, {});
    for (const revoked of [american, spectator])
      await assertRefused(revoked.try("GET", "seat"), 401, "unauthorized", /replaced/);
    await assertRefused(american.try("POST", "seat/link", { claim }), 401, "unauthorized");
    assert.equal((await othersSpectator.view()).status, "playing");
  });

  it("revokes an unused invite with the link that made it", async () => {
    const creator = await createGame(server);
    const renewed = new Seat(server, await creator.post("link"));
    await assertRefused(joining({ invite: creator.invite }), 401, "unauthorized");
    await succeeds(joining(await renewed.post("invite")));
  });

  it("plays a rematch with sides swapped, whose seat goes with the old link", async () => {
    const { american, french } = await startGame(server, {
      options: { fog: "double-blind" },
      seed: "old",
    });
    await assertRefused(american.try("POST", "seat/rematch", {}), 409, "not_finished");
    await french.post("resign");
    const thief = new Seat(server, await american.post("rematch"));
    const { rematch } = await french.view();
    const second = new Seat(server, await french.post("rematch"));
    const view = await second.view();
    assert.deepEqual(
      [view.side, view.players.french.name, view.options.fog, view.seed],
      ["american", "Abigail", "double-blind", null],
    );
    assert.equal(view.commitment, rematch.commitment);
    await assertRefused(american.try("POST", "seat/rematch", {}), 409, "invite_used");

    const renewed = new Seat(server, await american.post("link"));
    await assertRefused(thief.try("GET", "seat"), 401, "unauthorized");
    await play({ french: new Seat(server, await renewed.post("rematch")) }, "french: hold");
    assert.equal((await second.view()).board.turn, 1);
  });
});
