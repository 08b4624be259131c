// Plays the plain strategies that anyone would try first against the computer, through the API.
//
//     node scripts/louisbourg-strategies.js [GAMES] [PART OF A NAME]

import { availableParallelism } from "node:os";
import { createGame, playToTheEnd } from "../tests/support/client.js";
import { Server } from "../tests/support/server.js";

const games = Number(process.argv[2] ?? 100);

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

const strategies = {
  "french: all in the fortress": () => "hold",
  ...Object.fromEntries(
    ["white-point", "flat-point", "freshwater-cove"].map((beach) => [
      `french: all on ${beach}`,
      (view, chart) =>
        view.board.turn === 0
          ? `deploy all at ${beach}`
          : march(view, chart, "du-chambon", view.board.turn > 1 && "louisbourg"),
    ]),
  ),
  "french: raid the beach every turn": (view, chart) => {
    if (view.board.turn === 0)
      return "deploy beaubassin, marines-1, marines-2, karrer, decoy-1 at back-woods";
    const leader = ["beaubassin", "d-ailleboust", "du-chambon"].find((each) => placeOf(view, each));
    return march(view, chart, leader, view.board.beach);
  },
  "american: land at white-point and storm": storm("white-point"),
  "american: land at flat-point and storm": storm("flat-point"),
  "american: take the guns in a body and dig": (view, chart) => {
    if (view.board.turn === 1) return "land flat-point";
    const gun = ["grand-battery", "lighthouse-point"].find((id) =>
      view.board.places.some((place) => place.id === id && place.gun),
    );
    const here = placeOf(view, "pepperrell");
    if (!gun && offered(view, "gallery", "site").includes(here)) return `gallery ${here}`;
    const site = ["green-hill", "white-point"].find(
      (id) => ownerOf(view, id) === "french" || offered(view, "gallery", "site").includes(id),
    );
    return march(view, chart, "pepperrell", gun ?? site);
  },
};

async function playOne(server, chart, name, seed) {
  const side = name.split(":")[0];
  const seat = await createGame(server, { side, opponent: "computer", seed });
  const choose = (view) =>
    view.board.phase === "contacts" ? view.prompt.default : strategies[name](view, chart);
  return (await playToTheEnd(seat, choose)).outcome.winner === side;
}

const servers = await Promise.all(
  Array.from({ length: availableParallelism() }, () => Server.start()),
);
const { chart } = await (await fetch(`${servers[0].url}/api/v1/scenarios/louisbourg`)).json();
for (const name of Object.keys(strategies).filter((each) => each.includes(process.argv[3] ?? ""))) {
  let [next, wins] = [0, 0];
  await Promise.all(
    servers.map(async (server) => {
      while (next < games) {
        const won = await playOne(server, chart, name, `strategies/${next++}`);
        wins += Number(won);
      }
    }),
  );
  console.log(`${name.padEnd(44)} wins ${wins} of ${games}`);
}
await Promise.all(servers.map((server) => server.stop()));
