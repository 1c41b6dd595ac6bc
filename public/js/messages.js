// The message catalogues, one a language, loaded on demand.

import { FORMATS, intl } from "./formats.js";
import { releaseFile } from "./page.js";
import { setting } from "./settings.js";

/** @type {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} */
let messages = {};

/** The folders of the catalogues that this page needs. */
const folders = document.documentElement.dataset.messages?.split(" ") ?? ["i18n"];

/** @param {string} language */
export async function loadMessages(language) {
  const catalogues = folders.map(async (folder) => {
    const response = await fetch(releaseFile(`${folder}/${language}.json`));
    if (!response.ok) throw new Error(`No ${language} messages: status ${response.status}`);
    return response.json();
  });
  messages = Object.assign({}, ...(await Promise.all(catalogues)));
}

/** Tells the browser the language and the theme that the settings name. */
export function applySettings() {
  document.documentElement.lang = setting("language");
  document.documentElement.dataset.theme = setting("theme");
}

/**
 * A message with its placeholders filled. The value named `n` chooses among plural forms.
 * @param {string} key
 * @param {string} names The values' names, separated by spaces.
 * @param {(string | number)[]} values
 */
export function say(key, names, values) {
  /** @param {string} name */
  const valueOf = (name) => values[names.split(" ").indexOf(name)];
  const entry = messages[key];
  const text =
    typeof entry === "object" ? (entry[intl(Intl.PluralRules, {}).select(Number(valueOf("n")))] ?? entry.other) : entry;
  if (text === undefined) {
    console.error(`No message ${key}`);
    return key;
  }
  return text.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, format) => formatted(format, valueOf(name)));
}

/**
 * @param {string | undefined} format
 * @param {string | number} value
 */
export function formatted(format, value) {
  return format || typeof value === "number" ? FORMATS[format ?? "number"](value) : value;
}

/**
 * @param {string} a
 * @param {string} b
 */
export function compareWords(a, b) {
  return intl(Intl.Collator, {}).compare(a, b);
}
