import { formOf, optionsOf } from "../shell/board-kit/board-parts.js";
import { button, capitalised, fill, h, keepingFocus, pressable, svg } from "../shell/kit/dom.js";
import { MapFrame } from "../shell/board-kit/map-frame.js";
import { drawStatus, showArmies } from "./armies.js";
import { drawControls } from "./controls.js";
import { centreOf, drawEarthworks, drawGround, extent } from "./ground.js";
import { drawKey, hintsFor } from "./guide.js";
import { drawDeed, drawOpenings, drawPlan, drawReach, drawTrail } from "./marks.js";
import { Picker } from "./picker.js";
import { Playback } from "./playback.js";
import { drawCounter, labelOf, profileInWords, whereabouts } from "./units.js";

/** @import {Hint, Scene} from "../shell/board-kit/contract.js" */
/** @import {Battle, Unit} from "../protocol/pike-and-shot.js" */

/**
 * The table as it is set up, for a battle sheet.
 * @param {Battle} battle
 */
function drawDiagram(battle) {
  return svg(
    "svg",
    {
      class: "field deployment",
      role: "img",
      "aria-label": "The deployment",
      viewBox: `0 0 ${extent.width} ${extent.height}`,
    },
    drawGround(battle),
    battle.ground.earthworks.map((square) => drawEarthworks(battle, square)),
    battle.units.map(
      (unit) =>
        unit.square &&
        svg(
          "g",
          { class: `unit ${unit.side}`, transform: `translate(${centreOf(unit.square)})` },
          drawCounter(unit),
        ),
    ),
  );
}

/** A battlefield, on which a sheet is picked and its outcome is watched. */
export class Field {
  title = "Battlefield";
  /** @type {() => import("../shell/kit/dom.js").Children} */
  controls = () => null;
  orders;
  #notes;
  /** @type {Battle | null} */
  #battle = null;
  /** @type {Scene} */
  #scene = { board: null, side: null, prompt: null, sealed: false };
  #key = "";
  #playback = new Playback(() => this.draw());
  #layers = { ground: svg("g"), under: svg("g"), units: svg("g"), over: svg("g") };
  /** @type {SVGGElement[]} They outlast each drawing, so that they slide when they move. */
  #counters = [];
  #drawing = svg(
    "svg",
    { class: "map field", role: "group", "aria-label": "Battlefield" },
    Object.values(this.#layers),
  );
  #status = h("div", { class: "status-strip" });
  #caption = h("p", { class: "caption" });
  /** @type {Unit | undefined} An enemy, or anybody outside one's turn, whom the player has asked about. */
  #examined;
  #frame = new MapFrame(this.#drawing, extent, { comfortable: 0.62, margin: 44 });
  /** @type {() => Hint[]} */
  hints = () => [];
  #side = "royalist";
  element = h(
    "div",
    { class: "board battlefield" },
    this.#status,
    this.#frame.element,
    this.#caption,
  );

  /**
   * @param {Map<string, string>} notes On each troop type, by its name.
   * @param {(edited: boolean) => void} touched The player has picked something.
   */
  constructor(notes, touched) {
    this.#notes = notes;
    this.orders = new Picker((edited) => {
      touched(edited);
      this.#examined = undefined;
      this.#playback.skip();
    });
    this.#drawing.addEventListener(
      "pointerdown",
      () => this.#playback.playing && this.#playback.skip(),
    );
  }

  /**
   * @param {Battle} battle
   * @param {string} key The same for as long as the battle is.
   * @param {Scene} scene With no prompt, unless it is for this battle.
   */
  show(battle, key, scene) {
    const identity = `${key} ${battle.ground.rows}`;
    if (identity !== this.#key) {
      fill(this.#layers.ground, drawGround(battle));
      this.#counters = battle.units.map(() => svg("g"));
      fill(this.#layers.units, this.#counters);
    }
    if (battle.stage !== this.#battle?.stage) this.#examined = undefined;
    this.#key = identity;
    this.#battle = battle;
    this.#scene = scene;
    this.#playback.follow(battle, identity);
    this.draw();
  }

  /**
   * @param {Battle | null} battle
   * @param {Scene} scene
   */
  brief(battle, { side, prompt }) {
    this.orders.prompt = battle && prompt;
    this.controls = () => battle && drawControls(battle, side, this.orders);
    this.hints = () => (battle ? hintsFor(battle, side, this.orders) : []);
    this.#side = side ?? this.#side;
  }

  key() {
    return drawKey(this.#side);
  }

  /** @param {unknown} battle */
  diagram(battle) {
    return drawDiagram(/** @type {Battle} */ (battle));
  }

  draw() {
    const battle = this.#battle;
    if (!battle) return;
    const picker = this.orders;
    const { side, prompt, sealed } = this.#scene;
    const { playing, beat } = this.#playback;
    const planning = !playing && (prompt !== null || sealed);
    const units = planning
      ? battle.units.map((unit) => this.#asPlanned(unit))
      : this.#playback.units(battle);
    const plan = planning ? drawPlan(battle, units, side, picker) : null;
    const busy = plan !== null && (picker.selected !== "" || plan.paths.length > 0);
    const deeds = playing
      ? beat
      : busy
        ? []
        : battle.deeds.filter(({ stage }) => stage > battle.stage - 3);
    const reach = planning && prompt ? drawReach(units, picker) : [];
    const earthworks = [
      ...battle.ground.earthworks,
      ...((planning && picker.plan?.earthworks) || []),
    ];
    keepingFocus(() => {
      fill(
        this.#layers.under,
        deeds.map((deed) => drawTrail(battle, deed)),
        !picker.digging && reach,
        earthworks.map((square) => drawEarthworks(battle, square)),
        plan?.paths,
        units.map((unit) => !unit.square && unit.last_seen && this.#ghost(unit, unit.last_seen)),
      );
      units.forEach((unit, index) => this.#drawUnit(unit, index, units));
      fill(
        this.#layers.over,
        svg(
          "g",
          { class: playing ? "deeds live" : "deeds" },
          deeds.flatMap((deed) => drawDeed(battle, deed, playing)),
        ),
        plan?.attacks,
        planning && drawOpenings(units, side, picker),
        picker.digging && reach,
      );
      fill(
        this.#status,
        drawStatus(battle, units, playing),
        h(
          "div",
          { class: "row" },
          battle.deeds.length > 0 &&
            button(
              playing ? "Skip" : "Watch",
              () => (playing ? this.#playback.skip() : this.#playback.again(battle)),
              { "data-key": "watch", title: "The last moves, with their dice" },
            ),
          button("Armies", () => showArmies(battle, this.#notes), { "data-key": "armies" }),
        ),
      );
    });
    fill(this.#caption, this.#examined && this.#inWords(this.#examined));
    this.#follow(battle, units);
  }

  /**
   * Keeps in view what is being acted out, or the picked unit and all that it can do, or the armies.
   * @param {Battle} battle
   * @param {Unit[]} units
   */
  #follow(battle, units) {
    const picker = this.orders;
    const { playing, beat } = this.#playback;
    const selected = units.find(
      ({ side, id }) => side === this.#scene.side && id === picker.selected,
    );
    const targets = (picker.planned(picker.selected)?.openings ?? []).map(({ target }) => target);
    const enemies = units.filter(
      ({ side, id }) => side !== this.#scene.side && targets.includes(id),
    );
    const squares = playing
      ? beat.flatMap(({ path }) => path)
      : picker.digging
        ? optionsOf(formOf(picker.prompt, "dig"), "square")
        : selected && picker.moving
          ? [selected.square, ...picker.reach, ...enemies.map(({ square }) => square)]
          : units.map(({ square }) => square);
    const occasion = [
      this.#key,
      battle.stage,
      playing && squares,
      picker.digging,
      picker.moving && picker.selected,
    ];
    this.#frame.follow(
      JSON.stringify(occasion),
      squares.flatMap((square) => (square ? [centreOf(square)] : [])),
      !playing,
    );
  }

  /** @param {Unit} unit */
  #asPlanned(unit) {
    if (unit.side !== this.#scene.side || !unit.square) return unit;
    const entry = this.orders.entry(unit.id);
    const planned = this.orders.planned(unit.id);
    return {
      ...unit,
      square: entry.square ?? planned?.path?.at(-1) ?? unit.square,
      facing:
        /** @type {Unit["facing"] | undefined} */ (entry.facing) ?? planned?.facing ?? unit.facing,
      ...(planned && { commander: planned.commander, stands: planned.stands }),
    };
  }

  /** @param {Unit} unit */
  #inWords(unit) {
    const army = this.#battle?.armies.find(({ side }) => side === unit.side);
    return `${army?.name} ${labelOf(unit)}: ${unit.troops.name}, ${whereabouts(unit)}${unit.commander ? `, with ${army?.commander}` : ""}. ${profileInWords(unit)}.`;
  }

  /**
   * @param {Unit} unit
   * @param {string} square
   */
  #ghost(unit, square) {
    return svg(
      "g",
      { class: `unit ghost ${unit.side}`, transform: `translate(${centreOf(square)}) scale(0.7)` },
      svg("title", {}, this.#inWords(unit)),
      drawCounter(unit),
      svg("text", { class: "toll", x: 28, y: 0 }, "?"),
    );
  }

  /**
   * @param {Unit} unit
   * @param {number} index
   * @param {Unit[]} units
   */
  #drawUnit(unit, index, units) {
    const counter = this.#counters[index];
    counter.setAttribute("class", unit.square ? "slide" : "slide gone");
    if (!unit.square) return void counter.firstElementChild?.removeAttribute("tabindex");
    const picker = this.orders;
    const picking = this.#scene.prompt !== null;
    const own = unit.side === this.#scene.side;
    const press = () => {
      if (picking && own) return picker.select(unit.id);
      const openings = picker.planned(picker.selected)?.openings;
      if (picking && openings?.some(({ target }) => target === unit.id))
        return picker.pickEnemy(unit.id);
      this.#examined =
        this.#examined?.id === unit.id && this.#examined.side === unit.side ? undefined : unit;
      this.draw();
    };
    // Heavy guns start on one square.
    const under = units.slice(0, index).filter(({ square }) => square === unit.square).length;
    const [x, y] = centreOf(unit.square).map((middle) => middle + under * 7);
    counter.style.transform = `translate(${x}px, ${y}px)`;
    const kinds = [
      unit.side,
      unit.hidden && "in-hiding",
      picking && own && picker.selected === unit.id && "selected",
    ];
    fill(
      counter,
      svg(
        "g",
        {
          class: `unit ${kinds.filter(Boolean).join(" ")}`,
          "data-key": `${unit.side}-${unit.id}`,
          ...pressable(this.#inWords(unit), press, `${capitalised(unit.side)} ${labelOf(unit)}`),
        },
        svg("title", {}, this.#inWords(unit)),
        drawCounter(unit),
      ),
    );
  }
}
