// The club's page: challenges, games to watch, results, standings and members.

import { call, fetchServer, isRefused } from "../kit/api.js";
import { nameOf, openChallenge, openPairing } from "./club-games.js";
import { capitalised, fill, h, keepingFocus } from "../kit/dom.js";
import { keepPassphrase, keptName, keptPassphrase } from "../player/memory.js";
import { renamePresent } from "../player/people.js";
import { becomePlayer, callHome, fetchHome, pageOf } from "../player/player.js";
import { callButton, fieldRow, keepFresh, openDialog, plainPage } from "../kit/widgets.js";
import { listed, localDay } from "../kit/words.js";

/** @import {Club, ClubGame, Home, Standing} from "../../protocol/schema.js" */
/** @import {Children} from "../kit/dom.js" */
/** @import {Page} from "../kit/types.js" */

/**
 * @param {ClubGame} game
 * @param {string} side
 */
function playerOf({ players, side_names }, side) {
  return `${players[side]?.computer ? "the computer" : players[side]?.name} (${side_names[side]})`;
}

/** @param {ClubGame} game One that has been paired, and has yet to begin. */
function pairingIn({ players, side_names, declined = [] }) {
  if (declined.length > 0) {
    const left = Object.values(players).flatMap(({ name }) =>
      name && !declined.includes(name) ? name : [],
    );
    return `${listed(declined)} will not play${left.length > 0 ? ` against ${listed(left)}` : ""}`;
  }
  const sides = Object.entries(side_names).map(([side, name]) => {
    const player = players[side];
    return player?.name ? `${player.name} (${name})` : `somebody who has an invite (${name})`;
  });
  const awaited = Object.keys(side_names)
    .filter((side) => players[side]?.open ?? !players[side])
    .map((side) => players[side]?.name || `the ${side_names[side]} side`);
  return `${capitalised(sides.join(" against "))}: waiting for ${listed(awaited)}`;
}

/** @param {ClubGame} game */
function matchIn(game) {
  const { side, side_names, outcome } = game;
  const sides = Object.keys(side_names);
  /** @param {string} one */
  const enemyOf = (one) => playerOf(game, sides.find((each) => each !== one) ?? "");
  if (side) return `${enemyOf(side)} seeks somebody to play the ${side_names[side]} side`;
  const first = outcome?.winner ?? sides[0];
  return `${playerOf(game, first)} ${!outcome ? "against" : outcome.winner ? "beat" : "drew with"} ${enemyOf(first)}`;
}

/** @param {ClubGame} game */
function ratingOf({ counts, outcome }) {
  if (outcome) return counts ? "Counted in the standings" : "Not rated";
  return counts ? "For the standings" : "A friendly game";
}

/**
 * @param {string} heading
 * @param {ClubGame[]} games
 * @param {string} ifNone
 * @param {(game: ClubGame) => Children} links
 * @param {(game: ClubGame) => string} [describe]
 */
function gameList(heading, games, ifNone, links, describe = matchIn) {
  const rows = games.map((game) =>
    h(
      "li",
      {},
      h(
        "span",
        {},
        h("strong", {}, describe(game)),
        h(
          "small",
          {},
          [
            game.title,
            localDay(game.at),
            game.options.battles === "tabletop" && "Battles with miniatures",
            game.umpire && `Umpired by ${game.umpire}`,
            ratingOf(game),
          ]
            .filter(Boolean)
            .join(" · "),
        ),
      ),
      links(game),
    ),
  );
  return h(
    "section",
    { "aria-label": heading },
    h("h2", {}, heading),
    rows.length > 0 ? h("ul", { class: "entries" }, rows) : h("p", {}, ifNone),
  );
}

/**
 * @param {Standing[]} standings
 * @param {Home | null} home
 */
function standingsTable(standings, home) {
  const columns = /** @type {const} */ ({
    played: "Played",
    won: "Won",
    drawn: "Drawn",
    lost: "Lost",
    rating: "Rating",
  });
  const keys = /** @type {(keyof typeof columns)[]} */ (Object.keys(columns));
  const rows = standings.map((row) =>
    h(
      "tr",
      { class: home && row.player === home.id ? "own" : null },
      h("th", { scope: "row" }, nameOf(row)),
      keys.map((key) => h("td", {}, row[key])),
    ),
  );
  return [
    h("h2", {}, "Standings"),
    rows.length > 0 &&
      h(
        "table",
        { class: "standings" },
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            ["Player", ...Object.values(columns)].map((name) => h("th", { scope: "col" }, name)),
          ),
        ),
        h("tbody", {}, rows),
      ),
    h(
      "p",
      { class: "hint" },
      rows.length === 0 && "No game has counted yet. ",
      "A game counts if it is listed here, has suggestions off, and is played throughout by the same two people, and gets as far as a reveal. Ratings are Elo’s, and start at 1500.",
    ),
  ];
}

/** @param {() => Promise<void>} refresh */
function askToJoin(refresh) {
  const join = async (/** @type {string} */ name) => {
    renamePresent(name);
    await becomePlayer();
    await callHome("PUT", "", { name, in_club: true, passphrase: keptPassphrase() });
    await refresh();
    dialog.close();
  };
  const dialog = openDialog(
    "Join the list of members",
    h(
      "p",
      {},
      "Your name goes on this page, and anybody here can pair you with another member. A pairing comes to your list of games, where you accept or decline it.",
    ),
    fieldRow(
      "Your name",
      { value: keptName(), maxlength: 40, autocomplete: "nickname" },
      "Join",
      join,
    ),
  );
}

/**
 * @param {Club} club
 * @param {Home | null} home
 * @param {() => Promise<void>} refresh
 */
function contents(club, home, refresh) {
  /** @type {(label: string, href: string, kind?: string) => HTMLElement} */
  const link = (label, href, kind = "") => h("a", { class: `button ${kind}`, href }, label);
  /** @param {ClubGame} entry */
  const own = (entry) => {
    const seat = home?.games.find(({ game }) => game === entry.game);
    return seat && link("Your game", pageOf(seat));
  };
  const leave = async () => {
    await callHome("PUT", "", { in_club: false });
    await refresh();
  };
  const names = club.members.map(
    (each) => `${nameOf(each)}${each.id === home?.id ? " (you)" : ""}`,
  );
  /** @type {(game: ClubGame, label: string, page: string) => Children} */
  const look = ({ watch }, label, page) =>
    watch ? link(label, `#/${page}/${watch}`) : h("small", {}, "Private campaign");
  const { pairings = [] } = club;
  return [
    h(
      "p",
      { class: "row" },
      callButton("Post a challenge", () => openChallenge(home), {
        class: "primary",
        "data-key": "challenge",
      }),
      callButton("Pair two players", () => openPairing(club, home), { "data-key": "pair" }),
    ),
    gameList(
      "Open challenges",
      club.open,
      "Nobody is looking for a game just now.",
      (game) => own(game) ?? link("Take it", `#/join/${game.invite}`, "primary"),
    ),
    pairings.length > 0 && gameList("Pairings", pairings, "", own, pairingIn),
    gameList(
      "Being played",
      club.playing,
      "No listed game is under way.",
      (game) => own(game) ?? look(game, "Watch", "watch"),
    ),
    ...standingsTable(club.standings, home),
    gameList(
      "Results",
      club.results,
      "No listed game has finished.",
      (game) => (!game.watch && own(game)) || look(game, "Report", "report"),
    ),
    h("h2", {}, "Members"),
    h(
      "p",
      {},
      names.length > 0 ? `${listed(names)}.` : "Nobody has joined the list yet.",
      " An organiser can pair anybody who is on the list.",
    ),
    home?.in_club
      ? callButton("Leave the list", leave, { "data-key": "member" })
      : callButton("Join the list", async () => askToJoin(refresh), { "data-key": "member" }),
  ];
}

/** @returns {Promise<Page>} */
export async function clubPage() {
  const server = await fetchServer();
  const body = h("div");
  let drawn = "";
  const refresh = async (passphrase = keptPassphrase()) => {
    /** @type {[Club, Home | null]} */
    const [club, home] = await Promise.all([
      call("GET", "club", { token: passphrase }),
      fetchHome(),
    ]);
    keepPassphrase(passphrase);
    const identity = JSON.stringify([club, home]);
    if (identity !== drawn) keepingFocus(() => fill(body, contents(club, home, refresh)));
    drawn = identity;
  };
  await refresh().catch((error) => {
    if (!isRefused(error, "forbidden")) throw error;
    fill(
      body,
      h("p", { class: "lede" }, "This page is for those who have the host’s passphrase."),
      fieldRow(
        "The host’s passphrase",
        { autocomplete: "off", autocapitalize: "none" },
        "Come in",
        refresh,
      ),
    );
  });
  return {
    element: plainPage(server.club ?? "The club", body),
    close: keepFresh(async () => drawn && refresh(), 15_000),
  };
}
