import { capitalised, fill, pressable, svg } from "../../shell/kit/dom.js";
import {
  drawFigure,
  drawStride,
  initialsOf,
  manInWords,
  shouldered,
  sideOf,
  surname,
} from "./men.js";
import { pathThrough } from "./table.js";

/** @import {PlannedMan, Skirmish} from "../../protocol/lexington.js" */
/** @import {Orders} from "./orders.js" */
/** @import {Chart} from "./types.js" */

/** The men on the table, where the plan would put them, and whom they aim at. */
export class Figures {
  aims = svg("g");
  /** Seen from afar, men are drawn larger than life. */
  magnify = 1;

  /**
   * @param {Chart} chart
   * @param {Orders} orders
   */
  constructor(chart, orders) {
    this.chart = chart;
    this.orders = orders;
    this.initials = initialsOf(chart.men);
    /** They outlast each drawing, so that they slide when they move. */
    this.stands = chart.men.map(() => svg("g"));
    /** Under all the figures, so that one man's chevrons never cover the next man's name. */
    this.strides = chart.men.map(() => svg("g", { "aria-hidden": true }));
  }

  /**
   * @param {Skirmish} skirmish
   * @param {PlannedMan[]} plan
   * @param {string | null} side
   */
  draw(skirmish, plan, side) {
    const { chart, orders, aims, strides, stands } = this;
    const { hearing, selected } = orders;
    const plans = skirmish.men.map((man) => plan.find(({ id }) => id === man.id));
    const men = skirmish.men.map((man, index) => ({
      ...man,
      ...(plans[index] && { holds_fire: plans[index].holds_fire }),
      ...(man.id === orders.strongMan && { value: 2 }),
    }));
    const spots = men.map((man, index) => plans[index]?.at ?? man.figure?.at);
    const living = spots.map((spot, index) => (men[index].wound === "dead" ? undefined : spot));
    const standing = shouldered(living, 31 * this.magnify);
    fill(
      aims,
      men.map(({ target }, index) => {
        const enemy = chart.men.findIndex(
          ({ id }) => id === (plans[index] ? plans[index].target : target),
        );
        const [from, to] = [standing[index], standing[enemy]];
        return from && to && svg("path", { class: "aim", d: pathThrough([from, to]) });
      }),
    );
    men.forEach((man, index) => {
      const muster = chart.men[index];
      const at = standing[index] ?? spots[index];
      for (const layer of [strides[index], stands[index]]) {
        layer.setAttribute("class", at ? "slide" : "slide gone");
        if (at) layer.style.transform = `translate(${at.x}px, ${at.y}px)`;
        else fill(layer);
      }
      if (!at) return;
      const enemy = sideOf(muster) !== side && man.wound !== "dead" && man.seen_on === undefined;
      const press = hearing.includes(man.id)
        ? () => orders.select([man.id])
        : enemy && selected.length > 0 && (() => orders.give("fire", `at ${man.id}`));
      const label = manInWords(muster, man);
      const kinds = [
        muster.troops,
        man.wound === "dead" ? "fallen" : man.seen_on !== undefined && "ghost",
        selected.includes(man.id) && "selected",
      ]
        .filter(Boolean)
        .join(" ");
      fill(strides[index], svg("g", { class: `going ${kinds}` }, drawStride(man)));
      fill(
        stands[index],
        svg(
          "g",
          {
            class: `man ${kinds}`,
            "data-key": `man-${man.id}`,
            ...(press
              ? pressable(
                  label,
                  press,
                  enemy
                    ? `Fire at ${surname(muster)}`
                    : `${capitalised(muster.rank)} ${surname(muster)}`,
                )
              : { role: "img", "aria-label": label }),
          },
          svg("title", {}, label),
          drawFigure(muster, man, this.initials[index]),
        ),
      );
    });
  }
}
