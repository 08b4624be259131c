import { call, fetchScenario, fetchServer, SeatApi } from "./api.js";
import { BattleSheet } from "./battle-sheet.js";
import { button, fileUrl, fill, h } from "./dom.js";
import { Line } from "./line.js";
import { keepSeat } from "./memory.js";
import { notices } from "./notices.js";
import { OrderPanel } from "./order-panel.js";
import { openReplay } from "./replay.js";
import { SideTabs } from "./side-tabs.js";
import { openTableMenu } from "./table-menu.js";
import { callButton, masthead, rulebookButton, troublePage } from "./widgets.js";
import { isYourTurn, sideName } from "./words.js";

/** @import {CreateBoard, Page, Scenario, ServerInfo, View} from "./types.js" */

/** @param {string} file */
function setIcon(file) {
  document.querySelector("link[rel=icon]")?.setAttribute("href", fileUrl(file));
}

/**
 * One board's styles would spoil another's, so they take the place of the last.
 * @param {string} href
 */
function loadStyles(href) {
  const old = document.querySelector("#board-styles");
  if (old?.getAttribute("href") === href) return undefined;
  old?.remove();
  return new Promise((done) =>
    document.head.append(
      h("link", { id: "board-styles", rel: "stylesheet", href, onload: done, onerror: done }),
    ),
  );
}

/** The table as one player or spectator has it: the board, the side panel and the line to the server. */
class GamePage {
  element = h("div", { class: "game" });
  #api;
  #server;
  #scenario;
  #view;
  #line;
  #board;
  #orders;
  #sheet;
  #tabs;
  #players = h("p", { class: "players" });
  #banner = h("p", { class: "banner", role: "status" });
  #stage = h("div", { class: "stage" });
  #notices = h("div");
  #noticed = "";
  #desk = h("div", { class: "desk" });
  #side = h("aside", { class: "side" });
  #main = h("main", {}, this.#stage, this.#side);
  #flip = button("", () => this.#flipSheet(), { class: "flip" });
  #history = callButton("History", () => this.#openReplay());
  #mapWanted = false;
  /** @type {HTMLElement | null} */
  #replay = null;

  /**
   * @param {SeatApi} api
   * @param {ServerInfo} server
   * @param {Scenario} scenario
   * @param {CreateBoard} createBoard
   * @param {View} view
   */
  constructor(api, server, scenario, createBoard, view) {
    this.#api = api;
    this.#server = server;
    this.#scenario = scenario;
    this.#view = view;
    this.#board = createBoard(scenario, () => this.#orders.picked());
    this.#orders = new OrderPanel(api, scenario, this.#board, () => this.#drawBoard());
    this.#sheet = new BattleSheet(api, scenario, this.#board);
    this.#tabs = new SideTabs(api, view.side !== null);
    fill(this.#stage, this.#flip, this.#board.element, this.#sheet.element);
    fill(this.#desk, this.#notices, this.#orders.element, this.#sheet.panel);
    fill(this.#side, this.#desk, this.#tabs.element);
    const tools = h(
      "nav",
      {},
      rulebookButton(scenario),
      this.#history,
      button("Menu", () => openTableMenu(this.#sitting())),
    );
    fill(
      this.element,
      masthead(h("h1", {}, scenario.title), this.#players, tools),
      this.#banner,
      this.#main,
    );
    this.#receive(view, true);
    this.#line = this.#connect();
  }

  close() {
    this.#line.close();
    setIcon("seal.svg");
  }

  #connect() {
    this.#setLive(false);
    return new Line(this.#api.token, {
      view: (view, whole) => {
        this.#receive(view, whole);
        this.#setLive(true);
      },
      lost: () => this.#setLive(false),
      refused: (message) =>
        this.element.replaceWith(troublePage("That link does not work", message)),
    });
  }

  /** @param {boolean} live */
  #setLive(live) {
    this.element.classList.toggle("stale", !live);
    this.#desk.inert = !live;
    fill(this.#banner, !live && "Offline: this board may be out of date. Reconnecting…");
  }

  #sitting() {
    /** @param {Promise<string>} token */
    const changeToken = async (token) => {
      this.#line.close();
      try {
        this.#api.token = await token;
        this.#noticed = "";
      } finally {
        this.#line = this.#connect();
      }
    };
    return {
      api: this.#api,
      server: this.#server,
      scenario: this.#scenario,
      view: this.#view,
      changeToken,
    };
  }

  /**
   * @param {View} view
   * @param {boolean} whole
   */
  #receive(view, whole) {
    if (!view.sheet) this.#mapWanted = false;
    const revealed = this.#view.prompt && this.#view.prompt.step !== view.prompt?.step;
    this.#view = view;
    const due = isYourTurn(view);
    document.title = `${due ? "● Your turn · " : ""}${this.#scenario.title}`;
    setIcon(due ? "your-turn.svg" : "seal.svg");
    fill(
      this.#players,
      this.#scenario.sides.map((side) =>
        h(
          "span",
          { class: side === view.side ? "own" : null },
          `${sideName(this.#scenario, side)}: `,
          h("bdi", {}, view.players[side]?.name ?? "…"),
          side === view.side && " (you)",
        ),
      ),
    );
    this.#history.hidden = view.board === null;
    this.#tabs.show(view, whole);
    this.#drawNotices();
    if (view.sheet) this.#sheet.show(view, view.sheet);
    this.#draw();
    // On a phone the board is above the orders, and would play out the turn unseen.
    if (revealed && !document.activeElement?.closest(".chat, .notes")) scrollTo(0, 0);
  }

  #drawNotices() {
    const { status, offers, can_mend, rematch, clocks, paused, prompt, sheet, waiting_for } =
      this.#view;
    const identity = JSON.stringify([
      status,
      offers,
      can_mend,
      rematch,
      clocks,
      paused,
      this.#view.notices,
      !prompt && !sheet && waiting_for,
    ]);
    if (identity !== this.#noticed)
      fill(
        this.#notices,
        notices(this.#sitting(), () => this.#openReplay()),
      );
    this.#noticed = identity;
  }

  #draw() {
    const atTable = this.#view.sheet !== null && !this.#replay;
    this.#sheet.panel.hidden = this.#flip.hidden = !atTable;
    this.#board.element.hidden = atTable && !this.#mapWanted;
    this.#sheet.element.hidden = !this.#board.element.hidden;
    fill(this.#flip, this.#mapWanted ? "Back to the battle sheet" : "Look at the map");
    this.#desk.hidden = this.#tabs.element.hidden = this.#replay !== null;
    this.element.classList.toggle("replaying", this.#replay !== null);
    this.#orders.show(this.#view.sheet || this.#replay || !this.#view.prompt ? null : this.#view);
    this.#drawBoard();
  }

  #drawBoard() {
    if (this.#replay) return;
    const { board, side, prompt, sealed } = this.#view;
    const picking = this.#orders.picking;
    this.#board.show({
      board,
      side,
      prompt: picking ? prompt : null,
      sealed: sealed !== null && !picking,
    });
  }

  #flipSheet() {
    this.#mapWanted = !this.#mapWanted;
    this.#draw();
  }

  async #openReplay() {
    if (this.#replay) return;
    this.#replay = await openReplay(this.#api, this.#scenario, this.#board, this.#view, () => {
      this.#replay?.remove();
      this.#replay = null;
      this.#draw();
    });
    this.#side.append(this.#replay);
    this.#draw();
  }
}

/**
 * @param {string} token A seat's or a spectator's.
 * @returns {Promise<Page>}
 */
export async function gamePage(token) {
  /** @type {View} */
  const view = await call("GET", "seat", { token });
  const folder = `games/${view.scenario}`;
  const [server, scenario, { createBoard }] = await Promise.all([
    fetchServer(),
    fetchScenario(view.scenario),
    import(`../${folder}/board.js`),
    loadStyles(fileUrl(`${folder}/board.css`)),
  ]);
  if (view.side)
    history.replaceState(null, "", keepSeat({ game: view.game, side: view.side, token }));
  return new GamePage(new SeatApi(token), server, scenario, createBoard, view);
}
