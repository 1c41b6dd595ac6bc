// Loads the whole app, to take over from the conversation's own wasm.

import { focusOn } from "./focus.js";
import { releaseFile } from "./page.js";

/** @type {Promise<[any, WebAssembly.Module]> | undefined} */
let prepared;

export function prepareWholeApp() {
  const compile = async () => WebAssembly.compile(await (await fetch(releaseFile("app_bg.wasm"))).arrayBuffer());
  prepared ??= Promise.all([import(releaseFile("app.js")), compile()]);
  prepared.catch(() => (prepared = undefined));
  return prepared;
}

export async function startWholeApp() {
  const [app, module] = await prepareWholeApp();
  await app.default({ module_or_path: module });
  focusOn("main", false);
}
