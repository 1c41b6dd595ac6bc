// Starts the page's wasm: the one that its root element names, or else the app's.

import { joinHost } from "./frame.js";
import { applySettings, loadMessages } from "./messages.js";
import { embedOption, isEmbedded, releaseFile } from "./page.js";
import { setting } from "./settings.js";

const opensConversation = /^(#\/?(choose)?(\?.*)?)?$/.test(location.hash) && !embedOption("pack") && !embedOption("destination");
const script = document.documentElement.dataset.module ?? (opensConversation ? "start.js" : "app.js");

try {
  applySettings();
  if (isEmbedded) joinHost();
  const [module, wasm] = await Promise.all([
    import(releaseFile(script)),
    fetch(releaseFile(script.replace(".js", "_bg.wasm"))),
    loadMessages(setting("language")),
  ]);
  await module.default({ module_or_path: wasm });
} catch (error) {
  document.getElementById("splash-failure")?.removeAttribute("hidden");
  console.warn(error);
}
