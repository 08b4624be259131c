// A sealed-orders game on boardgame.io, kept in memory. It has no rules: each reveal takes the
// next pair of views from a recorded game of ours.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const scripts = JSON.parse(readFileSync(process.argv[2], "utf8"));

function seal({ G, playerID }, { step, text }) {
  const turn = scripts[G.script][G.turn];
  if (turn.orders[playerID]?.step !== step) return INVALID_MOVE;
  G.sealed[playerID] = text;
  if (turn.orders.some((order, seat) => order && G.sealed[seat] === null)) return;
  G.views = turn.views;
  G.sealed = [null, null];
  G.turn++;
}

const game = {
  name: "sealed",
  disableUndo: true,
  setup: (_, { script }) => ({ script, turn: 0, sealed: [null, null], views: [null, null] }),
  turn: { activePlayers: ActivePlayers.ALL },
  // Without ignoreStaleStateID it drops one of two moves that are made at once.
  moves: { seal: { move: seal, client: false, redact: true, ignoreStaleStateID: true } },
  playerView: ({ G, playerID }) => ({ ...G.views[playerID], sealed: G.sealed[playerID] }),
};

const { appServer } = await Server({ games: [game], origins: [] }).run({
  port: { host: "127.0.0.1", port: 0 },
});
console.log(`listening on http://127.0.0.1:${appServer.address().port}`);
