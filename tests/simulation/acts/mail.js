import { linkIn } from "../../support/mail-servers.js";
import { replyTo } from "../../support/mail-programs.js";
import { eventually } from "../../support/server.js";
import { drawLegalOrder } from "../draws/order-text.js";
import { insist, Refusal } from "../faults.js";
import { hostsSecret } from "../host.js";
import { orderWasTaken } from "../model/orders.js";

/** `whose` is the seat or the player. */
async function giveAddress(key, route, whose) {
  const { world } = key;
  const address = key.begets("address", null, whose);
  address.mailbox = `${world.plant({ kind: "address", address })}@club.test`.toLowerCase();
  await key.must(route, { address: address.mailbox });
  const request = await eventually(() =>
    world.host.post.mails.slice(world.lettersRead).find(({ to }) => to[0] === address.mailbox),
  );
  await world.stranger.must("POST mail/confirm", {
    key: linkIn(request, "confirm").split("/").at(-1),
  });
}

async function reply({ world, mail }, text) {
  world.note(JSON.stringify(text));
  const { status } = await world.host.fetch(
    "POST",
    "/api/v1/mail",
    hostsSecret,
    replyTo(mail, text),
  );
  insist(status === 200, `A reply is not taken: ${status}.`);
}

const hasFewAddresses = (world) => world.alive("address").length < 2;
const latestLetter = ({ world, seat }) =>
  world.alive("letter").findLast((letter) => letter.seat === seat);

export const acts = {
  "gives an address": {
    weight: 0.7,
    by: (world) =>
      world.links(
        ({ status, notices }) => hasFewAddresses(world) && status !== "over" && !notices.address,
      ),
    does: (link) => giveAddress(link, "PUT seat/email", { seat: link.seat }),
  },

  "gives an address for all its games": {
    weight: 0.3,
    by: (world) =>
      world
        .alive("device")
        .filter(({ player }) => hasFewAddresses(world) && player.keys("address").length === 0),
    does: (device) => giveAddress(device, "PUT me/email", { player: device.player }),
  },

  "orders by mail": {
    weight: 8,
    by: (world) =>
      world.links(
        ({ awaited, prompt, role }, link) =>
          awaited && prompt && role !== "umpire" && latestLetter(link),
      ),
    async does(link, { chance }) {
      await reply(latestLetter(link), await drawLegalOrder(chance, link));
      const { awaited, prompt, sealed } = await link.must("GET seat");
      const { step } = link.view.prompt;
      if (awaited && prompt.step === step) throw new Refusal();
      orderWasTaken(link, { step, text: sealed });
    },
  },

  "has an order read back, and may say yes to it later": {
    weight: 4,
    by: (world) =>
      world.links(
        ({ awaited, prompt, role }, link) =>
          awaited && prompt && role !== "umpire" && latestLetter(link),
      ),
    async does(link, { chance }) {
      const order = await drawLegalOrder(chance, link);
      await reply(latestLetter(link), `${order}\nThe cavalry may do as they please.`);
      const { awaited, prompt, sealed } = await link.must("GET seat");
      insist(
        awaited && prompt.step === link.view.prompt.step && sealed === link.view.sealed,
        "An order was sealed beside a sentence about the game.",
      );
    },
  },

  "says yes by mail": {
    weight: 8,
    by: (world) =>
      world.links(
        ({ awaited, role }, link) =>
          awaited && role !== "umpire" && /reply “yes”/.test(latestLetter(link)?.mail.text ?? ""),
      ),
    async does(link) {
      await reply(latestLetter(link), "Yes, thanks.");
      const { awaited, prompt, sealed } = await link.must("GET seat");
      const { step } = link.view.prompt;
      if (awaited && prompt.step === step) throw new Refusal();
      orderWasTaken(link, { step, text: sealed });
    },
  },

  "is answered, though it was cancelled": {
    weight: 1,
    by: (world) => world.keys.filter(({ kind, fate }) => kind === "letter" && fate === "dead"),
    async does(letter, world) {
      await reply(letter, `say ${world.plant({ kind: "line from a dead key" })}`);
      world.nothingChanges = true;
    },
  },
};
