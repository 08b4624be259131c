import { drawCampaignFile } from "../draws/campaign-file.js";

export const acts = {
  "uploads a campaign": {
    weight: 12,
    isVital: true,
    by: (world) => (world.alive("campaign").length === 0 ? [world.stranger] : []),
    async does(stranger, world) {
      const name = `campaign ${world.campaigns.length + 1}`;
      const campaign = { facts: { exists: true, isPublic: false }, toString: () => name };
      const file = drawCampaignFile(world.chance, (kind, side) =>
        world.plant({ kind, side, campaign }),
      );
      const { scenario, key } = await stranger.must("POST campaigns", file);
      world.note(`its rules are ${JSON.stringify(file.rules)}`);
      world.campaigns.push(Object.assign(campaign, { id: scenario }));
      world.issue("campaign", key, { campaign });
    },
  },

  "makes it public, or private again": {
    weight: 0.5,
    by: (world) => world.alive("campaign"),
    async does(key) {
      const { id, facts } = key.campaign;
      await key.must(`PUT campaigns/${id}`, { public: !facts.isPublic });
      facts.isPublic = !facts.isPublic;
    },
  },

  "deletes it": {
    weight: 0.3,
    by: (world) => world.alive("campaign"),
    async does(key, world) {
      const { campaign } = key;
      await key.must(`DELETE campaigns/${campaign.id}`);
      Object.assign(campaign.facts, { exists: false, isPublic: false });
      for (const each of world.keys)
        if (each.campaign === campaign) each.lapse("its campaign was deleted");
    },
  },
};
