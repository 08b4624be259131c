// The process that is given strangers' files. Its faults are planted in tests/tools/faulty_catalogue.cpp.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { storedCampaign, upload } from "../support/campaigns.js";
import { assertRefused, call, startGame, succeeds } from "../support/client.js";
import { serverForSuite, serverForTest } from "../support/fixtures.js";
import { peakMemoryOf } from "../support/long-games.js";
import { squarePng } from "../support/photographs.js";
import { binary, capsMemory, faultyProgram, temporaryFolder } from "../support/server.js";

const post = (server, path, body) => call(server, "POST", `campaigns${path}`, { body });

function withPicture(png) {
  const file = storedCampaign("two-fords");
  return { ...file, map: { picture: `data:image/png;base64,${png.toString("base64")}` } };
}

describe("a fault in working through a file", () => {
  const server = serverForSuite({
    program: faultyProgram,
    env: { SEALED_ORDERS_MAIL_PASSWORD: "not for the sandbox" },
  });
  const crash = [400, "bad_request", /met a fault in working through that file/];

  it("is one refusal, and nobody else sees anything", async () => {
    const socket = await (await startGame(server)).french.connect();
    for (const fault of ["bounds", "pointer", "recursion", "exception"]) {
      for (const path of ["", "/check", "/check?scenario=faulty", "/trial"])
        await assertRefused(post(server, path, { fault, site: "file" }), ...crash);
      await assertRefused(post(server, "/trial", { fault, site: "computer" }), ...crash);
    }
    assert.equal((await succeeds(post(server, "/trial?count=2", {}))).draws, 2);
    assert.equal((await socket.ask({ type: "ping" })).type, "pong");
    assert.doesNotMatch(server.log, /secret order/);
  });

  it("is stopped at the limit of time, even in a loop that allocates and frees", async () => {
    const { error } = await post(server, "/trial", { fault: "churn", site: "computer" });
    // On a machine that is too busy to give it five seconds, the clock on the wall stops it.
    assert.match(error.message, /limit of 5 seconds|too much to think about/);
  });

  it("can reach no database, socket, process, password or descriptor", async () => {
    const file = { database: join(server.data, "games.db"), server: server.child.pid };
    assert.deepEqual(await succeeds(post(server, "/check", file)), { problems: [], warnings: [] });
    // The host's own command has no sandbox.
    const path = join(temporaryFolder(), "file.json");
    writeFileSync(path, JSON.stringify(file));
    const { stdout } = spawnSync(faultyProgram, ["check", path], { env: server.env });
    assert.match(String(stdout), /database\n.*socket\n.*server\n.*password/);
  });

  it("is stopped at the limit of memory", capsMemory, async () => {
    const hoarding = post(server, "/check", { fault: "hoard", site: "file" });
    // A sanitizer that is refused memory ends the process itself.
    const isSanitized = readFileSync(faultyProgram).includes("__asan_init");
    await assertRefused(
      hoarding,
      ...(isSanitized ? crash : [413, "too_large", /limit of 640 MiB/]),
    );
  });
});

describe("files", () => {
  it("are still read when an upgrade has replaced the program", async (t) => {
    const program = join(temporaryFolder(), "sealed-orders");
    copyFileSync(binary, program);
    const server = await serverForTest(t, { program });
    rmSync(program);
    writeFileSync(program, "#!/bin/false\n", { mode: 0o755 });
    await upload(server, storedCampaign("straits"));
  });

  it("keep a server within --memory-limit, and are not blamed for it", capsMemory, async (t) => {
    const flags = ["--no-rate-limits", "--memory-limit", "80MB"];
    const server = await serverForTest(t, { flags });
    const large = withPicture(squarePng(1660));
    const short = [503, "unavailable", /short of memory/];
    await assertRefused(post(server, "", large), ...short);
    // Each of these runs out at another point in its reading or its decoding, if it does.
    for (let side = 800; side < 1660; side += 100) {
      const { error, answer } = await post(server, "/check", withPicture(squarePng(side)));
      if (error) assert.match(error.message, /short of memory/);
      else assert.deepEqual(answer.problems, []);
    }
    for (let side = 1500; side <= 3900; side += 300) {
      const { error } = await post(server, "", withPicture(squarePng(side, { noise: false })));
      if (error || side === 3900) assert.match(error.message, /short of memory/);
    }
    await upload(server, withPicture(squarePng(600)));
    assert.ok(peakMemoryOf(server) < 80 << 20);
    await upload(await serverForTest(t), large);
  });
});
