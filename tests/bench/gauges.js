// What Linux can tell of a process and a disk.

import { closeSync, fdatasyncSync, openSync, readdirSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "../support/server.js";

/** User and system time of all its threads, in microseconds. */
export function cpuOf({ child }) {
  const threads = `/proc/${child.pid}/task`;
  const used = (thread) => parseInt(readFileSync(`${threads}/${thread}/schedstat`, "utf8"));
  return readdirSync(threads).reduce((sum, thread) => sum + used(thread) / 1000, 0);
}

/** The same of the network thread alone. */
export function networkCpuOf({ child }) {
  return parseInt(readFileSync(`/proc/${child.pid}/task/${child.pid}/schedstat`, "utf8")) / 1000;
}

/** Resident memory, in bytes. */
export function memoryOf({ child }) {
  return 1024 * /^Rss: +(\d+)/m.exec(readFileSync(`/proc/${child.pid}/smaps_rollup`, "utf8"))[1];
}

export function percentile(values, percent) {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1];
}

/** Milliseconds to write a page and sync it, on the disk that holds the databases. */
export function timeSyncs(count = 1000) {
  const file = openSync(join(temporaryFolder(), "syncs"), "w");
  const page = Buffer.alloc(4096, 1);
  const write = (_, index) => {
    const start = performance.now();
    writeSync(file, page, 0, page.length, index * page.length);
    fdatasyncSync(file);
    return performance.now() - start;
  };
  // SQLite's log is written over and over, and seldom grows.
  Array.from({ length: count }, write);
  const times = Array.from({ length: count }, write);
  closeSync(file);
  return { p50: percentile(times, 50), p99: percentile(times, 99) };
}
