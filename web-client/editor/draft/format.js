// The editor opens format 1 and format 2, and saves format 2.

import { counted, h } from "../../shell/kit/dom.js";
import { openDialog } from "../../shell/kit/widgets.js";

/** @import {Findings} from "../../protocol/schema.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Path} from "./types.js" */

/**
 * @param {string} text Such as "places[3].works".
 * @returns {Path}
 */
export function pathIn(text) {
  return (text.match(/\w+/g) ?? []).map((key) => (/^\d+$/.test(key) ? Number(key) : key));
}

/** @param {string[]} names */
function tellOfSettingAside(names) {
  const most = 8;
  openDialog(
    `${counted(names.length, "field")} set aside`,
    h(
      "p",
      {},
      "This file was in format 1, and is now in format 2. These fields had no effect in it. They are kept in the file under “set_aside”, where they still have none, so the campaign plays as it did.",
    ),
    h(
      "ul",
      {},
      names.slice(0, most).map((name) => h("li", {}, h("code", {}, name))),
      names.length > most && h("li", {}, `and ${names.length - most} more`),
    ),
  );
}

/**
 * A field that format 1 passed over may mean something in format 2, so it is moved out of the way.
 * @param {Draft} draft
 * @param {Findings} findings Of the draft as it is now.
 * @returns {boolean} Whether it was changed.
 */
export function bringUpToDate(draft, { reading, problems }) {
  const strangers = reading?.passed_over;
  if (!strangers || problems.some(({ path }) => path === "format")) return false;
  const aside = strangers.map(({ within, field }) => ({
    name: within ? `${within}.${field}` : field,
    path: [...pathIn(within), field],
  }));
  const upgrade = () => {
    const values = aside.map(({ name, path }) => [name, draft.get(path)]);
    for (const { path } of aside) draft.put(path, undefined);
    draft.put(["format"], 2);
    // Format 1 read "10%" as 10.
    const attrition = draft.get(["rules", "attrition"]);
    if (/%\s*$/.test(attrition)) draft.put(["rules", "attrition"], parseInt(attrition, 10));
    if (aside.length > 0) draft.put(["set_aside"], Object.fromEntries(values));
  };
  draft.change(upgrade, { carriesOn: true, shown: aside.length === 0 });
  if (aside.length > 0) tellOfSettingAside(aside.map(({ name }) => name));
  return true;
}

/**
 * Has the server read a draft before it is first shown. If it cannot, the `Judge` will say so.
 * @param {Draft} draft
 */
export async function readFirst(draft) {
  const asked = JSON.stringify(draft.file);
  const findings = await draft.reading.check(draft.file).catch(() => null);
  // If there is anything to tell, that waits for the page, and so for the `Judge`.
  const isQuiet = findings?.reading?.passed_over?.length === 0;
  if (isQuiet && asked === JSON.stringify(draft.file)) bringUpToDate(draft, findings);
}
