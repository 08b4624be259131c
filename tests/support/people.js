// Games with an umpire, and with teams.

import { randomUUID } from "node:crypto";
import { storedCampaign, upload } from "./campaigns.js";
import { call, createGame, Seat, succeeds } from "./client.js";

export async function accept(server, invite, name) {
  return new Seat(server, await succeeds(call(server, "POST", "join", { body: { invite, name } })));
}

/** The umpire, and both commanders by side. */
export async function umpiredGame(server, request = {}) {
  const umpire = await createGame(server, { side: "umpire", name: "Ursula", ...request });
  const seats = { umpire };
  for (const [side, invite] of Object.entries(umpire.invites))
    seats[side] = await accept(server, invite, `General ${side}`);
  return seats;
}

/** The Two Fords, with no deployment or weather, and with more groups. */
export function fords(rules = {}) {
  const file = storedCampaign("two-fords");
  delete file.weather;
  Object.assign(file.rules, rules);
  for (const counter of file.counters) counter.at = [counter.at].flat()[0];
  file.counters.find(({ name }) => name === "Yeomanry").group = "Horse";
  file.counters.find(({ name }) => name === "Militia").group = "Levy";
  return file;
}

export async function umpiredCampaign(server, file = fords(), request = {}) {
  const { scenario, key } = await upload(server, file);
  const options = { battles: "quick", ...request.options };
  return umpiredGame(server, { scenario, campaign_key: key, ...request, options });
}

export async function recruit(commander, name, groups) {
  return accept(commander.server, (await commander.post("team", { groups })).invite, name);
}

export function rule(umpire, text) {
  return umpire.post("ruling", { id: randomUUID(), text });
}

/** As `Seat.order`, but with any more fields, and it may be refused. */
export async function tryOrder(seat, text, more = {}) {
  const { prompt } = await seat.view();
  return seat.try("POST", "seat/order", {
    id: randomUUID(),
    step: prompt?.step ?? 1,
    text,
    ...more,
  });
}

export function logOf(view) {
  return view.log.map(({ text }) => text).join("\n");
}

export function counterIn({ board }, id) {
  return board.counters.find((each) => each.id === id);
}
