// Sharing, saving and locating, through the device's own dialogues.

/**
 * Shares this screen's address by the share sheet on a phone, and by the clipboard elsewhere.
 * @param {string} title
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function shareLink(title) {
  const url = new URL(location.href);
  // Opened alone, an embed keeps its settings but has no host to fetch its pack.
  url.searchParams.delete("host");
  // A frame is not allowed the share sheet.
  if (parent === window && navigator.share && matchMedia("(pointer: coarse)").matches) {
    await navigator.share({ title, url: url.href }).catch((error) => {
      if (error.name !== "AbortError") throw error;
    });
    return false;
  }
  await navigator.clipboard.writeText(url.href);
  return true;
}

/**
 * @param {string} name
 * @param {string} type
 * @param {BlobPart} contents
 */
export function download(name, type, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @returns {Promise<[number, number]>} */
export function locate() {
  return new Promise((resolve, reject) => {
    navigator.geolocation.getCurrentPosition(({ coords }) => resolve([coords.latitude, coords.longitude]), reject, {
      enableHighAccuracy: true,
      timeout: 15_000,
      maximumAge: 60_000,
    });
  });
}
