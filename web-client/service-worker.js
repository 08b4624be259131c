// Shows the notices that the server pushes. It answers no request and keeps no copy of anything, so
// it cannot leave a stale client after an upgrade.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());

/** @param {{title: string, body: string, discreet?: string, url: string, tag: string}} notice */
async function show({ title, body, discreet, url, tag }) {
  // shell/player/people.js makes this empty cache. Whoever holds a shared screen can read its notices.
  const isShared = await caches.has("shared-screen").catch(() => true);
  // The site is where this browser has it, whatever address the host has told the server.
  const page = new URL(`./${url.slice(url.indexOf("#"))}`, worker.location.href).href;
  const options = {
    body: isShared ? (discreet ?? "There is news of a game.") : body,
    tag,
    renotify: true,
    icon: "icons/192.png",
    data: page,
  };
  await worker.registration.showNotification(isShared ? "Sealed Orders" : title, options);
}

worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json() ?? {})));

/** @param {string} page */
async function bringUp(page) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (windows.find(({ url }) => url === page)?.focus() ?? worker.clients.openWindow(page));
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data));
});
