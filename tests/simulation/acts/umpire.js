import { placesOn } from "../draws/order-text.js";
import { umpires } from "../world.js";

function drawRuling(chance, { board }, sides) {
  const { side, id } = chance.oneOf(board.counters);
  const [counter, place] = [`${side} ${id}`, chance.oneOf(placesOn(board))];
  const beyond = chance.oneOf(placesOn(board).filter((each) => each !== place));
  return chance.oneOf([
    `put ${counter} at ${place}`,
    `set ${counter} to ${chance.between(1, 30)}`,
    `remove ${counter}`,
    `add infantry of 6 to ${side} at ${place} called Levy ${chance.hex(4)}`,
    `give ${place} to ${chance.oneOf([...sides, "nobody"])}`,
    `award ${chance.between(1, 3)} to ${side}`,
    `show ${place} to ${side}`,
    `open a road from ${place} to ${beyond} at cost 1d2`,
    `set points at ${place} to ${chance.between(0, 3)}`,
    `set speed of ${counter} to ${chance.between(0, 2)}`,
    `roll 2d6 for ${side}`,
  ]);
}

async function giveAway(link, side, to) {
  const { game, world } = link;
  const { invite } = await link.may("POST seat/handover", { id: world.id(), side, to });
  const losesIt = (seat) => seat.side === side && (to === "computer" || seat.role === "commander");
  for (const seat of game.seats.filter(losesIt)) seat.giveUp("its seat was given away");
  game.facts.wasShared = true;
  game.forget("offer");
  if (invite) link.invitesTo(game.addSeat(side), invite);
}

const hasNoComputer = ({ players }) => Object.values(players).every(({ computer }) => !computer);

export const acts = {
  "makes a ruling": {
    weight: 5,
    by: (world) =>
      world.playing(
        umpires,
        ({ umpiring, board }) => umpiring.rulings && board.counters.length > 0,
      ),
    async does(link, world) {
      const { game, seat, view } = link;
      const text = drawRuling(world.chance, view, game.sides);
      await link.may("POST seat/ruling/preview", { text });
      await link.must("POST seat/ruling", { id: world.id(), text });
      game.facts.hasMet ||= text.startsWith("show");
      game.forget("order");
      game.promise(seat, `the ruling “${text}”`, ({ log }) => log.length > view.log.length);
    },
  },

  "rewinds the game": {
    weight: 2,
    by: (world) => world.playing(umpires, ({ umpiring }) => umpiring.reveals > 0),
    async does(link, world) {
      const { game, seat, view } = link;
      const turns = world.chance.between(1, Math.min(3, view.umpiring.reveals));
      await link.must("POST seat/rewind", { id: world.id(), turns });
      game.forget("order", "result", "offer");
      game.promise(seat, "the rewind", ({ log }) =>
        log.slice(view.log.length).some((line) => "back_to" in line),
      );
    },
  },

  "reopens the last result": {
    weight: 8,
    by: (world) => world.playing(umpires, (view) => view.can_mend),
    async does(link, world) {
      await link.must("POST seat/offer", { id: world.id(), offer: "mend", agree: true });
      link.game.forget("order", "result", "offer");
    },
  },

  "gives a seat to a newcomer": {
    weight: 1.5,
    by: (world) => world.playing(umpires),
    does: (link, { chance }) => giveAway(link, chance.oneOf(link.game.sides), "newcomer"),
  },

  "gives a seat to the computer": {
    weight: 0.5,
    by: (world) => world.playing(umpires, hasNoComputer),
    does: (link, { chance }) => giveAway(link, chance.oneOf(link.game.sides), "computer"),
  },
};
