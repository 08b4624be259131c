import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { describe, it } from "node:test";
import { assertRefused, call, createGame, Socket, startGame } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";

describe("bad input", () => {
  const server = serverForSuite();
  const good = { scenario: "louisbourg", side: "french", name: "Anne", opponent: "invite" };
  const create = (body, headers) => call(server, "POST", "games", { body, headers });
  const nested = (depth) => `${'{"a":'.repeat(depth)}1${"}".repeat(depth)}`;

  async function rawAnswer(request) {
    const socket = connect(server.port, "127.0.0.1").end(request);
    let answer = "";
    await once(
      socket.on("data", (data) => (answer += data)),
      "close",
    );
    return answer;
  }

  for (const [what, body, message] of [
    ["broken JSON", "{", /not valid JSON/],
    ["bytes that are not UTF-8", Buffer.from('{"name":"\xff"}', "latin1"), /not valid JSON/],
    ["a list", "[]", /must be an object/],
    ["an empty body", "", /“scenario” is missing/],
    ["a wrong type", { ...good, name: 7 }, /“name” must be a string/],
    ["a blank name", { ...good, name: " \u200b " }, /name is empty/],
    ["an unknown scenario", { ...good, scenario: "blenheim" }, /no scenario “blenheim”/],
    ["an unknown side", { ...good, side: "british" }, /american or french/],
    ["an unknown opponent", { ...good, opponent: "friend" }, /invite or computer/],
    ["a misspelt field", { ...good, option: {} }, /Did you mean “options”/],
    ["a misspelt option", { ...good, options: { scael: "battle" } }, /Did you mean “scale”/],
    ["a wrong option", { ...good, options: { fog: "thick" } }, /face-down or double-blind/],
    ["half a figure", { ...good, options: { "figures.hale": 2.5 } }, /whole number from 1 to 99/],
    ["options in a list", { ...good, options: [] }, /must be an object/],
    ["a guessable claim", { ...good, claim: "abc" }, /at least 16/],
  ]) {
    it(`names the cause of ${what}`, () =>
      assertRefused(create(body), 400, "bad_request", message));
  }

  it("refuses what is too large or too deep", async () => {
    await assertRefused(create({ ...good, name: "n".repeat(41) }), 413, "too_large", /most is 40/);
    await assertRefused(
      create({ ...good, padding: "x".repeat(70_000) }),
      413,
      "too_large",
      /64 KiB/,
    );
    await assertRefused(create(nested(17)), 413, "too_large", /16 levels/);
    await assertRefused(create(nested(16)), 400, "bad_request");
    await assertRefused(
      create(good, { "X-Padding": "x".repeat(9000) }),
      413,
      "too_large",
      /headers/,
    );
  });

  it("refuses a wrong token, path, method, number or Origin", async () => {
    const seat = await createGame(server);
    await assertRefused(call(server, "GET", "seat"), 401, "unauthorized", /Bearer/);
    await assertRefused(call(server, "GET", "seat", { token: "' OR 1=1 --" }), 401, "unauthorized");
    await assertRefused(call(server, "GET", "seats"), 404, "not_found");
    await assertRefused(seat.try("GET", "seat/resign"), 405, "method_not_allowed", /takes POST/);
    await assertRefused(seat.try("GET", "seat?since=-1"), 400, "bad_request", /since/);
    for (const step of ["1", 1.5, 2 ** 40, null]) {
      await assertRefused(
        seat.try("POST", "seat/order", { id: "a", step, text: "hold" }),
        400,
        "bad_request",
        /“step”/,
      );
    }
    await assertRefused(create(good, { Origin: "http://elsewhere.test" }), 403, "forbidden");
    await assert.rejects(Socket.open(server, { origin: "http://elsewhere.test" }), /403/);
  });

  it("answers broken HTTP, and serves nothing outside the client", async () => {
    assert.match(await rawAnswer("nonsense\r\n\r\n"), /^HTTP\/1.1 400.*not valid HTTP/s);
    assert.match(await rawAnswer("GET /../games.db HTTP/1.1\r\nHost: x\r\n\r\n"), /^HTTP\/1.1 404/);
    assert.match(await rawAnswer("GET /%zz HTTP/1.1\r\nHost: x\r\n\r\n"), /^HTTP\/1.1 400/);
    assert.match(
      await rawAnswer("HEAD / HTTP/1.1\r\nHost: x\r\n\r\n"),
      /^HTTP\/1.1 200.*default-src 'none'.*no-referrer.*\r\n\r\n$/s,
    );
  });

  it("takes a query as browsers send it, and dates every answer", async () => {
    for (const query of ["utm_content=a|b", "a[]=1", "off=100%", 'q={"é"}^`\\']) {
      const answer = await rawAnswer(`GET /?${query} HTTP/1.1\r\nHost: x\r\n\r\n`);
      assert.match(answer, /^HTTP\/1.1 200.*<!doctype html>/is, query);
    }
    for (const path of ["", "healthz", "api/v1/nothing"]) {
      const date = (await fetch(`${server.url}/${path}`)).headers.get("date");
      assert.equal(new Date(date).toUTCString(), date);
    }
  });

  it("refuses an order that names nobody, which could not be read back", async () => {
    const { crown, rebel } = await startGame(server, { scenario: "lexington", side: "crown" });
    for (const seat of [crown, rebel]) await seat.order("hold");
    const order = { id: "a", step: 2, text: "halt the the" };
    await assertRefused(crown.try("POST", "seat/order", order), 422, "illegal_order", /missing/);
  });

  it("leaves a socket open after a refused message", async () => {
    const { french } = await startGame(server);
    const socket = await french.connect();
    for (const text of [
      "",
      "{",
      "null",
      '{"type":"dance"}',
      '{"type":"order"}',
      '{"type":"hello","token":"x"}',
    ]) {
      assert.equal((await socket.ask(text)).code, "bad_request", text);
    }
    assert.equal(
      (await socket.ask({ type: "order", id: "a", step: 1, text: "charge" })).code,
      "illegal_order",
    );
    assert.equal((await socket.ask({ type: "order", id: "a", step: 1, text: "hold" })).type, "ack");
  });

  it("says why, and then closes, after a failed hello or a broken limit", async () => {
    const { french } = await startGame(server);
    for (const [socket, text, code] of [
      [await Socket.open(server), '{"type":"hello","token":"wrong"}', "unauthorized"],
      [await Socket.open(server), '{"type":"ping"}', "unauthorized"],
      [await french.connect(), "x".repeat(300_000), "too_large"],
      [await french.connect(), nested(17), "too_large"],
    ]) {
      assert.equal((await socket.ask(text)).code, code);
      await socket.closed();
    }
    assert.equal((await french.view()).prompt.step, 1);
  });
});
