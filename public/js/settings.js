// Language, units and looks: the traveller's choice, else the embed's, else the locale's.

import { embedOption, isEmbedded, storageKey } from "./page.js";

const LANGUAGES = ["en", "de", "fr", "it", "es"];
const FAHRENHEIT_REGIONS = ["US", "BS", "BZ", "KY", "PR", "PW"];
const MILE_REGIONS = ["US", "GB", "LR", "MM"];

/** @typedef {"language" | "temperature" | "distance" | "theme" | "photos"} Name */

/** @type {Record<Name, string[]>} */
const CHOICES = {
  language: LANGUAGES,
  temperature: ["celsius", "fahrenheit"],
  distance: ["kilometres", "miles"],
  theme: ["auto", "light", "dark"],
  photos: ["off", "on"],
};

/** @param {string} tag */
const languageOf = (tag) => tag.slice(0, 2).toLowerCase();

const browserTags = navigator.languages.filter((tag) => /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(tag));

/** @returns {Partial<Record<Name, string>>} */
function chosen() {
  if (isEmbedded) {
    const imperial = { imperial: true, metric: false }[embedOption("units") ?? ""];
    return {
      language: languageOf(embedOption("lang") ?? ""),
      theme: embedOption("theme") ?? "light",
      photos: embedOption("photos"),
      ...(imperial !== undefined && units(imperial, imperial)),
    };
  }
  try {
    return JSON.parse(localStorage.getItem(storageKey("settings")) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {boolean} fahrenheit
 * @param {boolean} miles
 */
function units(fahrenheit, miles) {
  return { temperature: fahrenheit ? "fahrenheit" : "celsius", distance: miles ? "miles" : "kilometres" };
}

const region = browserTags[0]?.match(/-([A-Z]{2})\b/)?.[1] ?? "";
/** @type {Record<Name, string>} */
const defaults = {
  language: browserTags.map(languageOf).find((language) => LANGUAGES.includes(language)) ?? "en",
  theme: "auto",
  photos: "off",
  ...units(FAHRENHEIT_REGIONS.includes(region), MILE_REGIONS.includes(region)),
};
const choices = chosen();

/** @param {Name} name */
export function setting(name) {
  const choice = choices[name];
  return choice && CHOICES[name].includes(choice) ? choice : defaults[name];
}

/** The browser's own variety of the language, so that `en-GB` keeps its dates. */
export function locale() {
  const language = setting("language");
  return browserTags.find((tag) => languageOf(tag) === language) ?? language;
}

/**
 * @param {Name} name
 * @param {string} value
 * @returns {boolean} Whether the choice will outlast this visit.
 */
export function changeSetting(name, value) {
  choices[name] = value;
  try {
    localStorage.setItem(storageKey("settings"), JSON.stringify(choices));
    return true;
  } catch {
    return false;
  }
}
