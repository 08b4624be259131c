// Everything that people can do, mixed at random. docs/testing.md says how to run it and add to it.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { MailServers } from "../support/mail-servers.js";
import { acts } from "./acts/index.js";
import { simulate } from "./run.js";

const { SEEDS, ACTS = 150, STORY } = process.env;
const [first, last = first] = (SEEDS ?? "1-6").split("-").map(Number);
/** A change to the product changes every story, so an act that the usual seeds miss has these too. */
const spareSeeds = 30;

describe("the simulation", () => {
  const tally = new Map(acts.map(({ name }) => [name, { allowed: 0, refused: 0 }]));
  const neverAllowed = () =>
    [...tally].filter(([, { allowed }]) => allowed === 0).map(([name]) => name);
  let post;
  before(async () => (post = await MailServers.start()));
  after(() => post.stop());

  async function play(t, seed) {
    const { story, outcomes, fault } = await simulate(t, seed, Number(ACTS), post);
    for (const [name, wasAllowed] of outcomes)
      tally.get(name)[wasAllowed ? "allowed" : "refused"]++;
    if (STORY) console.log(story.join("\n"));
    if (!fault) return;
    const again = `SEEDS=${seed} ACTS=${ACTS} STORY=1 node tests/simulation/simulation.test.js`;
    const message = [fault.message, ...story.slice(-12), `The whole story: ${again}`].join("\n");
    throw new Error(message, { cause: fault });
  }

  // A run spends some of its time waiting for the server's sweep.
  describe("finds no fault", { concurrency: 3 }, () => {
    for (let seed = first; seed <= last; seed++) it(`with seed ${seed}`, (t) => play(t, seed));
  });

  it("has every act succeed", { skip: first === last && "one seed leaves acts out" }, async (t) => {
    for (let seed = last + 1; seed <= last + spareSeeds && neverAllowed().length > 0; seed++) {
      t.diagnostic(`seed ${seed} is played for want of: ${neverAllowed().join("; ")}`);
      await play(t, seed);
    }
    for (const [name, { allowed, refused }] of tally)
      t.diagnostic(
        `${String(allowed).padStart(6)} allowed ${String(refused).padStart(5)} refused  ${name}`,
      );
    assert.deepEqual(neverAllowed(), []);
  });
});
