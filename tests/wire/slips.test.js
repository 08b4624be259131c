// A misspelt field in a campaign's file. tests/games/campaign/file_test.cpp has what counts as one.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { startCampaign, storedCampaign } from "../support/campaigns.js";
import { assertRefused, call, playToTheEnd, Seat, startGame, succeeds } from "../support/client.js";
import { blob, restartAfterSql } from "../support/database.js";
import { serverForSuite } from "../support/fixtures.js";
import { canonicalText, verify } from "../support/records.js";
import { runCommand, temporaryFolder } from "../support/server.js";

describe("a slip for a field", () => {
  const server = serverForSuite();
  const file = { ...storedCampaign("two-fords"), rules: { atrition: 2 } };

  it("is a problem in a new upload, and for check", async () => {
    const { status, error } = await call(server, "POST", "campaigns", { body: file });
    assert.equal(status, 422);
    assert.deepEqual(error.problems, [
      {
        path: "rules.atrition",
        message:
          "The list of rules has a field “atrition”, which is not known. Did you mean “attrition”?",
        slip: { within: "rules", field: "atrition", meant: "rules.attrition" },
      },
    ]);
    const path = join(temporaryFolder(), "ours.json");
    writeFileSync(path, JSON.stringify(file));
    const checked = runCommand(["check", path]);
    assert.equal(checked.status, 1);
    assert.match(checked.stdout, /^Problem: .*\[rules\.atrition\]/);
  });

  it("is a problem in the players’ own regiments", async () => {
    const counters = [{ side: "French", name: "La Sarre", strength: 9, qualty: "regulars" }];
    const body = { scenario: "louisbourg", side: "french", name: "Anne", opponent: "invite" };
    const made = call(server, "POST", "games", { body: { ...body, definition: { counters } } });
    await assertRefused(made, 422, "invalid_campaign", /Did you mean “quality”/);
  });

  it("leaves a stored campaign, its games, rematches and records as they were", async () => {
    const options = { battles: "quick" };
    const { scenario, key } = await startCampaign(server, { ...file, rules: {} });
    await restartAfterSql(
      server,
      `UPDATE campaign_parts SET content = ${blob(canonicalText(file))} WHERE campaign = '${scenario}'`,
    );
    const stored = await succeeds(call(server, "GET", `campaigns/${scenario}`, { token: key }));
    assert.deepEqual(stored, file);
    const request = { scenario, campaign_key: key, side: "red", options };
    const { red, blue } = await startGame(server, request);
    await server.restart();
    await Promise.all([red, blue].map((seat) => playToTheEnd(seat)));
    const record = await red.get("record");
    assert.deepEqual(record.definition.rules, { atrition: 2 });
    assert.match(verify(record).stdout, /^True/);
    await red.post("rematch");
    assert.equal((await new Seat(server, await blue.post("rematch")).view()).status, "playing");
  });
});
