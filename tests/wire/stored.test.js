// What an earlier release stored must open whole, and play on. See tests/stored/README.md.

import assert from "node:assert/strict";
import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { call, playToTheEnd, Seat, succeeds } from "../support/client.js";
import { serverForTest } from "../support/fixtures.js";
import { Device } from "../support/homes.js";
import { root, temporaryFolder } from "../support/server.js";

/** A later release may add to a view, but may not take away or change. */
function assertKept(now, then, path) {
  // The time for which the database lay unused is given back.
  if (/clocks.*deadline$/.test(path) && then) return assert.ok(now >= then, path);
  if (typeof then !== "object" || then === null) return assert.equal(now, then, path);
  if (Array.isArray(then)) assert.equal(now.length, then.length, path);
  for (const key of Object.keys(then)) assertKept(now[key], then[key], `${path}.${key}`);
}

async function assertHomeKept(server, { key, recovery, home, club, campaign }) {
  assertKept(await new Device(server, key).home(), home, "home");
  assertKept(await succeeds(call(server, "GET", "club")), club, "club");
  assert.equal((await (await Device.linkedBy(server, recovery)).home()).id, home.id);
  await succeeds(call(server, "GET", `campaigns/${campaign.scenario}`, { token: campaign.key }));
}

const databases = join(root, "tests/stored/databases");
for (const version of readdirSync(databases)) {
  it(`opens the stored database ${version}, and plays its games to the end`, async (t) => {
    const data = temporaryFolder();
    copyFileSync(join(databases, version, "games.db"), join(data, "games.db"));
    const server = await serverForTest(t, {
      data,
      flags: ["--no-rate-limits", "--club", "Stored"],
    });
    const player = join(databases, version, "player.json");
    if (existsSync(player)) await assertHomeKept(server, JSON.parse(readFileSync(player)));
    const stored = JSON.parse(readFileSync(join(databases, version, "seats.json")));
    const seats = stored.map(({ token }) => new Seat(server, { token }));
    for (const [index, { view, notes }] of stored.entries()) {
      assertKept(await seats[index].view(), view, view.game);
      assertKept(await seats[index].get("notes"), notes, "notes");
    }
    await Promise.all(
      seats.map(async (seat) => {
        const { outcome } = await playToTheEnd(seat);
        assert.deepEqual((await seat.get("record")).outcome, outcome);
        const { frames } = await seat.get("history");
        const { board, team } = await seat.view();
        // A history is the whole side's, and does not say who commands each counter.
        for (const counter of team?.length > 1 ? (board.counters ?? []) : [])
          delete counter.anothers;
        assert.deepEqual(frames.at(-1).board, board);
      }),
    );
  });
}
