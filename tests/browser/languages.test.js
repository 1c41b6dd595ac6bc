import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, closeBrowserAfterwards, openPage, ROME, serve } from "./harness.js";

closeBrowserAfterwards();
const site = await serve();
const TRANSLATIONS = ["de", "fr", "it", "es"];
const catalogue = (folder, language) => JSON.parse(readFileSync(`public/${folder}/${language}.json`, "utf8"));
const forms = (message) => (typeof message === "string" ? [message] : Object.values(message));
const placeholders = (message) => [...new Set(forms(message).join().match(/\{[^}]*\}/g))].sort();

for (const folder of ["i18n", "i18n/studio"]) {
  test(`every language has each message of ${folder}, with its placeholders and plurals`, () => {
    const english = catalogue(folder, "en");
    for (const language of TRANSLATIONS) {
      const messages = catalogue(folder, language);
      assert.deepEqual(Object.keys(messages), Object.keys(english), language);
      for (const [key, message] of Object.entries(messages)) {
        assert.deepEqual(placeholders(message), placeholders(english[key]), `${language} ${key}`);
        if (typeof message === "object") assert.ok(message.other, `${language} ${key}`);
      }
    }
  });
}

test("the browser's locale sets the language and units, and loads that language alone", async (t) => {
  const own = await serve();
  const page = await openPage(t, { locale: "it-IT" });
  await page.goto(`${own.url}#/place/${ROME}`);
  await page.getByText(/^Italia ·/).waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "it");
  assert.match(await page.locator(".nights").innerText(), /^\d notti$/);
  assert.deepEqual(own.requests.filter((path) => path.includes("i18n")).map((path) => path.slice(-7)), ["it.json"]);
});

test("an American gets Fahrenheit and miles, and can change them for good", async (t) => {
  const page = await openPage(t, { locale: "en-US" });
  await page.goto(`${site.url}#/place/${ROME}`);
  assert.match(await page.locator("#climate").innerText(), /°F[^]*\d\s(mi|ft) away/);
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByRole("button", { name: "°C" }).click();
  await page.getByRole("button", { name: "Deutsch" }).click();
  await page.locator("html[lang=de]").waitFor();
  await page.goBack();
  await page.reload();
  assert.match(await page.locator("#climate").innerText(), /°C/);
  assert.match(await page.locator(".nights").innerText(), /Nächte/);
});

for (const language of TRANSLATIONS) {
  test(`the screens fit 320 pixels in ${language}`, async (t) => {
    const page = await openPage(t, { locale: language, viewport: { width: 320, height: 640 } });
    await page.goto(site.url);
    await page.locator(".pick").first().click();
    await page.locator(".favourite").waitFor();
    await assertAccessible(page, "the conversation");
    for (const tab of ["overview", "plan"]) {
      await page.goto(`${site.url}#/place/${ROME}/${tab}`);
      await page.locator(tab === "plan" ? ".stop" : ".sight").first().waitFor();
      await assertAccessible(page, tab);
    }
  });
}

test("while the wasm loads, the page says what it is for in the traveller's language", async (t) => {
  const page = await openPage(t, { locale: "it-IT" });
  await page.route("**/start_bg.wasm", () => {});
  await page.goto(site.url, { waitUntil: "commit" });
  await page.locator("html[lang=it]").waitFor();
  assert.deepEqual(await page.locator("#splash .lead:visible").allInnerTexts(), [catalogue("i18n", "it")["splash.lead"]]);
});
