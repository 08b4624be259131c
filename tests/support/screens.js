import assert from "node:assert/strict";

/** What is wrong with a game's page on a phone, as found by measuring it. */
function faultsOfLayout() {
  const faults = [];
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const onScreen = ({ top, left, bottom, right }) =>
    top >= 0 && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
  for (const selector of [
    ".map-frame, .battle-sheets",
    ".headline",
    ".players .own",
    ".zoom, .battle-sheets",
  ]) {
    if (!shown(selector).some((each) => onScreen(box(each))))
      faults.push(`${selector} is not on screen`);
  }
  for (const part of shown(".bar button, .status-strip > *, .pane-bar > *, .masthead button")) {
    if (!onScreen(box(part))) faults.push(`“${part.textContent}” is off the screen`);
  }
  for (const row of shown(".status-strip, .pane-bar, .masthead, .bar > .buttons")) {
    const parts = [...row.children].filter((each) => box(each).width > 1);
    parts.slice(1).forEach((part, index) => {
      const [before, own] = [box(parts[index]), box(part)];
      if (own.left < before.right - 1 && own.top < before.bottom - 1)
        faults.push(`“${part.textContent}” collides`);
    });
  }
  for (const value of shown(".status-item > span")) {
    if (value.scrollWidth > value.clientWidth + 1 && !value.closest(".gives-way, .if-roomy"))
      faults.push(`“${value.textContent}” is cut short`);
  }
  if (document.documentElement.scrollHeight > innerHeight + 1) faults.push("the page scrolls");
  return faults;
}

/** Holds the page to the phone layout: upright, on its side, and at 320 px. */
export async function assertFitsAPhone(visitor, name) {
  const { page } = visitor;
  const upright = page.viewportSize();
  await visitor.inspect(name);
  for (const size of [{ width: 667, height: 375 }, { width: 320, height: 568 }, upright]) {
    await page.setViewportSize(size);
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
    );
    if (size !== upright) await visitor.photograph(name);
    assert.deepEqual(await page.evaluate(faultsOfLayout), [], `${name} at ${size.width} px`);
  }
}
