/** @import {View} from "./types.js" */

const heartbeat = 15_000;
const patience = 6000;
const longestPause = 8000;

/**
 * @typedef {object} LineListener
 * @property {(view: View, first: boolean) => void} view The first on each socket has the whole log.
 * @property {() => void} lost The board may be out of date until the next view.
 * @property {(message: string) => void} refused The link will never work again.
 */

/** The socket to the server. It finds out when it is dead, and reconnects by itself. */
export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #listening = new AbortController();
  #token;
  #listener;

  /**
   * @param {string} token
   * @param {LineListener} listener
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

  #open() {
    const url = new URL("api/v1/ws", document.baseURI);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(url));
    let first = true;
    this.#after(patience, () => this.#fail());
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token: this.#token }));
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
        this.#listener.view(message, first);
        first = false;
      } else if (["unauthorized", "not_found", "game_suspended"].includes(message.code)) {
        this.close();
        this.#listener.refused(message.message);
      }
    };
  }
}
