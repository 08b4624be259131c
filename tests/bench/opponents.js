// A worker with four players who answer the computer at once. It reports each answer that they get.

import { parentPort, workerData as server } from "node:worker_threads";
import { createGame, playToTheEnd } from "../support/client.js";

async function opponent() {
  for (;;) {
    const seat = await createGame(server, { side: "french", opponent: "computer" });
    await playToTheEnd(seat, (view) => {
      parentPort.postMessage("answered");
      return view.prompt.default;
    });
  }
}

await Promise.all(Array.from({ length: 4 }, opponent));
