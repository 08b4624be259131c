import { hintsThatApply, keyEntry } from "../../shell/board-kit/board-parts.js";
import { svg } from "../../shell/kit/dom.js";
import { arrow, milestone } from "./arrows.js";
import { battlements, faceDown, faceUp, remembered, tag } from "./counters.js";
import { brokenBridge, earthworks, swords } from "./places.js";
import { paint } from "./shapes.js";
import { isCutOff } from "./stacks.js";

/** @import {Children} from "../../shell/kit/dom.js" */
/** @import {KeyEntry} from "../../shell/board-kit/contract.js" */
/** @import {Kind, Situation} from "../../protocol/campaign.js" */
/** @import {Chart} from "./chart.js" */
/** @import {Picker} from "./picker.js" */

/** @type {Record<Kind, string>} */
const kindsInWords = {
  infantry: "Infantry, and its strength. A pile shows its total.",
  cavalry: "Cavalry.",
  artillery: "Artillery.",
  ship: "A ship.",
  leader: "A leader.",
  decoy: "A decoy. To the enemy it looks like any other counter.",
};

/**
 * @param {Chart} chart
 * @param {Situation} board
 * @param {string} side
 * @returns {KeyEntry[]}
 */
export function drawKey(chart, board, side) {
  const { sides, places, fog } = chart.data;
  const enemy = (sides[0].id === side ? sides[1] : sides[0]).id;
  const colour = paint(chart.side(side).pen);
  /** @type {(words: string, ...shapes: Children[]) => KeyEntry} */
  const entry = (words, ...shapes) => keyEntry("campaign", 92, words, ...shapes);
  const kinds = /** @type {Kind[]} */ (Object.keys(kindsInWords)).filter(
    (kind) =>
      kind === "infantry" ||
      [...board.counters, ...board.coming].some((each) => each.kind === kind),
  );
  /** @param {string} d */
  const sign = (d) => svg("path", { d, fill: colour, stroke: "#4a3a28" });
  return [
    ...kinds.map((kind) =>
      entry(
        kindsInWords[kind],
        faceUp(chart, [
          { side, kind, name: "", strength: kind === "leader" || kind === "decoy" ? 0 : 24 },
        ]),
      ),
    ),
    fog !== "open" &&
      entry(
        "Enemy counters in sight, face down. A scout adds their rough strength, which is 0 for decoys and leaders.",
        faceDown(chart, { side: enemy, count: 3, strength: null }),
      ),
    fog === "double_blind" &&
      entry(
        "Where the enemy was last seen.",
        remembered(chart, { side: enemy, count: 3, turn: 2 }),
      ),
    chart.data.cells.some(({ shapes }) => shapes.length > 1) &&
      entry(
        "Ground that nobody can enter.",
        svg("path", { d: "M-30 -30L30 30M30 -30L-30 30", stroke: "#4a3a28", "stroke-width": 5 }),
      ),
    fog === "double_blind" &&
      entry(
        "Country that you cannot see into.",
        svg("rect", { class: "haze", x: -40, y: -30, width: 80, height: 60 }),
      ),
    entry(
      "A place, ringed in its owner’s colour, with its victory points. Tap one to read about it.",
      svg("circle", { r: 22, fill: "none", stroke: colour, "stroke-width": 6 }),
      svg("text", { y: 10, "font-size": 28, "font-weight": "bold" }, 2),
    ),
    sides.some(({ capital }) => capital) &&
      entry("A capital.", sign("M0 -30L7 -10H29L11 4L18 25L0 12L-18 25L-11 4L-29 -10H-7Z")),
    sides.some(({ depots }) => depots.length > 0) && entry("A depot.", sign("M0 -24L24 18H-24Z")),
    places.some(({ works }) => works > 0) &&
      entry(
        "Works, which help their owner in battle.",
        svg("path", {
          class: "paper-fill",
          d: "M0 -36L13 -17L34 -11L20 7L21 29L0 21L-21 29L-20 7L-34 -11L-13 -17Z",
        }),
      ),
    entry(
      "A march, and the turn in which it arrives. A route costs 1 unless it says more.",
      arrow(
        [
          { x: -40, y: 14 },
          { x: 26, y: 14 },
        ],
        colour,
        "planned",
      ),
      milestone({ x: 0, y: -20 }, 3, true),
    ),
    entry("A contact, or in the winner’s colour a battle.", swords("#9c1f1b")),
    Object.hasOwn(board.supplied, side) &&
      entry(
        "Troops that are out of supply. Press Supply to see in green the places that are in it.",
        svg("g", { transform: "scale(2) translate(29 24)" }, tag("!", "hungry")),
      ),
    ...keyToTheWar(chart, board).map(([words, shape]) => entry(words, shape)),
  ].filter((each) => each !== false);
}

/**
 * @param {Chart} chart
 * @param {Situation} board
 */
function keyToTheWar({ data }, board) {
  /** @type {(offset: string, shape: Element) => Element} */
  const enlarged = (offset, shape) =>
    svg("g", { transform: `scale(2) translate(${offset})` }, shape);
  const hasRations = board.counters.some(({ rations }) => rations !== undefined);
  const isDug = Object.entries(board.works ?? {}).some(
    ([id, level]) => level > (data.places.find((each) => each.id === id)?.works ?? 0),
  );
  /** @type {[unknown, string, Element][]} */
  const all = [
    [
      hasRations,
      "The turns of food that a stack has left. It is orange out of supply.",
      enlarged("29 24", tag(3, "rations")),
    ],
    [
      data.forced_march,
      "Tired troops, who are a grade worse until they rest.",
      enlarged("29 -20", tag("z", "tired")),
    ],
    [
      data.places.some(({ fort }) => fort),
      "A stack inside a fort.",
      svg("g", { transform: "translate(0 -26)" }, battlements()),
    ],
    [isDug, "Works that have been dug.", earthworks(1)],
    [data.routes.some(({ bridge }) => bridge), "A bridge that is down.", brokenBridge()],
  ];
  return all
    .filter(([applies]) => applies)
    .map(([, words, shape]) => /** @type {const} */ ([words, shape]));
}

/**
 * @param {Chart} chart
 * @param {Picker} picker
 */
export function hintsFor(chart, { board, lines }) {
  return hintsThatApply("campaign", {
    supply:
      board.counters.some((counter) => isCutOff(board, counter)) &&
      `${
        board.counters.some(({ rations }) => rations !== undefined)
          ? "Troops with an orange tag are out of supply. It shows their turns of food, and ! once they are hungry"
          : `Troops marked ! are out of supply${chart.data.attrition > 0 ? ", and lose strength each turn" : ""}`
      }. Press Supply to see how far your lines reach.`,
    sailing:
      board.stage === "marches" &&
      board.counters.some(({ carries }) => carries) &&
      "Troops go by water if you send them together with ships that can carry them.",
    carrying:
      board.stage === "marches" &&
      (board.marches.length > 0 || lines.some(({ verb }) => verb === "move")) &&
      "A march carries on by itself until it arrives. You can order as many stacks as you like before you seal.",
    sighting:
      board.stage === "marches" &&
      board.enemy.length > 0 &&
      "You see how many counters the enemy has, but some may be decoys. Both sides march at once, so he may be gone when you arrive.",
  });
}
