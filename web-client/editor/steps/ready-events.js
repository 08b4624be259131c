// Events to start from. Each is filled in from the draft, and is then the author's to change.

import { listIn, nameOf } from "../draft/plan.js";

/** @import {Draft} from "../draft/draft.js" */
/** @import {Item} from "../draft/types.js" */

/** @param {Draft} draft */
function factsOf({ file, plan }) {
  const { places, sides } = plan;
  const troopsOf = (/** @type {number} */ side) =>
    listIn(file.counters).filter((each) => sides.find(each.side) === side && each.strength > 0);
  const worth = (/** @type {number} */ place) => Number(places.itemAt(place)?.points) || 0;
  const towns = [...places.listed].sort((one, other) => worth(other) - worth(one));
  const homeOf = (/** @type {number} */ side) => {
    const home = places.find(file.sides[side].capital ?? listIn(troopsOf(side)[0]?.at)[0]);
    return places.reference(home >= 0 ? home : (places.all[0] ?? 0));
  };
  return {
    turn: (/** @type {number} */ share) => Math.max(1, Math.round(share * (file.turns || 10))),
    first: sides.reference(0),
    second: sides.reference(1),
    homes: [homeOf(0), homeOf(1)],
    towns: towns.slice(0, 4).map((place) => places.reference(place)),
    strength: Number(troopsOf(0)[0]?.strength) || 10,
    lastTroops: nameOf(troopsOf(1).at(-1)) || `all of ${sides.reference(1)}`,
    hasForage: file.rules?.rations !== undefined || listIn(file.places).some((each) => each.forage),
  };
}

/** @typedef {ReturnType<typeof factsOf>} Facts */

/** @type {Record<string, (facts: Facts) => Item[]>} */
const ready = {
  "Reinforcements that may be late": ({ turn, first, homes, strength }) => [
    {
      name: "Reinforcements arrive",
      when: [`from turn ${turn(0.3)}`],
      chance: 40,
      tell: first,
      text: "The troops that you were promised are here at last.",
      do: [
        `add infantry of ${strength} to ${first} at ${homes[0]} as trained called Reinforcements`,
      ],
    },
  ],
  "Militia that rise": ({ first, second, homes, towns, strength }) => [
    {
      name: "The militia rise",
      when: [`${first} has troops at ${towns.find((town) => !homes.includes(town)) ?? homes[1]}`],
      chance: 50,
      tell: second,
      text: "With the enemy so near, the county turns out.",
      do: [
        `add infantry of ${strength > 30 ? Math.round(strength / 2) : "2d6"} to ${second} at ${homes[1]} as raw called County Militia`,
      ],
    },
  ],
  Desertion: ({ turn, second, lastTroops }) => [
    {
      name: "Desertion",
      when: [`from turn ${turn(0.4)}`],
      chance: 25,
      repeats: true,
      tell: second,
      text: "More men have slipped away in the night.",
      do: [`take 10% from ${lastTroops}`],
    },
  ],
  "A harvest": ({ turn, homes, towns, hasForage, first, second }) => [
    {
      name: "The harvest",
      when: [`turn ${turn(0.5)}`],
      public: true,
      tell: "both",
      text: hasForage
        ? "The barns are full again."
        : "The harvest is in, and men return to the colours.",
      do: hasForage
        ? (towns.length > 0 ? towns : homes).map((town) => `set forage at ${town} to 3`)
        : [first, second].map((side) => `reinforce all of ${side} by 10%`),
    },
  ],
  "Winter quarters": ({ turn }) => [
    {
      name: "Winter quarters",
      when: [`from turn ${turn(0.8)}`],
      chance: 35,
      public: true,
      tell: "both",
      text: "Snow closes the roads, and the armies go into quarters. The score is counted now.",
      do: [`set turns to ${turn(0.8)}`],
    },
  ],
  "Victory by towns": ({ first, second, towns, homes }) => {
    const all = towns.length > 1 ? towns : homes;
    return [first, second].map((side) => ({
      name: `${side} holds the towns`,
      when: [`${side} owns ${Math.max(2, all.length - 1)} of ${all.join(", ")}`],
      public: true,
      do: [`declare ${side} the winner`],
    }));
  },
  "A card, with blanks in the deck": ({ lastTroops, second }) => [
    {
      name: "Camp fever",
      cards: 2,
      tell: second,
      text: "Fever has broken out in the camp.",
      do: [`take 20% from ${lastTroops}`],
    },
    { name: "A quiet turn", cards: 8 },
  ],
  "An event of your own": () => [{ name: "A new event" }],
};

export const readyEvents = Object.keys(ready);

/**
 * For use within a Draft's `change`. Each has a name that is not yet taken.
 * @param {Draft} draft
 * @param {string} label
 */
export function addReadyEvents(draft, label) {
  const events = listIn(draft.file.events);
  for (const event of ready[label](factsOf(draft))) {
    const stem = event.name;
    for (let number = 2; events.some((each) => nameOf(each) === event.name); number++)
      event.name = `${stem} ${number}`;
    events.push(event);
  }
  draft.put(["events"], events);
}
