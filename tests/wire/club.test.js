import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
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
import { serverForTest } from "../support/fixtures.js";
import { Device } from "../support/homes.js";
import { accept, recruit, umpiredGame } from "../support/people.js";

describe("the club’s page", () => {
  const clubServer = (t, ...flags) =>
    serverForTest(t, { flags: ["--no-rate-limits", "--club", "Fenland Wargamers", ...flags] });
  const read = (server, token) => succeeds(call(server, "GET", "club", { token }));

  it("is off unless the host turns it on, and is behind any passphrase", async (t) => {
    await assertRefused(call(await serverForTest(t), "GET", "club"), 404, "not_found", /--club/);
    const server = await clubServer(t, "--passphrase", "pike");
    await assertRefused(call(server, "GET", "club"), 403, "forbidden");
    await assertRefused(
      call(server, "POST", "club/pairings", { body: { scenario: "louisbourg", players: {} } }),
      403,
      "forbidden",
    );
    await assertRefused(
      (await Device.ofNewPlayer(server, "A")).try("PUT", "", { in_club: true }),
      403,
      "forbidden",
    );
    assert.equal((await read(server, "Pike")).name, "Fenland Wargamers");
  });

  it("follows a listed game from challenge to result, and shows no other", async (t) => {
    const server = await clubServer(t);
    await createGame(server);
    await (await startGame(server)).french.post("resign");
    const american = await createGame(server, { listed: true });
    const counts = async () => {
      const { open, playing, results } = await read(server);
      return [open.length, playing.length, results.length];
    };
    assert.deepEqual(await counts(), [1, 0, 0]);
    const [{ invite, side }] = (await read(server)).open;
    const terms = await succeeds(call(server, "GET", "invite", { token: invite }));
    assert.deepEqual([side, terms.listed, terms.options.suggestions], ["french", true, "off"]);
    const french = await accept(server, invite, "Benoît");
    await assertRefused(
      call(server, "POST", "join", { body: { invite: american.invite, name: "Late" } }),
      409,
      "invite_used",
    );
    await assertRefused(french.try("GET", "seat/suggestion"), 403, "forbidden");
    await french.order("deploy Karrer at Flat Point");
    assert.deepEqual(await counts(), [0, 1, 0]);
    const gallery = new Seat(server, { token: (await read(server)).playing[0].watch });
    assert.deepEqual(await gallery.view(), await (await french.spectator()).view());
    await american.post("resign");
    await server.restart();
    assert.deepEqual(await counts(), [0, 0, 1]);
    assert.equal((await read(server)).results[0].outcome.winner, "french");
  });

  it("rates players by the games that count, whatever they call themselves", async (t) => {
    const server = await clubServer(t);
    const [abigail, ben] = [
      await Device.ofNewPlayer(server, "Abigail"),
      await Device.ofNewPlayer(server, "Ben"),
    ];
    const game = async (request, second = ben) => {
      const seats = await startGame(server, { listed: true, ...request });
      await abigail.send("POST", "/seats", { token: seats.american.token });
      await second.send("POST", "/seats", { token: seats.french.token });
      await seats.french.order("hold");
      return seats;
    };
    await (await game({ name: "Abby" })).french.post("resign");
    for (const seat of Object.values(await game()))
      await seat.post("offer", { offer: "draw", agree: true });
    await (await game({ options: { suggestions: "on" } })).american.post("resign");
    await (await game({}, abigail)).american.post("resign");
    await (
      await createGame(server, {
        listed: true,
        opponent: "computer",
        options: { suggestions: "off" },
      })
    ).post("resign");
    // A win between equals is worth 16, and a draw from 32 ahead gives back 1.47.
    assert.deepEqual(
      (await read(server)).standings.map(({ name, played, won, drawn, lost, rating }) => [
        name,
        played,
        won,
        drawn,
        lost,
        rating,
      ]),
      [
        ["Abigail", 2, 1, 1, 0, 1515],
        ["Benoît", 2, 0, 1, 1, 1485],
      ],
    );
  });

  it("rates only a game that its two people played throughout", async (t) => {
    const server = await clubServer(t);
    const rated = async (seat) => {
      await seat.post("resign");
      const { results, standings } = await read(server);
      return [results.find(({ game }) => game === seat.game).counts, standings.length];
    };
    const start = () => umpiredGame(server, { listed: true });
    assert.deepEqual(await rated((await start()).french), [false, 0], "before any order");

    const helped = await start();
    const { member } = await recruit(helped.french, "Helper");
    await helped.french.order("hold");
    await succeeds(helped.french.try("DELETE", `seat/team/${member}`));
    assert.equal((await read(server)).playing[0].counts, true, "a team is a secret");
    assert.deepEqual(await rated(helped.american), [false, 0], "with a teammate who has gone");

    const handed = await start();
    await handed.french.order("hold");
    const { invite } = await handed.umpire.post("handover", { side: "french", to: "newcomer" });
    assert.deepEqual(await rated(await accept(server, invite, "New")), [false, 0], "handed over");

    const fair = await start();
    const unused = await fair.french.post("team");
    await succeeds(fair.french.try("DELETE", `seat/team/${unused.member}`));
    await fair.french.order("hold");
    assert.deepEqual(await rated(fair.american), [true, 2]);
  });

  it("keeps a result, though its two players become one or one takes in the other’s seat", async (t) => {
    const server = await clubServer(t);
    const [first, second] = [
      await startGame(server, { listed: true }),
      await startGame(server, { listed: true }),
    ];
    const abigail = await Device.ofNewPlayer(server, "Abigail", first.american, second.american);
    const ben = await Device.ofNewPlayer(server, "Ben", first.french);
    for (const { french } of [first, second]) {
      await french.order("hold");
      await french.post("resign");
    }
    const { standings } = await read(server);
    assert.deepEqual(
      standings.map(({ played }) => played),
      [2, 1, 1],
    );
    await abigail.another({ former: ben.key });
    await abigail.send("POST", "/seats", { token: second.french.token });
    assert.deepEqual((await read(server)).standings, standings);
  });

  it("tells the one who accepted, and the organiser, when a paired member erases herself", async (t) => {
    const server = await clubServer(t);
    const [one, other] = [
      await Device.ofNewPlayer(server, "Sam"),
      await Device.ofNewPlayer(server, "Sam"),
    ];
    for (const device of [one, other]) await device.send("PUT", "", { in_club: true });
    const [american, french] = [await one.home(), await other.home()];
    const tags = (await read(server)).members.map(({ tag }) => tag);
    assert.deepEqual(tags.sort(), [american.tag, french.tag].sort());
    assert.notEqual(american.tag, french.tag);
    const body = { scenario: "louisbourg", players: { american: american.id, french: french.id } };
    const paired = await succeeds(call(server, "POST", "club/pairings", { body }));
    const waiting = await accept(server, (await one.open(paired)).invite, "Sam");
    const [{ players }] = (await read(server)).pairings;
    assert.deepEqual([players.american.open, players.french.open], [undefined, true]);
    await other.send("DELETE", "");
    const seen = [
      await waiting.view(),
      await one.entryFor(paired),
      ...(await read(server)).pairings,
    ];
    assert.deepEqual(
      seen.map(({ declined }) => declined),
      [["Sam"], ["Sam"], ["Sam"]],
    );
  });

  it("lets an organiser pair two members, and gives the organiser neither seat", async (t) => {
    const server = await clubServer(t);
    const devices = {
      american: await Device.ofNewPlayer(server, "Abigail"),
      french: await Device.ofNewPlayer(server, "Benoît"),
    };
    const players = {
      american: (await devices.american.home()).id,
      french: (await devices.french.home()).id,
    };
    const pair = (body) =>
      call(server, "POST", "club/pairings", { body: { scenario: "louisbourg", players, ...body } });
    await assertRefused(pair(), 400, "bad_request", /not a member/);
    for (const device of Object.values(devices)) await device.send("PUT", "", { in_club: true });
    await assertRefused(
      pair({ players: { ...players, french: players.american } }),
      400,
      "bad_request",
      /different/,
    );
    const claim = randomUUID();
    const paired = await succeeds(pair({ claim }));
    assert.deepEqual([paired.invites, await succeeds(pair({ claim }))], [{}, paired]);
    assert.deepEqual((await read(server)).open, []);
    const seats = {};
    for (const [side, device] of Object.entries(devices)) {
      const { invited, your_turn: isDue, opponents } = await device.entryFor(paired);
      assert.deepEqual([invited, isDue, opponents.length], [true, true, 1]);
      seats[side] = await accept(
        server,
        (await device.open(paired)).invite,
        (await device.home()).name,
      );
    }
    const declined = await succeeds(pair());
    const waiting = await accept(server, (await devices.american.open(declined)).invite, "Abigail");
    await devices.french.send("DELETE", `/games/${(await devices.french.entryFor(declined)).id}`);
    const { log, players: left } = await waiting.view();
    assert.deepEqual(
      [log.at(-1).text, Object.keys(left)],
      ["Benoît declines the pairing.", ["american"]],
    );
    await play(seats, "french: hold");
    await (await devices.american.open(paired)).post("resign");
    assert.deepEqual(
      (await read(server)).standings.map(({ player }) => player),
      [players.french, players.american],
    );
  });
});
