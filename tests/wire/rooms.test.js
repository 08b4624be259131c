import assert from "node:assert/strict";
import { it } from "node:test";
import { ESLint } from "eslint";
import { root } from "../support/server.js";

const eslint = new ESLint({ cwd: root });

async function complaints(room, text) {
  const [{ messages }] = await eslint.lintText(text, { filePath: `web-client/${room}/a.js` });
  return messages.map(({ message }) => message).join("\n");
}

it("has a lint that finds an import against the order of the client's rooms", async () => {
  assert.equal(await complaints("shell/game", 'import "../seat/team.js";'), "");
  assert.equal(await complaints("shell/game", "import(`../../games/${name}/board.js`);"), "");
  for (const [room, text, other] of [
    ["shell/seat", 'import "../game/game-menu.js";', "shell/game"],
    ["shell/seat", 'export { a } from "../home/home.js";', "shell/home"],
    ["shell/kit", 'import("../player/memory.js");', "shell/player"],
    ["shell/kit", '/** @import {A} from "../seat/sitting.js" */', "shell/seat"],
    ["shell/kit", "import(`../${name}/a.js`);", "shell/*"],
    ["shell/game", 'import "../../games/montrose/land.js";', "games/montrose"],
    ["games/montrose", 'import "../lexington/men.js";', "games/lexington"],
    ["games/montrose", 'import "../../shell/player/memory.js";', "shell/player"],
    ["editor/draft", 'import "../steps/step.js";', "editor/steps"],
    ["shell/extras", 'import "../kit/dom.js";', "shell/kit"],
  ])
    assert.ok((await complaints(room, text)).startsWith(`${room} may not use ${other}.`), text);
});

it("has a lint that caps a function of the client at 80 lines", async () => {
  const ofLines = (count) => `export function a() {${"\n".repeat(count - 1)}}`;
  assert.equal(await complaints("shell/kit", ofLines(80)), "");
  assert.match(await complaints("shell/kit", ofLines(81)), /too many lines/);
});
