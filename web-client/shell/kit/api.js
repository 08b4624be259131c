/** @import {Findings, ServerInfo} from "../../protocol/schema.js" */
/** @import {Scenario, Terms} from "./types.js" */

/** An error from the server, or "offline" if it could not be reached. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {{line?: number, reason?: string} & Partial<Findings>} [fault] In an order: its line, and why, without quoting it. In a file: its problems.
   */
  constructor(code, message, { line, reason = message, problems = [] } = {}) {
    super(message);
    this.code = code;
    this.line = line;
    this.reason = reason;
    this.problems = problems;
  }

  /** Whether the same call is worth making again. */
  get willPass() {
    return ["offline", "unavailable", "rate_limited"].includes(this.code);
  }
}

/**
 * @param {unknown} error
 * @param {...string} codes
 */
export function isRefused(error, ...codes) {
  return error instanceof Refusal && codes.includes(error.code);
}

/** @param {unknown} error */
export function reasonOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** For ids, claims and entropy. `randomUUID` is missing on a plain-http host. */
export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** As `since`, it leaves the whole log out of a view. */
export const noLines = 2 ** 31 - 1;

const patience = 15_000;
const patienceWithFiles = 180_000;

/**
 * Paths are relative, so that the site works under any prefix.
 * @param {string} method
 * @param {string} path
 * @param {{token?: string, body?: object, signal?: AbortSignal, asText?: boolean}} [options] A Blob is sent as it is, and any other body as JSON.
 * @returns {Promise<any>}
 */
export async function call(method, path, { token, body, signal, asText } = {}) {
  /** @type {Record<string, string>} */
  const headers = {};
  // A header is bytes, and a passphrase may be in any alphabet.
  if (token)
    headers.Authorization = `Bearer ${String.fromCharCode(...new TextEncoder().encode(token))}`;
  if (body && !(body instanceof Blob)) headers["Content-Type"] = "application/json";
  let answer;
  const giveUp = new AbortController();
  const timer = setTimeout(
    () => giveUp.abort(),
    /^(campaigns|me\/drafts)/.test(path) ? patienceWithFiles : patience,
  );
  signal?.addEventListener("abort", () => giveUp.abort());
  try {
    const response = await fetch(`api/v1/${path}`, {
      method,
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: giveUp.signal,
    });
    answer = await (asText && response.ok ? response.text() : response.json());
  } catch {
    throw new Refusal(
      "offline",
      "The server cannot be reached. Check your connection and try again.",
    );
  } finally {
    clearTimeout(timer);
  }
  if (answer.type === "error") throw new Refusal(answer.code, answer.message, answer);
  return answer;
}

/**
 * Posts a body that has an id or a claim, and so is safe to send again if no answer comes.
 * @param {string} path
 * @param {object} body
 * @param {string} [token]
 */
export async function deliver(path, body, token) {
  for (const pause of [500, 1500, 3000]) {
    try {
      return await call("POST", path, { token, body });
    } catch (error) {
      if (!isRefused(error, "offline", "unavailable")) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return call("POST", path, { token, body });
}

/** It has a "sealed" event for each order or tabletop result that the server has taken. */
export const ordersSent = new EventTarget();

/** The calls of one seat or spectator. */
export class SeatApi {
  /** @param {string} token */
  constructor(token) {
    this.token = token;
  }

  /** @param {string} path */
  get(path) {
    return call("GET", `seat/${path}`, { token: this.token });
  }

  /**
   * @param {"POST" | "PUT" | "DELETE"} method
   * @param {string} path
   * @param {object} [body]
   */
  send(method, path, body = {}) {
    return call(method, `seat/${path}`, { token: this.token, body });
  }

  /**
   * A command that must count once, however often it is sent.
   * @param {string} path
   * @param {object} [body]
   */
  async command(path, body = {}) {
    const answer = await deliver(`seat/${path}`, { id: randomText(), ...body }, this.token);
    if (path === "order") ordersSent.dispatchEvent(new Event("sealed"));
    return answer;
  }
}

/**
 * @param {string} id
 * @param {number} [version] Of its rules. The newest by default.
 * @returns {Promise<Scenario>}
 */
export function fetchScenario(id, version) {
  return call(
    "GET",
    `scenarios/${encodeURIComponent(id)}${version ? `?rules_version=${version}` : ""}`,
  );
}

/**
 * The scenario of one game, with any armies of its own.
 * @param {Terms} terms
 * @param {string} token A seat's, a spectator's or an invite.
 * @returns {Promise<Scenario>}
 */
export async function fetchScenarioOf(terms, token) {
  const scenario = await fetchScenario(terms.scenario, terms.rules_version);
  return scenario.roster && terms.definition_hash
    ? call("GET", "seat/scenario", { token })
    : scenario;
}

/** @returns {Promise<ServerInfo>} */
export function fetchServer() {
  return call("GET", "server");
}
