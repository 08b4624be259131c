// Shows the notices that the server pushes. It answers no request and keeps no copy of the client, so
// it cannot leave a stale one after an upgrade. It cannot read the pages' storage, so the few things
// that it shares with them are in caches; see shell/player/worker-notes.js.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** The site is where this browser has it, whatever address the host has told the server. */
const site = new URL("./", worker.location.href).href;
const { scope } = worker.registration;
/** Each person at the browser has a worker. */
const person = scope.slice(site.length).split("/")[1] ?? "";

worker.addEventListener("install", () => worker.skipWaiting());

/**
 * @param {string} name
 * @param {object} note
 */
async function leaveNote(name, note) {
  await (await caches.open(name)).put(site, new Response(JSON.stringify(note)));
}

/**
 * Safari ends a subscription whose pushes show nothing, so even one that cannot be read is shown.
 * @param {PushMessageData | null} data
 * @returns {{title?: string, body?: string, discreet?: string, url?: string, tag?: string}}
 */
function noticeIn(data) {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

/** @param {ReturnType<typeof noticeIn>} notice */
async function show({ title, body, discreet, url = "", tag = "sealed-orders" }) {
  // Whoever holds a shared screen can read its notices.
  const isShared = await caches.has("shared-screen").catch(() => true);
  const options = {
    body: (isShared ? discreet : body) ?? "There is news of a game.",
    tag,
    renotify: true,
    icon: "icons/192.png",
    data: `${site}#${url.split("#")[1] ?? "/"}`,
  };
  await worker.registration.showNotification((!isShared && title) || "Sealed Orders", options);
}

worker.addEventListener("push", (event) => event.waitUntil(show(noticeIn(event.data))));

/**
 * A window's `url` is the one that it was loaded with, and iOS opens the front page whatever it is
 * asked for. So any window will do, and it finds in a note where it is to go.
 * @param {string} page
 */
async function bringUp(page) {
  const note = { address: new URL(page).hash, person, at: Date.now() };
  await leaveNote("tapped-notice", note).catch(() => {});
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => new URL("./", url).href === site);
  open?.postMessage("tapped-notice");
  // It may have been closed meanwhile.
  if (!(await open?.focus().catch(() => null))) await worker.clients.openWindow(page);
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data));
});

/** Not every browser's event says what the old subscription was, so the page left a note of it. */
async function renew() {
  const name = `subscription ${person}`;
  const old = await (await caches.match(site, { cacheName: name }))?.json();
  if (!old) return;
  const { pushManager } = worker.registration;
  const subscription =
    (await pushManager.getSubscription()) ??
    (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: old.serverKey }));
  const { endpoint, keys } = subscription.toJSON();
  const { ok } = await fetch(`${site}api/v1/push/renew`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ endpoint, keys, former: old.auth }),
  });
  if (ok) await leaveNote(name, { ...old, endpoint, auth: keys?.auth });
}

worker.addEventListener("pushsubscriptionchange", (event) =>
  /** @type {ExtendableEvent} */ (event).waitUntil(renew()),
);
