/** The server has done what the model says that it must not. It ends the run. */
export class Fault extends Error {}

/** The server has turned an act down, as it may. The run goes on. */
export class Refusal extends Error {}

export function insist(condition, complaint) {
  if (!condition) throw new Fault(complaint);
}
