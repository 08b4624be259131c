// What is kept in a player's home. Any key may be added to any home, as when a link is lent.

import { Player } from "../model/player.js";

const devices = (world) => world.alive("device");
const kept = (kind) => (world) =>
  world.alive(kind).filter(({ player }) => player.keys("device").length > 0);
const deviceFor = ({ player, world }) => world.chance.oneOf(player.keys("device"));

/** What a device takes out of its home is that device's own. */
const takenOut = (entry, device) => ({
  device,
  through: new Set([...entry.through, device]),
  perhapsThrough: entry.perhapsThrough,
});

async function addToAHome(key, world) {
  const device = world.chance.oneOf(devices(world));
  world.note(`by ${device}`);
  if (key.seat) await device.must("POST me/seats", { token: key.text });
  else await device.must("POST me/campaigns", { scenario: key.campaign.id, key: key.text });
  device.player.takeIn(key, device);
}

export const acts = {
  "becomes a player": {
    weight: 4,
    isVital: true,
    by: (world) =>
      new Set(devices(world).map(({ player }) => player)).size < 3 ? [world.stranger] : [],
    async does(stranger, world) {
      const player = new Player(world, `Player ${world.players.length + 1}`);
      player.addDevice((await stranger.must("POST players", { name: player.name })).key);
      world.players.push(player);
    },
  },

  "is added to a home": {
    weight: 6,
    isVital: true,
    by: (world) => (devices(world).length > 0 ? world.links() : []),
    does: addToAHome,
  },

  "is added to a home’s campaigns": {
    weight: 2,
    by: (world) => (devices(world).length > 0 ? world.alive("campaign") : []),
    does: addToAHome,
  },

  "is opened": {
    weight: 4,
    isVital: true,
    by: kept("holding"),
    async does(holding, world) {
      const { seat } = holding;
      const device = deviceFor(holding);
      world.note(`by ${device}`);
      const { token, invite } = await device.must(`POST me/games/${holding.id}`);
      world.issue(token ? "link" : "invite", token ?? invite, {
        seat,
        ...takenOut(holding, device),
      });
    },
  },

  "gives a device its key": {
    weight: 3,
    by: kept("authorship"),
    async does(authorship, world) {
      const { campaign } = authorship;
      const device = deviceFor(authorship);
      world.note(`by ${device}`);
      const { key } = await device.must(`POST me/campaigns/${campaign.id}`);
      world.issue("campaign", key, { campaign, ...takenOut(authorship, device) });
    },
  },

  "is forgotten": {
    weight: 0.5,
    by: kept("holding"),
    async does(holding) {
      await deviceFor(holding).may(`DELETE me/games/${holding.id}`);
      holding.lapse("it was forgotten");
      holding.seat.pairingIsDeclined();
    },
  },

  "erases its player": {
    weight: 0.4,
    by: devices,
    async does(device) {
      await device.must("DELETE me");
      for (const { seat } of device.player.keys("holding")) seat.pairingIsDeclined();
      device.player.erase(device);
    },
  },
};
