import { prefersStillness, statusItem } from "../../shell/board-kit/board-parts.js";
import {
  button,
  capitalised,
  fill,
  h,
  keepingFocus,
  lit,
  pressable,
  svg,
} from "../../shell/kit/dom.js";
import { pointer } from "../../shell/board-kit/drawing.js";
import { MapFrame } from "../../shell/board-kit/map-frame.js";
import { askWhich, middleOf } from "../../shell/board-kit/picking.js";
import { shortened } from "../../shell/kit/widgets.js";
import { drawControls } from "./controls.js";
import { drawKey, hintsFor } from "./guide.js";
import { Plots } from "./plots.js";
import { angleOf, drawHull, particulars, shipInWords } from "./ships.js";
import {
  centreOf,
  drawBroadside,
  drawRose,
  drawTally,
  drawTrack,
  drawWater,
  extent,
  tile,
} from "./water.js";

/** @import {Children} from "../../shell/kit/dom.js" */
/** @import {Hint, Scene} from "../../shell/board-kit/contract.js" */
/** @import {Scenario} from "../../shell/kit/types.js" */
/** @import {Action, Ship} from "../../protocol/sea-war.js" */
/** @import {Navies} from "./types.js" */

const stepTime = 500;
const volleyTime = 1800;

/** @type {(id: string, broadsides: Action["broadsides"]) => number} */
const damageTo = (id, broadsides) =>
  broadsides.filter(({ target }) => target === id).reduce((sum, { damage }) => sum + damage, 0);

/** A sailing battle, in which a fleet is plotted and both are then seen to move together. */
export class Sea {
  title = "At sea";
  /** @type {() => Children} */
  controls = () => null;
  orders;
  #navies;
  #names;
  /** @type {Action | null} */
  #action = null;
  /** @type {Scene} */
  #scene = { board: null, side: null, prompt: null, sealed: false };
  #key = "";
  /** @type {number | null} While the last turn is acted out, the step that it has reached. The broadsides follow the last. */
  #step = null;
  #timer = 0;
  /** @type {Map<string, {place: SVGGElement, helm: SVGGElement, tally: SVGGElement, angle: number}>} They outlast each drawing, so that they glide. */
  #models = new Map();
  #layers = { under: svg("g"), ships: svg("g"), over: svg("g", { class: "overhead" }) };
  #status = h("div", { class: "status-strip" });
  #drawing = svg(
    "svg",
    { class: "map sea", role: "group", "aria-label": "The sea" },
    drawWater(),
    Object.values(this.#layers),
  );
  #frame = new MapFrame(this.#drawing, extent, {
    comfortable: 0.68,
    margin: 45,
    scaled: (scale) => this.#drawing.classList.toggle("distant", scale < 0.66),
  });
  element = h("div", { class: "board at-sea" }, this.#status, this.#frame.element);
  /** @type {() => Hint[]} */
  hints = () => [];
  #side = "british";

  /**
   * @param {Scenario} scenario
   * @param {(edited: boolean) => void} touched
   */
  constructor(scenario, touched) {
    this.#navies = /** @type {Navies} */ (scenario.chart);
    this.#names = scenario.names;
    this.orders = new Plots((edited) => {
      this.#actOut(null);
      touched(edited);
    });
  }

  /**
   * @param {Action | null} action
   * @param {Scene} scene
   */
  brief(action, { side, prompt }) {
    this.orders.prompt = prompt;
    this.controls = () => action && drawControls(this.#navies, action, side, this.orders);
    this.hints = () => (action ? hintsFor(action, side) : []);
    this.#side = side ?? this.#side;
  }

  key() {
    return drawKey(this.#navies, this.#side);
  }

  /** @param {unknown} diagram */
  diagram(diagram) {
    const { ships } = /** @type {Action} */ (diagram);
    return svg(
      "svg",
      {
        class: "sea stations",
        role: "img",
        "aria-label": "Both fleets as they enter",
        viewBox: `0 0 ${extent.width} ${extent.height}`,
      },
      drawWater(),
      ships.map((ship) =>
        svg(
          "g",
          { class: `ship ${ship.side}`, transform: `translate(${centreOf(ship.square)})` },
          svg(
            "g",
            { transform: `rotate(${angleOf(ship.heading)})` },
            drawHull(particulars(this.#navies, ship.id).size, false),
          ),
          drawTally(this.#navies, ship),
        ),
      ),
    );
  }

  /**
   * @param {Action} action
   * @param {string} key The same for as long as the battle is.
   * @param {Scene} scene
   */
  show(action, key, scene) {
    /** @param {Action | null} each */
    const played = (each) => (each?.turn ?? 0) + (each?.phase === "over" ? 1 : 0);
    const gone = key === this.#key ? played(action) - played(this.#action) : -1;
    if (key !== this.#key) {
      this.#models.clear();
      fill(this.#layers.ships);
    }
    this.#key = key;
    this.#action = action;
    this.#scene = scene;
    this.#actOut(
      gone === 0 ? this.#step : gone === 1 && played(action) > 1 && !prefersStillness() ? 1 : null,
      gone === 0,
    );
  }

  get #steps() {
    return Math.max(1, ...(this.#action?.ships ?? []).map(({ wake }) => (wake?.length ?? 1) - 1));
  }

  /**
   * @param {number | null} step
   * @param {boolean} [undisturbed] The clock is left running.
   */
  #actOut(step, undisturbed = false) {
    const firing = step === this.#steps + 1;
    this.#step =
      step !== null && (step <= this.#steps || (firing && this.#action?.broadsides.length))
        ? step
        : null;
    this.#draw();
    if (undisturbed) return;
    clearTimeout(this.#timer);
    const now = this.#step;
    if (now !== null)
      this.#timer = window.setTimeout(() => this.#actOut(now + 1), firing ? volleyTime : stepTime);
  }

  /**
   * A ship as she is to be drawn at this step.
   * @param {Action} action
   * @param {Ship} ship
   * @returns {Ship}
   */
  #atStep(action, ship) {
    const step = this.#step;
    if (step === null || !ship.wake) return ship;
    const hurt = damageTo(ship.id, action.broadsides);
    const sailing = step <= this.#steps;
    return {
      ...ship,
      ...(sailing && ship.wake[Math.min(step, ship.wake.length - 1)]),
      ...(sailing && {
        boxes: Math.min(ship.boxes + hurt, particulars(this.#navies, ship.id).rating.boxes),
        dead: ship.dead && hurt === 0,
      }),
      fate: ship.fate === "fled" && step >= ship.wake.length ? "fled" : "afloat",
    };
  }

  /** @param {Ship} ship */
  #drawShip(ship) {
    const plots = this.orders;
    const picking =
      this.#scene.prompt !== null && this.#action?.phase === "plot" && ship.fate === "afloat";
    const own = ship.side === this.#scene.side;
    let model = this.#models.get(ship.id);
    if (!model) {
      model = {
        place: svg("g"),
        helm: svg("g", { class: "slide" }),
        tally: svg("g"),
        angle: angleOf(ship.heading),
      };
      this.#models.set(ship.id, model);
      this.#layers.ships.append(model.place);
      fill(model.place, model.helm, model.tally);
    }
    // She turns the short way round.
    model.angle += ((((angleOf(ship.heading) - model.angle) % 360) + 540) % 360) - 180;
    const [x, y] = centreOf(ship.square);
    const gone = ship.fate === "sunk" || ship.fate === "fled";
    model.place.setAttribute(
      "class",
      `slide ship ${ship.side} ${ship.fate}${gone ? " gone" : ""}${picking && plots.selected === ship.id ? " selected" : ""}`,
    );
    model.place.style.transform = `translate(${x}px, ${y}px)`;
    model.helm.style.transform = `rotate(${model.angle}deg)`;
    const label = shipInWords(this.#navies, ship);
    const { name, size } = particulars(this.#navies, ship.id);
    const { tally } = model;
    const attack = () =>
      askWhich(middleOf(tally), [
        { name: `Fire at ${name}`, action: () => plots.mark("target", ship.id) },
        { name: `Board ${name}`, action: () => plots.mark("boards", ship.id) },
      ]);
    const press = picking && (own ? () => plots.select(ship.id) : plots.selected && attack);
    const fleeing = plots.planned(ship.id)?.flees ?? ship.fleeing;
    fill(model.helm, drawHull(size, Boolean(ship.dead)));
    fill(
      model.tally,
      svg(
        "circle",
        {
          class: "grip",
          r: 27,
          "data-key": `ship-${ship.id}`,
          ...(press ? pressable(label, press, name) : { role: "img", "aria-label": label }),
        },
        svg("title", {}, label),
      ),
      drawTally(this.#navies, { ...ship, fleeing }),
    );
  }

  /** @param {Action} action */
  #drawPlan(action) {
    const plots = this.orders;
    const start = action.ships.find(({ id }) => id === plots.selected)?.square;
    const reach = plots.reach
      .filter((square) => square !== start)
      .map((square) =>
        tile(
          square,
          {
            class: "reach",
            rx: 26,
            "data-key": `square-${square}`,
            ...lit(`Sail to ${square.toUpperCase()}`, () => plots.sail(square)),
          },
          4,
        ),
      );
    const aims = plots.plan.flatMap(({ id, track }) => {
      const { target, boards } = plots.entry(id);
      return action.ships
        .filter((enemy) => [target, boards].includes(enemy.id) && enemy.square !== track.at(-1))
        .map((enemy) =>
          pointer(
            [track[track.length - 1], enemy.square].map(centreOf),
            enemy.id === boards ? "boarding" : "shot",
            16,
          ),
        );
    });
    return [
      ...(plots.planned(plots.selected)?.arcs ?? []).map((square) =>
        tile(square, { class: "arc" }),
      ),
      ...reach,
      ...plots.plan.map((planned) => drawTrack(this.#navies, planned, this.#scene.side)),
      ...aims,
    ];
  }

  #draw() {
    const action = this.#action;
    if (!action) return;
    const playing = this.#step !== null;
    const firing = playing && Number(this.#step) > this.#steps;
    const planning = !playing && (this.#scene.prompt !== null || this.#scene.sealed);
    const { selected } = this.orders;
    const shots = firing || (!playing && !selected) ? action.broadsides : [];
    const tolls = action.ships.map(({ id, square }) => {
      const boxes = damageTo(id, shots);
      const [x, y] = centreOf(square);
      return boxes > 0 && svg("text", { class: "toll", x: x + 20, y: y - 12 }, `−${boxes}`);
    });
    const { rating } = particulars(this.#navies, selected || action.ships[0].id);
    keepingFocus(() => {
      fill(
        this.#layers.under,
        action.ships.map(
          ({ wake }) =>
            !playing &&
            wake &&
            svg("path", {
              class: "wake",
              d: `M${wake.map(({ square }) => centreOf(square)).join("L")}`,
            }),
        ),
        planning && this.#drawPlan(action),
      );
      for (const ship of action.ships) this.#drawShip(this.#atStep(action, ship));
      fill(
        this.#layers.over,
        shots.flatMap((shot) => drawBroadside(action, shot, firing)),
        tolls,
      );
      fill(
        this.#status,
        statusItem(
          capitalised(action.place),
          action.turn > 0
            ? `Turn ${action.turn} of ${action.turns}`
            : action.phase === "offer"
              ? "Sails in sight"
              : action.phase === "over"
                ? "Over"
                : "On the table",
        ),
        h(
          "div",
          { class: "row" },
          svg(
            "svg",
            { class: "rose", viewBox: "-48 -48 96 96", "aria-hidden": true },
            drawRose(action.wind, rating.speeds),
          ),
          statusItem(
            shortened("Wind from", `, and the speeds of a ${rating.name}`),
            capitalised(this.#names[action.wind] ?? ""),
          ),
        ),
        action.ships.some(({ wake }) => wake)
          ? button(playing ? "Skip" : "Watch", () => this.#actOut(playing ? null : 0), {
              "data-key": "watch",
            })
          : h("span"),
      );
    });
    const steering = action.ships.find(({ id }) => id === selected && this.orders.steering);
    const squares = steering
      ? [steering.square, ...this.orders.reach]
      : action.ships.flatMap(({ fate, square, wake = [] }) =>
          fate === "afloat" ? [square, ...wake.map((pose) => pose.square)] : [],
        );
    this.#frame.follow(`${this.#key} ${action.turn} ${steering?.id}`, squares.map(centreOf));
  }
}
