import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertRefused, call, play, startGame, succeeds } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";

describe("orders", () => {
  const server = serverForSuite();

  async function atTurnOne() {
    const seats = await startGame(server);
    await seats.french.order("hold");
    return seats;
  }

  it("previews an order without sealing it", async () => {
    const { american } = await atTurnOne();
    const preview = await american.post("preview", { step: 1, text: " Land at Flat Point.\r\n" });
    assert.deepEqual(
      [preview.text, preview.words],
      ["land flat-point", "Land the whole army at Flat Point."],
    );
    assert.equal((await american.view()).sealed, null);
  });

  it("keeps the prompt while an order is sealed, and lets it be changed or withdrawn", async () => {
    const { american, french } = await atTurnOne();
    await american.order("land flat-point");
    await american.order("land white-point");
    const sealed = await american.view();
    assert.deepEqual(
      [sealed.sealed, sealed.prompt.step, sealed.waiting_for],
      ["land white-point", 1, ["french"]],
    );
    await american.post("unseal", { id: "u", step: 1 });
    await french.order("hold");
    assert.deepEqual((await french.view()).waiting_for, ["american"]);
    await american.order("land freshwater-cove");
    assert.equal((await french.view()).board.beach, "freshwater-cove");
  });

  it("counts an order that is sent twice once, even after a revision, the reveal and a restart", async () => {
    const { american, french } = await atTurnOne();
    const order = { id: "a1", step: 1, text: "Land Flat Point" };
    const [ack, twice] = await Promise.all([
      american.post("order", order),
      american.post("order", order),
    ]);
    assert.deepEqual(twice, ack);
    await american.order("land white-point");
    assert.deepEqual(await american.post("order", order), ack);
    await french.order("hold");
    await server.restart();
    const socket = await american.connect();
    assert.deepEqual(await socket.ask({ type: "order", ...order }), ack);
    assert.deepEqual(
      [socket.view.board.beach, (await american.view()).sealed],
      ["white-point", null],
    );
    await assertRefused(
      american.try("POST", "seat/order", { ...order, text: "hold" }),
      409,
      "id_reused",
    );
    await assertRefused(
      american.try("POST", "seat/unseal", { id: "a1", step: 2 }),
      409,
      "id_reused",
    );
    assert.equal((await french.post("order", { id: "a1", step: 3, text: "hold" })).type, "ack");
  });

  it("refuses an order from an old tab with the reason, and keeps its socket", async () => {
    const seats = await atTurnOne();
    const oldTab = await seats.american.connect();
    await play(seats, "american: land flat-point", "french: hold");
    const refusal = await oldTab.ask({
      type: "order",
      id: "late",
      step: 1,
      text: "land white-point",
    });
    assert.equal(refusal.code, "stale_step");
    assert.match(refusal.message, /step 1, but the game is at step 2: “Turn 2/);
    assert.equal(
      (await oldTab.ask({ type: "order", id: "late", step: 2, text: "hold" })).type,
      "ack",
    );
  });

  it("leaves the sealed order alone when a new one is illegal", async () => {
    const seats = await atTurnOne();
    await play(seats, "american: land flat-point", "french: hold", "american: hold");
    const order = { id: "x", step: 2, text: "\nmove hale from flat-point to green-hill" };
    await assertRefused(
      seats.american.try("POST", "seat/order", order),
      422,
      "illegal_order",
      /^Line 2.*without a leader/,
    );
    assert.equal((await seats.american.view()).sealed, "hold");
  });

  it("pushes a view only when it changes, with just the new lines, numbered without gaps", async () => {
    const seats = await atTurnOne();
    const before = (await seats.american.view()).log;
    const socket = await seats.american.connect(before.length - 1);
    await play(
      seats,
      "french: hold",
      "french: move all to island-battery",
      "american: land flat-point",
    );
    await socket.ask({ type: "ping" });
    const views = socket.messages.filter(({ type }) => type === "view");
    assert.equal(views.length, 3);
    const { log } = await seats.american.view();
    assert.deepEqual(
      views.flatMap((view) => view.log),
      log.slice(before.length - 1),
    );
    assert.deepEqual(
      log.map(({ n }) => n),
      log.map((_, index) => index + 1),
    );
    const since = await succeeds(
      call(server, "GET", `seat?since=${before.length}`, seats.american),
    );
    assert.deepEqual(since.log, log.slice(before.length));
  });

  it("takes no order once the game is over", async () => {
    const { american, french } = await atTurnOne();
    await american.post("resign");
    assert.deepEqual((await french.view()).outcome, {
      winner: "french",
      code: "resignation",
      reason: "The American side resigns.",
    });
    await assertRefused(
      french.try("POST", "seat/order", { id: "a", step: 2, text: "hold" }),
      409,
      "game_over",
    );
    await assertRefused(french.try("POST", "seat/resign"), 409, "game_over");
  });

  it("acknowledges both seats and resolves once when they seal in the same instant, 1,000 times", async () => {
    let races = 0;
    const race = async () => {
      const seats = await atTurnOne();
      const sockets = [await seats.american.connect(), await seats.french.connect()];
      // With no gallery, the siege is hopeless after turn 19.
      for (let turn = 1; turn <= 19; turn++, races++) {
        const orders = sockets.map(({ view }) => ({
          type: "order",
          id: `t${turn}`,
          step: view.prompt.step,
          text: view.prompt.default,
        }));
        const acks = await Promise.all(sockets.map((socket, index) => socket.ask(orders[index])));
        assert.deepEqual(
          acks.map(({ type }) => type),
          ["ack", "ack"],
        );
        for (const socket of sockets)
          await socket.until(() => socket.view.outcome || socket.view.board.turn > turn);
      }
      const headings = (await seats.french.view()).log
        .filter(({ kind }) => kind === "heading")
        .map(({ text }) => text);
      assert.deepEqual(headings, [
        "Deployment",
        ...Array.from({ length: 19 }, (_, index) => `Turn ${index + 1}`),
      ]);
      for (const socket of sockets) socket.raw.close();
    };
    await Promise.all(Array.from({ length: 53 }, race));
    assert.ok(races >= 1000);
  });
});
