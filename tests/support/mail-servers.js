// A real SMTP server and a real IMAP server, on loopback, both with TLS and a login.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { succeeds } from "./client.js";
import { dovecotConfig } from "./dovecot.js";
import { eventually, freePort, launch, launchDaemon, root, temporaryFolder } from "./server.js";

const password = "app p@ss/word";
export const umpire = "umpire@games.test";

export class MailServers {
  folder = temporaryFolder();
  certificate = join(this.folder, "certificate.pem");
  smtpPort = 0;
  /** All that the SMTP server has been given. */
  mails = [];

  static async start() {
    const servers = new MailServers();
    const { folder, certificate } = servers;
    const request =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=mail.test -addext subjectAltName=IP:127.0.0.1";
    execFileSync(
      "openssl",
      [...request.split(" "), "-keyout", join(folder, "key.pem"), "-out", certificate],
      { stdio: "ignore" },
    );
    chmodSync(folder, 0o755);
    mkdirSync(join(folder, "mail"));
    chmodSync(join(folder, "mail"), 0o777);
    servers.imapPort = await freePort();
    servers.lmtpPort = await freePort();
    writeFileSync(
      join(folder, "dovecot.conf"),
      dovecotConfig(folder, servers.imapPort, servers.lmtpPort, password),
    );
    await Promise.all([servers.startSmtp(), servers.startImap()]);
    return servers;
  }

  /** For a Server that uses them. */
  get options() {
    return {
      flags: [
        "--no-rate-limits",
        "--smtp-url",
        `smtp://127.0.0.1:${this.smtpPort}`,
        "--mail-from",
        umpire,
        "--imap-url",
        `imaps://127.0.0.1:${this.imapPort}`,
        "--imap-seconds",
        "1",
        "--mail-secret",
        "hush",
        "--mail-tls",
        "always",
        "--mail-ca-file",
        this.certificate,
      ],
      env: { SEALED_ORDERS_MAIL_PASSWORD: password },
    };
  }

  async startSmtp() {
    const script = join(root, "tests/support/smtp_server.py");
    const child = launch(
      "/usr/bin/python3",
      [script, this.smtpPort, this.certificate, join(this.folder, "key.pem"), password],
      { stdio: ["pipe", "pipe", "ignore"] },
    );
    const exited = once(child, "close");
    const lines = createInterface(child.stdout);
    const [port] = await Promise.race([once(lines, "line"), exited.then(() => [])]);
    assert.ok(port, "aiosmtpd did not start");
    this.smtpPort = Number(port);
    const waiting = [];
    lines.on("line", (line) => {
      if (line === "ready") waiting.shift()();
      else this.mails.push(JSON.parse(line));
    });
    /** Has it give `reply` at MAIL, RCPT or DATA, for one address or all, until that is null. */
    this.refuse = (stage, reply, to = null) =>
      new Promise((ready) => {
        waiting.push(ready);
        child.stdin.write(`${JSON.stringify({ stage, reply, to })}\n`);
      });
    /** Waits until `mails` has all that the server has taken. */
    this.flush = () => this.refuse("NOOP", null);
    this.stopSmtp = () => (child.kill(), exited);
  }

  async startImap() {
    this.stopImap = await launchDaemon(
      "/usr/sbin/dovecot",
      ["-F", "-c", join(this.folder, "dovecot.conf")],
      this.lmtpPort,
    );
  }

  stop() {
    return Promise.all([this.stopSmtp(), this.stopImap()]);
  }

  /** Puts a raw message in the umpire's mailbox, by LMTP. */
  async deliver(raw, sender = "player@club.test") {
    const socket = connect(this.lmtpPort, "127.0.0.1");
    const answers = createInterface(socket)[Symbol.asyncIterator]();
    const data = `${raw.replace(/\r?\n/g, "\r\n").replace(/^\./gm, "..")}\r\n.`;
    for (const line of [
      "",
      "LHLO club.test",
      `MAIL FROM:<${sender}>`,
      `RCPT TO:<${umpire}>`,
      "DATA",
      data,
    ]) {
      if (line) socket.write(`${line}\r\n`);
      let answer;
      do answer = (await answers.next()).value;
      while (answer[3] === "-");
      assert.match(answer, /^[23]/);
    }
    socket.destroy();
  }

  inboxOf(address) {
    return new Inbox(this, address);
  }

  /** Gives a seat an address, and confirms it by replying. The first dispatch is `inbox.latest`. */
  async subscribe(seat, address) {
    const inbox = this.inboxOf(address);
    await succeeds(seat.try("PUT", "seat/email", { address }));
    const { headers } = await inbox.next();
    await this.deliver(`From: ${address}\nIn-Reply-To: ${headers["message-id"]}\n\nYes please.`);
    assert.match((await inbox.next()).text, /Your address is confirmed/);
    return inbox;
  }
}

class Inbox {
  constructor(servers, address) {
    Object.assign(this, { servers, address });
    this.read = this.all.length;
  }

  get all() {
    return this.servers.mails.filter(({ to }) => to.includes(this.address));
  }

  async next() {
    this.latest = await eventually(() => this.all[this.read], `mail for ${this.address}`);
    this.read++;
    assert.deepEqual([this.latest.to, this.latest.defects], [[this.address], []]);
    return this.latest;
  }
}

/** The first link in a mail to a page of that kind, such as "seat". */
export function linkIn({ text }, kind) {
  return text.match(new RegExp(`http\\S+/#/${kind}/\\w+`))[0];
}

/** The id of the first mail in a mail's thread. */
export function threadOf({ headers }) {
  return headers.references.split(/\s/)[0];
}
