// The JS API: the queries of `sojourn ask`, answered in the browser.

/** @param {string | URL} address */
async function fetchBytes(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered with status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {string} path */
const inRelease = (path) => new URL(`../${path}`, import.meta.url);

/** @type {Promise<any> | undefined} */
let wasm;

async function loadWasm() {
  const module = await import(inRelease("api.js").href);
  await module.default();
  return module;
}

/** @type {typeof import("../sojourn.js").openSojourn} */
export async function openSojourn({ packs = [] } = {}) {
  wasm ??= loadWasm().catch((error) => {
    wasm = undefined;
    throw error;
  });
  const engine = new (await wasm).Engine();
  for (const pack of packs) {
    const isAddress = typeof pack === "string" || pack instanceof URL;
    engine.addPack(isAddress ? await fetchBytes(pack) : new Uint8Array(pack));
  }
  return {
    async ask(query) {
      const text = JSON.stringify(query) ?? "";
      for (;;) {
        const { answer, missing } = engine.ask(text);
        if (!missing) return JSON.parse(answer);
        try {
          engine.addFile(missing, await fetchBytes(inRelease(`data/${missing}`)));
        } catch (error) {
          return { error: `${missing} could not be loaded: ${/** @type {Error} */ (error).message}` };
        }
      }
    },
  };
}

/**
 * One answer, for the app's own exports.
 * @param {import("../sojourn.js").ExportQuery} query
 * @param {Uint8Array} pack
 */
export async function askOfPack(query, pack) {
  const answer = await (await openSojourn({ packs: [pack] })).ask(query);
  if ("error" in answer) throw new Error(answer.error);
  return answer;
}
