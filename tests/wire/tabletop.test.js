import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { describe, it } from "node:test";
import { assertRefused, play, startGame, succeeds } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import { verify } from "../support/records.js";

describe("a result from the table", () => {
  const server = serverForSuite();

  async function atTheTable() {
    const seats = await startGame(server, {
      scenario: "sea-war",
      side: "british",
      seed: "models",
      options: { battles: "tabletop" },
    });
    await play(seats, "british: fight", "french: fight");
    return seats;
  }
  const send = (seat, step, text, more) =>
    seat.try("POST", "seat/order", { id: randomUUID(), step, text, ...more });

  it("can be withdrawn, so that no confirmation lands on the next, and the record verifies", async () => {
    const { british, french } = await atTheTable();
    await assertRefused(british.try("POST", "seat/withdraw", {}), 409, "stale_step", /No result/);
    await british.order("winner french");
    const { step } = (await french.view()).prompt;
    await assertRefused(
      british.try("POST", "seat/withdraw", { text: "undecided" }),
      409,
      "stale_step",
    );
    await british.post("withdraw", { text: "winner french" });
    await british.order("winner british");
    await assertRefused(send(french, step, "confirm"), 409, "stale_step");
    await server.restart();
    const [{ entry, earlier }] = (await french.view()).sheets;
    assert.deepEqual([entry.text, earlier.text], ["winner british", "winner french"]);

    await french.order("confirm");
    await french.post("resign");
    const record = await french.get("record");
    assert.deepEqual(
      record.events.find(({ kind }) => kind === "withdraw"),
      { kind: "withdraw", by: "british" },
    );
    assert.equal(verify(record).status, 0);
  });

  it("does not replace one that its sender has not seen", async () => {
    const { british, french } = await atTheTable();
    const { step } = (await french.view()).prompt;
    await british.order("winner british");
    await assertRefused(
      send(french, step, "undecided", { answers: "" }),
      409,
      "stale_step",
      /just entered/,
    );
    await succeeds(send(french, step, "undecided", { answers: "winner british" }));
  });

  it("is refused, with its line or its reason, if it cannot have happened", async () => {
    const { british } = await atTheTable();
    const { prompt, sheet } = await british.view();
    const [own, enemy] = sheet.forces.map(({ units }) => units.map(({ id }) => id));
    const lines = [
      ...own.map((id) => `ship ${id} sunk`),
      ...enemy.map((id) => `ship ${id} captured`),
    ];
    await assertRefused(
      send(british, prompt.step, ["winner british", ...lines].join("\n")),
      422,
      "illegal_order",
      /nobody left to take a prize/,
    );
    const { error } = await send(british, prompt.step, "winner british\nundecided");
    assert.deepEqual([error.line, error.reason], [2, "The battle can end in only one way."]);
  });
});
