// The rulings that need more than a tap: what each asks for, and the text that it writes.

import { capitalised } from "../../shell/kit/dom.js";

/** @import {Counter, Situation} from "../../protocol/campaign.js" */
/** @import {Chart} from "./chart.js" */

/**
 * @typedef {object} InHand
 * @property {Chart} chart
 * @property {Situation} board
 * @property {string} place
 * @property {string} beyond The other end of a route.
 * @property {Counter[]} counters
 * @property {string} who Those, as a ruling names them.
 *
 * @typedef {object} RulingForm
 * @property {[key: string, label: string, kind: Record<string, string | number> | string[][]][]} fields Each with its attributes, or its options.
 * @property {(values: Record<string, string>) => string | false} write
 */

/** @param {string[]} ids */
const named = (ids) => ids.map((id) => [id, id]);
/** @param {Chart} chart */
const sidesOf = (chart) => chart.data.sides.map(({ id, name }) => [id, name]);

const choose = ["", "Choose…"];
const amount = { placeholder: "4, or 2d6", autocapitalize: "off" };
const kinds = named(["infantry", "cavalry", "artillery", "ship", "leader", "decoy"]);
const qualities = named(["trained", "raw", "veteran", "elite"]);
/** @type {Record<string, string>} */
const routes = { road: "road", track: "track", rail: "railway", water: "waterway" };

/** @type {(verb: string, label: string) => (inHand: InHand) => RulingForm} */
const toASide =
  (verb, label) =>
  ({ chart }) => ({
    fields: [
      ["points", label, amount],
      ["side", "To", sidesOf(chart)],
    ],
    write: ({ points, side }) => points && `${verb} ${points} to ${side}`,
  });

/** @satisfies {Record<string, (inHand: InHand) => RulingForm>} */
export const forms = {
  award: toASide("award", "Points"),
  pay: toASide("pay", "Sum"),

  roll: ({ chart }) => ({
    fields: [
      ["dice", "Dice", { ...amount, placeholder: "2d6" }],
      ["hearer", "Who is told", [["", "Nobody"], ...sidesOf(chart), ["both", "Both sides"]]],
    ],
    write: ({ dice, hearer }) => dice && `roll ${dice}${hearer && ` for ${hearer}`}`,
  }),

  turns: ({ chart }) => ({
    fields: [["turns", "The last turn", { type: "number", min: 1, placeholder: chart.data.turns }]],
    write: ({ turns }) => turns && `set turns to ${turns}`,
  }),

  declare: ({ chart }) => ({
    fields: [["winner", "The winner", [choose, ...sidesOf(chart), ["draw", "Nobody: a draw"]]]],
    write: ({ winner }) =>
      winner && (winner === "draw" ? "declare a draw" : `declare ${winner} the winner`),
  }),

  set: ({ who }) => ({
    fields: [["strength", "New strength", { ...amount, placeholder: "18, +4, -25% or 2d6" }]],
    write: ({ strength }) => {
      const change = strength.slice(1).trim();
      if (strength.startsWith("+")) return change && `reinforce ${who} by ${change}`;
      if (/^[-−]/.test(strength)) return change && `take ${change} from ${who}`;
      return strength && `set ${who} to ${strength}`;
    },
  }),

  figure: ({ who, counters }) => {
    const hasRations = counters.some((counter) => counter.rations !== undefined);
    const numbers = [
      ["speed", "Speed"],
      ["sight", "Sight"],
      ...(hasRations ? [["rations", "Rations"]] : []),
    ];
    return {
      fields: [
        ...numbers.map(([key, label]) => {
          const now = counters[0][/** @type {"speed"} */ (key)];
          return /** @type {RulingForm["fields"][number]} */ ([key, label, { placeholder: now }]);
        }),
        ["quality", "Quality", [["", "as it is"], ...qualities]],
      ],
      write: (values) =>
        Object.entries(values)
          .flatMap(([figure, value]) => (value ? `set ${figure} of ${who} to ${value}` : []))
          .join("\n"),
    };
  },

  attach: ({ board, who, counters }) => {
    const own = board.groups.filter(({ side }) => side === counters[0].side);
    return {
      fields: [
        ["group", "To", [choose, ...own.map(({ side, id, name }) => [`${side}:${id}`, name])]],
      ],
      write: ({ group }) => group && `attach ${who} to ${group}`,
    };
  },

  add: ({ chart, place }) => ({
    fields: [
      ["name", "Name", { maxlength: 80 }],
      ["side", "Side", sidesOf(chart)],
      ["kind", "Kind", kinds],
      ["strength", "Strength", amount],
      ["quality", "Quality", qualities],
      ["speed", "Speed", { type: "number", min: 0, placeholder: "usual" }],
    ],
    write: ({ name, side, kind, strength, quality, speed }) =>
      name &&
      [
        `add ${kind}`,
        strength && `of ${strength}`,
        `to ${side} at ${place} as ${quality}`,
        speed && `speed ${speed}`,
        `called ${name}`,
      ]
        .filter(Boolean)
        .join(" "),
  }),

  open: ({ chart, place, beyond }) => ({
    fields: [
      ["kind", `To ${chart.name(beyond)}, by`, Object.entries(routes)],
      ["cost", "Cost", { type: "number", min: 1 }],
      ["only", "For", [["", "both sides"], ...sidesOf(chart)]],
    ],
    write: ({ kind, cost, only }) =>
      cost &&
      `open a ${routes[kind]} from ${place} to ${beyond} at cost ${cost}${only ? ` only for ${only}` : ""}`,
  }),

  close: ({ chart, place }) => {
    const ends = [...new Set(chart.routesFrom(place).map(({ to }) => to))];
    return {
      fields: [["to", "The route to", [choose, ...ends.map((id) => [id, chart.name(id)])]]],
      write: ({ to }) => to && `close the route from ${place} to ${to}`,
    };
  },

  place: ({ chart, place }) => {
    /** @type {("points" | "works" | "fort" | "forage" | "income")[]} */
    const figures = ["points", "works", "fort", "forage", "income"];
    return {
      fields: figures
        .filter((figure) => chart.data.places.some((each) => each[figure] !== undefined))
        .map((figure) => [
          figure,
          capitalised(figure),
          { type: "number", min: 0, placeholder: chart.place(place)[figure] ?? 0 },
        ]),
      write: (values) =>
        Object.entries(values)
          .flatMap(([figure, value]) => (value ? `set ${figure} at ${place} to ${value}` : []))
          .join("\n"),
    };
  },

  depot: ({ chart, place }) => ({
    fields: [["side", "A depot of", [choose, ...sidesOf(chart), ["nobody", "Nobody"]]]],
    write: ({ side }) => side && `make ${place} a depot of ${side}`,
  }),
};
