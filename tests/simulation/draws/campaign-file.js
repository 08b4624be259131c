// A small campaign, in which the armies soon meet and every name is a secret.

const places = ["Ashby", "Long Acre", "Mill Ford", "Holt Wood", "Holt"];
const roads = [
  [0, 1],
  [1, 2],
  [1, 3],
  [2, 4],
  [3, 4],
  [2, 3],
];
const cells = ["A1", "B1", "C1", "C2", "D1"];
const turns = 6;

function drawRules(chance) {
  const rules = {
    fog: chance.oneOf(["double-blind", "face-down"]),
    leaders_needed: true,
    marches: chance.between(1, 2),
    attrition: 1,
    overrun: 4,
    recovery: 50,
  };
  return Object.fromEntries(Object.entries(rules).filter(() => chance.percent(50)));
}

function drawMap(chance) {
  const listed = places.map((name) => ({ name, points: 1, hides: name === "Holt Wood" }));
  if (chance.percent(50))
    return {
      places: listed,
      routes: roads.map((ends) => ({ between: ends.map((end) => places[end]) })),
    };
  return {
    format: 2,
    grid: {
      shape: "hex-columns",
      columns: 4,
      rows: 2,
      terrain: ["....", "#.w."],
      costs: { wood: 2 },
    },
    places: listed.map((place, index) => ({ ...place, cell: cells[index] })),
  };
}

function drawArmy(chance, side, ground, plant) {
  const counter = (kind, more) => ({
    side,
    kind,
    name: plant("counter", side),
    at: chance.someOf(ground, 1),
    speed: chance.between(1, 2),
    group: chance.oneOf(["Van", "Main Body", "Rear"]),
    ...more,
  });
  const troops = (kind, more) => counter(kind, { strength: chance.between(4, 20), ...more });
  return [
    counter("leader"),
    troops("infantry"),
    troops("infantry"),
    troops("cavalry", { scout: true, arrives: chance.between(1, 3) }),
    counter(chance.oneOf(["decoy", "leader"])),
    // It comes too late for any battle.
    { side, name: plant("reserve", side), strength: 5, at: ground[0], arrives: turns + 1 },
  ];
}

/** Every rule of the war of movement, so that it meets teams, umpires, mail and rewinds. */
function withWarOfMovement(chance, file, plant) {
  const rules = { rations: 1, attrition: "20%", hungry_speed: -1, supply_range: 2, new_depots: 1 };
  Object.assign(rules, {
    forced_march: 1,
    digging: 2,
    detachments: 2,
    support: 1,
    replacements: 1,
  });
  const means = ({ name: side, capital }) => [
    {
      side: side.toLowerCase(),
      name: plant("counter", side.toLowerCase()),
      strength: 6,
      price: 4,
      group: "Rear",
    },
    {
      side: side.toLowerCase(),
      name: plant("counter", side.toLowerCase()),
      strength: 3,
      kind: "ship",
      carries: 30,
      at: capital,
      group: "Van",
    },
  ];
  const rated = (counter) =>
    counter.kind === "leader" ? { ...counter, moves_on: chance.between(1, 3) } : counter;
  return {
    ...file,
    format: 2,
    calendar: { start: "1759-05-01", turn: "3d" },
    rules: { ...file.rules, ...rules },
    sides: file.sides.map((side) => ({ ...side, treasury: chance.between(0, 9) })),
    places: [
      ...file.places.map((place) => ({ ...place, fort: 2, forage: 1, income: 1 })),
      { name: "The Mere" },
    ],
    routes: [
      ...(file.routes ?? []).map((route) => ({ ...route, bridge: chance.percent(40) })),
      ...["Ashby", "Holt"].map((port) => ({ between: [port, "The Mere"], kind: "water" })),
    ],
    counters: [...file.counters.map(rated), ...file.sides.flatMap(means)],
  };
}

/** A deck, a secret for each side, a change to the map, and terms of victory. */
function withEvents(file, plant) {
  const secret = ({ name, capital }, side = name.toLowerCase()) => ({
    name: plant("briefing", side),
    cards: 1,
    repeats: true,
    tell: side,
    text: `The word is ${plant("briefing", side)}.`,
    do: [`add infantry of 2d6 to ${side} at ${capital} called ${plant("counter", side)}`],
  });
  const events = [
    ...file.sides.map((side) => secret(side)),
    { name: "Blank", cards: 2 },
    { name: "Frost", chance: 30, tell: "both", do: ["open a track from Long Acre to Holt"] },
    {
      name: "The ford and the wood",
      public: true,
      when: ["from turn 4", "Red owns Mill Ford and Holt Wood"],
      do: ["declare Red the winner"],
    },
  ];
  return { ...file, format: 2, events };
}

/** `plant(kind, side)` gives a new secret word. */
export function drawCampaignFile(chance, plant) {
  const grounds = { red: ["Ashby", "Long Acre"], blue: ["Holt", "Holt Wood"] };
  const file = {
    title: "The Crossing",
    turns,
    rules: drawRules(chance),
    sides: Object.entries(grounds).map(([side, [capital]]) => ({
      name: side === "red" ? "Red" : "Blue",
      capital,
      depots: [capital],
      briefing: `The password is ${plant("briefing", side)}.`,
    })),
    ...drawMap(chance),
    counters: Object.entries(grounds).flatMap(([side, ground]) =>
      drawArmy(chance, side, ground, plant),
    ),
  };
  const fuller = chance.percent(60) ? withWarOfMovement(chance, file, plant) : file;
  return chance.percent(50) ? withEvents(fuller, plant) : fuller;
}
