import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { it } from "node:test";
import { root, temporaryFolder } from "../support/server.js";

function lint(script, files) {
  const tree = temporaryFolder();
  for (const folder of ["server", "protocol", "storage", ...Object.keys(files).map(dirname)])
    mkdirSync(join(tree, folder), { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(tree, file), text);
  return spawnSync(process.execPath, [join(root, "scripts", script), tree], { encoding: "utf8" });
}

const checkLayers = (file, header) => lint("check-layers.js", { [file]: `#include ${header}\n` });

it("has a lint that finds two private functions of one name in a folder", () => {
  const text = "namespace {\nstd::string in_words(int count) { return {}; }\n}  // namespace\n";
  const check = (other) => lint("check-private-names.js", { "storage/a.cpp": text, [other]: text });
  assert.equal(check("protocol/b.cpp").status, 0);
  const { status, stderr } = check("storage/b.cpp");
  assert.equal(status, 1);
  assert.match(stderr, /both have a private function called in_words/);
});

it("has a lint that finds an include against the arrows", () => {
  assert.equal(checkLayers("server/post/a.cpp", '"referee/mail_port.hpp"').status, 0);
  for (const [file, header, reason] of [
    ["server/engine/a.hpp", '"referee/game/draft.hpp"', /engine may not depend on referee/],
    ["storage/a.cpp", '"engine/basics/side.hpp"', /storage may not depend on engine/],
    ["server/games/montrose/a.cpp", '"games/lexington/turn.hpp"', /one game may not/],
    ["server/games/montrose/a.cpp", "<random>", /same everywhere/],
    ["server/post/in/a.cpp", '"referee/referee.hpp"', /mail_port/],
    ["server/net/a.cpp", "<boost/asio.hpp>", /only net\/beast/],
    ["server/engine/a.cpp", '"../referee/game/draft.hpp"', /from its layer down/],
    ["server/referee/game/a.cpp", '"referee/clock/deadlines.hpp"', /only the rooms before it/],
    ["server/referee/home/a.cpp", '"referee/game_cache.hpp"', /only the rooms before it/],
    ["server/referee/attic/a.cpp", "<vector>", /not a room/],
    ["server/library/a.cpp", '"referee/game/draft.hpp"', /library may not depend on referee/],
    ["server/extras/a.cpp", "<vector>", /not a layer/],
  ]) {
    const { status, stderr } = checkLayers(file, header);
    assert.equal(status, 1, header);
    assert.match(stderr, reason);
  }
});
