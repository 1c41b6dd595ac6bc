// The page's line to the worker.

import { attachments } from "./store.js";

/** @type {Worker | undefined} */
let worker;
/**
 * The requests that have no reply yet, the oldest first.
 * @type {{resolve: (reply: unknown) => void, onStage: (stage: unknown) => void}[]}
 */
const waiting = [];

function start() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.onmessage = ({ data }) => {
    if ("stage" in data) waiting[0]?.onStage(data.stage);
    else if ("reply" in data) waiting.shift()?.resolve(data.reply);
    else stop(data.failure);
  };
  // A script that fails to load raises a bare event.
  started.onerror = (event) => stop(event instanceof ErrorEvent ? "Crashed" : "Download");
  return started;
}

/**
 * @param {unknown} request
 * @param {(stage: unknown) => void} onStage
 * @returns {Promise<unknown>} A Rust `Result`.
 */
export function ask(request, onStage) {
  worker ??= start();
  worker.postMessage({ request, attachments });
  return new Promise((resolve) => waiting.push({ resolve, onStage }));
}

/**
 * Ends the worker, which is the only way to interrupt it. The next request starts another.
 * @param {"Cancelled" | "Crashed" | "Download"} fault What the waiting requests fail with.
 */
export function stop(fault = "Cancelled") {
  worker?.terminate();
  worker = undefined;
  for (const { resolve } of waiting.splice(0)) resolve({ Err: fault });
}
