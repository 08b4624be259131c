import { Field } from "../../pike-and-shot/field.js";
import { statusItem } from "../../shell/board-kit/board-parts.js";
import { fill, h, keepingFocus, lit, svg } from "../../shell/kit/dom.js";
import { pointer } from "../../shell/board-kit/drawing.js";
import { MapFrame } from "../../shell/board-kit/map-frame.js";
import { sidePane } from "../../shell/board-kit/side-pane.js";
import { createCampaignPanes } from "../../shell/board-kit/campaign-panes.js";
import { drawKey, hintsFor } from "./guide.js";
import { centreOf, drawLand, extent, placeName, tile } from "./land.js";
import { Marches } from "./marches.js";
import { bannersOf, drawBanner, drawHaze, drawTowns, drawTracks } from "./pieces.js";
import { drawCard, drawRoster } from "./roster.js";

/** @import {CreateBoard, Scene} from "../../shell/board-kit/contract.js" */
/** @import {Campaign} from "../../protocol/montrose.js" */
/** @import {Chart} from "./types.js" */

/** @type {Campaign} */
const beforeTheStart = {
  turn: 0,
  hunt: false,
  taken: [],
  watched: null,
  montrose: null,
  armies: [],
  sightings: [],
  engagements: [],
  battle: null,
  previous: null,
};

const notes = new Map([
  ["Irish foot", "Antrim’s veterans, who give one volley at pistol range and then go in."],
  ["Highlanders", "Terrible in the charge, and gone by the morning after."],
  ["Gordon horse", "The best cavalry in the north, when Huntly lets them come."],
]);

/**
 * @param {Chart} chart
 * @param {Campaign} campaign
 */
function drawStatus(chart, { turn, taken, engagements, montrose }) {
  const towns = chart.map.objectives.map((square) =>
    h(
      "span",
      { class: taken.includes(square) ? "objective taken" : "objective" },
      placeName(chart, square),
      taken.includes(square) && " ✓",
    ),
  );
  const card = chart.cards.find((each) => each.card === montrose?.cards.at(-1));
  return [
    statusItem("Turn", `${turn} of ${chart.turns}`),
    statusItem(
      "Towns",
      h("span", { class: "if-wide" }, towns),
      h(
        "span",
        { class: "if-narrow" },
        `${chart.map.objectives.filter((square) => taken.includes(square)).length} of ${towns.length}`,
      ),
    ),
    card && h("div", { class: "if-narrow gives-way" }, statusItem("Card", card.title)),
    h(
      "div",
      { class: card && "if-roomy" },
      statusItem(
        "Montrose’s victories",
        engagements.filter(({ winner }) => winner === "royalist").length,
      ),
    ),
  ];
}

/**
 * @param {Chart} chart
 * @param {Marches} marches
 */
function drawReach(chart, marches) {
  return marches.reach.map((square) =>
    tile(
      square,
      {
        class: "reach",
        rx: 8,
        "data-key": `square-${square}`,
        ...lit(`March to ${placeName(chart, square)}`, () => marches.pick(square)),
      },
      4,
    ),
  );
}

/**
 * @param {Chart} chart
 * @param {Marches} marches
 */
function createMap(chart, marches) {
  const layers = { under: svg("g"), banners: svg("g") };
  const drawing = svg(
    "svg",
    { class: "map highlands", role: "group", "aria-label": "Map" },
    drawLand(chart),
    Object.values(layers),
  );
  const frame = new MapFrame(drawing, extent, {
    comfortable: 0.56,
    margin: 65,
    scaled: (scale) => drawing.classList.toggle("distant", scale < 0.7),
  });
  /** @type {Map<string, SVGGElement>} They outlast each drawing, so that they slide when they march. */
  const stands = new Map();

  /** @param {ReturnType<typeof bannersOf>} banners */
  function drawBanners(banners) {
    for (const [id, stand] of stands) if (!banners.some((banner) => banner.id === id)) fill(stand);
    for (const banner of banners) {
      const { id, square } = banner;
      const stand = stands.get(id) ?? layers.banners.appendChild(svg("g", { class: "slide" }));
      stands.set(id, stand);
      const [x, y] = centreOf(square);
      const shares = banners.some((other) => other !== banner && other.square === square);
      stand.style.transform = `translate(${x + (shares && banner.remembered ? 22 : 0)}px, ${y - (shares && banner.remembered ? 26 : 0)}px)`;
      const own = marches.armies.includes(id);
      fill(
        stand,
        drawBanner(
          chart,
          banner,
          own && marches.selected === id,
          own && (() => marches.select(id)),
        ),
      );
    }
  }

  /** @type {(campaign: Campaign, scene: Scene) => void} */
  function draw(campaign, scene) {
    const banners = bannersOf(campaign);
    const plans = [...marches.routes].flatMap(([id, route]) => {
      const from = banners.find((banner) => banner.id === id)?.square;
      return from && route.length > 0 && (scene.prompt || scene.sealed)
        ? pointer([from, ...route].map(centreOf), `planned ${scene.side}`)
        : [];
    });
    keepingFocus(() => {
      fill(
        layers.under,
        drawHaze(chart, campaign),
        drawReach(chart, marches),
        drawTracks(campaign),
        drawTowns(chart, campaign),
        plans,
      );
      drawBanners(banners);
    });
    const own = banners.filter(({ id }) => (id === "montrose") === (scene.side !== "covenant"));
    const squares = [
      ...own
        .filter(({ id }) => !marches.selected || id === marches.selected || !scene.prompt)
        .map(({ square }) => square),
      ...marches.reach,
    ];
    frame.follow(`${campaign.turn} ${squares}`, squares.map(centreOf));
  }

  return { element: frame.element, draw };
}

/** @type {CreateBoard} */
export function createBoard(scenario, picked) {
  const chart = /** @type {Chart} */ (scenario.chart);
  const status = h("div", { class: "status-strip" });
  const card = h("div", { class: "deck" });
  const roster = h("div", { class: "muster" });
  const pane = sidePane("Armies", card, roster);
  const marches = new Marches(() => {
    draw();
    panes.touched();
  });
  const map = createMap(chart, marches);
  /** @type {Scene} */
  let scene = { board: null, side: null, prompt: null, sealed: false };
  let campaign = beforeTheStart;

  const draw = () => map.draw(campaign, scene);

  const panes = createCampaignPanes(
    scenario,
    {
      element: h(
        "div",
        { class: "board montrose" },
        status,
        h("div", { class: "spread" }, map.element, pane.element),
      ),
      show(next) {
        const old = campaign;
        scene = next;
        campaign = /** @type {Campaign | null} */ (next.board) ?? beforeTheStart;
        const { turn, montrose, battle, previous, engagements } = campaign;
        marches.prompt = battle ? null : next.prompt;
        // The card is dealt once, so that it turns over once.
        if (turn !== old.turn || !montrose !== !old.montrose)
          fill(card, montrose && drawCard(chart, montrose));
        if (campaign !== old) fill(roster, drawRoster(chart, campaign));
        pane.element.hidden = pane.opener.hidden = !montrose && campaign.armies.length === 0;
        fill(status, drawStatus(chart, campaign), pane.opener);
        draw();
        return { battle, previous, number: engagements.length - (battle ? 1 : 0) };
      },
      key: () => drawKey(chart),
      hints: () => hintsFor(campaign, marches.prompt),
      controls: () => marches.controls(chart),
      orders: {
        picks: () => marches.picks(),
        restore(picks) {
          marches.restore(picks);
          draw();
        },
        text: () => marches.text(),
        adopt(commands) {
          marches.adopt(commands);
          draw();
        },
      },
    },
    (touched) => new Field(notes, touched),
    picked,
  );
  return panes;
}
