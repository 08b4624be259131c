// All that the simulation knows: the people, their games, and every key that was ever issued.

import { Chance } from "./draws/chance.js";
import { Game } from "./model/game.js";
import { Key } from "./model/key.js";
import { Secrets } from "./model/secrets.js";

const names = ["Anne", "Ben", "Clara", "Dai", "Edith", "Fergus", "Greta", "Hugh"];

export class World {
  games = [];
  campaigns = [];
  players = [];
  keys = [];
  secrets = new Secrets();
  /** What the server has said since the last search for secrets. */
  heard = [];
  /** Each act, and its calls. */
  story = [];
  step = 0;
  backup = null;
  resultsCounted = 0;
  /** Somebody with no key. */
  stranger = this.issue("public", null);

  constructor(seed, host) {
    Object.assign(this, { seed, host });
    this.lettersRead = host.post.mails.length;
  }

  /** Each act has draws of its own, so that one which draws more does not shift the next. */
  nextStep() {
    this.chance = new Chance(`${this.seed}/${++this.step}`);
  }

  note(line) {
    this.story.push(`      ${line}`);
  }

  issue(kind, text, facts) {
    const key = new Key(this, kind, text, facts);
    this.keys.push(key);
    return key;
  }

  addGame(terms) {
    const game = new Game(this, terms);
    this.games.push(game);
    return game;
  }

  plant(secret) {
    return this.secrets.plant(this.chance, secret);
  }

  name() {
    return this.chance.oneOf(names);
  }

  id() {
    return this.chance.hex(16);
  }

  get seats() {
    return this.games.flatMap(({ seats }) => seats);
  }

  get things() {
    return [...this.games, ...this.seats, ...this.campaigns];
  }

  /** Few games are in play at once, so that many acts fall on each. */
  get hasRoomForAGame() {
    return this.games.filter(({ view }) => view && view.status !== "over").length < 3;
  }

  alive(...kinds) {
    return this.keys.filter((key) => key.isAlive && kinds.includes(key.kind));
  }

  /** The working links whose view passes a test. Those that came by mail are only checked. */
  links(test = () => true) {
    return this.alive("link").filter(
      (link) => !link.isMailed && link.view && test(link.view, link),
    );
  }

  /** The same, of games in play, for the roles that are named. */
  playing(roles, test = () => true) {
    return this.links(
      (view, link) => view.status === "playing" && roles.includes(view.role) && test(view, link),
    );
  }
}

export const commanders = ["commander"];
export const players = ["commander", "member"];
export const umpires = ["umpire"];
export const everybody = [...players, ...umpires];
