import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { it } from "node:test";
import { root, temporaryFolder } from "../support/server.js";

function checkLayers(file, header) {
  const tree = temporaryFolder();
  for (const folder of ["server", "protocol", "storage", dirname(file)])
    mkdirSync(join(tree, folder), { recursive: true });
  writeFileSync(join(tree, file), `#include ${header}\n`);
  return spawnSync(process.execPath, [join(root, "scripts/check-layers.js"), tree], {
    encoding: "utf8",
  });
}

it("has a lint that finds an include against the arrows", () => {
  assert.equal(checkLayers("server/mail/a.cpp", '"referee/mail_port.hpp"').status, 0);
  for (const [file, header, reason] of [
    ["server/engine/a.hpp", '"referee/game/draft.hpp"', /engine may not depend on referee/],
    ["storage/a.cpp", '"engine/basics/side.hpp"', /storage may not depend on engine/],
    ["server/games/montrose/a.cpp", '"games/lexington/turn.hpp"', /one game may not/],
    ["server/games/montrose/a.cpp", "<random>", /same everywhere/],
    ["server/mail/in/a.cpp", '"referee/referee.hpp"', /mail_port/],
    ["server/net/a.cpp", "<boost/asio.hpp>", /only net\/beast/],
    ["server/engine/a.cpp", '"../referee/game/draft.hpp"', /from its layer down/],
    ["server/extras/a.cpp", "<vector>", /not a layer/],
  ]) {
    const { status, stderr } = checkLayers(file, header);
    assert.equal(status, 1, header);
    assert.match(stderr, reason);
  }
});
