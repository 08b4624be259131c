// Each file here exports `acts`, by name. An act has:
//
//   weight   how often it is drawn, among those that are possible
//   by       gives all who could do it now, of whom one is drawn
//   does     makes the calls, and tells the model what the manual says must follow
//   isVital  no seed leaves it out

import { readdirSync } from "node:fs";

const files = readdirSync(new URL(".", import.meta.url)).filter((file) => file !== "index.js");
const modules = await Promise.all(files.sort().map((file) => import(`./${file}`)));

export const acts = modules.flatMap((each) =>
  Object.entries(each.acts).map(([name, act]) => ({ name, ...act })),
);
