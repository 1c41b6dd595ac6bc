// The page's side of working offline: the service worker, updates, and keeping guides.

import { cacheName, fill, releaseFiles } from "./caches.js";
import { releaseUrl, siteUrl } from "./page.js";

const openCache = () => caches.open(cacheName(siteUrl, releaseUrl));

/** Resolves once the app itself is stored, and rejects where the browser will not store it. */
async function installed() {
  const registration = await navigator.serviceWorker.register(new URL("sw.js", siteUrl));
  const { active, installing } = registration;
  if (active) return registration;
  await new Promise((resolve, reject) => {
    installing?.addEventListener("statechange", () => installing.state === "redundant" && reject(new Error("Not stored")));
    navigator.serviceWorker.ready.then(resolve);
  });
  return registration;
}

/**
 * Stores the app, and calls back when a newer release is ready to take over.
 * @param {() => void} offerUpdate
 */
export async function goOffline(offerUpdate) {
  try {
    const registration = await installed();
    // Guides opened before the worker took over did not pass through it.
    const opened = performance.getEntriesByType("resource").filter(({ name }) => name.startsWith(`${releaseUrl}data/`));
    fill(await openCache(), opened.map(({ name }) => new URL(name))).catch(() => {});

    const check = () => registration.waiting && offerUpdate();
    const watch = () => registration.installing?.addEventListener("statechange", check);
    registration.addEventListener("updatefound", watch);
    watch();
    check();
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  } catch {
    // The app works online without it, and saving a trip says that it is not kept.
  }
}

/** Switches to the newest release. */
export async function update() {
  const registration = await navigator.serviceWorker?.getRegistration(siteUrl).catch(() => undefined);
  await registration?.update().catch(() => {});
  const coming = registration?.installing ?? registration?.waiting;
  if (!coming) return location.reload();
  const step = () => {
    if (coming.state === "installed") coming.postMessage("take over");
    if (coming.state === "activated" || coming.state === "redundant") location.reload();
  };
  coming.addEventListener("statechange", step);
  step();
}

/**
 * Stores files of this release, and asks the browser not to evict them.
 * @param {string[]} paths
 * @param {(done: number) => void} [progress]
 */
export async function keep(paths, progress) {
  navigator.storage?.persist?.().catch(() => {});
  await installed();
  await fill(await openCache(), paths.map((path) => new URL(path, releaseUrl)), progress);
}

/** @param {(share: number) => void} progress */
export async function keepEverything(progress) {
  const { guides } = await releaseFiles(releaseUrl);
  await keep(guides, (done) => progress(done / guides.length));
}

/**
 * The paths of the guides that are stored, and what all of them come to.
 * @returns {Promise<{kept: string[], total: number, bytes: number}>}
 */
export async function offlineState() {
  const [{ guides, guideBytes }, cache] = await Promise.all([releaseFiles(releaseUrl), openCache()]);
  const held = new Set((await cache.keys()).map(({ url }) => url.slice(releaseUrl.href.length)));
  const kept = held.has("app_bg.wasm") ? guides.filter((path) => held.has(path)) : [];
  return { kept, total: guides.length, bytes: guideBytes };
}
