// The pages outside a game show what matters, and say only what is true.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { desktop, phone, stageForSuite } from "../support/browser.js";
import { startCampaign, storedCampaign, upload } from "../support/campaigns.js";
import { call, createGame, startGame, succeeds } from "../support/client.js";
import { mailingServerForSuite } from "../support/fixtures.js";
import { Device } from "../support/homes.js";
import { browserOf, follow } from "../support/sharing.js";

const stage = stageForSuite(mailingServerForSuite(["--club", "Fenland"]));
const { server, visit } = stage;
const rows = ({ page }) => page.locator(".your-games li");
const apiWords = /Authorization|Bearer|token|campaign_key/;

describe("the front page", () => {
  it("puts a game with an offer above those that only wait, and says whose seat each is", async (t) => {
    const options = { deadline: "2d" };
    const games = [await startGame(server, { options }), await startGame(server, { options })];
    const anne = await Device.ofNewPlayer(server, "A", ...games.map(({ american }) => american));
    const { games: listed } = await anne.home();
    const last = games.find(({ french }) => french.game === listed[1].game);
    await last.french.post("offer", { offer: "pause", agree: true });
    const pocket = await browserOf(stage, t, anne, phone);
    const first = await rows(pocket).first().innerText();
    assert.match(first, /Abigail’s seat: American against Benoît\nA pause is proposed/);
    await pocket.inspect("home-offer");
    const lost = await pocket.page.getByText("Lost the link to a game?").boundingBox();
    assert.ok(lost.y + lost.height < phone.viewport.height);
  });

  it("tells games apart after their player has been erased", async (t) => {
    const games = [await startGame(server), await startGame(server), await startGame(server)];
    const ben = await Device.ofNewPlayer(server, "Ben", ...games.map(({ french }) => french));
    const pocket = await browserOf(stage, t, ben, phone);
    await follow(pocket, "Devices");
    await pocket.press("Erase my address and devices");
    await pocket.press("Erase them");
    await pocket.sees("In this browser only");
    const texts = await rows(pocket).allInnerTexts();
    assert.equal(new Set(texts).size, 3);
    for (const text of texts) assert.match(text, /French against Abigail[^]*Your turn/);
    await pocket.inspect("home-erased");
  });

  it("says under Devices that a request to confirm was turned away", async (t) => {
    const desk = await browserOf(stage, t, await Device.ofNewPlayer(server, "Ben"));
    await follow(desk, "Devices");
    await desk.page.getByLabel("Your mail address").fill("nobody@club.test");
    await desk.press("Send");
    await desk.sees("The mail server would not take a mail for nobody@club.test");
    assert.equal(await desk.page.getByText("is being sent").count(), 0);
  });
});

describe("an invitation", () => {
  const open = (t, { invite }, device) => visit(t, `${server.url}/#/join/${invite}`, device);

  for (const device of [desktop, phone])
    it(`shows the armies that the host has changed, at ${device.viewport.width} px`, async (t) => {
      const { counters } = (await succeeds(call(server, "GET", "scenarios/louisbourg"))).roster;
      const regiment = counters.find(({ side, strength }) => side === "french" && strength > 1);
      const printed = regiment.name;
      Object.assign(regiment, { name: "Shelf Grenadiers", strength: 17 });
      const ben = await open(t, await createGame(server, { definition: { counters } }), device);
      await ben.sees("The host has changed the armies");
      await ben.sees("Shelf Grenadiers (17)");
      assert.equal(await ben.page.locator(".notice").getByText(printed).count(), 0);
      await ben.inspect("invitation-armies");
    });

  for (const [words, act] of Object.entries({
    "A link to another game of this campaign has been given out": (seat) => seat.spectator(),
    "Another game of this campaign has finished": (seat) => seat.post("resign"),
  }))
    it(`to a private campaign says: ${words}`, async (t) => {
      const { scenario, key, red } = await startCampaign(server, storedCampaign("two-fords"));
      const umpire = await createGame(server, { scenario, campaign_key: key, side: "umpire" });
      await act(red);
      await (await open(t, { invite: umpire.invites.blue })).sees(words);
    });

  it("that is cancelled, and a private campaign’s print link, are refused in plain words", async (t) => {
    const challenge = await createGame(server, { listed: true });
    await succeeds(challenge.try("DELETE", "seat"));
    const { scenario } = await upload(server, storedCampaign("two-fords"));
    for (const link of [`join/${challenge.invite}`, `print/${scenario}`, "join/", "seat/"]) {
      const { page } = await visit(t, `${server.url}/#/${link}`);
      await page.getByText("That link does not work").waitFor();
      assert.doesNotMatch(await page.locator("main").innerText(), apiWords, link);
    }
  });

  it("is not needed to print a campaign on another of its author’s devices", async (t) => {
    const { scenario, key } = await upload(server, storedCampaign("two-fords"));
    const author = await Device.ofNewPlayer(server, "Anne");
    await author.send("POST", "/campaigns", { scenario, key });
    const desk = await browserOf(stage, t, author);
    await desk.page.goto(`${server.url}/#/print/${scenario}`);
    await desk.sees("The Two Fords: Red");
  });
});

describe("the club’s page", () => {
  async function member(name) {
    const device = await Device.ofNewPlayer(server, name);
    await device.send("PUT", "", { in_club: true });
    return Object.assign(device, { id: (await device.home()).id });
  }

  it("shows the organiser a pairing that waits or is declined, and tells the one who accepted", async (t) => {
    const [cora, dirk] = [await member("Cora"), await member("Dirk")];
    const body = { scenario: "lexington", players: { crown: cora.id, rebel: dirk.id } };
    await succeeds(call(server, "POST", "club/pairings", { body }));
    const pocket = await browserOf(stage, t, cora, phone);
    await follow(pocket, /Paired: accept/);
    await pocket.press("Take the seat");
    await pocket.button("Menu").waitFor();
    const organiser = await visit(t, `${server.url}/#/club`, phone);
    await organiser.sees("Cora (Crown) against Dirk (Rebel): waiting for Dirk");
    await dirk.send("DELETE", "");
    await organiser.page.reload();
    await organiser.sees(/Dirk will not play against Cora$/);
    await organiser.inspect("club-pairings");
    await pocket.page.goto(`${server.url}/#/`);
    await pocket.sees("Dirk will not play");
    assert.doesNotMatch(await rows(pocket).innerText(), /Waiting/);
  });

  it("tells namesakes apart, in the list and when pairing", async (t) => {
    const [one] = [await member("Sam"), await member("Sam")];
    const desk = await browserOf(stage, t, one);
    const name = `Sam (${(await one.home()).tag})`;
    await follow(desk, "Devices");
    await desk.sees(`the club’s page calls you ${name}`);
    await desk.page.goto(`${server.url}/#/club`);
    await desk.sees(`${name} (you)`);
    await desk.press("Pair two players");
    const choices = desk.page.getByLabel("The American side").getByRole("option", { name: "Sam" });
    await choices.first().waitFor({ state: "attached" });
    assert.equal(new Set(await choices.allTextContents()).size, 2);
  });

  it("has no link into a private campaign, and says what was not rated", async (t) => {
    const options = { suggestions: "off" };
    const seats = await startCampaign(server, storedCampaign("two-fords"), {
      listed: true,
      options,
    });
    const onlooker = await visit(t, `${server.url}/#/club`, phone);
    const entry = onlooker.page.locator(".entries li", { hasText: "The Two Fords" });
    await entry.getByText("Private campaign").waitFor();
    await seats.blue.post("resign");
    await onlooker.page.reload();
    await entry.getByText("Not rated").waitFor();
    assert.equal(await entry.getByRole("link").count(), 0);
    await onlooker.sees("played throughout by the same two people");
    await onlooker.inspect("club-private");
  });
});
