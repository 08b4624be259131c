// Shows the notices that the server pushes. It answers no request and keeps no copy of anything, so
// it cannot leave a stale client after an upgrade.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  /** @type {{title: string, body: string, url: string, tag: string}} */
  const { title, body, url, tag } = event.data?.json() ?? {};
  // The site is where this browser has it, whatever address the host has told the server.
  const page = new URL(url.slice(url.indexOf("#")), worker.registration.scope).href;
  const options = { body, tag, renotify: true, icon: "icons/192.png", data: page };
  event.waitUntil(worker.registration.showNotification(title, options));
});

/** @param {string} page */
async function bringUp(page) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (windows.find(({ url }) => url === page)?.focus() ?? worker.clients.openWindow(page));
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data));
});
