// The real program, linked to a game that goes wrong on purpose: see tests/tools/faulty_catalogue.cpp.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFileSync, copyFileSync, readFileSync, rmSync } from "node:fs";
import { getPriority } from "node:os";
import { join } from "node:path";
import { describe, it } from "node:test";
import { upload } from "../support/campaigns.js";
import { assertRefused, call, play, Seat, startGame, succeeds } from "../support/client.js";
import { serverForTest } from "../support/fixtures.js";
import { Device } from "../support/homes.js";
import { MailServers } from "../support/mail-servers.js";
import { eventually, faultyProgram as program, temporaryFolder } from "../support/server.js";

const causes = {
  bounds: "a failed bounds check",
  // Other processors give 0, and carry on.
  ...(process.arch === "x64" && { division: "a division by zero" }),
  churn: "an endless loop",
  hoard: "a use of memory without end",
  recursion: "a bad pointer or endless recursion",
  pointer: "a bad pointer or endless recursion",
};

const faultyServer = (t, more) => serverForTest(t, { program, hasFaults: true, ...more });
const faulty = (fault, site, more) => ({
  scenario: "faulty",
  side: "red",
  options: { fault, site, ...more },
});
const host = (server, ...args) =>
  spawnSync(program, [...args, "--data", server.data], { encoding: "utf8" });
const listed = (server, { game }) =>
  JSON.parse(host(server, "list", "--json").stdout).find((each) => each.game === game);
const faultsMet = (server) => server.log.match(/is set aside/g)?.length ?? 0;
const afresh = (server, count) => eventually(() => server.freshStarts >= count, "a fresh start");

/** As a client does, it asks again if it is cut off. It must never find the door shut. */
async function insist(request) {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (!["UND_ERR_SOCKET", "ECONNRESET", "EPIPE"].includes(error.cause?.code)) throw error;
    }
  }
}

const trip = (seat) =>
  insist(() => seat.try("POST", "seat/order", { id: "trip", step: 1, text: "trip" }));
const newGame = (server, request) => {
  const body = { side: "red", name: "A", opponent: "computer", claim: randomUUID(), ...request };
  return insist(() => call(server, "POST", "games", { body }));
};
const assertSetAside = (pending, words) => assertRefused(pending, 409, "game_suspended", words);

/** Each sets off the fault, and gives a seat in that game. */
const sites = {
  async resolve(server, fault, more) {
    const { red, blue } = await startGame(server, { ...faulty(fault, "resolve"), ...more });
    await blue.order("hold");
    await assertSetAside(trip(red));
    return red;
  },
  async computer(server, fault) {
    const red = new Seat(server, await succeeds(newGame(server, faulty(fault, "computer"))));
    await insist(() => red.try("POST", "seat/order", { id: "a", step: 1, text: "hold" }));
    return red;
  },
  async replay(server, fault) {
    const { red } = await startGame(server, faulty(fault, "replay"));
    await red.post("resign");
    await assertSetAside(insist(() => red.try("GET", "seat/history?as=umpire")));
    return red;
  },
  async preview(server, fault) {
    const { red } = await startGame(server, faulty(fault, "check"));
    await assertSetAside(insist(() => red.try("POST", "seat/preview", { step: 1, text: "trip" })));
    return red;
  },
  async suggestion(server, fault) {
    const seats = await startGame(server, faulty(fault, "computer"));
    await play(seats, "red: hold", "blue: hold");
    await assertSetAside(insist(() => seats.red.try("GET", "seat/suggestion")));
    return seats.red;
  },
  async home(server, fault) {
    const { red } = await startGame(server, faulty(fault, "load"));
    const device = await Device.ofNewPlayer(server, "Anne", red);
    assert.equal((await insist(() => device.entryFor(red))).status, "suspended");
    return red;
  },
  async club(server, fault) {
    const { red } = await startGame(server, { ...faulty(fault, "load"), listed: true });
    assert.deepEqual((await insist(() => call(server, "GET", "club"))).answer.playing, []);
    return red;
  },
};

/** Talks in another game until it is told to stop, and then finds each line there, once. */
function bystander(seat) {
  const said = [];
  let talks = true;
  const talking = (async () => {
    while (talks && said.length < 2000) {
      const line = { id: randomUUID(), text: `Line ${said.length}.` };
      await insist(() => seat.post("chat", line));
      said.push(line.text);
    }
  })();
  return async () => {
    talks = false;
    await talking;
    const heard = (await seat.view()).log.flatMap(({ text }) => text.match(/Line \d+\./) ?? []);
    assert.deepEqual(heard, said);
  };
}

describe("a fault in the rules", { concurrency: 2 }, () => {
  const caught = { exception: "an exception" };
  const { bounds, hoard, recursion } = causes;
  for (const [site, faults] of Object.entries({
    resolve: { ...causes, loop: causes.churn, ...caught, chatter: "a turn that never ends" },
    computer: { bounds, hoard, recursion, ...caught },
    replay: causes,
    preview: { bounds },
    suggestion: { hoard },
    home: { bounds },
    club: { bounds },
  })) {
    it(`stops one game, loses nothing, and is not met again: in ${site}`, async (t) => {
      const server = await faultyServer(t, { flags: ["--no-rate-limits", "--club", "Ours"] });
      const checkBystander = bystander((await startGame(server)).french);
      const stopped = [];
      let starts = 0;
      for (const [fault, cause] of Object.entries(faults)) {
        const seat = await sites[site](server, fault);
        if (!["exception", "chatter"].includes(fault)) await afresh(server, ++starts);
        await eventually(() => listed(server, seat).status === "suspended");
        assert.equal(listed(server, seat).fault, cause);
        stopped.push(seat);
      }
      await checkBystander();
      assert.doesNotMatch(server.log, /secret order/);
      // It is the same process to whatever started it, though the fault was on a humbler thread.
      assert.equal(getPriority(server.child.pid), getPriority());
      assert.equal(readFileSync(`/proc/${server.child.pid}/comm`, "utf8"), "faulty-orders\n");

      await server.kill();
      await server.start();
      for (const seat of stopped) {
        assert.equal((await insist(() => seat.view())).status, "suspended");
        await assertSetAside(trip(seat));
        await assertSetAside(insist(() => seat.try("GET", "seat/history")));
      }
      assert.deepEqual([faultsMet(server), server.freshStarts], [stopped.length, starts]);
    });
  }

  it("is laid to the game whose letter was being written", async (t) => {
    const post = await MailServers.start();
    t.after(() => post.stop());
    const server = await faultyServer(t, post.options);
    const { red } = await startGame(server, faulty("pointer", "letter"));
    const inbox = await post.subscribe(red, "red@club.test");
    assert.match(inbox.latest.text, /set aside/);
    assert.deepEqual([listed(server, red).fault, server.freshStarts], [causes.pointer, 1]);
    await server.stop();
  });

  it("closes others’ sockets once, even when an upgrade has replaced the program", async (t) => {
    const copy = join(temporaryFolder(), "faulty-orders");
    copyFileSync(program, copy);
    const server = await faultyServer(t, { program: copy });
    rmSync(copy);
    const { french } = await startGame(server);
    const socket = await french.connect();
    await french.order("hold");
    await sites.resolve(server, "pointer");
    await socket.closed();
    assert.equal((await french.connect()).view.prompt.step, (await french.view()).prompt.step);
  });

  it("is cleared by the host, with the sealed order kept and a whole new period", async (t) => {
    const server = await faultyServer(t);
    const seats = await startGame(server, faulty("bounds", "resolve", { deadline: "1h" }));
    const { game } = seats.red;
    assert.match(host(server, "resume", game).stderr, /not set aside/);
    await seats.blue.order("hold");
    await assertSetAside(trip(seats.red));
    const watching = await seats.blue.connect();
    assert.equal(watching.view.status, "suspended");
    assert.match(host(server, "list").stdout, /suspended.*set aside for a failed bounds check/);
    await seats.red.post("chat", { text: "I have told the host." });

    assert.equal(host(server, "resume", game).status, 0);
    await watching.until(() => watching.view.status === "playing");
    assert.equal(watching.view.sealed, "hold");
    assert.ok(Date.parse(watching.view.clocks.red.deadline) > Date.now() + 50 * 60_000);
    await assertSetAside(trip(seats.red));
    await server.stop();
    assert.equal(host(server, "resume", game).status, 0);
    await server.start();
    await insist(() => play(seats, "red: hold"));
    assert.equal((await seats.blue.view()).prompt.step, 2);
  });

  it("is tried again by another build, once", async (t) => {
    const server = await faultyServer(t);
    const broken = [await sites.home(server, "bounds"), await sites.home(server, "pointer")];
    const mended = await sites.resolve(server, "bounds");
    server.program = join(temporaryFolder(), "upgraded");
    copyFileSync(program, server.program);
    appendFileSync(server.program, "another build");
    await server.restart();
    await afresh(server, 5);
    await eventually(() => listed(server, mended).status === "playing");
    await insist(() => mended.order("hold"));
    await server.restart();
    for (const seat of broken) assert.equal((await insist(() => seat.view())).status, "suspended");
    assert.equal(server.freshStarts, 5);
  });

  it("that is only an exception refuses an order or a replay, and the game goes on", async (t) => {
    const server = await serverForTest(t, { program });
    const { red } = await startGame(server, faulty("exception", "check"));
    await assertRefused(trip(red), 422, "illegal_order", /another way/);
    await red.order("hold");
    const finished = await sites.replay(server, "exception");
    assert.equal((await finished.view()).status, "over");
    assert.equal(faultsMet(server), 0);
  });
});

describe("a stranger who has found a fault", { concurrency: 2 }, () => {
  const terms = async (server, file) => {
    const { scenario, key } = await upload(server, file);
    return { scenario, campaign_key: key };
  };

  it("in a campaign gets no third game of it, until the host says so", async (t) => {
    const server = await faultyServer(t);
    const campaign = await terms(server, {});
    const running = await startGame(server, { ...campaign, side: "red" });
    await sites.resolve(server, "bounds", campaign);
    await sites.resolve(server, "pointer", campaign);
    await server.restart();
    await assertSetAside(newGame(server, campaign), /campaign has twice met a fault/);
    await play(running, "red: hold", "blue: hold");
    await running.red.post("resign");
    await assertSetAside(running.red.try("POST", "seat/rematch", {}));
    assert.match(host(server, "campaigns").stdout, /set aside/);
    assert.equal(host(server, "resume", campaign.scenario).status, 0);
    assert.equal((await newGame(server, campaign)).status, 201);
  });

  it("in beginning a game, or in making a campaign’s rules, meets it twice at most", async (t) => {
    const server = await faultyServer(t);
    await assertSetAside(newGame(server, faulty("bounds", "start")));
    const campaign = await terms(server, { site: "start" });
    for (let again = 0; again < 2; again++) await assertSetAside(newGame(server, campaign));
    for (let again = 0; again < 2; again++) {
      const { scenario } = await terms(server, { site: "rules" });
      const page = insist(() => call(server, "GET", `scenarios/${scenario}`));
      await assertRefused(page, 404, "not_found", /twice stopped the server/);
    }
    const ownArmies = { scenario: "faulty", definition: { site: "file" } };
    await assertRefused(newGame(server, ownArmies), 400, "bad_request", /met a fault/);
    await afresh(server, 6);
    assert.equal(server.freshStarts, 6);
  });

  it("anywhere else is turned away after ten, and others are not", async (t) => {
    const server = await faultyServer(t, { flags: ["--trusted-proxy", "127.0.0.1"] });
    const from = (address, request) => {
      const body = { name: "A", opponent: "computer", ...request };
      const headers = { "X-Forwarded-For": address };
      return insist(() => call(server, "POST", "games", { body, headers }));
    };
    const trap = faulty("bounds", "start");
    await assertRefused(from("192.0.2.1", trap), 429, "rate_limited", /made the server fail/);
    await afresh(server, 10);
    assert.equal(server.freshStarts, 10);
    const harmless = { scenario: "louisbourg", side: "french" };
    assert.equal((await from("192.0.2.2", harmless)).status, 201);
    await assertRefused(from("192.0.2.2", trap), 429, "rate_limited");
    await assertRefused(from("192.0.2.3", trap), 429, "rate_limited");
    await assertRefused(from("192.0.2.4", harmless), 429, "rate_limited", /no new game for now/);
  });
});

describe("a fault that belongs to no game", () => {
  it("starts the server afresh, and sets nothing aside", async (t) => {
    const server = await faultyServer(t);
    const { french } = await startGame(server);
    server.child.kill("SIGSEGV");
    await afresh(server, 1);
    assert.equal((await insist(() => french.view())).status, "playing");
    assert.equal(faultsMet(server), 0);
  });
});
