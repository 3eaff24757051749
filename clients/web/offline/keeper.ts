// The service worker, which keeps one whole build. A newer one takes over once the app is closed.

declare const BUILD: { id: string; entry: string; files: string[] };
interface Lifecycle {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: Lifecycle) => void): void;
};

const home = self.registration.scope;
// An origin may hold several copies of the app, and others' caches.
const prefix = `cardwright ${home} `;
const name = prefix + BUILD.id;

async function keep(): Promise<void> {
  const page = await fetch(home, { cache: "reload" });
  // It alone keeps its name from build to build. If it is stale, the next visit tries again.
  if (!(await page.clone().text()).includes(BUILD.entry)) throw new Error("The page is stale.");
  const cache = await caches.open(name);
  await cache.addAll(BUILD.files);
  await cache.put(home, page);
}

async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((one) => one.startsWith(prefix) && one !== name);
  await Promise.all(older.map((one) => caches.delete(one)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(url, { cacheName: name, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
export {};
