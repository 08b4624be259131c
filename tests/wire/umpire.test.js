import assert from "node:assert/strict";
import { createHash, generateKeyPairSync, sign } from "node:crypto";
import { describe, it } from "node:test";
import {
  assertRefused,
  createGame,
  play,
  playToTheEnd,
  startGame,
  succeeds,
} from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import { canonicalText, verify, verifyWith } from "../support/records.js";
import { eventually } from "../support/server.js";

describe("the umpire", () => {
  const server = serverForSuite();
  const opposedLanding = [
    "french: deploy karrer at flat-point; on contact stand",
    "french: hold",
    "american: land flat-point",
  ];

  it("keeps the secret and the record until the end, and then they verify", async () => {
    const seats = await startGame(server, { entropy: "my own" });
    const spectator = await seats.french.spectator();
    const socket = await seats.american.connect();
    await play(seats, ...opposedLanding);
    for (const asker of [seats.american, spectator]) {
      for (const path of ["record", "history?as=umpire", "history?as=french"]) {
        await assertRefused(asker.try("GET", `seat/${path}`), 409, "not_finished");
      }
    }
    await seats.french.post("resign");
    const record = await spectator.get("record");
    const { commitment, key } = socket.messages[0];
    assert.ok(!socket.frames.join().includes(record.secret));
    assert.equal(createHash("sha256").update(record.secret).digest("hex"), commitment);
    assert.equal(record.players.american.entropy, "my own");
    assert.equal(verifyWith(record, "--key", key, "--commitment", commitment).status, 0);

    const forge = (change) => {
      const forged = structuredClone(record);
      change(forged);
      return verify(forged);
    };
    for (const [result, reason] of [
      [forge((forged) => (forged.secret = "0".repeat(64))), /secret/],
      [
        forge((forged) => (forged.events[2].orders.american = "land white-point")),
        /Event 3: Roll 1/,
      ],
      [forge((forged) => (forged.outcome.winner = "french")), /outcome/],
      [forge((forged) => (forged.players.french.name = "Somebody")), /signature/],
      [verifyWith(record, "--key", commitment), /another key/],
      [verifyWith({ hello: 1 }), /not a record/],
    ]) {
      assert.equal(result.status, 1);
      assert.match(result.stdout, reason);
    }
  });

  it("checks a signature over the record as it is given, so that a record can gain fields", async () => {
    const { french } = await startGame(server);
    await french.post("resign");
    const record = { ...(await french.get("record")), club: "Richmond" };
    record.events[1].at = "2026-01-01T00:00:00Z";
    delete record.seed;
    assert.match(verify(record).stdout, /signature does not hold/);

    const { publicKey, privateKey } = generateKeyPairSync("ed25519");
    record.key = Buffer.from(publicKey.export({ format: "jwk" }).x, "base64url").toString("hex");
    const text = canonicalText({ ...record, signature: "" });
    record.signature = sign(null, Buffer.from(text), privateKey).toString("hex");
    assert.match(verify(record).stdout, /^True/);
  });

  it("plays the same practice game from the same seed, whatever the entropy", async () => {
    const played = async (entropy) => {
      const seat = await createGame(server, { opponent: "computer", seed: "practice", entropy });
      await playToTheEnd(seat, (view) => view.prompt.default);
      return (await seat.get("record")).events;
    };
    assert.deepEqual(await played("one"), await played("another"));
  });

  it("shows history as the side saw it, and after the end with the fog lifted", async () => {
    const seats = await startGame(server);
    await play(
      seats,
      "french: deploy decoy-1 at green-hill",
      "french: hold",
      "american: land flat-point",
    );
    const { frames } = await seats.american.get("history");
    assert.deepEqual(frames.at(-1).board, (await seats.american.view()).board);
    assert.doesNotMatch(JSON.stringify(frames), /At Green Hill: Decoy 1/);
    await seats.american.post("resign");
    for (const as of ["umpire", "french"]) {
      assert.match(
        JSON.stringify(await seats.american.get(`history?as=${as}`)),
        /At Green Hill: Decoy 1/,
      );
    }
  });

  it("suggests a legal order without sealing it, unless suggestions are off", async () => {
    const { french, american } = await startGame(server);
    const { text } = await french.get("suggestion");
    assert.equal((await french.view()).sealed, null);
    await assertRefused(american.try("GET", "seat/suggestion"), 409, "stale_step");
    assert.equal((await french.order(text)).text, text);
    const strict = await startGame(server, { options: { suggestions: false } });
    await assertRefused(strict.french.try("GET", "seat/suggestion"), 403, "forbidden");
  });

  it("lets the player alone enter and mend a tabletop result against the computer", async () => {
    const seat = await createGame(server, {
      side: "french",
      opponent: "computer",
      options: { battles: "tabletop" },
      seed: "table",
    });
    const asked = () =>
      eventually(async () => {
        const view = await seat.view();
        return view.waiting_for.includes("french") && view;
      });
    await seat.order(
      "deploy karrer at flat-point; deploy marines-1 at white-point; deploy marines-2 at freshwater-cove; on contact stand",
    );
    await seat.order("hold");
    const { sheet } = await asked();
    const unit = sheet.forces[1].units[0];
    await seat.order(`winner american; losses ${unit.id} 1`);
    assert.equal((await asked()).board.figures[unit.id], unit.strength - 1);
    await seat.post("offer", { offer: "mend", agree: true });
    assert.deepEqual((await asked()).sheet, sheet);
    await seat.post("offer", { offer: "draw", agree: true });
    assert.match((await seat.view()).log.at(-1).text, /declines a draw/);
  });

  it("keeps chat between the players, and notes to their writer, through a restart", async () => {
    const { american, french } = await startGame(server);
    const spectator = await french.spectator();
    const message = { id: "c", text: "Bonne <b>chance</b>'); --" };
    await american.post("chat", message);
    await american.post("chat", message);
    await american.try("PUT", "seat/notes", { text: "Land at\nFlat Point" });
    await server.restart();
    const chat = async (seat) =>
      (await seat.view()).log.filter(({ kind }) => kind === "chat").map(({ text }) => text);
    assert.deepEqual(await chat(french), [`Abigail: ${message.text}`]);
    assert.deepEqual(await chat(spectator), []);
    assert.deepEqual(
      [(await american.get("notes")).text, (await french.get("notes")).text],
      ["Land at\nFlat Point", ""],
    );
    const { version } = await french.get("notes");
    await succeeds(french.try("PUT", "seat/notes", { text: "From the phone", version }));
    await assertRefused(
      french.try("PUT", "seat/notes", { text: "From the desk", version }),
      409,
      "stale_step",
      /another device/,
    );
    for (const [method, path] of [
      ["GET", "notes"],
      ["GET", "suggestion"],
      ["POST", "resign"],
      ["POST", "link"],
      ["POST", "spectators"],
    ]) {
      await assertRefused(spectator.try(method, `seat/${path}`), 403, "forbidden");
    }
    await assertRefused(
      spectator.try("POST", "seat/order", { id: "a", step: 1, text: "hold" }),
      403,
      "forbidden",
    );
  });

  it("draws only when both agree to the same position", async () => {
    const { american, french } = await startGame(server);
    const draw = { offer: "draw", agree: true };
    await american.post("offer", draw);
    await american.post("offer", draw);
    await french.order("hold");
    await french.post("offer", draw);
    assert.deepEqual((await american.view()).offers, { draw: "french" });
    await american.post("offer", draw);
    const { winner, code } = (await french.view()).outcome;
    assert.deepEqual([winner, code], [null, "agreement"]);
    assert.equal(verify(await french.get("record")).status, 0);
  });
});
