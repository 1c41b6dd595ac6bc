import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, closeBrowserAfterwards, DESKTOP, eventually, openPage, ROME, serve } from "./harness.js";

closeBrowserAfterwards();
const site = await serve();
const button = (page, name) => page.getByRole("button", { name }).first();
const link = (page, name) => page.getByRole("link", { name }).first();
/** Also what a desktop comes to at 400% zoom. */
const NARROW = { viewport: { width: 320, height: 640 } };

for (const [name, options] of [
  ["light, on a desktop", { ...DESKTOP, colorScheme: "light" }],
  ["dark, 320 pixels wide", { ...NARROW, colorScheme: "dark" }],
]) {
  test(`no screen has a violation: ${name}`, async (t) => {
    const page = await openPage(t, { ...options, reducedMotion: "reduce" });
    const check = async (screen, selector) => {
      await page.locator(selector).first().waitFor();
      await assertAccessible(page, screen);
    };
    await page.goto(site.url);
    await check("the first screen", ".card");
    await page.getByRole("searchbox").fill("Rom");
    await check("search", ".results li");
    await button(page, "Somewhere like it: Rome").click();
    await button(page, "Shortlist: Rome").click();
    await page.locator(".card").first().getByRole("button", { name: /^Shortlist/ }).click();
    await button(page, "Limits").click();
    await button(page, "The candidates on a map").click();
    await check("the conversation", ".map-land");
    await link(page, /^Shortlist/).click();
    await check("the comparison", "#holiday div.map-pin");

    await link(page, "Rome").click();
    await page.locator(".sight-name").first().click();
    await page.locator("#climate summary").click();
    await check("a place", ".details canvas");
    await link(page, "What next?").click();
    await check("what next", "div.map-pin");
    await link(page, "Day plan").click();
    await page.getByText("Arrival, departure and hotel").click();
    await button(page, /^Change:/).click();
    await button(page, "Add: Day 1").click();
    await button(page, "Save on this device").click();
    await check("the plan", "div.map-pin");

    for (const [screen, selector] of [["My trips", ".saved"], ["Settings", "#looks"], ["Data and privacy", "#sources"]]) {
      await link(page, screen).click();
      await check(screen, selector);
    }
    await page.goto(`${site.url}#/place/1?1.damaged`);
    await check("a damaged link", ".empty");
  });
}

test("the whole journey can be made by keyboard, and each change is announced", async (t) => {
  const page = await openPage(t);
  const focused = () => page.evaluate(() => document.activeElement.getAttribute("aria-label") ?? (document.activeElement.id || document.activeElement.textContent));
  const press = async (name) => {
    for (let tabs = 0; !name.test(await focused()); tabs++) {
      assert.ok(tabs < 150, `${name} cannot be reached`);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  const focusMovesTo = (expected) => eventually(focused, (now) => assert.match(now, expected));
  const announces = (text) => page.locator(".announcer").getByText(text).waitFor();

  await page.goto(site.url);
  await page.locator(".card").first().waitFor();
  await press(/^More like this/);
  await announces("6 suggestions");
  await focusMovesTo(/^talk$/);
  await press(/^Explore/);
  await focusMovesTo(/^main$/);

  await page.goto(`${site.url}#/place/${ROME}`);
  await page.locator("[data-sight]").first().waitFor();
  await press(/^Wet$/);
  await announces("ranked again");
  await press(/^Seen it/);
  await announces("Seen:");
  await focusMovesTo(/^Seen it/);
  await press(/^Day plan$/);
  await focusMovesTo(/^main$/);
  await press(/^Change:/);
  await press(/^Remove$/);
  await announces("has been removed");
  await focusMovesTo(/^days$/);
  await press(/^Undo$/);
  await announces("undone");
});
