// Lighthouse's mobile performance score for a first visit: the median of three runs.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { findProgram, serve } from "../../tests/browser/harness.js";
import { milliseconds, percentile, printTable } from "./report.js";

const METRICS = ["first-contentful-paint", "largest-contentful-paint", "total-blocking-time", "speed-index"];
const QUIET = "--headless --disable-background-networking --disable-component-update --disable-sync --no-first-run";

const site = await serve();
const flags = process.getuid?.() === 0 ? `${QUIET} --no-sandbox` : QUIET;
const env = { ...process.env, CHROME_PATH: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome") };
/** @type {any[]} */
const reports = [];
for (let run = 0; run < 3; run++) {
  const options = ["--only-categories=performance", "--output=json", "--quiet", "--no-enable-error-reporting", `--chrome-flags=${flags}`];
  const { stdout } = await promisify(execFile)("npx", ["--yes", "lighthouse@12", site.url, ...options], { env, maxBuffer: 1e8 });
  reports.push(JSON.parse(stdout));
}
/** @param {(report: any) => number} read */
const median = (read) => percentile(reports.map(read), 0.5);
printTable([
  ["Performance", ...METRICS, "cumulative-layout-shift", "CPU benchmark index"],
  [
    Math.round(100 * median((report) => report.categories.performance.score)),
    ...METRICS.map((name) => milliseconds(median((report) => report.audits[name].numericValue))),
    median((report) => report.audits["cumulative-layout-shift"].numericValue).toFixed(3),
    Math.round(median((report) => report.environment.benchmarkIndex)),
  ],
]);
