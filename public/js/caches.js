// What the page and the service worker agree on about the offline copy.

/**
 * @typedef {object} ReleaseFiles The contents of `files.json`.
 * @property {string[]} site Files beside the page, by their path under the site.
 * @property {string[]} app What travellers need but for the guides, by its path under the release.
 * @property {string[]} guides
 * @property {number} guideBytes
 */

/**
 * Sites of one account share their caches, so each names its own and touches no others.
 * @param {URL} site
 */
export const cachePrefix = (site) => `sojourn ${site.pathname} `;

/**
 * @param {URL} site
 * @param {URL} release
 */
export const cacheName = (site, release) => cachePrefix(site) + release.pathname;

/**
 * @param {URL} release
 * @returns {Promise<ReleaseFiles>}
 */
export async function releaseFiles(release) {
  const response = await fetch(new URL("files.json", release));
  if (!response.ok) throw new Error(`No list of files: status ${response.status}`);
  return response.json();
}

/** More at once would crowd out what the traveller is waiting for. */
const PARALLEL_FETCHES = 6;

/**
 * Fetches what the cache lacks, so that an interrupted run goes on where it stopped.
 * @param {Cache} cache
 * @param {URL[]} urls
 * @param {(done: number) => void} [progress]
 */
export async function fill(cache, urls, progress) {
  const held = new Set((await cache.keys()).map((request) => request.url));
  const queue = urls.filter((url) => !held.has(url.href));
  const work = async () => {
    for (let url; (url = queue.pop()); ) {
      await cache.add(url);
      progress?.(urls.length - queue.length);
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_FETCHES }, work)).finally(() => (queue.length = 0));
}
