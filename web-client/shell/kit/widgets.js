import { fetchServer, randomText, reasonOf } from "./api.js";
import { closeOnBack } from "./back-button.js";
import { button, fileUrl, fill, h } from "./dom.js";

/** @import {Attributes, Children} from "./dom.js" */

/** @param {...Children} children */
export function masthead(...children) {
  const brand = h(
    "a",
    { class: "brand", href: "#/", "aria-label": "Sealed Orders: home" },
    h("img", { src: fileUrl("seal.svg"), alt: "" }),
    h("span", {}, "Sealed Orders"),
  );
  return h("header", { class: "masthead" }, brand, ...children);
}

/**
 * A page of one sheet of paper.
 * @param {string} title
 * @param {...Children} children
 */
export function plainPage(title, ...children) {
  document.title = `${title} · Sealed Orders`;
  return h(
    "div",
    { class: "page" },
    masthead(),
    h("main", { class: "paper" }, h("h1", {}, title), ...children),
  );
}

/**
 * @param {string} title
 * @param {string} message
 */
export function troublePage(title, message) {
  return plainPage(
    title,
    h("p", {}, message),
    h("p", {}, h("a", { href: "#/" }, "Back to your games")),
  );
}

/**
 * @param {string} title
 * @param {...Children} children
 */
export function openDialog(title, ...children) {
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h(
      "header",
      {},
      h("h2", {}, title),
      button("×", () => dialog.close(), { class: "close", "aria-label": "Close" }),
    ),
    h("div", { class: "dialog-body" }, ...children),
  );
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  dialog.addEventListener(
    "close",
    closeOnBack(() => dialog.close()),
  );
  return dialog;
}

/**
 * A notice with a button that takes it away.
 * @param {string} kind
 * @param {Children} text
 * @param {() => void} [dismissed]
 */
export function dismissible(kind, text, dismissed) {
  /** @type {HTMLElement} */
  const element = h(
    "div",
    { class: `dismissible ${kind}`, role: "status" },
    h("p", {}, text),
    button("×", dismissed ?? (() => element.remove()), { class: "close", "aria-label": "Dismiss" }),
  );
  return element;
}

/**
 * A label whose end is left out on a phone.
 * @param {string} start
 * @param {string} end
 */
export function shortened(start, end) {
  return h("span", {}, start, h("span", { class: "if-roomy" }, end));
}

/** The second half of a double click does nothing, if the first put something else under it. */
export function ignoreStraySecondClicks() {
  /** @type {Element | null | undefined} */
  let pressed;
  const check = (/** @type {MouseEvent} */ event) => {
    const target = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.detail < 2) pressed = target;
    if (!pressed || pressed === target) return;
    event.stopPropagation();
    event.preventDefault();
  };
  document.addEventListener("click", check, true);
}

/**
 * Refreshes what is in view now and then, and when the player comes back to the tab. If that fails,
 * it stays as it was.
 * @param {() => Promise<unknown>} refresh
 * @param {number} interval In milliseconds.
 * @returns {() => void} Stops it.
 */
export function keepFresh(refresh, interval) {
  const attempt = () => document.hidden || refresh().catch(() => {});
  const timer = setInterval(attempt, interval);
  document.addEventListener("visibilitychange", attempt);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", attempt);
  };
}

/** A place where the reason for a failure appears. */
export function complaintBox() {
  return h("p", { class: "complaint", role: "alert" });
}

/**
 * A button for something that takes a call. It cannot be pressed twice, and a failure is explained.
 * @param {Children} label
 * @param {() => Promise<unknown>} action
 * @param {Attributes} [attributes]
 * @param {HTMLElement} [complaint] Where to explain. By default, in a dialog.
 */
export function callButton(label, action, attributes = {}, complaint = undefined) {
  let busy = false;
  const element = button(
    label,
    async (event) => {
      if (busy || event.detail > 1) return;
      busy = true;
      element.setAttribute("aria-busy", "true");
      if (complaint) fill(complaint);
      try {
        await action();
      } catch (error) {
        if (complaint) fill(complaint, reasonOf(error));
        else openDialog("That did not work", h("p", {}, reasonOf(error)));
      } finally {
        busy = false;
        element.removeAttribute("aria-busy");
      }
    },
    attributes,
  );
  return element;
}

/**
 * One labelled field and its button. Enter presses the button.
 * @param {string} label
 * @param {Attributes} attributes For the field.
 * @param {string} verb
 * @param {(value: string) => Promise<unknown>} action
 */
export function fieldRow(label, attributes, verb, action) {
  const input = h("input", { id: `field-${randomText()}`, ...attributes });
  const complaint = complaintBox();
  const send = callButton(
    verb,
    async () => {
      if (!input.value.trim()) throw new Error("Fill this in first.");
      await action(input.value.trim());
    },
    { class: "primary" },
    complaint,
  );
  input.addEventListener("keydown", (event) => event.key === "Enter" && send.click());
  return h(
    "div",
    { class: "field-row" },
    h("label", { for: input.id }, label),
    h("div", { class: "link-box" }, input, send),
    complaint,
  );
}

/**
 * The foot of a dialog that asks first: its button, Cancel, and the reason for any failure.
 * @param {string} label
 * @param {() => Promise<unknown>} action
 * @param {() => void} cancel
 */
export function proceedOrCancel(label, action, cancel) {
  const complaint = complaintBox();
  const proceed = callButton(label, action, { class: "primary" }, complaint);
  return [complaint, h("div", { class: "row" }, proceed, button("Cancel", cancel))];
}

/**
 * Asks before something that cannot be undone.
 * @param {string} title
 * @param {Children} warning
 * @param {string} label
 * @param {() => Promise<unknown>} action
 */
export function confirmFirst(title, warning, label, action) {
  const proceed = async () => {
    await action();
    dialog.close();
  };
  const foot = proceedOrCancel(label, proceed, () => dialog.close());
  const dialog = openDialog(title, h("p", {}, warning), foot);
}

/**
 * A line of text, with a button that copies it.
 * @param {string} label
 * @param {string} text
 * @param {...Children} more
 */
export function copyBox(label, text, ...more) {
  const input = h("input", {
    readonly: true,
    value: text,
    "aria-label": label,
    onfocus: () => input.select(),
  });
  const copy = button("Copy", async () => {
    input.select();
    // A plain-http host has no clipboard API.
    const copied = navigator.clipboard
      ? await navigator.clipboard.writeText(text).then(
          () => true,
          () => false,
        )
      : document.execCommand("copy");
    fill(copy, copied ? "Copied" : "Press Ctrl+C");
  });
  return h("div", { class: "link-box" }, input, copy, ...more);
}

/**
 * A link to pass on, with a warning if it will not work anywhere else.
 * @param {string} label
 * @param {string} fragment
 * @param {boolean} [forOthers]
 */
export async function linkBox(label, fragment, forOthers = true) {
  const server = await fetchServer();
  const url = new URL(fragment, server.base_url ?? location.href);
  // It is refused if the player changes his mind, which is no fault.
  const share =
    "share" in navigator &&
    button("Send…", () => navigator.share({ url: url.href }).catch(() => {}));
  const onLoopback = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/.test(url.hostname);
  return h(
    "div",
    {},
    copyBox(label, url.href, share),
    forOthers && onLoopback && sharingAdvice(server.local_only, url.port),
  );
}

/**
 * @param {boolean} localOnly
 * @param {string} port
 */
function sharingAdvice(localOnly, port) {
  const address = h("code", {}, `http://192.168.1.20:${port}`);
  if (!localOnly) {
    return h(
      "p",
      { class: "notice" },
      h("strong", {}, "This link works only on this computer. "),
      "For one that others can use, put this computer’s network address in it, such as ",
      address,
      ".",
    );
  }
  return h(
    "p",
    { class: "notice" },
    h("strong", {}, "This server can be reached only from this computer. "),
    "To play across your home network, restart it with ",
    h("code", {}, `./run --listen 0.0.0.0:${port}`),
    " and put this computer’s address in the link, such as ",
    address,
    ". For the internet, see ",
    h("code", {}, "docs/hosting.md"),
    ".",
  );
}
