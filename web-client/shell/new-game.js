import {
  call,
  deliver,
  fetchScenario,
  fetchScenarioOf,
  fetchServer,
  isRefused,
  randomText,
} from "./api.js";
import { h } from "./dom.js";
import {
  keepName,
  keepNewSeat,
  keepPassphrase,
  keepSeat,
  keptArmies,
  keptCampaign,
  keptName,
  keptPassphrase,
  keptSeats,
} from "./memory.js";
import { optionsForm } from "./options-form.js";
import { rulebookButton } from "./rulebook.js";
import { callButton, complaintBox, plainPage } from "./widgets.js";
import { levelOption, diceProof, listed, sideName, termsList } from "./words.js";

/** @import {Page, Scenario} from "./types.js" */

/** @param {string} [fallback] The name of a player who gives none. */
function nameField(fallback) {
  const input = h("input", {
    value: keptName(),
    maxlength: 40,
    autocomplete: "nickname",
    placeholder: fallback,
  });
  const take = () => {
    const name = input.value.trim();
    keepName(name);
    if (name || fallback) return name || fallback;
    input.focus();
    throw new Error("Give a name for the others to know you by.");
  };
  return { element: h("label", { class: "name" }, "Your name", input), input, take };
}

/**
 * Whether the game goes on the club's page. It counts there only with suggestions off.
 * @param {string} club
 * @param {boolean} atFirst
 * @param {(option: string, value: string) => void} choose
 */
function listingChoice(club, atFirst, choose) {
  const changed = () => {
    history.replaceState({ ...history.state, listed: box.checked }, "");
    if (box.checked) choose("suggestions", "off");
  };
  const box = h("input", {
    type: "checkbox",
    checked: history.state?.listed ?? atFirst,
    onchange: changed,
  });
  if (history.state?.listed === undefined && atFirst) changed();
  const help =
    "Anybody there can take the other seat, or watch. With suggestions off, it counts in the standings.";
  return {
    element: h(
      "label",
      { class: "listing" },
      box,
      h("span", {}, h("strong", {}, `List it at ${club}`), h("small", {}, help)),
    ),
    isChosen: () => box.checked,
  };
}

/**
 * The army table, which is loaded only if it is opened or has been used.
 * @param {Scenario} scenario
 * @param {(inUse: boolean) => void} changed
 */
async function ownArmies(scenario, changed) {
  const element = h("details", { class: "own-armies" }, h("summary", {}, "Your own regiments"));
  /** @type {ReturnType<typeof import("../editor/own-armies.js").fillOwnArmies> | undefined} */
  let table;
  const load = () =>
    (table ??= import("../editor/own-armies.js").then(({ fillOwnArmies }) =>
      fillOwnArmies(element, scenario, changed),
    ));
  element.addEventListener("toggle", load);
  if (keptArmies(scenario.id)) await load();
  return { element, definition: async () => (await table)?.() };
}

/**
 * @param {string} id
 * @param {string} against "computer", "club" for an open challenge, or else a friend.
 * @returns {Promise<Page>}
 */
export async function newGamePage(id, against) {
  const againstComputer = against === "computer";
  const [scenario, server] = await Promise.all([fetchScenario(id), fetchServer()]);
  const passphrase = h("input", {
    value: keptPassphrase(),
    autocomplete: "off",
    autocapitalize: "none",
  });
  const name = nameField(againstComputer ? "Player" : undefined);
  const options = optionsForm(
    againstComputer ? [levelOption, ...scenario.options] : scenario.options,
    !againstComputer,
  );
  const armies = scenario.roster && (await ownArmies(scenario, options.leaveOutGroups));
  const listing =
    server.club &&
    !againstComputer &&
    listingChoice(server.club, against === "club", options.choose);
  const complaint = complaintBox();
  const claim = randomText();

  /** @param {string} side */
  const start = async (side) => {
    options.check();
    const opponent = againstComputer ? "computer" : "invite";
    const { [levelOption.id]: level, ...chosen } = options.chosen();
    const request = {
      level,
      scenario: id,
      side,
      name: name.take(),
      opponent,
      options: chosen,
      listed: listing ? listing.isChosen() : undefined,
    };
    const proofs = { entropy: randomText(), claim, passphrase: passphrase.value };
    const own = { campaign_key: keptCampaign(id)?.key, definition: await armies?.definition() };
    location.hash = keepNewSeat(await deliver("games", { ...request, ...proofs, ...own }));
    keepPassphrase(passphrase.value);
  };
  const sides = scenario.side_details.map((side) =>
    callButton(
      [
        h("strong", {}, `Command the ${side.name} side`),
        side.briefing && h("span", {}, side.briefing),
      ],
      () => start(side.id),
      { class: "side-card" },
      complaint,
    ),
  );
  return {
    element: plainPage(
      scenario.title,
      h("p", { class: "lede" }, scenario.summary),
      name.element,
      server.passphrase && h("label", { class: "name" }, "The host’s passphrase", passphrase),
      listing && listing.element,
      options.element,
      armies?.element,
      h(
        "h2",
        {},
        againstComputer
          ? "Choose your side, and the computer takes the other"
          : against === "club"
            ? "Choose your side, and the challenge goes up"
            : "Choose your side, then invite a friend",
      ),
      complaint,
      h("div", { class: "sides" }, sides),
      !againstComputer &&
        h(
          "p",
          { class: "invitation" },
          h(
            "span",
            {},
            "Running it for others? You invite both sides, see everything, and have the last word.",
          ),
          callButton("Be the umpire", () => start("umpire"), {}, complaint),
        ),
      h("div", { class: "row" }, rulebookButton(scenario)),
    ),
  };
}

/**
 * Opening an invite changes nothing: only the button joins.
 * @param {string} invite
 * @returns {Promise<Page>}
 */
export async function joinPage(invite) {
  /** @type {import("../protocol/schema.js").Invitation} */
  let invitation;
  try {
    invitation = await call("GET", "invite", { token: invite });
  } catch (error) {
    // People keep the invite and come back to it. If it seated this browser, it leads to the game.
    const seat = keptSeats().filter((kept) => kept.invite === invite)[0];
    if (!seat || !isRefused(error, "invite_used")) throw error;
    location.replace(keepSeat(seat));
    return { element: plainPage("Opening your game") };
  }
  const scenario = await fetchScenarioOf(invitation, invite);
  const { players, side, umpire, groups = [] } = invitation;
  const joinsTeam = invitation.role === "member";
  const host = joinsTeam ? players[side]?.name : (umpire ?? Object.values(players)[0]?.name);
  const post = joinsTeam ? "join" : invitation.under_way ? "take over" : "command";
  const name = nameField();
  const complaint = complaintBox();
  const claim = randomText();
  const join = callButton(
    "Take the seat",
    async () => {
      const seated = await deliver("join", {
        invite,
        name: name.take(),
        entropy: randomText(),
        claim,
      });
      location.replace(keepNewSeat({ ...seated, invite }));
    },
    { class: "primary" },
    complaint,
  );
  name.input.addEventListener("keydown", (event) => event.key === "Enter" && join.click());
  const ownGame = keptSeats().some(({ game }) => game === invitation.game);
  return {
    element: plainPage(
      scenario.title,
      h(
        "p",
        { class: "lede" },
        host && !invitation.paired ? [h("bdi", {}, host), " invites you"] : "You have been paired,",
        ` to ${post} the ${sideName(scenario, side)} side`,
        groups.length > 0 && `, and command ${listed(groups)}`,
        invitation.under_way ? ". The game has begun." : ".",
      ),
      invitation.paired &&
        h(
          "p",
          { class: "hint" },
          "To decline a pairing, use the ⋯ beside it in your list of games.",
        ),
      ownGame &&
        h(
          "p",
          { class: "notice" },
          joinsTeam || umpire
            ? "This browser has a seat in this game already. Send the invite on, unless you mean to take another."
            : "This is your own invite. Send it to your opponent, unless you mean to play both sides.",
        ),
      h("p", {}, scenario.side_details.find(({ id }) => id === side)?.briefing),
      termsList(scenario, invitation),
      h("details", {}, h("summary", {}, "How you can check the dice"), diceProof(invitation)),
      name.element,
      complaint,
      h("div", { class: "row" }, join, rulebookButton(scenario)),
    ),
  };
}
