// The formats that a message can ask for, as in "{high:celsius}". Values arrive in metric units.

import { locale, setting } from "./settings.js";

const METRES_PER_MILE = 1609.344;
const METRES_PER_FOOT = 0.3048;

/** @type {Map<string, unknown>} */
const formatters = new Map();

/**
 * Making an `Intl` formatter costs far more than using one.
 * @template Options, Formatter
 * @param {new (locale: string, options: Options) => Formatter} Make
 * @param {Options} options
 * @returns {Formatter}
 */
export function intl(Make, options) {
  const key = locale() + Make.name + JSON.stringify(options);
  if (!formatters.has(key)) formatters.set(key, new Make(locale(), options));
  return /** @type {Formatter} */ (formatters.get(key));
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
const number = (value, options) =>
  intl(Intl.NumberFormat, { maximumFractionDigits: 1, ...options }).format(value || 0);

/**
 * @param {number} value
 * @param {string} name
 */
const unit = (value, name, maximumFractionDigits = 0) =>
  number(value, { style: "unit", unit: name, maximumFractionDigits }).replaceAll(" ", "\u00a0");

/**
 * Dates and times are the destination's own, so they are formatted without any zone's offset.
 * @param {number} milliseconds
 * @param {Intl.DateTimeFormatOptions} options
 */
const moment = (milliseconds, options) =>
  intl(Intl.DateTimeFormat, { timeZone: "UTC", ...options }).format(milliseconds);

const isFahrenheit = () => setting("temperature") === "fahrenheit";
const isImperial = () => setting("distance") === "miles";

/** @param {number} celsius */
const degrees = (celsius) => Math.round(isFahrenheit() ? celsius * 1.8 + 32 : celsius);

/** @param {number} metres */
function distance(metres) {
  const [long, short] = isImperial() ? [METRES_PER_MILE, METRES_PER_FOOT] : [1000, 1];
  if (metres / short < 950) return unit(Math.round(metres / short / 10) * 10, isImperial() ? "foot" : "meter");
  return unit(metres / long, isImperial() ? "mile" : "kilometer", metres < 10 * long ? 1 : 0);
}

/** @param {number} minutes */
function duration(minutes) {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours && unit(hours, "hour"), (rest || !hours) && unit(rest, "minute")].filter(Boolean).join("\u00a0");
}

/** @type {Record<string, (value: any) => string>} */
export const FORMATS = {
  number,
  plain: String,
  percent: (share) => number(share, { style: "percent", maximumFractionDigits: 0 }),
  rounded: (value) => number(value, { maximumSignificantDigits: 2 }),
  compact: (value) => number(value, { notation: "compact", maximumSignificantDigits: 2 }),
  megabytes: (bytes) => unit(bytes / 1e6, "megabyte", 1),
  celsius: (celsius) => unit(degrees(celsius), setting("temperature")),
  degrees: (celsius) => `${number(degrees(celsius))}°`,
  celsiusChange: (change) => unit(isFahrenheit() ? change * 1.8 : change, setting("temperature")),
  rainfall: (millimetres) => (isImperial() ? unit(millimetres / 25.4, "inch", 1) : unit(millimetres, "millimeter")),
  distance,
  duration,
  time: (minutes) => moment(minutes * 60_000, { timeStyle: "short" }),
  date: (iso) => moment(Date.parse(iso), { weekday: "long", day: "numeric", month: "long" }),
  fullDate: (iso) => moment(Date.parse(iso), { dateStyle: "medium" }),
  // 1 January 2001 was a Monday.
  weekday: (fromMonday) => moment(Date.UTC(2001, 0, 1 + fromMonday), { weekday: "short" }),
  month: (month) => moment(Date.UTC(2001, month - 1), { month: "long" }),
  shortMonth: (month) => moment(Date.UTC(2001, month - 1), { month: "short" }),
  narrowMonth: (month) => moment(Date.UTC(2001, month - 1), { month: "narrow" }),
  country: (code) => intl(Intl.DisplayNames, { type: /** @type {const} */ ("region") }).of(code) ?? code,
  list: (lines) => intl(Intl.ListFormat, {}).format(lines.split("\n")),
};
