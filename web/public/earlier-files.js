// Part of the service worker. A new release clears the files of the last, which any tab that is still open may yet
// ask for. So they are set aside first.
const EARLIER = `affray-earlier-${self.registration.scope}`;

async function setAside() {
  // With one tab open, no other can be running on what an earlier update set aside.
  if ((await self.clients.matchAll({ includeUncontrolled: true })).length <= 1) await caches.delete(EARLIER);
  const current = (await caches.keys()).find((name) => name.endsWith(`precache-v2-${self.registration.scope}`));
  if (!current || !self.registration.active) return;
  const [from, to] = await Promise.all([caches.open(current), caches.open(EARLIER)]);
  for (const request of await from.keys()) await to.put(request, await from.match(request));
}

// A disk too full for the copy must not stop the update.
self.addEventListener('install', (event) => event.waitUntil(setAside().catch(() => undefined)));
