import { commanders } from "../world.js";

const offer = (link, kind, agree) =>
  link.may("POST seat/offer", { id: link.world.id(), offer: kind, agree });
const offersTo = ({ offers, side }) => Object.keys(offers).filter((kind) => offers[kind] !== side);
const facesTheComputer = ({ players }) => Object.values(players).some(({ computer }) => computer);

function wasSettled({ game }, kind) {
  game.forget("offer", ...(["rewind", "mend"].includes(kind) ? ["order", "result"] : []));
  if (kind === "rewind") for (const seat of game.seats) seat.facts.lastAsked = null;
}

/** It lasts until the other side has had a turn, and its end is announced. */
function offering(kind, weight, isPossible) {
  return {
    weight,
    by: (world) =>
      world.playing(
        commanders,
        (view) => !view.offers[kind] && !facesTheComputer(view) && isPossible(view),
      ),
    async does(link) {
      const { game, seat } = link;
      await offer(link, kind, true);
      const { log } = await link.must("GET seat");
      game.promise(seat, `offer to ${game.enemyOf(seat.side)}: ${kind}`, (view) => {
        const isAnnounced = view.log
          .slice(log.length)
          .some(({ text }) => /lapse|offer|propos/i.test(text));
        return view.offers[kind] === seat.side || view.outcome || isAnnounced;
      });
    },
  };
}

export const acts = {
  "offers a draw": offering("draw", 1, () => true),
  "proposes a pause": offering(
    "pause",
    1,
    ({ options, paused }) => options.deadline !== "none" && !paused,
  ),
  "proposes a rewind": offering("rewind", 2, (view) => view.can_rewind),
  "proposes to mend a result": offering("mend", 8, (view) => view.can_mend),

  "agrees to an offer": {
    weight: 4,
    by: (world) => world.playing(commanders, (view) => offersTo(view).length > 0),
    async does(link, { chance }) {
      const kind = chance.oneOf(offersTo(link.view));
      await offer(link, kind, true);
      wasSettled(link, kind);
      if (kind === "draw")
        link.game.promise(link.seat, "the draw", ({ outcome }) => outcome?.code === "agreement");
    },
  },

  "declines or withdraws an offer": {
    weight: 2,
    by: (world) => world.playing(commanders, ({ offers }) => Object.keys(offers).length > 0),
    async does(link, { chance }) {
      await offer(link, chance.oneOf(Object.keys(link.view.offers)), false);
      link.game.forget("offer");
    },
  },

  "rewinds against the computer": {
    weight: 3,
    by: (world) => world.playing(commanders, (view) => view.can_rewind && facesTheComputer(view)),
    async does(link) {
      const { game, seat, view } = link;
      const { lastAsked } = seat.facts;
      await offer(link, "rewind", true);
      wasSettled(link, "rewind");
      const isAllHisOwn =
        !view.team && !view.umpire && !view.sealed && view.options.strict !== "on";
      if (lastAsked && isAllHisOwn && view.sheets.length === 0)
        game.expect(
          seat,
          `the rewind to “${lastAsked}”`,
          ({ prompt }) => prompt?.title === lastAsked,
        );
    },
  },
};
