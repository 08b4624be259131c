import { capitalised, h } from "./dom.js";
import { hasOwnArmies } from "./own-armies.js";
import { copyBox } from "./widgets.js";

/** @import {ScenarioEntry, View} from "../../protocol/schema.js" */
/** @import {Scenario, Terms} from "./types.js" */

/**
 * @param {ScenarioEntry} scenario
 * @param {string} side
 */
export function sideName(scenario, side) {
  return scenario.side_details.find(({ id }) => id === side)?.name ?? side;
}

/**
 * The side that the viewer plays for, which neither an umpire nor a spectator has.
 * @param {View} view
 */
export function ownSide(view) {
  return view.umpiring ? null : view.side;
}

/** @param {View} view */
export function opponentOf(view) {
  return ownSide(view)
    ? Object.entries(view.players).find(([side]) => side !== view.side)?.[1]
    : undefined;
}

/**
 * To open a sentence. Where teams are about, its commander may not be the one who has acted.
 * @param {ScenarioEntry} scenario
 * @param {View} view
 */
export function enemyInWords(scenario, view) {
  return view.umpire || view.team
    ? `The ${sideName(scenario, scenario.sides.find((side) => side !== view.side) ?? "")} side`
    : capitalised(opponentOf(view)?.name ?? "");
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/**
 * A time in the reader's own zone and manner.
 * @param {string} time
 */
export function localTime(time) {
  return new Date(time).toLocaleString([], {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

/** @param {string} time */
export function localDay(time) {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString([], { day: "numeric", month: "short", year });
}

/**
 * The one side with a campaign to plan, if the options make it a solo game.
 * @param {ScenarioEntry} scenario
 * @param {Terms} terms
 */
export function soloSide(scenario, { options }) {
  const chosen = scenario.options.map(({ id, choices }) =>
    choices?.find((each) => each.id === options[id]),
  );
  return chosen.find((choice) => choice?.solo)?.solo;
}

/** @param {View} view */
export function isYourTurn(view) {
  return view.awaited === true;
}

/**
 * @param {ScenarioEntry} scenario
 * @param {View} view
 */
export function stateOfPlay(scenario, view) {
  if (view.status === "suspended") return "Set aside";
  if (view.status === "inviting" && view.declined?.length)
    return `${listed(view.declined)} will not play`;
  if (view.status === "inviting")
    return `Waiting for ${view.kept_for ? `${view.kept_for} to accept` : view.umpiring ? "the players" : "an opponent"}`;
  if (view.outcome) {
    const { winner } = view.outcome;
    if (winner === null) return "Drawn";
    if (!ownSide(view)) return `${sideName(scenario, winner)} victory`;
    return winner === view.side ? "You won" : "You lost";
  }
  if (isYourTurn(view)) return "Your turn";
  if (view.waiting_for.length === 0) return "Waiting for the computer";
  const names = view.waiting_for.map((side) => {
    const player = view.players[side];
    return side === view.side ? "your team" : player?.computer ? "the computer" : player?.name;
  });
  return `Waiting for ${names.join(" and ")}`;
}

/** How the id of a club's own campaign begins. */
const uploaded = "c-";

const armiesKnown = {
  to_all: "This campaign’s file is public, so either player can look up both armies.",
  to_maker: "Whoever made this game has the campaign’s file, and so can look up both armies.",
  from_last_game: "Both players have seen both armies, in the game before this one.",
  from_another_game:
    "Another game of this campaign has finished, so its players have seen both armies.",
  shared:
    "A link to another game of this campaign has been given out, so others may have seen the armies.",
};

/**
 * Whether the game is of a campaign whose armies are in a file that not everybody can read.
 * @param {Scenario} scenario
 * @param {Terms} terms
 */
export function hasPrivateArmies(scenario, terms) {
  return scenario.id.startsWith(uploaded) && terms.armies_known !== "to_all";
}

/**
 * It is no option of the rules, but is chosen and shown with them.
 * @type {Scenario["options"][number]}
 */
export const levelOption = {
  id: "level",
  label: "The computer",
  default: "normal",
  choices: [
    {
      id: "easy",
      solo: null,
      label: "Easy",
      help: "It plays by rules of thumb, and often dithers.",
    },
    {
      id: "normal",
      solo: null,
      label: "Normal",
      help: "It thinks each order out, and mixes its plans.",
    },
    { id: "strong", solo: null, label: "Strong", help: "It thinks harder, for up to a second." },
  ],
};

/**
 * The options that a game was made with.
 * @param {Scenario} scenario
 * @param {Terms} terms
 */
export function termsList(scenario, terms) {
  const rows = [levelOption, ...scenario.options].flatMap((spec) => {
    const value = spec === levelOption ? (terms.level ?? undefined) : terms.options[spec.id];
    if (value === undefined) return [];
    const choice = spec.choices?.find(({ id }) => id === value);
    return [
      h("dt", {}, spec.group ? `${spec.group}: ${spec.label}` : spec.label),
      h("dd", {}, h("strong", {}, choice?.label ?? value), choice?.help && `. ${choice.help}`),
    ];
  });
  const practice = terms.seed !== null && [
    h("dt", {}, "Practice game"),
    h(
      "dd",
      {},
      `Its dice follow from the seed “${terms.seed}”, so either player could work them out.`,
    ),
  ];
  const older = scenario.rules_version < scenario.newest_rules_version && [
    h("dt", {}, "Rules"),
    h(
      "dd",
      {},
      h("strong", {}, `Version ${scenario.rules_version}`),
      ". There is a newer one, but a game keeps the rules that it was made with.",
    ),
  ];
  const known = terms.armies_known && [
    h("dt", {}, "The armies"),
    h("dd", {}, armiesKnown[terms.armies_known]),
  ];
  const umpire = terms.umpire && [
    h("dt", {}, "Umpire"),
    h(
      "dd",
      {},
      h("strong", {}, terms.umpire),
      " sees everything, with your sealed orders and your team’s chat, and has the last word. The game’s record shows each of the umpire’s acts.",
    ),
  ];
  const onShow = terms.listed && [
    h("dt", {}, "Club game"),
    h(
      "dd",
      {},
      "It is on the club’s page, with the players’ names and the result.",
      !hasPrivateArmies(scenario, terms) &&
        " Anybody there can watch what is public, and see it all after the end.",
    ),
  ];
  const changed = hasOwnArmies(terms) && [
    h("dt", {}, "The armies"),
    h("dd", {}, "The host has changed the armies from the printed ones."),
  ];
  return h("dl", { class: "terms" }, changed, onShow, umpire, rows, known, practice, older);
}

/** @param {Terms} terms */
export function recordFileName({ scenario, game }) {
  return `${scenario}-${game}.json`;
}

/** @param {Terms} terms */
function verifyCommand(terms) {
  const definition = terms.definition_hash ? ` --definition-hash ${terms.definition_hash}` : "";
  return `sealed-orders verify ${recordFileName(terms)} --key ${terms.key} --commitment ${terms.commitment}${definition}`;
}

/** @param {Terms} terms */
export function diceProof(terms) {
  return [
    h(
      "p",
      {},
      "The server fixed its secret for the dice when the game was made, and both players’ " +
        "browsers add to it. Keep this command. After the game, download the record, and the " +
        "command checks it roll by roll.",
    ),
    copyBox("Command that checks the record", verifyCommand(terms)),
    h(
      "dl",
      { class: "terms" },
      h("dt", {}, "Commitment"),
      h("dd", {}, h("code", {}, terms.commitment)),
      h("dt", {}, "Signing key"),
      h("dd", {}, h("code", {}, terms.key)),
      terms.definition_hash && [
        h("dt", {}, "Hash of the campaign"),
        h("dd", {}, h("code", {}, terms.definition_hash)),
      ],
    ),
  ];
}
