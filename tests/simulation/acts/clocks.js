import { eventually } from "../../support/server.js";
import { commanders, everybody, umpires } from "../world.js";

const isTimed = ({ options }) => options.deadline !== "none";
const enemysClock = ({ clocks, side }) =>
  Object.entries(clocks).find(([whose]) => whose !== side)?.[1];

/** The server takes more than five seconds at once for a jump of the clock, so it is shown each five. */
async function passHalfAMinute(link, host) {
  const began = host.runningClock;
  for (let seconds = 0; seconds < 30; seconds += 5) {
    host.passSeconds(5);
    await link.ask("POST seat/unseal", { id: "never", step: 1_000_000 });
  }
  await eventually(() => host.runningClock > began, "the server’s sweep", 100);
}

const isKeptWaiting = (view) => !view.awaited && enemysClock(view)?.late;

async function passAMinute(link, world) {
  await passHalfAMinute(link, world.host);
  await passHalfAMinute(link, world.host);
  const isOverdue = ({ deadline, late }) =>
    deadline && !late && Date.parse(deadline) <= world.host.now;
  for (const each of world.playing(everybody, isTimed)) {
    const hasBeenSwept = async () =>
      !Object.values((await each.ask("GET seat")).answer.clocks).some(isOverdue);
    await eventually(hasBeenSwept, `a deadline to fall in ${each.game}`);
    each.game.forget("offer");
  }
  for (const code of world.keys)
    if (world.host.now > code.expires) code.end("its ten minutes were up");
}

function working(weight, roles, isPossible, action, more = () => ({})) {
  return {
    weight,
    by: (world) => world.playing(roles, isPossible),
    async does(link, world) {
      await link.may("POST seat/clock", { id: world.id(), action, ...more(link) });
      if (action === "play_default") link.game.forget("offer", "result");
    },
  };
}

const anAwaitedSide = ({ view, world }) => ({ side: world.chance.oneOf(view.waiting_for) });
const awaitsASide = (view) => view.waiting_for.length > 0;

export const acts = {
  "waits a minute or two": {
    weight: 2,
    isVital: true,
    by: (world) => world.playing(commanders, (view) => isTimed(view) && !view.awaited),
    async does(link, world) {
      for (let minutes = world.chance.between(1, 2); minutes > 0; minutes--)
        await passAMinute(link, world);
    },
  },
  "takes a holiday": working(0.3, commanders, isTimed, "holiday", () => ({ days: 1 })),
  "ends the pause": working(4, [...commanders, ...umpires], (view) => view.paused, "resume"),
  "gives more time": working(12, commanders, isKeptWaiting, "give_time"),
  "has a late default played": working(12, commanders, isKeptWaiting, "play_default"),
  "waits out a second period, and claims the game": {
    weight: 0.4,
    by: (world) =>
      world.playing(
        commanders,
        (view) => !view.awaited && view.options.strict !== "on" && enemysClock(view)?.deadline,
      ),
    async does(link, world) {
      if (!enemysClock(link.view).late) await passAMinute(link, world);
      await passAMinute(link, world);
      await link.may("POST seat/clock", { id: world.id(), action: "claim" });
      link.game.promise(link.seat, "the claim", ({ outcome }) => outcome?.code === "claim");
    },
  },
  "gives a side more time": working(
    0.5,
    umpires,
    (view) => isTimed(view) && awaitsASide(view),
    "give_time",
    anAwaitedSide,
  ),
  "plays a side’s default": working(2, umpires, awaitsASide, "play_default", anAwaitedSide),
};
