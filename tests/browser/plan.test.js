import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { closeBrowserAfterwards, eventually, openPage, PHONE, ROME, serve } from "./harness.js";

closeBrowserAfterwards();
const site = await serve();
const AWKWARD = "Tom & Jerry's <b>, 寿司";
const button = (page, name) => page.getByRole("button", { name });
const day = (page, number) => page.locator(".day").nth(number - 1);
const stops = async (page, number) => (await day(page, number).locator(".stop h4").allInnerTexts()).map((name) => name.trim());
const becomes = (read, expected) => eventually(read, (value) => assert.deepEqual(value, expected));

async function openPlan(t, options, url = site.url) {
  const page = await openPage(t, options);
  await page.goto(`${url}#/place/${ROME}/plan`);
  await page.getByLabel("First day", { exact: true }).fill("2027-10-30");
  await page.getByLabel("Days", { exact: true }).selectOption("3 days");
  await becomes(() => page.locator(".day").count(), 3);
  return page;
}

async function addOwnPlace(page) {
  await button(page, "Add: Day 2").click();
  await page.getByLabel("Its name").fill(AWKWARD);
  await page.getByLabel("Where it is").selectOption({ index: 3 });
  await page.getByLabel("Booked for (optional)").fill("19:30");
  await button(page, "Add to this day").click();
  await day(page, 2).getByText("19:30–20:00").waitFor();
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await file.path(), "utf8");
}

test("edits touch only their day, can be undone, and travel in the link", async (t) => {
  const page = await openPlan(t, PHONE);
  const [[first, second, ...others], dayThree] = [await stops(page, 1), await stops(page, 3)];
  await button(page, `Change: ${first}`).click();
  await button(page, "Later").press("Enter");
  await becomes(() => stops(page, 1), [second, first, ...others]);
  await becomes(() => page.evaluate(() => document.activeElement.dataset.focus), `plan.later ${first}`);

  await day(page, 1).getByRole("button", { name: "Remove" }).click();
  await becomes(() => stops(page, 1), [second, ...others]);
  await button(page, "Undo").click();
  await becomes(() => stops(page, 1), [second, first, ...others]);

  await addOwnPlace(page);
  await button(page, "Rainy: Day 2").click();
  await page.locator('[aria-pressed="true"]', { hasText: "Rainy" }).waitFor();
  assert.ok((await stops(page, 2)).includes(AWKWARD));
  assert.deepEqual(await stops(page, 1), [second, first, ...others]);
  assert.deepEqual(await stops(page, 3), dayThree);

  const friend = await openPage(t, { timezoneId: "America/Los_Angeles" });
  await friend.goto(page.url());
  const timetable = (of) => of.locator(".stop .time, .stop h4, .leg").allInnerTexts();
  await becomes(() => timetable(friend), await timetable(page));
});

test("a hotel is set by a tap on the map, and each day starts from it", async (t) => {
  const page = await openPlan(t);
  const start = () => day(page, 1).locator(".leg a").first().getAttribute("href");
  const before = await start();
  await page.getByText("Arrival, departure and hotel").click();
  await button(page, "Tap the map").click();
  await page.locator(".leaflet-container").click({ position: { x: 80, y: 200 } });
  await page.locator(".map-pin.here").waitFor();
  assert.notEqual(new URL(await start()).searchParams.get("origin"), new URL(before).searchParams.get("origin"));
});

test("the exports hold the plan on screen, with names as text", async (t) => {
  const page = await openPlan(t);
  await addOwnPlace(page);
  const planned = (await Promise.all([1, 2, 3].map((number) => stops(page, number)))).flat();
  const names = await page.evaluate(
    (gpx) => [...new DOMParser().parseFromString(gpx, "text/xml").querySelectorAll("rtept > name")].map((name) => name.textContent),
    await download(page, "Route (GPX)"),
  );
  assert.deepEqual(names.filter((name) => planned.includes(name)), planned);
  const calendar = (await download(page, "Calendar (ICS)")).replaceAll("\r\n ", "");
  assert.match(calendar, /DTSTART;TZID=Europe\/Rome:20271031T193000/);
  assert.ok(calendar.includes(`SUMMARY:${AWKWARD.replace(",", "\\,")}`));
});

test("the print view is the days alone", async (t) => {
  const page = await openPlan(t);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.getByRole("button").count(), 0);
  assert.ok(await day(page, 3).isVisible());
});

test("street tiles load on one tap, from the configured provider, with its credit", async (t) => {
  const tiles = { url: "/tiles/{z}/{x}/{y}.png", maxZoom: 19, credit: "© Mock <maps>", creditUrl: "https://example.org/" };
  const mocked = await serve(undefined, ({ url }, response) => url.endsWith("config.json") && response.end(JSON.stringify({ tiles })));
  const fetched = () => mocked.requests.filter((path) => path.startsWith("/tiles/")).length;
  const page = await openPlan(t, {}, mocked.url);
  await page.locator(".leaflet-control-scale").waitFor();
  assert.equal(fetched(), 0);
  await button(page, "Street map").click();
  await page.getByRole("link", { name: tiles.credit }).waitFor();
  await eventually(fetched);
});

test("a saved trip goes to another device in a file, and a wrong file changes nothing", async (t) => {
  const page = await openPlan(t);
  const planned = await stops(page, 1);
  const link = new URL(page.url()).hash;
  await page.getByLabel("Name of the trip").fill(AWKWARD);
  await button(page, "Save on this device").click();
  await page.getByRole("link", { name: "My trips" }).click();
  const file = await download(page, "Export to a file");

  const other = await openPage(t);
  await other.goto(`${site.url}#/trips`);
  const importing = (text) => other.getByLabel("Import from a file").setInputFiles({ name: "trips.json", mimeType: "application/json", buffer: Buffer.from(text) });
  assert.deepEqual(JSON.parse(file), { sojourn_trips: 1, trips: [{ name: AWKWARD, link }] });
  await importing(file);
  await other.getByText("1 trip added").waitFor();
  await importing(file.replace("#/", "javascript:#/"));
  await other.getByText("Nothing was changed").waitFor();
  await button(other, `Delete: ${AWKWARD}`).click();
  await button(other, /^Bring back/).click();
  await other.locator(".saved .result", { hasText: AWKWARD }).click();
  await becomes(() => stops(other, 1), planned);
});

test("on a phone an edit that comes before the days are listed again changes the new plan", async (t) => {
  const page = await openPlan(t, PHONE);
  await page.evaluate(() => {
    const days = document.querySelector("select[aria-label=Days]");
    days.selectedIndex = 1;
    days.dispatchEvent(new Event("change"));
    document.querySelector(".day .option:has(.icon-wet)").click();
  });
  await becomes(() => page.locator(".day").count(), 2);
  assert.equal(await button(page, "Rainy: Day 1").getAttribute("aria-pressed"), "true");
});
