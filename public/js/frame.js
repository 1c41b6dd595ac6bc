// The guide's side of an embed. The host's side is `embed.js`.

import { embedOption } from "./page.js";

const COLOURS = ["accent", "on-accent", "background", "surface", "text", "muted"];

/** @param {Record<string, unknown>} message */
function tellHost(message) {
  // Only `embed.js` names its origin, so a plain frame tells its host nothing.
  const host = embedOption("host");
  if (host && parent !== window) parent.postMessage({ sojourn: true, ...message }, host === "null" ? "*" : host);
}

/** Takes on the host's looks, and keeps it told of the guide's height. */
export function joinHost() {
  const { style } = document.documentElement;
  for (const name of COLOURS) {
    const colour = embedOption(name);
    if (colour && CSS.supports("color", colour)) style.setProperty(`--sojourn-${name}`, colour);
  }
  const font = embedOption("font");
  if (font && CSS.supports("font-family", font)) style.setProperty("--sojourn-font", font);
  const radius = embedOption("radius");
  if (radius && CSS.supports("border-radius", radius)) style.setProperty("--sojourn-radius", radius);
  // The frame may be far taller than the screen, so messages appear where the traveller is acting.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, ({ target }) => {
      if (target instanceof Element) style.setProperty("--acting-at", `${target.getBoundingClientRect().top + scrollY}px`);
    });
  }
  const report = () => tellHost({ height: Math.ceil(document.body.getBoundingClientRect().height) });
  new ResizeObserver(report).observe(document.body);
}

/**
 * Raises `sojourn-NAME` on the host's element.
 * @param {string} name
 * @param {string} id
 * @param {string} label
 */
export function emit(name, id, label) {
  tellHost({ event: name, detail: { id, name: label } });
}

/**
 * The embed's pack. The host fetches it where it can, since its server may send no CORS headers.
 * @returns {Promise<Uint8Array>}
 */
export async function embeddedPack() {
  if (!embedOption("host")) {
    const response = await fetch(embedOption("pack") ?? "", { credentials: "omit" });
    if (!response.ok) throw new Error(`Status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  }
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => (data ? resolve(new Uint8Array(data)) : reject(new Error("No pack")));
    parent.postMessage({ sojourn: true, wants: "pack" }, "*", [port2]);
  });
}

/** A link to the guide opens it without its host, which may be alone in being able to fetch the pack. */
export function opensAlone() {
  return !embedOption("host") || new URL(embedOption("pack") ?? "", location.href).href.startsWith(`${origin}/`);
}
