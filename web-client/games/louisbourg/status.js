// The strip above the map, and the roll of both armies behind it.

import { statusItem, turnTrack } from "../../shell/board-kit/board-parts.js";
import { button, h, svg } from "../../shell/kit/dom.js";
import { openDialog, shortened } from "../../shell/kit/widgets.js";
import { cannon } from "./counters.js";

/** @import {CounterInfo} from "./chart.js" */
/** @import {Table} from "./picker.js" */

/**
 * @param {Table} table
 * @param {CounterInfo} counter
 */
function newsOf({ chart, siege }, { side, id }) {
  /** @param {import("../../protocol/louisbourg.js").Stack[]} [stacks] */
  const among = (stacks = []) =>
    stacks.some((stack) => stack.side === side && stack.counters?.includes(id));
  if (among(siege.lost)) return ["", "out of the game"];
  const place = siege.places.find(({ stacks }) => among(stacks));
  if (place || among(siege.waiting))
    return [siege.figures[id], place ? chart.name(place.id) : "not yet on the map"];
  const seen = siege.sightings.find((each) => each.side === side && each.counter === id);
  return seen
    ? [seen.figures || "", `${chart.name(seen.place)}, turn ${seen.turn}`]
    : ["", "not seen"];
}

/** @param {Table} table */
function showForces(table) {
  const { chart } = table;
  const tables = chart.scenario.sides.map((side) =>
    h(
      "table",
      {},
      h("caption", {}, chart.name(side)),
      h(
        "tr",
        {},
        ["Counter", "Figures", "Last known"].map((title) => h("th", { scope: "col" }, title)),
      ),
      chart.counters
        .filter((counter) => counter.side === side)
        .map((counter) =>
          h(
            "tr",
            {},
            h(
              "th",
              { scope: "row" },
              counter.name,
              " ",
              h("small", {}, counter.quality ?? counter.troops),
            ),
            newsOf(table, counter).map((cell) => h("td", {}, cell)),
          ),
        ),
    ),
  );
  openDialog(
    "Forces and sightings",
    h("div", { class: "roll", tabindex: 0 }, tables),
  ).classList.add("wide");
}

/**
 * @param {Table} table
 * @param {string | null} side
 */
export function drawStatus(table, side) {
  const { chart, siege } = table;
  /** @param {boolean} filled */
  const gun = (filled) =>
    svg(
      "svg",
      { class: filled ? "gun" : "gun wanting", viewBox: "-13 -11 26 21", "aria-hidden": true },
      svg("path", { d: cannon }),
    );
  const galleries = siege.places.reduce((sum, place) => sum + (place.galleries ?? 0), 0);
  const hungry = siege.places.filter(
    (place) =>
      place.cut_off &&
      place.owner === side &&
      place.stacks?.some(
        (stack) => stack.side === side && stack.counters?.some((id) => siege.figures[id]),
      ),
  );
  const breaks = siege.places.filter((place) => place.breaks_supply);
  /** @param {{id: string}[]} places */
  const named = (places) =>
    places.length > 1 ? `${places.length} places` : chart.name(places[0].id);
  return [
    ...turnTrack(siege.turn, chart.turns),
    statusItem(
      "Galleries",
      h(
        "span",
        { class: "if-roomy" },
        Array.from({ length: Math.max(galleries, chart.galleriesToWin) }, (_, index) =>
          gun(index < galleries),
        ),
      ),
      ` ${galleries} of ${chart.galleriesToWin}`,
    ),
    statusItem("Spare guns", siege.unused_guns ?? "?"),
    side &&
      siege.turn > 1 &&
      statusItem(
        "Supply",
        hungry.length > 0
          ? h(
              "strong",
              { class: "warning" },
              breaks.length > 0
                ? shortened("cut", ` at ${named(breaks)}`)
                : shortened("none", ` at ${named(hungry)}`),
            )
          : "open",
      ),
    button("Forces", () => showForces(table)),
  ];
}
