import assert from "node:assert/strict";
import { createHash, randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { largestCampaign, startCampaign, storedCampaign, upload } from "../support/campaigns.js";
import {
  assertRefused,
  call,
  createGame,
  play,
  playToTheEnd,
  Seat,
  startGame,
  succeeds,
} from "../support/client.js";
import { serverForSuite, serverForTest } from "../support/fixtures.js";
import { verify } from "../support/records.js";
import { runCommand, temporaryFolder } from "../support/server.js";

const fords = () => storedCampaign("two-fords");
const advised = (seat) => async () => (await seat.get("suggestion")).text;

function onDisk(content) {
  const file = join(temporaryFolder(), "file.json");
  writeFileSync(file, JSON.stringify(content));
  return file;
}

describe("a club’s campaign", () => {
  const server = serverForSuite();
  const page = (path) => fetch(`${server.url}/${path}`);
  const newGame = (body) =>
    call(server, "POST", "games", {
      body: { side: "red", name: "Anne", opponent: "computer", ...body },
    });

  it("comes back as it was uploaded, picture and all, but only for its key", async () => {
    const file = storedCampaign("straits");
    const { scenario, key, warnings } = await upload(server, file);
    assert.deepEqual(warnings, []);
    const back = await succeeds(call(server, "GET", `campaigns/${scenario}`, { token: key }));
    assert.deepEqual(back, { ...file, map: { ...file.map, picture: back.map.picture } });
    await assertRefused(call(server, "GET", `campaigns/${scenario}`), 401, "unauthorized");
    await assertRefused(
      call(server, "GET", `campaigns/${scenario}`, { token: "guess" }),
      401,
      "unauthorized",
    );
    await assertRefused(call(server, "GET", "campaigns/c-0", { token: key }), 404, "not_found");

    const picture = await page(
      (await succeeds(call(server, "GET", `scenarios/${scenario}`))).picture,
    );
    assert.equal(picture.headers.get("content-type"), "image/png");
    assert.equal(
      Buffer.from(await picture.arrayBuffer()).toString("base64"),
      back.map.picture.split(",")[1],
    );
  });

  it("is refused with every problem, and can be checked without being stored", async () => {
    const file = { ...fords(), turns: 0, colour: "red" };
    file.routes[3].between[0] = "Mil Ford";
    const { status, error } = await call(server, "POST", "campaigns", { body: file });
    assert.deepEqual([status, error.code], [422, "invalid_campaign"]);
    assert.deepEqual(
      error.problems.map(({ path }) => path),
      ["turns", "routes[3].between"],
    );
    assert.equal(error.problems[1].message, "Route 4 goes to “Mil Ford”. Did you mean Mill Ford?");
    const checked = await succeeds(call(server, "POST", "campaigns/check", { body: file }));
    assert.deepEqual([checked.problems, checked.warnings], [error.problems, error.warnings]);
    assert.equal(checked.warnings[0].path, "colour");
    await assertRefused(
      call(server, "POST", "campaigns", { body: "{ title: " }),
      422,
      "invalid_campaign",
      /not valid JSON/,
    );
    await assertRefused(
      call(server, "POST", "campaigns", { body: " ".repeat(15 << 20) }),
      413,
      "too_large",
      /14 MiB/,
    );
  });

  it("needs its key for a game until it is public, and the players are told who knows both armies", async () => {
    const { scenario, key } = await upload(server, fords());
    await assertRefused(newGame({ scenario }), 403, "forbidden", /needs its key/);
    await assertRefused(newGame({ scenario, campaign_key: "guess" }), 403, "forbidden");
    const keyed = await new Seat(
      server,
      await succeeds(newGame({ scenario, campaign_key: key })),
    ).view();
    assert.equal(keyed.armies_known, "to_maker");
    assert.match(keyed.log[1].text, /^Anne made this game and has the campaign’s file/);

    const publish = (token) =>
      call(server, "PUT", `campaigns/${scenario}`, { token, body: { public: true } });
    await assertRefused(publish(), 401, "unauthorized");
    await succeeds(publish(key));
    const open = await new Seat(server, await succeeds(newGame({ scenario }))).view();
    assert.equal(open.armies_known, "to_all");
    assert.notEqual(open.definition_hash, keyed.definition_hash);
    assert.deepEqual(await succeeds(call(server, "GET", `campaigns/${scenario}`)), fords());
  });

  it("gives away no counter or briefing of the enemy’s on any route", async () => {
    const { scenario, key } = await upload(server, fords());
    const blue = await createGame(server, { scenario, campaign_key: key, side: "blue" });
    const detail = await succeeds(call(server, "GET", `scenarios/${scenario}`));
    const invitation = await succeeds(call(server, "GET", "invite", { token: blue.invite }));
    const red = new Seat(
      server,
      await succeeds(call(server, "POST", "join", { body: { invite: blue.invite, name: "Ben" } })),
    );
    await play({ red, blue }, "blue: deploy Hussars at Holt Wood", "red: hold");
    const spectator = await red.spectator();
    const guess = (text) => red.try("POST", "seat/preview", { step: 2, text });
    const told = JSON.stringify([
      detail,
      invitation,
      await (await page(detail.rulebook)).text(),
      ...(await Promise.all([
        red.view(),
        red.get("history"),
        red.get("suggestion"),
        spectator.view(),
        spectator.get("history"),
      ])),
      ...(
        await Promise.all(["move Husars to Holt", "halt Milita", "move Colonel to Holt"].map(guess))
      ).map(({ error }) => error.reason.replace(/“.*?”/, "")),
    ]);
    assert.match(told, /Guards/);
    assert.doesNotMatch(
      told.replaceAll(detail.summary, "").replace("Blue has horse on the way.", ""),
      /hussars|militia|voss|Hold the fords/i,
    );
  });

  it("is played to its end through a restart, and its record verifies by itself", async () => {
    const { red, blue, scenario, key } = await startCampaign(server, storedCampaign("two-fords"), {
      options: { battles: "quick" },
    });
    const { definition_hash } = await red.view();
    await play(
      { red, blue },
      "red: hold",
      "blue: hold",
      "red: move First Brigade to Holt by Cattle Ford",
    );
    await succeeds(call(server, "DELETE", `campaigns/${scenario}`, { token: key }));
    await assertRefused(newGame({ scenario, campaign_key: key }), 400, "bad_request", /deleted/);
    await server.restart();
    assert.equal((await red.view()).sealed, "move first-brigade to holt by cattle-ford");
    await Promise.all([red, blue].map((seat) => playToTheEnd(seat, advised(seat))));

    const record = await red.get("record");
    assert.deepEqual(record.definition, fords());
    const salted = record.definition_salt + JSON.stringify(record.definition);
    assert.equal(createHash("sha256").update(salted).digest("hex"), definition_hash);
    assert.equal(verify(record, "--definition-hash", definition_hash).status, 0);
    record.definition.counters[0].note = "Stronger than they look";
    assert.match(verify(record).stdout, /^False. The definition is not the one/);
    const { frames } = await red.get("history?as=umpire");
    assert.deepEqual(
      [...new Set(frames[1].board.counters.map(({ side }) => side))],
      ["red", "blue"],
    );
  });

  it("has two battles on the table at once, entered, withdrawn and mended in any order", async () => {
    const file = fords();
    Object.assign(file.counters[4], { kind: "infantry", strength: 6, at: "Cattle Ford" });
    file.counters[0].at = "Long Acre";
    const seats = await startCampaign(server, file);
    const { red, blue } = seats;
    await play(
      seats,
      "red: on contact stand",
      "blue: deploy Militia at Mill Ford; on contact stand",
    );
    await play(seats, "red: move Guards to Mill Ford; move Yeomanry to Cattle Ford", "blue: hold");
    const titles = ({ sheets, agreed_sheets }) =>
      [sheets, agreed_sheets].map((list) => list.map(({ id }) => id).join());
    assert.deepEqual(titles(await red.view()), ["mill-ford,cattle-ford", ""]);

    await red.order("winner red at Cattle Ford; losses Colonel Voss 2");
    const { prompt } = await blue.view();
    await red.order("undecided at Mill Ford");
    const late = { id: randomUUID(), step: prompt.step, text: "confirm" };
    await assertRefused(blue.try("POST", "seat/order", late), 409, "stale_step");
    await blue.post("withdraw", { battle: "mill-ford" });
    await blue.order("confirm");
    await server.restart();
    assert.deepEqual(titles(await red.view()), ["mill-ford", "cattle-ford"]);
    assert.equal((await red.view()).sheets[0].earlier.text, "undecided at mill-ford");
    await play(seats, "blue: winner blue at Mill Ford; losses Guards 6", "red: confirm");
    const strengthOfGuards = async () => (await red.view()).board.counters[0].strength;
    assert.equal(await strengthOfGuards(), 21);

    for (const seat of [red, blue]) await seat.post("offer", { offer: "mend", agree: true });
    const { sheets } = await blue.view();
    assert.equal(await strengthOfGuards(), 24);
    await play(seats, `red: ${sheets[1].earlier.text}\nwinner red at Mill Ford`, "blue: confirm");
    assert.equal((await red.view()).board.owners["mill-ford"], "red");
    await red.post("resign");
    assert.equal(verify(await red.get("record")).status, 0);
  });

  it("takes an order for every counter of the largest army, and the computer answers it", async () => {
    const { scenario, key } = await upload(server, largestCampaign());
    const red = await createGame(server, {
      scenario,
      campaign_key: key,
      side: "red",
      opponent: "computer",
    });
    const socket = await red.connect();
    await red.order(
      socket.view.board.counters
        .map(({ name }, n) => `Move ${name} to Post 15 ${n % 20}`)
        .join("\n"),
    );
    const { board } = await socket.until(() => socket.view.board.turn === 2 && socket.view);
    socket.raw.close();
    assert.ok(board.marches.length > 190);
  });

  it("is checked and simulated from the command line", () => {
    assert.match(runCommand(["check", onDisk(fords())]).stdout, /can be played/);
    const faulty = onDisk({ ...fords(), turns: "many", title: "" });
    const checked = runCommand(["check", faulty]);
    assert.deepEqual([checked.status, checked.stdout.match(/^Problem: /gm).length], [1, 2]);
    assert.equal(runCommand(["simulate", faulty]).status, 1);
    assert.equal(runCommand(["check", "nowhere.json"]).status, 2);
    const { games, wins, draws } = JSON.parse(
      runCommand(["simulate", onDisk(fords()), "--games", "6", "--json"]).stdout,
    );
    assert.deepEqual([games, wins.red + wins.blue + draws], [6, 6]);
  });

  it("is bundled five times over, as files that anybody can read", async () => {
    const { scenarios } = await succeeds(call(server, "GET", "scenarios"));
    const bundled = scenarios.filter(({ board }) => board === "campaign").map(({ id }) => id);
    assert.deepEqual(bundled, ["pay-chest", "salt-war", "saratoga", "valley", "waterloo"]);
    const { confederate } = await startGame(server, { scenario: "valley", side: "confederate" });
    assert.equal((await confederate.view()).options.battles, "tabletop");
    await confederate.post("resign");
    assert.deepEqual(
      (await confederate.get("record")).definition,
      await succeeds(call(server, "GET", "campaigns/valley")),
    );
  });
});

describe("the host of campaigns", () => {
  it("lists them, puts one on the front page, has it in a backup, and deletes it", async (t) => {
    const server = await serverForTest(t);
    const host = (...args) => runCommand([...args, "--data", server.data]);
    const { scenario, key, red } = await startCampaign(server, fords());
    const listed = () =>
      JSON.parse(host("campaigns", "--json").stdout).map(({ title, listing, games }) => [
        title,
        listing,
        games,
      ]);
    const front = async () =>
      (await succeeds(call(server, "GET", "scenarios"))).scenarios.map(({ id }) => id);
    assert.deepEqual(listed(), [["The Two Fords", "private", 1]]);
    assert.ok(!(await front()).includes(scenario));
    assert.match(host("campaign", scenario, "front-page").stdout, /on the front page/);
    assert.equal((await front()).at(-1), scenario);
    assert.match(host("list").stdout, /blue: Benoît/);

    const backup = join(temporaryFolder(), "backup.db");
    host("backup", backup);
    host("campaign", scenario, "delete");
    assert.deepEqual(listed(), [["The Two Fords", "deleted", 1]]);
    assert.ok(!(await front()).includes(scenario));
    host("delete", red.game);
    assert.deepEqual(listed(), []);
    assert.match(host("campaign", scenario, "public").stderr, /no campaign/);

    await server.stop();
    host("restore", backup);
    await server.start();
    assert.deepEqual(
      await succeeds(call(server, "GET", `campaigns/${scenario}`, { token: key })),
      fords(),
    );
  });

  it("asks for the passphrase, and keeps uploads within their room and their rate", async (t) => {
    const server = await serverForTest(t, {
      flags: ["--passphrase", "open sesame", "--campaign-storage", "5KB"],
    });
    const send = (token, body = fords()) => call(server, "POST", "campaigns", { body, token });
    await assertRefused(send(), 403, "forbidden", /passphrase/);
    await assertRefused(send("open barley"), 403, "forbidden");
    const first = await succeeds(send("open sesame"));
    await succeeds(send("open sesame"));
    await assertRefused(send("open sesame"), 413, "too_large", /no room/);
    await succeeds(call(server, "DELETE", `campaigns/${first.scenario}`, { token: first.key }));
    await succeeds(send("open sesame"));
    let answer;
    for (let sent = 0; sent < 70 && answer?.status !== 429; sent++)
      answer = await send("open sesame", {});
    assert.match(answer.error.message, /uploaded many campaigns/);
  });
});
