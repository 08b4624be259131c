const devices = (world) => world.alive("device");

const freshCodes = (world) => world.alive("code").filter(({ expires }) => world.host.now < expires);
const loneDevices = (code) =>
  devices(code.world).filter(
    ({ player }) => player !== code.player && player.keys("device").length === 1,
  );

async function link(code, more) {
  const { key } = await code.world.stranger.must("POST devices", { code: code.text, ...more });
  code.end("it was used");
  return code.player.addDevice(key, code.device);
}

function revoking(weight, keep) {
  return {
    weight,
    by: (world) => devices(world).filter(({ player }) => player.keys("device").length > 1),
    async does(caller, world) {
      const device = world.chance.oneOf(caller.player.keys("device"));
      world.note(`it is ${device}`);
      await caller.must(`DELETE me/devices/${device.id}${keep ? "?keep=1" : ""}`);
      caller.player.revoke(device, caller, keep);
    },
  };
}

export const acts = {
  "makes a code for another device": {
    weight: 2,
    by: (world) => devices(world).filter(({ player }) => player.keys("device").length < 3),
    async does(device, { host }) {
      const { code } = await device.must("POST me/devices", {});
      for (const earlier of device.player.keys("code")) earlier.doubt();
      device.begets("code", code, { player: device.player, device, expires: host.now + 600_000 });
    },
  },

  "makes a recovery link": {
    weight: 0.7,
    by: devices,
    async does(device) {
      const { player } = device;
      const { code } = await device.must("POST me/recovery", {});
      for (const earlier of player.keys("recovery")) earlier.end("another was made");
      device.begets("recovery", code, { player, device });
    },
  },

  "links a device": { weight: 8, by: freshCodes, does: (code) => link(code) },

  "links a device that had its own player": {
    weight: 2,
    by: (world) => freshCodes(world).filter((code) => loneDevices(code).length > 0),
    async does(code, world) {
      const former = world.chance.oneOf(loneDevices(code));
      world.note(`it is ${former}`);
      code.player.absorb(former, await link(code, { former: former.text }));
    },
  },

  "brings back a home": {
    weight: 1,
    by: (world) => world.alive("recovery").filter(({ player }) => player.keys("device").length < 4),
    async does(recovery, { stranger }) {
      const { key } = await stranger.must("POST devices", { code: recovery.text });
      // From now on it is revoked with the device where it was last used.
      recovery.device = recovery.player.addDevice(key, recovery.device);
      recovery.through = new Set([recovery.device]);
    },
  },

  "revokes a device": revoking(3, false),
  "revokes a device that nobody else has used": revoking(0.7, true),
};
