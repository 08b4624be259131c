// Games that are as long as they can be, and ways to ask for their answers without reading them.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";
import { playToTheEnd, startGame } from "./client.js";

/** Montrose with default orders and this seed lasts for many turns, and has a history of 10 MB. */
export async function longMontrose(server) {
  const options = { covenanters: "printed" };
  const seats = await startGame(server, {
    scenario: "montrose",
    side: "royalist",
    seed: "long",
    options,
  });
  await Promise.all(Object.values(seats).map((seat) => playToTheEnd(seat)));
  return seats.royalist;
}

/** Says `text(n)` for n from 0, on several connections at once. */
export async function chatter(seat, lines, text) {
  let said = 0;
  const say = async () => {
    while (said < lines) await seat.post("chat", { text: text(said++) });
  };
  await Promise.all(Array.from({ length: 8 }, say));
}

/** The bytes of the body as they were sent, and the headers. */
export async function fetchRaw(seat, path, headers = {}) {
  const request = get(`${seat.server.url}/api/v1/${path}`, {
    headers: { Authorization: `Bearer ${seat.token}`, ...headers },
  });
  const [response] = await once(request, "response");
  return { headers: response.headers, body: await buffer(response) };
}

/** Gives the socket, from which nothing has been read. */
export async function askUnread(seat, path, version = "1.1") {
  const socket = connect(seat.server.port, "127.0.0.1").on("error", () => {});
  const head = `GET /api/v1/${path} HTTP/${version}\r\nHost: here\r\nAuthorization: Bearer ${seat.token}`;
  await new Promise((sent) => socket.write(`${head}\r\n\r\n`, sent));
  return socket;
}

/** The most that has been resident, in bytes. */
export function peakMemoryOf({ child }) {
  return 1024 * /^VmHWM:\s+(\d+)/m.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1];
}
