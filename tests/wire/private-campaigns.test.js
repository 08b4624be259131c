import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { upload } from "../support/campaigns.js";
import { assertRefused, call, Seat, startGame, succeeds } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import { fords, logOf } from "../support/people.js";

describe("a private campaign at several tables", () => {
  const server = serverForSuite({ flags: ["--no-rate-limits", "--club", "Fenland"] });

  async function campaign() {
    const { scenario, key } = await upload(server, fords());
    return {
      table: (more) => startGame(server, { scenario, campaign_key: key, side: "red", ...more }),
      publish: (is) =>
        succeeds(
          call(server, "PUT", `campaigns/${scenario}`, { token: key, body: { public: is } }),
        ),
    };
  }

  async function listingOf({ game }) {
    const { playing, results } = await succeeds(call(server, "GET", "club"));
    return [...playing, ...results].find((each) => each.game === game);
  }

  it("is on the club’s page with its players and its result, and no link", async () => {
    const { red } = await (await campaign()).table({ listed: true });
    assert.equal((await listingOf(red)).watch, null);
    await red.post("resign");
    const { watch, players, outcome } = await listingOf(red);
    assert.deepEqual([watch, players.red.name, outcome.winner], [null, "Abigail", "blue"]);
  });

  it("is not opened by a link that the page gave while it was public", async () => {
    const { table, publish } = await campaign();
    await publish(true);
    const { red } = await table({ listed: true });
    const gallery = new Seat(server, { token: (await listingOf(red)).watch });
    const socket = await gallery.connect();
    await publish(false);
    await socket.closed();
    await red.post("resign");
    for (const path of ["", "/record", "/history?as=umpire", "/report"])
      await assertRefused(gallery.try("GET", `seat${path}`), 401, "unauthorized", /private/);
  });

  it("tells the other tables when a link is shared, or the file is made public", async () => {
    const { table, publish } = await campaign();
    const [first, watched, asleep] = [await table(), await table(), await table()];
    await server.restart();
    const socket = await watched.blue.connect();
    await first.red.spectator();
    await socket.until(() => socket.view.armies_known === "shared");
    const view = await asleep.blue.view();
    assert.equal(view.armies_known, "shared");
    assert.match(logOf(view), /A link to another game of this campaign has been given out/);
    assert.equal((await first.blue.view()).armies_known, "to_maker");
    await publish(true);
    await socket.until(() => socket.view.armies_known === "to_all");
    await publish(false);
    assert.equal((await watched.red.view()).armies_known, "to_all");
    socket.raw.close();
  });

  it("tells a table that nobody knew the armies of when another finishes", async () => {
    const { scenario, key } = await upload(server, fords());
    const request = { scenario, campaign_key: key, side: "umpire", name: "U", opponent: "invite" };
    const umpire = new Seat(
      server,
      await succeeds(call(server, "POST", "games", { body: request })),
    );
    const { red } = await startGame(server, { scenario, campaign_key: key, side: "red" });
    assert.equal((await umpire.view()).armies_known, null);
    await red.post("resign");
    const invitation = await succeeds(call(server, "GET", "invite", { token: umpire.invites.red }));
    assert.equal(invitation.armies_known, "from_another_game");
  });

  it("has its rematch under the newest rules", async () => {
    const { red } = await (await campaign()).table({ rules_version: 1 });
    await red.post("resign");
    const rematch = new Seat(server, await red.post("rematch"));
    assert.equal((await rematch.view()).rules_version, 2);
  });
});
