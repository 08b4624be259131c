// The fields of the format, in an organiser's words. docs/campaign-file.md has their meanings.

/** @import {Field} from "./controls.js" */

export const troops = ["infantry", "cavalry", "artillery", "ship"];
export const terrains = [
  "open",
  "wood",
  "hill",
  "marsh",
  "mountain",
  "water",
  "village",
  "town",
  "city",
  "fort",
];
export const routeKinds = ["road", "track", "rail", "water"];
export const featureKinds = ["river", "border", "mountains", "hills", "wood", "water", "label"];

/** @type {Field} */
export const id = { key: "id", label: "Id", type: "text", usual: "from the name" };

/** @type {Field[]} */
export const campaign = [
  { key: "title", label: "Title", type: "text" },
  { key: "turns", label: "Turns", type: "number" },
  {
    key: "summary",
    label: "Summary",
    type: "prose",
    usual: "A line or two for whoever is invited.",
  },
];

/** @type {Field[]} */
export const sheet = [
  { key: "width", label: "Width", type: "number" },
  { key: "height", label: "Height", type: "number" },
];

/** @type {Field} */
export const cellsDrawn = {
  key: "grid",
  label: "Cells drawn",
  type: ["hex", "square"],
  usual: "none",
};

/** @type {Field} */
export const cell = { key: "cell", label: "Cell", type: "text" };

/** @type {Field[]} */
export const place = [
  { key: "name", label: "Name", type: "text" },
  { key: "owner", label: "Owner at the start", type: "side", usual: "nobody" },
  { key: "points", label: "Victory points", type: "number", usual: "0" },
  {
    key: "works",
    label: "Works",
    type: "number",
    usual: "0",
    help: "0 to 3. They help its owner in battle.",
  },
  { key: "terrain", label: "Drawn as", type: terrains, usual: "whatever suits" },
  { key: "hides", label: "Hides counters", type: "flag", help: "They are seen only by entering." },
  {
    key: "ground",
    label: "Ground",
    type: "prose",
    usual: "How to set out the table for a battle here.",
  },
];

/** @type {Field[]} */
export const meansOfAPlace = [
  {
    key: "fort",
    label: "Fort",
    type: "number",
    usual: "none",
    help: "The turns of provisions with which it can stand a siege.",
  },
  {
    key: "forage",
    label: "Forage",
    type: "number",
    usual: "none",
    help: "The turns for which it feeds troops that are out of supply.",
  },
  {
    key: "income",
    label: "Income",
    type: "number",
    usual: "0",
    help: "What it pays its owner each turn, for recruits.",
  },
];

/** @type {Field[]} */
export const route = [
  {
    key: "cost",
    label: "Cost",
    type: "number",
    usual: "1",
    help: "A counter covers its speed in a turn.",
  },
  { key: "kind", label: "Kind", type: routeKinds, usual: "ordinary" },
  { key: "only", label: "Open to", type: "side", usual: "both sides" },
  { key: "bridge", label: "Has a bridge", type: "flag", help: "Troops can cut it, and repair it." },
];

/** @type {Field} */
export const closed = { key: "closed", label: "Nobody can cross", type: "flag" };

/** @type {Field[]} Between neighbouring cells. */
export const step = [
  { key: "cost", label: "Cost", type: "number", usual: "by terrain, or 1 by road" },
  { key: "kind", label: "Kind", type: routeKinds, usual: "across country" },
  ...route.slice(2),
  closed,
];

/** @type {Field[]} */
export const feature = [
  { key: "kind", label: "Kind", type: featureKinds },
  { key: "name", label: "Name", type: "text" },
];

/** @type {Field[]} */
export const counter = [
  { key: "side", label: "Side", type: "side" },
  { key: "name", label: "Name", type: "text" },
  { key: "kind", label: "Kind", type: [...troops, "leader", "decoy"], usual: "infantry" },
  { key: "strength", label: "Strength", type: "number", help: "Figures, or points" },
  {
    key: "at",
    label: "Begins at",
    type: "places",
    help: "“Ashby or Holt” lets its player choose in secret",
  },
  {
    key: "quality",
    label: "Quality",
    type: ["raw", "trained", "veteran", "elite"],
    usual: "trained",
  },
  {
    key: "speed",
    label: "Speed",
    type: "number",
    usual: "1",
    help: "The cost of route that it covers in a turn",
  },
  { key: "group", label: "Group", type: "text", help: "A name for several counters in orders" },
  {
    key: "sight",
    label: "Sight",
    type: "number",
    usual: "1",
    help: "How many routes away it sees",
  },
  {
    key: "scout",
    label: "Scout",
    type: "flag",
    help: "It learns the enemy’s kinds and rough strength",
  },
  {
    key: "arrives",
    label: "Arrives",
    type: "number",
    usual: "1",
    help: "The turn at whose start it appears",
  },
  { key: "note", label: "Note", type: "text", help: "Printed on the battle sheet" },
  { ...id, usual: "" },
];

/** @type {Field[]} */
export const meansOfACounter = [
  {
    key: "rations",
    label: "Rations",
    type: "number",
    help: "The turns of food that it carries, if not as in the rules",
  },
  {
    key: "moves_on",
    label: "Moves on",
    type: "number",
    help: "For a leader, the die from 1 to 6 that his marches need",
  },
  {
    key: "bonus",
    label: "Bonus",
    type: "signed",
    help: "For a leader, the percentage that he adds in a quick battle",
  },
  {
    key: "carries",
    label: "Carries",
    type: "number",
    help: "For a ship, the strength of the troops that it can carry",
  },
  {
    key: "price",
    label: "Price",
    type: "number",
    help: "It waits in a pool until its side pays this, and needs no place",
  },
];

/** @type {Field} */
export const treasury = { key: "treasury", label: "Treasury", type: "number", usual: "0" };

/** @type {Field[]} */
export const calendar = [
  {
    key: "start",
    label: "First day",
    type: "text",
    usual: "30 June 1777",
    help: "For short turns add a time, such as 06:00.",
  },
  {
    key: "turn",
    label: "A turn is",
    type: "text",
    usual: "3 days",
    help: "Such as 6 hours, 3 days or 1 month.",
  },
];

/** @type {Field[]} */
export const warOfMovement = [
  {
    key: "rations",
    label: "Rations",
    type: "number",
    usual: "none",
    help: "The turns of food that troops carry. Only then do they go hungry.",
  },
  {
    key: "hungry_speed",
    label: "Speed when hungry ±",
    type: "signed",
    usual: "0",
    help: "Such as -1.",
  },
  {
    key: "new_depots",
    label: "New depots",
    type: "number",
    usual: "0",
    help: "How many a side can build.",
  },
  {
    key: "forced_march",
    label: "Forced march",
    type: "number",
    usual: "none",
    help: "The speed that it adds for a turn. It tires the troops.",
  },
  {
    key: "digging",
    label: "Digging",
    type: "number",
    usual: "none",
    help: "The highest works that troops can dig, from 1 to 3.",
  },
  {
    key: "detachments",
    label: "Least detachment",
    type: "number",
    usual: "none",
    help: "Counters can split into parts of this strength, and join.",
  },
  {
    key: "support",
    label: "Support within",
    type: "number",
    usual: "none",
    help: "Troops this near a battle, in the cost of routes, join it.",
  },
  {
    key: "replacements",
    label: "Price of replacements",
    type: "number",
    usual: "none",
    help: "For each point of strength.",
  },
];

/** @type {Field[]} */
export const side = [
  {
    key: "capital",
    label: "Capital",
    type: "place",
    usual: "none",
    help: "Whoever loses it has lost.",
  },
  {
    key: "briefing",
    label: "Secret briefing",
    type: "prose",
    usual: "What this side alone is told at the start.",
  },
];

/** @type {Field[]} */
export const rules = [
  {
    key: "fog",
    label: "Fog of war",
    type: ["double-blind", "face-down", "open"],
    usual: "double-blind",
    help: "Double-blind shows only what is in sight. Face-down shows where every stack is.",
  },
  {
    key: "marches",
    label: "Marches a turn",
    type: "number",
    usual: "no limit",
    help: "How many each side may begin.",
  },
  {
    key: "attrition",
    label: "Loss out of supply",
    type: "signed",
    usual: "0",
    help: "From each counter each turn: a strength, or such as 10%.",
  },
  {
    key: "supply_range",
    label: "Longest supply line",
    type: "number",
    usual: "no limit",
    help: "In the cost of its routes.",
  },
  {
    key: "losses_a_point",
    label: "Enemy losses for a point",
    type: "number",
    usual: "none",
    help: "The strength that is worth a victory point.",
  },
  {
    key: "recovery",
    label: "Recovery, %",
    type: "number",
    usual: "0",
    help: "The share of a battle’s losses that returns.",
  },
  {
    key: "overrun",
    label: "Overrun odds",
    type: "number",
    usual: "none",
    help: "With 5, a side outnumbered five to one loses with no battle.",
  },
  { key: "leaders_needed", label: "Troops march only with a leader", type: "flag" },
];

/** @type {Field[]} */
export const notes = [
  {
    key: "notes",
    label: "House rules",
    type: "prose",
    usual: "Both sides can read them, and they are on every battle sheet.",
  },
];

/** @type {Field[]} */
export const weather = [
  { key: "name", label: "Weather", type: "text" },
  { key: "chance", label: "Chance", type: "number", usual: "1" },
  { key: "speed", label: "Speed ±", type: "signed", usual: "0" },
  { key: "sight", label: "Sight ±", type: "signed", usual: "0" },
  { key: "from", label: "From turn", type: "number", usual: "1" },
  { key: "until", label: "Until", type: "number", usual: "end" },
];

/** @type {Field} */
export const eventName = { key: "name", label: "Its name", type: "text" };

/** @type {Field} */
export const eventText = { key: "text", label: "What they read", type: "prose" };

/** @type {Field[]} */
export const event = [
  {
    key: "chance",
    label: "Chance, %",
    type: "number",
    usual: "100",
    help: "It is tried on each turn that the conditions hold.",
  },
  {
    key: "cards",
    label: "Cards in the deck",
    type: "number",
    usual: "none",
    help: "It then waits for its card. One is drawn each turn.",
  },
  { key: "repeats", label: "It can happen again", type: "flag" },
  {
    key: "public",
    label: "It is in the rulebook",
    type: "flag",
    help: "It must be, if it ends the game or gives points.",
  },
];
