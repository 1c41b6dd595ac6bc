// What the app loads only when it is needed. Rust cannot write `import()` itself.

import { releaseFile } from "./page.js";

/**
 * Calls an export of one of this release's modules, constructing it if it is a class.
 * @param {string} path
 * @param {string} name
 * @param {unknown[]} values
 */
export async function callLazily(path, name, values) {
  const exported = (await import(releaseFile(path)))[name];
  return /^[A-Z]/.test(name) ? new exported(...values) : exported(...values);
}
