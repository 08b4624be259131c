// A page that is left open is kept up to date for as long as its key works, and no longer.

import { isDeepStrictEqual } from "node:util";
import { eventually } from "../../support/server.js";

const withoutLog = (view) => ({ ...view, log: [] });

async function follow(key) {
  const { socket, world } = key;
  const isUpToDate = async () =>
    isDeepStrictEqual(withoutLog(socket.view), withoutLog((await key.ask("GET seat")).answer));
  await eventually(
    async () => socket.closedWith || (key.isAlive && (await isUpToDate())),
    `the socket of ${key} to follow it`,
  );
  for (const text of socket.frames.splice(0))
    world.heard.push({ reader: key, route: "a socket", text });
  if (socket.closedWith) key.socket = null;
}

export function socketsFollowTheirKeys(world) {
  return Promise.all(world.keys.filter(({ socket }) => socket).map(follow));
}
