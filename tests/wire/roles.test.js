// Every route of a seat, against everybody who might call it.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { describe, it } from "node:test";
import { play, Seat, succeeds } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import { fords, recruit, umpiredCampaign } from "../support/people.js";
import { routes } from "../support/schema.js";

const everybody = "commander member umpire spectator";
const seated = "commander member umpire";
const players = "commander member";

/** The route, its body, and who is not turned away for who they are. */
const calls = [
  ["GET seat", null, everybody],
  ["GET seat?as=red", null, seated],
  ["GET seat?as=blue", null, "umpire"],
  ["GET seat?as=umpire", null, "umpire"],
  ["GET seat/history", null, everybody],
  ["GET seat/history?as=blue", null, "umpire"],
  ["GET seat/history?as=umpire", null, "umpire"],
  ["GET seat/record", null, ""],
  ["GET seat/report", null, ""],
  ["DELETE seat", null, "umpire"],
  ["GET seat/scenario", null, `${everybody} invite`],
  ["GET seat/suggestion", null, players],
  ["GET seat/examples", null, players],
  ["GET seat/notes", null, seated],
  ["PUT seat/notes", { text: "Note" }, seated],
  ["PUT seat/email", { address: "" }, seated],
  ["PUT seat/webhook", { url: "" }, seated],
  ["POST seat/preview", { step: 2, text: "hold" }, players],
  ["POST seat/order", { id: "o", step: 2, text: "hold" }, players],
  ["POST seat/unseal", { id: "u", step: 2 }, players],
  ["POST seat/withdraw", {}, players],
  ["POST seat/chat", { text: "Hello" }, seated],
  ["POST seat/offer", { offer: "draw", agree: true }, "commander"],
  ["POST seat/offer", { offer: "pause", agree: true }, "commander umpire"],
  ["POST seat/offer", { offer: "rewind", agree: true }, "commander umpire"],
  ["POST seat/clock", { action: "give_time" }, "commander umpire"],
  ["POST seat/clock", { action: "play_default" }, "commander umpire"],
  ["POST seat/clock", { action: "holiday", days: 1 }, "commander"],
  ["POST seat/clock", { action: "claim" }, "commander"],
  ["POST seat/resign", {}, "commander"],
  ["POST seat/rematch", {}, "commander"],
  ["POST seat/invite", {}, "umpire"],
  ["DELETE seat/invite", null, "umpire"],
  ["POST seat/spectators", {}, seated],
  ["POST seat/link", {}, seated],
  ["POST seat/rewind", { turns: 1 }, "umpire"],
  ["POST seat/ruling", { text: "award 1 to red" }, "umpire"],
  ["POST seat/ruling/preview", { text: "show Holt to red" }, "umpire"],
  ["POST seat/handover", { side: "blue", to: "computer" }, "umpire"],
  ["POST seat/team", {}, "commander"],
  ["PUT seat/team/*", { groups: [] }, "commander"],
  ["DELETE seat/team/*", null, "commander umpire"],
];

describe("roles", () => {
  const server = serverForSuite();

  async function everybodyAtOneGame() {
    const seats = await umpiredCampaign(server, fords(), { options: { deadline: "1d" } });
    const { red, umpire } = seats;
    await play(seats, "red: hold", "blue: hold");
    const [member, other, removed, replaced] = await Promise.all(
      ["A", "B", "C", "D"].map((name) => recruit(red, name)),
    );
    await succeeds(red.try("DELETE", `seat/team/${removed.member}`));
    await replaced.post("link");
    const invite = new Seat(server, { token: (await red.post("team")).invite });
    const stranger = new Seat(server, { token: randomUUID() });
    const callers = {
      commander: red,
      member,
      umpire,
      spectator: await red.spectator(),
      removed,
      replaced,
      invite,
      stranger,
    };
    return { callers, other, witnesses: [umpire, red, seats.blue] };
  }

  it("are tried on every route that the schema has for a seat", () => {
    const tried = new Set(calls.map(([route]) => route.split("?")[0]));
    assert.deepEqual(
      Object.keys(routes).filter((route) => / seat/.test(route) && !tried.has(route)),
      [],
    );
  });

  for (const [route, body, allowed] of calls) {
    it(`${route} ${JSON.stringify(body)} is for ${allowed || "nobody yet"}`, async () => {
      const [method, path] = route.split(" ");
      const attempt = ({ callers, other }, role) =>
        callers[role].try(method, path.replace("*", other.member), body ?? undefined);
      const isTurnedAway = ({ error }) =>
        ["unauthorized", "forbidden"].includes(error?.code) ||
        (error?.code === "not_finished" && method === "GET");
      const game = await everybodyAtOneGame();
      const seen = () => Promise.all(game.witnesses.map((each) => each.view()));
      const before = await seen();
      for (const role of Object.keys(game.callers).filter((each) => !allowed.includes(each))) {
        const answer = await attempt(game, role);
        assert.ok(isTurnedAway(answer), `${role}: ${JSON.stringify(answer)}`);
      }
      assert.deepEqual(await seen(), before);
      for (const role of allowed.split(" ").filter(Boolean)) {
        const answer = await attempt(await everybodyAtOneGame(), role);
        assert.ok(!isTurnedAway(answer), `${role}: ${JSON.stringify(answer)}`);
      }
    });
  }
});
