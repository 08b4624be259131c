// Plain plans for every game but Louisbourg. Each gives the order for a view, or a list of orders
// of which the first that is legal is given.

const doNothing = ({ prompt }) => prompt.default;
const offers = ({ prompt }, verb) => prompt.choices.some((choice) => choice.verb === verb);

const advanceInLine = (view) => (offers(view, "advance") ? ["advance all by 1"] : doNothing(view));

const rushTheFarm = ({ board }) => (board.turn === 1 ? "run all to the Farmyard" : "hold");

/** The same, but from the nearest corner, and with each group firing at a different leader. */
const rushAndAim = ({ board, side }) => {
  if (board.turn === 0) return `place all at ${side === "crown" ? "32,48" : "164,77"}`;
  const fire =
    side === "crown"
      ? "fire Nelson's men at Hogon; fire Wheeler's men at Hamilton; fire Rangers at Clinton"
      : "fire Hogon's men at Nelson; fire Hamilton's men at Wheeler; fire Clinton's men at Doubleday";
  return board.turn === 1 ? [`run all to the Farmyard; ${fire}`] : "hold";
};

const lineTheWall = ({ board, side }) =>
  board.turn === 1 ? `run all to the ${side === "crown" ? "West" : "East"} Wall` : "hold";

/** Round the four towns by the shortest way, fighting whatever is met. */
const tourTheTowns = (view, chart) => {
  if (view.board.battle) return advanceInLine(view);
  const { rows, firths, objectives } = chart.map;
  const here = view.board.montrose.square;
  const around = (square) =>
    [
      [0, 1],
      [0, -1],
      [1, 0],
      [-1, 0],
    ]
      .map(([across, down]) => [
        square.charCodeAt(0) - 97 + across,
        Number(square.slice(1)) - 1 + down,
      ])
      .filter(([column, row]) => rows[row]?.[column] === ".")
      .map(([column, row]) => `${String.fromCharCode(97 + column)}${row + 1}`)
      .filter((next) => !firths.some((shores) => shores.includes(square) && shores.includes(next)));
  const frontier = new Set(objectives.filter((town) => !view.board.taken.includes(town)));
  for (const square of frontier) {
    if (around(square).includes(here)) return [`march to ${square}`];
    for (const next of around(square)) frontier.add(next);
  }
  return "hold";
};

const marchOn = (goal) => (view) =>
  offers(view, "move") ? [`move all to ${goal}`] : doNothing(view);

const goals = {
  valley: { confederate: "Winchester", union: "Staunton" },
  waterloo: { french: "Brussels", allied: "Waterloo" },
};

function forSides(sides, scenario, named, options = {}) {
  return sides.flatMap((side) =>
    Object.entries(named).map(([name, plan]) => ({ scenario, options, side, name, plan })),
  );
}

export const plans = [
  ...forSides(["parliament", "royalist"], "lincolnshire", {
    "do nothing": doNothing,
    "advance in line": advanceInLine,
  }),
  ...forSides(
    ["parliament", "royalist"],
    "lincolnshire",
    { "take every default": doNothing },
    { battles: "quick" },
  ),
  ...forSides(["royalist"], "montrose", {
    "do nothing": doNothing,
    "the shortest tour": tourTheTowns,
  }),
  ...forSides(["covenant"], "montrose", { "do nothing": doNothing }, { covenanters: "hunt" }),
  ...forSides(["british", "french"], "sea-war", {
    "do nothing": doNothing,
    "fight only at home": (view) => (offers(view, "decline") ? "decline" : doNothing(view)),
  }),
  ...forSides(["crown", "rebel"], "lexington", {
    "do nothing": doNothing,
    "rush the farm": rushTheFarm,
    "rush the farm and aim": rushAndAim,
  }),
  ...forSides(
    ["crown", "rebel"],
    "lexington",
    { "do nothing": doNothing, "line a wall": lineTheWall },
    { mission: "patrol" },
  ),
  ...forSides(["crown", "rebel"], "lexington", { "do nothing": doNothing }, { mission: "retreat" }),
  ...Object.entries(goals).flatMap(([scenario, bySide]) =>
    Object.entries(bySide).flatMap(([side, goal]) =>
      forSides([side], scenario, { "do nothing": doNothing, [`all to ${goal}`]: marchOn(goal) }),
    ),
  ),
  ...forSides(["aldern", "vessen"], "salt-war", { "do nothing": doNothing }),
];
