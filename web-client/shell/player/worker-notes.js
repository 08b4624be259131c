// The service worker cannot read a page's storage, so the two leave notes for each other in caches.

const site = new URL("./", location.href).href;

/**
 * @param {string} name
 * @returns {Promise<any>} Null if there is none.
 */
export async function readNote(name) {
  return (await caches.match(site, { cacheName: name }))?.json() ?? null;
}

/**
 * @param {string} name
 * @param {object} note
 */
export async function leaveNote(name, note) {
  await (await caches.open(name)).put(site, new Response(JSON.stringify(note)));
}

/**
 * Of several windows that try, one gets it.
 * @param {string} name
 */
export async function takeNote(name) {
  const note = await readNote(name);
  return note && (await caches.delete(name)) ? note : null;
}
