// An organiser at the editor.

import { readFileSync } from "node:fs";

/** Where each is on `mapPicture`, as shares of its width and height. */
export const towns = Object.entries({
  Oxford: [0.16, 0.42],
  Banbury: [0.2, 0.13],
  Wantage: [0.12, 0.74],
  Bicester: [0.38, 0.22],
  Thame: [0.42, 0.46],
  Wallingford: [0.33, 0.7],
  Aylesbury: [0.6, 0.28],
  Wycombe: [0.63, 0.55],
  Reading: [0.52, 0.85],
  Windsor: [0.74, 0.79],
  Watford: [0.82, 0.36],
  London: [0.9, 0.64],
});

export const roads =
  "Oxford-Banbury Oxford-Wantage Oxford-Thame Oxford-Wallingford Banbury-Bicester Bicester-Aylesbury Wantage-Wallingford Thame-Aylesbury Thame-Wycombe Wallingford-Reading Aylesbury-Watford Wycombe-London Wycombe-Windsor Reading-Windsor Windsor-London Watford-London"
    .split(" ")
    .map((road) => road.split("-"));

/** A JPEG as large as a phone's photograph, drawn by the browser. */
export async function mapPicture({ page }) {
  const url = await page.evaluate((places) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 3600, height: 2400 });
    const pen = canvas.getContext("2d");
    pen.scale(3, 3);
    Object.assign(pen, { fillStyle: "#e4e2bd" }).fillRect(0, 0, 1200, 800);
    for (const [x, y, colour] of [
      [640, 330, "#bccf9a"],
      [760, 330, "#bccf9a"],
      [560, 490, "#bccf9a"],
      [120, 720, "#d9c697"],
      [80, 180, "#d9c697"],
    ]) {
      pen.beginPath();
      pen.ellipse(x, y, 110, 55, -0.5, 0, 7);
      Object.assign(pen, { fillStyle: colour }).fill();
    }
    Object.assign(pen, { strokeStyle: "#7fa9c4", lineWidth: 9 });
    pen.stroke(new Path2D("M0 380Q190 300 240 450T420 600T640 650T860 600T1200 540"));
    for (const [, [x, y]] of places)
      Object.assign(pen, { fillStyle: "#a5533f" }).fillRect(1200 * x - 15, 800 * y - 11, 30, 22);
    Object.assign(pen, { fillStyle: "#5a4a30", font: "italic 34px serif" }).fillText(
      "The Thames Valley",
      860,
      80,
    );
    return canvas.toDataURL("image/jpeg");
  }, towns);
  return {
    name: "map.jpg",
    mimeType: "image/jpeg",
    buffer: Buffer.from(url.split(",")[1], "base64"),
  };
}

export async function chooseFile(visitor, button, file) {
  const [chooser] = await Promise.all([
    visitor.page.waitForEvent("filechooser"),
    visitor.press(button),
  ]);
  await chooser.setFiles(file);
}

export async function downloaded(visitor, button) {
  const [download] = await Promise.all([
    visitor.page.waitForEvent("download"),
    visitor.press(button),
  ]);
  return readFileSync(await download.path(), "utf8");
}

/** The point of the screen that is at these shares of the map. */
export async function onMap({ page }, [across, down]) {
  const box = await page.locator(".map .sheet").boundingBox();
  return { x: box.x + across * box.width, y: box.y + down * box.height };
}

export async function drag({ page }, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  await page.mouse.up();
}

export async function enter({ page }, label, text) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.blur();
}

/** Found and measured in one go, since the map may be drawn again between two. */
export async function whereDrawn({ page }, selector, text) {
  const find = ([all, words]) => {
    const shape = [...document.querySelectorAll(all)].find((each) => each.textContent === words);
    return shape && new DOMPoint().matrixTransform(shape.getScreenCTM()).toJSON();
  };
  // A frame that has changed size is fitted again only as the next frame is drawn.
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  return (await page.waitForFunction(find, [selector, text])).jsonValue();
}

/** The point of the screen where a cell's number is drawn. */
export const labelOf = (visitor, number) => whereDrawn(visitor, ".map text.fine", number);

/**
 * A printed map of 24 by 18 hexes, 0101 to 2418, whose odd columns are the lower. It is photographed
 * 3° askew, sheared and 7% squashed. `at` gives a hex's middle, as shares of the picture.
 */
export async function skewedHexMap({ page }) {
  const [width, height, radius] = [2000, 1500, 47];
  const lens = [0.985, 0.052, -0.03, 0.93, 150, 60];
  const printed = (column, row) => [
    1.5 * radius * column,
    Math.sqrt(3) * radius * (row - (column % 2 ? 0 : 0.5)) - 40,
  ];
  const hexes = Array.from({ length: 24 * 18 }, (_, n) => {
    const [column, row] = [1 + (n % 24), 1 + Math.floor(n / 24)];
    const number = [column, row].map((part) => String(part).padStart(2, "0")).join("");
    const isWood = column >= 9 && column <= 12 && row === 5;
    return { number, middle: printed(column, row), tint: isWood ? "#9fc184" : "#efe8cf" };
  });
  const url = await page.evaluate(
    (map) => {
      const canvas = Object.assign(document.createElement("canvas"), map.size);
      const pen = canvas.getContext("2d");
      Object.assign(pen, { fillStyle: "#8a6f52" }).fillRect(0, 0, canvas.width, canvas.height);
      pen.setTransform(...map.lens);
      Object.assign(pen, { strokeStyle: "#555", font: "17px sans-serif", textAlign: "center" });
      for (const { number, middle, tint } of map.hexes) {
        pen.beginPath();
        for (let turn = 0; turn < 7; turn += Math.PI / 3)
          pen.lineTo(
            middle[0] + map.radius * Math.cos(turn),
            middle[1] + map.radius * Math.sin(turn),
          );
        Object.assign(pen, { fillStyle: tint }).fill();
        pen.stroke();
        Object.assign(pen, { fillStyle: "#333" }).fillText(number, middle[0], middle[1] - 22);
      }
      return canvas.toDataURL("image/jpeg");
    },
    { size: { width, height }, radius, lens, hexes },
  );
  const buffer = Buffer.from(url.split(",")[1], "base64");
  const at = (number) => {
    const [x, y] = hexes.find((hex) => hex.number === number).middle;
    return [
      (lens[0] * x + lens[2] * y + lens[4]) / width,
      (lens[1] * x + lens[3] * y + lens[5]) / height,
    ];
  };
  return { file: { name: "hexes.jpg", mimeType: "image/jpeg", buffer }, at };
}
