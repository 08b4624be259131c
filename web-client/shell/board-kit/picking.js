// What a click or a tap on a map means. Whatever is lit wins over anything that is drawn on it. A
// finger may miss a small piece by a little, and is asked which it meant in a crowd.

import { button, h } from "../kit/dom.js";

/**
 * @typedef {{x: number, y: number}} ScreenPoint
 * @typedef {{name: string, action: () => void}} Meaning
 * @typedef {(point: ScreenPoint) => (Meaning & {lit?: boolean}) | null} Ground What a tap on open ground does.
 */

/** In pixels: how far a tap may fall from a piece's middle, and by how much the nearest must beat the next. */
const finger = { reach: 24, lead: 14 };
const mouse = { reach: 0, lead: 5 };

/**
 * A short menu beside a point, for a tap that could mean several things.
 * @param {ScreenPoint} point
 * @param {Meaning[]} meanings
 */
export function askWhich({ x, y }, meanings) {
  const menu = h(
    "dialog",
    {
      class: "which",
      "aria-label": "Which do you mean?",
      onclick: () => menu.close(),
      onclose: () => menu.remove(),
    },
    meanings.map(({ name, action }) => button(name, action)),
  );
  document.body.append(menu);
  menu.showModal();
  const { width, height } = menu.getBoundingClientRect();
  const [margin, clearOfTheFinger] = [6, 20];
  /** @type {(at: number, most: number) => string} */
  const within = (at, most) => `${Math.max(margin, Math.min(at, most - margin))}px`;
  menu.style.left = within(x - width / 2, innerWidth - width);
  menu.style.top = within(y + clearOfTheFinger, innerHeight - height);
}

/**
 * The middle of a piece, or of the part of it that is marked as its grip.
 * @param {Element} piece
 */
export function middleOf(piece) {
  const { x, y, width, height } = (piece.querySelector(".grip") ?? piece).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * The pieces and targets at a point or within reach of it, the nearest first.
 * @param {Element} drawing
 * @param {ScreenPoint} point
 * @param {number} reach
 */
function candidates(drawing, point, reach) {
  const under = document
    .elementsFromPoint(point.x, point.y)
    .map((hit) => hit.closest("[data-name]"));
  return [...drawing.querySelectorAll("[data-name]")]
    .filter((element) => !element.closest(".gone"))
    .map((element) => {
      const { x, y } = middleOf(element);
      return {
        name: element.getAttribute("data-name") ?? "",
        action: () => void element.dispatchEvent(new MouseEvent("click")),
        lit: element.hasAttribute("data-lit"),
        hit: under.includes(element),
        distance: Math.hypot(x - point.x, y - point.y),
      };
    })
    .filter(({ hit, distance }) => hit || distance < reach)
    .sort((one, other) => one.distance - other.distance)
    .filter(
      ({ name, hit }, index, all) => hit || all.findIndex((each) => each.name === name) === index,
    );
}

/**
 * @param {Element} drawing
 * @param {ScreenPoint} point
 * @param {boolean} byFinger
 * @param {Ground} [ground]
 */
export function pickAt(drawing, point, byFinger, ground) {
  const { reach, lead } = byFinger ? finger : mouse;
  const near = candidates(drawing, point, reach);
  const open = ground?.(point);
  const target = open?.lit ? open : near.find(({ lit, hit }) => lit && hit);
  if (target) return target.action();
  const pieces = near.filter(({ lit }) => !lit);
  if (pieces.length === 0) return (open ?? near[0])?.action();
  const rivals = new Map(
    pieces
      .filter(({ distance }) => distance < pieces[0].distance + lead)
      .map((piece) => [piece.name, piece]),
  );
  if (rivals.size === 1 && (pieces[0].hit || !open)) return pieces[0].action();
  askWhich(point, [...(open ? [open] : []), ...rivals.values()]);
}
