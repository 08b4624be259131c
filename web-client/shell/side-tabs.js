import { reasonOf } from "./api.js";
import { button, fill, h } from "./dom.js";
import { Log } from "./log.js";
import { callButton, complaintBox } from "./widgets.js";

/** @import {SeatApi} from "./api.js" */
/** @import {LogLine, View} from "./types.js" */

const saveDelay = 600;

/**
 * @param {SeatApi} api
 * @param {HTMLElement} messages
 */
function chatPane(api, messages) {
  const complaint = complaintBox();
  const input = h("input", {
    "aria-label": "Message",
    maxlength: 1000,
    placeholder: "Say something",
  });
  const send = callButton(
    "Send",
    async () => {
      const text = input.value;
      if (text.trim()) await api.command("chat", { text });
      if (input.value === text) input.value = "";
    },
    {},
    complaint,
  );
  input.addEventListener("keydown", (event) => event.key === "Enter" && send.click());
  return h(
    "div",
    { class: "chat" },
    h("div", { class: "link-box" }, input, send),
    complaint,
    messages,
  );
}

/**
 * Notes are kept on the server, so they follow the seat to another device.
 * @param {SeatApi} api
 */
function notesPane(api) {
  const state = h("small", { role: "status" }, "Your opponent cannot see these.");
  const text = h("textarea", { "aria-label": "Private notes", maxlength: 10_000, disabled: true });
  let timer = 0;
  let unsaved = false;
  const save = async () => {
    clearTimeout(timer);
    if (!unsaved) return;
    const saving = text.value;
    try {
      await api.send("PUT", "notes", { text: saving });
      unsaved = text.value !== saving;
      if (!unsaved) fill(state, "Saved.");
    } catch (error) {
      fill(state, `Not saved yet. ${reasonOf(error)}`);
      if (text.isConnected) timer = window.setTimeout(save, 5 * saveDelay);
    }
  };
  text.addEventListener("blur", save);
  text.addEventListener("input", () => {
    unsaved = true;
    fill(state, "Saving…");
    clearTimeout(timer);
    timer = window.setTimeout(save, saveDelay);
  });
  const load = async () => {
    try {
      const notes = await api.get("notes");
      if (!unsaved) text.value = notes.text;
      text.disabled = false;
    } catch (error) {
      fill(state, reasonOf(error));
    }
  };
  return { element: h("div", { class: "notes" }, text, state), load };
}

/**
 * @param {LogLine} line
 * @param {string | null} side
 */
function chatMessage(line, side) {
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

/** The reports, and for a player the chat and the notes. */
export class SideTabs {
  element = h("section", { class: "tabs", "aria-label": "Reports, chat and notes" });
  #log = new Log();
  #messages = h("div", { class: "messages", role: "log", "aria-label": "Chat", tabindex: 0 });
  #unread = h("span", { class: "unread" });

  /**
   * @param {SeatApi} api
   * @param {boolean} playing
   */
  constructor(api, playing) {
    if (!playing) {
      fill(this.element, this.#log.element);
      return;
    }
    const notes = notesPane(api);
    const panes = [this.#log.element, chatPane(api, this.#messages), notes.element];
    /** @param {number} chosen */
    const choose = (chosen) => {
      panes.forEach((pane, index) => (pane.hidden = index !== chosen));
      tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", String(index === chosen)));
      if (chosen === 1) fill(this.#unread);
      if (chosen === 2) notes.load();
    };
    const tabs = ["Reports", ["Chat", this.#unread], "Notes"].map((label, index) =>
      button(label, () => choose(index)),
    );
    fill(this.element, h("div", { class: "tab-bar" }, tabs), panes);
    choose(0);
  }

  /**
   * @param {View} view
   * @param {boolean} whole The view has the whole log.
   */
  show(view, whole) {
    if (whole) {
      this.#log.restart(view.log);
      fill(this.#messages);
    } else {
      this.#log.add(view.log);
    }
    const chat = view.log.filter(({ kind }) => kind === "chat");
    for (const line of chat) this.#messages.prepend(chatMessage(line, view.side));
    const last = chat.at(-1);
    if (last && this.#messages.parentElement?.hidden)
      fill(this.#unread, last.by !== view.side && "new");
  }
}
