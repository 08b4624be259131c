// The real binary, on loopback, with a database file of its own.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const binary = process.env.SEALED_ORDERS_BINARY ?? join(root, "build/sealed-orders");

const scratch = mkdtempSync(join(tmpdir(), "sealed-orders-"));
const running = new Set();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
  rmSync(scratch, { recursive: true, force: true });
});

export function temporaryFolder() {
  return mkdtempSync(join(scratch, "t-"));
}

/** A child that does not outlive the tests. */
export function launch(command, args, options = {}) {
  const child = spawn(command, args, options);
  running.add(child);
  child.on("exit", () => running.delete(child));
  return child;
}

export function runCommand(args, options = {}) {
  return spawnSync(binary, args, { encoding: "utf8", timeout: 120_000, ...options });
}

/** Waits for something that another process will make true. */
export async function eventually(check, what = "the condition") {
  for (const giveUp = Date.now() + 60_000; Date.now() < giveUp; ) {
    const result = await check();
    if (result) return result;
    await new Promise((resume) => setTimeout(resume, 20));
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export class Server {
  port = 0;
  log = "";

  constructor({ flags = ["--no-rate-limits"], data = temporaryFolder(), env = {}, wrapper = [] } = {}) {
    Object.assign(this, { flags, data, env, wrapper });
  }

  static async start(options) {
    return new Server(options).start();
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** After the first time it takes the same port again. */
  async start() {
    const [command, ...args] = [...this.wrapper, binary, "serve", "--listen", `127.0.0.1:${this.port}`, "--data", this.data, ...this.flags];
    this.child = launch(command, args, { env: { ...process.env, ...this.env } });
    this.exited = once(this.child, "close");
    this.child.stderr.on("data", (text) => (this.log += text));
    const failed = this.exited.then(() => [`The server stopped: ${this.log}`]);
    const [line] = await Promise.race([once(this.child.stdout, "data"), failed]);
    const ready = /^listening on http:\/\/127\.0\.0\.1:(\d+)\n$/.exec(line);
    if (!ready) throw new Error(String(line));
    this.port = Number(ready[1]);
    return this;
  }

  /** A sanitizer's finding, or any other unclean stop, fails the test. */
  async stop() {
    this.child.kill("SIGTERM");
    const [status] = await this.exited;
    if (status !== 0) throw new Error(`The server stopped with status ${status}: ${this.log}`);
  }

  async kill() {
    this.child.kill("SIGKILL");
    await this.exited;
  }

  async restart() {
    await this.stop();
    await this.start();
  }
}
