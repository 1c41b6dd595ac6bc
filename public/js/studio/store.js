// Keeps staff's work and files in the browser's own database, so that a reload loses nothing.

import { storageKey } from "../page.js";

const NAME = storageKey("studio");
/** A reloaded page lets go of its lock well within this. */
const HANDOVER_MILLISECONDS = 1500;

/**
 * Files by key. The work names them, and the worker reads them.
 * @type {Map<string, Blob>}
 */
export const attachments = new Map();
/** The keys of those that the work has named. */
const named = new Set();
/** The keys of those that are in the database, or on their way there. */
const stored = new Set();
let saving = 0;
let isLost = false;

addEventListener("beforeunload", (event) => (saving || isLost) && event.preventDefault());

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const opening = indexedDB.open(NAME);
  opening.onupgradeneeded = () => ["work", "attachments"].forEach((store) => opening.result.createObjectStore(store));
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});
// Where storage is denied, each use fails by itself.
database.catch(() => {});

/**
 * The request's result, once its transaction has committed.
 * @template T
 * @param {"work" | "attachments"} store
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>}
 */
async function within(store, use) {
  const transaction = (await database).transaction(store, "readwrite");
  const request = use(transaction.objectStore(store));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * Waits until no other tab has the Studio open, as two would overwrite each other's work.
 * @param {() => void} onWaiting
 */
async function takeOver(onWaiting) {
  const timer = setTimeout(onWaiting, HANDOVER_MILLISECONDS);
  await new Promise((granted) => {
    const holdForever = () => new Promise(() => granted(undefined));
    // Plain HTTP has no locks, and denied storage refuses them.
    (navigator.locks?.request(NAME, holdForever) ?? Promise.reject()).catch(granted);
  });
  clearTimeout(timer);
}

/**
 * The saved work, if there is any.
 * @param {() => void} onWaiting
 */
export async function restore(onWaiting) {
  await takeOver(onWaiting);
  try {
    const keys = await within("attachments", (store) => store.getAllKeys());
    const blobs = await within("attachments", (store) => store.getAll());
    keys.map(String).forEach((key, at) => {
      attachments.set(key, blobs[at]);
      named.add(key);
      stored.add(key);
    });
    return await within("work", (store) => store.get("current"));
  } catch {
    return undefined;
  }
}

/** @param {Blob} blob */
export function attach(blob) {
  const key = crypto.getRandomValues(new BigUint64Array(1)).toString();
  attachments.set(key, blob);
  return key;
}

/** @param {string} key */
export function attachment(key) {
  return attachments.get(key);
}

/** @param {string} key */
async function keep(key) {
  named.add(key);
  if (stored.has(key) || !attachments.has(key)) return;
  stored.add(key);
  const blob = attachments.get(key);
  await within("attachments", (store) => store.put(blob, key)).catch((error) => {
    stored.delete(key);
    throw error;
  });
  // The original can no longer be read once it is saved again or moved. The copy can.
  const copy = await within("attachments", (store) => store.get(key));
  if (copy && attachments.has(key)) attachments.set(key, copy);
}

/** @param {string} key */
function drop(key) {
  for (const keys of [attachments, named, stored]) keys.delete(key);
  return within("attachments", (store) => store.delete(key));
}

/**
 * Stores the work and the files that it names, and deletes those that it no longer does.
 * @param {unknown} work
 * @param {string[]} keys
 * @returns {Promise<boolean>} Whether all was stored.
 */
export async function save(work, keys) {
  saving += 1;
  const steps = await Promise.allSettled([
    within("work", (store) => store.put(work, "current")),
    ...[...named].filter((key) => !keys.includes(key)).map(drop),
    ...keys.map(keep),
  ]);
  saving -= 1;
  isLost = steps.some(({ status }) => status === "rejected");
  return !isLost;
}
