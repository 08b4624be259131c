import { svg } from "../../shell/kit/dom.js";

/**
 * The table for an assault, with its measurements in inches.
 * @param {unknown} diagram
 */
export function drawWall(diagram) {
  const {
    wall,
    ditch,
    start,
    bastion_guns: guns,
  } = /** @type {Record<string, number>} */ (diagram);
  /** @param {number} sign */
  const bastion = (sign) =>
    svg(
      "g",
      { transform: `translate(${300 + sign * 170} 0) scale(${sign} 1)` },
      svg("path", { class: "masonry", d: "M0 14h84v44l-38 30l-46 -30z" }),
      Array.from({ length: guns }, (_, index) =>
        svg("path", {
          class: "barrel",
          d: `M${42 + (index - (guns - 1) / 2) * 17} ${40 + (index - (guns - 1) / 2) * 11}l-17 17`,
        }),
      ),
    );
  /** @type {(x: number, y: number, text: string) => SVGElement} */
  const label = (x, y, text) => svg("text", { x, y }, text);
  return svg(
    "svg",
    {
      class: "wall-diagram",
      viewBox: "0 0 600 176",
      role: "img",
      "aria-label": "The wall, ditch and bastions",
    },
    svg("path", { class: "trench", d: "M130 54h340v36h-340z" }),
    svg("path", { class: "masonry", d: "M130 24h340v30h-340z" }),
    bastion(-1),
    bastion(1),
    svg("path", { class: "measure", d: "M60 146h480M300 92v52m-4 -8l4 8l4 -8M296 100l4 -8l4 8" }),
    label(300, 44, `Curtain wall, ${wall}″`),
    label(300, 77, `Ditch, ${ditch}″ wide`),
    label(352, 123, `at least ${start}″`),
    label(88, 10, "Bastion"),
    label(512, 10, "Bastion"),
    label(300, 166, "The stormers start behind this line"),
  );
}
