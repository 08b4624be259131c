// Checks that every #include follows the arrows in docs/architecture.md. The compiler cannot, since
// every target has the whole tree on its include path.
//
//     node scripts/check-layers.js [ROOT]

import { serverSources } from "./server-sources.js";

const rules = ["base", "engine"];
const library = [...rules, "protocol", "storage", "imaging"];
const referee = [...library, "library"];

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
  library,
  referee,
  post: [...referee, "referee"],
  net: [...referee, "referee", "post"],
  cli: [...referee, "referee", "post", "net", "games"],
};

/**
 * A room may use only those before it. The files in a layer's own folder come last of all.
 * @type {Record<string, string[] | undefined>}
 */
const rooms = {
  engine: ["basics", "orders", "files", "drawing", "rules", "match", "computer"],
  referee: ["game", "parts", "clock", "play", "seats", "records", "club", "home"],
  post: ["basics", "reading", "english", "carrying", "notices", "in", "out"],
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
    notFrom: /^post\//,
    reason: "the post comes in by referee/mail_port.hpp",
  },
  {
    header: /^boost\/(beast|asio)/,
    onlyFrom: /^net\/beast\//,
    reason: "only net/beast has sockets",
  },
  { header: /^sqlite3\.h/, onlyFrom: /^storage\//, reason: "only storage has SQLite" },
  {
    header:
      /^(ctime|filesystem|fstream|iostream|random|thread|unordered_\w+|spdlog\/.*|sys\/.*|unistd\.h|base\/scheduler\.hpp)$/,
    notFrom: /^(engine|games|pike_and_shot)\//,
    reason: "rules must come out the same everywhere, with no clock, file or thread",
  },
];

/**
 * Its place in the order of its layer's rooms, or -1 if its room is not listed.
 * @param {string} path
 */
function rankOf(path) {
  const [layer, room, more] = path.split("/");
  return more ? (rooms[layer]?.indexOf(room) ?? 0) : rooms[layer] ? Infinity : 0;
}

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
  if (rankOf(file) < 0) return `${game} is not a room that this script knows`;
  if (theirLayer === layer && rankOf(header) > rankOf(file))
    return `${layer}/${game} may use only the rooms before it`;
  if (layer === "games" && theirLayer === "games" && theirGame !== game)
    return "one game may not depend on another";
  if (header.includes("..") || theirLayer === "server" || theirLayer === "tests")
    return "name a header from its layer down";
  return walls.find(
    (wall) => wall.header.test(header) && (wall.notFrom?.test(file) ?? !wall.onlyFrom?.test(file)),
  )?.reason;
}

for (const { path, text } of serverSources(process.argv[2])) {
  for (const [, header] of text.matchAll(/^#include ["<](.*)[">]/gm)) {
    const fault = faultIn(path.replace(/^server\//, ""), header);
    if (!fault) continue;
    console.error(`${path} includes ${header}: ${fault}.`);
    process.exitCode = 1;
  }
}
