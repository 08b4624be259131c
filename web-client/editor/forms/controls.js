// Controls for the fields of a file. Each takes what is typed, and leaves it to the server to judge.

import { choice, group, pickingList } from "../../shell/board-kit/board-parts.js";
import { button, h, keepingFocus } from "../../shell/kit/dom.js";
import { rename } from "../draft/edits.js";
import { rewriteInEvents } from "../draft/sentences.js";
import { isYes, listIn, nameOf, wordOf } from "../draft/plan.js";

/** @import {Attributes} from "../../shell/kit/dom.js" */
/** @import {Draft} from "../draft/draft.js" */
/** @import {Item, Path} from "../draft/types.js" */

/**
 * @typedef {object} Field
 * @property {string} key
 * @property {string} label
 * @property {"text" | "prose" | "number" | "signed" | "flag" | "side" | "place" | "places" | string[]} type A list is of its choices. A signed number needs more than the figures of a keypad.
 * @property {string} [usual] What it is if it is left blank.
 * @property {string} [help]
 */

/** The id of the list of names that the map keeps for typing. */
export const listedPlaces = "place-names";

/** @param {Path} path */
export function pathText(path) {
  return path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`))
    .join("")
    .slice(1);
}

/** @param {string} typed */
export function numberIn(typed) {
  return /^[+-]?\d+$/.test(typed) ? Number(typed) : typed || undefined;
}

/**
 * The places in "Ashby or Holt", or in "Ashby, Holt" if there are such.
 * @param {Draft} draft
 * @param {string} typed
 * @returns {string | string[] | undefined}
 */
export function placesIn({ plan }, typed) {
  const { places } = plan;
  const isKnown = (/** @type {string} */ name) => places.find(name) >= 0;
  const parted = (/** @type {RegExp} */ mark) =>
    typed
      .split(mark)
      .map((name) => name.trim())
      .filter(Boolean);
  const loosely = parted(/ or |[,;|]/);
  const commasPart =
    loosely.every(isKnown) || places.listed.every((place) => !places.nameOf(place).includes(","));
  const names = isKnown(typed) ? [typed] : commasPart ? loosely : parted(/ or |[;|]/);
  return names.length > 1 ? names : names[0];
}

/**
 * @param {Attributes} attributes
 * @param {[unknown, string][]} options Each a value and its label.
 * @param {number} chosen
 * @param {(value: any) => void} picked
 */
export function menu(attributes, options, chosen, picked) {
  const element = h(
    "select",
    { ...attributes, onchange: () => picked(options[element.selectedIndex][0]) },
    options.map(([, label], index) => h("option", { selected: index === chosen }, label)),
  );
  return /** @type {HTMLSelectElement} */ (element);
}

/**
 * A map of cells, or of hundreds of places, has too many for a menu.
 * @param {Draft} draft
 */
function arePlacesTyped({ plan }) {
  return Boolean(plan.lattice) || plan.points.length > 600;
}

/**
 * @param {Draft} draft
 * @param {string} label
 * @param {(place: number) => void} picked
 */
function placeBox(draft, label, picked) {
  const box = h("input", {
    ...{ "aria-label": label, "data-key": label, placeholder: `${label}…` },
    ...{ class: "place-box", list: listedPlaces, autocomplete: "off", enterkeyhint: "go" },
    oninput: () => box.setCustomValidity(""),
  });
  box.addEventListener("change", async () => {
    const typed = box.value.trim();
    if (!typed) return;
    // With no answer, it is simply not found.
    await draft.plan.lookUp(typed).catch(() => {});
    const place = draft.plan.places.find(typed);
    if (place >= 0) return picked(place);
    box.setCustomValidity("There is no place with that name or number.");
    box.reportValidity();
  });
  return box;
}

/**
 * The places, from which one is picked for something to be done with.
 * @param {Draft} draft
 * @param {string} label
 * @param {(place: number) => void} picked
 */
export function placePicker(draft, label, picked) {
  if (arePlacesTyped(draft)) return placeBox(draft, label, picked);
  const { places } = draft.plan;
  const options = places.all
    .map((place) => h("option", { value: place }, places.nameOf(place)))
    .sort((one, other) => one.text.localeCompare(other.text, undefined, { numeric: true }));
  return pickingList(label, options, (value) => picked(Number(value)));
}

/**
 * @param {Draft} draft
 * @param {Field} field
 * @param {unknown} value
 * @returns {{options: [unknown, string][], chosen: number}}
 */
function choicesFor({ file, plan }, { key, type, usual }, value) {
  const index = type === "side" ? plan.sides : plan.places;
  const /** @type {Item[]} */ items = type === "side" ? file.sides : file.places;
  const /** @type {[unknown, string][]} */ options = Array.isArray(type)
      ? type.map((each) => [each, each])
      : items.map((item, each) => [index.reference(each), nameOf(item)]);
  const isBlank = value === undefined || value === null || value === "";
  let chosen = Array.isArray(type)
    ? type.findIndex((each) => wordOf(each) === wordOf(isBlank ? usual : value))
    : isBlank
      ? -1
      : index.find(value);
  if (chosen < 0 && !isBlank) chosen = options.push([value, String(value)]) - 1;
  if (Array.isArray(type) && type.includes(usual ?? "")) return { options, chosen };
  if (key === "owner") options.push([null, "nobody, though it is a base"]);
  return {
    options: [[undefined, usual ?? ""], ...options],
    chosen: key === "owner" && value === null ? options.length : chosen + 1,
  };
}

/**
 * A side or a place that is misspelt in one counter's row is likely so in others, and one mending does for all.
 * @param {Draft} draft
 * @param {Path} path
 * @returns {Path[]}
 */
function rowsWithTheSameSlip(draft, path) {
  const [list, row, key] = path;
  const slip = draft.get(path);
  const index = key === "side" ? draft.plan.sides : key === "at" && draft.plan.places;
  if (
    list !== "counters" ||
    !draft.file.sides ||
    !index ||
    typeof slip !== "string" ||
    index.find(slip) >= 0
  )
    return [];
  const /** @type {Item[]} */ counters = draft.file.counters;
  return counters.flatMap((counter, other) =>
    other !== row && counter[key] === slip ? [[list, other, key]] : [],
  );
}

/**
 * @param {Draft} draft
 * @param {Path} owner
 * @param {Field} field
 * @param {Attributes} [more]
 * @param {Item} [blank] What its owner begins as, if that is not yet in the file.
 */
export function control(draft, owner, field, more = {}, blank = undefined) {
  const { key, type, usual } = field;
  const path = [...owner, key];
  const value = draft.get(path);
  const attributes = { "data-path": pathText(path), "data-key": pathText(path), ...more };
  const [list, index] = owner;
  /** @param {any} entered */
  const enter = (entered) => {
    const isReferredTo =
      (list === "places" || list === "sides") && (key === "name" || key === "id");
    const alike = rowsWithTheSameSlip(draft, path);
    const edit = () => {
      if (blank && !draft.get(owner)) draft.put(owner, structuredClone(blank));
      if (isReferredTo) return rename(draft, list, Number(index), key, entered);
      if (key === "name" && entered && (list === "counters" || list === "events")) {
        const old = draft.get(path);
        const kind = list === "events" ? "event" : "counter";
        rewriteInEvents(draft.file, kind, (name) => (name === old ? entered : name));
      }
      for (const each of [path, ...alike]) draft.put(each, structuredClone(entered));
      // One with nothing in it would be a mistake.
      if (list === "calendar" && !draft.get([list, "start"]) && !draft.get([list, "turn"]))
        draft.put([list], undefined);
    };
    draft.change(edit, { shown: alike.length === 0 });
  };
  if (type === "flag") {
    const checked = isYes(value);
    return h("input", {
      type: "checkbox",
      checked,
      ...attributes,
      onchange: (event) => enter(event.target.checked || undefined),
    });
  }
  if (Array.isArray(type) || type === "side" || (type === "place" && !arePlacesTyped(draft))) {
    const { options, chosen } = choicesFor(draft, field, value);
    return menu(attributes, options, chosen, enter);
  }
  const isNumber = type === "number" || type === "signed";
  const read = isNumber
    ? numberIn
    : type === "places"
      ? (/** @type {string} */ typed) => placesIn(draft, typed)
      : (/** @type {string} */ typed) => typed || undefined;
  const box = h(type === "prose" ? "textarea" : "input", {
    placeholder: usual,
    autocomplete: "off",
    inputmode: type === "number" && "numeric",
    class: isNumber && "figures",
    list: type === "place" && listedPlaces,
    ...attributes,
    onchange: () => enter(read(box.value.trim())),
  });
  box.value = listIn(value).join(" or ");
  return /** @type {HTMLInputElement | HTMLTextAreaElement} */ (box);
}

/**
 * @param {string} label
 * @param {HTMLElement} element
 * @param {string} [help]
 */
export function labelled(label, element, help) {
  const kind = element.matches("[type=checkbox]")
    ? "tick"
    : element.matches("textarea")
      ? "whole"
      : "";
  return h(
    "div",
    { class: `field ${kind}` },
    h("label", {}, h("span", {}, label), element),
    help && h("small", {}, help),
  );
}

/**
 * @param {Draft} draft
 * @param {Path} owner
 * @param {Field[]} fields
 * @param {Item} [blank] As for a `control`.
 */
export function form(draft, owner, fields, blank = undefined) {
  return h(
    "div",
    { class: "fields" },
    fields.map((field) =>
      labelled(field.label, control(draft, owner, field, {}, blank), field.help),
    ),
  );
}

/** The folds that have been opened or shut, by their titles. */
const folds = new Map();

/**
 * What most campaigns can do without is folded away, until it is opened or has something in it.
 * @param {string} title
 * @param {boolean} isUsed
 * @param {...(HTMLElement | false)} children
 */
export function fold(title, isUsed, ...children) {
  const summary = h("summary", { onclick: () => folds.set(title, !details.open) }, title);
  const details = h(
    "details",
    { class: "more-settings", open: isUsed || folds.get(title) === true },
    summary,
    children,
  );
  return details;
}

/**
 * @param {Draft} draft
 * @param {Path} owner
 * @param {Field[]} fields
 */
export function hasAny(draft, owner, fields) {
  return fields.some(({ key }) => draft.get([...owner, key]) !== undefined);
}

/**
 * Where the server's findings about these parts of the file appear.
 * @param {...Path} paths
 */
export function findingsBox(...paths) {
  return h("div", { "data-findings": paths.map(pathText).join(" ") });
}

/**
 * A field that is a list of some of a few words.
 * @param {Draft} draft
 * @param {Path} path
 * @param {string} label
 * @param {string[]} words
 * @param {Item} [blank] As for a `control`.
 */
export function wordList(draft, path, label, words, blank = undefined) {
  const chosen = words.filter((word) =>
    listIn(draft.get(path)).some((each) => wordOf(each).startsWith(word)),
  );
  /** @param {string} word */
  const toggle = (word) => {
    const rest = words.filter((each) => (each === word) !== chosen.includes(each));
    draft.change(() => {
      const owner = path.slice(0, -1);
      if (blank && !draft.get(owner)) draft.put(owner, structuredClone(blank));
      draft.put(path, rest.length > 0 ? rest : undefined);
    });
  };
  return group(
    label,
    words.map((word) =>
      choice(word, `${pathText(path)}-${word}`, chosen.includes(word), () => toggle(word)),
    ),
  );
}

/**
 * A field that is a list of places.
 * @param {Draft} draft
 * @param {Path} path
 * @param {string} label
 * @param {string} adding
 */
export function placeList(draft, path, label, adding) {
  const names = listIn(draft.get(path));
  const set = (/** @type {unknown[]} */ list) =>
    draft.change(() => draft.put(path, list.length > 0 ? list : undefined));
  return group(label, [
    ...names.map((name) =>
      button(`${name} ×`, () => set(names.filter((each) => each !== name)), {
        class: "choice",
        "aria-label": `Take ${name} out`,
      }),
    ),
    placePicker(draft, adding, (place) =>
      set([...new Set([...names, draft.plan.places.reference(place)])]),
    ),
  ]);
}

/**
 * A button that opens the browser's list of files.
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => void} chosen
 * @param {Attributes} [attributes]
 */
export function fileButton(label, accept, chosen, attributes) {
  const input = h("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    // The same file may be mended and chosen again.
    input.value = "";
    if (file) chosen(file);
  });
  return h(
    "span",
    {},
    button(label, () => input.click(), attributes),
    input,
  );
}

/**
 * Redraws part of a page, and keeps the focus, and how far each part with `data-scrolls` is scrolled.
 * @param {HTMLElement} root
 * @param {() => void} redraw
 */
export function keepingPlace(root, redraw) {
  const scrolling = () => [...root.querySelectorAll("[data-scrolls]")];
  const places = new Map(
    scrolling().map((part) => [
      part.getAttribute("data-scrolls"),
      { left: part.scrollLeft, top: part.scrollTop },
    ]),
  );
  keepingFocus(redraw);
  for (const part of scrolling()) part.scrollTo(places.get(part.getAttribute("data-scrolls")));
}
