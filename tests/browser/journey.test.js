import assert from "node:assert/strict";
import { test } from "node:test";
import { closeBrowserAfterwards, eventually, idsOf, openPage, PHONE, ROME, serve } from "./harness.js";

closeBrowserAfterwards();
const site = await serve();
const cards = (page) => idsOf(page, "data-destination");
const sights = (page) => idsOf(page, "data-sight");
const button = (page, name) => page.getByRole("button", { name });

/** Does something, and gives the list once it has changed. */
async function changed(read, action) {
  const before = await read();
  await action();
  return eventually(read, (now) => assert.notDeepEqual(now, before));
}

test("a traveller finds where to go, how long to stay and what to see", async (t) => {
  const page = await openPage(t, PHONE);
  await page.goto(site.url);
  await page.getByLabel("Month").selectOption("May");
  await page.getByRole("heading", { name: "Ideas for May" }).waitFor();
  const opening = await cards(page);
  assert.equal(new Set(opening).size, 6);

  await page.getByRole("searchbox").fill("roma");
  const likeRome = await changed(() => cards(page), () => button(page, "Somewhere like it: Rome").click());
  const cheaper = await changed(() => cards(page), () => button(page, /^cheaper likely|^cheaper little/).click());
  for (const id of cheaper) {
    assert.match(await page.locator(`[data-destination="${id}"] .trade-offs`).innerText(), /cheaper/i);
  }
  await button(page, /cheaper than Rome/).waitFor();
  const posters = () => page.locator(".card .poster:has(svg)").evaluateAll((all) => all.map(({ dataset }) => dataset.poster));
  await eventually(posters, (drawn) => assert.deepEqual(drawn, cheaper.map((id) => `${id} 5`)));

  await page.reload();
  assert.deepEqual(await cards(page), cheaper);
  assert.deepEqual(await changed(() => cards(page), () => page.goBack()), likeRome);
  await changed(() => cards(page), () => button(page, "Undo").click());
  await page.getByRole("heading", { name: "Ideas for May" }).waitFor();
  assert.deepEqual(await cards(page), opening);

  await page.getByRole("searchbox").fill("Rome");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Rome", level: 1 }).waitFor();
  assert.match(await page.locator(".nights").innerText(), /^[3-6] nights$/);
  const painted = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await eventually(() => page.locator("#climate canvas").evaluate(painted));
  assert.equal(await page.locator("#climate canvas").evaluate((canvas) => Math.round(canvas.width / canvas.clientWidth)), 2);

  await page.getByText(/Ranked from where and when/).waitFor();
  await changed(() => sights(page), () => button(page, "Evening").click());
  const [first] = await changed(() => sights(page), () => button(page, "Wet").click());
  const rest = await changed(() => sights(page), () => button(page, /^Seen it/).first().click());
  assert.ok(!rest.includes(first));

  const friend = await openPage(t);
  await friend.goto(page.url());
  await eventually(() => sights(friend), (shown) => assert.deepEqual(shown, rest));
});

test("Back keeps what was shortlisted since, and a pasted link brings its own trip", async (t) => {
  const page = await openPage(t);
  await page.goto(site.url);
  const [opening, fresh] = [await cards(page), page.url()];
  await page.locator(".card-link").first().click();
  await page.locator(".hero").getByRole("button", { name: /^Shortlist/ }).click();
  await page.getByRole("link", { name: "Shortlist 1" }).waitFor();
  await page.goBack();
  assert.deepEqual(await cards(page), opening);
  await page.getByRole("link", { name: "Shortlist 1" }).waitFor();
  const [tab] = await Promise.all([page.context().waitForEvent("page"), page.getByRole("link", { name: "Shortlist 1" }).click({ modifiers: ["ControlOrMeta"] })]);
  assert.deepEqual(await cards(tab), opening.slice(0, 1));
  await page.goto(fresh);
  await page.getByRole("link", { name: "Shortlist", exact: true }).waitFor();
});

test("firm limits hold, and a wish that nothing meets says which to drop", async (t) => {
  const page = await openPage(t);
  await page.goto(site.url);
  await button(page, "Limits").click();
  await page.getByLabel("Countries").selectOption("Italy");
  const countries = () => page.locator("[data-destination] h3 + p").allInnerTexts();
  await eventually(countries, (shown) => assert.deepEqual(shown, Array(6).fill("Italy")));

  await page.getByLabel("Travelling from").fill("Sydney");
  await button(page, /^Sydney Australia/).click();
  await page.getByLabel("Longest flight").selectOption("2 hours");
  await page.getByText("No place is within all your limits").waitFor();
  await button(page, /^Drop/).click();
  assert.ok((await cards(page)).length > 0);
});

test("a shortlist is compared and split into one holiday", async (t) => {
  const page = await openPage(t);
  await page.goto(`${site.url}#/compare`);
  for (const name of ["Rome", "Firenze", "Pisa"]) {
    await page.getByRole("searchbox").fill(name);
    await page.locator(".results .result").first().click();
  }
  await eventually(() => page.locator("#side-by-side thead th").allInnerTexts(), (names) => assert.deepEqual(names.slice(1), ["Rome", "Florence", "Pisa"]));
  const nights = await eventually(() => page.locator("#holiday li strong").allInnerTexts(), (stages) => assert.equal(stages.length, 3));
  assert.equal(nights.reduce((sum, text) => sum + parseInt(text), 0), 10);
  await eventually(() => page.locator("#holiday div.map-pin").count(), (pins) => assert.equal(pins, 3));
});

test("what next uses the place's own clock and, on request, the device's position", async (t) => {
  const atThePantheon = { latitude: 41.8992, longitude: 12.4768 };
  const page = await openPage(t, { timezoneId: "Asia/Tokyo", geolocation: atThePantheon, permissions: ["geolocation"] });
  await page.clock.setFixedTime(new Date("2027-07-01T08:30:00Z"));
  await page.goto(`${site.url}#/place/${ROME}/now`);
  await page.getByText("It is 10:30 in Rome · Summer").waitFor();
  const link = page.url();
  await button(page, "Use my position").click();
  await page.locator("[data-sight]").first().getByText(/minute.{1,2} walk/).waitFor();
  assert.match((await page.locator("[data-sight] h3").allInnerTexts()).join(), /Pantheon/);
  assert.equal(page.url(), link);
});

test("a damaged link says so and still leads on", async (t) => {
  const page = await openPage(t);
  await page.goto(`${site.url}#/place/${ROME}`);
  await button(page, "Wet").click();
  const damaged = await openPage(t);
  await damaged.goto(page.url().slice(0, -3));
  await damaged.getByText("This link is damaged").waitFor();
  await damaged.getByRole("heading", { name: "Rome", level: 1 }).waitFor();
  await button(damaged, "Carry on").click();
  await damaged.getByText("This link is damaged").waitFor({ state: "detached" });

  await damaged.goto(`${site.url}#/place/12`);
  await damaged.getByRole("link", { name: "Back to the ideas" }).click();
  assert.equal((await cards(damaged)).length, 6);
});

for (const [fault, answer, message] of [
  ["a damaged guide", (response) => response.end("SOJOURNg\x01 not zlib"), /damaged/],
  ["a failed download", (response) => response.writeHead(503).end(), /download failed/],
]) {
  test(`${fault} gives a message, and trying again mends it`, async (t) => {
    const broken = await serve(undefined, (request, response) => request.url.endsWith(".sojourn") && answer(response));
    const page = await openPage(t);
    await page.goto(`${broken.url}#/place/${ROME}`);
    await page.getByRole("alert").getByText(message).waitFor();
    broken.intercept = () => false;
    await button(page, "Try again").click();
    assert.ok((await sights(page)).length > 5);
  });
}

test("an app that cannot be downloaded says so", async (t) => {
  const broken = await serve(undefined, (request, response) => request.url.endsWith(".wasm") && response.writeHead(503).end());
  const page = await openPage(t);
  await page.goto(broken.url);
  await page.getByRole("link", { name: "try again" }).waitFor();
});

test("photographs load only once they are turned on, each with its credit", async (t) => {
  const page = await openPage(t);
  const asked = [];
  await page.route("https://commons.wikimedia.org/**", (route) => {
    asked.push(route.request().url());
    return route.fulfill({ path: "public/icons/icon-192.png" });
  });
  await page.goto(`${site.url}#/place/${ROME}`);
  await sights(page);
  assert.deepEqual(asked, []);
  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "Show photographs").click();
  await page.goBack();
  const credit = await page.getByRole("link", { name: "Photo: author and licence" }).first().getAttribute("href");
  assert.equal(asked[0], `${credit.replace("File:", "Special:FilePath/")}?width=960`);
});
