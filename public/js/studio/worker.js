// The Studio's worker. It answers one request at a time, in the order they came.

/** Progress is passed on no more often than this, unless its stage changes. */
const PROGRESS_MILLISECONDS = 100;

const workshop = (async () => {
  const module = await import(new URL("../../studio_worker.js", import.meta.url).href);
  await module.default();
  return new module.Worker();
})();

let queue = Promise.resolve();
let told = { at: 0, name: "" };

/** @param {string | object} stage */
function tell(stage) {
  const now = { at: performance.now(), name: typeof stage === "string" ? stage : Object.keys(stage)[0] };
  if (now.name === told.name && now.at - told.at < PROGRESS_MILLISECONDS) return;
  told = now;
  postMessage({ stage });
}

/** @param {{request: unknown, attachments: Map<string, Blob>}} message */
async function answer({ request, attachments }) {
  const ready = await workshop.catch(() => undefined);
  if (ready) postMessage({ reply: await ready.answer(request, attachments, tell) });
  else postMessage({ failure: "Download" });
}

addEventListener("message", ({ data }) => {
  queue = queue.then(() => answer(data)).catch(reportError);
});
