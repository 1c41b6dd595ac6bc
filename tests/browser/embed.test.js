import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { assertAccessible, closeBrowserAfterwards, eventually, idsOf, LISBON, openPage, PARIS, ROME, serve } from "./harness.js";

closeBrowserAfterwards();
const SOJOURN = "target/debug/sojourn";
const MARKUP = "<img src=x onerror=alert(1)>";
const site = await serve();

const folder = mkdtempSync(path.join(tmpdir(), "sojourn-"));
after(() => rmSync(folder, { recursive: true }));
const [list, pack] = ["sights.csv", "town.sojourn"].map((name) => path.join(folder, name));
writeFileSync(list, `id,name,latitude,longitude\n1,Town Museum,45.001,9.001\n2,${MARKUP},45.002,9.003\n3,Old Bridge,45.004,9.002\n`);
execFileSync(SOJOURN, ["build", "--locations", list, "--name", "Our Town", "--time-zone", "Europe/Rome", "--out", pack]);

const HOSTILE_CSS = `
  * { color: red !important; font-size: 40px !important; line-height: 3 !important; }
  iframe, button, h2 { display: none !important; }
  sojourn-guide { --sojourn-accent: rgb(0, 70, 160); --sojourn-font: monospace; }
  .far { height: 5000px; }`;
const ELEMENT_CSP = `default-src 'none'; style-src 'self'; connect-src 'self'; script-src ${site.origin}; frame-src ${site.origin}`;

/** A board's own site, on another origin. It sends no CORS headers. */
async function openHost(t, body, csp = ELEMENT_CSP, hostname = "localhost") {
  const script = `<script type="module" src="${site.url}embed.js"></script>`;
  const files = {
    "/": ["text/html", `<!doctype html><html lang="en"><link rel="stylesheet" href="host.css">${body.includes("<sojourn") ? script : ""}${body}`],
    "/host.css": ["text/css", body.includes("<sojourn") ? HOSTILE_CSS : "iframe { width: 600px; height: 900px }"],
    "/town.sojourn": ["application/octet-stream", readFileSync(pack)],
  };
  const host = await serve({}, ({ url }, response) => {
    const [type, contents] = files[url] ?? [];
    return contents && response.writeHead(200, { "Content-Type": type, "Content-Security-Policy": csp }).end(contents);
  });
  const page = await openPage(t, { serviceWorkers: "allow" });
  await page.addInitScript(() => {
    window.heard = [];
    for (const name of ["destination", "pick", "shortlist", "sight", "plan"]) {
      addEventListener(`sojourn-${name}`, ({ detail, target }) => window.heard.push([target.id, name, detail.id]));
    }
  });
  await page.goto(`${host.origin.replace("127.0.0.1", hostname)}/`);
  return page;
}

const guide = (page, id) => page.locator(`#${id} iframe`).contentFrame();

test("two guides share a strict page with hostile styles, and leave it alone", async (t) => {
  const page = await openHost(
    t,
    `<sojourn-guide id="a" pack="town.sojourn"></sojourn-guide>
     <sojourn-guide id="b" destination="${ROME}" lang="it" units="imperial" parts="climate"></sojourn-guide>`,
    ELEMENT_CSP,
    // Another origin but the same site, where the browser would let the frame store things.
    "127.0.0.1",
  );
  const hostState = () => page.evaluate(() => [location.href, history.length, scrollY]);
  const before = await hostState();
  const [town, rome] = [guide(page, "a"), guide(page, "b")];
  await town.getByRole("heading", { name: "Our Town", level: 1 }).waitFor();
  const looks = await town.locator(".nights").evaluate((element) => [getComputedStyle(element).color, getComputedStyle(element).fontFamily]);
  assert.deepEqual(looks, ["rgb(0, 70, 160)", "monospace"]);

  await town.getByRole("button", { name: MARKUP, exact: true }).dispatchEvent("click");
  await town.getByRole("link", { name: "Day plan" }).click();
  await town.locator(".stop").first().waitFor();
  assert.equal(await town.locator("img[src=x]").count(), 0);
  assert.deepEqual(await hostState(), before);
  const heard = await page.evaluate(() => window.heard.filter(([id]) => id === "a").map(([, name]) => name));
  assert.deepEqual(heard, ["sight", "plan"]);
  const spare = () => town.locator("body").evaluate((body) => innerHeight - body.offsetHeight);
  await eventually(spare, (pixels) => assert.ok(Math.abs(pixels) <= 1));

  await page.locator("#b").scrollIntoViewIfNeeded();
  await rome.getByText(/^Italia ·/).waitFor();
  assert.match(await rome.locator("#climate").innerText(), /°F/);
  assert.equal(await rome.locator("#sights, #stay, .tabs").count(), 0);
  const kept = await rome.locator("body").evaluate(async () => {
    const lists = [navigator.serviceWorker.getRegistrations(), caches.keys(), indexedDB.databases(), localStorage, sessionStorage, document.cookie];
    return (await Promise.all(lists)).map(({ length }) => length);
  });
  assert.deepEqual(kept, [0, 0, 0, 0, 0, 0]);
});

test("a guide loads only near the viewport, and keeps the conversation to its region", async (t) => {
  site.requests.length = 0;
  const page = await openHost(t, '<div class="far"></div><sojourn-guide id="a" countries="PT" month="6"></sojourn-guide>');
  await page.evaluate(() => customElements.whenDefined("sojourn-guide").then(() => new Promise(requestAnimationFrame)));
  assert.deepEqual(site.requests.map((request) => path.basename(request)), ["embed.js"]);
  await page.locator("#a").scrollIntoViewIfNeeded();
  const frame = guide(page, "a");
  const [first] = await idsOf(frame, "data-destination");
  await frame.getByRole("button", { name: /^More like this/ }).first().click();
  await eventually(() => page.evaluate(() => window.heard), (heard) => assert.deepEqual(heard, [["a", "pick", first]]));
  assert.deepEqual(new Set(await frame.locator("[data-destination] h3 + p").allInnerTexts()), new Set(["Portugal"]));
  await frame.getByRole("searchbox").fill("Paris");
  await frame.locator(".results").waitFor();
  assert.equal(await frame.locator(".results", { hasText: "France" }).count(), 0);
});

test("a pack that is not there gives a message", async (t) => {
  const page = await openHost(t, '<sojourn-guide id="a" pack="gone.sojourn"></sojourn-guide>');
  await guide(page, "a").getByText("The download failed").waitFor();
});

test("a plain frame needs nothing but frame-src", async (t) => {
  const source = `${site.url}embed.html?destination=${PARIS}`;
  const page = await openHost(t, `<iframe title="Paris" src="${source}"></iframe>`, `default-src 'none'; style-src 'self'; frame-src ${site.origin}`);
  assert.ok((await idsOf(page.frameLocator("iframe"), "data-sight")).length > 5);
  await assertAccessible(page.frames()[1], "the frame");
});

test("the JS API gives the command line's answers", async (t) => {
  const steps = [{ chose: ROME, among: [ROME, PARIS, LISBON] }, { want: "less", of: "cost", than: ROME }];
  const contexts = [{ season: "autumn", time: "morning", weather: "wet" }];
  const queries = [
    { ask: "catalogue", month: 5 },
    { ask: "destinations", month: 5, seed: 1, steps },
    { ask: "search", text: "Lisbn" },
    { ask: "stay", destination: LISBON },
    { ask: "split", destinations: [ROME, PARIS], nights: 9 },
    ...["default", "popular", "plain", "exact", "pre", "post", "modelling"].map((method) => ({ ask: "sights", destination: ROME, history: ["7", "99"], contexts, method })),
    { ask: "sights" },
    { ask: "plan", destination: PARIS, start: "2027-05-10", days: 4 },
    { ask: "export", format: "ics", destination: ROME, start: "2027-10-30", days: 2 },
  ];
  const input = [...queries, { ask: "stay", destination: 12 }].map((query) => JSON.stringify(query)).join("\n");
  const native = execFileSync(SOJOURN, ["ask", "--pack", pack], { input, encoding: "utf8", maxBuffer: 1e8 }).trim().split("\n").map(JSON.parse);
  assert.deepEqual(native.map((answer) => "error" in answer), [...queries.map(() => false), true]);

  const page = await openHost(t, "", `default-src 'none'; style-src 'self'; script-src ${site.origin} 'wasm-unsafe-eval'; connect-src 'self' ${site.origin}`);
  const answers = await page.evaluate(
    async ([url, queries]) => {
      const sojourn = await (await import(url)).openSojourn({ packs: ["town.sojourn"] });
      return JSON.stringify(await Promise.all(queries.map((query) => sojourn.ask(query))));
    },
    [`${site.url}sojourn.js`, [...queries, { ask: "stay", destination: 12 }]],
  );
  JSON.parse(answers).forEach((answer, index) => assert.deepEqual(answer, JSON.parse(JSON.stringify(native[index]))));
});
