// Writes the types of the server's messages into web-client/protocol, from the JSON Schema. They are
// for the type checker and for editors, and are not kept in git. `./run lint` runs this.

import { compile } from "json-schema-to-typescript";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = join(dirname(fileURLToPath(import.meta.url)), "..");
const folder = join(root, "web-client/protocol");

/** @param {string} file */
const read = (file) => JSON.parse(readFileSync(join(root, "protocol", file), "utf8"));

/**
 * @param {string} file
 * @param {import("json-schema-to-typescript").JSONSchema} schema
 */
async function write(file, schema) {
  const types = await compile(schema, "", {
    cwd: dirname(join(root, "protocol", file)),
    bannerComment: `// Made from protocol/${file} by scripts/generate-types.js.`,
    additionalProperties: false,
    unreachableDefinitions: true,
    format: false,
  });
  writeFileSync(join(folder, `${basename(file, ".json")}.d.ts`), types);
}

mkdirSync(folder, { recursive: true });
for (const board of readdirSync(join(root, "protocol/boards")))
  await write(`boards/${board}`, read(`boards/${board}`));

// The shell passes these on to a game's board, and must not look inside them.
const schema = { ...read("schema.json"), type: "object" };
const { $defs } = schema;
$defs.board =
  $defs.understood.properties.plan =
  $defs.sheet.properties.diagram =
    { tsType: "unknown" };
$defs.scenario.properties.chart = { tsType: "unknown" };
await write("schema.json", schema);
