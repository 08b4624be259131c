// How often Lincolnshire goes to the winner of its last battle, between two computers.
//
//     node scripts/last-battles.js [GAMES] [RULES VERSION]

import { createGame, playToTheEnd } from "../tests/support/client.js";
import { Server } from "../tests/support/server.js";

const [games = 200, version] = process.argv.slice(2).map(Number);
const server = await Server.start();
let decisive = 0;
for (let game = 0; game < games; game++) {
  const seat = await createGame(server, {
    scenario: "lincolnshire",
    side: "parliament",
    opponent: "computer",
    options: { battles: "quick" },
    rules_version: version,
    seed: `last/${game}`,
  });
  const { board, outcome } = await playToTheEnd(
    seat,
    async () => (await seat.get("suggestion")).text,
  );
  if (board.results.at(-1).winner === outcome.winner) decisive++;
}
console.log(`The last battle's winner took ${decisive} campaigns of ${games}.`);
await server.stop();
