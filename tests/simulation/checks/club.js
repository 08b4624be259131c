import { insist } from "../faults.js";

/** Anybody on the page can follow its links, and keep them. */
async function followLinks(world, { playing, results }) {
  for (const { game: id, watch } of [...playing, ...results]) {
    const watches = world.games.find((game) => game.id === id);
    insist(watches.facts.exists, `The club’s page has ${watches}, which is gone.`);
    if (watch && !world.keys.some(({ text }) => text === watch))
      world.issue("public", watch, { watches });
  }
  for (const key of world.keys.filter(({ watches }) => watches)) {
    const { ok, answer } = await key.ask("GET seat");
    insist(!ok || answer.role === "spectator", `The club’s page gives a seat in ${key.watches}.`);
    if (ok && answer.status === "over" && key.watches.campaign) await key.ask("GET seat/record");
  }
}

/** Its two people played it throughout, and an order was revealed. */
const mayBeRated = ({ facts }) => facts.hasBegun && !facts.wasShared;

export async function clubKeepsItsCount(world) {
  const { answer: club } = await world.stranger.ask("GET club");
  world.club = club;
  const games = (entries) =>
    entries.map(({ game: id }) => world.games.find((game) => game.id === id));
  for (const game of games(club.results)) game.facts.isOver = true;
  await followLinks(world, club);
  const counted = club.standings.reduce((sum, { played }) => sum + played, 0) / 2;
  insist(
    counted <= games(club.results).filter(mayBeRated).length,
    "A game is rated that its two people did not play throughout.",
  );
  insist(counted >= world.resultsCounted, "A result has dropped out of the standings.");
  world.resultsCounted = counted;
}
