// tests/games/campaign/drawing_test.cpp holds the server's copy of the routine to the same answers.
// After a change to both, NEW_ANSWERS=1 writes them afresh.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { boxAt, Placer } from "../../web-client/games/campaign/placing.js";
import { root } from "../support/server.js";

/** Each place is x, y, its piles and the width of its name. Each fifth has an arrow to the next but one. */
function arranged({ scale, grid, places }) {
  const placer = new Placer(boxAt({ x: 700, y: 500 }, 1700, 1300), scale);
  const stacks = places.map(([x, y, piles]) => ({
    place: boxAt({ x, y }, 28),
    piles,
    isOnAGrid: grid,
  }));
  const seat = (stack) => (stack.piles > 0 ? placer.seatOf(stack) : stack.place);
  const spots = [];
  for (const { place } of stacks) placer.keepClear(place);
  for (let n = 0; n + 2 < stacks.length; n += 5)
    spots.push(
      ...placer.arrow(
        seat(stacks[n]),
        n % 2 ? [stacks[n + 1].place.middle] : [],
        seat(stacks[n + 2]),
        grid,
      ),
    );
  for (const { box, isAway } of placer.stand(stacks.filter(({ piles }) => piles > 0)))
    spots.push(box.middle, { x: box.size.x, y: Number(isAway) });
  places.forEach(([, , , ems], n) => {
    const size = { x: ems * placer.nameSize, y: placer.numberSize ?? placer.nameSize };
    spots.push(placer.label(stacks[n].place, size) ?? { x: -1, y: -1 });
  });
  return spots.flatMap(({ x, y }) => [Math.round(x) + 0, Math.round(y) + 0]);
}

it("places things on a board as the server does in a mail", () => {
  const path = join(root, "tests/games/campaign/placing.json");
  const scenes = JSON.parse(readFileSync(path, "utf8"));
  if (process.env.NEW_ANSWERS) {
    for (const scene of scenes) scene.answers = arranged(scene);
    writeFileSync(path, `[\n${scenes.map((scene) => JSON.stringify(scene)).join(",\n")}\n]\n`);
  }
  for (const scene of scenes) assert.deepEqual(arranged(scene), scene.answers);
});
