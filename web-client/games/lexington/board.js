import { statusItem } from "../../shell/board-kit/board-parts.js";
import { button, capitalised, fill, h, keepingFocus, svg } from "../../shell/kit/dom.js";
import { gunSmoke, towards } from "../../shell/board-kit/drawing.js";
import { MapFrame } from "../../shell/board-kit/map-frame.js";
import { openDialog, shortened } from "../../shell/kit/widgets.js";
import { sideName } from "../../shell/kit/words.js";
import { drawControls } from "./controls.js";
import { Figures } from "./figures.js";
import { drawKey, hintsFor } from "./guide.js";
import { drawWay, manInWords, sideOf, sightOf } from "./men.js";
import { Orders, writeSpot } from "./orders.js";
import { drawBox, drawTable, isInside, pathThrough } from "./table.js";

/** @import {CreateBoard, Scene} from "../../shell/board-kit/contract.js" */
/** @import {Scenario} from "../../shell/kit/types.js" */
/** @import {PlannedMan, Skirmish} from "../../protocol/lexington.js" */
/** @import {Chart} from "./types.js" */

/** Whose each of a mission's zones is. */
const zoneOrder = ["redcoat", "ranger", "militia"];

/** @param {Skirmish} skirmish */
function drawShots({ shots }) {
  return shots.flatMap(({ from, to, side, hit }) => [
    svg("path", { class: `shot ${side} ${hit ? "hit" : ""}`, d: pathThrough([from, to]) }),
    gunSmoke(towards([from.x, from.y], [to.x, to.y], 30)),
  ]);
}

/**
 * @param {Scenario} scenario
 * @param {Skirmish} skirmish
 */
function drawStatus(scenario, { turn, mission, men, farm_holder, turns_held }) {
  const chart = /** @type {Chart} */ (scenario.chart);
  const rolls = scenario.sides.map((side) => ({
    name: sideName(scenario, side),
    roll: chart.men.flatMap((muster, index) =>
      sideOf(muster) === side ? { muster, man: men[index] } : [],
    ),
  }));
  const { label, help } = chart.missions.find(({ id }) => id === mission) ?? chart.missions[0];
  const callTheRoll = () =>
    openDialog(
      label,
      h("p", {}, help),
      h(
        "div",
        { class: "order-of-battle", tabindex: 0 },
        rolls.map(({ name, roll }) =>
          h(
            "section",
            {},
            h("h3", {}, name),
            roll.map(({ muster, man }) => h("p", { class: man.wound }, manInWords(muster, man))),
          ),
        ),
      ),
    ).classList.add("wide");
  return [
    statusItem(label, turn > 0 ? `Move ${turn} of ${chart.moves}` : "Set-up"),
    ...rolls.map(({ name, roll }) =>
      statusItem(
        name,
        `${roll.filter(({ man }) => man.wound !== "dead").length} of ${roll.length}`,
      ),
    ),
    mission === "farm" &&
      statusItem(
        "Farmyard",
        farm_holder
          ? shortened(`${sideName(scenario, farm_holder)} ${turns_held}`, ` of ${chart.hold}`)
          : "nobody’s",
      ),
    button("Men", callTheRoll, { "data-key": "men" }),
  ];
}

/** @type {(chart: Chart, skirmish: Skirmish) => Chart["missions"][number]["zones"]} */
const zonesOf = (chart, { mission }) =>
  chart.missions.find(({ id }) => id === mission)?.zones ?? [];

/**
 * @param {Chart} chart
 * @param {Orders} orders
 * @param {Skirmish} skirmish
 * @param {DOMPoint} spot
 */
function meaningOfGround(chart, orders, skirmish, spot) {
  const onTable = isInside({ least: { x: 0, y: 0 }, most: chart.ground.size }, spot);
  if (orders.selected.length === 0 || !onTable) return null;
  const zones = zonesOf(chart, skirmish);
  const inZone = chart.men
    .filter(
      ({ id, troops }) =>
        orders.selected.includes(id) && isInside(zones[zoneOrder.indexOf(troops)], spot),
    )
    .map(({ id }) => id);
  return {
    name: `${capitalised(orders.verb === "place" ? "run" : orders.verb)} to this spot`,
    action: () => orders.send(writeSpot(spot), inZone),
    lit: orders.verb === "place" && inZone.length > 0,
  };
}

/**
 * The living who are in sight, and in the farm mission what they are fighting for.
 * @param {Chart} chart
 * @param {Skirmish} skirmish
 */
function spotsOfNote({ ground }, { turn, men, mission }) {
  const { least, most } = ground.farmyard;
  const seen = men.flatMap(({ figure, wound, seen_on }) =>
    figure && wound !== "dead" && seen_on === undefined ? figure.at : [],
  );
  if (turn === 0) return [{ x: 0, y: 0 }, ground.size];
  return mission === "farm" ? [...seen, least, most] : seen;
}

/**
 * The ground, and on it the smoke and what the plans would bring into sight and reach.
 * @param {Chart} chart
 * @param {Orders} orders
 * @param {Figures} figures
 */
function createTable(chart, orders, figures) {
  const { size } = chart.ground;
  const sight = svg("g", { fill: "#000" });
  const haze = svg("rect", {
    class: "unseen",
    width: size.x,
    height: size.y,
    mask: "url(#in-sight)",
  });
  const shots = svg("g", { class: "shots" });
  const under = svg("g", { class: "intentions" });
  const table = svg(
    "g",
    { "clip-path": "url(#table-edge)" },
    drawTable(chart.ground),
    haze,
    under,
    shots,
    figures.aims,
  );
  const drawing = svg(
    "svg",
    { class: "map skirmish", role: "group", "aria-label": "The table" },
    svg("clipPath", { id: "table-edge" }, svg("rect", { width: size.x, height: size.y })),
    svg(
      "mask",
      { id: "in-sight" },
      svg("rect", { width: size.x, height: size.y, fill: "#fff" }),
      sight,
    ),
    table,
    figures.strides,
    figures.stands,
  );
  let fired = "";

  /** @type {(skirmish: Skirmish | null, plan: PlannedMan[]) => void} */
  const drawPlans = (skirmish, plan) => {
    const chosen = plan.filter(({ id }) => orders.selected.includes(id));
    haze.classList.toggle("lifted", plan.length === 0);
    if (!skirmish) return;
    /** @type {(kind: string, radius: (man: PlannedMan) => number) => SVGElement} */
    const rings = (kind, radius) =>
      svg(
        "g",
        { class: kind },
        chosen.map((man) => svg("circle", { cx: man.at.x, cy: man.at.y, r: radius(man) })),
      );
    /** @param {string} troops */
    const isLit = (troops) =>
      orders.verb === "place" &&
      chart.men.some((man) => man.troops === troops && orders.selected.includes(man.id));
    // The smoke of a volley is drawn once, so that it drifts once.
    if (JSON.stringify(skirmish.shots) !== fired) fill(shots, drawShots(skirmish));
    fired = JSON.stringify(skirmish.shots);
    shots.classList.toggle("faded", chosen.length > 0);
    fill(
      sight,
      (chosen.length > 0 ? chosen : plan).map((man) => svg("path", { d: sightOf(man) })),
    );
    fill(
      under,
      skirmish.turn === 0 &&
        zonesOf(chart, skirmish).map((zone, index) =>
          drawBox(zone, {
            class: `zone ${zoneOrder[index]} ${isLit(zoneOrder[index]) ? "lit" : ""}`,
          }),
        ),
      rings("musket-range", ({ range }) => range),
      rings("strides", ({ reach }) => reach[orders.verb] ?? 0),
      plan.map(drawWay),
    );
  };
  return { drawing, drawPlans };
}

/** @type {CreateBoard} */
export function createBoard(scenario, picked) {
  const chart = /** @type {Chart} */ (scenario.chart);
  const { size } = chart.ground;
  const orders = new Orders(chart, (edited) => {
    draw();
    if (edited) picked();
  });
  const figures = new Figures(chart, orders);
  const { drawing, drawPlans } = createTable(chart, orders, figures);
  const frame = new MapFrame(
    drawing,
    { width: size.x, height: size.y },
    {
      comfortable: 0.5,
      margin: 70,
      ground: (point) =>
        scene.prompt &&
        meaningOfGround(chart, orders, /** @type {Skirmish} */ (scene.board), spotAt(point)),
      scaled(scale) {
        const wanted = Math.round(5 * Math.min(2, Math.max(1, 0.62 / scale))) / 5;
        if (wanted === figures.magnify) return;
        figures.magnify = wanted;
        drawing.style.setProperty("--magnify", String(wanted));
        if (scene.board) figures.draw(/** @type {Skirmish} */ (scene.board), planned(), scene.side);
      },
    },
  );
  const status = h("div", { class: "status-strip" });
  const controls = h("div", { class: "controls" });
  /** @type {Scene} */
  let scene = { board: null, side: null, prompt: null, sealed: false };
  const planned = () => (scene.prompt || scene.sealed ? orders.plan : []);

  /** @param {{x: number, y: number}} point On the screen. */
  const spotAt = ({ x, y }) =>
    new DOMPoint(x, y).matrixTransform(drawing.getScreenCTM()?.inverse());

  function draw() {
    const skirmish = /** @type {Skirmish | null} */ (scene.board);
    drawPlans(skirmish, planned());
    if (!skirmish) return;
    keepingFocus(() => {
      figures.draw(skirmish, planned(), scene.side);
      fill(status, drawStatus(scenario, skirmish));
      fill(controls, scene.prompt && drawControls(chart, orders));
    });
    frame.follow(
      `${skirmish.turn} ${scene.side}`,
      spotsOfNote(chart, skirmish).map(({ x, y }) => [x, y]),
    );
  }

  return {
    element: h("div", { class: "board lexington" }, status, frame.element),
    controls,
    show(next) {
      scene = next;
      orders.prompt = next.prompt;
      orders.men = /** @type {Skirmish | null} */ (next.board)?.men ?? [];
      draw();
    },
    adopt(commands) {
      orders.adopt(commands);
      draw();
    },
    previewed(made) {
      orders.plan = /** @type {{men: PlannedMan[]}} */ (made).men;
      draw();
    },
    text: () => orders.text(),
    picks: () => orders.picks(),
    restore(picks) {
      orders.restore(picks);
      draw();
    },
    key: () => drawKey(chart, scene.side ?? scenario.sides[0]),
    hints: () => hintsFor(chart, /** @type {Skirmish} */ (scene.board), scene.side),
  };
}
