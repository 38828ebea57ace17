// Served in place of the service worker under live reload. If a built site was once opened at this
// address, its kept pages would hide every edit; this removes them, and then itself.

/** @type {any} */
const leaving = self;

async function forget() {
  const ours = `cribengine:${new URL("./", location.href).pathname}:`;
  for (const name of await caches.keys()) if (name.startsWith(ours)) await caches.delete(name);
  await leaving.registration.unregister();
  for (const tab of await leaving.clients.matchAll({ type: "window" })) tab.navigate(tab.url);
}

// As in offline.js, the old worker makes way at once only if no page is asking it for anything.
leaving.oninstall = () => leaving.registration.active?.postMessage("quiet?");
leaving.onmessage = () => leaving.skipWaiting();
leaving.onactivate = (/** @type {any} */ event) => event.waitUntil(forget());
