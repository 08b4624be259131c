import { assertExchangeFits } from "../../support/schema.js";
import { Fault, insist, Refusal } from "../faults.js";

/**
 * Anything that lets somebody in, and whoever has it. Its `kind` is one of these.
 *
 * link, spectator   a token for a `seat`, or one that the seat gave out
 * invite            to a `seat`, given out by a `maker`
 * device, code, recovery   for a `player`
 * holding, authorship      a `seat` or a `campaign` in a `player`'s home
 * campaign          the key to a `campaign`
 * address, letter   a mailbox of a `seat` or a `player`, and a mail that can be answered
 * webhook           a channel of a `seat` or a `player`
 * subscription      where pushes go for a `player`'s `device`
 * public            no key at all, or what the club's page gives to anybody
 */
export class Key {
  /** "alive", "dead", or "unsure" where the manual leaves it open. Then the next sight of it decides. */
  fate = "alive";
  /** The devices that it was made through, at any remove. */
  through = new Set();

  constructor(world, kind, text, facts = {}) {
    Object.assign(this, { world, kind, text, number: world.keys.length }, facts);
  }

  toString() {
    return `${this.kind} #${this.number} of ${[this.seat, this.campaign, this.player].filter(Boolean).join(" in ") || "nobody"}`;
  }

  get game() {
    return this.seat?.game;
  }

  get view() {
    return this.seat.view;
  }

  get isAlive() {
    return this.fate === "alive";
  }

  /** A key that is made with this one. */
  begets(kind, text, facts) {
    return this.world.issue(kind, text, {
      through: new Set(this.through),
      perhapsThrough: this.perhapsThrough,
      ...facts,
    });
  }

  invitesTo(seat, invite) {
    this.begets("invite", invite, { seat, maker: this.seat });
  }

  /** For good. */
  end(reason) {
    this.lapse(reason);
    this.lapsedAt = undefined;
  }

  /** What it opens has been deleted, which a restore may undo. */
  lapse(reason) {
    if (this.fate === "dead") return;
    const { step } = this.world;
    Object.assign(this, { fate: "dead", reason: `${reason} in act ${step}`, lapsedAt: step });
  }

  doubt() {
    if (this.isAlive) this.fate = "unsure";
  }

  /** Holds the server to the model. */
  isFoundTo(work) {
    if (this.fate === "unsure" && work) this.fate = "alive";
    if (this.fate === "unsure") this.end("it was seen not to work");
    insist(work || !this.isAlive, `A key has stopped working: ${this}.`);
    insist(!work || this.isAlive, `A key still works, though ${this.reason}: ${this}.`);
  }

  /** Calls a route, such as "GET seat". All that comes back is searched for secrets. */
  async ask(route, body) {
    const [method, path] = route.split(" ");
    const { status, text } = await this.world.host.fetch(
      method,
      `/api/v1/${path}`,
      this.text,
      JSON.stringify(body),
    );
    this.world.heard.push({ reader: this, route, text });
    const answer = text.startsWith("{") ? JSON.parse(text) : text;
    insist(answer.code !== "game_suspended", `A game is suspended, says ${route} for ${this}.`);
    insist(status < 500, `${route} gave ${status} for ${this}: ${answer.message}`);
    return { ok: status < 300, status, answer };
  }

  async #deed(route, body, Failure) {
    const { ok, status, answer } = await this.ask(route, body);
    this.world.note(
      `${route} ${JSON.stringify(body)?.slice(0, 300) ?? ""} -> ${ok ? status : answer.message}`,
    );
    if (typeof answer === "object") assertExchangeFits(...route.split(" "), body, status, answer);
    if (ok) return answer;
    throw new (status === 401 ? Fault : Failure)(
      `${route} is refused for ${this}: ${answer.message}`,
    );
  }

  /** For what the server must allow. */
  must(route, body) {
    return this.#deed(route, body, Fault);
  }

  /** For what it may refuse, though not for want of a key. */
  may(route, body) {
    return this.#deed(route, body, Refusal);
  }
}
