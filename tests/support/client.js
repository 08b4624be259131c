// A player's program. Everything that the server says to it is held to the schema.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import WebSocket from "ws";
import { assertExchangeFits, assertFits } from "./schema.js";

export async function call(server, method, path, { token, body, headers } = {}) {
  const response = await fetch(`${server.url}/api/v1/${path}`, {
    method,
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    body: typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
  });
  const answer = await response.json();
  assertExchangeFits(method, path, body, response.status, answer);
  if ([429, 503].includes(response.status))
    assert.ok(response.headers.get("retry-after") >= 1, "a refusal that will pass says when");
  return { status: response.status, ...(response.ok ? { answer } : { error: answer }) };
}

export async function succeeds(pending) {
  const { answer, error } = await pending;
  assert.equal(error, undefined);
  return answer;
}

export async function assertRefused(pending, status, code, message = /./) {
  const result = await pending;
  assert.deepEqual([result.status, result.error?.code], [status, code], JSON.stringify(result));
  assert.match(result.error.message, message);
}

export class Socket extends EventEmitter {
  /** As text, in the order that they came. */
  frames = [];
  messages = [];
  closedWith = null;

  static async open(server, options) {
    const socket = new Socket();
    socket.raw = new WebSocket(`${server.url.replace("http", "ws")}/api/v1/ws`, options);
    socket.raw.on("message", (data) => {
      const message = JSON.parse(data);
      assertFits("server_message", message);
      socket.frames.push(String(data));
      socket.messages.push(message);
      if (message.type === "view") socket.view = message;
      socket.emit("news");
    });
    socket.raw.on("error", () => {});
    socket.raw.on("close", (code) => {
      socket.closedWith = code;
      socket.emit("news");
    });
    await once(socket.raw, "open");
    return socket;
  }

  send(message) {
    assertFits("client_message", message);
    this.raw.send(JSON.stringify(message));
  }

  /** Waits until `check` gives something. Throws if the socket closes first. */
  async until(check) {
    for (;;) {
      const result = check();
      if (result) return result;
      if (this.closedWith) throw new Error(`The socket closed after ${this.frames.at(-1)}`);
      await once(this, "news");
    }
  }

  /** Sends a message, or raw text, and gives the next ack, error or pong that answers it. */
  ask(message) {
    const start = this.messages.length;
    if (typeof message === "object") this.send(message);
    else this.raw.send(message);
    return this.until(() =>
      this.messages
        .slice(start)
        .find(({ type, id }) => type !== "view" && (!message.id || id === message.id)),
    );
  }

  closed() {
    return this.until(() => this.closedWith);
  }
}

export class Seat {
  constructor(server, seated) {
    Object.assign(this, { server }, seated);
  }

  try(method, path, body) {
    return call(this.server, method, path, { token: this.token, body });
  }

  get(path) {
    return succeeds(this.try("GET", `seat/${path}`));
  }

  post(path, body = {}) {
    return succeeds(this.try("POST", `seat/${path}`, body));
  }

  view() {
    return succeeds(this.try("GET", "seat"));
  }

  async order(text) {
    const { prompt } = await this.view();
    return this.post("order", { id: randomUUID(), step: prompt.step, text });
  }

  async spectator() {
    return new Seat(this.server, await this.post("spectators"));
  }

  async connect(since) {
    const socket = await Socket.open(this.server);
    socket.send({ type: "hello", token: this.token, since });
    await socket.until(() => socket.view);
    return socket;
  }
}

export async function createGame(server, request = {}) {
  const body = {
    scenario: "louisbourg",
    side: "american",
    name: "Abigail",
    opponent: "invite",
    ...request,
  };
  return new Seat(server, await succeeds(call(server, "POST", "games", { body })));
}

/** Both seats of a new game, by side. */
export async function startGame(server, request) {
  const creator = await createGame(server, request);
  const body = { invite: creator.invite, name: "Benoît" };
  const joiner = new Seat(server, await succeeds(call(server, "POST", "join", { body })));
  return { [creator.side]: creator, [joiner.side]: joiner };
}

/** Gives orders written as "side: text", in turn. */
export async function play(seats, ...orders) {
  for (const order of orders) {
    const [side, text] = order.split(/: (.*)/s);
    await seats[side].order(text);
  }
}

/** Plays on over a socket until the game ends. `choose` gives the order text for a view, or null to stop. */
export async function playToTheEnd(seat, choose = (view) => view.prompt.default) {
  const socket = await seat.connect();
  for (let step = 0; ;) {
    const view = await socket.until(
      () => (socket.view.outcome || socket.view.prompt?.step > step) && socket.view,
    );
    if (view.outcome) break;
    step = view.prompt.step;
    const text = await choose(view);
    if (text === null) break;
    const answer = await socket.ask({ type: "order", id: randomUUID(), step, text });
    assert.ok(answer.type === "ack" || answer.code === "stale_step", answer.message);
  }
  socket.raw.close();
  return socket.view;
}
