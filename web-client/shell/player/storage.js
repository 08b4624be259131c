// The browser's storage, with a part for each person who uses it. A loaded page reads and writes one
// person's part for as long as it lives, so a late answer from the server cannot land in another's.

/** @typedef {{id: string, name: string}} Person The first has the id "". */

const root = "sealed-orders.";
/** What belongs to the browser, and to none of its people. */
const common = /^(as\.|people$|at-screen$|passphrase$)/;

/**
 * @template T
 * @param {() => T} use
 * @returns {T | undefined}
 */
export function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export function readCommon(key) {
  return ifAllowed(() => localStorage.getItem(root + key)) ?? null;
}

/**
 * @param {string} key
 * @param {string | null} text Null forgets it.
 * @returns {boolean} Whether the browser would.
 */
export function writeCommon(key, text) {
  const store = () => {
    if (text === null) localStorage.removeItem(root + key);
    else localStorage.setItem(root + key, text);
    return true;
  };
  return ifAllowed(store) ?? false;
}

/** @returns {{people: Person[], isShared: boolean}} One that is not shared has one person. */
export function keptPeople() {
  const kept = ifAllowed(() => JSON.parse(readCommon("people") ?? "null"));
  return kept ?? { people: [{ id: "", name: "" }], isShared: false };
}

/** @param {ReturnType<typeof keptPeople> | null} kept */
export function keepPeople(kept) {
  return writeCommon("people", kept && JSON.stringify(kept));
}

export function isShared() {
  return keptPeople().isShared;
}

/** @type {string | null} Null until somebody has said who they are. */
let owner = isShared() ? null : keptPeople().people[0].id;
/** @type {Map<string, string> | null} It stands in for the storage during a visit. */
let visit = null;

/** The id of the person whose page this is. */
export function pageOwner() {
  return owner;
}

/**
 * @param {string} id
 * @returns {boolean} False if the page is somebody else's already, and must be loaded afresh.
 */
export function claimPage(id) {
  owner ??= id;
  return owner === id && !visit;
}

export function isVisit() {
  return visit !== null;
}

/** From now on this page has a blank memory, which is lost with it. */
export function blankMemory() {
  visit = new Map();
}

/**
 * Reads or writes another person's part.
 * @template T
 * @param {string} id
 * @param {() => T} use It must not wait for anything.
 */
export function actingFor(id, use) {
  const before = { owner, visit };
  [owner, visit] = [id, null];
  try {
    return use();
  } finally {
    ({ owner, visit } = before);
  }
}

/** Null if the page is nobody's, or its person has left. */
function prefix() {
  if (!keptPeople().people.some(({ id }) => id === owner)) return null;
  return owner ? `as.${owner}.` : "";
}

/** @param {string} key */
export function readOwn(key) {
  if (visit) return visit.get(key) ?? null;
  const part = prefix();
  return part === null ? null : readCommon(part + key);
}

/**
 * @param {string} key
 * @param {string | null} text Null forgets it.
 * @returns {boolean} Whether the browser would.
 */
export function writeOwn(key, text) {
  if (visit) {
    if (text === null) visit.delete(key);
    else visit.set(key, text);
    return true;
  }
  const part = prefix();
  return part !== null && writeCommon(part + key, text);
}

/** @param {string} start */
export function ownKeys(start) {
  if (visit) return [...visit.keys()].filter((key) => key.startsWith(start));
  const part = prefix();
  if (part === null) return [];
  return (ifAllowed(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(root + part + start))
    .map((key) => key.slice((root + part).length))
    .filter((key) => !common.test(key));
}

export function clearOwn() {
  for (const key of ownKeys("")) writeOwn(key, null);
}
