// Makes what the tests hold later releases to: a database of games in progress, and records of
// each scenario. Run it once for a new schema or rules version. It overwrites nothing.
//
//     node scripts/store-games.js NAME-OF-THE-DATABASE

import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { call, startGame, succeeds } from "../tests/support/client.js";
import { root, Server } from "../tests/support/server.js";

const server = await Server.start();
const stored = join(root, "tests/stored");

/** Both seats follow the computer's advice, until `enough` says to stop. */
async function playOn(seats, enough) {
  for (let orders = 0; ; orders++) {
    const view = await seats[0].view();
    if (view.outcome || enough(view, orders)) return;
    const seat = seats.find(({ side }) => side === view.waiting_for[0]);
    // Nobody is awaited while the computer fights a quick battle.
    await seat?.order((await seat.get("suggestion")).text);
  }
}

const kept = [];
for (const { id, sides, options } of (await succeeds(call(server, "GET", "scenarios"))).scenarios) {
  const start = async (seed, chosen) =>
    Object.values(await startGame(server, { scenario: id, side: sides[0], seed, options: chosen }));
  const storeRecord = async (name, chosen) => {
    const seats = await start("stored record", chosen);
    await playOn(seats, () => false);
    const record = await seats[0].get("record");
    const file = join(stored, `records/${name}-${record.rules_version}.json`);
    if (!existsSync(file)) writeFileSync(file, `${JSON.stringify(record)}\n`);
    return seats;
  };
  const finished = await storeRecord(id, id === "lincolnshire" ? { length: "short" } : {});
  if (options.some((option) => option.id === "battles" && option.default !== "quick")) {
    await storeRecord(`${id}-quick`, {
      battles: "quick",
      ...(id === "montrose" && { covenanters: "printed" }),
    });
  }

  const unusual = options.filter(
    ({ id: option, choices }) => choices && option !== "suggestions" && option !== "strict",
  );
  const halfSealed = await start("stored game");
  await playOn(halfSealed, (view, orders) => orders > 8 && view.sealed !== null);
  await halfSealed[0].post("chat", { text: "À vous." });
  await halfSealed[1].try("PUT", "seat/notes", { text: "Watch the left." });
  const atTable = await start(
    "stored options",
    Object.fromEntries(unusual.map(({ id: option, choices }) => [option, choices.at(-1).id])),
  );
  await playOn(atTable, (view, orders) => view.proposal || orders > 40);
  for (const seat of [...finished, ...halfSealed, ...atTable]) {
    kept.push({ token: seat.token, view: await seat.view(), notes: await seat.get("notes") });
  }
}
await server.stop();

const folder = join(stored, "databases", process.argv[2]);
mkdirSync(folder);
copyFileSync(join(server.data, "games.db"), join(folder, "games.db"));
writeFileSync(join(folder, "seats.json"), `${JSON.stringify(kept)}\n`);
