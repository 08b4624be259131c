/** @import {ScreenPoint} from "./picking.js" */

/** Pixels that a press may wander and still be a tap. */
const wobble = 9;
const keyStride = 60;

/**
 * Tells drags, pinches, the wheel and keys apart from taps.
 * @param {HTMLElement} frame Takes the keys.
 * @param {SVGSVGElement} drawing
 * @param {object} on
 * @param {(dx: number, dy: number) => void} on.pan
 * @param {(factor: number, point?: ScreenPoint) => void} on.zoom
 * @param {(point: ScreenPoint, byFinger: boolean) => void} on.tap
 */
export function watchGestures(frame, drawing, { pan, zoom, tap }) {
  /** @type {Map<number, ScreenPoint>} */
  const pointers = new Map();
  /** @type {{point: ScreenPoint, byFinger: boolean, dragged: boolean} | null} */
  let press = null;
  /** @type {(one: ScreenPoint, other: ScreenPoint) => number} */
  const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

  drawing.addEventListener("pointerdown", (event) => {
    const point = { x: event.clientX, y: event.clientY };
    if (event.isPrimary) pointers.clear();
    press = { point, byFinger: event.pointerType === "touch", dragged: !event.isPrimary };
    pointers.set(event.pointerId, point);
  });
  drawing.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    const now = { x: event.clientX, y: event.clientY };
    if (!last || !press || (!press.dragged && apart(now, press.point) < wobble)) return;
    const other = [...pointers.values()].find((each) => each !== last);
    pointers.set(event.pointerId, now);
    press.dragged = true;
    drawing.setPointerCapture(event.pointerId);
    if (other) zoom(apart(now, other) / (apart(last, other) || 1), other);
    else pan(now.x - last.x, now.y - last.y);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"]))
    drawing.addEventListener(type, (event) => pointers.delete(event.pointerId));

  // A phone moves a click to whatever it thinks was meant, so the press says where it was.
  const click = (/** @type {MouseEvent} */ event) => {
    const ended = press;
    press = null;
    if (!ended || event.detail === 0) return;
    event.stopPropagation();
    if (!ended.dragged) tap(ended.point, ended.byFinger);
  };
  drawing.addEventListener("click", click, true);

  const wheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15, { x: event.clientX, y: event.clientY });
  };
  drawing.addEventListener("wheel", wheel, { passive: false });

  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    ArrowLeft: () => pan(keyStride, 0),
    ArrowRight: () => pan(-keyStride, 0),
    ArrowUp: () => pan(0, keyStride),
    ArrowDown: () => pan(0, -keyStride),
    "+": () => zoom(1.4),
    "-": () => zoom(1 / 1.4),
  };
  frame.addEventListener("keydown", (event) => {
    const action = keys[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}
