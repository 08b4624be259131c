import { Chart } from "../../games/campaign/chart.js";
import { drawShapes, paint } from "../../games/campaign/shapes.js";
import { fetchScenario } from "../../shell/kit/api.js";
import { button, h, loadStyles, svg } from "../../shell/kit/dom.js";
import { keyToCampaign } from "../../shell/player/player.js";
import { plainPage } from "../../shell/kit/widgets.js";
import { openCampaign } from "./campaign-page.js";
import { printedMap } from "./printed-map.js";
import { labelled } from "../forms/controls.js";
import { nameOf, Plan, wordOf } from "../draft/plan.js";
import { Reading } from "../draft/reading.js";

/** @import {SideFacts} from "../../games/campaign/types.js" */
/** @import {Page} from "../../shell/kit/types.js" */
/** @import {Item} from "../draft/types.js" */

/**
 * Its face, and beside it a back that is like every other, to be folded behind.
 * @param {SideFacts} side
 * @param {Item} counter
 */
function printedCounter(side, counter) {
  const [, symbol] = Object.entries(side.symbols).find(([kind]) =>
    wordOf(counter.kind).startsWith(kind),
  ) ?? ["", side.symbols.infantry];
  const ink = paint(side.ink);
  const name = nameOf(counter);
  return svg(
    "svg",
    { viewBox: "-40 -40 160 80", role: "img", "aria-label": name, fill: ink },
    svg("rect", {
      x: -40,
      y: -40,
      width: 160,
      height: 80,
      fill: paint(side.colour),
      stroke: "#000",
    }),
    svg("path", { d: "M40 -40V40", stroke: ink, "stroke-dasharray": 3 }),
    svg("path", {
      d: "M80 -18l20 18l-20 18l-20 -18z",
      fill: "none",
      stroke: ink,
      "stroke-width": 2,
    }),
    svg("g", { transform: "translate(0 -10)" }, drawShapes(symbol)),
    svg(
      "text",
      { y: 14, "font-size": 18, "font-weight": "bold" },
      Number(counter.strength) > 1 || !/^(leader|decoy)/.test(wordOf(counter.kind))
        ? String(counter.strength ?? "")
        : "",
    ),
    svg(
      "text",
      {
        y: 31,
        "font-size": Math.max(7, Math.min(11, 150 / name.length)),
        textLength: name.length > 20 && 74,
        lengthAdjust: "spacingAndGlyphs",
      },
      name,
    ),
  );
}

/**
 * @param {string} id
 * @returns {Promise<Page>}
 */
export async function printPage(id) {
  const [{ file }, scenario] = await Promise.all([
    openCampaign(id, await keyToCampaign(id)),
    fetchScenario(id),
    loadStyles("editor/editor.css"),
  ]);
  const { sides } = new Chart(scenario).data;
  const reading = new Reading();
  await reading.check({ ...file, map: undefined });
  const index = new Plan(file, reading).sides;
  const /** @type {Item[]} */ counters = file.counters;
  const sheets = [
    { title: "The map", sheet: printedMap(scenario) },
    ...sides.map((side, number) => ({
      title: `The ${side.name} counters`,
      sheet: h(
        "section",
        { class: "printed-counters" },
        h("h2", {}, `${scenario.title}: ${side.name}`),
        h("p", { class: "hint" }, "Cut out each pair, and fold it on the dotted line."),
        counters
          .filter((counter) => index.find(counter.side) === number)
          .map((counter) => printedCounter(side, counter)),
      ),
    })),
  ];
  const ticks = sheets.map(({ title, sheet }) =>
    labelled(
      title,
      h("input", {
        type: "checkbox",
        checked: true,
        onchange: ({ target }) => (sheet.hidden = !target.checked),
      }),
    ),
  );
  const element = plainPage(
    scenario.title,
    h(
      "div",
      { class: "row unprinted" },
      button("Print", () => window.print(), { class: "primary" }),
      ticks,
      h("a", { href: `#/campaign/${id}` }, "Back to the campaign"),
    ),
    sheets.map(({ sheet }) => sheet),
  );
  element.classList.add("printing");
  return { element };
}
