import { hint } from "./board-parts.js";
import { button, fill, h, keepingFocus } from "../kit/dom.js";
import { sideName } from "../kit/words.js";

/** @import {Children} from "../kit/dom.js" */
/** @import {Board, Scene} from "./contract.js" */
/** @import {Scenario} from "../kit/types.js" */

/**
 * @typedef {{place: string, phase: string, turn: number, winner: string | null}} AnyBattle
 * @typedef {Pick<Board, "adopt" | "text" | "picks" | "restore" | "previewed">} Orders
 * @typedef {Pick<Board, "element" | "key" | "hints"> & {orders?: Orders, controls?: () => Children}} Half
 * @typedef {"previous" | "campaign" | "battle"} Pane
 */

/**
 * @template {AnyBattle} Battle
 * @typedef {object} Battles
 * @property {Battle | null} battle The one in hand.
 * @property {Battle | null} previous One that has just ended.
 * @property {number} number That of the battle in hand, or of the next.
 * @property {boolean} [noMap]
 */

/**
 * The campaign's half of a board. It has `orders` and `controls` if any are given between battles.
 * @template {AnyBattle} Battle
 * @typedef {Half & {show: (scene: Scene) => Battles<Battle>}} Campaign
 */

/**
 * The battle's half. `brief` gives it the battle in hand, and `show` the one to draw.
 * @template {AnyBattle} Battle
 * @typedef {object} Arena
 * @property {string} title
 * @property {(battle: Battle | null, scene: Scene) => void} brief
 * @property {(battle: Battle, key: string, scene: Scene) => void} show
 * @property {(diagram: unknown) => Element} diagram
 */

const lookingBack = "The board shows the last battle. These orders are for what comes next.";

/**
 * @param {Scenario} scenario
 * @param {Scene} scene
 * @param {Battles<AnyBattle>} battles
 * @param {string} title
 * @param {Pane} pane
 * @param {(pane: Pane) => void} turnTo
 */
function drawBar(scenario, scene, { battle, previous }, title, pane, turnTo) {
  /** @type {(label: string, own: Pane) => HTMLElement} */
  const tab = (label, own) =>
    button(label, () => turnTo(own), { "aria-pressed": pane === own, "data-key": `pane-${own}` });
  const ended =
    pane === "previous" ? previous : pane === "battle" && battle?.phase === "over" && battle;
  const goesOn = battle !== null || scene.prompt !== null || scene.sealed;
  const next =
    pane === "previous"
      ? goesOn && "campaign"
      : pane === "campaign" && battle?.turn === 0 && "battle";
  return [
    h(
      "div",
      { class: "panes" },
      previous && tab("Last battle", "previous"),
      tab("Campaign", "campaign"),
      battle && tab(title, "battle"),
    ),
    ended &&
      h(
        "strong",
        { class: "verdict" },
        ended.winner ? `${sideName(scenario, ended.winner)} victory` : "Undecided",
      ),
    next &&
      button(next === "battle" ? "To battle →" : "Onward →", () => turnTo(next), {
        class: "primary",
        "data-key": "onward",
      }),
  ];
}

/** @type {(old: Battles<AnyBattle>, now: Battles<AnyBattle>, shown: Pane) => Pane} */
function paneAfter(old, { battle, previous, number, noMap }, shown) {
  const isSame = number === old.number && battle?.phase === old.battle?.phase;
  if (isSame && (shown !== "previous" || previous)) return shown;
  if (previous && number === old.number + 1 && old.battle) return "previous";
  return battle && (battle.turn > 0 || noMap) ? "battle" : "campaign";
}

/**
 * A board of three panes, which it leads the player through: the end of the last battle, the
 * campaign, and the field of the next. The campaign calls `touched` when its own order changes.
 * @template {AnyBattle} Battle
 * @param {Scenario} scenario
 * @param {Campaign<Battle>} campaign
 * @param {(touched: (edited: boolean) => void) => Half & Arena<Battle>} createArena
 * @param {() => void} picked
 * @returns {Board & {touched: () => void}}
 */
export function createCampaignPanes(scenario, campaign, createArena, picked) {
  /** @type {Scene} */
  let scene = { board: null, side: null, prompt: null, sealed: false };
  /** @type {Battles<Battle>} */
  let battles = { battle: null, previous: null, number: -1 };
  /** @type {Pane} */
  let pane = "campaign";
  const bar = h("div", { class: "pane-bar" });
  const controls = h("div", { class: "controls" });
  const arena = createArena((edited) => {
    turnTo("battle");
    if (edited) picked();
  });
  const inHand = () => (battles.battle ? arena : campaign);

  /** @param {Pane} wanted */
  function turnTo(wanted) {
    pane = wanted;
    draw();
  }

  function draw() {
    const { battle, previous, number } = battles;
    campaign.element.hidden = pane !== "campaign";
    arena.element.hidden = pane === "campaign";
    bar.hidden = Boolean(battles.noMap) || (!battle && !previous);
    arena.brief(battle, scene);
    if (pane === "previous" && previous)
      arena.show(previous, String(number - 1), { ...scene, prompt: null, sealed: false });
    else if (battle) arena.show(battle, String(number), scene);
    keepingFocus(() => {
      fill(bar, drawBar(scenario, scene, battles, arena.title, pane, turnTo));
      const ahead = pane === "previous" && hint(lookingBack);
      fill(controls, scene.prompt && ahead, scene.prompt && inHand().controls?.());
    });
  }

  return {
    element: h("div", { class: "board campaign-panes" }, bar, campaign.element, arena.element),
    controls,
    show(next) {
      const old = battles;
      scene = next;
      battles = campaign.show(next);
      pane = paneAfter(old, battles, pane);
      draw();
    },
    adopt(commands, plan) {
      for (const half of [arena, campaign]) {
        if (half === inHand()) half.orders?.adopt(commands, plan);
        else half.orders?.adopt([]);
      }
      if (commands.length > 0 && pane === "previous") pane = battles.battle ? "battle" : "campaign";
      draw();
    },
    previewed(plan) {
      arena.orders?.previewed?.(plan);
      draw();
    },
    touched() {
      turnTo("campaign");
      picked();
    },
    text: () => inHand().orders?.text() ?? "",
    picks: () => inHand().orders?.picks(),
    restore(picks) {
      inHand().orders?.restore(picks);
      turnTo(battles.battle ? "battle" : "campaign");
    },
    key: () =>
      pane === "campaign"
        ? [...campaign.key(), ...arena.key()]
        : [...arena.key(), ...(battles.noMap ? [] : campaign.key())],
    hints: () => inHand().hints(),
    diagram: (diagram) => arena.diagram(diagram),
  };
}
