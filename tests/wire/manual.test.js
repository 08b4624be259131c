// The manual's links lead somewhere, and the README leads to every page.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { it } from "node:test";
import { root } from "../support/server.js";

const namesIn = (folder) => readdirSync(join(root, folder)).map((name) => join(folder, name));
const isPage = (path) => path.endsWith(".md") && existsSync(join(root, path));
const docs = ["docs", "docs/rules"].flatMap(namesIn).filter(isPage);
const guides = namesIn("tests").map((folder) => join(folder, "README.md"));
const pages = ["README.md", "CHANGELOG.md", ...docs, ...guides.filter(isPage)];

const proseOf = (page) => readFileSync(join(root, page), "utf8").replace(/^```[^]*?^```/gm, "");

/** As GitHub makes them from the headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));

it("has a manual whose links all lead to a file, and to a heading in it", () => {
  const links = pages.flatMap(linksOf);
  assert.ok(links.some(({ anchor }) => anchor));
  const isBroken = ({ target, anchor }) =>
    !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
  assert.deepEqual(links.filter(isBroken), []);
});

it("has a README that leads to every page of the manual", () => {
  const listed = linksOf("README.md").map(({ target }) => target);
  assert.deepEqual(
    docs.filter((page) => !listed.includes(page)),
    [],
  );
});
