// Tries the Studio's plugin on a real WordPress, set up afresh on the loopback address.
// It is outside the default run, as it needs Debian's packages:
//
//   apt-get install wordpress wordpress-theme-twentytwentythree php-cli php-mysql mariadb-server rsync
//   ./dev build && node --test tests/browser/wordpress.js

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { userInfo } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { closeBrowserAfterwards, eventually, findProgram, openPage, serve } from "./harness.js";
import { download, goTo, listRows, scanRows, scratchFolder, startTown, writeTable } from "./studio-board.js";

const WORDPRESS = process.env.WORDPRESS ?? "/usr/share/wordpress";
const [USER, PASSWORD] = ["board", "only-for-this-test"];
const TOWN = "Val d'Ora \\ <&>";

closeBrowserAfterwards();

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

function runUntilEnd(t, program, options) {
  const child = spawn(program, options, { stdio: "ignore" });
  t.after(() => child.kill("SIGKILL"));
}

/** Gives its socket. */
async function startDatabase(t) {
  const folder = scratchFolder(t);
  const socket = path.join(folder, "socket");
  const options = ["--no-defaults", `--datadir=${folder}/data`, `--user=${userInfo().username}`];
  execFileSync("mariadb-install-db", [...options, "--auth-root-authentication-method=normal"], { stdio: "ignore" });
  runUntilEnd(t, findProgram("mariadbd") ?? "/usr/sbin/mariadbd", [...options, `--socket=${socket}`, "--skip-networking"]);
  await eventually(() => existsSync(socket));
  execFileSync("mariadb", ["--no-defaults", `--socket=${socket}`, "--user=root", "--execute=CREATE DATABASE wordpress"]);
  return socket;
}

/** Gives its address, and a way to publish a page. */
async function startWordPress(t) {
  const [root, host] = [path.join(scratchFolder(t), "site"), `127.0.0.1:${await freePort()}`];
  // Debian links to libraries that it packages apart.
  execFileSync("rsync", ["--archive", "--copy-unsafe-links", `${WORDPRESS}/`, root], { stdio: "ignore" });
  const settings = {
    DB_NAME: "wordpress",
    DB_USER: "root",
    DB_PASSWORD: "",
    DB_HOST: `localhost:${await startDatabase(t)}`,
    WP_HOME: `http://${host}`,
    WP_SITEURL: `http://${host}`,
    FS_METHOD: "direct",
    WP_HTTP_BLOCK_EXTERNAL: true,
    DISABLE_WP_CRON: true,
  };
  const defines = Object.entries(settings).map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`);
  writeFileSync(path.join(root, "wp-config.php"), `<?php ${defines.join(" ")} $table_prefix = 'wp_'; require ABSPATH . 'wp-settings.php';`);
  const php = (code, ...values) => execFileSync("php", ["-r", code, "--", ...values], { cwd: root, encoding: "utf8" });
  php(
    `define('WP_INSTALLING', true); function wp_new_blog_notification() {}
     require 'wp-load.php'; require 'wp-admin/includes/upgrade.php';
     wp_install('Tourism board', $argv[1], 'board@example.org', false, '', $argv[2]); update_option('show_avatars', 0);`,
    USER,
    PASSWORD,
  );
  // PHP's own limit on uploads stays, as the plugin should fit it.
  runUntilEnd(t, "php", ["-S", host, "-t", root]);
  await eventually(async () => (await fetch(`http://${host}`)).ok);
  const publish = (content) =>
    php(
      `require 'wp-load.php'; echo get_permalink(wp_insert_post(['post_type' => 'page', 'post_status' => 'publish', 'post_content' => $argv[1]]));`,
      content,
    );
  return { url: `http://${host}`, publish };
}

async function installPlugin(page, url, plugin) {
  await page.request.get(`${url}/wp-login.php`);
  await page.request.post(`${url}/wp-login.php`, { form: { log: USER, pwd: PASSWORD }, maxRedirects: 0 });
  await page.goto(`${url}/wp-admin/plugin-install.php?tab=upload`);
  await page.locator("#pluginzip").setInputFiles(plugin);
  await page.getByRole("button", { name: "Install Now" }).click();
  await page.getByRole("link", { name: "Activate Plugin" }).click();
  await page.getByText("Plugin activated.").waitFor();
}

test("the plugin is uploaded to WordPress, and its shortcode shows the guide", async (t) => {
  const [site, staff] = [await serve(), await openPage(t)];
  await startTown(staff, site, TOWN, writeTable(t, "sights.csv", listRows()), writeTable(t, "scans.csv", scanRows(60)));
  await goTo(staff, "Publish");
  await staff.getByLabel("Theme").selectOption("Dark");
  const plugin = await download(t, staff, "Download the plugin");
  t.diagnostic(`The plugin is ${statSync(plugin).size} bytes`);

  const wordpress = await startWordPress(t);
  await installPlugin(await openPage(t, { javaScriptEnabled: false }), wordpress.url, plugin);

  const visitor = await openPage(t);
  site.requests.length = 0;
  await visitor.goto(wordpress.publish('[sojourn_guide] [sojourn_guide theme="light" accent="#005a9c"] [sojourn_guide guide="none"]'));
  assert.equal(await visitor.locator("sojourn-guide").count(), 2);
  const looks = [];
  for (const element of await visitor.locator("sojourn-guide").all()) {
    await element.scrollIntoViewIfNeeded();
    const guide = element.frameLocator("iframe");
    await guide.getByRole("heading", { level: 1, name: TOWN }).waitFor();
    await guide.locator("[data-sight=t0]").waitFor();
    looks.push(await guide.locator("html").evaluate((root) => [root.dataset.theme, root.style.getPropertyValue("--sojourn-accent")]));
  }
  assert.deepEqual(looks, [["dark", ""], ["light", "#005a9c"]]);
  assert.deepEqual(site.requests, []);
  assert.deepEqual(await visitor.context().cookies(), []);
});
