import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { assertAccessible, closeBrowserAfterwards, eventually, idsOf, openPage, PHONE, serve } from "./harness.js";
import {
  addFiles, download, goTo, listRows, nameTown, photoRows, press, scanRows, scratchFolder, SIGHTS, startTown, writeTable, ZONE,
} from "./studio-board.js";

const SOJOURN = process.env.SOJOURN ?? "target/debug/sojourn";
const PICTURE = path.resolve(import.meta.dirname, "../../public/icons/icon-512.png");
const PACK_BUTTON = "Download the guide’s file";

closeBrowserAfterwards();
const site = await serve();

const list = (t) => writeTable(t, "sights.csv", listRows());
const sees = (page, text) => page.getByText(text).first().waitFor();
const figure = (page, label) => page.locator(".figures > div", { has: page.getByText(label, { exact: true }) }).locator("dd");
const showsFigure = (page, label, value) => eventually(() => figure(page, label).innerText(), (text) => assert.equal(text, value));
const showsSights = (page, ids) => eventually(() => idsOf(page, "data-sight"), (shown) => assert.deepEqual(shown.sort(), ids));

async function publish(t, page) {
  await goTo(page, "Publish");
  return download(t, page, PACK_BUTTON);
}

function ask(pack, query) {
  return JSON.parse(execFileSync(SOJOURN, ["ask", "--pack", pack], { input: JSON.stringify(query) }));
}

function assertSameAsCommand(t, pack, options) {
  const out = path.join(scratchFolder(t), "native.sojourn");
  execFileSync(SOJOURN, ["build", "--name", "Valdora", "--time-zone", ZONE, "--out", out, ...options]);
  assert.deepEqual(readFileSync(pack), readFileSync(out));
}

test("check-ins give the same bytes as sojourn build, and nothing is sent anywhere", async (t) => {
  const page = await openPage(t);
  const methods = new Set();
  page.context().on("request", (request) => methods.add(request.method()));
  const [sights, scans] = [list(t), writeTable(t, "scans.csv", scanRows(200), ";")];
  await startTown(page, site, "Valdora", sights, scans);
  await sees(page, "900 of 900 rows used");
  assertSameAsCommand(t, await publish(t, page), ["--visits", scans, "--locations", sights]);
  assert.deepEqual([...methods], ["GET"]);
});

test("a small town's photos get proposed values, and then the same bytes as sojourn build", async (t) => {
  const page = await openPage(t);
  const photos = writeTable(t, "photos.csv", photoRows(100));
  await startTown(page, site, "Valdora", photos);
  await goTo(page, "Results");
  await sees(page, "A radius of 30 m and 50 photos would find 7 clusters.");
  await press(page, "Use these values");
  await sees(page, "7 places found");
  await eventually(() => page.locator(".map-pin.cluster").count(), (pins) => assert.equal(pins, 7));
  await page.getByRole("img", { name: "How many clusters other values would find" }).waitFor();
  await assertAccessible(page, "the clusters");
  assertSameAsCommand(t, await publish(t, page), ["--photos", photos, "--min-points", "50"]);
});

test("a city card's unmatched scans are shown and matched, and its guide is evaluated", async (t) => {
  const page = await openPage(t);
  const scans = scanRows(200, ({ name }) => (name === "Duomo" ? "Gate 7" : name));
  await startTown(page, site, "Valdora", list(t), writeTable(t, "scans.csv", scans));
  await sees(page, "The place is not among your sights");
  await goTo(page, "Results");
  await press(page, "Choose a sight: Gate 7");
  await page.getByLabel("“Gate 7” is").selectOption("Duomo");
  await assertAccessible(page, "unmatched scans");
  await page.getByRole("button", { name: "Match", exact: true }).click();
  await showsFigure(page, "Visits", "900");
  await press(page, "Test the guide");
  await sees(page, "Tested on 200 visitors.");
  await goTo(page, "Sights");
  assert.match(await page.locator("[data-sight=t7]").innerText(), /Visitors unknown/);
});

test("a faulty file is explained, and put right without leaving the page", async (t) => {
  const page = await openPage(t);
  const rows = [["card", "spalte b", "time"], ["a", "Duomo", "01/02/2024 10:00"], ["b", "Duomo", "03/02/2024 11:00"]];
  await startTown(page, site, "Valdora", list(t), writeTable(t, "scans.csv", rows));
  const card = page.locator(".file", { hasText: "scans.csv" });
  await card.getByLabel("This file holds").selectOption("Check-ins");
  await sees(page, "Row 1: No column was found for “Sight’s id or name”");
  await card.getByLabel("Sight’s id or name").first().selectOption("spalte b");
  await sees(page, "Row 2, column “time”: “01/02/2024 10:00” could have the day or the month first.");
  await assertAccessible(page, "a refused file");
  await card.getByLabel("Order of dates").selectOption("Day first (31/12)");
  await sees(page, "2 of 2 rows used");

  const [header, ...sights] = listRows();
  const swapped = sights.map(([id, name, lat, lon]) => [id, name, lon + 100, lat]);
  await addFiles(page, writeTable(t, "swapped.csv", [header, ...swapped]));
  await sees(page, "swapped.csv has taken the place of sights.csv");
  await press(page, "Swap them");
  await sees(page, "8 of 8 rows used");
});

test("a bare list is placed from the catalogue, by a map link and by a tap", async (t) => {
  const page = await openPage(t, { timezoneId: "Asia/Tokyo" });
  const names = [["Name"], ["Colosseum"], ["Nonna's Kitchen"], ["Secret Terrace"]];
  await page.goto(`${site.url}studio.html`);
  await page.getByLabel("Name of the town or region").fill("Rome");
  await addFiles(page, writeTable(t, "list.csv", names));
  await sees(page, "The time zone is set to Asia/Tokyo");
  await press(page, "Use Europe/Rome");
  await page.getByRole("link", { name: "Go to Sights" }).click();
  await sees(page, "Placed at the catalogue’s “Colosseum”");
  await press(page, "Place them");
  await page.getByRole("heading", { name: "Where is Nonna's Kitchen?" }).waitFor();
  await page.getByLabel("Map link or coordinates").fill("https://maps.app.goo.gl/abc");
  await page.keyboard.press("Enter");
  await sees(page, "A short link holds none");
  await assertAccessible(page, "placing a sight");
  await page.getByLabel("Map link or coordinates").fill("https://www.google.com/maps/@41.8902,12.4722,17z");
  await press(page, "It is here");
  await page.getByRole("heading", { name: "Where is Secret Terrace?" }).waitFor();
  await page.locator(".map.leaflet-container").click({ position: { x: 120, y: 20 } });
  await press(page, "It is here");

  const { sights } = ask(await publish(t, page), { ask: "sights" });
  const { lat, lon } = sights.find(({ name }) => name === "Nonna's Kitchen");
  assert.deepEqual([sights.length, lat, lon], [3, 41.8902, 12.4722]);
});

async function editTown(page) {
  await goTo(page, "Sights");
  await press(page, "Town Museum");
  await page.getByLabel("Name", { exact: true }).fill("Museum <of> Salt & Silk");
  await press(page, "Must-see");
  await page.getByLabel("Step-free access").selectOption("Yes");
  await page.getByLabel("Description (English)").fill("Three floors of salt.");
  await press(page, "Italiano");
  await page.getByLabel("Description (Italiano)").fill("Tre piani di sale.");
  await page.getByLabel("Website").fill("javascript:alert(1)");
  await page.keyboard.press("Enter");
  await sees(page, "Give a full web address");
  await page.getByLabel("Website").fill("https://museum.example/");
  await page.getByLabel("Choose a picture").setInputFiles(PICTURE);
  await page.getByRole("img", { name: "The sight’s picture" }).waitFor();
  await press(page, "Add opening hours");
  await page.getByLabel("Opens").fill("15:00");
  await page.getByRole("button", { name: "Mon", exact: true }).click();
  await assertAccessible(page, "the editor");
  await press(page, "Done");
  await eventually(() => page.evaluate(() => document.activeElement.dataset.sight === "t1"));

  await press(page, "Clock Tower");
  await page.getByLabel("It is part of").selectOption({ index: 1 });
  await press(page, "Merge");
  await press(page, "Opera House");
  await press(page, "Hide this sight");
  await press(page, "Add a sight");
  await page.getByLabel("Name", { exact: true }).fill("River Park");
  await page.getByLabel("Map link or coordinates").fill("44.401, 10.201");
  await press(page, "Add this sight");
  await press(page, "Done");
}

const EDITED = ["added-1", "t0", "t1", "t2", "t3", "t5", "t6"];

test("edits reach the planner, and outlast a reload, a reopening and fresh data", async (t) => {
  const page = await openPage(t);
  await startTown(page, site, "Valdora", list(t), writeTable(t, "scans.csv", scanRows(60)));
  await editTown(page);
  await showsSights(page, EDITED);
  const pack = await publish(t, page);
  const { days } = ask(pack, { ask: "plan", start: "2027-05-10", days: 2 });
  const museum = days.map(({ stops }) => stops.find(({ id }) => id === "t1"));
  assert.equal(museum[0], undefined, "it is closed on Mondays");
  assert.ok(museum[1].arrive >= "15:00" && museum[1].leave <= "18:00");

  await page.reload();
  assert.deepEqual(readFileSync(await download(t, page, PACK_BUTTON)), readFileSync(pack));

  const colleague = await openPage(t);
  await colleague.goto(`${site.url}studio.html`);
  await colleague.getByLabel("Open a guide’s file").setInputFiles(pack);
  await sees(colleague, "valdora.sojourn is open.");
  await addFiles(colleague, writeTable(t, "next-year.csv", scanRows(90)));
  await goTo(colleague, "Results");
  await showsFigure(colleague, "Visitors", "90");
  await goTo(colleague, "Sights");
  await showsSights(colleague, EDITED);
  await press(colleague, "Museum <of> Salt & Silk");
  assert.equal(await colleague.getByLabel("Description (English)").inputValue(), "Three floors of salt.");
  await colleague.getByRole("img", { name: "The sight’s picture" }).waitFor();
});

test("a bundled destination is a start, and an edit can be undone by keyboard", async (t) => {
  const page = await openPage(t);
  await page.goto(`${site.url}studio.html`);
  await page.getByLabel("Name of the town or region").fill("lisboa");
  await press(page, "Start from Lisbon, Portugal");
  await eventually(() => page.getByLabel("Its time zone").inputValue(), (zone) => assert.equal(zone, "Europe/Lisbon"));
  await goTo(page, "Sights");
  const before = await idsOf(page, "data-sight");
  await page.locator("[data-sight] button").first().press("Enter");
  await eventually(() => page.evaluate(() => document.activeElement.id === "panel"));
  await page.getByRole("button", { name: "Hide this sight" }).press("Enter");
  await eventually(() => idsOf(page, "data-sight"), (ids) => assert.equal(ids[0], before[1]));
  await page.getByRole("button", { name: "Undo" }).press("Enter");
  await eventually(() => idsOf(page, "data-sight"), (ids) => assert.deepEqual(ids, before));
});

test("cities that share cards are built together", async (t) => {
  const page = await openPage(t);
  const [sights, scans] = [list(t), writeTable(t, "scans.csv", scanRows(100))];
  await startTown(page, site, "Valdora", sights, scans);
  await goTo(page, "Place");
  await page.getByText("Several cities").click();
  await press(page, "Add a city");
  await page.getByRole("button", { name: "New city" }).waitFor();
  await nameTown(page, "Montora");
  await addFiles(page, sights, scans);
  await goTo(page, "Results");
  await press(page, "Test the guide");
  await page.getByRole("heading", { name: "From another city" }).first().waitFor();
  await goTo(page, "Publish");
  await sees(page, '[sojourn_guide guide="montora"]');
});

test("a file dropped anywhere is taken in, and a damaged guide is refused", async (t) => {
  const page = await openPage(t);
  await page.goto(`${site.url}studio.html`);
  await nameTown(page, "Valdora");
  const drop = (name, text) =>
    page.evaluate(([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, [name, text]);
  await drop("sights.csv", listRows().join("\n"));
  await sees(page, "8 of 8 rows used");
  await drop("town.sojourn", "SOJOURNg\x01 cut short");
  await sees(page, "This file is damaged");
  await goTo(page, "Sights");
  await showsSights(page, SIGHTS.map(({ id }) => id));
});

test("work can be cancelled and taken up again", async (t) => {
  // The worker waits for the catalogue, which this server holds back at first.
  let isHeld = false;
  const slow = await serve(undefined, (request) => isHeld && request.url.endsWith("/catalogue.bin"));
  const page = await openPage(t);
  await page.goto(`${slow.url}studio.html`, { waitUntil: "networkidle" });
  await nameTown(page, "Valdora");
  isHeld = true;
  await goTo(page, "Files");
  await page.getByLabel("Choose files").setInputFiles(list(t));
  await press(page, "Cancel");
  await sees(page, "You stopped the work.");
  isHeld = false;
  await addFiles(page, list(t));
  await sees(page, "8 of 8 rows used");
});

test("a second tab waits, and deleting the work leaves no file behind", async (t) => {
  const page = await openPage(t);
  const storedFiles = (tab) =>
    tab.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const [{ name }] = await indexedDB.databases();
      return done((await done(indexedDB.open(name))).transaction("attachments").objectStore("attachments").count());
    });
  await startTown(page, site, "Valdora", list(t));
  await eventually(() => storedFiles(page), (count) => assert.equal(count, 1));
  const second = await page.context().newPage();
  await second.goto(`${site.url}studio.html`);
  await sees(second, "The Studio is open in another tab.");
  await page.close();
  assert.equal(await second.getByLabel("Name of the town or region").inputValue(), "Valdora");
  second.once("dialog", (dialog) => dialog.accept());
  await press(second, "Delete all and start again");
  await eventually(() => storedFiles(second), (count) => assert.equal(count, 0));
});

test("where storage is denied the Studio says so, and still builds", async (t) => {
  const page = await openPage(t);
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await startTown(page, site, "Valdora", list(t));
  await sees(page, "This browser will not keep your work");
  assert.equal(ask(await publish(t, page), { ask: "sights" }).sights.length, SIGHTS.length);
});

test("the exported site and the snippet each show the guide from another origin", async (t) => {
  const page = await openPage(t);
  await startTown(page, site, 'Val "d\'Ora" <&>', list(t));
  const pack = await publish(t, page);
  await page.getByLabel("The file’s address on your website").fill(`/files/${path.basename(pack)}`);
  await sees(page, 'pack="/files/');
  const snippet = await page.locator("#snippet code").innerText();
  const folder = scratchFolder(t);
  execFileSync("unzip", ["-q", await download(t, page, "Download the site"), "-d", folder]);
  const board = await serve({ "/files/": path.dirname(pack), "/web/": folder }, (request, response) => {
    return request.url === "/" && response.writeHead(200, { "Content-Type": "text/html" }).end(snippet);
  });

  const visitor = await openPage(t);
  const showsGuide = async (url) => {
    await visitor.goto(url);
    const guide = visitor.frameLocator("sojourn-guide iframe");
    await guide.getByRole("heading", { level: 1, name: 'Val "d\'Ora" <&>' }).waitFor();
    await guide.locator("[data-sight=t0]").waitFor();
  };
  await showsGuide(board.origin);
  site.requests.length = 0;
  await showsGuide(`${board.origin}/web/${path.basename(pack, ".sojourn")}/`);
  const exported = visitor.frameLocator("sojourn-guide iframe");
  await exported.getByRole("link", { name: "Day plan" }).click();
  await Promise.all([visitor.waitForEvent("download"), exported.getByRole("button", { name: "Calendar (ICS)" }).click()]);
  assert.deepEqual(site.requests, []);
});

for (const [name, options] of [["a small phone", { ...PHONE, viewport: { width: 320, height: 640 } }], ["a dark desktop", { colorScheme: "dark" }]]) {
  test(`every step is accessible on ${name}`, async (t) => {
    const page = await openPage(t, options);
    await startTown(page, site, "Valdora", list(t), writeTable(t, "photos.csv", photoRows(200)));
    const landmarks = { Place: "#new", Files: ".file .icon-check", Results: ".chart", Sights: "[data-sight]", Publish: "#snippet" };
    for (const [step, landmark] of Object.entries(landmarks)) {
      await goTo(page, step);
      await page.locator(landmark).first().waitFor();
      await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
      await assertAccessible(page, step);
    }
    await page.locator("sojourn-guide").scrollIntoViewIfNeeded();
    await page.frameLocator("sojourn-guide iframe").locator("[data-sight=t0]").waitFor();
  });
}
