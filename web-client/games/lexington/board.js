import { statusItem } from "../../shell/board-parts.js";
import { button, fill, h, keepingFocus, pressable, svg } from "../../shell/dom.js";
import { gunSmoke, towards } from "../../shell/drawing.js";
import { panZoom } from "../../shell/pan-zoom.js";
import { openDialog } from "../../shell/widgets.js";
import { sideName } from "../../shell/words.js";
import {
  drawFigure,
  drawStride,
  drawWay,
  initialsOf,
  manInWords,
  shouldered,
  sideOf,
  sightOf,
} from "./men.js";
import { Orders } from "./orders.js";
import { drawBox, drawTable, isInside, pathThrough } from "./table.js";

/** @import {CreateBoard, Scenario, Scene} from "../../shell/types.js" */
/** @import {Chart, PlannedMan, Skirmish} from "./types.js" */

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
        { class: "roll-call", tabindex: 0 },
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
          ? `${sideName(scenario, farm_holder)}, ${turns_held} of ${chart.hold}`
          : "nobody’s",
      ),
    button("Men", callTheRoll, { "data-key": "men" }),
  ];
}

/** @type {CreateBoard} */
export function createBoard(scenario, picked) {
  const chart = /** @type {Chart} */ (scenario.chart);
  const { size } = chart.ground;
  const initials = initialsOf(chart.men);
  const orders = new Orders(chart, (edited) => {
    draw();
    if (edited) picked();
  });
  const sight = svg("g", { fill: "#000" });
  const haze = svg("rect", {
    class: "unseen",
    width: size.x,
    height: size.y,
    mask: "url(#in-sight)",
  });
  const shots = svg("g", { class: "shots" });
  const under = svg("g", { class: "intentions" });
  /** They outlast each drawing, so that they slide when they move. */
  const figures = chart.men.map(() => svg("g"));
  /** Under all the figures, so that one man's chevrons never cover the next man's name. */
  const strides = chart.men.map(() => svg("g", { "aria-hidden": true }));
  const table = svg(
    "g",
    { "clip-path": "url(#table-edge)", onclick: sendTo },
    drawTable(chart.ground),
    haze,
    under,
    shots,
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
    strides,
    figures,
  );
  const frame = panZoom(drawing, { width: size.x, height: size.y }, (scale) =>
    drawing.style.setProperty("--magnify", String(Math.min(1.7, Math.max(1, 0.62 / scale)))),
  );
  const status = h("div", { class: "status-strip" });
  const controls = h("div", { class: "controls" });
  /** @type {Scene} */
  let scene = { board: null, side: null, prompt: null, sealed: false };
  /** @type {PlannedMan[]} */
  let plan = [];
  let fired = "";

  /** @param {MouseEvent} event */
  function sendTo(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      drawing.getScreenCTM()?.inverse(),
    );
    const inZone = chart.men.every(({ id, troops }) => {
      const zone = zonesOf(/** @type {Skirmish | null} */ (scene.board))[zoneOrder.indexOf(troops)];
      return !orders.selected.has(id) || (zone && isInside(zone, { x, y }));
    });
    if (scene.prompt) orders.send(`${Math.round(x) / 10},${Math.round(y) / 10}`, inZone);
  }

  /** @param {Skirmish | null} skirmish */
  function zonesOf(skirmish) {
    return chart.missions.find(({ id }) => id === skirmish?.mission)?.zones ?? [];
  }

  /**
   * @param {Skirmish} skirmish
   * @param {PlannedMan[]} planned
   */
  function drawMen({ men }, planned) {
    const { hearing, selected } = orders;
    const spots = men.map((man) => planned.find(({ id }) => id === man.id)?.at ?? man.figure?.at);
    const standing = shouldered(
      spots.map((spot, index) => (men[index].wound === "dead" ? undefined : spot)),
    );
    men.forEach((man, index) => {
      const muster = chart.men[index];
      const at = standing[index] ?? spots[index];
      for (const layer of [strides[index], figures[index]]) {
        layer.setAttribute("class", at ? "slide" : "slide gone");
        if (at) layer.style.transform = `translate(${at.x}px, ${at.y}px)`;
        else fill(layer);
      }
      if (!at) return;
      const enemy =
        sideOf(muster) !== scene.side && man.wound !== "dead" && man.seen_on === undefined;
      const press = hearing.includes(man.id)
        ? () => orders.select([man.id])
        : enemy && selected.size > 0 && (() => orders.give("fire", `at ${man.id}`));
      const label = manInWords(muster, man);
      const kinds = [
        muster.troops,
        man.wound === "dead" ? "fallen" : man.seen_on !== undefined && "ghost",
        selected.has(man.id) && "selected",
      ]
        .filter(Boolean)
        .join(" ");
      fill(strides[index], svg("g", { class: `going ${kinds}` }, drawStride(man)));
      fill(
        figures[index],
        svg(
          "g",
          {
            class: `man ${kinds}`,
            "data-key": `man-${man.id}`,
            ...(press ? pressable(label, press) : { role: "img", "aria-label": label }),
          },
          svg("title", {}, label),
          drawFigure(muster, man, initials[index]),
        ),
      );
    });
  }

  function draw() {
    const skirmish = /** @type {Skirmish | null} */ (scene.board);
    const planned = scene.prompt || scene.sealed ? plan : [];
    const chosen = planned.filter(({ id }) => orders.selected.has(id));
    haze.classList.toggle("lifted", planned.length === 0);
    if (!skirmish) return;
    /** @type {(kind: string, radius: (man: PlannedMan) => number) => SVGElement} */
    const rings = (kind, radius) =>
      svg(
        "g",
        { class: kind },
        chosen.map((man) => svg("circle", { cx: man.at.x, cy: man.at.y, r: radius(man) })),
      );
    // The smoke of a volley is drawn once, so that it drifts once.
    if (JSON.stringify(skirmish.shots) !== fired) fill(shots, drawShots(skirmish));
    fired = JSON.stringify(skirmish.shots);
    shots.classList.toggle("faded", chosen.length > 0);
    keepingFocus(() => {
      fill(
        sight,
        (chosen.length > 0 ? chosen : planned).map((man) => svg("path", { d: sightOf(man) })),
      );
      fill(
        under,
        skirmish.turn === 0 &&
          zonesOf(skirmish).map((zone, index) =>
            drawBox(zone, { class: `zone ${zoneOrder[index] === "militia" ? "rebel" : "crown"}` }),
          ),
        rings("musket-range", ({ range }) => range),
        rings("strides", ({ reach }) => reach[orders.verb] ?? 0),
        planned.map(drawWay),
      );
      drawMen(skirmish, planned);
      fill(status, drawStatus(scenario, skirmish));
      fill(controls, scene.prompt && orders.controls(skirmish));
    });
  }

  return {
    element: h("div", { class: "board lexington" }, status, frame),
    controls,
    show(next) {
      scene = next;
      orders.prompt = next.prompt;
      draw();
    },
    adopt(commands) {
      orders.adopt(commands);
      plan = [];
      draw();
    },
    previewed(made) {
      plan = /** @type {{men: PlannedMan[]}} */ (made).men;
      draw();
    },
    text: () => orders.text(),
  };
}
