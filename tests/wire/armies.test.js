import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { storedCampaign } from "../support/campaigns.js";
import { assertRefused, call, succeeds } from "../support/client.js";
import { serverForSuite } from "../support/fixtures.js";
import { peninsula, xlsxOf, zipOf } from "../support/workbooks.js";

const server = serverForSuite();
const post = (path, body) => call(server, "POST", `campaigns/${path}`, { body });
const countersIn = async (body, query = "") =>
  (await succeeds(post(`counters${query}`, body))).counters;
const column = (counters, key) => counters.map((counter) => counter[key]);

async function problemsIn(body, path = "counters") {
  const { status, error, answer } = await post(path, body);
  assert.equal(status, 422, JSON.stringify(answer ?? error));
  return error.problems.map(({ path: cell, message }) => `${cell}: ${message}`).join("\n");
}

/** As the editor has it read. */
async function reading(body, request = {}, number = 0) {
  const { sheets } = await succeeds(post("sheets", body));
  const read = await succeeds(post("reading", { sheet: sheets[number], ...request }));
  const ids = (standing) =>
    read.questions.filter((each) => each.standing === standing).map(({ id }) => id);
  const counters = read.rows.filter(({ role }) => role === "counter").map(({ counter }) => counter);
  return {
    ...read,
    counters,
    open: ids("open"),
    guessed: ids("guessed"),
    sheets: column(sheets, "name"),
  };
}

const fresh = ["Red", "Blue"].map((name) => ({ name, spare: true }));
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

describe("a spreadsheet as it was saved", () => {
  it("gives the same army from each form that LibreOffice saves", async () => {
    for (const ending of ["xlsx", "ods", "csv", "txt"]) {
      // Text cannot say that Soult's blank was not merged with the brigade above.
      const { counters, sides, open } = await reading(peninsula(ending).buffer, {
        sides: fresh,
        answers: { gun: "50" },
      });
      const soult = ["xlsx", "ods"].includes(ending) ? undefined : "Réserve";
      assert.deepEqual([sides, open], [["French", "British"], []], ending);
      assert.deepEqual(
        counters.map(({ side, group, name, kind, strength, at }) => [
          side,
          group,
          name,
          kind,
          strength,
          at,
        ]),
        [
          ["French", "Légère", "1er Léger", "infantry", 1200, "0202"],
          ["French", "Légère", "2e Léger", "infantry", 800, "0202"],
          ["French", "Réserve", "5e Dragons", "cavalry", 400, "0203"],
          ["French", "Réserve", "Batterie à cheval", "artillery", 300, "0203"],
          ["French", soult, "Soult", "leader", undefined, "0202"],
          ["British", "Guards", "Coldstream", "infantry", 900, "0504"],
          ["British", "Guards", "King’s Own", "infantry", 900, "0504"],
          ["British", "Light", "16th Light Dragoons", "cavalry", 450, "0503"],
          ["British", "Light", "Ross’s Troop", "artillery", 300, "0503"],
        ],
        ending,
      );
      assert.deepEqual(
        column(await countersIn(peninsula(ending).buffer), "name"),
        column(counters, "name"),
      );
    }
  });

  it("gives the same counters with any separator, headings or encoding", async () => {
    const tabbed =
      'Side\tName\tKind\tMen\tAt\r\nRed\t"Guards, 1st"\tFoot\t1200\tAshby\r\nRed\t"6"" guns"\tGuns\t400\tAshby or Holt\r\n';
    for (const text of [
      'side,name,kind,strength,at\nRed,"Guards, 1st",infantry,1200,Ashby\nRed,"6"" guns",artillery,400,Ashby or Holt',
      '\ufeffArmy;Unit;Type;Figures;Location\r\nRed;Guards, 1st;Foot;1.200;Ashby\r\nRed;6" guns;Guns;400,0;"Ashby; Holt"\r\n',
      'LOCATION\tRegiment \tArmy\tNo. of figures\tTroop type\nAshby\tGuards, 1st\tRed\t1 200\tLine infantry\nAshby / Holt\t6" guns\tRed\t400 figs\tHorse artillery\n',
      'sep=;\rOur army, 1643\r\r;;;;\rSide;Name;Kind;Strength (men);Starts at;Painted\r\rRed;"Guards,\n1st";inf.;1.20E+03;Ashby;yes\r;;;;;\r;6" guns;battery;400;Ashby|Holt\rTotal;;;1600\r',
      `,Side,Name,Kind,Strength${"\x1f".repeat(100)},At,,\n,Red,"Guards, 1st",infantry,"1,200",Ashby,,\n,The train\n,Side,Name,Kind,Strength,At\n,Red,6" guns,artillery, 400 ,Ashby or Holt,,\n`,
      utf16(tabbed),
      utf16(tabbed).swap16(),
    ]) {
      assert.deepEqual(
        await countersIn(text),
        [
          { side: "Red", name: "Guards, 1st", kind: "infantry", strength: 1200, at: "Ashby" },
          { side: "Red", name: '6" guns', kind: "artillery", strength: 400, at: ["Ashby", "Holt"] },
        ],
        String(text),
      );
    }
    for (const bytes of [
      Buffer.from("Unit\nChâteau’s €"),
      Buffer.from("Unit\nCh\xe2teau\x92s \x80", "latin1"),
      utf16("Unit\nChâteau’s €"),
    ])
      assert.deepEqual(await countersIn(bytes), [{ name: "Château’s €" }]);
  });

  it("reads every field, and keeps names as text", async () => {
    assert.deepEqual(
      await countersIn(
        "Id,Unit,Morale,Move,Sight,Scout,Arrival,Brigade,Notes\nh,Picket,Green,3,0,TRUE,Turn 2,Light,Carbines\n,Ney,-,n/a,,no,,,",
      ),
      [
        {
          id: "h",
          name: "Picket",
          quality: "raw",
          speed: 3,
          sight: 0,
          scout: true,
          arrives: 2,
          group: "Light",
          note: "Carbines",
        },
        { name: "Ney" },
      ],
    );
    const names = [
      '"Stonewall" Brigade',
      '"Ironsides"',
      "'=1+1",
      "'Tis",
      "007",
      '"Two\nlines"',
      '"Open',
      'range 24"',
    ];
    const pasted = `Name\tMen\n${names.map((name) => `${name}\t5`).join("\n")}`;
    assert.deepEqual(column(await countersIn(pasted), "name"), [
      '"Stonewall" Brigade',
      '"Ironsides"',
      "=1+1",
      "'Tis",
      "007",
      "Two lines",
      '"Open',
      'range 24"',
    ]);
    const karrer = "Name,Quality\nKarrer,Regular";
    assert.equal((await countersIn(karrer))[0].quality, "trained");
    assert.equal((await countersIn(karrer, "?qualities=militia,regulars"))[0].quality, "regulars");
  });

  it("offers each sheet and each table on one, the likeliest first", async () => {
    const army = (name) => [
      ["Unit", "Type", "Men"],
      [name, "Foot", 500],
    ];
    const book = xlsxOf(
      { name: "Old", rows: army("Disbanded"), hidden: true },
      { name: "Notes", rows: [["Bring dice"]] },
      { name: "Blank", rows: [] },
      { name: "French army", rows: army("Picardie") },
      { name: "Allies", rows: army("Buffs") },
    );
    const first = await reading(book, { sides: fresh });
    assert.deepEqual(
      [first.sheets, first.sides, first.guessed],
      [["French army", "Allies", "Notes", "Old"], ["French", "Blue"], ["side/"]],
    );
    assert.match((await succeeds(post("counters", book))).warnings[0].message, /Ask for “Allies”/);
    assert.equal((await countersIn(book, "?sheet=allies"))[0].name, "Buffs");
    assert.match(await problemsIn(book, "counters?sheet=Dutch"), /no sheet “Dutch”.*“Allies”/);
    for (const text of [
      "Union,,,Confederate\nUnit,Men,,Unit,Men\nA,1,,B,2",
      "Union\nUnit,Men\nA,1\n\nConfederate\nMen,Unit\n2,B",
    ]) {
      assert.deepEqual((await reading(text)).counters, [{ side: "Union", name: "A", strength: 1 }]);
      assert.deepEqual((await reading(text, {}, 1)).counters, [
        { side: "Confederate", name: "B", strength: 2 },
      ]);
    }
  });

  it("asks about what a spreadsheet has made of a cell, and what it shares", async () => {
    const book = xlsxOf({
      rows: [
        ["Unit", "Men"],
        [{ xml: '<x:c s="1"><x:v>45323</x:v></x:c>' }, 599.9999999999999],
        ["B", 1.234],
        ["C", { xml: "<x:c><x:f>B2*2</x:f></x:c>" }],
        ["D", 800],
        ["E"],
      ],
      merges: ["B5:B6"],
    });
    const { open, counters } = await reading(book);
    assert.deepEqual(open, [
      "name/2024-02-01",
      "strength/1.2340",
      "strength/#uncalculated",
      "share/B6",
    ]);
    assert.deepEqual(column(counters, "strength"), [
      600,
      "1.2340",
      "#UNCALCULATED",
      800,
      undefined,
    ]);
    assert.equal(
      (await reading(book, { answers: { "name/2024-02-01": "1/2" } })).counters[0].name,
      "1/2",
    );
  });

  it("is refused with the cause if it is empty, broken, of another kind or too large", async () => {
    const { buffer } = peninsula("ods");
    const ods = (rows) =>
      zipOf({ "content.xml": `<d><spreadsheet><table name="S">${rows}</table></spreadsheet></d>` });
    const row = (count) =>
      `<table-row number-rows-repeated="${count}"><table-cell><p>Unit</p></table-cell></table-row>`;
    for (const [body, cause] of [
      ["", /is empty/],
      [",,,\r\n,,,", /is empty/],
      [xlsxOf({ rows: [] }), /Every sheet of the workbook is empty/],
      [zipOf({ "Index/Document.iwa": "x" }), /no sheets that can be read/],
      [buffer.subarray(0, buffer.length / 2), /damaged or cut short/],
      [zipOf({ "content.xml": '<!DOCTYPE d [<!ENTITY a "a">]><d>&a;</d>' }), /damaged/],
      [Buffer.from("d0cf11e0a1b11ae1000000", "hex"), /old \.xls/],
      [Buffer.from("Unit\nA", "utf16le"), /not a spreadsheet/],
      [ods(`<!--${"x".repeat(1 << 20)}-->`.repeat(65)), /unpacks to over the limit of 64 MiB/],
      [ods(row(2_000_000_000)), /over the limit of 10000 rows/],
      [`Unit\n${"A\n".repeat(1001)}`, /over 1000 counters/],
      [`Unit\n${"A".repeat(1 << 20)}`, /over the limit of 1 MiB/],
      ['Unit,Men\nA,1\n"B,2\nC,3', /^A3: Row 3, column A has a quotation mark that is not closed/],
      ['Unit,Men\n"A,1\n"B",2\nC,3', /^A2: Row 2, column A has a quotation mark/],
    ])
      assert.match(await problemsIn(body), cause);
    await assertRefused(post("reading", '{"sheet": {"rows": [[1]]}}'), 400, "bad_request", /rows/);
  });
});

describe("the reading of an army", () => {
  it("takes the arm that a type names, and marks a guess", async () => {
    const sure = {
      cavalry: [
        "Cavalry Regiment",
        "Cavalry, Line",
        "Regiment (cavalry)",
        "Horse Grenadiers",
        "Light Dragoons",
      ],
      artillery: [
        "Artillery Battalion",
        "Light Batteries",
        "Horse artillery",
        "Artillery, Foot",
        "12 pdr",
      ],
      ship: ["Ship of the Line", "74-gun ship", "3rd Rate"],
      infantry: ["Highlanders", "Line", "Naval infantry", "Foot Guards"],
      leader: ["C-in-C", "General"],
    };
    const guessed = {
      cavalry: ["Mounted infantry", "Squadron", "LC", "H.C."],
      artillery: ["HA"],
      infantry: ["Battalion", "Dismounted dragoons"],
      leader: ["Cavalry general"],
    };
    const cases = [sure, guessed].flatMap((table) =>
      Object.entries(table).flatMap(([kind, types]) =>
        types.map((type) => [type, kind, table === guessed]),
      ),
    );
    const read = await reading(
      `Unit\tType\n${cases.map(([type], index) => `No. ${index}\t${type}`).join("\n")}`,
    );
    assert.deepEqual(
      read.rows.map(({ counter, asked }, index) => [
        cases[index][0],
        counter.kind,
        read.guessed.includes(asked.kind),
      ]),
      cases,
    );
    const named = await reading(
      "Unit,Type,Men\n7th Hussars,Regiment,300\nGeneral Monck,,\nColonel Hampden’s,,400",
    );
    assert.deepEqual(column(named.counters, "kind"), ["cavalry", "leader", "infantry"]);
    assert.deepEqual(named.guessed, ["arm/hussars", "arm/general", "arm"]);
  });

  it("asks once of each word and heading that it does not know, and loses none meanwhile", async () => {
    const text =
      "Unit,Type,Grade,Personnel\nA,Elephants,B,n/a\nB,elephants,B,lots\nC,Foot,Below average,20";
    const first = await reading(text, { sides: fresh });
    assert.deepEqual(first.open, ["column/D", "kind/elephants", "quality/b", "side/"]);
    assert.deepEqual(
      [first.guessed, first.counters[0]],
      [["quality/below average"], { name: "A", kind: "Elephants", quality: "B" }],
    );
    const answers = {
      "column/D": "strength",
      "kind/elephants": "cavalry",
      "quality/b": "veteran",
      "side/": "Blue",
    };
    assert.deepEqual((await reading(text, { sides: fresh, answers })).open, [
      "strength/n/a",
      "strength/lots",
    ]);
    Object.assign(answers, { "strength/n/a": "12", "strength/lots": "1,000", "row/4": "nothing" });
    assert.deepEqual((await reading(text, { sides: fresh, answers })).counters, [
      { side: "Blue", name: "A", kind: "cavalry", quality: "veteran", strength: 12 },
      { side: "Blue", name: "B", kind: "cavalry", quality: "veteran", strength: 1000 },
    ]);
  });

  it("guesses at columns with no headings, or strange or split ones", async () => {
    const guards = { name: "Guards", kind: "infantry", strength: 24 };
    const bare = await reading("1,Guards,Foot,24\n2,Greys,Horse,12");
    assert.deepEqual(
      [bare.counters[0], bare.guessed],
      [guards, ["headings", "column/B", "column/C", "column/D"]],
    );
    assert.deepEqual(
      (await reading("Who,What,Strenght\nGuards,Foot,24\nGreys,Horse,12")).counters[0],
      guards,
    );
    const split = await reading("Unit,Type,Strength,\n,,Men,Guns\nGuards,Foot,24,\nTrain,Guns,,2");
    assert.deepEqual(split.counters, [guards, { name: "Train", kind: "artillery", strength: 2 }]);
  });

  it("knows brigades and ships for counters, and a strange type by the row above it", async () => {
    const brigades = await reading(
      "Corps,Brigade,Commander,Men\nI,1st,Paul,1500\n,2nd,Baxter,１４００\nII,1st,Cross,900",
    );
    assert.deepEqual(brigades.counters[0], { group: "I", name: "1st", strength: 1500 });
    assert.deepEqual(
      [brigades.counters[1].strength, brigades.open],
      [1400, ["column/C", "blanks/A"]],
    );
    const fleet = await reading("| Ship | Guns |\n|---|---|\n| Victory | 100 |");
    assert.deepEqual(fleet.counters, [{ name: "Victory", kind: "ship", strength: 100 }]);
    const horse = await reading("EIGHTH ARMY\nUnit,Type,Men\nHorse\nA,Trotters,9\nItalian army");
    assert.deepEqual(
      [horse.counters, horse.guessed.at(-1)],
      [[{ side: "Eighth Army", name: "A", kind: "cavalry", strength: 9 }], "kind/trotters"],
    );
  });

  it("lets a row head those below, and keeps two brigades of one name apart", async () => {
    const { counters, sides, open } = await reading(
      "FRENCH ARMY\nUnit,Men\n1st Division\n1st Brigade\nA,500\n2nd Division\n1st Brigade,700\nB,300\nC,400\n\n" +
        "THE BRITISH ARMY\nUnit,Men\nCavalry\nD,200\nWellington\nSubtotal,200",
      { sides: fresh },
    );
    assert.deepEqual([sides, open], [["French", "British"], ["row/15"]]);
    assert.deepEqual(counters, [
      { side: "French", name: "A", strength: 500, group: "1st Division 1st Brigade" },
      { side: "French", name: "B", strength: 300, group: "2nd Division 1st Brigade" },
      { side: "French", name: "C", strength: 400, group: "2nd Division 1st Brigade" },
      { side: "British", name: "D", strength: 200, kind: "cavalry" },
    ]);
  });

  it("offers the choice of what a CSV’s blanks mean", async () => {
    const text = 'Side,Brigade,Unit\nRed,1st,A\n,,B\nBlue,,C\n,2nd,D\n,"""",E';
    const read = await reading(text);
    assert.deepEqual(column(read.counters, "group"), ["1st", "1st", undefined, "2nd", "2nd"]);
    assert.ok(read.guessed.includes("blanks/B"));
    assert.equal(
      (await reading(text, { answers: { "blanks/B": "blank" } })).counters[1].group,
      undefined,
    );
    assert.equal(
      (await countersIn("Brigade,Unit\n1st,A\n1st,B\n,C\n2nd,D\n,E"))[2].group,
      undefined,
    );
  });

  it("asks what a gun is worth where men are counted", async () => {
    const text =
      "Unit,Type,Men,Guns\nA,Foot,600,\nB,Foot,500,2\nC,Guns,150,8\nD,Guns,6,\nE,Guns,4 x 9pdr,";
    const unanswered = await reading(text);
    assert.deepEqual([unanswered.open, unanswered.counters[2].note], [["gun"], "8 guns"]);
    const { counters } = await reading(text, { answers: { gun: "50" } });
    assert.deepEqual(
      [column(counters, "strength"), counters[2].note],
      [[600, 600, 400, 300, 200], "8 guns"],
    );
    assert.equal((await countersIn("Unit,Type,Figs\nTrain,Arty,2 guns"))[0].strength, 2);
  });

  it("reads an organiser’s shorthand, and offers the higher formation and speeds", async () => {
    const text =
      "Austrian Army of Italy\nFormation,Regt / Bn,C.O.,Arm,Men,Morale\n1st Division\n" +
      "Van,IR 4,Kray,Foot,c. 1800,Good\nVan,No. 2,Ott,LC,~600,Fair";
    const sides = [{ name: "French" }, { name: "Austrians" }];
    const read = await reading(text, { sides });
    const first = { side: "Austrians", name: "IR 4", kind: "infantry", strength: 1800 };
    assert.deepEqual(
      [read.open, read.counters[0]],
      [[], { ...first, quality: "veteran", group: "Van", note: "Kray" }],
    );
    assert.ok(["formation", "pace/cavalry"].every((id) => read.guessed.includes(id)));
    const answers = { formation: "highest", "pace/cavalry": "3" };
    const { counters } = await reading(text, { sides, answers });
    assert.deepEqual(column(counters, "group"), ["1st Division", "1st Division"]);
    assert.deepEqual(column(counters, "speed"), [undefined, 3]);
  });

  it("puts allies on one side, and keeps to a game’s own sides, fields and kinds", async () => {
    const text =
      "Nation,Unit,Type,Hex\nBritish,A,Foot,1\nPrussian,B,Horse,2\nFrench Army,C,General,3";
    assert.deepEqual((await reading(text, { sides: fresh })).open, ["side/frencharmy"]);
    const allied = await reading(text, { sides: fresh, answers: { "side/prussian": "British" } });
    assert.deepEqual([allied.sides, allied.open], [["British", "French Army"], []]);
    const siege = await reading(text, {
      sides: [{ name: "American" }, { name: "French" }],
      fields: ["side", "name", "kind"],
      kinds: ["regiment", "leader"],
      answers: { "side/british": "American", "side/prussian": "American" },
    });
    assert.deepEqual(siege.counters.slice(1), [
      { side: "American", name: "B", kind: "regiment" },
      { side: "French", name: "C", kind: "leader" },
    ]);
  });

  it("tells a program, which cannot be asked, of each cell and each guess", async () => {
    assert.equal(
      await problemsIn(
        "Title\r\n\r\nUnit,Figures,Type\r\nA,lots,foot\r\n\r\nB,2.5,foot\r\nC,1,elephants\r\n,3,foot",
      ),
      [
        "A8: Row 8, column A (Unit) is empty. Every counter needs a name.",
        "C7: Row 7, column C (Type) has “elephants”, which must be infantry, cavalry, artillery, ship, leader or decoy.",
        "B4: Row 4, column B (Figures) has “lots”, which must be a whole number.",
        "B6: Row 6, column B (Figures) has “2.5”, which must be a whole number.",
      ].join("\n"),
    );
    for (const [text, cause] of [
      ["Unit;Men\nA;24,000\nB;12,000", /could be 24000 or 24/],
      ["Unit,Men\nA,1,200", /Row 2, column C is beyond the last heading/],
      ["Unit,Men,men\nA,1,2", /the same heading as column B/],
      ["Guards,24\nHussars,12", /must be headed Name/],
      ["Unit,Men\n\n", /no counters below the headings in row 1/],
    ])
      assert.match(await problemsIn(text), cause);
    const { warnings } = await succeeds(
      post("counters", "Unit,Men,Painted\nFirst Brigade\nA,n/a,yes\nBring dice\nTotal,1"),
    );
    assert.deepEqual(column(warnings, "message"), [
      "Column C, “Painted”, was passed over.",
      "Row 2, “First Brigade”, was taken for the group of the rows below.",
      "Row 4 was passed over, as it has only “Bring dice”.",
      "Row 5 was passed over, as it is a total.",
      "Row 3, column B (Men) has “n/a”, so it has no strength.",
    ]);
  });

  it("warns of troops whose strength was left empty, but not of a general", async () => {
    const { warnings } = await succeeds(
      post("counters", "Unit,Type,Men\nGuards,Foot,24\nGreys,Horse,\nNey,General,"),
    );
    assert.deepEqual(column(warnings, "message"), [
      "Row 3, column C (Men) is empty, so it has no strength.",
    ]);
  });
});

describe("a campaign’s file as it was saved", () => {
  const file = { ...storedCampaign("two-fords"), title: "L’été à Mâcon" };
  const text = JSON.stringify(file, null, 2).replaceAll("\n", "\r\n");

  it("is the same campaign in any encoding", async () => {
    for (const body of [
      `\ufeff${text}`,
      utf16(text),
      utf16(text).swap16(),
      Buffer.from(text.replaceAll("’", "\x92"), "latin1"),
    ]) {
      assert.equal(JSON.stringify((await succeeds(post("open", body))).file), JSON.stringify(file));
      const { scenario, key } = await succeeds(call(server, "POST", "campaigns", { body }));
      assert.deepEqual(
        await succeeds(call(server, "GET", `campaigns/${scenario}`, { token: key })),
        file,
      );
    }
  });

  it("is refused with the real cause if it is not JSON", async () => {
    for (const [body, cause] of [
      [" \r\n", /The file is empty/],
      ['{\n  // ours\n  "turns": 3}', /line 2, column 3. That is a comment/],
      ['/* ours */ {"turns": 3}', /a comment/],
      ['{"title": "é",}', /column 15. There is a comma too many/],
      ['{"at": [1, 2,\n]}', /a comma too many/],
      ['{"title": "A"\n "turns": 3}', /line 2.*comma is missing/],
      ["{“title”: 1}", /curly/],
      ['{"title”: "A"}', /curly/],
      ["{'title': 1}", /not single/],
      ["{title: 1}", /between quotation marks/],
      ['{"title" 1}', /colon is missing/],
      ['{"notes": "one\ntwo"}', /line 1.*line break/],
      ['{"notes": "C:\\maps"}', /backslash/],
      ['{"at": 0409}', /such as 0409/],
      ['{"places": [1, 2}', /closes nothing/],
      ['{"places": [{"name": "A"}', /ends too soon/],
      ['{"picture": "data:', /middle of some text/],
      ["{}}", /more after/],
      ["{\\rtf1 x}", /rich text/],
      [peninsula().buffer, /not a campaign’s file/],
    ])
      assert.match(await problemsIn(body, "open"), cause);
  });

  it("gives a side with no colour the one that suits its name", async () => {
    const [red, blue] = [0xa02020, 0x22448f];
    for (const [names, colours] of [
      [
        ["French", "Allies"],
        [blue, red],
      ],
      [
        ["Blue Force", "Northland"],
        [blue, red],
      ],
      [
        ["Prussians", "The French"],
        [0x232323, blue],
      ],
      [
        ["French", "Blue"],
        [0xf2f0e8, blue],
      ],
      [
        ["Northland", "British"],
        [blue, red],
      ],
      [
        ["Northland", "Southland"],
        [red, blue],
      ],
    ]) {
      const sides = names.map((name, index) => ({ name, id: ["red", "blue"][index] }));
      const { scenario } = await succeeds(
        call(server, "POST", "campaigns", { body: { ...file, sides } }),
      );
      const { chart } = await succeeds(call(server, "GET", `scenarios/${scenario}`));
      assert.deepEqual(column(chart.sides, "colour"), colours, String(names));
      for (const { pen } of chart.sides)
        assert.ok(
          [16, 8, 0].some((shift) => ((pen >> shift) & 0xff) < 0xa0),
          "a line shows on paper",
        );
    }
  });
});
