// The real binary, on loopback, with a database file of its own.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const binary = process.env.SEALED_ORDERS_BINARY ?? join(root, "build/sealed-orders");
/** The same, with games that go wrong on purpose: see tests/tools/faulty_catalogue.cpp. */
export const faultyProgram = process.env.FAULTY_ORDERS_BINARY ?? join(root, "build/faulty-orders");

/** How long any wait may last, in ms. It is there to end a hang, so a slow and busy machine must never reach it. */
export const patience = Number(process.env.PATIENCE_SECONDS ?? 180) * 1000;

/** For a test that caps the server's memory. */
export const capsMemory = {
  skip: "TSAN_OPTIONS" in process.env && "ThreadSanitizer needs far more",
};

const scratch = mkdtempSync(join(tmpdir(), "sealed-orders-"));
// Dovecot and nginx give up being root, and must still reach their own folders in it.
chmodSync(scratch, 0o711);
const running = new Set();
process.on("exit", () => {
  for (const child of running) child.kill(child.parting);
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

export function temporaryFolder() {
  return mkdtempSync(join(scratch, "t-"));
}

/** A child that does not outlive the tests. One with children of its own needs `parting: "SIGTERM"`. */
export function launch(command, args, { parting = "SIGKILL", ...options } = {}) {
  const child = Object.assign(spawn(command, args, options), { parting });
  running.add(child);
  child.on("exit", () => running.delete(child));
  return child;
}

export function runCommand(args, options = {}) {
  return spawnSync(binary, args, { encoding: "utf8", timeout: patience, ...options });
}

/** Waits for something that another process will make true. */
export async function eventually(check, what = "the condition", pause = 20) {
  for (const giveUp = Date.now() + patience; Date.now() < giveUp;) {
    const result = await check();
    if (result) return result;
    await new Promise((resume) => setTimeout(resume, pause));
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** Starts a server that forks, and gives a function that stops it. */
export async function launchDaemon(command, args, port) {
  const child = launch(command, args, { parting: "SIGTERM" });
  const exited = once(child, "exit");
  let complaint = "";
  child.stderr.on("data", (text) => (complaint += text));
  await eventually(async () => {
    if (child.exitCode !== null) throw new Error(`${command} stopped: ${complaint}`);
    const socket = connect(port, "127.0.0.1");
    return once(socket, "connect").then(
      () => socket.destroy(),
      () => false,
    );
  }, command);
  return async () => {
    child.kill();
    await exited;
    child.stderr.destroy();
    child.stdout.destroy();
  };
}

export class Server {
  port = 0;
  log = "";

  constructor({
    flags = ["--no-rate-limits"],
    data = temporaryFolder(),
    env = {},
    wrapper = [],
    program = binary,
    hasFaults = false,
  } = {}) {
    Object.assign(this, { flags, data, env, wrapper, program, hasFaults });
  }

  static async start(options) {
    return new Server(options).start();
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** How often it has met a fault, and started again by itself. */
  get freshStarts() {
    return this.log.match(/has started afresh/g)?.length ?? 0;
  }

  /** After the first time it takes the same port again. */
  async start() {
    const [command, ...args] = [
      ...this.wrapper,
      this.program,
      "serve",
      "--listen",
      `127.0.0.1:${this.port}`,
      "--data",
      this.data,
      ...this.flags,
    ];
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

  /** A sanitizer's finding, a fault that was not planted, or an unclean stop fails the test. */
  async stop() {
    this.child.kill("SIGTERM");
    const [status] = await this.exited;
    if (status !== 0) throw new Error(`The server stopped with status ${status}: ${this.log}`);
    if (this.freshStarts > 0 && !this.hasFaults)
      throw new Error(`The server met a fault: ${this.log}`);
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
