import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout } from "node:timers/promises";
import { largestCampaign, storedCampaign } from "../support/campaigns.js";
import {
  assertRefused,
  call,
  createGame,
  playToTheEnd,
  startGame,
  succeeds,
} from "../support/client.js";
import { serverForSuite, serverForTest } from "../support/fixtures.js";
import { verify } from "../support/records.js";
import { eventually } from "../support/server.js";

describe("an author’s tools", () => {
  const server = serverForSuite();
  const trial = (query, body = storedCampaign("two-fords")) =>
    call(server, "POST", `campaigns/trial?${query}`, { body });

  it("read a spreadsheet as counters, or refuse it with every row and cause", async () => {
    const read = (body) => call(server, "POST", "campaigns/counters", { body });
    assert.deepEqual(await succeeds(read("Army\tUnit\tFigures\r\nRed\tGuards\t24\r\n")), {
      counters: [{ side: "Red", name: "Guards", strength: 24 }],
      warnings: [],
    });
    const { status, error } = await read("Unit,Figures\nA,lots\nB,few");
    assert.deepEqual([status, error.problems.map(({ path }) => path)], [422, ["B2", "B3"]]);
  });

  it("play a file against itself, the same in any batches", async () => {
    const [whole, first, second] = await Promise.all(
      ["count=20", "count=8", "from=8&count=12"].map((query) => succeeds(trial(query))),
    );
    const wins = ({ sides }) =>
      sides.flatMap((side) => Object.values(side.wins)).reduce((sum, each) => sum + each, 0);
    assert.equal(wins(whole) + whole.draws, 20);
    assert.equal(whole.turns, first.turns + second.turns);
    assert.deepEqual(
      whole.places.map((place) => place.fought_over),
      first.places.map((place, index) => place.fought_over + second.places[index].fought_over),
    );
    assert.ok(whole.places.some((place) => place.fought_over > 0));

    const file = storedCampaign("two-fords");
    file.places.push({ name: "Island", point: [5, 5] });
    const { places } = await succeeds(trial("count=3", file));
    assert.deepEqual([places[0].visited, places.at(-1).visited], [3, 0]);
    await assertRefused(trial("count=26"), 400, "bad_request", /from 1 to 25/);
    await assertRefused(trial("count=1", { ...file, turns: 0 }), 422, "invalid_campaign", /turns/);
  });

  it("let the computer think for others between, and take on only so many trials", async (t) => {
    const limited = await serverForTest(t, { flags: [] });
    const leaving = new AbortController();
    t.after(() => leaving.abort());
    const body = JSON.stringify(largestCampaign());
    const endless = Array.from({ length: 4 }, () =>
      fetch(`${limited.url}/api/v1/campaigns/trial?count=25`, {
        method: "POST",
        body,
        signal: leaving.signal,
      }).catch(() => null),
    );
    assert.equal((await Promise.race(endless)).status, 429);
    const seat = await createGame(limited, { side: "french", opponent: "computer" });
    assert.ok((await succeeds(seat.try("GET", "seat/suggestion"))).text);
    leaving.abort();
    await eventually(async () => {
      await setTimeout(500);
      const small = storedCampaign("two-fords");
      return (await call(limited, "POST", "campaigns/trial", { body: small })).status === 200;
    });
  });
});

describe("the players’ own regiments at Louisbourg", () => {
  const server = serverForSuite();
  const counters = [
    { side: "French", name: "Montcalm", kind: "leader" },
    { side: "French", name: "La Sarre", strength: 9, quality: "veteran" },
    { side: "French", name: "Karrer", strength: 4, quality: "regulars" },
  ];

  it("are stored with the game, through a restart, and with its record and its rematch", async () => {
    const { american, french } = await startGame(server, { definition: { counters } });
    await server.restart();
    const { chart } = await succeeds(french.try("GET", "seat/scenario"));
    const army = (side) =>
      chart.counters
        .filter((each) => each.side === side && each.kind !== "decoy")
        .map(({ id }) => id);
    assert.deepEqual(army("french"), [
      "montcalm",
      "d-ailleboust",
      "beaubassin",
      "la-sarre",
      "karrer",
    ]);
    assert.equal(army("american").length, 10);
    await french.order("deploy Montcalm and La Sarre at Green Hill");
    await Promise.all([playToTheEnd(american), playToTheEnd(french)]);

    const record = await succeeds(french.try("GET", "seat/record"));
    assert.deepEqual(record.definition, { counters });
    assert.equal(verify(record).status, 0);
    const { token } = await succeeds(french.try("POST", "seat/rematch", {}));
    assert.deepEqual(
      (await succeeds(call(server, "GET", "seat/scenario", { token }))).chart,
      chart,
    );
  });

  it("are refused beyond the game’s limits, with every problem", async () => {
    const many = Array.from({ length: 15 }, (_, n) => ({
      side: "american",
      name: `Foot ${n}`,
      strength: 5,
    }));
    const faulty = {
      counters: [
        { side: "french", name: "Vaughan", strength: 25 },
        { side: "swiss", name: "A", strength: 1 },
        ...many,
      ],
    };
    const { problems } = await succeeds(
      call(server, "POST", "campaigns/check?scenario=louisbourg", { body: faulty }),
    );
    assert.deepEqual(
      problems.map(({ path }) => path),
      ["counters[0].strength", "counters[1].side", "counters[16].name", "counters[0].name"],
    );
    const create = (scenario, side, definition) =>
      call(server, "POST", "games", {
        body: { scenario, side, name: "Anne", opponent: "invite", definition },
      });
    assert.deepEqual((await create("louisbourg", "french", faulty)).error.problems, problems);
    await assertRefused(
      create("valley", "union", { counters }),
      400,
      "bad_request",
      /cannot be given other armies/,
    );
    const { french } = await startGame(server, {});
    await assertRefused(
      french.try("GET", "seat/scenario"),
      404,
      "not_found",
      /no armies of its own/,
    );
  });
});
