import { svg } from "../../shell/kit/dom.js";
import { lineThrough, movedTo, paint } from "./shapes.js";

/** @import {Situation} from "../../protocol/campaign.js" */
/** @import {Chart} from "./chart.js" */
/** @import {Spot} from "./types.js" */

/** @typedef {{side: string, path: string[], turns: number[], kind: string}} Course With no turns, it is not yet known how it goes. */

/**
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} distance At most half the way.
 */
function towards(from, to, distance) {
  const share = Math.min(0.5, distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * @param {Spot[]} points
 * @param {string} colour
 * @param {string} kind
 */
export function arrow(points, colour, kind) {
  const [before, goal] = points.slice(-2);
  const tip = towards(goal, before, 36);
  const d = lineThrough([towards(points[0], points[1], 20), ...points.slice(1, -1), tip]);
  const angle = (Math.atan2(goal.y - before.y, goal.x - before.x) * 180) / Math.PI;
  return svg(
    "g",
    { class: `course ${kind}`, color: colour },
    svg("path", { class: "edge", d }),
    svg("path", { class: "shaft", d }),
    svg("path", {
      class: "head",
      d: "M16 0L-12 -17V17Z",
      transform: `${movedTo(tip)} rotate(${angle})`,
    }),
  );
}

/**
 * The turn in which a march gets somewhere.
 * @param {Spot} point
 * @param {number} turn
 * @param {boolean} isGoal
 */
export function milestone(point, turn, isGoal) {
  const half = isGoal ? 31 : 13;
  return svg(
    "g",
    { class: "milestone", transform: movedTo(point) },
    svg(
      "g",
      { class: "upright" },
      svg("rect", { x: -half, y: -11, width: 2 * half, height: 22, rx: 11 }),
      svg("text", { y: 5.5 }, isGoal ? `turn ${turn}` : turn),
    ),
  );
}

/**
 * The arrows, and apart from them their milestones, which go on top of the stacks.
 * @param {Chart} chart
 * @param {Course[]} courses
 */
export function drawCourses(chart, courses) {
  /** @type {Map<string, Element>} */
  const milestones = new Map();
  const arrows = courses.map(({ side, path, turns, kind }) => {
    const points = path.map((id) => chart.place(id).point);
    turns.forEach((turn, i) => {
      const isGoal = i === path.length - 1;
      if (i === 0 || turn === turns[i + 1] || (!isGoal && courses.length > 12)) return;
      const point = towards(points[i], points[i - 1], isGoal ? 78 : 40);
      // A stack stands above its place, and must not be covered.
      if (point.y < points[i].y - 25)
        point.x = points[i].x + (point.x < points[i].x ? -1 : 1) * (isGoal ? 88 : 66);
      milestones.set(`${path[i - 1]} ${path[i]} ${isGoal}`, milestone(point, turn, isGoal));
    });
    return arrow(points, paint(chart.side(side).colour), kind);
  });
  return { arrows, milestones: [...milestones.values()] };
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
          stroke: paint(chart.side(side).colour),
        })
      : [],
  );
}
