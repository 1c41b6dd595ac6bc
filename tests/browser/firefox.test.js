// Playwright drives only its own build of Firefox, so the one that people have is driven by Puppeteer.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { eventually, findProgram, serve } from "./harness.js";

const executablePath = process.env.FIREFOX ?? findProgram("firefox", "firefox-esr");
const skip = !executablePath && !process.env.CI && "Firefox is not installed";

test("the main path works in Firefox", { skip }, async (t) => {
  const site = await serve();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const texts = (selector) => page.$$eval(selector, (elements) => elements.map((element) => element.textContent));
  const click = (selector) => page.locator(selector).click();

  await page.goto(site.url);
  await eventually(() => texts("[data-destination] h3"), (names) => assert.equal(names.length, 6));
  await click(".pick");
  await click(".wish:has(.hint)");
  await page.waitForSelector(".chip");

  await page.type("[type=search]", "Firenze");
  await click(".results .result");
  await page.waitForSelector("#climate canvas");
  assert.deepEqual(await texts("h1"), ["Florence"]);
  assert.match((await texts(".nights"))[0], /^\d nights$/);
  const sights = await texts("[data-sight] h3");
  await click(".option:has(.icon-night)");
  const atNight = await eventually(() => texts("[data-sight] h3"), (now) => assert.notDeepEqual(now, sights));
  await page.reload();
  await eventually(() => texts("[data-sight] h3"), (now) => assert.deepEqual(now, atNight));

  await click(".tab:has(.icon-plan)");
  await page.waitForSelector("div.map-pin");
  assert.ok((await texts(".stop")).length > 5);
  assert.deepEqual(errors, []);
});
