// The client's rooms, and the lint rule that holds them.

import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

/** Each folder of web-client, and the rooms above it that it may use. All may use the kit. */
const rooms = {
  "shell/kit": "", // nodes, dialogs, words and calls to the server
  "shell/board-kit": "", // the contract with a board, and what boards are made of
  "pike-and-shot": "board-kit", // the battlefield that two games share
  "games/*": "board-kit pike-and-shot", // each game's board, which knows no other
  "shell/player": "", // who is at this browser, and what it keeps for them
  "shell/seat": "player", // a seat's links, team, clock and offers
  "shell/log": "board-kit player", // the news, chat, notes and replays
  "shell/orders": "board-kit player seat", // drafting and sealing an order
  "shell/tabletop": "board-kit player orders", // battle sheets and their results
  "shell/umpire": "board-kit player seat log orders", // the umpire's desk
  "shell/game": "board-kit games/* player seat log orders tabletop umpire", // a game's page
  "shell/shared-screen": "board-kit games/* player seat tabletop game", // coming to a seat, and the cover
  "editor/draft": "player", // a campaign's file, and changes to it
  "editor/forms": "board-kit draft", // controls for its fields, and the server's findings
  "editor/steps": "board-kit player draft forms", // the map, and each step's tools
  "editor/pages": "games/campaign player draft forms steps", // the pages about one's own campaigns
  "shell/home": "games/campaign player seat draft pages", // the front page, new games, devices, the club
  shell: "player game shared-screen pages home", // main.js, which picks the page
};

const client = fileURLToPath(new URL("../web-client", import.meta.url));
const order = Object.keys(rooms);
const entryOf = (room) => room.replace(/^games\/.*/, "games/*");

function mayUse(room, other) {
  if (other === room || other === "protocol") return true;
  const rank = order.indexOf(entryOf(other));
  const names = `kit ${rooms[entryOf(room)]}`.split(" ");
  return (
    rank >= 0 &&
    rank < order.indexOf(entryOf(room)) &&
    names.includes(other.replace(/^(shell|editor)\//, ""))
  );
}

/** It reads the text, and so sees types in comments too. A `${…}` in a path counts as "*". */
export const keepToRooms = {
  create: ({ filename, sourceCode, report }) => ({
    Program() {
      const room = relative(client, dirname(filename));
      for (const found of sourceCode.text.matchAll(/\b(?:from|import)[\s(]+["`](\S+\.js)["`]/g)) {
        const path = found[1].replace(/\$\{.*?\}/g, "*");
        const other = relative(client, dirname(join(dirname(filename), path)));
        const message = `${room} may not use ${other}. See scripts/client-rooms.js.`;
        if (!mayUse(room, other)) report({ loc: sourceCode.getLocFromIndex(found.index), message });
      }
    },
  }),
};
