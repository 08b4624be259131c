import { after, before } from "node:test";
import { MailServers } from "./mail-servers.js";
import { Server } from "./server.js";

/** A server that runs for the tests of the enclosing `describe`. */
export function serverForSuite(options) {
  const server = new Server(options);
  before(() => server.start());
  after(() => server.stop());
  return server;
}

/** The same, with mail servers of its own at `server.post`. */
export function mailingServerForSuite(moreFlags = []) {
  const server = new Server();
  before(async () => {
    server.post = await MailServers.start();
    Object.assign(server, server.post.options).flags.push(...moreFlags);
    await server.start();
  });
  after(() => server.stop().finally(() => server.post.stop()));
  return server;
}

/** A server for one test, stopped afterwards if it is still running. */
export async function serverForTest(t, options) {
  const server = await Server.start(options);
  t.after(
    () => server.child.exitCode === null && server.child.signalCode === null && server.stop(),
  );
  return server;
}

/** The same numbers, from 0 up to 1, on every run. */
export function seededRandom(seed) {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
