// Times each query through the JS API in Chromium and through `sojourn ask`.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { launchChromium, PARIS, ROME, serve } from "../../tests/browser/harness.js";
import { milliseconds, percentile, printTable } from "./report.js";

const SOJOURN = "target/release/sojourn";
const REPEATS = 20;
/** @param {(index: number) => object} make */
const repeated = (make) => Array.from({ length: REPEATS }, (_, index) => make(index));

/** A pack of 500 sights spread over a city. */
function largePack() {
  const folder = mkdtempSync(path.join(tmpdir(), "sojourn-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const kinds = ["Museum", "Church", "Park", "Palace", "Square", "Market", "Tower"];
  const row = (/** @type {number} */ n) =>
    `${n},${kinds[n % kinds.length]} ${n},${(45 + ((n * 0.618034) % 1) * 0.06).toFixed(5)},${(9 + ((n * 0.414214) % 1) * 0.08).toFixed(5)}`;
  const [list, pack] = ["sights.csv", "city.sojourn"].map((name) => path.join(folder, name));
  writeFileSync(list, ["id,name,latitude,longitude", ...Array.from({ length: 500 }, (_, n) => row(n))].join("\n"));
  execFileSync(SOJOURN, ["build", "--locations", list, "--name", "City", "--time-zone", "Europe/Rome", "--out", pack]);
  return pack;
}

const pack = largePack();
const native = spawn(SOJOURN, ["ask", "--pack", pack]);
const answers = createInterface({ input: native.stdout })[Symbol.asyncIterator]();

/** @param {object} query */
async function askNatively(query) {
  const start = performance.now();
  native.stdin.write(`${JSON.stringify(query)}\n`);
  const { value } = await answers.next();
  const time = performance.now() - start;
  const answer = JSON.parse(value);
  if (answer.error) throw new Error(answer.error);
  return { answer, time };
}

/**
 * The queries of a conversation of twenty rounds, each a pick and a critique.
 * @param {number} seed
 */
async function conversation(seed) {
  const features = ["cost", "warmth", "art", "size", "nature", "rain", "history"];
  const queries = [{ ask: "destinations", month: 1 + (seed % 12), seed, steps: /** @type {object[]} */ ([]) }];
  for (let round = 0; round < 20; round++) {
    const among = (await askNatively(queries[round])).answer.cards.map((/** @type {{id: number}} */ card) => card.id);
    const chose = among[(seed + round) % among.length];
    const critique = { want: round % 3 ? "more" : "less", of: features[(seed + round) % features.length], than: chose };
    queries.push({ ...queries[round], steps: [...queries[round].steps, { chose, among }, critique] });
  }
  return queries;
}

const conversations = [];
for (let seed = 1; seed <= 8; seed++) conversations.push(await conversation(seed));
const { sights } = (await askNatively({ ask: "sights", destination: ROME, k: 60 })).answer;
/** @param {number} n */
const situation = (n) => ({
  history: [n, n + 7, n + 20].map((at) => sights[at].id),
  contexts: [{ season: ["spring", "summer", "autumn", "winter"][n % 4], time: ["morning", "afternoon", "night"][n % 3], weather: "wet" }],
});
/** @param {number} n */
const start = (n) => `2027-05-${10 + n}`;

/** @type {[string, object[]][]} */
const work = [
  ["One further round", conversations[0].concat(conversations[1])],
  ["A 20-round conversation, cold", conversations.slice(2).map((queries) => queries[20])],
  ["The catalogue", repeated((n) => ({ ask: "catalogue", month: 1 + (n % 12) }))],
  ["Search", repeated((n) => ({ ask: "search", text: ["Lisbn", "munchen", "san", "Firenze", "rio de janero"][n % 5] }))],
  ["Stay, Paris", repeated((n) => ({ ask: "stay", destination: PARIS, month: 1 + (n % 12) }))],
  ...["default", "popular", "plain", "exact", "pre", "post", "modelling"].map(
    (method) => /** @type {[string, object[]]} */ ([`Sights, Rome, \`${method}\``, repeated((n) => ({ ask: "sights", destination: ROME, method, ...situation(n) }))]),
  ),
  ["Plan, Paris, 3 days", repeated((n) => ({ ask: "plan", destination: PARIS, start: start(n), days: 3 }))],
  ["Plan, Paris, 7 full days", repeated((n) => ({ ask: "plan", destination: PARIS, start: start(n), days: 7, pace: "full" }))],
  ["Plan, 500 sights, 7 days", repeated((n) => ({ ask: "plan", start: start(n), days: 7 }))],
  ["Plan, 500 sights, 30 days", repeated((n) => ({ ask: "plan", start: start(n), days: 30 }))],
  ["Plan and export, Rome, 7 days", repeated((n) => ({ ask: "export", format: n % 2 ? "gpx" : "ics", destination: ROME, start: start(n), days: 7 }))],
];

const [site, browser] = [await serve(), await launchChromium()];
const page = await browser.newPage();
await page.goto(`${site.url}config.json`);
const inWasm = await page.evaluate(
  async ({ url, bytes, work }) => {
    const sojourn = await (await import(url)).openSojourn({ packs: [new Uint8Array(bytes)] });
    const times = [];
    for (const [, queries] of work) {
      // The first query of a kind also downloads its data.
      await sojourn.ask(queries[1]);
      const own = [];
      for (const query of queries) {
        const before = performance.now();
        await sojourn.ask(query);
        own.push(performance.now() - before);
      }
      times.push(own);
    }
    return times;
  },
  { url: `${site.url}sojourn.js`, bytes: [...readFileSync(pack)], work },
);
await browser.close();

const rows = [["Query", "JS API, median", "95th percentile", "`sojourn ask`, median"]];
for (const [index, [name, queries]] of work.entries()) {
  const times = [];
  for (const query of queries) times.push((await askNatively(query)).time);
  rows.push([name, ...[percentile(inWasm[index], 0.5), percentile(inWasm[index], 0.95), percentile(times, 0.5)].map(milliseconds)]);
}
native.stdin.end();

const starts = Array.from({ length: REPEATS }, () => {
  const before = performance.now();
  execFileSync(SOJOURN, ["ask"], { input: JSON.stringify({ ask: "sights", destination: ROME }) });
  return performance.now() - before;
});
printTable([...rows, ["Start, one query on Rome, exit", "", "", milliseconds(percentile(starts, 0.5))]]);
