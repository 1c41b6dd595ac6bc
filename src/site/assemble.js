// Trunk's last step: turns its staging folder, which holds the wasm and the page, into the site.
//
// All that belongs to one release goes into a folder named by its hash. A host that allows no
// cache headers then still never mixes one release's page, wasm or data with another's.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";

const site = /** @type {string} */ (process.env.TRUNK_STAGING_DIR);
const release = path.join(site, "release");

/** Files of `public/` that others link to, and so keep their address between releases. */
const FIXED_FILES = ["icons", "config.json", "manifest.webmanifest", "sojourn.d.ts"];
const pages = readdirSync("public").filter((name) => name.endsWith(".html"));

/**
 * The files below a folder, as sorted URL paths.
 * @param {string} folder
 */
function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(path.join(folder, name)).isFile())
    .map((name) => name.replaceAll(path.sep, "/"))
    .sort();
}

/** @param {import("esbuild").BuildOptions} options */
const minify = (options) => build({ minify: true, format: "esm", target: "es2022", logLevel: "warning", ...options });

/**
 * The wasm's glue imports our modules too. Bundled apart, each would get its own copy of their state.
 * @type {import("esbuild").Plugin}
 */
const keepModulesApart = {
  name: "keep-modules-apart",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\./ }, ({ kind }) => (kind === "entry-point" ? undefined : { external: true })),
};

async function gatherRelease() {
  const compiled = readdirSync(site).filter((name) => name !== "index.html");
  mkdirSync(release);
  for (const name of compiled) renameSync(path.join(site, name), path.join(release, name));
  const glue = compiled.filter((name) => name.endsWith(".js")).map((name) => path.join(release, name));
  // wasm-bindgen names a module once for each of its imports.
  await minify({ entryPoints: glue, outdir: release, allowOverwrite: true, logOverride: { "duplicate-object-key": "silent" } });

  cpSync("public/data", path.join(release, "data"), { recursive: true });
  await minify({ entryPoints: ["public/js/**/*.js"], outdir: `${release}/js`, bundle: true, plugins: [keepModulesApart] });
  await minify({
    entryPoints: ["style/*.css"],
    outdir: release,
    bundle: true,
    target: ["chrome123", "firefox120", "safari17.5"],
    loader: { ".woff2": "file", ".png": "empty", ".svg": "dataurl" },
  });
  for (const name of filesIn("public/i18n")) {
    const target = path.join(release, "i18n", name);
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target, JSON.stringify(JSON.parse(readFileSync(path.join("public/i18n", name), "utf8"))));
  }
}

async function gatherSite() {
  for (const name of [...FIXED_FILES, ...pages]) cpSync(path.join("public", name), path.join(site, name), { recursive: true });
  await minify({ entryPoints: ["public/embed.js"], outdir: site });
  await minify({ entryPoints: ["public/sw.js"], outdir: site, bundle: true, format: "iife" });
  writeFileSync(path.join(site, "sojourn.js"), 'export { openSojourn } from "./release/js/api.js";\n');
}

/** The wasm takes seconds on a slow line. Meanwhile the page says what it is for. */
function wordSplash() {
  const paragraphs = readdirSync("public/i18n").filter((name) => name.endsWith(".json")).map((name) => {
    const lead = JSON.parse(readFileSync(path.join("public/i18n", name), "utf8"))["splash.lead"];
    return `<p class="lead" lang="${path.basename(name, ".json")}">${lead}</p>`;
  });
  const page = path.join(site, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("<!-- splash.lead -->", paragraphs.join("")));
}

/** The terms that must travel with a copy of the site. */
function gatherLicences() {
  const bundled = ["leaflet", "lucide-static", "@fontsource/fraunces"];
  const files = [["Sojourn", "LICENSE"], ["Sojourn's data", "LICENSE-DATA.md"], ...bundled.map((name) => [name, `node_modules/${name}/LICENSE`])];
  const sections = files.map(([name, file]) => `===== ${name} =====\n\n${readFileSync(file, "utf8")}`);
  writeFileSync(path.join(release, "licences.txt"), sections.join("\n"));
}

function listFiles() {
  const files = filesIn(release);
  const guides = files.filter((name) => name.startsWith("data/guides/"));
  /** @type {import("../../public/js/caches.js").ReleaseFiles} */
  const list = {
    site: ["./", "config.json", "manifest.webmanifest", "icons/icon.svg"],
    app: files.filter((name) => !name.startsWith("data/guides/") && !name.includes("studio")),
    guides,
    guideBytes: guides.reduce((sum, name) => sum + statSync(path.join(release, name)).size, 0),
  };
  writeFileSync(path.join(release, "files.json"), JSON.stringify(list));
}

function nameRelease() {
  const hash = createHash("sha256");
  for (const name of filesIn(site)) hash.update(name).update(readFileSync(path.join(site, name)));
  const folder = `r/${hash.digest("hex").slice(0, 12)}`;
  mkdirSync(path.join(site, "r"));
  renameSync(release, path.join(site, folder));
  for (const name of ["index.html", ...pages, "sw.js", "sojourn.js"]) {
    const file = path.join(site, name);
    writeFileSync(file, readFileSync(file, "utf8").replace(/("|"\.\/)release\//g, `$1${folder}/`));
  }
}

await gatherRelease();
await gatherSite();
wordSplash();
gatherLicences();
listFiles();
nameRelease();
