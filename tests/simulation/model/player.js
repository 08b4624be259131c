// What the manual says of homes and devices.

import { teamHasChanged } from "./orders.js";

export class Player {
  inClub = false;
  drafts = [];

  constructor(world, name) {
    Object.assign(this, { world, name });
  }

  toString() {
    return `${this.name}’s home`;
  }

  /** Those that may still work. */
  keys(...kinds) {
    return this.world.keys.filter(
      (key) => key.player === this && key.fate !== "dead" && kinds.includes(key.kind),
    );
  }

  addDevice(text, linkedFrom) {
    const device = this.world.issue("device", text, { player: this, linkedFrom });
    device.through.add(device);
    return device;
  }

  /** A seat or a campaign comes in by a key. A seat’s is then revoked with the first device that added it. */
  takeIn(key, device) {
    const [kind, thing] = key.seat ? ["holding", "seat"] : ["authorship", "campaign"];
    const others = new Set([...key.through].filter(({ player }) => player !== this));
    const held = this.keys(kind).find((each) => each[thing] === key[thing]);
    if (held)
      held.perhapsThrough = new Set([...held.through, ...others, ...(held.perhapsThrough ?? [])]);
    if (held) held.through = new Set([...held.through].filter((each) => others.has(each)));
    else this.world.issue(kind, null, { player: this, [thing]: key[thing], through: others });
    if (key.campaign) return;
    key.device ??= device;
    key.through.add(key.device);
  }

  /** The only device of another player becomes one of this player's, and brings all that it had. */
  absorb(former, device) {
    this.drafts.push(...former.player.drafts.splice(0));
    for (const key of former.player.keys("holding", "authorship")) {
      const { kind, seat, campaign, isPairing, through } = key;
      const isHeld = this.keys(kind).some(
        (each) => each.seat === seat && each.campaign === campaign,
      );
      if (!isHeld)
        this.world.issue(kind, null, { player: this, seat, campaign, isPairing, through });
    }
    for (const key of former.player.keys("device", "code", "recovery", "holding", "authorship"))
      key.end("its device was linked to another player");
    for (const key of former.player.keys("address", "webhook", "subscription")) key.player = this;
    for (const key of this.world.keys) if (key.device === former) key.device = device;
    const lineages = [
      ...this.world.keys.map(({ through }) => through),
      ...this.world.seats.flatMap((seat) => [seat.invitedThrough, seat.replacedThrough]),
    ];
    for (const lineage of lineages) if (lineage?.delete(former)) lineage.add(device);
  }

  /** With `keep`, its owner says that nobody else has used it. */
  revoke(device, caller, keep) {
    const reason = `${device} was revoked`;
    for (const key of this.world.keys) {
      const isItsOwn = key === device || key.device === device;
      if (isItsOwn || (!keep && key.through.has(device))) key.end(reason);
      else if (!keep && key.perhapsThrough?.has(device)) key.doubt();
      if (keep) key.through.delete(device);
    }
    for (const seat of this.world.seats) {
      if (seat.replacedThrough.has(device)) this.#giveBack(seat, keep);
      if (keep || !seat.invitedThrough?.has(device)) continue;
      seat.giveUp(reason);
      teamHasChanged(seat);
    }
    if (keep || device === caller) return;
    for (const linked of this.keys("device").filter((each) => each.linkedFrom === device))
      if (linked !== caller) this.revoke(linked, caller, false);
  }

  /** The owner keeps a seat whose link was replaced through a device that is now revoked. */
  #giveBack(seat, keep) {
    if (!seat.isTaken || this.keys("holding").some((each) => each.seat === seat)) return;
    const holding = this.world.issue("holding", null, { player: this, seat });
    if (keep || !seat.takenFrom.includes(this)) holding.doubt();
  }

  /** Only the erasing device's tokens and campaign keys go on working. */
  erase(caller) {
    const reason = `${this} was erased`;
    this.drafts = [];
    const others = this.keys("device").filter((device) => device !== caller);
    for (const key of this.world.keys) {
      if (key.player === this || others.includes(key.device)) key.end(reason);
      else if (others.some((device) => key.through.has(device))) key.doubt();
      if (key.device === caller) key.device = undefined;
    }
  }
}
