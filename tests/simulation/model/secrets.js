// Words that are planted in the games, and who may read each.

const planted = /zq[a-z]{6}/gi;

const withRematches = (seat) => (seat ? [seat, ...withRematches(seat.rematch)] : []);

/** An address or the like hears of all its home's seats, and follows a seat to a rematch. */
export function seatsToldTo(key) {
  const seats = key.seat ? [key.seat] : key.player.keys("holding").map(({ seat }) => seat);
  return seats.flatMap(withRematches);
}

/** The seats whose eyes a key gives. */
export function seatsOpenedBy(key) {
  if (["link", "letter"].includes(key.kind)) return [key.seat];
  return ["address", "subscription"].includes(key.kind) ? seatsToldTo(key) : [];
}

function mayReadArmy({ kind, campaign, side }, reader, route) {
  if (route === "POST campaigns") return true;
  if (route.startsWith("GET campaigns/"))
    return reader.campaign === campaign || campaign.facts.isPublic;
  const seats = seatsOpenedBy(reader).filter(({ game }) => game.campaign === campaign);
  if (seats.some((seat) => [side, "umpire"].includes(seat.side))) return true;
  const watched =
    reader.kind === "spectator" || (reader.kind === "public" && campaign.facts.isPublic);
  const games = [...seats.map(({ game }) => game), watched && (reader.game ?? reader.watches)];
  return games.some(
    (game) =>
      game?.campaign === campaign &&
      (game.facts.isOver || (kind === "counter" && game.facts.hasMet)),
  );
}

function mayReadChat({ writer, to }, reader, route) {
  if (/record|report/.test(route)) return false;
  return seatsOpenedBy(reader).some((seat) => hears(seat, writer, to));
}

export function hears(seat, writer, to) {
  if (seat.game !== writer.game) return false;
  if (!to || seat === writer || seat.role === "umpire") return true;
  return seat.side === (to === "team" ? writer.side : to);
}

/** A home's address is copied to its seats, and a home is shown what was set through its devices. */
function mayReadAddress({ address }, reader) {
  const hasIt = (seat) => seatsOpenedBy(address).includes(seat);
  if (reader.kind !== "device") return reader === address || seatsOpenedBy(reader).some(hasIt);
  const isUsedWith = (key) => key.player === reader.player || key.device?.player === reader.player;
  return (
    [address, ...address.through].some(isUsedWith) ||
    reader.world.keys.some((key) => isUsedWith(key) && hasIt(key.seat))
  );
}

const rules = {
  counter: mayReadArmy,
  reserve: mayReadArmy,
  briefing: mayReadArmy,
  chat: mayReadChat,
  draft: ({ draft }, reader) => reader.kind === "device" && reader.player.drafts.includes(draft),
  notes: ({ seat }, reader, route) => route === "GET seat/notes" && reader.seat === seat,
  "line from a dead key": () => false,
  "webhook's token": () => false,
  address: mayReadAddress,
};

export class Secrets {
  #byWord = new Map();

  /** Gives a word that is like no other. */
  plant(chance, secret) {
    const word = `Zq${chance.hex(6).replace(/\d/g, (digit) => "ghkmnprstv"[digit])}`;
    this.#byWord.set(word.toLowerCase(), secret);
    return word;
  }

  /** The first that this reader should not have been sent. */
  leakIn({ reader, route, text }) {
    for (const word of new Set(text.match(planted))) {
      const secret = this.#byWord.get(word.toLowerCase());
      if (secret && !rules[secret.kind](secret, reader, route)) return { ...secret, word };
    }
    return null;
  }
}
