// People at a browser that is not, or may not be, their own.

import assert from "node:assert/strict";

export function follow(visitor, name) {
  return visitor.tap(visitor.page.getByRole("link", { name }).first());
}

export function goHome(visitor) {
  return follow(visitor, "Sealed Orders: home");
}

/** A browser at its front page, linked to the player who has that device. */
export async function browserOf({ server, visit }, t, player, device) {
  const { code } = await player.send("POST", "/devices", {});
  const visitor = await visit(t, `${server.url}/#/device/${code}`, device);
  await visitor.press("Link this device");
  await visitor.page.getByRole("link", { name: "Devices" }).waitFor();
  return visitor;
}

/** All that the browser has stored, as text. */
export function stored({ page }) {
  return page.evaluate(() =>
    JSON.stringify([Object.entries(localStorage).sort(), Object.entries(sessionStorage)]),
  );
}

/** Adds the one game that was opened by its link to the browser's home, and comes back to it. */
export async function keep(visitor) {
  await visitor.button("Menu").waitFor();
  const address = visitor.page.url();
  await goHome(visitor);
  await visitor.press(/^Choices for/);
  await visitor.press("It is mine: add it to my games");
  await visitor.page.getByRole("link", { name: "Devices" }).waitFor();
  await visitor.page.goto(address);
  await visitor.button("Menu").waitFor();
}

export function coverIsUp({ page }) {
  return page.locator(".screen-cover").waitFor();
}

export async function iAm(visitor, name) {
  await visitor.press(`I am ${name}`);
  await visitor.sees(`${name} is at the screen`);
}

/** What the page has for as long as it has that person's side of a game. */
export function ownBoard(name) {
  return `${name}</bdi> (you)`;
}

/** Runs in every page, and tells of each "I am", each cover, and each secret that the page holds. */
function spyOnPage(secrets) {
  /** The cover that has been pressed stays up while the next page loads. */
  let isLifting = false;
  const look = () => {
    const fields = [...document.querySelectorAll("input, textarea")].map(({ value }) => value);
    const whole = [document.documentElement?.outerHTML, document.title, ...fields].join("\n");
    const isCovered = document.querySelector(".screen-cover") !== null;
    const found = secrets.filter((secret) => whole.includes(secret));
    isLifting &&= !document.querySelector(".screen-bar");
    if ((isCovered && !isLifting) || found.length > 0)
      window.tellSpy({ isCovered, found, at: location.hash });
  };
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(look).observe(document, everything);
  for (const type of ["input", "pageshow"]) addEventListener(type, look, true);
  const pressed = ({ target }) => {
    const name = /^I am ([^:]+)/.exec(target.closest("button")?.textContent)?.[1];
    if (!name) return;
    isLifting = true;
    window.tellSpy({ name });
  };
  addEventListener("click", pressed, true);
}

/**
 * Watches every change to every page of a browser, from its next load on. A secret may be there only
 * between its owner's "I am" and the next cover, in that tab.
 * @param {Record<string, string[]>} planted By owner.
 * @param {string | null} firstHolder Who has the screen to begin with.
 */
export async function watchSecrets({ context, page: first }, planted, firstHolder = null) {
  const owners = new Map(
    Object.entries(planted).flatMap(([name, secrets]) => secrets.map((each) => [each, name])),
  );
  const [leaks, seen] = [new Set(), new Set()];
  const holders = new Map([[first, firstHolder]]);
  await context.exposeBinding("tellSpy", ({ page }, { name, isCovered, found = [], at }) => {
    const holder = name ?? (isCovered ? null : holders.get(page));
    holders.set(page, holder);
    for (const secret of found) {
      if (owners.get(secret) === holder) seen.add(secret);
      else leaks.add(`${secret}, at ${at}, before ${holder ?? "the cover"}`);
    }
  });
  await context.addInitScript(spyOnPage, [...owners.keys()]);
  return {
    assertKept() {
      assert.deepEqual([...leaks], []);
      assert.deepEqual([...seen].sort(), [...owners.keys()].sort(), "each owner saw their own");
    },
  };
}
