import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { upload } from "../support/campaigns.js";
import { assertRefused, call, createGame, Seat, startGame, succeeds } from "../support/client.js";
import { mailingServerForSuite, serverForSuite, serverForTest } from "../support/fixtures.js";
import { Device } from "../support/homes.js";
import { linkIn } from "../support/mail-servers.js";
import { accept, fords, logOf, recruit } from "../support/people.js";
import { eventually, runCommand, temporaryFolder } from "../support/server.js";

const isDead = (seat) => assertRefused(seat.try("GET", "seat"), 401, "unauthorized");
const isUnlinked = (device) => assertRefused(device.try("GET", ""), 401, "unauthorized");
const relinked = async (seat) => new Seat(seat.server, await seat.post("link"));
const tryToJoin = (server, invite) => call(server, "POST", "join", { body: { invite, name: "X" } });

/** Abigail has the Americans, and has lent a second device, on which the seat is open. */
async function lending(server) {
  const { american, french } = await startGame(server);
  const owner = await Device.ofNewPlayer(server, "Abigail", american);
  const lent = await owner.another({ label: "Tablet" });
  return { american, french, owner, lent, borrowed: await lent.open(american) };
}

describe("revoking a device", () => {
  const server = serverForSuite();

  it("ends the invites and spectators’ links that were made on it", async () => {
    const { american, owner, lent, borrowed } = await lending(server);
    const [{ invite }, watcher] = [await borrowed.post("team"), await borrowed.spectator()];
    const [own, socket] = [await american.spectator(), await watcher.connect()];
    await owner.revoke(lent);
    await assertRefused(tryToJoin(server, invite), 401, "unauthorized");
    await isDead(watcher);
    await socket.closed();
    await own.view();
    assert.equal((await american.view()).team[1].uninvited, true);
  });

  it("closes a socket that was opened before its link was taken home, and no other", async () => {
    const { american, french } = await startGame(server);
    const [taken, other] = [await american.connect(), await french.connect()];
    const first = await Device.ofNewPlayer(server, "Abigail", american);
    await (await first.another()).revoke(first);
    await taken.closed();
    assert.equal((await other.ask({ type: "ping" })).type, "pong");
  });

  it("puts out whoever joined the team through it, and says so first", async () => {
    const { american, owner, lent, borrowed } = await lending(server);
    const [spy, friend] = [await recruit(borrowed, "Spy"), await recruit(american, "Friend")];
    const spysHome = await Device.ofNewPlayer(server, "Spy", spy);
    const again = await relinked(await spysHome.open(american));
    assert.deepEqual((await owner.home()).devices[1].made, [{ kind: "teammate", name: "Spy" }]);
    await owner.revoke(lent);
    await server.restart();
    await isDead(again);
    const view = await friend.view();
    assert.deepEqual(
      view.team.map(({ name }) => name),
      ["Abigail", "Friend"],
    );
    assert.match(logOf(view), /Spy is out of the team/);
  });

  it("does not give the owner the seat of a teammate who has replaced his own link", async () => {
    const { owner, borrowed } = await lending(server);
    const teammate = await relinked(await recruit(borrowed, "Friend"));
    await owner.send("DELETE", `/devices/${(await owner.home()).devices[1].id}?keep=1`);
    await teammate.view();
    assert.equal((await owner.home()).games.length, 1);
  });

  it("takes the seat out of each home that it was passed on to", async () => {
    const { american, owner, lent, borrowed } = await lending(server);
    const second = await Device.ofNewPlayer(server, "Second", borrowed);
    const third = await Device.ofNewPlayer(server, "Third", await second.open(american));
    const passedOn = await third.open(american);
    await owner.revoke(lent);
    await isDead(passedOn);
    for (const home of [second, third]) assert.equal(await home.entryFor(american), undefined);
    await (await owner.open(american)).view();
  });

  it("does the same for a campaign", async () => {
    const { owner, lent } = await lending(server);
    const { scenario, key } = await upload(server, fords());
    await owner.send("POST", "/campaigns", { scenario, key });
    const keyOf = async (device) => (await device.send("POST", `/campaigns/${scenario}`)).key;
    const other = await Device.ofNewPlayer(server, "Other");
    await other.send("POST", "/campaigns", { scenario, key: await keyOf(lent) });
    const token = await keyOf(other);
    await owner.revoke(lent);
    const read = (bearer) => call(server, "GET", `campaigns/${scenario}`, { token: bearer });
    await assertRefused(read(token), 401, "unauthorized");
    assert.deepEqual((await other.home()).campaigns, []);
    await succeeds(read(await keyOf(owner)));
  });

  it("ends a link that was replaced on it, and gives the owner the seat back", async () => {
    const { american, owner, lent, borrowed } = await lending(server);
    const stolen = await relinked(await relinked(borrowed));
    const thief = await Device.ofNewPlayer(server, "Thief", stolen);
    assert.equal(await owner.entryFor(american), undefined);
    await owner.revoke(lent);
    await isDead(stolen);
    assert.equal(await thief.entryFor(american), undefined);
    assert.equal((await (await owner.open(american)).view()).role, "commander");
  });

  it("does the same for a rematch that was begun on it", async () => {
    const { owner, lent, borrowed } = await lending(server);
    await borrowed.post("resign");
    const rematch = new Seat(server, await borrowed.post("rematch"));
    await owner.revoke(lent);
    await isDead(rematch);
    assert.equal((await (await owner.open(rematch)).view()).side, "french");
  });

  it("ends the devices that were linked from it, but never the one that asks", async () => {
    const { owner, lent } = await lending(server);
    const phone = await lent.another({ label: "Phone" });
    const laptop = await phone.another({ label: "Laptop" });
    await phone.send("POST", "/recovery", {});
    assert.deepEqual((await owner.home()).devices[1].made, [
      { kind: "recovery_link", name: "" },
      { kind: "device", name: "Phone" },
      { kind: "device", name: "Laptop" },
    ]);
    await laptop.revoke(owner);
    for (const device of [owner, lent, phone]) await isUnlinked(device);
    const { devices, games, has_recovery_link: recovers } = await laptop.home();
    assert.deepEqual([devices.length, games.length, recovers], [1, 1, false]);
  });

  it("can be done though the borrower has linked it to a player of his own", async () => {
    const { american, owner, lent, borrowed } = await lending(server);
    const thief = await Device.ofNewPlayer(server, "Thief");
    await thief.another({ former: lent.key });
    const taken = await thief.open(american);
    await owner.send("DELETE", `/devices/${(await owner.home()).devices[1].id}`);
    for (const seat of [taken, borrowed]) await isDead(seat);
    assert.equal(await thief.entryFor(american), undefined);
  });

  it("ends only its own keys if nobody else has used it", async () => {
    const { owner, lent, borrowed } = await lending(server);
    const [teammate, phone] = [await recruit(borrowed, "Friend"), await lent.another()];
    await owner.send("DELETE", `/devices/${(await owner.home()).devices[1].id}?keep=1`);
    await isDead(borrowed);
    await teammate.view();
    await phone.home();
  });

  it("leaves an opponent in the seat that he was invited to from it", async () => {
    const american = await createGame(server);
    const owner = await Device.ofNewPlayer(server, "Abigail", american);
    const lent = await owner.another();
    const { invite } = await (await lent.open(american)).post("invite");
    const french = await accept(server, invite, "Benoît");
    await owner.revoke(lent);
    await french.order("hold");
  });
});

describe("revoking a device that was given an address", () => {
  const server = mailingServerForSuite();

  async function confirmByLink(device, address) {
    const inbox = server.post.inboxOf(address);
    await device.send("PUT", "/email", { address });
    const key = linkIn(await inbox.next(), "confirm").replace(/.*\//, "");
    await succeeds(call(server, "POST", "mail/confirm", { body: { key } }));
  }

  it("ends a seat’s address and its mailed links, and the owner’s own comes back", async () => {
    const { american, owner, lent, borrowed } = await lending(server);
    await confirmByLink(owner, "owner@club.test");
    const inbox = await server.post.subscribe(borrowed, "borrower@club.test");
    const mailed = new Seat(server, { token: linkIn(inbox.latest, "seat").replace(/.*\//, "") });
    await mailed.view();
    await owner.revoke(lent);
    await isDead(mailed);
    assert.equal((await american.view()).notices.address, "owner@club.test");
  });

  it("ends one that was set for all the player’s games", async () => {
    const { american, owner, lent } = await lending(server);
    await confirmByLink(lent, "every@club.test");
    assert.deepEqual((await owner.home()).devices[1].made, [
      { kind: "address", name: "every@club.test" },
    ]);
    await owner.revoke(lent);
    assert.equal((await owner.home()).notices.address, null);
    assert.equal((await american.view()).notices.address, null);
  });
});

describe("a restore", () => {
  function backUp(server) {
    const file = join(temporaryFolder(), "copy.db");
    assert.equal(runCommand(["backup", file, "--data", server.data]).status, 0);
    return file;
  }

  async function restore(server, file, meanwhile = () => {}) {
    await server.stop();
    meanwhile();
    const { status, stdout, stderr } = runCommand(["restore", file, "--data", server.data]);
    assert.equal(status, 0, stderr);
    await server.start();
    return stdout;
  }

  it("takes the games back, but not a replaced link or a revoked device", async (t) => {
    const server = await serverForTest(t);
    const { american, french, owner, lent, borrowed } = await lending(server);
    const spy = await recruit(borrowed, "Spy");
    const file = backUp(server);
    await french.order("hold");
    const renewed = await relinked(french);
    await owner.revoke(lent);
    const phone = await owner.another();
    for (let times = 0; times < 2; times++) {
      await restore(server, file);
      for (const seat of [french, borrowed, spy]) await isDead(seat);
      await isUnlinked(lent);
      assert.equal((await renewed.view()).prompt.step, 1);
      assert.deepEqual((await (await phone.open(american)).view()).team, undefined);
    }
  });

  it("nor those of a game that was deleted afterwards", async (t) => {
    const server = await serverForTest(t);
    const [waiting, { american, french }] = [await createGame(server), await startGame(server)];
    const file = backUp(server);
    await succeeds(waiting.try("DELETE", "seat/invite"));
    await succeeds(waiting.try("DELETE", "seat"));
    const { game } = await (await relinked(french)).view();
    assert.equal(runCommand(["delete", game, "--data", server.data]).status, 0);
    for (let times = 0; times < 2; times++) {
      await restore(server, file);
      await assertRefused(tryToJoin(server, waiting.invite), 401, "unauthorized");
      await isDead(french);
      for (const seat of [waiting, american]) await seat.view();
    }
  });

  it("nor a withdrawn invite, an old recovery link, an erased player or a public file", async (t) => {
    const server = await serverForTest(t);
    const waiting = await createGame(server);
    const [owner, erased] = [
      await Device.ofNewPlayer(server, "A"),
      await Device.ofNewPlayer(server, "B"),
    ];
    const recovery = async () => (await owner.send("POST", "/recovery", {})).code;
    const old = await recovery();
    const { scenario, key } = await upload(server, fords());
    const publish = (is) =>
      succeeds(call(server, "PUT", `campaigns/${scenario}`, { token: key, body: { public: is } }));
    await publish(true);
    const file = backUp(server);
    await succeeds(waiting.try("DELETE", "seat/invite"));
    const fresh = await recovery();
    await erased.send("DELETE", "");
    await publish(false);
    await restore(server, file);
    await assertRefused(tryToJoin(server, waiting.invite), 401, "unauthorized", /withdrawn/);
    await assertRefused(
      call(server, "POST", "devices", { body: { code: old } }),
      401,
      "unauthorized",
    );
    await Device.linkedBy(server, fresh);
    await isUnlinked(erased);
    await assertRefused(call(server, "GET", `campaigns/${scenario}`), 401, "unauthorized");
  });

  it("does so though the game that was played last has been cancelled since", async (t) => {
    const server = await serverForTest(t);
    const { french } = await startGame(server);
    const renewed = await relinked(french);
    const owner = await Device.ofNewPlayer(server, "A", renewed);
    const second = Math.floor(Date.now() / 1000);
    await eventually(() => Math.floor(Date.now() / 1000) > second);
    const last = await createGame(server);
    const file = backUp(server);
    await succeeds(last.try("DELETE", "seat"));
    const phone = await owner.another();
    await restore(server, file);
    await (await phone.open(french)).view();
  });

  it("does not bring back a link that became a device’s after the backup", async (t) => {
    const server = await serverForTest(t);
    const { french } = await startGame(server);
    const file = backUp(server);
    const first = await Device.ofNewPlayer(server, "A", french);
    await (await first.another()).revoke(first);
    await restore(server, file);
    await isDead(french);
  });

  it("onto another server takes nothing of that one’s, and loses no key", async (t) => {
    const [first, second] = [await serverForTest(t), await serverForTest(t)];
    const { american, lent } = await lending(first);
    const file = backUp(first);
    const stranger = (await lending(second)).owner;
    await restore(second, file);
    await (await new Device(second, lent.key).open(american)).view();
    await isUnlinked(stranger);
  });

  it("goes ahead if the database that it replaces cannot be read, and says what that means", async (t) => {
    const server = await serverForTest(t);
    const { french } = await startGame(server);
    const ruin = () => writeFileSync(join(server.data, "games.db"), "x".repeat(8192));
    assert.match(await restore(server, backUp(server), ruin), /could not be read.*revoke them/);
    await french.view();
  });
});
