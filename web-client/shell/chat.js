import { randomText, reasonOf, Refusal } from "./api.js";
import { button, fill, h } from "./dom.js";
import { complaintBox } from "./widgets.js";

/** @import {SeatApi} from "./api.js" */
/** @import {SeatMemory} from "./memory.js" */
/** @import {LogLine} from "../protocol/schema.js" */

const retryPause = 3000;

/**
 * @param {LogLine} line
 * @param {string | null} side
 */
function drawMessage(line, side) {
  const when = new Date(line.at ?? 0).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return h(
    "p",
    { class: line.by === side ? "message own" : "message" },
    line.text,
    h("time", { datetime: line.at }, when),
  );
}

/** Talk between the players. A line is kept in this browser until the server has it. */
export class Chat {
  element = h("div", { class: "chat" });
  #api;
  #memory;
  #side;
  /** @type {{id: string, text: string}[]} */
  #unsent;
  #sending = false;
  #closed = false;
  /** The number of the opponent's last line, unless the player has spoken since. */
  #awaiting = 0;
  #input = h("input", { "aria-label": "Message", maxlength: 1000, placeholder: "Say something" });
  #complaint = complaintBox();
  #waiting = h("div");
  #messages = h("div", { class: "messages", role: "log", "aria-label": "Chat", tabindex: 0 });

  /**
   * @param {SeatApi} api
   * @param {SeatMemory} memory
   * @param {string} side
   */
  constructor(api, memory, side) {
    this.#api = api;
    this.#memory = memory;
    this.#side = side;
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
   * @param {LogLine[]} log
   * @param {boolean} whole It is the whole log, and not just what is new.
   */
  show(log, whole) {
    if (whole) fill(this.#messages);
    for (const line of log.filter(({ kind }) => kind === "chat")) {
      this.#messages.prepend(drawMessage(line, this.#side));
      this.#awaiting = line.by === this.#side ? 0 : (line.n ?? 0);
    }
  }

  close() {
    this.#closed = true;
  }

  #say() {
    const text = this.#input.value.trim();
    if (!text) return;
    this.#unsent.push({ id: randomText(), text });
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
