// What stands at each place: its flag, name, guns and galleries, and the counters.

import { counted, pressable, svg, tappable } from "../../shell/kit/dom.js";
import { cannon, counterSize, emblems, faceUp, pile } from "./counters.js";

/** @import {Place, Stack} from "../../protocol/louisbourg.js" */
/** @import {Table} from "./picker.js" */

const pitch = counterSize + 1;

/**
 * @param {Table} table
 * @param {Place} place
 */
function placeInWords({ chart, siege }, place) {
  const stacks = (place.stacks ?? []).map(({ side, counters = [], face_down: hidden }) =>
    hidden
      ? `${counted(hidden, `${chart.name(side)} counter`)} face down`
      : counters.map((id) => chart.name(id)).join(", "),
  );
  return [
    `${chart.name(place.id)}, held by the ${chart.name(place.owner)} side`,
    place.id === siege.beach && "the supply base",
    place.cut_off && "out of supply",
    place.breaks_supply && "cuts your line of supply",
    place.gun && "a fixed gun",
    place.galleries && counted(place.galleries, "gallery", "galleries"),
    ...stacks,
    place.last_seen !== undefined &&
      (place.last_seen ? `last seen on turn ${place.last_seen}` : "not yet seen"),
  ]
    .filter(Boolean)
    .join("; ");
}

/** @param {boolean} built */
export function drawSite(built) {
  return svg(
    "g",
    { class: built ? "site built" : "site" },
    svg("path", { class: "earthwork", d: "M-12 10v-14l12 -8l12 8v14z" }),
    built && svg("path", { class: "cannon", d: cannon, transform: "translate(0 1) scale(0.8)" }),
  );
}

/** @param {boolean} base */
export function drawAnchor(base) {
  return svg("path", {
    class: base ? "anchor base" : "anchor",
    d: "M0 -6v16M-5 -2h10M-9 3q1 7 9 7t9 -7M0 -11a2.5 2.5 0 1 0 0.01 0",
  });
}

/** @param {"besieger" | "garrison"} livery */
export function drawShield(livery) {
  return svg(
    "g",
    { class: `shield ${livery}` },
    svg("path", { class: "field", d: "M-14 -15h28v15q0 12 -14 18q-14 -6 -14 -18z" }),
    svg("path", { class: "emblem", d: emblems[livery], transform: "scale(0.8)" }),
  );
}

/**
 * A tap on a place, or on the counters that stand for it.
 * @param {Table} table
 * @param {string} place
 */
function tapOn({ chart, picker }, place) {
  const role = picker.roleOf(place);
  return role
    ? {
        ...tappable(chart.name(place), () => picker.pickPlace(place)),
        "data-lit": role !== "source",
      }
    : {};
}

/**
 * The fixed gun, the gallery sites and the supply base, in a row beside the flag.
 * @param {Table} table
 * @param {Place} place
 */
function works({ chart, siege }, place) {
  const info = chart.places.filter(({ id }) => id === place.id)[0];
  const sites = Array.from({ length: info.sites }, (_, index) =>
    drawSite(index < (place.galleries ?? 0)),
  );
  const row = [
    info.beach &&
      (!siege.beach || place.id === siege.beach) &&
      drawAnchor(place.id === siege.beach),
    place.gun && svg("path", { class: "cannon", d: cannon }),
    ...sites,
  ];
  return row
    .filter(Boolean)
    .map((item, index) => svg("g", { transform: `translate(${32 + index * 26} 0)` }, item));
}

/**
 * @param {Table} table
 * @param {Place} place
 */
export function drawPlace(table, place) {
  const { chart, siege, picker } = table;
  const { point, label } = chart.map.places[place.id];
  const role = picker.roleOf(place.id);
  const words = placeInWords(table, place);
  const starving = place.cut_off && (place.stacks ?? []).length > 0;
  const warning = starving ? "no supply" : place.breaks_supply && "cuts your supply";
  const stance = siege.on_contact.find((order) => order.place === place.id)?.stance;
  const note =
    warning ||
    (place.last_seen && `seen turn ${place.last_seen}`) ||
    (stance && `on contact, ${stance}`);
  return svg(
    "g",
    {
      class: `place ${role ?? ""} ${place.last_seen === undefined ? "" : "unseen"} ${place.cut_off ? "cut-off" : ""}`,
      transform: `translate(${point})`,
      "data-key": `place-${place.id}`,
      ...(role
        ? {
            ...pressable(words, () => picker.pickPlace(place.id)),
            ...tapOn(table, place.id),
          }
        : { role: "img", "aria-label": words }),
    },
    svg("title", {}, words),
    svg(
      "g",
      { class: "upright" },
      svg("circle", { class: "grip", r: 36 }),
      svg("circle", { class: "halo", r: 25 }),
      drawShield(chart.livery(place.owner)),
      works(table, place),
      label.map((line, index) => svg("text", { class: "place-name", y: 37 + index * 18 }, line)),
      note &&
        svg(
          "text",
          { class: warning ? "place-note warning" : "place-note", y: 35 + label.length * 18 },
          note,
        ),
    ),
  );
}

/**
 * Face-up counters in rows, standing on the origin.
 * @param {Table} table
 * @param {string} place
 * @param {Stack} stack
 */
function spread(table, place, { side, counters = [], face_down: hidden }) {
  const { chart, siege, picker } = table;
  const pieces = counters.map((id) => {
    const picked = picker.holds(side, place, id);
    return svg(
      "g",
      {
        class: picked ? "picked" : null,
        "data-counter": id,
        ...(picker.prompt && picker.picksSingly(side, place)
          ? tappable(chart.counter(side, id).name, () => picker.pickCounter(id))
          : tapOn(table, place)),
      },
      faceUp(chart, chart.counter(side, id), siege.figures[id]),
    );
  });
  if (hidden) pieces.push(svg("g", tapOn(table, place), pile(chart, side, hidden)));
  const columns = pieces.length > 12 ? 5 : pieces.length > 6 ? 4 : Math.min(3, pieces.length);
  const rows = Math.ceil(pieces.length / columns);
  pieces.forEach((piece, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    piece.setAttribute(
      "transform",
      `translate(${(column + 0.5) * pitch} ${(row - rows + 0.5) * pitch})`,
    );
  });
  return { pieces, width: columns * pitch + (hidden ? 10 : 0) };
}

/**
 * Each stack is drawn twice: spread out for a near view, and as one pile for a far one.
 * @param {Table} table
 * @param {Place} place
 */
export function drawStacks(table, place) {
  const { chart, siege, picker } = table;
  const stacks = place.stacks ?? [];
  const { point, stack: aside } = chart.map.places[place.id];
  const spreads = stacks.map((stack) => spread(table, place.id, stack));
  const roomy = stacks.some(({ counters = [] }) => counters.length > 1);
  const [x, y] = (roomy && aside) || [point[0], point[1] - 27];
  let left = x - spreads.reduce((sum, { width }) => sum + width + 6, -6) / 2;
  const near = spreads.map(({ pieces, width }) => {
    const group = svg("g", { transform: `translate(${left} ${y})` }, pieces);
    left += width + 6;
    return group;
  });
  const far = stacks.map(({ side, counters = [], face_down: hidden = 0 }, index) => {
    const top =
      counters[0] && faceUp(chart, chart.counter(side, counters[0]), siege.figures[counters[0]]);
    const picked = counters.some((id) => picker.holds(side, place.id, id));
    return svg(
      "g",
      {
        class: picked ? "picked" : null,
        transform: `translate(${(index - (stacks.length - 1) / 2) * 54} -38) scale(0.9)`,
      },
      pile(chart, side, counters.length + hidden, top || undefined),
    );
  });
  const dated = place.last_seen !== undefined && !stacks.some(({ counters }) => counters);
  return svg(
    "g",
    {
      class: `stacks ${dated ? "dated" : ""} ${picker.roleOf(place.id) ? "live" : ""}`,
      "data-stacks": place.id,
      "aria-hidden": true,
    },
    svg("g", { class: "near" }, near),
    svg(
      "g",
      { class: "far", transform: `translate(${point})`, ...tapOn(table, place.id) },
      svg("g", { class: "upright" }, far),
    ),
  );
}
