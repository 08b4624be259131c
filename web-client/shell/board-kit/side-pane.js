import { button, h } from "../kit/dom.js";
import { openDialog } from "../kit/widgets.js";

/** @import {Children} from "../kit/dom.js" */

/**
 * A column beside a map. Where the map needs the room, a button opens it over the page instead.
 * @param {string} title
 * @param {...Children} children
 */
export function sidePane(title, ...children) {
  const content = h("div", { class: "pane-content" }, ...children);
  const element = h(
    "div",
    { class: "beside", tabindex: 0, role: "group", "aria-label": title },
    content,
  );
  const open = () =>
    openDialog(title, content).addEventListener("close", () => element.append(content));
  return { element, opener: button(title, open, { class: "if-narrow" }) };
}
