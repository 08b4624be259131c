// Pages are built from nodes and never from markup, so a player's text can only ever be text.

/**
 * @typedef {Node | string | number | null | undefined | false} Child
 * @typedef {Child | Child[]} Children
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes
 */

/**
 * Replaces what an element holds.
 * @template {Element} E
 * @param {E} element
 * @param {...Children} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(
    ...present.map((child) => (child instanceof Node ? child : String(child))),
  );
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function under "onclick" and the like becomes a listener.
 * @param {Children[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (name.startsWith("aria-") && typeof value === "boolean")
      element.setAttribute(name, String(value));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Children} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Children} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Children} label
 * @param {(event: MouseEvent) => void} action
 * @param {Attributes} [attributes]
 */
export function button(label, action, attributes = {}) {
  return h("button", { type: "button", onclick: action, ...attributes }, label);
}

/**
 * Makes part of a map take a tap, which picking.js may have to choose among.
 * @param {string} name What to call it when asking which was meant.
 * @param {() => void} action
 * @returns {Attributes}
 */
export function tappable(name, action) {
  return { "data-name": name, onclick: action };
}

/**
 * The same for a place that is lit, which wins over whatever is drawn on it.
 * @param {string} label
 * @param {() => void} action
 * @returns {Attributes}
 */
export function lit(label, action) {
  return { ...pressable(label, action), "data-lit": true };
}

/**
 * Makes part of a map work as a button, by pointer and by keyboard.
 * @param {string} label
 * @param {() => void} action
 * @param {string} [name] Shorter than the label.
 * @returns {Attributes}
 */
export function pressable(label, action, name = label) {
  return {
    ...tappable(name, action),
    role: "button",
    tabindex: 0,
    "aria-label": label,
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      action();
    },
  };
}

/**
 * Redraws part of a page, and gives the focus back to the new element with the same `data-key`.
 * @param {() => void} redraw
 */
export function keepingFocus(redraw) {
  const key = document.activeElement?.getAttribute("data-key");
  redraw();
  if (!key) return;
  const successor = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor instanceof HTMLElement || successor instanceof SVGElement)
    successor.focus({ preventScroll: true });
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {number} count
 * @param {string} noun
 * @param {string} [plural]
 */
export function counted(count, noun, plural = `${noun}s`) {
  return `${count} ${count === 1 ? noun : plural}`;
}

/**
 * Where one of the client's files is, in the edition that this page was loaded from.
 * @param {string} path
 */
export function fileUrl(path) {
  return new URL(`../../${path}`, import.meta.url).href;
}

/**
 * One board's styles would spoil another's, or the editor's, so they take the place of the last.
 * @param {string} path
 */
export function loadStyles(path) {
  const href = fileUrl(path);
  const old = document.querySelector("#page-styles");
  if (old?.getAttribute("href") === href) return undefined;
  old?.remove();
  return new Promise((done) =>
    document.head.append(
      h("link", { id: "page-styles", rel: "stylesheet", href, onload: done, onerror: done }),
    ),
  );
}

/**
 * Has the browser save text as a file.
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
export function download(name, type, text) {
  h("a", { href: URL.createObjectURL(new Blob([text], { type })), download: name }).click();
}
