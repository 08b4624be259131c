// Webhooks and pushes, which go to stand-ins for Discord and a push service.

import { Subscription } from "../../support/listener.js";
import { insist } from "../faults.js";

/** Its token is a planted secret, which nobody may ever be shown. */
async function giveWebhook(key, route, whose) {
  const { world } = key;
  const webhook = key.begets("webhook", null, whose);
  const token = `${world.plant({ kind: "webhook's token" })}-${world.id()}`;
  webhook.hook = world.host.chat.addHook({ forum: world.chance.percent(20) }, token);
  await key.must(route, { url: webhook.hook.url });
}

const subscriptionsOf = (device) =>
  device.player.keys("subscription").filter((each) => each.device === device);

function subscribing(device, send) {
  const subscription = new Subscription(device.world.host.push);
  return send(subscription.toJSON()).then(() => {
    for (const former of subscriptionsOf(device)) former.end("another took its place");
    device.world.issue("subscription", null, { player: device.player, device, subscription });
  });
}

const secretOf = ({ subscription }) => subscription.toJSON().keys.auth;

/** More would only crowd out other acts. */
const hasFew = (world, kind) => world.alive(kind).filter(({ goneAt }) => !goneAt).length < 2;

export const acts = {
  "gives a webhook": {
    weight: 1,
    by: (world) =>
      world.links(
        ({ status, notices }) => hasFew(world, "webhook") && status !== "over" && !notices.webhook,
      ),
    does: (link) => giveWebhook(link, "PUT seat/webhook", { seat: link.seat }),
  },

  "gives a webhook for all its games": {
    weight: 1,
    by: (world) =>
      world
        .alive("device")
        .filter(({ player }) => hasFew(world, "webhook") && player.keys("webhook").length === 0),
    does: (device) => giveWebhook(device, "PUT me/webhook", { player: device.player }),
  },

  "is deleted, or begins or ceases to refuse": {
    weight: 1,
    by: (world) => world.alive("webhook").filter(({ hook }) => !hook.deleted),
    does({ hook }, world) {
      if (world.chance.percent(50)) hook.deleted = true;
      else hook.moderated = !hook.moderated;
      world.nothingChanges = true;
    },
  },

  "turns notices on": {
    weight: 3,
    isVital: true,
    by: (world) =>
      world
        .alive("device")
        .filter((device) => hasFew(world, "subscription") && subscriptionsOf(device).length === 0),
    does: (device) => subscribing(device, (given) => device.must("PUT me/push", given)),
  },

  "is turned off": {
    weight: 0.7,
    by: (world) => world.alive("subscription"),
    async does(key) {
      await key.device.must("DELETE me/push");
      key.end("notices were turned off");
    },
  },

  lapses: {
    weight: 0.7,
    by: (world) => world.alive("subscription"),
    does({ subscription }, world) {
      world.host.push.answers.set(subscription.path, [410, "It has expired."]);
      world.nothingChanges = true;
    },
  },

  "is renewed by its browser’s worker": {
    weight: 0.7,
    by: (world) => world.alive("subscription"),
    does: (key, { stranger }) =>
      subscribing(key.device, (given) =>
        stranger.must("POST push/renew", { ...given, former: secretOf(key) }),
      ),
  },

  "is offered for renewal, though it was ended": {
    weight: 0.7,
    by: (world) =>
      world.keys.filter(({ kind, fate }) => kind === "subscription" && fate === "dead"),
    async does(key, world) {
      const body = { ...new Subscription(world.host.push).toJSON(), former: secretOf(key) };
      const { status } = await world.stranger.ask("POST push/renew", body);
      insist(status === 401, `${key} could be renewed, though ${key.reason}.`);
      world.nothingChanges = true;
    },
  },
};
