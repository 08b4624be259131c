import { button, h } from "./dom.js";

const mostZoom = 5;
const dragThreshold = 6;

/**
 * Lets a drawing be dragged, pinched, wheeled and moved by the arrow keys.
 * @param {SVGSVGElement} drawing
 * @param {{width: number, height: number}} size Its extent in its own units, all in view at first.
 * @param {(pixelsPerUnit: number) => void} [scaled]
 */
export function panZoom(drawing, size, scaled = () => {}) {
  const centre = { x: size.width / 2, y: size.height / 2 };
  let zoom = 1;
  /** @type {Map<number, {x: number, y: number}>} */
  const pointers = new Map();
  let travelled = 0;

  const scale = () =>
    zoom * Math.min(frame.clientWidth / size.width, frame.clientHeight / size.height);

  const draw = () => {
    if (!(scale() > 0)) return;
    const width = frame.clientWidth / scale();
    const height = frame.clientHeight / scale();
    /** @type {(at: number, seen: number, whole: number) => number} */
    const within = (at, seen, whole) =>
      seen >= whole ? whole / 2 : Math.min(Math.max(at, seen / 2), whole - seen / 2);
    centre.x = within(centre.x, width, size.width);
    centre.y = within(centre.y, height, size.height);
    drawing.setAttribute(
      "viewBox",
      `${centre.x - width / 2} ${centre.y - height / 2} ${width} ${height}`,
    );
    // Until it is zoomed there is nothing to drag, so a finger scrolls the page.
    frame.classList.toggle("zoomed", zoom > 1);
    scaled(scale());
  };

  /** @type {(dx: number, dy: number) => void} */
  const pan = (dx, dy) => {
    centre.x -= dx / scale();
    centre.y -= dy / scale();
    draw();
  };

  /**
   * @param {number} factor
   * @param {{x: number, y: number}} [point] On the screen. What is under it stays there.
   */
  const zoomBy = (factor, point) => {
    const box = frame.getBoundingClientRect();
    const before = scale();
    zoom = Math.min(mostZoom, Math.max(1, zoom * factor));
    const shift = point ? 1 - scale() / before : 0;
    pan(
      ((point?.x ?? 0) - box.x - box.width / 2) * shift,
      ((point?.y ?? 0) - box.y - box.height / 2) * shift,
    );
  };

  /** @param {PointerEvent} event */
  const drag = (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const now = { x: event.clientX, y: event.clientY };
    const other = [...pointers.values()].find((each) => each !== last);
    pointers.set(event.pointerId, now);
    travelled += Math.hypot(now.x - last.x, now.y - last.y);
    if (travelled < dragThreshold) return;
    drawing.setPointerCapture(event.pointerId);
    if (!other) return pan(now.x - last.x, now.y - last.y);
    zoomBy(
      Math.hypot(now.x - other.x, now.y - other.y) /
        (Math.hypot(last.x - other.x, last.y - other.y) || 1),
      other,
    );
  };

  /** @param {KeyboardEvent} event */
  const steer = (event) => {
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      ArrowLeft: () => pan(60, 0),
      ArrowRight: () => pan(-60, 0),
      ArrowUp: () => pan(0, 60),
      ArrowDown: () => pan(0, -60),
      "+": () => zoomBy(1.4),
      "-": () => zoomBy(1 / 1.4),
    };
    const action = keys[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  };

  const frame = h(
    "div",
    { class: "map-frame", onkeydown: steer },
    drawing,
    h(
      "div",
      { class: "zoom" },
      button("+", () => zoomBy(1.4), { "aria-label": "Zoom in" }),
      button("−", () => zoomBy(1 / 1.4), { "aria-label": "Zoom out" }),
    ),
  );
  drawing.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) {
      pointers.clear();
      travelled = 0;
    }
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });
  drawing.addEventListener("pointermove", drag);
  for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
    drawing.addEventListener(type, (event) => pointers.delete(event.pointerId));
  }
  drawing.addEventListener(
    "click",
    (event) => travelled >= dragThreshold && event.stopPropagation(),
    true,
  );
  drawing.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      zoomBy(event.deltaY < 0 ? 1.15 : 1 / 1.15, { x: event.clientX, y: event.clientY });
    },
    { passive: false },
  );
  new ResizeObserver(draw).observe(frame);
  return frame;
}
