// What follows from an order's being acknowledged, however it was sent.

export function orderWasTaken({ game, seat, view: before }, { step, text }) {
  const { side } = seat;
  const isOnTheTable = before.sheets.length > 0;
  game.forget(`order of ${side}`, "result", `offer to ${side}`);
  seat.facts.lastAsked = before.prompt.title;
  game.promise(seat, isOnTheTable ? "result" : `order of ${side}`, (view) => {
    if (view.prompt?.step !== step) return true;
    if (isOnTheTable)
      return view.agreed_sheets.length > 0 || view.sheets.some(({ entry }) => entry);
    if (!before.team && !view.team) return view.sealed === text;
    const part = view.team?.find(({ you }) => you).sealed_words;
    return Boolean(view.sealed ?? part) || view.sealed_by.includes(side);
  });
}

/** A change to a team leaves a sealed side with its order, but may hand a part back. */
export function teamHasChanged({ game, side }) {
  // The side's last order may have been a teammate's.
  for (const seat of game.seats) if (seat.side === side) seat.facts.lastAsked = null;
  if (!game.seats.some((seat) => seat.view?.sealed_by.includes(side)))
    game.forget(`order of ${side}`);
}
