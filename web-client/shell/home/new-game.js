import { deliver, fetchScenario, fetchServer, randomText } from "../kit/api.js";
import { fill, h } from "../kit/dom.js";
import {
  keepNewSeat,
  keepPassphrase,
  keptArmies,
  keptCampaign,
  keptPassphrase,
} from "../player/memory.js";
import { nameField } from "../player/newcomer.js";
import { optionsForm, tickBox } from "../kit/options-form.js";
import { rulebookButton } from "../kit/rulebook.js";
import { sharingChoice } from "../player/sitting-together.js";
import { callButton, complaintBox, plainPage } from "../kit/widgets.js";
import { levelOption } from "../kit/words.js";

/** @import {Page, Scenario} from "../kit/types.js" */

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
    "Anybody there can take the other seat. With suggestions off, it counts in the standings.";
  return {
    element: tickBox(box, `List it at ${club}`, help),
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
  /** @type {ReturnType<typeof import("../../editor/pages/own-armies.js").fillOwnArmies> | undefined} */
  let table;
  const load = () =>
    (table ??= import("../../editor/pages/own-armies.js").then(({ fillOwnArmies }) =>
      fillOwnArmies(element, scenario, changed),
    ));
  element.addEventListener("toggle", load);
  if (keptArmies(scenario.id)) await load();
  return { element, definition: async () => (await table)?.() };
}

/**
 * @param {string} against
 * @param {boolean} isTogether
 */
function whatFollows(against, isTogether) {
  if (against === "computer") return "and the computer takes the other";
  if (against === "club") return "and the challenge goes up";
  return isTogether ? "and your friend takes the other" : "then invite a friend";
}

/**
 * @param {Scenario} scenario
 * @param {(side: string) => Promise<void>} start
 * @param {HTMLElement} complaint
 */
function seatChoices(scenario, start, complaint) {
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
  const umpiring = h(
    "p",
    { class: "invitation" },
    h(
      "span",
      {},
      "Running it for others? You invite both sides, see everything, and have the last word.",
    ),
    callButton("Be the umpire", () => start("umpire"), {}, complaint),
  );
  return { sides, umpiring };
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
  const heading = h("h2");
  const sharing = against ? null : sharingChoice(() => entitle());
  const entitle = () => {
    fill(heading, `Choose your side, ${whatFollows(against, Boolean(sharing?.isChosen()))}`);
    umpiring.hidden = againstComputer || Boolean(sharing?.isChosen());
  };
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
    const create = async () => {
      const seated = await deliver("games", { ...request, ...proofs, ...own });
      keepPassphrase(passphrase.value);
      return { ...seated, title: scenario.title, name: request.name };
    };
    if (sharing?.isChosen()) await sharing.begin(request.name, create);
    else location.hash = keepNewSeat(await create());
  };
  const { sides, umpiring } = seatChoices(scenario, start, complaint);
  entitle();
  return {
    element: plainPage(
      scenario.title,
      h("p", { class: "lede" }, scenario.summary),
      name.element,
      sharing?.element,
      server.passphrase && h("label", { class: "name" }, "The host’s passphrase", passphrase),
      listing && listing.element,
      options.element,
      armies?.element,
      heading,
      complaint,
      h("div", { class: "sides" }, sides),
      umpiring,
      h("div", { class: "row" }, rulebookButton(scenario)),
    ),
  };
}
