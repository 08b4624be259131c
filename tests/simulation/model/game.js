import { teamHasChanged } from "./orders.js";

export class Game {
  seats = [];
  expectations = [];
  /** Whatever a restore takes back is in `facts`, here and for a seat or a campaign. */
  facts = {
    exists: true,
    isOver: false,
    hasMet: false,
    hasBegun: false,
    isDeclined: false,
    wasShared: false,
    promises: [],
  };

  constructor(world, { id, scenario, sides, campaign }) {
    Object.assign(this, { world, id, scenario, sides, campaign, number: world.games.length + 1 });
  }

  toString() {
    return `game ${this.number} (${this.campaign ?? this.scenario})`;
  }

  /** Whether its invites are of any use. */
  get canBeJoined() {
    return !this.facts.isOver && !this.facts.isDeclined;
  }

  /** The view of any seat that has one. */
  get view() {
    return this.seats.find(({ view }) => view)?.view;
  }

  /** It is open until somebody takes it. */
  addSeat(side, member) {
    const seat = new Seat(this, side, member);
    this.seats.push(seat);
    return seat;
  }

  seatOf(side, member) {
    return this.seats.find(
      (seat) =>
        seat.side === side && seat.member === (member ?? undefined) && seat.facts.state !== "gone",
    );
  }

  enemyOf(side) {
    return this.sides.find((other) => other !== side);
  }

  /** What was acknowledged: `holds(view)` must stay true for the seat until the topic is forgotten. */
  promise(seat, topic, holds) {
    this.facts.promises = [...this.facts.promises, { seat, topic, holds, step: this.world.step }];
  }

  /** The same, for the end of this act alone. */
  expect(seat, topic, holds) {
    this.expectations.push({ seat, topic, holds, step: this.world.step });
  }

  forget(...topics) {
    const isKept = ({ topic }) => !topics.some((start) => topic.startsWith(start));
    this.facts.promises = this.facts.promises.filter(isKept);
  }

  erase(reason) {
    this.facts.exists = false;
    for (const seat of this.seats) seat.facts.state = "gone";
    for (const key of this.world.keys) if (key.game === this) key.lapse(reason);
  }
}

export class Seat {
  facts = { state: "open", log: [], notes: "" };
  /** As it was after the last act, if any link to it works. */
  view = null;
  /** The devices through which its link was last replaced. */
  replacedThrough = new Set();
  /** The homes that lost it so. */
  takenFrom = [];

  constructor(game, side, member) {
    const role = side === "umpire" ? "umpire" : member === undefined ? "commander" : "member";
    Object.assign(this, { game, side, member, role, number: game.seats.length });
  }

  toString() {
    const title = {
      umpire: "umpire",
      commander: this.side,
      member: `${this.side} member ${this.member}`,
    };
    return `${title[this.role]} (seat ${this.number}) in ${this.game}`;
  }

  get isTaken() {
    return this.facts.state === "taken";
  }

  /** All that opens it or was given out by it, less the invites to it. */
  get keys() {
    return this.game.world.keys.filter(
      (key) => (key.kind === "invite" ? key.maker : key.seat) === this,
    );
  }

  get invites() {
    return this.game.world.keys.filter(({ kind, seat }) => kind === "invite" && seat === this);
  }

  /** Gives its first link. */
  takenWith(token) {
    this.facts.state = "taken";
    return this.game.world.issue("link", token, { seat: this });
  }

  /** A pairing's link is the device's that fetched it. A teammate goes with the devices that invited him. */
  takenBy(invite, token) {
    const link = this.takenWith(token);
    if (invite.device)
      Object.assign(link, { device: invite.device, through: new Set(invite.through) });
    if (this.role !== "member") return;
    this.invitedThrough = invite.through;
    this.game.facts.wasShared = true;
    teamHasChanged(this);
  }

  /** A rematch's seat is got as a replaced link is, and is given back in the same way. */
  takenForARematch(token, link) {
    Object.assign(this.takenWith(token), { device: link.device, through: new Set(link.through) });
    this.replacedThrough = new Set(link.through);
    link.seat.rematch = this;
  }

  sees(view) {
    const { game } = this;
    this.view = view;
    game.noted ??= { key: view.key, commitment: view.commitment };
    game.facts.isOver ||= view.status === "over";
    game.facts.hasBegun ||= view.news_from > 0 || view.can_rewind;
    game.facts.hasMet ||= view.sheets.length > 0 || view.board?.met?.length > 0;
  }

  /** If it was kept for a member who will now never take it, the other is told. */
  pairingIsDeclined() {
    const { game, side } = this;
    const other = game.seatOf(game.enemyOf(side));
    if (this.facts.state !== "open") return;
    game.facts.isDeclined = true;
    game.expect(
      other,
      "the word that the pairing is declined",
      ({ declined }) => declined?.length > 0,
    );
  }

  giveUp(reason) {
    this.facts.state = "gone";
    for (const key of [...this.keys, ...this.invites]) key.end(reason);
  }

  /** By the holder of a link, or with none by the host. */
  replaceLink(token, link) {
    const { world } = this.game;
    const old = this.keys.filter((key) => key.fate !== "dead");
    for (const key of this.keys) key.end("its seat’s link was replaced");
    // A restore may open the seat again, but need not bring back the invite that led to the old link.
    for (const invite of this.invites) invite.doubt();
    const homes = old.filter(({ kind }) => kind === "holding").map(({ player }) => player);
    this.takenFrom = link ? [...this.takenFrom, ...homes] : [];
    for (const key of this.rematch?.keys ?? [])
      key.end("the link that it was a rematch of was replaced");
    this.replacedThrough = new Set(link?.through);
    this.game.forget("offer");
    return world.issue("link", token, {
      seat: this,
      through: new Set(link?.through),
      device: link?.device,
    });
  }
}
