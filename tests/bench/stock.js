// Data folders with many finished games in them.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { temporaryFolder } from "../support/server.js";
import { ours } from "./contenders.js";
import { play } from "./load.js";

/**
 * Playing 100,000 games would take too long, so each script is played once and its rows are copied
 * under random ids.
 */
export async function stockFolder(scripts, games) {
  const data = temporaryFolder();
  const server = await ours.start(null, data);
  await play(ours, server, scripts, { games: scripts.length });
  await server.stop();

  const sql = (text) =>
    execFileSync("sqlite3", ["-bail", join(data, "games.db")], { input: text, encoding: "utf8" });
  const tables = sql(`
    SELECT t.name, group_concat(c.name) FROM sqlite_schema t, pragma_table_info(t.name) c
    WHERE t.type = 'table' GROUP BY t.name HAVING max(c.name IN ('game', 'serial'));`);
  const fresh = { game: "new_game", serial: "new_serial", hash: "hex(randomblob(21))" };
  const copyRows = (line) => {
    const [table, columns] = line.split("|");
    const key = columns.includes("serial") ? "serial" : "game";
    const values = columns.split(",").map((name) => fresh[name] ?? `original.${name}`);
    return `
      CREATE TEMP TABLE original AS SELECT * FROM ${table};
      CREATE INDEX by_game ON original (${key});
      INSERT INTO ${table} (${columns}) SELECT ${values} FROM copies CROSS JOIN original USING (${key});
      DROP TABLE original;`;
  };
  sql(`
    PRAGMA journal_mode = OFF;
    PRAGMA cache_size = -200000;
    CREATE TEMP TABLE copies AS
      SELECT lower(hex(randomblob(8))) AS new_game, value * ${scripts.length} + serial AS new_serial,
        game, serial
      FROM generate_series(1, ${games}) CROSS JOIN games
      LIMIT ${games - scripts.length};
    BEGIN;
    ${tables.trim().split("\n").map(copyRows).join("")}
    COMMIT;
    PRAGMA journal_mode = WAL;`);
  return data;
}
