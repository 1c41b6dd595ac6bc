// Times taps in the app, from the event to the frame that shows its result, and watches memory.

import { launchChromium, PARIS, PHONE, ROME, serve } from "../../tests/browser/harness.js";
import { milliseconds, percentile, printTable } from "./report.js";

const SLOWDOWN = 4;
/** Between taps: less than anyone takes. */
const PAUSE_MS = 300;
const REPEATS = Number(process.argv[2] ?? 20);

const [site, browser] = [await serve(), await launchChromium()];
const page = await (await browser.newContext({ ...PHONE, locale: "en-IE", serviceWorkers: "block" })).newPage();
const devtools = await page.context().newCDPSession(page);
/** @param {number} rate */
const throttle = (rate) => devtools.send("Emulation.setCPUThrottlingRate", { rate });

await page.addInitScript(() => {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...values) => {
    const made = await instantiate(...values);
    Object.assign(window, { wasmMemory: made.instance.exports.memory });
    return made;
  };
});

/**
 * Taps the nth match of `selector`, or gives a field its next value, and waits for `result` to be painted.
 * @param {string} selector
 * @param {number} nth
 * @param {string} [result]
 * @param {number} [pause]
 * @returns {Promise<number>}
 */
const tap = (selector, nth, result = "main", pause = PAUSE_MS) =>
  page.evaluate(
    async ({ selector, nth, result, pause }) => {
      const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      await new Promise((resolve) => setTimeout(resolve, pause));
      await painted();
      const matches = document.querySelectorAll(selector);
      const control = /** @type {HTMLElement} */ (matches[nth % matches.length]);
      if (!control) throw new Error(`There is no ${selector} at ${location.hash}`);
      const start = performance.now();
      if (control instanceof HTMLSelectElement) {
        control.selectedIndex = (1 + (nth % 7)) % control.length;
        control.dispatchEvent(new Event("change"));
      } else if (control instanceof HTMLInputElement) {
        control.value = "rio de janeiro".slice(0, 1 + (nth % 14));
        control.dispatchEvent(new Event("input"));
      } else control.click();
      do {
        await painted();
        if (performance.now() - start > 10_000) throw new Error(`${selector} did not lead to ${result} at ${location.hash}`);
      } while (!document.querySelector(result));
      return performance.now() - start;
    },
    { selector, nth, result, pause },
  );

/** @type {Map<string, number[]>} */
const times = new Map();

/**
 * @param {string} hash
 * @param {string} ready
 * @param {[name: string, selector: string, result?: string][]} taps Made in turn, again and again.
 */
async function measure(hash, ready, taps) {
  await throttle(1);
  await page.goto("about:blank");
  await page.goto(site.url + hash);
  await page.locator(ready).first().waitFor();
  await page.waitForTimeout(2500);
  await throttle(SLOWDOWN);
  for (let nth = 0; nth < REPEATS; nth++) {
    for (const [name, selector, result] of taps) times.set(name, [...(times.get(name) ?? []), await tap(selector, nth, result)]);
  }
}

await measure("", ".card", [["Pick a card", ".pick"], ["Critique", ".wishes .wish"]]);
const longConversation = page.url();
await measure("", ".card", [["Change the month", ".toolbar select"], ["Type in search", "[type=search]"], ["Shortlist", ".card .shortlist-toggle button"]]);
await measure("", ".card", [
  ["Open a place", ".card-link", "#stay"],
  ["Shortlist", ".hero .shortlist-toggle button"],
  ["Open the comparison", "nav a[href^='#/compare']", ".compare"],
  ["Back to the cards", "nav a[href^='#/choose']", ".pick"],
]);
await measure(`#/place/${ROME}`, ".sight", [["Re-rank the sights", ".tuning .option"], ["Open a sight", ".sight-name"], ["Tick a sight", ".sight-actions :has(> .icon-check)"]]);
await measure(`#/place/${PARIS}`, ".sight", [
  ["Open the plan", ".tab:has(.icon-plan)", "div.map-pin"],
  ["Open what next", ".tab:has(.icon-now)", "#next .sight"],
  ["Open a place", ".tab:has(.icon-overview)", "#stay"],
]);
await measure(`#/place/${PARIS}/plan`, "div.map-pin", [
  ["Change the days", "#setup select[aria-label=Days]"],
  ["Change the pace", "#setup select[aria-label=Pace]"],
  ["Mark a day rainy", ".day .option:has(.icon-wet)"],
  ["Open a stop", ".stop > .icon-button"],
]);
/** @param {string} name @param {number[]} values */
const row = (name, values) => [name, milliseconds(percentile(values, 0.5)), milliseconds(percentile(values, 0.95))];
printTable([
  [`Tap, CPU slowed ${SLOWDOWN} times`, "Median", "95th percentile"],
  ...[...times].map(([name, values]) => row(name, values)),
  row("**All taps**", [...times.values()].flat()),
]);

await throttle(1);
const openings = [];
for (let run = 0; run < 7; run++) {
  await page.goto("about:blank");
  await page.goto(longConversation, { waitUntil: "commit" });
  const cardsAt = () => document.querySelector(".card") && performance.now();
  openings.push(Number(await (await page.waitForFunction(cardsAt)).jsonValue()));
}
console.log(`A link to a 20-round conversation, from navigation to cards: ${milliseconds(percentile(openings, 0.5))}.\n`);

await page.goto("about:blank");
await page.goto(`${site.url}#/place/${ROME}`);
await page.locator(".sight").first().waitFor();
/** @type {[string, string?][]} */
const circuit = [
  [".tuning .option"], [".sight-name"], [".tab:has(.icon-plan)", ".day"], [".day .option:has(.icon-wet)"], [".tab:has(.icon-now)", "#next .sight"],
  ["nav a[href^='#/choose']", ".highlights:not(:empty)"], [".pick"], [".understood .plain:has(.icon-undo)"], [".card:has(.highlights:not(:empty)) .card-link", "#sights"], [".tuning .option"],
];
const memory = [["Interactions", "wasm memory", "JS heap", "DOM nodes"]];
for (let done = 1; done <= 1000; done++) {
  const [selector, result] = circuit[(done - 1) % circuit.length];
  await tap(selector, Math.floor(done / circuit.length), result, 0);
  if (done % 200) continue;
  await devtools.send("HeapProfiler.collectGarbage");
  const bytes = [await page.evaluate("wasmMemory.buffer.byteLength"), (await devtools.send("Runtime.getHeapUsage")).usedSize];
  const { nodes } = await devtools.send("Memory.getDOMCounters");
  memory.push([String(done), ...bytes.map((count) => `${(Number(count) / 1e6).toFixed(1)} MB`), String(nodes)]);
}
printTable(memory);
await browser.close();
