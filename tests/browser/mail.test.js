import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { desktop, phone, stageForSuite } from "../support/browser.js";
import { play, startGame } from "../support/client.js";
import { mailingServerForSuite, serverForTest } from "../support/fixtures.js";
import { Device } from "../support/homes.js";
import { linkIn } from "../support/mail-servers.js";
import { patience } from "../support/server.js";
import { browserOf } from "../support/sharing.js";

describe("mail and deadlines in the browser", { concurrency: true }, () => {
  const { server, visit, sit } = stageForSuite(mailingServerForSuite());
  const inHalifax = (device) => ({ ...device, locale: "en-GB", timezoneId: "America/Halifax" });

  for (const [name, device] of Object.entries({ desktop, phone })) {
    it(`signs up, confirms, finds lost links and stops, on a ${name}`, async (t) => {
      const seats = await startGame(server, { seed: "dispatch", options: { deadline: "2d" } });
      await play(
        seats,
        "french: deploy karrer, beaubassin, decoy-1 at green-hill",
        "french: hold",
        "american: land flat-point",
        "french: move all from green-hill to barachois",
        "american: move vaughan, hale, waldo to green-hill",
      );
      const inbox = server.post.inboxOf(`${name}@club.test`);
      const player = await sit(t, seats.american, inHalifax(device));
      await player.sees(/Seal by .* (GMT-[34]|A[SD]T) \(47 hours left\)/);
      assert.match(await player.page.title(), /Your turn/);
      await player.fromMenu("Play by mail");
      await player.page.getByLabel("Your mail address").fill(inbox.address);
      await player.press("Send");
      await player.sees("A request to confirm is being sent to");
      await player.inspect("mail-dialog");
      await player.press("Close");

      await player.page.goto(linkIn(await inbox.next(), "confirm"));
      await player.press("Confirm my address");
      await player.sees("Your address is confirmed");
      await player.inspect("confirmed");
      const dispatch = await inbox.next();
      assert.match(dispatch.text, /Your deadline is .* A[SD]T/);

      const stranger = await visit(t, "about:blank", device);
      await stranger.page.setContent(
        dispatch.html.replace(/cid:[^"]*/, `data:image/png;base64,${dispatch.png}`),
      );
      await stranger.inspect("dispatch");
      await stranger.page.goto(server.url);
      await stranger.page.getByText("Lost the link to a game?").click();
      await stranger.page.getByLabel("Your mail address").fill(inbox.address);
      await stranger.page.keyboard.press("Enter");
      await stranger.sees("If any game here uses that address");
      await stranger.inspect("lost-links");
      await stranger.page.goto(linkIn(await inbox.next(), "seat"));
      await stranger.sees("Seal by");
      await stranger.page.goto(linkIn(dispatch, "stop"));
      await stranger.button("Stop the mails").waitFor();
      await stranger.inspect("stop");
      await stranger.press("Stop the mails");
      await stranger.sees("No more mail will come about that game");
      assert.equal((await seats.american.view()).notices.address, null);
    });
  }

  it("takes a holiday, pauses and resumes", async (t) => {
    const seats = await startGame(server, { options: { deadline: "1d" } });
    const french = await sit(t, seats.french, phone);
    const american = await sit(t, seats.american);
    await french.fromMenu("Take a holiday, or pause");
    await french.page.getByLabel("Days of holiday").fill("3");
    await french.inspect("time-off");
    await french.press("Take them");
    await american.sees(/has until .* \(3 days left\)/);
    await american.fromMenu("Take a holiday, or pause");
    await american.press("Propose a pause");
    await french.press("Agree");
    await american.press("Resume");
    await french.sees("Seal by");
  });

  it("lets the waiting player have a late opponent's default played, on the real clock", async (t) => {
    const seats = await startGame(server, { options: { deadline: "1m" } });
    const french = await sit(t, seats.french, phone);
    const american = await sit(t, seats.american);
    await american.button("Give more time").waitFor({ timeout: 60_000 + patience });
    await french.sees("You have missed the deadline");
    await french.inspect("late");
    await american.inspect("late");
    await american.press("Play their default order");
    await american.press("Play it");
    await french.sees("its default order is played");
  });

  it("lets the waiting player claim the game after a second period", async (t) => {
    const seats = await startGame(server, { options: { deadline: "1m" } });
    const american = await sit(t, seats.american);
    await american.button("Claim the game").waitFor({ timeout: 120_000 + patience });
    for (const [side, words] of Object.entries({
      american: "Benoît is late, and you can claim the game",
      french: "You are late, and the game can be claimed from you",
    })) {
      const player = await Device.ofNewPlayer(server, side, seats[side]);
      const pocket = await browserOf({ server, visit }, t, player, phone);
      await pocket.sees(words);
      await pocket.inspect(`home-late-${side}`);
    }
    await american.press("Claim the game");
    await american.press("Claim it");
    await american.button("Claim the game").waitFor({ state: "detached" });
    assert.equal((await seats.french.view()).outcome.winner, "american");
  });

  it("asks for the host's passphrase, and offers no mail on a server without it", async (t) => {
    const closed = await serverForTest(t, {
      flags: ["--passphrase", "Vauban", "--webhook-hosts", "none", "--push-hosts", "none"],
    });
    const player = await visit(t, closed.url);
    await player.sees("Start a game");
    assert.equal(await player.page.getByText("Lost the link").count(), 0);
    await player.page.getByText("Play a friend").first().click();
    await player.page.getByLabel("Your name").fill("Anne");
    await player.page.getByLabel("Deadline", { exact: true }).selectOption("1 day");
    await player.page.getByText("Lateness and holidays").click();
    await player.press(/Command the French/);
    await player.sees("takes a passphrase");
    await player.inspect("passphrase");
    await player.page.getByLabel("The host’s passphrase").fill("vauban");
    await player.press(/Command the French/);
    await player.sees("Invite your opponent");
    await player.press("Menu");
    await player.sees("Options and dice");
    assert.equal(await player.button(/mail|your turn/i).count(), 0);
  });
});
