// What the host does, and what befalls the server.

import { join } from "node:path";
import { Backup } from "../model/backup.js";
import { orderWasTaken } from "../model/orders.js";
import { players } from "../world.js";

const theHost = () => ["the host"];

function restarting(kill) {
  return {
    weight: 0.7,
    by: theHost,
    async does(_, world) {
      await world.host.stop({ kill });
      await world.host.start();
      world.nothingChanges = true;
    },
  };
}

export const acts = {
  "restarts the server": restarting(false),
  "kills the server": restarting(true),

  "loses an order’s answer in a crash, and sends it again": {
    weight: 0.7,
    by: (world) => world.playing(players, ({ awaited, prompt }) => awaited && prompt),
    async does(link, world) {
      const { host, chance } = world;
      const body = { id: world.id(), step: link.view.prompt.step, text: link.view.prompt.default };
      const lost = host
        .fetch("POST", "/api/v1/seat/order", link.text, JSON.stringify(body))
        .catch(() => {});
      // Each of these takes about as long as the order, so the blow falls before, in or after its commit.
      for (let calls = chance.between(0, 2); calls > 0; calls--)
        await host.fetch("GET", "/healthz");
      await host.stop({ kill: true });
      await lost;
      await host.start();
      orderWasTaken(link, await link.must("POST seat/order", body));
    },
  },

  "makes a backup": {
    weight: 0.8,
    isVital: true,
    by: (world) => (world.games.some(({ view }) => view?.status === "playing") ? theHost() : []),
    does(_, world) {
      world.backup = new Backup(world, join(world.host.folder, `${world.step}.db`));
      world.host.command("backup", world.backup.file);
    },
  },

  "restores the backup": {
    weight: 1.2,
    by: (world) => (world.step > world.backup?.step + 5 ? theHost() : []),
    async does(_, world) {
      const { host, backup } = world;
      world.note(`of act ${backup.step}`);
      await host.stop({ kill: world.chance.percent(50) });
      host.command("restore", backup.file);
      await host.start();
      backup.restoreTo(world);
    },
  },

  "is given a new link by the host": {
    weight: 1,
    isVital: true,
    by(world) {
      const seats = world.seats.filter(
        ({ isTaken, role, game }) => isTaken && role !== "member" && !game.facts.isOver,
      );
      const lockedOut = seats.filter(({ view }) => !view);
      return lockedOut.length > 0 ? lockedOut : seats;
    },
    does(seat, { host }) {
      seat.replaceLink(host.command("link", seat.game.id, seat.side).match(/#\/seat\/(\w+)/)[1]);
    },
  },
};
