import { isDeepStrictEqual } from "node:util";
import { drawLegalOrder } from "../draws/order-text.js";
import { insist } from "../faults.js";
import { orderWasTaken } from "../model/orders.js";
import { commanders, players, umpires } from "../world.js";

/** `insistence` is "must" or "may". */
async function seal(link, insistence, text, more) {
  const body = { id: link.world.id(), step: link.view.prompt.step, text, ...more };
  const ack = await link[insistence]("POST seat/order", body);
  orderWasTaken(link, ack);
  link.seat.facts.lastOrder = { body, ack };
}

function drawResult(chance, { sheets }) {
  const { verdicts, forces } = chance.oneOf(sheets);
  const blanks = forces.flatMap(({ units }) => units).flatMap((unit) => unit.blanks);
  const losses = chance
    .someOf(blanks, 0, 3)
    .map(({ line, most }) => (most ? `${line} ${chance.between(0, most)}` : line));
  return [...chance.someOf(verdicts, 1, 1).map(({ line }) => line), ...losses].join("\n");
}

const isAwaited = ({ awaited, prompt }) => awaited && prompt;
const hasASheet = ({ prompt, sheets }) => prompt && sheets.length > 0;
const hasAnEntry = ({ sheets }) => sheets.some(({ entry }) => entry);

export const acts = {
  "seals an order": {
    weight: 30,
    isVital: true,
    by: (world) => world.playing(players, isAwaited),
    does: async (link, { chance }) => seal(link, "may", await drawLegalOrder(chance, link)),
  },

  "seals the default": {
    weight: 5,
    by: (world) => world.playing(players, isAwaited),
    does: (link) => seal(link, "must", link.view.prompt.default),
  },

  "stands to fight": {
    weight: 40,
    isVital: true,
    by: (world) =>
      world.playing(players, (view) => isAwaited(view) && view.board.stage === "contacts"),
    does: (link) => seal(link, "must", link.view.prompt.default),
  },

  "seals the suggestion": {
    weight: 4,
    by: (world) =>
      world.playing(players, (view) => isAwaited(view) && view.options.suggestions === "on"),
    does: async (link) => seal(link, "must", (await link.must("GET seat/suggestion")).text),
  },

  "seals another order instead": {
    weight: 3,
    by: (world) => world.playing(players, ({ awaited, prompt }) => prompt && !awaited),
    does: async (link, { chance }) => seal(link, "may", await drawLegalOrder(chance, link)),
  },

  "seals for the absent": {
    weight: 4,
    by: (world) =>
      world.playing(commanders, ({ prompt, team, sealed }) => prompt && team && !sealed),
    does: async (link, { chance }) =>
      seal(link, "may", await drawLegalOrder(chance, link), { for_absent: true }),
  },

  "sends the last order again": {
    weight: 1,
    by: (world) => world.links((_, { seat }) => seat.facts.lastOrder),
    async does(link, world) {
      const { body, ack } = link.seat.facts.lastOrder;
      insist(
        isDeepStrictEqual(await link.must("POST seat/order", body), ack),
        "A repeat has another answer.",
      );
      world.nothingChanges = true;
    },
  },

  unseals: {
    weight: 2,
    by: (world) => world.playing(players, ({ prompt, awaited }) => prompt && !awaited),
    async does(link, world) {
      await link.may("POST seat/unseal", { id: world.id(), step: link.view.prompt.step });
      link.game.forget(`order of ${link.seat.side}`);
    },
  },

  "enters a tabletop result": {
    weight: 20,
    by: (world) => world.playing(players, hasASheet),
    does: (link, { chance }) => seal(link, "may", drawResult(chance, link.view)),
  },

  "confirms a tabletop result": {
    weight: 25,
    by: (world) => world.playing(players, (view) => isAwaited(view) && hasAnEntry(view)),
    does: (link) => seal(link, "may", "confirm"),
  },

  "withdraws a tabletop result": {
    weight: 8,
    by: (world) => world.playing(players, hasAnEntry),
    async does(link, world) {
      await link.may("POST seat/withdraw", { id: world.id() });
      link.game.forget("result");
    },
  },

  "enters a tabletop result over the players’": {
    weight: 15,
    by: (world) => world.playing(umpires, hasASheet),
    does: (link, { chance }) => seal(link, "may", drawResult(chance, link.view)),
  },
};
