import { discord, pushService } from "../support/notice-services.js";
import { acts } from "./acts/index.js";
import { checks } from "./checks/index.js";
import { Chance } from "./draws/chance.js";
import { Refusal } from "./faults.js";
import { Host } from "./host.js";
import { World } from "./world.js";

/**
 * Each seed leaves some acts out and favours others. A fault that needs three rare acts together is
 * found far sooner so than by one fixed mixture. It is also eager to try a third of them once, and
 * the next two seeds take the other thirds.
 */
function tastesOf(seed) {
  const weightOf = ({ name, weight, isVital }) =>
    weight * new Chance(`${seed}/${name}`).oneOf([isVital ? 1 : 0, 1, 1, 4]);
  return new Map(
    acts.map((act, index) => [
      act,
      { weight: weightOf(act), eagerness: (index + seed) % 3 === 0 ? 40 : 0 },
    ]),
  );
}

/** Gives the act's name, and whether the server allowed it. */
async function actOnce(world, tastes) {
  world.nextStep();
  const possible = acts
    .map((act) => ({ act, actors: act.by(world) }))
    .filter(({ actors }) => actors.length > 0);
  const { act, actors } = world.chance.weighted(possible, (each) => {
    const { weight, eagerness } = tastes.get(each.act);
    return weight + eagerness;
  });
  // What is done through a device has more ways to go wrong.
  const actor = world.chance.weighted(actors, ({ through }) => (through?.size > 0 ? 3 : 1));
  world.story.push(`${String(world.step).padStart(4)}  ${actor} ${act.name}`);
  world.nothingChanges = false;
  const began = world.host.now;
  try {
    await act.does(actor, world);
    tastes.get(act).eagerness = 0;
    return [act.name, true];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    world.nothingChanges = world.host.now === began;
    tastes.get(act).eagerness /= 2;
    return [act.name, false];
  }
}

/** Plays one seed on a new server. It gives the `story`, each act's `outcomes`, and any `fault`. */
export async function simulate(t, seed, length, post) {
  const [chat, push] = await Promise.all([discord(t), pushService(t, () => host.now)]);
  const host = new Host(seed, { post, chat, push });
  const world = new World(seed, host);
  const tastes = tastesOf(seed);
  const run = { story: world.story, outcomes: [] };
  await host.start();
  try {
    while (world.step < length) {
      run.outcomes.push(await actOnce(world, tastes));
      for (const check of checks) await check(world);
    }
    await host.stop();
  } catch (fault) {
    await host.stop({ kill: true });
    run.fault = fault;
  }
  return run;
}
