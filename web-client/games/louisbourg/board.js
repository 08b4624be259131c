import { fill, h, keepingFocus, svg } from "../../shell/kit/dom.js";
import { MapFrame } from "../../shell/board-kit/map-frame.js";
import { along, drawMark, swords, upright } from "./arrows.js";
import { Chart } from "./chart.js";
import { drawControls } from "./controls.js";
import { drawKey, hintsFor } from "./guide.js";
import { Picker } from "./picker.js";
import { drawPlace, drawStacks } from "./places.js";
import { drawStatus } from "./status.js";
import { drawTerrain } from "./terrain.js";
import { drawWall } from "./wall-diagram.js";

/** @import {CreateBoard, Scene} from "../../shell/board-kit/contract.js" */
/** @import {Siege} from "../../protocol/louisbourg.js" */
/** @import {Table} from "./picker.js" */

/** Pixels to a unit of the map. Below the first, stacks become piles. Below the second, lettering stops shrinking. */
const pilesBelow = 0.62;
const legibleAt = 0.56;

/**
 * During deployment the counters are shown where the player has put them so far.
 * @param {Table} table
 */
function placesOf({ chart, siege, picker }) {
  const waiting =
    siege.phase === "deployment" &&
    siege.waiting.find(({ side }) => chart.livery(side) === "garrison");
  if (!waiting) return siege.places;
  return siege.places.map((place) => {
    const counters = waiting.counters?.filter((id) => picker.postOf(id) === place.id) ?? [];
    return { ...place, stacks: counters.length > 0 ? [{ side: waiting.side, counters }] : [] };
  });
}

/**
 * @param {Chart} chart
 * @param {string[]} contact One place, or the two between which paths crossed.
 */
function drawContact(chart, [place, other]) {
  return other
    ? upright("contact", along(chart.course(place, other), 0.5), swords())
    : upright("contact", chart.map.places[place].point, swords(), [-42, 0]);
}

/**
 * Where the viewer's stack would retreat from.
 * @param {Table} table
 * @param {string} refuge
 */
function contactNear({ chart, siege }, refuge) {
  return siege.contacts
    .flat()
    .find((place) =>
      chart.routes.some(
        ({ between }) => place !== refuge && between.includes(place) && between.includes(refuge),
      ),
    );
}

/**
 * Where a player should be looking: at what can be picked next, and at what has just happened.
 * @param {Table} table
 */
function placesOfNote({ siege, picker }) {
  const lit = picker.litPlaces;
  if (lit.length > 0 || picker.deploying) return [picker.from, ...lit, ...siege.contacts.flat()];
  const stacks = siege.places.map(({ id }) => id).filter((id) => picker.moveFrom(id));
  return [
    ...siege.marks.flatMap(({ from, to }) => [from, to]),
    ...siege.contacts.flat(),
    ...stacks,
  ];
}

/**
 * @param {Table} table
 * @param {boolean} sealed
 */
function drawPlan(table, sealed) {
  const { chart, picker } = table;
  const first = picker.mark(contactNear(table, picker.place));
  const kind = sealed ? "sealed" : "planned";
  return first && [first, ...picker.laterMarks()].map((mark) => drawMark(chart, mark, kind));
}

/**
 * @param {Chart} chart
 * @param {SVGSVGElement} drawing
 */
function frameOf(chart, drawing) {
  return new MapFrame(drawing, chart.map, {
    comfortable: 0.5,
    margin: 130,
    scaled(scale) {
      drawing.classList.toggle("distant", scale < pilesBelow);
      drawing.style.setProperty("--magnify", String(Math.min(2, Math.max(1, legibleAt / scale))));
    },
  });
}

/** @type {CreateBoard} */
export function createBoard(scenario, picked) {
  const chart = new Chart(scenario);
  const picker = new Picker(chart, () => {
    draw();
    picked();
  });
  const layers = { reveal: svg("g"), places: svg("g"), stacks: svg("g"), plan: svg("g") };
  const drawing = svg(
    "svg",
    { class: "map", role: "group", "aria-label": "Map" },
    drawTerrain(chart),
    Object.values(layers),
  );
  const status = h("div", { class: "status-strip" });
  const controls = h("div", { class: "louisbourg controls" });
  const frame = frameOf(chart, drawing);
  /** @type {Scene} */
  let scene = { board: null, side: null, prompt: null, sealed: false };
  let revealed = "";
  const siegeOf = () => /** @type {Siege | null} */ (scene.board) ?? chart.emptyBoard();

  function draw() {
    const siege = siegeOf();
    const table = { chart, siege, picker };
    const places = placesOf(table);
    const plan = (scene.prompt || scene.sealed) && drawPlan(table, scene.sealed);
    // The arrows of a reveal are drawn once, so that they sweep in once.
    const reveal = JSON.stringify([siege.turn, siege.marks]);
    if (reveal !== revealed)
      fill(
        layers.reveal,
        siege.marks.map((mark) => drawMark(chart, mark, "revealed")),
      );
    revealed = reveal;
    layers.reveal.classList.toggle("faded", Boolean(plan));
    keepingFocus(() => {
      fill(layers.plan, plan);
      fill(
        layers.places,
        places.map((place) => drawPlace(table, place)),
      );
      fill(
        layers.stacks,
        places.map((place) => drawStacks(table, place)),
        siege.contacts.map((contact) => drawContact(chart, contact)),
      );
      fill(status, drawStatus(table, scene.side));
      fill(controls, scene.prompt && drawControls(table));
    });
    const ofNote = placesOfNote(table).flatMap((id) => (id ? [chart.map.places[id].point] : []));
    frame.follow(`${reveal} ${picker.litPlaces} ${siege.contacts}`, ofNote);
  }

  return {
    element: h("div", { class: "louisbourg board" }, status, frame.element),
    controls,
    show(next) {
      scene = next;
      picker.prompt = next.prompt;
      picker.side = next.side;
      const places = /** @type {Siege | null} */ (next.board)?.places ?? [];
      picker.leaderless = places.flatMap(({ id, needs_leader }) => (needs_leader ? id : []));
      draw();
    },
    adopt(commands) {
      picker.adopt(commands);
      draw();
    },
    text: () => picker.text(),
    picks: () => picker.picks(),
    restore(picks) {
      picker.restore(picks);
      draw();
    },
    key: () => drawKey(chart, scene.side ?? scenario.sides[0]),
    hints: () => hintsFor({ chart, siege: siegeOf(), picker }),
    diagram: drawWall,
  };
}
