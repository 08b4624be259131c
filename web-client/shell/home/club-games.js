// The two ways to begin a game from the club's page: a challenge, and a pairing.

import { call, deliver, fetchScenario, randomText, reasonOf } from "../kit/api.js";
import { button, fill, h } from "../kit/dom.js";
import { keptPassphrase } from "../player/memory.js";
import { optionsForm } from "../kit/options-form.js";
import { keyToCampaign } from "../player/player.js";
import { callButton, complaintBox, linkBox, openDialog } from "../kit/widgets.js";
import { listed, sideName } from "../kit/words.js";

/** @import {Club, Home, Paired} from "../../protocol/schema.js" */
/** @import {Scenario} from "../kit/types.js" */

/**
 * With the tag that tells namesakes apart.
 * @param {{name: string, tag?: string}} member
 */
export function nameOf({ name, tag }) {
  return tag ? `${name} (${tag})` : name;
}

/**
 * The player's own campaigns, and then the server's games.
 * @param {Home | null} home
 * @returns {Promise<{id: string, title: string}[]>}
 */
async function gamesOnOffer(home) {
  const { scenarios } = await call("GET", "scenarios");
  return [
    ...(home?.campaigns ?? []).map(({ scenario, title }) => ({ id: scenario, title })),
    ...scenarios,
  ];
}

/** @param {Home | null} home */
export async function openChallenge(home) {
  const buttons = (await gamesOnOffer(home)).map(({ id, title }) =>
    callButton(title, async () => {
      await keyToCampaign(id);
      location.hash = `#/new/${id}/club`;
    }),
  );
  openDialog("A challenge at which game?", h("div", { class: "menu" }, buttons));
}

/**
 * @param {string} label
 * @param {HTMLSelectElement} select
 */
function labelled(label, select) {
  select.id = `field-${randomText()}`;
  return h("div", { class: "option" }, h("label", { for: select.id }, label), select);
}

/**
 * @param {Scenario} scenario
 * @param {Paired} paired
 * @param {string[]} names Of the members who were paired.
 */
async function pairingMade(scenario, { invites }, names) {
  const links = Object.entries(invites).map(async ([side, invite]) =>
    h(
      "div",
      {},
      h("h3", {}, `Send this to whoever plays the ${sideName(scenario, side)} side`),
      await linkBox(`${sideName(scenario, side)} invite`, `#/join/${invite}`),
    ),
  );
  return h(
    "div",
    { role: "status" },
    h(
      "p",
      {},
      names.length > 0 && `${listed(names)} will find it on the front page. `,
      "The game begins when both have accepted. Until then it is under Pairings, which says if one declines.",
    ),
    await Promise.all(links),
  );
}

/**
 * The organiser takes no seat, and sees no more than a spectator.
 * @param {Club} club
 * @param {Home | null} home
 */
export async function openPairing({ members }, home) {
  const game = h(
    "select",
    { onchange: () => show().catch((error) => fill(complaint, reasonOf(error))) },
    (await gamesOnOffer(home)).map(({ id, title }) => h("option", { value: id }, title)),
  );
  const players = [0, 1].map((at) =>
    h(
      "select",
      {},
      members.map((member, index) =>
        h("option", { value: member.id, selected: index === at }, nameOf(member)),
      ),
      h("option", { value: "", selected: at >= members.length }, "Somebody else, by an invite"),
    ),
  );
  const terms = h("div");
  const complaint = complaintBox();
  const show = async () => {
    const scenario = await fetchScenario(game.value);
    if (scenario.id !== game.value) return;
    const options = optionsForm(scenario.options, true);
    options.choose("suggestions", "off");
    const claim = randomText();
    const pair = async () => {
      options.check();
      const chosen = scenario.sides
        .map((side, at) => [side, players[at].value])
        .filter(([, id]) => id);
      const request = {
        scenario: scenario.id,
        players: Object.fromEntries(chosen),
        options: options.chosen(),
        campaign_key: await keyToCampaign(scenario.id),
        claim,
      };
      const paired = await deliver("club/pairings", request, keptPassphrase());
      const names = members
        .filter(({ id }) => players.some(({ value }) => value === id))
        .map(nameOf);
      fill(
        body,
        await pairingMade(scenario, paired, names),
        button("Done", () => dialog.close()),
      );
    };
    fill(
      terms,
      h(
        "div",
        { class: "options" },
        scenario.sides.map((side, at) =>
          labelled(`The ${sideName(scenario, side)} side`, players[at]),
        ),
      ),
      h("details", {}, h("summary", {}, "Options"), options.element),
      complaint,
      callButton("Pair them", pair, { class: "primary" }, complaint),
    );
  };
  await show();
  const body = h(
    "div",
    {},
    h("p", {}, "You take no seat, and see no more than a spectator."),
    h("div", { class: "options" }, labelled("The game", game)),
    terms,
  );
  const dialog = openDialog("Pair two players", body);
}
