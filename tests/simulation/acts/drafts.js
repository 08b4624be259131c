// Campaigns that are still being made, and that follow their author from device to device.

import { insist } from "../faults.js";

const devices = (world) => world.alive("device");
const authors = (world) => devices(world).filter(({ player }) => player.drafts.length > 0);

async function save(device, draft, world) {
  const [revision, text] = [world.id(), world.plant({ kind: "draft", draft })];
  const picture = !draft.revision || world.chance.percent(30) ? world.id() : undefined;
  const body = { after: draft.revision, revision, title: text, text, picture };
  await device.must(`POST me/drafts/${draft.id}`, body);
  Object.assign(draft, { earlier: draft.revision, revision, text }, picture && { picture });
}

export const acts = {
  "begins a draft": {
    weight: 1,
    by: (world) => devices(world).filter(({ player }) => player.drafts.length < 2),
    async does(device, world) {
      const draft = { id: world.id() };
      await save(device, draft, world);
      device.player.drafts.push(draft);
    },
  },

  "changes a draft": {
    weight: 1,
    by: authors,
    does: (device, world) => save(device, world.chance.oneOf(device.player.drafts), world),
  },

  "sends a draft that is out of date": {
    weight: 0.4,
    by: authors,
    async does(device, world) {
      const { id, earlier } = world.chance.oneOf(device.player.drafts);
      const body = { after: earlier, revision: world.id(), title: "", text: "" };
      const { ok } = await device.ask(`POST me/drafts/${id}`, body);
      insist(!ok, `${device} wrote over a later draft.`);
    },
  },

  "asks for a draft, which may be another’s": {
    weight: 1.2,
    by: (world) => (authors(world).length > 0 ? devices(world) : []),
    async does(device, world) {
      const draft = world.chance.oneOf(world.chance.oneOf(authors(world)).player.drafts);
      const { ok, answer } = await device.ask(`GET me/drafts/${draft.id}`);
      insist(ok === device.player.drafts.includes(draft), `${device} is wrong about a draft.`);
      insist(
        !ok || (answer.text === draft.text && answer.picture === draft.picture),
        `${device} was not given the draft as it was left.`,
      );
    },
  },

  "throws a draft away": {
    weight: 0.3,
    by: authors,
    does: (device) => device.must(`DELETE me/drafts/${device.player.drafts.shift().id}`),
  },
};
