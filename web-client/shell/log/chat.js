import { randomText, reasonOf, Refusal } from "../kit/api.js";
import { ChatReaders, isOwnLine } from "./chat-readers.js";
import { button, fill, h } from "../kit/dom.js";
import { complaintBox } from "../kit/widgets.js";

/** @import {SeatApi} from "../kit/api.js" */
/** @import {SeatMemory} from "../player/memory.js" */
/** @import {LogLine, View} from "../../protocol/schema.js" */
/** @import {Scenario} from "../kit/types.js" */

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

/** Talk at the table. A line is kept in this browser until the server has it. */
export class Chat {
  element = h("div", { class: "chat" });
  #api;
  #memory;
  #readers;
  /** @type {{id: string, text: string, to?: string}[]} */
  #unsent;
  #sending = false;
  #closed = false;
  /** The number of anybody else's last line, unless the player has spoken since. */
  #awaiting = 0;
  #input = h("input", {
    "aria-label": "Message",
    "aria-describedby": "chat-readers",
    maxlength: 1000,
    placeholder: "Say something",
  });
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
    this.#readers = new ChatReaders(scenario, memory);
    this.#unsent = memory.get("unsent") ?? [];
    this.#input.value = memory.get("chat") ?? "";
    this.#input.addEventListener("input", () => this.#keepDraft());
    this.#input.addEventListener(
      "keydown",
      (event) => event.key === "Enter" && !event.isComposing && this.#say(),
    );
    const send = button("Send", () => this.#say());
    fill(
      this.element,
      h("div", { class: "compose" }, this.#input, this.#readers.element, send),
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
    this.#readers.show(view, this.#input.value !== "");
    if (whole) fill(this.#messages);
    for (const line of view.log.filter(({ kind }) => kind === "chat")) {
      const isOwn = isOwnLine(line, view);
      this.#messages.prepend(drawMessage(line, isOwn));
      this.#awaiting = isOwn ? 0 : (line.n ?? 0);
    }
  }

  close() {
    this.#closed = true;
  }

  #say() {
    const text = this.#input.value.trim();
    if (!text) return;
    this.#unsent.push({ id: randomText(), text, to: this.#readers.to || undefined });
    this.#write("");
    fill(this.#complaint);
    this.#deliver();
  }

  /** @param {string} text */
  #write(text) {
    this.#input.value = text;
    this.#keepDraft();
  }

  #keepDraft() {
    this.#memory.set("chat", this.#input.value);
    this.#readers.keep();
  }

  /**
   * A line that was refused goes back into the box only if that is still for the same readers.
   * @param {{text: string, to?: string}} line
   * @param {string} reason
   */
  #takeBack({ text, to = "" }, reason) {
    if (to !== this.#readers.to)
      return void fill(this.#complaint, `${reason} This was not sent: “${text}”`);
    this.#write(`${text} ${this.#input.value}`.trim());
    fill(this.#complaint, reason);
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
        this.#takeBack(line, reasonOf(error));
      }
    }
    this.#sending = false;
    if (!this.#closed) this.#deliver();
  }
}
