// Beginning, joining and ending games.

import { verifyWith } from "../../support/records.js";
import { drawOptions, drawScenario } from "../draws/game-terms.js";
import { insist } from "../faults.js";
import { commanders } from "../world.js";

/** `how` is what the request says of the maker's side and opponent. */
function beginning(weight, how) {
  return {
    weight,
    isVital: true,
    by: (world) => (world.hasRoomForAGame ? [world.stranger] : []),
    async does(stranger, world) {
      const { chance } = world;
      const { campaign, sides, options, request } = drawScenario(world, world.alive("campaign"));
      const terms = {
        side: chance.oneOf(sides),
        opponent: "invite",
        ...how,
        options: drawOptions(chance, options),
      };
      if (terms.listed) delete terms.options.suggestions;
      const made = await stranger.may("POST games", {
        ...request,
        ...terms,
        name: world.name(),
        entropy: world.id(),
      });
      const game = world.addGame({ id: made.game, scenario: request.scenario, sides, campaign });
      const link = game.addSeat(made.side).takenWith(made.token);
      const invites =
        made.invites ?? (made.invite ? { [game.enemyOf(made.side)]: made.invite } : {});
      for (const [side, invite] of Object.entries(invites))
        link.invitesTo(game.addSeat(side), invite);
    },
  };
}

const hasAnEmptySeat = (view) =>
  view.status === "inviting" && view.role !== "member" && !view.kept_for;
const emptySeats = ({ game }) =>
  game.sides.map((side) => game.seatOf(side)).filter((seat) => seat?.facts.state === "open");

export const acts = {
  "begins a game with a friend": beginning(3, {}),
  "begins a game at the club": beginning(3, { listed: true }),
  "begins a game as its umpire": beginning(5, { side: "umpire" }),
  "begins a game against the computer": beginning(2, { opponent: "computer", level: "easy" }),

  "is accepted": {
    weight: 40,
    isVital: true,
    by: (world) =>
      world
        .alive("invite")
        .filter(({ seat }) => seat.facts.state === "open" && seat.game.canBeJoined),
    async does(invite, world) {
      const body = { invite: invite.text, name: world.name(), entropy: world.id() };
      invite.seat.takenBy(invite, (await world.stranger.must("POST join", body)).token);
    },
  },

  "makes another invite": {
    weight: 4,
    isVital: true,
    by: (world) =>
      world.links(
        (view, link) => view.role !== "member" && !view.paired && emptySeats(link).length > 0,
      ),
    async does(link) {
      const { invite, invites } = await link.may("POST seat/invite", {});
      for (const seat of emptySeats(link)) link.invitesTo(seat, invite ?? invites[seat.side]);
    },
  },

  "withdraws the invites": {
    weight: 2,
    by: (world) => world.links((view, link) => hasAnEmptySeat(view) && emptySeats(link).length > 0),
    async does(link, { chance }) {
      const seat = chance.oneOf(emptySeats(link));
      await link.may(
        `DELETE seat/invite${link.seat.role === "umpire" ? `?side=${seat.side}` : ""}`,
      );
      for (const invite of seat.invites) invite.end("it was withdrawn");
    },
  },

  "cancels the game": {
    weight: 1,
    by: (world) => world.links(hasAnEmptySeat),
    async does(link) {
      await link.may("DELETE seat");
      link.game.erase("its game was cancelled");
    },
  },

  resigns: {
    weight: 1,
    by: (world) => world.playing(commanders),
    async does(link, world) {
      const { game, seat } = link;
      await link.must("POST seat/resign", { id: world.id() });
      game.promise(
        seat,
        "the resignation",
        ({ outcome }) => outcome?.winner === game.enemyOf(seat.side),
      );
    },
  },

  "asks for a rematch": {
    weight: 3,
    by: (world) =>
      world.links(({ status, role, rematch, side }) => {
        return (
          status === "over" &&
          role === "commander" &&
          (rematch ? !rematch.by.includes(side) : world.hasRoomForAGame)
        );
      }),
    async does(link, world) {
      const made = await link.may("POST seat/rematch", { entropy: world.id() });
      insist(
        made.side === link.game.enemyOf(link.seat.side),
        "A rematch has not swapped the sides.",
      );
      const game =
        world.games.find(({ id }) => id === made.game) ??
        world.addGame({ ...link.game, id: made.game });
      (game.seatOf(made.side) ?? game.addSeat(made.side)).takenForARematch(made.token, link);
    },
  },

  "verifies the record": {
    weight: 1,
    by: (world) => world.links(({ status }) => status === "over"),
    async does(link) {
      const { key, commitment } = link.game.noted;
      const { stdout, stderr } = verifyWith(
        await link.must("GET seat/record"),
        "--key",
        key,
        "--commitment",
        commitment,
      );
      insist(
        stdout.startsWith("True"),
        `The record of ${link.game} does not verify: ${stdout}${stderr}`,
      );
    },
  },
};
