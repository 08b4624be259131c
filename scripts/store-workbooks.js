// Has LibreOffice save one order of battle in each form that an organiser would, for the tests.
//
//     node scripts/store-workbooks.js        needs Debian's libreoffice-calc

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A cell is text, a number, or an object. Null is covered by a merged cell. */
const down = (text, rows) => ({ text, rows });
const hex = (value) => ({ value, style: "hex" });

const sheets = {
  "Read me": [["The Peninsula, for our Thursday game"], [], ["Painted so far", 7]],
  "Order of battle": [
    [{ text: "The road to the bridge", columns: 7 }, ...Array(6).fill(null)],
    [],
    ["Side", "Brigade", "Unit", "Type", "Men", "Guns", "Hex"],
    [down("French", 5), down("Légère", 2), "1er Léger", "Infantry Regiment", 1200, "", hex(202)],
    [null, null, "2e Léger", "Light infantry", { value: 800, formula: "[.E4]-400" }, "", hex(202)],
    [null, down("Réserve", 2), "5e Dragons", "Cavalry Regiment", 400, "", hex(203)],
    [null, null, "Batterie à cheval", "Artillery Battalion", "", 6, hex(203)],
    [null, "", "Soult", "General", "n/a", "", hex(202)],
    ["", "", "Total", "", { value: 2400, formula: "SUM([.E4:.E8])" }, 6],
    [down("British", 4), down("Guards", 2), "Coldstream", "Foot", 900, "", hex(504)],
    [null, null, "King’s Own", "Highlanders", 900, "", hex(504)],
    [null, down("Light", 2), { text: "16th\nLight Dragoons" }, "Cavalry, Line", 450, "", hex(503)],
    [null, null, "Ross’s Troop", "Light Batteries", "", 6, hex(503)],
  ],
};

function cellOf(cell) {
  if (cell === null) return "<table:covered-table-cell/>";
  const { text, value, rows, columns, style, formula } =
    typeof cell === "object" ? cell : typeof cell === "number" ? { value: cell } : { text: cell };
  const attributes = Object.entries({
    "office:value-type": value ? "float" : text && "string",
    "office:value": value,
    "table:number-rows-spanned": rows,
    "table:number-columns-spanned": columns,
    "table:style-name": style,
    "table:formula": formula && `of:=${formula}`,
  }).flatMap(([name, given]) => (given ? ` ${name}="${given}"` : []));
  const lines = text ? text.split("\n").map((line) => `<text:p>${line}</text:p>`) : [];
  return `<table:table-cell${attributes.join("")}>${lines.join("")}</table:table-cell>`;
}

const spaces = Object.entries({
  office: "office",
  table: "table",
  text: "text",
  style: "style",
  number: "datastyle",
}).map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`);
const tables = Object.entries(sheets).map(([name, rows]) => {
  const lines = rows.map(
    (row) => `<table:table-row>${[...row, ""].map(cellOf).join("")}</table:table-row>`,
  );
  return `<table:table table:name="${name}">${lines.join("")}</table:table>`;
});
const flat = `<?xml version="1.0" encoding="UTF-8"?>
<office:document ${spaces.join(" ")} xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2"
  office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
<office:automatic-styles>
<number:number-style style:name="four"><number:number number:decimal-places="0" number:min-integer-digits="4"/></number:number-style>
<style:style style:name="hex" style:family="table-cell" style:data-style-name="four"/>
</office:automatic-styles>
<office:body><office:spreadsheet>${tables.join("")}</office:spreadsheet></office:body>
</office:document>`;

/** A separator's code, a character set (1 is Windows-1252, and 65535 UTF-16), and the second sheet. */
const asText = (separator, set) =>
  `csv:Text - txt - csv (StarCalc):${separator},34,${set},1,,0,false,true,true,false,false,2`;
const forms = { xlsx: "xlsx", ods: "ods", csv: asText(44, 1), txt: asText(9, 65535) };

const folder = "tests/stored/workbooks";
const scratch = mkdtempSync(join(folder, "scratch-"));
writeFileSync(join(scratch, "peninsula.fods"), flat);
for (const [ending, filter] of Object.entries(forms)) {
  const out = join(scratch, ending);
  execFileSync("soffice", [
    "--headless",
    "--convert-to",
    filter,
    "--outdir",
    out,
    join(scratch, "peninsula.fods"),
  ]);
  renameSync(join(out, readdirSync(out)[0]), join(folder, `peninsula.${ending}`));
}
rmSync(scratch, { recursive: true });
