// The real server, on a clock and with dice that the simulation owns.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { umpire } from "../support/mail-servers.js";
import { runCommand, Server, temporaryFolder } from "../support/server.js";
import { insist } from "./faults.js";

export const hostsSecret = "hush";

const runningClock = "coalesce((SELECT value ->> 'running' FROM memos WHERE name = 'clock'), 0)";

function libfaketime() {
  const files = execFileSync("dpkg", ["-L", "libfaketime"], { encoding: "utf8" });
  // jemalloc reads the clock before libfaketime is ready, so the C library's allocator goes first.
  return `${files.match(/.*libfaketimeMT\.so\.1/)[0]} libc.so.6 libstdc++.so.6`;
}

export class Host {
  /** The server's clock stands still at this, in ms. The mail server's certificate is good by then. */
  now = (Math.floor(Date.now() / 60_000) + 2) * 60_000;
  folder = temporaryFolder();
  #clock = join(this.folder, "clock");
  #agent = new Agent({ keepAlive: true, maxSockets: 4 });
  #seed;
  #starts = 0;
  #logRead = 0;

  /** `chat` and `push` are stand-ins, which are this run's own. */
  constructor(seed, { post, chat, push }) {
    this.#seed = seed;
    Object.assign(this, { post, chat, push });
    this.passSeconds(0);
    this.server = new Server({
      flags: [
        ...["--no-rate-limits", "--club", "The Club", "--backup-every", "never"],
        ...["--metrics-token", hostsSecret, "--mail-secret", hostsSecret, "--mail-from", umpire],
        ...["--smtp-url", `smtp://127.0.0.1:${post.smtpPort}`, "--mail-tls", "always"],
        ...["--mail-ca-file", post.certificate],
        ...["--webhook-hosts", chat.host, "--push-hosts", push.host],
      ],
      env: {
        ...post.options.env,
        TZ: "UTC",
        LD_PRELOAD: libfaketime(),
        FAKETIME_TIMESTAMP_FILE: this.#clock,
        FAKETIME_NO_CACHE: "1",
        FAKETIME_DONT_FAKE_MONOTONIC: "1",
      },
    });
  }

  /** Each process draws other secrets than the last, but the same as in any run of this seed. */
  #reseed() {
    const digits = createHash("sha256").update(`${this.#seed}/${this.#starts++}`).digest("hex");
    this.server.env.FAKERANDOM_SEED = `0x5${digits.slice(0, 14)}1`;
  }

  async start() {
    this.#reseed();
    await this.server.start();
    this.scenarios ??= JSON.parse((await this.fetch("GET", "/api/v1/scenarios")).text).scenarios;
  }

  async stop({ kill = false } = {}) {
    await (kill ? this.server.kill() : this.server.stop());
    this.#agent.destroy();
  }

  /** What the server has logged since this was last called. */
  takeLog() {
    const { log } = this.server;
    const fresh = log.slice(this.#logRead);
    this.#logRead = log.length;
    return fresh;
  }

  passSeconds(seconds) {
    this.now += seconds * 1000;
    writeFileSync(
      `${this.#clock}.new`,
      new Date(this.now).toISOString().slice(0, 19).replace("T", " "),
    );
    renameSync(`${this.#clock}.new`, this.#clock);
  }

  /** Runs one of the host's commands, and gives what it prints. */
  command(...args) {
    this.#reseed();
    const env = { ...process.env, ...this.server.env };
    const { status, stdout, stderr } = runCommand([...args, "--data", this.server.data], { env });
    insist(status === 0, `The host’s “${args[0]}” failed: ${stderr}`);
    return stdout;
  }

  /** It costs a third of what Node's own fetch does, and the checks make thousands of calls. */
  async fetch(method, path, bearer, body) {
    const headers = bearer ? { Authorization: `Bearer ${bearer}` } : {};
    const call = request(this.server.url + path, { method, headers, agent: this.#agent });
    const [response] = await once(call.end(body), "response");
    return {
      status: response.statusCode,
      text: Buffer.concat(await response.toArray()).toString(),
    };
  }

  /** The database is read only to learn whether the server has work in hand. */
  #count(sql) {
    const flags = ["-readonly", "-cmd", ".timeout 60000", join(this.server.data, "games.db")];
    return Number(execFileSync("sqlite3", [...flags, sql], { encoding: "utf8" }));
  }

  /** The server's own sweep stores it, each time that half a minute has passed. */
  get runningClock() {
    return this.#count(`SELECT ${runningClock}`);
  }

  async hasMailToSend() {
    if ((await this.metric("outbox_letters")) === 0) return false;
    return this.#count(`SELECT count(*) FROM outbox WHERE due <= ${runningClock}`) > 0;
  }

  async metric(name) {
    const { text } = await this.fetch("GET", "/metrics", hostsSecret);
    return Number(text.split(`\nsealed_orders_${name} `)[1].split("\n")[0]);
  }
}
