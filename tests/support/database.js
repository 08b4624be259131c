import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** Restarts a server with its database changed, as into what an earlier release would have left. */
export async function restartAfterSql(server, sql) {
  await server.stop();
  execFileSync("sqlite3", ["-bail", join(server.data, "games.db")], { input: sql });
  await server.start();
}

export function blob(bytes) {
  return `x'${Buffer.from(bytes).toString("hex")}'`;
}
