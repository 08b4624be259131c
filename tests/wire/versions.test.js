// A game is played to its end under the version of the rules that it was made with.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { call, createGame, play, Seat, startGame, succeeds } from "../support/client.js";
import { serverForSuite, serverForTest } from "../support/fixtures.js";

const scenarioOf = (server, path) => succeeds(call(server, "GET", `scenarios/${path}`));

async function pageAt(server, path) {
  const response = await fetch(`${server.url}/${path}`);
  assert.equal(response.status, 200, path);
  return response.text();
}

describe("versions of the rules", () => {
  const server = serverForSuite();

  it("gives a new game the newest, unless it asks for another", async () => {
    const versionOf = async (request) =>
      (await (await createGame(server, request)).view()).rules_version;
    assert.equal(await versionOf({}), 2);
    assert.equal(await versionOf({ rules_version: 1 }), 1);
    assert.equal(await versionOf({ scenario: "sea-war", side: "french" }), 2);
    const { invite } = await createGame(server, { rules_version: 1 });
    assert.equal(
      (await succeeds(call(server, "GET", "invite", { token: invite }))).rules_version,
      1,
    );
  });

  it("makes two games of one claim that asks for two versions", async () => {
    const claim = "one claim for both versions";
    const games = [];
    for (const version of [1, 2, 1])
      games.push((await createGame(server, { claim, rules_version: version })).game);
    assert.notEqual(games[0], games[1]);
    assert.equal(games[0], games[2]);
  });

  it("names the versions that there are when asked for another", async () => {
    const body = { scenario: "louisbourg", side: "french", name: "Anne", opponent: "invite" };
    const made = await call(server, "POST", "games", { body: { ...body, rules_version: 9 } });
    assert.equal(made.status, 400);
    assert.match(made.error.message, /no version 9 .* versions 1 to 2/);
    for (const [version, status] of [
      ["9", 404],
      ["0", 404],
      ["two", 400],
    ]) {
      const page = await call(server, "GET", `scenarios/louisbourg?rules_version=${version}`);
      assert.equal(page.status, status, version);
    }
  });

  it("has a board and a whole rulebook for every version of every game", async () => {
    const { scenarios } = await succeeds(call(server, "GET", "scenarios"));
    for (const { id, rules_version: newest, rulebook, board } of scenarios) {
      if (board !== "campaign")
        assert.equal(await pageAt(server, `rules/${id}.html`), await pageAt(server, rulebook));
      const books = new Set();
      // A file in format 2 needs version 2.
      const oldest = ["saratoga", "pay-chest"].includes(id) ? 2 : 1;
      for (let version = oldest; version <= newest; version++) {
        const scenario = await scenarioOf(server, `${id}?rules_version=${version}`);
        assert.deepEqual(
          [scenario.rules_version, scenario.newest_rules_version],
          [version, newest],
        );
        await pageAt(server, `games/${scenario.board}/board.js`);
        const book = await pageAt(server, scenario.rulebook);
        assert.doesNotMatch(book, /<!--|--&gt;|–&gt;/);
        for (const [, annex] of book.matchAll(/href="([^"]+)\.md"/g))
          await pageAt(server, `rules/v${version}/${annex}.html`);
        books.add(book);
      }
      assert.equal(books.size, newest - oldest + 1);
    }
  });

  it("keeps a version for the rematch", async () => {
    const { american } = await startGame(server, { rules_version: 1 });
    await american.post("resign");
    const rematch = new Seat(server, await american.post("rematch"));
    assert.equal((await rematch.view()).rules_version, 1);
  });
});

it("plays the same orders by each game's own version, side by side and through a restart", async (t) => {
  const server = await serverForTest(t);
  const games = [];
  for (const version of [1, 2]) {
    const seats = await startGame(server, {
      rules_version: version,
      seed: "crossed",
      options: { battles: "tabletop" },
    });
    await play(
      seats,
      "french: deploy karrer, beaubassin at back-woods",
      "american: land freshwater-cove",
      "french: hold",
    );
    games.push(seats);
  }
  await server.restart();
  const terrains = [];
  for (const seats of games) {
    await play(
      seats,
      "american: move all from freshwater-cove to back-woods; on contact stand",
      "french: move all from back-woods to freshwater-cove; on contact stand",
    );
    terrains.push(
      (await seats.french.view()).log.find(({ text }) => text.startsWith("Terrain")).text,
    );
  }
  assert.match(terrains[0], /^Terrain: rolls \d+/);
  assert.equal(terrains[1], "Terrain: open ground, between the two places.");
});
