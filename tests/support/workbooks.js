// Spreadsheets: those that LibreOffice saved, and others written as programs write them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chooseFile } from "./editor.js";
import { root } from "./server.js";

/**
 * The French and the British, with merged sides and brigades, men and guns. They begin in hexes
 * 0202, 0203, 0503 and 0504. scripts/store-workbooks.js has its cells.
 * @param {"xlsx" | "ods" | "csv" | "txt"} ending
 */
export function peninsula(ending = "xlsx") {
  const name = `peninsula.${ending}`;
  const buffer = readFileSync(join(root, "tests/stored/workbooks", name));
  return { name, mimeType: "application/octet-stream", buffer };
}

/** On the editor's Armies step, brings in `peninsula` with a gun worth fifty men. */
export async function bringWorkbook(author, ending = "xlsx") {
  await chooseFile(author, "Open a spreadsheet", peninsula(ending));
  await author.page.getByLabel(/one gun worth/).fill("50");
  await author.press("Add them");
  await author.page.getByRole("dialog").waitFor({ state: "detached" });
}

/** Numbers of two or four bytes, as `[size, value]`. */
function packed(...numbers) {
  return Buffer.concat(
    numbers.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

/** @param {Record<string, string | Buffer>} files */
export function zipOf(files) {
  const [entries, directory] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    // A gzip has the same deflated bytes, and ends with their checksum and size.
    const gzip = gzipSync(content);
    const [name, data] = [Buffer.from(path), gzip.subarray(10, -8)];
    const facts = Buffer.concat([
      packed([2, 20], [2, 0], [2, 8], [2, 0], [2, 33]),
      gzip.subarray(-8, -4),
      packed([4, data.length]),
      gzip.subarray(-4),
      packed([2, name.length], [2, 0]),
    ]);
    entries.push(packed([4, 0x04034b50]), facts, name, data);
    directory.push(
      packed([4, 0x02014b50], [2, 20]),
      facts,
      packed([6, 0], [4, 0], [4, offset]),
      name,
    );
    offset += 4 + facts.length + name.length + data.length;
  }
  const [count, list] = [Object.keys(files).length, Buffer.concat(directory)];
  const end = packed(
    [4, 0x06054b50],
    [4, 0],
    [2, count],
    [2, count],
    [4, list.length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([...entries, list, end]);
}

const office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const main = 'xmlns:x="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';

function relations(...list) {
  const each = ([type, target], index) =>
    `<Relationship Id="r${index}" Type="${office}/${type}" Target="${target}"/>`;
  return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${list.map(each).join("")}</Relationships>`;
}

function cellOf(cell) {
  if (typeof cell === "number") return `<x:c><x:v>${cell}</x:v></x:c>`;
  if (cell.xml) return cell.xml;
  const text = cell.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<x:c t="inlineStr"><x:is><x:t>${text}</x:t></x:is></x:c>`;
}

/**
 * As a library might write it: inline strings, absolute paths, prefixes, and no addresses. Style 1
 * is a date.
 * @param {...{name?: string, rows: (string | number | {xml: string})[][], merges?: string[], hidden?: boolean}} sheets
 */
export function xlsxOf(...sheets) {
  const listed = sheets.map(
    ({ name = "Sheet1", hidden }, index) =>
      `<x:sheet name="${name}" r:id="r${index}"${hidden ? ' state="hidden"' : ""}/>`,
  );
  const bodyOf = ({ rows, merges = [] }) =>
    `<x:worksheet ${main}><x:sheetData>${rows.map((row) => `<x:row>${row.map(cellOf).join("")}</x:row>`).join("")}</x:sheetData>` +
    `<x:mergeCells>${merges.map((ref) => `<x:mergeCell ref="${ref}"/>`).join("")}</x:mergeCells></x:worksheet>`;
  return zipOf({
    "_rels/.rels": relations(["officeDocument", "/xl/workbook.xml"]),
    "xl/workbook.xml": `<x:workbook ${main} xmlns:r="${office}"><x:sheets>${listed.join("")}</x:sheets></x:workbook>`,
    "xl/_rels/workbook.xml.rels": relations(
      ...sheets.map((_, index) => ["worksheet", `/xl/worksheets/${index}.xml`]),
      ["styles", "styles.xml"],
    ),
    "xl/styles.xml": `<x:styleSheet ${main}><x:cellXfs><x:xf numFmtId="0"/><x:xf numFmtId="16"/></x:cellXfs></x:styleSheet>`,
    ...Object.fromEntries(
      sheets.map((sheet, index) => [`xl/worksheets/${index}.xml`, bodyOf(sheet)]),
    ),
  });
}
