// Keeps the newest edition on the device. The network is always asked first.
const { version, edition, files } = {{ settings | tojson }};
const scope = self.registration.scope;
const prefix = `nightdesk ${scope} `;
const PATIENCE = 4000;

// The old edition stays until every file of the new one has come.
self.addEventListener("install", (event) => event.waitUntil((async () => {
  const cache = await caches.open(prefix + version);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
})()));

self.addEventListener("activate", (event) => event.waitUntil((async () => {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + version);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
  for (const page of await self.clients.matchAll()) page.postMessage({ edition });
})()));

self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event));
});

// The pages that came from the cache. Their styles and pictures do too, with no second wait.
const savedPages = new Set();

async function answer({ request, clientId, resultingClientId }) {
  const address = new URL(request.url);
  const file = address.origin + address.pathname.replace(/\/$/, "/index.html");
  const saved = await caches.match(file, { cacheName: prefix + version, ignoreVary: true });
  const isPage = request.mode === "navigate";
  if (saved && !isPage && savedPages.has(clientId)) return saved;
  const asked = fetch(request, { cache: "no-cache" }).catch(() => null);
  const fresh = await (saved ? Promise.race([asked, new Promise((give) => setTimeout(give, PATIENCE))]) : asked);
  if (fresh && (fresh.status < 500 || !saved)) return fresh;
  if (!isPage) return saved ?? Response.error();
  if (!saved) return Response.redirect(`${scope}offline.html`);
  savedPages.add(resultingClientId);
  const page = (await saved.text()).replace('id="saved-note" hidden', 'id="saved-note"');
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}
