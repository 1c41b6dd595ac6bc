// Time zones, pictures and the clipboard.

import { siteUrl } from "../page.js";

/** Sharp across a phone. Every traveller downloads every picture with the pack. */
const PICTURE_PIXELS = 800;
const PICTURE_QUALITY = 0.72;

export const timeZones = () => Intl.supportedValuesOf("timeZone");

export const ownTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

export const embedScript = () => new URL("embed.js", siteUrl).href;

/** @param {string} text */
export async function copy(text) {
  await navigator.clipboard.writeText(text);
}

/**
 * A small JPEG of a picture. Drawing it afresh also leaves its metadata behind.
 * @param {Blob} file
 */
export async function shrink(file) {
  const whole = await createImageBitmap(file);
  const scale = Math.min(1, PICTURE_PIXELS / Math.max(whole.width, whole.height));
  const [resizeWidth, resizeHeight] = [whole.width, whole.height].map((side) => Math.ceil(side * scale));
  const small = await createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: "high" });
  const canvas = new OffscreenCanvas(resizeWidth, resizeHeight);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // JPEG has no transparency, and would turn it black.
  context.fillStyle = "white";
  context.fillRect(0, 0, resizeWidth, resizeHeight);
  context.drawImage(small, 0, 0);
  return canvas.convertToBlob({ type: "image/jpeg", quality: PICTURE_QUALITY });
}
