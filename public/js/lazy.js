// What the app loads only when it is needed. Rust cannot write `import()` itself.

import { releaseFile } from "./page.js";

/**
 * Importing even a loaded module takes a turn of the event loop, which can cost a frame.
 * @type {Record<string, any>}
 */
const loaded = {};

/**
 * Calls an export of one of this release's modules, constructing it if it is a class.
 * @param {string} path
 * @param {string} name
 * @param {unknown[]} values
 */
export async function callLazily(path, name, values) {
  const exported = (loaded[path] ??= await import(releaseFile(path)))[name];
  return /^[A-Z]/.test(name) ? new exported(...values) : exported(...values);
}
