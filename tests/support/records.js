import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand, temporaryFolder } from "./server.js";

/** Runs `verify` with just these flags. */
export function verifyWith(record, ...flags) {
  const file = join(temporaryFolder(), "record.json");
  writeFileSync(file, JSON.stringify(record, null, 2));
  return runCommand(["verify", file, ...flags]);
}

/** For a record that came straight from the test's own server, whose key can be trusted. */
export function verify(record, ...flags) {
  return verifyWith(record, "--key", record.key, ...flags);
}

/** With sorted keys and no spaces, as a record is signed and a definition is stored. */
export function canonicalText(json) {
  return JSON.stringify(json, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(byKey)) : value,
  );
}

const byKey = ([one], [other]) => (one < other ? -1 : 1);
