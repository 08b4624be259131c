import { fill, h } from "../kit/dom.js";
import { listed, opponentOf, sideName } from "../kit/words.js";

/** @import {SeatMemory} from "../player/memory.js" */
/** @import {LogLine, Teammate, View} from "../../protocol/schema.js" */
/** @import {Scenario} from "../kit/types.js" */

/** @typedef {{to: string, label: string, readers: string[]}} Channel `to` is "" for the whole table. */

/**
 * @param {LogLine} line
 * @param {View} view
 */
export function isOwnLine({ kind, by, text }, view) {
  const hasName = [":", ","].some((mark) => text.startsWith(view.name + mark));
  return kind === "chat" && by === view.side && hasName;
}

/** @param {Teammate[]} [team] */
function membersOf(team = []) {
  return team.filter(({ open }) => !open);
}

/**
 * @param {Scenario} scenario
 * @param {View} view
 * @param {string} [chosen]
 * @returns {Channel[]}
 */
function umpiresChannels(scenario, { players, umpiring }, chosen) {
  const sides = scenario.side_details.map(({ id, name }) => {
    const team = membersOf(umpiring?.sides[id].team).map((each) => each.name);
    const names = team.length > 0 ? listed(team) : (players[id]?.name ?? "nobody yet");
    return { to: id, label: `To ${name} alone`, readers: [`the ${name} side (${names})`] };
  });
  const members = scenario.side_details.flatMap(({ id, name: side }) => {
    const team = membersOf(umpiring?.sides[id].team);
    return (team.length > 1 ? team : []).map(({ member, name }) => ({
      to: `${id}:${member ?? "commander"}`,
      label: `To ${name} (${side}) alone`,
      readers: [name],
    }));
  });
  // A line for somebody who has left must not go to others.
  const hasLeft = chosen?.includes(":") && !members.some(({ to }) => to === chosen);
  return [
    { to: "", label: "To both sides", readers: sides.flatMap(({ readers }) => readers) },
    ...sides,
    ...members,
    ...(chosen && hasLeft
      ? [{ to: chosen, label: "To one player alone", readers: ["that player"] }]
      : []),
  ];
}

/**
 * @param {Scenario} scenario
 * @param {View} view
 * @param {string} [chosen] It stays on offer though the team has gone.
 * @returns {Channel[]}
 */
function playersChannels(scenario, view, chosen) {
  const enemy = sideName(scenario, scenario.sides.find((side) => side !== view.side) ?? "");
  const umpire = view.umpire ? [`the umpire (${view.umpire})`] : [];
  const friends = membersOf(view.team).flatMap(({ you, name }) => (you ? [] : name));
  const table = [`the ${enemy} side (${opponentOf(view)?.name ?? "nobody yet"})`, ...friends];
  return [
    ...(view.team || chosen === "team"
      ? [{ to: "team", label: "To your team", readers: [...friends, ...umpire] }]
      : []),
    { to: "", label: "To everybody, with the enemy", readers: [...table, ...umpire] },
    ...(view.umpire ? [{ to: "umpire", label: "To the umpire", readers: umpire }] : []),
  ];
}

/** Whom the next line of chat is for. Only the player can make it for more people than it was. */
export class ChatReaders {
  element = h("div", { class: "readers" });
  #scenario;
  #memory;
  /** @type {{to: string, isDefault?: boolean} | undefined} */
  #choice;
  /** @type {Channel[]} */
  #channels = [];
  #named = h("small", { id: "chat-readers", role: "status" });
  #list = h("select", { "aria-label": "Send to", onchange: () => this.choose(this.#list.value) });

  /**
   * @param {Scenario} scenario
   * @param {SeatMemory} memory
   */
  constructor(scenario, memory) {
    this.#scenario = scenario;
    this.#memory = memory;
    this.#choice = memory.get("to");
    fill(this.element, this.#list, this.#named);
  }

  get to() {
    return this.#choice?.to ?? "";
  }

  /** @param {string} to */
  choose(to) {
    this.#choice = { to };
    this.keep();
    this.#draw();
  }

  /** Call it whenever a draft is kept, since another tab may have kept other readers. */
  keep() {
    this.#memory.set("to", this.#choice);
  }

  /**
   * @param {View} view
   * @param {boolean} isMidLine
   */
  show(view, isMidLine) {
    const before = this.#choice;
    // A browser that is new to this seat goes on as its player last wrote.
    const last = view.log.filter((line) => isOwnLine(line, view)).at(-1);
    this.#choice ??= { to: last?.to ?? (view.team ? "team" : ""), isDefault: true };
    if (this.#choice.isDefault && view.team && !this.to && !isMidLine)
      this.#choice = { to: "team", isDefault: true };
    if (this.#choice !== before) this.keep();
    const channels = view.umpiring
      ? umpiresChannels(this.#scenario, view, this.to)
      : playersChannels(this.#scenario, view, this.to);
    if (this.#choice === before && JSON.stringify(channels) === JSON.stringify(this.#channels))
      return;
    this.#channels = channels;
    fill(
      this.#list,
      channels.map(({ to, label }) => h("option", { value: to }, label)),
    );
    this.#draw();
  }

  #draw() {
    const readers = this.#channels.find(({ to }) => to === this.to)?.readers ?? [];
    this.#list.value = this.to;
    this.#list.hidden = this.#channels.length < 2;
    fill(
      this.#named,
      readers.length > 0
        ? `Read by ${listed(readers)}.`
        : "Read by nobody else, until a teammate joins.",
    );
  }
}
