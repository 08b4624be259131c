// Makes what the tests hold later releases to: a database of games in progress, and records of
// each scenario. Run it once for a new schema or rules version. It overwrites nothing. With no name,
// it makes only the records that are missing.
//
//     node scripts/store-games.js [NAME-OF-THE-DATABASE]

import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { call, createGame, play, startGame, succeeds } from "../tests/support/client.js";
import { storedCampaign, upload } from "../tests/support/campaigns.js";
import { Device } from "../tests/support/homes.js";
import { recruit, rule, umpiredCampaign } from "../tests/support/people.js";
import { eventually, root, Server } from "../tests/support/server.js";

const server = await Server.start({ flags: ["--no-rate-limits", "--club", "Stored"] });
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
async function keep(seats) {
  for (const seat of seats)
    kept.push({ token: seat.token, view: await seat.view(), notes: await seat.get("notes") });
}

const [database] = process.argv.slice(2);
const { scenarios } = await succeeds(call(server, "GET", "scenarios"));
for (const { id, sides, options, rules_version } of scenarios) {
  if (!database && existsSync(join(stored, `records/${id}-${rules_version}.json`))) continue;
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
  if (!database) continue;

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
  await keep([...finished, ...halfSealed, ...atTable]);
}

if (!database) {
  await server.stop();
  process.exit();
}

const umpired = await umpiredCampaign(server);
const member = await recruit(umpired.blue, "Maud", ["Levy"]);
await play(umpired, "red: move Yeomanry to Mill Ford", "blue: hold");
await member.order("hold");
await umpired.umpire.post("rewind", { turns: 1 });
await rule(umpired.umpire, "put Guards at Cattle Ford");
await member.order("move Militia to Mill Ford");
const lasting = await startGame(server, { listed: true });
await play(
  lasting,
  "french: hold",
  "french: hold",
  "american: land flat-point",
  "american: move all to Green Hill then Barachois, Grand Battery",
  "french: hold",
);
const counted = await startGame(server, { listed: true });
await counted.french.order("hold");
await counted.french.post("resign");
const againstEasy = await createGame(server, { opponent: "computer", level: "easy" });
await eventually(async () => (await againstEasy.view()).sealed_by.length > 0);
await keep([umpired, lasting, counted].flatMap(Object.values).concat(member, againstEasy));

const device = await Device.ofNewPlayer(
  server,
  "Abigail",
  lasting.american,
  counted.american,
  member,
);
const campaign = await upload(server, storedCampaign("straits"));
await device.send("POST", "/campaigns", { scenario: campaign.scenario, key: campaign.key });
await device.send("PUT", "", { in_club: true });
const { code: recovery } = await device.send("POST", "/recovery", {});
const club = await succeeds(call(server, "GET", "club"));
const player = { key: device.key, recovery, home: await device.home(), club, campaign };
await server.stop();

const folder = join(stored, "databases", database);
mkdirSync(folder);
copyFileSync(join(server.data, "games.db"), join(folder, "games.db"));
writeFileSync(join(folder, "seats.json"), `${JSON.stringify(kept)}\n`);
writeFileSync(join(folder, "player.json"), `${JSON.stringify(player)}\n`);
