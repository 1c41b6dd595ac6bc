// Times photo rows from file to pack in the Studio and in `sojourn build` on one thread, and finds the
// longest task on the Studio's page. Each is the best of three runs.
// The one argument is the number of rows.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { launchChromium, serve } from "../../tests/browser/harness.js";
import { milliseconds, printTable } from "./report.js";

const SOJOURN = process.env.SOJOURN ?? "target/release/sojourn";
const ROWS = Number(process.argv[2] ?? 2_600_000);
const [NAME, ZONE] = ["City", "Europe/Rome"];
const RUNS = 3;
const SPOTS = 300;
const PHOTOS_A_TOURIST = 40;

const folder = mkdtempSync(path.join(tmpdir(), "sojourn-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
const [photos, nativePack, studioPack] = ["photos.csv", "native.sojourn", "studio.sojourn"].map((name) => path.join(folder, name));

let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;

/** Tourists take five photos at each stop, mostly at the best-known spots, and one in five on the way. */
function writePhotos() {
  const spots = Array.from({ length: SPOTS }, () => [45 + random() * 0.08, 9 + random() * 0.12]);
  writeFileSync(photos, "owner,id,datetaken,latitude,longitude\n");
  for (let first = 0; first < ROWS; first += PHOTOS_A_TOURIST) {
    const arrival = Date.UTC(2020, 0, 1 + Math.floor(random() * 1000), 9);
    let [lines, spot] = ["", spots[0]];
    for (let photo = 0; photo < Math.min(PHOTOS_A_TOURIST, ROWS - first); photo++) {
      if (photo % 5 === 0) spot = spots[Math.floor(random() ** 3 * SPOTS)];
      const spread = random() < 0.2 ? 0.03 : 0.0004;
      const [lat, lon] = spot.map((degrees) => (degrees + (random() - random()) * spread).toFixed(6));
      const taken = new Date(arrival + photo * 900_000).toISOString().slice(0, 19);
      lines += `${first}@N00,${first + photo},${taken},${lat},${lon}\n`;
    }
    appendFileSync(photos, lines);
  }
}

/** @param {() => unknown} work */
async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * The tasks of the threads with this name. Each has its microseconds by the clock and on a processor.
 * @param {Buffer} trace
 * @param {string} thread
 */
function tasksOf(trace, thread) {
  /** @type {{name: string, tid: number, dur?: number, tdur?: number, args?: {name?: string}}[]} */
  const events = JSON.parse(trace.toString()).traceEvents;
  const threads = events.filter(({ args }) => args?.name === thread).map(({ tid }) => tid);
  return events.filter(({ name, tid }) => name === "RunTask" && threads.includes(tid));
}

/** @param {Buffer} trace */
function longestTask(trace) {
  const tasks = tasksOf(trace, "CrRendererMain");
  assert.ok(tasks.length, "the trace has no tasks");
  const longest = (/** @type {"dur" | "tdur"} */ time) => tasks.reduce((most, task) => Math.max(most, task[time] ?? 0), 0) / 1000;
  return `${milliseconds(longest("dur"))} (${milliseconds(longest("tdur"))} of processor time)`;
}

writePhotos();
const options = ["build", "--photos", photos, "--name", NAME, "--time-zone", ZONE, "--out", nativePack];
let native = Infinity;
for (let run = 0; run < RUNS; run++) {
  const time = await timed(() => execFileSync(SOJOURN, options, { env: { ...process.env, RAYON_NUM_THREADS: "1" } }));
  native = Math.min(native, time);
}

const [site, browser] = [await serve(), await launchChromium()];
/** @type {import("playwright-core").Page} */
let page;

/**
 * The selectors are CSS, as finding an element by its role would itself be a long task.
 * @param {string} step
 * @param {string} sign What shows once the step is ready.
 */
async function open(step, sign) {
  await page.evaluate((step) => (location.hash = `/${step}`), step);
  await page.waitForFunction((sign) => document.querySelector(sign) && !document.querySelector(".progress"), sign);
}

/** @param {() => unknown} work */
async function traced(work) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  const time = await timed(work);
  const trace = await browser.stopTracing();
  const worker = tasksOf(trace, "DedicatedWorker thread").reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0);
  return { time, worker, longest: longestTask(trace) };
}

/** Each run has a fresh profile, so none gains from code that the browser optimised in another. */
async function build() {
  await page?.context().close();
  page = await browser.newPage({ locale: "en", timezoneId: ZONE });
  page.setDefaultTimeout(600_000);
  await page.goto(`${site.url}studio.html`);
  await page.locator("#new input").fill(NAME);
  await open("files", ".drop-zone");
  return traced(async () => {
    await page.locator(".drop-zone input").setInputFiles(photos);
    await page.locator(".file").waitFor();
    await open("publish", "#snippet");
  });
}

async function savePack() {
  const [saved] = await Promise.all([page.waitForEvent("download"), page.locator("#snippet .primary").click()]);
  await saved.saveAs(studioPack);
}

let building = await build();
for (let run = 1; run < RUNS; run++) {
  const again = await build();
  if (again.time < building.time) building = again;
}
await savePack();
assert.ok(readFileSync(studioPack).equals(readFileSync(nativePack)), "the packs differ");
const results = await traced(() => open("results", ".map-pin"));
const sights = await traced(() => open("sights", ".beside .map-pin"));
await browser.close();

printTable([
  [`${ROWS.toLocaleString("en")} photo rows`, "Measured"],
  ["File to pack, `sojourn build` on one thread", milliseconds(native)],
  ["File to pack, the Studio", `${milliseconds(building.time)} (${(building.time / native).toFixed(1)}x)`],
  ["Its worker's processor time", milliseconds(building.worker)],
  ["The page's longest task meanwhile", building.longest],
  ["The same, drawing the clusters", results.longest],
  ["The same, drawing the sights", sights.longest],
]);
