// A side's people: the card that says who has sealed, and the dialog in which they are chosen.

import { call, noLines } from "../kit/api.js";
import { button, capitalised, fill, h } from "../kit/dom.js";
import { callButton, complaintBox, confirmFirst, linkBox, openDialog } from "../kit/widgets.js";
import { listed } from "../kit/words.js";

/** @import {Sitting} from "./sitting.js" */
/** @import {Formation, Teammate, View} from "../../protocol/schema.js" */

/**
 * @param {string[]} groups
 * @param {Formation[]} formations
 */
export function groupNames(groups, formations) {
  return listed(formations.filter(({ id }) => groups.includes(id)).map(({ name }) => name));
}

/**
 * @param {Teammate} teammate
 * @param {Formation[]} formations
 */
function nameAndPost({ name, you, member, groups }, formations) {
  const post = member === null ? "commander" : groupNames(groups, formations) || "no groups";
  return h(
    "span",
    {},
    h("bdi", {}, capitalised(name)),
    you && " (you)",
    (member === null || formations.length > 0) && [" ", h("small", {}, post)],
  );
}

/** @param {Teammate} teammate */
function stateOfSeat({ open, uninvited, sealed_words, awaited }) {
  if (open) return uninvited ? "no invite" : "invited";
  return sealed_words ? "sealed" : awaited && "not yet";
}

/**
 * @param {Teammate[]} team
 * @param {Formation[]} formations
 */
export function teamList(team, formations) {
  const rows = team.map((each) => {
    const state = stateOfSeat(each);
    return h(
      "li",
      {},
      nameAndPost(each, formations),
      state && h("span", { class: `badge ${each.sealed_words ? "done" : ""}` }, state),
      !each.you && each.sealed_words && h("q", {}, each.sealed_words),
    );
  });
  return h("ul", { class: "team-list" }, rows);
}

/**
 * @param {Sitting} sitting
 * @param {(consequence: string) => Promise<void>} sealForTheAbsent
 */
export function teamCard(sitting, sealForTheAbsent) {
  const { view } = sitting;
  const { team = [], formations = [] } = view;
  if (team.length === 0 || view.sheet) return null;
  const absent = team.filter(({ awaited, groups }) => awaited && groups.length > 0);
  const sealForThem = () =>
    sealForTheAbsent(
      `The side is sealed without waiting for ${listed(absent.map(({ name }) => name))}. Their counters carry on as they are, unless your own order names them.`,
    );
  const isSealed = view.sealed_by.includes(view.side ?? "");
  return h(
    "div",
    { class: "card team" },
    h(
      "div",
      { class: "row spread" },
      h("h2", {}, isSealed ? "Your side has sealed" : "Your team"),
      !view.member &&
        button("Change…", () => openTeam(sitting), {
          class: "plain",
          "aria-label": "Change the team",
        }),
    ),
    teamList(team, formations),
    !view.member &&
      !view.awaited &&
      absent.length > 0 &&
      callButton("Seal for the absent…", sealForThem),
  );
}

/**
 * Boxes to tick, for the groups that nobody else has.
 * @param {View} view
 * @param {Teammate} [member]
 */
function groupChooser({ team = [], formations = [] }, member) {
  const free = formations.filter(
    ({ id }) => !team.some((each) => each !== member && each.groups.includes(id)),
  );
  const boxes = free.map(({ id }) =>
    h("input", { type: "checkbox", value: id, checked: member?.groups.includes(id) }),
  );
  return {
    element:
      free.length > 0 &&
      h(
        "fieldset",
        { class: "groups" },
        h("legend", {}, "Commands"),
        free.map(({ name }, index) => h("label", {}, boxes[index], h("bdi", {}, name))),
      ),
    chosen: () => boxes.filter(({ checked }) => checked).map(({ value }) => value),
  };
}

/**
 * @param {Sitting["api"]} api
 * @param {View} view
 * @param {Teammate} member
 * @param {Map<number | null, string>} invites
 * @param {(ack: {member?: number, invite?: string}) => Promise<void>} refresh
 */
async function memberRow(api, view, member, invites, refresh) {
  const path = `team/${member.member}`;
  const invite = member.open && !member.uninvited && invites.get(member.member);
  const regroup = () => {
    const groups = groupChooser(view, member);
    const complaint = complaintBox();
    const save = async () => {
      await refresh(await api.send("PUT", path, { groups: groups.chosen() }));
      dialog.close();
    };
    const dialog = openDialog(
      `The command of ${member.name}`,
      groups.element || h("p", {}, "Other members have every group."),
      member.sealed_words &&
        h(
          "p",
          {},
          "A change takes back the part that they have sealed, unless the whole side has sealed.",
        ),
      complaint,
      callButton("Save", save, { class: "primary" }, complaint),
    );
  };
  const remove = async () => refresh(await api.send("DELETE", path));
  const askToRemove = () =>
    confirmFirst(
      `Remove ${member.name}?`,
      `Their links stop working at once, and their notes are erased.${member.sealed_words && member.groups.length > 0 ? " The part that they have sealed is dropped, unless the whole side has sealed." : ""}`,
      "Remove",
      remove,
    );
  return h(
    "li",
    {},
    nameAndPost(member, view.formations ?? []),
    h(
      "span",
      { class: "row" },
      member.open &&
        !invite &&
        callButton(member.uninvited ? "Make a new invite" : "Show the link", async () =>
          refresh(await api.send("PUT", path)),
        ),
      view.formations && button("Groups…", regroup),
      member.open ? callButton("Withdraw", remove) : button("Remove…", askToRemove),
    ),
    member.uninvited && h("div", {}, h("small", {}, "The invite to this seat no longer works.")),
    invite &&
      h(
        "div",
        {},
        h("small", {}, "Send this link to one person."),
        await linkBox("Team invite link", `#/join/${invite}`),
      ),
  );
}

/** @param {Sitting} sitting */
export function openTeam({ api, view: first }) {
  const body = h("div");
  /** @type {Map<number | null, string>} The server keeps no copy of one. */
  const invites = new Map();
  let drawn = "";
  const fetchView = () => call("GET", `seat?since=${noLines}`, { token: api.token });
  /** @param {{member?: number, invite?: string}} [ack] */
  const refresh = async ({ member, invite } = {}) => {
    if (member && invite) invites.set(member, invite);
    await show(await fetchView());
  };

  /** @param {View} view */
  const show = async (view, isForced = true) => {
    if (!isForced && JSON.stringify(view.team) === drawn) return;
    drawn = JSON.stringify(view.team);
    const members = (view.team ?? []).slice(1);
    const groups = groupChooser(view);
    const complaint = complaintBox();
    const invite = async () => refresh(await api.command("team", { groups: groups.chosen() }));
    fill(
      body,
      h(
        "p",
        {},
        "A teammate sees all that your side does, and has a link, notes and mail of their own. ",
        view.formations
          ? "One who has groups seals an order for those counters alone. One who has none can seal in your place."
          : "Any of you can seal the side’s order.",
      ),
      h(
        "ul",
        { class: "team-list roomy" },
        await Promise.all(members.map((each) => memberRow(api, view, each, invites, refresh))),
      ),
      !view.outcome && [
        h("h3", {}, members.length > 0 ? "Invite another" : "Invite somebody"),
        groups.element,
        complaint,
        callButton("Make an invite", invite, { class: "primary" }, complaint),
      ],
    );
  };
  show(first);
  // People join, seal and leave while the dialog is open.
  const timer = setInterval(
    () =>
      fetchView().then(
        (view) => show(view, false),
        () => {},
      ),
    2000,
  );
  openDialog("Your team", body).addEventListener("close", () => clearInterval(timer));
}

/** @param {Sitting} sitting */
export function askToLeave({ api, view }) {
  confirmFirst(
    "Leave the team?",
    "Your link stops working, and only your commander can invite you back.",
    "Leave",
    () => api.send("DELETE", `team/${view.member}`),
  );
}
