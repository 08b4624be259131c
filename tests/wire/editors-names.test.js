import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Index } from "../../web-client/editor/draft/plan.js";
import { call, succeeds } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import { fords } from "../support/people.js";

/** The places of a file, and then references that might mean one of them. */
const cases = [
  [["Großdorf", "Évora", "Οδός"], "GROSSDORF", "evora", "ΟΔΟΣ", "οδοσ"],
  [["Hob’s Ferry", "“The Gap”"], "hobs ferry", "Hobʼs–Ferry", "the gap", "hobs-ferry"],
  [["Hill 1 2", "Hill 12", "Post 1.5"], "hill 1-2", "hill12", "hill 1.2", "post 15", "post1.5"],
  [
    ["Rock & Castle", "Inn/Mill"],
    "rock + castle",
    "rock castle",
    "inn mill",
    "inn/mill",
    "rock,castle",
  ],
  [["Level -1", "Why?"], "level 1", "level -1", "level-1", "why", "why?!"],
  [["North East", "Northeast"], "north-east", "northeast", "North East", "north_east"],
  [
    [
      { id: "a", name: "Ford" },
      { id: "b", name: "Ford" },
    ],
    "Ford",
    "A",
    "b",
  ],
  [
    [
      { id: "old mill", name: "Weir" },
      { id: "weir", name: "Dam" },
    ],
    "old-mill",
    "Weir",
    "we ir",
    "dam",
  ],
  [["Kırk", "★"], "kirk", "KıRK", "★", "☆"],
];

describe("the editor", () => {
  const server = serverForSuite();

  for (const [names, ...references] of cases)
    it(`takes ${references.join(", ")} as the server does`, async () => {
      const file = fords();
      const own = names.map((name) => (name.id ? name : { name }));
      const places = [...file.places, ...own.map((place, x) => ({ ...place, point: [x, 9] }))];
      const index = new Index(places);
      for (const reference of references) {
        const routes = [...file.routes, { between: ["Ashby", reference] }];
        const body = { ...file, places, routes };
        const { problems } = await succeeds(call(server, "POST", "campaigns/check", { body }));
        const isRefused = problems.some(({ path }) =>
          path.startsWith(`routes[${file.routes.length}]`),
        );
        assert.equal(index.find(reference) < 0, isRefused, reference);
      }
    });
});
