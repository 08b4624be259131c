import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { storedCampaign } from "../support/campaigns.js";
import { assertRefused, call, succeeds } from "../support/client.js";
import { serverForSuite, serverForTest } from "../support/fixtures.js";

function deviceOf(server, token) {
  const ask = (method, path, body) => call(server, method, `me${path}`, { token, body });
  return {
    ask,
    home: () => succeeds(ask("GET", "")),
    save: (id, more) =>
      ask("POST", `/drafts/${id}`, { revision: "r1", title: "Ours", text: "first", ...more }),
    read: (id) => succeeds(ask("GET", `/drafts/${id}`)),
    /** Links a new device, or one that has a player already. */
    async link(former) {
      const { code } = await succeeds(ask("POST", "/devices", {}));
      const { key } = await succeeds(
        call(server, "POST", "devices", { body: { code, former: former?.token } }),
      );
      return deviceOf(server, key);
    },
    token,
  };
}

const newAuthor = async (server) =>
  deviceOf(
    server,
    (await succeeds(call(server, "POST", "players", { body: { name: "Anne" } }))).key,
  );

describe("a draft at its author’s home", () => {
  const server = serverForSuite();

  it("is on all his devices and nobody else’s, and is never written over unseen", async () => {
    const [laptop, stranger] = [await newAuthor(server), await newAuthor(server)];
    const phone = await laptop.link();
    await succeeds(laptop.save("a", { picture: "x".repeat(3 << 20) }));
    await succeeds(laptop.save("a"));
    await succeeds(phone.save("a", { after: "r1", revision: "r2", text: "second" }));
    await assertRefused(laptop.save("a", { after: "r1", revision: "r3" }), 409, "stale_step");
    await server.restart();
    const { revision, text, picture } = await laptop.read("a");
    assert.deepEqual([revision, text, picture.length], ["r2", "second", 3 << 20]);
    assert.equal((await laptop.read("a?unless=r2")).text, null);
    assert.deepEqual(
      (await phone.home()).drafts.map(({ id, title }) => [id, title]),
      [["a", "Ours"]],
    );
    await assertRefused(stranger.ask("GET", "/drafts/a"), 404, "not_found");
    await succeeds(stranger.ask("DELETE", "/drafts/a"));
    assert.equal((await laptop.read("a")).text, "second");

    await succeeds(phone.ask("DELETE", "/drafts/a"));
    assert.deepEqual(
      [await laptop.read("a"), (await laptop.home()).drafts],
      [{ revision: "", text: null, picture: null }, undefined],
    );
    await assertRefused(laptop.save("a", { after: "r2", revision: "r4" }), 409, "stale_step");
    await assertRefused(laptop.save("a%20b"), 400, "bad_request", /id must be/);
  });

  it("comes along with a player’s only device, but not with a borrowed one", async () => {
    const [anne, lone, ben] = [
      await newAuthor(server),
      await newAuthor(server),
      await newAuthor(server),
    ];
    await succeeds(lone.save("mine"));
    await succeeds(ben.save("bens"));
    await anne.link(lone);
    await anne.link(await ben.link());
    assert.deepEqual(
      (await anne.home()).drafts.map(({ id }) => id),
      ["mine"],
    );
    assert.equal((await anne.read("mine")).text, "first");
    assert.equal((await ben.read("bens")).text, "first");
  });

  it("outlasts a revoked device, which is told that it was", async () => {
    const laptop = await newAuthor(server);
    const lent = await laptop.link();
    await succeeds(lent.save("a"));
    const { id } = (await lent.home()).devices.find(({ you }) => you);
    await succeeds(laptop.ask("DELETE", `/devices/${id}`));
    assert.equal((await lent.ask("GET", "/drafts/a")).error.reason, "revoked");
    assert.equal((await deviceOf(server, "unknown").ask("GET", "")).error.reason, undefined);
    assert.equal((await laptop.read("a")).text, "first");
  });

  it("takes the host’s passphrase, and at most half of his room, which erasing gives back", async (t) => {
    const club = await serverForTest(t, {
      flags: ["--passphrase", "wax", "--campaign-storage", "1MB"],
    });
    const [anne, ben] = [await newAuthor(club), await newAuthor(club)];
    const large = { passphrase: "wax", picture: "x".repeat(400_000) };
    await assertRefused(anne.save("a"), 403, "forbidden", /passphrase/);
    await assertRefused(anne.save("a", { after: "none" }), 409, "stale_step");
    await succeeds(anne.save("a", large));
    await succeeds(anne.save("a", { after: "r1", revision: "r2" }));
    await assertRefused(ben.save("b", large), 413, "too_large", /no room for more drafts/);
    await succeeds(
      call(club, "POST", "campaigns", { body: storedCampaign("two-fords"), token: "wax" }),
    );
    await succeeds(anne.ask("DELETE", ""));
    await succeeds(ben.save("b", large));
  });

  it("is one of at most a hundred", async () => {
    const anne = await newAuthor(server);
    for (let count = 0; count < 100; count++) await succeeds(anne.save(`d${count}`));
    await assertRefused(anne.save("more"), 413, "too_large", /100 drafts/);
    await succeeds(anne.save("d0", { after: "r1", revision: "r2" }));
  });
});
