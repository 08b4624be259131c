// Plain plans for Louisbourg. Each gives the order for a view.

function offered(view, verb, field) {
  const choices = view.prompt.choices.filter((choice) => choice.verb === verb);
  return choices.flatMap(({ fields }) => fields.find(({ name }) => name === field).options);
}

function placeOf(view, counter) {
  return view.board.places.find(({ stacks = [] }) =>
    stacks.some(({ side, counters = [] }) => side === view.side && counters.includes(counter)),
  )?.id;
}

function ownerOf(view, place) {
  return view.board.places.find(({ id }) => id === place).owner;
}

/** One step along the shortest way, with the whole stack that has this leader. */
function march(view, chart, leader, goal) {
  const from = placeOf(view, leader);
  if (!from || !goal || from === goal) return "hold";
  const barred = view.side === "american" ? "louisbourg" : null;
  for (const frontier = [goal]; ;) {
    const near = frontier.shift();
    const next = chart.routes
      .filter(({ between }) => between.includes(near))
      .flatMap(({ between }) => between);
    if (next.includes(from)) return `move all from ${from} to ${near}`;
    frontier.push(...next.filter((place) => place !== near && place !== barred));
  }
}

function storm(beach) {
  return (view, chart) => {
    if (view.board.turn === 1) return `land ${beach}`;
    if (offered(view, "assault", "from").length > 0) return "assault";
    const there = placeOf(view, "pepperrell") === "white-point";
    if (there && offered(view, "gallery", "site").includes("white-point"))
      return "gallery white-point";
    return march(view, chart, "pepperrell", "white-point");
  };
}

/** It answers a contact by standing. */
const turnByTurn = (plan) => (view, chart) =>
  view.board.phase === "contacts" ? view.prompt.default : plan(view, chart);

const raid = (view, chart) => {
  if (view.board.turn === 0)
    return "deploy beaubassin, marines-1, marines-2, karrer, decoy-1 at back-woods";
  const leader = ["beaubassin", "d-ailleboust", "du-chambon"].find((each) => placeOf(view, each));
  return march(view, chart, leader, view.board.beach);
};

/** Two beaches look held, and the whole garrison marches to the third. */
const trap = (view, chart) =>
  [
    "deploy du-chambon, decoy-1, decoy-2 at flat-point; deploy d-ailleboust, decoy-3 at freshwater-cove",
    "move all from louisbourg to white-point",
  ][view.board.turn] ?? march(view, chart, "beaubassin", "louisbourg");

const lastMinuteSortie = (view, chart) => {
  const dug = view.board.places.filter(({ galleries }) => galleries).map(({ id }) => id);
  const near = dug.find((place) => offered(view, "move", "to").includes(place));
  return view.board.turn >= 19 ? march(view, chart, "du-chambon", near ?? dug[0]) : "hold";
};

const takeTheGunsAndDig = (view, chart) => {
  if (view.board.turn === 1) return "land freshwater-cove";
  const gun = ["grand-battery", "lighthouse-point"].find((id) =>
    view.board.places.some((place) => place.id === id && place.gun),
  );
  const sites = offered(view, "gallery", "site");
  const site = ["lighthouse-point", "grand-battery"].find((id) => sites.includes(id)) ?? sites[0];
  if (!gun && site) return `gallery ${site}`;
  const next = ["grand-battery", "barachois"].find((id) => ownerOf(view, id) === "french");
  return march(view, chart, "pepperrell", gun ?? next);
};

export const plans = [
  ["french", "do nothing", () => "hold"],
  ["french", "the trap at White Point", trap],
  ["french", "raid the beach", raid],
  ["french", "wait, and sally on turn 19", lastMinuteSortie],
  ["american", "land at White Point and storm", storm("white-point")],
  ["american", "take the guns in a body, and dig", takeTheGunsAndDig],
].map(([side, name, plan]) => ({ scenario: "louisbourg", side, name, plan: turnByTurn(plan) }));
