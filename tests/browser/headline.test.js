// The line of news that a phone shows under the board, for each shape of log that a game can give.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { headline } from "../../web-client/shell/news.js";

/** Lines are written as "kind: text". The news begins at the one that is starred. */
function headlineOf(...lines) {
  const log = lines.map((line, index) => {
    const [, kind, text] = /(\w+): (.*)/.exec(line);
    return { n: index + 1, kind, text };
  });
  return headline(log, lines.findIndex((line) => line.startsWith("*")) + 1);
}

describe("the headline", () => {
  it("gives the turn's moves, whether its heading comes first or the next turn's follows", () => {
    const earlier = ["heading: Turn 1", "event: Old."];
    const moves = ["event: Ours.", "detail: A die.", "chat: Hello.", "event: Theirs."];
    assert.equal(headlineOf(...earlier, "*heading: Turn 2", ...moves), "Ours. Theirs.");
    assert.equal(headlineOf(...earlier, "*event: Ours.", "heading: Turn 2"), "Ours.");
    assert.equal(
      headlineOf(...earlier, "heading: Turn 2", ...moves, "heading: Turn 3"),
      "Ours. Theirs.",
    );
  });

  it("gives only the last of several turns that went by at once, and what set them off", () => {
    const turns = ["heading: Turn 1", "event: First.", "heading: Turn 2", "event: Second."];
    assert.equal(headlineOf(`*${turns[0]}`, ...turns.slice(1)), "Second.");
    assert.equal(headlineOf("*table: Time ran out.", ...turns), "Time ran out. Second.");
  });

  it("keeps the end of a turn that the player was in the middle of", () => {
    assert.equal(
      headlineOf("heading: Turn 1", "*event: They retreat.", "heading: Turn 2", "event: Relief."),
      "They retreat. Relief.",
    );
  });

  it("puts a battle's last blow before the moves, and the outcome before that", () => {
    const battle = ["*heading: Winceby", "battle: They meet.", "battle: They run.", "event: On."];
    assert.equal(headlineOf(...battle), "They run.");
    assert.equal(headlineOf(...battle, "outcome: Parliament wins."), "Parliament wins.");
  });
});
