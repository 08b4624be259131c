import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { it } from "node:test";
import { startGame } from "../support/client.js";
import { seededRandom, serverForTest } from "../support/fixtures.js";

const kills = Number(process.env.KILLS ?? 8);
const tables = 15;

const sides = {
  louisbourg: "american",
  lincolnshire: "parliament",
  montrose: "royalist",
  "sea-war": "british",
  lexington: "crown",
};

/** Any command on offer, so that orders differ and a mix-up would show. It may be illegal. */
function variedOrder({ choices, default: usual }, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const { verb, fields = [], standing } = pick(choices);
  const value = ({ options, min, max }) =>
    options ? pick(options) : min + Math.floor(random() * (max - min + 1));
  const words = fields.flatMap((field) => (field.optional ? [] : [field.lead, value(field)]));
  return [standing && usual, [verb, ...words].filter(Boolean).join(" ")].filter(Boolean).join("\n");
}

async function playUntilCutOff(seat, ledger, random) {
  const socket = await seat.connect();
  const send = async (order) => {
    ledger.unanswered = order;
    const answer = await socket.ask({ type: "order", ...order });
    ledger.unanswered = null;
    if (answer.type === "ack") ledger.acknowledged.set(order.step, answer.text);
    else assert.match(answer.code, /stale_step|game_over|illegal_order/);
  };
  if (ledger.unanswered) await send(ledger.unanswered);
  for (;;) {
    const { outcome, prompt } = await socket.until(() => {
      const { view } = socket;
      return (view.outcome || (view.prompt && !ledger.acknowledged.has(view.prompt.step))) && view;
    });
    if (outcome) return socket.raw.close();
    const text = random() < 0.8 ? variedOrder(prompt, random) : prompt.default;
    await send({ id: randomUUID(), step: prompt.step, text });
  }
}

async function assertNothingLost(seat, ledger) {
  const view = await seat.view();
  const [step, text] = [...ledger.acknowledged].at(-1) ?? [];
  if (!step || view.outcome) return;
  assert.ok((view.prompt?.step ?? Infinity) >= step, "an acknowledged step is asked again");
  if (view.prompt?.step === step) assert.equal(view.sealed, text);
}

it(`keeps every acknowledged order, and resolves no turn twice, through ${kills} kills under load`, async (t) => {
  const server = await serverForTest(t);
  const random = seededRandom(1745);
  const games = [];
  let made = 0;
  const playGame = (game) =>
    Promise.all(game.map(({ seat, ledger }) => playUntilCutOff(seat, ledger, random))).then(
      () => (game.over = true),
    );
  const newGame = async () => {
    const [scenario, side] = Object.entries(sides)[made++ % 5];
    const options = scenario === "lincolnshire" ? { length: "battle" } : {};
    const seats = Object.values(await startGame(server, { scenario, side, options }));
    games.push(
      seats.map((seat) => ({ seat, ledger: { acknowledged: new Map(), unanswered: null } })),
    );
    return games.at(-1);
  };
  const inPlay = () => games.filter(({ over }) => !over);
  let inFlight = 0;

  for (let kill = 0; kill < kills; kill++) {
    while (inPlay().length < tables) await newGame();
    const load = Promise.allSettled(
      inPlay().map(async (game) => {
        for (await playGame(game); ;) await playGame(await newGame());
      }),
    );
    await pause(60 + random() * 250);
    await server.kill();
    for (const { reason } of await load)
      assert.ok(!(reason instanceof assert.AssertionError), reason);
    inFlight += games.flat().filter(({ ledger }) => ledger.unanswered).length;
    await server.start();
    for (const { seat, ledger } of inPlay().flat()) await assertNothingLost(seat, ledger);
  }

  await Promise.all(inPlay().map(playGame));
  const orders = {};
  for (const { seat, ledger } of games.flat()) {
    // Making the record replays the game, which a turn that was resolved twice would not survive.
    const { events, scenario } = await seat.get("record");
    const own = events.filter(({ delegated }) => !delegated?.includes(seat.side));
    const recorded = own.flatMap((event) => event.orders?.[seat.side] ?? []);
    assert.deepEqual(recorded, [...ledger.acknowledged.values()]);
    orders[scenario] = (orders[scenario] ?? 0) + recorded.length;
  }
  assert.deepEqual(Object.keys(orders).sort(), Object.keys(sides).sort());
  assert.ok(inFlight > 0, "no kill fell while an order was in flight");
  t.diagnostic(`${games.length} games; ${inFlight} orders were in flight at a kill`);
  t.diagnostic(`acknowledged orders: ${JSON.stringify(orders)}`);
});
