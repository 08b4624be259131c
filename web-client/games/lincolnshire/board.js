import { Field } from "../../pike-and-shot/field.js";
import { keyEntry, prefersStillness, statusItem } from "../../shell/board-kit/board-parts.js";
import { counted, fill, h, svg } from "../../shell/kit/dom.js";
import { crossedSwords, die } from "../../shell/board-kit/drawing.js";
import { MapFrame } from "../../shell/board-kit/map-frame.js";
import { sidePane } from "../../shell/board-kit/side-pane.js";
import { createCampaignPanes } from "../../shell/board-kit/campaign-panes.js";
import { sideName } from "../../shell/kit/words.js";
import { CouncilOrder } from "./council.js";
import { rim, TrackDrawing } from "./track.js";

/** @import {CreateBoard} from "../../shell/board-kit/contract.js" */
/** @import {Scenario} from "../../shell/kit/types.js" */
/** @import {Campaign} from "../../protocol/lincolnshire.js" */
/** @import {Track} from "./track.js" */

/**
 * A chit, which walks its last marches each time that they are new.
 * @param {TrackDrawing} track
 * @param {Campaign | null} campaign
 * @param {string} side
 * @param {number} offset From the middle of its square, so that both can share one.
 */
function drawChit(track, campaign, side, offset) {
  /** @param {number} square */
  const place = (square) => {
    const [x, y] = track.centreOf(square);
    return { transform: `translate(${x + offset}px, ${y}px)` };
  };
  const chit = svg(
    "g",
    { class: `chit ${side}` },
    svg("circle", { r: 23 }),
    svg("circle", { class: "ring", r: 18 }),
    svg("text", { y: 8 }, side[0].toUpperCase()),
  );
  Object.assign(chit.style, place(campaign?.chits[side] ?? 0));
  const steps = (campaign?.marches ?? [])
    .filter((march) => march.side === side)
    .flatMap(({ squares: [from, landed, ...jumped] }) => [
      ...Array.from({ length: landed - from + 1 }, (_, index) => from + index),
      ...jumped,
    ]);
  const walk = () =>
    prefersStillness() || steps.length < 2 || chit.animate(steps.map(place), 220 * steps.length);
  return { chit, walk };
}

/**
 * @param {Scenario} scenario
 * @param {Campaign} campaign
 */
function drawTally(scenario, { score, results, marches, towns }) {
  const { board, scoring } = /** @type {{board: Track, scoring: string}} */ (scenario.chart);
  return [
    h(
      "div",
      { class: "score" },
      scenario.sides.map((side) =>
        h("p", { class: side }, h("strong", {}, score[side]), sideName(scenario, side)),
      ),
    ),
    h("h2", {}, "Battles"),
    h("p", { class: "hint" }, scoring),
    h(
      "ol",
      {},
      results.map(({ place, winner, points }) =>
        h(
          "li",
          { class: winner },
          h("strong", {}, place),
          `: ${sideName(scenario, winner)}, ${counted(points, "point")}`,
        ),
      ),
    ),
    towns.length > 0 && h("h2", {}, "First at each town"),
    h(
      "ol",
      {},
      towns.map(({ square, holder }) =>
        h(
          "li",
          { class: holder },
          h("strong", {}, board.battles.find((each) => each.square === square)?.place),
          `: ${sideName(scenario, holder)}`,
        ),
      ),
    ),
    h("h2", {}, "The last marches"),
    ...marches.map(({ side, roll, squares: [, landed, jumped] }) =>
      h(
        "p",
        { class: `march ${side}` },
        svg(
          "svg",
          { viewBox: "-12 -12 24 24", role: "img", "aria-label": `A roll of ${roll}` },
          die([0, 0], roll),
        ),
        `${sideName(scenario, side)} to ${landed}${jumped ? `, and ${jumped > landed ? "up" : "down"} to ${jumped}` : ""}`,
      ),
    ),
  ];
}

const drawKey = () => [
  keyEntry(
    "track",
    60,
    "A side’s chit. The umpire moves it by a die, up ladders and down chutes.",
    svg("g", { class: "chit parliament" }, svg("circle", { r: 23 })),
  ),
  keyEntry(
    "track",
    60,
    "A battle. The side whose chit stops here attacks.",
    svg(
      "g",
      { class: "station battle" },
      svg("rect", { x: -28, y: -28, width: 56, height: 56 }),
      svg("path", { d: crossedSwords }),
    ),
  ),
];

/**
 * Draws the track with its chits, and returns their walks.
 * @param {Scenario} scenario
 * @param {Campaign | null} campaign
 * @param {SVGElement} drawing
 * @param {MapFrame} frame
 * @param {string} moment The frame follows the chits when it changes.
 */
function drawTrack(scenario, campaign, drawing, frame, moment) {
  const { board } = /** @type {{board: Track}} */ (scenario.chart);
  const track = new TrackDrawing(
    board,
    campaign?.last_square || (board.battles.at(-1)?.square ?? 0),
  );
  const chits = scenario.sides.map((side, index) =>
    drawChit(track, campaign, side, index ? 25 : -25),
  );
  const squares = scenario.sides.map(
    (side) => `${sideName(scenario, side)} on ${campaign?.chits[side] ?? 0}`,
  );
  frame.resize(track.extent);
  frame.follow(
    moment,
    scenario.sides.map((side) => track.centreOf(campaign?.chits[side] ?? 0)),
  );
  drawing.setAttribute("aria-label", `The campaign board: ${squares.join(", ")}`);
  fill(
    drawing,
    svg(
      "g",
      { transform: `translate(${rim} ${rim})` },
      track.draw(),
      chits.map(({ chit }) => chit),
    ),
  );
  return chits.map(({ walk }) => walk);
}

/** @type {CreateBoard} */
export function createBoard(scenario, picked) {
  const { troops } = /** @type {{troops: {name: string, note: string}[]}} */ (scenario.chart);
  const notes = new Map(troops.map(({ name, note }) => [name, note]));
  const drawing = svg("svg", { class: "map track", role: "img" });
  const frame = new MapFrame(drawing, { width: 1, height: 1 }, { comfortable: 0.62, margin: 75 });
  const tally = h("div", { class: "tally" });
  const pane = sidePane("Battles", tally);
  const status = h("div", { class: "status-strip if-narrow" });
  const element = h(
    "div",
    { class: "board lincolnshire" },
    status,
    h("div", { class: "spread" }, frame.element, pane.element),
  );
  let drawn = "";
  /** @type {(() => unknown)[]} */
  let walks = [];
  // The marches wait until the board is in view.
  const watcher = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting))
      walks.splice(0).forEach((walk) => walk());
  });

  /** @param {Campaign | null} campaign */
  function draw(campaign) {
    walks = drawTrack(scenario, campaign, drawing, frame, drawn);
    fill(
      status,
      scenario.sides.map((side) =>
        statusItem(sideName(scenario, side), counted(campaign?.score[side] ?? 0, "point")),
      ),
      pane.opener,
    );
    fill(tally, campaign && drawTally(scenario, campaign));
    watcher.disconnect();
    watcher.observe(drawing);
  }

  const council = new CouncilOrder(() => panes.touched());
  const panes = createCampaignPanes(
    scenario,
    {
      element,
      orders: council,
      controls: () => council.controls(),
      key: drawKey,
      hints: () => [],
      show({ board, side }) {
        const campaign = /** @type {Campaign | null} */ (board);
        const identity = JSON.stringify([campaign?.marches, campaign?.results]);
        const isNew = identity !== drawn;
        drawn = identity;
        if (isNew) draw(campaign);
        if (!campaign) return { battle: null, previous: null, number: -1 };
        const { battle, previous, results } = campaign;
        council.survivors = campaign.survivors.filter((each) => each.side === side);
        if (campaign.in_council) return { battle: null, previous: battle, number: results.length };
        const number = results.length - (battle.phase === "over" ? 1 : 0);
        return { battle, previous, number, noMap: campaign.last_square === 0 };
      },
    },
    (touched) => new Field(notes, touched),
    picked,
  );
  return panes;
}
