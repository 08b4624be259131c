import assert from "node:assert/strict";
import { generateKeyPairSync, sign } from "node:crypto";
import { before, describe, it } from "node:test";
import { startGame } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import { canonicalText, verifyWith } from "../support/records.js";

/** The loser makes the winner resign, and signs that with a key of his own. */
function forgeryOf(record) {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const swapped = {
    french: "american",
    French: "American",
    american: "french",
    American: "French",
  };
  const swap = (part) =>
    JSON.parse(JSON.stringify(part).replace(/french|american/gi, (side) => swapped[side]));
  const forged = {
    ...record,
    events: swap(record.events),
    outcome: swap(record.outcome),
    key: Buffer.from(publicKey.export({ format: "jwk" }).x, "base64url").toString("hex"),
    signature: "",
  };
  const signature = sign(null, Buffer.from(canonicalText(forged)), privateKey);
  return { ...forged, signature: signature.toString("hex") };
}

describe("verify", () => {
  const server = serverForSuite();
  let record, forged, key, commitment;
  before(async () => {
    const { french } = await startGame(server);
    ({ key, commitment } = await french.view());
    await french.post("resign");
    record = await french.get("record");
    forged = forgeryOf(record);
  });

  function assertUndecided({ status, stdout, stderr }, reason) {
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, reason);
    assert.doesNotMatch(stderr, /true|[\da-f]{64}/i);
  }

  it("tells a forgery by its signer alone", () => {
    assert.equal(forged.outcome.winner, "french");
    assert.equal(verifyWith(forged, "--key", forged.key, "--commitment", commitment).status, 0);
    const { status, stdout } = verifyWith(forged, "--key", key, "--commitment", commitment);
    assert.deepEqual([status, stdout], [1, "False. It is signed with another key than yours.\n"]);
  });

  it("vouches for nothing without a key", () => {
    for (const each of [record, forged]) {
      assertUndecided(verifyWith(each), /signer is not checked.*--key/);
      assertUndecided(verifyWith(each, "--commitment", commitment), /signer is not checked/);
    }
  });

  it("takes no empty or malformed flag for one that was left out", () => {
    for (const value of ["", " ", "KEY", key.slice(1), `${key}0`, `${key.slice(1)}g`]) {
      assertUndecided(verifyWith(forged, "--key", value), /--key must be 64/);
      for (const flag of ["--commitment", "--definition-hash"])
        assertUndecided(verifyWith(record, "--key", key, flag, value), RegExp(`${flag} must be`));
    }
    for (const flags of [["--key"], ["--key="], ["--key", key, "--key", forged.key]])
      assertUndecided(verifyWith(forged, ...flags), /--key/);
  });

  it("takes a key as it may have been copied", () => {
    assert.match(verifyWith(record, "--key", ` ${key.toUpperCase()}\n`).stdout, /^True/);
  });
});
