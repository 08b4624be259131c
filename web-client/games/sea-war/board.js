import { keyEntry } from "../../shell/board-kit/board-parts.js";
import { capitalised, fill, h, svg } from "../../shell/kit/dom.js";
import {
  compassRose,
  landWithWaterLines,
  neatline,
  outline,
} from "../../shell/board-kit/drawing.js";
import { MapFrame } from "../../shell/board-kit/map-frame.js";
import { createCampaignPanes } from "../../shell/board-kit/campaign-panes.js";
import { sideName } from "../../shell/kit/words.js";
import { Sea } from "./sea.js";
import { drawProfile, particulars } from "./ships.js";

/** @import {Point} from "../../shell/board-kit/drawing.js" */
/** @import {CreateBoard} from "../../shell/board-kit/contract.js" */
/** @import {Scenario} from "../../shell/kit/types.js" */
/** @import {War} from "../../protocol/sea-war.js" */
/** @import {Navies} from "./types.js" */

const extent = { width: 1000, height: 280 };

/** @type {Point[][]} */
const shores = [
  [
    [-60, -40],
    [250, -40],
    [215, 30],
    [150, 52],
    [128, 92],
    [84, 104],
    [76, 150],
    [20, 178],
    [-60, 170],
  ],
  [
    [1060, 330],
    [760, 330],
    [800, 262],
    [866, 240],
    [880, 200],
    [926, 186],
    [934, 140],
    [985, 112],
    [1060, 116],
  ],
  [
    [462, 86],
    [500, 62],
    [546, 78],
    [536, 104],
    [490, 112],
  ],
];

/**
 * @param {number} index
 * @param {number} count
 * @returns {Point}
 */
function spotAt(index, count) {
  const share = index / (count - 1);
  return [122 + 756 * share, 128 + 44 * share + 26 * Math.sin(2 * Math.PI * share)];
}

/** @param {War} war */
function drawSpots({ spots, marker }) {
  const points = spots.map((_, index) => spotAt(index, spots.length));
  const [x, y] = points[marker];
  return [
    svg("path", { class: "passage", d: `M${points.join("L")}` }),
    ...spots.map((name, index) =>
      svg(
        "g",
        {
          class: `spot ${index === 0 ? "british" : index === spots.length - 1 ? "french" : ""}`,
          transform: `translate(${points[index]})`,
        },
        svg("circle", { r: index === marker ? 17 : 11 }),
        capitalised(name.replace("the ", ""))
          .split(" ")
          .map((word, line) => svg("text", { y: 42 + 21 * line }, word)),
      ),
    ),
    svg("g", { class: "british", transform: `translate(${x - 27} ${y - 26})` }, drawProfile(0)),
    svg(
      "g",
      { class: "french", transform: `translate(${x + 27} ${y - 26}) scale(-1 1)` },
      drawProfile(0),
    ),
  ];
}

/**
 * A side's ships, with its prizes, and those that it has lost struck off.
 * @param {Scenario} scenario
 * @param {War} war
 * @param {string} side
 */
function drawFleet(scenario, { battle, ...war }, side) {
  const docked = war.taken_in_dock;
  const fleets = Object.fromEntries(
    Object.entries(war.fleets).map(([owner, ships]) => [
      owner,
      owner === battle.winner ? [...ships, ...docked] : ships.filter((id) => !docked.includes(id)),
    ]),
  );
  const navies = /** @type {Navies} */ (scenario.chart);
  const ships = navies.ships
    .map(({ id }) => particulars(navies, id))
    .filter((ship) => ship.side === side || fleets[side].includes(ship.id))
    .sort((a, b) => a.size - b.size);
  const points = fleets[side].reduce((sum, id) => sum + particulars(navies, id).rating.points, 0);
  const rows = ships.map(({ id, name, size, side: first }) => {
    const kept = fleets[side].includes(id);
    const note = kept
      ? first !== side && "prize"
      : Object.values(fleets).flat().includes(id)
        ? "taken"
        : "sunk";
    const fighting = kept && battle.phase !== "over" && battle.ships.some((ship) => ship.id === id);
    return h(
      "li",
      { class: kept ? (fighting ? "fighting" : null) : "lost" },
      svg("svg", { viewBox: "-30 -33 66 44", "aria-hidden": true }, drawProfile(size)),
      h("span", {}, name),
      h("small", {}, note),
    );
  });
  return h(
    "section",
    { class: `fleet ${side}` },
    h("h2", {}, `The ${sideName(scenario, side)} fleet`, h("small", {}, `${points} points`)),
    h("ul", {}, rows),
  );
}

/** @type {CreateBoard} */
export function createBoard(scenario, picked) {
  const spots = svg("g");
  const drawing = svg(
    "svg",
    { class: "map channel", role: "img" },
    neatline(extent, landWithWaterLines(shores.map((shore) => outline(shore, 7)).join(""))),
    svg("g", { transform: "translate(335 60) scale(0.7)" }, compassRose([0, 0])),
    spots,
  );
  const frame = new MapFrame(drawing, extent, { comfortable: 0.56, margin: 90 });
  const lists = h("div", {
    class: "fleets",
    tabindex: 0,
    role: "group",
    "aria-label": "The fleets",
  });
  /** @param {War} war */
  const history = ({ results, battles, battle }) =>
    h(
      "p",
      { class: "actions" },
      h("strong", {}, `${results.length} of ${battles} battles. `),
      results.map(
        ({ place, winner, declined }) =>
          `${capitalised(place)}: ${winner ? sideName(scenario, winner) : "neither"}${declined ? ", unopposed" : ""}. `,
      ),
      battle.phase !== "over" && "The ships on white are those in the present battle.",
    );
  return createCampaignPanes(
    scenario,
    {
      element: h("div", { class: "board sea-chart" }, frame.element, lists),
      key: () => [
        keyEntry(
          "channel",
          60,
          "On the chart, the spot that is being fought for.",
          svg("g", { class: "spot" }, svg("circle", { r: 17 })),
        ),
      ],
      hints: () => [],
      show({ board }) {
        const war = /** @type {War | null} */ (board);
        drawing.setAttribute(
          "aria-label",
          war
            ? `The campaign chart, with the marker at ${war.spots[war.marker]}`
            : "The campaign chart",
        );
        fill(spots, war && drawSpots(war));
        fill(
          lists,
          war && [...scenario.sides.map((side) => drawFleet(scenario, war, side)), history(war)],
        );
        if (!war) return { battle: null, previous: null, number: -1 };
        frame.follow(String(war.marker), [spotAt(war.marker, war.spots.length)]);
        return {
          battle: war.battle,
          previous: war.previous,
          number: war.results.length - (war.battle.phase === "over" ? 1 : 0),
        };
      },
    },
    (touched) => new Sea(scenario, touched),
    picked,
  );
}
