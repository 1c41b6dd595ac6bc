// What the browser tests share: the built site under a subpath, a browser, and checks that hold
// on every page.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { sendFile } from "../../src/site/server.js";

/** How long a test waits for the page. It is generous, as no test is about speed. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 30_000);

export const DIST = path.resolve(import.meta.dirname, "../../dist");
export const SUBPATH = "/some/sub-path/";
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const DESKTOP = { viewport: { width: 1280, height: 900 } };
export const [ROME, FLORENCE, PARIS, LISBON] = [3169070, 3176959, 2988507, 2267057];

/** The first of these programs on the PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

export function launchChromium(options = {}) {
  const executablePath = process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
  return chromium.launch({ executablePath, ...options });
}

/**
 * Serves folders by their URL prefix. `intercept(request, response)` may answer first and return
 * true. Both can be changed while it runs, and `requests` lists the paths asked for.
 */
export async function serve(folders = { [SUBPATH]: DIST }, intercept = () => false) {
  const site = { folders, intercept, requests: [] };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, site.origin);
    site.requests.push(pathname);
    if (site.intercept(request, response)) return;
    const prefix = Object.keys(site.folders).find((prefix) => pathname.startsWith(prefix));
    if (prefix) sendFile(site.folders[prefix], pathname.slice(prefix.length), request, response);
    else response.writeHead(404).end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  site.origin = `http://127.0.0.1:${server.address().port}`;
  site.url = site.origin + SUBPATH;
  return site;
}

let browser;

/** Call once in each test file. */
export function closeBrowserAfterwards() {
  after(async () => (await browser)?.close());
}

/**
 * A page in a fresh profile. The test fails on a script error, a missing message, a breach of the
 * content security policy, or a request that leaves this machine and that the test has not mocked.
 */
export async function openPage(test, options = {}) {
  browser ??= launchChromium();
  const context = await (await browser).newContext({ locale: "en-IE", serviceWorkers: "block", ...DESKTOP, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  await context.route(
    ({ protocol, hostname }) => protocol.startsWith("http") && !["127.0.0.1", "localhost"].includes(hostname),
    (route) => {
      faults.push(`request to ${route.request().url()}`);
      return route.abort();
    },
  );
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    if (message.type() === "error" && !message.text().startsWith("Failed to load resource")) faults.push(message.text());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context.newPage();
}

/** Polls until `read` gives something that `check` accepts without throwing. */
export async function eventually(read, check = assert.ok) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      const value = await read();
      check(value);
      return value;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

/** The values of an attribute, once some element has it. */
export async function idsOf(page, attribute) {
  const elements = page.locator(`[${attribute}]`);
  await elements.first().waitFor();
  return elements.evaluateAll((all, name) => all.map((element) => element.getAttribute(name)), attribute);
}

/** No WCAG 2.2 AA violation that axe can find, and nothing that scrolls the page sideways. */
export async function assertAccessible(page, name) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const { violations } = await window.axe.run({ runOnly, preload: false, iframes: false });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`);
  });
  assert.deepEqual(violations, [], name);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  assert.equal(overflow, 0, `${name} is wider than the screen`);
}
