// The files of a folder compile as one unit, so two private functions with one name would become
// overloads of each other, with no warning. This finds them.
//
//     node scripts/check-private-names.js [ROOT]

import { dirname } from "node:path";
import { serverSources } from "./server-sources.js";

const privateParts = /^namespace \{$(.*?)^\} {2}\/\/ namespace$/gms;
/** clang-format begins only a definition at the margin, and puts its name on that line. */
const definitions = /^(?!using|static_assert|template)[a-zA-Z][^=(\n]*[ &*>](?!operator)(\w+)\(/gm;

/** @type {Map<string, string>} By folder and name. */
const firstFile = new Map();
for (const { path, text } of serverSources(process.argv[2])) {
  for (const [, part] of text.matchAll(privateParts)) {
    for (const [, name] of part.matchAll(definitions)) {
      const key = `${dirname(path)} ${name}`;
      const first = firstFile.get(key) ?? path;
      firstFile.set(key, first);
      if (first === path) continue;
      console.error(`${path} and ${first} both have a private function called ${name}.`);
      process.exitCode = 1;
    }
  }
}
