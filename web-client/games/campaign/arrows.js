import { svg } from "../../shell/kit/dom.js";
import { between } from "./placing.js";
import { lineThrough, movedTo, paint } from "./shapes.js";

/** @import {Situation} from "../../protocol/campaign.js" */
/** @import {Chart} from "./chart.js" */
/** @import {Spot} from "./types.js" */

/** @typedef {{side: string, path: string[], turns: number[], kind: string}} Course With no turns, it is not yet known how it goes. */

/**
 * Its shaft and its head.
 * @param {Spot[]} points Its head is at the last.
 * @param {string} colour
 * @param {string} kind
 * @param {number} [weight] How much thicker than life it is.
 */
export function arrow(points, colour, kind, weight = 1) {
  const [before, tip] = points.slice(-2);
  const d = lineThrough(points.map(({ x, y }) => ({ x: x / weight, y: y / weight })));
  const angle = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  const style = { color: colour, transform: `scale(${weight})` };
  const head = svg("path", {
    class: "head",
    d: "M16 0L-12 -17V17Z",
    transform: `${movedTo({ x: tip.x / weight, y: tip.y / weight })} rotate(${angle})`,
  });
  return [
    svg(
      "g",
      { class: `course ${kind}`, ...style },
      svg("path", { class: "edge", d }),
      svg("path", { class: "shaft", d }),
    ),
    svg("g", { class: `tip ${kind}`, ...style }, head),
  ];
}

/**
 * The turn in which a march gets somewhere.
 * @param {Spot} point
 * @param {number} turn
 * @param {boolean} isGoal
 * @param {number} [magnify]
 */
export function milestone(point, turn, isGoal, magnify = 1) {
  const half = isGoal ? 35 : 15;
  return svg(
    "g",
    { class: "milestone", transform: `${movedTo(point)} scale(${magnify})` },
    svg("rect", { x: -half, y: -11, width: 2 * half, height: 22, rx: 11 }),
    svg("text", { y: 5.5 }, isGoal ? `turn ${turn}` : turn),
  );
}

/**
 * Where each turn of some marches ends, with the points of its arrow that it could stand beside.
 * @param {Course[]} courses
 * @param {Spot[][]} lines Their arrows, which have a point for each place.
 */
export function milestonesOf(courses, lines) {
  /** @type {Map<string, {points: Spot[], turn: number, isGoal: boolean}>} */
  const milestones = new Map();
  courses.forEach(({ path, turns }, n) =>
    turns.forEach((turn, i) => {
      const isGoal = i === path.length - 1;
      if (i === 0 || turn === turns[i + 1] || (!isGoal && courses.length > 12)) return;
      const points = [0, 0.25, 0.5].map((share) => between(lines[n][i], lines[n][i - 1], share));
      milestones.set(`${path[i - 1]} ${path[i]} ${turn} ${isGoal}`, { points, turn, isGoal });
    }),
  );
  return [...milestones.values()];
}

/**
 * Footprints of the marches and retreats of the turn just past.
 * @param {Chart} chart
 * @param {Situation} board
 */
export function drawTracks(chart, board) {
  return board.marks.flatMap(({ deed, side, places }) =>
    side && (deed === "marched" || deed === "retreated")
      ? svg("path", {
          class: `track ${deed}`,
          d: lineThrough(places.map((id) => chart.place(id).point)),
          stroke: paint(chart.side(side).pen),
        })
      : [],
  );
}
