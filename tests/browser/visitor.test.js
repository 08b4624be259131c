// The other tests count on these, to pass on any machine.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { phone, stageForSuite } from "../support/browser.js";

describe("a test’s visitor", () => {
  const { visit } = stageForSuite();

  it("never makes a double tap by haste", async (t) => {
    const anne = await visit(t, "about:blank", phone);
    await anne.page.setContent(`<meta name="viewport" content="width=device-width">
      <button style="width: 300px; height: 300px" onclick="this.append(event.detail)">Taps: </button>`);
    for (let taps = 0; taps < 3; taps++) await anne.tapAt({ x: 158, y: 158 });
    await anne.press(/^Taps/);
    await anne.sees(/^Taps: \d{4}$/);
    assert.equal(await anne.button(/^Taps/).textContent(), "Taps: 1111");
  });
});
