// An event's conditions and rulings are text, which only the server reads. These are the usual ways
// to write them, so that one can be made from menus, and can follow a name that is changed.

import { listIn } from "./plan.js";

/** @import {Item} from "./types.js" */

/**
 * @typedef {object} Sentence
 * @property {string} label For a menu.
 * @property {string[]} parts Its own words, and between each two the kind of a blank.
 * @property {RegExp} pattern
 */

/** @type {Record<string, string | undefined>} */
const shapes = { number: "\\d+", amount: "-?\\d*d?\\d+%?" };

/** @type {(each: string[]) => Sentence} */
function sentenceOf([label, words]) {
  const parts = words.split(/[{}]/);
  const source = parts.map((part, at) => (at % 2 ? `(${shapes[part] ?? ".+?"})` : part));
  return { label, parts, pattern: new RegExp(`^${source.join("")}$`, "i") };
}

/** Where two fit a line, the more particular comes first. */
export const sentences = {
  when: [
    ["On a turn", "turn {number}"],
    ["From a turn", "from turn {number}"],
    ["Until a turn", "until turn {number}"],
    ["In some weather", "the weather is {weather}"],
    ["After another event", "after {event}"],
    ["In the same turn as another event", "just after {event}"],
    ["On the turn after another event", "1 turn after {event}"],
    ["Some turns after another event", "{number} turns after {event}"],
    ["A side owns enough of some places", "{side} owns {number} of {places}"],
    ["A side owns places", "{side} owns {places}"],
    ["A side has troops at a place", "{side} has troops at {places}"],
    ["A side has a score", "{side} has {number} points"],
    ["A side wins a battle at a place", "{side} wins a battle at {places}"],
    ["A side wins any battle", "{side} wins a battle"],
    ["A counter is at a place", "{counter} is at {places}"],
    ["A counter is on the map", "{counter} is on the map"],
    ["A counter is lost", "{counter} is lost"],
  ].map(sentenceOf),
  do: [
    [
      "Raise troops at any of some places",
      "add {kind} of {amount} to {side} at one of {places} as {quality} called {name}",
    ],
    [
      "Raise troops at a place",
      "add {kind} of {amount} to {side} at {place} as {quality} called {name}",
    ],
    [
      "Raise troops with a counter",
      "add {kind} of {amount} to {side} with {counter} as {quality} called {name}",
    ],
    ["Put a counter at any of some places", "put {counter} at one of {places}"],
    ["Put a counter at a place", "put {counter} at {place}"],
    ["Put a counter with another", "put {counter} with {counter}"],
    ["Remove a counter", "remove {counter}"],
    ["Add to a strength", "reinforce {counter} by {amount}"],
    ["Take from a strength", "take {amount} from {counter}"],
    ["Halt a march", "halt {counter}"],
    ["Change a quality", "set quality of {counter} to {quality}"],
    ["Change a speed, sight or rations", "set {counterFigure} of {counter} to {amount}"],
    ["Change a place’s works, points or stores", "set {placeFigure} at {place} to {amount}"],
    ["Change the last turn", "set turns to {amount}"],
    ["Set a strength", "set {counter} to {amount}"],
    ["Open a route", "open a {route} from {place} to {place} at cost {amount}"],
    ["Close a route", "close the route from {place} to {place}"],
    ["Make a depot", "make {place} a depot of {side}"],
    ["Give a place to a side", "give {place} to {side}"],
    ["Show a place to a side", "show {place} to {side}"],
    ["Award points", "award {amount} to {side}"],
    ["Pay a side", "pay {amount} to {side}"],
    ["Declare a winner", "declare {side} the winner"],
    ["Declare a draw", "declare a draw"],
  ].map(sentenceOf),
};

/** @typedef {keyof typeof sentences} Part Of an event. */
/** @typedef {{sentence: Sentence, isDenied: boolean, values: string[]}} Filled */

/** @param {Sentence} sentence */
export const blanksOf = ({ parts }) => parts.filter((_, at) => at % 2);

/**
 * @param {Part} part
 * @param {unknown} line
 * @returns {Filled | undefined}
 */
export function recognise(part, line) {
  const isDenied = part === "when" && /^not /i.test(String(line));
  const rest = String(line).slice(isDenied ? 4 : 0);
  const sentence = sentences[part].find(({ pattern }) => pattern.test(rest));
  return sentence && { sentence, isDenied, values: rest.match(sentence.pattern)?.slice(1) ?? [] };
}

/** @param {Filled} filled */
export function written({ sentence, isDenied, values }) {
  const words = sentence.parts.map((part, at) => (at % 2 ? values[at >> 1] : part));
  return (isDenied ? "not " : "") + words.join("");
}

/**
 * @param {string} text
 * @param {(name: string) => boolean} isKnown A name may have a comma or an "and" of its own.
 */
export function namesIn(text, isKnown) {
  const pieces = text.split(/(, and |, | and )/);
  const names = [];
  for (let start = 0, end = 0; start < pieces.length; start = end + 1) {
    const name = () => pieces.slice(start, end).join("");
    for (end = pieces.length; end > start + 1 && !isKnown(name());) end -= 2;
    names.push(name());
  }
  return names;
}

/**
 * @param {Item} file
 * @param {"place" | "side" | "counter" | "event"} kind
 * @param {(name: string) => string} rewrite
 * @param {(name: string) => boolean} [isKnown]
 */
export function rewriteInEvents(file, kind, rewrite, isKnown = () => false) {
  for (const event of listIn(file.events)) {
    if (kind === "side" && event.tell) event.tell = rewrite(event.tell);
    for (const part of /** @type {Part[]} */ (["when", "do"])) {
      const lines = listIn(event[part]).map((line) => {
        const filled = recognise(part, line);
        if (!filled) return line;
        const values = blanksOf(filled.sentence).map((blank, at) => {
          const value = filled.values[at];
          if (blank !== kind && blank !== `${kind}s`) return value;
          const names = blank === "places" ? namesIn(value, isKnown) : [value];
          return names.some((name) => rewrite(name) !== name)
            ? names.map(rewrite).join(", ")
            : value;
        });
        return String(values) === String(filled.values) ? line : written({ ...filled, values });
      });
      if (String(lines) !== String(listIn(event[part]))) event[part] = lines;
    }
  }
}
