// A tourism board for the Studio's tests: an invented town's files, and what its staff do.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export const ZONE = "Europe/Rome";
/** In the Apennines, with no destination of the catalogue's in its streets. */
export const SIGHTS = ["Old Castle", "Town Museum", "Duomo", "Rose Garden", "Clock Tower", "Salt Market", "Mill Bridge", "Opera House"].map(
  (name, at) => ({ id: `t${at}`, name, lat: 44.4 + 0.002 * at, lon: 10.2 + 0.003 * (at % 3) }),
);

/** A folder that goes when the test ends. */
export function scratchFolder(test) {
  const folder = mkdtempSync(path.join(tmpdir(), "sojourn-studio-"));
  test.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeTable(test, name, rows, separator = ",") {
  const file = path.join(scratchFolder(test), name);
  writeFileSync(file, rows.map((row) => row.join(separator)).join("\n"));
  return file;
}

export const listRows = () => [["id", "name", "latitude", "longitude"], ...SIGHTS.map(Object.values)];

/** Each tourist walks on from another sight. Nobody goes to the last. */
function* stops(tourists) {
  for (let tourist = 0; tourist < tourists; tourist++) {
    for (let stop = 0; stop < 4 + (tourist % 2); stop++) {
      const time = new Date(Date.UTC(2024, 3, 1 + (tourist % 150), 9 + 2 * stop)).toISOString().slice(0, 19);
      yield { user: `u${tourist}`, sight: SIGHTS[(tourist + stop) % (SIGHTS.length - 1)], time };
    }
  }
}

/** `called` gives what the scanner calls a sight. */
export function scanRows(tourists, called = (sight) => sight.name) {
  return [["card", "location", "time"], ...Array.from(stops(tourists), ({ user, sight, time }) => [user, called(sight), time])];
}

export function photoRows(tourists) {
  const photos = Array.from(stops(tourists), ({ user, sight, time }, at) => {
    const [lat, lon] = [sight.lat + (at % 11) * 1e-5, sight.lon + (at % 13) * 1e-5];
    return [user, at, time, lat.toFixed(5), lon.toFixed(5)];
  });
  return [["owner", "id", "datetaken", "latitude", "longitude"], ...photos];
}

export const press = (page, name) => page.getByRole("button", { name }).first().click();

export async function goTo(page, step) {
  await page.getByRole("navigation", { name: "Steps" }).getByRole("link", { name: step }).click();
  await page.locator(".steps [aria-current]", { hasText: step }).waitFor();
}

export async function nameTown(page, name) {
  await page.getByLabel("Name of the town or region").fill(name);
  await page.getByLabel("Its time zone").selectOption(ZONE);
}

export async function addFiles(page, ...files) {
  await goTo(page, "Files");
  await page.getByLabel("Choose files").setInputFiles(files);
  await page.getByRole("heading", { name: path.basename(files.at(-1)) }).waitFor();
}

export async function startTown(page, site, name, ...files) {
  await page.goto(`${site.url}studio.html`);
  await nameTown(page, name);
  await addFiles(page, ...files);
}

/** Presses a button, and gives the path of the file that it saves. */
export async function download(test, page, button) {
  const [saved] = await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), press(page, button)]);
  const file = path.join(scratchFolder(test), saved.suggestedFilename());
  await saved.saveAs(file);
  return file;
}
