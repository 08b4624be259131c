// Every link and key that an earlier release gave out must still work. See tests/stored/README.md.

import assert from "node:assert/strict";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { assertRefused, call, Seat, succeeds } from "../support/client.js";
import { replyTo } from "../support/mail-programs.js";
import { linkIn, MailServers, threadOf } from "../support/mail-servers.js";
import { eventually, root, runCommand, Server, temporaryFolder } from "../support/server.js";

const stored = join(root, "tests/stored/links");
const keyIn = (mail, kind) => linkIn(mail, kind).split("/").at(-1);

function copyOf(version) {
  const data = temporaryFolder();
  copyFileSync(join(stored, version, "games.db"), join(data, "games.db"));
  return data;
}

for (const version of readdirSync(stored)) {
  describe(`what was given out under ${version}`, () => {
    const links = JSON.parse(readFileSync(join(stored, version, "links.json")));
    const seat = (token) => new Seat(server, { token });
    let post, server;
    before(async () => {
      post = await MailServers.start();
      server = await Server.start({ ...post.options, data: copyOf(version) });
    });
    after(() => server.stop().finally(() => post.stop()));

    it("opens each seat, and watches", async () => {
      const opened = [];
      for (const token of [links.american, links.french, links.spectator, links.renewed]) {
        const { role, side } = await seat(token).view();
        opened.push(`${role} ${side}`);
      }
      assert.deepEqual(opened, [
        "commander american",
        "commander french",
        "spectator null",
        "commander french",
      ]);
      await assertRefused(seat(links.replaced).try("GET", "seat"), 401, "unauthorized");
    });

    it("seats the invited player on the open side", async () => {
      const body = { invite: links.invite, name: "Dora" };
      const joined = await seat(
        (await succeeds(call(server, "POST", "join", { body }))).token,
      ).view();
      assert.deepEqual([joined.side, joined.status], ["american", "playing"]);
    });

    it("answers a message that is sent again as it did before", async () => {
      await seat(links.french).post("chat", { id: "greeting", text: "Bonjour." });
      const { log } = await seat(links.french).view();
      assert.equal(log.filter(({ kind }) => kind === "chat").length, 1);
    });

    it("sends the letter that was waiting", async () => {
      const mail = await eventually(() => post.inboxOf("carl@club.test").all[0]);
      assert.equal((await seat(keyIn(mail, "seat")).view()).side, "american");
    });

    it("takes a reply to a dispatch in the same thread, and follows its links", async () => {
      const inbox = post.inboxOf("anne@club.test");
      const body = replyTo(links.dispatch, "deploy karrer at green-hill", (typed) => `\n${typed}`);
      await succeeds(call(server, "POST", "mail", { token: "hush", body }));
      const receipt = await inbox.next();
      assert.match(receipt.text, /deploy karrer at green-hill/);
      assert.equal(threadOf(receipt), threadOf(links.dispatch));
      const mailed = seat(keyIn(links.dispatch, "seat"));
      assert.equal((await mailed.view()).notices.address, "anne@club.test");
      await succeeds(call(server, "POST", `mail/stop?key=${keyIn(links.dispatch, "stop")}`));
      assert.equal((await mailed.view()).notices.address, null);
    });

    it("confirms an address", async () => {
      const body = { key: keyIn(links.confirmation, "confirm") };
      await succeeds(call(server, "POST", "mail/confirm", { body }));
      assert.equal((await seat(links.american).view()).notices.address, "ben@club.test");
    });

    it("is listed and exported before any server has upgraded it, and left as it was", () => {
      const data = copyOf(version);
      const env = { ...process.env, TMPDIR: temporaryFolder() };
      const games = JSON.parse(runCommand(["list", "--json", "--data", data], { env }).stdout);
      const inviting = games.find(({ status }) => status === "inviting");
      assert.deepEqual([games.length, Object.keys(inviting.players)], [4, ["french"]]);
      const exported = runCommand(["export", inviting.game, "--data", data], { env });
      assert.equal(JSON.parse(exported.stdout).game, inviting.game);
      assert.deepEqual(
        readFileSync(join(data, "games.db")),
        readFileSync(join(stored, version, "games.db")),
      );
      assert.deepEqual(readdirSync(env.TMPDIR), []);
    });
  });
}
