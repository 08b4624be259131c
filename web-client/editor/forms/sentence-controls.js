// An event's conditions and rulings, each as a sentence with menus in it.

import { pickingList } from "../../shell/board-kit/board-parts.js";
import { button, h } from "../../shell/kit/dom.js";
import { listIn, nameOf } from "../draft/plan.js";
import { blanksOf, namesIn, recognise, sentences, written } from "../draft/sentences.js";
import { menu, pathText, placePicker } from "./controls.js";

/** @import {Draft} from "../draft/draft.js" */
/** @import {Filled, Part} from "../draft/sentences.js" */
/** @import {Path} from "../draft/types.js" */

/** @type {Record<string, string[] | undefined>} */
const words = {
  kind: ["infantry", "cavalry", "artillery", "ship"],
  quality: ["trained", "raw", "veteran", "elite"],
  route: ["road", "track", "railway", "waterway"],
  counterFigure: ["speed", "sight", "rations"],
  placeFigure: ["works", "points", "fort", "forage", "income"],
};

/**
 * With groups, whole armies, and those that events add. A name that both sides have goes after its side's.
 * @param {Draft} draft
 */
function counterNames({ file, plan }) {
  const armies = [0, 1].map((side) => {
    const own = listIn(file.counters).filter((each) => plan.sides.find(each.side) === side);
    const groups = own.flatMap(({ group }) => (group ? String(group) : []));
    return [...new Set([...groups, ...own.map(nameOf)])];
  });
  const added = listIn(file.events)
    .flatMap((event) => listIn(event.do))
    .flatMap((line) => String(line).match(/^add .* called (.+)$/i)?.[1] ?? []);
  return [
    ...armies.flatMap((names, side) =>
      names.map((name) =>
        armies[1 - side].includes(name) ? `${plan.sides.nameOf(side)} ${name}` : name,
      ),
    ),
    ...new Set(added),
    ...[0, 1].map((side) => `all of ${plan.sides.nameOf(side)}`),
  ];
}

/**
 * @param {Draft} draft
 * @param {string} blank
 * @returns {string[] | undefined} None for one that is typed.
 */
function choicesFor(draft, blank) {
  const { file, plan } = draft;
  if (blank === "side") return [0, 1].map((side) => plan.sides.reference(side));
  if (blank === "counter") return counterNames(draft);
  if (blank === "event") return listIn(file.events).map(nameOf);
  if (blank === "weather") return listIn(file.weather).map(nameOf);
  if (blank !== "place" && blank !== "places") return words[blank];
  return plan.places.listed.map((place) => plan.places.reference(place));
}

/**
 * @param {Draft} draft
 * @param {string} value
 * @param {boolean} areSeveral
 * @param {(value: string) => void} enter
 */
function placesBlank(draft, value, areSeveral, enter) {
  const { places } = draft.plan;
  const names = areSeveral ? namesIn(value, (name) => places.find(name) >= 0) : [value];
  const picked = (/** @type {number} */ place) =>
    enter([...new Set([...(areSeveral ? names : []), places.reference(place)])].join(", "));
  return [
    ...names.map((name) =>
      names.length === 1
        ? h("strong", {}, name)
        : button(`${name} ×`, () => enter(names.filter((each) => each !== name).join(", ")), {
            class: "choice",
            "aria-label": `Take ${name} out`,
          }),
    ),
    placePicker(draft, areSeveral ? "Add a place" : "Another place", picked),
  ];
}

/**
 * @param {Draft} draft
 * @param {string} key
 * @param {Filled} filled
 * @param {(line: string, isShown?: boolean) => void} enter
 */
function sentenceControls(draft, key, filled, enter) {
  return filled.sentence.parts.flatMap((blank, at) => {
    if (at % 2 === 0) return blank.trim() && h("span", {}, blank.trim());
    const value = filled.values[at >> 1];
    /** @type {(entered: string, isShown?: boolean) => void} */
    const fillIn = (entered, isShown) => {
      filled.values[at >> 1] = entered;
      enter(written(filled), isShown);
    };
    const attributes = {
      "aria-label": blank.replace(/.*Figure/, "what"),
      "data-key": `${key}-${at}`,
    };
    if (blank === "places" || (blank === "place" && draft.plan.lattice))
      return placesBlank(draft, value, blank === "places", fillIn);
    const choices = choicesFor(draft, blank);
    if (!choices)
      return h("input", {
        ...attributes,
        value,
        class: blank !== "name" && "figures",
        title: blank === "amount" && "A number, or dice such as 2d6",
        autocapitalize: blank !== "name" && "off",
        onchange: ({ target }) => fillIn((target.value = target.value.trim() || value), true),
      });
    const all = choices.includes(value) ? choices : [...choices, value];
    const options = all.map((each) => /** @type {[string, string]} */ ([each, each]));
    return menu(attributes, options, all.indexOf(value), fillIn);
  });
}

/**
 * @param {Draft} draft
 * @param {Part} part
 * @param {string} label
 */
function newLine(draft, part, label) {
  const sentence = sentences[part].find((each) => each.label === label);
  if (!sentence) return "";
  const { places } = draft.plan;
  const values = blanksOf(sentence).map((blank, at, all) => {
    const choices = choicesFor(draft, blank);
    if (!choices) return blank === "name" ? "Levy" : "2";
    if (blank === "places" && all.includes("number")) return choices.slice(0, 3).join(", ");
    const usual = blank.startsWith("place") ? places.reference(places.all[0]) : "…";
    return choices[at > all.indexOf(blank) ? 1 : 0] ?? usual;
  });
  return written({ sentence, isDenied: false, values });
}

/**
 * @param {Draft} draft
 * @param {Path} event
 * @param {Part} part
 */
export function linesOf(draft, event, part) {
  const path = [...event, part];
  const noun = part === "when" ? "condition" : "ruling";
  /** @type {(edit: (lines: unknown[]) => void, shown?: boolean) => void} */
  const change = (edit, shown = false) => {
    const lines = listIn(draft.get(path));
    edit(lines);
    draft.change(() => draft.put(path, lines.length > 0 ? lines : undefined), { shown });
  };
  const rows = listIn(draft.get(path)).map((line, index) => {
    const key = pathText([...path, index]);
    /** @type {(text: string, isShown?: boolean) => void} */
    const enter = (text, isShown) => change((lines) => (lines[index] = text), isShown);
    const filled = recognise(part, line);
    const sense = /** @type {[boolean, string][]} */ ([
      [false, "if"],
      [true, "unless"],
    ]);
    return h(
      "div",
      { class: "sentence", "data-path": key },
      filled &&
        part === "when" &&
        menu(
          { "aria-label": "If or unless", "data-key": key },
          sense,
          Number(filled.isDenied),
          (isDenied) => enter(written({ ...filled, isDenied })),
        ),
      filled
        ? sentenceControls(draft, key, filled, enter)
        : h("input", {
            ...{ class: "typed", "aria-label": `The ${noun}`, "data-key": key, value: line },
            onchange: ({ target }) => enter(target.value.trim()),
          }),
      button("×", ({ detail }) => detail < 2 && change((lines) => lines.splice(index, 1)), {
        class: "close",
        "aria-label": `Remove ${noun} ${index + 1}`,
      }),
    );
  });
  const labels = [...sentences[part].map(({ label }) => label), "Type one"];
  return h(
    "div",
    { class: "sentences" },
    rows,
    rows.length === 0 &&
      h(
        "p",
        { class: "hint" },
        part === "when"
          ? "With no condition, it is tried from the first turn."
          : "With no ruling, it is only news.",
      ),
    pickingList(
      `Add a ${noun}`,
      labels.map((label) => h("option", { value: label }, label)),
      (label) => change((lines) => lines.push(newLine(draft, part, label) || "…")),
    ),
  );
}
