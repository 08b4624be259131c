// A notice goes only to those who asked for it, tells them no secret, and is never lost in silence.

import { eventually } from "../../support/server.js";
import { insist } from "../faults.js";
import { seatsToldTo } from "../model/secrets.js";

const isInUse = ({ keys }) => keys.some(({ kind }) => ["webhook", "subscription"].includes(kind));

/** Holds a call to the model, and gives the seat that its link is to. */
function seatToldBy(key, text, isGone) {
  const { world } = key;
  key.isFoundTo(true);
  if (isGone) key.goneAt ??= world.step;
  insist(!isGone || key.goneAt === world.step, `${key} is called again, though it is gone.`);
  const [, id, side, member] = /#\/game\/(\w+)\/([\w-]+)(?:~(\d+))?/.exec(text);
  const seat = world.games.find((game) => game.id === id)?.seatOf(side, member && Number(member));
  insist(seatsToldTo(key).includes(seat), `${key} was told of ${seat ?? text}.`);
  return seat;
}

function readMessage(world, call) {
  const key = world.keys.find(({ hook }) => hook && call.path.includes(hook.token));
  const text = JSON.stringify(call.body);
  // Anybody may be in the channel.
  world.heard.push({ reader: world.stranger, route: "a webhook", text });
  const seat = seatToldBy(key, text, key.hook.deleted);
  return { key, seat, wasTaken: world.host.chat.delivered.includes(call) };
}

function readPush(world, call) {
  const key = world.keys.find(({ subscription }) => subscription?.path === call.path);
  const notice = key.subscription.decrypt(call.body);
  world.heard.push({ reader: key, route: "a push", text: JSON.stringify(notice) });
  world.heard.push({ reader: world.stranger, route: "a shared screen", text: notice.discreet });
  const seat = seatToldBy(key, notice.url, world.host.push.answers.has(call.path));
  return { key, seat, wasTaken: world.host.push.delivered.includes(call) };
}

export async function noticesGoWhereTheyShould(world) {
  const { host } = world;
  world.told = [];
  if (!isInUse(world)) return;
  await eventually(async () => !(await host.hasMailToSend()), "the outbox to empty");
  world.told = [
    ...host.chat.calls.splice(0).map((call) => readMessage(world, call)),
    ...host.push.calls.splice(0).map((call) => readPush(world, call)),
  ];
  world.heard.push({ reader: world.stranger, route: "the log", text: host.takeLog() });
}

async function pageSaysWhatCameOfIt({ key, seat, wasTaken }) {
  if (key.hook) {
    const notices = seat.view?.notices;
    insist(
      !notices ||
        (Boolean(notices.webhook_trouble) !== wasTaken && notices.webhook === !key.hook.deleted),
      `${seat} is wrong about ${key}: ${JSON.stringify(notices)}`,
    );
    return;
  }
  const own = (await key.device.ask("GET me")).answer.devices.find(({ you }) => you);
  insist(
    own.push === wasTaken && Boolean(own.push_trouble) !== wasTaken,
    `${key.device} is wrong about ${key}: ${JSON.stringify(own)}`,
  );
}

/** In a team, or at the table, a seat can come to be awaited with no new turn. */
function hasANewTurn({ view, lastView, game }) {
  const isPlain = (each) => each?.role === "commander" && each.sheets.length === 0;
  return (
    isPlain(view) &&
    isPlain(lastView) &&
    !game.facts.wasShared &&
    view.awaited &&
    view.prompt.step > (lastView.prompt?.step ?? Infinity)
  );
}

function isTold(seat, world) {
  const wasTold = (test) => world.told.some((each) => each.seat === seat && test(each.key));
  insist(
    !seat.lastView.notices.webhook || !seat.view.notices.webhook || wasTold(({ hook }) => hook),
    `The webhook of ${seat} was not told of its turn.`,
  );
  for (const key of world.alive("subscription")) {
    const holds = key.player.keys("holding").some((each) => each.seat === seat && each.isAlive);
    insist(
      !holds || key.goneAt || wasTold((each) => each === key),
      `${key} was not told of the turn of ${seat}.`,
    );
  }
}

export async function noNoticeIsLostInSilence(world) {
  const lastOfEach = new Map(world.told.map((each) => [each.key, each]));
  for (const each of lastOfEach.values()) await pageSaysWhatCameOfIt(each);
  if (world.restoredAt === world.step) return;
  // Somebody with the game open is given some minutes first.
  const isAway = (seat) => !seat.keys.some(({ socket }) => socket);
  for (const seat of world.seats.filter(hasANewTurn).filter(isAway)) isTold(seat, world);
}
