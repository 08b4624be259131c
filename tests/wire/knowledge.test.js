import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { it } from "node:test";
import { root, temporaryFolder } from "../support/server.js";

/** What the compiler says of one of the server's headers, once each `old` text is replaced. */
function compile(header, changes) {
  let text = readFileSync(join(root, "server", header), "utf8");
  for (const [old, replacement] of changes) {
    assert.ok(text.includes(old), old);
    text = text.replace(old, replacement);
  }
  const tree = temporaryFolder();
  mkdirSync(join(tree, dirname(header)), { recursive: true });
  writeFileSync(join(tree, header), text);
  const flags = ["-std=c++20", "-fsyntax-only", "-I", tree, "-I", join(root, "server")];
  return spawnSync(process.env.CXX ?? "c++", [...flags, "-xc++", "-"], {
    input: `#include "${header}"\n`,
    encoding: "utf8",
  });
}

const state = "games/campaign/state.hpp";
const treasury = ["struct Common {", "struct Common {\n  int treasury = 0;"];

it("does not compile a field of state until somebody has said who knows it", () => {
  const { status, stderr } = compile(state, [
    treasury,
    ["struct Contact {", "struct Contact {\n  std::optional<int> ambush{};"],
    ["struct Finish {", "struct Purse { int coins = 0; };\nstruct Finish {\n  Purse purse;"],
    ["(ending, winner, scores", "(purse, ending, winner, scores"],
    ["struct Campaign : Common {", "struct Campaign : Common {\n  std::vector<Route> cut{};"],
  ]);
  assert.notEqual(status, 0);
  for (const struct of ["Common", "Contact", "Campaign"])
    assert.ok(stderr.includes(`${struct} has a member that is not listed here`), struct);
  assert.match(stderr, /Finish holds a struct that is neither KNOWN_WHOLE nor KNOWN_IN_PART/);
});

it("compiles the same field once it is called a secret", () => {
  const { status, stderr } = compile(state, [treasury, ["secret(", "secret(treasury, "]]);
  assert.equal(status, 0, stderr);
});
