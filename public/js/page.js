// Where this page is, and what it was opened with.

/** The folder of this release: page, wasm and data switch together by living in it. */
export const releaseUrl = new URL("..", import.meta.url);
/** The site's own folder, which may be any subpath. */
export const siteUrl = new URL("../..", releaseUrl);

export const isEmbedded = document.documentElement.classList.contains("embedded");

const parameters = new URLSearchParams(isEmbedded ? location.search : "");

/**
 * One of an embed's settings.
 * @param {string} name
 * @returns {string | undefined}
 */
export function embedOption(name) {
  return parameters.get(name) || undefined;
}

/**
 * Sites of one account share an origin, so each keeps to its own keys.
 * @param {string} name
 */
export function storageKey(name) {
  return `sojourn:${siteUrl.pathname}:${name}`;
}

/** @param {string} path */
export function releaseFile(path) {
  return new URL(path, releaseUrl).href;
}
