// The strip above the map, the roll of both armies behind it, and what a tap on a place tells.

import { statusItem, turnTrack } from "../../shell/board-kit/board-parts.js";
import { button, counted, h } from "../../shell/kit/dom.js";
import { openDialog } from "../../shell/kit/widgets.js";
import { conditionOf, kindInWords, sightingInWords } from "./counters.js";
import { paint } from "./shapes.js";
import { isCutOff } from "./stacks.js";

/** @import {Counter, Situation} from "../../protocol/campaign.js" */
/** @import {Chart} from "./chart.js" */

/**
 * @param {Chart} chart
 * @param {Situation} board
 * @param {Counter} counter
 */
function whereabouts(chart, board, counter) {
  const { id, side, place, arrives, price } = counter;
  if (price !== undefined)
    return `to raise${arrives ? ` from turn ${arrives - 1}` : ""}, for ${price}`;
  if (!place) return "lost";
  if (arrives) return `due at ${chart.name(place)} on turn ${arrives}`;
  const march = board.marches.find((each) => each.side === side && each.counters.includes(id));
  const course =
    march && `bound for ${chart.name(march.path.at(-1) ?? place)}, turn ${march.turns.at(-1)}`;
  return [chart.name(place), course, isCutOff(board, counter) && "out of supply"]
    .filter(Boolean)
    .join(", ");
}

/**
 * @param {Chart} chart
 * @param {Situation} board
 */
function showForces(chart, board) {
  /** @type {(name: string, note: string, strength: string | number, where: string) => HTMLElement} */
  const row = (name, note, strength, where) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, name), " ", h("small", {}, note)),
      h("td", {}, strength || ""),
      h("td", {}, where),
    );
  const tables = chart.data.sides.map(({ id: side, name }) => {
    const rows = [
      ...[...board.counters, ...board.coming, ...(board.pool ?? []), ...board.lost]
        .filter((each) => each.side === side)
        .map((each) => {
          const { kind, quality, strength, full, speed, scout, note } = each;
          const group = board.groups.find(
            (one) => one.side === side && one.id === each.group,
          )?.name;
          const facts = [
            full ? `${quality} ${kind}` : kind,
            `speed ${speed}`,
            scout && "scout",
            ...conditionOf(each),
            group,
            note,
          ];
          return row(
            each.name,
            facts.filter(Boolean).join(", "),
            strength < full ? `${strength} of ${full}` : strength,
            whereabouts(chart, board, each),
          );
        }),
      ...board.met
        .filter((each) => each.side === side)
        .map(({ name: own, kind, quality, strength, place, turn, lost, hungry, tired }) =>
          row(
            own,
            [strength ? `${quality} ${kind}` : kind, hungry && "hungry", tired && "tired"]
              .filter(Boolean)
              .join(", "),
            lost ? "" : strength,
            lost ? "lost" : `${chart.name(place)}, turn ${turn}`,
          ),
        ),
    ];
    if (rows.length === 0)
      return h("p", {}, `No counter of the ${name} side has been turned over yet.`);
    const titles = ["Counter", "Strength", "Last known"].map((title) =>
      h("th", { scope: "col" }, title),
    );
    const purse = board.purses?.[side];
    const money = purse && `: a treasury of ${purse.treasury}, and an income of ${purse.income}`;
    return h("table", {}, h("caption", {}, name, money), h("tr", {}, titles), rows);
  });
  openDialog("Forces", h("div", { class: "roll", tabindex: 0 }, tables)).classList.add("wide");
}

/**
 * @param {Chart} chart
 * @param {Situation} board
 */
function scores(chart, board) {
  return chart.data.sides.map(({ id, name, colour, ink }) => {
    const score = h(
      "span",
      { class: "score", title: name },
      h("span", { class: "if-spacious" }, `${name} `),
      board.score[id] ?? 0,
    );
    score.style.background = paint(colour);
    score.style.color = paint(ink);
    return score;
  });
}

/** @param {NonNullable<Situation["weather"]>} weather */
function weatherInWords({ name, speed, sight }) {
  const effects = Object.entries({ speed, sight }).flatMap(([what, change]) =>
    change ? `${what} ${change > 0 ? "+" : "−"}${Math.abs(change)}` : [],
  );
  const item = statusItem(
    effects.join(", ") || "Weather",
    effects.length > 0 ? h("strong", { class: "warning" }, name) : name,
  );
  item.classList.add("weather");
  return item;
}

/**
 * @param {Chart} chart
 * @param {Situation} board
 * @param {string | null} side
 * @param {{shown: boolean, toggle: () => void}} supply
 */
export function drawStatus(chart, board, side, supply) {
  const hungry = new Set(
    board.counters
      .filter((each) => each.side === side && isCutOff(board, each))
      .map(({ place }) => place),
  );
  const isKnown =
    board.stage === "over" ||
    chart.data.fog !== "double_blind" ||
    board.watched.length === chart.data.places.length;
  const [turn, track] = turnTrack(board.turn, chart.data.turns);
  const label = turn.querySelector("small");
  if (board.date_in_words && label) label.textContent = board.date_in_words;
  return [
    turn,
    track,
    board.weather && weatherInWords(board.weather),
    Object.keys(board.score).length > 0 &&
      statusItem(isKnown ? "Score" : "Score seen", scores(chart, board)),
    board.treasury !== undefined &&
      h("div", { class: "if-spacious" }, statusItem("Treasury", String(board.treasury))),
    side &&
      Object.hasOwn(board.supplied, side) &&
      button(
        hungry.size > 0
          ? ["Supply: ", h("strong", { class: "warning" }, `${hungry.size} cut off`)]
          : "Supply",
        supply.toggle,
        {
          class: "choice",
          title: "Show the places that are in supply",
          "aria-pressed": supply.shown,
          "data-key": "supply",
        },
      ),
    button("Forces", () => showForces(chart, board), { "data-key": "forces" }),
  ];
}

/**
 * All that the viewer knows of a place.
 * @param {Chart} chart
 * @param {Situation} board
 * @param {string} id
 */
export function placeInWords(chart, board, id) {
  const { name, points, hides, ground, fort, income } = chart.place(id);
  const works = board.works?.[id] ?? chart.place(id).works;
  const forage = board.forage?.[id] ?? chart.place(id).forage;
  const builder = board.depots?.[id];
  const siege = board.sieges?.find(({ place }) => place === id);
  const owner = board.owners[id];
  const facts = [
    owner &&
      `${chart.side(owner).name}${board.watched.includes(id) || board.turn === 0 ? "" : " when last seen"}`,
    ...chart.data.sides.map((side) =>
      side.capital === id
        ? `${side.name} capital`
        : side.depots.includes(id) && `${side.name} depot`,
    ),
    points > 0 && counted(points, "point"),
    works > 0 && `works ${works}`,
    builder && `new ${chart.side(builder).name} depot`,
    fort &&
      `${siege ? "under siege" : "a fort"}, with provisions for ${counted(siege?.provisions ?? fort, "turn")}`,
    siege?.turns && `falls at the end of turn ${board.turn + siege.turns - 1} at this rate`,
    forage !== undefined && `forage for ${counted(forage, "turn")}`,
    income && `income ${income}`,
    hides && "hides counters",
  ];
  const own = board.counters
    .filter(({ place }) => place === id)
    .map((each) => `${each.name} (${[kindInWords(each), ...conditionOf(each)].join(", ")})`);
  const routes = chart.routesFrom(id).map(({ to, cost, bridge }) => {
    const isDown = bridge && board.cut?.some((ends) => ends.includes(id) && ends.includes(to));
    return `${chart.name(to)} ${cost}${isDown ? " (its bridge is down)" : bridge ? " (by a bridge)" : ""}`;
  });
  return [
    h("p", {}, h("strong", {}, name), " ", h("small", {}, facts.filter(Boolean).join(" · "))),
    own.length > 0 && h("p", {}, `${own.join(", ")}.`),
    ...board.enemy
      .filter(({ place }) => place === id)
      .map((each) =>
        h(
          "p",
          {},
          `${chart.side(each.side).name}, ${each.in_sight ? "in sight" : `on turn ${each.turn}`}: ${sightingInWords(each)}.`,
        ),
      ),
    h("small", {}, ground && `${ground} `, routes.length > 0 && `Cost to ${routes.join(", ")}.`),
  ];
}
