// A real nginx, with the example from docker/ and its own default timeouts.

import assert from "node:assert/strict";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { stageForSuite } from "../support/browser.js";
import { assertRefused, call, startGame, succeeds } from "../support/client.js";
import { mailingServerForSuite } from "../support/fixtures.js";
import { linkIn } from "../support/mail-servers.js";
import { freePort, launchDaemon, root, temporaryFolder } from "../support/server.js";

const port = await freePort();
const proxy = { url: `http://127.0.0.1:${port}/wargames` };

describe("behind nginx, under a path", { concurrency: true }, () => {
  const { server, visit } = stageForSuite(
    mailingServerForSuite(["--base-url", proxy.url, "--trusted-proxy", "127.0.0.1"]),
  );
  const folder = temporaryFolder();
  let stopNginx;

  before(async () => {
    const example = readFileSync(join(root, "docker/nginx.conf"), "utf8").replace(
      ":8080",
      `:${server.port}`,
    );
    const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (kind) => `${kind}_temp_path ${kind};`,
    );
    chmodSync(folder, 0o755);
    writeFileSync(
      join(folder, "nginx.conf"),
      `daemon off; pid nginx.pid; events {} http { access_log access.log; ${paths.join(" ")} server { listen 127.0.0.1:${port};\n${example}} }`,
    );
    stopNginx = await launchDaemon(
      "/usr/sbin/nginx",
      ["-p", folder, "-c", "nginx.conf", "-e", "error.log"],
      port,
    );
  });
  after(() => stopNginx());

  it("serves the pages, sockets, invites and mailed links, and logs no token or order", async (t) => {
    const host = await visit(t, proxy.url);
    const strays = [];
    host.page.on(
      "response",
      (response) =>
        (response.status() >= 400 || !response.url().startsWith(proxy.url)) &&
        strays.push(response.url()),
    );
    await host.page.getByText("Play a friend").first().click();
    await host.page.getByLabel("Your name").fill("Anne");
    await host.press(/Command the French/);
    const invite = await host.page.getByLabel("Invite link").inputValue();
    const guest = await visit(t, invite);
    await guest.page.getByLabel("Your name").fill("Ben");
    await guest.press("Take the seat");
    for (const player of [host, guest]) await player.press("To the map");
    await host.hold();
    await guest.sees("choose your beach");
    await host.press("Rules");
    await host.sees("Louisbourg 1745: rules");
    assert.deepEqual(strays, []);

    const { french } = await startGame(proxy);
    await french.order("deploy karrer at barachois");
    const link = linkIn((await server.post.subscribe(french, "anne@club.test")).latest, "seat");
    assert.ok([invite, link].every((each) => each.startsWith(`${proxy.url}/#/`)));
    await guest.page.goto(link);
    await guest.press("I am Ben: add it to my games");
    await guest.sees("Turn 1: give your order");
    const logs = server.log + readFileSync(join(folder, "access.log"), "utf8");
    assert.match(logs, /seat\/order/);
    assert.doesNotMatch(logs, /[0-9a-f]{32}|karrer/i);
  });

  it("keeps an idle socket open for longer than nginx waits", async () => {
    const { american, french } = await startGame(proxy);
    const socket = await american.connect();
    await pause(65_000);
    await french.order("hold");
    await socket.until(() => socket.view.prompt);
    assert.equal(socket.closedWith, null);
    socket.raw.close();
  });

  it("sends a strict policy, and turns other sites' pages away", async () => {
    const { headers } = await fetch(`${proxy.url}/`);
    assert.match(headers.get("Content-Security-Policy"), /^default-src 'none'(?!.*unsafe)/);
    assert.equal(headers.get("Referrer-Policy"), "no-referrer");
    await succeeds(
      call(proxy, "GET", "server", { headers: { Origin: new URL(proxy.url).origin } }),
    );
    await assertRefused(
      call(proxy, "GET", "server", { headers: { Origin: "https://other.test" } }),
      403,
      "forbidden",
    );
  });
});
