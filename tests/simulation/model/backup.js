// What the manual says of a restore: the games go back, but nothing that was revoked works again.

export class Backup {
  constructor(world, file) {
    this.file = file;
    this.step = world.step;
    this.facts = new Map(world.things.map((thing) => [thing, { ...thing.facts }]));
  }

  restoreTo(world) {
    const reason = "it was not in the backup that was restored";
    const gone = { state: "gone", exists: false, isPublic: false, promises: [] };
    for (const thing of world.things)
      thing.facts = { ...(this.facts.get(thing) ?? { ...thing.facts, ...gone }) };
    for (const key of world.keys) {
      const { kind, seat, campaign } = key;
      const isForAnOpenSeat = kind === "invite" || key.isPairing;
      if (key.lapsedAt > this.step) Object.assign(key, { fate: "unsure", lapsedAt: undefined });
      if (kind === "letter") key.end("a restore cancels every reply key");
      else if (kind === "code") key.doubt();
      else if (campaign && !campaign.facts.exists) key.end(reason);
      else if (seat && !(seat.isTaken || (isForAnOpenSeat && seat.facts.state === "open")))
        key.end(reason);
    }
    world.resultsCounted = 0;
    world.restoredAt = world.step;
  }
}
