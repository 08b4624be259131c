// Each device opens its own home, which has just what was put in it.

import { insist } from "../faults.js";

/** `isFor(key, entry)` says whether an entry in the home is that key's. */
function compare(player, kind, entries, isFor) {
  const keys = player.world.keys.filter((key) => key.player === player && key.kind === kind);
  for (const key of player.keys(kind)) {
    const entry = entries.find((each) => isFor(key, each));
    key.isFoundTo(Boolean(entry));
    key.id = entry?.id;
  }
  for (const entry of entries) {
    const matches = keys.filter((key) => isFor(key, entry));
    insist(
      matches.length > 0,
      `${player} has a ${kind} that was never put there: ${JSON.stringify(entry)}`,
    );
    if (!matches.some(({ isAlive }) => isAlive)) matches.at(-1).isFoundTo(true);
  }
}

async function tryDevice(device) {
  const { ok, answer: home } = await device.ask("GET me");
  device.isFoundTo(ok);
  if (!ok) return;
  const { player } = device;
  player.id ??= home.id;
  player.inClub = home.in_club;
  insist(home.id === player.id, `A key opens another home: ${device}.`);
  device.id = home.devices.find(({ you }) => you).id;
  insist(
    home.has_recovery_link === player.keys("recovery").length > 0,
    `${player} is wrong about its recovery link.`,
  );
  const revisions = (drafts = []) => String(drafts.map(({ revision }) => revision).sort());
  insist(revisions(home.drafts) === revisions(player.drafts), `${player} has the wrong drafts.`);
  compare(
    player,
    "authorship",
    home.campaigns,
    ({ campaign }, { scenario }) => campaign.id === scenario,
  );
  compare(player, "holding", home.games, ({ seat }, { game, side, member }) => {
    return seat.game.id === game && seat.side === side && seat.member === (member ?? undefined);
  });
}

export function homesHoldWhatTheyShould(world) {
  return Promise.all(world.keys.filter(({ kind }) => kind === "device").map(tryDevice));
}
