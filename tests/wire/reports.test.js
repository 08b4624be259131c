import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { startCampaign, storedCampaign } from "../support/campaigns.js";
import { assertRefused, call, play, playToTheEnd, startGame, succeeds } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";

describe("an after-action report", () => {
  const server = serverForSuite();

  async function reportFor({ token }) {
    const response = await fetch(`${server.url}/api/v1/seat/report`, {
      headers: { Authorization: `Bearer ${token}` },
    });
    assert.deepEqual(
      [response.status, response.headers.get("content-type")],
      [200, "text/html; charset=utf-8"],
    );
    return response.text();
  }

  it("lifts the fog once the game is over, and leaves out chat and notes", async () => {
    const seats = await startGame(server, { name: "<script>Abigail</script>" });
    await play(
      seats,
      "french: deploy Karrer at Flat Point",
      "american: land white-point",
      "french: hold",
    );
    await seats.french.post("chat", { text: "A private jest" });
    await succeeds(seats.french.try("PUT", "seat/notes", { text: "A private plan" }));
    const spectator = await seats.french.spectator();
    for (const seat of [seats.american, spectator])
      await assertRefused(seat.try("GET", "seat/report"), 409, "not_finished");
    await seats.american.post("resign");
    const report = await reportFor(spectator);
    assert.equal(await reportFor(seats.american), report);
    assert.match(report, /&lt;script&gt;Abigail.*French victory/s);
    assert.match(
      report,
      /<h2>Deployment<.*<b>French:<\/b> At Flat Point: Karrer.*<h2>Turn 1<.*<b>American:<\/b> [^<]*White Point/s,
    );
    assert.doesNotMatch(report, /A private|<script/);
    for (const { token } of [...Object.values(seats), spectator])
      assert.ok(!report.includes(token));
  });

  it("has contents, a true caption for each map, each move once and the changes of ground", async () => {
    const { red, blue } = await startCampaign(server, storedCampaign("two-fords"));
    for (const seat of [red, blue]) await seat.order("hold");
    await red.order("move Guards to Mill Ford");
    await blue.order("hold");
    await Promise.all([red, blue].map((seat) => playToTheEnd(seat)));
    const report = await reportFor(red);
    const sections = [...report.matchAll(/<section id="([^"]+)"><h2>([^<]+).*/g)];
    const [contents] = report.match(/<nav.*<\/nav>/);
    assert.ok(sections.length > 3);
    for (const [html, id, heading] of sections) {
      assert.ok(contents.includes(`href="#${id}"`), heading);
      if (html.includes("<figure>")) assert.ok(html.includes(`<figcaption>${heading}, `), heading);
    }
    const unfolded = sections.map(([html]) => html.replace(/<details>.*?<\/details>/, "")).join();
    assert.equal(unfolded.match(/Guards[^<]* to Mill Ford/g).length, 1);
    assert.match(unfolded, /The Red side takes Mill Ford/);
    assert.match(contents, /Turning points.*The Red side takes Mill Ford/);
    assert.ok(report.match(/<figure>/g).length < sections.length, "a map is drawn when it changes");
  });

  it("is one file with maps and both sides’ orders, for every game", async () => {
    for (const { id, sides } of (await succeeds(call(server, "GET", "scenarios"))).scenarios) {
      const seats = Object.values(
        await startGame(server, { scenario: id, side: sides[0].id ?? sides[0], seed: "report" }),
      );
      await Promise.all(seats.map((seat) => playToTheEnd(seat)));
      const report = await reportFor(seats[0]);
      assert.ok(report.match(/aria-label="The map"/g).length >= 2, id);
      assert.equal(report.match(/<figcaption>/g).length, report.match(/<figure>/g).length, id);
      assert.doesNotMatch(report, /<text[^>]*>Turn \d/, id);
      const links = new Set(report.match(/href="#part-\d+"/g));
      assert.equal(links.size, report.match(/<section /g).length, id);
      assert.equal(new Set(report.match(/<p class="order"><b>[^<]+/g)).size, 2, id);
      assert.doesNotMatch(report, /(href|src)="(?!#|data:)|url\(|@import/, id);
    }
  });
});
