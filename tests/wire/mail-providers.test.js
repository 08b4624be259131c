import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { createGame, startGame, succeeds } from "../support/client.js";
import { mailingServerForSuite, serverForTest } from "../support/fixtures.js";
import { Provider } from "../support/provider.js";
import { binary, eventually, freePort, root } from "../support/server.js";

function run(command, args, env = {}) {
  return new Promise((done) => {
    const child = execFile(command, args, { env: { ...process.env, ...env } }, (error, said) =>
      done({ status: error?.code ?? 0, said }),
    );
    child.stdin.on("error", () => {}).end("Subject: A reply\n\nhold\n");
  });
}

const checkMail = (flags, env) => run(binary, ["check-mail", ...flags], env);

describe("real providers", { concurrency: true }, () => {
  const server = mailingServerForSuite();

  for (const [habit, habits] of Object.entries({
    "holds its greeting back for 20 seconds": { greetsAfter: 20_000 },
    "takes 35 seconds over a letter": { acceptsAfter: 35_000 },
    "offers GSSAPI": { offersGssapi: true },
    "gives no UIDNEXT unless it is asked": { omitsUidNext: true },
  })) {
    it(`include one that ${habit}`, async (t) => {
      const provider = await Provider.start(t, habits);
      const { status, said } = await checkMail(provider.flags);
      assert.match(said, /Mail works/);
      assert.deepEqual([status, provider.letters.length], [0, 1]);
    });
  }

  it("include one that says nothing of a search that finds nothing", async (t) => {
    const provider = await Provider.start(t, { omitsEmptySearches: true });
    const own = await serverForTest(t, { flags: provider.flags });
    await eventually(() => /Mail can(not)? be read/.test(own.log));
    assert.doesNotMatch(own.log, /cannot/);
  });

  it("are logged in to once for many letters, and again when they have had enough", async (t) => {
    const provider = await Provider.start(t, { lettersAtASitting: 4 });
    const own = await serverForTest(t, { flags: provider.flags });
    for (let count = 1; count <= 6; count++) {
      const seat = await createGame(own);
      await succeeds(seat.try("PUT", "seat/email", { address: `player${count}@club.test` }));
      await eventually(() => provider.letters.length === count);
      // The letter has come, but its connection is free only once that has been acknowledged.
      await succeeds(seat.try("PUT", "seat/notes", { text: "Sent" }));
    }
    assert.ok(provider.logins >= 2 && provider.logins <= 3, `${provider.logins} logins`);
    assert.doesNotMatch(own.log, /cannot be sent/);
  });

  it("have their own reasons printed by check-mail, without the password", async (t) => {
    const provider = await Provider.start(t, {
      loginRefusal: "Application-specific password required, not hunter2",
    });
    const { status, said } = await checkMail(provider.flags);
    assert.equal(status, 1);
    assert.match(said, /cannot be read: .*Application-specific password required/);
    assert.match(said, /cannot be sent: .*Application-specific password required/);
    assert.doesNotMatch(said, /hunter2/);
    const lossy = await Provider.start(t, { losesLetters: true });
    assert.match(
      (await checkMail([...lossy.flags, "--wait", "1"])).said,
      /has not come in 1 seconds/,
    );
  });

  it("may replace the Message-ID, and a reply with no quotation still counts", async () => {
    const { french } = await startGame(server);
    const inbox = await server.post.subscribe(french, "ses@club.test");
    const replaced = "<0100-abcdef@provider.test>";
    await server.post.deliver(
      `From: ses@club.test\nIn-Reply-To: ${replaced}\nReferences: ${inbox.latest.headers.references} ${replaced}\n\nhold`,
    );
    assert.match((await inbox.next()).text, /Your order is sealed/);
  });

  it("are told to try again by the manual’s pipe command, while the server is away", async () => {
    const [script] = /#!\/bin\/sh\n[^`]*/.exec(readFileSync(join(root, "docs/hosting.md"), "utf8"));
    const pipe = async (port) =>
      (
        await run("sh", [
          "-c",
          script.replace("8080", port).replace(/MAIL_SECRET=.*/, "MAIL_SECRET=hush"),
        ])
      ).status;
    assert.deepEqual([await pipe(await freePort()), await pipe(server.port)], [75, 0]);
  });
});
