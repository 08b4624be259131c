import { closeOnBack } from "../kit/back-button.js";
import { Chat } from "./chat.js";
import { button, fill, h } from "../kit/dom.js";
import { Log } from "./log.js";
import { Headline } from "./news.js";
import { Notes } from "./notes.js";

/** @import {SeatApi} from "../kit/api.js" */
/** @import {SeatMemory} from "../player/memory.js" */
/** @import {View} from "../../protocol/schema.js" */

/** @typedef {"Reports" | "Chat" | "Notes"} Tab */

/** The reports, and for a player the chat and the notes. On a phone they lie in a drawer. */
export class SideTabs {
  element = h("section", { class: "tabs", "aria-label": "Reports, chat and notes" });
  /** On a phone, what just happened, which opens the drawer. */
  news = h("div", { class: "news-bar" });
  #log = new Log();
  /** The number of the line that leads the news. */
  #lead = 0;
  #chat;
  #notes;
  /** @type {Tab} */
  #chosen = "Reports";
  #headline = new Headline();
  #badges = [h("span", { class: "unread" }), h("span", { class: "unread" })];
  /** @type {Map<Tab, {tab: HTMLElement, pane: HTMLElement}>} */
  #panes = new Map();
  #drawerClosed = () => {};
  #listening = new AbortController();

  /**
   * @param {SeatApi} api
   * @param {SeatMemory} memory
   * @param {import("../kit/types.js").Scenario} scenario
   * @param {string | null} side
   */
  constructor(api, memory, scenario, side) {
    this.#chat = side ? new Chat(api, memory, scenario) : null;
    this.#notes = side ? new Notes(api, memory) : null;
    /** @type {[Tab, HTMLElement | undefined][]} */
    const panes = [
      ["Reports", this.#log.element],
      ["Chat", this.#chat?.element],
      ["Notes", this.#notes?.element],
    ];
    for (const [name, pane] of panes) {
      const tab = button([name, name === "Chat" && this.#badges[0]], () => this.#choose(name));
      if (pane) this.#panes.set(name, { tab, pane });
    }
    const parts = [...this.#panes.values()];
    const shut = button("×", () => this.#shutDrawer(), {
      class: "close",
      "aria-label": "Back to the map",
    });
    fill(
      this.element,
      h(
        "div",
        { class: "tab-bar" },
        parts.map(({ tab }) => tab),
        shut,
      ),
      parts.map(({ pane }) => pane),
    );
    fill(
      this.news,
      button(this.#headline.element, () => this.#openDrawer("Reports"), {
        class: "headline",
        title: "All the reports",
      }),
      side && button(["Chat", this.#badges[1]], () => this.#openDrawer("Chat")),
    );
    this.#choose("Reports");
    document.addEventListener(
      "visibilitychange",
      () => document.hidden || this.#choose(this.#chosen),
      {
        signal: this.#listening.signal,
      },
    );
  }

  /**
   * @param {View} view
   * @param {boolean} whole The view has the whole log.
   */
  show(view, whole) {
    if (whole) this.#log.restart(view.log);
    else this.#log.add(view.log);
    this.#headline.show(view, whole);
    this.#lead = view.news?.line ?? 0;
    if (view.log.some(({ kind }) => kind !== "chat"))
      requestAnimationFrame(() => this.#log.bringUp(this.#lead));
    this.#chat?.show(view, whole);
    this.#markUnread();
  }

  close() {
    this.#listening.abort();
    this.#chat?.close();
    this.#notes?.close();
  }

  /** @param {Tab} chosen */
  #choose(chosen) {
    this.#chosen = chosen;
    for (const [name, { tab, pane }] of this.#panes) {
      pane.hidden = name !== chosen;
      tab.setAttribute("aria-pressed", String(name === chosen));
    }
    if (chosen === "Notes") this.#notes?.sync();
    this.#markUnread();
  }

  #markUnread() {
    if (this.#chat?.element.offsetParent && !document.hidden) this.#chat.markRead();
    for (const badge of this.#badges) fill(badge, this.#chat?.hasUnread && "new");
  }

  /** @param {Tab} tab */
  #openDrawer(tab) {
    this.#shutDrawer();
    this.element.classList.add("open");
    this.#drawerClosed = closeOnBack(() => this.#shutDrawer());
    this.#choose(tab);
    this.#log.bringUp(this.#lead);
  }

  #shutDrawer() {
    this.element.classList.remove("open");
    this.#drawerClosed();
  }
}
