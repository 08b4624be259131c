// Passing links on, taking them back, and looking about with them.

import { Socket } from "../../support/client.js";
import { insist } from "../faults.js";

const pages = ["history", "history?as=umpire", "record", "report", "scenario", "notes", "examples"];

/** What each role must never be allowed. */
const forbidden = {
  spectator: [
    ["POST seat/chat", { text: "Boo" }],
    ["POST seat/spectators", {}],
    ["POST seat/link", {}],
    ["GET seat/notes"],
  ],
  member: [
    ["POST seat/resign", {}],
    ["POST seat/team", {}],
    ["POST seat/offer", { offer: "draw", agree: true }],
  ],
  commander: [
    ["POST seat/rewind", { turns: 1 }],
    ["POST seat/ruling", { text: "award 1 to red" }],
  ],
  umpire: [
    ["POST seat/resign", {}],
    ["POST seat/team", {}],
  ],
};

export const acts = {
  "gives out a spectator’s link": {
    weight: 1,
    by: (world) => world.links(),
    async does(link) {
      link.begets("spectator", (await link.may("POST seat/spectators", {})).token, {
        seat: link.seat,
      });
    },
  },

  "is replaced": {
    weight: 1.5,
    by: (world) => world.links(),
    async does(link) {
      link.seat.replaceLink((await link.must("POST seat/link", {})).token, link);
    },
  },

  "looks at every page": {
    weight: 2,
    by: (world) => [...world.links(), ...world.alive("spectator")],
    async does(key, world) {
      const asEachSide = key.game.sides.flatMap((side) => [`/history?as=${side}`, `?as=${side}`]);
      for (const page of [...pages.map((each) => `/${each}`), ...asEachSide])
        await key.ask(`GET seat${page}`);
      world.nothingChanges = true;
    },
  },

  "oversteps its role": {
    weight: 1,
    by: (world) => [...world.links(), ...world.alive("spectator")],
    async does(key, world) {
      for (const [route, body] of forbidden[key.kind === "spectator" ? key.kind : key.seat.role])
        insist((await key.ask(route, body)).status === 403, `${route} is not forbidden to ${key}.`);
      world.nothingChanges = true;
    },
  },

  "is left open in a browser": {
    weight: 1.5,
    by: (world) => [...world.links(), ...world.alive("spectator")].filter(({ socket }) => !socket),
    async does(key, { host }) {
      key.socket = await Socket.open(host.server);
      key.socket.send({ type: "hello", token: key.text });
      await key.socket.until(() => key.socket.view);
    },
  },
};
