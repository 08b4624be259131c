/** @import {LogLine, View} from "../../protocol/schema.js" */

const heartbeat = 15_000;
const patience = 6000;
const patienceForWholeLog = 30_000;
const longestPause = 8000;

/**
 * @typedef {object} ConnectionListener
 * @property {(view: View, whole: boolean) => void} view It has the whole log, or only the new lines.
 * @property {() => void} lost The board may be out of date until the next view.
 * @property {(message: string) => void} refused The link will never work again.
 */

/** The socket to the server. It finds out when it is dead, and reconnects by itself. */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #listening = new AbortController();
  /** @type {LogLine | undefined} The last that was received. */
  #lastLine;
  #token;
  #listener;

  /**
   * @param {string} token
   * @param {ConnectionListener} listener
   */
  constructor(token, listener) {
    this.#token = token;
    this.#listener = listener;
    const options = { signal: this.#listening.signal };
    // A phone kills the socket of a background tab without a word.
    document.addEventListener("visibilitychange", () => document.hidden || this.#reopen(), options);
    window.addEventListener("pageshow", (event) => event.persisted && this.#reopen(), options);
    window.addEventListener("online", () => this.#reopen(), options);
    window.addEventListener("offline", () => this.#reopen(), options);
    this.#open();
  }

  close() {
    this.#listening.abort();
    this.#drop();
  }

  #drop() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    socket?.close();
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, delay);
  }

  #reopen() {
    this.#drop();
    this.#listener.lost();
    this.#open();
  }

  #fail() {
    this.#drop();
    this.#listener.lost();
    const pause = Math.min(longestPause, 250 * 2 ** this.#failures++);
    this.#after(pause * (0.5 + Math.random() / 2), () => this.#open());
  }

  /**
   * @param {View} view
   * @param {boolean} whole
   * @param {boolean} overlaps Its log should begin with the last line that was received.
   */
  #receive(view, whole, overlaps) {
    if (overlaps && JSON.stringify(view.log.shift()) !== JSON.stringify(this.#lastLine)) {
      // The host has gone back to a backup.
      this.#lastLine = undefined;
      return this.#reopen();
    }
    this.#lastLine = view.log.at(-1) ?? this.#lastLine;
    this.#listener.view(view, whole);
  }

  #open() {
    const url = new URL("api/v1/ws", document.baseURI);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(url));
    let first = true;
    // One line is asked for again, to see that the log is still the same one.
    const since = (this.#lastLine?.n ?? 1) - 1;
    this.#after(patience, () => this.#fail());
    socket.onopen = () => {
      socket.send(JSON.stringify({ type: "hello", token: this.#token, since }));
      if (since === 0) this.#after(patienceForWholeLog, () => this.#fail());
    };
    socket.onclose = () => socket === this.#socket && this.#fail();
    socket.onmessage = (event) => {
      if (socket !== this.#socket) return;
      this.#after(heartbeat, () => {
        socket.send(JSON.stringify({ type: "ping" }));
        this.#after(patience, () => this.#fail());
      });
      const message = JSON.parse(event.data);
      if (message.type === "view") {
        this.#failures = 0;
        this.#receive(message, first && since === 0, first && since > 0);
        first = false;
      } else if (["unauthorized", "not_found", "game_suspended"].includes(message.code)) {
        this.close();
        this.#listener.refused(message.message);
      }
    };
  }
}
