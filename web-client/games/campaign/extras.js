// The lines of an order that are neither marches nor answers: tasks, detachments and recruits.

/** @import {Command} from "../../protocol/schema.js" */
/** @import {Counter, Task} from "../../protocol/campaign.js" */

/** @typedef {{verb: string} & Record<string, string>} Extra Each of its fields has an id, a number or a new name. */

/** @type {Record<string, string>} What follows each verb. */
const blanks = {
  "dig in": "at {place}",
  "build a depot": "at {place}",
  "abandon the depot": "at {place}",
  "cut the bridge": "from {from} to {to}",
  "repair the bridge": "from {from} to {to}",
  storm: "{place}",
  sally: "from {place}",
  detach: "{strength} from {counter} called {name}",
  join: "{counter} to {to}",
  attach: "{counter} to {group}",
  support: "from {counters}",
  "no support": "from {counters}",
  raise: "{counter} at {place}",
  reinforce: "{counter} by {strength}",
};

/** @param {Extra} extra */
export const isReorganising = ({ verb }) => ["detach", "join", "attach"].includes(verb);

/**
 * @param {Extra} extra
 * @param {(value: string, field: string) => string} write
 */
export function filledIn(extra, write) {
  const rest = blanks[extra.verb].replace(/(\w+ )?\{(\w+)\}/g, (_, lead = "", field) =>
    extra[field] ? lead + write(extra[field], field) : "",
  );
  return `${extra.verb} ${rest}`.trim();
}

/** @param {Extra} extra */
export const textOf = (extra) => filledIn(extra, (value) => value);

/**
 * @param {Task} task
 * @returns {Extra}
 */
export function extraFor({ job, place, to }) {
  const verb = Object.keys(blanks).find((each) => each.startsWith(job)) ?? job;
  return to ? { verb, from: place, to } : { verb, place };
}

/**
 * None for a command of another kind, and one for each counter of a list.
 * @param {Command} command
 * @param {Counter[]} planned They give the ids of those that the order makes.
 * @returns {Extra[]}
 */
export function extraIn({ verb, arguments: fields }, planned) {
  if (!Object.hasOwn(blanks, verb)) return [];
  /** @type {(id: string, field?: string) => string} */
  const plain = (id, field) => {
    const name = id.replace(/^new:/, "");
    return field === "name"
      ? name
      : (planned.find(({ called }) => `new:${called}` === id)?.id ?? name);
  };
  if (fields.counters)
    return (fields.counters.ids ?? []).map((id) => ({ verb, counters: plain(id) }));
  const values = Object.entries(fields).map(([field, { ids, number }]) => [
    field,
    ids ? plain(ids[0], field) : String(number),
  ]);
  return [{ verb, ...Object.fromEntries(values) }];
}
