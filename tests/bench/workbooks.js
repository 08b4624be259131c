// How long an author waits for his spreadsheet.

import { peninsula, xlsxOf } from "../support/workbooks.js";
import { percentile } from "./gauges.js";

const types = ["Line infantry", "Light Dragoons", "Foot artillery", "Highlanders", "Mamelukes"];

function army(count) {
  const rows = Array.from({ length: count }, (_, n) => [
    n % 200 === 0 ? ["French", "Allied"][(n / 200) % 2] : "",
    n % 5 === 0 ? `Brigade ${n / 5}` : "",
    ...[`Regiment ${n}`, types[n % 5], 400 + n, "Veteran", `Town ${n % 30}`, "Painted by Anne"],
  ]);
  return {
    name: "Armies",
    rows: [["Side", "Brigade", "Unit", "Type", "Men", "Grade", "Location", "Notes"], ...rows],
  };
}

const ledger = { name: "Ledger", rows: Array.from({ length: 9000 }, (_, n) => Array(20).fill(n)) };

export const workbooks = [
  { name: "9 counters, .xlsx", bytes: () => peninsula("xlsx").buffer },
  { name: "9 counters, .ods", bytes: () => peninsula("ods").buffer },
  { name: "400 counters", bytes: () => xlsxOf(army(400)) },
  { name: "the same, beside a sheet of 180,000 cells", bytes: () => xlsxOf(army(400), ledger) },
];

/** In milliseconds: to open it, and to read it again after an answer. */
export async function measureWorkbook(server, { bytes }) {
  const time = async (path, body) => {
    const times = [];
    let answer;
    while (times.length < 5) {
      const start = performance.now();
      const response = await fetch(`${server.url}/api/v1/campaigns/${path}`, {
        method: "POST",
        body,
      });
      answer = await response.json();
      if (!response.ok) throw new Error(answer.message);
      times.push(performance.now() - start);
    }
    return [percentile(times, 50), answer];
  };
  const [opening, { sheets }] = await time("sheets", bytes());
  const [reading] = await time("reading", JSON.stringify({ sheet: sheets[0] }));
  return { opening, reading };
}
