import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { closeBrowserAfterwards, DIST, openPage, PHONE, serve, SUBPATH } from "./harness.js";

closeBrowserAfterwards();
const gzipped = (file) => gzipSync(readFileSync(path.join(DIST, file || "index.html"))).length;

test("the first visit is at most 400 kB gzipped up to the first cards", async (t) => {
  const [site, page] = [await serve(), await openPage(t, { ...PHONE, locale: "fr-FR" })];
  // What the app fetches later waits on timers, so stopping the clock leaves just the first screen's files.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt("2027-01-02");
  await page.goto(site.url);
  await page.locator("[data-destination]").first().waitFor();
  await page.waitForLoadState("networkidle");
  const files = [...new Set([...site.requests.map((url) => url.slice(SUBPATH.length)), "icons/icon.svg", "manifest.webmanifest"])];
  const total = files.reduce((sum, file) => sum + gzipped(file), 0);
  t.diagnostic(`${total} bytes: ${files.map((file) => `${path.basename(file)} ${gzipped(file)}`).join(", ")}`);
  assert.ok(total <= 400_000, `${total} bytes`);
});

test("embed.js is under 3 kB gzipped", () => {
  assert.ok(gzipped("embed.js") < 3000);
});
