// The same game as in boardgame-io.js, on Colyseus. It sends views as messages, since patches of
// shared state go out only on a timer.

import { readFileSync } from "node:fs";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

const scripts = JSON.parse(readFileSync(process.argv[2], "utf8"));

class SealedRoom extends Room {
  maxClients = 2;
  turn = 0;
  sealed = [null, null];
  views = [null, null];

  onCreate({ script }) {
    this.patchRate = null;
    this.turns = scripts[script];
    this.onMessage("order", (client, order) => this.seal(client, order));
  }

  onJoin(client, { seat }) {
    client.userData = { seat };
    this.show(client);
  }

  seal(client, { id, step, text }) {
    const { orders, views } = this.turns[this.turn];
    if (orders[client.userData.seat]?.step !== step) return client.error(409, "stale step");
    this.sealed[client.userData.seat] = text;
    if (orders.every((order, seat) => !order || this.sealed[seat] !== null)) {
      this.views = views;
      this.sealed = [null, null];
      this.turn++;
    }
    client.send("ack", { id, step, text });
    for (const each of this.clients) this.show(each);
  }

  show(client) {
    const { seat } = client.userData;
    client.send("view", { ...this.views[seat], sealed: this.sealed[seat] });
  }
}

const transport = new WebSocketTransport({ pingInterval: 25_000 });
const server = new Server({ transport, greet: false });
server.define("sealed", SealedRoom);
await server.listen(0, "127.0.0.1");
console.log(`listening on http://127.0.0.1:${transport.server.address().port}`);
