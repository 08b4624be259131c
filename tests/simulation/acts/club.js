import { drawOptions, drawScenario } from "../draws/game-terms.js";

const members = (world) =>
  world.players.filter((player) => player.inClub && player.keys("device").length > 0);

export const acts = {
  "joins the club’s list, or leaves it": {
    weight: 2,
    by: (world) =>
      world.alive("device").filter(({ player }) => !player.inClub || members(world).length > 2),
    async does(device) {
      await device.must("PUT me", { in_club: !device.player.inClub });
    },
  },

  "pairs two players": {
    weight: 4,
    by: (world) => (world.hasRoomForAGame && members(world).length > 0 ? [world.stranger] : []),
    async does(organiser, world) {
      const { chance } = world;
      const { campaign, sides, options, request } = drawScenario(world, world.alive("campaign"));
      const paired = chance.someOf(members(world), 2, 2);
      const made = await organiser.may("POST club/pairings", {
        ...request,
        options: { ...drawOptions(chance, options), suggestions: "off" },
        players: Object.fromEntries(paired.map(({ id }, index) => [sides[index], id])),
      });
      const game = world.addGame({ id: made.game, scenario: request.scenario, sides, campaign });
      sides.forEach((side, index) => {
        const seat = game.addSeat(side);
        if (paired[index])
          world.issue("holding", null, { seat, player: paired[index], isPairing: true });
        else world.issue("invite", made.invites[side], { seat });
      });
    },
  },

  "takes up a challenge": {
    weight: 10,
    by: (world) => (world.club?.open.length > 0 ? [world.stranger] : []),
    async does(stranger, world) {
      const { game: id, side, invite } = world.chance.oneOf(world.club.open);
      const { token } = await stranger.must("POST join", {
        invite,
        name: world.name(),
        entropy: world.id(),
      });
      const game = world.games.find((each) => each.id === id);
      (game.seatOf(side) ?? game.addSeat(side)).takenWith(token);
    },
  },
};
