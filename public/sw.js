// The service worker. It serves one release whole, and takes over only when asked to.

import { cacheName, cachePrefix, fill, releaseFiles } from "./js/caches.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = new URL(worker.registration.scope);
// The build puts the release's own folder here, which also makes each release's worker differ.
const release = new URL("release/", site);
const ownCache = cacheName(site, release);

async function otherReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix(site)) && name !== ownCache);
}

/** The paths of the guides that the traveller has kept from earlier releases. */
async function keptGuides() {
  const kept = await Promise.all((await otherReleases()).map(async (name) => (await caches.open(name)).keys()));
  return new Set(kept.flat().map(({ url }) => url.slice(url.lastIndexOf("/data/") + 1)));
}

async function install() {
  const [files, kept, cache] = await Promise.all([releaseFiles(release), keptGuides(), caches.open(ownCache)]);
  const paths = ["files.json", ...files.app, ...files.guides.filter((path) => kept.has(path))];
  await fill(cache, paths.map((path) => new URL(path, release)));
  // These keep their names between releases, so the HTTP cache may hold an older one.
  await cache.addAll(files.site.map((path) => new Request(new URL(path, site), { cache: "reload" })));
  const page = await (await cache.match(site))?.text();
  if (!page?.includes(release.href.slice(site.href.length))) throw new Error("The server is between two releases");
}

/** A tab that is still on an earlier release needs its files, and a coming release needs its own. */
async function dropOtherReleases() {
  const tabs = await worker.clients.matchAll({ type: "window" });
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  await Promise.all((await otherReleases()).map((name) => caches.delete(name)));
}

/** @param {FetchEvent} event */
async function respond(event) {
  const { request } = event;
  const url = new URL(request.url);
  const isPage = [site.pathname, `${site.pathname}index.html`].includes(url.pathname);
  const inRelease = url.href.startsWith(new URL("..", release).href);
  const options = { ignoreVary: true, ...(!inRelease && { cacheName: ownCache }) };
  const cached = await caches.match(isPage ? site : request, options).catch(() => undefined);
  if (isPage) event.waitUntil(dropOtherReleases());
  const isData = url.href.startsWith(`${release}data/`);
  // The page asks again in this way when its copy turns out damaged.
  if (cached && !(isData && request.cache === "reload")) return cached;

  const response = await fetch(request).catch(() => Response.error());
  if (cached && !response.ok) return cached;
  if (response.ok && isData) {
    const copy = response.clone();
    // A full store must not fail the page.
    event.waitUntil(caches.open(ownCache).then((cache) => cache.put(request, copy)).catch(() => {}));
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", ({ data }) => data === "take over" && worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(site.href)) event.respondWith(respond(event));
});
