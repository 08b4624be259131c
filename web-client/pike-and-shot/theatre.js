import { button, fill, h, keepingFocus } from "../shell/dom.js";
import { drawDiagram, Field } from "./field.js";

/** @import {Children} from "../shell/dom.js" */
/** @import {Board, Scene, Command} from "../shell/types.js" */
/** @import {Battle, Plan} from "./types.js" */

/**
 * A campaign's own half of its board.
 * @typedef {object} Campaign
 * @property {HTMLElement} element
 * @property {Map<string, string>} notes On each troop type, by its name.
 * @property {(scene: Scene) => Battles} show
 * @property {{controls: () => Children, adopt: (commands: Command[]) => void, text: () => string}} [orders] For those given between battles.
 *
 * @typedef {"previous" | "campaign" | "battle"} Pane
 *
 * @typedef {object} Battles
 * @property {Battle | null} battle The one in hand.
 * @property {Battle | null} previous One that has just ended.
 * @property {number} number That of the battle in hand, or of the next.
 * @property {boolean} [noMap]
 */

/**
 * A board of three panes, which it leads the player through: the end of the last battle, the
 * campaign, and the field of the next.
 * @param {Campaign} campaign
 * @param {() => void} picked
 * @returns {Board & {touched: () => void}} The campaign calls `touched` when its own order changes.
 */
export function createTheatre(campaign, picked) {
  /** @type {Scene} */
  let scene = { board: null, side: null, prompt: null, sealed: false };
  /** @type {Battles} */
  let battles = { battle: null, previous: null, number: -1 };
  /** @type {Pane} */
  let pane = "campaign";
  const bar = h("div", { class: "pane-bar" });
  const controls = h("div", { class: "controls" });
  const field = new Field(campaign.notes, (edited) => {
    turnTo("battle");
    if (edited) picked();
  });

  /** @param {Pane} wanted */
  function turnTo(wanted) {
    pane = wanted;
    draw();
  }

  function drawBar() {
    const { battle, previous } = battles;
    /** @type {(label: string, own: Pane) => HTMLElement} */
    const tab = (label, own) =>
      button(label, () => turnTo(own), { "aria-pressed": pane === own, "data-key": `pane-${own}` });
    const ended =
      pane === "previous" ? previous : pane === "battle" && battle?.phase === "over" && battle;
    const victor = ended && ended.armies.find(({ side }) => side === ended.winner);
    const next =
      pane === "previous"
        ? "campaign"
        : pane === "campaign" && battle?.phase === "set_up" && "battle";
    return [
      h(
        "div",
        { class: "panes" },
        previous && tab("Last battle", "previous"),
        tab("Campaign", "campaign"),
        battle && tab("Battlefield", "battle"),
      ),
      ended && h("strong", { class: "verdict" }, victor ? `${victor.name} victory` : "Undecided"),
      next &&
        button(next === "battle" ? `To ${battle?.place} →` : "March on →", () => turnTo(next), {
          class: "primary",
          "data-key": "onward",
        }),
    ];
  }

  function draw() {
    const { battle, previous, number } = battles;
    campaign.element.hidden = pane !== "campaign";
    field.element.hidden = pane === "campaign";
    bar.hidden = Boolean(battles.noMap) || (!battle && !previous);
    field.picker.prompt = battle && scene.prompt;
    if (pane === "previous" && previous)
      field.show(previous, String(number - 1), { ...scene, prompt: null, sealed: false });
    else if (battle) field.show(battle, String(number), scene);
    keepingFocus(() => {
      fill(bar, drawBar());
      fill(
        controls,
        scene.prompt && (battle ? field.controls(battle) : campaign.orders?.controls()),
      );
    });
  }

  return {
    element: h("div", { class: "board theatre" }, bar, campaign.element, field.element),
    controls,
    show(next) {
      const old = battles;
      scene = next;
      battles = campaign.show(next);
      const { battle, previous, number } = battles;
      if (
        number !== old.number ||
        battle?.phase !== old.battle?.phase ||
        (pane === "previous" && !previous)
      ) {
        const begun = battle && (battle.phase !== "set_up" || battles.noMap);
        pane =
          previous && number === old.number + 1 && old.battle
            ? "previous"
            : begun
              ? "battle"
              : "campaign";
      }
      draw();
    },
    adopt(commands) {
      field.picker.adopt(battles.battle ? commands : []);
      campaign.orders?.adopt(battles.battle ? [] : commands);
      if (commands.length > 0 && pane === "previous") pane = battles.battle ? "battle" : "campaign";
      draw();
    },
    previewed(plan) {
      field.picker.plan = /** @type {Plan | null} */ (plan);
      draw();
    },
    touched() {
      turnTo("campaign");
      picked();
    },
    text: () => (battles.battle ? field.picker.text() : (campaign.orders?.text() ?? "")),
    diagram: drawDiagram,
  };
}
