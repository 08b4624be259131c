// The three servers, behind one face. All are spoken to over bare WebSockets, with no client
// library and no parsing of views, so that the load costs the same for each and as little as it can.
//
// A seat has `order({step, text})`, and calls its `onView` with the bytes of each view.

import { once } from "node:events";
import { Agent, request } from "node:http";
import { fileURLToPath } from "node:url";
import { pack } from "@colyseus/msgpackr";
import WebSocket from "ws";
import { launch, Server } from "../support/server.js";
import { seedOf, siege } from "./scripts.js";

/** So that an idle connection is not counted among a server's memory. */
const agent = new Agent({ keepAlive: false });

async function post(url, body) {
  const headers = { "Content-Type": "application/json" };
  const sent = request(url, { method: "POST", headers, agent }).end(JSON.stringify(body));
  const [response] = await once(sent, "response");
  const text = Buffer.concat(await response.toArray()).toString();
  if (response.statusCode >= 300) throw new Error(`${url} answered ${text}`);
  return JSON.parse(text);
}

/** Gives the seat once its first view has come. `isView` answers whatever else arrives. */
async function openSeat(url, { greet, isView, encode }) {
  const socket = new WebSocket(url.replace("http", "ws"), {
    perMessageDeflate: false,
    skipUTF8Validation: true,
  });
  const seat = { order: (order) => socket.send(encode(order)), close: () => socket.terminate() };
  socket.on("open", () => greet?.(socket));
  socket.on("message", (data) => isView(data, socket) && seat.onView(data));
  await new Promise((arrived, failed) => {
    seat.onView = arrived;
    socket.on("error", failed);
  });
  seat.onView = () => {};
  return seat;
}

const begins = (data, text) => data.latin1Slice(0, Math.min(data.length, text.length)) === text;

function refused(data) {
  throw new Error(`The server said ${data}`);
}

async function startPeer(file, scriptsFile) {
  const path = fileURLToPath(new URL(`peers/${file}`, import.meta.url));
  const child = launch(process.execPath, [path, scriptsFile], {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(child.stdout, "data");
  child.stdout.resume();
  const stop = () => (child.kill("SIGKILL"), once(child, "exit"));
  return { child, url: /http:\S+/.exec(line)[0], stop };
}

const flags = ["--no-rate-limits", "--backup-every", "never"];

export const ours = {
  name: "Sealed Orders",
  request: siege,
  start: (scriptsFile, data) => Server.start({ flags, data }),

  connect: ({ url }, token) =>
    openSeat(`${url}/api/v1/ws`, {
      greet: (socket) => socket.send(JSON.stringify({ type: "hello", token })),
      isView: (data) =>
        !begins(data, '{"type":"ack"') && (!begins(data, '{"type":"error"') || refused(data)),
      encode: (order) => JSON.stringify({ type: "order", id: crypto.randomUUID(), ...order }),
    }),

  async openGame(server, script) {
    const game = { ...this.request, name: "Abigail", opponent: "invite", seed: seedOf(script) };
    const first = await post(`${server.url}/api/v1/games`, game);
    const second = await post(`${server.url}/api/v1/join`, {
      invite: first.invite,
      name: "Benoît",
    });
    return Promise.all([first, second].map(({ token }) => ours.connect(server, token)));
  },
};

/** Another binary of ours, such as the last release's. */
export const otherBuild = (program) => ({
  ...ours,
  name: "The other build",
  start: () => Server.start({ flags, program }),
});

export const boardgameIo = {
  name: "boardgame.io",
  start: (scriptsFile) => startPeer("boardgame-io.js", scriptsFile),

  async openGame({ url }, script) {
    const lobby = `${url}/games/sealed`;
    const { matchID } = await post(`${lobby}/create`, { numPlayers: 2, setupData: { script } });
    const event = (...parts) => `42/sealed,${JSON.stringify(parts)}`;
    const seats = [];
    for (const playerID of ["0", "1"]) {
      const joined = await post(`${lobby}/${matchID}/join`, { playerID, playerName: "Abigail" });
      const credentials = joined.playerCredentials;
      const seat = await openSeat(`${url}/socket.io/?EIO=4&transport=websocket`, {
        isView(data, socket) {
          if (begins(data, '42/sealed,["update"') || begins(data, '42/sealed,["sync"')) return true;
          if (begins(data, "0")) socket.send("40/sealed,");
          else if (begins(data, "40"))
            socket.send(event("sync", matchID, playerID, credentials, 2));
          else if (begins(data, "2")) socket.send("3");
          return false;
        },
        encode(order) {
          const payload = { type: "seal", args: [order], playerID, credentials };
          return event("update", { type: "MAKE_MOVE", payload }, 0, matchID, playerID);
        },
      });
      seats.push(seat);
    }
    return seats;
  },
};

const frame = { join: 10, error: 11, message: 13 };

export const colyseus = {
  name: "Colyseus",
  start: (scriptsFile) => startPeer("colyseus.js", scriptsFile),

  async openGame({ url }, script) {
    const first = await post(`${url}/matchmake/create/sealed`, { script, seat: 0 });
    const second = await post(`${url}/matchmake/joinById/${first.room.roomId}`, { seat: 1 });
    const heading = Buffer.concat([Buffer.of(frame.message), pack("order")]);
    const connect = ({ room, sessionId }) =>
      openSeat(`${url}/${room.processId}/${room.roomId}?sessionId=${sessionId}`, {
        isView(data, socket) {
          if (data[0] === frame.join) socket.send(Buffer.of(frame.join));
          if (data[0] === frame.error) refused(data);
          return data[0] === frame.message && data.latin1Slice(2, 6) === "view";
        },
        encode: (order) => Buffer.concat([heading, pack({ id: crypto.randomUUID(), ...order })]),
      });
    return Promise.all([first, second].map(connect));
  },
};
