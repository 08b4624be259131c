import { eventually } from "../../support/server.js";
import { insist } from "../faults.js";
import { seatsOpenedBy } from "../model/secrets.js";

/** The seat that a dispatch's link opens. The link, and the key for a reply, are keys like any others. */
async function readDispatch(address, mail, token) {
  const { world } = address;
  const {
    game: id,
    side,
    member,
  } = JSON.parse((await world.host.fetch("GET", "/api/v1/seat", token)).text);
  const seat = world.games.find((game) => game.id === id)?.seatOf(side, member);
  insist(seat, `A mail to ${address} has a link that opens nothing.`);
  insist(seatsOpenedBy(address).includes(seat), `A link to ${seat} was mailed to ${address}.`);
  const holding = address.player?.keys("holding").find((each) => each.seat === seat);
  const facts = { seat, through: new Set([...address.through, ...(holding?.through ?? [])]) };
  if (!world.keys.some(({ text }) => text === token))
    world.issue("link", token, { ...facts, isMailed: true });
  return world.issue("letter", null, { ...facts, mail });
}

export async function mailGoesWhereItShould(world) {
  const { host } = world;
  if (!world.keys.some(({ kind }) => kind === "address")) return;
  await eventually(async () => !(await host.hasMailToSend()), "the outbox to empty");
  await host.post.flush();
  const unread = host.post.mails.slice(world.lettersRead);
  world.lettersRead += unread.length;
  for (const mail of unread) {
    const address = world.keys.find(({ mailbox }) => mailbox === mail.to[0]);
    // Other runs use the same mail server.
    if (!address) continue;
    const token = mail.text.match(/#\/seat\/(\w+)/)?.[1];
    if (token) address.isFoundTo(true);
    const reader = token ? await readDispatch(address, mail, token) : address;
    const text = JSON.stringify([mail.headers.subject, mail.text, mail.html]);
    world.heard.push({ reader, route: "a mail", text: text.replaceAll(address.mailbox, "") });
  }
}
