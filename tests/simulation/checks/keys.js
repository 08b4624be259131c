// Every key that was ever issued is tried.

import { insist } from "../faults.js";

/** One link to each seat fetches its whole view. */
async function tryToken(key, isFirst) {
  const { ok, status, answer } = await key.ask(
    `GET seat${isFirst || key.kind === "spectator" ? "" : "?since=1000000"}`,
  );
  insist(ok || status === 401, `GET seat gave ${status} for ${key}.`);
  key.isFoundTo(ok);
  if (!ok) return;
  const { game, side, role, member } = key.seat;
  const meant =
    key.kind === "spectator"
      ? [game.id, null, "spectator", undefined]
      : [game.id, side, role, member];
  const opened = [answer.game, answer.side, answer.role, answer.member];
  insist(String(opened) === String(meant), `A key opens another seat, ${opened}: ${key}.`);
  if (isFirst) key.seat.sees(answer);
}

async function tryInvite(key) {
  const { game, side, role, facts } = key.seat;
  const { ok, answer } = await key.ask("GET invite");
  if (facts.state === "taken")
    return insist(!ok, `An invite works for a seat that is taken: ${key}.`);
  if (!game.canBeJoined && !ok) return;
  key.isFoundTo(ok);
  insist(
    !ok || String([answer.game, answer.side, answer.role]) === String([game.id, side, role]),
    `${key} is to another seat.`,
  );
}

/** A code that works is used up by trying it, so an act does that. */
async function tryCode(key) {
  if (key.fate === "dead")
    key.isFoundTo((await key.world.stranger.ask("POST devices", { code: key.text })).ok);
}

/** Anybody can read a public campaign, so there the key is tried on a change that changes nothing. */
async function tryCampaignKey(key) {
  const { id, facts } = key.campaign;
  const tried = facts.isPublic
    ? key.ask(`PUT campaigns/${id}`, { public: true })
    : key.ask(`GET campaigns/${id}`);
  key.isFoundTo((await tried).ok);
}

async function tryWithoutAKey({ id, facts }, stranger) {
  const { ok } = await stranger.ask(`GET campaigns/${id}`);
  insist(
    ok === facts.isPublic,
    `A campaign is ${ok ? "open" : "closed"} to the public, against its author’s word.`,
  );
}

const trials = {
  link: tryToken,
  spectator: tryToken,
  invite: tryInvite,
  code: tryCode,
  recovery: tryCode,
  campaign: tryCampaignKey,
};

/** Gives the links that it tried. */
async function fetchView(seat) {
  [seat.lastView, seat.view] = [seat.view, null];
  const tried = [];
  for (const link of seat.keys.filter(({ kind, fate }) => kind === "link" && fate !== "dead")) {
    if (seat.view) break;
    await tryToken(link, true);
    tried.push(link);
  }
  return tried;
}

export async function keysOpenWhatTheyShould(world) {
  const tried = new Set((await Promise.all(world.seats.map(fetchView))).flat());
  await Promise.all([
    ...world.keys.filter((key) => !tried.has(key)).map((key) => trials[key.kind]?.(key)),
    ...world.campaigns.map((campaign) => tryWithoutAKey(campaign, world.stranger)),
  ]);
}
