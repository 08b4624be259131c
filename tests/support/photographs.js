// Pictures with all that a camera or a paint program may put in beside the pixels.

import { createCipheriv } from "node:crypto";
import { deflateSync, gzipSync } from "node:zlib";

/** It is in every part of the file that is not pixels. */
export const whereabouts = "51.7520N 1.2577W";

function bigEndian(value, length) {
  const bytes = Buffer.alloc(length);
  bytes.writeUIntBE(value, 0, length);
  return bytes;
}

const joined = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, "latin1")));

/** With a description and an orientation. */
function exif(orientation) {
  const [short, long] = [2, 4].map((length) => (value) => bigEndian(value, length));
  return joined(
    ...["MM\0*", long(8), short(2)],
    ...[short(0x10e), short(2), long(whereabouts.length + 1), long(38)],
    ...[short(0x112), short(3), long(1), short(orientation), short(0)],
    ...[long(0), `${whereabouts}\0`],
  );
}

function segment(marker, ...parts) {
  const body = joined(...parts);
  return joined([0xff, marker], bigEndian(body.length + 2, 2), body);
}

function chunk(type, ...parts) {
  const body = joined(type, ...parts);
  // A gzip file ends with the same checksum, and then its length.
  const checksum = gzipSync(body).subarray(-8, -4).reverse();
  return joined(bigEndian(body.length - 4, 4), body, checksum);
}

/** A PNG of noise, which takes three bytes a pixel, or a black one, which takes next to none. */
export function squarePng(side, { noise = true } = {}) {
  const row = 1 + 3 * side;
  let rows = Buffer.alloc(row * side);
  if (noise) rows = createCipheriv("aes-128-ctr", Buffer.alloc(16), Buffer.alloc(16)).update(rows);
  for (let at = 0; at < rows.length; at += row) rows[at] = 0;
  return joined(
    "\x89PNG\r\n\x1a\n",
    chunk("IHDR", bigEndian(side, 4), bigEndian(side, 4), [8, 2, 0, 0, 0]),
    chunk("IDAT", deflateSync(rows, { level: 1 })),
    chunk("IEND"),
  );
}

export function asPhotograph(bytes, orientation) {
  const xmp = `<x:xmpmeta xmlns:x="adobe:ns:meta/">${whereabouts}</x:xmpmeta>`;
  const isJpeg = bytes[0] === 0xff;
  const extras = isJpeg
    ? [
        segment(0xe1, "Exif\0\0", exif(orientation)),
        segment(0xe1, "http://ns.adobe.com/xap/1.0/\0", xmp),
        segment(0xed, "Photoshop 3.0\0", whereabouts),
        segment(0xfe, whereabouts),
      ]
    : [
        chunk("tEXt", "Comment\0", whereabouts),
        chunk("eXIf", exif(orientation)),
        chunk("iTXt", "XML:com.adobe.xmp\0\0\0\0\0", xmp),
        chunk("prVt", whereabouts),
      ];
  const header = isJpeg ? 2 : 33;
  return joined(bytes.subarray(0, header), ...extras, bytes.subarray(header), whereabouts);
}
