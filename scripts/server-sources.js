import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Each C++ file of the server, with its path from the top of the checkout. */
export function serverSources(root = ".") {
  /** @type {(folder: string) => string[]} */
  const below = (folder) =>
    readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? below(path) : /\.[ch]pp$/.test(path) ? path : [];
    });
  return ["server", "protocol", "storage"]
    .flatMap(below)
    .map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));
}
