// Makes a database in which every kind of link and key is outstanding, so that the tests can hold
// later releases to them. Run it once for a new schema. It overwrites nothing.
//
//     node scripts/store-links.js NAME

import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createGame, startGame, succeeds } from "../tests/support/client.js";
import { MailServers } from "../tests/support/mail-servers.js";
import { root, Server } from "../tests/support/server.js";

const post = await MailServers.start();
const server = await Server.start({
  ...post.options,
  flags: [...post.options.flags, "--base-url", "https://games.test/"],
});

// The founder takes the second side, so that the order of sitting down is not that of the sides.
const inviting = await createGame(server, { side: "french" });

const { american, french } = await startGame(server, { side: "french", seed: "links" });
const { token: spectator } = await french.post("spectators");
await french.post("chat", { id: "greeting", text: "Bonjour." });
const { latest: dispatch } = await post.subscribe(french, "anne@club.test");
const unconfirmed = post.inboxOf("ben@club.test");
await succeeds(american.try("PUT", "seat/email", { address: unconfirmed.address }));
const confirmation = await unconfirmed.next();

const relinked = await startGame(server);
const { token: renewed } = await relinked.french.post("link");

// This one's dispatch is left waiting in the outbox.
const waiting = await startGame(server);
await post.subscribe(waiting.american, "carl@club.test");
await post.stopSmtp();
await waiting.french.order("hold");

await server.stop();
await post.stopImap();

const words = ({ headers, text, to }) => ({ headers, text, to });
const links = {
  invite: inviting.invite,
  american: american.token,
  french: french.token,
  spectator,
  replaced: relinked.french.token,
  renewed,
  dispatch: words(dispatch),
  confirmation: words(confirmation),
};
const folder = join(root, "tests/stored/links", process.argv[2]);
mkdirSync(join(folder, ".."), { recursive: true });
mkdirSync(folder);
copyFileSync(join(server.data, "games.db"), join(folder, "games.db"));
writeFileSync(join(folder, "links.json"), `${JSON.stringify(links)}\n`);
