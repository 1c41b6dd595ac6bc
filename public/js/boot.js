// Starts the page's wasm: the app, unless its root element names another.

import { joinHost } from "./frame.js";
import { applySettings, loadMessages } from "./messages.js";
import { isEmbedded, releaseFile } from "./page.js";
import { setting } from "./settings.js";

const module = document.documentElement.dataset.module ?? "app.js";

try {
  applySettings();
  if (isEmbedded) joinHost();
  const [app] = await Promise.all([import(releaseFile(module)), loadMessages(setting("language"))]);
  await app.default();
} catch (error) {
  document.getElementById("splash-failure")?.removeAttribute("hidden");
  console.warn(error);
}
