// Chat and notes, each with a secret in it.

import { hears } from "../model/secrets.js";

function writing(weight, readersFor) {
  return {
    weight,
    by: (world) => world.links((view, link) => readersFor(view, link).length > 0),
    async does(link, world) {
      const { game, seat: writer } = link;
      const to = world.chance.oneOf(readersFor(link.view, link));
      const text = world.plant({ kind: "chat", writer, to });
      await link.may("POST seat/chat", { id: world.id(), text, to });
      for (const seat of game.seats.filter((each) => each.isTaken && hears(each, writer, to)))
        game.promise(seat, `the chat “${text}”`, ({ log }) =>
          log.some((line) => line.text.includes(text)),
        );
    },
  };
}

export const acts = {
  "writes to everybody": writing(1, () => [undefined]),
  "writes to the team": writing(2, ({ role }) => (role === "umpire" ? [] : ["team"])),
  "writes to the umpire": writing(3, ({ role, umpire }) =>
    umpire && role !== "umpire" ? ["umpire"] : [],
  ),
  "writes to one side": writing(1, ({ role }, { game }) => (role === "umpire" ? game.sides : [])),

  "keeps notes": {
    weight: 1,
    by: (world) => world.links(),
    async does(link, world) {
      const text = world.plant({ kind: "notes", seat: link.seat });
      await link.must("PUT seat/notes", { text });
      link.seat.facts.notes = text;
    },
  },
};
