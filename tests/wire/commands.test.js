import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { call, succeeds } from "../support/client.js";
import { serverForTest } from "../support/fixtures.js";
import { runCommand, temporaryFolder } from "../support/server.js";

const randomPlayers = ["--player", "american=random", "--player", "French=Random"];

it("simulates the same games from the same seed", () => {
  const simulate = (seed) =>
    JSON.parse(
      runCommand([
        "simulate",
        "louisbourg",
        "--games",
        "60",
        "--seed",
        seed,
        ...randomPlayers,
        "--option",
        "scale=skirmish",
        "--json",
      ]).stdout,
    );
  const summary = simulate("one");
  assert.equal(summary.wins.american + summary.wins.french + summary.draws, 60);
  assert.deepEqual(simulate("one"), summary);
  assert.notDeepEqual(simulate("two"), summary);
});

it("prints a table of wins, ways of winning and length", () => {
  const { stdout } = runCommand([
    "simulate",
    "louisbourg",
    "--games",
    "2",
    "--player",
    "american=random",
  ]);
  assert.match(stdout, /french +computer +2 +100% +(held|landing)/);
  assert.match(stdout, /turns +\d+ +\d+ +\d+/);
});

it("names what is wrong with a command line", () => {
  for (const [args, complaint] of [
    [["simulate", "blenheim"], /no scenario “blenheim”/],
    [["simulate", "louisbourg", "--games", "0"], /--games/],
    [["simulate", "louisbourg", "--player", "french"], /SIDE=LEVEL/],
    [["simulate", "louisbourg", "--player", "french=clever"], /strong, computer or random/],
    [["simulate", "louisbourg", "--option", "fgo=on"], /Did you mean “fog”/],
    [["serve", "--listen", "8080"], /HOST:PORT/],
    [["serve", "--listen", "127.0.0.1:99999"], /HOST:PORT/],
    [["serve", "--base-url", "example.org"], /https:/],
    [["verify", join(temporaryFolder(), "absent.json")], /No such file/],
    [["dance"], /dance/],
  ]) {
    const { status, stderr } = runCommand(args, { cwd: temporaryFolder() });
    assert.equal(status, 2, args.join(" "));
    assert.match(stderr, complaint);
  }
});

it("listens on $PORT, unless it is told where", async () => {
  // Nothing is ever served beyond loopback: the port is one that cannot be.
  const serve = (env) =>
    runCommand(["serve"], { cwd: temporaryFolder(), env: { PORT: "99999", ...env } }).stderr;
  assert.match(serve({}), /0\.0\.0\.0:99999/);
  assert.match(serve({ SEALED_ORDERS_LISTEN: "elsewhere" }), /“elsewhere”/);
});

it("takes its flags from the environment too, and refuses a taken port or data folder", async (t) => {
  const server = await serverForTest(t, {
    env: { SEALED_ORDERS_BASE_URL: "https://club.example/games" },
  });
  const { base_url, local_only } = await succeeds(call(server, "GET", "server"));
  assert.deepEqual([base_url, local_only], ["https://club.example/games/", false]);
  assert.equal((await fetch(`${server.url}/healthz`)).status, 200);
  assert.ok(existsSync(join(server.data, "games.db")));

  const second = (listen, data) =>
    runCommand(["serve"], { env: { SEALED_ORDERS_LISTEN: listen, SEALED_ORDERS_DATA: data } });
  assert.match(second("127.0.0.1:0", server.data).stderr, /Another Sealed Orders is using/);
  assert.match(
    second(`127.0.0.1:${server.port}`, temporaryFolder()).stderr,
    /Cannot listen on .*in use/,
  );
});
