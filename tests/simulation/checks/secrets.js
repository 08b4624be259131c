import { Fault } from "../faults.js";

export function secretsAreKept(world) {
  for (const heard of world.heard.splice(0)) {
    const leak = world.secrets.leakIn(heard);
    if (!leak) continue;
    const at = heard.text.indexOf(leak.word);
    const around = heard.text.slice(Math.max(0, at - 100), at + 60);
    throw new Fault(
      `A secret (${leak.kind}) has reached ${heard.reader}, by ${heard.route}: …${around}…`,
    );
  }
}
