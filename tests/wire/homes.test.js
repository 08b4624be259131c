import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { storedCampaign, upload } from "../support/campaigns.js";
import {
  assertRefused,
  call,
  createGame,
  play,
  Seat,
  startGame,
  succeeds,
} from "../support/client.js";
import { mailingServerForSuite, serverForSuite, serverForTest } from "../support/fixtures.js";
import { Device } from "../support/homes.js";
import { replyTo } from "../support/mail-programs.js";
import { linkIn } from "../support/mail-servers.js";
import { recruit, umpiredCampaign } from "../support/people.js";
import { eventually } from "../support/server.js";

const isShut = (pending) => assertRefused(pending, 401, "unauthorized");
const gamesOf = async (device, query) => (await device.home(query)).games.map(({ game }) => game);

describe("a player’s home", () => {
  const server = serverForSuite();
  const link = (code) => call(server, "POST", "devices", { body: { code } });

  it("lists each game with its opponent, turn and deadline, and those that wait come first", async () => {
    const waiting = await startGame(server, { options: { deadline: "2d" } });
    const due = await startGame(server, { options: { deadline: "1d" } });
    const unjoined = await createGame(server, { scenario: "lexington", side: "rebel" });
    await play(due, "french: hold", "american: land flat-point", "french: hold");
    const device = await Device.ofNewPlayer(
      server,
      "Abigail",
      unjoined,
      waiting.american,
      due.american,
      due.american,
    );
    await server.restart();
    const { name, games } = await device.home();
    assert.deepEqual([name, games.length], ["Abigail", 3]);
    const {
      game,
      scenario,
      side,
      title,
      status,
      your_turn: isDue,
      opponents,
      turn,
      deadline,
    } = games[0];
    assert.deepEqual(
      [game, scenario, side, title, status, isDue, opponents, turn],
      [
        due.american.game,
        "louisbourg",
        "american",
        "Louisbourg 1745",
        "playing",
        true,
        ["Benoît"],
        2,
      ],
    );
    assert.ok(Math.abs(Date.parse(deadline) - Date.now() - 86_400_000) < 3_600_000);
    assert.equal((await device.entryFor(waiting.american)).your_turn, false);
    assert.equal((await device.entryFor(unjoined)).status, "inviting");
  });

  it("holds an umpire’s seat and a member’s, and no spectator’s link or invite", async () => {
    const { umpire, blue } = await umpiredCampaign(server);
    const member = await recruit(blue, "Maud", ["Levy"]);
    const device = await Device.ofNewPlayer(server, "Maud", umpire, member);
    const roles = [];
    for (const { id } of (await device.home()).games)
      roles.push((await new Seat(server, await device.send("POST", `/games/${id}`)).view()).role);
    assert.deepEqual(roles.sort(), ["member", "umpire"]);
    await assertRefused(
      device.try("POST", "/seats", { token: (await blue.spectator()).token }),
      403,
      "forbidden",
    );
    await isShut(device.try("POST", "/seats", { token: (await createGame(server)).invite }));
  });

  it("links a device by a code that works once, however it is typed", async () => {
    const { french } = await startGame(server);
    const campaign = await upload(server, storedCampaign("two-fords"));
    const desk = await Device.ofNewPlayer(server, "Benoît", french);
    await desk.send("POST", "/campaigns", { scenario: campaign.scenario, key: campaign.key });
    const stale = await desk.send("POST", "/devices", {});
    const { code, link: url } = await desk.send("POST", "/devices", {});
    assert.equal(url, `${server.url}/#/device/${code}`);
    await isShut(link(stale.code));
    const phone = await Device.linkedBy(
      server,
      ` ${code.toLowerCase().replaceAll("-", " ").replaceAll("0", "o")}.`,
    );
    await isShut(link(code));
    await (await phone.open(french)).order("hold");
    assert.equal((await french.view()).prompt.step, 2);
    const { key } = await phone.send("POST", `/campaigns/${campaign.scenario}`);
    await succeeds(call(server, "GET", `campaigns/${campaign.scenario}`, { token: key }));
    await desk.revoke(phone);
    await isShut(call(server, "GET", `campaigns/${campaign.scenario}`, { token: key }));
  });

  it("brings along the games of a device that had a player of its own", async () => {
    const [first, second] = [await createGame(server), await createGame(server)];
    const desk = await Device.ofNewPlayer(server, "Abigail", first);
    const before = await Device.ofNewPlayer(server, "Abby", second);
    const phone = await desk.another({ former: before.key });
    for (const device of [desk, phone])
      assert.deepEqual((await gamesOf(device)).sort(), [first.game, second.game].sort());
    await isShut(before.try("GET", ""));
    await second.view();
  });

  it("revokes a device with its tokens, its sockets and its code, and no other’s", async () => {
    const { french } = await startGame(server);
    const desk = await Device.ofNewPlayer(server, "Benoît", french);
    const phone = await desk.another();
    const onPhone = await phone.open(french);
    const socket = await onPhone.connect();
    const { code } = await phone.send("POST", "/recovery", {});
    const stranger = await Device.ofNewPlayer(server, "Stranger");
    await assertRefused(
      stranger.try("DELETE", `/devices/${(await desk.home()).devices[1].id}`),
      404,
      "not_found",
    );
    await desk.revoke(phone);
    await socket.closed();
    for (const pending of [phone.try("GET", ""), onPhone.try("GET", "seat"), link(code)])
      await isShut(pending);
    await french.order("hold");
    assert.equal((await desk.home()).devices.length, 1);
  });

  it("is not reached from a seat’s link, which can be taken back", async () => {
    const [given, kept] = [await createGame(server), await createGame(server)];
    const owner = await Device.ofNewPlayer(server, "Abigail", given, kept);
    await isShut(call(server, "GET", "me", { token: given.token }));
    await isShut(call(server, "GET", "seat", { token: owner.key }));
    const friend = await Device.ofNewPlayer(server, "Friend", given);
    assert.deepEqual(await gamesOf(friend), [given.game]);
    await assertRefused(
      friend.try("POST", `/games/${(await owner.entryFor(kept)).id}`),
      404,
      "not_found",
    );
    const { id } = await friend.entryFor(given);
    const { token } = await given.post("link");
    assert.deepEqual(await gamesOf(friend), []);
    await assertRefused(friend.try("POST", `/games/${id}`), 404, "not_found");
    await owner.send("POST", "/seats", { token });
    assert.equal((await gamesOf(owner)).length, 2);
  });

  it("comes back by a recovery link, until another is made", async () => {
    const desk = await Device.ofNewPlayer(server, "Abigail");
    const { link: saved } = await desk.send("POST", "/recovery", {});
    const later = await createGame(server);
    await desk.send("POST", "/seats", { token: later.token });
    for (let uses = 0; uses < 2; uses++)
      assert.deepEqual(await gamesOf(await Device.linkedBy(server, saved)), [later.game]);
    const found = await Device.linkedBy(server, saved);
    await found.revoke(desk);
    await Device.linkedBy(server, saved);
    await found.send("POST", "/recovery", {});
    await isShut(link(saved));
  });

  it("names a game for one player, and puts it away once it is over", async () => {
    const { american, french } = await startGame(server);
    const [own, other] = [
      await Device.ofNewPlayer(server, "A", american),
      await Device.ofNewPlayer(server, "B", french),
    ];
    const path = `/games/${(await own.entryFor(american)).id}`;
    await own.send("PUT", path, { title: " The <b>grudge</b> match " });
    assert.equal((await own.entryFor(american)).title, "The <b>grudge</b> match");
    assert.equal((await other.entryFor(french)).title, "Louisbourg 1745");
    await assertRefused(own.try("PUT", path, { put_away: true }), 409, "not_finished");
    await french.post("resign");
    await own.send("PUT", path, { put_away: true });
    assert.deepEqual(
      [await gamesOf(own), await gamesOf(own, "?put_away=1"), await gamesOf(other)],
      [[], [american.game], [french.game]],
    );
  });

  it("cancels a game only while nobody has joined", async () => {
    const seat = await createGame(server);
    const device = await Device.ofNewPlayer(server, "Abigail", seat);
    await assertRefused((await seat.spectator()).try("DELETE", "seat"), 403, "forbidden");
    await succeeds(seat.try("DELETE", "seat"));
    await isShut(call(server, "POST", "join", { body: { invite: seat.invite, name: "Late" } }));
    assert.deepEqual(await gamesOf(device), []);
    await assertRefused(
      (await startGame(server)).american.try("DELETE", "seat"),
      409,
      "invite_used",
    );
  });

  it("keeps keys and codes out of the database and the log", async () => {
    const desk = await Device.ofNewPlayer(server, "Abigail", await createGame(server));
    const secrets = [desk.key, (await desk.another()).key];
    for (const path of ["/devices", "/recovery"])
      secrets.push((await desk.send("POST", path, {})).code);
    const files = readdirSync(server.data).filter((name) => name.startsWith("games.db"));
    const kept =
      server.log + files.map((name) => readFileSync(join(server.data, name), "latin1")).join("");
    assert.ok(kept.includes((await desk.home()).id));
    assert.deepEqual(
      secrets.filter((secret) => kept.includes(secret)),
      [],
    );
  });

  it("slows a guesser, and not a player at the same address", async (t) => {
    const limited = await serverForTest(t, { flags: [] });
    const device = await Device.ofNewPlayer(limited, "Abigail");
    const guess = (n) =>
      n % 2
        ? call(limited, "GET", "me", { token: `guess${n}` })
        : call(limited, "POST", "devices", { body: { code: `guess${n}` } });
    let guesses = 0;
    while (guesses < 200 && (await guess(guesses)).status === 401) guesses++;
    assert.ok(guesses >= 60 && guesses < 200, `${guesses} guesses`);
    await device.home();
  });
});

describe("a player’s mail address", () => {
  const server = mailingServerForSuite();

  async function confirmed(device, address) {
    const inbox = server.post.inboxOf(address);
    await device.send("PUT", "/email", { address });
    const key = linkIn(await inbox.next(), "confirm")
      .split("/")
      .at(-1);
    await succeeds(call(server, "POST", "mail/confirm", { body: { key } }));
    return inbox;
  }

  it("is confirmed once for all games, old and new, and no seat can change it", async () => {
    const [old, later] = [await startGame(server), await startGame(server)];
    const device = await Device.ofNewPlayer(server, "Benoît", old.french);
    const inbox = await confirmed(device, "all@club.test");
    assert.match((await inbox.next()).text, /deploy/);
    await device.send("POST", "/seats", { token: later.french.token });
    assert.match((await inbox.next()).text, /deploy/);
    await succeeds(old.french.try("PUT", "seat/email", { address: "" }));
    assert.equal((await device.home()).notices.address, "all@club.test");
    assert.equal((await later.french.view()).notices.address, "all@club.test");
  });

  it("can be confirmed or declined by a reply", async () => {
    const device = await Device.ofNewPlayer(server, "Benoît");
    for (const [address, reply, result] of [
      ["no@club.test", "No thanks", null],
      ["yes@club.test", "Yes please", "yes@club.test"],
    ]) {
      const inbox = server.post.inboxOf(address);
      await device.send("PUT", "/email", { address });
      await server.post.deliver(replyTo(await inbox.next(), reply));
      await eventually(async () => !(await device.home()).notices.pending_address);
      assert.equal((await device.home()).notices.address, result);
    }
  });

  it("brings back the whole home, which a seat’s own address does not", async () => {
    const { american } = await startGame(server);
    const lent = (await startGame(server)).french;
    const inbox = await confirmed(
      await Device.ofNewPlayer(server, "Abigail", american, lent),
      "lost@club.test",
    );
    await inbox.next();
    const borrower = await server.post.subscribe(lent, "borrower@club.test");
    for (const { address } of [inbox, borrower])
      await succeeds(call(server, "POST", "mail/links", { body: { address } }));
    assert.doesNotMatch((await borrower.next()).text, /#\/device\//);
    const code = linkIn(await inbox.next(), "device");
    assert.equal((await gamesOf(await Device.linkedBy(server, code))).length, 2);
    await isShut(call(server, "POST", "devices", { body: { code } }));
  });

  it("is erased with the devices, and the games go on", async () => {
    const { american, french } = await startGame(server);
    const campaign = await upload(server, storedCampaign("two-fords"));
    const desk = await Device.ofNewPlayer(server, "Benoît", french);
    await desk.send("POST", "/campaigns", { scenario: campaign.scenario, key: campaign.key });
    const { key } = await desk.send("POST", `/campaigns/${campaign.scenario}`);
    await (await confirmed(desk, "erase-me@club.test")).next();
    const phone = await desk.another({ label: "A phone to erase" });
    const onPhone = await phone.open(french);
    await desk.send("DELETE", "");
    for (const pending of [desk.try("GET", ""), phone.try("GET", ""), onPhone.try("GET", "seat")])
      await isShut(pending);
    assert.equal((await french.view()).notices.address, null);
    await play({ american, french }, "french: hold", "american: land flat-point");
    await succeeds(call(server, "GET", `campaigns/${campaign.scenario}`, { token: key }));
    await server.restart();
    assert.doesNotMatch(
      readFileSync(join(server.data, "games.db"), "latin1"),
      /erase-me@|A phone to erase/,
    );
  });
});
