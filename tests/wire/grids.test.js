import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Lattice } from "../../web-client/editor/draft/lattice.js";
import { hexCampaign, startCampaign, upload } from "../support/campaigns.js";
import {
  assertRefused,
  call,
  createGame,
  play,
  playToTheEnd,
  succeeds,
} from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";

describe("a grid", () => {
  const server = serverForSuite();
  const check = (body) => succeeds(call(server, "POST", "campaigns/check", { body }));

  for (const [shape, stagger] of [
    ["hex-columns", "even"],
    ["hex-columns", "odd"],
    ["hex-rows", "even"],
    ["hex-rows", "odd"],
    ["squares", "even"],
  ])
    it(`of ${shape}, staggered ${stagger}, lies in the editor as on the server`, async () => {
      const corners = [
        [40, 70],
        [900, 610],
      ];
      const file = {
        ...{ format: 2, title: "Cells", turns: 2, sides: [{ name: "Red" }, { name: "Blue" }] },
        grid: { shape, stagger, columns: 6, rows: 4, corners, numbering: { first: "0" } },
        counters: [
          { side: "Red", name: "Guards", strength: 5, at: 7 },
          { side: "Blue", name: "Militia", strength: 5, at: 16 },
        ],
      };
      const lattice = new Lattice(
        { shape, isOdd: stagger === "odd", columns: 6, rows: 4 },
        corners,
      );
      assert.deepEqual(
        (await check(file)).reading.corners.map(({ x, y }) => [x, y]),
        lattice.cornerCells.map((cell) => lattice.middle(cell).map(Math.round)),
      );
      const { red, blue } = await startCampaign(server, file);
      for (const [seat, cell] of [
        [red, 7],
        [blue, 16],
      ]) {
        const inSight = (await seat.view()).board.watched.map(Number);
        assert.deepEqual(new Set(inSight), new Set(lattice.around(cell, 1)));
        assert.equal(lattice.cellAt(lattice.middle(cell)), cell);
      }
    });

  it("of 6,000 cells is played from short views, by its printed numbers", async () => {
    const seats = await startCampaign(server, hexCampaign(), { options: { battles: "quick" } });
    await play(seats, "red: move red regiment 0 to 101", "blue: move blue regiment 0 to Town 5");
    const { board, prompt } = await seats.red.view();
    assert.equal(board.short, true);
    assert.equal(board.marches[0].path.at(-1), "0101");
    assert.ok(board.supplied.red.includes(board.counters[1].place));
    assert.ok(JSON.stringify([board, prompt]).length < 15_000);
  });

  it("of 6,000 cells is played to its end by the computer at each level", async () => {
    const { scenario, key } = await upload(server, hexCampaign({ spread: 3 }));
    for (const level of ["easy", "normal", "strong"]) {
      const request = { scenario, campaign_key: key, side: "red", opponent: "computer", level };
      const { outcome } = await playToTheEnd(await createGame(server, request));
      assert.equal(outcome.winner, "blue", level);
    }
  });

  it("of 6,000 cells takes a whole army across it, but no order that searches it hundreds of times", async () => {
    const file = hexCampaign({ columns: 99, counters: 200 });
    const part = (count) => String(count + 1).padStart(2, "0");
    file.counters.forEach((counter, n) => (counter.at = part(n % 20) + part(Math.floor(n / 20))));
    // Red must search the whole map to be sure that it has no way as cheap as Blue's.
    file.places.push({ name: "Isle" });
    file.routes = [
      { between: ["Isle", "0101"], cost: 1000 },
      { between: ["Isle", "0102"], only: "blue" },
    ];
    const { red } = await startCampaign(server, file);
    const { step } = (await red.view()).prompt;
    const preview = (text) => red.try("POST", "seat/preview", { step, text });
    await succeeds(preview("move all to 9960"));
    await assertRefused(preview("move all to Isle"), 422, "illegal_order", /too many long marches/);
  });

  it("of more is refused in one line, with none of it read", async () => {
    const { problems, reading } = await check(hexCampaign({ columns: 99, rows: 99 }));
    assert.deepEqual(problems, [
      {
        path: "grid.columns",
        message: "The grid is 99 by 99, which is 9801 cells. The limit is 6000.",
      },
    ]);
    assert.deepEqual(reading.cells, []);
  });
});
