import { randomText, reasonOf, Refusal } from "./api.js";
import { button, fill, h } from "./dom.js";
import { complaintBox } from "./widgets.js";

/** @import {SeatApi} from "./api.js" */
/** @import {SeatMemory} from "./memory.js" */
/** @import {LogLine, View} from "../protocol/schema.js" */
/** @import {Scenario} from "./types.js" */

const retryPause = 3000;

/**
 * @param {LogLine} line
 * @param {boolean} isOwn
 */
function drawMessage(line, isOwn) {
  const when = new Date(line.at ?? 0).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return h(
    "p",
    { class: ["message", isOwn && "own", line.to && "private"].filter(Boolean).join(" ") },
    line.text,
    h(
      "time",
      { datetime: line.at },
      line.by === "umpire" && "Umpire · ",
      line.to && "Private · ",
      when,
    ),
  );
}

/**
 * Whom a line can be for. The first is the default, and is private wherever there is a team.
 * @param {Scenario} scenario
 * @param {View} view
 */
function channelsOf(scenario, view) {
  const table = { to: "", label: view.umpiring ? "To both sides" : "To everybody, with the enemy" };
  if (view.umpiring)
    return [
      table,
      ...scenario.side_details.map(({ id, name }) => ({ to: id, label: `To ${name} alone` })),
    ];
  return [
    ...(view.team ? [{ to: "team", label: "To your team" }] : []),
    table,
    ...(view.umpire
      ? [{ to: "umpire", label: view.team ? "To the umpire, with your team" : "To the umpire" }]
      : []),
  ];
}

/** Talk at the table. A line is kept in this browser until the server has it. */
export class Chat {
  element = h("div", { class: "chat" });
  #api;
  #memory;
  #scenario;
  /** @type {{id: string, text: string, to?: string}[]} */
  #unsent;
  #sending = false;
  #closed = false;
  /** The number of anybody else's last line, unless the player has spoken since. */
  #awaiting = 0;
  #input = h("input", { "aria-label": "Message", maxlength: 1000, placeholder: "Say something" });
  #to = h("select", {
    "aria-label": "Send to",
    onchange: () => this.#memory.set("to", { to: this.#to.value }),
  });
  #channels = "";
  #complaint = complaintBox();
  #waiting = h("div");
  #messages = h("div", { class: "messages", role: "log", "aria-label": "Chat", tabindex: 0 });

  /**
   * @param {SeatApi} api
   * @param {SeatMemory} memory
   * @param {Scenario} scenario
   */
  constructor(api, memory, scenario) {
    this.#api = api;
    this.#memory = memory;
    this.#scenario = scenario;
    this.#unsent = memory.get("unsent") ?? [];
    this.#input.value = memory.get("chat") ?? "";
    this.#input.addEventListener("input", () => memory.set("chat", this.#input.value));
    this.#input.addEventListener(
      "keydown",
      (event) => event.key === "Enter" && !event.isComposing && this.#say(),
    );
    const send = button("Send", () => this.#say());
    fill(
      this.element,
      this.#to,
      h("div", { class: "link-box" }, this.#input, send),
      this.#complaint,
      this.#waiting,
      this.#messages,
    );
    this.#deliver();
  }

  get hasUnread() {
    return this.#awaiting > (this.#memory.get("read") ?? 0);
  }

  markRead() {
    if (this.hasUnread) this.#memory.set("read", this.#awaiting);
  }

  /**
   * @param {View} view
   * @param {boolean} whole It has the whole log, and not just what is new.
   */
  show(view, whole) {
    this.#showChannels(view);
    if (whole) fill(this.#messages);
    for (const line of view.log.filter(({ kind }) => kind === "chat")) {
      const isOwn =
        line.by === view.side && [":", ","].some((mark) => line.text.startsWith(view.name + mark));
      this.#messages.prepend(drawMessage(line, isOwn));
      this.#awaiting = isOwn ? 0 : (line.n ?? 0);
    }
  }

  /** @param {View} view */
  #showChannels(view) {
    const channels = channelsOf(this.#scenario, view);
    // A line that was begun for the team must not go to the enemy because the team has gone.
    const isMidLine = this.#channels !== "" && this.#input.value !== "";
    if (JSON.stringify(channels) === this.#channels || (isMidLine && this.#to.value)) return;
    this.#channels = JSON.stringify(channels);
    const chosen = this.#memory.get("to")?.to;
    fill(
      this.#to,
      channels.map(({ to, label }) => h("option", { value: to, selected: to === chosen }, label)),
    );
    this.#to.hidden = channels.length < 2;
  }

  close() {
    this.#closed = true;
  }

  #say() {
    const text = this.#input.value.trim();
    if (!text) return;
    this.#unsent.push({ id: randomText(), text, to: this.#to.value || undefined });
    this.#write("");
    fill(this.#complaint);
    this.#deliver();
  }

  /** @param {string} text */
  #write(text) {
    this.#input.value = text;
    this.#memory.set("chat", text);
  }

  async #deliver() {
    this.#memory.set("unsent", this.#unsent.length > 0 ? this.#unsent : null);
    const lines = this.#unsent.map(({ text }) =>
      h("p", { class: "message own" }, text, h("small", {}, "Sending…")),
    );
    fill(this.#waiting, lines.reverse());
    const [line] = this.#unsent;
    if (!line || this.#sending || this.#closed) return;
    this.#sending = true;
    try {
      await this.#api.send("POST", "chat", line);
      this.#unsent.shift();
    } catch (error) {
      if (error instanceof Refusal && error.willPass) {
        await new Promise((resume) => setTimeout(resume, retryPause));
      } else {
        this.#unsent.shift();
        this.#write(`${line.text} ${this.#input.value}`.trim());
        fill(this.#complaint, reasonOf(error));
      }
    }
    this.#sending = false;
    if (!this.#closed) this.#deliver();
  }
}
