// Checks that every #include follows the arrows in docs/architecture.md. The compiler cannot, since
// every target has the whole tree on its include path.
//
//     node scripts/check-layers.js [ROOT]

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const rules = ["base", "engine"];
const referee = [...rules, "protocol", "storage", "imaging", "referee"];

/**
 * What each layer may include, besides its own headers.
 * @type {Record<string, string[] | undefined>}
 */
const mayInclude = {
  base: [],
  engine: ["base"],
  pike_and_shot: rules,
  games: [...rules, "pike_and_shot"],
  protocol: rules,
  storage: ["base"],
  imaging: ["base"],
  referee,
  mail: referee,
  net: [...referee, "mail"],
  cli: [...referee, "mail", "net", "games"],
};

/** @type {{header: RegExp, onlyFrom?: RegExp, notFrom?: RegExp, reason: string}[]} */
const walls = [
  {
    header: /^games\//,
    notFrom: /^cli\/(?!catalogue\.cpp)/,
    reason: "only the catalogue names a game",
  },
  {
    header: /^referee\/(referee|game_cache)\.hpp/,
    notFrom: /^mail\//,
    reason: "the mail comes in by referee/mail_port.hpp",
  },
  {
    header: /^boost\/(beast|asio)/,
    onlyFrom: /^net\/beast\//,
    reason: "only net/beast has sockets",
  },
  { header: /^sqlite3\.h/, onlyFrom: /^storage\//, reason: "only storage has SQLite" },
  {
    header:
      /^(ctime|filesystem|fstream|iostream|random|thread|unordered_\w+|spdlog\/.*|sys\/.*|unistd\.h)$/,
    notFrom: /^(engine|games|pike_and_shot)\//,
    reason: "rules must come out the same everywhere, with no clock, file or thread",
  },
];

/**
 * Both paths are written as an #include has them.
 * @param {string} file
 * @param {string} header
 */
function faultIn(file, header) {
  const [layer, game] = file.split("/");
  const [theirLayer, theirGame] = header.split("/");
  const allowed = mayInclude[layer];
  if (!allowed) return `${layer} is not a layer that this script knows`;
  if (theirLayer in mayInclude && theirLayer !== layer && !allowed.includes(theirLayer))
    return `${layer} may not depend on ${theirLayer}`;
  if (layer === "games" && theirLayer === "games" && theirGame !== game)
    return "one game may not depend on another";
  if (header.includes("..") || theirLayer === "server" || theirLayer === "tests")
    return "name a header from its layer down";
  return walls.find(
    (wall) => wall.header.test(header) && (wall.notFrom?.test(file) ?? !wall.onlyFrom?.test(file)),
  )?.reason;
}

const root = process.argv[2] ?? ".";

/**
 * @param {string} folder
 * @returns {string[]}
 */
function sourcesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? sourcesIn(path) : /\.[ch]pp$/.test(path) ? path : [];
  });
}

for (const path of ["server", "protocol", "storage"].flatMap(sourcesIn)) {
  for (const [, header] of readFileSync(join(root, path), "utf8").matchAll(
    /^#include ["<](.*)[">]/gm,
  )) {
    const fault = faultIn(path.replace(/^server\//, ""), header);
    if (!fault) continue;
    console.error(`${path} includes ${header}: ${fault}.`);
    process.exitCode = 1;
  }
}
