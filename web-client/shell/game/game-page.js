import { fetchScenarioOf, fetchServer, SeatApi } from "../kit/api.js";
import { closeAll, closeOnBack } from "../kit/back-button.js";
import { BattleSheets } from "../tabletop/battle-sheets.js";
import { button, fileUrl, fill, h, loadStyles } from "../kit/dom.js";
import { greet, Hints, openGuide } from "./guide.js";
import { Connection } from "./connection.js";
import { SeatMemory } from "../player/memory.js";
import { NextGame } from "./next-game.js";
import { notices } from "./notices.js";
import { OrderPanel } from "../orders/order-panel.js";
import { Replay } from "../log/replay.js";
import { RulingDesk } from "../umpire/ruling-desk.js";
import { SideTabs } from "../log/side-tabs.js";
import { openGameMenu } from "./game-menu.js";
import { rulebookButton } from "../kit/rulebook.js";
import { teamCard } from "../seat/team.js";
import { UmpireEyes } from "../umpire/umpire-eyes.js";
import { callButton, masthead, troublePage } from "../kit/widgets.js";
import { isYourTurn, ownSide, sideName } from "../kit/words.js";

/** @import {ServerInfo, View} from "../../protocol/schema.js" */
/** @import {CreateBoard} from "../board-kit/contract.js" */
/** @import {Page, Scenario} from "../kit/types.js" */

/**
 * Whoever else is at this screen.
 * @typedef {object} Company
 * @property {HTMLElement} bar It goes below the masthead.
 * @property {(view: View) => void} show Is given each view once it is drawn, and may close the page.
 */

/** @param {string} file */
function setIcon(file) {
  document.querySelector("link[rel=icon]")?.setAttribute("href", fileUrl(file));
}

/** @param {HTMLElement} desk A preview grows at its cost, and must not hide the field that is being typed in. */
function keepFieldInView(desk) {
  new ResizeObserver(() =>
    desk.querySelector(":is(input, textarea, select):focus")?.scrollIntoView({ block: "nearest" }),
  ).observe(desk);
}

/** The table as a player, an umpire or a spectator has it: the board, the side panel and the line to the server. */
class GamePage {
  element = h("div", { class: "game" });
  #api;
  #server;
  #scenario;
  #view;
  #connection;
  #board;
  #orders;
  #sheets;
  #tabs;
  #eyes;
  #rulings;
  #memory;
  #createBoard;
  #company;
  #hints = new Hints();
  #next = new NextGame();
  #players = h("p", { class: "players" });
  #banner = h("p", { class: "banner", role: "status" });
  /** Holds the live board, or a replay's. */
  #table = h("div", { class: "table" });
  #notices = h("div");
  #noticed = "";
  #team = h("div");
  #teamDrawn = "";
  #desk = h("div", { class: "desk", tabindex: 0, role: "group", "aria-label": "Orders" });
  #bars = h("div", { class: "bars" });
  #flip = button("", () => this.#flipSheet(), { class: "flip" });
  #fold = button("", () => this.#foldDesk(), {
    class: "fold",
    "aria-label": "More map",
    "aria-pressed": false,
  });
  #history = callButton("History", () => this.#openReplay());
  #mapWanted = false;
  /** @type {Replay | null} */
  #replay = null;
  #closed = false;

  /**
   * @param {SeatApi} api
   * @param {ServerInfo} server
   * @param {Scenario} scenario
   * @param {CreateBoard} createBoard
   * @param {View} view
   * @param {Company} company
   */
  constructor(api, server, scenario, createBoard, view, company) {
    this.#company = company;
    this.#api = api;
    this.#server = server;
    this.#scenario = scenario;
    this.#createBoard = createBoard;
    this.#view = view;
    const memory = (this.#memory = new SeatMemory(view));
    const board = (this.#board = createBoard(scenario, () =>
      (this.#rulings ?? this.#orders).picked(),
    ));
    this.#eyes = view.umpiring && new UmpireEyes(api, scenario, () => this.#drawBoard());
    /** @type {RulingDesk | null} */
    const rulings = view.umpiring?.rulings ? new RulingDesk(api, scenario, board, memory) : null;
    this.#rulings = rulings;
    this.#orders = new OrderPanel(api, scenario, board, memory, () => this.#drawBoard());
    this.#sheets = new BattleSheets(api, scenario, board, memory);
    this.#tabs = new SideTabs(api, memory, scenario, view.side);
    this.#tabs.news.append(this.#fold);
    const rules = rulebookButton(scenario, view);
    rules.classList.add("if-roomy");
    const tools = h(
      "nav",
      {},
      button("Help", () => openGuide(this.#sitting(), board)),
      rules,
      this.#history,
      button("Menu", () => openGameMenu(this.#sitting(), this.#next.link())),
    );
    fill(
      this.element,
      masthead(h("div", { class: "titles" }, h("h1", {}, scenario.title), this.#players), tools),
      company.bar,
      this.#banner,
      h(
        "main",
        {},
        h("div", { class: "stage" }, this.#flip, this.#table, this.#sheets.element),
        h("aside", { class: "side" }, this.#tabs.news, this.#desk, this.#bars, this.#tabs.element),
      ),
    );
    keepFieldInView(this.#desk);
    this.#arrange();
    this.#receive(view, true);
    this.#connection = this.#connect();
    if (this.#closed) this.#connection.close();
  }

  shown() {
    if (this.#closed) return;
    // While the invite is on screen, a second link could be sent in its place.
    if (this.#view.status !== "inviting") greet(this.#sitting(), this.#board);
  }

  close() {
    this.#closed = true;
    for (const part of [this.#connection, this.#orders, this.#sheets, this.#tabs, this.#rulings])
      part?.close();
    setIcon("seal.svg");
  }

  #connect() {
    this.#setLive(false);
    return new Connection(this.#api.token, {
      view: (view, whole) => {
        this.#receive(view, whole);
        this.#setLive(true);
      },
      lost: () => this.#setLive(false),
      refused: (message) => {
        closeAll();
        this.close();
        this.element.replaceWith(troublePage("That link does not work", message));
      },
    });
  }

  /** @param {boolean} live */
  #setLive(live) {
    this.element.classList.toggle("stale", !live);
    this.#bars.inert = this.#notices.inert = !live && !this.#replay;
    fill(this.#banner, !live && "Offline: this board may be out of date. Reconnecting…");
  }

  #sitting() {
    /** @param {Promise<string>} token */
    const changeToken = async (token) => {
      this.#connection.close();
      try {
        this.#api.token = await token;
        this.#noticed = "";
      } finally {
        if (!this.#closed) this.#connection = this.#connect();
      }
    };
    return {
      api: this.#api,
      server: this.#server,
      scenario: this.#scenario,
      view: this.#view,
      memory: this.#memory,
      changeToken,
    };
  }

  /**
   * @param {View} view
   * @param {boolean} whole
   */
  #receive(view, whole) {
    if (this.#closed) return;
    if (!view.sheet) this.#mapWanted = false;
    const movedOn = this.#view.prompt?.step !== view.prompt?.step;
    const started = this.#view.status === "inviting" && view.status !== "inviting";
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
          h("bdi", {}, (side === view.side ? view.name : view.players[side]?.name) ?? "…"),
          side === view.side && " (you)",
          view.players[side]?.computer && ` (${view.level ?? "normal"})`,
        ),
      ),
      view.umpire &&
        h(
          "span",
          { class: view.umpiring ? "own" : null },
          "Umpire: ",
          h("bdi", {}, view.umpire),
          view.umpiring && " (you)",
        ),
      view.side === null && h("span", { class: "own" }, "You are watching"),
    );
    this.#history.hidden = view.board === null;
    this.#tabs.show(view, whole);
    this.#next.show(view);
    this.#drawNotices();
    this.#drawTeam();
    this.#eyes?.refresh();
    this.#rulings?.show(view.status === "playing");
    this.#sheets.show(view);
    this.#orders.show(view);
    this.#drawBoard();
    this.#drawStage();
    this.#replay?.follow(view);
    if (started) this.shown();
    if (movedOn) this.#beginStep(view);
    this.#company.show(view);
  }

  /** @param {View} view */
  #beginStep(view) {
    this.#desk.scrollTop = 0;
    document.querySelector("dialog.which")?.remove();
    if (!view.prompt || view.sheet) this.#foldDesk(false);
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
      [this.#view.rewind_to, this.#view.declined, this.#view.uninvited, this.#view.sheets.length],
      !prompt && !sheet && waiting_for,
      this.#view.umpiring && [this.#view.umpiring, this.#view.players, waiting_for, sheet?.id],
    ]);
    if (identity !== this.#noticed)
      fill(
        this.#notices,
        notices(this.#sitting(), () => this.#openReplay()),
      );
    this.#noticed = identity;
  }

  #drawTeam() {
    const { team, sealed, sealed_by, prompt, sheet } = this.#view;
    const identity = JSON.stringify([team, sealed, sealed_by, prompt?.step, sheet?.id]);
    if (identity !== this.#teamDrawn)
      fill(
        this.#team,
        teamCard(this.#sitting(), (words) => this.#orders.sealForTheAbsent(words)),
      );
    this.#teamDrawn = identity;
  }

  /** Puts the live game on the page, or a replay in its place. */
  #arrange() {
    const replay = this.#replay;
    this.element.classList.toggle("replaying", replay !== null);
    fill(this.#table, (replay?.board ?? this.#board).element);
    fill(this.#bars, replay?.bar ?? [this.#orders.bar, this.#rulings?.bar, this.#sheets.bar]);
    fill(
      this.#desk,
      replay?.element ?? [
        this.#next.element,
        this.#orders.notice,
        ...(this.#eyes
          ? [this.#eyes.element, this.#sheets.panel, this.#notices, this.#rulings?.element]
          : [
              this.#notices,
              this.#hints.element,
              this.#orders.element,
              this.#team,
              this.#sheets.panel,
            ]),
      ],
    );
    this.#drawStage();
  }

  #drawStage() {
    const atTable = this.#view.sheet !== null && !this.#replay;
    this.element.classList.toggle("at-table", atTable);
    this.element.classList.toggle("sheet-shown", atTable && !this.#mapWanted);
    fill(this.#flip, this.#mapWanted ? "Back to the battle sheet" : "Look at the map");
  }

  #drawBoard() {
    const view = this.#eyes?.borrowed ?? this.#view;
    const { board, prompt, sealed, outcome, umpiring } = view;
    const picking = this.#orders.picking;
    const others = this.#view.team?.filter(({ you }) => !you) ?? [];
    // The umpire is shown the orders of each side whose army is on the board.
    const umpired = Object.entries(this.#view.umpiring?.sides ?? {})
      .filter(([side]) => umpiring || side === view.side)
      .flatMap(([, { plan, team }]) => (plan ? [plan] : team.map((each) => each.plan)));
    this.#board.show({
      board,
      side: ownSide(view),
      prompt: picking ? prompt : null,
      sealed: sealed !== null && !picking && view === this.#view,
      plans: [...others.map(({ plan }) => plan), ...umpired].filter(Boolean),
      commands: new Map(
        others.flatMap(({ open, groups, name }) => (open ? [] : groups.map((id) => [id, name]))),
      ),
      rules: Boolean(umpiring?.rulings) && view.status === "playing",
    });
    if (this.#eyes) this.#eyes.element.hidden = board === null;
    // A hint waits while a result can be mended, or the two would leave a phone no room for orders.
    const wantsHints = picking && !outcome && !view.can_mend;
    this.#hints.show(wantsHints ? this.#board.hints() : [], prompt?.step ?? 0);
  }

  #flipSheet() {
    this.#mapWanted = !this.#mapWanted;
    this.#drawStage();
  }

  /** @param {boolean} [folded] On a phone, the buttons give their room to the map. */
  #foldDesk(folded) {
    this.#fold.setAttribute(
      "aria-pressed",
      String(this.element.classList.toggle("folded", folded)),
    );
  }

  async #openReplay() {
    const leave = () => {
      left();
      this.#replay = null;
      this.#arrange();
    };
    const board = this.#createBoard(this.#scenario, () => {});
    const replay = new Replay(this.#api, this.#scenario, board, this.#view, leave);
    await replay.open();
    if (this.#replay || this.#closed) return;
    const left = closeOnBack(leave);
    this.#replay = replay;
    this.#arrange();
    replay.follow(this.#view);
  }
}

/**
 * @param {string} token A seat's or a spectator's.
 * @param {View} view
 * @param {Company} company
 * @returns {Promise<Page>}
 */
export async function openTable(token, view, company) {
  const [server, scenario] = await Promise.all([fetchServer(), fetchScenarioOf(view, token)]);
  const [{ createBoard }] = await Promise.all([
    import(`../../games/${scenario.board}/board.js`),
    loadStyles(`games/${scenario.board}/board.css`),
  ]);
  return new GamePage(new SeatApi(token), server, scenario, createBoard, view, company);
}
