import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { closeBrowserAfterwards, DIST, eventually, idsOf, openPage, PARIS, ROME, serve, SUBPATH } from "./harness.js";

closeBrowserAfterwards();
const STORING = { serviceWorkers: "allow" };
const [RELEASE] = readdirSync(path.join(DIST, "r"));
const button = (page, name) => page.getByRole("button", { name });
const stored = (page) => eventually(() => page.evaluate(() => navigator.serviceWorker.controller !== null));
const cacheNames = (page) => page.evaluate(() => caches.keys());
const running = (page) => page.locator("script[src]").getAttribute("src");

/** The same site as a later release would lay it out. */
const NEXT = mkdtempSync(path.join(tmpdir(), "sojourn-"));
after(() => rmSync(NEXT, { recursive: true }));
cpSync(DIST, NEXT, { recursive: true });
renameSync(path.join(NEXT, "r", RELEASE), path.join(NEXT, "r", "next"));
for (const file of ["index.html", "sw.js"].map((name) => path.join(NEXT, name))) {
  writeFileSync(file, readFileSync(file, "utf8").replaceAll(RELEASE, "next"));
}

/** The browser's own switch does not reach service workers, so the server hangs up too. */
async function disconnect(page, site) {
  site.intercept = (request) => request.socket.destroy();
  await page.context().setOffline(true);
}

async function saveTrip(page, site) {
  await page.goto(`${site.url}#/place/${ROME}/plan`);
  await button(page, "Save on this device").click();
  await page.getByText("Saved, and ready offline.").waitFor();
  await stored(page);
  return idsOf(page, "data-sight");
}

const lookForUpdate = (page) => page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

test("after one visit it works offline, and says what was never fetched", async (t) => {
  const [site, page] = [await serve(), await openPage(t, STORING)];
  await page.goto(`${site.url}#/place/${ROME}`);
  const sights = await idsOf(page, "data-sight");
  await stored(page);
  await eventually(() => page.evaluate(async (id) => (await (await caches.open((await caches.keys())[0])).keys()).some(({ url }) => url.includes(id)), ROME));
  await disconnect(page, site);

  await page.reload();
  assert.deepEqual(await idsOf(page, "data-sight"), sights);
  await page.getByRole("link", { name: "Day plan" }).click();
  await page.locator("div.map-pin").first().waitFor();
  await Promise.all([page.waitForEvent("download"), button(page, "Route (GPX)").click()]);
  await page.getByRole("link", { name: "Discover" }).click();
  await button(page, /^More like this/).first().click();
  await page.getByText("Your favourite so far").waitFor();

  await page.goto(`${site.url}#/place/${PARIS}`);
  await page.getByText(/not been saved to your device|download failed/).waitFor();
  assert.match(await page.locator(".nights").innerText(), /\d nights/);
});

test("a damaged guide does not stay in the offline copy", async (t) => {
  const [site, page] = [await serve(), await openPage(t, STORING)];
  await page.goto(site.url);
  await stored(page);
  site.intercept = ({ url }, response) => url.endsWith(".sojourn") && response.end("<p>Sign in to the hotel's network");
  await page.goto(`${site.url}#/place/${ROME}`);
  await button(page, "Try again").waitFor();
  site.intercept = () => false;
  await button(page, "Try again").click();
  assert.ok((await idsOf(page, "data-sight")).length > 5);
});

test("everything can be kept, at a size that is shown first", async (t) => {
  const [site, page] = [await serve(), await openPage(t, STORING)];
  await page.goto(`${site.url}#/trips`);
  await button(page, /^Keep everything offline \(\d+(\.\d)?\sMB\)/).click();
  await page.getByText(/All [\d,]+ destinations are on this device/).waitFor({ timeout: 180_000 });
  await disconnect(page, site);
  await page.goto(`${site.url}#/place/${PARIS}`);
  await page.reload();
  assert.ok((await idsOf(page, "data-sight")).length > 5);
});

test("a new release is offered, never forced, and keeps a saved trip ready offline", async (t) => {
  const [site, page] = [await serve(), await openPage(t, STORING)];
  const stops = await saveTrip(page, site);
  site.folders = { [SUBPATH]: NEXT };
  await page.reload();
  await lookForUpdate(page);
  await page.getByText("A new version of Sojourn is ready").waitFor();
  assert.match(await running(page), new RegExp(RELEASE));
  assert.deepEqual(await idsOf(page, "data-sight"), stops);

  await disconnect(page, site);
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  assert.match(await running(page), /next/);
  await page.getByRole("link", { name: "My trips" }).click();
  await button(page, /Rome.*Ready offline/).click();
  assert.deepEqual(await idsOf(page, "data-sight"), stops);
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(loaded.filter((url) => url.includes(RELEASE)), []);
  await page.reload();
  await eventually(() => cacheNames(page), (names) => assert.equal(names.length, 1));
});

test("an interrupted update leaves the release in use whole", async (t) => {
  const [site, page] = [await serve(), await openPage(t, STORING)];
  const stops = await saveTrip(page, site);
  site.folders = { [SUBPATH]: NEXT };
  site.intercept = ({ url, socket }) => url.endsWith("next/app_bg.wasm") && socket.destroy();
  await lookForUpdate(page);
  await eventually(() => site.requests.some((url) => url.endsWith("next/app_bg.wasm")));
  await eventually(() => page.evaluate(async () => (await navigator.serviceWorker.ready).installing === null));
  await disconnect(page, site);
  await page.reload();
  assert.deepEqual(await idsOf(page, "data-sight"), stops);
  assert.match(await running(page), new RegExp(RELEASE));
  assert.equal(await button(page, "Update").count(), 0);
});

test("two copies under one origin keep their own files and trips", async (t) => {
  const [site, page] = [await serve({ "/a/b/": NEXT, "/a/": DIST }), await openPage(t, STORING)];
  const stops = await saveTrip(page, { url: `${site.origin}/a/` });
  const trip = page.url();
  await page.goto(`${site.origin}/a/b/#/trips`);
  await page.getByText("No saved trips yet").waitFor();
  await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL.includes("/b/")));
  await page.reload();
  await disconnect(page, site);
  await page.reload();
  assert.match(await running(page), /next/);
  await page.goto(trip);
  assert.deepEqual(await idsOf(page, "data-sight"), stops);
});

test("where storage is denied the app works, and saving says that it cannot", async (t) => {
  const [site, page] = [await serve(), await openPage(t)];
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["localStorage", "caches"]) Object.defineProperty(window, name, { get: deny });
  });
  await page.goto(`${site.url}#/place/${ROME}/plan`);
  await button(page, "Save on this device").click();
  await page.getByText("storage is full or switched off").waitFor();
  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "°F").click();
  await page.getByText("it lasts for this visit").waitFor();
});

test("where there is no room, a trip is saved but not called ready", async (t) => {
  const [site, page] = [await serve(), await openPage(t, STORING)];
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: site.origin, quotaSize: 100_000 });
  await page.goto(`${site.url}#/place/${ROME}/plan`);
  await button(page, "Save on this device").click();
  await page.getByText("Saved, but not ready offline").waitFor();
});
