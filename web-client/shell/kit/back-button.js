// The browser's Back closes whatever lies over the page, before it leaves the page. While anything
// does, the history has one extra entry at the same address for Back to use up.

/** @type {(() => void)[]} */
const closers = [];
let here = whereNow();

function whereNow() {
  return { hash: location.hash, extra: Boolean(history.state?.extra) };
}

function addExtraEntry() {
  if (!whereNow().extra) history.pushState({ ...history.state, extra: true }, "");
  here = whereNow();
}

/**
 * @param {() => void} close
 * @returns {() => void} To be called when it has been closed in any way.
 */
export function closeOnBack(close) {
  closers.push(close);
  addExtraEntry();
  return () => void (closers.includes(close) && closers.splice(closers.indexOf(close), 1));
}

export function closeAll() {
  for (const close of closers.splice(0)) close();
}

window.addEventListener("popstate", () => {
  const before = here;
  here = whereNow();
  if (!before.extra || here.extra || here.hash !== before.hash) return;
  const close = closers.pop();
  // It was closed by its own button, so this press is meant for the page.
  if (!close) return history.back();
  close();
  if (closers.length > 0) addExtraEntry();
});
