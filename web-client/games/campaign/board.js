import { button, fill, h, keepingFocus, svg } from "../../shell/kit/dom.js";
import { MapFrame } from "../../shell/board-kit/map-frame.js";
import { drawTracks } from "./arrows.js";
import { Cards } from "./cards.js";
import { Chart } from "./chart.js";
import { drawControls } from "./controls.js";
import { drawGround } from "./ground.js";
import { drawKey, hintsFor } from "./guide.js";
import { Overlay } from "./overlay.js";
import { Picker } from "./picker.js";
import { drawHaze, drawMarksOfWar, drawOwners, ring } from "./places.js";
import { boxAt } from "./placing.js";
import { Reveal } from "./reveal.js";
import { Rulings } from "./rulings.js";
import { drawStacks } from "./stacks.js";
import { drawStatus, placeInWords } from "./status.js";
import { termsButton } from "./terms.js";

/** @import {CreateBoard, Scene} from "../../shell/board-kit/contract.js" */
/** @import {Scenario} from "../../shell/kit/types.js" */
/** @import {Plan, Situation} from "../../protocol/campaign.js" */
/** @import {Course} from "./arrows.js" */
/** @import {Pile} from "./stacks.js" */

/** The map is arranged again each time that the zoom changes by this much. */
const zoomStep = 1.1;
/** A large map is lettered this many times as wide and as high as what is in view. */
const letteredBeyond = 1.6;

/** A campaign's map, with whatever is on it and whatever is being ordered. */
class CampaignBoard {
  chart;
  picker;
  rulings;
  controls = h("div", { class: "campaign controls" });
  element;
  /** @type {Plan | null} What the server made of the last order that was legal. */
  plan = null;
  /** @type {Scene} */
  #scene = { board: null, side: null, prompt: null, sealed: false };
  #layers = {
    haze: svg("g"),
    owners: svg("g"),
    tracks: svg("g"),
    lit: svg("g"),
  };
  #status = h("div", { class: "status-strip" });
  #note = h("div", { class: "place-note", role: "status" });
  #cards = new Cards();
  #scenario;
  #ground;
  #overlay;
  #reveal;
  #drawing;
  #frame;
  #scale = 1;
  /** @type {Map<string, Pile[]>} */
  #piles = new Map();
  #arranged = "";
  #supplyShown = false;
  #drawn = "";
  #stacksDrawn = "";
  #followed = "";

  /**
   * @param {Scenario} scenario
   * @param {() => void} picked
   */
  constructor(scenario, picked) {
    const chart = (this.chart = new Chart(scenario));
    this.picker = new Picker(chart.emptyBoard(), (edited) => {
      this.#drawPicks();
      if (edited) picked();
    });
    this.rulings = new Rulings(
      chart,
      () => this.picker.board,
      (redraw) => {
        if (redraw) this.#drawPicks();
        picked();
      },
    );
    this.#scenario = scenario;
    this.#ground = svg("g", {}, drawGround(scenario, chart.sheet));
    this.#overlay = new Overlay(chart);
    this.#reveal = new Reveal(chart);
    this.#drawing = svg(
      "svg",
      { class: "map", role: "group", "aria-label": "Map" },
      this.#ground,
      Object.values(this.#layers),
      this.#overlay.element,
      this.#reveal.element,
    );
    const { x: width, y: height } = chart.data.ground.size;
    this.#frame = new MapFrame(
      this.#drawing,
      { width, height },
      {
        comfortable: 0.45,
        margin: 170,
        heavy: chart.isLarge || chart.data.ground.shapes.length > 1500,
        scaled: (scale) => {
          this.#scale = scale;
          this.#arrange();
        },
        ground: (point) => this.#meaningOf(point),
      },
    );
    this.#frame.element.append(this.#note, this.#cards.element);
    this.element = h("div", { class: "campaign board" }, this.#status, this.#frame.element);
  }

  get isRuling() {
    return this.#scene.rules === true;
  }

  #drawPicks() {
    fill(this.#note);
    const next = () =>
      [...this.controls.querySelectorAll("[data-next]")].at(
        this.isRuling || this.picker.detaching ? -1 : 0,
      );
    const before = next()?.getAttribute("data-next");
    this.draw();
    // On a phone, a new card may be below the fold, or above it. The same one must stay under the finger.
    if (next()?.getAttribute("data-next") === before) return;
    (next() ?? this.controls.firstElementChild)?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Scene} scene */
  show(scene) {
    const { picker } = this;
    const before = picker.board;
    const sent = /** @type {Situation | null} */ (scene.board);
    const identity = JSON.stringify([scene.side, sent]);
    const isNew = identity !== this.#drawn;
    if (isNew && this.chart.follow(sent))
      fill(
        this.#ground,
        drawGround({ ...this.#scenario, chart: this.chart.data }, this.chart.sheet),
      );
    const board = !isNew ? before : sent ? this.chart.inFull(sent) : this.chart.emptyBoard();
    this.#scene = scene;
    this.#drawn = identity;
    Object.assign(picker, {
      side: scene.side,
      isLive: scene.prompt !== null,
      commands: scene.commands ?? new Map(),
    });
    if (isNew) {
      picker.board = board;
      this.plan = null;
      if (board.turn !== before.turn || board.stage !== before.stage) picker.adopt([]);
      fill(this.#note);
      this.#cards.show(board);
      fill(this.#layers.haze, drawHaze(this.chart, board));
      fill(
        this.#layers.owners,
        drawOwners(this.chart, Object.entries(board.owners)),
        drawMarksOfWar(this.chart, board),
      );
      fill(this.#layers.tracks, drawTracks(this.chart, board));
    }
    this.draw();
    if (isNew) this.#reveal.play(before, board, this.#overlay.stacks);
  }

  draw() {
    const { chart, picker } = this;
    fill(this.#layers.lit, this.#lights());
    this.#drawing.classList.toggle(
      "aiming",
      (picker.isLive && picker.counters.length > 0) || (this.isRuling && this.rulings.isAiming),
    );
    const toggle = () => {
      this.#supplyShown = !this.#supplyShown;
      this.draw();
    };
    keepingFocus(() => {
      this.#drawStacks();
      fill(
        this.#status,
        drawStatus(chart, picker.board, picker.side, { shown: this.#supplyShown, toggle }),
        termsButton(chart, picker.board),
        this.#cards.opener,
      );
      fill(
        this.controls,
        this.isRuling
          ? this.rulings.controls()
          : picker.isLive && drawControls(chart, picker, this.#scene.prompt),
      );
    });
    this.#arrange();
    this.#follow();
  }

  /** They are left alone unless they have changed, since a reveal may be playing on them. */
  #drawStacks() {
    const { picker } = this;
    const from = picker.isLive ? picker.from : "";
    const identity = [this.#drawn, picker.board.stage === "deployment" && picker.text()].join();
    if (identity !== this.#stacksDrawn) {
      this.#piles = drawStacks(this.chart, picker.board, picker, (place) => this.#tap(place));
      fill(
        this.#overlay.stacks,
        [...this.#piles.values()].flat().map(({ element }) => element),
      );
    }
    this.#stacksDrawn = identity;
    for (const stack of this.#overlay.stacks.children)
      stack.classList.toggle("chosen", stack.getAttribute("data-key") === `stack-${from}`);
  }

  #arrange() {
    const { chart, picker } = this;
    const { x, y, width, height } = this.#drawing.viewBox.baseVal ?? new DOMRect();
    const inView = boxAt(
      { x: x + width / 2, y: y + height / 2 },
      width * letteredBeyond,
      height * letteredBeyond,
    );
    const window = chart.isLarge ? inView : chart.sheet;
    const scale = zoomStep ** Math.floor(Math.log(this.#scale) / Math.log(zoomStep));
    const courses = [...this.#othersCourses(), ...this.#courses()];
    const identity = this.#stacksDrawn + JSON.stringify([scale, window, courses]);
    if (identity === this.#arranged) return;
    this.#arranged = identity;
    const placer = this.#overlay.arrange(
      { board: picker.board, piles: this.#piles, courses },
      scale,
      window,
    );
    this.#drawing.style.setProperty("--magnify", String(placer.usualMagnify));
    this.#drawing.classList.toggle("far", placer.isFar);
  }

  /** @returns {Course[]} What teammates have sealed, or for the umpire both sides, and a ruling in hand. */
  #othersCourses() {
    const plans = /** @type {Plan[]} */ (this.#scene.plans ?? []);
    const { course } = this.rulings;
    return [
      ...plans.flatMap(({ marches }) =>
        marches.filter(({ begun }) => begun).map((march) => ({ ...march, kind: "others" })),
      ),
      ...(this.isRuling && course ? [{ ...course, turns: [], kind: "unsure" }] : []),
    ];
  }

  /** @returns {Course[]} */
  #courses() {
    const { board, lines, answers, isLive } = this.picker;
    const { sealed } = this.#scene;
    const side = this.picker.side ?? "";
    if (!isLive && !sealed) return board.marches.map((march) => ({ ...march, kind: "under-way" }));
    const kind = sealed ? "sealed" : "planned";
    const ordered = new Set(lines.flatMap(({ counters }) => counters));
    const places = new Map(board.counters.map(({ id, place }) => [id, place ?? ""]));
    // Until the server has said how a march goes, or if it cannot, it is drawn straight.
    const planned = lines
      .filter(({ verb }) => verb === "move")
      .map(({ counters, to, by }) => {
        const known = this.plan?.marches.find(
          (march) =>
            march.begun && march.counters.includes(counters[0]) && march.path.at(-1) === to,
        );
        return known
          ? { ...known, kind }
          : { side, path: [places.get(counters[0]) ?? to, ...by, to], turns: [], kind: "unsure" };
      });
    return [
      ...(this.plan ?? board).marches
        .filter(({ begun, counters }) => !begun && counters.some((id) => !ordered.has(id)))
        .map((march) => ({ ...march, kind: "under-way" })),
      ...planned,
      ...answers
        .filter(({ to }) => to)
        .flatMap(({ place, to }) => {
          const { behind = [] } = board.contacts.find((each) => each.place === place) ?? {};
          return [...new Set([to, ...behind])].map((end) => ({
            side,
            path: [place, end],
            turns: [],
            kind,
          }));
        }),
    ];
  }

  #lights() {
    const { chart, picker } = this;
    const { board, side, isLive } = picker;
    const supplied =
      this.#supplyShown && side && Object.hasOwn(board.supplied, side) ? board.supplied[side] : [];
    return [
      ...(this.isRuling && this.rulings.place
        ? [ring(chart, this.rulings.place, "target", 36)]
        : []),
      ...supplied.map((id) => ring(chart, id, "supplied", 42)),
      ...(isLive ? (this.plan?.hungry ?? []) : []).map((id) => ring(chart, id, "unsupplied", 30)),
      ...(isLive ? [...picker.targets, ...picker.by] : []).map((id) =>
        ring(chart, id, "target", 36),
      ),
    ];
  }

  /** Looks at what can be picked next, or else at the side's army and what has just happened to it. */
  #follow() {
    const { chart, picker } = this;
    const { board, from, targets, isLive } = picker;
    const near =
      board.stage === "marches" && from ? chart.routesFrom(from).map(({ to }) => to) : targets;
    const army =
      board.contacts.length > 0
        ? board.contacts.map(({ place }) => place)
        : [...this.#piles.keys()];
    const places = isLive && from ? [from, ...near] : army;
    // Putting a stack down leaves the map where it is.
    const occasion = `${board.turn} ${board.stage} ${isLive && from}`;
    const hasMoved = !this.#followed.startsWith(`${board.turn} ${board.stage} `);
    this.#followed = occasion;
    const points = (isLive && from) || hasMoved ? places.map((id) => chart.place(id).point) : [];
    // From afar, stacks take more of the map than the frame's own margin.
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const extent = Math.max(...[xs, ys].map((along) => Math.max(...along) - Math.min(...along)));
    const more = Math.max(0, extent / 8 - 250);
    this.#frame.follow(
      occasion,
      points.flatMap(({ x, y }) => [
        [x - more, y - more],
        [x + more, y + more],
      ]),
    );
  }

  /**
   * A tap means the nearest place, so a finger need not be exact.
   * @param {{x: number, y: number}} point On the screen.
   */
  #meaningOf({ x, y }) {
    const spot = new DOMPoint(x, y).matrixTransform(this.#drawing.getScreenCTM()?.inverse());
    const { id, distance } = this.#overlay.nearest(spot);
    const isNear = distance < Math.max(90, 24 / this.#scale);
    return { name: "", lit: true, action: () => (isNear ? this.#tap(id) : void fill(this.#note)) };
  }

  /** @param {string} place */
  #tap(place) {
    this.#cards.putAway();
    if (this.isRuling) return this.rulings.pick(place);
    if (this.picker.pick(place)) return;
    const close = button("×", () => fill(this.#note), { class: "close", "aria-label": "Close" });
    fill(
      this.#note,
      h("div", { tabindex: 0 }, placeInWords(this.chart, this.picker.board, place)),
      close,
    );
  }
}

/** @type {CreateBoard} */
export function createBoard(scenario, picked) {
  const board = new CampaignBoard(scenario, picked);
  const { chart, picker } = board;
  return {
    element: board.element,
    controls: board.controls,
    show: (scene) => board.show(scene),
    adopt(commands, plan) {
      board.plan = /** @type {Plan | undefined} */ (plan) ?? null;
      picker.adopt(commands, board.plan);
      board.rulings.clear();
      board.draw();
    },
    previewed(plan) {
      board.plan = /** @type {Plan} */ (plan);
      picker.learn(board.plan);
      board.draw();
    },
    text: () => (board.isRuling ? board.rulings.text : picker.text()),
    picks: () => picker.picks(),
    restore(picks) {
      picker.restore(picks);
      board.draw();
    },
    key: () => drawKey(chart, picker.board, picker.side ?? scenario.sides[0]),
    hints: () => hintsFor(chart, picker),
    briefing: () =>
      Object.entries(picker.board.briefings).find(([side]) => side === picker.side)?.[1] ?? "",
  };
}
