// The benchmark's findings, as Markdown.

export function figure(value) {
  if (typeof value !== "number") return value;
  const digits = value < 1 ? 2 : value < 100 ? 1 : 0;
  return value.toLocaleString("en", { maximumFractionDigits: digits });
}

export function printTable(headings, rows) {
  const lines = [headings, headings.map(() => "---"), ...rows];
  console.log(`\n${lines.map((cells) => `| ${cells.map(figure).join(" | ")} |\n`).join("")}`);
}
