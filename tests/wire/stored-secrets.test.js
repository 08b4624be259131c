import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { assertRefused, Seat } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import { logOf } from "../support/people.js";
import { root, temporaryFolder } from "../support/server.js";

describe("what release 1.1 stored with less care", () => {
  const folder = join(root, "tests/stored/secrets/schema-3");
  const data = temporaryFolder();
  copyFileSync(join(folder, "games.db"), join(data, "games.db"));
  const server = serverForSuite({ data });
  const tokens = JSON.parse(readFileSync(join(folder, "tokens.json")));
  const seat = (name) => new Seat(server, { token: tokens[name] });

  it("gives no private campaign to a link from the club’s page", async () => {
    await assertRefused(seat("gallery").try("GET", "seat/record"), 401, "unauthorized", /private/);
  });

  it("keeps a line to the umpire for its writer, and from a successor of the same name", async () => {
    assert.match(logOf(await seat("writer").view()), /land at dawn/);
    assert.doesNotMatch(logOf(await seat("successor").view()), /give up the battery/);
  });

  it("takes back one reveal for a rewind that was proposed then", async () => {
    await seat("offered").post("offer", { offer: "rewind", agree: true });
    assert.equal((await seat("offered").view()).board.turn, 2);
  });
});
