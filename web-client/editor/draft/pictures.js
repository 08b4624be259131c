// From whatever picture an author has to the one that his campaign keeps.

import { h } from "../../shell/kit/dom.js";

/** In pixels. It is enough to zoom in on, and comes to about a megabyte. */
const longestSide = 2400;

/**
 * A drawing has no pixels of its own, and may have no size but its view box. As an image, it can
 * neither run a script nor fetch anything.
 * @param {Blob} original
 */
async function drawingIn(original) {
  const markup = await original.text();
  const root = markup.match(/<svg\b[^>]*>/)?.[0] ?? "";
  const box =
    root
      .match(/\sviewBox\s*=\s*["']([^"']*)/)?.[1]
      .trim()
      .split(/[\s,]+/)
      .map(Number) ?? [];
  /** @type {string} */
  const src = await new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(new Blob([original], { type: "image/svg+xml" }));
  });
  const image = h("img", { src });
  await image.decode();
  const hasASize = /\swidth\s*=\s*["'][\d.]+[a-z]*["']/.test(root) || !(box[2] > 0 && box[3] > 0);
  const [width, height] = hasASize ? [image.naturalWidth, image.naturalHeight] : box.slice(2);
  return { image, width, height, scale: longestSide / Math.max(width, height) };
}

/** @param {Blob} original */
async function photographIn(original) {
  const image = await createImageBitmap(original);
  const { width, height } = image;
  return { image, width, height, scale: Math.min(1, longestSide / Math.max(width, height)) };
}

/** @param {Blob} original */
export async function shrink(original) {
  const read = original.type === "image/svg+xml" ? drawingIn : photographIn;
  const { image, scale, ...size } = await read(original).catch(() => {
    throw new Error(
      "This browser cannot read that as a picture. Save it as a JPEG or a PNG, or take a screenshot of it.",
    );
  });
  const [width, height] = [size.width, size.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const canvas = h("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return { url: canvas.toDataURL("image/jpeg", 0.85), shape: height / width };
}
